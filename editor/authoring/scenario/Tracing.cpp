#include "editor/authoring/scenario/Tracing.h"

#include "crawler/plan/Walk.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/authoring/scenario/PageTree.h"

namespace sowl {
namespace {

using enum ValueStage;

Step *stepAt(Plan &plan, const Path &path);

/// Null if the plan lacks `owner`.
Steps *stepsOf(Plan &plan, const Path &owner)
{
    const NodeKind kind = kindOfNode(owner);
    if (kind == NodeKind::Template && indexOfNode(owner) < plan.templates.size())
        return &plan.templates[indexOfNode(owner)].steps;
    if (kind == NodeKind::Template || kind == NodeKind::Scenario)
        return nullptr;
    Step *step = stepAt(plan, kind == NodeKind::Else ? ownerOf(owner) : owner);
    if (!step)
        return nullptr;
    return kind == NodeKind::Else ? &step->otherwise : &step->steps;
}

Step *stepAt(Plan &plan, const Path &path)
{
    Steps *steps = stepsOf(plan, ownerOf(path));
    if (!steps)
        return nullptr;
    const auto found = std::ranges::find(*steps, path, [&](const Step &step) { return plan.facts[step.id].path; });
    return found == steps->end() ? nullptr : &*found;
}

/// Leaves `wanted`, the calls that may lead to it, and the steps around those. Tells whether any are left.
bool prune(Plan &plan, Steps &steps, const Path &wanted)
{
    for (Step &step : std::exchange(steps, {})) {
        const bool leadsOn = prune(plan, step.steps, wanted);
        const bool leadsOnOtherwise = prune(plan, step.otherwise, wanted);
        if (!leadsOn && !leadsOnOtherwise && !localCallOf(step) && plan.facts[step.id].path != wanted)
            continue;
        // Making individuals takes longer than finding their elements.
        if (const auto *action = std::get_if<OntoElem>(&step.action); action && !action->split)
            step.action = Narrow();
        step.property.clear();
        plan.facts[step.id].fingerprint.reset();
        steps.push_back(std::move(step));
    }
    return !steps.empty();
}

void prune(Plan &plan, const Path &wanted)
{
    for (Template &current : plan.templates)
        prune(plan, current.steps, wanted);
}

/// Puts back the faulty step at `node`, and each `onto-elem` around it that can still find its elements.
void restoreFaulty(Plan &plan, const Path &node, bool takesNodeItself)
{
    for (auto step = plan.faultySteps.rbegin(); step != plan.faultySteps.rend(); ++step) {
        const Plan::Facts &facts = plan.facts[step->id];
        const bool lacksSelector = facts.searches && step->selector.isEmpty();
        const bool isAround = std::holds_alternative<OntoElem>(step->action) && isWithin(node, facts.path);
        const bool isWanted = (isAround && !lacksSelector) || (takesNodeItself && facts.path == node);
        if (Steps *list = isWanted ? stepsOf(plan, ownerOf(facts.path)) : nullptr)
            list->push_back(*step);
    }
}

/// A plan lacks disabled steps, so to ask about one takes a compilation of its own.
Compilation enabledUpTo(const CompiledScenario &scenario, const Path &node)
{
    if (!isSwitchedOff(scenario.json, node))
        return {scenario.plan, scenario.problems};
    Json enabled = scenario.json;
    for (Path step = node; !step.empty(); step = ownerOf(step))
        StepEditor(enabled, step).remove({key::disabled});
    return enabledUpTo(compileForEditing(std::move(enabled)), node);
}

Tracing run(Plan plan, const Json &scenario, const Path &node, Page &page, Trace asked = {}, ExtractionHooks hooks = {})
{
    Tracing tracing{std::move(asked)};
    const Path running = pageTemplateOf(scenario, node);
    if (!stepsOf(plan, running))
        return tracing;
    const auto event = eventAround(scenario, node);
    const Step *holder = event ? stepAt(plan, *event) : nullptr;
    const bool hasIndividual = individualOf(scenario, holder ? *event : running).has_value();
    const Visit visit{.templateIndex = indexOfNode(running),
                      .request = {page.url()},
                      .individual = hasIndividual ? callerOf(plan) : ""};
    hooks.trace = &tracing.steps;
    Extraction made = holder ? extractUnder(*holder, plan, visit, page, hooks) : extract(plan, visit, page, hooks);
    tracing.problems = std::move(made.problems);
    tracing.triples = std::move(made.triples);
    tracing.origins = std::move(made.origins);
    tracing.failure = page.failure();
    // A pattern that took too long while it was being typed must not fail the page for good.
    if (page.failure())
        page = copyOf(page);
    return tracing;
}

/// A step has a stage if it has the stage's first key.
const std::map<ValueStage, std::vector<StepKey>> keysOfStages{
    {Split, {key::split}}, {Regexp, {key::regexp, key::replace}},
    {Map, {key::map}},     {ValueStage::LookUp, {key::lookUp}},
    {Text, {key::text}},   {Type, {key::type, key::lang, key::locale, key::range}}};

ValueStage stageOfFault(const Path &fault, const StepRef &step)
{
    for (const auto &[stage, keys] : keysOfStages) {
        const auto holdsIt = [&](StepKey key) { return isWithin(fault, childPath(step.path(), key)); };
        if (std::ranges::any_of(keys, holdsIt))
            return stage == Text && step.isConstant() ? Read : stage;
    }
    return Read;
}

} // namespace

CompiledScenario compileForEditing(Json scenario, const QString &fileName)
{
    return {compile(scenario, {.scenarioFile = fileName, .mayLackVariables = true}), std::move(scenario)};
}

Tracing traceOnPage(const CompiledScenario &scenario, const Path &node, Page &page)
{
    return run(*scenario.plan, scenario.json, node, page);
}

Tracing traceWithOrigins(const CompiledScenario &scenario, const Path &node, Page &page, const std::atomic<bool> &stop)
{
    return run(*scenario.plan, scenario.json, node, page, {}, {.stop = &stop, .notesOrigins = true});
}

std::string callerOf(const Plan &plan)
{
    return plan.base + "caller";
}

Items contextsUnder(const CompiledScenario &scenario, const Path &owner, Page &page)
{
    Plan plan = *enabledUpTo(scenario, owner).plan;
    // A sheet may have very many rows, and no step changes it.
    const bool isPruned = page.kind() != DocumentKind::Html;
    if (isPruned)
        restoreFaulty(plan, owner, false);
    Steps *steps = stepsOf(plan, owner);
    if (!steps)
        return {};
    // One more step, which does nothing, runs on just those elements.
    const Path added = childPath(stepListOf(owner), valueAt(scenario.json, stepListOf(owner)).size());
    steps->push_back({uint32_t(plan.facts.size())});
    plan.facts.push_back({added});
    if (isPruned)
        prune(plan, added);
    Items contexts = std::move(run(std::move(plan), scenario.json, added, page).steps[added].contexts);
    sortUnique(contexts);
    return contexts;
}

std::vector<std::string> StageTracing::valuesBefore(ValueStage stage) const
{
    assert(stage != Read);
    std::vector<std::string> values;
    const auto &[last, rows] = *std::prev(trace.stages.lower_bound(stage));
    if (!faults.empty() && faults.begin()->first <= last)
        return values;
    for (const auto &row : rows)
        values.insert(values.end(), row.begin(), row.end());
    return values;
}

StageTracing traceStages(const CompiledScenario &scenario, const Path &path, Page &page)
{
    const StepRef step(scenario.json, path);
    const Compilation compiled = enabledUpTo(scenario, path);
    StageTracing result;
    result.trace.stages[Read];
    for (const auto &[stage, keys] : keysOfStages) {
        if (step.has(keys.front()) && (stage == Type || !step.isConstant()))
            result.trace.stages[stage];
    }
    for (const Problem &problem : compiled.problems) {
        if (problem.isError() && isWithin(problem.path, path) && problem.path != childPath(path, key::property))
            result.faults[stageOfFault(problem.path, step)] = problem.message;
    }
    if (result.faults.contains(Read))
        return result;

    Plan plan = *compiled.plan;
    restoreFaulty(plan, path, true);
    prune(plan, path);
    Tracing tracing = run(std::move(plan), scenario.json, path, page, {{path, result.trace}});
    result.trace = std::move(tracing.steps[path]);
    for (auto &[stage, rows] : result.trace.stages)
        rows.resize(result.trace.contexts.size());
    std::ranges::copy_if(tracing.problems, std::back_inserter(result.problems),
                         [&](const Problem &problem) { return problem.path == path; });
    result.failure = std::move(tracing.failure);
    return result;
}

} // namespace sowl
