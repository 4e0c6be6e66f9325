#pragma once

#include "crawler/extract/Origin.h"
#include "crawler/run/Account.h"
#include "editor/model/common/BackgroundJobs.h"
#include "editor/model/records/RecordTable.h"

namespace sowl {

/// What the panels show of a run.
struct CrawlResult
{
    static constexpr size_t mostTriples = 250'000;
    static constexpr size_t mostProblems = 2'000;

    Outcome outcome = Outcome::Failed;
    bool isCommitted = false; ///< A partial run leaves a store or an earlier file as it was.
    QString partialFile;      ///< Where it has then put what it found.
    Progress progress;
    size_t disallowedPages = 0; ///< By robots.txt.
    std::string base;
    Prefixes prefixes;
    std::vector<Triple> triples; ///< The first ones.
    Problems problems;           ///< The first ones.
    decltype(Account::unlinked) unlinked;

    Json scenario; ///< As it was when it ran.
    std::shared_ptr<const Plan> plan;
    std::optional<Path> onlyTemplate; ///< If it is the result of one page, the template that ran there.
    std::vector<Origin> origins;      ///< By the index of the triple. Declarations come last, and have none.
    std::vector<std::pair<Triple, Origin>> repeats; ///< Where a triple was found once more.
    bool lacksOrigins = false;                      ///< The triples or the repeats are over their limit.

    // These are set by `sealed`.
    Tabulation table;
    std::vector<RecordTable> records; ///< One for each class.
    std::weak_ptr<const CrawlResult> self;

    /// Lays out the tables, which takes time.
    static std::shared_ptr<const CrawlResult> sealed(CrawlResult result)
    {
        const auto made = sharedAndFreedInBackground(std::move(result));
        made->table = Tabulation(made->triples, made->plan && made->plan->harvesting ? made->origins.size() : 0);
        made->records = recordTablesOf(*made);
        made->self = made;
        return made;
    }
    /// A way to keep the result without copying it.
    std::shared_ptr<const CrawlResult> shared() const
    {
        const auto owner = self.lock();
        return owner.get() == this ? owner : sealed(*this);
    }
};

} // namespace sowl
