#include "editor/authoring/drops/Drop.h"

#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/selectors/Proposals.h"

namespace sowl {

SelectorFinder Drop::finderUnder(const Path &owner) const
{
    return {tree->page(), contextsUnder(scenario, owner, tree->page())};
}

void Drop::setSelector(const Path &step, const Json &selector)
{
    setKey(scenario, step, "selector", selectorFor(at(step), selector));
    setKey(scenario, step, "fingerprint", {});
}

} // namespace sowl
