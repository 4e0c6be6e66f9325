#pragma once

#include "browser/WebSession.h"
#include "crawler/render/Browser.h"
#include "crawler/run/Crawl.h"

#include <QEventLoop>

namespace sowl {

class CrawlPage;

/// The crawler's browser: off-screen pages that are used again and again. It lives on the GUI thread, whose event loop
/// must run while its tabs are in use, and it outlives them.
class TabPool : public QObject, public Browser
{
    Q_OBJECT

public:
    explicit TabPool(WebSession &session);
    ~TabPool() override;

    std::unique_ptr<Tab> openTab(const TabOptions &options) override;
    std::unique_ptr<Tab> openSandbox(const TabOptions &options) override;
    std::shared_ptr<CookieJar> cookies() const override { return m_session.cookies(); }

    /// Runs `work`, which may use tabs, on another thread, and this thread's event loop until that is done.
    static void serve(const std::function<void()> &work, QEventLoop::ProcessEventsFlags events = QEventLoop::AllEvents);

    // For its tabs: what went on without end on one page is not waited for on the next. See `Known` in `sowl.d.ts`.
    void noteChore(const char *kind, const std::string &name);
    Json knownChores() const;

    // For its tabs, on the GUI thread.
    WebSession &session() const { return m_session; }
    /// Also tells whether it is new.
    std::pair<CrawlPage *, bool> take(bool isSandbox);
    void giveBack(CrawlPage *page, bool isSound);

private:
    WebSession &m_session;
    std::vector<std::unique_ptr<CrawlPage>> m_pages;
    std::vector<CrawlPage *> m_idle;
    mutable std::mutex m_mutex;
    std::map<std::string, std::set<std::string>> m_chores{{"endless", {}}, {"habits", {}}};
};

/// Gives the options a browser of their own while `run` lasts.
Outcome withBrowser(CrawlOptions &options, const std::function<Outcome()> &run);

} // namespace sowl
