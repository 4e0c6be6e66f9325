#pragma once

#include "editor/authoring/checks/TermFacts.h"
#include "editor/authoring/checks/TracedTriples.h"

namespace sowl {

/// One complaint for each step that gives an individual a second value of a functional property.
Complaints surplusValuesIn(const TracedTriples &traced, const TermFacts &facts);

} // namespace sowl
