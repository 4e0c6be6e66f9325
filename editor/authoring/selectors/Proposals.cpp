#include "editor/authoring/selectors/Proposals.h"

#include "crawler/document/Text.h"
#include "crawler/fingerprint/Look.h"
#include "crawler/fingerprint/Names.h"
#include "crawler/scenario/Commands.h"
#include "editor/authoring/selectors/DataPaths.h"
#include "editor/authoring/selectors/Handles.h"
#include "editor/authoring/selectors/Routes.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t longestLabel = 60;
constexpr size_t mostHolders = 4;
/// How much the cost of the sounder link of a chain counts.
constexpr double weightOfSounder = 0.2;
// A place under a caption is still tied to the caption, so its cost counts less.
constexpr double weightUnderCaption = 0.35;
constexpr double weightOfFrailUnderCaption = 0.7;

Proposal proposalOf(const Route &route)
{
    return {route.css, route.cost, route.basis, route.basis == Basis::Words};
}

Json linkOrCell()
{
    return typedSelector("xpath", "a | self::*[not(a)]");
}

Json firstLinkOrCell()
{
    return typedSelector("xpath", "a[1] | self::*[not(a)]");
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
            std::max(outer.cost, innerCost) + weightOfSounder * std::min(outer.cost, innerCost),
            outer.cost >= innerCost || innerWeight < 1 ? outer.basis : inner.basis,
            outer.isGuess || inner.isGuess};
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
    Proposals own{{typedSelector("xpath", "text()[normalize-space()][" + std::to_string(place) + ']'),
                   count > 1 ? cost::position : cost::tellingTag, count > 1 ? Basis::Position : Basis::Structure}};
    if (count > 1 && place == count)
        own.push_back(
            {typedSelector("xpath", "text()[normalize-space()][last()]"), cost::position + cost::tie, Basis::Position});
    if (document.previousElement(text) == noNode && document.nextElement(text) != noNode)
        own.push_back({typedSelector("xpath", "text()[normalize-space()][not(preceding-sibling::*)]"), cost::plainTag,
                       Basis::Structure});
    const std::string words = textAt(document, text);
    if (const size_t colon = words.find(':');
        colon < longestLabel / 2 && !contains(words, '"') && std::ranges::none_of(words.substr(0, colon), isDigit))
        own.push_back({typedSelector("xpath", "text()[contains(., \"" + words.substr(0, colon + 1) + "\")]"),
                       cost::name, Basis::Words, true});
    if (const NodeId before = document.previousElement(text); before != noNode && before >= context.contentBegin()) {
        Routes marks = ownHandlesOf(document, before);
        if (!document.is(before, "br"))
            marks.push_back({tagOf(document, before), cost::frail, Basis::Structure});
        for (const Route &mark : marks)
            own.push_back(chain({"> " + mark.css, mark.cost + cost::vagueness, mark.basis, mark.basis == Basis::Words},
                                {typedSelector("xpath", "following-sibling::text()[normalize-space()][1]")}));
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
    // `2 hits` and `May 2020` stand where labels do, and are data.
    const bool hasFigures = caption.kind != Caption::Kind::Column && std::ranges::any_of(caption.text, isDigit);
    if (hasFigures && (caption.kind == Caption::Kind::Guess || caption.kind == Caption::Kind::Likely))
        return {};
    switch (hasFigures ? Caption::Kind::Guess : caption.kind) {
    case Caption::Kind::Column: return Proposal{typedSelector("column", caption.text), cost::caption, Basis::Column};
    case Caption::Kind::Label:
        return Proposal{typedSelector("label", caption.text), cost::caption + cost::tie, Basis::Label};
    case Caption::Kind::Likely:
        return Proposal{typedSelector("label", caption.text), cost::stem + cost::tie, Basis::Label, true};
    case Caption::Kind::Guess: return Proposal{typedSelector("label", caption.text), cost::words, Basis::Label, true};
    case Caption::Kind::Prefix: break;
    }
    if (contains(caption.text, '"'))
        return {};
    return Proposal{typedSelector("xpath", ".//text()[contains(., \"" + caption.text + ":\")]/following-sibling::*[1]"),
                    cost::stem, Basis::Label, true};
}

