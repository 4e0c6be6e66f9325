#pragma once

#include "crawler/query/sparql/Dataset.h"
#include "ontology/Namespaces.h"

#include <QtGlobal>

#include <functional>
#include <utility>

namespace sowl::shacl {

using sparql::Id;
using Ids = std::vector<Id>;

/// Triples of numbered terms. They are added, then indexed once, then asked.
class IndexedGraph
{
public:
    /// It shares the numbers of `earlier`, which must not change any more.
    explicit IndexedGraph(const IndexedGraph *earlier = nullptr) : m_terms(earlier ? &earlier->m_terms : nullptr) {}
    Q_DISABLE_COPY_MOVE(IndexedGraph)

    sparql::IdTriple add(const Triple &triple);
    void index() { m_index = sparql::TripleIndex(std::exchange(m_added, {})); }

    Id idOf(const std::string &iri) { return m_terms.add(Term::iri(iri)); }
    const Term &operator[](Id id) const { return m_terms[id]; }

    std::span<const sparql::IdTriple> find(const sparql::IdTriple &pattern) const { return m_index.find(pattern); }
    // These are sorted, and have no repeats. 0 is any term.
    Ids objects(Id subject, Id predicate) const;
    Ids subjects(Id predicate, Id object) const;
    /// The class and all that are below it by `rdfs:subClassOf`.
    Ids classesUnder(Id top);
    Ids instancesOf(Id top);

private:
    sparql::Dictionary m_terms;
    std::vector<sparql::IdTriple> m_added;
    sparql::TripleIndex m_index;
};

/// `start`, and all that repeating `next` leads to.
Ids closureOf(Ids start, const std::function<Ids(const Ids &)> &next);

} // namespace sowl::shacl
