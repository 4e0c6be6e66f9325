#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// If `node` is a form, its drop-down or its button, adds the ways to send it from `owner`.
void offerFormUses(Choices<Dropped> &choices, Drop &drop, const SelectorFinder &finder, const Path &owner, NodeId node);

} // namespace sowl
