#pragma once

#include "editor/selectors/Nodes.h"
#include "editor/selectors/Proposal.h"

// Lists selectors that may lead from a context to a node. None is tried here: `SelectorFinder` judges them.
namespace sowl {

/// `node` may be loose text, and may lie outside the context.
Proposals proposeField(Page &page, NodeId node, const Item &context);
/// For an element with all its like.
Proposals proposeRecords(Page &page, NodeId element, const Item &context);
/// The way by positions alone, which always exists.
Json positionalPath(const Document &document, NodeId node, const Item &context);

} // namespace sowl
