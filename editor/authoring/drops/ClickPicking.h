#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// `node` or its nearest ancestor that a script reacts to, as far as the markup tells; else `noNode`.
NodeId clickableAt(const Drop &drop, NodeId node);

/// Adds a click on `node` to `owner`, with a new template for what it opens, and clicks it on the page.
Dropped addClick(Drop &drop, const Path &owner, NodeId node);

} // namespace sowl
