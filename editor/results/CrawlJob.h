#pragma once

#include "crawler/run/Crawl.h"
#include "editor/results/Destination.h"

#include <QObject>

#include <thread>

namespace sowl {

/// What the panels show of a run.
struct CrawlResult
{
    static constexpr size_t mostTriples = 20'000;
    static constexpr size_t mostProblems = 2'000;

    Outcome outcome = Outcome::Failed;
    Progress progress;
    std::string base;
    Prefixes prefixes;
    std::vector<Triple> triples; ///< The first ones.
    Problems problems;           ///< The first ones.
};

/// One crawl on a thread of its own. Destroying it stops the crawl.
class CrawlJob : public QObject
{
    Q_OBJECT

public:
    /// Without a destination, the triples are only kept for showing.
    CrawlJob(std::shared_ptr<const Plan> plan, const CrawlOptions &options, std::optional<Destination> destination);

    void stop() { m_thread.request_stop(); }

signals:
    // Both come from the event loop of the thread that made the job.
    void progressed(const sowl::Progress &progress);
    void finished(const sowl::CrawlResult &result);

private:
    void run(const std::stop_token &stop, const CrawlOptions &options);

    std::shared_ptr<const Plan> m_plan;
    std::optional<Destination> m_destination;
    CrawlResult m_result;
    std::jthread m_thread; ///< Last, so that it ends before what it uses.
};

} // namespace sowl
