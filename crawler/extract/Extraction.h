#pragma once

#include "crawler/document/Page.h"
#include "crawler/extract/Visit.h"
#include "crawler/scenario/Plan.h"
#include "crawler/scenario/Problem.h"

#include <atomic>

namespace sowl {

/// What one step did on one page, for the editor to show.
struct StepTrace
{
    Items contexts;
    Items matches;
    Items unwritten; ///< Matches of an `onto-elem` that left no individual.
    std::vector<std::string> values;
};

using Trace = std::map<Path, StepTrace>;

enum StepOutcome : uint8_t { Ran = 1, Found = 2 };

/// All that comes of one visit. It is committed as a whole.
struct Extraction
{
    std::vector<Triple> triples;
    std::vector<Visit> visits;
    Problems problems;
    std::vector<uint8_t> outcomes; ///< `StepOutcome` flags, by step id.
};

struct ExtractionHooks
{
    /// Loads the page of an inline call. Without it, or when it gives nothing, the call is passed over.
    std::function<std::optional<Result<Page>>(const Visit &)> loadNow;
    Trace *trace = nullptr;
    const std::atomic<bool> *stop = nullptr;
};

Extraction extract(const Plan &plan, const Visit &visit, Page &page, const ExtractionHooks &hooks = {});
/// The visits that a run begins with.
Extraction extractStart(const Plan &plan);

/// Says that the page of `visit` could not be loaded, and who asked for it.
Problem failedPage(const Plan &plan, const Visit &visit, const QString &cause);

} // namespace sowl
