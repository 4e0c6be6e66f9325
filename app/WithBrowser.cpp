#include "app/WithBrowser.h"

#include "browser/TabPool.h"
#include "browser/WebSession.h"

#include <QEventLoop>

#include <thread>

namespace sowl {

Outcome withBrowser(CrawlOptions &options, const std::function<Outcome()> &run)
{
    WebSession session(toQt(options.http.userAgent()));
    TabPool browser(session);
    options.browser = &browser;
    Outcome outcome = Outcome::Failed;
    QEventLoop loop;
    const std::jthread thread([&] {
        outcome = run();
        QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
    });
    loop.exec();
    options.browser = nullptr;
    return outcome;
}

} // namespace sowl
