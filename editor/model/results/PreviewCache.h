#pragma once

#include "crawler/access/CookieJar.h"

#include <QDeadlineTimer>
#include <QObject>

#include <memory>
#include <optional>

namespace sowl {

class PageCache;
class PageView;

/// Keeps the pages of one Preview for the next, until something happens that may change what the site answers.
class PreviewCache : public QObject
{
public:
    explicit PreviewCache(PageView &view);

    /// For a Preview that starts. The pages are dropped if `circumstances` are not those of the last one.
    std::shared_ptr<PageCache> begin(const std::string &circumstances);
    /// Tells whether that Preview took a page from an earlier one.
    bool end();
    void forget() { m_pages.reset(); }

private:
    /// The cookies whose values are not as they were at the last call.
    std::vector<Cookie> takeNewCookies();

    std::shared_ptr<PageCache> m_pages;
    QDeadlineTimer m_expiry;
    std::string m_circumstances;
    std::shared_ptr<CookieJar> m_jar;
    uint64_t m_jarVersion = 0;
    std::map<std::string, std::optional<std::string>> m_cookieValues;
};

} // namespace sowl
