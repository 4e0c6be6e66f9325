#include "editor/authoring/drops/Teaching.h"

#include "crawler/document/Text.h"
#include "crawler/fingerprint/Look.h"
#include "crawler/scenario/Compiler.h"
#include "editor/authoring/drops/Sources.h"
#include "editor/authoring/drops/ValuePicking.h"
#include "editor/authoring/learner/PointedRecords.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/authoring/selectors/Likeness.h"
#include "ontology/Ascii.h"

#include <set>

namespace sowl {
namespace {

constexpr size_t mostAlternatives = 9;
constexpr size_t mostCounted = 40;
constexpr qsizetype longestSelector = 70;

Nodes nodesOf(const Items &items)
{
    Nodes nodes;
    std::ranges::transform(items, std::back_inserter(nodes), &Item::node);
    return nodes;
}

/// A step, and what it finds on the open page.
struct TaughtStep
{
    Drop &drop;
    Path step;
    SelectorFinder finder = drop.finderUnder(ownerOf(step));
    Json selector = drop.step(step)[key::selector];
    Items matches = finder.allMatchesOf(selector);
    Page &page = finder.page();
    const Document &document = page.document();
    bool spans = drop.step(step).flag(key::span);
    bool isOfRecords = commandAt(drop.scenario, step).reads == Command::Reads::Records;

    Nodes matchesIn(const Item &context) const
    {
        return nodesOf(SelectorFinder(page, {context}).allMatchesOf(selector));
    }

    /// The innermost match that holds `node`, else one that `node` only wraps.
    std::optional<Item> matchAt(NodeId node) const
    {
        const Items areas = spans ? spansOf(document, matches, finder.contextOf(node)) : matches;
        const auto holder =
            std::find_if(areas.rbegin(), areas.rend(), [&](const Item &area) { return covers(document, area, node); });
        if (holder != areas.rend())
            return *holder;
        const auto held =
            std::ranges::find_if(areas, [&](const Item &area) { return covers(document, {node}, area.node); });
        return held != areas.end() && page.shownBytesIn(held->node) == page.shownBytesIn(node) ? std::optional(*held)
                                                                                               : std::nullopt;
    }

    /// A step that was made earlier has only its matches to go by.
    void keepAMatch(const std::function<bool(NodeId)> &isFit)
    {
        const Nodes nodes = nodesOf(matches);
        const auto first =
            std::ranges::find_if(nodes, [&](NodeId node) { return !isHeaderRow(page, node) && isFit(node); });
        if (drop.examples.required.empty() && first != nodes.end())
            drop.examples.required.push_back(*first);
    }

    /// The present matches in the contexts of the examples, less those that `isDropped`.
    Nodes wantedOfPresent(const std::function<bool(NodeId)> &isDropped) const
    {
        Nodes wanted;
        for (const Nodes *examples : {&drop.examples.required, &drop.examples.refused}) {
            for (const NodeId example : *examples)
                std::ranges::copy(matchesIn(finder.contextOf(example)), std::back_inserter(wanted));
        }
        std::erase_if(wanted, [&](NodeId node) { return isDropped(node) || contains(drop.examples.refused, node); });
        std::ranges::copy(drop.examples.required, std::back_inserter(wanted));
        sortUnique(wanted);
        return wanted;
    }

