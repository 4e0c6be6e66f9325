#pragma once

#include "crawler/base/Download.h"
#include "crawler/base/Json.h"

#include <QWebEnginePage>
#include <QWebEngineScript>

class QEventLoop;

namespace sowl {

/// All that the injected scripts can call.
class Bridge : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    Q_INVOKABLE void noteChange(bool isNewDocument) { emit changed(isNewDocument); }
    Q_INVOKABLE void noteGesture(const QString &gesture, const QString &detail) { emit gestured(gesture, detail); }

signals:
    void changed(bool isNewDocument);
    void gestured(const QString &gesture, const QString &detail);
};

/// Gets null if the browser kept no copy. It is not called if the page is left first.
using TakeAnswer = std::function<void(const DownloadPtr &)>;

/// Out of the reach of a page's own scripts.
inline constexpr auto ownWorld = QWebEngineScript::ApplicationWorld;

/// Runs `loop` until it quits, with no input from the user. False if it was ended in another way.
bool waitIn(QEventLoop &loop);

/// A web page that runs our scripts in a world of their own, out of its own scripts' reach.
class ScriptedPage : public QWebEnginePage
{
    Q_OBJECT

public:
    explicit ScriptedPage(QWebEngineProfile *profile);

    Bridge &bridge() const { return *m_bridge; }

    /// Calls a function of `scripts/sowl.d.ts`. If the page is gone, `done` gets null or is never called.
    void call(std::string_view function, const Json &parameters, std::function<void(const Json &)> done = {});
    /// The same for a large answer, which `done` gets as text for `parseAnswer`.
    void callForText(std::string_view function, const Json &parameters, std::function<void(const QString &)> done);
    /// Waits for the answer, or gives null after a while. Never call it from one of WebEngine's own callbacks.
    Json callAndWait(std::string_view function, const Json &parameters = Json::array());
    /// Reads the bytes of the page's document, whose address is `url`, from the browser's cache.
    void readCachedAnswer(const std::string &url, const TakeAnswer &done);

signals:
    void scriptFailed(const QString &message);
    /// No server knows such an address, so the browser has not gone there.
    void fileOfArchiveWanted(const QUrl &url);

protected:
    bool acceptNavigationRequest(const QUrl &url, NavigationType type, bool isMainFrame) override;
    QWebEnginePage *createWindow(WebWindowType) override { return this; }
    void javaScriptConsoleMessage(JavaScriptConsoleMessageLevel level, const QString &message, int line,
                                  const QString &source) override;

private:
    Bridge *m_bridge = new Bridge(this);
};

} // namespace sowl
