#include "editor/authoring/selectors/Records.h"

#include "crawler/fingerprint/Look.h"
#include "crawler/selector/Selector.h"
#include "editor/authoring/selectors/DataPaths.h"
#include "editor/authoring/selectors/Likeness.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t mostPieces = 1000;
constexpr size_t longestSpan = 16;
constexpr size_t mostSiblings = 200;

bool opensSection(const Document &document, NodeId element)
{
    return isHeading(document, element) || document.is(element, "dt");
}

/// Striped records differ in their classes and in nothing else.
bool areOneKind(Page &page, NodeId one, NodeId other)
{
    const Document &document = page.document();
    if (document.name(one) != document.name(other) || (page.shownBytesIn(one) == 0) != (page.shownBytesIn(other) == 0))
        return false;
    const bool isRow = document.is(one, "tr");
    // Row spans take cells from the rows below.
    const auto [fewer, more] = std::minmax({document.elementCount(one), document.elementCount(other)});
    if (isRow && (fewer != more || more > 2))
        return (fewer == more || (fewer > 2 && isInColumn(page, document.firstElement(one))))
               && isHeaderRow(page, one) == isHeaderRow(page, other);
    const Words parts = partsOf(document, {one});
    const Words otherParts = partsOf(document, {other});
    if (parts.size() > 1 && parts == otherParts)
        return true;
    const auto classes = lastingClassesOf(document, one);
    if (!classes.empty() || !lastingClassesOf(document, other).empty())
        return shareClasses(document, one, other) || (opensSection(document, one) && lookAlike(page, one, other));
    if (!document.breaksLine(one))
        return parts == otherParts;
    return !isRow || 3 * sharedCount(parts, otherParts) > 2 * std::max(parts.size(), otherParts.size());
}

/// The siblings near `element`, sorted into kinds.
struct Siblings
{
    Nodes nodes;
    std::vector<size_t> kinds; ///< The index of the first of each one's kind.
    size_t own = 0;

    Siblings(Page &page, NodeId element, const Item &context)
    {
        const Document &document = page.document();
        NodeId first = element;
        for (size_t back = 0; back < mostSiblings / 2 && document.previousElement(first) != noNode; ++back)
            first = document.previousElement(first);
        std::vector<size_t> known;
        for (NodeId node = first; node != noNode && nodes.size() < mostSiblings; node = document.nextElement(node)) {
            if (node != element
                && (!covers(document, context, node) || page.shownBytesIn(node) == 0 || document.isUnread(node)
                    || isHeaderRow(page, node)))
                continue;
            own = node == element ? nodes.size() : own;
            const auto kind =
                std::ranges::find_if(known, [&](size_t index) { return areOneKind(page, nodes[index], node); });
            kinds.push_back(kind == known.end() ? nodes.size() : *kind);
            if (kind == known.end())
                known.push_back(nodes.size());
            nodes.push_back(node);
        }
    }
};

/// Whether most siblings of the kind `head` are followed by more of the same record.
bool headsSpans(Page &page, const Siblings &siblings, size_t head)
{
    const Document &document = page.document();
    size_t heads = 0;
    size_t followed = 0;
    std::map<size_t, size_t> spansWith;
    std::map<size_t, size_t> lastSpanOf;
    for (size_t index = head; index < siblings.nodes.size(); ++index) {
        const size_t kind = siblings.kinds[index];
        const NodeId next = document.next(siblings.nodes[index]);
        heads += kind == head;
        if (kind != head) {
            followed += siblings.kinds[index - 1] == head;
            spansWith[kind] += std::exchange(lastSpanOf[kind], heads) != heads;
        } else if (next != noNode && !document.isElement(next) && page.shownBytesIn(next) > 1
                   && (index + 1 == siblings.nodes.size() || siblings.kinds[index + 1] == head)) {
            ++followed;
        }
    }
    if (heads < 2 || 3 * followed < 2 * heads)
        return false;
    if (opensSection(document, siblings.nodes[head]))
        return true;
    // What comes once in each span and also stands before the first is the real head.
    const auto isRegular = [&](const auto &entry) { return 4 * entry.second >= 3 * heads && entry.second > 1; };
    return std::ranges::any_of(spansWith, isRegular) && std::ranges::none_of(spansWith, [&](const auto &entry) {
               return entry.first < head && entry.second + 1 >= heads && head - entry.first < 3 && entry.second > 1;
           });
}

