#pragma once

#include "crawler/document/Sheets.h"

namespace sowl {

/// Each is null if there is none. A merged header shares its text among many columns.
struct ColumnName
{
    std::shared_ptr<const std::string> name;
    std::shared_ptr<const std::string> group; ///< A header above the name, which spans several columns.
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

} // namespace sowl
