#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// Applies a term that was dropped on a node of the step tree.
Dropped dropTerm(Drop &drop, const DraggedTerm &term, Path target);

/// Where what is dropped on `target` belongs: the scenario stands for its first template, and a call for the called.
Path receiverOf(const Json &scenario, const Path &target);

/// Always a new step under `owner`, where a drop may give the property to `owner` itself.
Dropped addProperty(Drop &drop, const std::string &iri, const Path &owner);

} // namespace sowl
