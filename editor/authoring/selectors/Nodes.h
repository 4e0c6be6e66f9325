#pragma once

#include "crawler/fingerprint/Captions.h"

// What a reader would say of a page's nodes.
namespace sowl {

using Nodes = std::vector<NodeId>;

/// Whether `node` is the item, or lies in it.
bool covers(const Document &document, const Item &item, NodeId node);
std::string textAt(const Document &document, NodeId node);
/// Without those that come and go, or that number a record.
std::vector<std::string> lastingClassesOf(const Document &document, NodeId element);
/// Whether the cell's table has headers over it.
bool isInColumn(Page &page, NodeId cell);
/// Whether it holds several pieces of text or pictures, as a record does.
bool isCompound(const Document &document, NodeId node);
bool isFootnote(const Document &document, NodeId node);
/// The link that `node` is, lies in, or holds as its only one; else `noNode`.
NodeId linkOf(const Document &document, NodeId node);
/// `node`, and then each ancestor inside `context` that has no more text than it.
Nodes wrappersOf(const Document &document, NodeId node, const Item &context);
/// Whether it is the label of what follows it.
bool isLabel(Page &page, NodeId node, const Item &context);
/// Whether the element is one that all pages of a site share, such as a menu or an advert, or is never shown.
bool isFrame(const Document &document, NodeId element);
bool isInFrameOfPage(const Document &document, NodeId node);
/// The page's own language tag, else the one that its words show, else nothing.
std::string languageOf(const Document &document);
/// Whether an attribute of this name holds an address, or those of a set of pictures.
bool isAddressAttribute(std::string_view name);

} // namespace sowl
