#pragma once

#include "editor/authoring/drops/Dialogue.h"
#include "editor/authoring/selectors/Nodes.h"

namespace sowl {

/// One thing that a picked element can give as a value.
struct ValueSource
{
    NodeId node = noNode;
    std::string attribute; ///< Empty for the text.
    std::string sample;
    bool holdsAddress = false; ///< In a document that has no links, its value is an address.

    bool isAddress() const { return holdsAddress || isAddressAttribute(attribute); }
    /// Whether it says how the element looks or behaves, not what it holds.
    bool isPresentational() const;
};

struct Sources
{
    std::vector<ValueSource> all;
    size_t likely = 0;

    /// Whether more than one could be meant.
    bool needsChoice() const;
    /// Nothing if the user cancels.
    std::optional<ValueSource> ask(const Dialogue &dialogue) const;
};

/// The text and attributes of `node`, and those of the elements that wrap it or fill it.
Sources sourcesOf(Page &page, NodeId node, const Item &context, bool wantsAddress);

/// The element whose text to read for a click on `node`: a cell, say, since not every row has a link in it.
NodeId holderOfText(Page &page, NodeId node, const Item &context);

} // namespace sowl
