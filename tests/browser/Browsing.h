#pragma once

#include "browser/chromium/Chromium.h"
#include "tests/crawler/Crawling.h"
#include "tests/support/TextRows.h"

namespace sowl {

/// A site that is crawled with a browser at hand.
class BrowsedSite : public Site
{
public:
    explicit BrowsedSite(const QString &html = {}, const QString &engine = "browser");

    /// In `steps`, `ITEMS(…)` is an individual for each `li`, with its text and then these steps.
    Crawled crawl(QString steps);

private:
    Chromium m_browser;
};

/// The literals of each individual, as `a b; c d`, sorted.
QString literalsOf(const Crawled &crawled);

} // namespace sowl
