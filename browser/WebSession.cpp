#include "browser/WebSession.h"

#include "crawler/base/Time.h"

#include <QWebEngineCookieStore>
#include <QWebEngineProfile>
#include <QWebEngineUrlRequestInterceptor>

namespace sowl {
namespace {

/// The store reports changes late but in order, so a cookie of a host that cannot exist marks a moment in them.
constexpr char barrierHost[] = "barrier.invalid";

/// A saved page may read the files beside it, so it must not be able to send anything out. And the crawler's pages
/// have no workers that belong to no page.
class ProfileGuard : public QWebEngineUrlRequestInterceptor
{
public:
    using QWebEngineUrlRequestInterceptor::QWebEngineUrlRequestInterceptor;

    void interceptRequest(QWebEngineUrlRequestInfo &request) override
    {
        using enum QWebEngineUrlRequestInfo::ResourceType;
        const auto type = request.resourceType();
        const bool leavesSavedPage = type != ResourceTypeMainFrame && request.firstPartyUrl().isLocalFile()
                                     && !request.requestUrl().host().isEmpty();
        if (leavesSavedPage || type == ResourceTypeServiceWorker || type == ResourceTypeSharedWorker)
            request.block(true);
    }
};

void store(QWebEngineCookieStore &store, const Cookie &cookie)
{
    const bool coversSubdomains = cookie.domain.starts_with('.');
    QUrl origin;
    origin.setScheme(cookie.isSecure ? "https" : "http");
    origin.setHost(QString::fromStdString(cookie.domain.substr(coversSubdomains ? 1 : 0)));
    QNetworkCookie stored(QByteArray::fromStdString(cookie.name), QByteArray::fromStdString(cookie.value));
    if (coversSubdomains)
        stored.setDomain(QString::fromStdString(cookie.domain));
    stored.setPath(QString::fromStdString(cookie.path));
    stored.setSecure(cookie.isSecure);
    stored.setHttpOnly(cookie.isHttpOnly);
    if (cookie.isRemoved || cookie.expiry != 0)
        stored.setExpirationDate(utcTime(cookie.isRemoved ? 1 : cookie.expiry));
    store.setCookie(stored, origin);
}

} // namespace

WebSession::WebSession()
{
    // A cookie that is replaced is first reported as removed, and no request must go without it meanwhile.
    m_removalDelay.setSingleShot(true);
    m_removalDelay.setInterval(200);
    connect(&m_removalDelay, &QTimer::timeout, this, [this] { giveCookies([] {}); });
}

WebSession::~WebSession() = default;

QWebEngineProfile &WebSession::profile()
{
    if (m_profile)
        return *m_profile;
    m_profile = std::make_unique<QWebEngineProfile>();
    m_profile->setUrlRequestInterceptor(new ProfileGuard(m_profile.get()));
    const QWebEngineCookieStore *cookies = m_profile->cookieStore();
    connect(cookies, &QWebEngineCookieStore::cookieAdded, this, [this](auto &cookie) { noteCookie(cookie, false); });
    connect(cookies, &QWebEngineCookieStore::cookieRemoved, this, [this](auto &cookie) { noteCookie(cookie, true); });
    return *m_profile;
}

void WebSession::takeCookies(const std::function<void()> &done)
{
    for (const Cookie &cookie : m_jar->changesSince(m_version)) {
        if (cookie.isFromView)
            continue;
        m_echoes[cookie.key()] = m_barrierCount + 1;
        store(*profile().cookieStore(), cookie);
    }
    if (m_echoes.empty())
        done();
    else
        giveCookies(done);
}

void WebSession::giveCookies(const std::function<void()> &done)
{
    m_barriers[++m_barrierCount] = done;
    store(*profile().cookieStore(), {barrierHost, "/", "barrier", std::to_string(m_barrierCount)});
}

void WebSession::noteCookie(const QNetworkCookie &changed, bool isRemoved)
{
    if (changed.domain() == QLatin1String(barrierHost)) {
        const int passed = isRemoved ? 0 : changed.value().toInt();
        std::erase_if(m_echoes, [=](const auto &echo) { return echo.second <= passed; });
        if (passed > 0) {
            for (const auto &[key, removed] : std::exchange(m_removed, {}))
                m_jar->put(removed);
        }
        while (!m_barriers.empty() && m_barriers.begin()->first <= passed)
            m_barriers.extract(m_barriers.begin()).mapped()();
        return;
    }
    const Cookie cookie{changed.domain().toStdString(),
                        changed.path().toStdString(),
                        changed.name().toStdString(),
                        changed.value().toStdString(),
                        changed.isSecure(),
                        changed.isHttpOnly(),
                        changed.isSessionCookie() ? 0 : changed.expirationDate().toSecsSinceEpoch(),
                        isRemoved,
                        true};
    if (m_echoes.contains(cookie.key()))
        return;
    m_removed.erase(cookie.key());
    if (!isRemoved)
        return m_jar->put(cookie);
    m_removed.emplace(cookie.key(), cookie);
    m_removalDelay.start();
}

} // namespace sowl
