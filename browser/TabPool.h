#pragma once

#include "crawler/render/Browser.h"

#include <QObject>

namespace sowl {

class CrawlPage;
class WebSession;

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
    std::shared_ptr<CookieJar> cookies() const override;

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

} // namespace sowl
