#include "crawler/base/Spellings.h"

#include "crawler/base/CharacterReferences.h"
#include "ontology/Ascii.h"
#include "ontology/FromChars.h"
#include "ontology/Utf8.h"

#include <QVarLengthArray>

#include <array>

namespace sowl {
namespace {

/// How deep the characters of an escape may be escapes themselves.
constexpr int deepest = 3;
constexpr qsizetype mostReadings = 12;
constexpr size_t longestReference = 12;
constexpr size_t leastBeforeCut = 6;
/// Added to a byte that is no character by itself.
constexpr char32_t loneByte = 0x200000;

/// One way to read the text at some place.
struct Character
{
    char32_t code = 0;
    size_t end = 0;
};

/// Each is an escape that begins with the one before: `%252F` is `%`, then `%` again, then `/`.
using Readings = QVarLengthArray<Character, mostReadings>;

bool beginsEscape(char32_t code)
{
    return code == '%' || code == '&' || code == '\\';
}

bool isInWord(char32_t code)
{
    return code < 0x80 && (isLetter(char(code)) || isDigit(char(code)));
}

Character ofByte(unsigned char byte, size_t end)
{
    return {byte < 0x80 ? byte : loneByte + byte, end};
}

class Unescaper
{
public:
    explicit Unescaper(std::string_view text) : m_text(text) {}

    /// They end early at one that is `last`.
    Readings readingsAt(size_t at, int depth = 0, char32_t last = 0) const
    {
        Readings readings;
        if (at < m_text.size())
            readings.append(ofByte(m_text[at], at + 1));
        while (!readings.isEmpty() && readings.back().code != last && readings.size() < mostReadings
               && depth <= deepest) {
            const auto next = continued(readings.back(), depth);
            if (!next)
                break;
            readings.append(*next);
        }
        return readings;
    }

private:
    /// A character inside an escape; 0 at the end of the text.
    Character inner(size_t at, int depth) const
    {
        const Readings readings = readingsAt(at, depth + 1);
        return readings.isEmpty() ? Character{0, at} : readings.back();
    }

    std::optional<Character> continued(const Character &first, int depth) const
    {
        if (first.code == '\\')
            return afterBackslash(first.end, depth);
        if (first.code == '&')
            return reference(first.end, depth);
        if (first.code >= loneByte + 0xC2 && first.code <= loneByte + 0xF4)
            return restOfUtf8(first, depth);
        if (first.code >= 0xD800 && first.code < 0xDC00)
            return restOfPair(first, depth);
        if (first.code != '%')
            return {};
        const auto byte = hex(first.end, 2, depth);
        return byte ? ofByte(byte->code, byte->end) : numbered(inner(first.end, depth), depth);
    }

    std::optional<Character> hex(size_t at, size_t count, int depth) const
    {
        std::string digits;
        while (digits.size() < count) {
            const Character digit = inner(at, depth);
            if (digit.code >= 0x80 || !isHexDigit(char(digit.code)))
                return {};
            digits += char(digit.code);
            at = digit.end;
        }
        return Character{fromChars(digits, 16).value_or(0), at};
    }

    /// `u002F` or `x2F`.
    std::optional<Character> numbered(const Character &letter, int depth) const
    {
        if (letter.code != 'u' && letter.code != 'x')
            return {};
        return hex(letter.end, letter.code == 'u' ? 4 : 2, depth);
    }

    std::optional<Character> afterBackslash(size_t at, int depth) const
    {
        // Backslashes are taken one at a time, since any number of them may belong to the value.
        const Readings readings = readingsAt(at, depth + 1, '\\');
        if (readings.isEmpty())
            return {};
        const Character &next = readings.back();
        if (const auto character = numbered(next, depth))
            return character;
        if (const size_t control = std::u32string_view(U"tnr").find(next.code); control != std::u32string_view::npos)
            return Character{U"\t\n\r"[control], next.end};
        return next.code < 0x80 && !isInWord(next.code) ? std::optional(next) : std::nullopt;
    }

    std::optional<Character> reference(size_t at, int depth) const
    {
        std::string name;
        Character next = inner(at, depth);
        for (; (isInWord(next.code) || next.code == '#') && name.size() < longestReference;
             next = inner(next.end, depth))
            name += char(next.code);
        if (next.code != ';' || name.size() < 2)
            return {};
        if (name.front() == '#') {
            const bool isHex = toLower(name[1]) == 'x';
            const auto code = fromChars(std::string_view(name).substr(isHex ? 2 : 1), isHex ? 16 : 10);
            return code && *code <= QChar::LastValidCodePoint ? std::optional(Character{*code, next.end})
                                                              : std::nullopt;
        }
        const std::optional<CharacterReference> reference = characterReferenceAt('&' + name + ';');
        size_t read = 0;
        const char32_t code = reference ? nextCodePoint(reference->text, read) : 0;
        return reference && read == reference->text.size() ? std::optional(Character{code, next.end}) : std::nullopt;
    }

