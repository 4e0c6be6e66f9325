#include "app/CrowlerOptions.h"

#include "app/AccessFlags.h"
#include "app/Commands.h"
#include "app/FileChecks.h"
#include "app/NumberFlags.h"
#include "crawler/access/AddressRule.h"
#include "crawler/base/Url.h"
#include "ontology/Ascii.h"

#include <QDir>
#include <QUrl>

namespace sowl {
namespace {

void describeOptions(QCommandLineParser &parser)
{
    parser.setApplicationDescription(
        Tr::tr("Runs a SOWL scenario, and writes the RDF that it makes of the pages.\n\n"
               "Exit status: 0 complete; 1 something failed, and if the run is partial, nothing is replaced;\n"
               "2 wrong arguments or scenario; 3 the start page or the destination failed, or no data was found."));
    parser.addPositionalArgument("check", Tr::tr("Only check the scenario FILE, without any request."), "[check FILE]");
    parser.addPositionalArgument(
        "harvest",
        Tr::tr("Write the RDF that addresses or files hold or point to, with no scenario. @FILE lists them."),
        "[harvest SOURCE...]");
    parser.addPositionalArgument("query", Tr::tr("Run SPARQL over them; see crowler query --help."), "[query ...]");
    parser.addPositionalArgument("ping-server",
                                 Tr::tr("Keep a registry of RDF documents; see crowler ping-server --help."),
                                 "[ping-server ...]");
    parser.addPositionalArgument(
        "worker", Tr::tr("Join a run whose state is in PostgreSQL; see crowler worker --help."), "[worker ...]");
    parser.addPositionalArgument("status", Tr::tr("Show how far a state's run is; see crowler status --help."),
                                 "[status ...]");
    parser.addOptions({
        {{"h", "help"}, Tr::tr("Show this help.")},
        {"version", Tr::tr("Show the version.")},
        {"scenario", Tr::tr("The scenario to run."), "FILE"},
        {"url", Tr::tr("Start at this address or file, and not at the scenario's."), "START"},
        {"set", Tr::tr("Give a variable its value. May be repeated."), "NAME=VALUE"},
        {"engine",
         Tr::tr("static downloads and parses, browser also runs scripts, and auto chooses for each template."),
         "ENGINE"},
        {"no-exec", Tr::tr("Refuse a scenario that holds scripts.")},
        {"max-pages", Tr::tr("Load no more pages than this."), "N"},
        {"max-pattern-time",
         Tr::tr("The longest search for one pattern, roughly (default %1).").arg(Pattern::usualTime.count()), "MS"},
        {"no-declarations", Tr::tr("Write only the data, without the ontology and its terms.")},
        {"phantom", Tr::tr("Ignored."), "PATH"},
        {"ping", Tr::tr("Announce the result to this registry, once it is written."), "URL"},
        {"published-at", Tr::tr("The address to announce (default the scenario's base)."), "URL"},
        {"registry", Tr::tr("Harvest the documents that this registry lists."), "URL"},
    });
    HarvestFlags::addTo(parser);
    DestinationFlags::addTo(parser);
    RunFlags::addTo(parser);
    addAccessFlags(parser);
}

Failure readScenarioOptions(const QCommandLineParser &parser, CompileOptions &options)
{
    options.scenarioFile = parser.isSet("scenario") ? parser.value("scenario") : parser.positionalArguments().value(1);
    if (options.scenarioFile.isEmpty())
        return Error{Tr::tr("--scenario FILE is missing")};
    if (Failure failure = readScenarioInputs(parser, options))
        return failure;
    for (const char *flag : {"depth", "follow", "from", "registry"}) {
        if (parser.isSet(flag))
            return Error{Tr::tr("--%1 is for crowler harvest, and not for a scenario").arg(flag)};
    }
    return {};
}

Failure readHarvestOptions(const QCommandLineParser &parser, CrowlerOptions &options)
{
    const QStringList sources = parser.positionalArguments().mid(1);
    for (const char *flag : {"scenario", "url", "set"}) {
        if (parser.isSet(flag))
            return Error{Tr::tr("--%1 is for a scenario, and crowler harvest has none").arg(flag)};
    }
    if (parser.isSet("graph-store") != parser.isSet("sesameUrl") && !parser.isSet("graph"))
        return Error{Tr::tr("a harvest has no base to name its graph, so a store needs --graph IRI")};
    if (parser.isSet("ping") && !parser.isSet("published-at"))
        return Error{Tr::tr("a harvest has no base to announce, so --ping needs --published-at URL")};
    if (parser.isSet("registry") && parser.isSet("offline"))
        return Error{Tr::tr("--offline requests nothing, so it cannot read a registry")};
    if (Failure failure = options.harvest.emplace().read(parser, sources, options.scenario))
        return failure;
    if (options.scenario.startUrls.empty() && !parser.isSet("registry"))
        return Error{Tr::tr("there is nothing to harvest: name addresses or files, or a --registry")};
    return {};
}

Failure readRegistryOptions(const QCommandLineParser &parser, CrowlerOptions &options)
{
    for (const auto &[flag, address] : {std::pair{"registry", &options.registry},
                                        {"ping", &options.pingServer},
                                        {"published-at", &options.publishedAt}}) {
        *address = resolveUrl(parser.value(flag).toStdString()).value_or("");
        if (parser.isSet(flag) && !isWebUrl(*address))
            return Error{Tr::tr("--%1 takes an http or https address").arg(flag)};
    }
    if (parser.isSet("published-at") && !parser.isSet("ping"))
        return Error{Tr::tr("--published-at needs --ping URL")};
    return {};
}

} // namespace

Failure readScenarioInputs(const QCommandLineParser &parser, CompileOptions &options)
{
    for (const QString &setting : parser.values("set")) {
        if (setting.indexOf(u'=') < 1)
            return Error{Tr::tr("--set takes NAME=VALUE")};
        options.variables[setting.section(u'=', 0, 0).toStdString()] = setting.section(u'=', 1).toStdString();
    }
    const QString start = parser.value("url");
    options.startUrl =
        (QFileInfo::exists(start) ? QString::fromLatin1(QUrl::fromLocalFile(QDir().absoluteFilePath(start)).toEncoded())
                                  : start)
            .toStdString();
    options.refusesScripts = parser.isSet("no-exec");
    HarvestFlags::readExtractors(parser, options);
    return {};
}

Result<CrowlerOptions> parseCrowlerOptions(const QStringList &arguments)
{
    QCommandLineParser parser;
    describeOptions(parser);
    if (Failure failure = parseArguments(parser, arguments, {}))
        return *failure;
    if (parser.isSet("version"))
        parser.showVersion();
    const QStringList words = parser.positionalArguments();
    const bool onlyChecks = words.value(0) == u"check";
    const bool harvests = words.value(0) == u"harvest";
    // It is not repeated, since it may be the second half of a password.
    if (!harvests && words.size() > (!onlyChecks ? 0 : parser.isSet("scenario") ? 1 : 2))
        return Error{Tr::tr(
            "an argument belongs to no option; name the scenario with --scenario FILE, and quote values with spaces")};
    for (const QString &name : parser.optionNames()) {
        if (parser.values(name).contains(QString()) && name != u"phantom")
            return Error{Tr::tr("the option \"%1\" has an empty value").arg(name)};
    }

    CrowlerOptions options;
    options.onlyChecks = options.scenario.mayLackVariables = onlyChecks;
    options.crawl.allowsPartial = parser.isSet("allow-partial");
    options.crawl.declarations = !parser.isSet("no-declarations") && !harvests;
    options.scenario.engine = parser.value("engine").toStdString();
    if (parser.isSet("engine") && !isOneOf(options.scenario.engine, {"auto", "static", "browser"}))
        return Error{Tr::tr("unknown engine \"%1\"; use auto, static or browser").arg(parser.value("engine"))};
    Failure failure = harvests ? readHarvestOptions(parser, options) : readScenarioOptions(parser, options.scenario);
    NumberFlags numbers(parser);
    if (parser.isSet("max-pages"))
        options.crawl.mostPages = size_t(numbers.read("max-pages", 1, 1e12, 0));
    options.scenario.patternTime = std::chrono::milliseconds(
        qint64(numbers.read("max-pattern-time", 1, 3'600'000, double(Pattern::usualTime.count()))));
    if (failure || (failure = numbers.failure()) || (failure = readAccessFlags(parser, options.crawl.http))
        || (failure = options.destination.read(parser)) || (failure = options.run.read(parser, options.crawl))
        || (failure = readRegistryOptions(parser, options)))
        return *failure;
    options.inputs = filesReadByFlags(parser, words.mid(1));
    // Followed links make many sources, which are worth telling apart.
    if (parser.isSet("depth") && !parser.isSet("format") && options.destination.isStandardOutput())
        options.destination.format = RdfFormat::NQuads;
    options.crawl.namesSources = harvests && options.destination.takesGraphs();
    if (options.crawl.provenance && !options.destination.takesGraphs())
        return Error{Tr::tr("--provenance writes named graphs, and so needs a file in N-Quads, TriG or JSON-LD")};
    if (options.crawl.isOffline && options.scenario.engine == "browser")
        return Error{Tr::tr("--offline is for the static engine")};
    return options;
}

} // namespace sowl
