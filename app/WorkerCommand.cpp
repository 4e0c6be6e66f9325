#include "app/AccessFlags.h"
#include "app/Commands.h"
#include "app/NumberFlags.h"
#include "app/WithBrowser.h"
#include "app/WorkerSettings.h"
#include "crawler/scenario/HarvestPlan.h"
#include "crawler/state/postgres/PostgresState.h"

namespace sowl {
namespace {

constexpr int usualWait = 60;

struct Settings
{
    QString state;
    CrowlerOptions own;
    bool hasOwnConcurrency = false;
    std::chrono::milliseconds wait{};
    bool stays = false;
    QStringList ignoredFlags;
};

/// The flags that the run decides are taken too, so that its command line can be copied.
QList<QCommandLineOption> ignoredFlags()
{
    QList<QCommandLineOption> flags = ruleFlags();
    flags << QCommandLineOption("scenario", {}, "FILE") << QCommandLineOption("engine", {}, "ENGINE");
    for (QCommandLineOption &flag : flags)
        flag.setFlags(QCommandLineOption::HiddenFromHelp);
    return flags;
}

void describeOptions(QCommandLineParser &parser)
{
    parser.setApplicationDescription(
        Tr::tr("crowler worker joins the run that has its state in a PostgreSQL database, and makes visits for it.\n"
               "It gets the scenario, the pace and the limits from that run, but no variables and no passwords.\n\n"
               "Exit status: 0 the run is over, or none came; 2 wrong arguments; 3 it cannot take part."));
    parser.addOptions({
        {{"h", "help"}, Tr::tr("Show this help.")},
        {"state", Tr::tr("The run's state, as postgresql://HOST/DATABASE."), "URL"},
        {"wait", Tr::tr("How long to wait for a run to begin (default %1).").arg(usualWait), "SECONDS"},
        {"stay", Tr::tr("Join each run that comes, until stopped.")},
        {"set", Tr::tr("Give a variable its value. May be repeated."), "NAME=VALUE"},
        {"url", Tr::tr("The run's --url, if that holds a password."), "START"},
        {"no-exec", Tr::tr("Refuse a scenario that holds scripts.")},
        {"extractors", Tr::tr("Take the extractors from this file, and not from your settings."), "FILE"},
    });
    parser.addOptions(machineFlags() + ignoredFlags());
}

Result<Settings> readSettings(const QStringList &arguments)
{
    QCommandLineParser parser;
    describeOptions(parser);
    if (Failure failure = parseArguments(parser, arguments, "worker"))
        return *failure;
    const Result<QString> state = stateArgument(parser);
    if (!state)
        return state.error();
    if (!CrawlState::isDatabase(*state))
        return Error{Tr::tr("workers need a state in PostgreSQL, as in --state postgresql://HOST/DATABASE")};
    NumberFlags numbers(parser);
    Settings settings{.state = *state,
                      .hasOwnConcurrency = parser.isSet("concurrency"),
                      .wait = std::chrono::milliseconds(qint64(1000 * numbers.read("wait", 0, 1e9, usualWait))),
                      .stays = parser.isSet("stay")};
    for (const QCommandLineOption &flag : ignoredFlags()) {
        if (parser.isSet(flag))
            settings.ignoredFlags << "--" + flag.names().constFirst();
    }
    Failure failure = numbers.failure();
    if (failure || (failure = readScenarioInputs(parser, settings.own.scenario))
        || (failure = readAccessFlags(parser, settings.own.crawl.http)))
        return *failure;
    return settings;
}

Outcome takePart(std::unique_ptr<postgres::Membership> membership, const Settings &settings, Console &console)
{
    const auto report = [&](Problem problem) {
        problem.path.clear();
        console.report(problem, {}, {});
    };
    Result<WorkerSettings> workerSettings = WorkerSettings::read(membership->invitation().workerSettings, settings.own);
    if (workerSettings && workerSettings->usesProxy && settings.own.crawl.http.proxies.empty())
        workerSettings =
            Error{Tr::tr("the run goes through a proxy, so this worker needs --proxy or --proxy-list too")};
    if (!workerSettings) {
        report({Problem::Severity::Error, workerSettings.error().message});
        return Outcome::Failed;
    }
    CrowlerOptions &options = workerSettings->options;
    const Compilation compiled = options.harvest ? compileHarvest(options.scenario, options.harvest->from)
                                                 : compile(workerSettings->scenario, options.scenario);
    if (hasErrors(compiled.problems)) {
        std::ranges::for_each(compiled.problems, report);
        return Outcome::Failed;
    }
    if (settings.hasOwnConcurrency)
        options.crawl.http.concurrency = settings.own.crawl.http.concurrency;
    PostgresState state(std::move(membership));
    options.crawl.state = &state;
    const auto goOn = [&](const Progress &progress) {
        console.showProgress(progress);
        return !hasCaughtSignal();
    };
    return withBrowser(options.crawl, [&](const CrawlOptions &all) {
        return work(*compiled.plan, all, {report, goOn});
    });
}

} // namespace

int runWorker(const QStringList &arguments, Console &console)
{
    const Result<Settings> settings = readSettings(arguments);
    if (!settings)
        return refuseArguments(settings.error(), "crowler worker", console);
    const StateObserver observer{[&](const QString &message) { console.say(Tr::tr("warning: %1").arg(message)); },
                                 [] { return bool(hasCaughtSignal()); }};
    if (!settings->ignoredFlags.isEmpty())
        observer.warn(Tr::tr("the run decides these, so they are ignored: %1").arg(settings->ignoredFlags.join(u' ')));
    const std::atomic<int> &caughtSignal = catchSignals();
    for (;;) {
        auto membership = postgres::Membership::join(settings->state, observer,
                                                     settings->stays ? QDeadlineTimer(QDeadlineTimer::Forever)
                                                                     : QDeadlineTimer(settings->wait));
        if (caughtSignal != 0)
            return SignalBase + caughtSignal;
        if (!membership || !*membership) {
            console.say(membership ? Tr::tr("There is no run to join.")
                                   : Tr::tr("error: %1").arg(membership.error().message));
            return membership ? Complete : Failed;
        }
        const Outcome outcome = takePart(std::move(*membership), *settings, console);
        console.summarise();
        if (caughtSignal != 0)
            return SignalBase + caughtSignal;
        if (outcome == Outcome::Failed || !settings->stays)
            return outcome == Outcome::Failed ? Failed : Complete;
    }
}

} // namespace sowl
