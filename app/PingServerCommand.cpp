#include "app/Commands.h"

#include <QUrl>

#include <cstdio>

namespace sowl {
namespace {

using namespace std::chrono_literals;

QString homeOf(const QHostAddress &address, int port)
{
    QUrl url(QStringLiteral("http:/"));
    url.setHost(address.toString());
    url.setPort(port);
    return url.toString();
}

/// Until a signal comes.
Failure serve(const Settings::Server &settings, const HttpOptions &http)
{
    const std::atomic<bool> &stop = catchSignals();
    const auto opened = ping::Registry::open(settings.fileName);
    if (!opened)
        return opened.error();
    ping::Registry &registry = **opened;
    ping::Discovery discovery(registry, http);
    ping::Queue queue(registry, discovery, settings.queue);
    ping::Service service(registry, queue, settings.service);
    ping::HttpServer server(std::bind_front(&ping::Service::answer, &service));
    const Result<int> port = server.listen(settings.address.toString().toStdString(), settings.port);
    if (!port)
        return Error{
            Tr::tr("cannot listen at %1: %2").arg(homeOf(settings.address, settings.port), port.error().message)};
    std::puts(qUtf8Printable(Tr::tr("Listening at %1").arg(homeOf(settings.address, *port))));
    std::fflush(stdout);

    while (!stop && !registry.failure())
        std::this_thread::sleep_for(100ms);
    queue.stop();
    return registry.failure();
}

} // namespace

Result<int> runPingServer(Settings settings, Console &console)
{
    if (!settings.words.isEmpty())
        return Error{Tr::tr("an argument belongs to no option")};
    const HttpOptions &http = settings.job.crawl.http;
    Settings::Server &server = settings.server;
    server.queue.workers = http.concurrency;
    server.queue.workersForSite = http.perHost;
    server.queue.onLateFailure = std::bind_front(&Console::warn, &console);
    server.service.longestAddress = http.limits.urlLength;
    const Failure failure = serve(server, http);
    if (failure)
        console.fail(failure->message);
    return failure ? Failed : Complete;
}

} // namespace sowl
