#pragma once

#include "crawler/base/Strings.h"
#include "crawler/document/Item.h"

namespace sowl {

/// What the element's `style` attribute gives `property`, in lower case; empty if it does not set it.
std::string styleOf(const Document &document, NodeId element, std::string_view property);

/// Whether the element's own markup hides it, or it is an inline picture's title or description.
bool isHidden(const Document &document, NodeId node);
bool isHeading(const Document &document, NodeId node);

/// Whether the node is an `input` whose `type` is this, in any case.
bool isInputOfType(const Document &document, NodeId node, std::string_view type);

/// Whether a text has the hidden elements inside it. The item itself is read even if it is hidden.
enum class HiddenParts { Omit, Keep };

// `except` lists, in document order, parts to leave out.

/// The text as a reader sees it, on one line.
std::string textOf(const Document &document, const Item &item, const Items &except = {},
                   HiddenParts hiddenParts = HiddenParts::Omit);
std::string innerHtmlOf(const Document &document, const Item &item, const Items &except = {});
/// The whole page, with its doctype, spelled so that a parser reads each text and attribute back as it is.
std::string htmlOfPage(const Document &document);

} // namespace sowl
