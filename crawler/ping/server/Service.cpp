#include "crawler/ping/server/Service.h"

#include "crawler/base/Url.h"
#include "crawler/ping/Xml.h"
#include "ontology/Ascii.h"

#include <QCryptographicHash>
#include <QDateTime>

namespace sowl::ping {
namespace {

using enum Verdict::Kind;
using Spelling = std::string (*)(const Answer &);

constexpr int64_t recentCount = 20;
constexpr size_t entriesInPiece = 200;

HttpAnswer refusal(int status, const QString &message, Spelling spell = restAnswer)
{
    return {status, spell({true, message})};
}

HttpAnswer withRetryAfter(HttpAnswer answer, std::chrono::seconds wait)
{
    answer.headers["Retry-After"] = std::to_string(wait.count());
    return answer;
}

/// A refused ping has the status 200, since clients read `flerror` only then.
HttpAnswer answerOf(const Verdict &verdict, Spelling spell)
{
    if (verdict.kind == NoRoom)
        return withRetryAfter(refusal(503, verdict.message, spell), std::chrono::minutes(1));
    if (verdict.kind == Refused)
        return refusal(200, verdict.message, spell);
    // Some clients look for these very words.
    return {200, spell({false, QLatin1String("Thanks for pinging. ") + verdict.message})};
}

HttpAnswer unreadableData()
{
    return refusal(503, Tr::tr("The registry cannot use its data just now."));
}

constexpr const char *style = ":root{color-scheme:light dark}"
                              "body{font:1rem/1.5 system-ui,sans-serif;max-width:64rem;margin:2rem auto;padding:0 1rem}"
                              "form{display:flex;flex-wrap:wrap;gap:.5rem;align-items:center}"
                              "input{flex:1}input,button{font:inherit;padding:.2rem .6rem}"
                              "table{border-collapse:collapse;width:100%}"
                              "th,td{text-align:left;vertical-align:top;padding:.3rem 1rem .3rem 0;"
                              "border-bottom:1px solid #8884}"
                              "td:first-child,td:last-child,output{overflow-wrap:anywhere}"
                              "output{display:block;margin:1rem 0;padding:.5rem 1rem;background:#8882}";

std::string element(const std::string &tag, const QString &text)
{
    return '<' + tag + '>' + escaped(text) + "</" + tag + '>';
}

std::string tableOf(const std::vector<Entry> &entries)
{
    std::string html = element("h2", Tr::tr("Recently changed")) + "\n<table>\n<tr>";
    for (const QString &heading :
         {Tr::tr("Document"), Tr::tr("Updated (UTC)"), Tr::tr("Serialization"), Tr::tr("Namespaces of its classes")})
        html += element("th", heading);
    for (const Entry &entry : entries) {
        const std::string url = escaped(entry.url);
        html += "</tr>\n<tr><td><a rel=\"nofollow ugc\" href=\"" + url + "\">" + url + "</a></td>";
        for (const std::string &text : {spellTime(entry.updated), entry.serialization, entry.namespaces})
            html += element("td", toQt(text));
    }
    return html + "</tr>\n</table>\n<p><a href=\"export/\">" + escaped(Tr::tr("All documents, as XML")) + "</a></p>\n";
}

/// `message` answers the page's own form. `recent` is null for a client that may not have the export.
HttpAnswer statusPage(const QString &message, int64_t documents, size_t pending, const std::vector<Entry> *recent)
{
    const QString title = Tr::tr("Registry of RDF documents");
    std::string html = "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width\">\n"
                       + element("title", title) + "\n<style>" + style + "</style>\n" + element("h1", title) + '\n';
    html += element("p", Tr::tr("Documents listed: %1. Pings waiting: %2.").arg(documents).arg(pending));
    html += "\n<form method=\"post\"><label for=\"url\">" + escaped(Tr::tr("Address of a changed document"))
            + "</label><input id=\"url\" name=\"url\" type=\"url\" required>" + element("button", Tr::tr("Ping"))
            + "</form>\n";
    if (!message.isEmpty())
        html += element("output", message) + '\n';
    if (!recent)
        html += element("p", Tr::tr("The export is only for registered addresses.")) + '\n';
    else if (!recent->empty())
        html += tableOf(*recent);

    const QByteArray hash = QCryptographicHash::hash(QByteArray(style), QCryptographicHash::Sha256).toBase64();
    const std::string policy = "default-src 'none'; style-src 'sha256-" + hash.toStdString()
                               + "'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'";
    return {200,
            std::move(html),
            "text/html; charset=utf-8",
            {{"Content-Security-Policy", policy}, {"Referrer-Policy", "no-referrer"}}};
}

} // namespace

Service::Service(Registry &registry, Queue &queue, Options options)
    : m_registry(registry), m_queue(queue), m_options(std::move(options))
{
}

HttpAnswer Service::answer(const HttpRequest &request)
{
    std::string path = toLower(request.path);
    if (path.ends_with('/'))
        path.pop_back();
    const bool isRpcPath = isOneOf(path, {"/xmlrpc", "/rpc2"});
    const bool isCall = request.isPost && (isRpcPath || (path.empty() && !request.body.starts_with("url=")));
    if (const std::chrono::seconds wait = m_rateLimit.admit(request.client); wait.count() > 0) {
        const QString message = Tr::tr("Too many requests. Try again in %1 s.").arg(wait.count());
        return withRetryAfter(refusal(429, message, isCall ? rpcAnswer : restAnswer), wait);
    }
    if (isCall)
        return answerCall(request);
    if (path == "/rest")
        return answerOf(pingByForm(request), restAnswer);
    if (path == "/export")
        return answerExport(request);
    if (path.empty())
        return answerStatus(request);
    if (!isRpcPath)
        return refusal(404, Tr::tr("There are /rest/?url=, /xmlrpc, /export/ and the status page at /."));
    HttpAnswer answer = refusal(405, Tr::tr("An XML-RPC call is sent by POST."));
    answer.headers["Allow"] = "POST";
    return answer;
}

/// Addresses after the first count only if they are of its site.
Verdict Service::ping(const std::vector<std::string> &addresses)
{
    const auto read = [this](const std::string &address) -> Result<std::string> {
        if (address.size() > m_options.longestAddress)
            return Error{
                Tr::tr("the address is longer than %1 characters (--max-url-length)").arg(m_options.longestAddress)};
        return documentAddress(address);
    };
    const Result<std::string> first = read(addresses.front());
    if (!first)
        return {Refused, first.error().message};
    std::vector<std::string> urls;
    for (const std::string &address : addresses) {
        if (const auto url = read(address); url && originOf(*url) == originOf(*first) && !contains(urls, *url))
            urls.push_back(*url);
    }
    return m_queue.ping(urls, Queue::Clock::now() + m_options.wait);
}

Verdict Service::pingByForm(const HttpRequest &request)
{
    std::vector<std::string> addresses;
    for (const std::string *form : {&request.query, &request.body}) {
        for (const auto &[name, value] : readFields(*form)) {
            if (name == "url" && !value.empty() && !contains(addresses, value) && addresses.size() < 2)
                addresses.push_back(value);
        }
    }
    if (addresses.size() != 1)
        return {Refused, Tr::tr("A ping names one address, as /rest/?url=ADDRESS.")};
    return ping(addresses);
}

HttpAnswer Service::answerCall(const HttpRequest &request)
{
    const Call call = readCall(request.body);
    return call.fault != Call::None ? HttpAnswer{200, rpcFault(call)} : answerOf(ping(call.addresses), rpcAnswer);
}

bool Service::mayExport(const HttpRequest &request) const
{
    return m_options.registeredClients.empty() || isInAny(request.client, m_options.registeredClients);
}

HttpAnswer Service::answerExport(const HttpRequest &request)
{
    if (!mayExport(request))
        return refusal(403, Tr::tr("The export is only for registered addresses."));
    const int64_t now = QDateTime::currentSecsSinceEpoch();
    const Result<Filter> filter = readFilter(readFields(request.body.empty() ? request.query : request.body), now);
    if (!filter)
        return refusal(400, filter.error().message);
    auto found = m_registry.find(*filter);
    if (!found)
        return unreadableData();
    auto nextPiece = [&registry = m_registry, ids = std::move(*found), piece = exportHead(now), done = size_t(0),
                      hasEnded = false]() mutable -> Result<std::string> {
        while (piece.empty() && !hasEnded) {
            const size_t count = std::min(entriesInPiece, ids.size() - done);
            const auto entries = registry.entries(std::span(ids).subspan(done, count));
            if (!entries)
                return entries.error();
            for (const Entry &entry : *entries)
                piece += exportLine(entry);
            done += count;
            hasEnded = done == ids.size();
            piece += hasEnded ? exportFoot : "";
        }
        return std::exchange(piece, {});
    };
    return {.nextPiece = std::move(nextPiece)};
}

HttpAnswer Service::answerStatus(const HttpRequest &request)
{
    const QString message = request.isPost ? pingByForm(request).message : QString();
    const int64_t documents = m_registry.size();
    const size_t pending = m_queue.size();
    if (!mayExport(request))
        return statusPage(message, documents, pending, nullptr);
    const auto ids = m_registry.find({.most = recentCount});
    const auto recent = ids ? m_registry.entries(*ids) : ids.error();
    return recent ? statusPage(message, documents, pending, &*recent) : unreadableData();
}

} // namespace sowl::ping