/// A label with its value is a part of a record, though it repeats.
bool isPair(Page &page, const Item &item, const Item &context)
{
    const Document &document = page.document();
    const NodeId first = document.elementFrom(item.contentBegin());
    const NodeId value = first == noNode ? noNode : document.next(first);
    for (NodeId node = value; node != noNode && node < item.contentEnd(document); node = document.next(node)) {
        if (page.shownBytesIn(node) > 1) {
            const auto captions = captionsOf(page, node, context);
            return !captions.empty() && captions.front().holder == node
                   && captions.front().kind == Caption::Kind::Label;
        }
    }
    return false;
}

bool isRecordLike(Page &page, const Records &level, const Item &context)
{
    const Document &document = page.document();
    const Items items = level.itemsIn(document, context);
    const Item &own = *std::ranges::find(items, level.node, &Item::node);
    const bool isDefinition = document.is(level.node, "dt") && pieceCountOf(document, own, mostPieces) < 4;
    return (level.spans || isCompound(document, level.node)) && !isCell(document, level.node) && !isDefinition
           && (!isPair(page, own, context) || pieceCountOf(document, own, mostPieces) >= 4
               || document.is(level.node, "tr"));
}

/// A table without headers may only lay its cells out.
Nodes cellsAround(const Document &document, NodeId cell)
{
    const NodeId table = document.closest(cell, {"table"});
    Nodes cells;
    for (NodeId node = table; table != noNode && node < document.end(table); ++node) {
        if (document.name(node) == document.name(cell) && document.closest(node, {"table"}) == table
            && (node == cell || pieceCountOf(document, {node}, 1) > 0))
            cells.push_back(node);
    }
    return cells;
}

Nodes within(const Document &document, const Nodes &nodes, const Item &item)
{
    return {std::ranges::lower_bound(nodes, item.node), std::ranges::lower_bound(nodes, item.contentEnd(document))};
}

/// The pieces of the record around `level.node` that lie outside the records of `inner`.
size_t piecesBeside(const Document &document, const Item &own, const Records &inner, const Item &context)
{
    size_t pieces = pieceCountOf(document, own, mostPieces);
    for (const Item &item : inner.itemsIn(document, context)) {
        if (covers(document, own, item.node))
            pieces -= std::min(pieces, pieceCountOf(document, item, mostPieces));
    }
    return pieces;
}

} // namespace

Items Records::itemsIn(const Document &document, const Item &context) const
{
    Items items;
    for (const NodeId like : likes)
        items.push_back({like});
    return spans ? spansOf(document, items, context) : items;
}

std::optional<Records> spanAround(Page &page, NodeId element, const Item &context)
{
    const Document &document = page.document();
    if (!document.isElement(element) || isCell(document, element)
        || document.elementCount(document.parent(element)) < 2)
        return {};
    const Siblings siblings(page, element, context);
    const auto countOf = [&](size_t kind) { return std::ranges::count(siblings.kinds, kind); };
    const size_t ownKind = siblings.kinds[siblings.own];
    std::optional<size_t> found;
    for (size_t back = 0; back <= std::min(siblings.own, longestSpan); ++back) {
        const size_t index = siblings.own - back;
        const NodeId head = siblings.nodes[index];
        const size_t kind = siblings.kinds[index];
        // Several records under one heading are a group of records.
        const bool isGrouped =
            kind != ownKind && 2 * countOf(ownKind) > 3 * countOf(kind)
            && (!isOneOf(document.name(element), {"p", "dd"}) || pieceCountOf(document, {element}, 4) > 3);
        const bool isUnderBand = kind != ownKind && countOf(ownKind) > countOf(kind) && document.is(head, "tr")
                                 && document.elementCount(head) == 1 && document.elementCount(element) > 2;
        if (isUnderBand
            || (!document.breaksLine(head) && !document.breaksLine(element)
                && document.elementCount(document.parent(head)) < 8)
            || isGrouped || !headsSpans(page, siblings, kind))
            continue;
        if (!found || opensSection(document, head))
            found = index;
        if (opensSection(document, head))
            break;
    }
    if (!found)
        return {};
    const NodeId head = siblings.nodes[*found];
    Nodes heads = placeMatesOf(page, head, context);
    std::erase_if(heads, [&](NodeId like) { return like != head && !areOneKind(page, head, like); });
    return Records{head, std::move(heads), true};
}

