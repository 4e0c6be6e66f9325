#include "crawler/query/sparql/Dataset.h"

#include "crawler/document/Item.h"

#include <cassert>

namespace sowl::sparql {
namespace {

/// Compares `count` places, going round from `first`.
struct TripleOrder
{
    size_t first = 0;
    size_t count = 3;

    bool operator()(const IdTriple &one, const IdTriple &other) const
    {
        for (size_t place = first; place < first + count; ++place) {
            if (one[place % 3] != other[place % 3])
                return one[place % 3] < other[place % 3];
        }
        return false;
    }
};

} // namespace

Id Dictionary::add(const Term &term)
{
    if (xsd.nameOf(term.datatype) == "string")
        return add(Term::literal(term.text));
    if (m_earlier) {
        if (const auto found = m_earlier->m_ids.find(term); found != m_earlier->m_ids.end())
            return found->second;
    }
    const auto [found, isNew] = m_ids.try_emplace(term, m_first + Id(m_terms.size()));
    if (isNew)
        m_terms.push_back(&found->first);
    return found->second;
}

TripleIndex::TripleIndex(std::vector<IdTriple> triples)
{
    sortUnique(triples);
    for (const size_t first : {1, 2}) {
        m_sorted[first] = triples;
        std::sort(m_sorted[first].begin(), m_sorted[first].end(), TripleOrder{first});
    }
    m_sorted[0] = std::move(triples);
}

std::span<const IdTriple> TripleIndex::find(const IdTriple &pattern) const
{
    TripleOrder order{0, size_t(3 - std::ranges::count(pattern, Id(0)))};
    for (size_t place = 0; place < 3; ++place) {
        if (pattern[place] != 0 && pattern[(place + 2) % 3] == 0)
            order.first = place;
    }
    const std::vector<IdTriple> &sorted = m_sorted[order.first];
    const auto [first, last] = std::equal_range(sorted.begin(), sorted.end(), pattern, order);
    return {first, last};
}

std::vector<Id> TripleIndex::nodes() const
{
    std::vector<Id> nodes;
    for (const IdTriple &triple : m_sorted[0])
        nodes.insert(nodes.end(), {triple[0], triple[2]});
    sortUnique(nodes);
    return nodes;
}

Dataset::Dataset(const std::vector<Triple> &triples, const GraphNames &names)
{
    assert(names.empty() || names.rbegin()->first <= triples.size());
    std::vector<IdTriple> all;
    all.reserve(triples.size());
    for (const Triple &triple : triples)
        all.push_back(
            {m_terms.add(triple.subject), m_terms.add(Term::iri(triple.predicate)), m_terms.add(triple.object)});

    std::map<Id, std::vector<IdTriple>> named;
    for (auto run = names.begin(); run != names.end(); ++run) {
        const size_t end = std::next(run) == names.end() ? all.size() : std::next(run)->first;
        if (run->second.empty() || run->first == end)
            continue;
        std::vector<IdTriple> &graph = named[m_terms.add(Term::iri(run->second))];
        graph.insert(graph.end(), all.begin() + ptrdiff_t(run->first), all.begin() + ptrdiff_t(end));
    }
    for (auto &[name, graph] : named) {
        for (const IdTriple &triple : graph) {
            for (const Id term : {Id(0), triple[0], triple[1], triple[2]}) {
                if (std::vector<Id> &graphs = m_mentions[term]; graphs.empty() || graphs.back() != name)
                    graphs.push_back(name);
            }
        }
        m_named.emplace(name, std::move(graph));
    }
    m_default = TripleIndex(std::move(all));
}

const TripleIndex *Dataset::graphNamed(Id name) const
{
    const auto found = m_named.find(name);
    return found == m_named.end() ? nullptr : &found->second;
}

std::span<const Id> Dataset::graphsWith(Id term) const
{
    const auto found = m_mentions.find(term);
    return found == m_mentions.end() ? std::span<const Id>() : found->second;
}

} // namespace sowl::sparql
