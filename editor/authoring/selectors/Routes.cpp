#include "editor/authoring/selectors/Routes.h"

#include "crawler/document/Table.h"
#include "editor/authoring/selectors/Handles.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t mostAnchors = 14;
constexpr size_t mostHandles = 10;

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
    constexpr uint32_t longestText = 40;
    Routes routes;
    if (page.shownBytesIn(element) > longestText)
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

/// A table is known by its headers when it has no name.
Routes routesByHeaders(Page &page, NodeId row)
{
    const Document &document = page.document();
    Routes routes;
    for (NodeId cell = document.firstElement(row); cell != noNode && routes.size() < 6;
         cell = document.nextElement(cell)) {
        const NodeId header = headerOf(page, cell);
        if (const std::string text = header == noNode ? "" : textOfHeader(document, header); text.size() > 2)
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
            if (handles[second].basis == Basis::Style && handles[second].css.starts_with(tag))
                routes.push_back(
                    {one.css + handles[second].css.substr(tag.size()), handles[second].cost + 0.3, Basis::Style});
        }
    }
    for (const auto &[anchor, depth] : anchorsOn(page, line, context)) {
        for (const Route &own : handles) {
            const Route &frailer = own.cost >= anchor.cost || own.basis == Basis::Words ? own : anchor;
            const double frailest = isVagueName(own.css) && depth <= 2 ? std::max(anchor.cost, cost::name)
                                                                       : std::max(own.cost, anchor.cost);
            // Another page may have the same class in a box of teasers, so the named place is worth asking for.
            const bool isGuard = isOnPage && own.basis == Basis::Name && anchor.cost < cost::name + 0.3
                                 && anchor.basis != Basis::Words
                                 && page.shownBytesIn(line[depth]) > page.shownBytesIn(element);
            routes.push_back({anchor.css + ' ' + own.css,
                              isGuard ? own.cost - 0.1 + 0.02 * anchor.cost + 0.004 * double(depth)
                                      : frailest + 0.4 + 0.1 * std::min(own.cost, anchor.cost),
                              anchor.basis == Basis::Words ? anchor.basis : frailer.basis});
        }
        // What only wraps the element names it; anything larger may come to hold more of its tag.
        const bool onlyWraps = page.shownBytesIn(line[depth]) == page.shownBytesIn(element);
        const double costOfLarger = isOnPage ? 3.5 : 2;
        const double lead = anchor.cost + (onlyWraps ? 0.6 : costOfLarger);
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

Routes routesToRecords(Page &page, NodeId element, const Item &context)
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
    if (document.is(element, "tr"))
        std::ranges::move(routesByHeaders(page, element), std::back_inserter(routes));
    return routes;
}

} // namespace sowl
