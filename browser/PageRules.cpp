#include "browser/PageRules.h"

#include "crawler/access/Loader.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "ontology/Ascii.h"

#include <QAuthenticator>
#include <QFile>
#include <QScopeGuard>
#include <QSslConfiguration>
#include <QSslSocket>
#include <QWebEngineCertificateError>
#include <QWebEngineProfile>

namespace sowl {
namespace {

using Info = QWebEngineUrlRequestInfo;
using State = PageEvents::State;

constexpr size_t mostScripts = 200;
/// Less than other pages wait for a reply from this thread.
constexpr std::chrono::seconds longestWait{2};
constexpr std::chrono::seconds longestWaitOfLoad{10};

std::string spell(const QUrl &url)
{
    return url.toEncoded(QUrl::RemoveFragment).toStdString();
}

/// Whether `chain` leads to one of `authorities`, holds today, and is for `host`.
bool isCertified(const QList<QSslCertificate> &chain, const QString &host, const QList<QSslCertificate> &authorities)
{
    // Qt verifies only against the default authorities.
    const QSslConfiguration usual = QSslConfiguration::defaultConfiguration();
    const auto restore = qScopeGuard([&] { QSslConfiguration::setDefaultConfiguration(usual); });
    QSslConfiguration own = usual;
    own.setCaCertificates(authorities);
    QSslConfiguration::setDefaultConfiguration(own);
    // Without OpenSSL, Qt verifies nothing and finds no fault.
    return QSslSocket::supportsSsl() && !host.isEmpty() && QSslCertificate::verify(chain, host).isEmpty();
}

} // namespace

PageRules::PageRules(QWebEnginePage &page, bool isSandbox)
    : QWebEngineUrlRequestInterceptor(&page), m_page(page), m_isSandbox(isSandbox)
{
    page.setUrlRequestInterceptor(this);
    connect(&page, &QWebEnginePage::authenticationRequired, this,
            [this](const QUrl &url, QAuthenticator *authenticator) {
                answer(url, *authenticator, hasCredentialsFor(url) ? m_options.http.credentials : std::nullopt);
            });
    connect(&page, &QWebEnginePage::proxyAuthenticationRequired, this, &PageRules::logInToProxy);
    connect(&page, &QWebEnginePage::certificateError, this, &PageRules::judgeCertificate);
}

void PageRules::prepare(const TabOptions &options, std::shared_ptr<PageEvents> news)
{
    m_options = options;
    m_news = std::move(news);
    m_senderHeaders.clear();
}

bool PageRules::allowsNavigation(const QUrl &url, QWebEnginePage::NavigationType type, bool isMainFrame)
{
    const Request request{.url = spell(url),
                          .ledFrom = type == QWebEnginePage::NavigationTypeBackForward ? "" : m_leader};
    if (!isMainFrame) {
        // A frame of another origin is not read, so nothing is missed without it.
        return !isWebUrl(request.url)
               || allowsPart(request, BrowserRequestFilter::Purpose::Page, originOf(request.url) == m_leader);
    }
    if (!allowsPage(request, type == QWebEnginePage::NavigationTypeRedirect))
        return false;
    // Any other address holds what the last page made.
    if (isWebUrl(request.url) || isFileUrl(request.url))
        m_leader = originOf(request.url);
    return true;
}

bool PageRules::allowsPage(const Request &request, bool isRedirect)
{
    const size_t mostRedirects = m_options.http.limits.redirects;
    Failure refusal = whyNotLedTo(request);
    std::optional<Admission> awaited;
    if (isRedirect && m_news->tell([](State &state) { return ++state.redirects; }) > mostRedirects) {
        refusal = tooManyRedirects(mostRedirects);
    } else if (isWebUrl(request.url) && !m_isSandbox) {
        const Admission verdict = m_options.requestFilter->ask(request, BrowserRequestFilter::Purpose::Page);
        if (!verdict.comesWithin(longestWait))
            awaited = verdict;
        refusal = awaited ? Error{Tr::tr("its host or its robots.txt did not answer in time"), 0, reason::timeout}
                          : verdict.refusal();
    }
    if (refusal && refusal->reason != reason::urlLength)
        refusal->message = Tr::tr("%1 (on the way to %2)").arg(refusal->message, toQt(withoutCredentials(request.url)));
    m_news->tell([&](State &state) {
        state.refusal = refusal;
        state.awaited = awaited;
    });
    return !refusal;
}

bool PageRules::allowsPart(const Request &request, BrowserRequestFilter::Purpose purpose, bool isNeeded)
{
    if (m_isSandbox)
        return false;
    const PageEvents::Clock::time_point start = PageEvents::Clock::now();
    Failure refusal = Error{Tr::tr("its host or its robots.txt did not answer in time")};
    if (m_news->tell([](const State &state) { return state.waited; }) < longestWaitOfLoad) {
        if (const Admission verdict = m_options.requestFilter->ask(request, purpose); verdict.comesWithin(longestWait))
            refusal = verdict.refusal();
    }
    m_news->tell([&](State &state) {
        state.waited += PageEvents::Clock::now() - start;
        if (refusal && (isNeeded || refusal->reason == reason::refused))
            state.remark =
                Tr::tr("the page did not get %1: %2").arg(toQt(withoutCredentials(request.url)), refusal->message);
    });
    return !refusal;
}

void PageRules::interceptRequest(Info &request)
{
    const Info::ResourceType type = request.resourceType();
    std::string url = spell(request.requestUrl());
    const bool isUseless =
        contains(std::array{Info::ResourceTypeImage, Info::ResourceTypeMedia, Info::ResourceTypeFontResource,
                            Info::ResourceTypeFavicon, Info::ResourceTypePrefetch, Info::ResourceTypePing,
                            Info::ResourceTypeCspReport, Info::ResourceTypeObject},
                 type);
    // A scenario's script runs in the page, and could read whatever the page can.
    const bool couldBeRead =
        m_options.runsScenarioScripts && isFileUrl(url)
        && !contains(std::array{Info::ResourceTypeMainFrame, Info::ResourceTypeScript, Info::ResourceTypeStylesheet},
                     type);
    if (isUseless || couldBeRead || m_isSandbox)
        return request.block(true);
    if (url.starts_with("ws"))
        url.replace(0, 2, "http");
    if (!isWebUrl(url))
        return;

    // The initiator may be a public frame in a private page. Only our own loads have none, and pages of no origin.
    const bool isOurs = type == Info::ResourceTypeMainFrame && request.initiator().isEmpty();
    const std::string initiator = request.initiator().isEmpty() ? "about:blank" : spell(request.initiator());
    if (!isOurs
        && !allowsPart({.url = url, .ledFrom = leaderOf(initiator)}, BrowserRequestFilter::Purpose::Resource, true))
        return request.block(true);
    // Once, since Chromium adapts them to each redirect.
    if (isOurs) {
        for (const auto &[name, value] : std::exchange(m_senderHeaders, {}))
            request.setHttpHeader(name.c_str(), value.c_str());
    }
    addHeaders(request, url);
    if (type == Info::ResourceTypeScript) {
        m_news->tell([&](State &state) {
            if (state.scripts.size() < mostScripts)
                state.scripts.emplace_back(request.requestUrl().toEncoded().toStdString(), PageEvents::Clock::now());
        });
    }
}

void PageRules::addHeaders(Info &request, const std::string &url) const
{
    const Info::ResourceType type = request.resourceType();
    const bool isDocument = type == Info::ResourceTypeMainFrame || type == Info::ResourceTypeSubFrame;
    // The editor's profile also serves its user, so it does not name the crawler.
    const QString product = toQt(m_options.http.userAgent());
    if (const QString agent = m_page.profile()->httpUserAgent(); isDocument && !agent.endsWith(product))
        request.setHttpHeader("User-Agent", (agent + u' ' + product).toUtf8());
    // A redirect takes headers to any origin, so only those requests get them whose redirects we can stop, or need
    // the other origin's consent.
    if ((!isDocument && type != Info::ResourceTypeXhr) || !m_options.http.headerOrigins.contains(originOf(url)))
        return;
    for (const std::string &header : m_options.http.headers) {
        const size_t colon = header.find(':');
        request.setHttpHeader(header.substr(0, colon).c_str(), header.substr(colon + 2).c_str());
    }
}

bool PageRules::wouldLeakHeaders(const QUrl &url) const
{
    return !m_options.http.headers.empty() && isWebUrl(spell(url))
           && !m_options.http.headerOrigins.contains(originOf(spell(url)));
}

bool PageRules::hasCredentialsFor(const QUrl &url) const
{
    return m_options.http.credentials && m_options.http.headerOrigins.contains(originOf(spell(url)));
}

/// Qt does not tell the proxy's port.
void PageRules::logInToProxy(const QUrl &url, QAuthenticator *authenticator, const QString &host)
{
    std::optional<Credentials> credentials;
    for (const std::string &address : m_options.http.proxies) {
        if (const QUrl proxy(toQt(address)); !credentials && proxy.host() == host && !proxy.userName().isEmpty())
            credentials = {proxy.userName().toStdString(), proxy.password().toStdString()};
    }
    QUrl challenger = url;
    challenger.setScheme("proxy");
    answer(challenger, *authenticator, credentials);
}

/// Once for each address, since Chromium asks for as long as it is given a wrong password.
void PageRules::answer(const QUrl &challenger, QAuthenticator &authenticator,
                       const std::optional<Credentials> &credentials)
{
    if (!credentials || !m_news->tell([&](State &state) { return state.challenged.insert(challenger).second; })) {
        authenticator = QAuthenticator();
        return;
    }
    authenticator.setUser(toQt(credentials->user));
    authenticator.setPassword(toQt(credentials->password));
}

/// Chromium cannot be given an authority. It names the gravest fault alone, so all is checked anew.
void PageRules::judgeCertificate(QWebEngineCertificateError error) const
{
    QFile file(toQt(m_options.http.authoritiesFile));
    if (error.type() == QWebEngineCertificateError::CertificateAuthorityInvalid && !file.fileName().isEmpty()
        && file.open(QIODevice::ReadOnly)
        && isCertified(error.certificateChain(), error.url().host(), QSslCertificate::fromDevice(&file)))
        error.acceptCertificate();
    else
        error.rejectCertificate();
}

} // namespace sowl
