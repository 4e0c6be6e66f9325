#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// Makes the step leave out the record at `node`. Others go with it only if they are built like it and fill the same
/// fields, and most records do not.
Dropped excludeRecord(Drop &drop, const Path &step, NodeId node);

} // namespace sowl
