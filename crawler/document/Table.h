#pragma once

#include "crawler/document/Document.h"

#include <unordered_map>

namespace sowl {

/// A table as its reader sees it, with `rowspan` and `colspan` laid out.
class Table
{
public:
    enum class RowKind {
        Data,
        Header,
        FirstRow, ///< The header only for want of a marked one.
    };

    /// Row spans can make a small table cover millions of places.
    static constexpr size_t mostSlots = 10'000'000;

    Table(const Document &document, NodeId table);

    bool isTooLarge() const { return m_tooLarge; }
    RowKind kindOf(NodeId row) const;
    /// The cells of `row` under each header with this folded text.
    std::vector<NodeId> cellsUnder(NodeId row, const std::string &header) const;
    /// The lowest header cell with text over `cell`, or `noNode`.
    NodeId headerOver(const Document &document, NodeId cell) const;

private:
    struct Slot
    {
        NodeId cell;
        uint32_t column;
        uint32_t width;
        uint32_t rowsLeft;

        bool overlaps(const Slot &other) const
        {
            return column < other.column + other.width && other.column < column + width;
        }
    };
    struct Row
    {
        NodeId node;
        std::vector<Slot> places; ///< From left to right.
        RowKind kind = RowKind::Data;
    };

    void addRow(const Document &document, NodeId node);
    void findHeaders(const Document &document);
    const Row *rowOf(NodeId node) const;

    std::vector<Row> m_rows;
    std::vector<size_t> m_headerRows;
    std::unordered_multimap<std::string, Slot> m_headers;
    size_t m_slotCount = 0;
    bool m_tooLarge = false;
};

} // namespace sowl
