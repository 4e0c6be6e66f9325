#pragma once

#include "crawler/extract/Origin.h"
#include "editor/authoring/scenario/PageTree.h"
#include "ontology/Prefixes.h"
#include "ontology/Term.h"

namespace sowl {

struct CrawlResult;
class OpenPage;
class ScenarioDocument;

/// What a scenario says on one page.
struct PageTriples
{
    PageTree tree;
    bool isRendered = false;
    std::vector<Triple> triples;
    std::vector<Origin> origins; ///< One for each triple.
    Prefixes prefixes;
};

/// Those that a run would write, or an error where only a run can tell and `result` is of none that did.
Result<PageTriples> triplesOfOpenPage(const ScenarioDocument &document, const OpenPage &page,
                                      const CrawlResult &result);

} // namespace sowl
