#include "editor/page/Tracing.h"

#include "editor/document/Addresses.h"
#include "editor/document/Edits.h"

namespace sowl {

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
    const Visit visit{.templateIndex = size_t(found - plan->templates.begin()),
                      .request = {page.url()},
                      .individual =
                          individualOf(scenario, pageTemplateOf(scenario, node)) ? plan->base + "caller" : ""};
    tracing.problems = extract(*plan, visit, page, {.trace = &tracing.steps}).problems;
    return tracing;
}

Items contextsUnder(Json scenario, const Path &owner, Page &page)
{
    for (Path node = owner; !node.empty(); node = ownerOf(node))
        setKey(scenario, node, "disabled", {});
    const Path probe = insertStep(scenario, {owner}, newStep("narrow"));
    Items contexts = std::move(traceOnPage(std::move(scenario), owner, page).steps[probe].contexts);
    sortUnique(contexts);
    return contexts;
}

bool covers(const Document &document, const Item &item, NodeId node)
{
    return item.node <= node && node < item.contentEnd(document);
}

} // namespace sowl
