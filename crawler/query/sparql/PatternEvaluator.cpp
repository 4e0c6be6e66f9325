#include "crawler/query/sparql/Evaluator.h"

#include <unordered_set>

namespace sowl::sparql {
namespace {

using Kind = Pattern::Kind;

bool bindNode(Row &row, const Node &node, Id value)
{
    return !node.isVariable || bindTo(row[node.index], value);
}

/// Follows property paths through one graph (SPARQL 1.1, 18.4).
struct PathWalker
{
    const TripleIndex &graph;
    const std::vector<Id> &constants;
    Budget &budget;

    /// Where the path leads, or where it comes from. A node is there once for each solution.
    std::vector<Id> ends(const Path &path, Id start, bool isBackward) const
    {
        budget.tick();
        switch (path.kind) {
        case Path::Kind::Link:
        case Path::Kind::Except: return neighbours(path, start, isBackward);
        case Path::Kind::Inverse: return ends(path.parts.front(), start, !isBackward);
        case Path::Kind::Sequence: return endsOfSequence(path, start, isBackward);
        case Path::Kind::Alternative: {
            std::vector<Id> found;
            for (const Path &part : path.parts)
                append(found, ends(part, start, isBackward));
            return found;
        }
        default: return endsOfRepetition(path, start, isBackward);
        }
    }

private:
    std::vector<Id> neighbours(const Path &path, Id start, bool isBackward) const
    {
        const Id property = path.kind == Path::Kind::Link ? constants[path.property] : 0;
        std::vector<Id> found;
        for (const IdTriple &triple : graph.find({isBackward ? 0 : start, property, isBackward ? start : 0})) {
            if (std::ranges::none_of(path.parts,
                                     [&](const Path &link) { return constants[link.property] == triple[1]; }))
                found.push_back(triple[isBackward ? 0 : 2]);
        }
        return found;
    }

    std::vector<Id> endsOfSequence(const Path &path, Id start, bool isBackward) const
    {
        std::vector<Id> reached{start};
        for (size_t step = 0; step < path.parts.size(); ++step) {
            const Path &part = path.parts[isBackward ? path.parts.size() - 1 - step : step];
            for (const Id node : std::exchange(reached, {}))
                append(reached, ends(part, node, isBackward));
        }
        return reached;
    }

    std::vector<Id> endsOfRepetition(const Path &path, Id start, bool isBackward) const
    {
        std::vector<Id> reached;
        std::unordered_set<Id> seen;
        const auto reach = [&](Id node) {
            if (seen.insert(node).second)
                reached.push_back(node);
        };
        if (path.kind != Path::Kind::OneOrMore)
            reach(start);
        size_t next = reached.size();
        std::ranges::for_each(ends(path.parts.front(), start, isBackward), reach);
        while (path.kind != Path::Kind::ZeroOrOne && next < reached.size())
            std::ranges::for_each(ends(path.parts.front(), reached[next++], isBackward), reach);
        return reached;
    }

