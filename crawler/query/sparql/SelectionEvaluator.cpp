#include "crawler/query/sparql/Evaluator.h"
#include "crawler/query/sparql/Operators.h"

namespace sowl::sparql {
namespace {

/// One aggregate of one group (SPARQL 1.1, 18.5.1).
class Accumulator
{
    using Kind = Aggregate::Kind;

public:
    explicit Accumulator(const Aggregate &aggregate) : m_aggregate(&aggregate) {}

    void add(const Term &value)
    {
        ++m_count;
        switch (m_aggregate->kind) {
        case Kind::Count: break;
        case Kind::Sum:
        case Kind::Average:
            m_value = calculate('+', m_value.value_or(integerTerm(0)), value);
            m_hasFailed |= !m_value;
            break;
        case Kind::Minimum:
            if (!m_value || SortKey(value) < SortKey(*m_value))
                m_value = value;
            break;
        case Kind::Maximum:
            if (!m_value || SortKey(*m_value) < SortKey(value))
                m_value = value;
            break;
        case Kind::Sample:
            if (!m_value)
                m_value = value;
            break;
        case Kind::Concatenation:
            m_hasFailed |= value.isBlank();
            if (m_value)
                m_value->text.append(m_aggregate->separator).append(value.text);
            else
                m_value = Term::literal(value.text);
            break;
        }
    }

    /// For a row in which the argument has no value.
    void addMissing()
    {
        m_hasMissing = true;
        // An unbound variable is passed over, but a total without a value that failed would look whole.
        const Kind kind = m_aggregate->kind;
        if (kind == Kind::Sum || kind == Kind::Average || kind == Kind::Concatenation)
            m_hasFailed |= !m_aggregate->argument->isVariable();
    }

