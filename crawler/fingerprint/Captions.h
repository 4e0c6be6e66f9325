#pragma once

#include "crawler/document/Page.h"
#include "crawler/document/Text.h"

// The column headers and labels by which a reader finds a value.
namespace sowl {

struct Caption
{
    enum class Kind {
        Column,
        Label,
        Likely, ///< Nothing marks it as a label, but it stands where labels do.
        Guess,  ///< A short element before the value that nothing marks as a label.
        Prefix, ///< Loose text with a colon, before the value or at its start.
    };

    Kind kind;
    std::string text;
    NodeId holder; ///< The value, or the ancestor of it that the caption names.
};

bool isCell(const Document &document, NodeId node);
/// Whether the row is marked or written as its table's header, or is a title above that.
bool isHeaderRow(Page &page, NodeId node);
/// The header over a cell, or `noNode`.
NodeId headerOf(Page &page, NodeId cell);

/// Those of `node` and of its nearest ancestors in `context`, from the inside out.
std::vector<Caption> captionsOf(Page &page, NodeId node, const Item &context);
/// The same as the markup spells them, whatever it hides.
std::vector<Caption> wholeCaptionsOf(Page &page, NodeId node, const Item &context);
/// The text of the nearest one that is no guess, or nothing.
std::string surestOf(const std::vector<Caption> &captions);
std::string captionOf(Page &page, NodeId node, const Item &context);

} // namespace sowl
