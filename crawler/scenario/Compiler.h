#pragma once

#include "crawler/base/Problem.h"
#include "crawler/plan/Plan.h"
#include "crawler/plan/Variables.h"

namespace sowl {

/// What one run may set beside the scenario.
struct CompileOptions
{
    QString scenarioFile;
    Variables::Given variables;
    std::string startUrl;
    std::string engine;
    bool refusesScripts = false;
    bool mayLackVariables = false; ///< They are empty then, and the compilation lists them.
    std::chrono::milliseconds patternTime = Pattern::usualTime; ///< For one search.
    /// Is asked only if the scenario harvests. Without it, the shipped extractors run.
    std::function<Result<std::shared_ptr<const Extractors>>()> extractors;
    bool startsWithIndividual = false;  ///< As a scenario of the second pass does.
    bool isExtractor = false;           ///< It gets its page from a harvest, and so needs no start address.
    std::vector<std::string> startUrls; ///< In place of the scenario's own, and taken letter for letter.
    uint32_t mostHops = 0;
    std::vector<std::string> followedLinks;
};

struct Compilation
{
    /// With errors among the problems it lacks the faulty steps: good for showing matches, never for a run.
    std::shared_ptr<const Plan> plan;
    Problems problems;
    std::set<std::string> lackingVariables;
};

Compilation compile(const Json &scenario, const CompileOptions &options = {});

/// Any spelling of a selector; null gives the empty one.
Result<Selector> compileSelector(const Json &selector);
/// A short form for messages and lists, such as `column "Name"`.
QString describeSelector(const Json &selector);

} // namespace sowl