/// The nearest ancestors that could hold the node's label too, and that can be named.
Routes sectionsAround(Page &page, NodeId node)
{
    constexpr size_t mostSections = 4;
    const Document &document = page.document();
    Routes sections;
    for (NodeId up = document.parent(node); up != 0 && sections.size() < mostSections; up = document.parent(up)) {
        if (const Routes handles = ownHandlesOf(document, up);
            !handles.empty() && page.shownBytesIn(up) > page.shownBytesIn(node))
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
    if (!text.ends_with(':') || contains(text, '"') || text.size() > longestLabel)
        return {};
    return Proposal{typedSelector("xpath", ".//" + tagOf(document, node)
                                               + "[preceding-sibling::" + tagOf(document, label)
                                               + "[1]/self::*[normalize-space()=\"" + text + "\"]]"),
                    cost::stem, Basis::Label};
}

/// By one of its words, which say where it leads, or as the first in its record.
Proposals proposalsOfLink(Page &page, NodeId link, const Item &context)
{
    constexpr size_t mostWords = 6;
    constexpr size_t shortestWord = 4;
    const Document &document = page.document();
    if (!document.is(link, "a"))
        return {};
    Proposals all;
    Words words = wordsOfName(toLower(textAt(document, link)));
    words.resize(std::min(words.size(), mostWords));
    const std::string extension = toLower(extensionOf(document.attribute(link, "href").value_or("")));
    for (const std::string &word : words) {
        // On a page of its own no other record shows the word to be a label, but a link to a file mostly has one.
        if (word.size() >= shortestWord && (context.node != 0 || isDocumentLink(document, link)))
            all.push_back(
                {"a[href]:contains(" + cssString(word) + ')', cost::plainTag, Basis::Words, context.node != 0});
    }
    if (context.node != 0)
        all.push_back({typedSelector("xpath", "(.//a[@href])[1]"), cost::frail, Basis::Position});
    if (isDocumentLink(document, link) && !extension.empty() && std::ranges::all_of(extension, isLetter))
        all.push_back({typedSelector("xpath", "(.//a[contains(@href, \"." + extension + "\")])[1]"), cost::frail,
                       Basis::Address});
    return all;
}

Proposals inside(Page &page, NodeId node, const Item &context)
{
    if (context.isNode() && node == context.node)
        return {{"."}};
    Proposals all;
    for (const Caption &caption : captionsOf(page, node, context)) {
        auto outer = proposalOf(caption);
        // The link before it is another value, which a record may lack.
        const NodeId before = page.document().previousElement(caption.holder);
        if (outer && outer->isGuess && before != noNode && linkOf(page.document(), before) >= before
            && linkOf(page.document(), before) != noNode)
            continue;
        // A column is sought from a row.
        const NodeId row = page.document().parent(caption.holder);
        if (caption.kind == Caption::Kind::Column && row >= context.contentBegin() && context.isNode())
            outer = chain({"tr", 0, Basis::Column}, *outer);
        if (outer && caption.holder == node)
            all.push_back(*outer);
        // Whatever happens to stand before a whole section is no anchor for a place in it.
        const bool isVague =
            caption.kind == Caption::Kind::Guess && page.shownBytesIn(caption.holder) > page.shownBytesIn(node);
        if (!outer || caption.holder == node || isVague || (outer->isGuess && isCompound(page.document(), node)))
            continue;
        for (Proposal &inner : pathsTo(page, node, {caption.holder})) {
            // There, the tag alone says as much as an address.
            inner.cost += inner.basis == Basis::Address ? cost::breadth : 0;
            const double frailWeight = outer->isGuess ? 1 : weightOfFrailUnderCaption;
            if (inner.basis != Basis::Words || inner.cost < cost::tellingTag || page.shownBytesIn(node) == 0)
                all.push_back(chain(*outer, inner, inner.cost >= cost::frail ? frailWeight : weightUnderCaption));
        }
        // A badge may come to stand beside a cell's link, and another row may have no link.
        if (caption.kind == Caption::Kind::Column && page.document().is(node, "a")
            && page.document().parent(node) == caption.holder && page.shownBytesIn(node) > 0
            && page.shownBytesIn(node) == page.shownBytesIn(caption.holder))
            all.push_back(chain(*outer, {linkOrCell(), cost::marking, Basis::Column}, weightUnderCaption));
    }
    // A search form or a margin may have the same label.
    const size_t captioned = context.node == 0 ? all.size() : 0;
    for (const Route &section : captioned > 0 ? sectionsAround(page, node) : Routes()) {
        for (size_t index = 0; index < captioned; ++index) {
            if (all[index].cost < cost::address)
                all.push_back(chain({section.css, cost::address + cost::tie * section.cost, Basis::Label}, all[index]));
        }
    }
    if (auto listed = proposalOfList(page.document(), node))
        all.push_back(std::move(*listed));
    std::ranges::move(pathsTo(page, node, context), std::back_inserter(all));
    std::ranges::move(proposalsOfLink(page, node, context), std::back_inserter(all));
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
            via({typedSelector("xpath", axis + "::" + test.css + "[1]"), test.cost, test.basis}, holder);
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
    along("ancestor", common);
    std::string upwards = "..";
    for (NodeId up = document.parent(context.node); up != common && up != noNode; up = document.parent(up))
        upwards += "/..";
    via({typedSelector("xpath", upwards), cost::style, Basis::Structure}, common);
    const size_t inGroup = all.size();
    via({typedSelector("xpath", "/")}, 0);
    for (size_t depth = 0; node < context.node && depth < std::min(line.size(), mostHolders); ++depth)
        along("preceding", line[depth]);
    for (Proposal &proposal : std::span(all).subspan(inGroup))
        proposal.leavesGroup = true;
    return all;
}

} // namespace

