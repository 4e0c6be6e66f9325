#pragma once

#include <string>
#include <string_view>

namespace sowl {

// The characters that Canonical XML escapes (section 2.3).
inline constexpr std::string_view specialInXmlText = "&<>\r";
inline constexpr std::string_view specialInXmlAttribute = "&<\"\t\n\r";

/// Writes each of `special` as a reference. Those may be `&`, `<`, `>`, `"`, tabs and line ends.
void appendEscaped(std::string &markup, std::string_view text, std::string_view special);
/// Writes a space and `name="value"`.
void appendAttribute(std::string &markup, std::string_view name, std::string_view value,
                     std::string_view special = specialInXmlAttribute);

/// Safe as the text of an element, and as an attribute in double quotes.
std::string escapeHtml(std::string_view text);

} // namespace sowl
