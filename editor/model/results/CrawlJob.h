#pragma once

#include "crawler/run/Job.h"
#include "editor/model/records/CrawlResult.h"

#include <QObject>

#include <thread>

namespace sowl {

/// Runs a `Job` on a thread of its own, and keeps what the panels show of it. Destroying it stops the job.
class CrawlJob : public QObject
{
    Q_OBJECT

public:
    CrawlJob(Json scenario, const std::shared_ptr<const Plan> &plan, const JobOptions &options);
    ~CrawlJob() override { stop(); }

    void stop() { m_stop = true; }

signals:
    // Both come from the event loop of the thread that made the job.
    void progressed(const sowl::Progress &progress);
    void finished(const sowl::CrawlResult &result);

private:
    void run(JobOptions options);

    CrawlResult m_result;
    std::atomic<bool> m_stop = false;
    std::jthread m_thread; ///< Last, so that it ends before what it uses.
};

} // namespace sowl
