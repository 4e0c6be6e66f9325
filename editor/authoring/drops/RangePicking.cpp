#include "editor/authoring/drops/RangePicking.h"

#include "crawler/fingerprint/Phrases.h"
#include "crawler/value/Datatypes.h"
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

bool takeEndByExample(Drop &drop, const Path &step, const std::string &text, const std::string &end)
{
    const Texts types = drop.step(step).iris(key::type);
    if (types.size() != 1 || !hasRanges(types.front()))
        return false;
    const auto locale = localeOfStep(drop, step);
    const Result<RangeEnds> ends = readRange(types.front(), text, *locale, false);
    if (!ends || ends->start == ends->end || end == text)
        return false;
    Result<std::string> meant = readAs(types.front(), end, *locale, true);
    if (!meant || (*meant != ends->start && *meant != ends->end))
        meant = readAs(types.front(), end, *locale, false);
    // An end that leaves out what the other says is known by its place.
    const bool isEnd = (meant && *meant == ends->end) || text.ends_with(end);
    if (!isEnd && !(meant && *meant == ends->start) && !text.starts_with(end))
        return false;
    drop.step(step).set(key::range, isEnd ? "end" : "start");
    return true;
}

} // namespace sowl
