#include "app/Job.h"

#include "app/WithBrowser.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/ping/PingClient.h"
#include "crawler/state/Publication.h"

#include <QFileInfo>

namespace sowl {

Job::Job(const CrowlerOptions &options, const Plan &plan) : m_options(options), m_plan(plan) {}

Failure Job::openState(const StateObserver &observer)
{
    if (m_options.run.state.isEmpty())
        return {};
    auto state = CrawlState::open(m_options.run.state, observer);
    if (!state)
        return state.error();
    m_state = std::move(*state);
    return checkBase(*m_state, m_plan.base);
}

Failure Job::openReport()
{
    const QString &name = m_options.run.reportFile;
    if (name.isEmpty())
        return {};
    if (QFile earlier(name); QFileInfo(name).isFile() && earlier.open(QIODevice::ReadOnly))
        m_account.earlierSteps = stepsToCompare(Json::parse(earlier.readAll().toStdString(), nullptr, false));
    auto file = OutputFile::open(name);
    if (!file)
        return file.error();
    m_report = std::move(*file);
    return {};
}

Failure Job::openDestinations(const StoreObserver &observer)
{
    if (!m_options.run.changesFile.isEmpty()) {
        auto file = OutputFile::open(m_options.run.changesFile);
        if (!file)
            return file.error();
        const std::optional<Store> &store = m_options.destination.store;
        m_changes.emplace(std::move(*file), store ? store->withGraphOr(m_plan.base).graph : std::string());
    }
    auto sink = m_options.destination.open(m_plan, m_options.scenario.scenarioFile, m_options.crawl.http, observer);
    if (!sink)
        return sink.error();
    m_sink = std::move(*sink);
    return {};
}

Failure Job::announceResult(const std::atomic<bool> &stop) const
{
    if (m_options.pingServer.empty())
        return {};
    const std::string address(withoutFragment(m_options.publishedAt.empty() ? m_plan.base : m_options.publishedAt));
    const Failure failure = announce(m_options.pingServer, address, m_options.crawl.http, stop);
    if (!failure)
        return {};
    return Error{Tr::tr("the result is written, but %1 is not announced: %2")
                     .arg(toQt(withoutCredentials(address)), failure->message)};
}

Failure Job::confirmPatch()
{
    return sowl::confirmPatch(*m_state);
}

Outcome Job::crawlWithBrowser(const CrawlObserver &observer)
{
    CrawlOptions options = m_options.crawl;
    options.state = m_state.get();
    options.changes = m_changes ? &*m_changes : nullptr;
    options.account = &m_account;
    return withBrowser(options, [&](const CrawlOptions &all) { return crawl(m_plan, all, *m_sink, observer); });
}

Outcome Job::run(const CrawlObserver &observer, const std::atomic<bool> &stop)
{
    const auto fail = [&](const Error &cause) {
        const Problem problem{Problem::Severity::Error, cause.message};
        m_account.failures[std::string(reason::other)].add(problem);
        observer.onProblem(problem);
        return Outcome::Failed;
    };
    const auto warn = [&](const QString &message) {
        const Problem problem{Problem::Severity::Warning, message};
        m_account.warnings.add(problem);
        observer.onProblem(problem);
    };
    // It comes on any thread, while the crawl writes the account.
    const auto warnOfState = [onProblem = observer.onProblem](const QString &message) {
        onProblem({Problem::Severity::Warning, message});
    };
    const auto isStopped = [&stop] { return bool(stop); };
    // The state comes first: while another run has it, the report is that run's too.
    Failure failure = openState({warnOfState, isStopped});
    Outcome outcome = failure || (failure = openReport()) || (failure = openDestinations({warn, isStopped}))
                          ? fail(*failure)
                          : crawlWithBrowser(observer);
    if (const Failure unannounced = m_account.mayBeAnnounced ? announceResult(stop) : Failure()) {
        fail(*unannounced);
        outcome = m_account.outcome = Outcome::Incomplete;
    }
    if (!m_report)
        return outcome;
    failure = m_report->commit(reportOf(m_account, m_plan).dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
    if (failure)
        fail(*failure);
    // Status 3 would say that the earlier result is untouched.
    return failure && outcome == Outcome::Complete ? Outcome::Incomplete : outcome;
}

} // namespace sowl