    std::optional<Character> restOfUtf8(const Character &lead, int depth) const
    {
        std::string bytes(1, char(lead.code - loneByte));
        size_t at = lead.end;
        while (int(bytes.size()) < std::countl_one(static_cast<unsigned char>(bytes.front()))) {
            const Character next = inner(at, depth);
            if (next.code < loneByte + 0x80 || next.code >= loneByte + 0xC0)
                return {};
            bytes += char(next.code - loneByte);
            at = next.end;
        }
        size_t start = 0;
        return Character{nextCodePoint(bytes, start), at};
    }

    std::optional<Character> restOfPair(const Character &high, int depth) const
    {
        const Character low = inner(high.end, depth);
        if (!QChar::isLowSurrogate(low.code))
            return {};
        return Character{QChar::surrogateToUcs4(char16_t(high.code), char16_t(low.code)), low.end};
    }

    std::string_view m_text;
};

/// Where the longest spelling of `value` that begins at `start` ends, else `start`.
size_t endOfSpelling(std::string_view text, size_t start, std::string_view value)
{
    const auto fits = [&](char32_t found, char32_t wanted) {
        // In an older encoding any byte may be that letter, so the rest of the value has to tell.
        if (found >= loneByte)
            return wanted >= 0x80 && std::ranges::count_if(value, isAscii) >= 4;
        return QChar::toLower(found) == QChar::toLower(wanted) || (found == '+' && wanted == ' ');
    };
    QVarLengthArray<size_t, 8> places{start};
    for (size_t index = 0; index < value.size() && !places.isEmpty();) {
        // A message may have cut it short.
        if (index >= leastBeforeCut && text.substr(places.back()).starts_with("…"))
            break;
        const char32_t wanted = nextCodePoint(value, index);
        QVarLengthArray<size_t, 8> ends;
        for (const size_t place : places) {
            const bool isUtf16 = place > start && place < text.size() && text[place] == '\0';
            for (const Character &found : Unescaper(text).readingsAt(place + (isUtf16 ? 1 : 0))) {
                if (fits(found.code, wanted) && !ends.contains(found.end))
                    ends.append(found.end);
            }
        }
        places = ends;
    }
    return places.isEmpty() ? start : std::ranges::max(places);
}

/// Rules out most places without reading an escape.
bool mayBeginAt(std::string_view text, size_t at, std::string_view value)
{
    const auto isPlain = [](char c) { return isAscii(c) && !beginsEscape(c) && c != '+' && c != '\0'; };
    const std::string_view rest = text.substr(at);
    for (size_t index = 0; index < std::min(value.size(), rest.size()) && isPlain(rest[index]); ++index) {
        if (toLower(rest[index]) != toLower(value[index]))
            return false;
    }
    return !value.empty();
}

/// By byte: whether a spelling may begin with it.
std::array<bool, 256> firstBytesOf(const std::vector<std::string> &values)
{
    std::array<bool, 256> firsts{};
    for (const unsigned char byte : {'%', '&', '\\', '+'})
        firsts[byte] = true;
    for (const std::string &value : values) {
        const auto first = static_cast<unsigned char>(value[0]);
        if (isAscii(value[0]))
            firsts[QChar::toLower(first)] = firsts[QChar::toUpper(first)] = true;
        else
            std::fill(firsts.begin() + 0x80, firsts.end(), true);
    }
    return firsts;
}

} // namespace

std::vector<TextSpan> findSpellings(std::string_view text, const std::vector<std::string> &values, size_t leastInWord)
{
    std::vector<TextSpan> spans;
    if (values.empty())
        return spans;
    const std::array<bool, 256> firsts = firstBytesOf(values);
    const auto hasWordAt = [&](size_t at) { return at < text.size() && isInWord(text[at]); };
    size_t afterSign = 0; // A word may begin after `%3D`, though that ends in a letter.
    for (size_t at = 0; at < text.size(); ++at) {
        if (!firsts[static_cast<unsigned char>(text[at])])
            continue;
        size_t end = at;
        for (const std::string &value : values) {
            const size_t own = mayBeginAt(text, at, value) ? endOfSpelling(text, at, value) : at;
            const bool isPartOfWord = hasWordAt(own) || (at != afterSign && hasWordAt(at - 1));
            if (value.size() >= leastInWord || !isPartOfWord)
                end = std::max(end, own);
        }
        if (end > at) {
            spans.push_back({at, end});
            at = end - 1;
        } else if (beginsEscape(text[at])) {
            const Character meant = Unescaper(text).readingsAt(at).back();
            afterSign = isInWord(meant.code) ? afterSign : meant.end;
        }
    }
    return spans;
}

std::string withSpansReplaced(std::string_view text, const std::vector<TextSpan> &spans, std::string_view by)
{
    std::string result;
    size_t done = 0;
    for (const TextSpan &span : spans) {
        assert(done <= span.start && span.start <= span.end);
        result.append(text.substr(done, span.start - done)).append(by);
        done = span.end;
    }
    return result.append(text.substr(done));
}

std::string withSecretsMasked(std::string_view text, const std::vector<std::string> &secrets)
{
    return withSpansReplaced(text, findSpellings(text, secrets), "***");
}

} // namespace sowl
