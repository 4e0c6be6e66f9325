#include "editor/authoring/drops/ValuePicking.h"

#include "crawler/extract/WrittenAddresses.h"
#include "crawler/fingerprint/Look.h"
#include "crawler/scenario/Compiler.h"
#include "editor/authoring/drops/DataPicking.h"
#include "editor/authoring/drops/Sources.h"
#include "editor/authoring/drops/ValueFitting.h"
#include "editor/authoring/learner/FieldLearner.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/authoring/selectors/DataNodes.h"
#include "editor/authoring/selectors/FoldedText.h"
#include "editor/authoring/selectors/Handles.h"
#include "editor/authoring/selectors/Likeness.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

constexpr qsizetype longestSample = 60;

std::optional<ValueSource> chooseSource(Drop &drop, NodeId node, const Item &context, bool wantsAddress)
{
    const Sources sources = sourcesOf(drop.tree->page(), node, context, wantsAddress);
    const auto addresses = std::ranges::count_if(sources.all, &ValueSource::isAddress);
    if (!sources.needsChoice() || (wantsAddress && addresses == 1))
        return sources.all[sources.likely];
    return sources.ask(drop.dialogue);
}

bool isDataProperty(const Drop &drop, const Path &command)
{
    return std::ranges::any_of(drop.step(command).iris(key::property), [&](const std::string &iri) {
        const Definition *definition = drop.vocabulary.find(iri);
        return definition && definition->types.contains(owl("DatatypeProperty"));
    });
}

/// A link is resolved only as an IRI, and words that are no address must not become one.
void setTypeBySource(Drop &drop, const Path &command, const ValueSource &source)
{
    const Result<std::string> address = source.attribute.empty() ? linkOfText(source.sample) : source.sample;
    const bool isAbsolute = address && isFullIri(*address) && !contains(source.sample, ' ');
    if (source.isAddress() && !(isAbsolute && isDataProperty(drop, command))) {
        drop.step(command).setType("iri");
    } else if (drop.step(command).givesIris() && !isAbsolute && !drop.step(command).hasAny({key::map, key::lookUp})) {
        setTypeByRange(drop, command);
        if (drop.step(command).has(key::property))
            drop.dialogue.tell(
                Tr::tr("This is no link, so %1 gets it as text.").arg(toQt(drop.step(command).text(key::property))));
    }
}

void readSource(Drop &drop, const Path &command, const Json &selector, const ValueSource &source)
{
    const bool wasConstant = !drop.step(command).hasAny({key::selector, key::attribute});
    if (wasConstant)
        drop.step(command).remove({key::text});
    drop.step(command).remove({key::value, key::line});
    drop.setSelector(command, selector);
    drop.step(command).set(key::attribute, source.attribute);
    setTypeBySource(drop, command, source);
}

/// In other records the value may lie in an element around this one, or be a line that no element marks.
void generalise(Drop &drop, const SelectorFinder &finder, const Path &command, NodeId node)
{
    const ValueRule picked = ValueRule::of(drop.at(command));
    const Column column = columnOf(finder, picked);
    const auto hasSeveral = [](const Texts &texts) { return texts.size() > 1; };
    if (!picked.takesAllOfText() || drop.step(command).hasAny({key::content, key::except})
        || std::ranges::any_of(column, hasSeveral) || filledCountOf(column) == column.size())
        return;
    const std::optional<LearntRule> rule = learnRule(finder, ValueKinds::in(languageOf(drop.document())),
                                                     {{node, textAt(drop.document(), node)}}, Patterns::None);
    if (rule && filledCountOf(rule->column) > filledCountOf(column))
        rule->writeTo(editable(drop.scenario, command));
}

bool isInBreadcrumbs(const Document &document, NodeId node)
{
    for (; node != 0; node = document.parent(node)) {
        for (const char *name : {"class", "id", "aria-label"}) {
            if (toQt(document.attribute(node, name).value_or("")).contains(u"breadcrumb", Qt::CaseInsensitive))
                return true;
        }
    }
    return false;
}

