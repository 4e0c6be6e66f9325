#include "crawler/run/Dispatcher.h"

#include <thread>

namespace sowl {
namespace {

constexpr size_t mostTabs = 6;
/// So many hosts may stall before the others wait for them.
constexpr size_t mostShares = 8;

} // namespace

Dispatcher::Dispatcher(const CrawlOptions &options, const EngineChoice &engines, std::atomic<bool> &stop, Work work)
    : m_workerCount(options.threadCount()),
      m_tabCount(options.browser ? std::min(options.http.concurrency, mostTabs) : 0),
      m_sharePerHost(2 * options.http.concurrency + m_workerCount), m_engines(engines), m_stop(stop),
      m_work(std::move(work))
{
}

void Dispatcher::run(bool isResumed, const std::function<void()> &tick)
{
    m_isResumed = isResumed;
    std::vector<std::jthread> workers;
    for (unsigned index = 0; index < m_workerCount; ++index)
        workers.emplace_back([this] { work(); });
    for (size_t index = 0; index < m_tabCount; ++index)
        workers.emplace_back([this] { workInBrowser(); });
    Lock lock(m_mutex);
    while (!m_over.wait_for(lock, std::chrono::milliseconds(40), [this] { return isOver(); })) {
        lock.unlock();
        tick();
        lock.lock();
    }
    m_stop = true;
    m_hasWork.notify_all();
    m_hasBrowserWork.notify_all();
}

void Dispatcher::add(std::vector<Visit> visits)
{
    const std::scoped_lock lock(m_mutex);
    for (Visit &visit : visits) {
        if (!visit.isClick()) {
            m_frontier.add(std::move(visit));
            continue;
        }
        // A click keeps a browser page open until it is made, and pages are few, so it skips the queue.
        noteBegun(visit);
        m_toRender.push_front({std::move(visit)});
        m_hasBrowserWork.notify_one();
    }
    if (m_staysOpen)
        m_hasWork.notify_one();
}

void Dispatcher::releaseTemplateOf(const Visit &first)
{
    Lock lock(m_mutex);
    if (auto next = m_frontier.release(first.templateIndex, m_engines.engineOf(first) != Engine::Auto))
        download({std::move(*next), true}, lock);
    m_hasWork.notify_all();
}

bool Dispatcher::claim(const Visit &visit, std::string_view url)
{
    const std::scoped_lock lock(m_mutex);
    return m_frontier.claim(visit, url);
}

size_t Dispatcher::waitingCount()
{
    const std::scoped_lock lock(m_mutex);
    return m_frontier.size() + m_underWay;
}

void Dispatcher::work()
{
    Lock lock(m_mutex);
    while (!isOver()) {
        const bool hasRoom = m_underWay < mostShares * m_sharePerHost && !m_isRestoringSession;
        if (auto visit = hasRoom ? m_frontier.ready().take() : std::nullopt)
            begin(std::move(*visit), lock);
        else if (!m_arrivals.empty())
            makeFirstOf(m_arrivals, lock);
        else if (m_underWay > 0 || !m_frontier.goFarther())
            m_hasWork.wait(lock);
    }
    m_over.notify_one();
}

void Dispatcher::workInBrowser()
{
    Lock lock(m_mutex);
    while (!isOver()) {
        if (m_toRender.empty()) {
            m_hasBrowserWork.wait(lock);
        } else {
            makeFirstOf(m_toRender, lock);
            m_hasWork.notify_one();
        }
    }
}

void Dispatcher::begin(Visit visit, Lock &lock)
{
    const Engine engine = m_engines.engineOf(visit);
    const bool decides = engine == Engine::Auto && !visit.request.form;
    if ((engine == Engine::Static && !m_frontier.dropFragment(visit)) || (decides && !m_frontier.passesAsFirst(visit)))
        return;
    m_isRestoringSession = m_isResumed && m_restoredCalls.insert(visit.caller).second;
    Arrival arrival{std::move(visit), decides, m_isRestoringSession};
    if (engine != Engine::Browser)
        return download(arrival, lock);
    noteBegun(arrival.visit);
    m_toRender.push_back(std::move(arrival));
    m_hasBrowserWork.notify_one();
}

void Dispatcher::noteBegun(const Visit &visit)
{
    ++m_underWay;
    m_frontier.ready().noteBegun(originOf(visit.request.url));
}

void Dispatcher::download(const Arrival &arrival, Lock &lock)
{
    noteBegun(arrival.visit);
    lock.unlock();
    m_work.download(arrival, [this, waiting = std::make_shared<Arrival>(arrival)](ArchivedDownload page) {
        waiting->page = std::move(page);
        {
            const std::scoped_lock guard(m_mutex);
            m_arrivals.push_back(std::move(*waiting));
        }
        m_hasWork.notify_one();
    });
    lock.lock();
}

void Dispatcher::makeFirstOf(std::deque<Arrival> &queue, Lock &lock)
{
    std::optional<Arrival> arrival = std::move(queue.front());
    queue.pop_front();
    lock.unlock();
    m_work.make(*arrival);
    const bool restoredSession = arrival->restoresSession;
    const std::string origin = originOf(arrival->visit.request.url);
    arrival.reset();
    lock.lock();
    assert(m_underWay > 0);
    --m_underWay;
    m_frontier.ready().noteEnded(origin);
    if (restoredSession) {
        m_isRestoringSession = false;
        m_hasWork.notify_all();
    }
}

} // namespace sowl
