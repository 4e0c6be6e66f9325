#include "crawler/output/StoreClient.h"

#include "crawler/access/CurlHandle.h"
#include "crawler/base/Spellings.h"
#include "crawler/base/Stop.h"
#include "crawler/base/Url.h"
#include "ontology/Ascii.h"

#include <QIODevice>
#include <QRegularExpression>

#include <array>

namespace sowl {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

constexpr unsigned long bothSchemes = CURLAUTH_BASIC | CURLAUTH_DIGEST;
constexpr size_t mostKeptBytes = 1 << 20;
constexpr qint64 megabyte = 1 << 20;
constexpr milliseconds longestPause = 120s;
constexpr milliseconds longestCleanUp = 5s;

constexpr qsizetype longestExcerpt = 300;
constexpr qsizetype longestReceipt = 2000;

QRegularExpression anyCase(const char *pattern)
{
    return QRegularExpression(QLatin1String(pattern), QRegularExpression::CaseInsensitiveOption);
}

bool isHtml(std::string_view contentType, const QString &body)
{
    static const QRegularExpression start = anyCase(R"(\A\x{FEFF}?\s*+<(!doctype\s+html|html|head|body|form)\b)");
    return toLower(contentType).find("html") != std::string::npos || body.contains(start);
}

/// Some stores confirm a write in a few lines of HTML. Those say that it worked, and offer nothing to do.
bool isReceipt(QString body)
{
    static const QRegularExpression control = anyCase(R"(<(form|input|button|script|i?frame)\b|=\W?refresh\b)");
    // A receipt may name a graph, whose IRI may hold any word.
    static const QRegularExpression tagOrIri = anyCase(R"(<[^<>]*+>|\b[a-z]++:[^\s<]++)");
    static const QRegularExpression success =
        anyCase(R"(\b(succe\w+|ok|done|created|updated|replaced|loaded|imported|inserted|deleted|mutationCount)\b)");
    static const QRegularExpression trouble =
        anyCase(R"(\b((log|sign)(ged|ed)?\W?(in|on|out)|not|error|fail\w*|denied|expired|maintenance|unavailable)\b)");
    if (body.size() > longestReceipt || body.contains(control))
        return false;
    body.replace(tagOrIri, " ");
    return body.contains(success) && !body.contains(trouble);
}

/// By its body, since its status may mislead.
AnswerSource sourceOfAnswer(std::string_view contentType, const QString &body)
{
    static const QRegularExpression password = anyCase(R"(<input\b[^<>]*\btype\s*=\W*password\b)");
    if (body.trimmed().isEmpty() || !isHtml(contentType, body) || isReceipt(body))
        return AnswerSource::Store;
    return body.contains(password) ? AnswerSource::LogInPage : AnswerSource::OtherPage;
}

/// Whether an error's text blames the triples, so that they would fail again.
bool blamesData(const QString &body)
{
    // A full disk fails within the parser too.
    static const QRegularExpression javaFrame = anyCase(R"([\w.$]{1,200}+\(\w+\.java:\d+\))");
    // The last two are Virtuoso's: SQL states for bad data, and a bad geometry.
    static const QRegularExpression blame = anyCase(
        R"((?<!s)pars(e|ing)|syntax|malformed|not a valid|invalid (IRI|URI|literal|language)|(\[|\bat )line:? \d)"
        R"(|\bError (22\d{3}|37000)\b|\bRDFGE\b)");
    return QString(body).remove(javaFrame).contains(blame);
}

/// The gist of an error or a page, as one line.
QString excerptOf(QString body)
{
    // Virtuoso puts the cause in `xmp`, and most other error pages in their title.
    static const QRegularExpression cause(QStringLiteral("<xmp>([^\\x00]*?)</xmp>"));
    static const QRegularExpression title(QStringLiteral("<title>([^<]*)</title>"));
    static const QRegularExpression controls(QStringLiteral(R"(\p{Cc})"));
    for (const QRegularExpression *part : {&cause, &title}) {
        if (const QRegularExpressionMatch match = part->match(body); match.hasMatch()) {
            body = match.captured(1);
            break;
        }
    }
    return body.replace(controls, " ").simplified().left(longestExcerpt);
}

} // namespace

/// A request's part of libcurl. Each has its own, since a Digest nonce would not last through a crawl.
class StoreClient::Exchange
{
public:
    Exchange(const StoreClient &client, const StoreRequest &request) : m_client(client), m_request(request)
    {
        m_curl.setUp(request.url, client.m_options);
        m_curl.set(CURLOPT_TCP_KEEPALIVE, 1L);
        m_curl.sendBodyTo<&Exchange::receive>(*this);
        m_curl.setCredentials(client.m_credentials ? &*client.m_credentials : nullptr);
        m_curl.set(CURLOPT_CUSTOMREQUEST, m_request.method);
        m_curl.set(CURLOPT_NOBODY, long(isHead()));
        std::vector<std::string> headers{"Accept: application/sparql-results+json, */*;q=0.5"};
        if (isOneOf(m_request.method, {"PUT", "POST"}))
            setBody(headers);
        m_curl.setHeaders(headers);
        setTimeouts();
    }

