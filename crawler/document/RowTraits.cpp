#include "crawler/document/RowTraits.h"

#include "crawler/document/HeaderRows.h"
#include "crawler/document/Text.h"
#include "ontology/Ascii.h"
#include "ontology/Result.h"

namespace sowl {
namespace {

constexpr size_t mostRowsCompared = 8;
constexpr size_t longestHeader = 80;

bool hasLetters(const QString &text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.isLetter(); });
}

/// A number, a date or a price.
bool isFigure(const QString &text)
{
    const auto digits = std::ranges::count_if(text, [](QChar c) { return c.isDigit(); });
    return digits > 0 && 3 * digits >= std::ranges::count_if(text, [](QChar c) { return c.isLetter(); });
}

bool isBold(const Document &document, NodeId cell)
{
    for (NodeId node = cell; node < document.end(cell);) {
        if (document.kind(node) == Document::Kind::Text && !trimmed(document.data(node)).empty())
            return false;
        const bool isPassed = document.isUnread(node) || (node != cell && isHidden(document, node))
                              || (document.isElement(node) && isOneOf(document.name(node), {"b", "strong", "th"}));
        node = isPassed ? document.end(node) : node + 1;
    }
    return true;
}

std::string styleOfRow(const Document &document, NodeId row)
{
    std::string style;
    for (const NodeId node :
         {row, document.elementCount(row) > 1 ? document.nextElement(document.firstElement(row)) : noNode}) {
        for (const char *name : {"class", "style", "bgcolor"})
            style += node == noNode ? "" : document.attribute(node, name).value_or("");
    }
    return style;
}

} // namespace

const QString &RowTraits::text(const Slot &slot)
{
    const auto [entry, isNew] = m_texts.try_emplace(slot.cell);
    if (isNew && !m_grid.isTooCostly()) {
        const bool isHeaderCell = isTh(slot) || m_document.is(m_document.parent(m_document.parent(slot.cell)), "thead");
        entry->second = toQt(isHeaderCell ? textOfHeader(m_document, slot.cell)
                                          : withoutUnseenMarks(textOf(m_document, {slot.cell})));
        m_grid.addCost(size_t(entry->second.size()) + m_document.end(slot.cell) - slot.cell);
    }
    return entry->second;
}

RowTraits::Slots RowTraits::cells(size_t row) const
{
    Slots own;
    std::ranges::copy_if(m_rows[row].places, std::back_inserter(own), [&](const Slot &slot) {
        return slot.width > 0 && m_document.parent(slot.cell) == m_rows[row].node;
    });
    return own;
}

RowTraits::Slots RowTraits::filledCells(size_t row)
{
    Slots filled = cells(row);
    std::erase_if(filled, [&](const Slot &slot) { return text(slot).isEmpty(); });
    return filled;
}

const RowTraits::Slot *RowTraits::slotAt(size_t row, uint32_t column) const
{
    const Slots &places = m_rows[row].places;
    const auto slot = std::ranges::partition_point(places, [&](const Slot &one) { return one.end() <= column; });
    return slot != places.end() && slot->column <= column ? &*slot : nullptr;
}

bool RowTraits::hasOnlyTh(size_t row) const
{
    return std::ranges::all_of(cells(row), [&](const Slot &slot) { return isTh(slot); });
}

bool RowTraits::isTitle(size_t row)
{
    const Slots filled = filledCells(row);
    if (filled.size() == 1 && m_rows[row].width() == 2 && filled.front().column == 1)
        return !hasOnlyTh(row);
    return filled.size() < 2;
}

bool RowTraits::isMarked(size_t row)
{
    if (hasOnlyTh(row))
        return true;
    const auto countOfTh = [&](const Slots &places) {
        return size_t(std::ranges::count_if(places, [&](const Slot &slot) { return isTh(slot); }));
    };
    const Slots filled = filledCells(row);
    return filled.size() > 1 && countOfTh(filled) == filled.size()
           && (row + 1 == m_rows.size() || countOfTh(cells(row + 1)) < filled.size());
}

bool RowTraits::beginsWithLabel(size_t row)
{
    const Slots own = cells(row);
    if (own.empty())
        return false;
    return text(own.front()).endsWith(u':') || (isTh(own.front()) && !text(own.front()).isEmpty() && !isMarked(row));
}

