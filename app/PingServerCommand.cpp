#include "app/AccessFlags.h"
#include "app/Commands.h"
#include "app/NumberFlags.h"
#include "crawler/ping/server/Service.h"

#include <QUrl>
#include <QVariant>

#include <cstdio>

namespace sowl {
namespace {

using namespace std::chrono_literals;

/// Those that differ from a crawl's suit many sites that strangers name, and clients that wait.
HttpOptions usualAccess()
{
    return {.concurrency = 32,
            .perHost = 2,
            .timeout = 20s,
            .attempts = 2,
            .limits = {.bodyBytes = 16 << 20, .urlLength = 4096}};
}

struct Settings
{
    QString fileName = QStringLiteral("pings.sqlite");
    QHostAddress address{QHostAddress::LocalHost};
    int port = 8642;
    HttpOptions http = usualAccess();
    ping::Queue::Options queue;
    ping::Service::Options service;
};

QCommandLineOption flag(const char *name, const QString &text, const char *valueName, const QVariant &usual)
{
    return {name, Tr::tr("%1 (default %2).").arg(text, usual.toString()), valueName};
}

void describe(QCommandLineParser &parser)
{
    const Settings usual;
    const HttpOptions &http = usual.http;
    parser.setApplicationDescription(
        Tr::tr("Keeps a registry of recently changed RDF documents, for the clients of Ping the Semantic Web.\n"
               "It takes pings at /rest/?url=ADDRESS and by XML-RPC at /xmlrpc, and lists documents at /export/.\n\n"
               "Exit status: 0 ended by a signal; 2 wrong arguments; 3 the port or the database failed."));
    parser.addOptions({
        {{"h", "help"}, Tr::tr("Show this help.")},
        flag("database", Tr::tr("The registry's file"), "FILE", usual.fileName),
        flag("listen", Tr::tr("The IP address to listen on; 0.0.0.0 is all"), "ADDRESS", usual.address.toString()),
        flag("port", Tr::tr("The port; 0 picks a free one"), "N", usual.port),
        {"export-to", Tr::tr("Give the export only to this address or CIDR block. May be repeated."), "ADDRESS"},
        flag("rate", Tr::tr("Requests a minute from one client"), "N", usual.service.requestsPerMinute),
        flag("wait", Tr::tr("Time for a verdict, before a ping is answered as queued"), "SECONDS",
             int(usual.service.wait / 1s)),
        flag("max-queue", Tr::tr("Pings that may wait, a tenth of them for one site"), "N", int(usual.queue.mostPings)),
        {"allow-private", Tr::tr("Let pings lead to private and loopback addresses.")},
        {"ignore-robots", Tr::tr("Do not read robots.txt. For a site of your own.")},
        {"contact", Tr::tr("Your web or e-mail address, which sites see in the user agent."), "ADDRESS"},
        flag("concurrency", Tr::tr("Pings that are looked at together"), "N", int(http.concurrency)),
        flag("per-host", Tr::tr("The most of those for one site"), "N", int(http.perHost)),
        flag("delay", Tr::tr("Time between requests to one site"), "MS", int(http.delay.count())),
        flag("attempts", Tr::tr("Attempts at a request"), "N", http.attempts),
        flag("timeout", Tr::tr("Time for one attempt"), "SECONDS", int(http.timeout / 1s)),
        {"proxy", Tr::tr("Go through this proxy. If it is repeated, they take turns."), "URL"},
        {"proxy-list", Tr::tr("Go through the proxies that this file lists, in turn."), "FILE"},
        {"ca-file", Tr::tr("Trust the authorities in this PEM file, beside the system's."), "FILE"},
        flag("max-body", Tr::tr("The largest document"), "MB", int(http.limits.bodyBytes >> 20)),
        flag("max-nesting", Tr::tr("The deepest nesting of a page"), "N", int(http.limits.nesting)),
        flag("max-redirects", Tr::tr("The longest chain of redirects"), "N", int(http.limits.redirects)),
        flag("max-url-length", Tr::tr("The longest address"), "N", int(http.limits.urlLength)),
    });
    // `readAccessFlags` asks for them.
    for (QCommandLineOption refused : {QCommandLineOption("user", {}, "NAME"), {"cookies", {}, "FILE"}}) {
        refused.setFlags(QCommandLineOption::HiddenFromHelp);
        parser.addOption(refused);
    }
}

Failure readAddresses(const QCommandLineParser &parser, Settings &settings)
{
    const QString address = parser.value("listen");
    if (parser.isSet("listen") && address != u"localhost" && !settings.address.setAddress(address))
        return Error{Tr::tr("--listen takes an IP address without a port, not \"%1\"").arg(address)};
    for (const QString &text : parser.values("export-to")) {
        const std::optional<ping::Subnet> subnet = ping::readSubnet(text);
        if (!subnet)
            return Error{
                Tr::tr("--export-to takes an IP address or a block such as 192.0.2.0/24, not \"%1\"").arg(text)};
        settings.service.registeredClients.push_back(*subnet);
    }
    return {};
}

Result<Settings> readSettings(const QStringList &arguments)
{
    QCommandLineParser parser;
    describe(parser);
    if (Failure failure = parseArguments(parser, arguments, "ping-server"))
        return *failure;
    if (!parser.positionalArguments().isEmpty())
        return Error{Tr::tr("an argument belongs to no option")};
    if (parser.isSet("user") || parser.isSet("cookies"))
        return Error{Tr::tr("--user and --cookies are not for a ping server, since strangers choose its addresses")};

    Settings settings;
    if (parser.isSet("database"))
        settings.fileName = parser.value("database");
    NumberFlags numbers(parser);
    ping::Service::Options &service = settings.service;
    settings.port = int(numbers.read("port", 0, 65535, settings.port));
    service.requestsPerMinute = int(numbers.read("rate", 1, 1e8, service.requestsPerMinute));
    service.wait = std::chrono::seconds(int(numbers.read("wait", 0, 300, double(service.wait / 1s))));
    settings.queue.mostPings = size_t(numbers.read("max-queue", 1, 100'000, double(settings.queue.mostPings)));
    for (const Failure &failure :
         {numbers.failure(), readAddresses(parser, settings), readAccessFlags(parser, settings.http)}) {
        if (failure)
            return *failure;
    }
    if (!parser.isSet("per-host"))
        settings.http.perHost = usualAccess().perHost;
    settings.queue.workers = settings.http.concurrency;
    settings.queue.workersForSite = settings.http.perHost;
    service.longestAddress = settings.http.limits.urlLength;
    return settings;
}

QString homeOf(const QHostAddress &address, int port)
{
    QUrl url(QStringLiteral("http:/"));
    url.setHost(address.toString());
    url.setPort(port);
    return url.toString();
}

/// Until a signal comes.
Failure serve(const Settings &settings)
{
    const std::atomic<int> &caughtSignal = catchSignals();
    const auto opened = ping::Registry::open(settings.fileName);
    if (!opened)
        return opened.error();
    ping::Registry &registry = **opened;
    ping::Discovery discovery(registry, settings.http);
    ping::Queue queue(registry, discovery, settings.queue);
    ping::Service service(registry, queue, settings.service);
    ping::HttpServer server(std::bind_front(&ping::Service::answer, &service));
    const Result<int> port = server.listen(settings.address.toString().toStdString(), settings.port);
    if (!port)
        return Error{
            Tr::tr("cannot listen at %1: %2").arg(homeOf(settings.address, settings.port), port.error().message)};
    std::puts(qUtf8Printable(Tr::tr("Listening at %1").arg(homeOf(settings.address, *port))));
    std::fflush(stdout);

    while (caughtSignal == 0 && !registry.failure())
        std::this_thread::sleep_for(100ms);
    queue.stop();
    return registry.failure();
}

} // namespace

int runPingServer(const QStringList &arguments, Console &console)
{
    Result<Settings> settings = readSettings(arguments);
    if (!settings)
        return refuseArguments(settings.error(), "crowler ping-server", console);
    settings->queue.onLateFailure = [&](const QString &cause) { console.say(Tr::tr("warning: %1").arg(cause)); };
    const Failure failure = serve(*settings);
    if (failure)
        console.say(Tr::tr("error: %1").arg(failure->message));
    return failure ? Failed : Complete;
}

} // namespace sowl
