#include "crawler/run/Account.h"
#include "tests/browser/Browsing.h"

using namespace sowl;
using Reply = TestServer::Reply;

namespace {

struct FlakySite : BrowsedSite
{
    explicit FlakySite(const QString &html, const QString &engine = "browser") : BrowsedSite(html, engine)
    {
        for (const int status : {401, 403, 404, 500})
            route('/' + QByteArray::number(status), [status](auto &) { return Reply{"no", status}; });
        route("/stall", [](auto &) { return Reply{.fault = Fault::Stall}; });
        options.http.attempts = 1;
        options.account = &account;
    }

    bool isPartial() const { return !account.verdict.causes.empty(); }

    Account account;
};

} // namespace

/// When a page's failed requests and scripts hold a run back.
class LossTest : public QObject
{
    Q_OBJECT

private slots:
    void aMishapCountsOnlyIfRowsAreMissing_data()
    {
        addTextRows({"script", "warning"}, {{"401", "fetch('/401')", "HTTP status 401"},
                                            {"403", "fetch('/403', {method: 'POST'})", "HTTP status 403"},
                                            {"404", "fetch('/404')", "HTTP status 404"},
                                            {"500", "fetch('/500')", "HTTP status 500"},
                                            {"no end", "fetch('/stall')", "did not end in time"},
                                            {"a throw", "null.rows", "TypeError"},
                                            {"a rejection", "Promise.reject(new Error('no rows'))", "no rows"},
                                            {"a caught one", "console.error('Render', new Error('bad'))", "bad"},
                                            {"a missing script", "import('/404').catch(() => {})"},
                                            {"another site", "fetch('OTHER').catch(() => {})"}});
    }
    void aMishapCountsOnlyIfRowsAreMissing()
    {
        QFETCH(QString, script);
        QFETCH(QString, warning);
        const TestServer other;
        script.replace("OTHER", other.url().replace("127.0.0.1", "localhost"));
        for (const bool hasRows : {true, false}) {
            FlakySite site(QString("<h1>Firms</h1>") + (hasRows ? "<li>a" : "") + "<script>" + script + "</script>");
            if (script.contains("stall"))
                site.options.http.timeout = std::chrono::seconds(3);
            const Crawled crawled = site.crawl("{command: 'onto-elem', about: 'page', steps: [{command: 'value-of', "
                                               "selector: 'h1', property: 'title'}]}, ITEMS()");
            QCOMPARE(site.isPartial(), !hasRows);
            QCOMPARE(literalsOf(crawled), hasRows ? "Firms; a" : "Firms");
            if (hasRows)
                COMPARE_MESSAGES(crawled.problems, warning);
        }
    }

    void aRequestCountsIfOtherPagesGetTheirAnswer_data()
    {
        addTextRows({"failing", "verdict"}, {{"on the first page", "anna-lee", "partial"},
                                             {"on the last", "cy-orr", "partial"},
                                             {"on all", "-", "whole"}});
    }
    void aRequestCountsIfOtherPagesGetTheirAnswer()
    {
        QFETCH(QString, failing);
        QFETCH(QString, verdict);
        FlakySite site("<a href=/p?anna-lee></a><a href=/p?bo-ek></a><a href=/p?cy-orr></a>");
        site.serve("/p", "<li id=l></li><script>l.append(location.search); fetch('/api?do=menu');"
                         "fetch('/api?do=phone&of=' + location.search.slice(1))</script>");
        site.route("/api", [&](const TestServer::Request &request) {
            return Reply{"", request.target.contains(failing.toUtf8()) ? 403 : 200};
        });
        site.options.http.concurrency = 1;
        site.otherTemplates = "{name: 'one', steps: [ITEMS()]}";
        const Crawled crawled = site.crawl("{command: 'call-template', name: 'one', selector: 'a'}");
        QCOMPARE(crawled.triples.size(), 3);
        QCOMPARE(site.isPartial() ? "partial" : "whole", verdict);
    }

    void aRequestByTheRecordsNameCountsToo()
    {
        FlakySite site("<a href=/p?0></a><a href=/p?1></a><a href=/p?2></a>");
        site.serve("/p", "<li>firm<script>fetch('/firms/' + ['ash', 'birch', 'cedar'][location.search[1]])</script>");
        site.serve("/firms/ash", "");
        site.serve("/firms/cedar", "");
        site.otherTemplates = "{name: 'one', steps: [ITEMS()]}";
        site.crawl("{command: 'call-template', name: 'one', selector: 'a'}");
        QVERIFY(site.isPartial());
    }

    void aGuestsRefusalDoesNotHoldBackAnEmptyPage()
    {
        FlakySite site("<a href=/p?a></a><a href=/p?></a><a href=/p?b></a>");
        site.serve("/p", "<h1>Firms</h1><ul id=u></ul><script>fetch('/401'); if (location.search) u.innerHTML = '<li>' "
                         "+ location.search</script>");
        site.otherTemplates = "{name: 'one', steps: [ITEMS()]}";
        QCOMPARE(site.crawl("{command: 'call-template', name: 'one', selector: 'a'}").outcome, Outcome::Complete);
    }

    void aRequestThatIsMadeAgainIsNoLoss()
    {
        FlakySite site(
            "<body><script>fetch('/d').then(() => fetch('/d')).then(() => document.body.innerHTML = '<li>a')</script>");
        site.route("/d", [](const TestServer::Request &request) {
            return Reply{"", request.attempt == 1 ? 401 : 200};
        });
        COMPARE_MESSAGES(site.crawl("ITEMS()").problems, "");
    }

    void aPagerThatDoesNotTurn_data()
    {
        addTextRows({"click", "verdict"},
                    {{"for a refusal", "n < 2 ? turn() : fetch('/403')", "partial"},
                     {"for a throw", "n < 2 ? turn() : null.rows", "partial"},
                     {"at the end, beside a guest's refusal", "fetch('/401'); n < 2 && turn()", "whole"}});
    }
    void aPagerThatDoesNotTurn()
    {
        QFETCH(QString, click);
        QFETCH(QString, verdict);
        FlakySite site("<ul id=u><li>1</ul><button onclick=\"" + click
                           + "\">Next</button><script>let n = 1;"
                             "const turn = () => u.innerHTML = '<li>' + ++n; advert()</script>",
                       "auto");
        QCOMPARE(literalsOf(site.crawl("{command: 'paginate', selector: 'button', steps: [ITEMS()]}")), "1; 2");
        QCOMPARE(site.isPartial() ? "partial" : "whole", verdict);
    }
};

QTEST_GUILESS_MAIN(LossTest)
#include "LossTest.moc"
