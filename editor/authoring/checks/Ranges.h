#pragma once

#include "editor/authoring/checks/Complaint.h"
#include "editor/authoring/checks/TermFacts.h"

// Whether what a step gives is what its property takes.
namespace sowl {

/// For the literals or links of the step at `path`.
std::optional<Complaint> checkValues(const TermFacts &facts, const std::string &property, const Json &scenario,
                                     const Path &path);
/// For an individual, whose `classes` are empty if they are not known.
std::optional<Complaint> checkObject(const TermFacts &facts, const std::string &property,
                                     const Definition::Iris &classes, const Path &path);

} // namespace sowl
