#include "editor/authoring/learner/Readings.h"

#include "crawler/base/Strings.h"
#include "crawler/fingerprint/Captions.h"
#include "crawler/fingerprint/Look.h"
#include "crawler/fingerprint/Names.h"
#include "crawler/fingerprint/Phrases.h"
#include "editor/authoring/learner/EmbeddedThing.h"
#include "ontology/Ascii.h"

#include <cmath>
#include <numeric>
#include <set>

namespace sowl {
namespace {

using enum ListFeature;
using Tally = Survey::Tally;

constexpr size_t mostSampled = 24;
constexpr size_t mostCompared = 60;
constexpr size_t mostPieces = 30;
// Beyond these, more says no more.
constexpr double manyRecords = 60;
constexpr double manyValues = 6;
constexpr double manyStrays = 5;
constexpr double manyPieces = 12;
constexpr uint32_t farFromTitle = 50;
constexpr double mostOfPage = 0.8;
constexpr double leastShare = 0.01;
constexpr uint32_t longestLabel = 40;
constexpr uint32_t longParagraph = 250;
constexpr uint32_t piecesNearTitle = 12;

std::vector<std::string_view> piecesOf(Page &page, const Item &record)
{
    const Document &document = page.document();
    std::vector<std::string_view> pieces;
    for (NodeId node = record.node; node < record.contentEnd(document) && pieces.size() < mostPieces; ++node) {
        if (const auto address = document.attribute(node, document.is(node, "img") ? "src" : "href"))
            pieces.push_back(*address);
        else if (!document.isElement(node) && page.textBytesIn(node) > 1)
            pieces.push_back(trimmed(document.data(node)));
    }
    sortUnique(pieces);
    return pieces;
}

bool isPair(const Survey &survey, const Item &record)
{
    constexpr uint32_t mostPairPieces = 4;
    Page &page = survey.page();
    const Document &document = page.document();
    if (survey.tallyOf(record).pieces > mostPairPieces)
        return false;
    const NodeId text = firstTextOf(page, record);
    if (document.isElement(text) || std::ranges::any_of(document.data(text), isDigit))
        return false;
    const NodeId term = document.closest(text, {"th", "dt", "label"});
    const bool isTwoCells = document.is(record.node, "tr") && document.elementCount(record.node) == 2
                            && !isInColumn(page, document.firstElement(record.node));
    return (term != noNode && term >= record.node) || document.data(text).find(':') < longestLabel
           || (isTwoCells && page.textBytesIn(text) < longestLabel && document.closest(text, {"a"}) == noNode);
}

/// Whether text stands beside the record that goes with it, rather than with a group.
bool hasMoreBeside(const Survey &survey, const Items &items, size_t index)
{
    const Document &document = survey.page().document();
    const Item &own = items[index];
    const auto holdsNeighbour = [&](NodeId holder) {
        return (index > 0 && covers(document, {holder}, items[index - 1].node))
               || (index + 1 < items.size() && covers(document, {holder}, items[index + 1].node));
    };
    NodeId widest = own.node;
    while (!holdsNeighbour(document.parent(widest)))
        widest = document.parent(widest);
    const bool hasNext = index + 1 < items.size() && covers(document, {document.parent(widest)}, items[index + 1].node);
    const NodeId end = hasNext ? items[index + 1].node : std::max(document.end(widest), own.contentEnd(document));
    return survey.tallyBetween(widest, end).pieces > survey.tallyOf(own).pieces;
}

void describeEach(const Survey &survey, PageReading &reading)
{
    Page &page = survey.page();
    const Items &items = reading.items;
    const size_t stride = 1 + (items.size() - 1) / mostSampled;
    const double sampled = std::ceil(double(items.size()) / double(stride));
    std::vector<Build> builds;
    std::vector<std::vector<std::string_view>> pieces;
    std::map<std::string_view, size_t> recordsWith;
    std::vector<double> sizes;
    for (size_t index = 0; index < items.size(); index += stride) {
        const Item &item = items[index];
        const Tally tally = survey.tallyOf(item);
        builds.push_back(buildOf(survey, item));
        pieces.push_back(piecesOf(page, item));
        for (const std::string_view piece : pieces.back())
            ++recordsWith[piece];
        sizes.push_back(std::log(tally.pieces + 1));
        reading[Dated] += (tally.stamps > 0) / sampled;
        reading[Timed] += (tally.times > 0) / sampled;
        reading[ManyFiles] += (tally.documents > 3) / sampled;
        reading[Pictured] += (tally.images > 0) / sampled;
        reading[ManyDates] += (tally.dates > 2) / sampled;
        reading[Filed] += (tally.documents > 0) / sampled;
        reading[Linked] += (tally.links > 0 && (tally.linkBytes < tally.bytes || tally.pieces > 2)) / sampled;
        reading[Figures] += (tally.figures > 0) / sampled;
        reading[Headed] += (tally.headings == 1) / sampled;
        reading[OnlyLinks] += double(tally.linkBytes) / std::max(tally.bytes, 1U) / sampled;
        reading[InFrame] += survey.isInFrame(item.node) / sampled;
        reading[Aside] += survey.isAside(item.node) / sampled;
        reading[Bare] += (tally.pieces == 1 && tally.links + tally.stamps + tally.times + tally.images == 0) / sampled;
        reading[Pairs] += isPair(survey, item) / sampled;
        reading[Large] += std::log(std::max(1.0, tally.pieces / manyPieces)) / sampled;
        reading[Prose] += (page.document().is(item.node, "p") && item.isNode() && tally.bytes > longParagraph
                           && tally.labels + tally.documents == 0)
                          / sampled;
        reading[Partial] += hasMoreBeside(survey, items, index) / sampled;
    }
    // The values of a data sheet are of all kinds.
    constexpr double nearlyAll = 0.9;
    reading[Pairs] *= reading[Dated] < nearlyAll;
    const Build usual = usualBuildOf(builds);
    const double meanSize = std::reduce(sizes.begin(), sizes.end()) / sampled;
    for (size_t index = 0; index < builds.size(); ++index) {
        const auto varies = [&](std::string_view piece) { return recordsWith[piece] < builds.size(); };
        reading[Values] +=
            std::log(1 + std::min(manyValues, double(std::ranges::count_if(pieces[index], varies)))) / sampled;
        reading[Alike] += likenessOf(builds[index], usual) / sampled;
        reading[Uneven] += std::abs(sizes[index] - meanSize) / sampled;
    }
}

/// What nearly all of the records have, and so tells one from other things; null if there is no such thing.
uint32_t Tally::*signOf(PageReading &reading)
{
    constexpr double most = 0.7;
    if (reading[Dated] > most)
        return &Tally::stamps;
    return reading[Filed] > most ? &Tally::documents : nullptr;
}

PageReading readingOfList(const Survey &survey, Records records, const Item &context)
{
    Page &page = survey.page();
    const Document &document = page.document();
    PageReading reading{records, records.itemsIn(document, context)};
    const Items &items = reading.items;
    describeEach(survey, reading);
    reading[Count] = std::log(std::min(double(items.size()), manyRecords));
    reading[Share] =
        std::log(leastShare + double(survey.sumOf(items, &Tally::ownBytes)) / (survey.tallyOf(context).ownBytes + 1));
    reading[Rows] = document.is(records.node, "tr") && records.parts.empty()
                    && isInColumn(page, document.firstElement(records.node));
    // A header says that each row is one record, however many its cells.
    reading[Large] *= 1 - reading[Rows];
    reading[Cells] = isCell(document, records.node) && records.parts.empty();
    reading[Few] = items.size() <= 3 && reading[Rows] == 0;
    if (const auto sign = signOf(reading)) {
        const auto lacksIt = [&](const Item &item) { return survey.tallyOf(item).*sign == 0; };
        reading[Strays] = std::log(1 + std::min(manyStrays, double(std::ranges::count_if(items, lacksIt))));
    }
    const Tally stretch = survey.tallyBetween(items.front().node, items.back().contentEnd(document));
    reading[Gaps] = 1 - double(survey.sumOf(items, &Tally::pieces) + 1) / (stretch.pieces + 1);
    reading[Marked] = records.parts.empty()
                      && (document.is(records.node, "article") || document.attribute(records.node, "itemscope"));
    reading[Inline] = records.parts.empty() && !document.breaksLine(records.node);
    reading[Spans] = records.spans;
    reading[Cut] = !records.parts.empty();
    if (const NodeId title = survey.title(); title != noNode) {
        reading[HoldsTitle] =
            std::ranges::any_of(items, [&](const Item &item) { return covers(document, item, title); });
        // One stray record at the top must not bring the list nearer.
        const size_t early = (items.size() + 2) / 4;
        const uint32_t between =
            survey.tallyBetween(std::min(title, items[early].node), std::max(title, items[early].node)).pieces;
        const uint32_t own = survey.sumOf({items.begin(), items.begin() + ptrdiff_t(early)}, &Tally::pieces);
        reading[Late] = std::log(1 + std::min(farFromTitle, between - std::min(between, own)));
    }
    return reading;
}

bool hasPlural(const Document &document, NodeId heading)
{
    const std::string text = heading == noNode ? std::string() : textAt(document, heading);
    const Words written = wordsOfName(toLower(text));
    const auto isPlural = [&](const std::string &word) { return !contains(written, word); };
    return std::ranges::all_of(text, isAscii) && std::ranges::any_of(phraseOf(text), isPlural);
}

/// It is judged by the features of the likeliest list, and those of the page.
PageReading readingAsOneThing(const Survey &survey, const Item &context, const PageReading &list)
{
    Page &page = survey.page();
    const Document &document = page.document();
    PageReading reading{std::nullopt, {context}, list.features};
    reading[Bias] = 1;
    const NodeId first = list.items.empty() ? 0 : list.items.front().node;
    reading[PluralTitle] = hasPlural(document, survey.title()) || hasPlural(document, survey.headingBefore(first));
    const std::optional<EmbeddedThing> thing = findEmbeddedThing(page);
    // A table's header is a part of its list.
    const double held = list.features[size_t(Rows)] > 0 ? survey.tallyOf({document.closest(first, {"table"})}).ownBytes
                                                        : survey.sumOf(list.items, &Tally::ownBytes);
    reading[Whole] =
        held > mostOfPage * survey.tallyOf(context).ownBytes && list.features[size_t(Pairs)] < 1 - mostOfPage;
    reading[Declared] = thing && !thing->isArticle();
    std::map<std::string_view, int> labels;
    for (NodeId node = context.contentBegin(); node < context.contentEnd(document); ++node) {
        const bool isLabel = !document.isElement(node) && page.textBytesIn(node) < longestLabel
                             && !survey.isInFrame(node)
                             && (survey.tallyOf({node}).labels > 0
                                 || (page.textBytesIn(node) > 0 && document.is(document.parent(node), "dt")));
        if (isLabel && document.closest(node, {"label"}) == noNode && survey.tallyOf({node}).figures == 0)
            ++labels[trimmed(document.data(node))];
    }
    const auto lone = std::ranges::count(labels, 1, [](const auto &entry) { return entry.second; });
    reading[Labelled] = std::log(1 + std::min(manyPieces, double(lone)));
    if (const NodeId title = survey.title(); title != noNode) {
        NodeId end = title;
        while (end < document.size() && survey.tallyBetween(title, end).pieces < piecesNearTitle)
            ++end;
        const Tally near = survey.tallyBetween(title, first > title ? std::min(first, end) : end);
        reading[NearTitle] = near.times + near.prices > 0;
        reading[TitleDated] = survey.tallyOf({title}).dates > 0;
    }
    reading.score = list.score + reading.weighedBy(&ListWeight::forThing);
    return reading;
}

/// The share of `inner` that lie in one of `outer`.
double shareInside(const Document &document, const Items &inner, const Items &outer)
{
    const auto inside = std::ranges::count_if(inner, [&](const Item &item) {
        const auto after = std::ranges::upper_bound(outer, item.node, {}, &Item::node);
        return after != outer.begin() && item.contentEnd(document) <= (after - 1)->contentEnd(document);
    });
    return double(inside) / double(inner.size());
}

/// Labels repeat, and what records begin with does not.
bool beginDifferently(const Survey &survey, const Items &items)
{
    const Document &document = survey.page().document();
    std::set<std::string_view> beginnings;
    for (const Item &item : items)
        beginnings.insert(trimmed(document.data(firstTextOf(survey.page(), item))));
    return 5 * beginnings.size() >= 4 * items.size();
}

/// Whether each of `outer` is only a heading over whole records, though most may have just one.
bool onlyHeads(const Survey &survey, PageReading &outer, PageReading &inner)
{
    constexpr double nearlyAll = 0.9;
    const Document &document = survey.page().document();
    const bool areWhole =
        inner[Headed] > nearlyAll
        || (inner[Alike] > nearlyAll && inner[Spans] + inner[Cut] + inner[Inline] + inner[Pairs] + inner[Cells] == 0);
    if (!areWhole || inner.items.size() <= outer.items.size() || shareInside(document, inner.items, outer.items) < 1)
        return false;
    const size_t pieces = survey.sumOf(inner.items, &Tally::pieces);
    return pieces >= 2 * inner.items.size() && survey.sumOf(outer.items, &Tally::pieces) <= pieces + outer.items.size()
           && survey.sumOf(outer.items, &Tally::links) == survey.sumOf(inner.items, &Tally::links)
           && shareInside(document, outer.items, inner.items) == 0 && beginDifferently(survey, inner.items);
}

/// Whether `part` is one field of the records of `whole`, which most of them have.
bool isFieldOf(const Survey &survey, PageReading &part, PageReading &whole)
{
    constexpr double most = 0.8;
    return part[Partial] > most && whole[Partial] < 1 - most && whole[Alike] > most && whole[Spans] + whole[Cut] == 0
           && whole[Values] > part[Values] && whole.items.size() >= part.items.size()
           && 2 * whole.items.size() < 3 * part.items.size()
           && shareInside(survey.page().document(), part.items, whole.items) == 1;
}

/// However tidy they look, these would lose records or mix them.
void dropGroupsAndFields(const Survey &survey, std::vector<PageReading> &readings)
{
    std::vector<PageReading> kept;
    for (PageReading &reading : readings) {
        const auto replacesIt = [&](PageReading &other) {
            return onlyHeads(survey, reading, other) || isFieldOf(survey, reading, other);
        };
        if (std::ranges::none_of(readings, replacesIt))
            kept.push_back(reading);
    }
    readings = std::move(kept);
}

void noteGroups(const Survey &survey, std::span<PageReading> readings)
{
    constexpr double clearlyMore = 1.3;
    constexpr double nearlyAll = 0.9;
    const Document &document = survey.page().document();
    for (PageReading &outer : readings) {
        const double bytes = survey.sumOf(outer.items, &Tally::bytes) + 1;
        for (PageReading &inner : readings) {
            const bool areRecords = inner[Values] >= std::log(3.0) || inner[Dated] > nearlyAll;
            if (outer.records && areRecords && 2 * inner[Partial] < 1
                && double(inner.items.size()) > clearlyMore * double(outer.items.size())
                && shareInside(document, inner.items, outer.items) > nearlyAll)
                outer[Grouping] =
                    std::max(outer[Grouping], inner[Alike] * survey.sumOf(inner.items, &Tally::bytes) / bytes);
        }
    }
}

/// A list that leaves out meetings which have no agenda yet, or a second section, looks tidier than the whole one.
void noteOmissions(const Survey &survey, std::span<PageReading> readings)
{
    constexpr double leastLikeness = 0.75;
    constexpr double nearlyAll = 0.9;
    constexpr double sameLikeness = 0.95;
    const Document &document = survey.page().document();
    const auto byNode = [](const Item &one, const Item &other) { return one.node < other.node; };
    for (PageReading &part : readings) {
        const auto sign = signOf(part);
        Nodes parents;
        for (const Item &item : part.items)
            parents.push_back(document.parent(item.node));
        sortUnique(parents);
        for (PageReading &whole : readings) {
            const bool isAlike = whole[Alike] > leastLikeness && whole[Timed] >= nearlyAll * part[Timed]
                                 && whole[InFrame] <= part[InFrame] && whole[Spans] == part[Spans]
                                 && whole[Cut] == part[Cut] && whole.items.size() > part.items.size()
                                 && (sign || whole[Values] >= nearlyAll * part[Values]);
            if (!isAlike || !std::ranges::includes(whole.items, part.items, byNode))
                continue;
            Items more;
            std::ranges::set_difference(whole.items, part.items, std::back_inserter(more), byNode);
            // A box of teasers has like records too, with less in them.
            const bool areTwins = whole[Alike] > sameLikeness * part[Alike] || whole[Filed] > part[Filed];
            std::erase_if(more, [&](const Item &item) {
                const auto classes = document.attribute(item.node, "class");
                const bool isNamedAlike = sign && classes && classes == document.attribute(part.records->node, "class");
                return (sign && survey.tallyOf(item).*sign == 0)
                       || !(areTwins || isNamedAlike
                            || std::ranges::binary_search(parents, document.parent(item.node)));
            });
            part[Omitted] = std::max(part[Omitted], std::sqrt(double(more.size()) / double(whole.items.size())));
        }
    }
}

bool hasSecondTitle(const Document &document, const Items &items)
{
    int titles = 0;
    for (NodeId node = items.front().node; node < items.back().contentEnd(document) && titles < 2; ++node)
        titles += document.is(node, "h1");
    return titles > 1;
}

void rank(std::vector<PageReading> &lists)
{
    for (PageReading &list : lists)
        list.score = list.weighedBy(&ListWeight::forList);
    std::ranges::stable_sort(lists, std::greater(), &PageReading::score);
}

} // namespace

double PageReading::weighedBy(double ListWeight::*weight) const
{
    double sum = 0;
    for (size_t index = 0; index < features.size(); ++index)
        sum += features[index] * listWeights[index].*weight;
    return sum;
}

std::vector<PageReading> rankReadings(const Survey &survey, std::vector<Records> repeats, const Item &context)
{
    std::vector<PageReading> readings;
    for (Records &records : repeats)
        readings.push_back(readingOfList(survey, std::move(records), context));
    // The one with the page's only main heading is no peer of the others.
    std::erase_if(readings, [&](PageReading &reading) {
        const Document &document = survey.page().document();
        return reading[HoldsTitle] > 0 && document.is(survey.title(), "h1") && !hasSecondTitle(document, reading.items);
    });
    rank(readings);
    readings.resize(std::min(readings.size(), mostCompared));
    dropGroupsAndFields(survey, readings);
    noteGroups(survey, readings);
    noteOmissions(survey, readings);
    rank(readings);
    readings.push_back(readingAsOneThing(survey, context, readings.empty() ? PageReading() : readings.front()));
    std::ranges::stable_sort(readings, std::greater(), &PageReading::score);
    return readings;
}

void keepDistinct(const Document &document, std::vector<PageReading> &readings, size_t most)
{
    constexpr double mostShared = 0.7;
    std::vector<PageReading> kept;
    size_t lists = 0;
    for (PageReading &reading : readings) {
        const auto isMuchTheSame = [&](const PageReading &other) {
            const auto [fewer, more] = std::minmax({reading.items.size(), other.items.size()});
            return other.records && double(fewer) > mostShared * double(more)
                   && std::max(shareInside(document, reading.items, other.items),
                               shareInside(document, other.items, reading.items))
                          > mostShared;
        };
        if (!reading.records || (std::ranges::none_of(kept, isMuchTheSame) && lists++ < most))
            kept.push_back(std::move(reading));
    }
    readings = std::move(kept);
}

} // namespace sowl
