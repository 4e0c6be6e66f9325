#include "app/Commands.h"
#include "app/FileChecks.h"
#include "app/Job.h"
#include "app/Translations.h"
#include "app/WorkerSettings.h"
#include "browser/WebEngine.h"
#include "crawler/access/AddressRule.h"
#include "crawler/base/Url.h"
#include "crawler/ping/PingClient.h"
#include "crawler/scenario/HarvestPlan.h"
#include "crawler/scenario/ScenarioFile.h"

#include <QApplication>

using namespace sowl;

namespace {

/// `scenario` is null for a harvest.
int runPlan(const Plan &plan, const Json &scenario, CrowlerOptions options,
            const std::function<void(const Problem &)> &report, Console &console)
{
    // A limit on pages holds only within one process.
    if (CrawlState::isDatabase(options.run.state) && !options.crawl.isOffline && options.crawl.mostPages == SIZE_MAX)
        options.crawl.workerSettings = WorkerSettings::write(scenario, options);
    const std::atomic<int> &caughtSignal = catchSignals();
    const auto goOn = [&](const Progress &progress) {
        console.showProgress(progress);
        return caughtSignal == 0;
    };
    Job job(options, plan);
    const Outcome outcome = job.run({report, goOn}, hasCaughtSignal());
    if (outcome == Outcome::Stopped) {
        console.say(Tr::tr("Stopped; an earlier result is untouched."));
        if (!options.run.state.isEmpty() && !options.crawl.isOffline)
            console.say(Tr::tr("The same command resumes the run."));
        return SignalBase + caughtSignal;
    }
    if (const size_t count = console.lastProgress().leftOut)
        report({Problem::Severity::Warning,
                Tr::tr("--max-pages left out %n page(s), and whatever they link to", nullptr, int(count))});
    console.summarise();
    // A signal that comes while a store is being sent to fails the destination, whose message says the rest.
    if (outcome == Outcome::Failed && caughtSignal != 0)
        return SignalBase + caughtSignal;
    const int status = outcome == Outcome::Complete ? Complete : outcome == Outcome::Incomplete ? Incomplete : Failed;
    if (!job.hasWrittenPatch())
        return status;
    // Whoever sees this run killed will run it again without taking its patch. So nothing may come after the
    // confirming.
    if (const Failure failure = job.confirmPatch())
        report({Problem::Severity::Warning, failure->message});
    std::_Exit(status);
}

int runScenario(const CrowlerOptions &options, Console &console)
{
    const QString &file = options.scenario.scenarioFile;
    const auto scenario = readScenario(file);
    if (!scenario) {
        console.say(Error{Tr::tr("error: %1").arg(scenario.error().message), scenario.error().line}.in(file));
        return WrongInput;
    }
    const auto report = [&](const Problem &problem) { console.report(problem, file, scenario->lines); };
    auto [plan, problems, lacking] = compile(scenario->root, options.scenario);
    std::ranges::stable_sort(problems, {}, [&](const Problem &problem) { return scenario->lines.of(problem.path); });
    std::ranges::for_each(problems, report);
    if (hasErrors(problems))
        return WrongInput;
    if (const Failure failure = checkFiles(options, scenario->root, *plan))
        return refuseArguments(*failure, "crowler", console);
    if (!options.onlyChecks)
        return runPlan(*plan, scenario->root, options, report, console);
    for (const std::string &name : lacking)
        report({Problem::Severity::Warning, Tr::tr("a run will need a value for the variable %1").arg(quote(name))});
    console.say(Tr::tr("%1: no errors").arg(file));
    return Complete;
}

int runHarvest(const CrowlerOptions &options, const HarvestFlags &flags, Console &console)
{
    const auto report = [&](Problem problem) {
        problem.path.clear();
        console.report(problem, {}, {});
    };
    Compilation compiled = compileHarvest(options.scenario, flags.from);
    std::ranges::for_each(compiled.problems, report);
    if (hasErrors(compiled.problems))
        return WrongInput;
    if (const Failure failure = checkFiles(options, {}, *compiled.plan))
        return refuseArguments(*failure, "crowler", console);
    if (!options.registry.empty()) {
        const auto addresses = addressesInRegistry(options.registry, options.crawl.http, hasCaughtSignal());
        if (!addresses || (addresses->empty() && options.scenario.startUrls.empty())) {
            report({Problem::Severity::Error,
                    addresses ? Tr::tr("the registry lists nothing") : addresses.error().message,
                    {},
                    withoutCredentials(options.registry)});
            return Failed;
        }
        std::vector<Request> listed;
        for (const std::string &address : *addresses)
            listed.push_back({.url = std::string(withoutFragment(resolveUrl(address).value_or(address))),
                              .ledFrom = leaderOf(options.registry)});
        compiled = compileHarvest(options.scenario, flags.from, std::move(listed));
    }
    return runPlan(*compiled.plan, {}, options, report, console);
}

} // namespace

int main(int argc, char *argv[])
{
    prepareHeadlessWebEngine();
    const QApplication application(argc, argv);
    QCoreApplication::setApplicationName("crowler");
    QCoreApplication::setApplicationVersion(SOWL_VERSION);
    installTranslations();

    Console console;
    const QStringList arguments = QCoreApplication::arguments();
    const QStringList withoutCommand = arguments.mid(0, 1) + arguments.mid(2);
    for (const auto &[name, run] : {std::pair{"query", &runQuery},
                                    {"ping-server", &runPingServer},
                                    {"worker", &runWorker},
                                    {"status", &runStatus}}) {
        if (arguments.value(1) == QLatin1String(name))
            return run(withoutCommand, console);
    }
    const auto options = parseCrowlerOptions(arguments);
    if (!options)
        return refuseArguments(options.error(), "crowler", console);
    return options->harvest ? runHarvest(*options, *options->harvest, console) : runScenario(*options, console);
}
