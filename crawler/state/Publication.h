#pragma once

#include "crawler/output/ChangeSink.h"
#include "crawler/state/Codec.h"

// Makes a run's results the graph that the next run is compared with. docs/internals/state-format.md names the facts.
namespace sowl {

struct ChangeCounts
{
    size_t added = 0;
    size_t removed = 0;
};

/// Of stored results. Sorted, and without repeats.
using ResultIds = std::vector<int64_t>;

ResultIds without(const ResultIds &ids, const ResultIds &others);
/// Empty if it is damaged, which the state is told.
Contribution contributionAt(CrawlState &state, int64_t id);
void forEachTriple(CrawlState &state, const ResultIds &ids, const std::function<void(const Triple &)> &use);

bool hasPublished(CrawlState &state);
ResultIds publishedIds(CrawlState &state);
/// Fails if the state's graph is that of a scenario with another base.
Failure checkBase(CrawlState &state, const std::string &base);

struct Publication
{
    ResultIds ids;
    std::string base;
    std::map<std::string, std::string> facts; ///< They are saved together with the ids.
    ChangeSink *changes = nullptr;
    std::function<Failure()> replace; ///< Commits the destination.
};

/// The counts are those of the patch, if one is wanted. The state is saved first, so that after a kill it knows of all
/// that the destination and the patch may hold.
Result<ChangeCounts> publish(CrawlState &state, const Publication &publication);
/// Tells the state that the run which wrote a patch has ended, so that the next patch need not repeat it.
Failure confirmPatch(CrawlState &state);
/// Drops the results that are not `wanted`, and in no graph that the state knows of.
void dropResultsBut(CrawlState &state, const ResultIds &wanted);

} // namespace sowl
