#include "browser/ScriptedPage.h"

#include "browser/Bridge.h"

#include <QEventLoop>
#include <QFile>
#include <QLoggingCategory>
#include <QPointer>
#include <QTimer>
#include <QWebChannel>
#include <QWebEngineScript>
#include <QWebEngineScriptCollection>
#include <QWebEngineSettings>

// A static library's resources are linked only if something names them, outside any namespace.
static void linkScripts()
{
    Q_INIT_RESOURCE(scripts);
}

namespace sowl {
namespace {

Q_LOGGING_CATEGORY(pageConsole, "sowl.page.console", QtWarningMsg)

constexpr auto world = QWebEngineScript::ApplicationWorld;
constexpr std::chrono::seconds longestWait{10};

} // namespace

ScriptedPage::ScriptedPage(QWebEngineProfile *profile, QObject *parent)
    : QWebEnginePage(profile, parent), m_bridge(new Bridge(this))
{
    auto *channel = new QWebChannel(this);
    channel->registerObject("bridge", m_bridge);
    setWebChannel(channel, world);
    settings()->setAttribute(QWebEngineSettings::JavascriptCanOpenWindows, false);
    settings()->setAttribute(QWebEngineSettings::NavigateOnDropEnabled, false);
    inject();
}

void ScriptedPage::inject()
{
    linkScripts();
    QByteArray source;
    for (const char *name : {"qtwebchannel/qwebchannel", "scripts/tree", "scripts/names", "scripts/captions",
                             "scripts/paths", "scripts/proposals", "scripts/overlay", "scripts/picker"}) {
        QFile file(QStringLiteral(":/%1.js").arg(QLatin1String(name)));
        if (file.open(QIODevice::ReadOnly))
            source += file.readAll() + ";\n";
    }
    QWebEngineScript script;
    script.setSourceCode(QString::fromUtf8(source));
    script.setWorldId(world);
    script.setInjectionPoint(QWebEngineScript::DocumentCreation);
    scripts().insert(script);
}

void ScriptedPage::call(std::string_view function, const Json &parameters, std::function<void(const Json &)> done)
{
    const std::string arguments =
        Json::array({function, parameters}).dump(-1, ' ', true, Json::error_handler_t::replace);
    runJavaScript(QString::fromStdString("globalThis.sowl?.answer?.(..." + arguments + ")"), world,
                  [done = std::move(done)](const QVariant &result) {
                      if (!done)
                          return;
                      const Json answer = Json::parse(result.toString().toStdString(), nullptr, false);
                      done(answer.is_discarded() ? Json() : answer);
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
