#pragma once

#include "browser/PageEvents.h"
#include "crawler/access/Sender.h"

#include <QWebEnginePage>
#include <QWebEngineUrlRequestInterceptor>

namespace sowl {

/// Holds all that one of the crawler's pages requests to the run's rules, and gives it the run's headers and
/// credentials. Chromium cannot put a request off, so the GUI thread waits for verdicts, but never for long.
class PageRules : public QWebEngineUrlRequestInterceptor
{
public:
    PageRules(QWebEnginePage &page, bool isSandbox);

    /// For the page's next user.
    void prepare(const TabOptions &options, std::shared_ptr<PageEvents> news);
    /// What the page goes to next counts as led to by this origin. See `Request::ledFrom`.
    void setLeader(std::string origin) { m_leader = std::move(origin); }
    /// For the form that the page is told to post next. Chromium itself knows of no page that sent it.
    void setSenderHeaders(HeaderList headers) { m_senderHeaders = std::move(headers); }

    bool allowsNavigation(const QUrl &url, QWebEnginePage::NavigationType type, bool isMainFrame);
    /// Whether a redirect to `url` would take the run's headers where they may not go.
    bool wouldLeakHeaders(const QUrl &url) const;
    bool hasCredentialsFor(const QUrl &url) const;

    void interceptRequest(QWebEngineUrlRequestInfo &request) override;

private:
    bool allowsPage(const Request &request, bool isRedirect);
    bool allowsPart(const Request &request, BrowserRequestFilter::Purpose purpose, bool isNeeded);
    void addHeaders(QWebEngineUrlRequestInfo &request, const std::string &url) const;
    void logInToProxy(const QUrl &url, QAuthenticator *authenticator, const QString &host);
    void answer(const QUrl &challenger, QAuthenticator &authenticator, const std::optional<Credentials> &credentials);
    void judgeCertificate(QWebEngineCertificateError error) const;

    QWebEnginePage &m_page;
    const bool m_isSandbox;
    TabOptions m_options;
    std::shared_ptr<PageEvents> m_news = std::make_shared<PageEvents>();
    std::string m_leader;
    HeaderList m_senderHeaders;
};

} // namespace sowl
