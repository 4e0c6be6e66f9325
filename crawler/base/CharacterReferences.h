#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sowl {

struct CharacterReference
{
    std::string text;
    size_t size = 0; ///< Of its spelling.
};

/// The reference of HTML that `text` starts with, such as `&eacute;` or `&#39;`. A name needs its semicolon, since
/// addresses hold the like of `&copy=1`.
std::optional<CharacterReference> characterReferenceAt(std::string_view text);

/// As the parser of HTML does it, for which some names need no semicolon.
void appendResolved(std::string &out, std::string_view text, bool isAttribute);
std::string withReferencesResolvedOnce(std::string_view text);
/// Also resolves what was escaped more than once, such as `&amp;#39;`.
std::string withReferencesResolved(std::string_view text);

} // namespace sowl
