#pragma once

#include "app/CrowlerOptions.h"
#include "crawler/output/PatchFile.h"
#include "crawler/run/Account.h"
#include "crawler/state/CrawlState.h"

namespace sowl {

/// A run from the console, with the state and the files that its flags name.
class Job
{
public:
    Job(const CrowlerOptions &options, const Plan &plan);

    /// `stop` ends a wait for a store or a registry.
    Outcome run(const CrawlObserver &observer, const std::atomic<bool> &stop);
    bool hasWrittenPatch() const { return m_account.added.has_value(); }
    /// Until this is called, the next run's patch repeats this one's changes.
    Failure confirmPatch();

private:
    Failure openState(const StateObserver &observer);
    Failure openReport();
    Failure openDestinations(const StoreObserver &observer);
    Failure announceResult(const std::atomic<bool> &stop) const;
    Outcome crawlWithBrowser(const CrawlObserver &observer);

    const CrowlerOptions &m_options;
    const Plan &m_plan;
    Account m_account;
    std::unique_ptr<CrawlState> m_state;
    std::optional<OutputFile> m_report;
    std::optional<PatchFile> m_changes;
    std::unique_ptr<TripleSink> m_sink;
};

} // namespace sowl
