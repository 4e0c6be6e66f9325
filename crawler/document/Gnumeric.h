#pragma once

#include "crawler/document/StoredSheet.h"

#include <atomic>

namespace sowl {

// Both run Gnumeric's `ssconvert` in a private folder, with an empty environment and under limits. They give an XLSX
// file with a result for each formula. `stop` may be null.

/// For XLS and ODS.
Result<QByteArray> convertByGnumeric(std::string_view workbook, const std::atomic<bool> *stop);
Result<QByteArray> calculateByGnumeric(std::string_view xlsx, const std::atomic<bool> *stop);

/// A copy of an XLS file's records in which Gnumeric finds what the file holds: it keeps saved results, calculates
/// missing ones, knows each date format, and reads a link with its fragment. Empty if none is needed.
std::string xlsCopyForGnumeric(std::string_view xls);

/// A copy of an ODS file in which Gnumeric finds what the file holds: it keeps the saved results of formulas, and reads
/// the text of a cell that names no type. Empty if none is needed, or the file is damaged.
std::string odsCopyForGnumeric(std::string_view ods);

/// Puts an ODS file's own dates, times and links into the workbook that Gnumeric made of it. Gnumeric gives a plain
/// number for a date that has no format, and drops fractions of a second and relative links.
Failure restoreOdsCells(std::string_view ods, StoredWorkbook &workbook, CellBudget &budget);

} // namespace sowl
