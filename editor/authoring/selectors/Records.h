#pragma once

#include "editor/authoring/selectors/Nodes.h"

namespace sowl {

/// Those of one list.
struct Records
{
    NodeId node = noNode; ///< The one around the element that was asked about.
    Nodes likes;
    bool spans = false; ///< Each goes on over its following siblings.
    /// If they are the `lines` or `paragraphs` of a text, `likes` are the elements that hold it.
    std::string parts;
    Items runs;

    Items itemsIn(const Document &document, const Item &context) const;
};

struct RecordChoice
{
    std::vector<Records> levels;
    size_t likely = 0;
};

} // namespace sowl
