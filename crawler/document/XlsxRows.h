#pragma once

#include "crawler/document/StoredSheet.h"
#include "crawler/document/Zip.h"
#include "ontology/Result.h"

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

struct XlsxRanges
{
    std::vector<CellRange> merged;
    std::vector<XlsxLink> links;
};

using RowSink = std::function<void(StoredRow row)>;

/// Hands over each filled row of a sheet's part as soon as it is read, in the order of the file.
Result<XlsxRanges> readXlsxRows(Zip &zip, std::string_view part, const XlsxTables &tables, CellBudget &budget,
                                const RowSink &sink);

} // namespace sowl
