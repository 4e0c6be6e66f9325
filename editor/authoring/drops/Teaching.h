#pragma once

#include "editor/authoring/drops/Drop.h"

// Corrects a step's selector by more examples. `Drop::examples` brings the earlier ones.
namespace sowl {

/// Whether the step has a selector of its own that examples can change.
bool isTeachable(const Json &step);

/// Makes the step find `node` and its like too.
Dropped addExample(Drop &drop, const Path &step, NodeId node);
/// Drops the match at `node` and its like; or leaves `node` out of the value, if it is only a part of one.
Dropped excludeExample(Drop &drop, const Path &step, NodeId node);
/// Lets the user choose among other selectors for what the step finds.
Dropped chooseAlternative(Drop &drop, const Path &step);

} // namespace sowl
