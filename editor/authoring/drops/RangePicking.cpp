#include "editor/authoring/drops/RangePicking.h"

#include "crawler/fingerprint/Phrases.h"
#include "crawler/scenario/Terms.h"
#include "crawler/value/Datatypes.h"
#include "crawler/value/Locale.h"
#include "editor/authoring/drops/ValueFitting.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

/// The last such word counts, as in `end of the begin`.
const char *endNamedBy(const Drop &drop, const Path &step)
{
    const char *end = nullptr;
    for (const std::string &iri : drop.step(step).iris(key::property)) {
        for (const std::string &word : phraseOf(std::string(localName(iri)))) {
            const auto means = [&](const char *sense) { return senseOf(word) == senseOf(sense); };
            if (std::ranges::any_of(std::array{"start", "begin", "beginning", "birth", "min", "low", "open"}, means))
                end = "start";
            if (std::ranges::any_of(std::array{"end", "until", "through", "death", "max", "high", "close"}, means))
                end = "end";
        }
    }
    return end;
}

/// Null unless `text` is a range, and `end` one of its ends.
const char *endMeantBy(const std::string &end, const std::string &text, const std::string &datatype,
                       const Locale &locale)
{
    const Result<RangeEnds> ends = readRange(datatype, text, locale, false);
    if (!ends || ends->start == ends->end || end == text)
        return nullptr;
    for (const bool machineForm : {true, false}) {
        if (const Result<std::string> meant = readAs(datatype, end, locale, machineForm);
            meant && isOneOf(*meant, {ends->start, ends->end}))
            return *meant == ends->start ? "start" : "end";
    }
    // An end that leaves out what the other says is known by its place.
    if (text.starts_with(end))
        return "start";
    return text.ends_with(end) ? "end" : nullptr;
}

} // namespace

bool namesEndOfRange(const Drop &drop, const Path &step)
{
    return endNamedBy(drop, step) != nullptr;
}

bool chooseEndOfRange(Drop &drop, const Path &step, const RangeEnds &sample)
{
    const char *end = endNamedBy(drop, step);
    if (!end && drop.step(step).has(key::range))
        return true;
    if (!end) {
        const auto chosen = drop.dialogue.choose(
            Tr::tr("This is a range. Which end?"),
            {Tr::tr("Its start: %1").arg(toQt(sample.start)), Tr::tr("Its end: %1").arg(toQt(sample.end))});
        if (!chosen)
            return false;
        end = *chosen == 0 ? "start" : "end";
    }
    drop.step(step).set(key::range, end);
    drop.dialogue.tell(end == std::string_view("start") ? Tr::tr("Of a range, the start is taken.")
                                                        : Tr::tr("Of a range, the end is taken."));
    return true;
}

bool takeEndByExample(Drop &drop, const Path &step, const SelectorFinder &finder, NodeId node, const std::string &end)
{
    const Texts own = drop.step(step).iris(key::type);
    const auto locale = localeOfStep(drop, step);
    const auto take = [&](const ValueRule &rule) {
        const Texts texts = valuesOf(columnOf(SelectorFinder(finder.page(), {finder.contextOf(node)}), rule));
        for (const std::string &datatype : own.empty() ? Texts{xsd("date"), xsd("time"), xsd("gYear")} : own) {
            const char *which =
                texts.size() == 1 && hasRanges(datatype) ? endMeantBy(end, texts.front(), datatype, *locale) : nullptr;
            const Texts all = which ? valuesOf(columnOf(finder, rule)) : Texts();
            const auto fits = [&](const std::string &text) { return bool(readRange(datatype, text, *locale, false)); };
            if (2 * size_t(std::ranges::count_if(all, fits)) <= all.size())
                continue;
            rule.writeTo(editable(drop.scenario, step));
            drop.step(step).remove({key::fingerprint});
            drop.step(step).setType(Terms(drop.scenario).compact(datatype));
            drop.step(step).set(key::range, which);
            if (locale != Locale::named(textOf(drop.at("/settings"), "locale")))
                drop.step(step).set(key::locale, locale->name);
            return true;
        }
        return false;
    };
    if (drop.step(step).givesIris() || drop.step(step).hasAny({key::replace, key::map, key::lookUp, key::split}))
        return false;
    const ValueRule present = ValueRule::of(drop.at(step));
    const Items matches = SelectorFinder(finder.page(), {finder.contextOf(node)}).allMatchesOf(present.selector);
    if (std::ranges::any_of(matches, [&](const Item &match) { return covers(drop.document(), match, node); }))
        return take(present) || take({present.selector, present.attribute, present.line});
    const std::string text = textAt(drop.document(), node);
    const auto whole =
        text == end ? std::nullopt
                    : learnRule(finder, ValueKinds::in(languageOf(drop.document())), {{node, text}}, Patterns::None);
    return whole && take(*whole);
}

} // namespace sowl
