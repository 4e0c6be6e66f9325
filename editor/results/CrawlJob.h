#pragma once

#include "editor/results/CrawlResult.h"
#include "editor/results/Destination.h"

#include <QObject>

#include <thread>

namespace sowl {

/// One crawl on a thread of its own. Destroying it stops the crawl.
class CrawlJob : public QObject
{
    Q_OBJECT

public:
    /// Without a destination, the triples are only kept for showing.
    CrawlJob(Json scenario, const std::shared_ptr<const Plan> &plan, const CrawlOptions &options,
             std::optional<Destination> destination);

    void stop() { m_thread.request_stop(); }

signals:
    // Both come from the event loop of the thread that made the job.
    void progressed(const sowl::Progress &progress);
    void finished(const sowl::CrawlResult &result);

private:
    void run(const std::stop_token &stop, const CrawlOptions &options);
    void noteOrigin(const Triple &triple, const Origin &origin, bool isRepeat);

    std::optional<Destination> m_destination;
    CrawlResult m_result;
    std::jthread m_thread; ///< Last, so that it ends before what it uses.
};

} // namespace sowl
