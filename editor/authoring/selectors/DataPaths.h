#pragma once

#include "editor/authoring/selectors/Proposal.h"
#include "editor/authoring/selectors/Records.h"

// Selectors for a spreadsheet, JSON or XML. There everything has a name, so they are spelled out and not searched for.
namespace sowl {

/// Whether a selector takes one item of each list on its way, or all.
enum class Reach { One, All };

Json typedSelector(const char *type, Json value);
Json chainOf(const Json &first, const Json &second);

/// Null if there is no way, as from the rows of one sheet to a cell of another.
Json selectorInData(const Page &page, NodeId node, const Item &context, Reach reach);
/// For the step that turns pages, which has no key for an attribute.
Json selectorOfAddress(const Page &page, const Item &address);
/// The nodes in `context` that have the same way to them; `node` is among them.
Nodes likesInData(Page &page, NodeId node, const Item &context);
/// The one that holds `node`, else the one that shares the most ancestors with it.
const Item &contextInData(const Document &document, const Items &contexts, NodeId node);
/// Whether it is a row, an item of a list, or an element that comes more than once in its parent.
bool isListed(const Page &page, NodeId node);
/// The lists that `node` lies in or holds, from the inside out; without any, the one thing that it describes.
RecordChoice recordsInData(Page &page, NodeId node, const Item &context);

} // namespace sowl
