#include "browser/chromium/Interception.h"

#include "crawler/access/Tunnel.h"
#include "crawler/base/Url.h"
#include "ontology/Ranges.h"

#include <QUrl>

namespace sowl {
namespace {

using namespace std::chrono_literals;
using Clock = PageSession::Clock;

constexpr auto longestWay = 5s;
/// A script that has come may import another.
constexpr auto pauseAfterScript = 40ms;
constexpr size_t mostRemembered = 256;
constexpr size_t mostSockets = 16;

std::string base64Of(std::string_view bytes)
{
    return QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size())).toBase64().toStdString();
}

/// Nothing for what cannot change the page's tree.
std::optional<PagePart> partOf(const std::string &type, const HeaderList &headers, bool isMainFrame)
{
    using enum PagePart;
    if (!headerIn(headers, "Sec-Purpose").empty() || !headerIn(headers, "Service-Worker").empty())
        return {};
    if (type == "Document")
        return isMainFrame ? Main : Frame;
    if (isOneOf(type, {"Script", "Other"}))
        return PagePart::Script;
    if (type == "Stylesheet")
        return Style;
    return isOneOf(type, {"XHR", "Fetch", "EventSource", "Preflight"}) ? std::optional(Data) : std::nullopt;
}

std::optional<std::string> bodyOf(const Json &request)
{
    if (!flagOf(request, "hasPostData") && !isOneOf(textOf(request, "method"), {"POST", "PUT", "PATCH"}))
        return {};
    std::string body;
    for (const Json &entry : member(request, "postDataEntries"))
        body += QByteArray::fromBase64(QByteArray::fromStdString(textOf(entry, "bytes"))).toStdString();
    return body;
}

/// The body is unpacked already, and the browser keeps no connection.
std::string headOf(const Response &response)
{
    std::string head;
    for (const auto &[name, value] : response.headers) {
        if (!isOneOf(toLower(name), {"content-encoding", "content-length", "transfer-encoding", "alt-svc"}))
            head.append(name).append(": ").append(value).push_back('\0');
    }
    return head.append("Connection: close");
}

} // namespace

Interception::Interception(PageSession &page, Traffic &traffic, bool loadsImages)
    : m_page(page), m_traffic(traffic), m_loadsImages(loadsImages)
{
    m_page.setListener(this);
    m_traffic.onArrival(m_page.waker());
}

Interception::~Interception()
{
    m_isEnding = true;
    m_traffic.onArrival({});
    m_page.setListener(nullptr);
}

void Interception::hear(const std::string &method, const Json &event)
{
    const std::string id = textOf(event, "requestId");
    if (method == "Fetch.requestPaused") {
        takeRequest(event);
    } else if (method == "Network.requestWillBeSent") {
        const std::string url = textOf(event["request"], "url");
        const bool isFile = isOneOf(textOf(event, "type"), {"Script", "Stylesheet", "EventSource"});
        if (isFile && (isWebUrl(url) || isFileUrl(url)) && !contains(m_taken, id))
            m_coming[id] = Clock::now() + longestWay;
    } else if (method == "Network.loadingFinished" || method == "Network.loadingFailed") {
        m_coming.erase(id);
        QString error = toQt(textOf(event, "errorText"));
        if (event.contains("corsErrorStatus"))
            error = Tr::tr("its server does not let this site read it");
        m_traffic.end(id, error, flagOf(event, "canceled"));
    } else if (method == "Network.webSocketCreated") {
        openSocket(textOf(event, "url"));
    }
}

void Interception::takeRequest(const Json &event)
{
    const Json &request = event["request"];
    const std::string type = textOf(event, "resourceType");
    Traffic::Ask ask{.id = textOf(event, "requestId"),
                     .chain = textOf(event, "networkId"),
                     .method = textOf(request, "method"),
                     .url = textOf(request, "url"),
                     .body = bodyOf(request),
                     .frames = m_page.lineOf(textOf(event, "frameId"))};
    for (const auto &[name, value] : member(request, "headers").items())
        ask.headers.emplace_back(name, value.is_string() ? value.get<std::string>() : "");
    m_coming.erase(ask.chain);
    m_taken.push_front(ask.chain);
    m_taken.resize(std::min(m_taken.size(), mostRemembered));
    const auto part = m_loadsImages && isOneOf(type, {"Image", "Font"})
                          ? PagePart::Style
                          : partOf(type, ask.headers, ask.frames.front() == m_page.mainFrame());
    if (!part)
        return reply({ask.id});
    ask.part = *part;
    // The ids of the page's own requests have a dot. A worker has no watcher.
    const bool isOfPage = contains(ask.chain, '.') || ask.method == "OPTIONS";
    ask.isWatched = ask.part == PagePart::Data && isOfPage && headerIn(ask.headers, "Accept") != "text/event-stream";
    m_traffic.ask(std::move(ask));
}

void Interception::openSocket(const std::string &url)
{
    if (m_sockets.size() >= mostSockets)
        return;
    const auto serve = [this, target = QUrl(toQt(url)), connect = m_traffic.connectorTo(url)] {
        const Socket caller =
            m_page.process().gate().take(target.host(QUrl::FullyEncoded).toStdString(),
                                         target.port(target.scheme() == u"wss" ? 443 : 80), m_isEnding);
        if (!caller)
            return Failure();
        Result<std::unique_ptr<Tunnel>> tunnel = connect(m_isEnding);
        if (!tunnel)
            return Failure(tunnel.error());
        if (SocketGate::confirm(caller))
            (*tunnel)->relay(caller.get(), m_isEnding);
        return Failure();
    };
    m_sockets.push_back({url, std::async(std::launch::async, serve)});
}

void Interception::catchUp()
{
    for (const Traffic::Reply &answer : m_traffic.takeReplies())
        reply(answer);
    m_sockets.remove_if([this](WebSocket &socket) {
        if (socket.end.wait_for(0s) != std::future_status::ready)
            return false;
        if (const Failure failure = socket.end.get())
            m_traffic.mishaps().noteSocketFailure(socket.url, *failure);
        return true;
    });
}

void Interception::reply(const Traffic::Reply &reply)
{
    if (reply.isLocal)
        return m_page.send("Fetch.continueRequest", {{"requestId", reply.id}});
    // An aborted load leaves the page as it is, with no error page in its place.
    if (!reply.response)
        return m_page.send("Fetch.failRequest", {{"requestId", reply.id}, {"errorReason", "Aborted"}});
    const Response &response = *reply.response;
    m_hasSetCookie |= !headerIn(response.headers, "Set-Cookie").empty();
    // The browser asks for a stream again, and only ids keep that from repeating its events.
    const bool wouldRepeat = toLower(response.contentType).starts_with("text/event-stream")
                             && response.body.find("data:") != std::string::npos
                             && response.body.find("id:") == std::string::npos;
    const std::string body = base64Of(wouldRepeat ? response.body + "\nretry: 86400000\n" : response.body);
    m_page.send("Fetch.fulfillRequest", {{"requestId", reply.id},
                                         {"responseCode", response.status},
                                         {"responsePhrase", response.status == 200 ? "OK" : "Status"},
                                         {"binaryResponseHeaders", base64Of(headOf(response))},
                                         {"body", body}});
}

bool Interception::isBusy() const
{
    const Clock::time_point now = Clock::now();
    return m_traffic.isBusy() || now < m_traffic.lastScriptAt() + pauseAfterScript
           || std::ranges::any_of(m_coming, [=](const auto &request) { return now < request.second; });
}

} // namespace sowl
