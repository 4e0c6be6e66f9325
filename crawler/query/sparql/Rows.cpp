#include "crawler/query/sparql/Rows.h"

#include <numeric>

namespace sowl::sparql {

void RowTable::add(const Row &row)
{
    assert(m_indexes.empty()); // They would lack the new row.
    if (m_rows.empty()) {
        m_fullColumns.resize(row.size());
        std::iota(m_fullColumns.begin(), m_fullColumns.end(), 0);
    }
    std::erase_if(m_fullColumns, [&](size_t column) { return row[column] == 0; });
    m_charge.add(bytesOf(row));
    m_rows.push_back(row);
}

bool RowTable::findCompatible(const Row &probe, const RowSink &sink)
{
    std::vector<size_t> shared = m_fullColumns;
    std::erase_if(shared, [&](size_t column) { return probe[column] == 0; });
    const auto [entry, isNew] = m_indexes.try_emplace(shared);
    Index &index = entry->second;
    for (size_t number = 0; isNew && number < m_rows.size(); ++number) {
        m_budget.tick();
        m_charge.add(shared.size() * sizeof(Id));
        index[valuesAt(m_rows[number], shared)].push_back(number);
    }
    const auto found = index.find(valuesAt(probe, shared));
    const auto agree = [](Id one, Id other) { return one == 0 || other == 0 || one == other; };
    return found == index.end() || std::ranges::all_of(found->second, [&](size_t number) {
               m_budget.tick();
               return !std::ranges::equal(m_rows[number], probe, agree) || sink(m_rows[number]);
           });
}

} // namespace sowl::sparql
