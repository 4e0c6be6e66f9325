#include "app/DestinationFlags.h"

#include "crawler/output/FileSink.h"

#include <QCommandLineParser>
#include <QDir>

namespace sowl {
namespace {

constexpr const char *passwordVariable = "CROWLER_STORE_PASSWORD";

bool namesStore(const QCommandLineParser &parser)
{
    return parser.isSet("sesameUrl") || parser.isSet("graph-store");
}

Failure checkStoreFlags(const QCommandLineParser &parser)
{
    if (parser.isSet("sesameUrl") != parser.isSet("repositoryId"))
        return Error{Tr::tr("--sesameUrl URL and --repositoryId ID go together")};
    for (const char *flag : {"graph", "store-user"}) {
        if (parser.isSet(flag) && !namesStore(parser))
            return Error{Tr::tr("--%1 needs a store: --sesameUrl or --graph-store").arg(flag)};
    }
    for (const char *flag : {"sesameUrl", "repositoryId", "graph-store", "graph"}) {
        if (parser.values(flag).size() > 1)
            return Error{Tr::tr("--%1 is given twice, and a run writes one graph of one store").arg(flag)};
    }
    // `--sesameUrl` wins over `--rdfDir`, for scripts that give both.
    for (const auto &[one, other] : {std::pair{"sesameUrl", "graph-store"},
                                     {"sesameUrl", "output"},
                                     {"graph-store", "output"},
                                     {"graph-store", "rdfDir"}}) {
        if (parser.isSet(one) && parser.isSet(other))
            return Error{Tr::tr("--%1 and --%2 are two destinations; keep one").arg(one, other)};
    }
    if (parser.isSet("format") && namesStore(parser))
        return Error{Tr::tr("--format is for files, and not for a store")};
    return {};
}

Result<Store> readStore(const QCommandLineParser &parser)
{
    const bool isRdf4j = parser.isSet("sesameUrl");
    Store given{.protocol = isRdf4j ? Store::Protocol::Rdf4j : Store::Protocol::GraphStore,
                .url = parser.value(isRdf4j ? "sesameUrl" : "graph-store").toStdString(),
                .repository = parser.value("repositoryId").toStdString(),
                .graph = parser.value("graph").toStdString()};
    if (const QString user = parser.value("store-user"); !user.isEmpty())
        given.credentials = {user.section(u':', 0, 0).toStdString(), user.section(u':', 1).toStdString()};
    Result<Store> store = given.checked();
    if (!store || !store->credentials || !store->credentials->password.empty())
        return store;
    if (!qEnvironmentVariableIsSet(passwordVariable))
        return Error{Tr::tr("the store's user needs a password: set %1").arg(passwordVariable)};
    store->credentials->password = qgetenv(passwordVariable).toStdString();
    return store;
}

} // namespace

void DestinationFlags::addTo(QCommandLineParser &parser)
{
    parser.addOptions({
        {{"o", "output"},
         Tr::tr("Write to this file, and not to standard output. It is replaced when the run has finished."),
         "FILE"},
        {"rdfDir", Tr::tr("Write RDF/XML to DIR/<the scenario's name>.rdf."), "DIR"},
        {"format", Tr::tr("turtle, ntriples, nquads, trig, rdfxml or jsonld. By default the file's extension decides."),
         "FORMAT"},
        {"sesameUrl", Tr::tr("Replace a graph on this RDF4J server, in one transaction."), "URL"},
        {"repositoryId", Tr::tr("The repository on the RDF4J server."), "ID"},
        {"graph-store", Tr::tr("Replace a graph at this endpoint of the SPARQL Graph Store protocol."), "URL"},
        {"graph", Tr::tr("The store's graph to replace (default the scenario's base)."), "IRI"},
        {"store-user", Tr::tr("Log in to the store. The password is in %1.").arg(passwordVariable), "NAME"},
        {"allow-partial", Tr::tr("Replace an earlier result even with a partial or empty one.")},
    });
}

Failure DestinationFlags::read(const QCommandLineParser &parser)
{
    if (Failure failure = checkStoreFlags(parser))
        return failure;
    if (namesStore(parser)) {
        const Result<Store> named = readStore(parser);
        if (!named)
            return named.error();
        store = *named;
        return {};
    }

    outputFile = parser.value("output") == u"-" ? QString() : parser.value("output");
    rdfDirectory = parser.value("rdfDir");
    if (parser.isSet("output") && parser.isSet("rdfDir"))
        return Error{Tr::tr("-o and --rdfDir are two destinations; keep one")};

    const QString name = parser.isSet("format")   ? parser.value("format")
                         : parser.isSet("rdfDir") ? "rdfxml"
                         : outputFile.isEmpty()   ? "turtle"
                                                  : QFileInfo(outputFile).suffix();
    const auto named = formatNamed(name.toLower());
    if (!named && parser.isSet("format"))
        return Error{Tr::tr("unknown format \"%1\"; use turtle, ntriples, nquads, trig, rdfxml or jsonld").arg(name)};
    if (!named)
        return Error{Tr::tr("the name %1 does not tell the format; end it in .ttl, .nt, .nq, .trig, .rdf or .jsonld, "
                            "or add --format")
                         .arg(outputFile)};
    if (parser.isSet("rdfDir") && named != RdfFormat::RdfXml)
        return Error{Tr::tr("--rdfDir writes RDF/XML; use -o for another format")};
    format = *named;
    return {};
}

QString DestinationFlags::fileName(const Plan &plan, const QString &scenarioFile) const
{
    if (rdfDirectory.isEmpty())
        return outputFile;
    const QString name =
        plan.name.empty() ? QFileInfo(scenarioFile).completeBaseName() : toQt(plan.name).replace(u'/', u'-');
    return QDir(rdfDirectory).filePath(name + QLatin1String(".rdf"));
}

Result<std::unique_ptr<TripleSink>> DestinationFlags::open(const Plan &plan, const QString &scenarioFile,
                                                           const HttpOptions &http, const StoreObserver &observer) const
{
    if (store)
        return openStore(store->withGraphOr(plan.base), http, observer);
    if (!rdfDirectory.isEmpty())
        QDir().mkpath(rdfDirectory);
    return FileSink::open(fileName(plan, scenarioFile), format, plan.prefixes);
}

} // namespace sowl