    Dropped learn(const Nodes &wanted)
    {
        const auto ranked = finder.rank(drop.examples, wanted);
        if (ranked.empty())
            return drop.refuse(Tr::tr("No selector keeps to all these examples. Click an element to start again."));
        Json learnt = ranked.front().selector;
        // A header row among the records would become one with the first step that reads a cell by its place.
        const auto letsInHeader = [this](const Json &one) {
            return std::ranges::any_of(finder.allMatchesOf(one),
                                       [this](const Item &match) { return isHeaderRow(page, match.node); });
        };
        if (const Json narrower = learnt.is_string() ? Json(learnt.get<std::string>() + ":not(:first-child)") : learnt;
            isOfRecords && !spans && letsInHeader(learnt) && !letsInHeader(narrower)
            && finder.allMatchesOf(narrower).size() + 1 == finder.allMatchesOf(learnt).size())
            learnt = narrower;
        drop.setSelector(step, learnt);
        drop.step(step).remove({key::line});
        // The parts of a text are now found by what they begin with.
        if (isOfRecords && !matches.empty() && matches.front().isRun())
            drop.step(step).set(key::span, true);
        drop.dialogue.tell(
            Tr::tr("The step had %1 and now has %n match(es).", nullptr, int(finder.allMatchesOf(learnt).size()))
                .arg(matches.size()));
        return step;
    }
};

/// The records around `node` that stand beside the present ones, and hold none of them.
Records recordsToAdd(const TaughtStep &taught, NodeId node)
{
    const Document &document = taught.document;
    const Item &context = taught.finder.contextOf(node);
    const auto holdsAMatch = [&](NodeId holder) {
        return std::ranges::any_of(taught.matches,
                                   [&](const Item &match) { return covers(document, {holder}, match.node); });
    };
    NodeId outermost = node;
    for (NodeId up = node; up >= context.contentBegin() && up != 0 && !holdsAMatch(up); up = document.parent(up)) {
        outermost = up;
        if (!taught.matches.empty() && lookAlike(taught.page, up, taught.matches.front().node)
            && !lastingClassesOf(document, up).empty())
            return {up, likesOf(taught.page, up, context)};
    }
    const RecordChoice choice = recordsAround(taught.page, node, context);
    const Records &likely = choice.levels[choice.likely];
    const bool isRecord =
        likely.likes.size() > 1 && !holdsAMatch(likely.node) && std::ranges::none_of(likely.likes, [&](NodeId like) {
            return like != likely.node && taught.matchAt(like) && !contains(taught.matches, Item{like});
        });
    return isRecord ? likely : Records{outermost, likesOf(taught.page, outermost, context)};
}

/// The element that gives what the step reads, for a click on `node`.
NodeId fieldAt(const TaughtStep &taught, NodeId node)
{
    const Item &context = taught.finder.contextOf(node);
    const std::string attribute = taught.drop.step(taught.step).text(key::attribute);
    if (attribute.empty() && commandAt(taught.drop.scenario, taught.step).reads == Command::Reads::Links)
        return linkOf(taught.document, node);
    if (attribute.empty())
        return holderOfText(taught.page, node, context);
    const Sources sources = sourcesOf(taught.page, node, context, false);
    const auto source = std::ranges::find(sources.all, attribute, &ValueSource::attribute);
    return source == sources.all.end() ? noNode : source->node;
}

/// What an element is written as; equal for two that only their data tells apart.
std::string buildOf(const TaughtStep &taught, NodeId node)
{
    std::string build(taught.document.isElement(node) ? taught.document.name(node) : "");
    for (const Words &words : {lastingClassesOf(taught.document, node), partsOf(taught.document, {node})}) {
        for (const std::string &word : words)
            build += ' ' + word;
        build += '/';
    }
    return build;
}

QString nameOfBasis(Basis basis)
{
    switch (basis) {
    case Basis::Marking: return Tr::tr("by id or marking");
    case Basis::Column: return Tr::tr("by column header");
    case Basis::Label: return Tr::tr("by label");
    case Basis::Name: return Tr::tr("by class");
    case Basis::Words: return Tr::tr("by its words");
    case Basis::Address: return Tr::tr("by where it links");
    case Basis::Structure: return Tr::tr("by tags");
    case Basis::Style: return Tr::tr("by its style");
    case Basis::GeneratedName: return Tr::tr("by a generated name, which may change");
    case Basis::Position: break;
    }
    return Tr::tr("by position, which may slip");
}

} // namespace

bool isTeachable(const Json &step)
{
    using enum Command::Reads;
    return contains(std::array{Records, Value, Links}, commandOf(step).reads) && step.contains("selector")
           && step["selector"] != ".";
}

Dropped addExample(Drop &drop, const Path &step, NodeId node)
{
    TaughtStep taught{drop, step};
    if (taught.finder.contexts().empty())
        return drop.refuseForNoContext();
    const bool addsRecords =
        taught.isOfRecords
        && (drop.step(step).has(key::steps) || isCompound(taught.document, node) || !drop.step(step).has(key::rel));
    if (addsRecords && taught.matchAt(node))
        return drop.refuse(Tr::tr("The step finds this already."));
    const Records added = addsRecords ? recordsToAdd(taught, node) : Records{fieldAt(taught, node), {}};
    if (added.node == noNode)
        return drop.refuse(Tr::tr("This element does not have what the step reads."));

    const Item &context = taught.finder.contextOf(added.node);
    taught.keepAMatch([&](NodeId match) {
        return addsRecords || taught.finder.contexts().size() == 1 || taught.finder.contextOf(match) != context;
    });
    // In a row that the user has not shown before, an unlike match was a slip.
    const bool isNewRow = std::ranges::none_of(
        drop.examples.required, [&](NodeId example) { return taught.finder.contextOf(example) == context; });
    const Nodes list = fieldListOf(taught.page, added.node, context);
    std::erase(drop.examples.refused, added.node);
    drop.examples.required.push_back(added.node);
    Nodes wanted = taught.wantedOfPresent([&](NodeId match) {
        return !addsRecords && isNewRow && covers(taught.document, context, match) && !contains(list, match);
    });
    const bool isInList = std::ranges::count_if(list, [&](NodeId like) { return contains(wanted, like); }) > 1;
    if (addsRecords || isInList)
        std::ranges::copy_if(addsRecords ? added.likes : list, std::back_inserter(wanted),
                             [&](NodeId like) { return !contains(drop.examples.refused, like); });
    sortUnique(wanted);
    return taught.learn(wanted);
}

Dropped excludeExample(Drop &drop, const Path &step, NodeId node)
{
    const QString advice = Tr::tr("Select a step, then Alt-click one of its matches, or a part of its value.");
    if (!isTeachable(drop.at(step)))
        return commandAt(drop.scenario, step) == commands::valueOf() ? leaveOut(drop, step, node) : drop.refuse(advice);
    TaughtStep taught{drop, step};
    const auto match = taught.matches.empty() ? std::nullopt : taught.matchAt(node);
    if (!match)
        return drop.refuse(advice);
    const bool readsText =
        commandAt(drop.scenario, step) == commands::valueOf() && !drop.step(step).has(key::attribute);
    if (readsText && textAt(taught.document, node).size() < textOf(taught.document, *match).size())
        return leaveOut(drop, step, node);

    std::erase(drop.examples.required, match->node);
    drop.examples.refused.push_back(match->node);
    const std::string build = buildOf(taught, match->node);
    const auto isBuiltSo = [&](NodeId other) { return buildOf(taught, other) == build; };
    taught.keepAMatch([&](NodeId other) { return !isBuiltSo(other); });
    taught.keepAMatch([&](NodeId other) { return !contains(drop.examples.refused, other); });
    if (drop.examples.required.empty())
        return drop.refuse(Tr::tr("This is the step's only match. Click the element that you want in its place."));
    // Its like go with it, unless they are like the examples too.
    const bool isOwnKind = std::ranges::none_of(drop.examples.required, isBuiltSo);
    const NodeId holder = taught.document.parent(match->node);
    const bool isOwnList = std::ranges::none_of(drop.examples.required, [&](NodeId example) {
        return lookAlike(taught.page, taught.document.parent(example), holder);
    });
    return taught.learn(taught.wantedOfPresent([&](NodeId other) {
        return (isOwnKind && isBuiltSo(other)) || (isOwnList && taught.document.parent(other) == holder);
    }));
}

Dropped chooseAlternative(Drop &drop, const Path &step)
{
    if (!drop.tree)
        return drop.refuse(Tr::tr("Open the step's page first."));
    TaughtStep taught{drop, step};
    taught.keepAMatch([](NodeId) { return true; });
    if (drop.examples.required.empty())
        return drop.refuse(Tr::tr("The step finds nothing on this page, so there is nothing to find in another way."));
    auto ranked = taught.finder.rank(
        drop.examples, taught.wantedOfPresent([&](NodeId match) { return isHeaderRow(taught.page, match); }));
    std::erase_if(ranked, [&](const auto &found) { return found.selector == taught.selector; });

    const auto describe = [](const Json &selector, size_t count, const QString &remark) {
        return Tr::tr("%n match(es), %1:  %2", nullptr, int(count))
            .arg(remark, shortened(describeSelector(selector), longestSelector));
    };
    QStringList options{describe(taught.selector, taught.matches.size(), Tr::tr("as it is now"))};
    std::vector<Json> selectors{taught.selector};
    std::set<Basis> bases;
    std::set<size_t> counts{taught.matches.size()};
    for (size_t index = 0; index < ranked.size() && selectors.size() <= mostAlternatives; ++index) {
        // The best of each basis, and those that find more or fewer.
        const bool isNewBasis = bases.insert(ranked[index].basis).second;
        if (!isNewBasis && index >= mostCounted)
            continue;
        const size_t count = taught.finder.allMatchesOf(ranked[index].selector).size();
        if (isNewBasis || index < 2 || (counts.size() < 4 && !counts.contains(count))) {
            counts.insert(count);
            options.append(describe(ranked[index].selector, count, nameOfBasis(ranked[index].basis)));
            selectors.push_back(ranked[index].selector);
        }
    }
    if (selectors.size() == 1)
        return drop.refuse(Tr::tr("No other selector finds these elements."));
    const auto chosen = drop.dialogue.choose(Tr::tr("Which selector?"), options);
    if (chosen.value_or(0) == 0)
        return {};
    drop.setSelector(step, selectors[*chosen]);
    return step;
}

} // namespace sowl
