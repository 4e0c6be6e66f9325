#include "crawler/document/Sheets.h"

#include "crawler/document/Text.h"
#include "crawler/scenario/Reason.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t bytesOfEmptyCell = 64;

/// For each column; null where the header is empty. A merged header names many.
using Names = std::vector<std::shared_ptr<const std::string>>;

uint32_t widthOf(const Sheet::Row &row)
{
    return row.cells.back().column + 1;
}

bool isHeader(const Sheet::Row &row)
{
    return std::ranges::count(row.cells, false, &Sheet::Cell::isCopy) > 1;
}

bool haveSameCells(const Sheet::Row &a, const Sheet::Row &b)
{
    return std::ranges::equal(a.cells, b.cells, [](const Sheet::Cell &x, const Sheet::Cell &y) {
        return x.column == y.column && trimmed(x.text) == trimmed(y.text);
    });
}

/// A line with more fields than the header may have its values under the wrong names.
void remarkOnRaggedRows(const Sheet &sheet, const Sheet::Row &header, QStringList &remarks)
{
    const auto isLong = [&](const Sheet::Row &row) { return header.fields > 0 && widthOf(row) > header.fields; };
    const auto first = std::ranges::find_if(sheet.rows, isLong);
    if (first != sheet.rows.end())
        remarks += Tr::tr("line %1 has more cells than the header on line %2 (such lines: %3); a value that holds "
                          "the delimiter needs quotes")
                       .arg(first->number)
                       .arg(header.number)
                       .arg(std::ranges::count_if(sheet.rows, isLong));
}

/// A total, a note, or a line that was cut off.
bool endsInFooter(const Sheet &sheet, const Sheet::Row &header)
{
    if (sheet.rows.size() < 2)
        return false;
    const Sheet::Row &last = sheet.rows.back();
    std::string word = folded(trimmed(last.cells.front().text));
    std::erase(word, ':');
    return (last.fields < header.fields && sheet.rows.front().fields >= header.fields)
           || isOneOf(word,
                      {"total", "totals", "grand total", "celkem", "součet", "spolu", "gesamt", "summe", "razem"});
}

/// Leaves only the rows of data, and gives the name of each column.
Names takeHeader(Sheet &sheet, QStringList &remarks)
{
    const auto found = std::ranges::find_if(sheet.rows, isHeader);
    if (found == sheet.rows.end())
        return {};
    const Sheet::Row header = std::move(*found);
    sheet.rows.erase(sheet.rows.begin(), found + 1);
    std::erase_if(sheet.rows, [&](const Sheet::Row &row) { return haveSameCells(row, header); });
    remarkOnRaggedRows(sheet, header, remarks);
    if (!sheet.rows.empty() && std::ranges::any_of(sheet.rows.front().cells, &Sheet::Cell::isCopy))
        remarks += Tr::tr("the header of the sheet \"%1\" seems to go on in row %2, which is read as data")
                       .arg(toQt(sheet.name), QString::number(sheet.rows.front().number));
    if (endsInFooter(sheet, header))
        remarks += Tr::tr("row %2 of the sheet \"%1\" looks like a total or a note, and is a row like the others")
                       .arg(toQt(sheet.name), QString::number(sheet.rows.back().number));
    Names names;
    for (const Sheet::Cell &cell : header.cells) {
        names.resize(cell.column);
        names.resize(cell.column + cell.width, std::make_shared<const std::string>(simplified(cell.text)));
    }
    return names;
}

void addRow(DocumentBuilder &builder, const Sheet::Row &row, const Names &names)
{
    builder.openPlainElement("row", true);
    auto cell = row.cells.begin();
    for (size_t column = 0; column < names.size() || cell != row.cells.end(); ++column) {
        const bool isFilled = cell != row.cells.end() && cell->column == column;
        builder.openPlainElement("cell", true, isFilled && cell->isTyped);
        if (column < names.size() && names[column])
            builder.addAttribute("column", *names[column]);
        if (isFilled) {
            if (!cell->link.empty())
                builder.addAttribute("href", cell->link);
            builder.addText(cell++->text);
        }
        builder.closeElement();
    }
    builder.closeElement();
}

} // namespace

Result<Document> treeOfSheets(std::vector<Sheet> sheets, QStringList &remarks)
{
    // Each row has a cell for each column, so a few far-flung cells could make a huge tree.
    std::vector<Names> headers;
    size_t bytes = 0;
    size_t filled = 0;
    for (Sheet &sheet : sheets) {
        const Names &names = headers.emplace_back(takeHeader(sheet, remarks));
        for (const auto &name : names)
            bytes += name ? name->size() * sheet.rows.size() : 0;
        for (const Sheet::Row &row : sheet.rows) {
            bytes += bytesOfEmptyCell * std::max<size_t>(names.size(), widthOf(row));
            filled += row.cells.size();
        }
    }
    if (bytes > std::min((size_t(256) << 20) + 2048 * filled, size_t(2) << 30))
        return Error{Tr::tr("the sheets cover too many cells; split the file, or remove cells far from the table"), 0,
                     reason::unreadable};

    DocumentBuilder builder;
    for (size_t index = 0; index < sheets.size(); ++index) {
        builder.openPlainElement("sheet", true);
        builder.addAttribute("name", sheets[index].name);
        // Nothing else tells a table that has no rows from a line of text.
        if (sheets[index].rows.empty() && headers[index].size() > 1)
            builder.addAttribute("columns", std::to_string(headers[index].size()));
        for (Sheet::Row &row : sheets[index].rows)
            addRow(builder, std::exchange(row, {}), headers[index]);
        builder.closeElement();
    }
    return builder.finish(false);
}

} // namespace sowl
