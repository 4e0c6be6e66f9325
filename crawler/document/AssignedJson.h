#pragma once

#include <string>
#include <vector>

namespace sowl {

/// The objects and arrays that a script assigns, as in `name = {…}` and `name = JSON.parse("…")`. They may be no JSON.
std::vector<std::string> assignedValuesIn(std::string_view script);
/// Spells JavaScript's bare names, single quotes, `undefined`, `!0` and `!1` as JSON does. Any other code stays.
std::string jsonOfLiteral(std::string_view literal);

} // namespace sowl
