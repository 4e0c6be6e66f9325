#include "editor/authoring/drops/Drop.h"

#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/selectors/Proposals.h"

namespace sowl {

SelectorFinder Drop::finderUnder(const Path &owner) const
{
    SelectorFinder finder(tree->page(), contextsUnder(compileForEditing(scenario), owner, tree->page()));
    finder.proposed = live.selector;
    return finder;
}

void Drop::setSelector(const Path &path, const Json &selector)
{
    step(path).set(key::selector, selectorFor(at(path), selector));
    step(path).remove({key::fingerprint});
}

std::nullopt_t Drop::refuseForNoContext()
{
    return refuse(Tr::tr("The steps around this one find nothing on this page, so it has nowhere to start."));
}

} // namespace sowl
