#include "crawler/document/NameKey.h"
#include "crawler/document/Sheets.h"
#include "ontology/Ascii.h"

#include <QRegularExpression>

namespace sowl {
namespace {

using Cell = Sheet::Cell;
using Row = Sheet::Row;
using Rows = std::span<const Row>;

constexpr size_t mostRowsOfNotes = 40;
constexpr size_t mostRowsOfHeader = 4;
/// The rows that show what a column holds.
constexpr size_t sampleRows = 20;
constexpr size_t sampleColumns = 256;
/// A longer text is no number and no date.
constexpr size_t mostBytesOfValue = 64;

enum class Verdict { No, Perhaps, Yes };

size_t filledCount(const Row &row)
{
    return size_t(std::ranges::count(row.cells, false, &Cell::isCopy));
}

bool hasSeveralCells(const Row &row)
{
    return filledCount(row) > 1;
}

/// The row's cells from one column up to another.
std::span<const Cell> cellsIn(const Row &row, uint32_t first, uint32_t end)
{
    const auto begin = std::ranges::lower_bound(row.cells, first, {}, &Cell::column);
    return {begin, std::ranges::lower_bound(begin, row.cells.end(), end, {}, &Cell::column)};
}

const Cell *cellAt(const Row &row, uint32_t column)
{
    const std::span<const Cell> cells = cellsIn(row, column, column + 1);
    return cells.empty() ? nullptr : cells.data();
}

/// It ends where a header in the row at `index`, or in the one above, is repeated.
Rows sampleBelow(Rows rows, size_t index)
{
    const Rows below = rows.subspan(index + 1, std::min(rows.size() - index - 1, sampleRows));
    const auto isRepeat = [&](const Row &row) {
        return row.hasCellsOf(rows[index]) || (index > 0 && row.hasCellsOf(rows[index - 1]));
    };
    return {below.begin(), std::ranges::find_if(below, isRepeat)};
}

/// A row of a text may take several.
size_t linesOf(const Row &row)
{
    size_t lines = 1;
    for (const Cell &cell : row.cells)
        lines += row.fields > 0 ? size_t(std::ranges::count(cell.text, '\n')) : 0;
    return lines;
}

bool followsEmptyRow(Rows rows, size_t index)
{
    return rows[index].number > rows[index - 1].number + linesOf(rows[index - 1]);
}

/// A number, an amount, a date or a code, in any spelling.
bool isValue(const Cell &cell)
{
    if (cell.isTyped || cell.text.size() > mostBytesOfValue)
        return cell.isTyped;
    const QString text = toQt(cell.text);
    return std::ranges::count_if(text, [](QChar c) { return c.isDigit(); })
           > std::ranges::count_if(text, [](QChar c) { return c.isLetter(); });
}

/// A year or a date, which may well name a column.
bool isPeriod(const Cell &cell)
{
    static const QRegularExpression year(QStringLiteral(R"((?<!\d)(?:19|20)\d\d(?!\d)|\A\d\d?([./])\d\d?\1\d\d\z)"));
    return isValue(cell) && toQt(cell.text).contains(year);
}

/// Text that does not merely mark a missing value.
bool isWord(const Cell &cell)
{
    const QString text = toQt(trimmed(cell.text).substr(0, mostBytesOfValue)).toLower();
    const bool isMeaningful =
        std::ranges::any_of(text, [](QChar c) { return c.isLetter() || c.isSymbol() || c == u'%'; });
    return isMeaningful && !isValue(cell) && !isOneOf(text.toStdString(), {"na", "n/a", "n.a.", "nan", "null", "none"});
}

bool isLabel(const Cell &cell)
{
    return endsWithColon(trimmed(cell.text));
}

bool isInBrackets(const Cell &cell)
{
    const std::string_view text = trimmed(cell.text);
    return (text.starts_with('(') && text.ends_with(')')) || (text.starts_with('[') && text.ends_with(']'));
}

bool couldBeHeader(const Row &row)
{
    return std::ranges::none_of(row.cells, [](const Cell &cell) {
        return !cell.isCopy && isValue(cell) && (cell.column == 0 || !isPeriod(cell));
    });
}

/// How many of the rows have a cell in this column that `fits`.
size_t countIn(Rows rows, uint32_t column, const auto &fits)
{
    return size_t(std::ranges::count_if(rows, [&](const Row &row) {
        const Cell *cell = cellAt(row, column);
        return cell && fits(*cell);
    }));
}

/// No name of a column stands among its values.
bool recursBelow(const Cell &cell, Rows below)
{
    return countIn(below, cell.column, [&](const Cell &under) { return under.text == cell.text; }) > 0;
}

/// Whether a word has values below it, and so is not one of its column's own words.
bool standsAboveValues(const Cell &word, Rows below)
{
    return !recursBelow(word, below) && countIn(below, word.column, isValue) > 4 * countIn(below, word.column, isWord);
}

/// The columns in which a row has a word above values, as a header has.
std::vector<uint32_t> wordsAboveValues(const Row &row, Rows below)
{
    std::vector<uint32_t> columns;
    for (const Cell &cell : row.cells) {
        if (!cell.isCopy && isWord(cell) && standsAboveValues(cell, below))
            columns.push_back(cell.column);
    }
    return columns;
}

bool hasPeriodsAboveOtherValues(const Row &row, Rows below)
{
    const auto isOtherValue = [](const Cell &under) { return isValue(under) && !isPeriod(under); };
    return !below.empty() && std::ranges::all_of(row.cells, [&](const Cell &cell) {
        return !isPeriod(cell) || countIn(below, cell.column, isOtherValue) == below.size();
    });
}

bool isMostlyFilled(Rows rows, uint32_t column)
{
    const size_t filled = countIn(rows, column, [](const Cell &) { return true; });
    return filled > 4 * (rows.size() - filled);
}

/// The lower cells that an upper header's cell spans, if they are several. Unless it is merged, it takes in the empty
/// cells to its right that have a name below them.
std::span<const Cell> membersOf(const Row &upper, const Cell &cell, const Row &lower)
{
    uint32_t end = cell.column + cell.width;
    while (cell.width == 1 && cellAt(lower, end - 1) && cellAt(lower, end) && !cellAt(upper, end))
        ++end;
    const std::span<const Cell> members = cellsIn(lower, cell.column, end);
    return members.size() > 1 ? members : members.first(0);
}

bool holdsUnits(const Row &row, Rows below)
{
    const auto isUnit = [&](const Cell &cell) { return !isValue(cell) && standsAboveValues(cell, below); };
    if (std::ranges::all_of(row.cells, isInBrackets))
        return std::ranges::any_of(row.cells, isUnit);
    return std::ranges::all_of(row.cells, isUnit);
}

/// What speaks for a row being the lower part of the header above it.
struct Continuation
{
    size_t groups = 0;  ///< Upper cells that span several lower ones.
    size_t members = 0; ///< The lower cells that they span.
    bool hasMergedGroup = false;
    bool isMergedDown = false; ///< An upper cell covers both rows.
    bool leavesGap = false;    ///< It is empty in a named column that records fill.
};

Continuation continuationOf(const Row &upper, const Row &lower, Rows below)
{
    Continuation signs;
    for (const Cell &cell : upper.cells) {
        const size_t members = membersOf(upper, cell, lower).size();
        const bool isGroup = members > 0;
        const Cell *under = cellAt(lower, cell.column);
        signs.groups += isGroup ? 1 : 0;
        signs.members += members;
        signs.hasMergedGroup |= isGroup && cell.width > 1;
        signs.isMergedDown |= under && under->isCopy;
        signs.leavesGap |= !under && isMostlyFilled(below, cell.column);
    }
    return signs;
}

/// Whether the row at `index` belongs to the header that ends right above it.
Verdict continuesHeader(Rows rows, size_t index)
{
    if (index >= rows.size() || followsEmptyRow(rows, index))
        return Verdict::No;
    const Row &row = rows[index];
    const Rows below = sampleBelow(rows, index);
    const Continuation signs = continuationOf(rows[index - 1], row, below);
    if (signs.isMergedDown)
        return signs.groups > 0 || couldBeHeader(row) ? Verdict::Yes : Verdict::Perhaps;
    // Records seldom lack their first value.
    const bool lacksFirst = signs.leavesGap && row.cells.front().column > rows[index - 1].cells.front().column;
    const size_t words = wordsAboveValues(row, below).size();
    if (!couldBeHeader(row))
        return (signs.groups > 0 && signs.leavesGap) || (lacksFirst && words > 0) ? Verdict::Perhaps : Verdict::No;

    const bool hasPeriods = std::ranges::any_of(row.cells, isPeriod);
    const bool hasOnlyGroups = signs.groups == rows[index - 1].cells.size();
    if (signs.groups > 0 && signs.leavesGap) {
        const bool namesOnlyMembers = signs.hasMergedGroup || signs.members == row.cells.size();
        return words > 0 || (namesOnlyMembers && (lacksFirst || hasPeriods)) ? Verdict::Yes : Verdict::Perhaps;
    }
    // The last cell of a note is followed by empty ones too, so one group counts only if it is merged.
    if ((signs.hasMergedGroup || signs.groups > 1) && (words > 0 || hasOnlyGroups))
        return Verdict::Yes;
    if (holdsUnits(row, below) && (signs.leavesGap || words > 1))
        return Verdict::Yes;
    // A record has a value somewhere if those below it do.
    const bool isUnlikeRecords = hasPeriods ? hasPeriodsAboveOtherValues(row, below) : words > 0;
    return signs.hasMergedGroup || lacksFirst || isUnlikeRecords ? Verdict::Perhaps : Verdict::No;
}

size_t endOfHeader(Rows rows, size_t first)
{
    size_t end = first + 1;
    while (end - first < mostRowsOfHeader && continuesHeader(rows, end) == Verdict::Yes)
        ++end;
    return end;
}

std::shared_ptr<const std::string> nameOf(const Cell &cell)
{
    return std::make_shared<const std::string>(withoutUnseenMarks(cell.text));
}

using Name = std::shared_ptr<const std::string>;

Name joined(const Name &upper, const Name &lower)
{
    return upper && lower ? std::make_shared<const std::string>(*upper + '\n' + *lower) : (upper ? upper : lower);
}

void setNames(ColumnNames &names, const Cell &cell)
{
    names.resize(std::max<size_t>(names.size(), cell.column + cell.width));
    const auto name = nameOf(cell);
    for (ColumnName &column : std::span(names).subspan(cell.column, cell.width))
        column.name = name;
}

/// Takes the next row of a header in. It names the columns of groups, and those that have no name yet. Elsewhere it
/// holds units, unless it is a whole header under a row of groups.
void addLowerNames(ColumnNames &names, const Row &upper, const Row &lower)
{
    names.resize(std::max<size_t>(names.size(), lower.cells.back().column + 1));
    bool hasGroup = false;
    for (const Cell &cell : upper.cells) {
        const std::span<const Cell> members = membersOf(upper, cell, lower);
        const auto group = nameOf(cell);
        for (const Cell &member : members) {
            ColumnName &column = names[member.column];
            const ColumnName &own = names[cell.column];
            // The first member has the headers above by now.
            auto above = &member == members.data() ? joined(own.above, own.group) : names[members.front().column].above;
            column = {nullptr, group, std::move(above)};
        }
        hasGroup = hasGroup || !members.empty();
    }
    const bool isWhole = hasGroup && std::ranges::all_of(upper.cells, [&](const Cell &cell) {
                             const Cell *under = cellAt(lower, cell.column);
                             return under && !under->isCopy && !isInBrackets(*under);
                         });
    for (const Cell &cell : lower.cells) {
        if (isWhole || !names[cell.column].name)
            setNames(names, cell);
    }
}

ColumnNames namesOf(Rows header)
{
    ColumnNames names;
    for (const Cell &cell : header.front().cells)
        setNames(names, cell);
    for (size_t index = 1; index < header.size(); ++index)
        addLowerNames(names, header[index - 1], header[index]);
    return names;
}

/// A row that may be the header, with the rows above it, which would then be notes.
struct Candidate
{
    Candidate(Rows rows, size_t index) : header(rows[index]), notes(rows.first(index))
    {
        const size_t last = endOfHeader(rows, index) - 1;
        below = sampleBelow(rows, last);
        words = wordsAboveValues(rows[last], below);
        width = std::max(filledCount(header), rows[last].cells.size());
        noteWidth = filledCount(*std::ranges::max_element(notes, {}, filledCount));
        isSetApart = followsEmptyRow(rows, index) || !hasSeveralCells(notes.back());
    }

