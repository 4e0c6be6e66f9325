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
          m_maker(plan, options, starts, m_stop,
                  {std::bind_front(&Worker::report, this), std::bind_front(&Worker::deliver, this)}),
          m_team(plan, options, starts, m_maker, m_stop)
    {
    }

    Outcome run()
    {
        bool wasStopped = false;
        const Failure failure = m_team.run([&] {
            wasStopped = !tellProgress();
            if (wasStopped)
                m_stop = true;
        });
        if (failure && !wasStopped)
            report({Problem::Severity::Error, failure->message});
        tellProgress();
        return wasStopped ? Outcome::Stopped : failure ? Outcome::Failed : Outcome::Complete;
    }

private:
    bool tellProgress()
    {
        const Team::Counts counts = m_team.counts();
        return m_observer.onProgress({counts.pages, counts.waiting, m_triples, m_errors});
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
    std::atomic<bool> m_stop = false;
    std::atomic<size_t> m_triples = 0;
    std::atomic<size_t> m_errors = 0;
    std::mutex m_mutex; ///< Guards the reporter.
    Account m_account;
    Reporter m_reporter;
    VisitMaker m_maker;
    Team m_team;
};

} // namespace

Outcome work(const Plan &plan, const CrawlOptions &options, const CrawlObserver &observer)
{
    return Worker(plan, options, extractStart(plan).visits, observer).run();
}

} // namespace sowl
