#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sowl::embedded {

/// The words that white space separates.
std::vector<std::string_view> wordsIn(std::string_view list);

/// Whether a name with a colon is an IRI, and not `prefix:name`. Unlike `isFullIri`, it takes `geo:lat` for the latter.
bool isIriOfTerm(std::string_view name);

/// Whether the IRI ends with its host, as `http://schema.org` does, so that a name cannot just be appended.
bool endsWithHost(std::string_view iri);

/// The IRI of the XML Schema type that a date, time or duration is spelled as, or an empty text.
std::string timeTypeOf(std::string_view text);
/// The same for `xsd:integer` and `xsd:double`.
std::string numberTypeOf(std::string_view text);

/// A date of RFC 822 or RFC 3339 as XML Schema spells it, or nothing.
std::optional<std::string> feedDateOf(std::string_view text);

/// RSS does not say whether a description is HTML, so tags and character references decide.
bool looksLikeHtml(const std::string &text);
/// Takes the address out of `ada@example.org (Ada)` or `Ada <ada@example.org>`.
void splitMailbox(std::string &name, std::string &email);

} // namespace sowl::embedded
