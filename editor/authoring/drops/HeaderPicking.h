#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// If `node` lies in one of a sheet's first rows, adds the way to make that the last row of its header.
void offerHeaderUse(Choices<Dropped> &choices, Drop &drop, const Path &owner, NodeId node);

} // namespace sowl
