#include "editor/model/results/PreviewCache.h"

#include "browser/PageView.h"
#include "crawler/access/PageCache.h"

#include <QAction>

namespace sowl {

PreviewCache::PreviewCache(PageView &view) : m_jar(view.session().cookies())
{
    // A log-in need not change a cookie: the server may only note it in the session that it has.
    connect(&view, &PageView::wroteToSite, this, &PreviewCache::forget);
    connect(view.pageAction(QWebEnginePage::Reload), &QAction::triggered, this, &PreviewCache::forget);
}

std::vector<Cookie> PreviewCache::takeNewCookies()
{
    std::vector<Cookie> changed;
    for (const Cookie &cookie : m_jar->changesSince(m_jarVersion)) {
        const auto value = cookie.isRemoved ? std::nullopt : std::optional(cookie.value);
        if (std::exchange(m_cookieValues[cookie.key()], value) != value)
            changed.push_back(cookie);
    }
    return changed;
}

std::shared_ptr<PageCache> PreviewCache::begin(const std::string &circumstances)
{
    constexpr size_t mostBytes = 64 << 20;
    constexpr std::chrono::hours longestLife{1};
    if (!takeNewCookies().empty() || circumstances != m_circumstances || m_expiry.hasExpired() || !m_pages) {
        m_pages = std::make_shared<PageCache>(mostBytes);
        m_circumstances = circumstances;
        m_expiry = QDeadlineTimer(longestLife);
    }
    return m_pages;
}

bool PreviewCache::end()
{
    const bool wasUsed = m_pages && m_pages->takeHitCount() > 0;
    // Cookies that came with the pages themselves do not outdate them.
    if (std::ranges::any_of(takeNewCookies(), &Cookie::isFromView))
        forget();
    return wasUsed;
}

} // namespace sowl
