#include "crawler/access/mail/ImapConnection.h"

#include "crawler/access/Listing.h"
#include "crawler/base/Reason.h"
#include "ontology/Ascii.h"

#include <QRegularExpression>

#include <poll.h>

namespace sowl {
namespace {

/// What an answer may hold beside a document.
constexpr size_t spareBytes = 1 << 20;

Error timedOut()
{
    return {Tr::tr("the mail server did not answer in time (--timeout)"), 0, reason::timeout};
}

Error broken()
{
    return {Tr::tr("the connection to the mail server broke"), 0, reason::network};
}

Error failureToOpen(CURLcode code, const QString &cause)
{
    switch (code) {
    case CURLE_OPERATION_TIMEDOUT: return timedOut();
    case CURLE_LOGIN_DENIED:
    case CURLE_AUTH_ERROR:
        return {Tr::tr("the mail server did not accept the user name and password"), 0, reason::credentials};
    case CURLE_USE_SSL_FAILED:
        return {Tr::tr("the mail server offers no encryption, so the password was not sent; try imaps://"), 0,
                reason::refused};
    case CURLE_PEER_FAILED_VERIFICATION:
    case CURLE_SSL_CACERT_BADFILE:
        return {Tr::tr("the mail server's certificate is not trusted: %1").arg(cause), 0, reason::refused};
    default: return {cause, 0, reason::network};
    }
}

int isStopped(void *stop, curl_off_t, curl_off_t, curl_off_t, curl_off_t)
{
    return *static_cast<const std::atomic<bool> *>(stop) ? 1 : 0;
}

} // namespace

Error malformedImapAnswer()
{
    return {Tr::tr("the mail server's answer is malformed"), 0, reason::unreadable};
}

bool isLoopbackOrigin(const std::string &origin)
{
    static const QRegularExpression loopback(
        QStringLiteral(R"(\Aimaps?://(localhost|127(\.(0|[1-9]\d?|1\d\d|2[0-4]\d|25[0-5])){3}|\[::1\])(:\d+)?\z)"));
    return loopback.match(toQt(origin)).hasMatch();
}

Failure ImapConnection::open(const std::string &origin, const Credentials &credentials, const std::string &proxy)
{
    m_splitter = {};
    CurlHandle &curl = m_curl.emplace();
    curl.setUp(origin, m_options, proxy);
    curl.setCredentials(&credentials);
    curl.set(CURLOPT_PROTOCOLS_STR, "imap,imaps");
    curl.set(CURLOPT_CONNECT_ONLY, 1L);
    const bool staysHere = proxy.empty() && isLoopbackOrigin(origin);
    curl.set(CURLOPT_USE_SSL, long(staysHere ? CURLUSESSL_TRY : CURLUSESSL_ALL));
    if (staysHere)
        curl.set(CURLOPT_PROXY, ""); // Sets aside the environment's.
    curl.set(CURLOPT_HTTPPROXYTUNNEL, 1L);
    curl.set(CURLOPT_TIMEOUT_MS, long(m_options.timeout.count()));
    curl.set(CURLOPT_NOPROGRESS, 0L);
    curl.set(CURLOPT_XFERINFOFUNCTION, isStopped);
    curl.set(CURLOPT_XFERINFODATA, &m_stop);
    // Only this call leaves the connection open afterwards.
    const CURLcode code = curl_easy_perform(curl.get());
    if (code == CURLE_OK)
        return {};
    Error failure = failureToOpen(code, curl.causeOf(code));
    m_curl.reset();
    return failure;
}

Failure ImapConnection::run(const std::string &command, const OnResponse &onResponse)
{
    const Result<ImapResponse> end = exchange(command, onResponse);
    if (!end) {
        m_curl.reset();
        return end.error();
    }
    if (end->status == "ok")
        return {};
    // These codes (RFC 5530) tell of a state that passes.
    const bool mayPass =
        isOneOf(toLower(end->text.substr(0, end->text.find(']'))), {"[unavailable", "[inuse", "[expungeissued"});
    return Error{Tr::tr("the mail server says: %1").arg(toQt(end->text)), 0,
                 mayPass ? reason::network : reason::unreadable};
}

Result<ImapResponse> ImapConnection::exchange(const std::string &command, const OnResponse &onResponse)
{
    const Clock::time_point deadline = Clock::now() + m_options.timeout;
    const std::string tag = "c" + std::to_string(++m_commandCount);
    if (Failure failure = send(tag + ' ' + command + "\r\n", deadline))
        return *failure;
    for (size_t total = 0; total <= m_options.limits.bodyBytes + spareBytes;) {
        const Result<size_t> count = receive(deadline);
        if (!count)
            return count.error();
        total += *count;
        while (const auto bytes = m_splitter.next()) {
            auto response = ImapResponse::parse(*bytes);
            if (!response || (response->tag != tag && response->tag != "*"))
                return malformedImapAnswer();
            if (response->tag == tag)
                return std::move(*response);
            onResponse(*response);
        }
    }
    return tooLarge(m_options.limits.bodyBytes);
}

Failure ImapConnection::send(std::string_view bytes, Clock::time_point deadline)
{
    while (!bytes.empty()) {
        size_t count = 0;
        const CURLcode code = curl_easy_send(m_curl->get(), bytes.data(), bytes.size(), &count);
        if (code != CURLE_OK && code != CURLE_AGAIN)
            return broken();
        if (Failure failure = code == CURLE_AGAIN ? awaitSocket(POLLOUT, deadline) : Failure())
            return failure;
        bytes.remove_prefix(count);
    }
    return {};
}

Result<size_t> ImapConnection::receive(Clock::time_point deadline)
{
    std::array<char, 1 << 16> buffer;
    size_t count = 0;
    CURLcode code = CURLE_OK;
    while ((code = curl_easy_recv(m_curl->get(), buffer.data(), buffer.size(), &count)) == CURLE_AGAIN) {
        if (Failure failure = awaitSocket(POLLIN, deadline))
            return *failure;
    }
    if (code != CURLE_OK || count == 0)
        return broken();
    m_splitter.add({buffer.data(), count});
    return count;
}

/// Waits only for a moment, so that a stop is noticed.
Failure ImapConnection::awaitSocket(short event, Clock::time_point deadline) const
{
    if (m_stop || Clock::now() > deadline)
        return timedOut();
    pollfd socket{m_curl->info<curl_socket_t>(CURLINFO_ACTIVESOCKET), event};
    poll(&socket, 1, 50);
    return {};
}

} // namespace sowl
