#pragma once

#include "crawler/access/CookieJar.h"

#include <QNetworkCookie>
#include <QObject>
#include <QTimer>

#include <memory>

class QWebEngineProfile;

namespace sowl {

/// The editor's browser profile. It saves nothing, and its cookies are kept in step with a jar.
class WebSession : public QObject
{
    Q_OBJECT

public:
    WebSession();
    ~WebSession() override;

    QWebEngineProfile &profile();
    const std::shared_ptr<CookieJar> &cookies() const { return m_jar; }

    /// Calls `done` once the browser has the jar's cookies.
    void takeCookies(const std::function<void()> &done);
    /// Calls `done` once the jar has the browser's.
    void giveCookies(const std::function<void()> &done);

private:
    void noteCookie(const QNetworkCookie &changed, bool isRemoved);

    std::shared_ptr<CookieJar> m_jar = std::make_shared<CookieJar>();
    uint64_t m_version = 0;
    std::map<std::string, Cookie> m_removed;
    QTimer m_removalDelay;
    std::map<std::string, int> m_echoes; ///< The keys of cookies that we are setting, each with its barrier.
    std::map<int, std::function<void()>> m_barriers;
    int m_barrierCount = 0;
    std::unique_ptr<QWebEngineProfile> m_profile;
};

} // namespace sowl
