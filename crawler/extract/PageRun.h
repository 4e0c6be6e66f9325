#pragma once

#include "crawler/extract/Extraction.h"
#include "crawler/extract/ScriptsAhead.h"
#include "crawler/fingerprint/Drift.h"

#include <set>

namespace sowl {

/// What steps have done on a page, and on all that events made of it.
struct Tally
{
    std::vector<Yield> yields;
    size_t reads = 0;                 ///< How often a step has looked at the page.
    std::map<uint32_t, Drift> drifts; ///< By step id.
    Pattern::Effort patterns;
    bool watchesDrift = true;
    std::string url;                 ///< Of the page that was loaded.
    uint64_t findings = 0;           ///< A hash of the values and links that were read.
    std::map<uint32_t, size_t> rows; ///< By step id, the matches that left an individual. Only under a `total`.
    bool countsRows = false;
    bool hasRdf = false; ///< A harvest has found more than the page's metadata.
    PageLog log;
    ScriptsAhead scripts;
    bool hasListedQuestions = false; ///< To services.

    void noteFound(std::string_view text) { findings = (31 * findings + std::hash<std::string_view>()(text)) | 1; }
};

/// The steps' work on one state of a page. An inline call or an event starts another.
struct PageRun
{
    const Plan &plan;
    const Visit &visit;
    const ExtractionHooks &hooks;
    Problems &problems;
    Tally &tally;
    Source source;
    uint32_t document = 0; ///< From 1; the same for the states of one document.
    Trace *trace = nullptr;
    Page &page = *source.page;
    /// The `Value::digitsApart` of the parts that a `split` has made, which their texts alone do not show.
    std::map<Item, std::shared_ptr<const std::set<std::string>>> digitsApart;

    /// The same work, on a page that lies in a value of this one.
    PageRun on(std::shared_ptr<Page> inner) const
    {
        return {plan, visit, hooks, problems, tally, {std::move(inner)}, document};
    }
    void report(Problem::Severity severity, const Step &step, const QString &message, std::string_view reason = {})
    {
        const Plan::Facts &facts = plan.facts[step.id];
        problems.push_back(
            {severity, facts.description + QLatin1String(": ") + message, facts.path, page.url(), std::string(reason)});
    }
    void warn(const Step &step, const QString &message) { report(Problem::Severity::Warning, step, message); }
    /// Only a traced run keeps `value`, since a crawl may have millions of warnings.
    void reportValue(Problem::Severity severity, const Step &step, const QString &message, Problem::Kind kind,
                     std::string_view value)
    {
        report(severity, step, message);
        problems.back().kind = kind;
        if (trace)
            problems.back().value = value;
    }
    void noteYield(const Step &step, size_t matches) { tally.yields[step.id] += {1, matches}; }
    void noteFinding(const Step &step, std::string_view text) const
    {
        if (hooks.findings)
            hooks.findings->values.push_back(digestOf(step.id, text));
    }
    StepTrace *traceOf(const Step &step) const { return trace ? &(*trace)[plan.facts[step.id].path] : nullptr; }

    Items select(const Step &step, const Item &context)
    {
        Items matches = step.selector.select(page, context);
        if (step.span)
            matches = spansOf(page.document(), matches, context);
        // A pager looks different on its last page.
        if (const auto &print = plan.facts[step.id].fingerprint;
            print && tally.watchesDrift && !std::holds_alternative<Paginate>(step.action))
            tally.drifts.try_emplace(step.id, *print).first->second.note(page, context, matches);
        if (StepTrace *own = traceOf(step)) {
            own->matches.insert(own->matches.end(), matches.begin(), matches.end());
            own->matchRows.resize(own->matches.size(), own->row());
        }
        return matches;
    }
};

/// Rehearses all steps of the page, for `hooks` to list what is to come.
void extractAhead(const PageRun &run, ExtractionHooks hooks);

/// Where a step stands on its page.
struct Place
{
    PageRun &run;
    Item item;
    uint32_t position = 0;     ///< From 1; 0 outside any step with a selector, and on a header row.
    bool isForRequest = false; ///< Values go into a request and are not written, so addresses keep their secrets.
};

} // namespace sowl
