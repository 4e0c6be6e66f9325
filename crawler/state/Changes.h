#pragma once

#include "crawler/output/ChangeSink.h"
#include "crawler/state/Contribution.h"

namespace sowl {

class CrawlState;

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
/// Gives `sink` the changes that turn any of the graphs `before` into the graph `after`.
Result<ChangeCounts> writeChanges(CrawlState &state, const std::vector<ResultIds> &before, const ResultIds &after,
                                  ChangeSink &sink);

} // namespace sowl
