#pragma once

#include "crawler/base/Json.h"

#include <QWebEnginePage>

namespace sowl {

class Bridge;

/// A web page that runs our scripts in a world of their own, out of its own scripts' reach.
class ScriptedPage : public QWebEnginePage
{
    Q_OBJECT

public:
    ScriptedPage(QWebEngineProfile *profile, QObject *parent);

    Bridge &bridge() const { return *m_bridge; }

    /// Calls a function of `scripts/sowl.d.ts`. If the page is gone, `done` gets null or is never called.
    void call(std::string_view function, const Json &parameters, std::function<void(const Json &)> done = {});
    /// Waits for the answer, or gives null after a while. Never call it from one of WebEngine's own callbacks.
    Json callAndWait(std::string_view function, const Json &parameters);

protected:
    QWebEnginePage *createWindow(WebWindowType) override { return this; }
    void javaScriptConsoleMessage(JavaScriptConsoleMessageLevel level, const QString &message, int line,
                                  const QString &source) override;

private:
    Bridge *m_bridge;
};

} // namespace sowl
