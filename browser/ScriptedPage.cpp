#include "browser/ScriptedPage.h"

#include "browser/StandIn.h"
#include "browser/scripts/Scripts.h"
#include "crawler/base/ArchiveAddress.h"

#include <QAbstractEventDispatcher>
#include <QEventLoop>
#include <QLoggingCategory>
#include <QPointer>
#include <QTimer>
#include <QWebChannel>
#include <QWebEngineScriptCollection>
#include <QWebEngineSettings>

namespace sowl {
namespace {

Q_LOGGING_CATEGORY(pageConsole, "sowl.page.console", QtWarningMsg)

constexpr std::chrono::seconds longestWait{10};
constexpr std::chrono::milliseconds pollingPause{10};

/// Runs before anything else in each document.
QWebEngineScript injectedScript(std::initializer_list<const char *> names, quint32 world)
{
    QWebEngineScript script;
    script.setSourceCode(sourceOfScripts(names));
    script.setWorldId(world);
    script.setInjectionPoint(QWebEngineScript::DocumentCreation);
    return script;
}

DownloadPtr downloadOf(const Json &answer, const std::string &url)
{
    if (!member(answer, "body").is_string())
        return {};
    return std::make_shared<Download>(
        Download{.url = url,
                 .contentType = textOf(answer, "type"),
                 .body = QByteArray::fromBase64(QByteArray::fromStdString(textOf(answer, "body"))).toStdString(),
                 .links = textOf(answer, "links")});
}

} // namespace

bool waitIn(QEventLoop &loop)
{
    // Within a posted event, those behind it wait until something else is posted, and WebEngine's may be among them.
    QAbstractEventDispatcher::instance()->wakeUp();
    return loop.exec(QEventLoop::ExcludeUserInputEvents) == 0;
}

ScriptedPage::ScriptedPage(QWebEngineProfile *profile) : QWebEnginePage(profile)
{
    auto *channel = new QWebChannel(this);
    channel->registerObject("bridge", m_bridge);
    setWebChannel(channel, ownWorld);
    settings()->setAttribute(QWebEngineSettings::JavascriptCanOpenWindows, false);
    settings()->setAttribute(QWebEngineSettings::NavigateOnDropEnabled, false);
    QWebEngineScript script = injectedScript(
        {"qtwebchannel/qwebchannel", "scripts/tree", "scripts/geometry", "scripts/seenText", "scripts/changes",
         "scripts/names", "scripts/labels", "scripts/overlay", "scripts/picker", "scripts/recorder", "scripts/standIn",
         "scripts/firstAnswer", "scripts/shownTexts", "scripts/doubts", "scripts/picture"},
        ownWorld);
    script.setSourceCode(script.sourceCode() + QStringLiteral("sowl.standInToken = '%1';").arg(standInToken()));
    scripts().insert({script, injectedScript({"scripts/shadows", "scripts/listeners"}, QWebEngineScript::MainWorld)});
}

void ScriptedPage::call(std::string_view function, const Json &parameters, std::function<void(const Json &)> done)
{
    callForText(function, parameters, [done = std::move(done)](const QString &answer) {
        if (done)
            done(parseAnswer(answer));
    });
}

void ScriptedPage::callForText(std::string_view function, const Json &parameters,
                               std::function<void(const QString &)> done)
{
    runJavaScript(spellCall(function, parameters), ownWorld,
                  [done = std::move(done)](const QVariant &result) { done(result.toString()); });
}

Json ScriptedPage::callAndWait(std::string_view function, const Json &parameters)
{
    QEventLoop loop;
    const auto answer = std::make_shared<std::optional<Json>>();
    call(function, parameters, [answer, waiting = QPointer(&loop)](const Json &result) {
        *answer = result;
        if (waiting)
            waiting->quit();
    });
    QTimer::singleShot(longestWait, &loop, &QEventLoop::quit);
    if (!*answer)
        waitIn(loop);
    return answer->value_or(Json());
}

void ScriptedPage::readCachedAnswer(const std::string &url, const TakeAnswer &done)
{
    call("firstAnswer", Json::array({url}), [page = QPointer(this), url, done](const Json &answer) {
        if (!page)
            return;
        if (flagOf(answer, "isPending"))
            QTimer::singleShot(pollingPause, page, [=] { page->readCachedAnswer(url, done); });
        else
            QTimer::singleShot(0, page, [done, download = downloadOf(answer, url)] { done(download); });
    });
}

bool ScriptedPage::acceptNavigationRequest(const QUrl &url, NavigationType type, bool isMainFrame)
{
    // A page from the network may not lead to a file.
    const bool mayLead = !url.isLocalFile() || type == NavigationTypeTyped || this->url().isLocalFile();
    if (!isMainFrame || url.scheme() == u"data" || !ArchiveAddress::of(url.toEncoded().toStdString()))
        return true;
    if (mayLead)
        emit fileOfArchiveWanted(url);
    return false;
}

void ScriptedPage::javaScriptConsoleMessage(JavaScriptConsoleMessageLevel level, const QString &message, int line,
                                            const QString &source)
{
    qCDebug(pageConsole) << source << line << message;
    if (level == ErrorMessageLevel)
        emit scriptFailed(message);
}

} // namespace sowl
