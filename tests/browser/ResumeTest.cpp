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

    void aPagesOwnRequestIsRepeated_data()
    {
        addTextRows(
            {"html", "body"},
            {{"data", "<script>fetch('/part').then(r => r.text()).then(t => document.body.innerHTML = t)</script>",
              "<li>a"},
             {"script", "<script src=/part></script>", "document.write('<li>a')"}});
    }
    void aPagesOwnRequestIsRepeated()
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

    void anOfflineRunRepeatsWhatThePagesGot()
    {
        ScriptedSite site;
        site.serve("/", "<ul id=u></ul><button id=more onclick=next()>More</button><script src=/list.js></script>");
        // One address gives each next row, and a script keeps it out of caches.
        site.serve("/list.js", "async function next() { const n = await (await fetch('/next?_=' + Date.now())).text();"
                               "u.innerHTML += `<li><a href=/${n}>${n}</a>`; if (n == 3) more.remove() } next()");
        std::atomic<int> count = 0;
        site.route("/next", [&](auto &) { return TestServer::Reply{QByteArray::number(++count)}; });
        const Crawled online = site.run();
        QCOMPARE(literalsOf(online), "1 Page 1; 2 Page 2; 3 Page 3");
        const qsizetype requests = site.requests().size();
        site.options.isOffline = true;
        const Crawled offline = site.run();
        COMPARE_MESSAGES(offline.problems, "");
        QCOMPARE(offline.triples, online.triples);
        QCOMPARE(site.requests().size(), requests);
    }

    void anOfflineRunSaysWhichAnswerItLacks()
    {
        BrowsedSite site("<li>a<button onclick=\"fetch('/more')\"></button>");
        const QTemporaryDir folder;
        const auto state = CrawlState::open(folder.path());
        site.options.state = state->get();
        QCOMPARE(site.crawl("ITEMS()").outcome, Outcome::Complete);
        site.options.isOffline = true;
        const Crawled offline = site.crawl("{command: 'user-event', value: 'click', selector: 'button'}, ITEMS()");
        COMPARE_MESSAGES(offline.problems, "request for /more failed: the state does not have");
    }

    void dataIsRevalidatedAndItsCookiesAreNotStored()
    {
        BrowsedSite site("<body><script>fetch('/d').then(async r => "
                         "document.body.innerHTML = '<li>' + await r.text() + r.headers.get('X-Total'))</script>");
        site.route("/d", [](const TestServer::Request &request) {
            return request.headers["if-none-match"] == "\"1\""
                       ? TestServer::Reply{"", 304}
                       : TestServer::Reply{"a", 200, {{"ETag", "\"1\""}, {"X-Total", "7"}, {"Set-Cookie", "s=1"}}};
        });
        const QTemporaryDir folder;
        const auto state = CrawlState::open(folder.path());
        site.options.state = state->get();
        QCOMPARE(literalsOf(site.crawl("ITEMS()")), "a7");
        QCOMPARE(literalsOf(site.crawl("ITEMS()")), "a7");
        QCOMPARE(site.requests().last().headers["if-none-match"], "\"1\"");

        Chromium fresh;
        site.options.browser = &fresh;
        site.options.isOffline = true;
        QCOMPARE(literalsOf(site.crawl("ITEMS()")), "a7");
        uint64_t version = 0;
        QVERIFY(fresh.cookies()->changesSince(version).empty());
    }
};

QTEST_GUILESS_MAIN(ResumeTest)
#include "ResumeTest.moc"
