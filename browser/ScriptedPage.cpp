#include "browser/ScriptedPage.h"

#include "browser/Bridge.h"
#include "browser/Scripts.h"
#include "browser/StandIn.h"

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

} // namespace

ScriptedPage::ScriptedPage(QWebEngineProfile *profile, QObject *parent)
    : QWebEnginePage(profile, parent), m_bridge(new Bridge(this))
{
    auto *channel = new QWebChannel(this);
    channel->registerObject("bridge", m_bridge);
    setWebChannel(channel, ownWorld);
    settings()->setAttribute(QWebEngineSettings::JavascriptCanOpenWindows, false);
    settings()->setAttribute(QWebEngineSettings::NavigateOnDropEnabled, false);
    scripts().insert(withStandInToken(injectedScript(
        {"qtwebchannel/qwebchannel", "scripts/tree", "scripts/seenText", "scripts/changes", "scripts/names",
         "scripts/overlay", "scripts/picker", "scripts/recorder", "scripts/standIn", "scripts/firstAnswer"},
        ownWorld)));
}

void ScriptedPage::call(std::string_view function, const Json &parameters, std::function<void(const Json &)> done)
{
    runJavaScript(spellCall(function, parameters), ownWorld, [done = std::move(done)](const QVariant &result) {
        if (done)
            done(parseAnswer(result.toString()));
    });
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
        loop.exec(QEventLoop::ExcludeUserInputEvents);
    return answer->value_or(Json());
}

void ScriptedPage::javaScriptConsoleMessage(JavaScriptConsoleMessageLevel, const QString &message, int line,
                                            const QString &source)
{
    qCDebug(pageConsole) << source << line << message;
}

} // namespace sowl
