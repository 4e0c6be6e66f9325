#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sowl {

/// The one spelling of a host (URL, 3.5), or nothing if it is none. A scheme that is not `isSpecial` has no domains.
std::optional<std::string> parseHost(std::string_view text, bool isSpecial);

} // namespace sowl
