#pragma once

#include <string_view>

namespace sowl::html {

/// Whether a page is in quirks mode, by what stands between `<!DOCTYPE` and `>`.
bool givesQuirks(std::string_view doctype);

} // namespace sowl::html
