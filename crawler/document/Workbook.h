#pragma once

#include "crawler/document/Sheets.h"
#include "crawler/document/StoredSheet.h"

#include <atomic>

namespace sowl {

/// The sheets of an XLSX, XLS or ODS file. Adds to `remarks` which cells hold errors.
Result<std::vector<Sheet>> readWorkbook(std::string_view bytes, QStringList &remarks, const std::atomic<bool> *stop);

/// Has Gnumeric calculate the formulas, if some have no result or the file asks for that. Adds to `remarks` where this
/// replaces a saved result.
Failure calculateMissingResults(StoredWorkbook &workbook, QStringList &remarks, const std::atomic<bool> *stop);

/// Adds the links that `HYPERLINK` formulas make to the sheets, and to `remarks` those that cannot be found.
void addLinksOfFormulas(StoredWorkbook &workbook, QStringList &remarks, const std::atomic<bool> *stop);
/// Whether either of these two would do something for these rows.
bool needsWholeWorkbook(StoredSheet &rows, const WorkbookOutline &outline);

/// The cells of one sheet that hold an error.
struct CellErrors
{
    QString first;
    size_t count = 0;

    void remarkOn(QStringList &remarks) const;
};

/// Empties `rows` on the way, so that a large sheet is not held twice.
Sheet sheetOf(std::string name, std::vector<StoredRow> &rows, Epoch epoch, CellErrors &errors);
Failure addLinksAndMerges(Sheet &sheet, const StoredSheet &stored, CellBudget &budget);

} // namespace sowl
