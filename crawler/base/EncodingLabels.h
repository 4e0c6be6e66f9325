#pragma once

#include <string>
#include <string_view>

// How a page names its encoding. Each gives the Encoding Standard's name for it, or nothing.
namespace sowl {

/// By a label such as `latin1`.
std::string encodingNamed(std::string_view label);
/// By the `charset` of a `Content-Type`.
std::string encodingOfContentType(std::string_view contentType);
/// By the first `<meta>` that names one. As in Chromium, one in a comment or a script does not count.
std::string encodingOfMeta(std::string_view html);

} // namespace sowl