bool RowTraits::isAllBold(size_t row) const
{
    return std::ranges::all_of(cells(row), [&](const Slot &slot) { return isBold(m_document, slot.cell); });
}

bool RowTraits::isShort(size_t row)
{
    size_t length = 0;
    for (const Slot &slot : cells(row))
        length += size_t(text(slot).size());
    return length <= longestHeader * cells(row).size();
}

bool RowTraits::hasFigures(size_t row)
{
    const auto isDigit = [](QChar c) { return c.isDigit(); };
    return std::ranges::any_of(cells(row), [&](const Slot &slot) { return std::ranges::any_of(text(slot), isDigit); });
}

bool RowTraits::isSetOff(size_t row)
{
    if (row + 1 >= m_rows.size() || cells(row).size() < 2 || !isShort(row) || beginsWithLabel(row))
        return false;
    if (isAllBold(row))
        return !isAllBold(row + 1) || continuesInto(row, row + 1);
    // Striped rows take turns, so a header differs from both.
    const std::string style = styleOfRow(m_document, m_rows[row].node);
    const auto differs = [&](size_t other) {
        return other >= m_rows.size() || style != styleOfRow(m_document, m_rows[other].node);
    };
    return !style.empty() && differs(row + 1) && differs(row + 2) && !hasFigures(row);
}

size_t RowTraits::wordsOverFigures(size_t row)
{
    if (hasFigures(row) || !isShort(row) || beginsWithLabel(row))
        return 0;
    return size_t(std::ranges::count_if(cells(row), [&](const Slot &slot) {
        bool hasFigure = false;
        for (size_t below = row + 1; below < std::min(m_rows.size(), row + 1 + mostRowsCompared); ++below) {
            const Slot *under = slotAt(below, slot.column);
            if (!under || under->width != slot.width || under->cell == slot.cell)
                continue;
            if (isFigure(text(*under)))
                hasFigure = true;
            else if (hasLetters(text(*under)))
                return false;
        }
        return hasFigure && hasLetters(text(slot));
    }));
}

bool RowTraits::reachesDown(size_t row)
{
    return std::ranges::any_of(m_rows[row].places, [&](const Slot &slot) {
        return slot.rowsLeft > 1 && slot.rowsLeft <= tallestHeader && !text(slot).isEmpty();
    });
}

bool RowTraits::continuesInto(size_t upper, size_t lower)
{
    bool splitsGroup = false;
    for (const Slot &slot : filledCells(lower)) {
        const Slot *above = slotAt(upper, slot.column);
        if (!above || text(*above).isEmpty())
            continue;
        if (above->width <= slot.width || above->width == m_rows[lower].width())
            return false;
        splitsGroup = true;
    }
    return splitsGroup && !isTitle(lower);
}

bool RowTraits::isSetOffWith(size_t upper)
{
    const size_t lower = upper + 1;
    return lower < m_rows.size() && isSetOff(lower)
           && (isAllBold(lower)
               || styleOfRow(m_document, m_rows[lower].node) == styleOfRow(m_document, m_rows[upper].node));
}

bool RowTraits::hasGapBelow(size_t upper)
{
    const auto isFilled = [&](size_t row) { return slotAt(row, 0) && !text(*slotAt(row, 0)).isEmpty(); };
    const size_t end = std::min(m_rows.size(), upper + 2 + mostRowsCompared);
    if (upper + 2 >= end || !isFilled(upper) || isFilled(upper + 1) || filledCells(upper + 1).empty())
        return false;
    size_t row = upper + 2;
    while (row < end && isFilled(row))
        ++row;
    return row == end;
}

bool RowTraits::isFull(size_t row)
{
    if (m_rows[row].isHidden || isTitle(row) || filledCells(row).size() < m_rows[row].width())
        return false;
    const auto last = m_rows.begin() + std::ptrdiff_t(std::min(m_rows.size(), row + mostRowsCompared));
    return std::none_of(m_rows.begin() + std::ptrdiff_t(row), last,
                        [&](const TableGrid::Row &below) { return below.width() > m_rows[row].width(); });
}

} // namespace sowl
