#include "crawler/run/team/Team.h"

#include "crawler/base/ArchiveAddress.h"
#include "crawler/base/Url.h"
#include "crawler/plan/Walk.h"
#include "crawler/state/Packing.h"
#include "ontology/Ranges.h"

#include <thread>

namespace sowl {
namespace {

using namespace std::chrono_literals;

constexpr auto shortestPause = 20ms;
constexpr auto longestPause = 250ms;
/// Of a host's visits, a process holds this many for each request that it may have under way.
constexpr int64_t leasesPerRequest = 3;
constexpr int64_t mostLanes = 4;
/// No row has it, so it only keeps the run open.
constexpr int64_t startLease = 0;

std::vector<bool> templatesThatLeadOn(const Plan &plan)
{
    return transformed<std::vector<bool>>(plan.templates, [](const Template &current) {
        bool leadsOn = current.paginates;
        forEachStep(current.steps, [&](const Step &step) {
            const auto *call = std::get_if<Call>(&step.action);
            leadsOn |= call && !call->isInline;
        });
        return leadsOn;
    });
}

Error damagedQueue()
{
    return {Tr::tr("the queue is damaged; run the crawl again")};
}

} // namespace

/// What a process has to tell the shared queue. Any thread may call it.
class Team::Outbox : public std::enable_shared_from_this<Outbox>
{
public:
    /// `batch` finished visits are worth an exchange. Once `stop` is set, no visit counts as finished.
    Outbox(size_t batch, const std::atomic<bool> &stop) : m_batch(batch), m_stop(stop) {}

    /// The lease is finished when the last copy of this is gone. Null if it is held already.
    std::shared_ptr<void> hold(int64_t lease)
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_held.insert(lease).second)
            return {};
        return {this, [self = shared_from_this(), lease](void *) { self->finish(lease); }};
    }

    void put(SharedQueue::Delivery delivery)
    {
        const std::scoped_lock lock(m_mutex);
        m_leadsOn |= !delivery.next.empty();
        m_offer.deliveries.push_back(std::move(delivery));
        if (isDue())
            m_due.notify_one();
    }

    /// A lease is never finished in an earlier offer than that of its deliveries.
    SharedQueue::Offer take()
    {
        const std::scoped_lock lock(m_mutex);
        m_leadsOn = false;
        m_offer.held.assign(m_held.begin(), m_held.end());
        return std::exchange(m_offer, {});
    }

    size_t heldCount()
    {
        const std::scoped_lock lock(m_mutex);
        return m_held.size();
    }

    /// Returns early when an exchange is due.
    void wait(std::chrono::milliseconds longest)
    {
        std::unique_lock lock(m_mutex);
        m_due.wait_for(lock, longest, [this] { return isDue(); });
    }

private:
    void finish(int64_t lease)
    {
        const std::scoped_lock lock(m_mutex);
        if (m_stop)
            return;
        m_held.erase(lease);
        m_offer.finished.push_back(lease);
        if (isDue())
            m_due.notify_one();
    }

    bool isDue() const
    {
        const size_t finished = m_offer.finished.size();
        return m_leadsOn || finished >= m_batch || (finished > 0 && m_held.size() <= m_batch);
    }

    const size_t m_batch;
    const std::atomic<bool> &m_stop;

    std::mutex m_mutex; ///< Guards all below.
    std::condition_variable m_due;
    SharedQueue::Offer m_offer;
    std::set<int64_t> m_held;
    bool m_leadsOn = false;
};

Team::Team(const Plan &plan, const std::vector<Visit> &starts, RunParts &parts, std::function<void(VisitReport)> commit)
    : m_plan(plan), m_parts(parts), m_options(parts.options), m_queue(*m_options.state->queue()),
      m_state(parts.state.value()), m_secretMask(m_state.secretMask()), m_stop(parts.stop), m_commit(std::move(commit)),
      m_leadsOn(templatesThatLeadOn(plan)), m_outbox(std::make_shared<Outbox>(m_options.http.concurrency, m_stop)),
      m_trails(plan, starts, m_parts.maker, *m_options.http.cookies)
{
    m_parts.dispatcher.stayOpen();
    m_parts.loader.pace().share(m_queue.turns());
}

