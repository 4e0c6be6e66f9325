#pragma once

#include "editor/drops/SelectorFinder.h"

namespace sowl {

/// Gives a `call-template` the link at `node`.
bool pickLinks(Drop &drop, const SelectorFinder &finder, const Path &call, NodeId node);
bool pickNextLink(Drop &drop, const Path &paginate, NodeId node);

/// If `node` is a link, adds the ways to follow it from `owner`.
void offerLinkUses(Choices<Dropped> &choices, Drop &drop, const SelectorFinder &finder, const Path &owner, NodeId node);

} // namespace sowl
