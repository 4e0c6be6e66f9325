#include "editor/authoring/selectors/DataPaths.h"

#include "crawler/document/NameKey.h"
#include "crawler/scenario/Compiler.h"
#include "editor/authoring/selectors/DataNodes.h"
#include "editor/authoring/selectors/Handles.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

Json chained(const Json &first, const Json &second)
{
    return typedSelector("chained", Json::array({first, second}));
}

/// From a context so many levels up, and then down through these nodes.
struct Way
{
    size_t ups = 0;
    Nodes downs;

    std::string upwards() const
    {
        std::string path;
        for (size_t level = 0; level < ups; ++level)
            path += level == 0 ? ".." : "/..";
        return path;
    }
};

Way wayTo(const Page &page, NodeId node, NodeId context)
{
    const Document &document = page.document();
    Way way;
    NodeId top = context;
    NodeId belowTop = noNode;
    for (; !covers(document, {top}, node); ++way.ups)
        belowTop = std::exchange(top, document.parent(top));
    for (; node != top; node = document.parent(node))
        way.downs.push_back(node);
    // A part of another record stands for that part of the context's own.
    if (belowTop != noNode && way.downs.size() > 1 && document.name(way.downs.back()) == document.name(belowTop)
        && isListed(page, belowTop)) {
        way.downs.pop_back();
        --way.ups;
    }
    std::ranges::reverse(way.downs);
    return way;
}

std::string selectorOfSheet(const Document &document, NodeId sheet)
{
    return document.elementCount(0) > 1
               ? "sheet[name=" + cssString(document.attribute(sheet, "name").value_or("")) + ']'
               : "sheet";
}

std::string placeAmongSiblings(const Document &document, NodeId element)
{
    return ":nth-child(" + std::to_string(document.elementIndex(element) + 1) + ')';
}

Json selectorOfCell(const Document &document, NodeId cell)
{
    const auto headerOf = [&](NodeId one) { return std::string(document.attribute(one, "column").value_or("")); };
    const std::string header = nameKey(headerOf(cell));
    bool isNamed = !header.empty();
    for (NodeId other = document.firstElement(document.parent(cell)); other != noNode;
         other = document.nextElement(other))
        isNamed = isNamed && (other == cell || nameKey(headerOf(other)) != header);
    return isNamed ? typedSelector("column", withoutUnseenMarks(headerOf(cell)))
                   : Json("cell" + placeAmongSiblings(document, cell));
}

Json selectorInSheets(const Document &document, const Way &way, Reach reach)
{
    const Json up = typedSelector("xpath", way.upwards());
    if (way.downs.empty())
        return up;
    if (way.ups > 0 && !document.is(way.downs.front(), "cell"))
        return {};
    std::string css;
    for (const NodeId node : way.downs) {
        if (document.is(node, "cell")) {
            const Json cell = selectorOfCell(document, node);
            if (way.ups > 0)
                return chained(up, cell);
            return css.empty() ? cell : chained(css, cell);
        }
        if (document.is(node, "row"))
            css += (css.empty() ? "row" : " > row") + (reach == Reach::One ? placeAmongSiblings(document, node) : "");
        else if (document.elementCount(0) > 1 || node == way.downs.back())
            css = selectorOfSheet(document, node);
    }
    return css;
}

/// A string of RFC 9535, in single quotes because the scenario's file would escape double ones.
std::string jsonPathString(std::string_view text)
{
    std::string quoted = "'";
    for (const char c : text) {
        if (uint8_t(c) < ' ')
            quoted += QString::asprintf("\\u%04x", c).toStdString();
        else
            quoted += c == '\'' || c == '\\' ? std::string("\\") + c : std::string(1, c);
    }
    return quoted + '\'';
}

std::string segmentOfMember(const Document &document, NodeId member)
{
    const std::string_view key = document.attribute(member, "key").value_or("");
    const auto isOfName = [](char c) { return isLetter(c) || isDigit(c) || c == '_' || !isAscii(c); };
    const bool isName = !key.empty() && !isDigit(key.front()) && std::ranges::all_of(key, isOfName);
    return isName ? '.' + std::string(key) : '[' + jsonPathString(key) + ']';
}

Json selectorInJson(const Page &page, const Way &way, Reach reach)
{
    const Document &document = page.document();
    std::string path = "$";
    for (const NodeId node : way.downs) {
        const NodeId parent = document.parent(node);
        if (parent == 0)
            continue;
        if (reach == Reach::All && isList(document, parent))
            path += "[*]";
        else if (document.is(parent, "object"))
            path += segmentOfMember(document, node);
        else if (const auto name = nameAmongSiblings(page, node); name && name->node != way.downs.back())
            path +=
                "[?@" + segmentOfMember(document, name->node) + "==" + jsonPathString(textOf(document, *name)) + ']';
        else
            path += '[' + std::to_string(document.elementIndex(node)) + ']';
    }
    if (way.ups == 0)
        return typedSelector("jsonpath", path);
    const Json up = typedSelector("xpath", way.upwards());
    return way.downs.empty() ? up : chained(up, typedSelector("jsonpath", path));
}

