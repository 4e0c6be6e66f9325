#pragma once

#include <QStringList>

#include <vector>

namespace sowl {

/// Results on the rows of a page, with a remark on each that needs a look.
struct RowResults
{
    struct Cell
    {
        QString text;
        QString remark;       ///< Marks the cell.
        bool isAside = false; ///< The text is ours, and not a value.
    };

    QStringList titles;
    std::vector<std::vector<Cell>> rows;
};

} // namespace sowl
