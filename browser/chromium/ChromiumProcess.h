#pragma once

#include "browser/chromium/CookieBridge.h"
#include "browser/chromium/SocketGate.h"
#include "crawler/render/Browser.h"

namespace sowl {

/// The headless shell, with no network of its own and a limit on the memory of its pages. Any thread may call it.
class ChromiumProcess
{
public:
    /// Fails with what to install, or with why it did not start.
    static Result<std::shared_ptr<ChromiumProcess>> start(std::shared_ptr<CookieJar> jar, const TabOptions &options);

    ChromiumProcess(const QString &program, std::shared_ptr<CookieJar> jar, bool loadsImages);

    DevTools &tools() { return m_tools; }
    SocketGate &gate() { return m_gate; }
    CookieBridge &cookies() { return m_cookies; }
    const std::string &userAgent() const { return m_userAgent; }
    /// Whether a page was just ended for its memory.
    bool hasJustEndedPage() const;

private:
    void watchMemory(const std::stop_token &stop, size_t mostBytes);

    SocketGate m_gate;
    DevTools m_tools;
    CookieBridge m_cookies;
    std::string m_userAgent;
    std::atomic<std::chrono::steady_clock::time_point> m_endedPageAt;
    std::jthread m_watch;
};

} // namespace sowl
