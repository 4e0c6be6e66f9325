#include "editor/authoring/drops/ClickPicking.h"

#include "crawler/base/Url.h"
#include "ontology/Ascii.h"

namespace sowl {

NodeId clickableAt(const Drop &drop, NodeId node)
{
    const Document &document = drop.document();
    for (; node != 0 && !document.is(node, "body"); node = document.parent(node)) {
        const auto has = [&](const char *name) { return document.attribute(node, name).value_or(""); };
        const bool isScriptAnchor =
            document.is(node, "a")
            && (has("href").empty() || has("href").starts_with('#') || isScriptLink(has("href")));
        const bool isButton =
            document.is(node, "button") || (document.is(node, "input") && isOneOf(has("type"), {"button", "submit"}));
        if (isScriptAnchor || isButton || (node == drop.live.listener && !document.is(node, "a"))
            || !has("onclick").empty() || isOneOf(has("role"), {"button", "link"}))
            return node;
    }
    return noNode;
}

Dropped addClick(Drop &drop, const Path &owner, NodeId node)
{
    const SelectorFinder finder = drop.finderUnder(owner);
    const Json selector = finder.find(node, {node}).selector;
    setKey(drop.scenario, pageTemplateOf(drop.scenario, owner), "engine", "browser");
    const Path added =
        addTemplate(drop.scenario, {{"name", "detail"}, {"engine", "browser"}, {"steps", Json::array()}});
    const Json steps = Json::array({newCall(drop.scenario, added)});
    insertStep(drop.scenario, {owner},
               newStep(commands::userEvent(), {{key::value, "click"}, {key::selector, selector}, {key::steps, steps}}));
    drop.click(drop.tree->liveOf(node));
    return added;
}

} // namespace sowl
