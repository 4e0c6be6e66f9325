#include "browser/CrawlPage.h"

#include "browser/Scripts.h"

#include <QWebEngineLoadingInfo>
#include <QWebEngineNewWindowRequest>
#include <QWebEngineScriptCollection>
#include <QWebEngineSettings>

namespace sowl {

constexpr QSize viewport(1280, 800);

CrawlPage::CrawlPage(QWebEngineProfile &profile, bool isSandbox) : QWebEnginePage(&profile), m_isSandbox(isSandbox)
{
    setAudioMuted(true);
    using enum QWebEngineSettings::WebAttribute;
    for (const auto attribute : {AutoLoadImages, AutoLoadIconsForPage, ErrorPageEnabled, WebGLEnabled, PdfViewerEnabled,
                                 Accelerated2dCanvasEnabled, FocusOnNavigationEnabled})
        settings()->setAttribute(attribute, false);
    settings()->setUnknownUrlSchemePolicy(QWebEngineSettings::DisallowUnknownUrlSchemes);

    QWebEngineScript watcher = injectedScript({"scripts/watch"}, QWebEngineScript::MainWorld);
    watcher.setRunsOnSubFrames(true);
    scripts().insert({watcher, injectedScript({"scripts/tree", "scripts/settle", "scripts/actions"}, ownWorld)});

    connect(this, &QWebEnginePage::loadingChanged, this, &CrawlPage::noteLoad);
    connect(this, &QWebEnginePage::renderProcessTerminated, this,
            [this] { m_news->tell([](PageEvents::State &state) { state.hasCrashed = true; }); });
    connect(this, &QWebEnginePage::newWindowRequested, this, [this](const QWebEngineNewWindowRequest &request) {
        m_news->tell([&](PageEvents::State &state) { state.popUp = request.requestedUrl(); });
    });
    if (isSandbox)
        return;
    m_view = std::make_unique<QWebEngineView>();
    m_view->setAttribute(Qt::WA_DontShowOnScreen);
    m_view->setAttribute(Qt::WA_QuitOnClose, false);
    m_view->setPage(this);
    m_view->resize(viewport);
    m_view->show();
}

void CrawlPage::prepare(const TabOptions &options, std::shared_ptr<PageEvents> news)
{
    const QString encoding = options.encoding.empty() ? "UTF-8" : toQt(options.encoding);
    if (settings()->defaultTextEncoding() != encoding)
        settings()->setDefaultTextEncoding(encoding);
    m_rules->prepare(options, news);
    m_news = std::move(news);
}

bool CrawlPage::acceptNavigationRequest(const QUrl &url, NavigationType type, bool isMainFrame)
{
    if (!m_rules->allowsNavigation(url, type, isMainFrame))
        return false;
    if (type != NavigationTypeRedirect || !m_rules->wouldLeakHeaders(url))
        return true;
    if (isMainFrame) {
        m_isRerouting = true;
        QMetaObject::invokeMethod(
            this, [this, url] { setUrl(url); }, Qt::QueuedConnection);
    }
    return false;
}

void CrawlPage::noteLoad(const QWebEngineLoadingInfo &load)
{
    constexpr int aborted = -3;
    if (std::exchange(m_isRerouting, false) && load.status() != QWebEngineLoadingInfo::LoadStartedStatus)
        return;
    m_news->tell([&](PageEvents::State &state) {
        ++state.loadEvents;
        state.isLoading = load.status() == QWebEngineLoadingInfo::LoadStartedStatus;
        state.wasAborted = load.status() == QWebEngineLoadingInfo::LoadStoppedStatus || load.errorCode() == aborted;
        state.failed.reset();
        if (load.status() == QWebEngineLoadingInfo::LoadFailedStatus && !state.wasAborted)
            state.failed = LoadFailure::of(load, m_rules->hasCredentialsFor(load.url()));
    });
}

void CrawlPage::javaScriptConsoleMessage(JavaScriptConsoleMessageLevel level, const QString &message, int,
                                         const QString &)
{
    if (level == ErrorMessageLevel)
        m_news->tell([&](PageEvents::State &state) { state.lastError = message.left(300); });
}

} // namespace sowl
