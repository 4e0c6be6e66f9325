#pragma once

#include <string_view>

namespace sowl {

/// Where the comment, IRI, text, name or other token that begins at `start` ends.
size_t endOfTurtleToken(std::string_view text, size_t start);

} // namespace sowl
