#pragma once

#include <string>
#include <string_view>

namespace sowl {

/// As it is written, in a document that need not be well-formed.
std::string_view rootNameOf(std::string_view text);
/// The media type by the root element, of such a document; nothing if it is no feed. RSS 0.90 and 1.0 are RDF/XML.
std::string_view feedTypeOf(std::string_view bytes);

/// The UTF-8 `text` of a feed, without the slips that feed readers overlook: HTML's entities, a bare `&` or `<`,
/// control characters, a misplaced declaration, and what a server appends. It keeps its lines.
std::string mendFeed(std::string_view text);

} // namespace sowl
