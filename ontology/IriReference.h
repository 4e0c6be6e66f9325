#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sowl {

/// RFC 3986, 5.2. Unlike a browser, it neither escapes nor normalises, and leaves an absolute IRI as it is.
std::string resolveIri(std::string_view reference, std::string_view base);

/// Whether it is well-formed (BCP 47, 2.1), as strict readers of RDF demand.
bool isLanguageTag(std::string_view tag);
/// The tag that a person means by `text`, such as `en_GB`; empty for none. A word such as `english` is no tag.
std::optional<std::string> languageTagOf(std::string_view text);

} // namespace sowl
