#include "crawler/run/Crawl.h"

#include "crawler/run/Account.h"
#include "crawler/run/Output.h"
#include "crawler/run/Reporter.h"
#include "crawler/run/team/Team.h"

#include <QDeadlineTimer>

namespace sowl {
namespace {

/// At most this much work is done again after a kill.
constexpr std::chrono::milliseconds betweenSaves{400};

/// Starts a run, commits what comes of each visit, and ends the run.
class Crawl
{
public:
    Crawl(const Plan &plan, const CrawlOptions &options, TripleSink &sink, const CrawlObserver &observer,
          Account &account)
        : m_plan(plan), m_sink(sink), m_observer(observer), m_account(account), m_start(extractStart(plan)),
          m_reporter(plan, account, observer.onProblem), m_output(plan, options, sink, observer),
          m_maker(
              plan, options, m_start.visits, m_stop,
              {std::bind_front(&Crawl::report, this), std::bind_front(&Crawl::deliver, this), bool(observer.onOrigin)})
    {
        const Memory *memory = m_maker.memory();
        if (!memory)
            return;
        m_account.isResumed = memory->isResumed();
        if (Json steps = memory->earlierSteps(); !steps.empty())
            m_account.earlierSteps = std::move(steps);
        if (options.state->queue() && !options.orders.empty())
            m_team.emplace(plan, options, m_start.visits, m_maker, m_stop, std::bind_front(&Crawl::commit, this));
    }

    Outcome run()
    {
        for (const Request &request : m_plan.harvesting ? m_plan.harvesting->listed : std::vector<Request>())
            m_start.visits.push_back({.request = request, .referrer = request.ledFrom, .depth = 2});
        if (m_start.visits.empty() && !hasErrors(m_start.problems))
            m_reporter.report(
                {Problem::Severity::Error, Tr::tr("the scenario names no page to start on"), "/call-template"});
        deliver({}, {{.extraction = std::exchange(m_start, {})}});
        if (m_team)
            m_stateFailure = m_team->run([this] { tick(); });
        else
            m_maker.run([this] { tick(); });
        m_reporter.listSteps();
        m_account.progress = progress();
        if (Memory *memory = m_maker.memory())
            leaveNotes(*memory);
        m_account.outcome = m_wasStopped ? Outcome::Stopped : finish();
        m_account.progress = progress();
        m_observer.onProgress(progress());
        return m_account.outcome;
    }

private:
    Progress progress()
    {
        const size_t pages = m_team ? m_team->counts().pages : m_maker.loader().pageCount();
        const size_t waiting = m_team ? m_team->counts().waiting : m_maker.dispatcher().waitingCount();
        const std::scoped_lock lock(m_mutex);
        return {pages, waiting, m_output.tripleCount(), m_reporter.errorCount(), m_leftOut};
    }

    void tick()
    {
        m_wasStopped = !m_observer.onProgress(progress());
        const bool isSaveDue = m_maker.memory() && !m_team && m_nextSave.hasExpired();
        if (m_wasStopped || (isSaveDue && m_maker.memory()->save()))
            m_stop = true;
        if (isSaveDue)
            m_nextSave.setRemainingTime(betweenSaves);
    }

    void leaveNotes(Memory &memory)
    {
        memory.noteEngines(m_maker.visitor().engines());
        if (!m_stateFailure)
            m_stateFailure = memory.save();
        const PageArchive::Counts counts = m_team ? m_team->counts().spared : memory.pages().counts();
        m_account.unchangedPages = counts.unchanged;
        m_account.unaskedPages = counts.unasked;
    }

    void report(Problem problem)
    {
        const std::scoped_lock lock(m_mutex);
        m_reporter.report(std::move(problem));
    }

    void deliver(const Visit &visit, Tidings tidings)
    {
        if (m_team)
            return m_team->deliver(visit, std::move(tidings));
        std::vector<Visit> next = std::move(tidings.visited.extraction.visits);
        commit(std::move(tidings));
        m_maker.add(std::move(next));
    }

    void commit(Tidings tidings)
    {
        if (Memory *memory = m_maker.memory())
            memory->enter(tidings.entry);
        Extraction &extraction = tidings.visited.extraction;
        const std::vector<Digest> digests = Output::digestsOf(extraction);
        const std::scoped_lock lock(m_mutex);
        if (m_stop || (tidings.failedPage != Digest() && !m_failedPages.insert(tidings.failedPage)))
            return;
        m_hasStarted |= tidings.isRead;
        m_output.write(tidings.visited, digests);
        if (m_output.failure())
            m_stop = true;
        for (Problem &problem : extraction.problems)
            m_reporter.report(std::move(problem));
        m_reporter.noteYields(extraction.yields);
        m_leftOut += extraction.leftOut;
    }

    Outcome finish()
    {
        if (m_stateFailure || m_output.failure())
            return fail(m_stateFailure ? *m_stateFailure : *m_output.failure());
        if (!m_hasStarted)
            return m_reporter.errorCount() > 0 ? Outcome::Failed : fail({Tr::tr("no start page could be read")});
        const bool isWhole = m_reporter.gapCount() == 0 && m_leftOut == 0;
        const bool replaces = isWhole || m_sink.takesPartial();
        const auto replace = [&] {
            const Failure failure = replaces ? m_output.commit() : Failure();
            m_account.isCommitted = replaces && !failure;
            return failure;
        };
        Memory *memory = m_maker.memory();
        if (const Failure failure =
                memory ? memory->publish(m_output.termsInUse(), isWhole, m_account, replace) : replace()) {
            fail(*failure);
            // Once the destination is replaced, the run no longer fails as a whole.
            if (!m_account.isCommitted)
                return Outcome::Failed;
        }
        m_reporter.finish(isWhole);
        if (m_output.leftOutSource())
            warn(Tr::tr("some graphs do not name their page, since its address holds a secret or is no valid IRI"));
        if (!m_account.isCommitted)
            m_reporter.report(
                {m_reporter.gapCount() > 0 ? Problem::Severity::Error : Problem::Severity::Warning,
                 Tr::tr("the store is NOT updated, because pages are missing from this run; --allow-partial, or a "
                        "switch in the editor's Run, allows that")});
        return m_reporter.errorCount() > 0 ? Outcome::Incomplete : Outcome::Complete;
    }

    Outcome fail(const Error &cause)
    {
        m_reporter.report({Problem::Severity::Error, cause.message});
        return Outcome::Failed;
    }

    void warn(const QString &message) { m_reporter.report({Problem::Severity::Warning, message}); }

    const Plan &m_plan;
    TripleSink &m_sink;
    const CrawlObserver &m_observer;
    Account &m_account;
    Extraction m_start;
    Failure m_stateFailure;
    QDeadlineTimer m_nextSave{betweenSaves};
    bool m_wasStopped = false;
    std::atomic<bool> m_stop = false;

    std::mutex m_mutex; ///< Guards all below up to the maker.
    bool m_hasStarted = false;
    DigestSet m_failedPages;
    size_t m_leftOut = 0;
    Reporter m_reporter;
    Output m_output;

    VisitMaker m_maker;
    std::optional<Team> m_team;
};

} // namespace

Outcome crawl(const Plan &plan, const CrawlOptions &options, TripleSink &sink, const CrawlObserver &observer)
{
    Account unwanted;
    return Crawl(plan, options, sink, observer, options.account ? *options.account : unwanted).run();
}

} // namespace sowl
