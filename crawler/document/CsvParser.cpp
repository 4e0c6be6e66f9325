#include "crawler/document/CsvParser.h"

#include "crawler/base/Reason.h"
#include "crawler/document/Text.h"
#include "ontology/Ascii.h"
#include "ontology/Handle.h"

#include <QRegularExpression>

#include <csv.h>

namespace sowl {
namespace {

/// Where they fit equally well, the one that is rarer in text wins.
constexpr std::string_view delimiters = "\t;,|";
constexpr size_t sampleRows = 200;
/// No byte of UTF-8.
constexpr char none = '\xFF';

class Reader
{
public:
    Reader(char delimiter, char quote, uint32_t firstLine = 1) : m_line(firstLine)
    {
        csv_init(&m_parser, CSV_STRICT | CSV_STRICT_FINI);
        csv_set_delim(&m_parser, static_cast<unsigned char>(delimiter));
        csv_set_quote(&m_parser, static_cast<unsigned char>(quote));
        csv_set_space_func(&m_parser, [](unsigned char c) { return int(c == ' '); });
    }
    Q_DISABLE_COPY_MOVE(Reader)

    Failure read(std::string_view text, size_t mostRows = SIZE_MAX)
    {
        // The buffer grows by this step, so a small one would make a long field quadratic.
        csv_set_blk_size(&m_parser, text.size() / 16 + 128);
        for (size_t start = 0, end = 0; start < text.size(); start = end, ++m_line) {
            if (rows.size() >= mostRows)
                return {};
            end = size_t(std::find_if(text.begin() + start, text.end(), [](char c) { return c == '\n' || c == '\r'; })
                         - text.begin());
            end += text.substr(end).starts_with("\r\n") ? 2 : 1;
            if (m_row.fields == 0 && !m_parser.quoted)
                m_row.number = m_line;
            if (!feed(text.substr(start, end - start)))
                return failure(Tr::tr("text follows a closing quote; write a quote within a quoted value twice"));
        }
        if (csv_fini(&m_parser, addField, endRow, this) != 0)
            return failure(Tr::tr("a quote is never closed"));
        return {};
    }

    std::vector<Sheet::Row> rows;

private:
    /// A quote within an unquoted value, as in `5" disk`, is a character. One that ends a value too early is a fault,
    /// after which libcsv's lenient mode would run cells and rows together.
    bool feed(std::string_view line)
    {
        for (;;) {
            line.remove_prefix(csv_parse(&m_parser, line.data(), line.size(), addField, endRow, this));
            if (line.empty() || m_parser.quoted)
                return line.empty();
            csv_set_opts(&m_parser, 0);
            csv_parse(&m_parser, line.data(), 1, addField, endRow, this);
            csv_set_opts(&m_parser, CSV_STRICT | CSV_STRICT_FINI);
            line.remove_prefix(1);
        }
    }

    Error failure(const QString &cause) const
    {
        return {Tr::tr("the CSV is malformed on line %1: %2").arg(m_row.number).arg(cause), 0, reason::unreadable};
    }

    static void addField(void *data, size_t size, void *reader)
    {
        Sheet::Row &row = static_cast<Reader *>(reader)->m_row;
        if (const std::string_view text(static_cast<const char *>(data), size); !trimmed(text).empty())
            row.cells.push_back({.column = row.fields, .text = std::string(text)});
        ++row.fields;
    }

    static void endRow(int /*terminator*/, void *reader)
    {
        auto *self = static_cast<Reader *>(reader);
        if (!self->m_row.cells.empty())
            self->rows.push_back(std::move(self->m_row));
        self->m_row = {};
    }

    csv_parser m_parser{};
    Handle<csv_parser, csv_free> m_release{&m_parser};
    Sheet::Row m_row;
    uint32_t m_line;
};

/// How well a delimiter makes a table of the first rows.
struct Fit
{
    char delimiter = none;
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
    Reader reader(delimiter, '"');
    // The rows before a fault still count.
    std::ignore = reader.read(text, sampleRows);
    const std::vector<Sheet::Row> &rows = reader.rows;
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

/// Excel's way to name the delimiter. Removes that line.
std::optional<char> takeNamedDelimiter(std::string_view &text)
{
    static const QRegularExpression line(QStringLiteral(R"(\A("?)sep=([\t -~])\1\2*(?:\r\n?|\n))"),
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = line.match(toQt(text.substr(0, 1024)));
    if (!match.hasMatch())
        return {};
    text.remove_prefix(size_t(match.capturedLength()));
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

Result<Sheet> parseCsv(std::string_view text, std::string_view mediaType)
{
    if (text.find('\0') != text.npos)
        return Error{Tr::tr("this is not text in the encoding that it was read in; name the right one in the setting "
                            "\"encoding\""),
                     0, reason::unreadable};
    // DOS ends a text so.
    if (text.ends_with('\x1A'))
        text.remove_suffix(1);
    std::optional<char> delimiter = takeNamedDelimiter(text);
    const uint32_t firstLine = delimiter ? 2 : 1;
    if (!delimiter)
        delimiter = isTsvType(mediaType) && text.find('\t') != text.npos ? '\t' : bestFit(text).delimiter;
    Reader reader(*delimiter, '"', firstLine);
    const Failure failure = reader.read(text);
    if (!failure)
        return Sheet{.rows = std::move(reader.rows)};
    if (*delimiter != '\t')
        return *failure;
    // Spreadsheets quote values between tabs, but the format itself knows no quotes.
    Reader plain('\t', none, firstLine);
    if (const Failure plainFailure = plain.read(text))
        return *plainFailure;
    return Sheet{.rows = std::move(plain.rows)};
}

bool looksLikeCsv(std::string_view head)
{
    if (takeNamedDelimiter(head))
        return true;
    const Fit fit = bestFit(head);
    const qsizetype spaced = QByteArrayView(head).count(QByteArray(1, fit.delimiter) + ' ');
    const qsizetype tight = QByteArrayView(head).count(fit.delimiter) - spaced;
    const auto lines = std::min<size_t>(sampleRows, size_t(std::ranges::count(head, '\n')));
    return fit.regular >= 2 && 10 * fit.regular >= 8 * fit.rows && 4 * fit.rows >= lines && tight > spaced;
}

} // namespace sowl
