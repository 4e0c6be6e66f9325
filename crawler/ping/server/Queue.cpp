#include "crawler/ping/server/Queue.h"

#include "crawler/base/Url.h"

#include <array>

namespace sowl::ping {
namespace {

using namespace std::chrono_literals;
using enum Verdict::Kind;

constexpr std::array<std::chrono::seconds, 7> pausesAfterFailure{5s, 30s, 1min, 10min, 1h, 6h, 24h};

Verdict notStored()
{
    return {NoRoom, Tr::tr("The registry cannot use its data just now.")};
}

} // namespace

Queue::Queue(Registry &registry, Discovery &discovery, Options options)
    : m_registry(registry), m_discovery(discovery), m_options(std::move(options))
{
    for (const Registry::Pending &ping : m_registry.pending())
        m_waiting.push_back(std::make_shared<Job>(Job{ping, originOf(ping.url), true}));
    while (m_workers.size() < m_options.workers)
        m_workers.emplace_back(&Queue::work, this);
}

void Queue::stop()
{
    std::unique_lock lock(m_mutex);
    m_stop = true;
    lock.unlock();
    m_hasWork.notify_all();
    m_hasVerdict.notify_all();
    m_workers.clear();
}

size_t Queue::size()
{
    const std::scoped_lock lock(m_mutex);
    return m_waiting.size() + m_running.size();
}

Verdict Queue::ping(const std::vector<std::string> &urls, Clock::time_point deadline)
{
    assert(!urls.empty());
    std::unique_lock lock(m_mutex);
    std::vector<SharedJob> jobs;
    for (const std::string &url : urls)
        jobs.push_back(submit(url));
    m_hasVerdict.wait_until(lock, deadline, [&] {
        return m_stop || std::ranges::all_of(jobs, [](const SharedJob &job) { return job->verdict.has_value(); });
    });
    std::vector<Verdict> verdicts;
    for (const SharedJob &job : jobs) {
        job->isPromised = true;
        verdicts.push_back(
            job->verdict.value_or(Verdict{Queued, Tr::tr("The ping is queued, and will be listed if it is RDF.")}));
    }
    return std::ranges::min(verdicts, {}, &Verdict::kind);
}

/// With the mutex held.
Queue::SharedJob Queue::submit(const std::string &url)
{
    const auto job = std::make_shared<Job>(Job{{0, url}, originOf(url)});
    size_t ofSite = 0;
    // One that runs may have read the document before this change.
    for (const SharedJob &other : m_waiting) {
        if (other->ping.url == url) {
            other->due = {};
            other->failures = 0;
            m_hasWork.notify_one();
            return other;
        }
        ofSite += other->site == job->site ? 1 : 0;
    }
    if (m_waiting.size() >= m_options.mostPings || ofSite * 10 >= m_options.mostPings) {
        job->verdict = {NoRoom, Tr::tr("Too many pings are waiting. Try again later.")};
    } else if (const Result<int64_t> id = m_registry.addPending(url)) {
        job->ping.id = *id;
        m_waiting.push_back(job);
        m_hasWork.notify_one();
    } else {
        job->verdict = notStored();
    }
    return job;
}

void Queue::work()
{
    std::unique_lock lock(m_mutex);
    while (const SharedJob job = take(lock)) {
        lock.unlock();
        const Findings findings = m_discovery.run(job->ping.url, m_stop);
        lock.lock();
        if (m_stop)
            return;
        finish(job, findings);
        if (job->isPromised && job->verdict->kind == Refused && m_options.onLateFailure) {
            lock.unlock();
            m_options.onLateFailure(findings.account);
            lock.lock();
        }
    }
}

/// Null once the queue is stopped.
Queue::SharedJob Queue::take(std::unique_lock<std::mutex> &lock)
{
    while (!m_stop) {
        const Clock::time_point now = Clock::now();
        Clock::time_point nextDue = now + 1h;
        for (auto place = m_waiting.begin(); place != m_waiting.end(); ++place) {
            if ((*place)->due > now) {
                nextDue = std::min(nextDue, (*place)->due);
            } else if (mayStart(**place)) {
                m_running.push_back(*place);
                m_waiting.erase(place);
                // This worker no longer watches the rest.
                m_hasWork.notify_one();
                return m_running.back();
            }
        }
        m_hasWork.wait_until(lock, nextDue);
    }
    return {};
}

bool Queue::mayStart(const Job &job) const
{
    size_t ofSite = 0;
    for (const SharedJob &other : m_running) {
        if (other->site == job.site && (++ofSite == m_options.workersForSite || other->ping.url == job.ping.url))
            return false;
    }
    return true;
}

/// With the mutex held, so that no client is told "queued" of a ping that is being dropped.
void Queue::finish(const SharedJob &job, const Findings &findings)
{
    std::erase(m_running, job);
    if (findings.mayPass && job->isPromised && size_t(job->failures) < pausesAfterFailure.size()) {
        const Clock::time_point due = Clock::now() + pausesAfterFailure[size_t(job->failures)];
        m_waiting.push_back(std::make_shared<Job>(Job{job->ping, job->site, true, job->failures + 1, due}));
    } else {
        m_registry.removePending(job->ping.id);
    }
    job->verdict =
        m_registry.failure() ? notStored() : Verdict{findings.hasListed ? Listed : Refused, findings.account};
    m_hasVerdict.notify_all();
}

} // namespace sowl::ping
