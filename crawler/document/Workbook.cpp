#include "crawler/document/Workbook.h"

#include "crawler/base/Stop.h"
#include "crawler/document/Gnumeric.h"
#include "crawler/document/Text.h"
#include "crawler/document/WorkbookType.h"
#include "crawler/document/Xlsx.h"

namespace sowl {
namespace {

using Type = StoredCell::Type;

/// Nothing for an error.
std::optional<std::string> textOf(StoredCell &cell, Epoch epoch)
{
    switch (cell.type) {
    case Type::Number: return cell.format.machineFormOf(cell.value, epoch);
    case Type::IsoDate: return cell.format.machineFormOfIsoDate(cell.value, epoch);
    case Type::Error: return {};
    default: return std::move(cell.value);
    }
}

/// The filled rows that a range crosses.
std::span<Sheet::Row> rowsIn(Sheet &sheet, const CellRange &range)
{
    if (sheet.rows.empty() || range.last.row < sheet.rows.front().number || range.first.row > sheet.rows.back().number)
        return {};
    const auto begin = std::ranges::lower_bound(sheet.rows, range.first.row, {}, &Sheet::Row::number);
    return {begin, std::ranges::upper_bound(begin, sheet.rows.end(), range.last.row, {}, &Sheet::Row::number)};
}

std::span<Sheet::Cell> cellsIn(Sheet::Row &row, const CellRange &range)
{
    const auto begin = std::ranges::lower_bound(row.cells, range.first.column, {}, &Sheet::Cell::column);
    return {begin, std::ranges::upper_bound(begin, row.cells.end(), range.last.column, {}, &Sheet::Cell::column)};
}

Failure addLinks(Sheet &sheet, std::span<const StoredSheet::Link> links, CellBudget &budget)
{
    for (const auto &[range, target] : links) {
        for (Sheet::Row &row : rowsIn(sheet, range)) {
            const std::span<Sheet::Cell> cells = cellsIn(row, range);
            if (Failure failure = budget.spend(1 + cells.size() * (1 + target.size())))
                return failure;
            for (Sheet::Cell &cell : cells)
                cell.link = target;
        }
    }
    return {};
}

Failure mergeCells(Sheet &sheet, std::span<const CellRange> ranges, CellBudget &budget)
{
    std::map<Sheet::Row *, std::vector<Sheet::Cell>> copies;
    for (const CellRange &range : ranges) {
        const std::span<Sheet::Row> rows = rowsIn(sheet, range);
        if (rows.empty() || rows.front().number != range.first.row)
            continue;
        const std::span<Sheet::Cell> cells = cellsIn(rows.front(), range);
        if (cells.empty() || cells.front().column != range.first.column)
            continue;
        Sheet::Cell &cell = cells.front();
        cell.width = range.last.column - range.first.column + 1;
        if (Failure failure = budget.spend((rows.size() - 1) * (sizeof(cell) + cell.text.size() + cell.link.size())))
            return failure;
        for (Sheet::Row &row : rows.subspan(1))
            copies[&row].emplace_back(cell).isCopy = true;
    }
    for (auto &[row, added] : copies) {
        std::vector<Sheet::Cell> &cells = row->cells;
        std::ranges::move(added, std::back_inserter(cells));
        // What a merged range covers is not seen.
        std::ranges::sort(cells, {}, [](const Sheet::Cell &cell) { return std::pair(cell.column, !cell.isCopy); });
        cells.erase(std::ranges::unique(cells, {}, &Sheet::Cell::column).begin(), cells.end());
    }
    return {};
}

Result<StoredWorkbook> storedWorkbookOf(std::string_view bytes, CellBudget &budget, QStringList &remarks,
                                        const std::atomic<bool> *stop)
{
    const std::string_view type = workbookTypeOf(bytes);
    if (type.empty())
        return whyUnreadable(bytes);
    if (type == xlsxType) {
        Result<StoredWorkbook> workbook = readXlsx(bytes, budget);
        if (const Failure failure = workbook ? calculateMissingResults(*workbook, remarks, stop) : Failure())
            return *failure;
        return workbook;
    }
    const Result<QByteArray> converted = convertByGnumeric(bytes, stop);
    if (!converted)
        return converted.error();
    Result<StoredWorkbook> workbook = readXlsx({converted->data(), size_t(converted->size())}, budget);
    if (const Failure failure = workbook && type == odsType ? restoreOdsCells(bytes, *workbook, budget) : Failure())
        return *failure;
    return workbook;
}

} // namespace

void CellErrors::remarkOn(QStringList &remarks) const
{
    if (count > 0)
        remarks += Tr::tr("%1 (such cells: %2)").arg(first, QString::number(count));
}

Sheet sheetOf(std::string name, std::vector<StoredRow> &rows, Epoch epoch, CellErrors &errors)
{
    Sheet sheet{std::move(name)};
    for (StoredRow &stored : rows) {
        Sheet::Row row{stored.number};
        row.cells.reserve(stored.cells.size());
        for (StoredCell &cell : std::exchange(stored.cells, {})) {
            std::optional<std::string> text = textOf(cell, epoch);
            if (text && !trimmed(*text).empty())
                row.cells.push_back(
                    {.column = cell.column, .isTyped = cell.type != Type::Text, .text = std::move(*text)});
            if (!text && errors.count++ == 0)
                errors.first = Tr::tr("the cell %1 of the sheet \"%2\" holds the error %3, and so no value")
                                   .arg(toQt(CellPlace{row.number, cell.column}.name()), toQt(sheet.name),
                                        cell.type == Type::Error ? toQt(cell.value).simplified().left(40) : "###");
        }
        if (!row.cells.empty())
            sheet.rows.push_back(std::move(row));
    }
    return sheet;
}

Failure addLinksAndMerges(Sheet &sheet, const StoredSheet &stored, CellBudget &budget)
{
    const Failure failure = addLinks(sheet, stored.links, budget);
    return failure ? failure : mergeCells(sheet, stored.merged, budget);
}

Result<std::vector<Sheet>> readWorkbook(std::string_view bytes, QStringList &remarks, const std::atomic<bool> *stop)
{
    CellBudget budget(bytes.size());
    Result<StoredWorkbook> workbook = storedWorkbookOf(bytes, budget, remarks, stop);
    if (!workbook)
        return workbook.error();
    addLinksOfFormulas(*workbook, remarks, stop);
    // It would lack the links that were being calculated.
    if (stop && *stop)
        return runWasStopped();
    const WorkbookOutline &outline = workbook->outline;
    std::vector<Sheet> sheets;
    assert(outline.sheetNames.size() == workbook->sheets.size());
    for (StoredSheet &stored : workbook->sheets) {
        CellErrors errors;
        Sheet sheet = sheetOf(outline.sheetNames[sheets.size()], stored.rows, outline.epoch, errors);
        errors.remarkOn(remarks);
        if (const Failure failure = addLinksAndMerges(sheet, stored, budget))
            return *failure;
        sheets.push_back(std::move(sheet));
    }
    return sheets;
}

} // namespace sowl