RecordChoice recordsAround(Page &page, NodeId node, const Item &context)
{
    if (page.kind() != DocumentKind::Html)
        return recordsInData(page, node, context);
    const Document &document = page.document();
    RecordChoice choice;
    std::vector<Records> &levels = choice.levels;
    for (NodeId up = node; up != noNode && up >= context.contentBegin(); up = document.parent(up)) {
        Records level = spanAround(page, up, context).value_or(Records{up, {}});
        if (!level.spans)
            level.likes = likesOf(page, up, context);
        if (level.likes.size() == 1 && !levels.empty())
            continue;
        if (levels.empty() || levels.back().likes.size() == 1) {
            choice.likely = level.likes.size() > 3 ? levels.size() : 0;
            levels.push_back(std::move(level));
            continue;
        }
        const Records &inner = levels.back();
        const Items items = level.itemsIn(document, context);
        const bool holdsOneEach = std::ranges::all_of(
            items, [&](const Item &item) { return within(document, inner.likes, item).size() <= 1; });
        const bool onlyWraps = level.likes.size() == inner.likes.size() && isCompound(document, inner.node)
                               && !level.spans && !isCell(document, inner.node)
                               && !lastingClassesOf(document, inner.node).empty() && document.elementCount(up) == 1
                               && textAt(document, up) == textAt(document, inner.node);
        if (holdsOneEach) {
            if (!onlyWraps)
                levels.back() = std::move(level);
            continue;
        }
        const Item &own = *std::ranges::find(items, level.node, &Item::node);
        const size_t beside = piecesBeside(document, own, inner, context);
        if (isRecordLike(page, inner, context) && (document.breaksLine(inner.node) || beside < 2) && beside < 4
            && !isPair(page, {inner.node}, context))
            break;
        // A heading alone makes a group, not a record.
        const bool areFields = !isRecordLike(page, inner, context) && !document.breaksLine(inner.node);
        if (beside > 1 || areFields || isCell(document, inner.node)
            || (inner.spans && isRecordLike(page, level, context))) {
            choice.likely = isRecordLike(page, inner, context) && pieceCountOf(document, {inner.node}, 4) > 2
                                ? choice.likely
                                : levels.size();
            levels.push_back(std::move(level));
        }
    }

    const NodeId cell = document.closest(node, {"td"});
    if (cell != noNode && cell >= context.contentBegin() && isCompound(document, cell) && !isInColumn(page, cell)
        && !levels.empty()) {
        const NodeId neighbour =
            document.nextElement(cell) != noNode ? document.nextElement(cell) : document.previousElement(cell);
        const Words parts = partsOf(document, {cell});
        const bool isGrid = neighbour != noNode && parts.size() > 1
                            && 4 * sharedCount(parts, partsOf(document, {neighbour})) >= 3 * parts.size();
        const bool isRowLast = levels.back().node == document.parent(cell) && !levels.back().spans;
        choice.likely = isGrid && (isRowLast || levels.back().likes.size() == 1) ? levels.size() : choice.likely;
        if (neighbour != noNode && (isGrid || isRowLast))
            levels.push_back({cell, cellsAround(document, cell)});
    }
    if (levels.empty())
        levels.push_back({node, {node}});
    return choice;
}

} // namespace sowl
