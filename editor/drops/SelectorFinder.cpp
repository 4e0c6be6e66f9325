#include "editor/drops/SelectorFinder.h"

#include "browser/ScriptedPage.h"
#include "crawler/document/Text.h"
#include "crawler/scenario/Compiler.h"
#include "editor/drops/Likeness.h"
#include "editor/page/Tracing.h"
#include "ontology/Ascii.h"

#include <set>

namespace sowl {
namespace {

constexpr size_t mostSampledContexts = 60;

enum Verdict { Wrong = -1, Unknown = 0, Right = 1 };
enum class Tier { Caption, Name, LoneGuess, Position, Doubtful };

/// A label gives the text after it as a run.
bool isSame(const Document &document, const Item &item, NodeId node)
{
    return item.isNode() ? item.node == node : !document.isElement(node) && covers(document, item, node);
}

/// The way by positions alone, which always exists.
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
    return {{"type", "xpath"}, {"value", isInside ? '.' + path : path}};
}

bool isColumn(const Json &selector)
{
    return textOf(textOf(selector, "type") == "chained" ? selector["value"][0] : selector, "type") == "column";
}

/// Whether another element of `context` has the tag and classes of `element`, which then mark another field.
bool namesOtherField(Page &page, NodeId element, const Item &context)
{
    for (NodeId node = context.contentBegin(); node < context.contentEnd(page.document()); ++node) {
        if (page.document().isElement(node) && lookAlike(page, node, element))
            return true;
    }
    return false;
}

} // namespace

struct SelectorFinder::Trial
{
    Json selector;
    double agreement = 0; ///< 1 if it finds just what is wanted from the element's own context.
    Tier tier = Tier::Name;
    int score = 0;

    bool beats(const Trial &other) const
    {
        return std::tuple(agreement, other.tier, score) > std::tuple(other.agreement, tier, other.score);
    }
};

SelectorFinder::SelectorFinder(Drop &drop, const Path &owner)
    : SelectorFinder(drop, contextsUnder(drop.scenario, owner, drop.tree->page()))
{
}

bool SelectorFinder::isInAContext(NodeId node) const
{
    return std::ranges::any_of(m_contexts, [&](const Item &item) { return covers(page().document(), item, node); });
}

Nodes SelectorFinder::likesAmongContexts(NodeId node) const
{
    const Document &document = page().document();
    Nodes likes = likesOf(page(), node, Item{});
    std::erase_if(likes, [&](NodeId like) { return like != node && isInAContext(like); });
    const bool liesBetween = std::ranges::any_of(likes, [&](NodeId like) {
        return m_contexts.front().node < like && like < m_contexts.back().contentEnd(document);
    });
    return liesBetween ? likes : Nodes{node};
}

const Item &SelectorFinder::contextOf(NodeId node) const
{
    const auto after = std::ranges::upper_bound(m_contexts, node, {}, &Item::node);
    for (auto context = after; context != m_contexts.begin();) {
        if (covers(page().document(), *--context, node))
            return *context;
    }
    const bool headsContexts = likesAmongContexts(node).front() < m_contexts.front().node;
    return after == m_contexts.begin() || (headsContexts && after != m_contexts.end()) ? *after : *(after - 1);
}

Json SelectorFinder::proposals(std::string_view function, NodeId node, const Item &context) const
{
    const NodeId from = context.isRun() ? page().document().parent(context.node) : context.node;
    const Json answer = m_drop.script.callAndWait(function, {m_drop.tree->liveOf(node), m_drop.tree->liveOf(from)});
    return answer.is_array() ? answer : Json::array();
}

int SelectorFinder::judge(const Items &found, const Item &context, NodeId node, const Nodes &outer) const
{
    const Document &document = page().document();
    if (found.empty())
        return Unknown;
    if (!outer.empty()) {
        // An element outside the contexts belongs to those after it, as a heading does, or to the one before it.
        const auto after = std::ranges::upper_bound(outer, context.node);
        const bool heads = outer.front() < m_contexts.front().node;
        const NodeId expected = outer.size() == 1      ? node
                                : heads                ? *(after - 1)
                                : after == outer.end() ? noNode
                                                       : *after;
        return expected != noNode
                       && std::ranges::any_of(found, [&](const Item &item) { return isSame(document, item, expected); })
                   ? Right
                   : Wrong;
    }
    Nodes nodes;
    for (const Item &item : found) {
        if (item.isNode() && !lookAlike(page(), item.node, node))
            return found.size() > 1 || namesOtherField(page(), item.node, contextOf(node)) ? Wrong : Unknown;
        nodes.push_back(item.node);
    }
    const bool isList = isCompound(document, node) || listAround(document, nodes.front(), nodes) == nodes;
    return isList ? Right : Wrong;
}

