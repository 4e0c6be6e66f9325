#pragma once

#include "crawler/document/Item.h"
#include "crawler/document/Page.h"

// What a reader would say of a page's nodes.
namespace sowl {

using Nodes = std::vector<NodeId>;

std::string textAt(const Document &document, NodeId node);
/// Without those that come and go, or that number a record.
std::vector<std::string> lastingClassesOf(const Document &document, NodeId element);
bool isCell(const Document &document, NodeId node);
/// Whether the cell's table has marked headers over it.
bool isInColumn(Page &page, NodeId cell);
/// Whether it holds several pieces of text or pictures, as a record does.
bool isCompound(const Document &document, NodeId node);
bool isFootnote(const Document &document, NodeId node);
/// The link that `node` is, lies in, or holds as its only one; else `noNode`.
NodeId linkOf(const Document &document, NodeId node);
/// `node`, and then each ancestor inside `context` that has no more text than it.
Nodes wrappersOf(const Document &document, NodeId node, const Item &context);

} // namespace sowl
