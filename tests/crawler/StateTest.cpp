#include "crawler/run/Account.h"
#include "crawler/state/CrawlState.h"
#include "crawler/state/Publication.h"
#include "crawler/state/SecretMask.h"
#include "tests/crawler/Crawling.h"
#include "tests/crawler/Register.h"
#include "tests/crawler/StatePlace.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

struct ChangeList : ChangeSink
{
    void begin(const std::string &, const std::string &) override { lines.clear(); }
    Failure write(Change change, const Triple &triple) override
    {
        const auto last = [](const std::string &text) { return toQt(text).section(u'/', -1).section(u'#', -1); };
        lines += (change == Change::Addition ? u'+' : u'-') + last(triple.subject.text) + u' ' + last(triple.predicate)
                 + u' ' + last(triple.object.text);
        return {};
    }
    Failure commit() override { return {}; }

    QStringList lines;
};

/// A register of two lists with two records each, crawled again and again with one state.
struct Weekly
{
    Weekly()
    {
        pages.fill(2, 2);
        site.otherTemplates = Register::detailTemplate;
        site.options.http.attempts = 1;
    }

    Crawled crawl()
    {
        const auto state = CrawlState::open(place.name());
        if (!state)
            qFatal("%s", qPrintable(state.error().message));
        account = {};
        site.options.state = state->get();
        site.options.changes = &changeList;
        site.options.account = &account;
        // With these, a database's visits go through its queue, as they do from the console.
        site.options.workerSettings = site.options.isOffline || site.options.mostPages != SIZE_MAX ? "" : "none";
        const qsizetype before = site.requests().size();
        Crawled result = site.crawl(steps);
        if (account.added && confirmPatch(**state))
            qFatal("the patch cannot be confirmed");
        requestCount = site.requests().size() - before;
        changeList.lines.sort();
        changes = std::exchange(changeList.lines, {}).join("; ");
        sent = pages.takeSent();
        return result;
    }

    /// Stops the run once it asks for `path`, and few other visits are left.
    void crawlUpTo(const QByteArray &path, size_t mostWaiting = 1)
    {
        const auto earlier = pages.intercept([&, path](const TestServer::Request &request) {
            const TestServer::Reply stall{.fault = TestServer::Fault::Stall};
            return request.target == path ? std::optional(stall) : std::nullopt;
        });
        const int asked = site.requestCount(path);
        site.stopsAt = [&](const Progress &now) {
            return now.waiting > 0 && now.waiting <= mostWaiting && site.requestCount(path) > asked;
        };
        QCOMPARE(crawl().outcome, Outcome::Stopped);
        site.stopsAt = {};
        pages.intercept(earlier);
    }

    StatePlace place;
    Site site;
    Register pages{site};
    QString steps = Register::listSteps;
    ChangeList changeList;
    Account account;
    qsizetype requestCount = 0;
    QString sent;
    QString changes;
};

const QString firstGraph = "r1 a ex:Record; id 'r1'; name 'Name 1'\nr2 a ex:Record; id 'r2'; name 'Name 2'\n"
                           "r3 a ex:Record; id 'r3'; name 'Name 3'\nr4 a ex:Record; id 'r4'; name 'Name 4'";

} // namespace

class StateTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanupTestCase() { StatePlace::server(true); }

    void laterRunGetsOnlyWhatChanged()
    {
        Weekly weekly;
        QCOMPARE(weekly.crawl().graph, firstGraph);
        QCOMPARE(weekly.changes.count(u'+'), 12);

        QCOMPARE(weekly.crawl().graph, firstGraph);
        QCOMPARE(weekly.sent, "");
        QCOMPARE(weekly.requestCount, 6);
        QCOMPARE(weekly.changes, "");
        QCOMPARE(weekly.account.unchangedPages, 6U);

        weekly.pages.put("/r3", "<h1>New");
        QCOMPARE(weekly.crawl().graph, QString(firstGraph).replace("Name 3", "New"));
        QCOMPARE(weekly.sent, "/r3");
        QCOMPARE(weekly.changes, "+r3 name New; -r3 name Name 3");

        weekly.pages.put("/r3", "<h1>Name 3");
        QCOMPARE(weekly.crawl().graph, firstGraph);
        QCOMPARE(weekly.changes, "+r3 name Name 3; -r3 name New");
    }

    void pageWithoutValidatorsIsComparedByItsBytes()
    {
        Weekly weekly;
        weekly.pages.hasValidators = false;
        weekly.crawl();
        weekly.pages.put("/r1", "<h1>Name 1</h1><p>An advertisement");
        QCOMPARE(weekly.crawl().graph, firstGraph);
        QCOMPARE(weekly.account.unchangedPages, 5U);
        QCOMPARE(weekly.changes, "");
    }

    void recordThatMovesToAnotherListIsNoChange()
    {
        Weekly weekly;
        weekly.crawl();
        weekly.pages.fill(4, 1);
        QCOMPARE(weekly.crawl().graph, firstGraph);
        QCOMPARE(weekly.changes, "");
    }

    void unchangedPageGoesOnFromTheChangedOneBeforeIt()
    {
        Weekly weekly;
        weekly.steps =
            "{command: 'paginate', selector: 'a.next', steps: [{command: 'onto-elem', selector: 'li', about: "
            "{command: 'value-of', selector: 'a'}, steps: [{command: 'function', name: 'position', property: 'n'}]}]}";
        weekly.crawl();
        weekly.pages.put("/", "<li><a>r1</a></li><a class=next href=/list2>next</a>");
        weekly.crawl();
        QCOMPARE(weekly.sent, "/");
        QCOMPARE(weekly.changes, "+r3 n 2; +r4 n 3; -r2 n 2; -r3 n 3; -r4 n 4");
    }

    void changedScenarioExtractsAgain()
    {
        Weekly weekly;
        weekly.crawl();
        weekly.site.otherTemplates.replace("'name', selector", "'title', selector");
        QCOMPARE(weekly.crawl().graph, QString(firstGraph).replace("name", "title"));
        QCOMPARE(weekly.sent, "");
        QCOMPARE(weekly.changes.count("title"), 4);
    }

    void changedVariableExtractsAgain()
    {
        Weekly weekly;
        weekly.steps =
            "{command: 'onto-elem', about: 's', steps: [{command: 'value-of', property: 'p', text: '${a}${b}'}]}";
        weekly.site.given.variables = {{"a", "xx"}, {"b", "yy"}};
        QCOMPARE(weekly.crawl().graph, "s p 'xxyy'");
        weekly.site.given.variables = {{"a", "yy"}, {"b", "xx"}};
        QCOMPARE(weekly.crawl().graph, "s p 'yyxx'");
    }

    void changedHeaderIsNoQuestionOfDates()
    {
        Weekly weekly;
        weekly.crawl();
        weekly.site.settings = "headers: {'Accept-Language': 'cs'}";
        weekly.crawl();
        QCOMPARE(weekly.sent, "/ /list2 /r1 /r2 /r3 /r4");
    }

    void warningsAreRepeated()
    {
        Weekly weekly;
        weekly.site.otherTemplates.replace("required: true", "type: 'xsd:integer'");
        Crawled first = weekly.crawl();
        Crawled second = weekly.crawl();
        first.problems.sort();
        second.problems.sort();
        QVERIFY(first.problems.size() >= 4);
        QCOMPARE(second.problems, first.problems);
    }

    void pageThatManyLinkToIsAskedForOnce()
    {
        Weekly weekly;
        weekly.pages.put("/", QByteArray("<li><a href=/r1>a</a><li><a href=/r1>b</a><li><a href=/r1>c</a>"));
        const QString graph = weekly.crawl().graph;
        QCOMPARE(graph.count("Name 1"), 3);
        QCOMPARE(weekly.crawl().graph, graph);
        QCOMPARE(weekly.site.requestCount("/r1"), 2);
    }

    void redirectIsFollowedAgain()
    {
        Weekly weekly;
        weekly.pages.put("/", "<li><a href=/moving>a</a>");
        weekly.site.redirect("/moving", "/r1");
        weekly.crawl();
        weekly.crawl();
        QCOMPARE(weekly.sent, "");
        weekly.site.redirect("/moving", "/r2");
        weekly.crawl();
        QCOMPARE(weekly.changes, "+a name Name 2; -a name Name 1");
    }

    void failureIsNoRemoval_data()
    {
        addTextRows({"path", "body", "status"}, {{"record", "/r3", "", "500"},
                                                 {"list, with its records", "/list2", "", "503"},
                                                 {"forbidden", "/r3", "", "403"},
                                                 {"required step", "/r3", "<h2>Redesigned", "200"}});
    }

    void failureIsNoRemoval()
    {
        QFETCH(QString, path);
        QFETCH(QString, body);
        QFETCH(QString, status);
        Weekly weekly;
        weekly.site.options.declarations = true;
        weekly.crawl();
        weekly.pages.put(path.toUtf8(), body.toUtf8(), status.toInt());
        weekly.pages.put("/r1", "<h1>New");
        const Crawled failing = weekly.crawl();
        QCOMPARE(failing.outcome, Outcome::Incomplete);
        QVERIFY(failing.graph.contains("Name 3"));
        // A list's gap holds the patch back.
        const bool isPartial = path == u"/list2";
        QCOMPARE(weekly.changes, isPartial ? "" : "+r1 name New; -r1 name Name 1");
        weekly.crawl();
        QCOMPARE(weekly.changes, "");

        weekly.pages.fill(2, 2);
        weekly.pages.put("/r1", "<h1>New");
        weekly.pages.put("/r3", "<h1>Back");
        QCOMPARE(weekly.crawl().outcome, Outcome::Complete);
        QCOMPARE(weekly.changes, isPartial ? "+r1 name New; +r3 name Back; -r1 name Name 1; -r3 name Name 3"
                                           : "+r3 name Back; -r3 name Name 3");
    }

    void termOfFailedPagesStaysDeclared()
    {
        Weekly weekly;
        weekly.site.options.declarations = true;
        weekly.pages.fill(1, 1);
        QVERIFY(weekly.crawl().graph.contains("name a owl:DatatypeProperty"));
        weekly.pages.put("/r1", "", 500);
        weekly.crawl();
        QCOMPARE(weekly.changes, "");
    }

    void pageThatIsGoneIsRemoved()
    {
        Weekly weekly;
        weekly.crawl();
        weekly.pages.put("/r2", "", 410);
        weekly.pages.put("/list2", "<li><a href=/r3>r3</a>");
        weekly.crawl();
        QCOMPARE(weekly.changes, "-r2 name Name 2; -r4 id r4; -r4 name Name 4; -r4 type Record");
    }

    void tripleStaysWhileAnyPageStatesIt()
    {
        Weekly weekly;
        weekly.pages.put("/list2", "<li><a href=/r1>r1</a><li><a href=/r3>r3</a>");
        weekly.crawl();
        weekly.pages.put("/list2", "<li><a href=/r3>r3</a>");
        weekly.crawl();
        QCOMPARE(weekly.changes, "");
    }

    void pageLimitIsNoRemoval()
    {
        Weekly weekly;
        weekly.crawl();
        weekly.site.options.mostPages = 2;
        QCOMPARE(weekly.crawl().progress.pages, 2U);
        QCOMPARE(weekly.changes, "");
        weekly.site.options.mostPages = SIZE_MAX;
        weekly.crawl();
        QCOMPARE(weekly.changes, "");
    }

    void stoppedRunResumes()
    {
        Weekly weekly;
        weekly.crawlUpTo("/r4");
        QCOMPARE(weekly.crawl().graph, firstGraph);
        QVERIFY(weekly.account.isResumed);
        QCOMPARE(weekly.sent, "/r4");
        QCOMPARE(weekly.account.unaskedPages, 2U); // Each call's first page is asked for again.
        QCOMPARE(weekly.account.progress.pages, 6U);
        QCOMPARE(weekly.changes.count(u'+'), 12);

        weekly.crawl();
        QVERIFY(!weekly.account.isResumed);
        QCOMPARE(weekly.requestCount, 6);
    }

    void resumedRunLosesNoRowThatMovedMeanwhile()
    {
        Weekly weekly;
        weekly.pages.fill(5, 2);
        weekly.crawlUpTo("/r10");
        weekly.pages.fill(4, 3);
        weekly.crawlUpTo("/list2", 4); // A shared queue takes a list before the records of the last.
        const QString graph = weekly.crawl().graph;
        QCOMPARE(graph.count("Name"), 12);
        QCOMPARE(weekly.site.requestCount("/r2"), 1);
    }

    void resumedRunIgnoresChangeThatNoStepSees()
    {
        Weekly weekly;
        weekly.crawlUpTo("/r4");
        weekly.pages.put("/r1", "<h1>Name 1</h1>It is noon");
        QCOMPARE(weekly.crawl().graph, firstGraph);
        QCOMPARE(weekly.site.requestCount("/r2"), 1);
    }

    void variablesDoNotMakeOnePageOfTwo()
    {
        Weekly weekly;
        weekly.site.given.variables = {{"from", "1"}, {"to", "2"}};
        weekly.steps = "{command: 'call-template', name: 'detail', selector: 'li a'}";
        weekly.site.otherTemplates = "{name: 'detail', steps: [{command: 'onto-elem', about: 's', steps: [{command: "
                                     "'value-of', property: 'name', selector: 'h1'}]}]}";
        weekly.crawl();
        weekly.pages.put("/r2", "", 500);
        QCOMPARE(weekly.crawl().graph, "s name 'Name 1'; name 'Name 2'");
        QCOMPARE(weekly.changes, "");
    }

    void inlinePageIsNotLentToAnotherRecord()
    {
        Weekly weekly;
        weekly.site.route("/current", [&](const auto &request) {
            const QList<TestServer::Request> all = weekly.site.requests();
            if (request.headers.contains("if-modified-since"))
                return TestServer::Reply{.status = 304};
            return TestServer::Reply{
                "<h1>Of " + all[all.size() - 2].target, 200, {{"Last-Modified", "Sun, 02 Nov 2014 10:00:00 GMT"}}};
        });
        weekly.site.otherTemplates += ", {name: 'choose', steps: []}";
        weekly.steps.replace("name: 'detail', selector: 'a'",
                             "name: 'choose', selector: 'a', inline: true}, {command: 'call-template', name: 'detail', "
                             "url: '/current', inline: true");
        weekly.pages.fill(1, 2);
        weekly.crawl();
        weekly.pages.put("/", "<li><a href=/r2>r2</a><li><a href=/r1>r1</a>");
        QCOMPARE(weekly.crawl().graph,
                 "r1 a ex:Record; id 'r1'; name 'Of /r1'\nr2 a ex:Record; id 'r2'; name 'Of /r2'");

        weekly.site.options.isOffline = true;
        weekly.steps.replace("selector: 'li'", "selector: 'li + li'");
        QCOMPARE(weekly.crawl().graph, "r1 a ex:Record; id 'r1'; name 'Of /r1'");
    }

    void mendedRunIsNotResumed()
    {
        Weekly weekly;
        weekly.site.options.http.credentials = {"ada", "mistyped"};
        weekly.crawlUpTo("/r4");
        weekly.site.options.http.credentials = {"ada", "mended"};
        weekly.crawl();
        QCOMPARE(weekly.requestCount, 6);
    }

    void resumedRunPostsNoOldToken()
    {
        Weekly weekly;
        QByteArray token = "first";
        const auto putLists = [&] {
            for (const QByteArray &number : QByteArrayList{"1", "2", "3"})
                weekly.pages.put("/form" + number, "<i>" + token + "</i><b>" + number + "</b>");
        };
        putLists();
        weekly.site.route("/post", [&](const TestServer::Request &request) {
            return TestServer::Reply{request.body.contains(token) ? "<h1>" + request.body.right(1) : "<h1>Expired"};
        });
        weekly.steps = "{command: 'onto-elem', about: 's', steps: [{command: 'call-template', name: 'form', url: "
                       "'/form{1..3}'}, {command: 'call-template', name: 'detail', url: '/r1'}]}";
        weekly.site.otherTemplates +=
            ", {name: 'form', steps: [{command: 'call-template', name: 'detail', url: '/post', form: {t: {command: "
            "'value-of', selector: 'i'}, n: {command: 'value-of', selector: 'b'}}}]}";
        weekly.crawlUpTo("/r1");
        weekly.place.alter("DELETE FROM pages WHERE CAST(url AS TEXT) LIKE '%/post'",
                           "DELETE FROM pages WHERE url LIKE '%/post'");
        token = "second";
        putLists();
        QCOMPARE(weekly.crawl().graph, "s name '1'; name '2'; name '3'; name 'Name 1'");
    }

    void failedLogInRemovesNothing()
    {
        Weekly weekly;
        weekly.steps = "{command: 'call-template', name: 'none', url: '/login', form: {p: 'x'}, inline: true}, "
                       "{command: 'call-template', name: 'list', url: '/list2'}";
        weekly.site.otherTemplates +=
            QString(", {name: 'none', steps: []}, {name: 'list', steps: [%1]}").arg(Register::listSteps);
        weekly.pages.put("/login", "");
        weekly.crawl();
        weekly.pages.put("/login", "", 404);
        weekly.pages.put("/list2", "Please log in");
        QCOMPARE(weekly.crawl().problems.filter("the run counts as partial").size(), 1);
        QCOMPARE(weekly.changes, "");
    }

    void recordThatMovedToFailedPageIsNoRemoval()
    {
        Weekly weekly;
        weekly.crawl();
        weekly.pages.put("/", "<li><a href=/r1?new>r1</a></li><a class=next href=/list2>next</a>");
        weekly.site.route("/r1?new", [](const auto &) { return TestServer::Reply{.status = 500}; });
        weekly.pages.put("/list2", "", 500);
        weekly.crawl();
        QCOMPARE(weekly.changes, "");
        weekly.pages.put("/list2", "<li><a href=/r3>r3</a><li><a href=/r4>r4</a>");
        weekly.crawl();
        QCOMPARE(weekly.changes, "-r2 id r2; -r2 name Name 2; -r2 type Record");
    }

    void outageIsNoMeasure()
    {
        Weekly weekly;
        weekly.site.otherTemplates.replace(", required: true", "");
        weekly.crawl();
        for (const int status : {503, 200}) {
            for (const char *path : {"/r1", "/r2", "/r3", "/r4"})
                weekly.pages.put(path, "<title>Name</title><h1></h1>", status);
            QCOMPARE(weekly.crawl().problems.filter("this step finds far less").size(), status == 200 ? 1 : 0);
        }
    }

    void changesOfStoppedRunAreNotLost()
    {
        Weekly weekly;
        weekly.crawl();
        weekly.pages.put("/r2", "<h1>New");
        weekly.crawlUpTo("/r4");
        weekly.crawl();
        QCOMPARE(weekly.changes, "+r2 name New; -r2 name Name 2");
    }

    void runStoppedLongAgoAsksForEverything()
    {
        Weekly weekly;
        weekly.crawlUpTo("/r4");
        weekly.place.alter("UPDATE facts SET value = value - 7 * 86400 WHERE name = 'unfinished-since'",
                           "UPDATE facts SET value = '1' WHERE name = 'unfinished-since'");
        weekly.pages.put("/r2", "<h1>New");
        QCOMPARE(weekly.crawl().graph, QString(firstGraph).replace("Name 2", "New"));
        QCOMPARE(weekly.requestCount, 6);
    }

    void resumedRunLogsInAgainAndStoresNoSecret()
    {
        Weekly weekly;
        weekly.site.given.variables = {{"pw", "hunter <2>"}};
        weekly.steps = "{command: 'call-template', name: 'none', url: '/login', form: {p: '${pw}'}, inline: true}, "
                       "{command: 'call-template', name: 'list', url: '/members?key=${pw}'}";
        weekly.site.otherTemplates +=
            QString(", {name: 'none', steps: []}, {name: 'list', steps: [%1]}").arg(Register::listSteps);
        weekly.pages.put("/members", "<p>hunter &lt;2&gt;<li><a href=/r1>r1</a><li><a href=/r2>r2</a></li>"
                                     "<a class=next href='/list2?key=hunter+%3C2%3E'>next</a>");
        weekly.site.route("/login", [](const auto &) {
            return TestServer::Reply{.headers = {{"Set-Cookie", "in=token77"}}};
        });
        weekly.crawlUpTo("/r4");
        weekly.pages.intercept([](const TestServer::Request &request) {
            const bool isAllowed = request.target == "/" || request.headers["cookie"] == "in=token77";
            return isAllowed ? std::nullopt : std::optional(TestServer::Reply{"<h1>Please log in"});
        });
        QCOMPARE(weekly.crawl().graph, firstGraph);
        QCOMPARE(weekly.site.requestCount("/login"), 2);
        QCOMPARE(weekly.crawl().graph, firstGraph);
        QCOMPARE(weekly.site.requestCount("/list2?key=hunter+%3C2%3E"), 3);
        QVERIFY(weekly.place.contents().contains("Name 4"));
        QVERIFY(!weekly.place.contents().contains("hunter"));
        QVERIFY(!weekly.place.contents().contains("token77"));

        weekly.site.options.isOffline = true;
        QCOMPARE(weekly.crawl().graph, firstGraph);
    }

    void secretMaskGivesBackEveryByte()
    {
        const SecretMask secretMask({"abc", "abcd", "\xC4\x8D"}, "salt");
        const std::string text("\xFF\xFF\xFF abcd abcabc \xC4\x8D%C4%8D\0\xFF", 26);
        QVERIFY(!secretMask.holdsSecret(secretMask.hidden(text)));
        QCOMPARE(secretMask.revealed(secretMask.hidden(text)), text);
        QVERIFY(secretMask.seal() != SecretMask({"abc"}, "salt").seal());
    }

    void secretMaskHidesEverySpelling()
    {
        const SecretMask secretMask({"hunter/2"}, "salt");
        const std::string text = "hunter\\/2 \xFF\xFF\xFE hunter/2hunter%2f2 HUNTER&#47;2 hunter%252F2hunter\\u002F2"
                                 + std::string("h\0u\0n\0t\0e\0r\0/\0002\0", 16);
        const std::string hidden = secretMask.hidden(text);
        QVERIFY(!secretMask.holdsSecret(hidden));
        QVERIFY(!toQt(hidden).contains("hunter", Qt::CaseInsensitive));
        QCOMPARE(secretMask.revealed(hidden), text);
        QCOMPARE(secretMask.blanked("?k=hunter%2f2"), SecretMask({"other"}, "salt").blanked("?k=other"));
        QVERIFY(secretMask.digestOfContent("hunter%2f2") != digestOf("hunter%2f2"));
        // The first release stored such a page under this key.
        QVERIFY(secretMask.digest("?k=hunter%2f2") == digestOf("?k=hunter%2f2"));
    }

    void echoedSecretIsNotStored()
    {
        Weekly weekly;
        weekly.site.given.variables = {{"key", "hunter/2"}};
        weekly.steps =
            "{command: 'call-template', name: 'echo', url: ['/body', '/tag', '/type', '/gone?k=hunter%2f2']}";
        weekly.site.otherTemplates += ", {name: 'echo', steps: [{command: 'onto-elem', about: 's', steps: ["
                                      "{command: 'value-of', property: 'p', selector: 'p'}]}]}";
        weekly.site.route("/body", [](const auto &) { return TestServer::Reply{"<p>a</p><i title='hunter\\/2'>"}; });
        weekly.site.route("/tag", [](const TestServer::Request &request) {
            if (request.headers["if-none-match"] == "\"hunter%2f2\"")
                return TestServer::Reply{.status = 304};
            return TestServer::Reply{.body = "<p>b", .headers = {{"ETag", "\"hunter%2f2\""}}};
        });
        weekly.site.serve("/type", "<p>c", "text/html; key=hunter/2");
        for (const bool isOffline : {false, false, true}) {
            weekly.site.options.isOffline = isOffline;
            QCOMPARE(weekly.crawl().graph, "s p 'a'; p 'b'; p 'c'");
            QVERIFY(!weekly.place.contents().contains("hunter"));
        }
        QCOMPARE(std::ranges::count_if(weekly.site.requests(),
                                       [](const TestServer::Request &request) {
                                           return request.headers["if-none-match"] == "\"hunter%2f2\"";
                                       }),
                 1);
    }

    void offlineRunRequestsNothing()
    {
        Weekly weekly;
        weekly.pages.put("/r2", "", 404);
        const Crawled online = weekly.crawl();
        weekly.site.options.isOffline = true;
        const Crawled offline = weekly.crawl();
        QCOMPARE(offline.graph, online.graph);
        QCOMPARE(offline.problems, online.problems);

        weekly.steps.replace("'detail'", "'renamed'");
        weekly.site.otherTemplates =
            "{name: 'renamed', steps: [{command: 'value-of', property: 'title', selector: 'h1'},"
            "{command: 'call-template', name: 'new', url: '/new'}]}, {name: 'new', steps: []}";
        const Crawled edited = weekly.crawl();
        QCOMPARE(edited.graph, QString(online.graph).replace("name", "title"));
        QCOMPARE(edited.problems.filter("/new the state does not have this page").size(), 1);
        QCOMPARE(weekly.site.requests().size(), 6);
    }

    void offlineRunTellsInlinePagesApart()
    {
        Weekly weekly;
        weekly.site.route("/current", [](const auto &request) {
            return TestServer::Reply{"<h1>Answer " + QByteArray::number(request.attempt)};
        });
        weekly.steps.replace("name: 'detail', selector: 'a'", "name: 'detail', url: '/current', inline: true");
        const QString graph = weekly.crawl().graph;
        QVERIFY(graph.contains("'r4'; name 'Answer 4'"));
        weekly.site.options.isOffline = true;
        QCOMPARE(weekly.crawl().graph, graph);
        weekly.site.options.isOffline = false;
        QVERIFY(weekly.crawl().graph.contains("'r4'; name 'Answer 8'"));
    }

    void forgottenPagesAndOldResultsGo()
    {
        Weekly weekly;
        weekly.crawl();
        weekly.pages.put("/list2", "<li><a href=/r3>r3</a>");
        weekly.crawl();
        QVERIFY(weekly.place.contents().contains("<h1>Name 4"));
        weekly.place.alter("UPDATE pages SET confirmed = confirmed - 61 * 86400");
        weekly.crawl();
        for (const char *table : {"pages", "bodies", "results"})
            QCOMPARE(weekly.place.rowsIn(table), 5);
    }

    void warnsWhenYieldFalls()
    {
        Weekly weekly;
        weekly.site.otherTemplates.replace(", required: true", "");
        weekly.pages.fill(2, 5);
        weekly.crawl();
        weekly.pages.put("/r1", "<title>Name</title><h1></h1>One page is chance");
        QCOMPARE(weekly.crawl().problems, QStringList());
        for (const char *path : {"/r2", "/r3", "/r4", "/r5", "/r6", "/r7", "/r8"})
            weekly.pages.put(path, "<title>Name</title><h1></h1>Redesigned");
        COMPARE_MESSAGES(weekly.crawl().problems,
                         "(h1): this step finds far less than in the last run (matches: 2, before: 9;\nis partial");
    }

    void smallListMayHalve()
    {
        Weekly weekly;
        weekly.pages.fill(1, 7);
        weekly.crawl();
        weekly.pages.fill(1, 3);
        QCOMPARE(weekly.crawl().outcome, Outcome::Complete);
        QCOMPARE(weekly.changes.count(u'-'), 12);
    }

    void pagesThatNewlyDifferFromAFingerprintHoldTheRunBack()
    {
        Weekly weekly;
        weekly.site.otherTemplates.replace("required: true", "fingerprint: {tag: 'h1'}");
        weekly.crawl();
        for (const QByteArray &number : QByteArrayList{"1", "2", "3"}) {
            weekly.pages.put("/r" + number, "<h1>Name " + number + " <span class=badge>Sold</span>");
            weekly.crawl();
            QCOMPARE(weekly.account.verdict.causes.contains(Verdict::Cause::Fingerprints), number == "3");
        }
        weekly.site.options.allowsPartial = true;
        weekly.crawl();
        weekly.site.options.allowsPartial = false;
        QCOMPARE(weekly.crawl().outcome, Outcome::Complete);
    }

    void warnsOnceWhenTheListsEndEarly()
    {
        Weekly weekly;
        weekly.pages.fill(8, 2);
        weekly.crawl();
        weekly.site.options.mostPages = 4;
        QCOMPARE(weekly.crawl().problems, QStringList());
        weekly.site.options.mostPages = SIZE_MAX;
        weekly.pages.fill(2, 2);
        COMPARE_MESSAGES(weekly.crawl().problems, "(matches: 4, before: 16;\nthe run is partial");
    }

    void secondRunIsRefused()
    {
        const StatePlace place;
        const QString name = place.name() + (StatePlace::isDatabase() ? "" : "/deeper");
        auto first = CrawlState::open(name);
        QVERIFY(first);
        QCOMPARE(QFile::permissions(name) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
        QVERIFY(CrawlState::open(name).error().message.contains("another run is using it"));
        first->reset();
        QVERIFY(CrawlState::open(name));
    }

    void foreignStateIsLeftAlone_data()
    {
        addTextRows({"statements", "inPostgres", "message"},
                    {{"newer", "PRAGMA user_version = 99", "UPDATE crowler_format SET version = 99",
                      "its format is version 99"},
                     {"another program's", "PRAGMA application_id = 1", "ALTER TABLE crowler_format RENAME TO theirs",
                      "another program"}});
    }

    void foreignStateIsLeftAlone()
    {
        QFETCH(QString, statements);
        QFETCH(QString, inPostgres);
        QFETCH(QString, message);
        Weekly weekly;
        weekly.crawl();
        weekly.place.alter(statements, inPostgres);
        const QByteArray before = weekly.place.contents();
        QVERIFY(CrawlState::open(weekly.place.name()).error().message.contains(message));
        QCOMPARE(weekly.place.contents(), before);
    }

    void damageFailsTheRun_data()
    {
        addTextRows({"statements", "inPostgres"},
                    {{"result", "UPDATE results SET record = substr(record, 1, 30)", ""},
                     {"result that only the changes read", "UPDATE results SET record = x'00', key = x'00'",
                      "UPDATE results SET record = '0', key = '0'"},
                     {"page", "DELETE FROM results; UPDATE bodies SET body = x'00' WHERE page = 3",
                      "DELETE FROM results; UPDATE bodies SET body = '0' WHERE content = (SELECT content FROM pages "
                      "WHERE url LIKE '%/r1')"}});
    }

    void damageFailsTheRun()
    {
        QFETCH(QString, statements);
        QFETCH(QString, inPostgres);
        Weekly weekly;
        weekly.crawl();
        weekly.place.alter(statements, inPostgres);
        const Crawled result = weekly.crawl();
        QCOMPARE(result.outcome, Outcome::Failed);
        QVERIFY(result.problems.last().contains("it is damaged"));
    }
};

QTEST_GUILESS_MAIN(StateTest)
#include "StateTest.moc"
