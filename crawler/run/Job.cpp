#include "crawler/run/Job.h"

#include "crawler/base/Reason.h"
#include "crawler/run/Destinations.h"
#include "crawler/state/Publication.h"

#include <QFileInfo>

namespace sowl {
namespace {

Failure moveInto(auto &place, auto opened)
{
    if (!opened)
        return opened.error();
    place = std::move(*opened);
    return {};
}

} // namespace

Failure JobOptions::checkFiles(RunFiles inputs, const Plan &plan) const
{
    inputs.addPlan(plan);
    if (!state.isEmpty() && !CrawlState::isDatabase(state))
        inputs.addState(state);
    const QString result = file ? file->name : QString();
    if (Failure failure = inputs.addResult(result, Tr::tr("the output %1").arg(result)))
        return failure;
    if (Failure failure = inputs.addOutput(changesFile, "--changes " + changesFile))
        return failure;
    if (Failure failure = inputs.addOutput(reportFile, "--report " + reportFile))
        return failure;
    return inputs.addSite(site);
}

Job::Job(const Plan &plan, JobOptions options) : m_plan(plan), m_options(std::move(options))
{
    if (m_options.store)
        m_options.store = m_options.store->withGraphOr(plan.base);
    m_options.crawl.account = &m_account;
}

Failure Job::openState(const StateObserver &observer)
{
    if (m_options.state.isEmpty())
        return {};
    if (Failure failure = moveInto(m_state, CrawlState::open(m_options.state, observer)))
        return failure;
    m_options.crawl.state = m_state.get();
    return checkBase(*m_state, m_plan.base);
}

Failure Job::openReport()
{
    const QString &name = m_options.reportFile;
    if (name.isEmpty())
        return {};
    if (QFile earlier(name); QFileInfo(name).isFile() && earlier.open(QIODevice::ReadOnly))
        m_account.earlierSteps = stepsToCompare(Json::parse(earlier.readAll().toStdString(), nullptr, false));
    return moveInto(m_report, OutputFile::open(name));
}

Failure Job::openChanges()
{
    if (m_options.changesFile.isEmpty())
        return {};
    const std::string graph = m_options.store ? m_options.store->graph : "";
    if (Failure failure = moveInto(m_changes, openPatch(m_options.changesFile, graph)))
        return failure;
    m_options.crawl.changes = m_changes.get();
    return {};
}

Failure Job::open(const CrawlObserver &observer)
{
    const auto isStopped = [this] { return m_options.crawl.isStopped(); };
    // It comes on any thread, while the crawl writes the account.
    const auto warnOfState = [onProblem = observer.onProblem](const QString &message) {
        onProblem({Problem::Severity::Warning, message});
    };
    const auto warnOfSink = [this, warnOfState](const QString &message) {
        m_account.warnings.add({Problem::Severity::Warning, message});
        warnOfState(message);
    };
    // The state comes first: while another run has it, the report is that run's too.
    if (Failure failure = openState({warnOfState, isStopped}))
        return failure;
    if (Failure failure = openReport())
        return failure;
    if (Failure failure = openChanges())
        return failure;
    return openSink(warnOfSink);
}

Failure Job::openSink(const std::function<void(const QString &)> &warn)
{
    auto sinks = std::make_unique<Destinations>();
    const std::atomic<bool> *stop = m_options.crawl.stop;
    Failure failure;
    if (!m_options.site.isEmpty())
        failure = moveInto(sinks->site, SiteSink::open(m_options.site, m_plan, warn, stop));
    if (m_options.store && !failure)
        failure = moveInto(sinks->store, openStore(*m_options.store, m_options.crawl.http, {warn, stop}));
    if (m_options.file && !failure) {
        sinks->fileName = m_options.file->name;
        failure = moveInto(sinks->file, m_options.file->open(m_plan.prefixes));
    }
    m_sink = std::move(sinks);
    return failure;
}

Outcome Job::run(const CrawlObserver &observer)
{
    const auto fail = [&](const Error &cause) {
        const Problem problem{Problem::Severity::Error, cause.message};
        m_account.failures[std::string(reason::other)].add(problem);
        observer.onProblem(problem);
    };
    Outcome outcome = Outcome::Failed;
    if (const Failure failure = open(observer); !failure)
        outcome = crawl(m_plan, m_options.crawl, *m_sink, observer);
    else if (m_options.crawl.isStopped())
        outcome = m_account.outcome = Outcome::Stopped;
    else
        fail(*failure);
    // The program may end without destroying the job, and a site has its predecessor to remove.
    m_sink.reset();

    if (const Failure failure = m_account.mayBeAnnounced && m_options.announce ? m_options.announce() : Failure()) {
        fail(*failure);
        outcome = m_account.outcome = Outcome::Incomplete;
    }
    if (!m_report)
        return outcome;
    const Failure failure =
        m_report->commit(reportOf(m_account, m_plan).dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
    if (failure)
        fail(*failure);
    // `Failed` would say that the earlier result is untouched.
    return failure && outcome == Outcome::Complete ? Outcome::Incomplete : outcome;
}

Failure Job::confirmPatch()
{
    return sowl::confirmPatch(*m_state);
}

} // namespace sowl
