#pragma once

#include "crawler/access/Retries.h"
#include "crawler/base/Request.h"
#include "ontology/Handle.h"

#include <QString>

#include <curl/curl.h>

#include <array>

namespace sowl {

/// To be called before any other function of libcurl.
void initCurl();

/// An easy handle of libcurl, with the set-up that all our clients share. For one thread.
class CurlHandle
{
public:
    CurlHandle();
    Q_DISABLE_COPY_MOVE(CurlHandle)

    CURL *get() const { return m_easy.get(); }
    void set(CURLoption option, auto value) { curl_easy_setopt(get(), option, value); }
    /// Of the options it takes the user agent and the authorities. With no `proxy`, the environment decides.
    void setUp(const std::string &url, const HttpOptions &options, const std::string &proxy = {});
    /// Null for none.
    void setCredentials(const Credentials *credentials);
    void setHeaders(const std::vector<std::string> &lines);
    /// `owner.*receive` gets each part of the body, and gives false to end the request.
    template<auto receive, typename Owner>
    void sendBodyTo(Owner &owner)
    {
        set(CURLOPT_WRITEFUNCTION, forward<receive, Owner>);
        set(CURLOPT_WRITEDATA, &owner);
    }
    /// The same for each line of the head.
    template<auto receive, typename Owner>
    void sendHeadTo(Owner &owner)
    {
        set(CURLOPT_HEADERFUNCTION, forward<receive, Owner>);
        set(CURLOPT_HEADERDATA, &owner);
    }

    /// Makes the request, and waits. Nothing if it was stopped.
    std::optional<CURLcode> perform(const std::atomic<bool> &stop);

    /// Empty if the answer has none.
    std::string header(const char *name) const;
    /// All of that name, with commas between.
    std::string headers(const char *name) const;
    HeaderList allHeaders() const;
    /// `Value` is the type that libcurl documents for `what`.
    template<typename Value = long>
    Value info(CURLINFO what) const
    {
        Value value{};
        curl_easy_getinfo(get(), what, &value);
        return value;
    }
    long status() const { return info(CURLINFO_RESPONSE_CODE); }
    /// Why the request ended with `code`.
    QString causeOf(CURLcode code) const;

private:
    template<auto receive, typename Owner>
    static size_t forward(char *bytes, size_t size, size_t count, void *owner)
    {
        return (static_cast<Owner *>(owner)->*receive)({bytes, size * count}) ? size * count : 0;
    }

    std::array<char, CURL_ERROR_SIZE> m_error{};
    Handle<curl_slist, curl_slist_free_all> m_headers;
    Handle<CURL, curl_easy_cleanup> m_easy; ///< Last, since it points to the others.
};

/// How an attempt ended that libcurl failed with `code`.
Attempt::End endOfFailure(CURLcode code);

} // namespace sowl
