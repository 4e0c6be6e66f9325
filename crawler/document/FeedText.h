#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sowl {

enum class FeedKind : uint8_t {
    None,
    Rss,
    Atom,
    Rdf, ///< RSS 0.90 and 1.0.
};

/// As it is written, in a document that need not be well-formed.
std::string_view rootNameOf(std::string_view text);
/// By the root element, of a document that need not be well-formed.
FeedKind feedKindOf(std::string_view bytes);

/// The UTF-8 `text` of a feed, without the slips that feed readers overlook: HTML's entities, a bare `&` or `<`,
/// control characters, a misplaced declaration, and what a server appends. It keeps its lines.
std::string mendFeed(std::string_view text);

} // namespace sowl
