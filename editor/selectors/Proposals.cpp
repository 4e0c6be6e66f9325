#include "editor/selectors/Proposals.h"

#include "crawler/document/Text.h"
#include "crawler/fingerprint/Names.h"
#include "editor/selectors/Handles.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t mostAnchors = 14;
constexpr size_t mostHandles = 10;

Proposal proposalOf(const Route &route)
{
    return {route.css, route.cost, route.basis, route.basis == Basis::Words};
}

Json typed(const char *type, const std::string &value)
{
    return {{"type", type}, {"value", value}};
}

/// A chain is as frail as its frailest link.
Proposal chain(const Proposal &outer, const Proposal &inner, double innerWeight = 1)
{
    Json links = Json::array();
    for (const Json &selector : {outer.selector, inner.selector}) {
        if (textOf(selector, "type") == "chained")
            links.insert(links.end(), selector["value"].begin(), selector["value"].end());
        else
            links.push_back(selector);
    }
    const double innerCost = innerWeight * inner.cost;
    return {{{"type", "chained"}, {"value", links}},
            std::max(outer.cost, innerCost) + 0.2 * std::min(outer.cost, innerCost),
            outer.cost >= innerCost || innerWeight < 1 ? outer.basis : inner.basis,
            outer.isGuess || inner.isGuess};
}

/// From the element up to the context's child.
Nodes lineOf(const Document &document, NodeId element, const Item &context)
{
    Nodes line{element};
    for (NodeId up = document.parent(element); up >= context.contentBegin() && up != 0 && !document.is(up, "html");
         up = document.parent(up))
        line.push_back(up);
    return line;
}

struct Anchor
{
    Route route;
    size_t depth;
};

std::vector<Anchor> anchorsOn(Page &page, const Nodes &line, const Item &context)
{
    std::vector<Anchor> anchors;
    for (size_t depth = 1; depth < line.size() && anchors.size() < mostAnchors; ++depth) {
        Routes handles = handlesOf(page, line[depth], context);
        handles.resize(std::min<size_t>(handles.size(), depth < 3 ? 5 : 2));
        if (isOneOf(page.document().name(line[depth]), {"table", "ul", "ol", "dl", "dt", "dd", "b", "i", "p", "small"}))
            handles.push_back({tagOf(page.document(), line[depth]), cost::plainTag - 0.5, Basis::Structure});
        for (Route &handle : handles) {
            // A far ancestor lets more in, and the body's classes tell of this one page.
            handle.cost += 0.05 * double(depth) + (page.document().is(line[depth], "body") ? 4 : 0);
            anchors.push_back({std::move(handle), depth});
        }
    }
    return anchors;
}

/// The words around a value that other rows may have too, as in `12 comments`.
Routes wordHandlesOf(Page &page, NodeId element)
{
    constexpr uint32_t mostInk = 40;
    Routes routes;
    if (page.inkIn(element) > mostInk)
        return routes;
    const QStringList words = toQt(textAt(page.document(), element)).split(u' ');
    for (const QString &word : {words.first(), words.last()}) {
        const auto end = std::ranges::find_if(word, [](QChar c) { return c.isDigit(); });
        QString fixed = word.left(end - word.begin());
        if (fixed.size() > 4 && fixed.endsWith(u's'))
            fixed.chop(1);
        if (!fixed.isEmpty() && (fixed.size() > 1 || !fixed[0].isLetter()))
            routes.push_back({tagOf(page.document(), element) + ":contains(" + cssString(fixed.toStdString()) + ')',
                              cost::frail - 0.2, Basis::Words});
    }
    return routes;
}

Proposals pathsToText(Page &page, NodeId text, const Item &context)
{
    const Document &document = page.document();
    const NodeId parent = document.parent(text);
    const bool isTop = parent < context.contentBegin();
    int place = 0;
    int count = 0;
    for (NodeId at = isTop ? context.contentBegin() : parent + 1; at < context.contentEnd(document);
         at = document.next(at)) {
        count += document.kind(at) == Document::Kind::Text && !std::ranges::all_of(document.data(at), isSpace);
        place = at == text ? count : place;
    }
    Proposals own{{typed("xpath", "text()[normalize-space()][" + std::to_string(place) + ']'),
                   count > 1 ? cost::position : cost::tellingTag, count > 1 ? Basis::Position : Basis::Structure}};
    if (count > 1 && place == count)
        own.push_back({typed("xpath", "text()[normalize-space()][last()]"), cost::position + 0.1, Basis::Position});
    const std::string words = textAt(document, text);
    if (const size_t colon = words.find(':'); colon < 30 && !contains(words, '"'))
        own.push_back({typed("xpath", "text()[contains(., \"" + words.substr(0, colon + 1) + "\")]"), cost::name,
                       Basis::Words, true});
    if (const NodeId before = document.previousElement(text); before != noNode && before >= context.contentBegin()) {
        Routes marks = ownHandlesOf(document, before);
        if (!document.is(before, "br"))
            marks.push_back({tagOf(document, before), cost::frail, Basis::Structure});
        for (const Route &mark : marks)
            own.push_back(chain({"> " + mark.css, mark.cost + 1, mark.basis, mark.basis == Basis::Words},
                                {typed("xpath", "following-sibling::text()[normalize-space()][1]")}));
    }
    if (isTop)
        return own;
    Proposals all;
    for (const Route &route : routesTo(page, parent, context)) {
        for (const Proposal &inner : own)
            all.push_back(chain(proposalOf(route), inner));
    }
    return all;
}

