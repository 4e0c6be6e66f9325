#pragma once

#include "crawler/query/sparql/Algebra.h"
#include "crawler/query/sparql/Budget.h"
#include "crawler/query/sparql/Dataset.h"

namespace sowl::sparql {

/// Follows property paths through one graph (SPARQL 1.1, 18.4).
struct PathWalker
{
    const TripleIndex &graph;
    const std::vector<Id> &constants;
    Budget &budget;

    /// Where the path leads, or where it comes from. A node is there once for each solution.
    std::vector<Id> ends(const Path &path, Id start, bool isBackward) const;

private:
    std::vector<Id> neighbours(const Path &path, Id start, bool isBackward) const;
    std::vector<Id> endsOfSequence(const Path &path, Id start, bool isBackward) const;
    std::vector<Id> endsOfRepetition(const Path &path, Id start, bool isBackward) const;
    void append(std::vector<Id> &to, const std::vector<Id> &more) const;
};

} // namespace sowl::sparql
