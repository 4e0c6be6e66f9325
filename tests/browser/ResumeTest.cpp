#include "crawler/output/ChangeSink.h"
#include "crawler/state/CrawlState.h"
#include "tests/browser/Browsing.h"

#include <QTemporaryDir>

using namespace sowl;

namespace {

/// Three pages that a script fills, behind a button that shows them one at a time.
struct ScriptedSite : BrowsedSite
{
    ScriptedSite()
        : BrowsedSite(
            "<ul><li><a href=/1>1</a></ul><button id=more>More</button><script>let n = 1; more.onclick = () => {"
            "document.querySelector('ul').insertAdjacentHTML('beforeend', `<li><a href=/${++n}>${n}</a>`);"
            "if (n == 3) more.remove(); }</script>",
            "auto")
    {
        for (const QByteArray &page : QByteArrayList{"1", "2", "3"})
            serve('/' + page,
                  "<h1></h1><script>document.querySelector('h1').textContent = 'Page " + page + "'</script>");
        otherTemplates = "{name: 'one', steps: [{command: 'value-of', property: 'h', selector: 'h1'}]}";
    }

    Crawled run()
    {
        const auto state = CrawlState::open(folder.path());
        options.state = state->get();
        return crawl("{command: 'paginate', selector: '#more', steps: [ITEMS({command: 'call-template', name: 'one', "
                     "selector: 'a'})]}");
    }

    QTemporaryDir folder;
};

} // namespace

/// The state, for pages in the browser.
class ResumeTest : public QObject
{
    Q_OBJECT

private slots:
    void finishedPagesAreNotLoadedAgain()
    {
        ScriptedSite site;
        site.route("/3", [](const TestServer::Request &request) {
            return TestServer::Reply{
                "<h1>Page 3", 200, {}, request.attempt == 1 ? TestServer::Fault::Stall : TestServer::Fault::None};
        });
        site.stopsAt = [&](const Progress &now) { return now.waiting == 1 && site.requestCount("/3") > 0; };
        QCOMPARE(site.run().outcome, Outcome::Stopped);
        site.stopsAt = {};
        const QString resumed = literalsOf(site.run());
        QCOMPARE(resumed.count("Page"), 3);
        QCOMPARE(site.requestCount("/2"), 1);

        QCOMPARE(literalsOf(site.run()), resumed);
        QCOMPARE(site.requestCount("/2"), 2);
    }

    void pageIsLoadedAgainWhenItsOwnRequestFails_data()
    {
        addTextRows(
            {"html", "body"},
            {{"data", "<script>fetch('/part').then(r => r.text()).then(t => document.body.innerHTML = t)</script>",
              "<li>a"},
             {"script", "<script src=/part></script>", "document.write('<li>a')"}});
    }
    void pageIsLoadedAgainWhenItsOwnRequestFails()
    {
        QFETCH(QString, html);
        QFETCH(QString, body);
        BrowsedSite site("<body><script src=/missing></script>" + html, "auto");
        std::atomic<int> failuresLeft = 3;
        site.route("/part", [&](const auto &) {
            return --failuresLeft < 0 ? TestServer::Reply{body.toUtf8()} : TestServer::Reply{"", 500};
        });
        const QTemporaryDir folder;
        const auto state = CrawlState::open(folder.path());
        site.options.state = state->get();
        const Crawled first = site.crawl("ITEMS()");
        QCOMPARE(literalsOf(first), "a");
        QCOMPARE(first.problems, QStringList());

        struct : ChangeSink
        {
            void begin(const std::string &, const std::string &) override {}
            Failure write(Change, const Triple &) override { return Error{"a change"}; }
            Failure commit() override { return {}; }
        } noChanges;
        site.options.changes = &noChanges;
        site.options.http.attempts = 2;
        failuresLeft = 100;
        const Crawled second = site.crawl("ITEMS()");
        QCOMPARE(second.outcome, Outcome::Failed);
        QVERIFY(second.problems.join(u' ').contains("request for /part failed: HTTP status 500"));
    }

    void offlineRunDoesNotTakeTheSourceForThePage()
    {
        ScriptedSite site;
        site.serve("/", "<li><a href=/1>1</a>");
        QCOMPARE(site.run().outcome, Outcome::Complete);
        const qsizetype requests = site.requests().size();
        site.options.isOffline = true;
        const Crawled offline = site.run();
        QCOMPARE(offline.outcome, Outcome::Incomplete);
        COMPARE_MESSAGES(offline.problems.filter("error"),
                         "/1 this page needs the browser, and --offline is for the static engine");
        QCOMPARE(site.requests().size(), requests);
    }
};

BROWSING_TEST_MAIN(ResumeTest)
#include "ResumeTest.moc"