Proposals pathsTo(Page &page, NodeId node, const Item &context)
{
    if (!page.document().isElement(node))
        return pathsToText(page, node, context);
    Proposals proposals;
    for (const Route &route : routesTo(page, node, context))
        proposals.push_back(proposalOf(route));
    return proposals;
}

std::optional<Proposal> proposalOf(const Caption &caption)
{
    switch (caption.kind) {
    case Caption::Kind::Column: return Proposal{typed("column", caption.text), cost::caption, Basis::Column};
    case Caption::Kind::Label: return Proposal{typed("label", caption.text), cost::caption + 0.1, Basis::Label};
    case Caption::Kind::Likely: return Proposal{typed("label", caption.text), cost::stem + 0.1, Basis::Label, true};
    case Caption::Kind::Guess: return Proposal{typed("label", caption.text), cost::words, Basis::Label, true};
    case Caption::Kind::Prefix: break;
    }
    if (contains(caption.text, '"'))
        return {};
    return Proposal{typed("xpath", ".//text()[contains(., \"" + caption.text + ":\")]/following-sibling::*[1]"),
                    cost::stem, Basis::Label, true};
}

/// The nearest ancestors that could hold the node's label too, and that can be named.
Routes sectionsAround(Page &page, NodeId node)
{
    constexpr size_t mostSections = 4;
    const Document &document = page.document();
    Routes sections;
    for (NodeId up = document.parent(node); up != 0 && sections.size() < mostSections; up = document.parent(up)) {
        if (const Routes handles = ownHandlesOf(document, up); !handles.empty() && page.inkIn(up) > page.inkIn(node))
            sections.push_back(handles.front());
    }
    return sections;
}

/// `label` gives only the first of several elements that follow it.
std::optional<Proposal> proposalOfList(const Document &document, NodeId node)
{
    NodeId label = document.isElement(node) ? node : noNode;
    while (label != noNode && document.name(label) == document.name(node))
        label = document.previousElement(label);
    const std::string text = label == noNode ? std::string() : textAt(document, label);
    if (!text.ends_with(':') || contains(text, '"') || text.size() > 60)
        return {};
    return Proposal{typed("xpath", ".//" + tagOf(document, node) + "[preceding-sibling::" + tagOf(document, label)
                                       + "[1][normalize-space()=\"" + text + "\"]]"),
                    cost::stem, Basis::Label};
}

Proposals inside(Page &page, NodeId node, const Item &context)
{
    if (context.isNode() && node == context.node)
        return {{"."}};
    Proposals all;
    for (const Caption &caption : captionsOf(page, node, context)) {
        auto outer = proposalOf(caption);
        // A column is sought from a row.
        const NodeId row = page.document().parent(caption.holder);
        if (caption.kind == Caption::Kind::Column && row >= context.contentBegin() && context.isNode())
            outer = chain({"tr", 0, Basis::Column}, *outer);
        if (outer && caption.holder == node)
            all.push_back(*outer);
        // Whatever happens to stand before a whole section is no anchor for a place in it.
        const bool isVague = caption.kind == Caption::Kind::Guess && page.inkIn(caption.holder) > page.inkIn(node);
        if (!outer || caption.holder == node || isVague || (outer->isGuess && isCompound(page.document(), node)))
            continue;
        // A place under a caption is still tied to the caption.
        for (Proposal &inner : pathsTo(page, node, {caption.holder})) {
            // There, the tag alone says as much as an address.
            inner.cost += inner.basis == Basis::Address ? 2 : 0;
            if (inner.basis != Basis::Words || inner.cost < cost::tellingTag || page.inkIn(node) == 0)
                all.push_back(chain(*outer, inner, inner.cost >= cost::frail ? (outer->isGuess ? 1 : 0.7) : 0.35));
        }
        // A badge may come to stand beside a cell's link, and another row may have no link.
        if (caption.kind == Caption::Kind::Column && page.document().is(node, "a")
            && page.document().parent(node) == caption.holder && page.inkIn(node) > 0
            && page.inkIn(node) == page.inkIn(caption.holder))
            all.push_back(chain(*outer, {typed("xpath", "a | self::*[not(a)]"), cost::marking, Basis::Column}, 0.35));
    }
    // A search form or a margin may have the same label.
    const size_t captioned = context.node == 0 ? all.size() : 0;
    for (const Route &section : captioned > 0 ? sectionsAround(page, node) : Routes()) {
        for (size_t index = 0; index < captioned; ++index) {
            if (all[index].cost < cost::address)
                all.push_back(chain({section.css, cost::address + section.cost / 10, Basis::Label}, all[index]));
        }
    }
    if (auto listed = proposalOfList(page.document(), node))
        all.push_back(std::move(*listed));
    std::ranges::move(pathsTo(page, node, context), std::back_inserter(all));
    return all;
}

