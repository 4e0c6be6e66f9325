#include "crawler/document/Gnumeric.h"
#include "crawler/document/Workbook.h"
#include "crawler/document/Xlsx.h"
#include "ontology/TextScan.h"

#include <QRegularExpression>

#include <cmath>

namespace sowl {
namespace {

using Type = StoredCell::Type;

/// A character for private use, which sets a link's address apart from the other results of a formula.
constexpr std::string_view linkMark = "\uE000";

void forEachFormula(StoredSheet &sheet, const std::function<void(CellPlace, StoredCell &)> &visit)
{
    for (StoredRow &row : sheet.rows) {
        for (StoredCell &cell : row.cells) {
            if (cell.formula)
                visit({row.number, cell.column}, cell);
        }
    }
}

Result<StoredWorkbook> calculated(const StoredWorkbook &workbook, const FormulaChoice &formulaOf,
                                  const std::atomic<bool> *stop)
{
    const std::string copy = writeXlsx(workbook, formulaOf);
    const Result<QByteArray> output = calculateByGnumeric(copy, stop);
    if (!output)
        return output.error();
    CellBudget budget(copy.size());
    Result<StoredWorkbook> results = readXlsx({output->data(), size_t(output->size())}, budget);
    if (results && results->sheets.size() != workbook.sheets.size())
        return damagedWorkbook();
    return results;
}

/// Libraries that cannot calculate save 0 as each result, and ask for a calculation.
bool lacksResult(const StoredCell &cell, const WorkbookOutline &outline)
{
    return cell.type == Type::None || (outline.asksForCalculation && (cell.value == "0" || cell.value.empty()));
}

/// Whether each calculation gives another result.
bool isUnsteady(const CellFormula &formula)
{
    static const QRegularExpression call(QStringLiteral(R"(\b(?:TODAY|NOW|RAND|RANDBETWEEN)\()"),
                                         QRegularExpression::CaseInsensitiveOption);
    return call.match(toQt(formula.text)).hasMatch();
}

bool needsCalculation(const StoredCell &cell, const WorkbookOutline &outline)
{
    return lacksResult(cell, outline) || (outline.asksForCalculation && !isUnsteady(*cell.formula));
}

bool haveSameValue(const StoredCell &saved, const StoredCell &result, Epoch epoch)
{
    if (result.type != Type::Number)
        return saved.value == result.value;
    const auto one = saved.type == Type::IsoDate ? serialOfIsoDate(saved.value, epoch) : storedNumberOf(saved.value);
    const double other = storedNumberOf(result.value).value_or(0);
    return one && std::abs(*one - other) <= 1e-10 * std::max(std::abs(other), 1.0);
}

/// An array formula also fills cells that have no formula. They are empty in the file, or hold 0.
void takeResultsOfArrays(StoredSheet &sheet, StoredSheet &results)
{
    std::vector<StoredRow> added;
    for (StoredRow &row : results.rows) {
        for (StoredCell &result : row.cells) {
            StoredCell *cell = sheet.cellAt({row.number, result.column});
            if (cell && (cell->formula || cell->type != Type::Number || cell->value != "0"))
                continue;
            if (cell)
                result.format = cell->format;
            added.push_back({row.number});
            added.back().cells.push_back(std::move(result));
        }
    }
    std::ranges::move(added, std::back_inserter(sheet.rows));
    sheet.putInOrder();
}

/// Gives the places whose saved result was another.
QStringList takeResults(StoredSheet &sheet, StoredSheet &results, const WorkbookOutline &outline)
{
    QStringList changed;
    forEachFormula(sheet, [&](CellPlace place, StoredCell &cell) {
        if (!needsCalculation(cell, outline))
            return;
        const StoredCell unknown{.type = Type::Error, .value = "#NAME?"};
        const StoredCell *found = results.cellAt(place);
        const StoredCell &result = found ? *found : unknown;
        if (!lacksResult(cell, outline)) {
            // An error may only mean that Gnumeric lacks a function.
            if (result.type == Type::Error || haveSameValue(cell, result, outline.epoch))
                return;
            changed += toQt(place.name());
        }
        cell.type = result.type;
        cell.value = result.value;
    });
    takeResultsOfArrays(sheet, results);
    return changed;
}

bool makesLink(const CellFormula &formula)
{
    return holds(toLower(formula.text), "hyperlink(");
}

/// The address of a formula that is only `HYPERLINK("address", …)`.
std::optional<std::string> writtenAddressOf(const CellFormula &formula)
{
    static const QRegularExpression call(QStringLiteral(R"re(\A[\s=]*+HYPERLINK\(\s*+"((?:[^"]++|"")*+)"\s*+[,)])re"),
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = call.match(toQt(formula.text));
    if (!match.hasMatch())
        return {};
    return match.captured(1).replace(QLatin1String("\"\""), QLatin1String("\"")).toStdString();
}

/// Where a cell shows a link, the result of this formula is the marked address.
std::string formulaOfAddress(const StoredCell &cell)
{
    if (!makesLink(*cell.formula) || writtenAddressOf(*cell.formula))
        return {};
    const QString start = QStringLiteral("CHOOSE(1,\"%1\"&").arg(toQt(linkMark));
    return toQt(cell.formula->text).replace(QLatin1String("HYPERLINK("), start, Qt::CaseInsensitive).toStdString();
}

/// Empty if the formula chose to show no link. Nothing if it could not be calculated.
std::optional<std::string> addressIn(const StoredCell *result)
{
    if (!result || result->type == Type::Error)
        return {};
    // An address may be taken from another link's cell, and so be marked twice.
    std::string_view address = result->value;
    while (address.starts_with(linkMark))
        address.remove_prefix(linkMark.size());
    if (holds(address, linkMark))
        return {};
    return address.size() < result->value.size() ? std::string(address) : std::string();
}

} // namespace

bool needsWholeWorkbook(StoredSheet &rows, const WorkbookOutline &outline)
{
    bool needs = false;
    forEachFormula(rows, [&](CellPlace, StoredCell &cell) {
        needs = needs || needsCalculation(cell, outline) || makesLink(*cell.formula);
    });
    return needs;
}

Failure calculateMissingResults(StoredWorkbook &workbook, QStringList &remarks, const std::atomic<bool> *stop)
{
    const WorkbookOutline &outline = workbook.outline;
    bool isNeeded = false;
    for (StoredSheet &sheet : workbook.sheets)
        forEachFormula(sheet,
                       [&](CellPlace, StoredCell &cell) { isNeeded = isNeeded || needsCalculation(cell, outline); });
    if (!isNeeded)
        return {};
    const auto formulaOf = [&](const StoredCell &cell) {
        const bool isSharedWithOthers = cell.formula->sharedIndex && !cell.formula->range.empty();
        return needsCalculation(cell, outline) || isSharedWithOthers ? cell.formula->text : std::string();
    };
    Result<StoredWorkbook> results = calculated(workbook, formulaOf, stop);
    if (!results)
        return results.error();
    for (size_t index = 0; index < workbook.sheets.size(); ++index) {
        const QStringList changed = takeResults(workbook.sheets[index], results->sheets[index], outline);
        if (!changed.isEmpty())
            remarks += Tr::tr("the workbook asks to be calculated, and the cell %1 of the sheet \"%2\" now has another "
                              "result than the saved one (such cells: %3)")
                           .arg(changed.front(), toQt(outline.sheetNames[index]), QString::number(changed.size()));
    }
    return {};
}

void addLinksOfFormulas(StoredWorkbook &workbook, QStringList &remarks, const std::atomic<bool> *stop)
{
    std::optional<Result<StoredWorkbook>> results;
    const auto addressOf = [&](size_t sheet, CellPlace place, const CellFormula &formula) {
        if (std::optional<std::string> written = writtenAddressOf(formula))
            return written;
        if (!results)
            results = calculated(workbook, formulaOfAddress, stop);
        return addressIn(*results ? (*results)->sheets[sheet].cellAt(place) : nullptr);
    };
    for (size_t index = 0; index < workbook.sheets.size(); ++index) {
        StoredSheet &sheet = workbook.sheets[index];
        QStringList unknown;
        forEachFormula(sheet, [&](CellPlace place, const StoredCell &cell) {
            if (!makesLink(*cell.formula))
                return;
            const std::optional<std::string> address = addressOf(index, place, *cell.formula);
            // One that begins with `#` leads to another cell.
            if (address && !address->empty() && !address->starts_with('#'))
                sheet.links.push_back({{place, place}, *address});
            if (!address)
                unknown += toQt(place.name());
        });
        if (!unknown.isEmpty())
            remarks +=
                Tr::tr("Gnumeric could not calculate the address of the link in the cell %1 of the sheet \"%2\" "
                       "(such cells: %3)")
                    .arg(unknown.front(), toQt(workbook.outline.sheetNames[index]), QString::number(unknown.size()));
    }
}

} // namespace sowl
