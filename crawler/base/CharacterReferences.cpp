#include "crawler/base/CharacterReferences.h"

#include "crawler/base/Encoding.h"
#include "crawler/base/Json.h"
#include "ontology/TextScan.h"
#include "ontology/Utf8.h"

#include <QFile>

#include <charconv>

// The macro does not work in a namespace.
static void linkEntities()
{
    Q_INIT_RESOURCE(entities);
}

namespace sowl {
namespace {

constexpr size_t longestName = 32;
constexpr size_t longestOldName = 6;
constexpr int mostEscapings = 4;

using Names = std::map<std::string, std::string, std::less<>>;

Names namesIn(const char *resource)
{
    linkEntities();
    QFile file(resource);
    [[maybe_unused]] const bool isOpen = file.open(QIODevice::ReadOnly);
    assert(isOpen);
    return Json::parse(file.readAll()).get<Names>();
}

/// Empty if there is no such name.
std::string_view textOfName(std::string_view name)
{
    // Most pages have no others, and need not load the table.
    for (const auto &[common, text] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"amp", "&"}, {"nbsp", "\u00A0"}, {"quot", "\""}, {"lt", "<"}, {"gt", ">"}}) {
        if (name == common)
            return text;
    }
    static const Names names = namesIn(":/entities/entities.json");
    const auto found = names.find(name);
    return found == names.end() ? std::string_view() : found->second;
}

bool isInName(char c)
{
    return isLetter(c) || isDigit(c);
}

std::string_view nameAt(std::string_view text)
{
    text = text.substr(1, longestName);
    return takeWhile(text, isInName);
}

std::optional<CharacterReference> namedAt(std::string_view text)
{
    const std::string_view name = nameAt(text);
    const std::string_view found = text.substr(name.size() + 1).starts_with(';') ? textOfName(name) : "";
    return found.empty() ? std::nullopt : std::optional(CharacterReference{std::string(found), name.size() + 2});
}

/// Some names need no semicolon, but in an attribute `&copy=1` is part of an address (HTML, 13.2.5.73).
std::optional<CharacterReference> oldNameAt(std::string_view text, bool isAttribute)
{
    const std::string_view name = nameAt(text);
    if (name.size() < 2
        || (isAttribute && (name.size() > longestOldName || text.substr(name.size() + 1).starts_with('='))))
        return {};
    static const Names names = namesIn(":/entities/legacy.json");
    for (size_t size = std::min(name.size(), longestOldName); size >= (isAttribute ? name.size() : 2); --size) {
        if (const auto found = names.find(name.substr(0, size)); found != names.end())
            return CharacterReference{found->second, size + 1};
    }
    return {};
}

struct Number
{
    char32_t value = 0; ///< It may be that of no character.
    size_t size = 0;
};

std::optional<Number> numberAt(std::string_view text)
{
    if (!text.starts_with("&#") || text.size() < 3)
        return {};
    const bool isHex = toLower(text[2]) == 'x';
    const std::string_view digits = text.substr(isHex ? 3 : 2);
    uint32_t value = 0; // One that is too large stays 0.
    const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), value, isHex ? 16 : 10);
    if (fault == std::errc::invalid_argument)
        return {};
    const auto size = size_t(end - text.data());
    return Number{value, size + (text.substr(size).starts_with(';') ? 1 : 0)};
}

// HTML, 13.2.5.80.
CharacterReference referenceOf(Number number)
{
    const char32_t c = number.value;
    if (c >= 0x80 && c <= 0x9F) {
        static const auto texts = [] {
            std::array<std::string, 0x20> all;
            for (size_t index = 0; index < all.size(); ++index)
                all[index] = decodeAs(std::string(1, char(0x80 + index)), "windows-1252").text;
            return all;
        }();
        return {texts[c - 0x80], number.size};
    }
    const bool isCharacter = c != 0 && c <= QChar::LastValidCodePoint && !QChar::isSurrogate(c);
    return {isCharacter ? utf8Of(c) : std::string(replacementCharacter), number.size};
}

void appendWith(std::string &out, std::string_view text, const auto &referenceAt)
{
    for (size_t at = text.find('&'); at != text.npos; at = text.find('&')) {
        const std::optional<CharacterReference> reference = referenceAt(text.substr(at));
        out += text.substr(0, reference ? at : at + 1);
        if (reference)
            out += reference->text;
        text.remove_prefix(at + (reference ? reference->size : 1));
    }
    out += text;
}

} // namespace

std::optional<CharacterReference> characterReferenceAt(std::string_view text)
{
    if (!text.starts_with('&'))
        return {};
    std::optional<Number> number = numberAt(text);
    if (!number)
        return namedAt(text);
    // Programs that count in UTF-16 write an emoji as two references.
    const auto second = QChar::isHighSurrogate(number->value) ? numberAt(text.substr(number->size)) : std::nullopt;
    if (second && QChar::isLowSurrogate(second->value))
        number = {QChar::surrogateToUcs4(char16_t(number->value), char16_t(second->value)),
                  number->size + second->size};
    return referenceOf(*number);
}

void appendResolved(std::string &out, std::string_view text, bool isAttribute)
{
    appendWith(out, text, [=](std::string_view rest) {
        if (const std::optional<Number> number = numberAt(rest))
            return std::optional(referenceOf(*number));
        std::optional<CharacterReference> named = namedAt(rest);
        return named ? named : oldNameAt(rest, isAttribute);
    });
}

std::string withReferencesResolvedOnce(std::string_view text)
{
    std::string resolved;
    appendWith(resolved, text, characterReferenceAt);
    return resolved;
}

std::string withReferencesResolved(std::string_view text)
{
    std::string resolved(text);
    for (int round = 0; round < mostEscapings && contains(resolved, '&'); ++round)
        resolved = withReferencesResolvedOnce(resolved);
    return resolved;
}

} // namespace sowl
