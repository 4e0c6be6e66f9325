#include "editor/authoring/drops/Correcting.h"

#include "crawler/value/Datatypes.h"
#include "editor/authoring/drops/ElementDrops.h"
#include "editor/authoring/drops/RangePicking.h"
#include "editor/authoring/drops/RecordPicking.h"
#include "editor/authoring/drops/Relearning.h"
#include "editor/authoring/drops/Sources.h"
#include "editor/authoring/drops/Splitting.h"
#include "editor/authoring/drops/Teaching.h"
#include "editor/authoring/drops/ValueFitting.h"
#include "editor/authoring/drops/ValuePicking.h"
#include "editor/authoring/learner/Occurrences.h"
#include "editor/authoring/scenario/StepTexts.h"
#include "editor/authoring/selectors/DataPaths.h"
#include "editor/authoring/selectors/Proposals.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

const ValueKinds &kindsOf(const Drop &drop)
{
    return ValueKinds::in(languageOf(drop.document()));
}

Texts textsIn(const SelectorFinder &finder, const Item &record, const ValueRule &rule)
{
    return valuesOf(columnOf(SelectorFinder(finder.page(), {record}), rule));
}

/// By its datatype, or by what its pattern finds.
ValueKind kindOfStep(const Drop &drop, const Path &step, const SelectorFinder &finder)
{
    const Texts types = drop.step(step).iris(key::type);
    const std::string_view name = types.empty() ? "" : xsd.nameOf(types.front());
    if (isOneOf(name, {"date", "time"}) && !drop.step(step).has(key::range))
        return name == "date" ? ValueKind::Date : ValueKind::Time;
    const Texts values =
        drop.step(step).has(key::regexp) ? valuesOf(columnOf(finder, ValueRule::of(drop.at(step)))) : Texts();
    const ValueKind kind = values.empty() ? ValueKind::Text : kindsOf(drop).shapeOf(toQt(values.front())).kind;
    return kind == ValueKind::Code ? ValueKind::Text : kind;
}

/// Those in the record, with whole texts first; else the nearest before it, where a group has its heading.
std::optional<PointedValue> placeOf(const Drop &drop, const SelectorFinder &finder, const Item &record,
                                    const std::string &text, const Items &present)
{
    const Document &document = drop.document();
    std::vector<PointedValue> places = Occurrences(finder.page(), record).of(text);
    if (places.empty()) {
        places = Occurrences(finder.page()).of(text);
        std::erase_if(places, [&](const PointedValue &place) {
            return place.node > record.node || covers(document, finder.contextOf(place.node), place.node);
        });
        return places.empty() ? std::nullopt : std::optional(places.back());
    }
    return std::ranges::min(places, {}, [&](const PointedValue &place) {
        const auto holdsIt = [&](const Item &match) { return covers(document, match, place.node); };
        return std::tuple(!place.attribute.empty(), textAt(document, place.node) != place.text,
                          std::ranges::none_of(present, holdsIt));
    });
}

/// The page's own spelling of a date, a time or a number that was typed as the table shows such values.
std::optional<std::string> spellingOf(const Drop &drop, const Path &step, const Item &record, const std::string &typed)
{
    const Texts types = drop.step(step).iris(key::type);
    if (types.size() != 1 || drop.step(step).givesIris())
        return {};
    const auto locale = localeOfStep(drop, step);
    const Result<std::string> meant = readAs(types.front(), typed, *locale, true);
    const QString text = toQt(textOf(drop.document(), record));
    for (const ValueKind kind : {ValueKind::Date, ValueKind::Time, ValueKind::Price}) {
        for (const auto &[begin, end] : kindsOf(drop).find(kind, text)) {
            const std::string spelling = text.sliced(begin, end - begin).toStdString();
            const Result<std::string> read = readAs(types.front(), spelling, *locale, false);
            if (meant && read && *read == *meant)
                return spelling;
        }
    }
    return {};
}

/// A nested individual that stands for a name moves to the element that has the name.
Dropped correctName(Drop &drop, const Path &step, NodeId node)
{
    const Path owner = ownerOf(step);
    const SelectorFinder finder = drop.finderUnder(ownerOf(owner));
    if (finder.contexts().empty())
        return drop.refuseForNoContext();
    const Item &record = finder.contextOf(node);
    const PointedValue value = valuePointedAt(drop, node, record, ValueKind::Text);
    const NodeId holder = holderOfText(finder.page(), value.node, record);
    const std::string whole = textAt(drop.document(), holder);
    if (!relearn(drop, owner, finder, {holder, whole}, Patterns::None))
        return drop.refuse(Tr::tr("No selector finds this element together with your earlier examples."));
    if (value.text != whole) {
        drop.corrections.clear();
        return relearn(drop, step, drop.finderUnder(owner), value, Patterns::AlsoLearnt);
    }
    return step;
}

