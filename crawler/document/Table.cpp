#include "crawler/document/Table.h"

#include "crawler/document/Text.h"

#include <charconv>
#include <set>

namespace sowl {
namespace {

bool isCell(const Document &document, NodeId node)
{
    return document.is(node, "td") || document.is(node, "th");
}

uint32_t spanOf(const Document &document, NodeId cell, std::string_view attribute)
{
    const std::string_view text = trimmed(document.attribute(cell, attribute).value_or(""));
    uint32_t span = 1;
    std::from_chars(text.data(), text.data() + text.size(), span);
    return span;
}

std::vector<std::string> cellTexts(const Document &document, NodeId row)
{
    std::vector<std::string> texts;
    for (NodeId cell = document.firstElement(row); cell != noNode; cell = document.nextElement(cell)) {
        if (isCell(document, cell))
            texts.push_back(folded(textOf(document, {cell})));
    }
    return texts;
}

bool hasChild(const Document &document, NodeId parent, std::string_view tag)
{
    NodeId child = document.firstElement(parent);
    while (child != noNode && !document.is(child, tag))
        child = document.nextElement(child);
    return child != noNode;
}

} // namespace

Table::Table(const Document &document, NodeId table)
{
    for (NodeId node = table + 1; node < document.end(table) && !m_tooLarge;) {
        if (document.is(node, "tr"))
            addRow(document, node);
        node = document.is(node, "tr") || document.is(node, "table") ? document.end(node) : node + 1;
    }
    findHeaders(document);
}

void Table::addRow(const Document &document, NodeId node)
{
    std::vector<Slot> fromAbove;
    if (!m_rows.empty() && document.parent(m_rows.back().node) == document.parent(node)) {
        for (Slot slot : m_rows.back().places) {
            if (--slot.rowsLeft > 0)
                fromAbove.push_back(slot);
        }
    }
    Row row{node};
    auto above = fromAbove.begin();
    uint32_t column = 0;
    for (NodeId cell = document.firstElement(node); cell != noNode; cell = document.nextElement(cell)) {
        if (!isCell(document, cell))
            continue;
        for (; above != fromAbove.end() && above->column <= column; ++above) {
            column = std::max(column, above->column + above->width);
            row.places.push_back(*above);
        }
        // HTML caps a cell's width at 1,000, and lets a height of 0 reach the end of the row group.
        const uint32_t width = std::clamp(spanOf(document, cell, "colspan"), 1U, 1000U);
        const uint32_t height = spanOf(document, cell, "rowspan");
        row.places.push_back({cell, column, width, height == 0 ? UINT32_MAX : height});
        column += width;
    }
    row.places.insert(row.places.end(), above, fromAbove.end());
    m_slotCount += row.places.size();
    m_tooLarge = m_slotCount > mostSlots;
    if (!row.places.empty())
        m_rows.push_back(std::move(row));
}

void Table::findHeaders(const Document &document)
{
    for (size_t index = 0; index < m_rows.size(); ++index) {
        if (document.is(document.parent(m_rows[index].node), "thead"))
            m_headerRows.push_back(index);
    }
    if (m_headerRows.empty()) {
        for (size_t index = 0; index < m_rows.size() && !hasChild(document, m_rows[index].node, "td"); ++index)
            m_headerRows.push_back(index);
    }
    const RowKind kind = m_headerRows.empty() ? RowKind::FirstRow : RowKind::Header;
    if (m_headerRows.empty() && !m_rows.empty())
        m_headerRows.push_back(0);

    std::set<std::vector<std::string>> headerTexts;
    for (const size_t index : m_headerRows) {
        m_rows[index].kind = kind;
        headerTexts.insert(cellTexts(document, m_rows[index].node));
        for (const Slot &slot : m_rows[index].places) {
            if (document.parent(slot.cell) == m_rows[index].node)
                m_headers.emplace(folded(textOf(document, {slot.cell})), slot);
        }
    }
    for (Row &row : m_rows) {
        if (row.kind == RowKind::Data && headerTexts.contains(cellTexts(document, row.node)))
            row.kind = kind;
    }
}

const Table::Row *Table::rowOf(NodeId node) const
{
    const auto row = std::partition_point(m_rows.begin(), m_rows.end(), [&](const Row &r) { return r.node < node; });
    return row != m_rows.end() && row->node == node ? &*row : nullptr;
}

Table::RowKind Table::kindOf(NodeId row) const
{
    const Row *found = rowOf(row);
    return found ? found->kind : RowKind::Data;
}

std::vector<NodeId> Table::cellsUnder(NodeId row, const std::string &header) const
{
    std::vector<NodeId> cells;
    const Row *found = rowOf(row);
    if (!found || found->kind != RowKind::Data)
        return cells;
    for (auto [match, end] = m_headers.equal_range(header); match != end; ++match) {
        for (const Slot &slot : found->places) {
            if (slot.overlaps(match->second) && slot.cell != match->second.cell)
                cells.push_back(slot.cell);
        }
    }
    sortUnique(cells);
    return cells;
}

NodeId Table::headerOver(const Document &document, NodeId cell) const
{
    const Row *row = rowOf(document.parent(cell));
    if (!row || row->kind != RowKind::Data)
        return noNode;
    const auto own = std::find_if(row->places.begin(), row->places.end(), [&](Slot slot) { return slot.cell == cell; });
    for (auto index = m_headerRows.rbegin(); own != row->places.end() && index != m_headerRows.rend(); ++index) {
        for (const Slot &slot : m_rows[*index].places) {
            if (slot.overlaps(*own) && !textOf(document, {slot.cell}).empty())
                return slot.cell;
        }
    }
    return noNode;
}

} // namespace sowl
