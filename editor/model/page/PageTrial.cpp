#include "editor/model/page/PageTrial.h"

#include "crawler/document/Text.h"
#include "editor/authoring/scenario/Outline.h"

#include <unordered_set>

namespace sowl {
namespace {

constexpr size_t mostOutlinesPerStep = 20'000;

/// Records count as written while their steps are still being made, and write nothing.
Items shownMatches(const StepTrace &trace)
{
    Items unwritten = trace.unwritten;
    sortUnique(unwritten);
    Items written = trace.matches;
    std::erase_if(written, [&](const Item &match) { return std::ranges::binary_search(unwritten, match); });
    return written.empty() ? trace.matches : written;
}

void noteTrace(PageTrial::StepResult &result, const StepRef &step, const StepTrace &trace, const PageTree &tree)
{
    const Command &command = step.command();
    const Items shown = shownMatches(trace);
    const bool countsValues =
        command.onlyGivesValues() || command.reads == Command::Reads::Links || command.gives == Command::Gives::Triples;
    if (step.isLocalCall())
        result.count = trace.contexts.size();
    else if (command.reads == Command::Reads::NextLink && !step.has(key::selector))
        result.count = trace.values.empty() ? std::nullopt : std::optional(trace.values.size());
    // An event may belong to a page before this one, as a log-in does.
    else if (command.reads != Command::Reads::Target || !trace.matches.empty())
        result.count = countsValues ? trace.values.size() : shown.size();
    result.values = trace.values;
    result.firstLiveNode = trace.matches.empty() ? noNode : tree.liveOf(trace.matches.front().node);
    const NodeId first = trace.matches.empty() ? 0 : trace.matches.front().node;
    if (first != 0 && (command.reads == Command::Reads::NextLink || command.reads == Command::Reads::Target))
        result.targetText = textOf(tree.document(), trace.matches.front());
    for (uint32_t index = 0; index < tree.document().attributeCount(first); ++index)
        result.attributes.append(toQt(tree.document().attributeName(first, index)));

    // A match that a pattern takes nothing from is no value.
    const bool needsValue = command.onlyGivesValues() && trace.matchRows.size() == shown.size();
    for (size_t index = 0; index < std::min(shown.size(), mostOutlinesPerStep); ++index) {
        if (shown[index].node == 0
            || (needsValue && !std::ranges::binary_search(trace.valueRows, trace.matchRows[index])))
            continue;
        const auto [begin, last] = tree.liveEndsOf(shown[index]);
        result.areas.insert(result.areas.end(), {begin, last});
    }
}

/// With each triple once, as a run gives them.
CrawlResult resultOf(const CompiledScenario &scenario, Tracing &tracing)
{
    CrawlResult result{.outcome = Outcome::Complete,
                       .base = scenario.plan->base,
                       .prefixes = scenario.plan->prefixes,
                       .problems = tracing.problems,
                       .scenario = scenario.json,
                       .plan = scenario.plan};
    const auto hashOf = [&](size_t index) {
        const Triple &triple = result.triples[index];
        const std::hash<std::string> hash;
        return hash(triple.subject.text) * 31 + hash(triple.object.text) + triple.predicate.size();
    };
    const auto areSame = [&](size_t one, size_t other) { return result.triples[one] == result.triples[other]; };
    std::unordered_set<size_t, decltype(hashOf), decltype(areSame)> seen(tracing.triples.size(), hashOf, areSame);
    const size_t kept = std::min({tracing.triples.size(), tracing.origins.size(), CrawlResult::mostTriples});
    result.triples.reserve(kept);
    for (size_t index = 0; index < kept; ++index) {
        result.triples.push_back(std::move(tracing.triples[index]));
        if (seen.insert(result.triples.size() - 1).second) {
            result.origins.push_back(std::move(tracing.origins[index]));
        } else {
            result.repeats.emplace_back(std::move(result.triples.back()), std::move(tracing.origins[index]));
            result.triples.pop_back();
        }
    }
    result.progress.triples = result.triples.size() + tracing.triples.size() - kept;
    return result;
}

} // namespace

PageTrial PageTrial::of(const CompiledScenario &scenario, const Path &from, const std::optional<PageTree> &tree,
                        const Problems &faults, const std::atomic<bool> &stop)
{
    PageTrial trial{from, tree ? std::optional(tree->original()) : std::nullopt};
    const Path running = pageTemplateOf(scenario.json, from);
    Tracing tracing = tree && !running.empty() ? traceWithOrigins(scenario, from, tree->page(), stop) : Tracing();
    if (stop)
        return trial;
    for (const Problems *problems : {&faults, &std::as_const(tracing.problems)}) {
        std::map<Path, Path> nodes;
        for (const Problem &problem : *problems) {
            const auto [node, isNew] = nodes.try_emplace(problem.path);
            if (isNew)
                node->second = nodeAround(scenario.json, problem.path);
            trial.steps[node->second].problems.push_back(problem);
        }
    }
    trial.trace = std::move(tracing.steps);
    for (const auto &[path, trace] : trial.trace) {
        if (nodeAround(scenario.json, path) == path)
            noteTrace(trial.steps[path], StepRef(scenario.json, path), trace, *tree);
    }
    CrawlResult result = resultOf(scenario, tracing);
    result.onlyTemplate = running;
    trial.result = CrawlResult::sealed(std::move(result));
    return trial;
}

} // namespace sowl
