#pragma once

#include <QSet>
#include <QUrl>
#include <QWebEngineUrlRequestInterceptor>

namespace sowl {

/// Notes which of a page's requests write to a site. A page can have only one interceptor.
class RequestWatch : public QWebEngineUrlRequestInterceptor
{
    Q_OBJECT

public:
    /// Whether the page last reached this address by posting a form.
    bool wasPostedTo(const QUrl &url) const;

    void interceptRequest(QWebEngineUrlRequestInfo &request) override;

signals:
    /// By a form or by a script.
    void wroteToSite();

private:
    QSet<QUrl> m_posted;
};

} // namespace sowl
