#include "crawler/extract/Scripts.h"

#include "crawler/base/Reason.h"
#include "crawler/render/Session.h"
#include "ontology/Ranges.h"

namespace sowl {
namespace {

bool runsInPage(const Script &script, const PageRun &run)
{
    return script.usesPage && run.source.session;
}

ScriptOutcome outcomeOf(const Script &script, const std::optional<std::string> &value, const Items &items, PageRun &run)
{
    if (runsInPage(script, run))
        return run.source.session->run(run.source.view, script.body, value,
                                       transformed<std::vector<NodeId>>(items, &Item::node));
    if (!value)
        return run.hooks.sandbox().run(script.body, {}, {});
    if (!run.hooks.scriptsAhead)
        return run.tally.scripts.run({script.body, *value}, run);
    const ScriptOutcome *known = run.hooks.scriptsAhead->foresee({script.body, *value});
    return {known ? known->results : Json()};
}

/// Reports a failure, and gives no results then.
Json resultsOf(const Step &step, const Script &script, const std::optional<std::string> &value, const Items &items,
               PageRun &run)
{
    ScriptOutcome outcome = outcomeOf(script, value, items, run);
    if (outcome.error.isEmpty() && !outcome.isFatal)
        return std::move(outcome.results);
    const QString message = Tr::tr("the script failed: %1").arg(outcome.error);
    if (outcome.isFatal)
        run.page.fail({run.plan.facts[step.id].description + QLatin1String(": ") + message, 0, reason::script});
    else
        run.report(Problem::Severity::Error, step, message, reason::script);
    return {};
}

} // namespace

Values valuesOfScript(const Step &step, const Script &script, const Value &value, const Item &match, PageRun &run)
{
    const bool isForeseen = run.hooks.scriptsAhead && !runsInPage(script, run);
    if ((!run.hooks.sandbox && !isForeseen) || run.page.failure())
        return {value};
    Values values;
    for (const Json &result : resultsOf(step, script, value.text, {match}, run)) {
        const bool isMachineForm = result.contains("machine");
        values.push_back({.text = textOf(result, isMachineForm ? "machine" : "text"),
                          .fromPage = value.fromPage,
                          .machineForm = isMachineForm,
                          .isWords = !isMachineForm,
                          .isStable = value.isStable,
                          .element = value.element.isEmpty() ? Spot::of(match) : value.element});
    }
    return values;
}

Items keptByScript(const Script &script, const Step &step, Items matches, PageRun &run)
{
    if (!run.hooks.sandbox || matches.empty())
        return matches;
    Items kept;
    for (const Json &place : resultsOf(step, script, {}, matches, run)) {
        if (place.is_number_unsigned() && place < matches.size())
            kept.push_back(matches[place.get<size_t>()]);
    }
    sortUnique(kept);
    return kept;
}

} // namespace sowl
