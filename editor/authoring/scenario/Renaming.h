// Changes a step's property, and all that names it.
#pragma once

#include "crawler/base/Json.h"

namespace sowl {

/// Whether an IRI pattern has a hole for the property, as both spell it.
bool patternNames(const std::string &pattern, const std::string &property);
/// Where a step has got another property since `before`, the IRI pattern over it names that one. The patterns are made
/// from those of `first`, where a series of edits began, since a name that is being typed may pass through another's.
void followPropertiesInPatterns(const Json &first, const Json &before, Json &scenario);
/// The steps of its template that give the same property to the same individuals, in their order. It is among them.
std::vector<Path> stepsOfProperty(const Json &scenario, const Path &step);
/// Takes an own term's declaration away if no step uses it, and gives that; else null.
Json removeIfUnused(Json &scenario, const std::string &term);
/// Gives the step, and those with the same property, a term or a name of the user's own. An own term that no
/// other step uses is renamed with it.
Path renameProperty(Json &scenario, const Path &step, const std::string &name);

} // namespace sowl