/// A table may write a value once, for all the rows down to the next one.
bool takeFromAbove(Drop &drop, const Path &step, const SelectorFinder &finder, NodeId node, const Item &meant)
{
    const Document &document = drop.document();
    const Item &record = finder.contextOf(node);
    ValueRule rule = ValueRule::of(drop.at(step));
    const Items matches = SelectorFinder(finder.page(), {record}).allMatchesOf(rule.selector);
    if (!record.isNode() || !meant.isNode() || document.parent(record.node) != document.parent(meant.node)
        || matches.size() != 1 || !covers(document, record, node) || !covers(document, matches.front(), node)
        || !textsIn(finder, meant, rule).empty())
        return false;
    const Texts wanted = textsIn(finder, record, rule);
    const Column before = columnOf(finder, rule);
    const std::string path = textOf(positionalPath(document, matches.front().node, record), "value");
    const std::string has = "normalize-space(" + path + ')';
    rule.selector = typedSelector("xpath", "(self::*[" + has + "] | self::*[not(" + has + ")]/preceding-sibling::"
                                               + std::string(document.name(record.node)) + '[' + has + "][1])/" + path);
    const Column after = columnOf(finder, rule);
    if (textsIn(finder, meant, rule) != wanted
        || !std::ranges::equal(before, after,
                               [](const Texts &one, const Texts &other) { return one.empty() || one == other; }))
        return false;
    drop.setSelector(step, rule.selector);
    drop.dialogue.tell(Tr::tr("A record without this value now takes it from the one above."));
    return true;
}

bool hasSeveralValues(const SelectorFinder &finder, const ValueRule &rule)
{
    const Column column = columnOf(finder, rule);
    return 2 * std::ranges::count_if(column, [](const Texts &texts) { return texts.size() > 1; })
           > ptrdiff_t(filledCountOf(column));
}

Dropped correctWith(Drop &drop, const Path &step, const SelectorFinder &finder, PointedValue value)
{
    const Item &record = finder.contextOf(value.node);
    const ValueRule present = ValueRule::of(drop.at(step));
    const bool isSet = drop.step(step).has(key::selector);
    const Texts before = isSet ? textsIn(finder, record, present) : Texts();
    if (before == Texts{value.text} && !drop.step(step).has(key::range)) {
        drop.corrections.push_back(value);
        drop.dialogue.tell(Tr::tr("That record has this value already."));
        return step;
    }
    if (value.attribute.empty() && takeEndByExample(drop, step, finder, value.node, value.text))
        return step;
    value = withFootnotes(drop.document(), value);
    const bool isWhole = !value.attribute.empty() || textAt(drop.document(), value.node) == value.text;
    if (isSet && isWhole && !contains(before, value.text) && hasSeveralValues(finder, present))
        return addExample(drop, step, value.node);
    const Dropped learnt = relearn(drop, step, finder, value, Patterns::AlsoLearnt);
    if (!learnt)
        return drop.refuse(Tr::tr("No rule gives just this part of the text. Try to mark whole words."));
    if (isAddressAttribute(value.attribute))
        drop.step(*learnt).setType("iri");
    else if (isAddressAttribute(present.attribute) && !drop.step(*learnt).hasAny({key::map, key::lookUp}))
        setTypeByRange(drop, *learnt);
    if (isWhole && value.attribute.empty())
        leaveOutFootnotes(drop, finder, *learnt);
    // A text that has become a date, by losing the words around it, is read as one.
    const bool isOpen = !drop.step(*learnt).hasAny({key::type, key::map, key::lookUp});
    fitValues(drop, *learnt);
    const ValueKind kind = kindsOf(drop).shapeOf(toQt(value.text)).kind;
    if (isOpen && !drop.step(*learnt).has(key::type) && (kind == ValueKind::Date || kind == ValueKind::Time))
        guessDatatypeIfOpen(drop, *learnt);
    return learnt;
}

} // namespace

PointedValue withFootnotes(const Document &document, const PointedValue &value)
{
    const NodeId element = document.isElement(value.node) ? value.node : document.parent(value.node);
    Items marks;
    for (NodeId node = element; node < document.end(element); ++node) {
        if (isFootnote(document, node))
            marks.push_back({node});
    }
    const bool isAll = value.attribute.empty() && !marks.empty() && textOf(document, {element}, marks) == value.text;
    return isAll ? PointedValue{element, textAt(document, element)} : value;
}

PointedValue valuePointedAt(const Drop &drop, NodeId node, const Item &record, ValueKind kind)
{
    const Document &document = drop.document();
    Page &page = drop.tree->page();
    if (!drop.live.marked.empty()) {
        const NodeId around = document.isElement(node) ? node : document.parent(node);
        const std::vector<PointedValue> places = Occurrences(page, {around}).of(drop.live.marked);
        const auto isHere = [&](const PointedValue &place) { return place.attribute.empty() && place.node == node; };
        auto found = std::ranges::find_if(places, isHere);
        if (found == places.end())
            found = std::ranges::find(places, "", &PointedValue::attribute);
        if (found != places.end())
            return *found;
    }
    const QString text = toQt(textAt(document, node));
    const auto distanceOf = [&](const ValueKinds::Stretch &stretch) {
        const auto lettersTo = [&](qsizetype end) { return end - text.left(end).count(u' '); };
        const auto pointer = qsizetype(drop.live.lettersBefore);
        return std::max(lettersTo(stretch.begin) - pointer, pointer - lettersTo(stretch.end));
    };
    if (const auto stretches =
            kind == ValueKind::Text ? std::vector<ValueKinds::Stretch>() : kindsOf(drop).find(kind, text);
        !stretches.empty()) {
        const auto [begin, end] = std::ranges::min(stretches, {}, distanceOf);
        return {node, text.sliced(begin, end - begin).toStdString()};
    }
    return {holderOfText(page, node, record), text.toStdString()};
}

