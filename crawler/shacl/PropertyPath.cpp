#include "crawler/shacl/PropertyPath.h"

#include "crawler/document/Item.h"

#include <algorithm>

namespace sowl::shacl {

Ids PropertyPath::follow(const IndexedGraph &graph, const Ids &nodes, bool isBackward) const
{
    const auto once = [&](const Ids &from) { return parts.front().follow(graph, from, isBackward); };
    Ids reached = kind == Kind::ZeroOrOne || kind == Kind::Sequence ? nodes : Ids();
    switch (kind) {
    case Kind::Inverse: return parts.front().follow(graph, nodes, !isBackward);
    case Kind::ZeroOrMore: return closureOf(nodes, once);
    case Kind::OneOrMore: return closureOf(once(nodes), once);
    case Kind::Sequence:
        for (size_t index = 0; index < parts.size(); ++index)
            reached = parts[isBackward ? parts.size() - 1 - index : index].follow(graph, reached, isBackward);
        return reached;
    case Kind::Alternative:
    case Kind::ZeroOrOne:
        for (const PropertyPath &part : parts)
            std::ranges::copy(part.follow(graph, nodes, isBackward), std::back_inserter(reached));
        break;
    case Kind::Predicate:
        for (const Id node : nodes) {
            for (const sparql::IdTriple &triple : graph.find({isBackward ? 0 : node, predicate, isBackward ? node : 0}))
                reached.push_back(triple[isBackward ? 0 : 2]);
        }
    }
    sortUnique(reached);
    return reached;
}

std::string PropertyPath::spelled(const std::function<std::string(Id)> &nameOf) const
{
    if (kind == Kind::Predicate)
        return nameOf(predicate);
    std::string text = kind == Kind::Inverse ? "^" : "";
    for (const PropertyPath &part : parts) {
        if (&part != &parts.front())
            text += kind == Kind::Sequence ? '/' : '|';
        text += part.parts.size() > 1 ? '(' + part.spelled(nameOf) + ')' : part.spelled(nameOf);
    }
    constexpr std::array signs{"", "", "*", "+", "?", ""};
    return text + signs.at(size_t(kind));
}

} // namespace sowl::shacl
