#pragma once

#include "crawler/document/TableGrid.h"

namespace sowl {

enum class RowKind {
    Data,
    Header,         ///< Marked as one by `thead` or `th`, or a title above that, or its second row.
    UnmarkedHeader, ///< The header only for want of a marked one, or a title above that.
    PossibleHeader, ///< A header only for a scenario that names a column by it.
};

/// One of the rows that a table has before its data.
struct HeaderRow
{
    RowKind kind = RowKind::Data;
    /// A row's texts name the cells in the rows of higher levels. The rows of one header share a level.
    size_t level = 0;
    bool isTitle = false;
    /// It is a label with its value, which names no column.
    bool isLabelled = false;
    /// It is bold or styled apart, or belongs to a header that is.
    bool isSetOff = false;
    /// It may go on with the header above it, and it may be a record.
    bool isDoubtful = false;
};

/// What a reader sees in a header cell, or else its hidden text, such as the title of its icon.
std::string textOfHeader(const Document &document, NodeId cell);

/// One for each of the grid's first rows.
std::vector<HeaderRow> findHeaderRows(const Document &document, TableGrid &grid);

} // namespace sowl