Dropped correctByPointing(Drop &drop, const Path &step, NodeId node, NodeId meant)
{
    if (namesOwner(drop, step) && !drop.isOnData())
        return correctName(drop, step, node);
    if (commandAt(drop.scenario, step) != commands::valueOf() || drop.isOnData()) {
        const Path target = namesOwner(drop, step) ? ownerOf(step) : step;
        if (commandAt(drop.scenario, target).makesIndividuals())
            drop.step(target).remove({key::selector});
        return dropElement(drop, node, target);
    }
    const SelectorFinder finder = drop.finderUnder(ownerOf(step));
    if (finder.contexts().empty())
        return drop.refuseForNoContext();
    // What has no text to learn from is read as after a drop, which also refuses an element of no record.
    const auto dropInstead = [&] { return pickValue(drop, finder, step, node) ? Dropped(step) : std::nullopt; };
    if (!finder.reaches(node) || drop.step(step).hasAny({key::value, key::split}))
        return dropInstead();

    const Item &record = finder.contextOf(node);
    if (meant != noNode && meant > record.node && takeFromAbove(drop, step, finder, node, finder.contextOf(meant)))
        return step;
    const std::string attribute = drop.step(step).text(key::attribute);
    if (drop.live.marked.empty()
        && (!attribute.empty() || (drop.step(step).givesIris() && !drop.step(step).hasAny({key::map, key::lookUp})))) {
        const Sources sources = sourcesOf(finder.page(), node, record, drop.step(step).givesIris());
        const auto same = std::ranges::find(sources.all, attribute, &ValueSource::attribute);
        const ValueSource &source =
            same != sources.all.end() && !attribute.empty() ? *same : sources.all[sources.likely];
        if (!source.attribute.empty())
            return correctWith(drop, step, finder, {source.node, source.sample, source.attribute});
    }
    PointedValue value = valuePointedAt(drop, node, record, kindOfStep(drop, step, finder));
    if (value.text.empty())
        return dropInstead();
    // The step's pattern may be right, and only have missed this element.
    const ValueRule present = ValueRule::of(drop.at(step));
    if (const Texts cut = cutBy({{value.text}}, present.regexp).front();
        drop.live.marked.empty() && !cut.empty() && cut != textsIn(finder, record, present))
        value.text = cut.front();
    return correctWith(drop, step, finder, value);
}

Dropped correctByTyping(Drop &drop, const Path &step, NodeId node, const QString &typed)
{
    const Path reader = namesOwner(drop, step) ? ownerOf(step) : step;
    const bool readsElement = drop.step(reader).has(key::selector) || awaitsElement(drop.at(reader));
    if (!drop.tree || !readsElement || commandAt(drop.scenario, step) != commands::valueOf())
        return drop.refuse(Tr::tr("This value is not read from one element. Change it in the step's form."));
    const SelectorFinder finder = drop.finderUnder(ownerOf(reader));
    if (finder.contexts().empty() || !finder.reaches(node))
        return drop.refuseForNoContext();
    const Item &record = finder.contextOf(node);
    const ValueRule present = ValueRule::of(drop.at(reader));
    const std::string text = typed.simplified().toStdString();
    if (text.empty()) {
        return relearnWithout(drop, reader, finder, record)
                   ? Dropped(step)
                   : drop.refuse(Tr::tr("Nothing tells this element from those of the other records. To leave out a "
                                        "text wherever it stands, use Map."));
    }
    const Items matches = SelectorFinder(finder.page(), {record}).allMatchesOf(present.selector);
    if (reader == step && matches.size() == 1 && takeEndByExample(drop, step, finder, matches.front().node, text))
        return step;
    const std::optional<PointedValue> place =
        placeOf(drop, finder, record, spellingOf(drop, step, record, text).value_or(text), matches);
    if (!place && typed.contains(u'|')) {
        static const QRegularExpression bar(R"(\s*\|\s*)");
        return splitText(drop, step, node, typed.simplified().split(bar, Qt::SkipEmptyParts));
    }
    if (!place)
        return drop.refuse(Tr::tr("This record does not have %1. Type the value as the page writes it; to replace a "
                                  "text by another, use Map.")
                               .arg(quote(text)));
    if (reader == step)
        return correctWith(drop, step, finder, *place);
    drop.live.marked = place->text;
    return correctByPointing(drop, step, place->node);
}

} // namespace sowl
