#pragma once

#include "crawler/output/Store.h"
#include "editor/model/results/CrawlResult.h"
#include "editor/model/results/Destination.h"

#include <QObject>

#include <thread>

namespace sowl {

/// Where a crawl's triples go. With neither a file nor a store, they are only kept for showing.
struct CrawlTarget
{
    std::optional<Destination> file;
    std::optional<Store> store;

    bool isPreview() const { return !file && !store; }
};

/// One crawl on a thread of its own. Destroying it stops the crawl.
class CrawlJob : public QObject
{
    Q_OBJECT

public:
    CrawlJob(Json scenario, const std::shared_ptr<const Plan> &plan, const CrawlOptions &options, CrawlTarget target);

    void stop() { m_thread.request_stop(); }

signals:
    // Both come from the event loop of the thread that made the job.
    void progressed(const sowl::Progress &progress);
    void finished(const sowl::CrawlResult &result);

private:
    void run(const std::stop_token &stop, CrawlOptions options);
    Result<std::unique_ptr<TripleSink>> openTarget(const std::stop_token &stop, const HttpOptions &options);
    void noteOrigin(const Triple &triple, const Origin &origin, bool isRepeat);

    CrawlTarget m_target;
    CrawlResult m_result;
    std::jthread m_thread; ///< Last, so that it ends before what it uses.
};

} // namespace sowl
