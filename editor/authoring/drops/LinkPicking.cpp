#include "editor/authoring/drops/LinkPicking.h"

#include "crawler/base/Url.h"
#include "crawler/document/Forms.h"
#include "crawler/document/Text.h"
#include "crawler/extract/Values.h"
#include "editor/authoring/drops/ClickPicking.h"
#include "editor/authoring/drops/DataPicking.h"
#include "editor/authoring/selectors/ApiPagers.h"
#include "editor/authoring/selectors/DataNodes.h"
#include "editor/authoring/selectors/DataPaths.h"
#include "editor/authoring/selectors/Likeness.h"
#include "editor/authoring/selectors/Pagers.h"

namespace sowl {
namespace {

std::optional<Item> addressInData(const Drop &drop, NodeId node)
{
    return addressAt(drop.tree->page(), node, drop.attribute);
}

NodeId linkAt(const Drop &drop, NodeId node)
{
    if (!drop.isOnData())
        return linkOf(drop.document(), node);
    const NodeId link = drop.attribute.empty() ? firstItemOf(drop.tree->page(), node) : node;
    return addressInData(drop, link) ? link : noNode;
}

Json cursorAt(const Drop &drop, NodeId node)
{
    return pagerOfCursor(drop.tree->page(), node, {drop.tree->page().url()});
}

NodeId linkOrRefusal(Drop &drop, NodeId node)
{
    const NodeId link = linkAt(drop, node);
    if (destinationOf(drop, link))
        return link;
    drop.dialogue.tell(Tr::tr("This element is no link to a page."));
    return noNode;
}

Dropped follow(Drop &drop, const SelectorFinder &finder, const Path &owner, const Path &called, NodeId link)
{
    const Path step = insertStep(drop.scenario, {owner}, newCall(drop.scenario, called));
    return pickLinks(drop, finder, step, link) ? Dropped(step) : std::nullopt;
}

} // namespace

std::optional<std::string> destinationOf(const Drop &drop, NodeId link)
{
    if (link == noNode)
        return {};
    const std::string href = drop.isOnData() ? textOf(drop.document(), addressInData(drop, link).value_or(Item{link}))
                                             : attributeOf(drop.document(), Item{link}, "href");
    const auto address = isPassedOver(href) ? std::nullopt : drop.tree->page().resolve(href);
    if (!address || (isFileUrl(*address) && !isFileUrl(drop.tree->page().url())))
        return {};
    return withoutCredentials(*address);
}

/// A `paginate` runs its steps on each whole page, so it goes around all that the template does.
Path pagerAround(Drop &drop, const Path &owner)
{
    const Path holder = pageTemplateOf(drop.scenario, owner);
    const auto steps = childrenOf(drop.scenario, holder);
    const auto existing = std::ranges::find_if(
        steps, [&](const Path &step) { return commandAt(drop.scenario, step) == commands::paginate(); });
    return existing != steps.end() ? *existing : wrapSteps(drop.scenario, holder, newStep(commands::paginate()));
}

Dropped turnPages(Drop &drop, const Path &owner, NodeId link)
{
    const Path step = pagerAround(drop, owner);
    return pickNextLink(drop, step, link) ? Dropped(step) : std::nullopt;
}

Path addDetailTemplate(Drop &drop, NodeId link)
{
    return addTemplate(
        drop.scenario,
        {{"name", "detail"}, {"page", destinationOf(drop, link).value_or("")}, {"steps", Json::array()}});
}

bool pickLinks(Drop &drop, const SelectorFinder &finder, const Path &call, NodeId node)
{
    const NodeId link = linkOrRefusal(drop, node);
    if (link == noNode)
        return false;
    if (drop.isOnData()) {
        const auto selector = pickDataField(drop, finder, link);
        if (!selector)
            return false;
        drop.setSelector(call, *selector);
        drop.step(call).remove({key::value, key::values});
        drop.step(call).set(key::attribute, attributeNameOf(drop.document(), *addressInData(drop, link)));
        return true;
    }
    const Nodes likes = likesOf(drop.tree->page(), link, finder.contextOf(link));
    const auto chosen =
        likes.size() == 1
            ? std::optional<size_t>(1)
            : drop.dialogue.choose(Tr::tr("Which links?"),
                                   {Tr::tr("All %n like it", nullptr, int(likes.size())), Tr::tr("Only this one")});
    if (!chosen)
        return false;
    drop.setSelector(call, finder.find(link, *chosen == 0 ? likes : Nodes{link}).selector);
    drop.examples = {{link}};
    drop.step(call).remove({key::attribute, key::value, key::values});
    return true;
}

bool pickNextLink(Drop &drop, const Path &paginate, NodeId node)
{
    drop.step(paginate).remove({key::param, key::increment});
    if (const Json cursor = cursorAt(drop, node); !cursor.is_null()) {
        drop.setSelector(paginate, cursor["selector"]);
        drop.step(paginate).set(key::param, cursor["param"]);
        return true;
    }
    if (drop.isOnData()) {
        const NodeId link = linkOrRefusal(drop, node);
        if (link != noNode)
            drop.setSelector(paginate, selectorOfAddress(drop.tree->page(), *addressInData(drop, link)));
        return link != noNode;
    }
    const Document &document = drop.document();
    NodeId link = linkOf(document, node);
    if (const NodeId sender = senderAt(document, node); sender != noNode && !destinationOf(drop, link)) {
        link = sender;
        // Then a run tries whether the form does what a click does.
        if (const Path holder = pageTemplateOf(drop.scenario, paginate); textOf(drop.at(holder), "engine") == "static")
            setKey(drop.scenario, holder, "engine", {});
    } else if (!destinationOf(drop, link) || attributeOf(document, Item{link}, "href").starts_with('#')) {
        link = clickableAt(drop, node);
        if (link == noNode)
            link = document.isElement(node) ? node : document.parent(node);
        setKey(drop.scenario, pageTemplateOf(drop.scenario, paginate), "engine", "browser");
        drop.dialogue.tell(Tr::tr("This is no link, so the browser will click it."));
    }
    drop.setSelector(paginate, selectorOfNextLink(drop.tree->page(), link));
    return true;
}

void offerLinkUses(Choices<Dropped> &choices, Drop &drop, const SelectorFinder &finder, const Path &owner, NodeId node)
{
    const NodeId link = linkAt(drop, node);
    const auto address = destinationOf(drop, link);
    const NodeId clickable = drop.isOnData() ? noNode : clickableAt(drop, node);
    if (clickable != noNode) {
        choices.add(
            Tr::tr("Click it, and read what opens"),
            [&drop, owner, clickable] { return addClick(drop, owner, clickable); },
            clickable == node && finder.contextOf(node).node != 0);
    }
    if (clickable != noNode && (!address || clickable == link)) {
        choices.add(
            Tr::tr("The next page"), [&drop, owner, clickable] { return turnPages(drop, owner, clickable); },
            looksLikeNext(drop.document(), clickable));
        return;
    }
    if (!cursorAt(drop, node).is_null())
        choices.add(
            Tr::tr("The next page"), [&drop, owner, node] { return turnPages(drop, owner, node); }, true);
    if (!address)
        return;
    choices.add(Tr::tr("Follow it with a new template"), [&drop, &finder, owner, link] {
        const Path added = addDetailTemplate(drop, link);
        return follow(drop, finder, owner, added, link) ? Dropped(added) : std::nullopt;
    });
    for (const Path &called : childrenOf(drop.scenario, {})) {
        choices.add(Tr::tr("Follow it with “%1”").arg(toQt(textOf(drop.at(called), "name"))),
                    [&drop, &finder, owner, called, link] { return follow(drop, finder, owner, called, link); });
    }
    choices.add(
        Tr::tr("The next page"), [&drop, owner, link] { return turnPages(drop, owner, link); },
        drop.isOnData() ? leadsToNextPage(drop.tree->page(), *addressInData(drop, link))
                        : looksLikeNext(drop.document(), link));
}

} // namespace sowl
