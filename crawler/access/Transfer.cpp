#include "crawler/access/Transfer.h"

#include "crawler/access/Url.h"
#include "ontology/Ascii.h"
#include "ontology/Result.h"

namespace sowl {
namespace {

constexpr int mostAttempts = 4;
constexpr std::chrono::seconds longestPause{120};

bool mayPass(CURLcode code, long status)
{
    if (code == CURLE_OK)
        return isPassingStatus(status);
    return contains(std::array{CURLE_COULDNT_CONNECT, CURLE_COULDNT_RESOLVE_HOST, CURLE_OPERATION_TIMEDOUT,
                               CURLE_PARTIAL_FILE, CURLE_GOT_NOTHING, CURLE_SEND_ERROR, CURLE_RECV_ERROR, CURLE_HTTP2,
                               CURLE_HTTP2_STREAM, CURLE_SSL_CONNECT_ERROR},
                    code);
}

std::string headerOf(CURL *easy, const char *name)
{
    curl_header *header = nullptr;
    return curl_easy_header(easy, name, 0, CURLH_HEADER, -1, &header) == CURLHE_OK ? header->value : "";
}

} // namespace

bool isPassingStatus(long status)
{
    return contains(std::array<long, 6>{408, 429, 500, 502, 503, 504}, status) || status >= 520;
}

Transfer::Transfer(Request request, std::function<void(Response)> done)
    : m_request(std::move(request)), m_done(std::move(done)),
      m_host(isFileUrl(m_request.url) ? "" : originOf(m_request.url))
{
}

size_t Transfer::receive(char *bytes, size_t size, size_t count, void *transfer)
{
    std::string &body = static_cast<Transfer *>(transfer)->m_response.body;
    if (body.size() + size * count > HttpClient::largestBody)
        return 0;
    body.append(bytes, size * count);
    return size * count;
}

void Transfer::begin(CURL *easy, const HttpOptions &options)
{
    ++m_attempts;
    m_response = {};
    m_error[0] = '\0';
    m_headers.reset(curl_slist_append(nullptr, "Expect:"));
    if (options.headerOrigins.contains(m_host)) {
        for (const std::string &header : options.headers)
            curl_slist_append(m_headers.get(), header.c_str());
    }
    curl_easy_setopt(easy, CURLOPT_URL, m_request.url.c_str());
    curl_easy_setopt(easy, CURLOPT_PROTOCOLS_STR, "http,https,file");
    curl_easy_setopt(easy, CURLOPT_USERAGENT, "crowler/" SOWL_VERSION);
    curl_easy_setopt(easy, CURLOPT_HTTPHEADER, m_headers.get());
    curl_easy_setopt(easy, CURLOPT_ACCEPT_ENCODING, "");
    curl_easy_setopt(easy, CURLOPT_NOSIGNAL, 1L);
    curl_easy_setopt(easy, CURLOPT_QUICK_EXIT, 1L); // A slow name lookup ends by itself, and holds up nothing.
    curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, long(options.timeout.count()));
    curl_easy_setopt(easy, CURLOPT_MAXFILESIZE, long(HttpClient::largestBody));
    curl_easy_setopt(easy, CURLOPT_ERRORBUFFER, m_error.data());
    curl_easy_setopt(easy, CURLOPT_WRITEFUNCTION, receive);
    curl_easy_setopt(easy, CURLOPT_WRITEDATA, this);
    if (m_request.form)
        curl_easy_setopt(easy, CURLOPT_POSTFIELDS, m_request.form->c_str());
    else
        curl_easy_setopt(easy, CURLOPT_HTTPGET, 1L);
}

std::optional<Transfer::Clock::duration> Transfer::end(CURL *easy, CURLcode code, const HttpOptions &options)
{
    if (code == CURLE_WRITE_ERROR || code == CURLE_FILESIZE_EXCEEDED)
        m_response.failure = Tr::tr("the document is larger than %1 MB").arg(HttpClient::largestBody >> 20);
    else if (code != CURLE_OK)
        m_response.failure = QString::fromUtf8(m_error[0] ? m_error.data() : curl_easy_strerror(code));
    if (m_host.empty())
        return {};
    curl_easy_getinfo(easy, CURLINFO_RESPONSE_CODE, &m_response.status);
    m_response.contentType = headerOf(easy, "Content-Type");
    m_response.location = headerOf(easy, "Location");

    curl_off_t askedFor = 0;
    curl_easy_getinfo(easy, CURLINFO_RETRY_AFTER, &askedFor);
    if (m_attempts >= mostAttempts || !mayPass(code, m_response.status) || askedFor > longestPause.count())
        return {};
    return std::max<Clock::duration>(std::chrono::seconds(std::max<curl_off_t>(askedFor, 0)),
                                     options.firstRetryPause * (1 << (m_attempts - 1)));
}

} // namespace sowl
