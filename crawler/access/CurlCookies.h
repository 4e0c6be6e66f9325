#pragma once

#include "crawler/access/CookieJar.h"

#include <curl/curl.h>

#include <memory>

namespace sowl {

/// Keeps libcurl's cookies in step with a jar, if there is one.
class CurlCookies
{
public:
    explicit CurlCookies(std::shared_ptr<CookieJar> jar) : m_jar(std::move(jar)) {}

    /// Before a request.
    void takeChanges(CURL *easy);
    /// After a response.
    void giveChanges(CURL *easy);

private:
    std::shared_ptr<CookieJar> m_jar;
    uint64_t m_version = 0;
    std::map<std::string, Cookie> m_known;
};

} // namespace sowl
