#include "crawler/document/CsvParser.h"

#include "crawler/base/ArchiveAddress.h"
#include "crawler/base/Reason.h"
#include "crawler/document/Packings.h"
#include "crawler/document/Text.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <QRegularExpression>

namespace sowl {
namespace {

/// Where they fit equally well, the one that is rarer in text wins.
constexpr std::string_view delimiters = "\t;,|";
constexpr size_t sampleRows = 200;

/// Those before a fault stay.
Failure addRows(CsvReader reader, size_t mostRows, std::vector<Sheet::Row> &rows)
{
    while (!reader.isAtEnd() && rows.size() < mostRows) {
        Sheet::Row row;
        if (Failure failure = reader.read(&row))
            return failure;
        if (!row.cells.empty())
            rows.push_back(std::move(row));
    }
    return {};
}

/// How well a delimiter makes a table of the first rows.
struct Fit
{
    char delimiter = CsvSyntax::none;
    size_t regular = 0; ///< Rows with the commonest number of fields, if that is more than one.
    size_t rows = 0;    ///< From the first of them on.
};

/// As `Area`, `1,5` and `2,25` are.
bool isColumnOfDecimals(std::span<const Sheet::Row> rows)
{
    static const QRegularExpression decimal(QStringLiteral(R"(\A[-+]?\d[\d.\h]*,\d+\h?\D{0,3}\z)"));
    return std::ranges::all_of(rows, [](const Sheet::Row &row) {
        return row.fields == 1
               || (row.fields == 2 && row.cells.size() == 2
                   && decimal.match(toQt(row.cells[0].text + ',' + row.cells[1].text)).hasMatch());
    });
}

Fit fitOf(std::string_view text, char delimiter)
{
    std::vector<Sheet::Row> rows;
    std::ignore = addRows({text, {delimiter}}, sampleRows, rows);
    const auto first = std::ranges::find_if(rows, [](const Sheet::Row &row) { return row.fields > 1; });
    std::map<uint32_t, size_t> counts;
    Fit fit{delimiter, 0, size_t(rows.end() - first)};
    for (const Sheet::Row &row : std::span(first, rows.end()))
        fit.regular = std::max(fit.regular, row.fields > 1 ? ++counts[row.fields] : 0);
    // In a single column, a few values may hold a comma.
    const auto whole = size_t(std::count_if(first, rows.end(), [](const Sheet::Row &row) { return row.fields == 1; }));
    if (first != rows.begin()
        && (fit.rows < 2 || 2 * whole >= fit.rows || (delimiter == ',' && isColumnOfDecimals(rows))))
        return {};
    return fit;
}

Fit bestFit(std::string_view text)
{
    Fit best;
    for (const char delimiter : delimiters) {
        if (const Fit fit = fitOf(text, delimiter); fit.regular > best.regular)
            best = fit;
    }
    return best;
}

/// Excel's way to name the delimiter.
std::optional<char> namedDelimiter(std::string_view text)
{
    static const QRegularExpression line(QStringLiteral(R"(\A("?)sep=([\t -~])\1\2*(?:\r\n?|\n))"),
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = line.match(toQt(text.substr(0, 1024)));
    if (!match.hasMatch())
        return {};
    return match.captured(2).front().toLatin1();
}

bool isTsvType(std::string_view type)
{
    return isOneOf(type, {"text/tab-separated-values", "text/tsv"});
}

} // namespace

bool isCsvType(std::string_view type)
{
    return isTsvType(type)
           || isOneOf(type, {"text/csv", "application/csv", "text/x-csv", "application/x-csv",
                             "text/comma-separated-values", "text/x-comma-separated-values"});
}

CsvSyntax dialectOf(std::string_view text, std::string_view mediaType)
{
    if (const std::optional<char> named = namedDelimiter(text))
        return {.delimiter = *named, .isNamed = true};
    return {isTsvType(mediaType) && text.find('\t') != text.npos ? '\t' : bestFit(text).delimiter};
}

Failure whyNoCsv(std::string_view text)
{
    if (text.find('\0') == text.npos)
        return {};
    return Error{Tr::tr("this is not text in the encoding that it was read in; name the right one in the setting "
                        "\"encoding\""),
                 0, reason::unreadable};
}

Result<Sheet> readCsvRows(std::string_view text, const CsvSyntax &dialect, int64_t linesBefore)
{
    // DOS ends a text so.
    if (text.ends_with('\x1A'))
        text.remove_suffix(1);
    Sheet sheet{.namesDelimiter = dialect.isNamed};
    if (Failure failure = whyNoCsv(text);
        failure || (failure = addRows({text, dialect, uint32_t(linesBefore + 1)}, SIZE_MAX, sheet.rows)))
        return *failure;
    return sheet;
}

std::string sheetNameOf(std::string_view url)
{
    const auto inArchive = ArchiveAddress::of(url);
    const std::string_view path =
        withoutCompressionSuffix(inArchive ? inArchive->path : url.substr(0, url.find_first_of("?#")));
    const std::string_view name = path.substr(path.rfind('/') + 1);
    return toQt(percentDecode(name.substr(0, name.rfind('.')))).toStdString();
}

Result<Sheet> parseCsv(std::string_view text, std::string_view mediaType)
{
    CsvSyntax dialect = dialectOf(text, mediaType);
    Result<Sheet> sheet = readCsvRows(text, dialect);
    return sheet || !dialect.dropQuotes() ? std::move(sheet) : readCsvRows(text, dialect);
}

bool looksLikeCsv(std::string_view head)
{
    if (namedDelimiter(head))
        return true;
    const Fit fit = bestFit(head);
    const qsizetype spaced = QByteArrayView(head).count(QByteArray(1, fit.delimiter) + ' ');
    const qsizetype tight = QByteArrayView(head).count(fit.delimiter) - spaced;
    const auto lines = std::min<size_t>(sampleRows, size_t(std::ranges::count(head, '\n')));
    return fit.regular >= 2 && 10 * fit.regular >= 8 * fit.rows && 4 * fit.rows >= lines && tight > spaced;
}

} // namespace sowl
