#include "browser/WebEngine.h"

#include <QCoreApplication>
#include <QLoggingCategory>
#include <QUrl>

#include <optional>
#include <unistd.h>

namespace sowl {
namespace {

constexpr size_t mostProxies = 16;

std::optional<std::vector<std::string>> givenProxies;

} // namespace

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

void setProxiesOfWebEngine(const std::vector<std::string> &proxies)
{
    if (givenProxies)
        return;
    givenProxies = proxies;
    if (proxies.empty())
        return;
    QByteArrayList list;
    for (size_t index = 0; index < std::min(proxies.size(), mostProxies); ++index) {
        QUrl proxy(QString::fromStdString(proxies[index]));
        if (proxy.scheme().startsWith(u"socks"))
            proxy.setScheme(proxy.scheme().left(6)); // Chromium has no `socks5h` or `socks4a`.
        list += proxy.toEncoded(QUrl::RemoveUserInfo);
    }
    // As in the static engine, this machine's own addresses are no exception.
    qputenv("QTWEBENGINE_CHROMIUM_FLAGS", qgetenv("QTWEBENGINE_CHROMIUM_FLAGS") + " --proxy-server=" + list.join(',')
                                              + " --proxy-bypass-list=<-loopback>");
}

const std::vector<std::string> &proxiesOfWebEngine()
{
    return *givenProxies;
}

} // namespace sowl
