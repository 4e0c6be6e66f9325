#pragma once

#include <string>
#include <string_view>

namespace sowl {

/// A copy of an ODS file in which Gnumeric finds what the file holds: it keeps the saved results of formulas, and reads
/// the text of a cell that names no type. Empty if none is needed, or the file is damaged.
std::string odsCopyForGnumeric(std::string_view ods);

} // namespace sowl
