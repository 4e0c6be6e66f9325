#pragma once

#include "crawler/render/Browser.h"

#include <QWebEnginePage>
#include <QWebEngineView>

#include <condition_variable>

namespace sowl {

/// What a page on the GUI thread tells the thread that uses it.
struct PageNews
{
    using Clock = std::chrono::steady_clock;

    struct State
    {
        int loadEvents = 0;
        bool isLoading = false;
        bool wasAborted = false;
        bool hasCrashed = false;
        Rendering::Fault fault = Rendering::Fault::None;
        QString failure;
        QUrl popUp;
        QString lastError; ///< From the console.
        int historyIndex = 0;
        std::vector<std::pair<std::string, Clock::time_point>> scripts; ///< Those that it has asked for.
    };

    template<typename Change>
    void tell(Change change)
    {
        const std::scoped_lock lock(mutex);
        change(state);
        changed.notify_all();
    }

    std::mutex mutex;
    std::condition_variable changed;
    State state;
};

/// An off-screen page for the crawler. It answers dialogs itself, and loads no images, media or fonts.
class CrawlPage : public QWebEnginePage
{
    Q_OBJECT

public:
    CrawlPage(QWebEngineProfile &profile, bool isSandbox);

    /// For its next user.
    void prepare(const TabOptions &options, std::shared_ptr<PageNews> news);
    bool isSandbox() const { return m_isSandbox; }

protected:
    bool acceptNavigationRequest(const QUrl &url, NavigationType type, bool isMainFrame) override;
    void javaScriptAlert(const QUrl &, const QString &) override {}
    bool javaScriptConfirm(const QUrl &, const QString &) override { return true; }
    bool javaScriptPrompt(const QUrl &, const QString &, const QString &, QString *) override { return false; }
    QStringList chooseFiles(FileSelectionMode, const QStringList &, const QStringList &) override { return {}; }
    void javaScriptConsoleMessage(JavaScriptConsoleMessageLevel level, const QString &message, int line,
                                  const QString &source) override;

private:
    class Rules;

    void noteLoad(const QWebEngineLoadingInfo &load);

    const bool m_isSandbox;
    TabOptions m_options;
    bool m_isRerouting = false; ///< A redirect was stopped, and its target is loaded without the headers.
    std::shared_ptr<PageNews> m_news = std::make_shared<PageNews>();
    /// Without a view, a page has no size and its timers are throttled.
    std::unique_ptr<QWebEngineView> m_view;
};

} // namespace sowl
