#pragma once

#include "editor/authoring/selectors/Nodes.h"
#include "editor/authoring/selectors/Proposal.h"

// Lists selectors that may lead from a context to a node. None is tried here: `SelectorFinder` judges them.
namespace sowl {

/// `node` may be loose text, and may lie outside the context.
Proposals proposeField(Page &page, NodeId node, const Item &context);
/// For an element with all its like.
Proposals proposeRecords(Page &page, NodeId element, const Item &context);
/// A value falls back on a cell that has no link, but a call must not: it would take the text for an address.
Json selectorFor(const Json &step, Json selector);
/// The same selector, unless it takes all the links of a cell.
Json withFirstLinkOnly(Json selector);
/// The way by positions alone, which always exists.
Json positionalPath(const Document &document, NodeId node, const Item &context);

} // namespace sowl
