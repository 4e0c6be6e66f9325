#include "crawler/document/StoredSheet.h"

#include "ontology/FromChars.h"
#include "ontology/TextScan.h"

namespace sowl {

std::optional<CellPlace> CellPlace::named(std::string_view name)
{
    constexpr size_t mostLetters = 3;
    skipPrefix(name, "$");
    uint32_t column = 0;
    for (size_t count = 0; count < mostLetters && !name.empty() && isLetter(name.front()); ++count) {
        column = column * 26 + uint32_t(toLower(name.front()) - 'a' + 1);
        name.remove_prefix(1);
    }
    skipPrefix(name, "$");
    const std::optional<uint32_t> row = fromChars(name);
    if (!row || column == 0)
        return {};
    return CellPlace{*row, column - 1};
}

std::string CellPlace::name() const
{
    std::string name = std::to_string(row);
    for (uint32_t rest = column + 1; rest > 0; rest = (rest - 1) / 26)
        name.insert(name.begin(), char('A' + (rest - 1) % 26));
    return name;
}

std::optional<CellRange> CellRange::named(std::string_view name)
{
    const size_t colon = name.find(':');
    const auto one = CellPlace::named(name.substr(0, colon));
    const auto other = colon == name.npos ? one : CellPlace::named(name.substr(colon + 1));
    if (!one || !other)
        return {};
    return CellRange{{std::min(one->row, other->row), std::min(one->column, other->column)},
                     {std::max(one->row, other->row), std::max(one->column, other->column)}};
}

void StoredSheet::putInOrder()
{
    std::ranges::stable_sort(rows, {}, &StoredRow::number);
    std::vector<StoredRow> joined;
    for (StoredRow &row : rows) {
        if (joined.empty() || joined.back().number != row.number)
            joined.push_back(std::move(row));
        else
            std::ranges::move(row.cells, std::back_inserter(joined.back().cells));
    }
    rows = std::move(joined);
    for (auto &[number, cells] : rows) {
        if (std::ranges::adjacent_find(cells, std::greater_equal(), &StoredCell::column) == cells.end())
            continue;
        std::ranges::reverse(cells);
        std::ranges::stable_sort(cells, {}, &StoredCell::column);
        cells.erase(std::ranges::unique(cells, {}, &StoredCell::column).begin(), cells.end());
    }
}

StoredCell *StoredSheet::cellAt(CellPlace place)
{
    const auto row = std::ranges::lower_bound(rows, place.row, {}, &StoredRow::number);
    if (row == rows.end() || row->number != place.row)
        return nullptr;
    const auto cell = std::ranges::lower_bound(row->cells, place.column, {}, &StoredCell::column);
    return cell != row->cells.end() && cell->column == place.column ? &*cell : nullptr;
}

} // namespace sowl
