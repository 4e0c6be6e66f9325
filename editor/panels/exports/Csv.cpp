#include "editor/panels/exports/Csv.h"

#include "crawler/base/FormulaGuard.h"
#include "editor/model/results/ResultTexts.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

QString spelled(const Term &term, CsvDialect dialect)
{
    if (term.isBlank())
        return "_:" + toQt(term.text);
    const bool hasPoint = isOneOf(xsd.nameOf(term.datatype), {"decimal", "double", "float"});
    return hasPoint && dialect == CsvDialect::Semicolon ? toQt(term.text).replace(u'.', u',') : toQt(term.text);
}

void addCell(Csv &csv, const QString &value, CsvDialect dialect, bool isLast)
{
    const DecimalMark mark = dialect == CsvDialect::Comma ? DecimalMark::Point : DecimalMark::Comma;
    const QString text = csvCellOf(value, mark);
    // The guard counts towards the limit, and the quotes do not.
    if (size_t(text.size()) > Csv::longestExcelCell
        && size_t(guardedAgainstFormulas(value, mark).size()) > Csv::longestExcelCell)
        ++csv.overlongCells;
    const char *separator = dialect == CsvDialect::Comma ? "," : ";";
    csv.text.append(text.toStdString()).append(isLast ? "\r\n" : separator);
}

} // namespace

Csv csvOf(const CrawlResult &result, CsvDialect dialect)
{
    // Without the byte-order mark, Excel reads the system's legacy encoding.
    Csv csv{"\xEF\xBB\xBF"};
    for (const std::string &property : result.table.properties())
        addCell(csv, shortNameIn(result, property), dialect, false);
    addCell(csv, QStringLiteral("IRI"), dialect, true);
    for (size_t row = 0; row < result.table.rowCount(); ++row) {
        for (size_t column = 0; column < result.table.properties().size(); ++column) {
            QStringList values;
            for (const uint32_t triple : result.table.cell(row, column))
                values.append(spelled(result.triples[triple].object, dialect));
            addCell(csv, values.join(u" | "), dialect, false);
        }
        addCell(csv, spelled(result.triples[result.table.row(row).front()].subject, dialect), dialect, true);
    }
    return csv;
}

} // namespace sowl
