#include "app/Commands.h"
#include "app/Sources.h"
#include "app/WorkerSettings.h"
#include "browser/chromium/Chromium.h"
#include "crawler/access/AddressRule.h"
#include "crawler/base/Url.h"
#include "crawler/ping/PingClient.h"
#include "crawler/scenario/HarvestPlan.h"
#include "crawler/scenario/ScenarioFile.h"
#include "editor/authoring/checks/ScenarioChecks.h"
#include "editor/authoring/ontology/ImportedTerms.h"

#include <QDir>

namespace sowl {
namespace {

Failure readStore(Settings &settings)
{
    for (const char *flag : {"sesameUrl", "repositoryId", "graph-store", "graph"}) {
        if (settings.count(flag) > 1)
            return Error{Tr::tr("--%1 is given twice, and a run writes one graph of one store").arg(flag)};
    }
    settings.store.protocol = settings.has("sesameUrl") ? Store::Protocol::Rdf4j : Store::Protocol::GraphStore;
    const Result<Store> store = settings.store.checked();
    if (!store)
        return store.error();
    std::optional<Credentials> &credentials = settings.job.store.emplace(*store).credentials;
    if (!credentials || !credentials->password.empty())
        return {};
    if (!qEnvironmentVariableIsSet(storePasswordVariable))
        return Error{Tr::tr("the store's user needs a password: set %1").arg(storePasswordVariable)};
    credentials->password = qgetenv(storePasswordVariable).toStdString();
    return {};
}

Failure readFile(Settings &settings)
{
    RdfFile &file = settings.job.file.emplace(RdfFile{settings.output == u"-" ? QString() : settings.output});
    if (settings.has("format"))
        file.format = formatNamed(settings.format);
    else if (settings.has("rdfDir"))
        file.format = formatNamed("rdfxml");
    else if (!file.name.isEmpty())
        file.format = formatOfFile(file.name);
    else if (settings.has("depth"))
        file.format = formatNamed("nquads"); // Followed links make many sources, which are worth telling apart.

    QStringList names;
    QStringList suffixes;
    for (const RdfFormat &format : rdfFormats()) {
        names += format.name;
        suffixes += u'.' + format.suffixes.front();
    }
    if (!file.format && settings.has("format"))
        return Error{Tr::tr("unknown format \"%1\"; use one of %2").arg(settings.format, names.join(", "))};
    if (!file.format)
        return Error{Tr::tr("the name %1 does not tell the format; end it in one of %2, or add --format")
                         .arg(file.name, suffixes.join(", "))};
    if (settings.has("rdfDir") && file.format->name != u"rdfxml")
        return Error{Tr::tr("--rdfDir writes RDF/XML; use -o for another format")};
    return {};
}

/// Gives the job its file and its store, and refuses flags that contradict each other. With `--rdfDir`, the file gets
/// its name later, from the plan.
Failure readDestinations(Settings &settings)
{
    for (const auto &[one, other] : {std::pair{"sesameUrl", "graph-store"}, {"output", "rdfDir"}}) {
        if (settings.has(one) && settings.has(other))
            return Error{Tr::tr("--%1 and --%2 are two destinations; keep one").arg(one, other)};
    }
    const bool hasStore = !settings.store.url.empty();
    for (const char *flag : {"graph", "store-user"}) {
        if (!hasStore && settings.has(flag))
            return Error{Tr::tr("--%1 needs a store: --sesameUrl or --graph-store").arg(flag)};
    }
    if (Failure failure = hasStore ? readStore(settings) : Failure())
        return failure;
    // `--sesameUrl` wins over `--rdfDir`, for scripts that give both.
    if (settings.has("output") || (settings.has("rdfDir") && !settings.has("sesameUrl"))
        || !(hasStore || settings.has("site")))
        return readFile(settings);
    return settings.has("format") ? Error{Tr::tr("--format is for files, and not for a store or a site")} : Failure();
}

bool writesGraphs(const JobOptions &job)
{
    return job.file && job.file->format->holdsGraphs;
}

Failure completeJob(Settings &settings)
{
    if (Failure failure = readDestinations(settings))
        return failure;
    const JobOptions &job = settings.job;
    if (job.crawl.isOffline && !CrawlState::isDatabase(job.state) && !QFileInfo(job.state).isDir())
        return Error{Tr::tr("--offline needs the state of an earlier run, and there is no folder %1").arg(job.state)};
    if (job.changesFile == u"-" || job.reportFile == u"-")
        return Error{Tr::tr("--changes and --report take a file; for standard output, name /dev/stdout")};
    if (job.crawl.provenance && job.store)
        return Error{Tr::tr("--provenance writes named graphs, and a run replaces one graph of a store")};
    if (job.crawl.provenance && !writesGraphs(job))
        return Error{Tr::tr("--provenance writes named graphs, and so needs a file in N-Quads, TriG or JSON-LD")};
    return {};
}

Failure nameAndCheckFiles(Settings &settings, const Plan &plan)
{
    if (settings.job.file && settings.has("rdfDir")) {
        const QString name = plan.name.empty() ? QFileInfo(settings.scenario.scenarioFile).completeBaseName()
                                               : toQt(plan.name).replace(u'/', u'-');
        settings.job.file->name = QDir(settings.rdfDirectory).filePath(name + ".rdf");
    }
    return settings.job.checkFiles(settings.inputs, plan);
}

Failure announceResult(const Settings &settings, const Plan &plan)
{
    const std::string address(withoutFragment(settings.publishedAt.empty() ? plan.base : settings.publishedAt));
    const Failure failure = announce(settings.pingServer, address, settings.job.crawl.http, *settings.job.crawl.stop);
    if (!failure)
        return {};
    return Error{Tr::tr("the result is written, but %1 is not announced: %2")
                     .arg(toQt(withoutCredentials(address)), failure->message)};
}

/// `scenario` is null for a harvest.
int runPlan(const Plan &plan, const Json &scenario, Settings &settings, Console &console)
{
    JobOptions &options = settings.job;
    // A limit on pages holds only within one process.
    if (CrawlState::isDatabase(options.state) && !options.crawl.isOffline && !settings.has("max-pages"))
        options.crawl.workerSettings = settingsForWorkers(scenario, settings);
    if (settings.has("ping"))
        options.announce = [&] { return announceResult(settings, plan); };
    if (options.file && settings.has("rdfDir"))
        QDir().mkpath(settings.rdfDirectory);
    options.crawl.stop = &catchSignals();
    Chromium browser;
    options.crawl.browser = &browser;
    Job job(plan, options);
    const Outcome outcome = job.run(console.observer());
    if (outcome == Outcome::Stopped) {
        console.say(Tr::tr("Stopped; an earlier result is untouched."));
        if (!options.state.isEmpty() && !options.crawl.isOffline)
            console.say(Tr::tr("The same command resumes the run."));
        return exitStatusOf(outcome);
    }
    console.summarise();
    if (!job.hasWrittenPatch())
        return exitStatusOf(outcome);
    // A run that is killed is run again, and its patch is not applied. So nothing may come after the confirming.
    if (const Failure failure = job.confirmPatch())
        console.warn(failure->message);
    std::_Exit(exitStatusOf(outcome));
}

void checkTerms(const Json &scenario, const QString &fileName, Console &console)
{
    const ImportedTerms terms(scenario, fileName,
                              [](const QUrl &url) { return loadOntology(url, WantedCopy::Kept, std::atomic<bool>()); });
    for (const Problem &problem : terms.problems)
        console.report(problem);
    for (const Complaint &complaint : checkScenario(scenario, {scenario, terms.vocabulary, terms.namespaces}))
        console.report(complaint.problem);
}

Result<int> compileAndRun(Settings &settings, Console &console, bool onlyChecks)
{
    QString &file = settings.scenario.scenarioFile;
    if (onlyChecks && file.isEmpty() && !settings.words.isEmpty())
        file = settings.words.takeFirst();
    // It is not repeated, since it may be the second half of a password.
    if (!settings.words.isEmpty())
        return Error{Tr::tr(
            "an argument belongs to no option; name the scenario with --scenario FILE, and quote values with spaces")};
    if (file.isEmpty())
        return Error{Tr::tr("--scenario FILE is missing")};
    if (Failure failure = completeJob(settings))
        return *failure;

    const auto scenario = readScenario(file);
    if (!scenario) {
        console.failIn(file, scenario.error());
        return WrongInput;
    }
    console.setScenario(file, scenario->lines);
    settings.scenario.mayLackVariables = onlyChecks;
    const Compilation compiled = compile(scenario->root, settings.scenario);
    if (!console.accepts(compiled))
        return WrongInput;
    settings.inputs.addScenario(scenario->root, settings.scenario);
    if (Failure failure = nameAndCheckFiles(settings, *compiled.plan))
        return *failure;
    if (!onlyChecks)
        return runPlan(*compiled.plan, scenario->root, settings, console);
    for (const std::string &name : compiled.lackingVariables)
        console.warn(Tr::tr("a run will need a value for the variable %1").arg(quote(name)));
    checkTerms(scenario->root, file, console);
    console.say(Tr::tr("%1: no errors").arg(file));
    return Complete;
}

Failure completeHarvest(Settings &settings)
{
    if (!settings.store.url.empty() && !settings.has("graph"))
        return Error{Tr::tr("a harvest has no base to name its graph, so a store needs --graph IRI")};
    if (settings.has("ping") && !settings.has("published-at"))
        return Error{Tr::tr("a harvest has no base to announce, so --ping needs --published-at URL")};
    if (settings.has("registry") && settings.has("offline"))
        return Error{Tr::tr("--offline requests nothing, so it cannot read a registry")};
    if (Failure failure = readSources(settings))
        return failure;
    if (settings.scenario.startUrls.empty() && !settings.has("registry"))
        return Error{Tr::tr("there is nothing to harvest: name addresses or files, or a --registry")};
    return completeJob(settings);
}

Result<std::vector<Request>> listedInRegistry(const Settings &settings)
{
    const auto addresses = addressesInRegistry(settings.registry, settings.job.crawl.http, std::atomic<bool>());
    if (!addresses)
        return addresses.error();
    if (addresses->empty() && settings.scenario.startUrls.empty())
        return Error{Tr::tr("the registry lists nothing")};
    std::vector<Request> listed;
    for (const std::string &address : *addresses)
        listed.push_back({.url = std::string(withoutFragment(resolveUrl(address).value_or(address))),
                          .ledFrom = leaderOf(settings.registry)});
    return listed;
}

} // namespace

Result<int> runScenario(Settings settings, Console &console)
{
    return compileAndRun(settings, console, false);
}

Result<int> runCheck(Settings settings, Console &console)
{
    return compileAndRun(settings, console, true);
}

Result<int> runHarvest(Settings settings, Console &console)
{
    if (Failure failure = completeHarvest(settings))
        return *failure;
    settings.job.crawl.declarations = false;
    settings.job.crawl.namesSources = writesGraphs(settings.job) && !settings.job.store;
    Compilation compiled = compileHarvest(settings.scenario, settings.from);
    if (!console.accepts(compiled))
        return WrongInput;
    if (Failure failure = nameAndCheckFiles(settings, *compiled.plan))
        return *failure;
    if (settings.has("registry")) {
        Result<std::vector<Request>> listed = listedInRegistry(settings);
        if (!listed) {
            console.report(
                {Problem::Severity::Error, listed.error().message, {}, withoutCredentials(settings.registry)});
            return Failed;
        }
        compiled = compileHarvest(settings.scenario, settings.from, std::move(*listed));
    }
    return runPlan(*compiled.plan, {}, settings, console);
}

} // namespace sowl
