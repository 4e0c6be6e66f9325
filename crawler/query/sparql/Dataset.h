#pragma once

#include "crawler/query/sparql/Literals.h"

#include <array>
#include <map>
#include <span>
#include <unordered_map>
#include <vector>

namespace sowl::sparql {

/// Stands for a term. 0 is none: an unbound variable, or any term in a search.
using Id = uint32_t;
using IdTriple = std::array<Id, 3>;

/// Numbers terms. Two are the same if they differ only in the case of their languages.
class Dictionary
{
public:
    /// Goes on from the numbers of `earlier`, which has no earlier one itself and must not change any more.
    explicit Dictionary(const Dictionary *earlier = nullptr)
        : m_earlier(earlier), m_first(earlier ? Id(earlier->size()) + 1 : 1)
    {
    }

    Id add(const Term &term);
    const Term &operator[](Id id) const { return id < m_first ? (*m_earlier)[id] : *m_terms[id - m_first]; }
    size_t size() const { return m_terms.size(); }

private:
    struct Hash
    {
        size_t operator()(const Term &term) const { return std::hash<std::string>()(term.text); }
    };
    struct Same
    {
        bool operator()(const Term &one, const Term &other) const { return isSameTerm(one, other); }
    };

    const Dictionary *m_earlier;
    Id m_first;
    std::unordered_map<Term, Id, Hash, Same> m_ids;
    std::vector<const Term *> m_terms;
};

/// A set of triples, sorted in three ways, so that those which match any pattern stand together.
class TripleIndex
{
public:
    explicit TripleIndex(std::vector<IdTriple> triples = {});

    std::span<const IdTriple> find(const IdTriple &pattern) const;
    bool hasNode(Id id) const { return !find({id, 0, 0}).empty() || !find({0, 0, id}).empty(); }
    /// All subjects and objects.
    std::vector<Id> nodes() const;

private:
    std::array<std::vector<IdTriple>, 3> m_sorted; ///< By the place that each is sorted by first.
};

/// By the index of a triple, the named graph that holds it and those after it. An empty name is none.
using GraphNames = std::map<size_t, std::string>;

/// What queries ask. The default graph holds all triples.
class Dataset
{
public:
    explicit Dataset(const std::vector<Triple> &triples, const GraphNames &names = {});

    const Dictionary &terms() const { return m_terms; }
    const TripleIndex &defaultGraph() const { return m_default; }
    const TripleIndex *graphNamed(Id name) const;
    /// The names of the graphs that mention a term, or of all.
    std::span<const Id> graphsWith(Id term) const;

private:
    Dictionary m_terms;
    TripleIndex m_default;
    std::map<Id, TripleIndex> m_named;
    std::unordered_map<Id, std::vector<Id>> m_mentions;
};

} // namespace sowl::sparql
