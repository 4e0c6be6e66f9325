#pragma once

#include "editor/authoring/checks/ScenarioChecks.h"

// Finds individuals that get several values of a functional property.
namespace sowl {

struct CrawlResult;
class LiveMatches;

Problems surplusOnPage(const std::map<Path, PropertyUse> &uses, const LiveMatches &matches, const TermFacts &facts);
/// One problem for each step that adds a second value, on the first page where it does.
Problems surplusInRun(const CrawlResult &result, const TermFacts &facts);

} // namespace sowl
