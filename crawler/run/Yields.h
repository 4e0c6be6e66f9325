#pragma once

#include "crawler/extract/Extraction.h"
#include "crawler/run/Verdict.h"

namespace sowl {

/// What came of one step in a whole run.
struct RunYield
{
    Yield sum;
    uint64_t pages = 0; ///< On which it ran.
    uint64_t most = 0;  ///< Matches on one page.

    void add(const Yield &page)
    {
        sum += page;
        pages += page.runs > 0 ? 1 : 0;
        most = std::max(most, page.matches);
    }
};

/// Each step with its counts, and with those that it has in `earlier`, which is such a list too. `shortTemplates` ran
/// on fewer pages than the site has.
Json listYields(const Plan &plan, const std::vector<RunYield> &yields, const Json &earlier,
                const std::set<size_t> &shortTemplates);
/// What of such a list the next run is compared with. A step that failures kept from running keeps its earlier counts.
Json measureOf(Json steps);

struct YieldChanges
{
    Problems warnings;
    std::set<Verdict::Cause> causes; ///< Of those that are more than chance.
};

/// Finds the steps in such a list that match far less than they did, or newly differ from their fingerprints.
YieldChanges compareYields(const Json &steps);

} // namespace sowl
