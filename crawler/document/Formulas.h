#pragma once

#include "crawler/document/StoredSheet.h"

#include <QStringList>
#include <atomic>

namespace sowl {

/// Has Gnumeric calculate the formulas, if some have no result or the file asks for that. Adds to `remarks` where this
/// replaces a saved result.
Failure calculateMissingResults(StoredWorkbook &workbook, QStringList &remarks, const std::atomic<bool> *stop);

/// Adds the links that `HYPERLINK` formulas make to the sheets' ranges, and to `remarks` those that cannot be found.
void addLinksOfFormulas(StoredWorkbook &workbook, QStringList &remarks, const std::atomic<bool> *stop);

} // namespace sowl
