#include "crawler/output/StoreClient.h"

#include "crawler/access/Retries.h"
#include "crawler/base/Spellings.h"
#include "crawler/base/Url.h"
#include "ontology/Ascii.h"
#include "ontology/Handle.h"

#include <QIODevice>

#include <curl/curl.h>

#include <array>
#include <thread>

namespace sowl {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

constexpr unsigned long bothSchemes = CURLAUTH_BASIC | CURLAUTH_DIGEST;
constexpr size_t mostKeptBytes = 1 << 20;
constexpr qint64 megabyte = 1 << 20;
constexpr milliseconds longestPause = 120s;
constexpr milliseconds longestTidying = 5s;
constexpr milliseconds stopInterval = 20ms;

bool mayPass(CURLcode code)
{
    return contains(std::array{CURLE_COULDNT_CONNECT, CURLE_COULDNT_RESOLVE_HOST, CURLE_OPERATION_TIMEDOUT,
                               CURLE_PARTIAL_FILE, CURLE_GOT_NOTHING, CURLE_SEND_ERROR, CURLE_RECV_ERROR, CURLE_HTTP2,
                               CURLE_HTTP2_STREAM, CURLE_SSL_CONNECT_ERROR},
                    code);
}

} // namespace

/// A request's part of libcurl. Each has its own, since a Digest nonce would not last through a crawl.
class StoreClient::Exchange
{
public:
    Exchange(const StoreClient &client, const StoreRequest &request) : m_client(client), m_request(request)
    {
        set(CURLOPT_URL, request.url.c_str());
        set(CURLOPT_PROTOCOLS_STR, "http,https");
        set(CURLOPT_USERAGENT, client.m_options.userAgent().c_str());
        set(CURLOPT_NOSIGNAL, 1L);
        set(CURLOPT_QUICK_EXIT, 1L);
        set(CURLOPT_TCP_KEEPALIVE, 1L);
        set(CURLOPT_ERRORBUFFER, m_error.data());
        set(CURLOPT_WRITEFUNCTION, receive);
        set(CURLOPT_WRITEDATA, &m_received);
        if (!client.m_options.authoritiesFile.empty())
            set(CURLOPT_CAINFO, client.m_options.authoritiesFile.c_str());
        if (client.m_credentials) {
            set(CURLOPT_USERNAME, client.m_credentials->user.c_str());
            set(CURLOPT_PASSWORD, client.m_credentials->password.c_str());
        }
        setMethodAndBody();
        setPatience();
    }

    StoreReply run(unsigned long schemes)
    {
        set(CURLOPT_HTTPAUTH, schemes);
        if (m_request.body)
            m_request.body->seek(0);
        const std::optional<CURLcode> code = perform();
        StoreReply reply{.wasSent = number(CURLINFO_REQUEST_SIZE) > 0};
        if (code != CURLE_OK) {
            reply.mayPass = code && mayPass(*code);
            reply.cause = !code ? Tr::tr("the run was stopped")
                                : QString::fromUtf8(m_error[0] ? m_error.data() : curl_easy_strerror(*code));
            return reply;
        }
        reply.status = number(CURLINFO_RESPONSE_CODE);
        reply.contentType = header("Content-Type");
        if (const std::string location = header("Location"); !location.empty())
            reply.location = resolveUrl(location, m_request.url).value_or("");
        reply.text = toQt(m_received);
        if (reply.status / 100 == 2)
            reply.speaker = isHeadOfPage(reply) ? Speaker::OtherPage : speakerOf(reply.contentType, reply.text);
        reply.mayPass = isPassingStatus(reply.status) && (reply.status != 500 || !blamesData(reply.text));
        curl_off_t seconds = 0;
        curl_easy_getinfo(m_easy.get(), CURLINFO_RETRY_AFTER, &seconds);
        reply.retryAfter = std::chrono::seconds(std::clamp<curl_off_t>(seconds, 0, INT_MAX));
        reply.cause = causeOf(reply);
        return reply;
    }