    MaybeTerm result() const
    {
        const Kind kind = m_aggregate->kind;
        if (kind == Kind::Count)
            return integerTerm(m_count);
        if (m_hasFailed || (m_hasMissing && m_count == 0))
            return {};
        if (m_count > 0)
            return kind == Kind::Average ? calculate('/', *m_value, integerTerm(m_count)) : m_value;
        if (kind == Kind::Sum || kind == Kind::Average)
            return integerTerm(0);
        return kind == Kind::Concatenation ? MaybeTerm(Term::literal("")) : std::nullopt;
    }

private:
    const Aggregate *m_aggregate;
    MaybeTerm m_value;
    int64_t m_count = 0;
    bool m_hasMissing = false;
    bool m_hasFailed = false;
};

} // namespace

void Evaluator::select(const Selection &selection, const Scope &scope, const RowSink &sink)
{
    if (selection.limit == 0)
        return;
    SeenRows seen(m_budget);
    size_t skipped = 0;
    size_t given = 0;
    Row projected = m_emptyRow;
    const auto project = [&](const Row &row) {
        if (selection.isDistinct && !seen.isNew(valuesAt(row, selection.projected)))
            return true;
        if (skipped++ < selection.offset)
            return true;
        for (const Variable variable : selection.projected)
            projected[variable] = row[variable];
        return sink(projected) && ++given < selection.limit;
    };
    if (selection.order.empty())
        findUnsorted(selection, scope, project);
    else
        findSorted(selection, scope, project);
}

void Evaluator::findUnsorted(const Selection &selection, const Scope &scope, const RowSink &sink)
{
    const RowSink complete = [&](Row row) {
        ++m_callContext.solutionCount;
        for (const auto &[expression, variable] : selection.assignments)
            row[variable] = evaluateToId(expression, row, scope);
        const auto holds = [&](const Expression &condition) { return isTrue(condition, row, scope); };
        return !std::ranges::all_of(selection.having, holds) || sink(row);
    };
    const RowSink joinValues = [&](const Row &row) {
        return selection.values ? join(*selection.values, row, scope, complete) : complete(row);
    };
    if (selection.isGrouped())
        findGroups(selection, scope, joinValues);
    else
        join(selection.where, startOf(scope), scope, joinValues);
}

void Evaluator::findSorted(const Selection &selection, const Scope &scope, const RowSink &sink)
{
    struct Entry
    {
        Row keys;
        Row row;
    };
    std::vector<Entry> entries;
    std::vector<Id> allKeys;
    MemoryCharge charge(m_budget);
    findUnsorted(selection, scope, [&](const Row &row) {
        Row keys;
        for (const Ordering &ordering : selection.order)
            keys.push_back(evaluateToId(ordering.key, row, scope));
        allKeys.insert(allKeys.end(), keys.begin(), keys.end());
        charge.add(bytesOf(row) + 2 * bytesOf(keys));
        entries.push_back({std::move(keys), row});
        return true;
    });

    const std::unordered_map<Id, Id> ranks = ranksOf(std::move(allKeys));
    for (Entry &entry : entries) {
        for (size_t index = 0; index < entry.keys.size(); ++index) {
            const Id rank = ranks.at(entry.keys[index]);
            entry.keys[index] = selection.order[index].isDescending ? ~rank : rank;
        }
    }
    std::stable_sort(entries.begin(), entries.end(), [this](const Entry &one, const Entry &other) {
        m_budget.tick();
        return one.keys < other.keys;
    });
    for (const Entry &entry : entries) {
        if (!sink(entry.row))
            return;
    }
}

/// Equal values have one rank, and no value has the lowest.
std::unordered_map<Id, Id> Evaluator::ranksOf(std::vector<Id> values)
{
    std::unordered_map<Id, Id> ranks{{0, 0}};
    std::erase_if(values, [&](Id value) { return !ranks.emplace(value, 0).second; });
    std::vector<std::pair<SortKey, Id>> keys;
    keys.reserve(values.size());
    for (const Id value : values) {
        m_budget.tick();
        keys.emplace_back(m_terms[value], value);
    }
    std::sort(keys.begin(), keys.end(), [this](const auto &one, const auto &other) {
        m_budget.tick();
        return one.first < other.first;
    });
    Id rank = 0;
    for (size_t index = 0; index < keys.size(); ++index) {
        if (index == 0 || keys[index - 1].first < keys[index].first)
            ++rank;
        ranks[keys[index].second] = rank;
    }
    return ranks;
}

void Evaluator::findGroups(const Selection &selection, const Scope &scope, const RowSink &sink)
{
    struct Group
    {
        Row row;
        std::vector<Accumulator> accumulators;
    };
    const std::vector<Aggregate> &aggregates = selection.aggregates;
    std::vector<Group> groups;
    std::unordered_map<Row, Id, RowHash> numbers;
    MemoryCharge charge(m_budget);
    const auto numberOf = [&](const Row &keys) {
        const auto [found, isNew] = numbers.try_emplace(keys, Id(groups.size()));
        if (isNew) {
            charge.add(2 * bytesOf(keys) + aggregates.size() * sizeof(Accumulator));
            groups.push_back({keys, {aggregates.begin(), aggregates.end()}});
        }
        return found->second;
    };
    // Without GROUP BY, there is one group even of no rows.
    if (selection.groupKeys.empty())
        numberOf(m_emptyRow);

    SeenRows seen(m_budget);
    const auto accumulate = [&](Id number, Id index, const Row &row) {
        const Aggregate &aggregate = aggregates[index];
        const MaybeTerm value = aggregate.argument ? evaluate(*aggregate.argument, row, scope) : Term();
        Accumulator &accumulator = groups[number].accumulators[index];
        if (!value)
            return accumulator.addMissing();
        if (aggregate.isDistinct) {
            Row identity = aggregate.argument ? Row{idOf(value)} : valuesAt(row, selection.where.inScope);
            identity.insert(identity.end(), {number, index});
            if (!seen.isNew(std::move(identity)))
                return;
        }
        if (aggregate.kind == Aggregate::Kind::Concatenation)
            charge.add(value->text.size() + aggregate.separator.size());
        accumulator.add(*value);
    };
    Row keys = m_emptyRow;
    join(selection.where, startOf(scope), scope, [&](Row row) {
        for (const auto &[expression, variable] : selection.groupKeys)
            row[variable] = keys[variable] = evaluateToId(expression, row, scope);
        const Id number = numberOf(keys);
        for (Id index = 0; index < aggregates.size(); ++index)
            accumulate(number, index, row);
        return true;
    });

    for (Group &group : groups) {
        m_budget.tick();
        for (size_t index = 0; index < aggregates.size(); ++index)
            group.row[aggregates[index].result] = idOf(group.accumulators[index].result());
        if (!sink(group.row))
            return;
    }
}

} // namespace sowl::sparql
