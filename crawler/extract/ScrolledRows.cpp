#include "crawler/extract/ScrolledRows.h"

#include "crawler/document/Text.h"
#include "crawler/render/Session.h"
#include "ontology/Ranges.h"

#include <span>

namespace sowl {
namespace {

using Digests = std::vector<Digest>;
using Texts = std::vector<std::string>;

/// Twins are told apart by their order, where the list keeps one.
std::vector<bool> sharedOf(const Digests &now, const Digests &before)
{
    std::multiset<Digest> left(before.begin(), before.end());
    std::vector<bool> areShared;
    for (const Digest &row : now)
        areShared.push_back(!left.extract(row).empty());
    const auto hasNoTwin = [&](const Digest &row) {
        return std::ranges::count(before, row) == 1 && std::ranges::count(now, row) == 1;
    };
    for (size_t overlap = std::min(now.size(), before.size()); overlap > 0; --overlap) {
        if (!std::equal(before.end() - ptrdiff_t(overlap), before.end(), now.begin()))
            continue;
        // Rows that are placed by their style may stand in any order.
        if (const auto rest = std::span(now).subspan(overlap);
            2 * size_t(std::ranges::count_if(rest, hasNoTwin)) > overlap)
            break;
        std::fill(areShared.begin() + ptrdiff_t(overlap), areShared.end(), false);
        break;
    }
    return areShared;
}

bool keepsRoom(const Document &document, NodeId element, std::initializer_list<std::string_view> properties)
{
    constexpr double leastPixels = 700;
    return std::ranges::any_of(properties, [&](std::string_view property) {
        const QString length = toQt(styleOf(document, element, property));
        return length.endsWith("px") && length.chopped(2).toDouble() >= leastPixels;
    });
}

/// Where the list has put the row, if its style says so.
std::string placeOf(const Document &document, NodeId row)
{
    std::string place;
    for (int depth = 0; row != 0 && depth < 2; row = document.parent(row), ++depth)
        place += styleOf(document, row, "top") + styleOf(document, row, "transform");
    return place;
}

/// Twins that have places of their own are the same only in the same place.
void tellTwinsApart(Digests &now, Digests &before, const Texts &placesNow, const Texts &placesBefore)
{
    const auto areDistinct = [](const Texts &places) {
        return std::set(places.begin(), places.end()).size() == places.size();
    };
    if (!areDistinct(placesNow) || !areDistinct(placesBefore))
        return;
    std::set<Digest> twins;
    for (const Digests *rows : {&now, &before}) {
        std::set<Digest> seen;
        std::ranges::copy_if(*rows, std::inserter(twins, twins.end()),
                             [&](const Digest &row) { return !seen.insert(row).second; });
    }
    // Rows of many heights move as they are measured, and some lists move the box around their rows.
    for (size_t index = 0; index < now.size(); ++index) {
        const auto same = twins.contains(now[index]) ? before.end() : std::ranges::find(before, now[index]);
        if (same != before.end() && placesBefore[size_t(same - before.begin())] != placesNow[index])
            return;
    }
    const auto addPlaces = [&](Digests &rows, const Texts &places) {
        for (size_t index = 0; index < rows.size(); ++index)
            rows[index] = digestOf(rows[index], places[index]);
    };
    addPlaces(now, placesNow);
    addPlaces(before, placesBefore);
}

} // namespace

bool mayDropRows(const Document &document, const Items &rows)
{
    constexpr size_t leastRows = 3;
    constexpr int mostLevels = 5;
    if (rows.size() < leastRows || !rows.back().isElement(document))
        return false;
    NodeId inner = rows.back().node;
    for (int level = 0; level < mostLevels && document.parent(inner) != 0; ++level, inner = document.parent(inner)) {
        const NodeId outer = document.parent(inner);
        if (keepsRoom(document, outer, {"height", "min-height", "padding-bottom", "margin-bottom"}))
            return true;
        // A spacer has no text, and stands at one end.
        for (const NodeId spacer : {document.firstElement(outer), document.nextElement(inner)}) {
            const bool isSpacer =
                spacer != noNode && document.end(spacer) - spacer < 4 && textOf(document, {spacer}).empty();
            for (NodeId node = spacer; isSpacer && node < document.end(spacer); ++node) {
                if (document.isElement(node) && keepsRoom(document, node, {"height"}))
                    return true;
            }
        }
    }
    return false;
}

bool beginsElsewhere(const View &view, const Items &rows, const Paging::Rows &before)
{
    return placeOf(view.snapshot.page.document(), rows.front().node)
           != placeOf(before.view->snapshot.page.document(), before.items.front().node);
}

std::vector<bool> rowsStillShown(const View &view, const Items &rows, const Paging::Rows &before)
{
    const Snapshot &now = view.snapshot;
    const Snapshot &earlier = before.view->snapshot;
    const auto placesOf = [](const Snapshot &snapshot, const Items &items) {
        return transformed<Texts>(items, [&](const Item &row) { return placeOf(snapshot.page.document(), row.node); });
    };
    const auto compare = [&](const auto &digestIn) {
        auto shown = transformed<Digests>(rows, std::bind_front(digestIn, std::cref(now)));
        auto shownBefore = transformed<Digests>(before.items, std::bind_front(digestIn, std::cref(earlier)));
        tellTwinsApart(shown, shownBefore, placesOf(now, rows), placesOf(earlier, before.items));
        return sharedOf(shown, shownBefore);
    };
    std::vector<bool> areOld =
        compare([&](const Snapshot &snapshot, const Item &row) { return contentOf(snapshot, row, now); });
    // Steps overlap, so then the attributes belong to the place of a row, and not to the row.
    if (!contains(areOld, true)) {
        areOld = compare([&](const Snapshot &snapshot, const Item &row) {
            const std::string text = textOf(snapshot.page.document(), row, {}, HiddenParts::Keep);
            return text.empty() ? contentOf(snapshot, row, now) : digestOf(text);
        });
    }
    // The scenario's own events may have changed a row since it was read.
    const Snapshot *last = view.beforeTurn ? &view.beforeTurn->snapshot : nullptr;
    for (size_t index = 0; last && last != &earlier && last->documentId == now.documentId && index < rows.size();
         ++index) {
        const NodeId same = areOld[index] ? noNode : last->nodeWithKey(now.keyOf(rows[index].node));
        if (same != noNode && contentOf(*last, {same}, now) == contentOf(now, rows[index], now))
            areOld[index] = true;
    }
    return areOld;
}

} // namespace sowl
