#include "editor/drops/Drop.h"

#include "editor/page/Tracing.h"

namespace sowl {

SelectorFinder Drop::finderUnder(const Path &owner) const
{
    return {tree->page(), contextsUnder(scenario, owner, tree->page())};
}

void Drop::setSelector(const Path &step, const Json &selector)
{
    setKey(scenario, step, "selector", selector);
    setKey(scenario, step, "fingerprint", {});
}

} // namespace sowl
