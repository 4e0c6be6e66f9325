#pragma once

#include "crawler/shacl/IndexedGraph.h"

namespace sowl::shacl {

struct PropertyPath
{
    enum class Kind { Inverse, Alternative, ZeroOrMore, OneOrMore, ZeroOrOne, Sequence, Predicate };
    /// In SHACL's namespace, for the kinds that have one.
    static constexpr std::array<std::string_view, 5> names{"inversePath", "alternativePath", "zeroOrMorePath",
                                                           "oneOrMorePath", "zeroOrOnePath"};

    Kind kind = Kind::Predicate;
    Id predicate = 0;
    std::vector<PropertyPath> parts;

    /// Where it leads from any of `nodes`, sorted.
    Ids follow(const IndexedGraph &graph, const Ids &nodes, bool isBackward = false) const;
    /// As in SPARQL.
    std::string spelled(const std::function<std::string(Id)> &nameOf) const;
};

} // namespace sowl::shacl
