#pragma once

#include "crawler/fingerprint/Captions.h"

// What a reader would say of a page's nodes.
namespace sowl {

using Nodes = std::vector<NodeId>;

/// Whether `node` is the item, or lies in it.
bool covers(const Document &document, const Item &item, NodeId node);
std::string textAt(const Document &document, NodeId node);
/// Its own first node if it has no text.
NodeId firstTextOf(Page &page, const Item &item);
/// Without those that come and go, or that number a record.
std::vector<std::string> lastingClassesOf(const Document &document, NodeId element);
/// Whether a program has numbered it and its neighbours in letters, as in `nAQ`, `nAg`.
bool hasSerialId(const Document &document, NodeId element);
/// Whether the cell's table has headers over it.
bool isInColumn(Page &page, NodeId cell);
/// Whether it holds several pieces of text or pictures, as a record does.
bool isCompound(const Document &document, NodeId node);
/// An inline element that says how its text looks, such as `b`, `font` or `span`.
bool isFormatting(const Document &document, NodeId node);
/// That of the file which an address names, without its point.
std::string_view extensionOf(std::string_view address);
/// Whether the element links to a file to read, hear or see, and not to a page.
bool isDocumentLink(const Document &document, NodeId node);
/// Whether it has no text, picture, link or value of its own.
bool isBlank(Page &page, const Item &item);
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