Routes xpathTestsOf(const Document &document, NodeId element)
{
    const std::string tag(tagOf(document, element) == document.name(element) ? document.name(element) : "*");
    Routes tests;
    for (const auto &[name, kind] : classesOf(document, element)) {
        if (kind == NameKind::Meaningful && cssName(name) == name)
            tests.push_back(
                {tag + "[contains(concat(\" \", @class, \" \"), \" " + std::string(name) + " \")]", cost::tellingTag});
    }
    tests.push_back({tag, isHeading(document, element) ? cost::address : cost::plainTag, Basis::Structure});
    return tests;
}

/// By a later sibling, the page, the common ancestor or the nearest match before the context.
Proposals outside(Page &page, NodeId node, const Item &context)
{
    const Document &document = page.document();
    Nodes line;
    for (NodeId up = node; !covers(document, {up}, context.node); up = document.parent(up))
        line.push_back(up);
    const NodeId common = line.empty() ? node : document.parent(line.back());
    Proposals all;
    const auto via = [&](const Proposal &way, NodeId holder) {
        for (const Proposal &inner : inside(page, node, {holder}))
            all.push_back(holder == node ? way : chain(way, inner));
    };
    const auto along = [&](const std::string &axis, NodeId holder) {
        for (const Route &test : document.isElement(holder) ? xpathTestsOf(document, holder) : Routes())
            via({typed("xpath", axis + "::" + test.css + "[1]"), test.cost, test.basis}, holder);
    };

    if (node > context.node && common == document.parent(context.node) && document.isElement(line.back())) {
        std::string gaps = "+ ";
        for (NodeId next = document.elementFrom(context.contentEnd(document)); next < line.back();
             next = document.nextElement(next))
            gaps += "* + ";
        Routes names = ownHandlesOf(document, line.back());
        names.push_back({tagOf(document, line.back()), cost::tellingTag, Basis::Structure});
        for (const Route &name : names)
            via({gaps + name.css, name.cost, name.basis}, line.back());
    }
    via({typed("xpath", "/")}, 0);
    along("ancestor", common);
    for (size_t depth = 0; node < context.node && depth < std::min<size_t>(line.size(), 4); ++depth)
        along("preceding", line[depth]);
    return all;
}

/// A table is known by its headers when it has no name.
Routes routesByHeaders(Page &page, NodeId row)
{
    const Document &document = page.document();
    Routes routes;
    for (NodeId cell = document.firstElement(row); cell != noNode && routes.size() < 6;
         cell = document.nextElement(cell)) {
        const NodeId header = headerOf(page, cell);
        if (const std::string text = header == noNode ? "" : textAt(document, header); text.size() > 2)
            routes.push_back(
                {"table:has(> * > tr > " + tagOf(document, header) + ":contains(" + cssString(text) + ")) > tbody > tr",
                 cost::address + 0.4, Basis::Column});
    }
    return routes;
}

} // namespace

