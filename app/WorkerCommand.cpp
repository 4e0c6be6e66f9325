#include "app/CommandLine.h"
#include "app/WorkerSettings.h"
#include "browser/chromium/Chromium.h"
#include "crawler/scenario/HarvestPlan.h"
#include "crawler/state/postgres/PostgresState.h"

namespace sowl {
namespace {

Outcome takePart(std::unique_ptr<postgres::Membership> membership, Settings settings, Console &console)
{
    const Result<Json> scenario = takeSettingsOfRun(membership->invitation().workerSettings, settings);
    if (!scenario) {
        console.fail(scenario.error().message);
        return Outcome::Failed;
    }
    const Compilation compiled =
        scenario->is_null() ? compileHarvest(settings.scenario, settings.from) : compile(*scenario, settings.scenario);
    // The leader has told the warnings.
    if (hasErrors(compiled.problems) && !console.accepts(compiled))
        return Outcome::Failed;
    PostgresState state(std::move(membership));
    CrawlOptions &options = settings.job.crawl;
    options.state = &state;
    Chromium browser;
    options.browser = &browser;
    return work(*compiled.plan, options, console.observer());
}

} // namespace

Result<int> runWorker(Settings settings, Console &console)
{
    if (Failure failure = readStateArgument(settings))
        return *failure;
    if (!CrawlState::isDatabase(settings.job.state))
        return Error{Tr::tr("workers need a state in PostgreSQL, as in --state postgresql://HOST/DATABASE")};
    const std::atomic<bool> &stop = catchSignals();
    settings.job.crawl.stop = &stop;
    const StateObserver observer{std::bind_front(&Console::warn, &console), [&] { return bool(stop); }};
    for (;;) {
        const QDeadlineTimer deadline =
            settings.stays ? QDeadlineTimer(QDeadlineTimer::Forever) : QDeadlineTimer(settings.waitForRun);
        auto membership = postgres::Membership::join(settings.job.state, observer, deadline);
        if (stop)
            return exitStatusOf(Outcome::Stopped);
        if (!membership) {
            console.fail(membership.error().message);
            return Failed;
        }
        if (!*membership) {
            console.say(Tr::tr("There is no run to join."));
            return Complete;
        }
        const Outcome outcome = takePart(std::move(*membership), settings, console);
        console.summarise();
        if (stop || outcome == Outcome::Failed || !settings.stays)
            return exitStatusOf(stop ? Outcome::Stopped : outcome);
    }
}

} // namespace sowl
