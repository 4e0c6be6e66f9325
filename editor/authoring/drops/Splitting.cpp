#include "editor/authoring/drops/Splitting.h"

#include "crawler/scenario/Terms.h"
#include "editor/authoring/drops/RecordPicking.h"
#include "editor/authoring/drops/ValueFitting.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/authoring/values/Separators.h"

namespace sowl {
namespace {

constexpr qsizetype longestOption = 90;

QString spelled(const QStringList &parts)
{
    return shortened(parts.join(u"  |  "), longestOption);
}

struct Listing
{
    QStringList texts;
    QString sample;
    std::vector<WayToSplit> ways;
};

/// The ways for the text at `node`, or else for the first that lists things.
Listing listingOf(const Drop &drop, const SelectorFinder &finder, const ValueRule &rule, NodeId node)
{
    Listing listing{textsOf(columnOf(finder, rule))};
    QStringList samples = listing.texts;
    if (node != noNode)
        samples = textsOf(columnOf(SelectorFinder(finder.page(), {finder.contextOf(node)}), rule)) + samples;
    const std::string language = languageOf(drop.document());
    for (const QString &sample : samples) {
        listing.ways = waysToSplit(listing.texts, sample, language);
        if (listing.sample.isEmpty() || !listing.ways.empty())
            listing.sample = sample;
        if (!listing.ways.empty())
            break;
    }
    return listing;
}

Dropped intoValues(Drop &drop, const Path &step, const WayToSplit &way)
{
    // A pattern works on the parts, so one that finds the list goes into a command before.
    if (const StepEditor editor = drop.step(step); editor.has(key::regexp) && !editor.has(key::split)) {
        Json inner = newStep(commands::valueOf());
        for (const StepKey key :
             {key::selector, key::attribute, key::except, key::content, key::line, key::regexp, key::replace}) {
            StepEditor(inner).set(key, editor[key]);
            editor.remove({key});
        }
        editor.remove({key::fingerprint});
        editor.set(key::value, inner);
    }
    drop.step(step).set(key::split, way.pattern.toStdString());
    fitValues(drop, step);
    return step;
}

Dropped intoIndividuals(Drop &drop, const Path &step, const WayToSplit &way, const std::string &type)
{
    const StepRef value(drop.scenario, step);
    Json nested = newStep(commands::ontoElem(), {{key::rel, value[key::property]},
                                                 {key::selector, value[key::selector]},
                                                 {key::split, way.pattern.toStdString()}});
    StepEditor(nested).set(key::classes, type.empty() ? Json() : Json(Terms(drop.scenario).compact(type)));
    forgetIdentityBy(drop, step);
    editable(drop.scenario, step) = std::move(nested);
    nameByOwnText(drop, step);
    return step;
}

Dropped chooseKind(Drop &drop, const Path &step, const WayToSplit &way)
{
    if (commandAt(drop.scenario, step).makesIndividuals()) {
        drop.step(step).set(key::split, way.pattern.toStdString());
        nameByOwnText(drop, step);
        return step;
    }
    const Texts properties = drop.step(step).iris(key::property);
    const Range range = drop.vocabulary.rangeOf(properties.empty() ? "" : properties.front());
    const bool isWhole = !drop.step(step).hasAny({key::attribute, key::line, key::value, key::map, key::lookUp,
                                                  key::exec, key::type, key::except, key::content})
                         && !drop.step(step).has(key::regexp);
    const Definition *definition = properties.empty() ? nullptr : drop.vocabulary.find(properties.front());
    const bool isOpen = !properties.empty() && (!definition || definition->ranges.empty())
                        && !(definition && definition->types.contains(owl("DatatypeProperty")));
    Choices<Dropped> choices;
    choices.add(Tr::tr("Values"), [&] { return intoValues(drop, step, way); });
    for (const std::string &type : !isWhole ? Texts() : isOpen ? Texts{""} : range.classes) {
        choices.add(type.empty() ? Tr::tr("Individuals")
                                 : Tr::tr("Individuals of %1").arg(toQt(Terms(drop.scenario).compact(type))),
                    [&, type] { return intoIndividuals(drop, step, way, type); });
    }
    return choices.ask(drop.dialogue, Tr::tr("What are the parts?"));
}

} // namespace

Dropped splitText(Drop &drop, const Path &path, NodeId record, const QStringList &parts)
{
    const Path step = namesOwner(drop, path) ? ownerOf(path) : path;
    if (!drop.tree || !drop.step(step).command().find(key::split) || !drop.step(step).has(key::selector))
        return drop.refuse(Tr::tr("This step reads no text that could be split."));
    const SelectorFinder finder = drop.finderUnder(ownerOf(step));
    if (finder.contexts().empty())
        return drop.refuseForNoContext();
    ValueRule rule = ValueRule::of(drop.at(step));
    // What only takes a label away is done by the split too, which individuals can have.
    if (const QString label = labelOf(textsOf(columnOf(finder, ValueRule{rule.selector})).value(0));
        drop.step(step).has(key::split) || (!label.isEmpty() && rule.regexp == patternAfterLabel(label))) {
        if (!drop.step(step).has(key::split))
            drop.step(step).remove({key::regexp});
        rule.regexp.clear();
    }
    if (!parts.isEmpty()) {
        const QStringList own = textsOf(columnOf(SelectorFinder(finder.page(), {finder.contextOf(record)}), rule));
        const auto way = wayToParts(textsOf(columnOf(finder, rule)), own.value(0), parts, languageOf(drop.document()));
        return way ? chooseKind(drop, step, *way) : drop.refuse(Tr::tr("The record's text does not have these parts."));
    }
    const Listing listing = listingOf(drop, finder, rule, record);
    Choices<Dropped> choices;
    for (const WayToSplit &way : listing.ways)
        choices.add(spelled(way.parts), [&] { return chooseKind(drop, step, way); });
    const ValueRule byLines{rule.selector, {}, ValueRule::everyLine};
    const Column lines = rule.takesAllOfText() && rule.attribute.empty() ? columnOf(finder, byLines) : Column();
    const auto several = std::ranges::find_if(lines, [](const Texts &texts) { return texts.size() > 1; });
    if (several != lines.end() && drop.step(step).command().givesValues()) {
        choices.add(spelled(textsOf({*several})), [&] {
            drop.step(step).set(key::content, "lines");
            drop.step(step).remove({key::split});
            return step;
        });
    } else if (listing.ways.empty()) {
        return drop.refuse(Tr::tr("No sign divides these texts. Type the parts into a cell, with | between them."));
    }
    return choices.ask(drop.dialogue, Tr::tr("Which parts are right?"));
}

bool offerToSplitNames(Drop &drop, const Path &step, NodeId node)
{
    const SelectorFinder finder = drop.finderUnder(ownerOf(step));
    const NodeId link = linkOf(drop.document(), node);
    // A link names one thing, unless the text is only a part of it.
    if (finder.contexts().empty() || !drop.attribute.empty() || (link != noNode && !isCompound(drop.document(), link)))
        return true;
    Listing listing = listingOf(drop, finder, {drop.step(step)[key::selector]}, node);
    std::erase_if(listing.ways, [](const WayToSplit &way) { return !way.isUsual; });
    // Dates and addresses have commas too.
    if (listing.ways.empty() || listing.sample.contains(QRegularExpression(R"(\d)")))
        return true;
    QStringList options{Tr::tr("One: %1").arg(shortened(listing.sample, longestOption))};
    for (const WayToSplit &way : listing.ways)
        options.append(Tr::tr("Several: %1").arg(spelled(way.parts)));
    const auto chosen = drop.dialogue.choose(Tr::tr("How many does this text name?"), options);
    if (chosen.value_or(0) > 0)
        drop.step(step).set(key::split, listing.ways[*chosen - 1].pattern.toStdString());
    return chosen.has_value();
}

} // namespace sowl
