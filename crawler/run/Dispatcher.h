#pragma once

#include "crawler/run/Crawl.h"
#include "crawler/run/EngineChoice.h"
#include "crawler/run/Frontier.h"
#include "crawler/state/PageArchive.h"

#include <condition_variable>
#include <set>

namespace sowl {

/// A visit that a worker may now make.
struct Arrival
{
    Visit visit;
    bool isFirstOfTemplate = false; ///< The others wait until it has chosen their engine.
    /// After an interruption, each call's first visit is made again, and alone, for the cookies that it brings.
    bool restoresSession = false;
    ArchivedDownload page; ///< Without a download for the browser.
};

/// Decides which visit is made when, and on which thread. Downloads run ahead of the workers. Pages in the browser have
/// workers of their own, since those mostly wait. Any thread may call it.
class Dispatcher
{
public:
    using Arrive = std::function<void(ArchivedDownload)>;

    struct Work
    {
        std::function<void(const Arrival &, Arrive)> download;
        std::function<void(Arrival &)> make;
    };

    Dispatcher(const CrawlOptions &options, const EngineChoice &engines, std::atomic<bool> &stop, Work work);

    /// Returns when no visit is left or `stop` is set. It calls `tick` many times a second meanwhile.
    void run(bool isResumed, const std::function<void()> &tick);
    /// Visits also come from outside, so only `stop` ends the run.
    void stayOpen() { m_staysOpen = true; }
    void add(std::vector<Visit> visits);
    /// Lets the template's other visits go, or the next of them if `first` has not chosen an engine.
    void releaseTemplateOf(const Visit &first);
    /// Whether the visit is the first of its like to arrive at `url`, where its redirects led.
    bool claim(const Visit &visit, std::string_view url);
    size_t waitingCount();

private:
    using Lock = std::unique_lock<std::mutex>;

    bool isOver() const { return m_stop || (!m_staysOpen && m_underWay == 0 && m_frontier.size() == 0); }
    void work();
    void workInBrowser();
    void begin(Visit visit, Lock &lock);
    void noteBegun(const Visit &visit);
    void download(const Arrival &arrival, Lock &lock);
    void makeFirstOf(std::deque<Arrival> &queue, Lock &lock);

    const unsigned m_workerCount;
    const size_t m_tabCount;
    const size_t m_sharePerHost;
    const EngineChoice &m_engines;
    std::atomic<bool> &m_stop;
    const Work m_work;
    bool m_staysOpen = false;

    std::mutex m_mutex; ///< Guards all below.
    std::condition_variable m_hasWork;
    std::condition_variable m_hasBrowserWork;
    std::condition_variable m_over;
    Frontier m_frontier{m_sharePerHost};
    std::deque<Arrival> m_arrivals;
    std::deque<Arrival> m_toRender;
    size_t m_underWay = 0;
    bool m_isResumed = false;
    bool m_isRestoringSession = false;
    std::set<uint32_t> m_restoredCalls;
};

} // namespace sowl
