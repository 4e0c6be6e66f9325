#pragma once

#include "crawler/access/Accessor.h"

namespace sowl {

/// Where the page at `url` sends a browser at once, by its `Refresh` header or a `<meta>`, if that is another address.
/// Of an unchanged page, only the header is known.
std::optional<std::string> refreshTargetOf(const std::string &url, const Response &response,
                                           std::string_view encodingSetting, size_t mostNesting);

} // namespace sowl
