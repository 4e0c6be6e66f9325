#pragma once

#include <string>
#include <string_view>

namespace sowl {

/// A copy of an XLS file's records in which Gnumeric finds what the file holds: it keeps saved results, calculates
/// missing ones, knows each date format, and reads a link with its fragment. Empty if none is needed.
std::string xlsCopyForGnumeric(std::string_view xls);

} // namespace sowl
