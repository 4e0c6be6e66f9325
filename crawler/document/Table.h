#pragma once

#include "crawler/document/HeaderRows.h"

#include <unordered_map>

namespace sowl {

/// A table as its reader sees it: which cells stand under which header.
class Table
{
public:
    /// The work stops once its cost, roughly in bytes, passes `mostCost`.
    Table(const Document &document, NodeId table, size_t mostCost);

    size_t cost() const { return m_grid.cost(); }
    RowKind kindOf(NodeId row) const { return roleOf(row).kind; }
    /// Whether the row is marked as a header, or is written as one.
    bool showsAsHeader(NodeId row) const;
    /// Whether the row may go on with the header above it.
    bool isDoubtful(NodeId row) const { return roleOf(row).isDoubtful; }
    /// The first header row that is no title, or `noNode`.
    NodeId headerRow() const;
    /// The cells of `row` under each header with this key.
    std::vector<NodeId> cellsUnder(NodeId row, const std::string &key) const;
    /// Those that have these headers over them, in this order from the top.
    std::vector<NodeId> cellsUnder(NodeId row, std::span<const std::string> keys) const;
    /// The lowest header cell with text over `cell`, or `noNode`.
    NodeId headerOver(const Document &document, NodeId cell) const;

private:
    /// Of several cells with one text, only the first sort that has any counts.
    enum class Rank { Shown, Hidden, WithHiddenParts, Title };

    /// The header cells that have one text.
    struct Header
    {
        Rank rank;
        size_t level;
        std::vector<NodeId> cells;
        std::vector<std::pair<uint32_t, uint32_t>> columns;     ///< From and up to; apart, and from left to right.
        std::vector<std::pair<size_t, TableGrid::Slot>> places; ///< With their rows, from the top.
    };

    std::string keyOf(const Document &document, NodeId cell, bool withHiddenParts = false);
    std::vector<std::string> keysOf(const Document &document, size_t row, size_t mostCells);
    void addName(const std::string &key, Rank rank, size_t row, const TableGrid::Slot &slot);
    void addNames(const Document &document, size_t row);
    void findRepeatedHeaders(const Document &document);
    /// The number of rows if there is no such row.
    size_t indexOf(NodeId row) const;
    HeaderRow roleOf(NodeId row) const;

    TableGrid m_grid;
    std::vector<HeaderRow> m_roles;   ///< For each row.
    std::vector<size_t> m_headerRows; ///< Without their repeats.
    std::unordered_map<std::string, Header> m_headers;
};

} // namespace sowl
