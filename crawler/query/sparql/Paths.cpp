#include "crawler/query/sparql/Paths.h"

#include <unordered_set>

namespace sowl::sparql {

std::vector<Id> PathWalker::ends(const Path &path, Id start, bool isBackward) const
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

std::vector<Id> PathWalker::neighbours(const Path &path, Id start, bool isBackward) const
{
    const Id property = path.kind == Path::Kind::Link ? constants[path.property] : 0;
    std::vector<Id> found;
    for (const IdTriple &triple : graph.find({isBackward ? 0 : start, property, isBackward ? start : 0})) {
        if (std::ranges::none_of(path.parts, [&](const Path &link) { return constants[link.property] == triple[1]; }))
            found.push_back(triple[isBackward ? 0 : 2]);
    }
    return found;
}

std::vector<Id> PathWalker::endsOfSequence(const Path &path, Id start, bool isBackward) const
{
    std::vector<Id> reached{start};
    for (size_t step = 0; step < path.parts.size(); ++step) {
        const Path &part = path.parts[isBackward ? path.parts.size() - 1 - step : step];
        for (const Id node : std::exchange(reached, {}))
            append(reached, ends(part, node, isBackward));
    }
    return reached;
}

std::vector<Id> PathWalker::endsOfRepetition(const Path &path, Id start, bool isBackward) const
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

void PathWalker::append(std::vector<Id> &to, const std::vector<Id> &more) const
{
    budget.checkRoomFor((to.size() + more.size()) * sizeof(Id));
    to.insert(to.end(), more.begin(), more.end());
}

} // namespace sowl::sparql