void addException(Drop &drop, const Path &command, const Json &selector)
{
    const std::string before = drop.step(command).text(key::except);
    const bool isNew = !toQt(before).split(", ").contains(describeSelector(selector));
    if (isNew)
        drop.step(command).set(key::except,
                               before.empty() ? selector : Json(before + ", " + selector.get<std::string>()));
}

/// The best first. A link goes by its words unless it has a class, since the texts of other pages may have links too.
std::vector<std::string> selectorsOfExtra(const SelectorFinder &inside, NodeId extra)
{
    const Document &document = inside.page().document();
    std::vector<std::string> selectors;
    if (document.is(extra, "a") && lastingClassesOf(document, extra).empty())
        selectors.push_back("a:contains(" + cssString(textAt(document, extra)) + ')');
    for (const SelectorFinder::Found &found : inside.rank({{extra}}, {extra})) {
        if (found.selector.is_string())
            selectors.push_back(found.selector.get<std::string>());
    }
    return selectors;
}

/// Leaves out what `"content": "all"` would read beside the words of the folded texts.
void leaveOutExtras(Drop &drop, const Path &command, const Items &matches, const Nodes &extras)
{
    constexpr int mostSelectors = 5;
    const Document &document = drop.document();
    const SelectorFinder inside(drop.tree->page(), matches);
    const auto isExtra = [&](const Item &found) { return std::ranges::binary_search(extras, found.node); };
    int tries = 0;
    Items leftOut;
    for (const NodeId extra : extras) {
        const Json &before = drop.step(command)[key::except];
        if (tries == mostSelectors || !(before.is_null() || before.is_string()))
            return;
        if (std::ranges::any_of(leftOut, [&](const Item &part) { return covers(document, part, extra); }))
            continue;
        ++tries;
        for (const std::string &selector : selectorsOfExtra(inside, extra)) {
            const Items found = inside.allMatchesOf(selector);
            if (found.empty() || !std::ranges::all_of(found, isExtra))
                continue;
            addException(drop, command, selector);
            leftOut.insert(leftOut.end(), found.begin(), found.end());
            break;
        }
    }
}

} // namespace

std::optional<Json> pickField(Drop &drop, const SelectorFinder &finder, NodeId node)
{
    drop.examples = {{node}};
    if (drop.isOnData())
        return pickDataField(drop, finder, node);
    Nodes likes = likesOf(drop.tree->page(), node, finder.contextOf(node));
    // What stands under another heading or label is another field.
    const auto leadOf = [&](NodeId like) { return Look(drop.tree->page(), {like}, finder.contextOf(node), {}).lead; };
    if (const std::string lead = leadOf(node); !lead.empty())
        std::erase_if(likes, [&](NodeId like) { return leadOf(like) != lead; });
    Nodes list = fieldListOf(drop.tree->page(), node, finder.contextOf(node));
    // A style sheet hides a copy that is meant for another size of screen.
    for (Nodes *nodes : {&likes, &list})
        std::erase_if(*nodes, [&](NodeId like) { return like != node && contains(drop.live.unseen, like); });
    // A link's classes tell of the page that it leads to.
    const bool isLink = list.size() > 1 && drop.document().is(node, "a");
    const SelectorFinder::Found one = finder.find(node, {node});
    const auto hasSameClasses = [&](NodeId like) {
        return lastingClassesOf(drop.document(), like) == lastingClassesOf(drop.document(), node);
    };
    if (std::max(likes.size(), list.size()) == 1
        || (std::ranges::count_if(list, hasSameClasses) == 1 && !one.isFrail && !isLink))
        return one.selector;

    if (list.size() == 1 && (one.basis == Basis::Label || describeSelector(one.selector).contains(":has(> "))
        && !one.isFrail)
        return one.selector;
    const Nodes &wanted = list.size() > 1 ? list : likes;
    const Json all = finder.find(node, wanted).selector;
    const auto hasOtherCount = [&](const Items &found) { return !found.empty() && found.size() != wanted.size(); };
    if (list.size() > 1 && std::ranges::any_of(finder.matchesOf(all), hasOtherCount))
        return all;
    Choices<std::optional<Json>> choices;
    choices.add(Tr::tr("All %n like it", nullptr, int(wanted.size())), [&] { return all; });
    choices.add(
        finder.contexts().size() > 1 ? Tr::tr("Only this one in each record") : Tr::tr("Only this one"),
        [&] { return one.selector; },
        list.size() == 1 || (finder.contexts().size() > 2 && !isLink) || !one.isFrail
            || isInBreadcrumbs(drop.document(), node));
    return choices.ask(drop.dialogue, Tr::tr("How many?"));
}

