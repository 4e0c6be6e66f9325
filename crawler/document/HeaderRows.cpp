#include "crawler/document/HeaderRows.h"

#include "crawler/document/Text.h"
#include "ontology/Ascii.h"
#include "ontology/Result.h"

#include <unordered_map>

namespace sowl {
namespace {

using Slot = TableGrid::Slot;
using Slots = std::vector<Slot>;

constexpr size_t mostRowsAbove = 20;
constexpr size_t mostRowsCompared = 8;
constexpr size_t longestHeader = 80;
constexpr uint32_t tallestHeader = 4;

bool hasLetters(const QString &text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.isLetter(); });
}

bool hasDigits(const QString &text)
{
    return std::ranges::any_of(text, [](QChar c) { return c.isDigit(); });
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

class HeaderFinder
{
public:
    HeaderFinder(const Document &document, TableGrid &grid) : m_document(document), m_grid(grid), m_rows(grid.rows()) {}

    std::vector<HeaderRow> find()
    {
        addMarkedRows();
        if (std::ranges::all_of(m_found, &HeaderRow::isTitle) && !addMarkedRowsBelowNotes())
            addUnmarkedRows();
        joinContinuedRows();
        return std::move(m_found);
    }

private:
    const QString &text(const Slot &slot)
    {
        const auto [entry, isNew] = m_texts.try_emplace(slot.cell);
        if (isNew && !m_grid.isTooCostly()) {
            const bool isHeaderCell =
                isTh(slot) || m_document.is(m_document.parent(m_document.parent(slot.cell)), "thead");
            entry->second = toQt(isHeaderCell ? textOfHeader(m_document, slot.cell)
                                              : withoutUnseenMarks(textOf(m_document, {slot.cell})));
            m_grid.addCost(size_t(entry->second.size()) + m_document.end(slot.cell) - slot.cell);
        }
        return entry->second;
    }

    /// Those that begin in the row, and take a column.
    Slots cells(size_t row) const
    {
        Slots own;
        std::ranges::copy_if(m_rows[row].places, std::back_inserter(own), [&](const Slot &slot) {
            return slot.width > 0 && m_document.parent(slot.cell) == m_rows[row].node;
        });
        return own;
    }

    Slots filledCells(size_t row)
    {
        Slots filled = cells(row);
        std::erase_if(filled, [&](const Slot &slot) { return text(slot).isEmpty(); });
        return filled;
    }

    const Slot *slotAt(size_t row, uint32_t column) const
    {
        const Slots &places = m_rows[row].places;
        const auto slot = std::ranges::partition_point(places, [&](const Slot &one) { return one.end() <= column; });
        return slot != places.end() && slot->column <= column ? &*slot : nullptr;
    }

    bool isTh(const Slot &slot) const { return m_document.is(slot.cell, "th"); }
    bool isInHead(size_t row) const { return m_document.is(m_document.parent(m_rows[row].node), "thead"); }
    bool hasOnlyTh(size_t row) const
    {
        return std::ranges::all_of(cells(row), [&](const Slot &slot) { return isTh(slot); });
    }
    bool isTitle(size_t row) { return filledCells(row).size() < 2; }

    /// Empty `td`s may stand among its `th`s, unless the next row begins with as many `th`s.
    bool isMarked(size_t row)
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

    /// A row that is a label with its value, or a record with its own header.
    bool beginsWithLabel(size_t row)
    {
        const Slots own = cells(row);
        if (own.empty())
            return false;
        return text(own.front()).endsWith(u':')
               || (isTh(own.front()) && !text(own.front()).isEmpty() && !isMarked(row));
    }

    bool isAllBold(size_t row) const
    {
        return std::ranges::all_of(cells(row), [&](const Slot &slot) { return isBold(m_document, slot.cell); });
    }

    bool isShort(size_t row)
    {
        size_t length = 0;
        for (const Slot &slot : cells(row))
            length += size_t(text(slot).size());
        return length <= longestHeader * cells(row).size();
    }

    bool hasFigures(size_t row)
    {
        return std::ranges::any_of(cells(row), [&](const Slot &slot) { return hasDigits(text(slot)); });
    }

    bool isSetOff(size_t row)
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

    /// How many words of a row without figures stand over nothing but figures.
    size_t wordsOverFigures(size_t row)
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

    /// Whether a named cell of the row ends a row or two lower, as one beside a group of columns does.
    bool reachesDown(size_t row)
    {
        return std::ranges::any_of(m_rows[row].places, [&](const Slot &slot) {
            return slot.rowsLeft > 1 && slot.rowsLeft <= tallestHeader && !text(slot).isEmpty();
        });
    }

    /// Whether `lower` names the parts of the wide cells in `upper`, and has nothing under its other names.
    bool continuesInto(size_t upper, size_t lower)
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

    void add(RowKind kind)
    {
        const size_t row = m_found.size();
        m_found.push_back({kind, kind == RowKind::Header ? 0 : row, isTitle(row)});
    }

    void addMarkedRows()
    {
        size_t end = 0;
        for (size_t row = 0; row < m_rows.size(); ++row)
            end = isInHead(row) ? row + 1 : end;
        if (end == 0) {
            while (end < m_rows.size() && hasOnlyTh(end))
                ++end;
        }
        // A `tfoot`, or one more section, may be written before a `thead`.
        while (m_found.size() < end) {
            if (isInHead(m_found.size()) || !isInHead(end - 1))
                add(RowKind::Header);
            else
                m_found.push_back({.isTitle = true});
        }
    }

    /// A note has fewer cells than a record, or few that are filled.
    bool isNoteAbove(size_t row, size_t header)
    {
        return m_rows[row].isHidden || isTitle(row) || cells(row).size() < m_rows[header].places.size()
               || 2 * filledCells(row).size() <= filledCells(header).size();
    }

    bool addMarkedRowsBelowNotes()
    {
        const size_t first = m_found.size();
        const size_t end = std::min(m_rows.size(), first + mostRowsAbove);
        size_t header = first;
        while (header < end && (isTitle(header) || !isMarked(header)))
            ++header;
        if (header == end)
            return false;
        for (size_t row = first; row < header; ++row) {
            const bool isTotalBelow = header + 1 == m_rows.size() && !isTitle(row);
            if (isTotalBelow || !isNoteAbove(row, header))
                return false;
        }
        while (m_found.size() < header) {
            add(RowKind::Header);
            m_found.back().isTitle = m_found.back().isTitle || !continuesInto(m_found.size() - 1, header);
        }
        do
            add(RowKind::Header);
        while (m_found.size() < m_rows.size() && hasOnlyTh(m_found.size()) && !isTitle(m_found.size()));
        return true;
    }

    /// Any row down to the first full one may be the header.
    void addUnmarkedRows()
    {
        const size_t first = m_found.size();
        const size_t end = std::min(m_rows.size(), first + mostRowsAbove);
        if (first == end)
            return;
        size_t fullest = first;
        for (size_t row = first + 1; row < end && !isFullHeader(fullest); ++row) {
            if (filledCells(row).size() > filledCells(fullest).size()
                || (m_rows[fullest].isHidden && !m_rows[row].isHidden))
                fullest = row;
        }
        if (first > 0 && cells(fullest).size() < 2)
            return;
        while (m_found.size() <= fullest) {
            const size_t row = m_found.size();
            add(RowKind::PossibleHeader);
            m_found[row].isLabelled = row > 0 && beginsWithLabel(row);
        }
        const size_t header = likelyHeader(first);
        for (size_t row = first; row <= header; ++row) {
            m_found[row].kind = RowKind::UnmarkedHeader;
            m_found[row].isSetOff = isSetOff(header);
            m_found[row].isTitle = row < header && (isTitle(row) || !continuesInto(row, header));
        }
        if (header >= first)
            m_found[header].isDoubtful = header > 0;
    }

    /// No row below a full one needs to be read.
    bool isFullHeader(size_t row)
    {
        if (m_rows[row].isHidden || isTitle(row) || filledCells(row).size() < m_rows[row].width())
            return false;
        const auto last = m_rows.begin() + std::ptrdiff_t(std::min(m_rows.size(), row + mostRowsCompared));
        return std::none_of(m_rows.begin() + std::ptrdiff_t(row), last,
                            [&](const TableGrid::Row &below) { return below.width() > m_rows[row].width(); });
    }

    /// The first row that looks like a header, else a row of words below lone cells, else the first of all.
    size_t likelyHeader(size_t first)
    {
        for (size_t row = first; row < m_found.size(); ++row) {
            const bool isNamed = !m_found[row].isLabelled && !isTitle(row);
            const bool isGrouped =
                isNamed && row + 1 < m_rows.size() && continuesInto(row, row + 1) && reachesDown(row);
            if (isGrouped || (isNamed && (isSetOff(row) || wordsOverFigures(row) > 0)))
                return row;
            if (isNamed && !m_rows[row].isHidden && !isNoteAbove(row, m_found.size() - 1) && !beginsWithLabel(row))
                break;
        }
        size_t row = 0;
        while (row + 1 < m_found.size() && (filledCells(row).empty() || cells(row).size() == 1))
            ++row;
        // Two columns are more often labels with their values.
        return first == 0 && cells(row).size() > 2 && !hasFigures(row) && !m_found[row].isLabelled ? row : 0;
    }

    /// A header may go on in rows that nothing marks.
    void joinContinuedRows()
    {
        size_t upper = m_found.size();
        while (upper > 0
               && (m_found[upper - 1].kind == RowKind::Data || m_found[upper - 1].kind == RowKind::PossibleHeader))
            --upper;
        if (upper-- == 0)
            return;
        if (upper > 0 && m_found[upper].kind == RowKind::UnmarkedHeader && surelyContinues(upper - 1))
            join(upper - 1);
        for (size_t count = 1; count < tallestHeader && surelyContinues(upper); ++count)
            join(upper++);
        if (!mayContinue(upper))
            return;
        if (upper + 1 == m_found.size())
            add(RowKind::PossibleHeader);
        m_found[upper + 1].isDoubtful = true;
    }

    void join(size_t upper)
    {
        m_found.resize(std::max(m_found.size(), upper + 2));
        m_found[upper].isTitle = false;
        m_found[upper].isSetOff = m_found[upper].isSetOff || isSetOff(upper + 1);
        m_found[upper + 1] = m_found[upper];
    }

    bool surelyContinues(size_t upper)
    {
        const size_t lower = upper + 1;
        return lower < m_rows.size() && continuesInto(upper, lower)
               && (reachesDown(upper) || isMarked(lower) || isSetOff(lower) || wordsOverFigures(lower) > 1);
    }

    bool mayContinue(size_t upper)
    {
        const size_t lower = upper + 1;
        if (lower + 1 >= m_rows.size() || m_rows[lower].isHidden)
            return false;
        return reachesDown(upper) || continuesInto(upper, lower) || wordsOverFigures(lower) > 0
               || (!isTitle(lower) && !hasFigures(lower) && isAllBold(lower) && !isAllBold(lower + 1));
    }

    const Document &m_document;
    TableGrid &m_grid;
    const std::vector<TableGrid::Row> &m_rows;
    std::unordered_map<NodeId, QString> m_texts;
    std::vector<HeaderRow> m_found;
};

} // namespace

std::string textOfHeader(const Document &document, NodeId cell)
{
    const std::string shown = withoutUnseenMarks(textOf(document, {cell}));
    return shown.empty() ? withoutUnseenMarks(textOf(document, {cell}, {}, HiddenParts::Keep)) : shown;
}

std::vector<HeaderRow> findHeaderRows(const Document &document, TableGrid &grid)
{
    return grid.isTooCostly() ? std::vector<HeaderRow>() : HeaderFinder(document, grid).find();
}

} // namespace sowl
