#include "crawler/ping/PingClient.h"

#include "crawler/access/Loader.h"
#include "crawler/base/Url.h"
#include "crawler/ping/Export.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

/// A registry looks at the document before it answers.
constexpr std::chrono::seconds shortestTimeout{30};

struct Server
{
    std::string home;  ///< With a slash at its end.
    std::string query; ///< Without its `?`.
};

/// Takes any of a registry's addresses.
Result<Server> serverAt(const std::string &text)
{
    const std::optional<std::string> url = resolveUrl(text);
    if (!url || !isWebUrl(*url))
        return Error{Tr::tr("a registry's address must start with http:// or https://")};
    const std::string_view whole = withoutFragment(*url);
    std::string home(withoutQuery(whole));
    const std::string query(whole.substr(std::min(whole.size(), home.size() + 1)));
    if (home.ends_with('/'))
        home.pop_back();
    const size_t slash = home.rfind('/');
    if (home[slash - 1] != '/' && isOneOf(toLower(home.substr(slash + 1)), {"rest", "export", "xmlrpc", "rpc2"}))
        home.resize(slash);
    return Server{home + '/', query};
}

/// Never null. The user named the registry, so its robots.txt has no say.
DownloadPtr ask(const std::string &url, HttpOptions http, const std::atomic<bool> &stop)
{
    http.obeysRobots = false;
    http.timeout = std::max<std::chrono::milliseconds>(http.timeout, shortestTimeout);
    const DownloadPtr download = Loader(std::move(http)).loadAgain({.url = url}, stop);
    return download ? download : failedDownload({}, {Tr::tr("stopped")});
}

Error faultOf(const Server &server, const QString &cause)
{
    return {Tr::tr("the registry %1: %2").arg(toQt(withoutCredentials(server.home)), cause)};
}

Error strangeAnswer(const Server &server, const Error &cause)
{
    return faultOf(server, Tr::tr("its answer is not that of a registry (%1)").arg(cause.message));
}

} // namespace

Failure announce(const std::string &server, const std::string &documentUrl, const HttpOptions &http,
                 const std::atomic<bool> &stop)
{
    const Result<Server> registry = serverAt(server);
    if (!registry)
        return registry.error();
    const Result<std::string> document = ping::documentAddress(documentUrl);
    if (!document)
        return document.error();
    const DownloadPtr download = ask(registry->home + "rest/?url=" + percentEncode(*document), http, stop);
    if (download->failure)
        return faultOf(*registry, download->failure->message);
    const Result<ping::Answer> answer = ping::readRestAnswer(download->body);
    if (!answer)
        return strangeAnswer(*registry, answer.error());
    if (answer->isError)
        return faultOf(*registry, Tr::tr("it refused the ping: %1").arg(answer->message.left(1000)));
    return {};
}

Result<std::vector<std::string>> addressesInRegistry(const std::string &server, const HttpOptions &http,
                                                     const std::atomic<bool> &stop)
{
    const Result<Server> registry = serverAt(server);
    if (!registry)
        return registry.error();
    const DownloadPtr download =
        ask(registry->home + (registry->query.empty() ? "export/" : "export/?") + registry->query, http, stop);
    if (download->failure) {
        // The body of a refusal does not reach us, but the same rules name the cause.
        const auto filter = ping::readFilter(ping::readFields(registry->query), 0);
        if (download->status == 400 && !filter)
            return faultOf(*registry, filter.error().message);
        return faultOf(*registry, download->status == 403 ? Tr::tr("its export is only for registered addresses")
                                                          : download->failure->message);
    }
    auto addresses = ping::readExport(download->body);
    if (!addresses)
        return strangeAnswer(*registry, addresses.error());
    for (std::string &address : *addresses)
        address = resolveUrl(address, withoutCredentials(download->url)).value_or(address);
    return addresses;
}

} // namespace sowl
