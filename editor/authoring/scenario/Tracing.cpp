#include "editor/authoring/scenario/Tracing.h"

#include "editor/authoring/scenario/Addresses.h"
#include "editor/authoring/scenario/Edits.h"

namespace sowl {

namespace {

const Step *findStep(const Plan &plan, const Steps &steps, const Path &path)
{
    for (const Step &step : steps) {
        const Path &own = plan.facts[step.id].path;
        if (isWithin(path, own))
            return own == path ? &step : findStep(plan, step.steps, path);
    }
    return nullptr;
}

} // namespace

Tracing traceOnPage(Json scenario, const Path &node, Page &page)
{
    // A pager that is not picked yet must not hide the steps in it.
    forEachNode(scenario, {}, [&](const Path &step) {
        if (commandAt(scenario, step) == "paginate" && !valueAt(scenario, step).contains("selector"))
            setKey(scenario, step, "selector", ":not(*)");
    });
    const auto plan = compileForEditing(scenario, {}).plan;
    const std::string name = textOf(valueAt(scenario, pageTemplateOf(scenario, node)), "name");
    const auto found = std::ranges::find(plan->templates, name, &Template::name);
    Tracing tracing;
    if (found == plan->templates.end())
        return tracing;
    const auto event = eventAround(scenario, node);
    const Step *holder = event ? findStep(*plan, found->steps, *event) : nullptr;
    const bool hasIndividual = individualOf(scenario, holder ? *event : pageTemplateOf(scenario, node)).has_value();
    const Visit visit{.templateIndex = size_t(found - plan->templates.begin()),
                      .request = {page.url()},
                      .individual = hasIndividual ? plan->base + "caller" : ""};
    const ExtractionHooks hooks{.trace = &tracing.steps};
    tracing.problems =
        (holder ? extractUnder(*holder, *plan, visit, page, hooks) : extract(*plan, visit, page, hooks)).problems;
    // A pattern that took too long while it was being typed must not fail the page for good.
    if (page.failure()) {
        Page fresh(page.document(), page.url(), page.encoding(), page.hasMisfitBytes(), page.kind());
        fresh.keep(page.download());
        page = std::move(fresh);
    }
    return tracing;
}

Json narrowedTo(Json scenario, const Path &step)
{
    forEachNode(scenario, templateOf(step), [&](const Path &node) {
        if (kindOfNode(node) != NodeKind::Step)
            return;
        // Making individuals takes longer than finding their elements.
        if (commandAt(scenario, node) == "onto-elem")
            setKey(scenario, node, "command", "narrow");
        setKey(scenario, node, "property", {});
        if (!isWithin(step, node))
            setKey(scenario, node, "disabled", true);
    });
    return scenario;
}

Items contextsUnder(Json scenario, const Path &owner, Page &page)
{
    for (Path node = owner; !node.empty(); node = ownerOf(node))
        setKey(scenario, node, "disabled", {});
    const Path probe = insertStep(scenario, {owner}, newStep("narrow"));
    // A sheet may have very many rows, and no step changes it.
    if (page.kind() != DocumentKind::Html)
        scenario = narrowedTo(std::move(scenario), probe);
    Items contexts = std::move(traceOnPage(std::move(scenario), probe, page).steps[probe].contexts);
    sortUnique(contexts);
    return contexts;
}

} // namespace sowl
