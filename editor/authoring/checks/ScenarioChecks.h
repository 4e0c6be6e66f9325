#pragma once

#include "editor/authoring/checks/Complaint.h"
#include "editor/authoring/checks/TermFacts.h"

namespace sowl {

/// Compares the terms in the scenario's enabled steps and its own declarations with what the ontologies say.
Complaints checkScenario(const Json &scenario, const TermFacts &facts);

/// For a fault that an unknown prefix causes, adding it from the catalogue.
Remedy remedyForPrefix(const Problem &fault);

} // namespace sowl
