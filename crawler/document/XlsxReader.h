#pragma once

#include "crawler/document/XlsxRows.h"

namespace sowl {

/// Finds the parts of an XLSX file, and reads its sheets row by row.
class XlsxReader
{
public:
    /// Both must outlive this.
    XlsxReader(std::string_view bytes, CellBudget &budget) : m_zip(bytes), m_budget(budget) {}

    /// Reads all that is not in a sheet. It comes first.
    Result<WorkbookOutline> readOutline();
    /// A sheet that holds only a chart has no rows.
    Result<SheetRanges> readSheet(size_t index, const RowSink &sink);

private:
    struct Relation
    {
        std::string kind; ///< The last word of its type, such as `styles`.
        std::string target;
    };
    /// By their ids.
    using Relations = std::map<std::string, Relation, std::less<>>;

    Failure spendOnItem(size_t textBytes);
    Result<Relations> relationsOf(std::string_view part);
    Failure readMainPart(const std::string &part, const Relations &relations, WorkbookOutline &outline);
    Failure readFormats(std::string_view part);
    Failure readStrings(std::string_view part);

    Zip m_zip;
    CellBudget &m_budget;
    XlsxTables m_tables;
    std::vector<std::string> m_sheetParts; ///< Empty for a sheet that has no cells.
};

/// All sheets at once, each in order.
Result<StoredWorkbook> readXlsx(std::string_view bytes, CellBudget &budget);

} // namespace sowl