bool pickValue(Drop &drop, const SelectorFinder &finder, const Path &command, NodeId node)
{
    if (!finder.reaches(node)) {
        drop.dialogue.tell(Tr::tr("The step around this one finds nothing here, so the value would go to another "
                                  "record. Pick it in a record where that step finds something."));
        return false;
    }
    const Item &context = finder.contextOf(node);
    const bool wantsAddress = drop.step(command).givesIris();
    auto source =
        drop.isOnData() ? chooseDataSource(drop, node, wantsAddress) : chooseSource(drop, node, context, wantsAddress);
    if (!source)
        return false;
    // A property that was dropped as a value takes an address as its text.
    source->holdsAddress &= wantsAddress || !drop.step(command).has(key::property);
    const bool isText = source->attribute.empty() && !drop.isOnData();
    const bool isWholeList = drop.isOnData() && source->node != node;
    const auto selector =
        isWholeList ? selectorOfDataRecords(drop, finder, source->node)
                    : pickField(drop, finder, isText ? holderOfText(drop.tree->page(), node, context) : source->node);
    if (!selector)
        return false;
    readSource(drop, command, *selector, *source);
    if (isText) {
        generalise(drop, finder, command, holderOfText(drop.tree->page(), node, context));
        leaveOutFootnotes(drop, finder, command);
    }
    if (isText && !offerFoldedText(drop, finder, command, drop.dialogue))
        return false;
    if (drop.step(command).has(key::property) || (drop.isOnData() && nodeAround(drop.scenario, command) == command))
        fitValues(drop, command);
    return true;
}

void takeLink(Drop &drop, const Path &step)
{
    const std::string attribute = drop.step(step).text(key::attribute);
    if (!drop.step(step).has(key::selector) || ValueSource{.attribute = attribute}.isAddress())
        return;
    const std::optional<SelectorFinder> finder =
        drop.tree ? std::optional(drop.finderUnder(ownerOf(step))) : std::nullopt;
    const Items matches = finder ? finder->allMatchesOf(drop.step(step)[key::selector]) : Items();
    if (drop.isOnData()) {
        for (const Item &match : matches) {
            if (const auto address = addressAt(drop.tree->page(), match.node, attribute))
                return drop.step(step).set(key::attribute, attributeNameOf(drop.document(), *address));
        }
        if (!matches.empty())
            setTypeBySource(drop, step, {matches.front().node, {}, textAt(drop.document(), matches.front().node)});
        return;
    }
    if (matches.empty())
        return drop.step(step).set(key::attribute, "href");

    for (const Item &match : matches) {
        const Sources sources = sourcesOf(drop.tree->page(), match.node, finder->contextOf(match.node), true);
        const ValueSource &link = sources.all[sources.likely];
        if (!link.isAddress())
            continue;
        const Nodes likes = likesOf(drop.tree->page(), link.node, finder->contextOf(link.node));
        const Json selector = link.node == match.node
                                  ? drop.step(step)[key::selector]
                                  : finder->find(link.node, listAround(drop.document(), link.node, likes)).selector;
        drop.step(step).remove(
            {key::except, key::content, key::line, key::split, key::regexp, key::replace, key::locale, key::range});
        return readSource(drop, step, selector, link);
    }
    const NodeId first = matches.front().node;
    setTypeBySource(drop, step, {first, {}, textAt(drop.document(), first)});
}

