#include "crawler/run/Account.h"
#include "crawler/run/Reporter.h"
#include "crawler/run/team/Team.h"

namespace sowl {
namespace {

/// Makes visits for another process's run. Their problems go to that process; only its own are told here.
class Worker
{
public:
    Worker(const Plan &plan, const CrawlOptions &options, const std::vector<Visit> &starts,
           const CrawlObserver &observer)
        : m_observer(observer), m_reporter(plan, m_account, observer.onProblem),
          m_parts(plan, options, starts,
                  {std::bind_front(&Worker::report, this), std::bind_front(&Worker::deliver, this)}),
          m_team(plan, starts, m_parts)
    {
    }

    Outcome run()
    {
        const Failure failure = m_team.run([&] {
            tellProgress();
            if (m_parts.options.isStopped())
                m_parts.stop = true;
        });
        m_parts.maker.recordDecisions();
        tellProgress();
        if (m_parts.options.isStopped())
            return Outcome::Stopped;
        if (failure)
            report({Problem::Severity::Error, failure->message});
        return failure ? Outcome::Failed : Outcome::Complete;
    }

private:
    void tellProgress()
    {
        const Team::Counts counts = m_team.counts();
        m_observer.onProgress({counts.pages, counts.waiting, m_triples, m_errors});
    }

    void report(Problem problem)
    {
        const std::scoped_lock lock(m_mutex);
        m_reporter.report(std::move(problem));
    }

    void deliver(const Visit &visit, VisitReport visitReport)
    {
        const Extraction &extraction = visitReport.visited.extraction;
        m_triples += extraction.triples.size();
        m_errors += size_t(std::ranges::count_if(extraction.problems, &Problem::isError));
        m_team.deliver(visit, std::move(visitReport));
    }

    const CrawlObserver &m_observer;
    std::atomic<size_t> m_triples = 0;
    std::atomic<size_t> m_errors = 0;
    std::mutex m_mutex; ///< Guards the reporter.
    Account m_account;
    Reporter m_reporter;
    RunParts m_parts;
    Team m_team;
};

} // namespace

Outcome work(const Plan &plan, const CrawlOptions &options, const CrawlObserver &observer)
{
    return Worker(plan, options, extractStart(plan).visits, observer).run();
}

} // namespace sowl
