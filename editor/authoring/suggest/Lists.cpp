#include "editor/authoring/suggest/Lists.h"

#include "crawler/document/Text.h"
#include "crawler/fingerprint/Look.h"
#include "ontology/Ascii.h"

#include <cmath>
#include <set>

namespace sowl {
namespace {

constexpr size_t mostSeeds = 40;
constexpr size_t mostSampled = 12;
constexpr size_t mostPieces = 40;

/// One element of each of the largest groups that have the same tags and first classes all the way up.
Nodes seedsIn(Page &page, const Item &context)
{
    const Document &document = page.document();
    std::map<std::pair<size_t, std::string>, size_t> groupOfPlace;
    std::vector<size_t> groupOf(document.size());
    std::vector<Nodes> groups(1);
    for (NodeId node = context.contentBegin(); node < context.contentEnd(document); ++node) {
        if (!document.isElement(node) || page.shownBytesIn(node) == 0)
            continue;
        const auto classes = document.is(node, "tr") ? Words() : lastingClassesOf(document, node);
        const auto [entry, isNew] =
            groupOfPlace.try_emplace({groupOf[document.parent(node)], std::string(document.name(node)) + '.'
                                                                          + (classes.empty() ? "" : classes.front())},
                                     groups.size());
        if (isNew)
            groups.emplace_back();
        groupOf[node] = entry->second;
        if (!isInColumn(page, node) && !isHeaderRow(page, node))
            groups[entry->second].push_back(node);
    }
    std::vector<std::pair<double, NodeId>> seeds;
    for (Nodes &group : groups) {
        const auto isSibling = [&](NodeId one, NodeId other) { return document.parent(one) == document.parent(other); };
        if (std::ranges::adjacent_find(group, isSibling) == group.end()
            || document.closest(group.front(), {"select", "head", "svg"}) != noNode)
            continue;
        std::ranges::stable_sort(group, {}, [&](NodeId node) { return page.shownBytesIn(node); });
        const NodeId typical = group[group.size() * 2 / 3];
        seeds.emplace_back(-double(group.size()) * std::min(page.shownBytesIn(typical), 300U), typical);
    }
    std::ranges::sort(seeds);
    Nodes nodes;
    for (size_t index = 0; index < std::min(seeds.size(), mostSeeds); ++index)
        nodes.push_back(seeds[index].second);
    return nodes;
}

std::vector<std::string> piecesOf(Page &page, const Item &record)
{
    const Document &document = page.document();
    std::vector<std::string> pieces;
    for (NodeId node = record.contentBegin(); node < record.contentEnd(document) && pieces.size() < mostPieces;
         ++node) {
        if (document.is(node, "img"))
            pieces.emplace_back(document.attribute(node, "src").value_or(""));
        else if (!document.isElement(node) && page.shownBytesIn(node) > 1)
            pieces.push_back(simplified(document.data(node)));
    }
    return pieces;
}

/// Whether the record is a label with its value, as the rows of a product's data sheet are.
bool isLabelled(Page &page, const Item &record)
{
    const Document &document = page.document();
    for (NodeId node = record.contentBegin(), seen = 0; node < record.contentEnd(document) && seen < 8;
         ++node, ++seen) {
        const auto captions = page.shownBytesIn(node) > 0 ? captionsOf(page, node, {document.parent(record.node)})
                                                          : std::vector<Caption>();
        if (!captions.empty() && captions.front().kind == Caption::Kind::Label && captions.front().holder > record.node)
            return withoutUnseenMarks(textOf(document, record)).starts_with(captions.front().text)
                   && pieceCountOf(document, record, 8) < 8
                   && (record.isRun() ? pieceCountOf(document, record, 5) < 5
                                      : document.elementCount(record.node) <= 2
                                            || document.is(document.firstElement(record.node), "th"));
    }
    return false;
}

FoundList scored(Page &page, const Records &records, const Item &context)
{
    const Document &document = page.document();
    const Items items = records.itemsIn(document, context);
    std::vector<std::vector<std::string>> samples;
    std::map<std::string, size_t> recordsWith;
    std::vector<Words> parts;
    double labelled = 0;
    for (size_t index = 0; index < items.size(); index += 1 + (items.size() - 1) / mostSampled) {
        samples.push_back(piecesOf(page, items[index]));
        for (const std::string &piece : std::set(samples.back().begin(), samples.back().end()))
            ++recordsWith[piece];
        parts.push_back(partsOf(document, items[index]));
        labelled += isLabelled(page, items[index]);
    }
    const auto seen = double(samples.size());
    double fields = 0;
    double letters = 0;
    double likeness = 0;
    for (size_t index = 0; index < samples.size(); ++index) {
        // Labels and buttons are the same in all records, and say nothing.
        std::erase_if(samples[index], [&](const std::string &piece) { return recordsWith[piece] == samples.size(); });
        fields += std::min(double(samples[index].size()), 7.0) / seen;
        for (const std::string &piece : samples[index])
            letters += double(piece.size()) / seen;
        const Words &next = parts[(index + 1) % parts.size()];
        likeness +=
            (1 + 2.0 * double(sharedCount(parts[index], next))) / double(1 + parts[index].size() + next.size()) / seen;
    }
    const auto holdsHeadline = [&](const Words &own) { return contains(own, "h1"); };
    const bool holdsTitle = std::ranges::count_if(parts, holdsHeadline) == 1;
    const bool areSections = items.size() <= 3
                             && std::ranges::all_of(parts, [](const Words &own) { return contains(own, "h2"); })
                             && fields > 4;
    const bool isInline = !document.breaksLine(records.node) && fields < 2.5;
    const bool isProse =
        document.is(records.node, "p") && lastingClassesOf(document, records.node).empty() && letters > 200;
    const bool isCutUp =
        std::ranges::any_of(samples, [](const auto &pieces) { return pieces.size() >= mostPieces * 3 / 4; });
    const double score = std::pow(std::min(double(items.size()), 200.0) - 1, 0.7) * std::max(fields - 0.85, 0.05)
                         * std::sqrt(std::min(letters, 250.0)) * likeness * likeness
                         * (isInFrameOfPage(document, records.node) ? 0.1 : 1) * (2 * labelled > seen ? 0.1 : 1)
                         * (isInline || isProse ? 0.3 : 1) * (isCutUp ? 0.6 : 1) * (holdsTitle ? 0.1 : 1)
                         * (areSections ? 0.3 : 1);
    return {records, score, fields};
}

/// Whether each of `outer` is little more than several of `inner`, as the rows of a grid or the groups of a list are.
bool onlyGroups(Page &page, const Records &outer, const Records &inner, const Item &context)
{
    const Document &document = page.document();
    const auto textSizeOf = [&](const Records &records) {
        size_t bytes = 0;
        for (const Item &item : records.itemsIn(document, context)) {
            for (NodeId node = item.node; node < item.contentEnd(document); node = document.end(node))
                bytes += page.shownBytesIn(node);
        }
        return bytes;
    };
    const Items holders = outer.itemsIn(document, context);
    return 2 * inner.likes.size() >= 3 * outer.likes.size() && 4 * textSizeOf(inner) >= 3 * textSizeOf(outer)
           && std::ranges::any_of(holders, [&](const Item &holder) { return covers(document, holder, inner.node); });
}

} // namespace

std::vector<FoundList> findLists(Page &page, const Item &context)
{
    std::vector<FoundList> lists;
    for (const NodeId seed : seedsIn(page, context)) {
        for (Records &level : recordsAround(page, seed, context).levels) {
            const auto isKnown = [&](const FoundList &list) { return list.records.likes == level.likes; };
            if (level.likes.size() > 1 && std::ranges::none_of(lists, isKnown))
                lists.push_back(scored(page, level, context));
        }
    }
    std::ranges::stable_sort(lists, std::greater(), &FoundList::score);
    for (size_t outer = 0; outer < std::min<size_t>(lists.size(), 5); ++outer) {
        for (size_t inner = outer + 1; inner < lists.size() && 2 * lists[inner].score > lists[outer].score; ++inner) {
            if (onlyGroups(page, lists[outer].records, lists[inner].records, context))
                lists[outer].score = lists[inner].score / 2;
        }
    }
    std::ranges::stable_sort(lists, std::greater(), &FoundList::score);
    return lists;
}

bool isAboutOneThing(Page &page, const FoundList &best)
{
    constexpr double weakestList = 12;
    constexpr double worthOfLabel = 25;
    constexpr double worthOfSection = 70;
    const Document &document = page.document();
    const NodeId first = best.records.node;
    if (document.is(first, "tr") && document.elementCount(first) > 3 && best.records.likes.size() > 4
        && isInColumn(page, document.firstElement(first)))
        return false;
    // Labelled values that stand before the list, outside any form, are the page's own.
    std::set<std::string> labels;
    NodeId title = noNode;
    size_t piecesAfterTitle = 0;
    bool hasOwnHeading = false;
    for (NodeId node = 1; node < best.records.likes.front(); ++node) {
        title = document.is(node, "h1") ? node : title;
        if (title != noNode && node >= document.end(title) && page.shownBytesIn(node) > 1
            && !isInFrameOfPage(document, node) && document.closest(node, {"form", "th"}) == noNode) {
            piecesAfterTitle += !document.isElement(node);
            hasOwnHeading = hasOwnHeading || (isHeading(document, node) && piecesAfterTitle >= 5);
        }
        const auto captions =
            page.shownBytesIn(node) > 0 ? captionsOf(page, node, {document.parent(node)}) : std::vector<Caption>();
        if (!captions.empty() && captions.front().kind == Caption::Kind::Label && !isInFrameOfPage(document, node)
            && !document.is(document.previousElement(node), "label"))
            labels.insert(captions.front().text);
    }
    // Teasers of other pages say little of each.
    const double rival = worthOfLabel * double(labels.size() >= 3 ? labels.size() : 0)
                         + (hasOwnHeading && best.fields < 4 ? worthOfSection : 0);
    const bool fillsPage = 3 * page.shownBytesIn(document.parent(first)) > 2 * page.shownBytesIn(0) && best.fields >= 1
                           && best.records.likes.size() > 2 && best.fields < 7
                           && !isLabelled(page, best.records.itemsIn(document, {}).front());
    return isInFrameOfPage(document, first) || best.score < std::max(rival, fillsPage ? 0 : weakestList);
}

} // namespace sowl
