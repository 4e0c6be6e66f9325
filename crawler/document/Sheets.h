#pragma once

#include "crawler/document/Document.h"
#include "crawler/document/HeaderRange.h"
#include "ontology/Result.h"

#include <QStringList>

#include <memory>

namespace sowl {

/// A grid as a file holds it, before its header is found. It lists only filled cells, and rows that have some.
struct Sheet
{
    struct Cell
    {
        uint32_t column = 0; ///< From 0.
        uint32_t width = 1;  ///< Of its merged range.
        bool isTyped = false;
        bool isCopy = false; ///< It repeats the cell above, with which it is merged.
        std::string text;
        std::string link;
    };
    struct Row
    {
        uint32_t number = 0;     ///< From 1: a line of a text, or a row of a workbook.
        uint32_t fields = 0;     ///< How many a line of text has, with the empty ones.
        std::vector<Cell> cells; ///< From left to right.

        bool hasCellsOf(const Row &other) const;
    };

    std::string name;
    std::vector<Row> rows;
    bool namesDelimiter = false; ///< In a first line, which a spreadsheet does not show.
};

/// The tree of `sheet`, `row` and `cell`. Adds to `remarks` what may have been misread.
Result<Document> treeOfSheets(std::vector<Sheet> sheets, QStringList &remarks,
                              const std::optional<HeaderRange> &headerRows = {});

/// Each is null if there is none. A merged header shares its text among many columns.
struct ColumnName
{
    std::shared_ptr<const std::string> name;
    std::shared_ptr<const std::string> group; ///< A header above the name, which spans several columns.
    std::shared_ptr<const std::string> above; ///< Those above the group, from the top, each on a line.
};

using ColumnNames = std::vector<ColumnName>;

struct SheetHeader
{
    size_t first = 0; ///< An index into the sheet's rows.
    size_t end = 0;   ///< The first row of data. The same as `first` if there is no header.
    ColumnNames names;
};

/// Looks for the header below titles and notes. Adds to `remarks` where it may be mistaken.
SheetHeader findHeader(const Sheet &sheet, QStringList &remarks);
/// The header in these rows.
SheetHeader headerIn(const Sheet &sheet, const HeaderRange &range, QStringList &remarks);
/// Whether further rows would not change what these find.
bool showsHeader(const Sheet &start, const std::optional<HeaderRange> &range);

/// What the rows of a sheet need to know of its start.
struct SheetTop
{
    SheetTop(const Sheet &start, const std::optional<HeaderRange> &range, QStringList &remarks);

    std::vector<Sheet::Row> header;
    ColumnNames names;
};

/// As `treeOfSheets`, for some of one sheet's rows.
Result<Document> treeOfRows(Sheet rows, const SheetTop &top, bool endsSheet, QStringList &remarks);

} // namespace sowl
