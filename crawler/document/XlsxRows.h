#pragma once

#include "crawler/document/StoredSheet.h"
#include "crawler/document/Zip.h"

#include <functional>

namespace sowl {

/// What the cells of all sheets refer to.
struct XlsxTables
{
    std::vector<std::string> strings;
    std::vector<CellFormat> formats; ///< For each style.
    /// By a cell that names no style, Excel means the first style, and others that of its row or column.
    bool claimsExcel = false;
};

/// A link whose address may stand in the sheet's relations.
struct XlsxLink
{
    CellRange range;
    std::string relation;
    std::string fragment;
};

/// Removes the rows that a sheet has so far, which then no longer count toward the budget.
using TakeRows = std::function<Failure()>;

/// Adds the merged ranges and the filled rows to `sheet`, in the order of the file.
Result<std::vector<XlsxLink>> readXlsxRows(Zip &zip, std::string_view part, const XlsxTables &tables,
                                           CellBudget &budget, StoredSheet &sheet, const TakeRows &takeRows);

} // namespace sowl
