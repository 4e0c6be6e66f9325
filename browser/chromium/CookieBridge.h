#pragma once

#include "browser/chromium/DevTools.h"
#include "crawler/access/CookieJar.h"

namespace sowl {

/// Keeps one Chromium's cookies in step with a jar. Any thread may call it.
class CookieBridge
{
public:
    CookieBridge(DevTools &tools, std::shared_ptr<CookieJar> jar) : m_tools(tools), m_jar(std::move(jar)) {}

    void giveToBrowser();
    void takeFromBrowser();

private:
    DevTools &m_tools;
    const std::shared_ptr<CookieJar> m_jar;
    std::mutex m_mutex;
    uint64_t m_version = 0;
    std::map<std::string, Cookie> m_known; ///< What the browser had when we last looked, by key.
};

} // namespace sowl
