#include "crawler/access/Loader.h"

#include "crawler/access/Url.h"
#include "ontology/Ascii.h"
#include "ontology/Result.h"

#include <QFileInfo>
#include <QUrl>

#include <future>

namespace sowl {
namespace {

constexpr int mostRedirects = 20;

std::string keyOf(const Request &request)
{
    return request.form ? request.url + ' ' + *request.form : request.url;
}

Loader::Loaded failed(const std::string &url, const QString &cause)
{
    return std::make_shared<const Download>(Download{.url = url, .failure = cause});
}

} // namespace

QString whyNotLoadable(const std::string &url)
{
    if (!isFileUrl(url))
        return url.starts_with("http:") || url.starts_with("https:")
                   ? QString()
                   : Tr::tr("only http, https and file addresses can be loaded");
    // A pipe or a device would never end.
    const QFileInfo file(QUrl::fromEncoded(QByteArray::fromStdString(url)).toLocalFile());
    return file.isFile()   ? QString()
           : file.exists() ? Tr::tr("this is not a plain file")
                           : Tr::tr("there is no such file");
}

void Loader::load(const Request &request, Done done)
{
    std::unique_lock lock(m_mutex);
    const std::string key = keyOf(request);
    Loaded ready = m_cache.find(key);
    if (!ready && !m_waiting.contains(key) && isAtLimit())
        ready = std::make_shared<const Download>(Download{.isOverLimit = true});
    if (ready) {
        lock.unlock();
        return done(ready);
    }
    std::vector<Done> &waiting = m_waiting[key];
    waiting.push_back(std::move(done));
    if (waiting.size() > 1)
        return;
    ++m_pageCount;
    lock.unlock();

    fetch(request, {[this, key, isPost = request.form.has_value()](const Loaded &download) {
              std::unique_lock lock(m_mutex);
              m_cache.add(key, download, download->body.capacity());
              if (!isPost)
                  m_cache.add(download->url, download, download->body.capacity());
              const auto entry = m_waiting.extract(key);
              lock.unlock();
              for (const Done &waiter : entry.mapped())
                  waiter(download);
          }});
}

bool Loader::admitPage()
{
    const std::scoped_lock lock(m_mutex);
    return !isAtLimit() && ++m_pageCount;
}

void Loader::forget()
{
    const std::scoped_lock lock(m_mutex);
    m_cache.clear();
}

Loader::Loaded Loader::loadAgain(const Request &request, const std::atomic<bool> &stop)
{
    const auto promise = std::make_shared<std::promise<Loaded>>();
    std::future<Loaded> future = promise->get_future();
    fetch(request, {[promise](const Loaded &download) { promise->set_value(download); }, false});
    while (future.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        if (stop)
            return {};
    }
    return future.get();
}

void Loader::fetch(const Request &request, Route route)
{
    if (const QString cause = whyNotLoadable(request.url); !cause.isEmpty())
        return route.done(failed(request.url, cause));
    m_client.fetch(request, [this, request, route = std::move(route)](Response response) {
        arrive(request, std::move(response), route);
    });
}

void Loader::arrive(const Request &request, Response response, Route route)
{
    const long status = response.status;
    if (!response.failure.isEmpty())
        return route.done(failed(request.url, response.failure));
    if (!contains(std::array<long, 5>{301, 302, 303, 307, 308}, status) || response.location.empty()) {
        if (status >= 300)
            return route.done(failed(request.url, Tr::tr("HTTP status %1").arg(status)));
        return route.done(std::make_shared<const Download>(
            Download{request.url, std::move(response.contentType), std::move(response.body)}));
    }

    const auto target = resolveUrl(toQt(response.location).toStdString(), request.url);
    if (!target || isFileUrl(*target))
        return route.done(
            failed(request.url, target ? Tr::tr("refused: a page from the network may not redirect to a file")
                                       : Tr::tr("it redirects to something that is no address")));
    if (++route.redirects > mostRedirects)
        return route.done(failed(request.url, Tr::tr("more than %1 redirects").arg(mostRedirects)));
    const Request next{std::string(withoutFragment(*target)), status >= 307 ? request.form : std::nullopt};
    // What a form leads to depends on the form.
    route.mayUseCache = route.mayUseCache && !request.form;
    std::unique_lock lock(m_mutex);
    const Loaded ready = route.mayUseCache ? m_cache.find(keyOf(next)) : nullptr;
    lock.unlock();
    if (ready)
        return route.done(ready);
    fetch(next, std::move(route));
}

} // namespace sowl
