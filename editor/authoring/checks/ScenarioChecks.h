#pragma once

#include "editor/authoring/checks/Complaint.h"
#include "editor/authoring/checks/TermFacts.h"

namespace sowl {

/// A step that gives a property its values.
struct PropertyUse
{
    std::string property;
    std::set<Path> subjects; ///< The `onto-elem` steps whose individuals get them, through calls too.
    bool makesIndividuals = false;
};

struct ScenarioReport
{
    Complaints complaints;
    std::map<Path, PropertyUse> uses; ///< By `property` or `rel`.
};

/// Compares the terms in the scenario's enabled steps and its own declarations with what the ontologies say.
ScenarioReport checkScenario(const Json &scenario, const TermFacts &facts);

/// For a fault that an unknown prefix causes, adding it from the catalogue.
Remedy remedyForPrefix(const Problem &fault);

} // namespace sowl
