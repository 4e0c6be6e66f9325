#include "editor/authoring/drops/TermDrops.h"

#include "crawler/scenario/Terms.h"
#include "editor/authoring/drops/ValueFitting.h"
#include "editor/authoring/drops/ValuePicking.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

std::string spelled(const Drop &drop, const std::string &iri)
{
    return Terms(drop.scenario).compact(iri);
}

/// Where a new step goes that is dropped on `target`: into it, or else after it.
Slot slotAt(const Drop &drop, const Path &target)
{
    return holdsSteps(drop.scenario, target) ? Slot{target} : Slot{ownerOf(target), indexOfNode(target) + 1};
}

Dropped dropClass(Drop &drop, const std::string &iri, const Path &target)
{
    if (commandAt(drop.scenario, target).makesIndividuals()) {
        drop.step(target).set(key::classes, spelled(drop, iri));
        return target;
    }
    if (!holdsSteps(drop.scenario, target))
        return drop.refuse(Tr::tr("A class goes on a template, or on a step that holds steps."));
    return insertStep(drop.scenario, {target}, newStep(commands::ontoElem(), {{key::classes, spelled(drop, iri)}}));
}

Dropped dropIndividual(Drop &drop, const std::string &iri, const Path &target)
{
    if (commandAt(drop.scenario, target) != commands::valueOf())
        return drop.refuse(Tr::tr("An individual goes on a value's step, which then always gives it."));
    drop.step(target).remove({key::selector, key::attribute, key::value, key::except, key::content, key::exec,
                              key::split, key::regexp, key::replace, key::map, key::lookUp, key::locale, key::range,
                              key::fingerprint});
    // As a link, a bare name would be resolved against the page.
    drop.step(target).set(key::text, Terms(drop.scenario).prefixes().compact(iri));
    drop.step(target).setType("iri");
    return target;
}

Dropped makeLiteral(Drop &drop, const Path &step)
{
    setTypeByRange(drop, step);
    if (drop.step(step).has(key::selector))
        fitValues(drop, step);
    return step;
}

Dropped makeLink(Drop &drop, const Path &step)
{
    drop.step(step).setType("iri");
    if (commandAt(drop.scenario, step) == commands::valueOf())
        takeLink(drop, step);
    return step;
}

QString questionOn(const Drop &drop, const std::string &property)
{
    return Tr::tr("What is %1 here?").arg(toQt(spelled(drop, property)));
}

Dropped setProperty(Drop &drop, const std::string &iri, const Path &step)
{
    const Range range = drop.vocabulary.rangeOf(iri);
    const bool isLinkAlready = drop.step(step).givesIris();
    drop.step(step).set(key::property, spelled(drop, iri));
    if (isLinkAlready && (range.link || !range.classes.empty()))
        return step;
    Choices<Dropped> choices;
    if (!range.datatypes.empty())
        choices.add(Tr::tr("A value"), [&] { return makeLiteral(drop, step); });
    if (range.link || !range.classes.empty())
        choices.add(Tr::tr("A link"), [&] { return makeLink(drop, step); });
    return choices.ask(drop.dialogue, questionOn(drop, iri));
}

bool awaitsRelation(const Drop &drop, const Path &target)
{
    return commandAt(drop.scenario, target).makesIndividuals() && !drop.step(target).hasAny({key::rel, key::rev})
           && individualOf(drop.scenario, ownerOf(target)).value_or(target) != target;
}

Dropped dropProperty(Drop &drop, const std::string &iri, const Path &target, bool mayRelate)
{
    if (commandAt(drop.scenario, target).onlyGivesValues())
        return setProperty(drop, iri, target);
    if (!individualOf(drop.scenario, target))
        return drop.refuse(Tr::tr("A property needs something to describe: drop a class first, then this on it."));

    const Range range = drop.vocabulary.rangeOf(iri);
    const std::string name = spelled(drop, iri);
    const auto add = [&](const Json &step) { return insertStep(drop.scenario, slotAt(drop, target), step); };
    const Json value = newStep(commands::valueOf(), {{key::property, name}});
    Choices<Dropped> choices;
    if (!range.datatypes.empty())
        choices.add(Tr::tr("A value"), [&] { return makeLiteral(drop, add(value)); });
    if (range.link)
        choices.add(Tr::tr("A link"), [&] { return makeLink(drop, add(value)); });

    if (!range.classes.empty() && mayRelate && awaitsRelation(drop, target)) {
        choices.add(Tr::tr("What leads to this step's individuals"), [&] {
            drop.step(target).set(key::rel, name);
            return target;
        });
        return choices.ask(drop.dialogue, questionOn(drop, iri));
    }
    for (const std::string &rangeClass : range.classes) {
        const std::string type = rangeClass.empty() ? std::string() : spelled(drop, rangeClass);
        Json nested = newStep(commands::ontoElem(), {{key::rel, name}});
        if (!type.empty())
            nested["typeof"] = type;
        choices.add(
            type.empty() ? Tr::tr("An individual") : Tr::tr("An individual of %1").arg(toQt(type)),
            [=] { return add(nested); }, range.datatypes.empty() && !range.link && localName(rangeClass) == "Person");
    }
    return choices.ask(drop.dialogue, questionOn(drop, iri));
}

} // namespace

Path receiverOf(const Json &scenario, const Path &target)
{
    if (commandAt(scenario, target) == commands::callTemplate())
        return findTemplate(scenario, textOf(valueAt(scenario, target), "name")).value_or(target);
    return nodeOrStart(scenario, target);
}

Dropped addProperty(Drop &drop, const std::string &iri, const Path &owner)
{
    return dropProperty(drop, iri, owner, false);
}

Dropped dropTerm(Drop &drop, const DraggedTerm &term, Path target)
{
    target = receiverOf(drop.scenario, target);
    if (target.empty())
        target = addTemplate(drop.scenario, {{"name", "init"}});
    switch (term.kind) {
    case TermKind::Class: return dropClass(drop, term.iri, target);
    case TermKind::Property: return dropProperty(drop, term.iri, target, true);
    case TermKind::Individual: break;
    }
    return dropIndividual(drop, term.iri, target);
}

} // namespace sowl