    StoreReply run(unsigned long schemes)
    {
        m_curl.set(CURLOPT_HTTPAUTH, schemes);
        if (m_request.body)
            m_request.body->seek(0);
        const bool ignoresStop = m_request.kind == StoreRequest::Kind::CleanUp;
        const std::optional<CURLcode> code = m_curl.perform(ignoresStop ? neverStopped : m_client.m_stop);
        StoreReply reply{.wasSent = m_curl.info(CURLINFO_REQUEST_SIZE) > 0};
        if (code != CURLE_OK) {
            reply.mayPass = code && endOfFailure(*code) != Attempt::End::Permanent;
            reply.cause = code ? m_curl.causeOf(*code) : runWasStopped().message;
            return reply;
        }
        reply.status = m_curl.status();
        reply.contentType = m_curl.header("Content-Type");
        if (const std::string location = m_curl.header("Location"); !location.empty())
            reply.location = resolveUrl(location, m_request.url).value_or("");
        reply.text = toQt(m_received);
        if (reply.status / 100 == 2)
            reply.source =
                isHeadOfPage(reply) ? AnswerSource::OtherPage : sourceOfAnswer(reply.contentType, reply.text);
        reply.mayPass = isPassingStatus(reply.status) && (reply.status != 500 || !blamesData(reply.text));
        reply.retryAfter = waitAskedBy(m_curl.header("Retry-After"), m_curl.header("Date"));
        reply.cause = causeOf(reply);
        return reply;
    }

    unsigned long offeredSchemes() const
    {
        return static_cast<unsigned long>(m_curl.info(CURLINFO_HTTPAUTH_AVAIL)) & bothSchemes;
    }

private:
    qint64 bodySize() const { return m_request.body ? m_request.body->size() : 0; }
    bool isHead() const { return std::string_view(m_request.method) == "HEAD"; }

    bool isHeadOfPage(const StoreReply &reply) const
    {
        return isHead() && reply.status == 200 && toLower(reply.contentType).starts_with("text/html")
               && m_curl.header("Content-Length") != "0";
    }

    void setBody(std::vector<std::string> &headers)
    {
        m_curl.set(CURLOPT_UPLOAD, 1L);
        m_curl.set(CURLOPT_INFILESIZE_LARGE, curl_off_t(bodySize()));
        m_curl.set(CURLOPT_READFUNCTION, read);
        m_curl.set(CURLOPT_READDATA, m_request.body);
        m_curl.set(CURLOPT_SEEKFUNCTION, seek);
        m_curl.set(CURLOPT_SEEKDATA, m_request.body);
        if (m_request.contentType)
            headers.push_back(std::string("Content-Type: ") + m_request.contentType);
        // A server that wants a password may hang up on a body that it has not asked for. Others ignore the question.
        const bool mayBeChallenged = m_client.m_credentials && !m_client.m_wantsBasic;
        headers.emplace_back(mayBeChallenged && bodySize() > 0 ? "Expect: 100-continue" : "Expect:");
    }

    void setTimeouts()
    {
        using enum StoreRequest::Kind;
        const milliseconds timeout = m_client.m_options.timeout;
        m_curl.set(CURLOPT_CONNECTTIMEOUT_MS, long(timeout.count()));
        if (m_request.kind == Work) {
            const auto silence = std::chrono::ceil<std::chrono::seconds>(20 * timeout + bodySize() / megabyte * 10s);
            m_curl.set(CURLOPT_LOW_SPEED_LIMIT, 1L);
            m_curl.set(CURLOPT_LOW_SPEED_TIME, long(silence.count()));
        } else {
            m_curl.set(CURLOPT_TIMEOUT_MS, long((m_request.kind == CleanUp ? longestCleanUp : timeout).count()));
        }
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
        else if (reply.source == AnswerSource::LogInPage)
            detail = Tr::tr("it answers with a log-in page");
        else if (reply.source == AnswerSource::OtherPage)
            detail = Tr::tr("it answers with a web page") + (detail.isEmpty() ? "" : ": " + detail);
        else if (reply.status / 100 == 3 && !reply.location.empty())
            detail = Tr::tr("it redirects to %1").arg(toQt(withoutCredentials(reply.location)).section(u'?', 0, 0));
        const QString status = Tr::tr("HTTP status %1").arg(reply.status);
        return detail.isEmpty() ? status : status + QLatin1String(": ") + detail;
    }

    bool receive(std::string_view bytes)
    {
        m_received += bytes.substr(0, mostKeptBytes - m_received.size());
        return true;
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
    CurlHandle m_curl;
};

bool StoreReply::wasTurnedAway() const
{
    // A store may empty a graph before it reads the body, so a complaint about that is not among these.
    constexpr std::array<long, 12> statuses{301, 302, 307, 308, 404, 405, 407, 411, 414, 415, 429, 501};
    return !wasSent || refusesUser() || contains(statuses, status);
}

StoreClient::StoreClient(std::optional<Credentials> credentials, HttpOptions options, const std::atomic<bool> *stop)
    : m_credentials(std::move(credentials)), m_options(std::move(options)), m_stop(stop ? *stop : neverStopped)
{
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
    const auto pause = pauseAfterFailures(attempt, m_options.firstRetryPause, longestPause);
    return sleepUntil(Attempt::Clock::now() + std::max<Attempt::Clock::duration>(pause, reply.retryAfter), m_stop);
}

} // namespace sowl
