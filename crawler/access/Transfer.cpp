#include "crawler/access/Transfer.h"

#include "crawler/access/Listing.h"
#include "crawler/access/Sender.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "ontology/Ascii.h"

#include <set>

namespace sowl {
namespace {

using End = Attempt::End;

/// Many servers refuse a longer header.
constexpr size_t usualHeaderLimit = 8000;

/// Nothing if the line is that of another header.
std::optional<std::string_view> valueIn(std::string_view line, std::string_view name)
{
    const size_t colon = line.find(':');
    if (colon == line.npos || !equalIgnoringCase(line.substr(0, colon), name))
        return {};
    return line.substr(std::min(line.find_first_not_of(' ', colon + 1), line.size()));
}

std::string acceptedTypes(Wanted wanted)
{
    if (wanted == Wanted::Context)
        return "application/ld+json, application/json;q=0.9, */*;q=0.1";
    const std::string rdf = "text/turtle, application/rdf+xml;q=0.95, application/n-triples;q=0.9, "
                            "application/ld+json;q=0.85, application/trig;q=0.8, application/n-quads;q=0.8, "
                            "text/n3;q=0.7, application/turtle;q=0.7, application/x-turtle;q=0.7, text/rdf+n3;q=0.7, "
                            "application/rdf+n3;q=0.7";
    return wanted == Wanted::RdfAlone ? rdf : rdf + ", text/html;q=0.5, application/xhtml+xml;q=0.5, */*;q=0.1";
}

} // namespace

Transfer::Transfer(const HttpOptions &options, Request request, AccessData known, Accessor::Done done)
    : m_options(options), m_request(std::move(request)), m_known(std::move(known)), m_done(std::move(done)),
      m_origin(originOf(m_request.url))
{
}

void Transfer::begin(CURL *easy, const std::string &proxy, CookieStore &cookies)
{
    m_easy = easy;
    m_cookies = &cookies;
    m_proxy = proxy;
    m_start = Attempt::Clock::now();
    m_refusal.reset();
    m_hasWholeHead = false;
    m_hasDifferingLengths = false;
    m_failedAtProxy = false;
    m_response = {};
    m_error[0] = '\0';

    curl_easy_setopt(easy, CURLOPT_URL, m_request.url.c_str());
    curl_easy_setopt(easy, CURLOPT_ERRORBUFFER, m_error.data());
    curl_easy_setopt(easy, CURLOPT_HEADERFUNCTION, receiveHeader);
    curl_easy_setopt(easy, CURLOPT_HEADERDATA, this);
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, receiveBody);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, this);
    if (m_request.form)
        curl_easy_setopt(easy, CURLOPT_POSTFIELDS, m_request.form->c_str());
    else
        curl_easy_setopt(easy, CURLOPT_HTTPGET, 1L);
    setHeaders();
    setCookies();
    setCredentials();
    setConnection();
    m_guard.begin(easy, m_request, m_options);
}

void Transfer::setHeaders()
{
    m_headers.reset(curl_slist_append(nullptr, "Expect:"));
    if (!m_known.tag.empty())
        curl_slist_append(m_headers.get(), ("If-None-Match: " + m_known.tag).c_str());
    if (!m_known.modified.empty())
        curl_slist_append(m_headers.get(), ("If-Modified-Since: " + m_known.modified).c_str());
    const bool negotiates = m_request.wanted != Wanted::Anything;
    if (negotiates)
        curl_slist_append(m_headers.get(), ("Accept: " + acceptedTypes(m_request.wanted)).c_str());
    for (const std::string &line : m_options.headers) {
        if (isTrusted() && !valueIn(line, "Cookie") && !(negotiates && valueIn(line, "Accept")))
            curl_slist_append(m_headers.get(), line.c_str());
    }
    for (auto &[name, value] : senderHeadersOf(m_request, m_options))
        curl_slist_append(m_headers.get(), name.append(": ").append(value).c_str());
    curl_easy_setopt(m_easy, CURLOPT_HTTPHEADER, m_headers.get());
    curl_easy_setopt(m_easy, CURLOPT_USERAGENT, m_options.userAgent().c_str());
    curl_easy_setopt(m_easy, CURLOPT_ACCEPT_ENCODING, Unpacker::acceptedEncodings);
    curl_easy_setopt(m_easy, CURLOPT_HTTP_CONTENT_DECODING, 0L);
}

