#pragma once

#include "browser/CrawlPage.h"

namespace sowl {

class TabPool;

/// Lets another thread use one page of the pool. No wait outlasts its deadline, a crash, or the end of the run.
class PageLink
{
public:
    using Clock = PageEvents::Clock;
    using Reply = std::function<void(const QString &)>;

    PageLink(TabPool &pool, const TabOptions &options, bool isSandbox);
    /// Gives the page back, or ends it if a wait for it was in vain.
    ~PageLink();
    Q_DISABLE_COPY_MOVE(PageLink)

    /// Runs `work` on the GUI thread.
    void post(const std::function<void(CrawlPage &)> &work);
    /// Waits until `work` replies. A page that begins or ends a load may never do so, and its answer is then empty.
    std::optional<QString> ask(const std::function<void(CrawlPage &, const Reply &)> &work, Clock::time_point deadline);
    /// Calls a function of `scripts/sowl.d.ts`.
    std::optional<Json> call(std::string_view function, const Json &parameters, Clock::time_point deadline);
    /// Gives the state once `isReached` holds for it, or at the deadline.
    PageEvents::State await(Clock::time_point deadline,
                            const std::function<bool(const PageEvents::State &)> &isReached);
    PageEvents::State state();
    PageEvents &news() const { return *m_news; }

    void giveUp() { m_isSound = false; }
    bool isSound() const { return m_isSound; }

private:
    TabPool &m_pool;
    const std::atomic<bool> &m_stop;
    std::shared_ptr<PageEvents> m_news = std::make_shared<PageEvents>();
    std::shared_ptr<CrawlPage *> m_page = std::make_shared<CrawlPage *>(); ///< For the GUI thread alone.
    bool m_isSound = true;
};

} // namespace sowl
