#pragma once

#include "crawler/ping/server/Discovery.h"

#include <condition_variable>
#include <list>
#include <thread>

namespace sowl::ping {

/// What became of a ping, the best first.
struct Verdict
{
    enum class Kind {
        Listed,
        Queued, ///< Stored, and so never lost.
        NoRoom, ///< Not stored; worth sending again.
        Refused,
    };

    Kind kind = Kind::Refused;
    QString message;
};

/// Stores pings, and has them looked at by a few workers, so that no site holds more than its share of them. It goes on
/// with what an earlier server left. Any thread may call it.
class Queue
{
public:
    using Clock = std::chrono::steady_clock;

    struct Options
    {
        size_t workers = 1;
        size_t workersForSite = 1;
        size_t mostPings = 10'000; ///< A tenth of them for one site.
        /// Hears, on any thread, of a ping that failed after its client was told that it is queued.
        std::function<void(const QString &)> onLateFailure;
    };

    Queue(Registry &registry, Discovery &discovery, Options options);
    ~Queue() { stop(); }
    Q_DISABLE_COPY_MOVE(Queue)

    /// Waits for the verdicts on these addresses until the deadline, and gives the best.
    Verdict ping(const std::vector<std::string> &urls, Clock::time_point deadline);
    size_t size();
    /// What is not done stays stored, and those who wait hear so.
    void stop();

private:
    struct Job
    {
        Registry::Pending ping;
        std::string site;
        bool isPromised = false; ///< A client may have been told that it is queued.
        int failures = 0;
        Clock::time_point due;
        std::optional<Verdict> verdict;
    };
    using SharedJob = std::shared_ptr<Job>;

    SharedJob submit(const std::string &url);
    void work();
    SharedJob take(std::unique_lock<std::mutex> &lock);
    bool mayStart(const Job &job) const;
    void finish(const SharedJob &job, const Findings &findings);

    Registry &m_registry;
    Discovery &m_discovery;
    const Options m_options;
    std::atomic<bool> m_stop = false;
    std::mutex m_mutex;
    std::condition_variable m_hasWork;
    std::condition_variable m_hasVerdict;
    std::list<SharedJob> m_waiting; ///< The oldest first.
    std::vector<SharedJob> m_running;
    std::vector<std::jthread> m_workers;
};

} // namespace sowl::ping