Digest Team::keyOf(std::string_view kind, const Digest &identity) const
{
    return digestOf(kind, m_secretMask.pepper(), identity);
}

/// A form may hold a secret in any encoding. With cookies, it or a next page may rest on what the server remembers.
/// What a list has minted grows with each page, so it is not sent. An archive is unpacked here.
bool Team::staysHere(const Visit &visit, const Trail &trail) const
{
    return visit.mintedCounts || ArchiveAddress::of(visit.request.url)
           || (visit.paging && (trail.needsSession || needsBrowser(*visit.paging)))
           || (visit.request.form && (trail.needsSession || !m_secretMask.isEmpty()));
}

SharedQueue::Entry Team::entryOf(QueuedVisit queuedVisit) const
{
    Visit &visit = queuedVisit.visit;
    const Engine engine = m_parts.engines.engineOf(visit);
    if (engine == Engine::Static)
        visit.request.fragment.clear();
    const std::string &url = visit.request.url;
    return {.identity = keyOf("queued", visit.identityAt(visit.request.address())),
            .hops = visit.hops,
            .lane = isWebUrl(url) ? postgres::laneOf(originOf(url)) : SharedQueue::leadersLane,
            .rank = m_leadsOn[visit.templateIndex] ? 0 : 1,
            .awaits = engine == Engine::Auto && !visit.request.form ? int64_t(visit.templateIndex) : -1,
            .record = m_secretMask.hidden(encodeQueuedVisit(queuedVisit))};
}

std::shared_ptr<Lease> Team::leaseFor(const Visit &visit, std::shared_ptr<void> hold, Trail trail) const
{
    return std::make_shared<Lease>(Lease{std::move(hold), std::move(trail), m_leadsOn[visit.templateIndex]});
}

void Team::deliver(const Visit &visit, VisitReport visitReport)
{
    Extraction &extraction = visitReport.visited.extraction;
    const std::shared_ptr<void> hold = visit.lease ? visit.lease->hold : m_outbox->hold(startLease);
    const Trail trail = visit.lease && !extraction.visits.empty() ? m_trails.after(visit, visit.lease->trail) : Trail();
    if (visitReport.kind == VisitReport::Kind::Read)
        visitReport.arrival = keyOf("arrived", visit.identityAt(visitReport.visited.url));
    Digest identity = visit.identityAt(visit.request.address());
    if (visitReport.kind == VisitReport::Kind::Piece)
        identity = digestOf(identity, uint64_t(visitReport.result));
    SharedQueue::Delivery delivery{.key =
                                       keyOf(visitReport.kind == VisitReport::Kind::Read ? "made" : "missed", identity),
                                   .result = visitReport.result,
                                   .record = m_secretMask.hidden(encodeVisitReport(visitReport, m_plan)),
                                   .triples = int64_t(extraction.triples.size()),
                                   .hasFailed = hasErrors(extraction.problems)};
    std::vector<Visit> own;
    for (Visit &next : extraction.visits) {
        if (staysHere(next, trail)) {
            next.lease = leaseFor(next, hold, trail);
            own.push_back(std::move(next));
        } else {
            delivery.next.push_back(entryOf({std::move(next), trail}));
        }
    }
    m_outbox->put(std::move(delivery));
    m_parts.maker.add(std::move(own));
}

Failure Team::run(const std::function<void()> &tick)
{
    if (Failure failure = m_queue.open(m_plan.name, m_options.workerSettings, m_state.isResumed()))
        return m_queue.isOver() ? Failure() : failure;
    Failure failure;
    std::thread courier([&] {
        failure = exchangeUntilOver();
        m_stop = true;
    });
    m_parts.dispatcher.run(m_state.isResumed(), tick);
    courier.join();
    // After a stop, what is made by now need not be made again.
    if (const SharedQueue::Offer last = offer(); !failure && !last.deliveries.empty())
        static_cast<void>(m_queue.exchange(last));
    const Failure unclosed = m_queue.leads() ? m_queue.close() : Failure();
    if (m_queue.isOver())
        return {};
    return failure ? failure : unclosed;
}