    void append(std::vector<Id> &to, const std::vector<Id> &more) const
    {
        budget.checkRoomFor((to.size() + more.size()) * sizeof(Id));
        to.insert(to.end(), more.begin(), more.end());
    }
};

} // namespace

bool Evaluator::join(const Pattern &pattern, const Row &given, const Scope &scope, const RowSink &sink, Filters filters)
{
    m_budget.tick();
    switch (pattern.kind) {
    case Kind::Group: return joinGroup(pattern, given, scope, sink);
    case Kind::Triples: {
        std::vector<const TriplePattern *> triples;
        for (const TriplePattern &triple : pattern.triples)
            triples.push_back(&triple);
        return joinTriples(triples, given, scope, sink, filters);
    }
    case Kind::Union:
        return std::ranges::all_of(pattern.parts, [&](const Pattern &part) { return join(part, given, scope, sink); });
    case Kind::Graph: return joinGraph(pattern, given, scope, sink);
    case Kind::Values:
    case Kind::Select: return joinTable(pattern, given, scope, sink);
    case Kind::Optional: return joinOptional(pattern, given, scope, sink);
    case Kind::Minus: return isSubtracted(pattern.parts.front(), given, scope) || sink(given);
    case Kind::Bind: {
        Row row = given;
        const auto &[expression, variable] = pattern.assignment;
        return !bindTo(row[variable], evaluateToId(expression, given, scope)) || sink(row);
    }
    }
    return true;
}

bool Evaluator::joinGroup(const Pattern &group, const Row &given, const Scope &scope, const RowSink &sink)
{
    if (given == startOf(scope) || (group.filters.empty() && std::ranges::all_of(group.parts, &Pattern::isJoined)))
        return joinParts(group, 0, given, scope, sink);
    // FILTER, OPTIONAL, MINUS and BIND must not see a value from outside, unless the group would have bound it by then.
    Row start = startOf(scope);
    for (const Variable variable : group.leading)
        start[variable] = given[variable];
    if (start == m_emptyRow)
        return joinTable(group, given, scope, sink);
    return joinParts(group, 0, start, scope, [&](const Row &row) { return giveMerged(given, row, sink); });
}

bool Evaluator::joinParts(const Pattern &group, size_t first, const Row &given, const Scope &scope, const RowSink &sink)
{
    if (first == group.parts.size())
        return !passes(group.filters, given, scope) || sink(given);
    const bool isLast = first + 1 == group.parts.size();
    const auto goOn = [&](const Row &row) {
        return (!isLast && !mayPass(group.filters, given, row, scope)) || joinParts(group, first + 1, row, scope, sink);
    };
    return join(group.parts[first], given, scope, std::ref(goOn), group.filters);
}

bool Evaluator::joinOptional(const Pattern &optional, const Row &given, const Scope &scope, const RowSink &sink)
{
    bool isExtended = false;
    const auto extend = [&](const Row &row) {
        if (!passes(optional.filters, row, scope))
            return true;
        isExtended = true;
        return sink(row);
    };
    return join(optional.parts.front(), given, scope, std::ref(extend)) && (isExtended || sink(given));
}

bool Evaluator::joinGraph(const Pattern &pattern, const Row &given, const Scope &scope, const RowSink &sink)
{
    const Pattern &inner = pattern.parts.front();
    const Id named = valueOf(pattern.graph, given);
    std::span<const Id> names = named != 0 ? std::span(&named, 1) : m_dataset.graphsWith(0);
    // A harvest has a graph for each page, and few of them mention a given term.
    for (const Pattern &part : inner.parts) {
        for (const TriplePattern &triple : part.triples) {
            for (const Node &node : {triple.subject, triple.object}) {
                const std::span<const Id> mentioning = m_dataset.graphsWith(valueOf(node, given));
                if (named == 0 && !triple.path && mentioning.size() < names.size())
                    names = mentioning;
            }
        }
    }
    return std::ranges::all_of(names, [&](Id name) {
        const TripleIndex *graph = m_dataset.graphNamed(name);
        Row row = given;
        bindNode(row, pattern.graph, name);
        return !graph || join(inner, row, {graph, scope.outer}, sink);
    });
}

bool Evaluator::joinTable(const Pattern &pattern, const Row &given, const Scope &scope, const RowSink &sink)
{
    return tableOf(pattern, scope)->findCompatible(given, [&](const Row &row) {
        ++m_callContext.solutionCount;
        return giveMerged(given, row, sink);
    });
}

bool Evaluator::isSubtracted(const Pattern &pattern, const Row &row, const Scope &scope)
{
    Variables shared = pattern.inScope;
    std::erase_if(shared, [&](Variable variable) { return row[variable] == 0; });
    return !shared.empty() && !tableOf(pattern, scope)->findCompatible(row, [&](const Row &other) {
        return std::ranges::all_of(shared, [&](Variable variable) { return other[variable] == 0; });
    });
}

std::shared_ptr<RowTable> Evaluator::tableOf(const Pattern &pattern, const Scope &scope)
{
    // A subquery shares only the variables that it selects.
    Row outer = pattern.kind == Kind::Group ? startOf(scope) : m_emptyRow;
    if (pattern.kind == Kind::Select) {
        for (const Variable variable : pattern.inScope)
            outer[variable] = startOf(scope)[variable];
    }
    const bool isReusable = outer == m_emptyRow;
    if (const auto known = m_tables.find({&pattern, scope.graph}); isReusable && known != m_tables.end())
        return known->second;

    const Scope inner{scope.graph, isReusable ? nullptr : &outer};
    auto table = std::make_shared<RowTable>(m_budget);
    const auto keep = [&](const Row &row) {
        table->add(row);
        return true;
    };
    if (pattern.kind == Kind::Select)
        select(*pattern.selection, inner, keep);
    else if (pattern.kind == Kind::Group)
        joinParts(pattern, 0, outer, inner, keep);
    for (const auto &constants : pattern.rows) {
        Row row = m_emptyRow;
        for (size_t column = 0; column < constants.size(); ++column)
            row[pattern.columns[column]] = constants[column] ? m_constants[*constants[column]] : 0;
        keep(row);
    }
    if (isReusable)
        m_tables[{&pattern, scope.graph}] = table;
    return table;
}

/// Takes next the triple with the fewest matches, given what is bound by now.
bool Evaluator::joinTriples(Triples triples, const Row &given, const Scope &scope, const RowSink &sink, Filters filters)
{
    if (triples.empty())
        return sink(given);
    size_t leastCost = SIZE_MAX;
    for (size_t index = 0; triples.size() > 1 && index < triples.size() && leastCost > 1; ++index) {
        if (const size_t cost = costOf(*triples[index], given, scope); cost < leastCost) {
            leastCost = cost;
            std::swap(triples[0], triples[index]);
        }
    }
    const Triples rest = triples.subspan(1);
    const auto goOn = [&](const Row &row) {
        ++m_callContext.solutionCount;
        return (!rest.empty() && !mayPass(filters, given, row, scope)) || joinTriples(rest, row, scope, sink, filters);
    };
    const TriplePattern &next = *triples[0];
    return next.path ? joinPath(next, given, scope, std::ref(goOn)) : joinTriple(next, given, scope, std::ref(goOn));
}

size_t Evaluator::costOf(const TriplePattern &triple, const Row &row, const Scope &scope) const
{
    const Id subject = valueOf(triple.subject, row);
    const Id object = valueOf(triple.object, row);
    if (!triple.path)
        return scope.graph->find({subject, valueOf(triple.predicate, row), object}).size();
    constexpr size_t guessedEnds = 16;
    return subject != 0 || object != 0 ? guessedEnds : SIZE_MAX;
}

bool Evaluator::joinTriple(const TriplePattern &triple, const Row &given, const Scope &scope, const RowSink &sink)
{
    const IdTriple sought{valueOf(triple.subject, given), valueOf(triple.predicate, given),
                          valueOf(triple.object, given)};
    Row row;
    return std::ranges::all_of(scope.graph->find(sought), [&](const IdTriple &found) {
        m_budget.tick();
        row = given;
        const bool fits = bindNode(row, triple.subject, found[0]) && bindNode(row, triple.predicate, found[1])
                          && bindNode(row, triple.object, found[2]);
        return !fits || sink(row);
    });
}

bool Evaluator::joinPath(const TriplePattern &triple, const Row &given, const Scope &scope, const RowSink &sink)
{
    const bool isBackward = valueOf(triple.subject, given) == 0 && valueOf(triple.object, given) != 0;
    const Node &from = isBackward ? triple.object : triple.subject;
    const Node &to = isBackward ? triple.subject : triple.object;
    const Id known = valueOf(from, given);
    // Between two variables, even an empty path joins only nodes of the graph.
    const auto isFree = [&](const Node &node) { return valueOf(node, startOf(scope)) == 0; };
    if (known != 0 && isFree(from) && isFree(to) && !scope.graph->hasNode(known))
        return true;

    const PathWalker walker{*scope.graph, m_constants, m_budget};
    for (const Id start : known != 0 ? std::vector{known} : scope.graph->nodes()) {
        for (const Id end : walker.ends(*triple.path, start, isBackward)) {
            m_budget.tick();
            Row row = given;
            if (bindNode(row, from, start) && bindNode(row, to, end) && valueOf(to, row) == end && !sink(row))
                return false;
        }
    }
    return true;
}

bool Evaluator::passes(Filters filters, const Row &row, const Scope &scope)
{
    return std::ranges::all_of(filters, [&](const Filter &filter) { return isTrue(filter.condition, row, scope); });
}

/// Tries the filters whose last input has just been bound.
bool Evaluator::mayPass(Filters filters, const Row &before, const Row &row, const Scope &scope)
{
    return std::ranges::all_of(filters, [&](const Filter &filter) {
        const auto isReadyIn = [&](const Row &values) {
            return std::ranges::all_of(filter.inputs, [&](Variable variable) { return values[variable] != 0; });
        };
        return isReadyIn(before) || !isReadyIn(row) || isTrue(filter.condition, row, scope);
    });
}

} // namespace sowl::sparql
