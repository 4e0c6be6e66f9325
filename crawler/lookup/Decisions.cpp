#include "crawler/lookup/Decisions.h"

#include "crawler/base/FormulaGuard.h"
#include "crawler/document/NameKey.h"
#include "crawler/lookup/SheetFile.h"
#include "ontology/Ranges.h"

#include <QFileInfo>
#include <QLockFile>
#include <QSaveFile>

#include <map>

namespace sowl {
namespace {

using Row = SheetFile::Row;

enum Column { ValueColumn, LinkColumn, NameColumn, ByColumn };
constexpr std::array ownColumns{"value", "link", "name", "by"};

struct Content
{
    Row header{ownColumns.begin(), ownColumns.end()};
    std::vector<Row> rows;
};

std::string unguarded(const std::string &cell)
{
    const bool isGuarded = cell.starts_with('\'') && guardedAgainstFormulas(toQt(cell.substr(1))) == toQt(cell);
    return isGuarded ? cell.substr(1) : cell;
}

/// A sheet without rows tells nothing of its columns.
bool isOnlyHeader(const QString &fileName)
{
    const Result<SheetFile> sheet = SheetFile::read(fileName, HeaderRange{0, 0});
    return sheet && sheet->beginsWith(ownColumns.front());
}

Result<Content> contentOf(const QString &fileName)
{
    if (!fileName.endsWith(u".csv", Qt::CaseInsensitive))
        return Error{Tr::tr("the name of a decisions file ends in .csv")};
    Content content;
    if (QFileInfo(fileName).size() == 0)
        return content;
    const Result<SheetFile> sheet = SheetFile::read(fileName, HeaderRange{1, 1});
    if (!sheet)
        return sheet.error();
    const std::vector<std::string> present = sheet->columns();
    const auto has = [&](const char *column) { return std::ranges::count(present, column, nameKey) > 0; };
    if (present.empty() ? !isOnlyHeader(fileName) : !has("value") || !has("link"))
        return Error{Tr::tr("its first line must name the columns \"value\" and \"link\"")};
    if (sheet->hasUnnamedCells())
        return Error{
            Tr::tr("a line has a cell in a column without a name; a value that holds the delimiter needs quotes")};
    std::ranges::copy_if(present, std::back_inserter(content.header),
                         [](const std::string &column) { return !contains(ownColumns, nameKey(column)); });
    sheet->forEachRow(content.header,
                      [&](const Row &row) { content.rows.push_back(transformed<Row>(row, unguarded)); });
    return content;
}

QByteArray lineOf(const Row &row)
{
    return transformed<QStringList>(row, [](const std::string &cell) { return csvCellOf(toQt(cell)); })
               .join(u',')
               .toUtf8()
           + "\r\n";
}

} // namespace

Result<LookUpTable> readDecisions(const QString &fileName)
{
    const Result<Content> content = contentOf(fileName);
    if (!content)
        return content.error();
    LookUpTable table;
    for (const Row &row : content->rows) {
        table.entries.add(row[ValueColumn], row[LinkColumn]);
        if (row[ByColumn] != "service")
            table.usersPart = digestOf(table.usersPart, row[ValueColumn], row[LinkColumn]);
    }
    table.entries.index();
    return table;
}

Failure recordDecisions(const QString &fileName, const std::vector<Decision> &decisions)
{
    constexpr int mostWaitedMilliseconds = 5000;
    QLockFile lock(fileName + ".lock");
    if (!lock.tryLock(mostWaitedMilliseconds))
        return Error{lock.error() == QLockFile::LockFailedError ? Tr::tr("another program is writing it")
                                                                : Tr::tr("its folder cannot be written to")};
    Result<Content> content = contentOf(fileName);
    if (!content)
        return content.error();
    std::vector<Row> &rows = content->rows;
    std::multimap<std::string, size_t> places;
    for (size_t index = 0; index < rows.size(); ++index)
        places.emplace(lookUpKeyOf(rows[index][ValueColumn]), index);
    for (const Decision &decision : decisions) {
        const std::string key = lookUpKeyOf(decision.value);
        if (!places.contains(key)) {
            places.emplace(key, rows.size());
            rows.emplace_back(content->header.size());
        } else if (decision.by == Decision::By::Service) {
            continue;
        }
        for (auto [place, end] = places.equal_range(key); place != end; ++place) {
            const Row own{decision.by == Decision::By::Nobody ? "" : decision.value, decision.link, decision.name,
                          decision.by == Decision::By::User ? "user" : "service"};
            std::ranges::copy(own, rows[place->second].begin());
        }
    }
    // Without the byte-order mark, Excel reads the system's legacy encoding.
    QByteArray bytes = "\xEF\xBB\xBF" + lineOf(content->header);
    for (const Row &row : rows)
        bytes += row[ValueColumn].empty() && row[LinkColumn].empty() && row[ByColumn] == "service" ? "" : lineOf(row);
    QSaveFile file(fileName);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) < 0 || !file.commit())
        return Error{file.errorString()};
    return {};
}

} // namespace sowl
