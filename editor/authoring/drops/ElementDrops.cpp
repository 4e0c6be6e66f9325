#include "editor/authoring/drops/ElementDrops.h"

#include "editor/authoring/drops/ClickPicking.h"
#include "editor/authoring/drops/DataPicking.h"
#include "editor/authoring/drops/FormPicking.h"
#include "editor/authoring/drops/HeaderPicking.h"
#include "editor/authoring/drops/LinkPicking.h"
#include "editor/authoring/drops/RecordPicking.h"
#include "editor/authoring/drops/TermDrops.h"
#include "editor/authoring/drops/ValuePicking.h"
#include "editor/authoring/scenario/StepTexts.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/selectors/Likeness.h"

namespace sowl {
namespace {

using Reads = Command::Reads;

Dropped selecting(const Path &step, bool succeeded)
{
    return succeeded ? Dropped(step) : std::nullopt;
}

Dropped addChild(Drop &drop, NodeId node, const Path &owner)
{
    const SelectorFinder finder = drop.finderUnder(owner);
    const Command &command = commandAt(drop.scenario, owner);
    const auto replace = [&] { return selecting(owner, pickRecords(drop, owner, node)); };
    const bool isReplaceable = command.reads == Reads::Records;
    if (finder.contexts().empty()) {
        const bool hasStart = isReplaceable && !drop.finderUnder(ownerOf(owner)).contexts().empty();
        return hasStart ? replace() : drop.refuseForNoContext();
    }

    const bool hasIndividual = individualOf(drop.scenario, owner).has_value();
    const bool isWhole = drop.isOnData() ? hasParts(drop, node) : isCompound(drop.document(), node);
    const bool isValue = !drop.isOnData() || givesValues(drop, node);
    const bool isRecord =
        drop.isOnData() ? !isValue : isWhole && likesOf(drop.tree->page(), node, finder.contextOf(node)).size() > 1;
    Choices<Dropped> choices;
    if (hasIndividual && isValue) {
        choices.add(Tr::tr("A new value"), [&] {
            const Path step = insertStep(drop.scenario, {owner}, newStep(commands::valueOf()));
            return selecting(step, pickValue(drop, finder, step, node));
        });
    }
    if (!hasIndividual || isWhole) {
        const auto addRecords = [&] {
            const Path step = insertStep(drop.scenario, {owner}, newStep(commands::ontoElem()));
            return selecting(step, pickRecords(drop, step, node));
        };
        choices.add(Tr::tr("New records"), addRecords, isRecord);
        const NodeId row = drop.isOnData() ? noNode : clickableAt(drop, node);
        if (row != noNode && isCompound(drop.document(), row)
            && likesOf(drop.tree->page(), row, finder.contextOf(row)).size() > 1) {
            const auto addOpened = [&, row]() -> Dropped {
                const Path step = insertStep(drop.scenario, {owner}, newStep(commands::ontoElem()));
                return pickRecords(drop, step, row) ? addClick(drop, step, row) : std::nullopt;
            };
            choices.add(Tr::tr("New records, each opened by a click"), addOpened, true);
        }
    }
    if (command.makesIndividuals() && isValue)
        choices.add(Tr::tr("Identifies it"), [&] { return selecting(owner, identifyBy(drop, owner, node)); });
    offerLinkUses(choices, drop, finder, owner, node);
    offerFormUses(choices, drop, finder, owner, node);
    offerHeaderUse(choices, drop, owner, node);
    if (isReplaceable)
        choices.add(Tr::tr("This step's records, in place of the present ones"), replace);
    return choices.ask(drop.dialogue, Tr::tr("What is this element?"));
}

/// The first of the command's keys that holds other commands.
const Key &argumentKeyOf(const Command &command)
{
    const auto found = std::ranges::find_if(
        command.keys, [](const Key &key) { return key.kind == Key::Kind::Value || key.kind == Key::Kind::Values; });
    assert(found != command.keys.end());
    return *found;
}

Dropped giveToArgument(Drop &drop, const SelectorFinder &finder, const Path &step, NodeId node)
{
    const Key &key = argumentKeyOf(commandAt(drop.scenario, step));
    Path argument = childPath(step, key.name);
    if (key.kind == Key::Kind::Values) {
        Json list = Json::array();
        forEachOf(drop.at(argument), {}, [&](const Json &one, const Path &) { list.push_back(one); });
        editable(drop.scenario, argument) = list;
        argument = childPath(argument, list.size());
    }
    editable(drop.scenario, argument) = newStep(commands::valueOf());
    return selecting(step, pickValue(drop, finder, argument, node));
}

/// The steps of a template on whose elements `node` lies, outermost first, after the template itself.
std::vector<Path> holdersOf(const Drop &drop, const Path &templatePath, NodeId node)
{
    Trace trace = traceOnPage(compileForEditing(drop.scenario), templatePath, drop.tree->page()).steps;
    std::vector<std::pair<NodeId, Path>> holders{{0, templatePath}};
    forEachNode(drop.scenario, templatePath, [&](const Path &step) {
        const Command &command = commandAt(drop.scenario, step);
        if (command.reads == Reads::NextLink)
            holders.emplace_back(0, step);
        if (command.reads != Reads::Records)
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
            if (commandAt(drop.scenario, step).makesIndividuals() && holderOf.emplace(step, step).second)
                individuals.insert(isWithin(selection, step) ? individuals.begin() : individuals.end(), step);
        });
    }
    if (individuals.empty())
        return holders.back();

    std::vector<Path> fitting;
    std::ranges::copy_if(individuals, std::back_inserter(fitting), [&](const Path &individual) {
        const auto classes = drop.step(individual).iris(key::classes);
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
    if (!commandAt(drop.scenario, innermost).makesIndividuals() || !drop.step(innermost).has(key::classes))
        return innermost;
    return insertStep(drop.scenario, {innermost}, newStep(commands::ontoElem()));
}

} // namespace

Dropped dropElement(Drop &drop, NodeId node, const Path &target)
{
    if (kindOfNode(target) != NodeKind::Step)
        return addChild(drop, node, target);
    const Command &command = commandAt(drop.scenario, target);
    const bool isSet =
        drop.at(target).contains(command.reads == Reads::Arguments ? argumentKeyOf(command).name : key::selector)
        || (command.reads == Reads::NextLink && drop.step(target).has(key::increment));
    if (isSet && holdsSteps(drop.scenario, target))
        return addChild(drop, node, target);
    const SelectorFinder finder = drop.finderUnder(ownerOf(target));
    if (finder.contexts().empty())
        return drop.refuseForNoContext();
    switch (command.reads) {
    case Reads::Value: return selecting(target, pickValue(drop, finder, target, node));
    case Reads::Records: return selecting(target, pickRecords(drop, target, node));
    case Reads::Arguments: return giveToArgument(drop, finder, target, node);
    case Reads::Links: return selecting(target, pickLinks(drop, finder, target, node));
    case Reads::NextLink: return selecting(target, pickNextLink(drop, target, node));
    case Reads::Target:
    case Reads::Nothing: break;
    }
    if (command.reads == Reads::Nothing || drop.isOnData())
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
    if (!step || drop.step(*step).has(key::selector))
        return step;
    return dropElement(drop, node, *step);
}

} // namespace sowl
