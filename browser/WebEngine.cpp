#include "browser/WebEngine.h"

#include <QCoreApplication>
#include <QLoggingCategory>

#include <unistd.h>

namespace sowl {

void prepareWebEngine()
{
    QByteArray flags = qgetenv("QTWEBENGINE_CHROMIUM_FLAGS")
                       + " --disable-background-networking --disable-background-timer-throttling";
    // Chromium refuses to start its sandbox as root.
    if (geteuid() == 0)
        flags += " --no-sandbox";
    qputenv("QTWEBENGINE_CHROMIUM_FLAGS", flags.trimmed());
    QLoggingCategory::setFilterRules("qt.webenginecontext.info=false");
    QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

void prepareHeadlessWebEngine()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_QUICK_BACKEND", "software");
    qunsetenv("DISPLAY");
    qputenv("QTWEBENGINE_CHROMIUM_FLAGS",
            "--disable-gpu --disable-logging --log-level=3 " + qgetenv("QTWEBENGINE_CHROMIUM_FLAGS"));
    prepareWebEngine();
    // Qt complains that a server has no desktop.
    QLoggingCategory::setFilterRules("*.info=false\n*.warning=false");
}

} // namespace sowl
