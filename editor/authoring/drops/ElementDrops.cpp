#include "editor/authoring/drops/ElementDrops.h"

#include "editor/authoring/drops/ClickPicking.h"
#include "editor/authoring/drops/DataPicking.h"
#include "editor/authoring/drops/LinkPicking.h"
#include "editor/authoring/drops/RecordPicking.h"
#include "editor/authoring/drops/TermDrops.h"
#include "editor/authoring/drops/ValuePicking.h"
#include "editor/authoring/scenario/StepTexts.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/selectors/Likeness.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

Dropped selecting(const Path &step, bool succeeded)
{
    return succeeded ? Dropped(step) : std::nullopt;
}

std::nullopt_t refuseForNoContext(Drop &drop)
{
    return drop.refuse(Tr::tr("The steps around this one find nothing on this page, so it has nowhere to start."));
}

Dropped addChild(Drop &drop, NodeId node, const Path &owner)
{
    const SelectorFinder finder = drop.finderUnder(owner);
    const std::string command = commandAt(drop.scenario, owner);
    const auto replace = [&] { return selecting(owner, pickRecords(drop, owner, node)); };
    const bool isReplaceable = isOneOf(command, {"onto-elem", "narrow"});
    if (finder.contexts().empty())
        return isReplaceable && !drop.finderUnder(ownerOf(owner)).contexts().empty() ? replace()
                                                                                     : refuseForNoContext(drop);

    const bool hasIndividual = individualOf(drop.scenario, owner).has_value();
    const bool isWhole = drop.isOnData() ? hasParts(drop, node) : isCompound(drop.document(), node);
    const bool isValue = !drop.isOnData() || givesValues(drop, node);
    const bool isRecord =
        drop.isOnData() ? !isValue : isWhole && likesOf(drop.tree->page(), node, finder.contextOf(node)).size() > 1;
    Choices<Dropped> choices;
    if (hasIndividual && isValue) {
        choices.add(Tr::tr("A new value"), [&] {
            const Path step = insertStep(drop.scenario, {owner}, newStep("value-of"));
            return selecting(step, pickValue(drop, finder, step, node));
        });
    }
    if (!hasIndividual || isWhole) {
        const auto addRecords = [&] {
            const Path step = insertStep(drop.scenario, {owner}, newStep("onto-elem"));
            return selecting(step, pickRecords(drop, step, node));
        };
        choices.add(Tr::tr("New records"), addRecords, isRecord);
        const NodeId row = drop.isOnData() ? noNode : clickableAt(drop.document(), node);
        if (row != noNode && isCompound(drop.document(), row)
            && likesOf(drop.tree->page(), row, finder.contextOf(row)).size() > 1) {
            const auto addOpened = [&, row]() -> Dropped {
                const Path step = insertStep(drop.scenario, {owner}, newStep("onto-elem"));
                return pickRecords(drop, step, row) ? addClick(drop, step, row) : std::nullopt;
            };
            choices.add(Tr::tr("New records, each opened by a click"), addOpened, true);
        }
    }
    if (command == "onto-elem" && isValue)
        choices.add(Tr::tr("Identifies it"), [&] { return selecting(owner, identifyBy(drop, owner, node)); });
    offerLinkUses(choices, drop, finder, owner, node);
    if (isReplaceable)
        choices.add(Tr::tr("This step's records, in place of the present ones"), replace);
    return choices.ask(drop.dialogue, Tr::tr("What is this element?"));
}

Dropped giveToArgument(Drop &drop, const SelectorFinder &finder, const Path &step, NodeId node)
{
    Path argument = childPath(step, "value");
    if (commandAt(drop.scenario, step) == "function") {
        Json parameters = Json::array();
        forEachOf(member(drop.at(step), "params"), {},
                  [&](const Json &one, const Path &) { parameters.push_back(one); });
        argument = childPath(childPath(step, "params"), parameters.size());
        setKey(drop.scenario, step, "params", parameters);
    }
    editable(drop.scenario, argument) = newStep("value-of");
    return selecting(step, pickValue(drop, finder, argument, node));
}

