#include "crawler/document/TableGrid.h"

#include "crawler/document/Text.h"

#include <cassert>
#include <charconv>
#include <map>
#include <numeric>

namespace sowl {
namespace {

using Slot = TableGrid::Slot;
using Slots = std::vector<Slot>;

uint32_t spanOf(const Document &document, NodeId cell, std::string_view attribute)
{
    const std::string_view text = trimmed(document.attribute(cell, attribute).value_or(""));
    uint32_t span = 1;
    std::from_chars(text.data(), text.data() + text.size(), span);
    return span;
}

/// HTML caps a cell's width at 1,000.
uint32_t widthOf(const Document &document, NodeId cell)
{
    return std::clamp(spanOf(document, cell, "colspan"), 1U, 1000U);
}

/// With their sizes, and not yet their columns.
Slots cellsOf(const Document &document, NodeId row)
{
    Slots cells;
    for (NodeId cell = document.firstElement(row); cell != noNode; cell = document.nextElement(cell)) {
        if (!document.is(cell, "td") && !document.is(cell, "th"))
            continue;
        // A height of 0 reaches the end of the row group.
        const uint32_t height = spanOf(document, cell, "rowspan");
        cells.push_back(
            {cell, 0, widthOf(document, cell), height == 0 ? UINT32_MAX : height, isHidden(document, cell)});
    }
    return cells;
}

uint32_t widthOf(const Slots &places)
{
    return std::accumulate(places.begin(), places.end(), 0U, [](uint32_t sum, Slot slot) { return sum + slot.width; });
}

} // namespace

TableGrid::TableGrid(const Document &document, NodeId table, size_t mostCost) : m_table(table), m_mostCost(mostCost)
{
    layOut(document);
}

void TableGrid::layOut(const Document &document)
{
    m_rows.clear();
    m_lastShownRow = SIZE_MAX;
    for (NodeId node = m_table + 1; node < document.end(m_table) && !isTooCostly();) {
        if (!document.is(node, "tr")) {
            node = document.is(node, "table") ? document.end(node) : node + 1;
            continue;
        }
        Slots cells = cellsOf(document, node);
        Row row{node, isHidden(document, node)};
        // Hiding each cell is one more way to hide the row.
        if (!cells.empty() && std::ranges::all_of(cells, &Slot::isHidden)) {
            for (Slot &cell : cells)
                cell.isHidden = false;
            row.isHidden = true;
        }
        m_hasHiddenCells = m_hasHiddenCells || std::ranges::any_of(cells, &Slot::isHidden);
        const Slots spans = spansInto(document, row, cells);
        row.places = placed(cells, spans, /*asShown=*/false);
        if (m_hasHiddenCells && !fitsHeader(row.places))
            row.places = placed(cells, spans, /*asShown=*/true);
        addCost(row.places.size() * sizeof(Slot));
        if (!row.places.empty()) {
            if (!row.isHidden)
                m_lastShownRow = m_rows.size();
            m_rows.push_back(std::move(row));
        }
        node = document.end(node);
    }
}

/// A browser spans the rows that it shows, as if the others were not there.
Slots TableGrid::spansInto(const Document &document, const Row &row, const Slots &cells) const
{
    const size_t index = row.isHidden ? m_rows.size() - 1 : m_lastShownRow;
    if (index >= m_rows.size() || document.parent(m_rows[index].node) != document.parent(row.node))
        return {};
    Slots spans;
    for (Slot slot : m_rows[index].places) {
        if (--slot.rowsLeft > 0 && slot.width > 0)
            spans.push_back(slot);
    }
    // A hidden row that leaves no room for them was not written to lie beside them.
    if (row.isHidden && widthOf(cells) >= m_rows[index].width())
        return {};
    return spans;
}

/// `asShown`, a hidden cell takes only a hidden column, and a shown cell only the others. Else nothing counts as
/// hidden.
Slots TableGrid::placed(const Slots &cells, const Slots &spans, bool asShown)
{
    Slots places;
    auto above = spans.begin();
    uint32_t column = 0;
    for (Slot cell : cells) {
        for (;;) {
            if (above != spans.end() && above->column <= column) {
                column = std::max(column, above->end());
                places.push_back(*above++);
            } else if (asShown && !cell.isHidden && isHiddenColumn(column)) {
                ++column;
                addCost(1);
            } else {
                break;
            }
        }
        cell.column = column;
        uint32_t left = cell.width;
        for (; asShown && left > 0 && column < m_hiddenColumns.size() && (!cell.isHidden || isHiddenColumn(column));
             ++column)
            left -= cell.isHidden == isHiddenColumn(column) ? 1 : 0;
        addCost(column - cell.column);
        column += asShown && cell.isHidden ? 0 : left;
        cell.width = column - cell.column;
        places.push_back(cell);
    }
    places.insert(places.end(), above, spans.end());
    return places;
}

/// Whether the row has a cell for each column. A style sheet may then hide what the markup hides only in the header, or
/// only in the row.
bool TableGrid::fitsHeader(const Slots &places) const
{
    const auto liesUnderHidden = [&](const Slot &slot) {
        return !slot.isHidden || isHiddenColumn(slot.column) || m_classedColumns[slot.column];
    };
    const auto isInside = [&](const Slot &slot) { return slot.end() <= m_hiddenColumns.size(); };
    return !places.empty() && places.back().end() == m_hiddenColumns.size() && std::ranges::all_of(places, isInside)
           && std::ranges::all_of(places, liesUnderHidden);
}

void TableGrid::noteHeader(const Document &document, size_t headerRows)
{
    assert(isTooCostly() || headerRows <= m_rows.size());
    std::map<uint32_t, uint32_t> hiddenBefore;
    std::vector<bool> isClassed;
    for (size_t index = 0; index < headerRows && !isTooCostly(); ++index) {
        std::map<uint32_t, uint32_t> inRow;
        for (const Slot &slot : m_rows[index].places) {
            addCost(widthOf(document, slot.cell));
            if (isTooCostly())
                return;
            if (slot.isHidden)
                inRow[slot.column] += widthOf(document, slot.cell);
            isClassed.resize(std::max<size_t>(isClassed.size(), slot.end()));
            if (slot.width == 1 && document.attribute(slot.cell, "class"))
                isClassed[slot.column] = true;
        }
        for (const auto &[column, count] : inRow)
            hiddenBefore[column] = std::max(hiddenBefore[column], count);
    }
    for (uint32_t column = 0; column <= isClassed.size(); ++column) {
        if (const auto hidden = hiddenBefore.find(column); hidden != hiddenBefore.end()) {
            m_hiddenColumns.insert(m_hiddenColumns.end(), hidden->second, true);
            m_classedColumns.insert(m_classedColumns.end(), hidden->second, false);
        }
        if (column < isClassed.size()) {
            m_hiddenColumns.push_back(false);
            m_classedColumns.push_back(isClassed[column]);
        }
    }
}

void TableGrid::placeHiddenCells(const Document &document, size_t headerRows)
{
    if (!m_hasHiddenCells)
        return;
    noteHeader(document, headerRows);
    if (!isTooCostly())
        layOut(document);
}

} // namespace sowl
