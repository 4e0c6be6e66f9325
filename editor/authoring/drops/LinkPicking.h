#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// The address of the page that `link` leads to, if it leads to one.
std::optional<std::string> destinationOf(const Drop &drop, NodeId link);
/// An empty template for the page that `link` leads to.
Path addDetailTemplate(Drop &drop, NodeId link);
/// The `paginate` of the template that loads the page of `owner`. It is made if there is none.
Path pagerAround(Drop &drop, const Path &owner);
/// Gives the `paginate`.
Dropped turnPages(Drop &drop, const Path &owner, NodeId link);

/// Gives a `call-template` the link at `node`.
bool pickLinks(Drop &drop, const SelectorFinder &finder, const Path &call, NodeId node);
bool pickNextLink(Drop &drop, const Path &paginate, NodeId node);

/// If `node` is a link, adds the ways to follow it from `owner`.
void offerLinkUses(Choices<Dropped> &choices, Drop &drop, const SelectorFinder &finder, const Path &owner, NodeId node);

} // namespace sowl
