#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// Adds a step under `owner` for the value that the user pointed at in `node`, with the term that Suggest would give
/// it.
Dropped addPointedField(Drop &drop, const Path &owner, NodeId node);

} // namespace sowl