Proposals proposeField(Page &page, NodeId node, const Item &context)
{
    if (page.kind() != DocumentKind::Html)
        return {{selectorInData(page, node, context, Reach::All), cost::caption, Basis::Structure},
                {selectorInData(page, node, context, Reach::One), cost::position, Basis::Position}};
    return covers(page.document(), context, node) ? inside(page, node, context) : outside(page, node, context);
}

Proposals proposeRecords(Page &page, NodeId element, const Item &context)
{
    if (page.kind() != DocumentKind::Html)
        return {};
    const Document &document = page.document();
    const bool isRow = document.is(element, "tr");
    Proposals proposals;
    for (const Route &route : routesToRecords(page, element, context)) {
        // A header, an advert or a pager may stand among the rows, in one wide cell.
        if (isRow && route.css.ends_with("tr"))
            proposals.push_back(
                proposalOf(Route{route.css + (document.elementCount(element) > 1 ? ":has(> * + td)" : ":has(> td)"),
                                 route.cost - cost::tie * cost::tie, route.basis}));
        proposals.push_back(proposalOf(route));
    }
    return proposals;
}

Json selectorFor(const Json &step, Json selector)
{
    const bool takesLinks = commandOf(step).reads == Command::Reads::Links;
    if (takesLinks && textOf(selector, "type") == "chained"
        && contains(std::array{linkOrCell(), firstLinkOrCell()}, selector["value"].back()))
        selector["value"].back() = "a";
    return selector;
}

Json withFirstLinkOnly(Json selector)
{
    if (textOf(selector, "type") == "chained" && selector["value"].back() == linkOrCell())
        selector["value"].back() = firstLinkOrCell();
    return selector;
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
    return typedSelector("xpath", isInside ? '.' + path : path);
}

} // namespace sowl
