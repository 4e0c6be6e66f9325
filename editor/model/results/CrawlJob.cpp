#include "editor/model/results/CrawlJob.h"

#include "crawler/harvest/Extractors.h"
#include "editor/model/results/ResultTexts.h"

namespace sowl {

CrawlJob::CrawlJob(Json scenario, const std::shared_ptr<const Plan> &plan, const JobOptions &options)
    : m_result{.base = plan->base, .prefixes = plan->prefixes, .scenario = std::move(scenario), .plan = plan},
      m_thread([this, options] {
          run(options);
          QMetaObject::invokeMethod(
              this, [this, result = CrawlResult::sealed(std::move(m_result))] { emit finished(*result); },
              Qt::QueuedConnection);
      })
{
}

void CrawlJob::run(JobOptions options)
{
    const auto noteProgress = [this](const Progress &progress) {
        m_result.progress = progress;
        QMetaObject::invokeMethod(
            this, [this, progress] { emit progressed(progress); }, Qt::QueuedConnection);
    };
    const auto noteTriple = [this](const Triple &triple) {
        if (m_result.triples.size() < CrawlResult::mostTriples)
            m_result.triples.push_back(triple);
    };
    const auto noteProblem = [this](const Problem &problem) {
        // Errors have room of their own, so that a flood of remarks cannot hide them.
        if (m_result.problems.size() < CrawlResult::mostProblems / (problem.isError() ? 1 : 2))
            m_result.problems.push_back(problem);
    };
    const auto noteOrigin = [this](const Triple &triple, const Origin &origin, bool isRepeat) {
        if (!isRepeat && m_result.origins.size() < m_result.triples.size())
            m_result.origins.push_back(origin);
        else if (isRepeat && m_result.repeats.size() < CrawlResult::mostTriples)
            m_result.repeats.emplace_back(triple, origin);
        else
            m_result.lacksOrigins = true;
    };
    options.crawl.stop = &m_stop;
    Job job(*m_result.plan, std::move(options));
    m_result.outcome = job.run({noteProblem, noteProgress, noteTriple, noteOrigin});
    if (const auto &harvesting = m_result.plan->harvesting) {
        m_result.prefixes = prefixesFor(m_result.triples, m_result.prefixes);
        for (const QString &warning : harvesting->extractors->warnings)
            noteProblem({Problem::Severity::Warning, warning});
    }
    m_result.isCommitted = job.account().isCommitted;
    m_result.unlinked = job.account().unlinked;
    m_result.partialFile = job.account().partialFile;
    m_result.disallowedPages = job.account().disallowedPages;
}

} // namespace sowl
