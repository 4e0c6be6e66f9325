#include "crawler/state/Publication.h"

#include "crawler/base/DigestSet.h"
#include "crawler/base/TripleDigest.h"
#include "crawler/state/Packing.h"
#include "ontology/Ranges.h"

#include <QUuid>

namespace sowl {
namespace {

/// As `[1, 500, 502, 502]`: the first and last id of each range.
Json rangesOf(const ResultIds &ids)
{
    Json ranges = Json::array();
    for (const int64_t id : ids) {
        if (ranges.empty() || ranges.back() != id - 1)
            ranges.insert(ranges.end(), 2, id);
        ranges.back() = id;
    }
    return ranges;
}

ResultIds idsIn(const Json &ranges, CrawlState &state)
{
    constexpr int64_t longestRange = 1 << 30;
    ResultIds ids;
    const bool isSound = ranges.is_array() && std::ranges::all_of(ranges, &Json::is_number_integer);
    for (size_t at = 0; isSound && at + 1 < ranges.size(); at += 2) {
        const int64_t first = ranges[at];
        const int64_t last = ranges[at + 1];
        for (int64_t id = first; id <= last && last - first < longestRange; ++id)
            ids.push_back(id);
    }
    if (!isSound)
        state.noteDamage();
    return ids;
}

/// The graphs that a copy which is kept by patches may hold, if that is not simply the published one.
std::vector<ResultIds> possibleCopies(CrawlState &state)
{
    std::vector<ResultIds> copies;
    if (const std::string text = state.fact("copies"); !text.empty()) {
        for (const Json &ranges : Json::parse(text, nullptr, false))
            copies.push_back(idsIn(ranges, state));
    }
    return copies;
}

void setPossibleCopies(CrawlState &state, const std::vector<ResultIds> &copies)
{
    const Json all = transformed<Json::array_t>(copies, rangesOf);
    state.setFact("copies", copies.empty() ? "" : all.dump());
}

/// Version 1 names its base only in its declarations.
std::string declaredBase(CrawlState &state)
{
    const ResultIds ids = publishedIds(state);
    for (auto id = ids.rbegin(); id != ids.rend(); ++id) {
        const Contribution row = contributionAt(state, *id);
        if (!row.triples.empty() && row.isOfDeclarations(row.triples.front().subject.text))
            return row.triples.front().subject.text;
    }
    return {};
}

/// Gives `sink` the changes that turn any of the graphs `before` into the graph `after`.
Result<ChangeCounts> writeChanges(CrawlState &state, const std::vector<ResultIds> &before, const ResultIds &after,
                                  ChangeSink &sink)
{
    ChangeCounts counts;
    Failure failure;
    DigestSet written;
    const auto writeDifference = [&](ChangeSink::Change change, const ResultIds &graph, const ResultIds &other,
                                     size_t &count) {
        const ResultIds own = without(graph, other);
        if (own.empty())
            return;
        // Several pages may state one triple, so all of the other graph has a say.
        DigestSet others;
        forEachTriple(state, other, [&](const Triple &triple) { others.insert(digestOfTriple(triple)); });
        forEachTriple(state, own, [&](const Triple &triple) {
            const Digest digest = digestOfTriple(triple);
            if (!failure && !others.contains(digest) && written.insert(digest)) {
                failure = sink.write(change, triple);
                ++count;
            }
        });
    };
    for (const ResultIds &earlier : before)
        writeDifference(ChangeSink::Change::Removal, earlier, after, counts.removed);
    for (const ResultIds &earlier : before)
        writeDifference(ChangeSink::Change::Addition, after, earlier, counts.added);
    return failure ? Result<ChangeCounts>(*failure) : counts;
}

} // namespace

Contribution contributionAt(CrawlState &state, int64_t id)
{
    const std::string record = unpacked(state.packedResult(id)).value_or("");
    std::string_view bytes = record;
    auto contribution = decodeContribution(bytes);
    if (!contribution)
        state.noteDamage();
    return std::move(contribution).value_or(Contribution());
}

void forEachTriple(CrawlState &state, const ResultIds &ids, const std::function<void(const Triple &)> &use)
{
    for (const int64_t id : ids)
        std::ranges::for_each(contributionAt(state, id).triples, std::ref(use));
}

ResultIds without(const ResultIds &ids, const ResultIds &others)
{
    ResultIds rest;
    std::ranges::set_difference(ids, others, std::back_inserter(rest));
    return rest;
}

bool hasPublished(CrawlState &state)
{
    return !state.fact("result").empty();
}

ResultIds publishedIds(CrawlState &state)
{
    if (const std::string graph = state.fact("graph"); !graph.empty())
        return idsIn(Json::parse(graph, nullptr, false), state);
    // In version 1 they are all those up to one id.
    const int64_t last = state.numberFact("published");
    ResultIds ids = last == 0 ? ResultIds() : state.resultIds();
    std::erase_if(ids, [&](int64_t id) { return id > last; });
    return ids;
}

Failure checkBase(CrawlState &state, const std::string &base)
{
    const bool isVersionOne = state.fact("graph").empty();
    const std::string earlier = isVersionOne ? declaredBase(state) : state.fact("base");
    if (earlier == base || (isVersionOne && earlier.empty()))
        return {};
    return Error{Tr::tr("the state holds the graph of a scenario with the base %1, and this one has %2; give each "
                        "scenario a state of its own")
                     .arg(quote(earlier), quote(base))};
}

Result<ChangeCounts> publish(CrawlState &state, const Publication &publication)
{
    const std::string result = QUuid::createUuid().toByteArray(QUuid::WithoutBraces).toStdString();
    std::vector<ResultIds> copies = possibleCopies(state);
    ChangeCounts counts;
    if (publication.changes) {
        if (copies.empty()) {
            copies.push_back(publishedIds(state));
            state.setFact("delivered", state.fact("result"));
        }
        publication.changes->begin(result, state.fact("delivered"));
        const auto written = writeChanges(state, copies, publication.ids, *publication.changes);
        if (!written)
            return written.error();
        counts = *written;
        copies.push_back(publication.ids);
        setPossibleCopies(state, copies);
    }
    for (const auto &[name, value] : publication.facts)
        state.setFact(name, value);
    state.setFact("graph", rangesOf(publication.ids).dump());
    state.setFact("base", publication.base);
    state.setFact("result", result);
    state.endRun();
    dropResultsBut(state, {});
    if (Failure failure = state.saveDurably())
        return *failure;

    Failure failure = publication.replace();
    if (!failure && publication.changes)
        failure = publication.changes->commit();
    if (!failure)
        return counts;
    if (publication.changes) {
        copies.pop_back();
        setPossibleCopies(state, copies);
        // If this fails too, the next patch only says more than it has to.
        std::ignore = state.save();
    }
    return *failure;
}

Failure confirmPatch(CrawlState &state)
{
    setPossibleCopies(state, {});
    return state.save();
}

void dropResultsBut(CrawlState &state, const ResultIds &wanted)
{
    ResultIds unused = without(without(state.resultIds(), wanted), publishedIds(state));
    for (const ResultIds &copy : possibleCopies(state))
        unused = without(unused, copy);
    for (const int64_t id : unused)
        state.dropResult(id);
}

} // namespace sowl
