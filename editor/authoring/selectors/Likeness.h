#pragma once

#include "editor/authoring/selectors/Nodes.h"

// Which nodes a reader takes for more of the same. Proposed selectors are judged by this.
namespace sowl {

/// By tag, classes and column, wherever the two stand.
bool lookAlike(Page &page, NodeId one, NodeId other);

/// The nodes in `context` that look like `node`, are built like it and lie in like places; `node` is among them.
Nodes likesOf(Page &page, NodeId node, const Item &context);

/// Those of `likes` that form a list with `node`: no label or other value stands between them.
Nodes listAround(const Document &document, NodeId node, const Nodes &likes);
/// The values of one field in `context`, of which `node` is one.
Nodes fieldListOf(Page &page, NodeId node, const Item &context);

} // namespace sowl