std::string testOfOne(const Page &page, NodeId element)
{
    const Document &document = page.document();
    const auto name = nameAmongSiblings(page, element);
    // A page that has just one link may be followed by one that has others.
    if (!isListed(page, element) && !(name && attributeNameOf(document, *name) == "rel"))
        return {};
    if (name)
        return "[@" + attributeNameOf(document, *name) + "='"
               + std::string(document.attributeValue(element, name->index)) + "']";
    size_t place = 1;
    for (NodeId other = element; (other = document.previousElement(other)) != noNode;)
        place += document.name(other) == document.name(element);
    return '[' + std::to_string(place) + ']';
}

Json selectorInXml(const Page &page, const Way &way, Reach reach)
{
    const Document &document = page.document();
    std::string path = way.upwards();
    for (const NodeId node : way.downs) {
        path += !path.empty() || document.parent(node) == 0 ? "/" : "";
        path += std::string(document.name(node)) + (reach == Reach::One ? testOfOne(page, node) : "");
    }
    return typedSelector("xpath", path);
}

NodeId commonAncestorOf(const Document &document, NodeId one, NodeId other)
{
    while (!covers(document, {one}, other))
        one = document.parent(one);
    return one;
}

} // namespace

Json typedSelector(const char *type, Json value)
{
    return {{"type", type}, {"value", std::move(value)}};
}

Json selectorInData(const Page &page, NodeId node, const Item &context, Reach reach)
{
    const Way way = wayTo(page, node, context.node);
    if (way.ups == 0 && way.downs.empty())
        return ".";
    if (page.kind() == DocumentKind::Sheets) {
        const Document &document = page.document();
        const NodeId sheet = document.closest(context.node, {"sheet"});
        return sheet == noNode || covers(document, {sheet}, node) ? selectorInSheets(document, way, reach) : Json();
    }
    return page.kind() == DocumentKind::Json ? selectorInJson(page, way, reach) : selectorInXml(page, way, reach);
}

Json selectorOfAddress(const Page &page, const Item &address)
{
    Json selector = selectorInData(page, address.node, {}, Reach::One);
    if (!address.isNode())
        return page.kind() == DocumentKind::Xml
                   ? typedSelector("xpath",
                                   textOf(selector, "value") + "/@" + attributeNameOf(page.document(), address))
                   : chained(selector, typedSelector("xpath", '@' + attributeNameOf(page.document(), address)));
    return selector;
}

Nodes likesInData(Page &page, NodeId node, const Item &context)
{
    Nodes likes{node};
    const Json selector = selectorInData(page, node, context, Reach::All);
    if (const auto compiled = compileSelector(selector); compiled && covers(page.document(), context, node)) {
        for (const Item &match : compiled->select(page, context))
            likes.push_back(match.node);
    }
    sortUnique(likes);
    return likes;
}

const Item &contextInData(const Document &document, const Items &contexts, NodeId node)
{
    const auto after = std::ranges::upper_bound(contexts, node, {}, &Item::node);
    if (after == contexts.begin() || after == contexts.end())
        return after == contexts.begin() ? contexts.front() : contexts.back();
    const Item &before = *(after - 1);
    return commonAncestorOf(document, node, after->node) > commonAncestorOf(document, node, before.node) ? *after
                                                                                                         : before;
}

bool isListed(const Page &page, NodeId node)
{
    const Document &document = page.document();
    if (page.kind() == DocumentKind::Sheets)
        return document.is(node, "row");
    if (page.kind() == DocumentKind::Json)
        return isList(document, document.parent(node));
    NodeId other = document.firstElement(document.parent(node));
    while (other != noNode && (other == node || document.name(other) != document.name(node)))
        other = document.nextElement(other);
    return other != noNode;
}

RecordChoice recordsInData(Page &page, NodeId node, const Item &context)
{
    const Document &document = page.document();
    const auto isThing = [&](NodeId one) {
        return !isSingleValue(page, one)
               || (page.kind() == DocumentKind::Xml && document.attributeCount(one) > 0 && page.shownBytesIn(one) == 0);
    };
    if (!isListed(page, node))
        node = firstItemOf(page, node);
    RecordChoice choice;
    for (NodeId up = node; up > context.node; up = document.parent(up)) {
        Records records{up, likesInData(page, up, context)};
        // An element may happen to be alone in this parent.
        const auto sharesParent = [&](NodeId one, NodeId next) {
            return document.parent(one) == document.parent(next);
        };
        if (isListed(page, up) || std::ranges::adjacent_find(records.likes, sharesParent) != records.likes.end())
            choice.levels.push_back(std::move(records));
    }
    const auto likely = std::ranges::find_if(choice.levels, isThing, &Records::node);
    choice.likely = likely == choice.levels.end() ? 0 : size_t(likely - choice.levels.begin());
    if (likely == choice.levels.end()) {
        const NodeId thing = isThing(node) || node == context.node ? node : document.parent(node);
        choice.levels.push_back({thing, {thing}});
    }
    return choice;
}

Json chainOf(const Json &first, const Json &second)
{
    Json links = textOf(first, "type") == "chained" ? first["value"] : Json::array({first});
    links.push_back(second);
    return typedSelector("chained", std::move(links));
}

} // namespace sowl
