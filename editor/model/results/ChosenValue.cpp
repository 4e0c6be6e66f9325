#include "editor/model/results/ChosenValue.h"

#include "crawler/document/Text.h"
#include "crawler/extract/Extraction.h"
#include "editor/authoring/scenario/Outline.h"
#include "editor/model/page/OpenPage.h"

#include <QUrl>

namespace sowl {
namespace {

/// The value's origin on `page`: the old one if the page is as it was, else that of the same triple from the same step.
std::optional<Origin> originOn(Page &page, const ChosenValue &value)
{
    const Origin &then = value.result->origins[value.triple];
    if (digestOfTree(page.document()) == then.page->tree)
        return then;
    SeenPage seen = *then.page;
    // One address stands for many such pages, so only a record that the page itself identifies proves which this is.
    if (seen.way != SeenPage::Way::Address) {
        if (!then.record)
            return {};
        seen.individual.clear();
    }
    const Extraction again = extractAgain(*value.result->plan, seen, page);
    for (size_t index = 0; index < again.triples.size(); ++index) {
        if (again.origins[index].step == then.step && again.triples[index] == value.result->triples[value.triple])
            return again.origins[index];
    }
    return {};
}

Spot liveSpotOf(const Spot &spot, const PageTree &tree, const Document &live)
{
    const NodeId first = tree.liveOf(spot.node);
    if (first == noNode || spot.runEnd == 0)
        return {first == noNode ? 0 : first};
    NodeId last = spot.node;
    while (tree.document().next(last) < spot.runEnd)
        last = tree.document().next(last);
    last = tree.liveOf(last);
    return last != noNode && last >= first && live.parent(last) == live.parent(first) ? Spot{first, live.end(last)}
                                                                                      : Spot();
}

/// An alignment pairs by place where it knows no better, so the rest of the record must read the same in both trees.
Spot alignedSpotOf(const Spot &spot, const Origin &origin, const PageTree &tree, const Document &live)
{
    const Spot record = origin.record && !origin.record->isEmpty() ? *origin.record : spot;
    const Spot liveSpot = liveSpotOf(spot, tree, live);
    const Spot liveRecord = liveSpotOf(record, tree, live);
    if (liveSpot.isEmpty() || liveRecord.isEmpty())
        return {};
    const auto readsAlike = [&](const Items &except, const Items &liveExcept) {
        const std::string text = textOf(tree.document(), record.item(), except, HiddenParts::Keep);
        return !text.empty() && text == textOf(live, liveRecord.item(), liveExcept, HiddenParts::Keep);
    };
    return readsAlike({}, {}) || readsAlike({spot.item()}, {liveSpot.item()}) ? liveSpot : Spot();
}

} // namespace

bool isAtAddressOf(const SeenPage &seen, const OpenPage &open)
{
    const QUrl::FormattingOptions ignored =
        QUrl::RemoveUserInfo | (seen.isRendered ? QUrl::None : QUrl::RemoveFragment);
    return open.rendered() && QUrl(toQt(seen.address)).matches(QUrl(toQt(open.rendered()->page().url())), ignored);
}

std::optional<Path> ChosenValue::stepIn(const Json &scenario) const
{
    const Json &before = result->scenario;
    Path path = nodeAround(before, result->plan->facts[result->origins[triple].step].path);
    if (meansSubject)
        path = individualOf(before, path).value_or(path);
    const Json &step = valueAt(before, path);
    const auto isEqual = [&](const Path &node) { return valueAt(scenario, node) == step; };
    const auto hasItsTerms = [&](const Path &node) {
        return std::ranges::all_of(std::array{"command", "property", "typeof", "rel", "rev"}, [&](const char *key) {
            return member(valueAt(scenario, node), key) == member(step, key);
        });
    };
    // It may have been moved or edited since the run.
    for (const auto &fits : std::array<std::function<bool(const Path &)>, 2>{isEqual, hasItsTerms}) {
        if (fits(path))
            return path;
        std::vector<Path> found;
        forEachNode(scenario, {}, [&](const Path &node) {
            if (fits(node) && valueAt(scenario, node) != valueAt(before, node))
                found.push_back(node);
        });
        if (found.size() == 1)
            return found.front();
    }
    return {};
}

std::optional<std::pair<NodeId, NodeId>> ChosenValue::liveNodesIn(const OpenPage &open) const
{
    if (!isAtAddressOf(page(), open))
        return {};
    const Document &live = open.rendered()->document();
    Spot spot;
    if (const auto origin = originOn(open.rendered()->page(), *this)) {
        spot = spotOf(*origin);
    } else if (open.downloaded() && page().way == SeenPage::Way::Address) {
        if (const auto downloaded = originOn(open.downloaded()->page(), *this))
            spot = alignedSpotOf(spotOf(*downloaded), *downloaded, *open.downloaded(), live);
    }
    if (spot.isEmpty())
        return {};
    NodeId last = spot.node;
    while (live.next(last) < spot.runEnd)
        last = live.next(last);
    return std::pair(spot.node, last);
}

} // namespace sowl
