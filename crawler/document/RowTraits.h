#pragma once

#include "crawler/document/TableGrid.h"

#include <QString>

#include <unordered_map>

namespace sowl {

/// No header has more rows.
inline constexpr uint32_t tallestHeader = 4;

/// What a reader notices in the rows of a table, which go by their index in its grid.
class RowTraits
{
public:
    using Slot = TableGrid::Slot;
    using Slots = std::vector<Slot>;

    RowTraits(const Document &document, TableGrid &grid) : m_rows(grid.rows()), m_document(document), m_grid(grid) {}

    /// Those that begin in the row, and take a column.
    Slots cells(size_t row) const;
    Slots filledCells(size_t row);
    bool isInHead(size_t row) const { return m_document.is(m_document.parent(m_rows[row].node), "thead"); }
    bool hasOnlyTh(size_t row) const;
    /// It has one text at most, unless that is a header beside an empty corner.
    bool isTitle(size_t row);
    /// Empty `td`s may stand among its `th`s, unless the next row begins with as many `th`s.
    bool isMarked(size_t row);
    /// A row that is a label with its value, or a record with its own header.
    bool beginsWithLabel(size_t row);
    bool hasFigures(size_t row);
    /// Whether it is bold or styled apart from the rows below.
    bool isSetOff(size_t row);
    /// How many words of a row without figures stand over nothing but figures.
    size_t wordsOverFigures(size_t row);
    /// Whether a named cell of the row ends a row or two lower, as one beside a group of columns does.
    bool reachesDown(size_t row);
    /// Whether `lower` names the parts of the wide cells in `upper`, and has nothing under its other names.
    bool continuesInto(size_t upper, size_t lower);
    /// Whether the next row is bold, or styled as this one is, where the rows below it are not.
    bool isSetOffWith(size_t upper);
    /// Whether the first column has a name, and a value in each row but the next.
    bool hasGapBelow(size_t upper);
    /// Whether it has a text in each column, and no row just below it is wider.
    bool isFull(size_t row);

protected:
    const std::vector<TableGrid::Row> &m_rows;

private:
    const QString &text(const Slot &slot);
    const Slot *slotAt(size_t row, uint32_t column) const;
    bool isTh(const Slot &slot) const { return m_document.is(slot.cell, "th"); }
    bool isAllBold(size_t row) const;
    bool isShort(size_t row);

    const Document &m_document;
    TableGrid &m_grid;
    std::unordered_map<NodeId, QString> m_texts;
};

} // namespace sowl
