#pragma once

#include "crawler/output/ChangeSink.h"
#include "crawler/output/FileSink.h"
#include "crawler/output/RunFiles.h"
#include "crawler/output/Store.h"
#include "crawler/run/Account.h"
#include "crawler/state/CrawlState.h"

namespace sowl {

/// Requests at one time to one host, unless the user says otherwise.
constexpr size_t politePerHost = 2;

/// A crawl, and what it reads and writes beside the site.
struct JobOptions
{
    CrawlOptions crawl;
    /// Without a file, a store or a site, only the observer gets the triples.
    std::optional<RdfFile> file;
    std::optional<Store> store; ///< Without a graph, it gets the scenario's base.
    QString state;              ///< A folder, or the address of a database.
    QString changesFile;
    QString reportFile;
    /// If it is set, it is called once a whole result is written.
    std::function<Failure()> announce;

    QString site; ///< A folder.

    /// Fails if the run would write one of its `inputs`, a file that the plan reads, or one file twice.
    Failure checkFiles(RunFiles inputs, const Plan &plan) const;
};

/// One run, from the console or the editor: opens its state and its destinations, crawls, and writes the report.
class Job
{
public:
    Job(const Plan &plan, JobOptions options);

    Outcome run(const CrawlObserver &observer);
    const Account &account() const { return m_account; }
    bool hasWrittenPatch() const { return m_account.added.has_value(); }
    /// Until this is called, the next run's patch repeats this one's changes.
    Failure confirmPatch();

private:
    Failure open(const CrawlObserver &observer);
    Failure openState(const StateObserver &observer);
    Failure openReport();
    Failure openChanges();
    Failure openSink(const std::function<void(const QString &)> &warn);

    const Plan &m_plan;
    JobOptions m_options;
    Account m_account;
    std::unique_ptr<CrawlState> m_state;
    std::optional<OutputFile> m_report;
    std::unique_ptr<ChangeSink> m_changes;
    std::unique_ptr<TripleSink> m_sink;
};

} // namespace sowl
