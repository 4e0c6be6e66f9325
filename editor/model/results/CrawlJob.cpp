#include "editor/model/results/CrawlJob.h"

#include "crawler/harvest/Extractors.h"
#include "crawler/run/Account.h"
#include "editor/model/results/UsualPrefixes.h"

namespace sowl {
namespace {

/// Keeps the first triples, and passes all on.
class SamplingSink : public TripleSink
{
public:
    SamplingSink(std::vector<Triple> &sample, std::unique_ptr<TripleSink> next)
        : m_sample(sample), m_next(std::move(next))
    {
    }

    Failure write(const Triple &triple) override
    {
        if (m_sample.size() < CrawlResult::mostTriples)
            m_sample.push_back(triple);
        return m_next ? m_next->write(triple) : std::nullopt;
    }
    Failure commit() override { return m_next ? m_next->commit() : std::nullopt; }
    Kind kind() const override { return m_next ? m_next->kind() : Kind::Unsaved; }
    Result<QString> commitBeside() override { return m_next->commitBeside(); }

private:
    std::vector<Triple> &m_sample;
    std::unique_ptr<TripleSink> m_next;
};

} // namespace

CrawlJob::CrawlJob(Json scenario, const std::shared_ptr<const Plan> &plan, const CrawlOptions &options,
                   CrawlTarget target)
    : m_target(std::move(target)), m_result{.base = plan->base,
                                            .prefixes = plan->prefixes,
                                            .scenario = std::move(scenario),
                                            .plan = plan},
      m_thread([this, options](const std::stop_token &stop) {
          run(stop, options);
          QMetaObject::invokeMethod(
              this, [this, result = CrawlResult::sealed(std::move(m_result))] { emit finished(*result); },
              Qt::QueuedConnection);
      })
{
}

Result<std::unique_ptr<TripleSink>> CrawlJob::openTarget(const std::stop_token &stop, const HttpOptions &options)
{
    const auto warn = [this](const QString &message) {
        m_result.problems.push_back({Problem::Severity::Warning, message});
    };
    if (m_target.store)
        return openStore(*m_target.store, options, {warn, [stop] { return stop.stop_requested(); }});
    return m_target.file ? m_target.file->open(m_result.prefixes) : std::unique_ptr<TripleSink>();
}

void CrawlJob::run(const std::stop_token &stop, CrawlOptions options)
{
    auto target = openTarget(stop, options.http);
    if (!target) {
        if (stop.stop_requested())
            m_result.outcome = Outcome::Stopped;
        else
            m_result.problems.push_back({Problem::Severity::Error, target.error().message});
        return;
    }
    SamplingSink sink(m_result.triples, std::move(*target));
    Account account;
    options.account = &account;
    const auto noteProblem = [this](const Problem &problem) {
        // Errors have room of their own, so that a flood of remarks cannot hide them.
        if (m_result.problems.size() < CrawlResult::mostProblems / (problem.isError() ? 1 : 2))
            m_result.problems.push_back(problem);
    };
    const auto noteProgress = [&](const Progress &progress) {
        m_result.progress = progress;
        QMetaObject::invokeMethod(
            this, [this, progress] { emit progressed(progress); }, Qt::QueuedConnection);
        return !stop.stop_requested();
    };
    m_result.outcome =
        crawl(*m_result.plan, options, sink, {noteProblem, noteProgress, std::bind_front(&CrawlJob::noteOrigin, this)});
    if (const auto &harvesting = m_result.plan->harvesting) {
        m_result.prefixes = prefixesFor(m_result.triples, m_result.prefixes);
        for (const QString &warning : harvesting->extractors->warnings)
            noteProblem({Problem::Severity::Warning, warning});
    }
    m_result.isCommitted = account.isCommitted;
    m_result.partialFile = account.partialFile;
    m_result.disallowedPages = account.disallowedPages;
}

void CrawlJob::noteOrigin(const Triple &triple, const Origin &origin, bool isRepeat)
{
    if (!isRepeat && m_result.origins.size() < m_result.triples.size())
        m_result.origins.push_back(origin);
    else if (isRepeat && m_result.repeats.size() < CrawlResult::mostTriples)
        m_result.repeats.emplace_back(triple, origin);
    else
        m_result.lacksOrigins = true;
}

} // namespace sowl
