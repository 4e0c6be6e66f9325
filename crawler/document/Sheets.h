#pragma once

#include "crawler/document/Document.h"
#include "ontology/Result.h"

#include <QStringList>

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
};

/// The tree of `sheet`, `row` and `cell`. Adds to `remarks` what may have been misread.
Result<Document> treeOfSheets(std::vector<Sheet> sheets, QStringList &remarks);

} // namespace sowl
