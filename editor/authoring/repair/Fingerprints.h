#pragma once

#include "crawler/extract/Extraction.h"
#include "crawler/fingerprint/Fingerprint.h"
#include "editor/authoring/learner/SisterPages.h"

namespace sowl {

/// What the selector of `step` finds from each of the finder's contexts.
PageMatches matchesOf(const SelectorFinder &finder, const Json &step);
/// What a run would warn of; empty if nothing.
QString driftOn(const Fingerprint &print, const PageMatches &matches);

/// The word for the kind that most are of; empty for plain text.
std::string kindOfText(const ValueKinds &kinds, const Texts &values);
/// Each of `pages` has the step's contexts on one page.
Fingerprint describeMatches(const std::vector<SelectorFinder> &pages, const Json &step);
/// The same as a scenario holds it. It warns on none of those pages.
Json fingerprintOf(const std::vector<SelectorFinder> &pages, const Json &step);
/// Whether `node` has the caption or the names of something that stood beside the step's matches.
bool wasAnotherField(const Fingerprint &before, Page &page, NodeId node, const Item &context);

/// Gives a fingerprint to each step that runs on this page with `node`, finds something, and has none. A `trace` of
/// that run saves making it again.
void addFingerprints(Json &scenario, const Path &node, Page &page, const SisterPages &sisters = {},
                     const Trace *trace = nullptr);

} // namespace sowl