/// The steps of a template on whose elements `node` lies, outermost first, after the template itself.
std::vector<Path> holdersOf(const Drop &drop, const Path &templatePath, NodeId node)
{
    Trace trace = traceOnPage(drop.scenario, templatePath, drop.tree->page()).steps;
    std::vector<std::pair<NodeId, Path>> holders{{0, templatePath}};
    forEachNode(drop.scenario, templatePath, [&](const Path &step) {
        const std::string command = commandAt(drop.scenario, step);
        if (command == "paginate")
            holders.emplace_back(0, step);
        if (!isOneOf(command, {"onto-elem", "narrow"}))
            return;
        const Items &matches = trace[step].matches;
        const auto match = std::find_if(matches.rbegin(), matches.rend(),
                                        [&](const Item &item) { return covers(drop.document(), item, node); });
        if (match != matches.rend())
            holders.emplace_back(match->node, step);
    });
    std::ranges::stable_sort(holders, {}, &std::pair<NodeId, Path>::first);
    std::vector<Path> paths;
    for (auto &holder : holders)
        paths.push_back(std::move(holder.second));
    return paths;
}

Dropped chooseSubject(Drop &drop, const std::string &property, std::vector<Path> holders, const Path &selection)
{
    // For each individual, the innermost of its steps.
    std::map<Path, Path> holderOf;
    std::vector<Path> individuals;
    for (const Path &holder : holders) {
        const auto individual = individualOf(drop.scenario, holder);
        if (individual && holderOf.insert_or_assign(*individual, holder).second)
            individuals.insert(individuals.begin(), *individual);
    }
    if (individuals.empty()) {
        // The element lies outside all records, as a heading above the rows does.
        forEachNode(drop.scenario, holders.front(), [&](const Path &step) {
            if (commandAt(drop.scenario, step) == "onto-elem" && holderOf.emplace(step, step).second)
                individuals.insert(isWithin(selection, step) ? individuals.begin() : individuals.end(), step);
        });
    }
    if (individuals.empty())
        return holders.back();

    std::vector<Path> fitting;
    std::ranges::copy_if(individuals, std::back_inserter(fitting), [&](const Path &individual) {
        const auto classes = irisAt(drop.scenario, individual, "typeof");
        return drop.vocabulary.fits(property,
                                    drop.vocabulary.withAncestors({classes.begin(), classes.end()}, TermKind::Class));
    });
    Choices<Dropped> choices;
    for (const Path &individual : fitting.empty() ? individuals : fitting)
        choices.add(titleOfNode(drop.scenario, individual), [holder = holderOf[individual]] { return holder; });
    return choices.ask(drop.dialogue, Tr::tr("Whose property is it?"));
}

/// A class names the records around the element if they have none, and makes new ones otherwise.
Path placeForClass(Drop &drop, const std::vector<Path> &holders)
{
    const Path &innermost = holders.back();
    const Json &step = drop.at(innermost);
    if (commandAt(drop.scenario, innermost) != "onto-elem" || !step.contains("typeof"))
        return innermost;
    return insertStep(drop.scenario, {innermost}, newStep("onto-elem"));
}

} // namespace

Dropped dropElement(Drop &drop, NodeId node, const Path &target)
{
    if (kindOfNode(target) != NodeKind::Step)
        return addChild(drop, node, target);
    const std::string command = commandAt(drop.scenario, target);
    const bool isSet = drop.at(target).contains(command == "condition" ? "value" : "selector");
    if (isSet && holdsSteps(drop.scenario, target))
        return addChild(drop, node, target);
    const SelectorFinder finder = drop.finderUnder(ownerOf(target));
    if (finder.contexts().empty())
        return refuseForNoContext(drop);

    if (command == "value-of")
        return selecting(target, pickValue(drop, finder, target, node));
    if (command == "onto-elem" || command == "narrow")
        return selecting(target, pickRecords(drop, target, node));
    if (command == "function" || command == "condition")
        return giveToArgument(drop, finder, target, node);
    if (command == "call-template")
        return selecting(target, pickLinks(drop, finder, target, node));
    if (command == "paginate")
        return selecting(target, pickNextLink(drop, target, node));
    if (command != "user-event" || drop.isOnData())
        return drop.refuse(Tr::tr("This step takes no element."));
    drop.setSelector(target, finder.find(node, {node}).selector);
    return target;
}

Dropped dropTermOnElement(Drop &drop, const DraggedTerm &term, NodeId node, const Path &selection)
{
    if (term.kind == TermKind::Individual)
        return dropTerm(drop, term, templateOf(selection));
    const std::vector<Path> holders = holdersOf(drop, templateOf(selection), node);
    const Dropped target =
        term.kind == TermKind::Class ? placeForClass(drop, holders) : chooseSubject(drop, term.iri, holders, selection);
    const Dropped step = target ? dropTerm(drop, term, *target) : std::nullopt;
    if (!step || drop.at(*step).contains("selector"))
        return step;
    return dropElement(drop, node, *step);
}

} // namespace sowl
