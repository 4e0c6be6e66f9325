#include "crawler/document/Sheets.h"

#include "crawler/base/Reason.h"
#include "crawler/document/Text.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t bytesOfEmptyCell = 64;

uint32_t widthOf(const Sheet::Row &row)
{
    assert(!row.cells.empty());
    return row.cells.back().column + 1;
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

/// Leaves only the rows of data.
void dropHeader(Sheet &sheet, const SheetTop &top, bool endsSheet, QStringList &remarks)
{
    if (top.header.empty())
        return;
    std::erase_if(sheet.rows, [&](const Sheet::Row &row) {
        return row.number <= top.header.back().number
               || std::ranges::any_of(top.header, [&](const Sheet::Row &ofHeader) { return row.hasCellsOf(ofHeader); });
    });
    const Sheet::Row &widest = *std::ranges::max_element(top.header, {}, &Sheet::Row::fields);
    remarkOnRaggedRows(sheet, widest, remarks);
    if (endsSheet && endsInFooter(sheet, widest))
        remarks += Tr::tr("row %2 of the sheet \"%1\" looks like a total or a note, and is a row like the others")
                       .arg(toQt(sheet.name), QString::number(sheet.rows.back().number));
}

/// `models` has for each named column a cell whose attributes the others share, once there is one.
void addRow(DocumentBuilder &builder, const Sheet::Row &row, const ColumnNames &names, std::vector<NodeId> &models)
{
    builder.openPlainElement("row", true);
    auto cell = row.cells.begin();
    for (size_t column = 0; column < names.size() || cell != row.cells.end(); ++column) {
        const bool isFilled = cell != row.cells.end() && cell->column == column;
        const bool hasLink = isFilled && !cell->link.empty();
        const NodeId node = builder.nextId();
        builder.openPlainElement("cell", true, isFilled && cell->isTyped);
        if (column < names.size() && models[column] != noNode && !hasLink) {
            builder.shareAttributesOf(models[column]);
        } else if (column < names.size()) {
            if (names[column].name)
                builder.addAttribute("column", *names[column].name);
            if (names[column].group)
                builder.addAttribute("group", *names[column].group);
            if (names[column].above)
                builder.addAttribute("above", *names[column].above);
            models[column] = hasLink ? models[column] : node;
        }
        if (hasLink)
            builder.addAttribute("href", cell->link);
        if (isFilled)
            builder.addText(cell++->text);
        builder.closeElement();
    }
    builder.closeElement();
}

Result<Document> treeOf(std::span<Sheet> sheets, std::span<const SheetTop> tops)
{
    // Each row has a cell for each column, so a few far-flung cells could make a huge tree.
    size_t bytes = 0;
    size_t filled = 0;
    for (size_t index = 0; index < sheets.size(); ++index) {
        for (const auto &[name, group, above] : tops[index].names)
            bytes += ((name ? name->size() : 0) + (group ? group->size() : 0)) * sheets[index].rows.size();
        for (const Sheet::Row &row : sheets[index].rows) {
            bytes += bytesOfEmptyCell * std::max<size_t>(tops[index].names.size(), widthOf(row));
            filled += row.cells.size();
        }
    }
    if (bytes > std::min((size_t(256) << 20) + 2048 * filled, size_t(2) << 30))
        return Error{Tr::tr("the sheets cover too many cells; split the file, or remove cells far from the table"), 0,
                     reason::unreadable};

    DocumentBuilder builder(bytes / 2);
    for (size_t index = 0; index < sheets.size(); ++index) {
        const ColumnNames &names = tops[index].names;
        builder.openPlainElement("sheet", true);
        builder.addAttribute("name", sheets[index].name);
        // Nothing else tells a table that has no rows from a line of text.
        if (sheets[index].rows.empty() && names.size() > 1)
            builder.addAttribute("columns", std::to_string(names.size()));
        std::vector<NodeId> models(names.size(), noNode);
        for (Sheet::Row &row : sheets[index].rows)
            addRow(builder, std::exchange(row, {}), names, models);
        builder.closeElement();
    }
    return builder.finish(false);
}

} // namespace

bool Sheet::Row::hasCellsOf(const Row &other) const
{
    return std::ranges::equal(cells, other.cells, [](const Cell &a, const Cell &b) {
        return a.column == b.column && trimmed(a.text) == trimmed(b.text);
    });
}

SheetTop::SheetTop(const Sheet &start, const std::optional<HeaderRange> &range, QStringList &remarks)
{
    SheetHeader found = range ? headerIn(start, *range, remarks) : findHeader(start, remarks);
    header.assign(start.rows.begin() + ptrdiff_t(found.first), start.rows.begin() + ptrdiff_t(found.end));
    if (!header.empty())
        names = std::move(found.names);
}

Result<Document> treeOfSheets(std::vector<Sheet> sheets, QStringList &remarks,
                              const std::optional<HeaderRange> &headerRows)
{
    std::vector<SheetTop> tops;
    for (Sheet &sheet : sheets)
        dropHeader(sheet, tops.emplace_back(sheet, headerRows, remarks), true, remarks);
    return treeOf(sheets, tops);
}

Result<Document> treeOfRows(Sheet rows, const SheetTop &top, bool endsSheet, QStringList &remarks)
{
    dropHeader(rows, top, endsSheet, remarks);
    return treeOf({&rows, 1}, {&top, 1});
}

} // namespace sowl