void leaveOutFootnotes(Drop &drop, const SelectorFinder &finder, const Path &command)
{
    if (drop.isOnData())
        return;
    const Document &document = drop.document();
    const Items matches = finder.allMatchesOf(drop.step(command)[key::selector]);
    Items marks;
    for (const Item &match : matches) {
        for (NodeId node = match.contentBegin(); node < match.contentEnd(document); ++node) {
            if (isFootnote(document, node))
                marks.push_back({node});
        }
    }
    if (marks.empty() || drop.step(command).has(key::except))
        return;
    sortUnique(marks);
    const std::string bracketed = R"(sup:contains("["))";
    const std::string linked = R"(sup:has(a[href*="#"]))";
    const SelectorFinder inside(drop.tree->page(), matches);
    for (const std::string &selector : {bracketed, linked, bracketed + ", " + linked}) {
        if (inside.allMatchesOf(selector) == marks) {
            drop.step(command).set(key::except, selector);
            return drop.dialogue.tell(Tr::tr("Footnote marks are left out."));
        }
    }
}

bool offerFoldedText(Drop &drop, const SelectorFinder &finder, const Path &command, const Dialogue &dialogue)
{
    constexpr size_t mostMatches = 200;
    if (drop.isOnData() || drop.step(command).has(key::content))
        return true;
    Items matches = finder.allMatchesOf(drop.step(command)[key::selector]);
    matches.resize(std::min(matches.size(), mostMatches));
    NodeId rest = noNode;
    Nodes extras;
    for (const Item &match : matches) {
        if (const auto folded = foldedTextIn(drop.tree->page(), match)) {
            rest = std::min(rest, folded->rest);
            extras.insert(extras.end(), folded->extras.begin(), folded->extras.end());
        }
    }
    if (rest == noNode)
        return true;
    const QString sample = shortened(toQt(textAt(drop.document(), rest)), longestSample);
    const auto chosen = dialogue.choose(Tr::tr("A part of the text is folded away. Which to read?"),
                                        {Tr::tr("The whole text, with: %1").arg(sample), Tr::tr("Only what is shown")});
    if (chosen == 0) {
        drop.step(command).set(key::content, "all");
        sortUnique(extras);
        leaveOutExtras(drop, command, matches, extras);
    }
    return chosen.has_value();
}

Dropped leaveOut(Drop &drop, const Path &step, NodeId node)
{
    const Document &document = drop.document();
    const Json selector = drop.step(step)[key::selector];
    const SelectorFinder inside(drop.tree->page(), commandAt(drop.scenario, step) == commands::valueOf()
                                                       ? drop.finderUnder(ownerOf(step)).allMatchesOf(selector)
                                                       : Items());
    const auto holds = [&](const Item &match) { return node >= match.contentBegin() && covers(document, match, node); };
    if (std::ranges::none_of(inside.contexts(), holds))
        return drop.refuse(Tr::tr("Select a value's step, then Alt-click a part inside what it outlines."));

    const Item &match = inside.contextOf(node);
    const NodeId part = wrappersOf(document, node, match).back();
    const Json found = inside.find(part, likesOf(drop.tree->page(), part, match)).selector;
    const Json &before = drop.step(step)[key::except];
    if (!before.is_null() && !(before.is_string() && found.is_string()))
        return drop.refuse(Tr::tr("This part cannot be added to what the step leaves out already."));
    addException(drop, step, found);
    fitValues(drop, step);
    return step;
}

} // namespace sowl