Routes routesTo(Page &page, NodeId element, const Item &context)
{
    const Document &document = page.document();
    const Nodes line = lineOf(document, element, context);
    const bool isOnPage = context.node == 0;
    const std::string tag = tagOf(document, element);
    const auto below = [&](size_t depth, bool isPlaced) {
        std::string path;
        while (depth-- > 0)
            path += (path.empty() ? "" : " > ")
                    + (isPlaced ? placeOf(document, line[depth], context) : tagOf(document, line[depth]));
        return path;
    };

    Routes handles = handlesOf(page, element, context);
    handles.resize(std::min(handles.size(), mostHandles));
    if (!isOnPage)
        std::ranges::move(wordHandlesOf(page, element), std::back_inserter(handles));
    Routes routes = handles;
    for (size_t first = 0; first < handles.size(); ++first) {
        const Route &one = handles[first];
        if (!isLetter(one.css[0]) && one.css.find(" + ") == one.css.npos)
            // A class that needs its tag is one that several kinds of thing have.
            routes.push_back({tag + one.css, one.cost + (isOnPage && one.basis == Basis::Name ? 1.2 : 0.3), one.basis});
        // Utility classes tell elements apart only together.
        for (size_t second = first + 1; second < handles.size() && one.basis == Basis::Style; ++second) {
            if (handles[second].basis == Basis::Style)
                routes.push_back(
                    {one.css + handles[second].css.substr(tag.size()), handles[second].cost + 0.3, Basis::Style});
        }
    }
    for (const auto &[anchor, depth] : anchorsOn(page, line, context)) {
        for (const Route &own : handles) {
            const Route &frailer = own.cost >= anchor.cost || own.basis == Basis::Words ? own : anchor;
            const double frailest = isVagueName(own.css) && depth <= 2 ? std::max(anchor.cost, cost::name)
                                                                       : std::max(own.cost, anchor.cost);
            routes.push_back({anchor.css + ' ' + own.css, frailest + 0.4 + 0.1 * std::min(own.cost, anchor.cost),
                              anchor.basis == Basis::Words ? anchor.basis : frailer.basis});
        }
        // What only wraps the element names it; anything larger may come to hold more of its tag.
        const bool onlyWraps = page.inkIn(line[depth]) == page.inkIn(element);
        const double lead = anchor.cost + (onlyWraps ? 0.6 : isOnPage ? 3.5 : 2);
        routes.push_back({anchor.css + ' ' + tag, lead, anchor.basis});
        routes.push_back({anchor.css + " > " + below(depth, false), lead + 0.4 * double(depth), anchor.basis});
        routes.push_back({anchor.css + " > " + below(depth, true),
                          cost::position + anchor.cost / 5 + 0.3 * double(depth), Basis::Position});
    }
    const std::string start = isOnPage ? "" : "> ";
    routes.push_back({tag, isOnPage ? cost::position : cost::plainTag, Basis::Structure});
    routes.push_back({start + below(line.size(), false), cost::style + 0.4 * double(line.size()) + (isOnPage ? 2 : 0),
                      Basis::Structure});
    if (line.size() > 2)
        routes.push_back({below(2, false), isOnPage ? cost::position : cost::style + 0.6, Basis::Structure});
    routes.push_back({start + below(line.size(), true), cost::position + 0.3 * double(line.size()) + (isOnPage ? 2 : 0),
                      Basis::Position});
    if (document.nextElement(element) == noNode && document.previousElement(element) != noNode && !isOnPage) {
        const std::string path = below(line.size(), true);
        routes.push_back(
            {start + path.substr(0, path.size() - placeOf(document, element, context).size()) + tag + ":last-child",
             cost::position + 0.3 * double(line.size()) + 0.1, Basis::Position});
    }
    return routes;
}

Proposals proposeField(Page &page, NodeId node, const Item &context)
{
    return covers(page.document(), context, node) ? inside(page, node, context) : outside(page, node, context);
}

Proposals proposeRecords(Page &page, NodeId element, const Item &context)
{
    const Document &document = page.document();
    const Nodes line = lineOf(document, element, context);
    Routes routes = routesTo(page, element, context);
    std::string tail = tagOf(document, element);
    for (size_t depth = 1; depth < std::min<size_t>(line.size(), 4); ++depth) {
        for (const Route &holder : routesTo(page, line[depth], context))
            routes.push_back({holder.css + " > " + tail,
                              holder.cost + (tail.ends_with("div") ? 2.5 : 1) + 0.3 * double(depth), holder.basis});
        tail = tagOf(document, line[depth]) + " > " + tail;
    }
    const bool isRow = document.is(element, "tr");
    if (isRow)
        std::ranges::move(routesByHeaders(page, element), std::back_inserter(routes));

    Proposals proposals;
    for (const Route &route : routes) {
        // A header, an advert or a pager may stand among the rows, in one wide cell.
        if (isRow && route.css.ends_with("tr"))
            proposals.push_back(
                proposalOf(Route{route.css + (document.elementCount(element) > 1 ? ":has(> * + td)" : ":has(> td)"),
                                 route.cost - 0.01, route.basis}));
        proposals.push_back(proposalOf(route));
    }
    return proposals;
}

Json positionalPath(const Document &document, NodeId node, const Item &context)
{
    const bool isInside = context.isNode() && covers(document, context, node);
    std::string path;
    for (; node != (isInside ? context.node : 0); node = document.parent(node)) {
        size_t place = 1;
        for (NodeId before = document.firstChild(document.parent(node)); before != node; before = document.next(before))
            place += document.kind(before) == document.kind(node);
        path.insert(0, (document.isElement(node) ? "/*[" : "/text()[") + std::to_string(place) + ']');
    }
    return typed("xpath", isInside ? '.' + path : path);
}

} // namespace sowl
