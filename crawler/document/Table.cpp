#include "crawler/document/Table.h"

#include "crawler/document/NameKey.h"
#include "ontology/Ranges.h"

#include <cassert>
#include <map>

namespace sowl {
namespace {

using Slot = TableGrid::Slot;

void joinOverlapping(std::vector<std::pair<uint32_t, uint32_t>> &ranges)
{
    assert(!ranges.empty());
    std::ranges::sort(ranges);
    size_t last = 0;
    for (const auto &range : ranges) {
        if (range.first <= ranges[last].second)
            ranges[last].second = std::max(ranges[last].second, range.second);
        else
            ranges[++last] = range;
    }
    ranges.resize(last + 1);
}

bool isWideCellAlone(const TableGrid::Row &row)
{
    return row.places.size() == 1 && row.places.front().width > 1;
}

} // namespace

Table::Table(const Document &document, NodeId table, size_t mostCost)
    : m_grid(document, table, mostCost), m_roles(findHeaderRows(document, m_grid))
{
    m_grid.placeHiddenCells(document, m_roles.size());
    m_roles.resize(m_grid.rows().size());
    for (size_t row = 0; row < m_roles.size(); ++row) {
        if (m_roles[row].kind != RowKind::Data) {
            m_headerRows.push_back(row);
            addNames(document, row);
        }
    }
    for (auto &[key, header] : m_headers) {
        joinOverlapping(header.columns);
        sortUnique(header.cells);
    }
    findRepeatedHeaders(document);
}

std::string Table::keyOf(const Document &document, NodeId cell, bool withHiddenParts)
{
    if (m_grid.isTooCostly())
        return {};
    std::string key = nameKey(textOf(document, {cell}, {}, withHiddenParts ? HiddenParts::Keep : HiddenParts::Omit));
    m_grid.addCost(key.size() + document.end(cell) - cell);
    return key;
}

std::vector<std::string> Table::keysOf(const Document &document, size_t row, size_t mostCells)
{
    std::vector<std::string> keys;
    for (const Slot &slot : m_grid.rows()[row].places) {
        if (keys.size() == mostCells)
            break;
        if (!slot.isHidden && document.parent(slot.cell) == m_grid.rows()[row].node)
            keys.push_back(keyOf(document, slot.cell));
    }
    return keys;
}

void Table::addName(const std::string &key, Rank rank, size_t row, const Slot &slot)
{
    const size_t level = m_roles[row].level;
    Header &header = m_headers.try_emplace(key, Header{rank, level}).first->second;
    if (rank < header.rank)
        header = {rank, level};
    if (rank == header.rank)
        header.places.emplace_back(row, slot);
    if (rank != header.rank || level != header.level)
        return;
    header.cells.push_back(slot.cell);
    header.columns.emplace_back(slot.column, slot.end());
}

void Table::addNames(const Document &document, size_t row)
{
    const HeaderRow &role = m_roles[row];
    for (const Slot &slot : m_grid.rows()[row].places) {
        if (role.isLabelled || slot.width == 0 || document.parent(slot.cell) != m_grid.rows()[row].node)
            continue;
        const bool isTitle = role.isTitle && slot.rowsLeft == 1;
        const Rank rank = slot.isHidden ? Rank::Hidden : Rank::Shown;
        const std::string shown = keyOf(document, slot.cell);
        addName(shown, isTitle ? Rank::Title : rank, row, slot);
        if (const std::string whole = keyOf(document, slot.cell, true); whole != shown)
            addName(whole, isTitle ? Rank::Title : Rank::WithHiddenParts, row, slot);
    }
}

void Table::findRepeatedHeaders(const Document &document)
{
    std::map<std::vector<std::string>, size_t> rowWithKeys;
    for (const size_t row : m_headerRows)
        rowWithKeys.emplace(keysOf(document, row, SIZE_MAX), row);
    for (size_t row = 0; row < m_roles.size(); ++row) {
        if (m_roles[row].kind == RowKind::Header || m_roles[row].kind == RowKind::UnmarkedHeader)
            continue;
        const std::vector<std::string> first = keysOf(document, row, 1);
        if (!first.empty() && !m_headers.contains(first.front()))
            continue;
        const auto original = rowWithKeys.find(keysOf(document, row, SIZE_MAX));
        if (original == rowWithKeys.end() || original->second == row)
            continue;
        // A row of pictures or fields is as blank as a spacer, and may be a record.
        if (std::ranges::all_of(original->first, &std::string::empty)) {
            if (m_roles[row].kind == RowKind::Data)
                m_roles[row] = {RowKind::PossibleHeader, SIZE_MAX};
            continue;
        }
        const HeaderRow role = m_roles[original->second];
        m_roles[row] = role;
        // Each part of a long table may have a title of its own.
        for (size_t above = row; !role.isTitle && above > 0 && m_roles[above - 1].kind == RowKind::Data
                                 && isWideCellAlone(m_grid.rows()[above - 1]);
             --above)
            m_roles[above - 1] = role;
    }
}

size_t Table::indexOf(NodeId row) const
{
    const auto found = std::ranges::lower_bound(m_grid.rows(), row, {}, &TableGrid::Row::node);
    return found != m_grid.rows().end() && found->node == row ? size_t(found - m_grid.rows().begin()) : m_roles.size();
}

HeaderRow Table::roleOf(NodeId row) const
{
    const size_t index = indexOf(row);
    return index < m_roles.size() ? m_roles[index] : HeaderRow();
}

bool Table::showsAsHeader(NodeId row) const
{
    const HeaderRow role = roleOf(row);
    return role.kind == RowKind::Header || role.isSetOff;
}

NodeId Table::headerRow() const
{
    for (const size_t row : m_headerRows) {
        if (!m_roles[row].isTitle && showsAsHeader(m_grid.rows()[row].node))
            return m_grid.rows()[row].node;
    }
    return m_headerRows.empty() ? noNode : m_grid.rows()[m_headerRows.front()].node;
}

std::vector<NodeId> Table::cellsUnder(NodeId row, const std::string &key) const
{
    std::vector<NodeId> cells;
    const size_t index = indexOf(row);
    const auto named = m_headers.find(key);
    if (index == m_roles.size() || named == m_headers.end())
        return cells;
    const Header &above = named->second;
    if (m_roles[index].kind != RowKind::Data && m_roles[index].level <= above.level)
        return cells;
    for (const Slot &slot : m_grid.rows()[index].places) {
        // A wide header does not name the hidden columns among its own.
        const bool isUnseen =
            slot.width == 0 || (slot.isHidden && above.rank == Rank::Shown && m_grid.isHiddenColumn(slot.column));
        const auto range =
            std::ranges::partition_point(above.columns, [&](auto columns) { return columns.second <= slot.column; });
        if (!isUnseen && range != above.columns.end() && range->first < slot.end()
            && !std::ranges::binary_search(above.cells, slot.cell))
            cells.push_back(slot.cell);
    }
    sortUnique(cells);
    return cells;
}

std::vector<NodeId> Table::cellsUnder(NodeId row, std::span<const std::string> keys) const
{
    std::vector<NodeId> cells = cellsUnder(row, keys.front());
    const auto isUnderAll = [&](NodeId cell) {
        const size_t index = indexOf(row);
        const Slot &own = *std::ranges::find(m_grid.rows()[index].places, cell, &Slot::cell);
        size_t firstRow = 0;
        return std::ranges::all_of(keys, [&](const std::string &key) {
            const auto named = m_headers.find(key);
            const auto isOver = [&](const auto &place) {
                return place.first >= firstRow && place.first < index && place.second.overlaps(own);
            };
            const auto *over = named == m_headers.end() ? nullptr : findIf(named->second.places, isOver);
            firstRow = over ? over->first + 1 : 0;
            return over != nullptr;
        });
    };
    if (keys.size() > 1)
        std::erase_if(cells, std::not_fn(isUnderAll));
    return cells;
}

NodeId Table::headerOver(const Document &document, NodeId cell) const
{
    const size_t index = indexOf(document.parent(cell));
    if (index == m_roles.size() || m_roles[index].kind == RowKind::Header
        || m_roles[index].kind == RowKind::UnmarkedHeader)
        return noNode;
    const std::vector<Slot> &places = m_grid.rows()[index].places;
    const auto own = std::ranges::find(places, cell, &Slot::cell);
    if (own == places.end() || own->width == 0)
        return noNode;
    bool isUnderNames = false;
    for (auto row = m_headerRows.rbegin(); row != m_headerRows.rend(); ++row) {
        const HeaderRow &role = m_roles[*row];
        const std::vector<Slot> &above = m_grid.rows()[*row].places;
        // A title or a note in a `td` does not name a column that the header leaves without a name.
        const bool isNote = role.isTitle && isUnderNames && !document.is(above.front().cell, "th");
        if (role.kind == RowKind::PossibleHeader || isNote)
            continue;
        isUnderNames = isUnderNames || !role.isTitle;
        for (const Slot &slot : above) {
            const bool isOver = slot.width > 0 && slot.overlaps(*own) && (!slot.isHidden || slot.column == own->column);
            if (isOver && !textOfHeader(document, slot.cell).empty())
                return slot.cell;
        }
    }
    return noNode;
}

} // namespace sowl
