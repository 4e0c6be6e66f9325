#pragma once

#include "crawler/fingerprint/Fingerprint.h"
#include "editor/authoring/selectors/SelectorFinder.h"

namespace sowl {

/// What the selector of `step` finds from each of the finder's contexts.
std::vector<ContextMatches> matchesByContext(const SelectorFinder &finder, const Json &step);

/// As a scenario holds it.
Json fingerprintOf(const SelectorFinder &finder, const Json &step);
/// Whether `node` has the caption or the names of something that stood beside the step's matches.
bool wasAnotherField(const Fingerprint &before, Page &page, NodeId node, const Item &context);

/// Gives a fingerprint to each step that runs on this page with `node`, finds something, and has none.
void addFingerprints(Json &scenario, const Path &node, Page &page);

/// How likely it is that both are of one field or one kind of record. Above `likelyTheSame`, it is worth proposing.
double resemblanceOf(const Fingerprint &before, const Fingerprint &now);
inline constexpr double likelyTheSame = 3.5;

} // namespace sowl