void Transfer::setCookies()
{
    const std::string cookies = m_cookies->headerFor(cookieScope(), givenHeader("Cookie"));
    m_cookieBytes = cookies.size();
    curl_easy_setopt(m_easy, CURLOPT_COOKIE, cookies.empty() ? nullptr : cookies.c_str());
    // libcurl's own store only takes a cookie from a challenge for credentials to the request that answers it.
    curl_easy_setopt(m_easy, CURLOPT_COOKIELIST, "ALL");
}

std::string_view Transfer::givenHeader(std::string_view name) const
{
    for (const std::string &line : m_options.headers) {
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

void Transfer::setCredentials()
{
    const std::optional<Credentials> &credentials = m_options.credentials;
    const bool hasThem = hasCredentials();
    curl_easy_setopt(m_easy, CURLOPT_USERNAME, hasThem ? credentials->user.c_str() : nullptr);
    curl_easy_setopt(m_easy, CURLOPT_PASSWORD, hasThem ? credentials->password.c_str() : nullptr);
    // With a choice, libcurl sends nothing until it is asked, so a server that wants Digest never sees the password.
    curl_easy_setopt(m_easy, CURLOPT_HTTPAUTH, CURLAUTH_BASIC | CURLAUTH_DIGEST);
}

void Transfer::setConnection()
{
    curl_easy_setopt(m_easy, CURLOPT_PROTOCOLS_STR, "http,https");
    curl_easy_setopt(m_easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(m_easy, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L); // A tunnel sets no cookies for the site.
    curl_easy_setopt(m_easy, CURLOPT_QUICK_EXIT, 1L); // A slow name lookup ends by itself, and holds up nothing.
    curl_easy_setopt(m_easy, CURLOPT_TIMEOUT_MS, long(m_options.timeout.count()));
    // This replaces the system's bundle, but its folder of certificates still counts.
    if (!m_options.authoritiesFile.empty()) {
        curl_easy_setopt(m_easy, CURLOPT_CAINFO, m_options.authoritiesFile.c_str());
        curl_easy_setopt(m_easy, CURLOPT_PROXY_CAINFO, m_options.authoritiesFile.c_str());
    }
    if (!m_proxy.empty()) {
        curl_easy_setopt(m_easy, CURLOPT_PROXY, m_proxy.c_str());
        curl_easy_setopt(m_easy, CURLOPT_NOPROXY, ""); // The environment makes no exceptions from a flag.
    }
}

size_t Transfer::receiveHeader(char *bytes, size_t size, size_t count, void *transfer)
{
    return static_cast<Transfer *>(transfer)->receiveHeadLine({bytes, size * count}) ? size * count : 0;
}

bool Transfer::receiveHeadLine(std::string_view line)
{
    if (const auto cookie = valueIn(line, "Set-Cookie"))
        m_cookies->receive(*cookie, cookieScope());
    const bool endsHead = isOneOf(line, {"\r\n", "\n"});
    // A challenge puts further heads before the one that counts.
    m_hasWholeHead = endsHead || (m_hasWholeHead && !line.starts_with("HTTP/"));
    // To stop here closes the connection, where the rest of this body could be taken for the next answer.
    m_hasDifferingLengths = endsHead && hasDifferingLengths();
    return !m_hasDifferingLengths;
}

/// RFC 9112, 6.3. libcurl would take the last one.
bool Transfer::hasDifferingLengths() const
{
    const std::string lengths = headers("Content-Length");
    if (!contains(lengths, ',') || toLower(headers("Transfer-Encoding")).ends_with("chunked"))
        return false;
    std::set<qlonglong> numbers;
    for (const QByteArray &length : QByteArray::fromStdString(lengths).split(','))
        numbers.insert(length.trimmed().toLongLong());
    return numbers.size() > 1;
}

size_t Transfer::receiveBody(char *bytes, size_t size, size_t count, void *transfer)
{
    return static_cast<Transfer *>(transfer)->receive({bytes, size * count}) ? size * count : 0;
}

bool Transfer::receive(std::string_view bytes)
{
    if (!m_body) {
        const auto announced = size_t(std::max<curl_off_t>(largeNumber(CURLINFO_CONTENT_LENGTH_DOWNLOAD_T), 0));
        if (number(CURLINFO_RESPONSE_CODE) >= 300) {
            // It is read only to keep the connection.
            m_body.emplace("", 0, size_t(256) << 10);
        } else if (announced > mostBytes() && m_request.firstBytes == 0) {
            m_refusal = tooLarge(mostBytes());
            return false;
        } else {
            m_body.emplace(header("Content-Encoding"), announced, mostBytes());
        }
    }
    return m_body->write(bytes);
}

Attempt Transfer::end(CURLcode code)
{
    if (Failure refusal = m_guard.refusal(code))
        m_refusal = std::move(refusal);
    Attempt attempt{.end = readOutcome(code), .status = number(CURLINFO_RESPONSE_CODE), .start = m_start};
    if (attempt.end == End::Answered) {
        readAnswer(attempt.status);
        m_response.status = attempt.status;
        m_response.isFromPublicAddress = m_guard.isPublic();
        attempt.latency = std::chrono::microseconds(largeNumber(CURLINFO_STARTTRANSFER_TIME_T)
                                                    - largeNumber(CURLINFO_PRETRANSFER_TIME_T));
        if (attempt.mayPass())
            attempt.askedWait = waitAskedBy(header("Retry-After"), header("Date"));
        if (attempt.askedWait > Retries::longestAskedWait)
            m_response.error.message = Tr::tr("HTTP status %1, and the server asks to wait for %2 s")
                                           .arg(attempt.status)
                                           .arg(attempt.askedWait.count());
    }
    const bool mayBeTooLong = attempt.end != End::Answered || contains(std::array{400, 413, 431}, attempt.status);
    if (mayBeTooLong && m_cookieBytes > usualHeaderLimit)
        m_response.error.message = Tr::tr("%1; the request has %2 bytes of cookies, which may be too many")
                                       .arg(m_response.error.message, QString::number(m_cookieBytes));
    m_body.reset();
    curl_easy_setopt(m_easy, CURLOPT_ERRORBUFFER, nullptr);
    return attempt;
}

End Transfer::readOutcome(CURLcode code)
{
    using enum Body::State;
    if (m_refusal)
        return fail(End::Hopeless, m_refusal->message, m_refusal->reason);
    if (m_hasDifferingLengths)
        return fail(End::Broken, Tr::tr("the answer states different lengths (Content-Length)"), reason::network);
    const long status = number(CURLINFO_RESPONSE_CODE);
    if (status == 407 || number(CURLINFO_HTTP_CONNECTCODE) == 407) {
        m_failedAtProxy = true;
        return fail(End::Hopeless, Tr::tr("the proxy wants a user and password that it knows"), reason::credentials);
    }
    if (status >= 300 && m_hasWholeHead)
        return End::Answered;
    // A write error means that the body wanted no more, and it knows why.
    if (code != CURLE_OK && (code != CURLE_WRITE_ERROR || !m_body))
        return readBreakdown(code);
    const Body::State state = m_body ? m_body->state() : Whole;
    if (state == TooLarge && m_request.firstBytes == 0)
        return fail(End::Hopeless, tooLarge(mostBytes()).message, reason::bodySize);
    if (state == UnknownEncoding)
        return fail(End::Hopeless, Tr::tr("unknown Content-Encoding \"%1\"").arg(toQt(header("Content-Encoding"))),
                    reason::unreadable);
    if (state == Damaged)
        return fail(End::Broken, Tr::tr("the compressed answer is damaged"), reason::network);
    if (state == CutOff || !m_hasWholeHead || status == 206)
        return fail(End::Broken, Tr::tr("the answer was cut off"), reason::network);
    return End::Answered;
}

End Transfer::readBreakdown(CURLcode code)
{
    // libcurl quotes an address that it cannot use, password and all.
    const bool hasDetail = m_error[0] != '\0' && !contains(std::string_view(m_error.data()), '@');
    QString message = QString::fromUtf8(hasDetail ? m_error.data() : curl_easy_strerror(code));
    m_failedAtProxy = isProxysFault(code);
    if (m_failedAtProxy)
        message = Tr::tr("at the proxy %1: %2").arg(toQt(withoutCredentials(m_proxy)), message);
    switch (code) {
    case CURLE_OPERATION_TIMEDOUT: return fail(End::TimedOut, message, reason::timeout);
    case CURLE_COULDNT_RESOLVE_PROXY:
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
    case CURLE_PROXY: return fail(End::Unreachable, message, reason::network);
    case CURLE_PARTIAL_FILE: return fail(End::Broken, Tr::tr("the answer was cut off"), reason::network);
    case CURLE_GOT_NOTHING:
    case CURLE_SEND_ERROR:
    case CURLE_SEND_FAIL_REWIND:
    case CURLE_RECV_ERROR:
    case CURLE_WEIRD_SERVER_REPLY:
    case CURLE_UNSUPPORTED_PROTOCOL: // What it says of an answer that ends within its first line.
    case CURLE_HTTP2:
    case CURLE_HTTP2_STREAM:
    case CURLE_SSL_CONNECT_ERROR: return fail(End::Broken, message, reason::network);
    case CURLE_PEER_FAILED_VERIFICATION:
        return fail(End::Hopeless, Tr::tr("the server's certificate is not trusted (--ca-file): %1").arg(message),
                    reason::network);
    default: return fail(End::Hopeless, message, reason::network);
    }
}

bool Transfer::isProxysFault(CURLcode code) const
{
    const bool neverBegan = code == CURLE_OPERATION_TIMEDOUT && largeNumber(CURLINFO_PRETRANSFER_TIME_T) == 0;
    return !m_proxy.empty()
           && (contains(std::array{CURLE_COULDNT_RESOLVE_PROXY, CURLE_COULDNT_CONNECT, CURLE_PROXY}, code) || neverBegan
               || number(CURLINFO_HTTP_CONNECTCODE) >= 300);
}

void Transfer::readAnswer(long status)
{
    using enum Response::Kind;
    m_response.contentType = header("Content-Type");
    m_response.accessData = {header("ETag"), header("Last-Modified")};
    m_response.refresh = header("Refresh");
    if (status < 300) {
        m_response.kind = Content;
        m_response.body = m_body ? m_body->take() : std::string();
        m_response.links = headers("Link");
        return;
    }
    m_response.location = header("Location");
    m_response.keepsForm = status >= 307;
    if (contains(std::array<long, 5>{301, 302, 303, 307, 308}, status) && !m_response.location.empty()) {
        m_response.kind = Moved;
    } else if (status == 304 && !m_known.isEmpty()) {
        m_response.kind = Unchanged;
        AccessData &data = m_response.accessData;
        data = {data.tag.empty() ? m_known.tag : data.tag, data.modified.empty() ? m_known.modified : data.modified};
    } else if (status == 401) {
        m_response.error = {hasCredentials()
                                ? Tr::tr("HTTP status 401: the user and password were not accepted")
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
    if (!m_easy)
        m_response = Response::failed(std::move(cause));
    deliver();
}

std::string Transfer::header(const char *name) const
{
    curl_header *found = nullptr;
    return curl_easy_header(m_easy, name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? found->value : "";
}

std::string Transfer::headers(const char *name) const
{
    std::string values;
    curl_header *found = nullptr;
    for (size_t index = 0; curl_easy_header(m_easy, name, index, CURLH_HEADER, -1, &found) == CURLHE_OK; ++index)
        values.append(index == 0 ? "" : ", ").append(found->value);
    return values;
}

long Transfer::number(CURLINFO what) const
{
    long value = 0;
    curl_easy_getinfo(m_easy, what, &value);
    return value;
}

curl_off_t Transfer::largeNumber(CURLINFO what) const
{
    curl_off_t value = 0;
    curl_easy_getinfo(m_easy, what, &value);
    return value;
}

} // namespace sowl