    unsigned long offeredSchemes() const
    {
        return static_cast<unsigned long>(number(CURLINFO_HTTPAUTH_AVAIL)) & bothSchemes;
    }

private:
    void set(CURLoption option, auto value) { curl_easy_setopt(m_easy.get(), option, value); }
    void addHeader(const std::string &line) { curl_slist_append(m_headers.get(), line.c_str()); }
    qint64 bodySize() const { return m_request.body ? m_request.body->size() : 0; }

    long number(CURLINFO which) const
    {
        long value = 0;
        curl_easy_getinfo(m_easy.get(), which, &value);
        return value;
    }

    std::string header(const char *name) const
    {
        curl_header *found = nullptr;
        return curl_easy_header(m_easy.get(), name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? found->value : "";
    }

    bool isHead() const { return std::string_view(m_request.method) == "HEAD"; }

    bool isHeadOfPage(const StoreReply &reply) const
    {
        return isHead() && reply.status == 200 && toLower(reply.contentType).starts_with("text/html")
               && header("Content-Length") != "0";
    }

    void setMethodAndBody()
    {
        set(CURLOPT_CUSTOMREQUEST, m_request.method);
        set(CURLOPT_NOBODY, long(isHead()));
        set(CURLOPT_HTTPHEADER, m_headers.get());
        if (!isOneOf(m_request.method, {"PUT", "POST"}))
            return;
        set(CURLOPT_UPLOAD, 1L);
        set(CURLOPT_INFILESIZE_LARGE, curl_off_t(bodySize()));
        set(CURLOPT_READFUNCTION, read);
        set(CURLOPT_READDATA, m_request.body);
        set(CURLOPT_SEEKFUNCTION, seek);
        set(CURLOPT_SEEKDATA, m_request.body);
        if (m_request.contentType)
            addHeader(std::string("Content-Type: ") + m_request.contentType);
        // A server that wants a password may hang up on a body that it has not asked for. Others ignore the question.
        const bool mayBeChallenged = m_client.m_credentials && !m_client.m_wantsBasic;
        addHeader(mayBeChallenged && bodySize() > 0 ? "Expect: 100-continue" : "Expect:");
    }

    void setPatience()
    {
        using enum StoreRequest::Kind;
        const milliseconds timeout = m_client.m_options.timeout;
        set(CURLOPT_CONNECTTIMEOUT_MS, long(timeout.count()));
        if (m_request.kind == Work) {
            const auto silence = std::chrono::ceil<std::chrono::seconds>(20 * timeout + bodySize() / megabyte * 10s);
            set(CURLOPT_LOW_SPEED_LIMIT, 1L);
            set(CURLOPT_LOW_SPEED_TIME, long(silence.count()));
        } else {
            set(CURLOPT_TIMEOUT_MS, long((m_request.kind == Tidying ? longestTidying : timeout).count()));
        }
    }

    /// Nothing if it was stopped. `curl_easy_perform` would notice that only once a second.
    std::optional<CURLcode> perform()
    {
        const Handle<CURLM, curl_multi_cleanup> multi(curl_multi_init());
        curl_multi_add_handle(multi.get(), m_easy.get());
        std::optional<CURLcode> code;
        while (!code && (m_request.kind == StoreRequest::Kind::Tidying || !m_client.m_isStopped())) {
            int count = 0;
            if (curl_multi_perform(multi.get(), &count) != CURLM_OK)
                code = CURLE_FAILED_INIT;
            else if (const CURLMsg *message = curl_multi_info_read(multi.get(), &count))
                code = message->data.result;
            else
                curl_multi_poll(multi.get(), nullptr, 0, int(stopInterval.count()), nullptr);
        }
        curl_multi_remove_handle(multi.get(), m_easy.get());
        return code;
    }

    QString causeOf(const StoreReply &reply) const
    {
        const std::optional<Credentials> &credentials = m_client.m_credentials;
        QString detail = reply.text;
        if (credentials && !credentials->password.empty())
            detail = toQt(withSecretsMasked(detail.toStdString(), {credentials->password}));
        detail = excerptOf(detail);
        if (reply.status == 401)
            detail = credentials ? Tr::tr("it does not accept the user and password")
                                 : Tr::tr("it wants a user and a password");
        else if (reply.speaker == Speaker::LogInPage)
            detail = Tr::tr("it answers with a log-in page");
        else if (reply.speaker == Speaker::OtherPage)
            detail = Tr::tr("it answers with a web page") + (detail.isEmpty() ? "" : ": " + detail);
        else if (reply.status / 100 == 3 && !reply.location.empty())
            detail = Tr::tr("it redirects to %1").arg(toQt(withoutCredentials(reply.location)).section(u'?', 0, 0));
        const QString status = Tr::tr("HTTP status %1").arg(reply.status);
        return detail.isEmpty() ? status : status + QLatin1String(": ") + detail;
    }

    static size_t receive(char *bytes, size_t size, size_t count, void *text)
    {
        auto &kept = *static_cast<std::string *>(text);
        kept.append(bytes, std::min(size * count, mostKeptBytes - kept.size()));
        return size * count;
    }

    static size_t read(char *bytes, size_t size, size_t count, void *body)
    {
        const qint64 got = body ? static_cast<QIODevice *>(body)->read(bytes, qint64(size) * qint64(count)) : 0;
        return got < 0 ? CURL_READFUNC_ABORT : size_t(got);
    }

    static int seek(void *body, curl_off_t offset, int /*origin*/)
    {
        return !body || static_cast<QIODevice *>(body)->seek(offset) ? CURL_SEEKFUNC_OK : CURL_SEEKFUNC_FAIL;
    }

    const StoreClient &m_client;
    const StoreRequest &m_request;
    std::string m_received;
    std::array<char, CURL_ERROR_SIZE> m_error{};
    Handle<curl_slist, curl_slist_free_all> m_headers{
        curl_slist_append(nullptr, "Accept: application/sparql-results+json, */*;q=0.5")};
    Handle<CURL, curl_easy_cleanup> m_easy{curl_easy_init()};
};

bool StoreReply::wasTurnedAway() const
{
    // A store may empty a graph before it reads the body, so a complaint about that is not among these.
    constexpr std::array<long, 12> statuses{301, 302, 307, 308, 404, 405, 407, 411, 414, 415, 429, 501};
    return !wasSent || refusesUser() || contains(statuses, status);
}

bool StoreReply::mayBeAtWork() const
{
    return (wasSent && status == 0) || status == 502 || status == 504 || status >= 520;
}

bool StoreReply::leavesDoubt() const
{
    return !wasTurnedAway() && status / 100 != 4;
}

StoreClient::StoreClient(std::optional<Credentials> credentials, HttpOptions options, std::function<bool()> isStopped)
    : m_credentials(std::move(credentials)), m_options(std::move(options)), m_isStopped(std::move(isStopped))
{
    [[maybe_unused]] static const CURLcode initialised = curl_global_init(CURL_GLOBAL_DEFAULT);
}

StoreReply StoreClient::send(const StoreRequest &request)
{
    if (m_wantsBasic)
        return Exchange(*this, request).run(CURLAUTH_BASIC);
    // Given a choice, libcurl sends no password until it is asked. Given Digest alone, it would begin with an empty
    // PUT, which a store that wants no password takes for an empty graph.
    Exchange exchange(*this, request);
    StoreReply reply = exchange.run(bothSchemes);
    m_wantsBasic = exchange.offeredSchemes() == CURLAUTH_BASIC;
    // A store that lets anybody read may refuse a write without naming a way to log in.
    if (m_credentials && reply.refusesUser() && exchange.offeredSchemes() == 0)
        return Exchange(*this, request).run(CURLAUTH_BASIC);
    return reply;
}

bool StoreClient::pausesAfter(const StoreReply &reply, int attempt) const
{
    if (!reply.mayPass || attempt >= m_options.attempts || reply.retryAfter > longestPause)
        return false;
    const milliseconds growing = m_options.firstRetryPause * (1 << std::min(attempt - 1, 16));
    const auto end =
        std::chrono::steady_clock::now() + std::clamp<milliseconds>(growing, reply.retryAfter, longestPause);
    while (!m_isStopped() && std::chrono::steady_clock::now() < end)
        std::this_thread::sleep_for(stopInterval);
    return !m_isStopped();
}

} // namespace sowl
