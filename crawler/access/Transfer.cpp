#include "crawler/access/Transfer.h"

#include "crawler/access/AddressRule.h"
#include "crawler/access/Listing.h"
#include "crawler/access/Negotiation.h"
#include "crawler/access/Sender.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/document/MediaType.h"
#include "crawler/plan/Remembered.h"
#include "ontology/Ascii.h"
#include "ontology/Ranges.h"

#include <netinet/in.h>

namespace sowl {
namespace {

using End = Attempt::End;

/// Many servers refuse a longer header.
constexpr size_t usualHeaderLimit = 8000;
constexpr std::chrono::seconds longestPauseOfStream{1};
constexpr std::chrono::seconds longestStream{10};

/// Nothing if the line is that of another header.
std::optional<std::string_view> valueIn(std::string_view line, std::string_view name)
{
    const size_t colon = line.find(':');
    if (colon == line.npos || !equalIgnoringCase(line.substr(0, colon), name))
        return {};
    return line.substr(std::min(line.find_first_not_of(' ', colon + 1), line.size()));
}

} // namespace

void ConnectionGuard::begin(CurlHandle &curl, const Request &request, const HttpOptions &options)
{
    *this = {};
    m_options = &options;
    m_mustBePublic = !request.ledFrom.empty();
    curl.set(CURLOPT_OPENSOCKETFUNCTION, beforeConnecting);
    curl.set(CURLOPT_OPENSOCKETDATA, this);
    curl.set(CURLOPT_PREREQFUNCTION, beforeSending);
    curl.set(CURLOPT_PREREQDATA, this);
}

/// Even a connection that carries no request would tell which private ports are open.
curl_socket_t ConnectionGuard::beforeConnecting(void *guard, curlsocktype, curl_sockaddr *target)
{
    ConnectionGuard &self = *static_cast<ConnectionGuard *>(guard);
    // Both families have the port in the same place.
    const int port = ntohs(reinterpret_cast<const sockaddr_in &>(target->addr).sin_port);
    if (self.m_mustBePublic && !isPublicAddress(spellAddress(target->addr, target->addrlen), port, *self.m_options)) {
        self.m_hasRefused = true;
        return CURL_SOCKET_BAD;
    }
    self.m_hasAllowed = true;
    return socket(target->family, target->socktype | SOCK_CLOEXEC, target->protocol);
}

/// The connection may have been made for another request.
int ConnectionGuard::beforeSending(void *guard, char *address, char *, int port, int)
{
    ConnectionGuard &self = *static_cast<ConnectionGuard *>(guard);
    const bool isPublic = isPublicAddress(address, port, *self.m_options);
    self.m_hasAllowed = isPublic || !self.m_mustBePublic;
    self.m_hasRefused = !self.m_hasAllowed;
    self.m_isPublic = isPublic;
    return self.m_hasAllowed ? CURL_PREREQFUNC_OK : CURL_PREREQFUNC_ABORT;
}

Failure ConnectionGuard::refusal(CURLcode code) const
{
    // Of a host with both kinds of address, the public one may just be down.
    return code != CURLE_OK && m_hasRefused && !m_hasAllowed ? Failure(refusalOfPrivateAddress()) : Failure();
}

Transfer::Transfer(const HttpOptions &options, Request request, AccessData known, Accessor::Done done)
    : m_options(options), m_request(std::move(request)), m_known(std::move(known)), m_done(std::move(done)),
      m_origin(originOf(m_request.url))
{
}

void Transfer::begin(CurlHandle &curl, const std::string &proxy, CookieStore &cookies)
{
    m_curl = &curl;
    m_cookies = &cookies;
    m_proxy = proxy;
    m_start = Attempt::Clock::now();
    m_streamedAt.reset();
    m_refusal.reset();
    m_hasWholeHead = false;
    m_hasDifferingLengths = false;
    m_failedAtProxy = false;
    m_response = {};
    m_givenHeaders =
        m_options.remembered ? m_options.remembered->headers(m_request.expired) : std::vector<std::string>();
    m_givenHeaders.insert(m_givenHeaders.end(), m_options.headers.begin(), m_options.headers.end());

    curl.setUp(m_request.url, m_options, proxy);
    curl.sendHeadTo<&Transfer::receiveHeadLine>(*this);
    curl.sendBodyTo<&Transfer::receive>(*this);
    setMethod();
    curl.set(CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L); // A tunnel sets no cookies for the site.
    const bool hasOwnTimeout = m_request.ofPage && m_request.ofPage->timeout.count() > 0;
    curl.set(CURLOPT_TIMEOUT_MS, long((hasOwnTimeout ? m_request.ofPage->timeout : m_options.timeout).count()));
    curl.setCredentials(hasCredentials() ? &*m_options.credentials : nullptr);
    // With a choice, libcurl sends nothing until it is asked, so a server that wants Digest never sees the password.
    curl.set(CURLOPT_HTTPAUTH, CURLAUTH_BASIC | CURLAUTH_DIGEST);
    setHeaders();
    setCookies();
    m_guard.begin(curl, m_request, m_options);
}

void Transfer::setMethod()
{
    m_curl->set(CURLOPT_HTTPGET, 1L);
    if (m_request.form) {
        m_curl->set(CURLOPT_POSTFIELDSIZE_LARGE, curl_off_t(m_request.form->size()));
        m_curl->set(CURLOPT_POSTFIELDS, m_request.form->data());
    }
    const PageRequest *own = m_request.ofPage.get();
    m_curl->set(CURLOPT_CUSTOMREQUEST, own ? own->method.c_str() : nullptr);
    if (own && own->method == "HEAD")
        m_curl->set(CURLOPT_NOBODY, 1L);
}

void Transfer::setHeaders()
{
    std::vector<std::string> lines{"Expect:"};
    if (!m_known.tag.empty())
        lines.push_back("If-None-Match: " + m_known.tag);
    if (!m_known.modified.empty())
        lines.push_back("If-Modified-Since: " + m_known.modified);
    const bool negotiates = m_request.wanted != Wanted::Anything;
    if (negotiates)
        lines.push_back("Accept: " + acceptedTypes(m_request.wanted));
    const PageRequest *own = m_request.ofPage.get();
    HeaderList ofPage = own ? own->headers : HeaderList();
    removeHeader(ofPage, "Cookie");
    for (const std::string &line : m_givenHeaders) {
        const std::string name = toLower(line.substr(0, line.find(':')));
        // A script knows best what it sends, and what it can read.
        const bool isPagesChoice = own && !own->isDocument && isOneOf(name, {"accept", "content-type"});
        if (!isTrusted() || name == "cookie" || (negotiates && name == "accept") || isPagesChoice)
            continue;
        removeHeader(ofPage, name);
        lines.push_back(line);
    }
    if (!own && !m_request.formType.empty() && givenHeader("Content-Type").empty())
        lines.push_back("Content-Type: " + m_request.formType);
    if (own && headerIn(own->headers, "Content-Type").empty())
        lines.emplace_back("Content-Type:");
    // To libcurl, `Name;` is an empty header and `Name:` is none.
    for (const auto &[name, value] : ofPage)
        lines.push_back(value.empty() ? name + ';' : std::string(name).append(": ").append(value));
    for (auto &[name, value] : senderHeadersOf(m_request, m_options))
        lines.push_back(name.append(": ").append(value));
    m_curl->setHeaders(lines);
    m_curl->set(CURLOPT_ACCEPT_ENCODING, Unpacker::acceptedEncodings);
    m_curl->set(CURLOPT_HTTP_CONTENT_DECODING, 0L);
}

void Transfer::setCookies()
{
    const auto ofBrowser =
        m_request.ofPage ? std::optional(headerIn(m_request.ofPage->headers, "Cookie")) : std::nullopt;
    const std::string cookies = m_cookies->headerFor(cookieScope(), givenHeader("Cookie"), ofBrowser);
    m_cookieBytes = cookies.size();
    m_curl->set(CURLOPT_COOKIE, cookies.empty() ? nullptr : cookies.c_str());
    // libcurl's own store only takes a cookie from a challenge for credentials to the request that answers it.
    m_curl->set(CURLOPT_COOKIELIST, "ALL");
}

std::string_view Transfer::givenHeader(std::string_view name) const
{
    for (const std::string &line : m_givenHeaders) {
        if (const auto value = valueIn(line, name); value && isTrusted())
            return *value;
    }
    return {};
}

CookieScope Transfer::cookieScope() const
{
    CookieScope scope(m_request.url);
    if (const std::string_view host = givenHeader("Host"); !host.empty())
        scope.host = toLower(hostOf("//" + std::string(host)));
    return scope;
}

bool Transfer::receiveHeadLine(std::string_view line)
{
    // The browser judges its own cookies, by more than their address.
    if (const auto cookie = valueIn(line, "Set-Cookie"); cookie && !m_request.ofPage)
        m_cookies->receive(*cookie, cookieScope());
    const bool endsHead = isOneOf(line, {"\r\n", "\n"});
    // A challenge puts further heads before the one that counts.
    m_hasWholeHead = endsHead || (m_hasWholeHead && !line.starts_with("HTTP/"));
    if (endsHead && m_request.ofPage && toLower(m_curl->header("Content-Type")).starts_with("text/event-stream"))
        m_streamedAt = Attempt::Clock::now();
    // To stop here closes the connection, where the rest of this body could be taken for the next answer.
    m_hasDifferingLengths = endsHead && hasDifferingLengths();
    return !m_hasDifferingLengths;
}

/// RFC 9112, 6.3. libcurl would take the last one.
bool Transfer::hasDifferingLengths() const
{
    const std::string lengths = m_curl->headers("Content-Length");
    if (!contains(lengths, ',') || toLower(m_curl->headers("Transfer-Encoding")).ends_with("chunked"))
        return false;
    const auto numberOf = [](const QByteArray &length) { return length.trimmed().toLongLong(); };
    return transformed<std::set<qlonglong>>(QByteArray::fromStdString(lengths).split(','), numberOf).size() > 1;
}

bool Transfer::receive(std::string_view bytes)
{
    if (!m_body) {
        const auto announced =
            size_t(std::max<curl_off_t>(m_curl->info<curl_off_t>(CURLINFO_CONTENT_LENGTH_DOWNLOAD_T), 0));
        if (m_curl->status() >= 300 && !m_request.ofPage) {
            // It is read only to keep the connection.
            m_body.emplace("", 0, size_t(256) << 10);
        } else if (const size_t most =
                       m_request.takesSpool ? std::max(mostBytes(), m_options.limits.dataBytes) : mostBytes();
                   announced > most && m_request.firstBytes == 0) {
            m_refusal = tooLarge(most);
            return false;
        } else {
            m_body.emplace(m_curl->header("Content-Encoding"), announced, mostBytes());
            if (m_request.takesSpool)
                m_body->allow(
                    {m_options.limits.leastSpooled, m_options.limits.dataBytes, [this](std::string_view head) {
                         return isData(head, m_curl->header("Content-Type"), m_request.url);
                     }});
        }
    }
    extendTimeForData();
    if (m_streamedAt)
        m_streamedAt = Attempt::Clock::now();
    return m_body->write(bytes);
}

/// Data of any size has the whole time again after each megabyte.
void Transfer::extendTimeForData()
{
    constexpr size_t step = 1 << 20;
    const SpoolPtr spool = m_body->spool();
    if (!spool || spool->size() / step == std::exchange(m_spooledSteps, spool->size() / step))
        return;
    const auto spent = std::chrono::ceil<std::chrono::milliseconds>(Attempt::Clock::now() - m_start);
    m_curl->set(CURLOPT_TIMEOUT_MS, long((spent + m_options.timeout).count()));
}

bool Transfer::hasStreamedEnough(Attempt::Clock::time_point now) const
{
    return m_streamedAt && (now > *m_streamedAt + longestPauseOfStream || now > m_start + longestStream);
}

bool Transfer::tellsOfHost(const Attempt &attempt) const
{
    return !m_request.ofPage || m_request.ofPage->timeout.count() == 0 || attempt.end != End::TimedOut;
}

bool Transfer::mayRepeat(const Attempt &attempt) const
{
    return !m_request.ofPage || m_request.ofPage->mayRepeat(attempt, failures.count);
}

Attempt Transfer::end(CURLcode code)
{
    if (Failure refusal = m_guard.refusal(code))
        m_refusal = std::move(refusal);
    Attempt attempt{.end = readOutcome(code), .status = m_curl->status(), .start = m_start};
    if (attempt.end == End::Answered) {
        readAnswer(attempt.status);
        m_response.status = attempt.status;
        m_response.isFromPublicAddress = m_guard.isPublic();
        attempt.latency = std::chrono::microseconds(m_curl->info<curl_off_t>(CURLINFO_STARTTRANSFER_TIME_T)
                                                    - m_curl->info<curl_off_t>(CURLINFO_PRETRANSFER_TIME_T));
        if (attempt.mayPass())
            attempt.askedWait = waitAskedBy(m_curl->header("Retry-After"), m_curl->header("Date"));
        if (attempt.askedWait > Retries::longestAskedWait)
            m_response.error.message = Tr::tr("HTTP status %1, and the server asks to wait for %2 s")
                                           .arg(attempt.status)
                                           .arg(attempt.askedWait.count());
    }
    const bool mayBeTooLong = attempt.end != End::Answered || contains(std::array{400, 413, 431}, attempt.status);
    if (mayBeTooLong && m_cookieBytes > usualHeaderLimit)
        m_response.error.message = Tr::tr("%1; the request has %2 bytes of cookies, which may be too many")
                                       .arg(m_response.error.message, QString::number(m_cookieBytes));
    m_response.isCutShort = hasStreamedEnough(Attempt::Clock::now());
    m_response.waited = m_start - m_askedAt;
    m_body.reset();
    return attempt;
}

End Transfer::readOutcome(CURLcode code)
{
    using enum Body::State;
    if (m_refusal)
        return fail(End::Permanent, m_refusal->message, m_refusal->reason);
    if (m_hasDifferingLengths)
        return fail(End::Broken, Tr::tr("the answer states different lengths (Content-Length)"), reason::network);
    const long status = m_curl->status();
    if (status == 407 || m_curl->info(CURLINFO_HTTP_CONNECTCODE) == 407) {
        m_failedAtProxy = true;
        return fail(End::Permanent, Tr::tr("the proxy wants a user and password that it knows"), reason::credentials);
    }
    if (status >= 300 && m_hasWholeHead)
        return End::Answered;
    // A write error means that the body wanted no more, and it knows why.
    if (code != CURLE_OK && (code != CURLE_WRITE_ERROR || !m_body))
        return readCurlFailure(code);
    const Body::State state = m_body && !m_streamedAt ? m_body->state() : Whole;
    if (state == TooLarge && m_request.firstBytes == 0)
        return fail(End::Permanent, tooLarge(m_body->mostBytes()).message, reason::bodySize);
    if (state == NoRoom)
        return fail(End::Permanent, m_body->whyNoRoom()->message, reason::other);
    if (state == UnknownEncoding)
        return fail(End::Permanent,
                    Tr::tr("unknown Content-Encoding \"%1\"").arg(toQt(m_curl->header("Content-Encoding"))),
                    reason::unreadable);
    if (state == Damaged)
        return fail(End::Broken, Tr::tr("the compressed answer is damaged"), reason::network);
    if (state == CutOff || !m_hasWholeHead || (status == 206 && (!m_request.ofPage || m_request.ofPage->isDocument)))
        return fail(End::Broken, Tr::tr("the answer was cut off"), reason::network);
    return End::Answered;
}

End Transfer::readCurlFailure(CURLcode code)
{
    QString message = m_curl->causeOf(code);
    m_failedAtProxy = isProxysFault(code);
    if (m_failedAtProxy)
        message = Tr::tr("at the proxy %1: %2").arg(toQt(withoutCredentials(m_proxy)), message);
    if (code == CURLE_PARTIAL_FILE)
        message = Tr::tr("the answer was cut off");
    else if (code == CURLE_PEER_FAILED_VERIFICATION)
        message = Tr::tr("the server's certificate is not trusted (--ca-file): %1").arg(message);
    return fail(endOfFailure(code), message, code == CURLE_OPERATION_TIMEDOUT ? reason::timeout : reason::network);
}

bool Transfer::isProxysFault(CURLcode code) const
{
    const bool neverBegan =
        code == CURLE_OPERATION_TIMEDOUT && m_curl->info<curl_off_t>(CURLINFO_PRETRANSFER_TIME_T) == 0;
    return !m_proxy.empty()
           && (contains(std::array{CURLE_COULDNT_RESOLVE_PROXY, CURLE_COULDNT_CONNECT, CURLE_PROXY}, code) || neverBegan
               || m_curl->info(CURLINFO_HTTP_CONNECTCODE) >= 300);
}

void Transfer::readAnswer(long status)
{
    using enum Response::Kind;
    m_response.contentType = m_curl->header("Content-Type");
    m_response.accessData = {m_curl->header("ETag"), m_curl->header("Last-Modified")};
    m_response.refresh = m_curl->header("Refresh");
    if (m_request.ofPage)
        m_response.headers = m_curl->allHeaders();
    if (m_body && (status < 300 || m_request.ofPage)) {
        m_response.body = m_body->take();
        m_response.spool = m_body->spool();
    }
    if (status < 300) {
        m_response.kind = Content;
        m_response.links = m_curl->headers("Link");
        return;
    }
    m_response.location = m_curl->header("Location");
    m_response.keepsForm = status >= 307;
    if (contains(std::array<long, 5>{301, 302, 303, 307, 308}, status) && !m_response.location.empty()) {
        m_response.kind = Moved;
    } else if (status == 304 && !m_known.isEmpty()) {
        m_response.kind = Unchanged;
        AccessData &data = m_response.accessData;
        data = {data.tag.empty() ? m_known.tag : data.tag, data.modified.empty() ? m_known.modified : data.modified};
    } else if (status == 401) {
        m_response.error = {hasCredentials() ? Tr::tr("HTTP status 401: the user and password were not accepted")
                            : m_options.remembered
                                ? Tr::tr("HTTP status 401: the log-in or its token was not accepted")
                                : Tr::tr("HTTP status 401: the server wants credentials (--user, for the start page's "
                                         "origin)"),
                            0, reason::credentials};
    } else {
        m_response.kind = status == 404 || status == 410 ? NotFound : Failed;
        m_response.error = {Tr::tr("HTTP status %1").arg(status), 0, reason::status};
    }
}

End Transfer::fail(End end, const QString &message, std::string_view reason)
{
    m_response = Response::failed({message, 0, reason});
    return end;
}

void Transfer::giveUp(Error cause)
{
    if (!m_curl)
        m_response = Response::failed(std::move(cause));
    deliver();
}

} // namespace sowl
