#include "crawler/document/XlsxRows.h"

#include "crawler/base/Strings.h"
#include "crawler/document/WorkbookPart.h"

namespace sowl {
namespace {

using Type = StoredCell::Type;

/// Up to `ZZZ`.
constexpr uint32_t mostColumns = 18278;

class RowReader
{
public:
    RowReader(std::string_view part, const XlsxTables &tables, CellBudget &budget, StoredSheet &sheet,
              const TakeRows &takeRows)
        : m_part(part), m_tables(tables), m_budget(budget), m_sheet(sheet), m_takeRows(takeRows),
          m_budgetAtFirstRow(budget)
    {
    }

    Failure open(std::string_view name, const PartAttributes &attributes)
    {
        if (name == "c")
            return openCell(attributes);
        if (name == "row")
            openRow(attributes);
        else if (name == "f")
            openFormula(attributes);
        else if (name == "col")
            return addColumns(attributes);
        else if (name == "mergeCell" || name == "hyperlink")
            return addRange(name, attributes);
        return {};
    }

    Failure close(std::string_view name, std::string_view text)
    {
        if (name == "c")
            return closeCell();
        if (name == "v" && !m_isInline) {
            m_text = text;
            m_hasValue = true;
        } else if (name == "t") {
            return addInlineText(text);
        } else if (name == "f" && m_cell.formula) {
            return closeFormula(text);
        } else if (name == "row" || name == "sheetData") {
            closeRow();
            return handOnRows(name == "sheetData");
        }
        return {};
    }

    std::vector<XlsxLink> links;

private:
    struct StyledColumns
    {
        uint32_t first = 0; ///< From 1.
        uint32_t style = 0;
    };

    Failure addColumns(const PartAttributes &attributes)
    {
        const uint32_t first = attributes.number("min").value_or(1);
        m_columns[attributes.number("max").value_or(first)] = {first, attributes.number("style").value_or(0)};
        return m_budget.spendOnItem();
    }

    Failure addRange(std::string_view name, const PartAttributes &attributes)
    {
        const std::optional<CellRange> range = CellRange::named(attributes.text("ref"));
        const std::string_view relation = attributes.text("id");
        const std::string_view fragment = attributes.text("location");
        if (range && name == "mergeCell")
            m_sheet.merged.push_back(*range);
        else if (range)
            links.push_back({*range, std::string(relation), std::string(fragment)});
        return m_budget.spendOnItem(relation.size() + fragment.size());
    }

    void openRow(const PartAttributes &attributes)
    {
        m_row.number = attributes.number("r").value_or(m_row.number + 1);
        m_rowStyle = attributes.isTrue("customFormat") ? attributes.number("s") : std::nullopt;
        m_nextColumn = 0;
    }

    void closeRow()
    {
        if (m_row.cells.empty())
            return;
        // The buffer stays for the next row, and this one takes no more memory than it needs.
        m_sheet.rows.push_back(
            {m_row.number, {std::move_iterator(m_row.cells.begin()), std::move_iterator(m_row.cells.end())}});
        m_row.cells.clear();
    }

    Failure handOnRows(bool isLast)
    {
        constexpr size_t rowsAtOnce = 64;
        if (!m_takeRows || (m_sheet.rows.size() < rowsAtOnce && !isLast))
            return {};
        m_budget = m_budgetAtFirstRow;
        return m_takeRows();
    }

    uint32_t inheritedStyle(uint32_t column) const
    {
        // Excel names the style of each cell that has one, but other writers borrow its name.
        if (m_tables.claimsExcel && m_hasStyledCells)
            return 0;
        if (m_rowStyle)
            return *m_rowStyle;
        const auto columns = m_columns.lower_bound(column + 1);
        return columns != m_columns.end() && columns->second.first <= column + 1 ? columns->second.style : 0;
    }

    Failure openCell(const PartAttributes &attributes)
    {
        const std::string_view name = attributes.text("r");
        const auto place = name.empty() ? CellPlace{m_row.number, m_nextColumn} : CellPlace::named(name);
        if (!place || place->column >= mostColumns)
            return damagedWorkbookPart(m_part);
        if (place->row != m_row.number)
            closeRow();
        m_row.number = place->row;
        m_nextColumn = place->column + 1;

        const std::optional<uint32_t> ownStyle = attributes.number("s");
        m_hasStyledCells = m_hasStyledCells || ownStyle;
        const uint32_t style = ownStyle ? *ownStyle : inheritedStyle(place->column);
        m_cell = {.column = place->column};
        if (style < m_tables.formats.size())
            m_cell.format = m_tables.formats[style];
        m_type = attributes.text("t");
        m_text.clear();
        m_hasValue = m_isInline = false;
        return {};
    }

