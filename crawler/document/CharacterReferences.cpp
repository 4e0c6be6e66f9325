#include "crawler/document/CharacterReferences.h"

#include "crawler/base/Encoding.h"
#include "ontology/Ascii.h"
#include "ontology/Utf8.h"

#include <myhtml/charef.h>

#include <charconv>

namespace sowl {
namespace {

constexpr size_t longestReference = 40;
constexpr int mostEscapings = 4;

std::optional<CharacterReference> namedAt(std::string_view text)
{
    const std::string_view start = text.substr(0, longestReference);
    const size_t semicolon = start.find(';');
    if (semicolon == start.npos || !isLetter(start[1]))
        return {};
    const std::string name(start.substr(1, semicolon));
    size_t read = 0;
    size_t count = 0;
    const charef_entry_t &entry = *myhtml_charef_find(name.c_str(), &read, name.size(), &count);
    if (entry.ch != ';' || entry.codepoints_len == 0 || read != name.size())
        return {};
    return CharacterReference{{entry.codepoints, entry.codepoints + entry.codepoints_len}, semicolon + 1};
}

/// The number may be that of no character.
std::optional<CharacterReference> numberAt(std::string_view text)
{
    if (!text.starts_with("&#") || text.size() < 3)
        return {};
    const bool isHex = toLower(text[2]) == 'x';
    const std::string_view digits = text.substr(isHex ? 3 : 2, longestReference);
    uint32_t number = 0;
    const auto [end, fault] = std::from_chars(digits.begin(), digits.end(), number, isHex ? 16 : 10);
    if (fault != std::errc())
        return {};
    const auto size = size_t(end - text.data());
    return CharacterReference{{char32_t(number)}, size + (text.substr(size).starts_with(';') ? 1 : 0)};
}

std::optional<CharacterReference> numericAt(std::string_view text)
{
    std::optional<CharacterReference> reference = numberAt(text);
    if (!reference)
        return {};
    char32_t &c = reference->characters.front();
    // Programs that count in UTF-16 write an emoji as two references.
    const auto second = QChar::isHighSurrogate(c) ? numberAt(text.substr(reference->size)) : std::nullopt;
    if (second && QChar::isLowSurrogate(second->characters.front())) {
        c = QChar::surrogateToUcs4(char16_t(c), char16_t(second->characters.front()));
        reference->size += second->size;
    }
    // HTML reads the numbers of these control characters as bytes of Windows-1252.
    if (size_t at = 0; c >= 0x80 && c <= 0x9F)
        c = nextCodePoint(decodeAs(std::string(1, char(c)), "windows-1252").text, at);
    if (c == 0 || c > QChar::LastValidCodePoint || QChar::isSurrogate(c))
        c = QChar::ReplacementCharacter;
    return reference;
}

} // namespace

std::optional<CharacterReference> characterReferenceAt(std::string_view text)
{
    if (!text.starts_with('&'))
        return {};
    return text.starts_with("&#") ? numericAt(text) : namedAt(text);
}

std::string withReferencesResolvedOnce(std::string_view text)
{
    std::string resolved;
    for (size_t at = text.find('&'); at != text.npos; at = text.find('&')) {
        const std::optional<CharacterReference> reference = characterReferenceAt(text.substr(at));
        resolved += text.substr(0, at);
        resolved += reference ? QString::fromStdU32String(reference->characters).toStdString() : "&";
        text.remove_prefix(at + (reference ? reference->size : 1));
    }
    return resolved.append(text);
}

std::string withReferencesResolved(std::string_view text)
{
    std::string resolved(text);
    for (int round = 0; round < mostEscapings && contains(resolved, '&'); ++round)
        resolved = withReferencesResolvedOnce(resolved);
    return resolved;
}

} // namespace sowl
