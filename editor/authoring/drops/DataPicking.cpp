#include "editor/authoring/drops/DataPicking.h"

#include "crawler/document/Text.h"
#include "editor/authoring/selectors/DataNodes.h"
#include "editor/authoring/selectors/DataPaths.h"

#include <set>

namespace sowl {
namespace {

std::nullopt_t refuseOtherSheet(Drop &drop)
{
    return drop.refuse(Tr::tr("This lies outside the sheet that the step reads. Give that sheet records of its own."));
}

/// Whether the items on the way to `node` have meanings of their own, as a tuple's or named fields' do.
bool areItemsDistinct(const Drop &drop, NodeId node, const Item &context, const std::vector<Items> &matches)
{
    const Page &page = drop.tree->page();
    const Document &document = page.document();
    if (page.kind() == DocumentKind::Json && (document.parent(node) == context.node || document.isTyped(node))) {
        std::set<size_t> counts;
        for (const Items &found : matches)
            counts.insert(found.size());
        if (counts.size() == 1 && matches.size() > 1)
            return true;
    }
    for (NodeId up = node; up != 0 && !covers(document, {up}, context.node); up = document.parent(up)) {
        if (isListed(page, up) && isNamedField(page, up, itemAt(document, node, drop.attribute)))
            return true;
    }
    return false;
}

} // namespace

bool givesValues(const Drop &drop, NodeId node)
{
    const Page &page = drop.tree->page();
    return !drop.attribute.empty() || isSingleValue(page, firstItemOf(page, node));
}

bool hasParts(const Drop &drop, NodeId node)
{
    const Page &page = drop.tree->page();
    return drop.attribute.empty()
           && (!isSingleValue(page, node)
               || (page.kind() == DocumentKind::Xml && page.document().attributeCount(node) > 0));
}

std::optional<ValueSource> chooseDataSource(Drop &drop, NodeId node, bool wantsAddress)
{
    if (!givesValues(drop, node))
        return drop.refuse(Tr::tr("This holds several values. Pick one of them."));
    const Page &page = drop.tree->page();
    const Document &document = page.document();
    Items items{itemAt(document, drop.attribute.empty() ? firstItemOf(page, node) : node, drop.attribute)};
    if (const Item whole = items.front();
        whole.isNode() && page.kind() == DocumentKind::Xml && textOf(document, whole).empty()) {
        // It may be empty in this record alone, so its text stays on offer.
        for (uint32_t index = 0; index < document.attributeCount(whole.node); ++index) {
            if (!isNamespaceDeclaration(document.attributeName(whole.node, index)))
                items.insert(items.end() - 1, Item::attribute(whole.node, index));
        }
    }
    // A cell of a workbook may be a link.
    if (const Item link = itemAt(document, node, "href"); page.kind() == DocumentKind::Sheets && !link.isNode())
        items.insert(wantsAddress ? items.begin() : items.end(), link);
    Sources sources;
    for (const Item &item : items)
        sources.all.push_back(
            {item.node, attributeNameOf(document, item), textOf(document, item), isAddress(page, item)});
    return sources.ask(drop.dialogue);
}

std::optional<Json> pickDataField(Drop &drop, const SelectorFinder &finder, NodeId node)
{
    const Item &context = finder.contextOf(node);
    const Json all = selectorInData(finder.page(), node, context, Reach::All);
    const Json one = selectorInData(finder.page(), node, context, Reach::One);
    if (all.is_null())
        return refuseOtherSheet(drop);
    if (all == one)
        return all;
    const std::vector<Items> matches = finder.matchesOf(all);
    const bool areDistinct = areItemsDistinct(drop, node, context, matches);
    size_t most = 0;
    for (const Items &found : matches)
        most = std::max(most, found.size());
    if (most <= 1 && !areDistinct)
        return all;
    Choices<std::optional<Json>> choices;
    choices.add(Tr::tr("All of its list"), [&] { return all; });
    choices.add(
        finder.contexts().size() > 1 ? Tr::tr("Only this one in each record") : Tr::tr("Only this one"),
        [&] { return one; }, areDistinct);
    return choices.ask(drop.dialogue, Tr::tr("How many?"));
}

std::optional<Json> selectorOfDataRecords(Drop &drop, const SelectorFinder &finder, NodeId node)
{
    const Json selector = selectorInData(finder.page(), node, finder.contextOf(node), Reach::All);
    return selector.is_null() ? refuseOtherSheet(drop) : std::optional(selector);
}

} // namespace sowl