    bool haveMostRecordsMoreCellsThan(size_t count) const
    {
        const auto wider = std::ranges::count_if(below, [&](const Row &row) { return filledCount(row) > count; });
        return 2 * size_t(wider) > below.size();
    }

    /// As in `Period:` and its value.
    bool hasLabelledNotes() const
    {
        return !isLabel(header.cells.front()) && std::ranges::all_of(notes, [](const Row &row) {
            return !hasSeveralCells(row) || (isLabel(row.cells[0]) && !isLabel(row.cells[1]));
        });
    }

    bool haveNotesOwnHeader() const { return std::ranges::none_of(notes.front().cells, isValue); }

    bool couldNotesBeTable() const
    {
        const auto count = std::ranges::count_if(notes, hasSeveralCells);
        if (count > 3 && noteWidth > 2)
            return true;
        return count > 2 && haveNotesOwnHeader() && !wordsAboveValues(notes.front(), notes.subspan(1)).empty();
    }

    const Row &header;
    Rows notes;
    Rows below;
    std::vector<uint32_t> words; ///< The columns in which the header has a word above values.
    size_t width = 0;            ///< In filled cells.
    size_t noteWidth = 0;
    bool isSetApart = false; ///< By an empty row or a title.
};

/// For notes that have fewer cells than the header. They could also be a header that leaves columns unnamed.
Verdict standsBelowShortNotes(const Candidate &candidate)
{
    const Row &firstNote = candidate.notes.front();
    const std::vector<uint32_t> &words = candidate.words;
    const bool isTwiceAsWide = candidate.width >= 2 * candidate.noteWidth;
    if (!couldBeHeader(candidate.header))
        return candidate.isSetApart && isTwiceAsWide && candidate.noteWidth == 2 ? Verdict::Perhaps : Verdict::No;
    if (candidate.isSetApart && (isTwiceAsWide || !words.empty()))
        return Verdict::Yes;
    if (!candidate.haveMostRecordsMoreCellsThan(candidate.noteWidth))
        return Verdict::No;
    if (candidate.isSetApart)
        return Verdict::Yes;
    // Its words could be those of a record, in columns that the first row leaves unnamed.
    const bool hasWordUnderNotes = !words.empty() && cellAt(firstNote, words.front());
    if (words.size() > 1)
        return hasWordUnderNotes || words.size() > 2 || !candidate.haveNotesOwnHeader() ? Verdict::Yes
                                                                                        : Verdict::Perhaps;
    const bool leavesCornerEmpty = firstNote.cells.front().column > candidate.header.cells.front().column;
    if (leavesCornerEmpty && !isTwiceAsWide)
        return Verdict::No;
    const bool hasWordBesideNotes = !words.empty() && !cellAt(firstNote, words.front());
    if (hasWordBesideNotes || !candidate.haveNotesOwnHeader())
        return Verdict::Yes;
    // A header that leaves its last column unnamed still has a field for it.
    const bool isShortNote = candidate.noteWidth == 2
                             && firstNote.cells.back().column < candidate.header.cells.back().column
                             && (firstNote.fields == 0 || firstNote.fields < candidate.header.fields);
    return isTwiceAsWide || isShortNote || !words.empty() ? Verdict::Perhaps : Verdict::No;
}

Verdict isHeaderBelowNotes(const Candidate &candidate)
{
    if (candidate.haveMostRecordsMoreCellsThan(candidate.width + 1) || candidate.header.hasCellsOf(candidate.notes[0]))
        return Verdict::No;
    const auto isWordOfRecord = [&](const Cell &cell) { return isWord(cell) && recursBelow(cell, candidate.below); };
    if (std::ranges::any_of(candidate.header.cells, isWordOfRecord) && !candidate.hasLabelledNotes()
        && !candidate.isSetApart)
        return Verdict::No;
    const bool goesOnAsWide = candidate.width == candidate.noteWidth && candidate.couldNotesBeTable();
    if (goesOnAsWide && !candidate.hasLabelledNotes())
        return Verdict::No;
    const bool isWider = candidate.width > candidate.noteWidth;
    const bool hasWords = couldBeHeader(candidate.header) && !candidate.words.empty();
    if (candidate.hasLabelledNotes() && (candidate.isSetApart || isWider || hasWords))
        return couldBeHeader(candidate.header) || candidate.noteWidth == 2 ? Verdict::Yes : Verdict::Perhaps;
    Verdict verdict = Verdict::No;
    if (isWider)
        verdict = standsBelowShortNotes(candidate);
    else if (candidate.noteWidth == 2 && candidate.isSetApart && hasWords)
        verdict = Verdict::Perhaps; // It may as well be a record that has a word for its number.
    return verdict == Verdict::Yes && candidate.couldNotesBeTable() ? Verdict::Perhaps : verdict;
}

/// The first row that is no title and no comment.
size_t startOfTable(Rows rows)
{
    // A line that begins with "#" may also be the header.
    const auto isComment = [](const Row &row) { return row.fields > 0 && row.cells.front().text.starts_with("# "); };
    const auto afterComments = std::ranges::find_if_not(rows, isComment);
    const auto first = afterComments != rows.end() && couldBeHeader(*afterComments) ? afterComments : rows.begin();
    const auto start = size_t(std::find_if(first, rows.end(), hasSeveralCells) - rows.begin());
    if (start == 0 || start == rows.size() || followsEmptyRow(rows, start))
        return start;
    // The header of two columns may leave the first unnamed.
    const bool namesSecondOfTwo = rows[start - 1].cells.front().column == 1 && rows[start].cells.back().column == 1;
    return namesSecondOfTwo && wordsAboveValues(rows[start], sampleBelow(rows, start)).empty() ? start - 1 : start;
}

/// The part of a sheet that tells where its header is.
std::vector<Row> cornerOf(Rows rows)
{
    std::vector<Row> corner;
    for (const Row &row : rows.first(std::min(rows.size(), mostRowsOfNotes + mostRowsOfHeader + sampleRows))) {
        const auto cells = std::span(row.cells).first(std::min(row.cells.size(), sampleColumns));
        corner.push_back({row.number, row.fields, {cells.begin(), cells.end()}});
    }
    return corner;
}

} // namespace

SheetHeader headerIn(const Sheet &sheet, const HeaderRange &range, QStringList &remarks)
{
    SheetHeader header;
    for (size_t extraLines = sheet.namesDelimiter ? 1 : 0; header.end < sheet.rows.size(); ++header.end) {
        const Row &row = sheet.rows[header.end];
        if (row.number - extraLines > range.last)
            break;
        header.first += row.number - extraLines < range.first ? 1 : 0;
        extraLines += linesOf(row) - 1;
    }
    const Rows rows = Rows(sheet.rows).subspan(header.first, header.end - header.first);
    if (rows.empty() && range.last > 0 && !sheet.rows.empty())
        remarks += Tr::tr("the sheet \"%1\" has nothing in the rows that \"header-rows\" names").arg(toQt(sheet.name));
    for (const Row &row : rows)
        header.names.resize(std::max<size_t>(header.names.size(), row.cells.back().column + row.cells.back().width));
    std::vector<bool> beginsGroup(header.names.size());
    for (const Row &row : rows) {
        Name name;
        for (uint32_t column = 0, end = 0; column < header.names.size(); ++column) {
            if (const Cell *cell = cellAt(row, column)) {
                name = cell->isCopy ? nullptr : nameOf(*cell);
                end = &row == &rows.back() ? column + cell->width : UINT32_MAX;
                beginsGroup[column] = true;
            } else if (beginsGroup[column] || column >= end) {
                name = nullptr;
            }
            if (ColumnName &names = header.names[column]; name)
                names = {name, names.name, joined(names.above, names.group)};
        }
    }
    return header;
}

bool showsHeader(const Sheet &start, const std::optional<HeaderRange> &range)
{
    if (range)
        return start.rows.size() > range->last;
    // A sheet of one column has no row at which its table would begin.
    constexpr size_t mostRowsOfTitles = 2000;
    return start.rows.size() > mostRowsOfTitles
           || size_t(std::ranges::count_if(start.rows, hasSeveralCells))
                  > 2 * (mostRowsOfNotes + mostRowsOfHeader + sampleRows);
}

SheetHeader findHeader(const Sheet &sheet, QStringList &remarks)
{
    const Rows belowTitles = Rows(sheet.rows).subspan(startOfTable(sheet.rows));
    if (belowTitles.empty())
        return {};
    const std::vector<Row> rows = cornerOf(belowTitles);
    SheetHeader header{0, endOfHeader(rows, 0)};
    Verdict verdict = Verdict::Yes;
    const size_t candidates = hasSeveralCells(rows.front()) ? std::min(rows.size(), mostRowsOfNotes + 1) : 0;
    for (size_t index = header.end; index < candidates; ++index) {
        if (index < header.end || !hasSeveralCells(rows[index]))
            continue;
        const Verdict ofRow = isHeaderBelowNotes({rows, index});
        if (ofRow == Verdict::No)
            continue;
        verdict = ofRow;
        header = {index, endOfHeader(rows, index)};
    }
    header.names = namesOf(belowTitles.subspan(header.first, header.end - header.first));

    if (verdict == Verdict::Perhaps)
        remarks += Tr::tr("row %2 of the sheet \"%1\" is taken for the header, and the rows above it for notes, which "
                          "are not read")
                       .arg(toQt(sheet.name), QString::number(rows[header.first].number));
    else if (header.first == 0 && header.end == 1 && !couldBeHeader(rows.front()))
        remarks += Tr::tr("row %2 of the sheet \"%1\" is taken for the header, though it looks like a record")
                       .arg(toQt(sheet.name), QString::number(rows.front().number));
    if (continuesHeader(rows, header.end) != Verdict::No)
        remarks += Tr::tr("the header of the sheet \"%1\" seems to go on in row %2, which is read as data")
                       .arg(toQt(sheet.name), QString::number(rows[header.end].number));
    const size_t titles = sheet.rows.size() - belowTitles.size();
    header.first += titles;
    header.end += titles;
    return header;
}

} // namespace sowl
