#include "crawler/render/PageFetcher.h"

#include "crawler/access/PageRequest.h"
#include "crawler/base/Url.h"

#include <QRegularExpression>

#include <curl/curl.h>

#include <bit>

namespace sowl {
namespace {

constexpr size_t mostRecords = 100'000;

/// How long a browser would use it without asking again (RFC 9111, 4.2).
std::chrono::seconds freshnessOf(const Response &response)
{
    static const QRegularExpression maxAge(QStringLiteral(R"((?<!s-)max-age=(\d+))"));
    const auto header = [&](std::string_view name) { return toQt(headerIn(response.headers, name)).toLower(); };
    const auto timeOf = [&](std::string_view name) {
        return curl_getdate(std::string(headerIn(response.headers, name)).c_str(), nullptr);
    };
    const QString control = header("Cache-Control");
    if (response.status != 200 || control.contains("no-store") || control.contains("no-cache")
        || header("Vary").contains("cookie") || header("Vary").contains(u'*'))
        return {};
    constexpr qint64 day = 86'400;
    const time_t now = timeOf("Date") > 0 ? timeOf("Date") : std::time(nullptr);
    if (const auto match = maxAge.match(control); match.hasMatch())
        return std::chrono::seconds(std::min(match.captured(1).toLongLong(), day));
    if (!header("Expires").isEmpty())
        return std::chrono::seconds(std::min<qint64>(timeOf("Expires") - now, day));
    return std::chrono::seconds(timeOf("Last-Modified") > 0 ? (now - timeOf("Last-Modified")) / 10 : 0);
}

} // namespace

ResponsePtr withoutCookies(Response response)
{
    removeHeader(response.headers, "Set-Cookie");
    response.waited = {};
    return std::make_shared<const Response>(std::move(response));
}

/// A public page must not get what a private one has loaded, and an answer may name the origin that may read it.
std::string PageFetcher::keyOf(const Request &request) const
{
    return request.url + (m_loader.isUnbound(request) ? ' ' : '\n')
           + std::string(headerIn(request.ofPage->headers, "Origin"));
}

ResponsePtr PageFetcher::fetch(const Order &order, Accessor::Done done)
{
    const Request &request = order.request;
    if (order.isFile) {
        const std::scoped_lock lock(m_mutex);
        const auto kept = m_files.find(keyOf(request));
        if (kept && std::chrono::steady_clock::now() < kept->freshUntil)
            return kept->response;
        m_files.remove(keyOf(request));
    }
    if (isOffline())
        return std::make_shared<const Response>(m_store->recall(request, order.occasion));
    const HeaderList &headers = request.ofPage->headers;
    const bool asksItself = !headerIn(headers, "If-None-Match").empty()
                            || !headerIn(headers, "If-Modified-Since").empty() || !headerIn(headers, "Range").empty();
    const bool revalidates = m_store && request.ofPage->method == "GET" && !asksItself;
    m_loader.exchange(request, revalidates ? m_store->validatorsOf(request, order.occasion) : AccessData(),
                      std::move(done));
    return {};
}

ResponsePtr PageFetcher::conclude(const Order &order, Response response)
{
    if (response.kind == Response::Kind::Unchanged) {
        Response stored = m_store->recall(order.request, order.occasion);
        // RFC 9111, 3.2: the headers of a 304 replace the stored ones.
        std::erase_if(response.headers,
                      [](const auto &header) { return toLower(header.first).starts_with("content-"); });
        for (const auto &header : response.headers)
            removeHeader(stored.headers, header.first);
        std::ranges::move(response.headers, std::back_inserter(stored.headers));
        stored.accessData = std::move(response.accessData);
        stored.waited = response.waited;
        response = std::move(stored);
    }
    if (response.status == 0 && response.kind == Response::Kind::Content)
        response.status = 200;
    if (m_store)
        m_store->keep(order.request, order.occasion, response);
    if (const auto freshness = order.isFile ? freshnessOf(response) : std::chrono::seconds(); freshness.count() > 0) {
        const auto file =
            std::make_shared<const File>(File{withoutCookies(response), std::chrono::steady_clock::now() + freshness});
        const std::scoped_lock lock(m_mutex);
        m_files.add(keyOf(order.request), file, response.body.size());
    }
    return std::make_shared<const Response>(std::move(response));
}

PageFetcher::Record PageFetcher::recordOf(uint64_t kind)
{
    constexpr size_t firstChance = 8;
    const std::scoped_lock lock(m_mutex);
    const auto found = m_records.find(kind);
    if (found == m_records.end())
        return Record::None;
    Known &known = found->second;
    const bool getsChance =
        known.record == Record::NeverEnds && ++known.spared >= firstChance && std::has_single_bit(known.spared);
    return getsChance ? Record::None : known.record;
}

void PageFetcher::note(uint64_t kind, Record record)
{
    const std::scoped_lock lock(m_mutex);
    if (m_records.size() >= mostRecords)
        return;
    if (Record &known = m_records[kind].record; known != Record::Answered)
        known = record;
}

} // namespace sowl
