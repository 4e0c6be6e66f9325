#pragma once

#include "editor/authoring/selectors/Nodes.h"
#include "editor/authoring/selectors/Proposal.h"

namespace sowl {

/// By its words, its marks, or its number after the current page's.
bool looksLikeNext(const Document &document, NodeId link);
/// The link or button that most likely leads to the next page of a list, or `noNode`.
NodeId findNextLink(Page &page);
/// One that will not find the way back on the second page.
Json selectorOfNextLink(Page &page, NodeId link);

} // namespace sowl
