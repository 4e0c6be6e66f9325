#pragma once

#include "crawler/document/Document.h"

namespace sowl {

/// The columns that each cell of a table covers, with `rowspan`, `colspan` and hidden cells laid out.
class TableGrid
{
public:
    struct Slot
    {
        NodeId cell;
        uint32_t column;
        uint32_t width; ///< 0 for a hidden cell that takes no column.
        uint32_t rowsLeft;
        bool isHidden;

        uint32_t end() const { return column + width; }
        bool overlaps(const Slot &other) const { return column < other.end() && other.column < end(); }
    };
    struct Row
    {
        NodeId node;
        bool isHidden;
        std::vector<Slot> places; ///< From left to right, with those that reach down from above.

        uint32_t width() const { return places.empty() ? 0 : places.back().end(); }
    };

    /// Row spans can make a small table cover millions of places, and nested tables hold the same text many times. All
    /// work stops once its cost, roughly in bytes, passes `mostCost`.
    TableGrid(const Document &document, NodeId table, size_t mostCost);

    const std::vector<Row> &rows() const { return m_rows; }
    /// Gives a column to each hidden cell of the first `headerRows` rows, and to the hidden cells under it.
    void placeHiddenCells(const Document &document, size_t headerRows);
    bool isHiddenColumn(uint32_t column) const { return column < m_hiddenColumns.size() && m_hiddenColumns[column]; }

    size_t cost() const { return m_cost; }
    void addCost(size_t bytes) { m_cost += bytes; }
    bool isTooCostly() const { return m_cost > m_mostCost; }

private:
    void layOut(const Document &document);
    std::vector<Slot> spansInto(const Document &document, const Row &row, const std::vector<Slot> &cells) const;
    std::vector<Slot> placed(const std::vector<Slot> &cells, const std::vector<Slot> &spans, bool asShown);
    bool fitsHeader(const std::vector<Slot> &places) const;
    void noteHeader(const Document &document, size_t headerRows);

    NodeId m_table;
    std::vector<Row> m_rows;
    size_t m_lastShownRow = SIZE_MAX;
    bool m_hasHiddenCells = false;
    std::vector<bool> m_hiddenColumns;
    std::vector<bool> m_classedColumns; ///< A style sheet may hide their headers.
    size_t m_cost = 0;
    size_t m_mostCost;
};

} // namespace sowl
