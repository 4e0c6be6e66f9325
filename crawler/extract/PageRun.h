#pragma once

#include "crawler/extract/Extraction.h"

namespace sowl {

/// The steps' work on one page. An inline call starts another inside it.
struct PageRun
{
    const Plan &plan;
    Page &page;
    const Visit &visit;
    Problems &problems;
    Trace *trace = nullptr;
    bool isInline = false;
    std::vector<uint8_t> outcomes = std::vector<uint8_t>(plan.facts.size());
    size_t reads = 0; ///< How often a step has looked at the page.

    void report(Problem::Severity severity, const Step &step, const QString &message)
    {
        const Plan::Facts &facts = plan.facts[step.id];
        problems.push_back({severity, facts.description + QLatin1String(": ") + message, facts.path, page.url()});
    }
    void warn(const Step &step, const QString &message) { report(Problem::Severity::Warning, step, message); }
    void noteOutcome(const Step &step, bool found) { outcomes[step.id] |= found ? Ran | Found : Ran; }
    StepTrace *traceOf(const Step &step) const { return trace ? &(*trace)[plan.facts[step.id].path] : nullptr; }

    Items select(const Step &step, const Item &context)
    {
        Items matches = step.selector.select(page, context);
        if (step.span)
            matches = spansOf(page.document(), matches, context);
        if (StepTrace *own = traceOf(step))
            own->matches.insert(own->matches.end(), matches.begin(), matches.end());
        return matches;
    }
};

/// Where a step stands on its page.
struct Place
{
    PageRun &run;
    Item item;
    uint32_t position = 0; ///< From 1; 0 outside any step with a selector, and on a header row.
};

} // namespace sowl