std::optional<SelectorFinder::Trial> SelectorFinder::tryOut(const Json &proposal, NodeId node, const Nodes &wanted,
                                                            const Nodes &outer) const
{
    const Document &document = page().document();
    const auto selector = compileSelector(member(proposal, "selector"));
    const Item &own = contextOf(node);
    const Items found = selector ? selector->select(page(), own) : Items();
    if (std::ranges::none_of(found, [&](const Item &item) { return isSame(document, item, node); }))
        return {};
    const auto hits = std::ranges::count_if(found, [&](const Item &item) {
        return isSame(document, item, node) || (item.isNode() && std::ranges::binary_search(wanted, item.node));
    });
    Trial trial{proposal["selector"], 2.0 * double(hits) / double(found.size() + wanted.size())};
    if (trial.agreement < 1 && wanted.size() == 1)
        return {};

    const std::string rank = textOf(proposal, "rank");
    const bool isCaptioned = rank == "caption" || rank == "guess";
    int right = 1;
    int wrong = 0;
    for (size_t index = 0; index < m_contexts.size(); index += 1 + m_contexts.size() / mostSampledContexts) {
        if (m_contexts[index] == own)
            continue;
        const Items others = selector->select(page(), m_contexts[index]);
        // Whatever stands under the same caption is the same field, however it looks.
        const int verdict = rank == "caption" && outer.empty() && others.size() == 1
                                ? Right
                                : judge(others, m_contexts[index], node, outer);
        right += verdict == Right;
        wrong += verdict == Wrong;
    }
    trial.score = right - 3 * wrong;

    // A row's own heading reads like a label, and holds for that row alone.
    const bool isRowHeading =
        right == 1 && m_contexts.size() > 1 && document.is(own.node, "tr") && !isColumn(trial.selector);
    trial.tier = 10 * wrong > right || (isCaptioned && isRowHeading) ? Tier::Doubtful
                 : rank == "guess" && 2 * right <= int(std::min(m_contexts.size(), mostSampledContexts / 2)) + 1
                     ? Tier::LoneGuess
                 : isCaptioned    ? Tier::Caption
                 : rank == "name" ? Tier::Name
                                  : Tier::Position;
    return trial;
}

SelectorFinder::Found SelectorFinder::find(NodeId node, const Nodes &wanted) const
{
    const Item &context = contextOf(node);
    const bool isInside = covers(page().document(), context, node);
    const Nodes outer = isInside ? Nodes() : likesAmongContexts(node);
    Json all = proposals("proposeField", node, context);
    if (wanted.size() > 1 && isInside) {
        const Json more = proposals("proposeRecords", node, context);
        all.insert(all.end(), more.begin(), more.end());
    }

    std::optional<Trial> best;
    std::set<Json> tried;
    for (const Json &proposal : all) {
        if (!tried.insert(proposal).second)
            continue;
        if (auto trial = tryOut(proposal, node, wanted, outer); trial && (!best || trial->beats(*best)))
            best = std::move(trial);
    }
    if (!best)
        return {positionalPath(page().document(), node, context), true};
    return {best->selector, best->tier > Tier::Name};
}

Json SelectorFinder::findNextLink(NodeId link) const
{
    const Document &document = page().document();
    for (const Json &proposal : proposals("proposeNextLink", link, Item{})) {
        const auto selector = compileSelector(member(proposal, "selector"));
        const Items found = selector ? selector->select(page(), Item{}) : Items();
        // A pager often stands both above and below the list.
        const auto leadsThere = [&](const Item &item) {
            return document.attribute(item.node, "href") == document.attribute(link, "href");
        };
        if (contains(found, Item{link}) && std::ranges::all_of(found, leadsThere))
            return proposal["selector"];
    }
    return positionalPath(document, link, Item{});
}

std::vector<Items> SelectorFinder::matchesOf(const Json &selector) const
{
    std::vector<Items> matches;
    if (const auto compiled = compileSelector(selector)) {
        for (const Item &context : m_contexts)
            matches.push_back(compiled->select(page(), context));
    }
    return matches;
}

} // namespace sowl
