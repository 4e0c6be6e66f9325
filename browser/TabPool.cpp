#include "browser/TabPool.h"

#include "browser/PooledTab.h"

#include <thread>

namespace sowl {

TabPool::TabPool(WebSession &session) : m_session(session) {}

TabPool::~TabPool() = default;

std::unique_ptr<Tab> TabPool::openTab(const TabOptions &options)
{
    return std::make_unique<PooledTab>(*this, options, false);
}

std::unique_ptr<Tab> TabPool::openSandbox(const TabOptions &options)
{
    return std::make_unique<PooledTab>(*this, options, true);
}

void TabPool::serve(const std::function<void()> &work, QEventLoop::ProcessEventsFlags events)
{
    QEventLoop loop;
    const std::jthread thread([&] {
        work();
        QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection);
    });
    loop.exec(events);
}

void TabPool::noteChore(const char *kind, const std::string &name)
{
    constexpr size_t most = 100;
    const std::scoped_lock lock(m_mutex);
    if (std::set<std::string> &names = m_chores[kind]; names.size() < most)
        names.insert(name);
}

Json TabPool::knownChores() const
{
    const std::scoped_lock lock(m_mutex);
    return m_chores;
}

std::pair<CrawlPage *, bool> TabPool::take(bool isSandbox)
{
    const auto idle = std::ranges::find(m_idle, isSandbox, &CrawlPage::isSandbox);
    if (idle == m_idle.end())
        return {m_pages.emplace_back(std::make_unique<CrawlPage>(m_session.profile(), isSandbox)).get(), true};
    CrawlPage *page = *idle;
    m_idle.erase(idle);
    return {page, false};
}

void TabPool::giveBack(CrawlPage *page, bool isSound)
{
    // Ending a page also ends a script that spins in it.
    if (isSound)
        m_idle.push_back(page);
    else
        std::erase_if(m_pages, [page](const auto &owned) { return owned.get() == page; });
}

Outcome withBrowser(CrawlOptions &options, const std::function<Outcome()> &run)
{
    WebSession session(toQt(options.http.userAgent()));
    TabPool browser(session);
    options.browser = &browser;
    Outcome outcome = Outcome::Failed;
    TabPool::serve([&] { outcome = run(); });
    options.browser = nullptr;
    return outcome;
}

} // namespace sowl
