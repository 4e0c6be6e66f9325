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

} // namespace sowl
