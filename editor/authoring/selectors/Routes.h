#pragma once

#include "editor/authoring/selectors/Nodes.h"
#include "editor/authoring/selectors/Proposal.h"

// CSS that may lead from a context down to an element.
namespace sowl {

Routes routesTo(Page &page, NodeId element, const Item &context);
/// Also by the list or table that holds it and its like.
Routes routesToRecords(Page &page, NodeId element, const Item &context);

} // namespace sowl
