#pragma once

#include "browser/TabPool.h"
#include "browser/WebEngine.h"
#include "browser/WebSession.h"
#include "tests/crawler/Crawling.h"
#include "tests/support/TextRows.h"

#include <QApplication>

namespace sowl {

/// A site that is crawled with a browser at hand.
class BrowsedSite : public Site
{
public:
    explicit BrowsedSite(const QString &html = {}, const QString &engine = "browser");

    /// In `steps`, `ITEMS(…)` is an individual for each `li`, with its text and then these steps.
    Crawled crawl(QString steps);

private:
    WebSession m_session;
    TabPool m_browser{m_session};
};

/// The literals of each individual, as `a b; c d`, sorted.
QString literalsOf(const Crawled &crawled);

} // namespace sowl

#define BROWSING_TEST_MAIN(Test)                                                                                       \
    int main(int argc, char *argv[])                                                                                   \
    {                                                                                                                  \
        sowl::prepareHeadlessWebEngine();                                                                              \
        const QApplication application(argc, argv);                                                                    \
        Test test;                                                                                                     \
        return QTest::qExec(&test, argc, argv);                                                                        \
    }
