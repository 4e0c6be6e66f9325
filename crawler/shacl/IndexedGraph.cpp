#include "crawler/shacl/IndexedGraph.h"

#include "crawler/document/Item.h"
#include "ontology/Ranges.h"

#include <unordered_set>

namespace sowl::shacl {

Ids closureOf(Ids start, const std::function<Ids(const Ids &)> &next)
{
    std::unordered_set<Id> seen(start.begin(), start.end());
    while (!start.empty()) {
        start = next(start);
        std::erase_if(start, [&](Id id) { return !seen.insert(id).second; });
    }
    Ids all(seen.begin(), seen.end());
    std::ranges::sort(all);
    return all;
}

sparql::IdTriple IndexedGraph::add(const Triple &triple)
{
    m_added.push_back({m_terms.add(triple.subject), idOf(triple.predicate), m_terms.add(triple.object)});
    return m_added.back();
}

Ids IndexedGraph::objects(Id subject, Id predicate) const
{
    auto found = transformed<Ids>(find({subject, predicate, 0}), [](const auto &triple) { return triple[2]; });
    sortUnique(found);
    return found;
}

Ids IndexedGraph::subjects(Id predicate, Id object) const
{
    auto found = transformed<Ids>(find({0, predicate, object}), [](const auto &triple) { return triple[0]; });
    sortUnique(found);
    return found;
}

Ids IndexedGraph::classesUnder(Id top)
{
    return closureOf({top}, [&, subClassOf = idOf(rdfs("subClassOf"))](const Ids &classes) {
        Ids below;
        for (const Id one : classes)
            std::ranges::copy(subjects(subClassOf, one), std::back_inserter(below));
        return below;
    });
}

Ids IndexedGraph::instancesOf(Id top)
{
    Ids instances;
    for (const Id one : classesUnder(top))
        std::ranges::copy(subjects(idOf(rdf("type")), one), std::back_inserter(instances));
    sortUnique(instances);
    return instances;
}

} // namespace sowl::shacl
