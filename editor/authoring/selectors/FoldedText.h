#pragma once

#include "editor/authoring/selectors/Nodes.h"

namespace sowl {

/// A text whose rest is hidden behind something like "read more".
struct FoldedText
{
    NodeId rest = noNode; ///< The first hidden element that goes on with it.
    /// The elements in it that are none of its words: dots, controls, icons, and a teaser that the rest repeats.
    Nodes extras;
};

std::optional<FoldedText> foldedTextIn(Page &page, const Item &item);

} // namespace sowl
