#pragma once

#include "crawler/document/StoredSheet.h"

namespace sowl {

/// Puts an ODS file's own dates, times and links into the workbook that Gnumeric made of it. Gnumeric gives a plain
/// number for a date that has no format, and drops fractions of a second and relative links.
Failure restoreOdsCells(std::string_view ods, StoredWorkbook &workbook, CellBudget &budget);

} // namespace sowl
