#include "editor/authoring/selectors/Routes.h"

#include "crawler/document/Table.h"
#include "editor/authoring/selectors/Handles.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t mostAnchors = 14;
constexpr size_t mostHandles = 10;
constexpr size_t nearDepth = 2;
constexpr size_t mostNearHandles = 5;
constexpr size_t mostFarHandles = 2;
constexpr size_t mostHeaders = 6;
constexpr size_t mostListDepth = 3;
constexpr double costOfDepth = cost::tie / 2;
/// Such an anchor makes a selector safer, so its own cost only orders it among others.
constexpr double weightOfGuard = 0.02;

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
        handles.resize(std::min(handles.size(), depth <= nearDepth ? mostNearHandles : mostFarHandles));
        if (isOneOf(page.document().name(line[depth]), {"table", "ul", "ol", "dl", "dt", "dd", "b", "i", "p", "small"}))
            handles.push_back({tagOf(page.document(), line[depth]), cost::words - cost::tie, Basis::Structure});
        for (Route &handle : handles) {
            // A far ancestor lets more in, and the body's classes tell of this one page.
            handle.cost +=
                costOfDepth * double(depth) + (page.document().is(line[depth], "body") ? 2 * cost::breadth : 0);
            anchors.push_back({std::move(handle), depth});
        }
    }
    return anchors;
}

/// The words around a value that other rows may have too, as in `12 comments`.
Routes wordHandlesOf(Page &page, NodeId element)
{
    constexpr uint32_t longestText = 40;
    constexpr qsizetype mostWords = 3;
    Routes routes;
    if (page.shownBytesIn(element) > longestText)
        return routes;
    const QStringList words = toQt(textAt(page.document(), element)).split(u' ');
    // In a longer text, even a word that many rows have is data.
    if (words.size() > mostWords)
        return routes;
    for (const QString &word : {words.first(), words.last()}) {
        const auto end = std::ranges::find_if(word, [](QChar c) { return c.isDigit(); });
        QString fixed = word.left(end - word.begin());
        if (fixed.size() > 4 && fixed.endsWith(u's'))
            fixed.chop(1);
        if (!fixed.isEmpty() && (fixed.size() > 1 || !fixed[0].isLetter()))
            routes.push_back({tagOf(page.document(), element) + ":contains(" + cssString(fixed.toStdString()) + ')',
                              cost::frail - 2 * cost::tie, Basis::Words});
    }
    return routes;
}

/// A table is known by its headers when it has no name.
Routes routesByHeaders(Page &page, NodeId row)
{
    const Document &document = page.document();
    Routes routes;
    for (NodeId cell = document.firstElement(row); cell != noNode && routes.size() < mostHeaders;
         cell = document.nextElement(cell)) {
        const NodeId header = headerOf(page, cell);
        if (const std::string text = header == noNode ? "" : textOfHeader(document, header); text.size() > 2)
            routes.push_back(
                {"table:has(> * > tr > " + tagOf(document, header) + ":contains(" + cssString(text) + ")) > tbody > tr",
                 cost::address + cost::relation, Basis::Column});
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
            routes.push_back(
                {tag + one.css,
                 one.cost + (isOnPage && one.basis == Basis::Name ? cost::vagueness + 2 * cost::tie : cost::detail),
                 one.basis});
        // Utility classes tell elements apart only together.
        for (size_t second = first + 1; second < handles.size() && one.basis == Basis::Style; ++second) {
            if (handles[second].basis == Basis::Style && handles[second].css.starts_with(tag))
                routes.push_back({one.css + handles[second].css.substr(tag.size()), handles[second].cost + cost::detail,
                                  Basis::Style});
        }
    }
    for (const auto &[anchor, depth] : anchorsOn(page, line, context)) {
        for (const Route &own : handles) {
            const Route &frailer = own.cost >= anchor.cost || own.basis == Basis::Words ? own : anchor;
            const double frailest = isVagueName(own.css) && depth <= nearDepth ? std::max(anchor.cost, cost::name)
                                                                               : std::max(own.cost, anchor.cost);
            // Another page may have the same class in a box of teasers, so the named place is worth asking for.
            const bool isGuard = isOnPage && own.basis == Basis::Name && anchor.cost < cost::name + cost::detail
                                 && anchor.basis != Basis::Words
                                 && page.shownBytesIn(line[depth]) > page.shownBytesIn(element);
            routes.push_back({anchor.css + ' ' + own.css,
                              isGuard
                                  ? own.cost - cost::tie + weightOfGuard * (anchor.cost + 2 * cost::tie * double(depth))
                                  : frailest + cost::relation + cost::tie * std::min(own.cost, anchor.cost),
                              anchor.basis == Basis::Words ? anchor.basis : frailer.basis});
        }
        // What only wraps the element names it; anything larger may come to hold more of its tag.
        const bool onlyWraps = page.shownBytesIn(line[depth]) == page.shownBytesIn(element);
        const double costOfLarger = isOnPage ? cost::exclusion : cost::breadth;
        const double lead = anchor.cost + (onlyWraps ? 2 * cost::detail : costOfLarger);
        routes.push_back({anchor.css + ' ' + tag, lead, anchor.basis});
        routes.push_back(
            {anchor.css + " > " + below(depth, false), lead + cost::relation * double(depth), anchor.basis});
        routes.push_back({anchor.css + " > " + below(depth, true),
                          cost::position + 2 * cost::tie * anchor.cost + cost::detail * double(depth),
                          Basis::Position});
    }
    const std::string start = isOnPage ? "" : "> ";
    routes.push_back({tag, isOnPage ? cost::position : cost::plainTag, Basis::Structure});
    routes.push_back({start + below(line.size(), false),
                      cost::style + cost::relation * double(line.size()) + cost::breadth * isOnPage, Basis::Structure});
    if (line.size() > 2)
        routes.push_back(
            {below(2, false), isOnPage ? cost::position : cost::style + 2 * cost::detail, Basis::Structure});
    routes.push_back({start + below(line.size(), true),
                      cost::position + cost::detail * double(line.size()) + cost::breadth * isOnPage, Basis::Position});
    if (document.nextElement(element) == noNode && document.previousElement(element) != noNode && !isOnPage) {
        const std::string path = below(line.size(), true);
        routes.push_back(
            {start + path.substr(0, path.size() - placeOf(document, element, context).size()) + tag + ":last-child",
             cost::position + cost::detail * double(line.size()) + cost::tie, Basis::Position});
    }
    return routes;
}

Routes routesToRecords(Page &page, NodeId element, const Item &context)
{
    const Document &document = page.document();
    const Nodes line = lineOf(document, element, context);
    Routes routes = routesTo(page, element, context);
    std::string tail = tagOf(document, element);
    for (size_t depth = 1; depth < std::min(line.size(), mostListDepth + 1); ++depth) {
        for (const Route &holder : routesTo(page, line[depth], context))
            routes.push_back(
                {holder.css + " > " + tail,
                 holder.cost + (tail.ends_with("div") ? cost::stem : cost::vagueness) + cost::detail * double(depth),
                 holder.basis});
        tail = tagOf(document, line[depth]) + " > " + tail;
    }
    if (document.is(element, "tr"))
        std::ranges::move(routesByHeaders(page, element), std::back_inserter(routes));
    return routes;
}

} // namespace sowl
