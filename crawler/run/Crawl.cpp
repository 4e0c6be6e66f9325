#include "crawler/run/Crawl.h"

#include "crawler/run/Account.h"
#include "crawler/run/Publisher.h"
#include "crawler/run/team/Team.h"

#include <QDeadlineTimer>

namespace sowl {
namespace {

/// At most this much work is done again after a kill.
constexpr std::chrono::milliseconds betweenSaves{400};

/// Starts a run, hands what comes of each visit to its publisher, and ends the run.
class Crawl
{
public:
    Crawl(const Plan &plan, const CrawlOptions &options, TripleSink &sink, const CrawlObserver &observer,
          Account &account)
        : m_plan(plan), m_observer(observer), m_account(account), m_start(extractStart(plan)),
          m_parts(
              plan, options, m_start.visits,
              {std::bind_front(&Crawl::report, this), std::bind_front(&Crawl::deliver, this), bool(observer.onOrigin)})
    {
        m_publisher.emplace(plan, options, sink, observer, m_state ? &*m_state : nullptr, account);
        m_account.isResumed = m_state && m_state->isResumed();
        if (m_state && options.state->queue() && !options.workerSettings.empty())
            m_team.emplace(plan, m_start.visits, m_parts, std::bind_front(&Crawl::commit, this));
    }

    Outcome run()
    {
        for (const Request &request : m_plan.harvesting ? m_plan.harvesting->listed : std::vector<Request>())
            m_start.visits.push_back({.request = request, .referrer = request.ledFrom, .depth = 2});
        if (m_start.visits.empty() && !hasErrors(m_start.problems))
            report({Problem::Severity::Error, Tr::tr("the scenario names no page to start on"), "/call-template"});
        deliver({}, {.visited = {.extraction = std::exchange(m_start, {})}});
        if (m_team)
            m_stateFailure = m_team->run([this] { tick(); });
        else
            m_parts.dispatcher.run(m_account.isResumed, [this] { tick(); });
        m_parts.maker.recordDecisions();
        if (m_state)
            leaveNotes();
        m_account.outcome = finish();
        m_account.progress = progress();
        m_observer.onProgress(progress());
        return m_account.outcome;
    }

private:
    Progress progress()
    {
        const size_t pages = m_team ? m_team->counts().pages : m_parts.loader.pageCount();
        const size_t waiting = m_team ? m_team->counts().waiting : m_parts.dispatcher.waitingCount();
        const std::scoped_lock lock(m_mutex);
        Progress now = m_publisher->progress();
        now.pages = pages;
        now.waiting = waiting;
        return now;
    }

    void tick()
    {
        m_observer.onProgress(progress());
        m_wasStopped = m_parts.options.isStopped();
        const bool isSaveDue = m_state && !m_team && m_nextSave.hasExpired();
        if (m_wasStopped || (isSaveDue && m_state->save()))
            m_parts.stop = true;
        if (isSaveDue)
            m_nextSave.setRemainingTime(betweenSaves);
    }

    void leaveNotes()
    {
        m_state->noteEngines(m_parts.engines);
        if (!m_stateFailure)
            m_stateFailure = m_state->save();
        const PageArchive::Counts counts = m_team ? m_team->counts().spared : m_state->pages().counts();
        m_account.unchangedPages = counts.unchanged;
        m_account.unaskedPages = counts.unasked;
    }

    void report(Problem problem)
    {
        const std::scoped_lock lock(m_mutex);
        m_publisher->report(std::move(problem));
    }

    void deliver(const Visit &visit, VisitReport visitReport)
    {
        if (m_team)
            return m_team->deliver(visit, std::move(visitReport));
        std::vector<Visit> next = std::exchange(visitReport.visited.extraction.visits, {});
        commit(std::move(visitReport));
        m_parts.maker.add(std::move(next));
    }

    void commit(VisitReport visitReport)
    {
        const std::vector<Digest> digests = Output::digestsOf(visitReport.visited.extraction);
        const std::scoped_lock lock(m_mutex);
        if (m_parts.stop)
            return;
        m_publisher->take(std::move(visitReport), digests);
        if (m_publisher->hasFailed())
            m_parts.stop = true;
    }

    Outcome finish()
    {
        const std::scoped_lock lock(m_mutex);
        if (!m_wasStopped && !m_stateFailure)
            return m_publisher->finish();
        m_publisher->abandon();
        return m_wasStopped ? Outcome::Stopped : m_publisher->fail(*m_stateFailure);
    }

    const Plan &m_plan;
    const CrawlObserver &m_observer;
    Account &m_account;
    Extraction m_start;
    Failure m_stateFailure;
    QDeadlineTimer m_nextSave{betweenSaves};
    bool m_wasStopped = false;

    std::mutex m_mutex;                   ///< Guards the publisher.
    std::optional<Publisher> m_publisher; ///< It is made after the parts, and outlives their threads.
    RunParts m_parts;
    std::optional<RunState> &m_state = m_parts.state;
    std::optional<Team> m_team;
};

} // namespace

Outcome crawl(const Plan &plan, const CrawlOptions &options, TripleSink &sink, const CrawlObserver &observer)
{
    Account unwanted;
    return Crawl(plan, options, sink, observer, options.account ? *options.account : unwanted).run();
}

} // namespace sowl
