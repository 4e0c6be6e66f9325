#include "editor/panels/exports/Csv.h"

#include "editor/panels/results/IndividualsModel.h"
#include "ontology/Ascii.h"

#include <QRegularExpression>

namespace sowl {
namespace {

/// An apostrophe makes text of what follows it.
QString defused(QString text, CsvDialect dialect)
{
    static const QRegularExpression formula(R"(\A(?:[\t\r\n]|[\p{Z}\p{C}]*[-+=@\x{FF0D}\x{FF0B}\x{FF1D}\x{FF20}]))");
    static const QRegularExpression negativeWithPoint(R"(\A-(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?\z)");
    static const QRegularExpression negativeWithComma(R"(\A-(?:\d+,?\d*|,\d+)(?:[eE][-+]?\d+)?\z)");
    // A program that expects another separator misses the quotation marks, and begins cells inside this one.
    static const QRegularExpression inner(R"([,;\t\r\n]\K(?="*+(?:=|[-+@][^,;\t\r\n(|!]*+[(|!])))");
    if ((dialect == CsvDialect::Comma ? negativeWithPoint : negativeWithComma).match(text).hasMatch())
        return text;
    if (formula.match(text).hasMatch())
        text.prepend(u'\'');
    return text.replace(inner, QStringLiteral("'"));
}

QString spelled(const Term &term, CsvDialect dialect)
{
    if (term.isBlank())
        return "_:" + toQt(term.text);
    const bool hasPoint = isOneOf(xsd.nameOf(term.datatype), {"decimal", "double", "float"});
    return hasPoint && dialect == CsvDialect::Semicolon ? toQt(term.text).replace(u'.', u',') : toQt(term.text);
}

void addCell(Csv &csv, const QString &value, CsvDialect dialect, bool isLast)
{
    static const QRegularExpression needsQuotes(R"([,;"\s])");
    QString text = defused(value, dialect);
    csv.overlongCells += size_t(text.size()) > Csv::longestExcelCell ? 1 : 0;
    if (text.contains(needsQuotes))
        text = u'"' + text.replace(u'"', QLatin1String("\"\"")) + u'"';
    csv.text.append(text.toStdString()).append(isLast ? "\r\n" : dialect == CsvDialect::Comma ? "," : ";");
}

} // namespace

Csv csvOf(const IndividualsModel &table, CsvDialect dialect)
{
    // Without the byte-order mark, Excel reads the system's legacy encoding.
    Csv csv{"\xEF\xBB\xBF"};
    const CrawlResult &result = *table.result();
    for (int column = 0; column < table.columnCount(); ++column)
        addCell(csv, table.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString(), dialect,
                table.isIriColumn(column));
    for (size_t row = 0; row < result.table.rowCount(); ++row) {
        for (size_t column = 0; column < result.table.properties().size(); ++column) {
            QStringList values;
            for (const uint32_t triple : result.table.cell(row, column))
                values.append(spelled(result.triples[triple].object, dialect));
            addCell(csv, values.join(IndividualsModel::separator), dialect, false);
        }
        addCell(csv, spelled(result.triples[result.table.row(row).front()].subject, dialect), dialect, true);
    }
    return csv;
}

} // namespace sowl
