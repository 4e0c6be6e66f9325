#pragma once

#include "editor/authoring/selectors/Nodes.h"

// Which things on a page a reader takes for the records of one list.
namespace sowl {

struct Records
{
    NodeId node = noNode; ///< The one around the element that was asked about.
    Nodes likes;
    bool spans = false; ///< Each goes on over its following siblings.

    Items itemsIn(const Document &document, const Item &context) const;
};

/// The records that `element` begins or is a later part of, if they span siblings.
std::optional<Records> spanAround(Page &page, NodeId element, const Item &context);

struct RecordChoice
{
    std::vector<Records> levels;
    size_t likely = 0;
};

/// From `node` outwards, each number of records that could be meant, with the element that is best called one.
RecordChoice recordsAround(Page &page, NodeId node, const Item &context);

} // namespace sowl
