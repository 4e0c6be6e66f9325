#include "crawler/document/HeaderRows.h"

#include "crawler/document/RowTraits.h"
#include "crawler/document/Text.h"

namespace sowl {
namespace {

constexpr size_t mostRowsAbove = 20;

class HeaderFinder : private RowTraits
{
public:
    using RowTraits::RowTraits;

    std::vector<HeaderRow> find()
    {
        addMarkedRows();
        if (const auto header = markedRowBelowNotes())
            addMarkedRowsDownTo(*header);
        else if (hasOnlyTitles())
            addUnmarkedRows();
        joinContinuedRows();
        return std::move(m_found);
    }

private:
    bool hasOnlyTitles() const { return std::ranges::all_of(m_found, &HeaderRow::isTitle); }

    void add(RowKind kind)
    {
        const size_t row = m_found.size();
        m_found.push_back({kind, kind == RowKind::Header ? 0 : row, isTitle(row)});
    }

    void addMarkedRows()
    {
        size_t end = m_rows.size();
        while (end > 0 && !isInHead(end - 1))
            --end;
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

    bool isLikeRecord(size_t row) { return !m_rows[row].isHidden && !isTitle(row) && !beginsWithLabel(row); }

    /// Records may stand above a row of `th` too, if it is a total or begins another part.
    std::optional<size_t> markedRowBelowNotes()
    {
        const size_t first = m_found.size();
        const size_t end = std::min(m_rows.size(), first + mostRowsAbove);
        size_t likeRecords = 0;
        size_t header = 0;
        for (; header < end && likeRecords < 2 && (header < first || isTitle(header) || !isMarked(header)); ++header)
            likeRecords += isLikeRecord(header) ? 1 : 0;
        const bool isLast = header + 1 == m_rows.size();
        if (header == end || likeRecords > (isLast ? 0 : 1) || (header == first && !hasOnlyTitles()))
            return {};
        for (size_t row = 0; row < header; ++row) {
            if (!isNoteAbove(row, header))
                return {};
        }
        return header;
    }

    void addMarkedRowsDownTo(size_t header)
    {
        while (m_found.size() < header) {
            add(RowKind::Header);
            m_found.back().isTitle = m_found.back().isTitle || !continuesInto(m_found.size() - 1, header);
        }
        do
            add(RowKind::Header);
        while (m_found.size() < m_rows.size() && hasOnlyTh(m_found.size()) && !isTitle(m_found.size()));
    }

    /// Any row down to the first full one may be the header.
    void addUnmarkedRows()
    {
        const size_t first = m_found.size();
        const size_t end = std::min(m_rows.size(), first + mostRowsAbove);
        if (first == end)
            return;
        size_t fullest = first;
        for (size_t row = first + 1; row < end && !isFull(fullest); ++row) {
            const bool headsOnlyColumn =
                m_rows[row].width() == 1 && hasOnlyTh(row) && !hasOnlyTh(fullest) && isTitle(fullest);
            if (filledCells(row).size() > filledCells(fullest).size() || headsOnlyColumn
                || (m_rows[fullest].isHidden && !m_rows[row].isHidden))
                fullest = row;
        }
        if (first > 0 && cells(fullest).size() < 2 && !hasOnlyTh(fullest))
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

    /// The first row that looks like a header, else a row of words below lone cells, else the first of all.
    size_t likelyHeader(size_t first)
    {
        size_t likeRecords = 0;
        for (size_t row = first; row < m_found.size(); ++row) {
            const bool isNamed = !m_found[row].isLabelled && !isTitle(row);
            const bool isGrouped =
                isNamed && row + 1 < m_rows.size() && continuesInto(row, row + 1) && reachesDown(row);
            if (isGrouped || (isNamed && (isSetOff(row) || wordsOverFigures(row) > 0)))
                return row;
            if (isLikeRecord(row) && (!isNoteAbove(row, m_found.size() - 1) || ++likeRecords > 1))
                break;
        }
        size_t row = 0;
        while (row + 1 < m_found.size() && (filledCells(row).empty() || cells(row).size() == 1))
            ++row;
        // Two columns are more often labels with their values.
        const bool namesColumns = first == 0 && cells(row).size() > 2 && !hasFigures(row);
        return namesColumns && !m_found[row].isLabelled ? row : 0;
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
               && (reachesDown(upper) || isMarked(lower) || isSetOffWith(upper) || wordsOverFigures(lower) > 1);
    }

    bool mayContinue(size_t upper)
    {
        const size_t lower = upper + 1;
        if (lower >= m_rows.size() || m_rows[lower].isHidden)
            return false;
        return reachesDown(upper) || continuesInto(upper, lower) || wordsOverFigures(lower) > 0 || hasGapBelow(upper)
               || (isSetOffWith(upper) && !isTitle(lower) && !hasFigures(lower));
    }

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
