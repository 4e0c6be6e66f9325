#include "app/Flags.h"

#include "crawler/harvest/ShippedExtractors.h"

namespace sowl {
namespace {

constexpr int runs = ForRun | ForHarvest;
constexpr int crawls = runs | ForQuery;
constexpr int authors = ForDraft | ForRepair;
constexpr int fetches = crawls | authors | ForPingServer;
constexpr double second = 1000;
constexpr double megabyte = 1 << 20;

QStringList formatNames(QStringList names = {})
{
    for (const RdfFormat &format : rdfFormats())
        names += format.name;
    return names;
}

} // namespace

// clang-format off
std::vector<FlagGroup> flagsOf(Settings &settings)
{
    using namespace takes;
    using enum FlagGroup::Reach;
    CompileOptions &scenario = settings.scenario;
    JobOptions &job = settings.job;
    HttpOptions &http = job.crawl.http;
    Settings::Server &server = settings.server;
    return {
        {Tr::tr("Scenario"), AllWorkers, {
            {"scenario", ForRun, text("FILE", scenario.scenarioFile), Tr::tr("The scenario to run.")},
            {"url", ForRun | ForWorker, startAddress(scenario.startUrl),
             Tr::tr("Start at this address or file, and not at the scenario's. A worker needs it only if it holds a "
                    "password.")},
            {"set", ForRun | ForRepair | ForWorker, variable(scenario.variables),
             Tr::tr("Give a variable its value. May be repeated.")},
            {"engine", runs, oneOf("ENGINE", scenario.engine, {"auto", "static", "browser"}),
             Tr::tr("static downloads and parses, browser also runs scripts, and auto chooses for each template.")},
            {"no-exec", runs | ForWorker, nothing(scenario.refusesScripts),
             Tr::tr("Refuse a scenario that holds scripts.")},
            {"phantom", runs, ignored("PATH"), Tr::tr("Ignored.")},
        }},
        {Tr::tr("Drafts and repairs"), ThisProcess, {
            {"examples", ForDraft, inputFile(settings.examplesFile),
             Tr::tr("A CSV file with one or more records of the page, under the names of their properties.")},
            {"ontology", ForDraft, inputFiles(settings.ontologyFiles),
             Tr::tr("Take classes and properties from this ontology, a file or an address. May be repeated.")},
            {"template", ForRepair, text("NAME", settings.templateName),
             Tr::tr("The template that reads that page, if it is not the one that a run begins with."), "url"},
            {"url", ForRepair, startAddress(scenario.startUrl),
             Tr::tr("Repair on this address or file, and not on the scenario's pages.")},
            {"output", authors, text("FILE", settings.output), Tr::tr("Write the scenario to this file."), nullptr, "o"},
        }},
        {Tr::tr("Query"), ThisProcess, {
            {"query", ForQuery, text("TEXT", settings.query), Tr::tr("The query.")},
            {"query-file", ForQuery, inputFile(settings.queryFile), Tr::tr("Read the query from this file.")},
        }},
        {Tr::tr("Validation"), ThisProcess, {
            {"shapes", ForValidate, inputFiles(settings.shapeFiles), Tr::tr("A file of SHACL shapes. May be repeated.")},
            {"output", ForValidate, text("FILE", settings.output),
             Tr::tr("Write the report to this file, and not to standard output."), nullptr, "o"},
            {"format", ForValidate, text("FORMAT", settings.format, formatNames()),
             Tr::tr("By default the file's extension decides.")},
        }},
        {Tr::tr("Server"), ThisProcess, {
            {"database", ForPingServer, text("FILE", server.fileName), Tr::tr("The registry's file.")},
            {"listen", ForPingServer, hostAddress(server.address),
             Tr::tr("The IP address to listen on; 0.0.0.0 is all.")},
            {"port", ForPingServer, number("N", server.port, 0, 65535), Tr::tr("The port; 0 picks a free one.")},
            {"export-to", ForPingServer, subnet(server.service.registeredClients),
             Tr::tr("Give the export only to this address or CIDR block. May be repeated.")},
            {"rate", ForPingServer, number("N", server.service.requestsPerMinute, 1, 1e8),
             Tr::tr("Requests a minute from one client.")},
            {"wait", ForPingServer, number("SECONDS", server.service.wait, 0, 300, second),
             Tr::tr("Time for a verdict, before a ping is answered as queued.")},
            {"max-queue", ForPingServer, number("N", server.queue.mostPings, 1, 100'000),
             Tr::tr("Pings that may wait, a tenth of them for one site.")},
        }},
        {Tr::tr("Harvest"), AllWorkers, {
            {"from", ForHarvest | ForQuery, words("LIST", settings.from, builtInExtractorNames()),
             Tr::tr("Harvest only these, with commas between.")},
            {"depth", ForHarvest | ForQuery, number("N", scenario.mostHops, 0, 1e6),
             Tr::tr("Follow links in the harvested data this many steps far, breadth first.")},
            {"follow", ForHarvest | ForQuery, words("PROPERTY", scenario.followedLinks),
             Tr::tr("The property to follow (default rdfs:seeAlso and owl:sameAs). May be repeated."), "depth"},
            {"extractors", crawls | ForWorker, extractors(scenario),
             Tr::tr("Take the extractors from this file, and not from your settings.")},
        }},
        {Tr::tr("Output"), ThisProcess, {
            {"output", crawls, text("FILE", settings.output),
             Tr::tr("Write to this file, and not to standard output. It is replaced when the run has finished."),
             nullptr, "o"},
            {"rdfDir", runs, text("DIR", settings.rdfDirectory),
             Tr::tr("Write RDF/XML to DIR/<the scenario's name>.rdf.")},
            {"site", ForRun, text("DIR", job.site),
             Tr::tr("Write a static site with a page for each IRI. The folder is replaced when the run has finished.")},
            {"format", runs, text("FORMAT", settings.format, formatNames()),
             Tr::tr("By default the file's extension decides.")},
            {"format", ForQuery, text("FORMAT", settings.format, formatNames({"csv", "tsv", "json"})),
             Tr::tr("By default the file's extension decides; else csv, or turtle for CONSTRUCT and DESCRIBE.")},
            {"no-declarations", runs, nothing(job.crawl.declarations, false),
             Tr::tr("Write only the data, without the ontology and its terms.")},
            {"provenance", runs, nothing(job.crawl.provenance),
             Tr::tr("Put each page's triples in a named graph, with its source and time.")},
            {"report", runs, text("FILE", job.reportFile),
             Tr::tr("Write a report in JSON: pages, failures, and matches per step.")},
            {"allow-partial", runs, nothing(job.crawl.allowsPartial),
             Tr::tr("Replace an earlier result even with a partial or empty one.")},
            {"json", ForStatus, nothing(settings.writesJson), Tr::tr("Write it as JSON.")},
        }},
        {Tr::tr("Store"), ThisProcess, {
            {"sesameUrl", runs, text("URL", settings.store.url),
             Tr::tr("Replace a graph on this RDF4J server, in one transaction."), "repositoryId"},
            {"repositoryId", runs, text("ID", settings.store.repository),
             Tr::tr("The repository on the RDF4J server."), "sesameUrl"},
            {"graph-store", runs, text("URL", settings.store.url),
             Tr::tr("Replace a graph at this endpoint of the SPARQL Graph Store protocol.")},
            {"graph", runs, text("IRI", settings.store.graph),
             Tr::tr("The store's graph to replace (default the scenario's base).")},
            {"store-user", runs, user(settings.store.credentials),
             Tr::tr("Log in to the store. The password is in %1.").arg(storePasswordVariable)},
        }},
        {Tr::tr("State"), ThisProcess, {
            {"state", runs, state(job.state),
             Tr::tr("Keep pages and results in this folder, to resume an interrupted run and to fetch only what "
                    "changed. With postgresql://HOST/DATABASE, workers can join the run.")},
            {"state", ForWorker, state(job.state), Tr::tr("The run's state, as postgresql://HOST/DATABASE.")},
            {"state", ForStatus, state(job.state), Tr::tr("A folder, or postgresql://HOST/DATABASE.")},
            {"changes", runs, text("FILE", job.changesFile),
             Tr::tr("Write what was added and removed since the state's last run, as RDF Patch."), "state"},
            {"offline", runs, nothing(job.crawl.isOffline),
             Tr::tr("Read the pages from the state, and request none."), "state"},
            {"wait", ForWorker, number("SECONDS", settings.waitForRun, 0, 1e9, second),
             Tr::tr("How long to wait for a run to begin.")},
            {"stay", ForWorker, nothing(settings.stays), Tr::tr("Join each run that comes, until stopped.")},
        }},
        {Tr::tr("Registries"), ThisProcess, {
            {"registry", ForHarvest, webAddress(settings.registry),
             Tr::tr("Harvest the documents that this registry lists.")},
            {"ping", runs, webAddress(settings.pingServer),
             Tr::tr("Announce the result to this registry, once it is written.")},
            {"published-at", runs, webAddress(settings.publishedAt),
             Tr::tr("The address to announce (default the scenario's base)."), "ping"},
        }},
        {Tr::tr("Pace and rules"), AllWorkers, {
            {"delay", fetches, number("MS", http.delay, 0, 86'400'000), Tr::tr("Time between requests to one host.")},
            {"per-host", fetches, number("N", http.perHost, 1, 256), Tr::tr("Requests at one time to one host.")},
            {"attempts", fetches, number("N", http.attempts, 1, 1000),
             Tr::tr("Attempts at a request that fails in passing.")},
            {"timeout", fetches, number("SECONDS", http.timeout, 0.01, 86'400, second),
             Tr::tr("Time for one request, or for a page in the browser.")},
            {"contact", fetches, contact(http.contact),
             Tr::tr("Your web or e-mail address, which sites see in the user agent.")},
            {"ignore-robots", fetches, nothing(http.obeysRobots, false),
             Tr::tr("Do not read robots.txt. For a site of your own.")},
            {"allow-private", fetches, nothing(http.allowsPrivate),
             Tr::tr("Let public pages lead to private and loopback addresses.")},
        }},
        {Tr::tr("Limits"), AllWorkers, {
            {"max-pages", crawls, number("N", job.crawl.mostPages, 1, 1e12), Tr::tr("Load no more pages than this.")},
            {"max-body", fetches, bodyLimit(http.limits),
             Tr::tr("The largest document, unpacked.")},
            {"max-chain", crawls, number("N", http.limits.chain, 1, 1e9),
             Tr::tr("The most pages that lead one to the next.")},
            {"max-nesting", fetches, number("N", http.limits.nesting, 8, 1e6),
             Tr::tr("The most elements inside one another.")},
            {"max-page-memory", crawls, number("MB", http.limits.pageMemory, 100, 1e6, megabyte),
             Tr::tr("The most memory for one page in the browser.")},
            {"max-redirects", fetches, number("N", http.limits.redirects, 0, 1000),
             Tr::tr("The most redirects for one page.")},
            {"max-url-length", fetches, number("N", http.limits.urlLength, 16, 1e6),
             Tr::tr("The most characters in an address.")},
            {"max-pattern-time", runs, number("MS", scenario.patternTime, 1, 3'600'000),
             Tr::tr("The longest search for one pattern, roughly.")},
        }},
        // A ping server takes no log-in and no cookies, since strangers choose its addresses.
        {Tr::tr("This machine"), ThisProcess, {
            {"concurrency", crawls, number("N", http.concurrency, 1, 256),
             Tr::tr("Requests at one time; also to one host, unless --per-host is given.")},
            {"concurrency", ForWorker, {"N", number("N", http.concurrency, 1, 256).read},
             Tr::tr("Requests at one time (default the run's).")},
            {"concurrency", ForPingServer, number("N", http.concurrency, 1, 256),
             Tr::tr("Pings that are looked at together.")},
            {"user", crawls | authors | ForWorker, user(http.credentials, "CROWLER_PASSWORD"),
             Tr::tr("Log in to the start address. The password is in CROWLER_PASSWORD, or follows a colon.")},
            {"cookies", crawls | authors | ForWorker, cookies(http.cookies),
             Tr::tr("Start with the cookies of this file, in the Netscape format.")},
            {"proxy", fetches | ForWorker, proxy(http.proxies),
             Tr::tr("Go through this proxy. If it is repeated, they take turns.")},
            {"proxy-list", fetches | ForWorker, proxyList(http.proxies),
             Tr::tr("Go through the proxies that this file lists, in turn.")},
            {"ca-file", fetches | ForWorker, authorities(http.authoritiesFile),
             Tr::tr("Trust the authorities in this PEM file, beside the system's.")},
        }},
    };
}
// clang-format on

void settleConcurrency(Settings &settings, CommandBit command)
{
    HttpOptions &http = settings.job.crawl.http;
    if (settings.has("per-host") && !settings.has("concurrency"))
        http.concurrency = std::max(http.concurrency, http.perHost);
    if (settings.has("concurrency") && !settings.has("per-host") && command != ForPingServer)
        http.perHost = SIZE_MAX;
}

} // namespace sowl
