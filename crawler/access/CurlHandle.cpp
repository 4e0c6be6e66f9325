#include "crawler/access/CurlHandle.h"

#include "crawler/base/Stop.h"
#include "ontology/Ascii.h"

namespace sowl {

void initCurl()
{
    [[maybe_unused]] static const CURLcode initialised = curl_global_init(CURL_GLOBAL_DEFAULT);
}

CurlHandle::CurlHandle()
{
    initCurl();
    m_easy.reset(curl_easy_init());
}

void CurlHandle::setUp(const std::string &url, const HttpOptions &options, const std::string &proxy)
{
    m_error[0] = '\0';
    set(CURLOPT_ERRORBUFFER, m_error.data());
    set(CURLOPT_URL, url.c_str());
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_USERAGENT, options.userAgent().c_str());
    set(CURLOPT_NOSIGNAL, 1L);
    set(CURLOPT_QUICK_EXIT, 1L); // A slow name lookup ends by itself, and holds up nothing.
    // This replaces the system's bundle, but its folder of certificates still counts.
    if (!options.authoritiesFile.empty()) {
        set(CURLOPT_CAINFO, options.authoritiesFile.c_str());
        set(CURLOPT_PROXY_CAINFO, options.authoritiesFile.c_str());
    }
    if (!proxy.empty()) {
        set(CURLOPT_PROXY, proxy.c_str());
        set(CURLOPT_NOPROXY, ""); // The environment makes no exceptions from a flag.
    }
}

void CurlHandle::setCredentials(const Credentials *credentials)
{
    set(CURLOPT_USERNAME, credentials ? credentials->user.c_str() : nullptr);
    set(CURLOPT_PASSWORD, credentials ? credentials->password.c_str() : nullptr);
}

void CurlHandle::setHeaders(const std::vector<std::string> &lines)
{
    curl_slist *list = nullptr;
    for (const std::string &line : lines)
        list = curl_slist_append(list, line.c_str());
    set(CURLOPT_HTTPHEADER, list);
    m_headers.reset(list);
}

/// `curl_easy_perform` would notice a stop only once a second.
std::optional<CURLcode> CurlHandle::perform(const std::atomic<bool> &stop)
{
    const Handle<CURLM, curl_multi_cleanup> multi(curl_multi_init());
    curl_multi_add_handle(multi.get(), get());
    std::optional<CURLcode> code;
    while (!code && !stop) {
        int count = 0;
        if (curl_multi_perform(multi.get(), &count) != CURLM_OK)
            code = CURLE_FAILED_INIT;
        else if (const CURLMsg *message = curl_multi_info_read(multi.get(), &count))
            code = message->data.result;
        else
            curl_multi_poll(multi.get(), nullptr, 0, int(stopInterval.count()), nullptr);
    }
    curl_multi_remove_handle(multi.get(), get());
    return code;
}

std::string CurlHandle::header(const char *name) const
{
    curl_header *found = nullptr;
    return curl_easy_header(get(), name, 0, CURLH_HEADER, -1, &found) == CURLHE_OK ? found->value : "";
}

std::string CurlHandle::headers(const char *name) const
{
    std::string values;
    curl_header *found = nullptr;
    for (size_t index = 0; curl_easy_header(get(), name, index, CURLH_HEADER, -1, &found) == CURLHE_OK; ++index)
        values.append(index == 0 ? "" : ", ").append(found->value);
    return values;
}

HeaderList CurlHandle::allHeaders() const
{
    HeaderList all;
    for (curl_header *found = nullptr; (found = curl_easy_nextheader(get(), CURLH_HEADER, -1, found));)
        all.emplace_back(found->name, found->value);
    return all;
}

QString CurlHandle::causeOf(CURLcode code) const
{
    // libcurl quotes an address that it cannot use, password and all.
    const bool hasDetail = m_error[0] != '\0' && !contains(std::string_view(m_error.data()), '@');
    return QString::fromUtf8(hasDetail ? m_error.data() : curl_easy_strerror(code));
}

Attempt::End endOfFailure(CURLcode code)
{
    switch (code) {
    case CURLE_OPERATION_TIMEDOUT: return Attempt::End::TimedOut;
    case CURLE_COULDNT_RESOLVE_PROXY:
    case CURLE_COULDNT_RESOLVE_HOST:
    case CURLE_COULDNT_CONNECT:
    case CURLE_PROXY: return Attempt::End::Unreachable;
    case CURLE_PARTIAL_FILE:
    case CURLE_GOT_NOTHING:
    case CURLE_SEND_ERROR:
    case CURLE_SEND_FAIL_REWIND:
    case CURLE_RECV_ERROR:
    case CURLE_WEIRD_SERVER_REPLY:
    case CURLE_UNSUPPORTED_PROTOCOL: // What it says of an answer that ends within its first line.
    case CURLE_HTTP2:
    case CURLE_HTTP2_STREAM:
    case CURLE_SSL_CONNECT_ERROR: return Attempt::End::Broken;
    default: return Attempt::End::Permanent;
    }
}

} // namespace sowl
