#pragma once

#include "ontology/Term.h"

#include <functional>
#include <memory>
#include <vector>

namespace sowl {

/// A set of triples in memory. One thread uses it at a time.
class Graph
{
public:
    Graph();
    Graph(Graph &&) noexcept;
    Graph &operator=(Graph &&) noexcept;
    ~Graph();

    void add(const Triple &triple);
    size_t size() const;
    /// Visits every triple, those of one subject in a row.
    void forEach(const std::function<void(const Triple &)> &visit) const;
    std::vector<Term> objects(const Term &subject, const std::string &predicate) const;

private:
    struct Store;
    std::unique_ptr<Store> m_store;
};

} // namespace sowl
