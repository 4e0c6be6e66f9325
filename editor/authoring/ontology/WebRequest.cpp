#include "editor/authoring/ontology/WebRequest.h"

#include "crawler/access/Body.h"
#include "crawler/access/CurlHandle.h"
#include "crawler/base/Stop.h"
#include "crawler/base/Url.h"

namespace sowl {
namespace {

constexpr int mostRedirects = 10;
constexpr long notModified = 304;

/// One request, with the cookies that its redirects set.
class WebClient
{
public:
    explicit WebClient(const WebRequest &request) : m_mostBytes(request.mostBytes)
    {
        m_curl.setHeaders(request.headers);
        m_curl.sendBodyTo<&WebClient::receive>(*this);
        m_curl.set(CURLOPT_ACCEPT_ENCODING, Unpacker::acceptedEncodings);
        m_curl.set(CURLOPT_HTTP_CONTENT_DECODING, 0L);
        m_curl.set(CURLOPT_HTTPAUTH, CURLAUTH_BASIC | CURLAUTH_DIGEST);
        m_curl.set(CURLOPT_COOKIEFILE, ""); // Turns cookies on, and reads no file.
        m_curl.set(CURLOPT_CONNECTTIMEOUT, long(request.longestSilence.count()));
        m_curl.set(CURLOPT_LOW_SPEED_LIMIT, 1L);
        m_curl.set(CURLOPT_LOW_SPEED_TIME, long(request.longestSilence.count()));
    }

    /// Follows no redirect.
    Result<WebAnswer> get(const QUrl &url, const std::atomic<bool> &stop)
    {
        m_body.reset();
        m_curl.setUp(url.toEncoded().toStdString(), {});
        const std::optional<CURLcode> code = m_curl.perform(stop);
        if (!code)
            return runWasStopped();
        if (const Failure failure = failureOf(*code))
            return *failure;
        return WebAnswer{url, m_body ? QByteArray::fromStdString(m_body->take()) : QByteArray(),
                         m_curl.header("ETag").c_str(), m_curl.header("Last-Modified").c_str(),
                         m_curl.status() == notModified};
    }

    /// Empty if the last answer was no redirect.
    QUrl redirection() const { return QUrl::fromEncoded(m_curl.info<const char *>(CURLINFO_REDIRECT_URL)); }

private:
    bool receive(std::string_view bytes)
    {
        if (!m_body)
            m_body.emplace(m_curl.header("Content-Encoding"), 0, size_t(m_mostBytes));
        return m_body->write(bytes);
    }

    Failure failureOf(CURLcode code) const
    {
        const Body::State state = m_body ? m_body->state() : Body::State::Whole;
        if (code == CURLE_OPERATION_TIMEDOUT)
            return Error{Tr::tr("the server did not answer in time")};
        if (m_curl.status() >= 400)
            return Error{Tr::tr("the server answered with status %1").arg(m_curl.status())};
        if (state == Body::State::TooLarge)
            return largerThan(m_mostBytes);
        if (state != Body::State::Whole)
            return Error{Tr::tr("the compressed answer is damaged")};
        if (const long cause = m_curl.info(CURLINFO_OS_ERRNO); code == CURLE_COULDNT_CONNECT && cause != 0)
            return Error{qt_error_string(int(cause))};
        return code == CURLE_OK ? Failure() : Error{m_curl.causeOf(code)};
    }

    qint64 m_mostBytes;
    std::optional<Body> m_body;
    CurlHandle m_curl;
};

} // namespace

bool mayRedirect(const QUrl &first, const QUrl &next)
{
    return isWebUrl(next) && (first.scheme() == u"http" || next.scheme() == u"https");
}

Error largerThan(qint64 mostBytes)
{
    return {Tr::tr("it is larger than %1 MB").arg(mostBytes >> 20)};
}

Result<WebAnswer> getFromWeb(const WebRequest &request, const std::atomic<bool> &stop)
{
    if (!isWebUrl(request.url))
        return Error{Tr::tr("it is not an http or https address")};
    WebClient client(request);
    QUrl url = request.url;
    for (int redirects = 0; redirects <= mostRedirects; ++redirects) {
        Result<WebAnswer> answer = client.get(url, stop);
        url = client.redirection();
        if (!answer || url.isEmpty())
            return answer;
        if (!mayRedirect(request.url, url))
            return Error{Tr::tr("it redirects to the less safe address %1").arg(url.toDisplayString())};
    }
    return Error{Tr::tr("it redirects more than %1 times").arg(mostRedirects)};
}

} // namespace sowl
