#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// Applies an element that was dropped on a template or step.
Dropped dropElement(Drop &drop, NodeId node, const Path &target);

/// Applies a term that was dropped on an element, within the template of `selection`.
Dropped dropTermOnElement(Drop &drop, const DraggedTerm &term, NodeId node, const Path &selection);

} // namespace sowl
