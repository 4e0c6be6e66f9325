#pragma once

#include "crawler/extract/Extraction.h"
#include "crawler/harvest/ExtractorInput.h"

namespace sowl {

/// Runs the start template of `scenario` on a document, and at once all visits that come of that. The outcome has no
/// visits and no yields, and the paths of its problems lie in that scenario.
Extraction runScenarioOn(const Plan &scenario, const ExtractorInput &input, const std::string &individual);

/// Appends the triples, with their pages and origins.
void moveTriples(Extraction &from, Extraction &to);

} // namespace sowl
