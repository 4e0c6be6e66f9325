#include "app/CrowlerOptions.h"

#include "ontology/Ascii.h"
#include <QCommandLineParser>
#include <QDir>
#include <QUrl>

namespace sowl {
namespace {

void describeOptions(QCommandLineParser &parser)
{
    const HttpOptions defaults;
    parser.setApplicationDescription(
        Tr::tr("Runs a SOWL scenario, and writes the RDF that it makes of the pages.\n\n"
               "Exit status: 0 complete; 1 some pages or required steps failed, and the rest is written;\n"
               "2 wrong arguments or scenario; 3 the start page or the destination failed."));
    parser.addOptions({
        {{"h", "help"}, Tr::tr("Show this help.")},
        {"version", Tr::tr("Show the version.")},
        {"scenario", Tr::tr("The scenario to run."), "FILE"},
        {{"o", "output"},
         Tr::tr("Write to this file, and not to standard output. It is replaced when the run has finished."),
         "FILE"},
        {"rdfDir", Tr::tr("Write RDF/XML to DIR/<the scenario's name>.rdf."), "DIR"},
        {"format", Tr::tr("turtle, ntriples, nquads, rdfxml or jsonld. By default the file's extension decides."),
         "FORMAT"},
        {"url", Tr::tr("Start at this address or file, and not at the scenario's."), "START"},
        {"set", Tr::tr("Give a variable its value. May be repeated."), "NAME=VALUE"},
        {"engine",
         Tr::tr("static downloads and parses, browser also runs scripts, and auto chooses for each template."),
         "ENGINE"},
        {"no-exec", Tr::tr("Refuse a scenario that holds scripts.")},
        {"delay", Tr::tr("Time between requests to one host (default %1).").arg(defaults.delay.count()), "MS"},
        {"concurrency", Tr::tr("Requests at one time (default %1).").arg(defaults.concurrency), "N"},
        {"max-pages", Tr::tr("Load no more pages than this."), "N"},
        {"timeout",
         Tr::tr("Time for one request, or for a page in the browser (default %1).")
             .arg(defaults.timeout.count() / 1000),
         "SECONDS"},
        {"no-declarations", Tr::tr("Write only the data, without the ontology and its terms.")},
        {"phantom", Tr::tr("Ignored."), "PATH"},
    });
}

/// The language's flags that this version lacks are refused by name.
const QList<QCommandLineOption> &missingOptions()
{
    static const QList<QCommandLineOption> options = [] {
        QList<QCommandLineOption> all{{"sesameUrl", {}, "URL"},
                                      {"repositoryId", {}, "ID"},
                                      {"state", {}, "DIR"},
                                      QCommandLineOption("allow-partial")};
        for (QCommandLineOption &option : all)
            option.setFlags(QCommandLineOption::HiddenFromHelp);
        return all;
    }();
    return options;
}

Failure readNumbers(const QCommandLineParser &parser, CrawlOptions &options)
{
    Failure failure;
    const auto read = [&](const char *name, double least, double most, double otherwise) {
        bool isNumber = false;
        const double value = parser.value(name).toDouble(&isNumber);
        if (parser.isSet(name)
            && !(isNumber && value >= least && value <= most
                 && (value == std::floor(value) || least != std::floor(least))))
            failure = Error{Tr::tr("--%1 takes a number from %2 to %3, not \"%4\"")
                                .arg(name, QString::number(least), QString::number(qint64(most)), parser.value(name))};
        return parser.isSet(name) && !failure ? value : otherwise;
    };
    HttpOptions &http = options.http;
    http.delay = std::chrono::milliseconds(qint64(read("delay", 0, 86'400'000, double(http.delay.count()))));
    http.concurrency = size_t(read("concurrency", 1, 256, double(http.concurrency)));
    http.timeout =
        std::chrono::milliseconds(qint64(1000 * read("timeout", 0.01, 86'400, double(http.timeout.count()) / 1000)));
    if (parser.isSet("max-pages"))
        options.mostPages = size_t(read("max-pages", 1, 1e12, 0));
    return failure;
}

Failure readDestination(const QCommandLineParser &parser, CrowlerOptions &options)
{
    options.outputFile = parser.value("output") == u"-" ? QString() : parser.value("output");
    options.rdfDirectory = parser.value("rdfDir");
    if (parser.isSet("output") && parser.isSet("rdfDir"))
        return Error{Tr::tr("-o and --rdfDir are two destinations; keep one")};
    if (QFileInfo::exists(options.outputFile)
        && QFileInfo(options.outputFile) == QFileInfo(options.scenario.scenarioFile))
        return Error{Tr::tr("-o names the scenario itself")};

    const QString name = parser.isSet("format")         ? parser.value("format")
                         : parser.isSet("rdfDir")       ? "rdfxml"
                         : options.outputFile.isEmpty() ? "turtle"
                                                        : QFileInfo(options.outputFile).suffix();
    const auto format = formatNamed(name.toLower());
    if (!format && parser.isSet("format"))
        return Error{Tr::tr("unknown format \"%1\"; use turtle, ntriples, nquads, rdfxml or jsonld").arg(name)};
    if (!format)
        return Error{
            Tr::tr("the name %1 does not tell the format; end it in .ttl, .nt, .nq, .rdf or .jsonld, or add --format")
                .arg(options.outputFile)};
    if (parser.isSet("rdfDir") && format != RdfFormat::RdfXml)
        return Error{Tr::tr("--rdfDir writes RDF/XML; use -o for another format")};
    options.format = *format;
    return {};
}

Failure readScenarioOptions(const QCommandLineParser &parser, CompileOptions &options)
{
    options.scenarioFile = parser.value("scenario");
    if (options.scenarioFile.isEmpty())
        return Error{Tr::tr("--scenario FILE is missing")};
    for (const QString &setting : parser.values("set")) {
        if (setting.indexOf(u'=') < 1)
            return Error{Tr::tr("--set takes NAME=VALUE")};
        options.variables[setting.section(u'=', 0, 0).toStdString()] = setting.section(u'=', 1).toStdString();
    }
    const QString start = parser.value("url");
    options.startUrl = (QFileInfo(start).isFile()
                            ? QString::fromLatin1(QUrl::fromLocalFile(QDir().absoluteFilePath(start)).toEncoded())
                            : start)
                           .toStdString();
    options.engine = parser.value("engine").toStdString();
    if (parser.isSet("engine") && !isOneOf(options.engine, {"auto", "static", "browser"}))
        return Error{Tr::tr("unknown engine \"%1\"; use auto, static or browser").arg(parser.value("engine"))};
    options.refusesScripts = parser.isSet("no-exec");
    return {};
}

} // namespace

Result<CrowlerOptions> parseCrowlerOptions(const QStringList &arguments)
{
    QCommandLineParser parser;
    describeOptions(parser);
    parser.addOptions(missingOptions());
    if (!parser.parse(arguments))
        return Error{parser.errorText()};
    if (parser.isSet("help"))
        parser.showHelp();
    if (parser.isSet("version"))
        parser.showVersion();
    // It is not repeated, since it may be the second half of a password.
    if (!parser.positionalArguments().isEmpty())
        return Error{Tr::tr(
            "an argument belongs to no option; name the scenario with --scenario FILE, and quote values with spaces")};
    for (const QCommandLineOption &option : missingOptions()) {
        if (parser.isSet(option))
            return Error{Tr::tr("this version does not have --%1").arg(option.names().first())};
    }
    for (const QString &name : parser.optionNames()) {
        if (parser.values(name).contains(QString()) && name != u"phantom")
            return Error{Tr::tr("the option \"%1\" has an empty value").arg(name)};
    }

    CrowlerOptions options;
    options.crawl.declarations = !parser.isSet("no-declarations");
    Failure failure = readScenarioOptions(parser, options.scenario);
    if (failure || (failure = readNumbers(parser, options.crawl)) || (failure = readDestination(parser, options)))
        return *failure;
    return options;
}

} // namespace sowl
