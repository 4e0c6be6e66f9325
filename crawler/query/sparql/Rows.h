#pragma once

#include "crawler/query/sparql/Budget.h"
#include "crawler/query/sparql/Dataset.h"

#include <QHashFunctions>

#include <numeric>
#include <unordered_set>

namespace sowl::sparql {

/// A solution: the value of each variable.
using Row = std::vector<Id>;
/// Returns whether it wants more, and so does each function that feeds one.
using RowSink = std::function<bool(const Row &)>;

struct RowHash
{
    size_t operator()(const Row &row) const { return qHashBits(row.data(), row.size() * sizeof(Id)); }
};

inline size_t bytesOf(const Row &row)
{
    return row.size() * sizeof(Id);
}

template<typename Columns>
Row valuesAt(const Row &row, const Columns &columns)
{
    Row values;
    values.reserve(columns.size());
    for (const size_t column : columns)
        values.push_back(row[column]);
    return values;
}

/// False if the variable has another value already.
inline bool bindTo(Id &variable, Id value)
{
    if (variable == 0)
        variable = value;
    return value == 0 || variable == value;
}

/// Gives the two as one, if they agree.
inline bool giveMerged(Row row, const Row &other, const RowSink &sink)
{
    for (size_t column = 0; column < row.size(); ++column) {
        if (!bindTo(row[column], other[column]))
            return true;
    }
    return sink(row);
}

/// Tells rows that have not come before.
class SeenRows
{
public:
    explicit SeenRows(Budget &budget) : m_charge(budget) {}

    bool isNew(Row row)
    {
        const auto [kept, isAdded] = m_rows.insert(std::move(row));
        if (isAdded)
            m_charge.add(bytesOf(*kept));
        return isAdded;
    }

private:
    MemoryCharge m_charge;
    std::unordered_set<Row, RowHash> m_rows;
};

/// Solutions that are kept, to be joined with many others.
class RowTable
{
public:
    explicit RowTable(Budget &budget) : m_budget(budget), m_charge(budget) {}

    /// Only before the first search.
    void add(const Row &row)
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

    /// Gives those that agree with `probe`, as they were added.
    bool findCompatible(const Row &probe, const RowSink &sink)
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

private:
    using Index = std::unordered_map<Row, std::vector<size_t>, RowHash>;

    Budget &m_budget;
    MemoryCharge m_charge;
    std::vector<Row> m_rows;
    std::vector<size_t> m_fullColumns; ///< Bound in every row.
    std::map<std::vector<size_t>, Index> m_indexes;
};

} // namespace sowl::sparql
