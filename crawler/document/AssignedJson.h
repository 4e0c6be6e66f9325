#pragma once

#include <string>
#include <vector>

namespace sowl {

/// The objects and arrays that a script assigns, as in `name = {…}` and `name = JSON.parse("…")`. They may be no JSON.
std::vector<std::string> assignedValuesIn(std::string_view script);

} // namespace sowl
