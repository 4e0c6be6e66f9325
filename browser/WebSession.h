#pragma once

#include "crawler/access/CookieJar.h"

#include <QNetworkCookie>
#include <QObject>
#include <QTimer>

#include <memory>

class QWebEngineProfile;

namespace sowl {

/// A browser profile that saves nothing, with its cookies kept in step with a jar. Chromium starts at its first use.
class WebSession : public QObject
{
    Q_OBJECT

public:
    /// `product` is added to the user agent.
    explicit WebSession(QString product = {});
    ~WebSession() override;

    QWebEngineProfile &profile();
    const std::shared_ptr<CookieJar> &cookies() const { return m_jar; }

    /// Calls `done` once the browser has the jar's cookies.
    void takeCookies(const std::function<void()> &done);
    /// Calls `done` once the jar has the browser's.
    void giveCookies(const std::function<void()> &done);

private:
    void noteCookie(const QNetworkCookie &changed, bool isRemoved);

    const QString m_product;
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
