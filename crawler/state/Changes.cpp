#include "crawler/state/Changes.h"

#include "crawler/base/TripleDigest.h"
#include "crawler/state/CrawlState.h"
#include "crawler/state/Packing.h"

namespace sowl {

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

} // namespace sowl