    Failure addInlineText(std::string_view text)
    {
        if (!m_isInline)
            m_text.clear();
        m_hasValue = m_isInline = true;
        m_text += text;
        return m_budget.spend(text.size());
    }

    void openFormula(const PartAttributes &attributes)
    {
        m_cell.formula = std::make_unique<CellFormula>();
        m_cell.formula->kind = attributes.text("t");
        m_cell.formula->range = attributes.text("ref");
        if (m_cell.formula->kind == "shared")
            m_cell.formula->sharedIndex = attributes.number("si");
    }

    Failure closeFormula(std::string_view text)
    {
        CellFormula &formula = *m_cell.formula;
        if (formula.sharedIndex && text.empty()) {
            formula.range.clear();
            text = m_sharedFormulas[*formula.sharedIndex];
        } else if (formula.sharedIndex && !formula.range.empty()) {
            m_sharedFormulas[*formula.sharedIndex] = text;
        } else {
            formula.sharedIndex.reset();
        }
        formula.text = text;
        const size_t bytes = sizeof(CellFormula) + text.size() + formula.kind.size() + formula.range.size();
        if (text.empty())
            m_cell.formula.reset();
        return m_budget.spend(bytes);
    }

    /// False if the cell refers to a string that is not there.
    bool takeValue()
    {
        const auto set = [&](Type type, std::string value) {
            m_cell.type = type;
            m_cell.value = std::move(value);
            return true;
        };
        if (m_hasValue && (m_isInline || m_type == "str" || m_type == "inlineStr"))
            return set(Type::Text, unescapedXlsxText(m_text));
        const std::string_view text = trimmed(m_text);
        if (text.empty())
            return true;
        if (m_type == "s") {
            const std::optional<uint32_t> index = fromChars(text);
            return index && *index < m_tables.strings.size() && set(Type::Text, m_tables.strings[*index]);
        }
        if (m_type == "b")
            return set(Type::Truth, text == "0" || equalIgnoringCase(text, "false") ? "false" : "true");
        if (m_type == "e")
            return set(Type::Error, std::string(text));
        if (storedNumberOf(text))
            return set(Type::Number, std::string(text));
        if (m_type == "d" && serialOfIsoDate(text, Epoch::Excel))
            return set(Type::IsoDate, std::string(text));
        // Some writers give a text no type.
        return set(Type::Text, unescapedXlsxText(m_text));
    }

    Failure closeCell()
    {
        if (!takeValue())
            return damagedWorkbookPart(m_part);
        if (m_cell.value.empty() && !m_cell.formula)
            return {};
        const size_t items = m_row.cells.empty() ? 2 : 1;
        m_row.cells.push_back(std::exchange(m_cell, {}));
        return m_budget.spend(items * CellBudget::bytesOfItem + m_row.cells.back().value.size());
    }

    std::string_view m_part;
    const XlsxTables &m_tables;
    CellBudget &m_budget;
    StoredSheet &m_sheet;
    const TakeRows &m_takeRows;
    const CellBudget m_budgetAtFirstRow;
    bool m_hasStyledCells = false;
    std::map<uint32_t, StyledColumns> m_columns; ///< By the last of them.
    std::map<uint32_t, std::string> m_sharedFormulas;

    StoredRow m_row;
    std::optional<uint32_t> m_rowStyle;
    uint32_t m_nextColumn = 0;

    StoredCell m_cell;
    std::string m_type;
    std::string m_text;
    bool m_hasValue = false;
    bool m_isInline = false;
};

} // namespace

Result<std::vector<XlsxLink>> readXlsxRows(Zip &zip, std::string_view part, const XlsxTables &tables,
                                           CellBudget &budget, StoredSheet &sheet, const TakeRows &takeRows)
{
    RowReader reader(part, tables, budget, sheet, takeRows);
    const PartHandlers handlers{std::bind_front(&RowReader::open, &reader),
                                std::bind_front(&RowReader::close, &reader)};
    if (const Failure failure = readPart(zip, part, handlers))
        return *failure;
    return std::move(reader.links);
}

} // namespace sowl