SharedQueue::Offer Team::offer()
{
    SharedQueue::Offer offer = m_outbox->take();
    const auto [unchanged, unasked] = m_state.pages().counts();
    offer.pages = {int64_t(m_parts.loader.pageCount()), int64_t(unchanged), int64_t(unasked)};
    offer.engines = m_parts.engines.decisions();
    offer.mostInLane = leasesPerRequest * int64_t(m_options.http.concurrency);
    offer.room = m_stop || !m_postponed.empty() ? 0 : mostLanes * offer.mostInLane - int64_t(offer.held.size());
    return offer;
}

Failure Team::exchangeUntilOver()
{
    for (std::chrono::milliseconds pause = shortestPause; !m_stop;) {
        const SharedQueue::Offer offered = offer();
        const Result<SharedQueue::Answer> answer = m_queue.exchange(offered);
        if (!answer)
            return answer.error();
        if (answer->isAbandoned)
            return Error{Tr::tr("the run that this worker had joined is gone")};
        if (Failure failure = takeUp(*answer))
            return failure;
        if (Failure failure = hear(*answer))
            return failure;
        if (Failure failure = takeUpPostponed())
            return failure;
        if (answer->hasMore)
            continue;
        if (m_queue.leads() && answer->waiting == 0 && offered.held.empty())
            break;
        const bool isQuiet = answer->leases.empty() && answer->delivered.empty();
        pause = isQuiet ? std::min(2 * pause, longestPause) : shortestPause;
        m_outbox->wait(pause);
    }
    return {};
}

Failure Team::hear(const SharedQueue::Answer &answer)
{
    for (const auto &[record, result] : answer.delivered) {
        std::optional<VisitReport> visitReport = decodeVisitReport(m_secretMask.revealed(record), m_plan);
        const std::string bytes = result.empty() ? "" : unpacked(result).value_or("");
        std::string_view rest = bytes;
        auto contribution = visitReport && visitReport->result != 0 ? decodeContribution(rest) : Contribution();
        if (!visitReport || !contribution
            || contribution->triples.size() != visitReport->visited.extraction.pageOf.size())
            return damagedQueue();
        visitReport->visited.extraction.triples = std::move(contribution->triples);
        m_commit(std::move(*visitReport));
    }
    const std::scoped_lock lock(m_mutex);
    m_counts = {size_t(answer.pages.total),
                size_t(answer.waiting),
                {size_t(answer.pages.unchanged), size_t(answer.pages.unasked)}};
    return {};
}

Failure Team::takeUp(const SharedQueue::Answer &answer)
{
    m_parts.engines.adopt(answer.engines);
    std::vector<Visit> visits;
    for (const auto &[id, record] : answer.leases) {
        std::optional<QueuedVisit> queuedVisit = decodeQueuedVisit(m_secretMask.revealed(record), m_plan, m_pagers);
        if (!queuedVisit) {
            m_stop = true; // Or the leases before it would pass for finished.
            return damagedQueue();
        }
        std::shared_ptr<void> hold = m_outbox->hold(id);
        if (!hold)
            continue;
        queuedVisit->visit.lease = leaseFor(queuedVisit->visit, std::move(hold), queuedVisit->trail);
        if (m_trails.isKnown(*queuedVisit))
            visits.push_back(std::move(queuedVisit->visit));
        else
            m_postponed.push_back(std::move(*queuedVisit));
    }
    m_parts.maker.add(std::move(visits));
    return {};
}

/// A worker that cannot log in leaves its visits to the others. The leader has nobody to leave them to.
Failure Team::takeUpPostponed()
{
    if (m_postponed.empty() || m_outbox->heldCount() > m_postponed.size())
        return {};
    std::vector<Visit> visits;
    for (const QueuedVisit &queuedVisit : m_postponed) {
        const Failure failure = m_trails.retrace(queuedVisit);
        if (m_stop)
            return {};
        if (failure && !m_queue.leads())
            return failure;
        if (failure)
            m_parts.maker.miss(queuedVisit.visit, failure);
        else
            visits.push_back(queuedVisit.visit);
    }
    m_postponed.clear();
    m_parts.maker.add(std::move(visits));
    return {};
}

Team::Counts Team::counts()
{
    if (!m_queue.leads())
        return {m_parts.loader.pageCount(), m_outbox->heldCount(), m_state.pages().counts()};
    const std::scoped_lock lock(m_mutex);
    return m_counts;
}

} // namespace sowl
