#include "editor/authoring/learner/PointedRecords.h"

#include "editor/authoring/learner/Readings.h"
#include "editor/authoring/selectors/DataPaths.h"

#include <set>

namespace sowl {
namespace {

constexpr size_t mostLevels = 3;
// These are added to the score of a reading.
constexpr double worthOfPointed = 6; ///< She has pointed at one of its records, and not just at a part.
constexpr double worthOfList = 4;    ///< Pointing into a list says that the page is not about one thing.
/// A list that is this much less likely than the best is not worth a question.
constexpr double hopelessGap = 9;

const Item *recordWith(const Document &document, const Items &records, NodeId node)
{
    const auto after = std::ranges::upper_bound(records, node, {}, &Item::node);
    return after != records.begin() && covers(document, *(after - 1), node) ? &*(after - 1) : nullptr;
}

} // namespace

RecordChoice recordsAround(Page &page, NodeId node, const Item &context)
{
    if (page.kind() != DocumentKind::Html)
        return recordsInData(page, node, context);
    const Document &document = page.document();
    const Survey survey(page);
    const auto holdsNode = [&](const Items &records) { return recordWith(document, records, node) != nullptr; };
    std::vector<PageReading> readings = rankReadings(survey, findRepeats(survey, context, holdsNode), context);
    // On a page with no title of its own, that of the first record is taken for one.
    const bool isTitle = node == survey.title() && std::ranges::none_of(readings, [](PageReading &reading) {
                             return reading.records && reading[ListFeature::Headed] == 1;
                         });
    for (PageReading &reading : readings) {
        if (!reading.records) {
            reading.score = isTitle ? reading.score : -std::numeric_limits<double>::infinity();
            continue;
        }
        const Item &own = *recordWith(document, reading.items, node);
        const bool isWhole = (isCompound(document, node) || (document.is(node, "li") && own == Item{node}))
                             && survey.tallyOf(own).bytes == survey.tallyOf({node}).bytes;
        reading.score += worthOfList + worthOfPointed * isWhole;
        if (reading.records->parts.empty())
            reading.records->node = own.node;
    }
    std::ranges::stable_sort(readings, std::greater(), &PageReading::score);
    // She is asked how large a record is, and not how far the list goes: examples correct that.
    std::set<Item> offered;
    std::erase_if(readings, [&](const PageReading &reading) {
        return !offered.insert(*recordWith(document, reading.items, node)).second;
    });
    keepDistinct(document, readings, mostLevels);
    const double best = readings.front().score;
    const auto holds = [&](const Item &outer, const Item &inner) {
        return outer.node <= inner.node && inner.contentEnd(document) <= outer.contentEnd(document);
    };
    const Item likeliest = *recordWith(document, readings.front().items, node);
    const auto piecesIn = [&](const PageReading &reading) {
        return survey.sumOf(reading.items, &Survey::Tally::pieces);
    };
    const size_t likeliestCount = readings.front().items.size();
    const size_t likeliestPieces = piecesIn(readings.front());
    std::erase_if(readings, [&](const PageReading &reading) {
        const Item &own = *recordWith(document, reading.items, node);
        const bool isNested = holds(own, likeliest) || holds(likeliest, own);
        // A heading over several records is their field already.
        const bool onlyAddsHeading = own.node < likeliest.node && isHeading(document, own.node)
                                     && reading.items.size() < likeliestCount
                                     && piecesIn(reading) <= likeliestPieces + reading.items.size();
        const bool isChoice = reading.records && survey.tallyOf(own).pieces > 1 && isNested && !onlyAddsHeading
                              && (own.isNode() || own.node == likeliest.node || isHeading(document, own.node));
        return reading.score < best - (isChoice ? hopelessGap : 0);
    });
    std::ranges::stable_sort(readings, std::greater(), [](const PageReading &reading) { return reading.items.size(); });

    RecordChoice choice;
    for (const PageReading &reading : readings) {
        choice.likely = reading.score == best ? choice.levels.size() : choice.likely;
        choice.levels.push_back(reading.records.value_or(Records{node, {node}}));
    }
    return choice;
}

} // namespace sowl
