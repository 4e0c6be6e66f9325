#pragma once

#include "browser/PageRules.h"

#include <QWebEngineView>

namespace sowl {

/// An off-screen page for the crawler. It answers dialogs itself, and loads no images, media or fonts.
class CrawlPage : public QWebEnginePage
{
    Q_OBJECT

public:
    CrawlPage(QWebEngineProfile &profile, bool isSandbox);

    /// For its next user.
    void prepare(const TabOptions &options, std::shared_ptr<PageEvents> news);
    bool isSandbox() const { return m_isSandbox; }
    PageRules &rules() const { return *m_rules; }

protected:
    bool acceptNavigationRequest(const QUrl &url, NavigationType type, bool isMainFrame) override;
    void javaScriptAlert(const QUrl &, const QString &) override {}
    bool javaScriptConfirm(const QUrl &, const QString &) override { return true; }
    bool javaScriptPrompt(const QUrl &, const QString &, const QString &, QString *) override { return false; }
    QStringList chooseFiles(FileSelectionMode, const QStringList &, const QStringList &) override { return {}; }
    void javaScriptConsoleMessage(JavaScriptConsoleMessageLevel level, const QString &message, int line,
                                  const QString &source) override;

private:
    void noteLoad(const QWebEngineLoadingInfo &load);

    const bool m_isSandbox;
    PageRules *m_rules = new PageRules(*this, m_isSandbox);
    bool m_isRerouting = false; ///< A redirect was stopped, and its target is loaded without the headers.
    std::shared_ptr<PageEvents> m_news = std::make_shared<PageEvents>();
    /// Without a view, a page has no size and its timers are throttled.
    std::unique_ptr<QWebEngineView> m_view;
};

} // namespace sowl
