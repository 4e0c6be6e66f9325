#pragma once

#include "crawler/extract/Extraction.h"
#include "crawler/scenario/Compiler.h"

// Runs the crawler's interpreter on the open page, to see what steps would do there.
namespace sowl {

struct CompiledScenario : Compilation
{
    Json json;
};

/// Variables without a value are no fault yet, since a run asks for them.
CompiledScenario compileForEditing(Json scenario, const QString &fileName = {});

struct Tracing
{
    Trace steps;
    Problems problems;
    Failure failure; ///< What ended the run early, such as a pattern that took too long.
    std::vector<Triple> triples;
    std::vector<Origin> origins;
};

/// Runs the template that loads the page of `node`.
Tracing traceOnPage(const CompiledScenario &scenario, const Path &node, Page &page);
Tracing traceWithOrigins(const CompiledScenario &scenario, const Path &node, Page &page, const std::atomic<bool> &stop);
/// In a trace, the individual that the page was called for.
std::string callerOf(const Plan &plan);
/// The elements on which the steps of `owner` run, or would if it were enabled, in document order.
Items contextsUnder(const CompiledScenario &scenario, const Path &owner, Page &page);

/// What the values of a step are after each of its stages. It runs even if it is disabled or a later stage is faulty.
struct StageTracing
{
    StepTrace trace;   ///< Its `stages` are those that the step has, each with a row for each context.
    Problems problems; ///< Those of the step itself.
    Failure failure;
    std::map<ValueStage, QString> faults;

    /// The values of all rows as they come to `stage`, whether or not the step has it.
    std::vector<std::string> valuesBefore(ValueStage stage) const;
};

StageTracing traceStages(const CompiledScenario &scenario, const Path &step, Page &page);

} // namespace sowl
