#include "tests/crawler/TownRegister.h"
#include "tests/support/TextRows.h"

#include <csignal>

using namespace sowl;

namespace {

using Town = TownRegister;
using Reply = TestServer::Reply;

const QString withState = "--state state --changes week.rdfp";

struct BadWeek
{
    const char *name;
    Town::Trouble trouble;
    const char *verdict; ///< Without a state; null if only a state can tell.
    const char *verdictWithState;
};

QList<BadWeek> badWeeks()
{
    const auto at = Town::at;
    const Town::Trouble toLogInAndBack = [](const QByteArray &target) {
        return target.startsWith("/record?n=4") ? std::optional(Town::redirectTo("/login?back=" + target.mid(10)))
                                                : std::nullopt;
    };
    return {
        {"maintenance", at("/list|/record", Town::maintenance()), "failed", "failed"},
        {"no content", at("/list", {.status = 204}), "failed", "failed"},
        {"next page 404", at("p=1", {.status = 404}), "partial", "partial"},
        {"next page blank", at("p=4", {}), "partial", "partial"},
        {"next page in maintenance", at("p=4", Town::maintenance()), "partial", "partial"},
        {"next page a notice", at("p=4", Town::notice()), "partial", "partial"},
        {"next page a soft 404", at("p=4", Town::framed("Page not found", "<p>Sorry")), "partial", "partial"},
        {"next page an error", at("p=4", Town::framed("Records", "<p class=error>Too many connections")), "partial",
         "partial"},
        {"next page breaks off", at("p=3", {Town(50).page("/list?p=3").body.left(300)}), nullptr, "partial"},
        {"next page a log-in form", at("p=4", Town::logIn()), "partial", "partial"},
        {"next page redirects to the first", at("p=4", Town::redirectTo("/list")), "partial", "partial"},
        {"next page redirects to the second", at("p=4", Town::redirectTo("/list?p=1")), "partial", "partial"},
        {"next page redirects to an alias", at("p=4", Town::redirectTo("/list?p=0")), "partial", "partial"},
        {"robots.txt hides the pager", at("robots", Town::robots("/list?p=")), "partial", "partial"},
        {"robots.txt hides the records", at("robots", Town::robots("/record")), nullptr, "partial"},
        {"all records 404", at("/record", {.status = 404}), "partial", "partial"},
        {"all records ask to log in", at("/record", Town::redirectTo("/login")), "partial", "partial"},
        {"all records redirect to maintenance", at("/record", Town::redirectTo("/down")), "partial", "partial"},
        {"all records in maintenance", at("/record", Town::maintenance()), nullptr, "partial"},
        {"some records 500", at("n=2", {.status = 500}), "partial", "whole"},
        {"one record is blank", at("n=7$", {}), "partial", "whole"},
        {"some records in maintenance", at("n=3", Town::maintenance()), "partial", "whole"},
        {"one record in maintenance", at("n=7$", Town::maintenance()), nullptr, "whole"},
        {"some records a notice", at("n=3", Town::notice()), nullptr, "whole"},
        {"one record a soft 404", at("n=7$", Town::framed("Page not found", "<p>Sorry<br>Try <a>search</a>")), nullptr,
         "whole"},
        {"records without a heading", at("n=3", {Town::notice().body.replace("h1", "h2")}), "partial", "whole"},
        {"one record a notice", at("n=7$", Town::notice()), nullptr, "whole"},
        {"session expires", at("n=4", Town::redirectTo("/login")), "partial", "whole"},
        {"session expires for one", at("n=7$", Town::redirectTo("/login")), "partial", "whole"},
        {"session expires, with a way back", toLogInAndBack, "partial", "whole"},
        {"log-in form in place", at("n=7$", Town::logIn()), nullptr, "whole"},
        {"log-in forms in place", at("n=4", Town::logIn()), "partial", "whole"},
        {"undecodable name", at("n=7$", Town::framed("Nam\xE9 7", "<p class=year>1907")), "partial", "whole"},
    };
}

struct SoundWeek
{
    const char *name;
    std::function<void(Town &)> change;
};

Town::Trouble rewriting(Town &town, const QString &pattern, const QByteArray &from, const QByteArray &to)
{
    return [=, &town](const QByteArray &target) -> std::optional<Reply> {
        if (!QString(target).contains(QRegularExpression(pattern)))
            return {};
        return Reply{town.page(target).body.replace(from, to)};
    };
}

QList<SoundWeek> soundWeeks()
{
    return {
        {"a quarter is removed", [](Town &town) { town.records.resize(38); }},
        {"all are new",
         [](Town &town) {
             for (Town::Record &record : town.records)
                 record = Town::recordNumbered(record.number + 100);
         }},
        {"a dead link", [](Town &town) { town.records[7].hasPage = false; }},
        {"records lose their optional field",
         [](Town &town) {
             for (const int index : {3, 7, 8, 21})
                 town.records[index].year = 0;
             town.records[7].name = "Another name";
         }},
        {"an empty last page",
         [](Town &town) {
             town.trouble = [&town](const QByteArray &target) -> std::optional<Reply> {
                 if (target == "/list?p=5")
                     return Town::framed("Records", "<p>There are no more");
                 return rewriting(town, "p=4", "</ul>", "</ul><a class=next href=?p=5>Next</a>")(target);
             };
         }},
        {"a log-in box beside the data",
         [](Town &town) {
             town.records[7].name = "Another name";
             town.trouble = rewriting(town, "/list|/record", "</header>", Town::logInBox() + "</header>");
         }},
        {"a new banner and footer",
         [](Town &town) {
             town.trouble = rewriting(town, "/list|/record", "<footer><p>", "<aside><b>Vote!</b></aside><footer><i>");
         }},
        {"one more wrapper",
         [](Town &town) { town.trouble = rewriting(town, "/list|/record", "<header>", "<div><header>"); }},
        {"an empty last page with a heading of its own",
         [](Town &town) {
             town.trouble = [&town](const QByteArray &target) -> std::optional<Reply> {
                 if (target == "/list?p=5")
                     return Town::framed("No results", "<ul></ul>");
                 return rewriting(town, "p=4", "</ul>", "</ul><a class=next href=?p=5>Next</a>")(target);
             };
         }},
        {"every page has moved",
         [](Town &town) {
             town.trouble = [&town](const QByteArray &target) -> std::optional<Reply> {
                 if (!target.startsWith("/record"))
                     return {};
                 return target.contains("new=") ? town.page(QByteArray(target).replace("new=", "n="))
                                                : Town::redirectTo(QByteArray(target).replace("n=", "new="));
             };
         }},
        {"aliases of one record",
         [](Town &town) {
             for (const int index : {3, 4, 5, 6}) {
                 town.records[index].name = "Name 6";
                 town.records[index].year = 0;
             }
             town.trouble = Town::at("n=[345]$", Town::redirectTo("/record?n=6"));
         }},
        {"a link to a file",
         [](Town &town) {
             town.records += {.number = 99, .hasPage = false};
             town.trouble = Town::at("n=99", {"%PDF-1.4", 200, {{"Content-Type", "application/pdf"}}});
         }},
    };
}

void addRowsFor(const auto &weeks)
{
    QTest::addColumn<int>("index");
    QTest::addColumn<bool>("hasState");
    for (int index = 0; index < weeks.size(); ++index) {
        QTest::newRow(weeks[index].name) << index << false;
        QTest::addRow("%s, with a state", weeks[index].name) << index << true;
    }
}

QByteArray changesIn(const Town &town)
{
    const QByteArray patch = town.read("week.rdfp");
    return QByteArray(patch.mid(patch.indexOf("TX .\n") + 5).chopped(5)).replace("http://test.example/", "");
}

} // namespace

class WeeksTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("LANGUAGE", "en"); }

    void badWeekReplacesNothing_data() { addRowsFor(badWeeks()); }

    void badWeekReplacesNothing()
    {
        QFETCH(int, index);
        QFETCH(bool, hasState);
        const BadWeek week = badWeeks()[index];
        const char *verdict = hasState ? week.verdictWithState : week.verdict;
        if (!verdict)
            return;
        Town town;
        town.flags = hasState ? withState : "";
        QCOMPARE(town.crawl(), 0);
        QFile::remove(town.folder.filePath("week.rdfp"));
        town.setTrouble(week.trouble);
        // Nor does a second such week get used to it.
        for (int round = 0; round < 2; ++round) {
            const int status = town.crawl();
            QCOMPARE(differenceOf(town.graphIn(), town.truth()), "");
            QCOMPARE(town.reported("/verdict"), verdict);
            QCOMPARE(status, verdict == QByteArray("failed") ? 3 : 1);
            QVERIFY(!town.read("week.rdfp").contains("\nD ") && !town.read("week.rdfp").contains("\nA "));
        }
        town.setTrouble({});
        town.records[7].name = "Back";
        QCOMPARE(town.crawl(), 0);
        QCOMPARE(differenceOf(town.graphIn(), town.truth()), "");
        QVERIFY(!QFile::exists(town.folder.filePath("out.partial.nt")));
    }

    void soundWeekIsPublished_data() { addRowsFor(soundWeeks()); }

    void soundWeekIsPublished()
    {
        QFETCH(int, index);
        QFETCH(bool, hasState);
        Town town;
        town.flags = hasState ? withState : "";
        QCOMPARE(town.crawl(), 0);
        soundWeeks()[index].change(town);
        for (int round = 0; round < 2; ++round) {
            town.crawl();
            QVERIFY2(town.reported("/verdict") == u"whole", qPrintable(town.messages.join(u'\n')));
            QCOMPARE(differenceOf(town.graphIn(), town.truth()), "");
        }
    }

    void otherWaysToLinkAreGuardedToo_data()
    {
        addTextRows({"way", "target", "answer"}, {{"own call, 404", "itself", "p=2", "404"},
                                                  {"own call, redirect", "itself", "p=2", "/list"},
                                                  {"own call, log-in", "itself", "p=2", "/login"},
                                                  {"inline, log-in", "inline", "n=4", "/login"},
                                                  {"inline, 404", "inline", "/record", "404"}});
    }

    void otherWaysToLinkAreGuardedToo()
    {
        QFETCH(QString, way);
        QFETCH(QString, target);
        QFETCH(QString, answer);
        Town town;
        (way == u"inline" ? town.callsInline : town.callsItself) = true;
        town.writeScenario();
        QCOMPARE(town.crawl(), 0);
        town.setTrouble(Town::at(target, answer == u"404" ? Reply{.status = 404} : Town::redirectTo(answer.toUtf8())));
        QCOMPARE(town.crawl(), 1);
        QCOMPARE(differenceOf(town.graphIn(), town.truth()), "");
        QVERIFY(town.read("out.partial.nt").contains("Brno") && !town.read("out.partial.nt").contains("log in"));
    }

    void dataThatIsNoneFails_data()
    {
        addTextRows({"name", "type", "body", "status"},
                    {{"a blank sheet", "b.csv", "text/csv", "", "1"},
                     {"a line of text", "b.csv", "text/csv", "Export failed", "1"},
                     {"a page called a sheet", "b.csv", "text/csv", "<html>\n<h1>Down</h1>\n</html>\n", "1"},
                     {"a page", "b.csv", "text/html", "<h1>Down</h1>", "1"},
                     {"a sheet without rows", "b.csv", "text/csv", "Id,Name\n", "0"},
                     {"an error", "b.json", "application/json", "{\"error\": \"quota\", \"rows\": []}", "1"},
                     {"an empty object", "b.json", "application/json", "{}", "1"},
                     {"no rows", "b.json", "application/json", "{\"rows\": []}", "0"}});
    }

    void dataThatIsNoneFails()
    {
        QFETCH(QString, name);
        QFETCH(QString, type);
        QFETCH(QString, body);
        const bool isSheet = name.endsWith(".csv");
        Crowler job(
            QString("{command: 'call-template', name: 'data', url: ['a%1', '%2']}]}]}, {name: 'data', steps: [{"
                    "command: 'narrow', selector: '.', steps: [{command: 'value-of', property: 'p', selector: %3}")
                .arg(name.mid(1), name,
                     isSheet ? "'cell[column=Name]'" : "{type: 'jsonpath', value: '$.rows[*].name'}"));
        job.site.serve("/a.csv", "Id,Name\n1,Mill\n", "text/csv");
        job.site.serve("/a.json", "{\"rows\": [{\"name\": \"Mill\"}]}", "application/json");
        job.site.serve('/' + name.toUtf8(), body.toUtf8(), type.toUtf8());
        const int status = job.run("-o out.nt");
        QTEST(QString::number(status), "status");
        QCOMPARE(job.read("out.nt") == earlier, status == 1);
    }

    void listThatShrinksToOnePageIsPublished()
    {
        Town town(15);
        town.flags = withState;
        QCOMPARE(town.crawl(), 0);
        town.setTrouble(rewriting(town, "/list", "class=next", "class=forward"));
        QCOMPARE(town.crawl(), 1);
        town.setTrouble({});
        town.records.resize(9);
        QCOMPARE(town.crawl(), 0);
    }

    void partialRunWritesBesideOnlyAnEarlierFile()
    {
        Town town;
        town.setTrouble(Town::at("p=1", {.status = 404}));
        QCOMPARE(town.crawl(), 1);
        QCOMPARE(town.graphIn().size(), 50);
        town.setTrouble(Town::at("p=2", {.status = 404}));
        QVERIFY(QFile::setPermissions(town.folder.filePath("out.nt"), QFile::ReadOwner | QFile::WriteOwner));
        QCOMPARE(town.crawl("--ping " + town.site.url("/ping")), 1);
        QCOMPARE(town.graphIn().size(), 50);
        QCOMPARE(town.graphIn("out.partial.nt").size(), 100);
        QVERIFY(!QFile::permissions(town.folder.filePath("out.partial.nt")).testFlag(QFile::ReadOther));
        QCOMPARE(town.reported("/partialFile") + town.reported("/causes") + town.reported("/written"),
                 "out.partial.nt[gap]false");
        QVERIFY(
            std::ranges::none_of(town.site.requests(), [](const auto &one) { return one.target.startsWith("/ping"); }));
        QCOMPARE(town.crawl("--allow-partial"), 1);
        QCOMPARE(town.graphIn().size(), 100);
    }

    void emptyResultNeedsTheUsersWord()
    {
        Town town;
        QCOMPARE(town.crawl(), 0);
        town.records.clear();
        QCOMPARE(town.crawl(), 3);
        QCOMPARE(town.graphIn().size(), 250);
        QCOMPARE(town.crawl("--allow-partial"), 0);
        QCOMPARE(town.read("out.nt"), "");
    }

    void failedPageKeepsItsTriplesWhileOthersChange()
    {
        Town town(20);
        town.mints = true;
        town.writeScenario();
        town.flags = withState;
        QCOMPARE(town.crawl(), 0);
        const QDateTime lastGood = QDateTime::currentDateTimeUtc();
        town.records[3].name = "New";
        town.records[7].town = "Praha"; // This gives it another IRI.
        town.setTrouble(Town::at("n=7$", {.status = 503}));
        QCOMPARE(town.crawl(), 1);
        QCOMPARE(differenceOf(town.graphIn(), town.truth()), "");
        QCOMPARE(town.reported("/kept/first/0/address"), town.site.url("/record?n=7"));
        const QString since = town.reported("/kept/first/0/since");
        QVERIFY(QDateTime::fromString(since, Qt::ISODate) <= lastGood);
        QCOMPARE(town.crawl(), 1);
        QCOMPARE(differenceOf(town.graphIn(), town.truth()), "");
        QCOMPARE(town.reported("/kept/first/0/since"), since);
    }

    void inlinePageKeepsItsTriplesWhereverItsRecordMoves()
    {
        Town town(20);
        town.callsInline = true;
        town.writeScenario();
        town.flags = withState;
        QCOMPARE(town.crawl(), 0);
        town.takePatch();
        int number = 100;
        for (const Reply &reply : {Reply{.status = 500}, Town::redirectTo("/login"), Reply{.status = 503}}) {
            town.records.prepend({.number = ++number, .hasPage = false});
            town.setTrouble(Town::at("n=(8|9|10\\d)$", reply));
            QCOMPARE(town.crawl(), 1);
            QCOMPARE(town.reported("/verdict") + town.reported("/kept/count"), "whole2");
            QCOMPARE(differenceOf(town.graphIn(), town.truth()), "");
            town.takePatch();
            QCOMPARE(town.copy, town.linesOf("out.nt"));
        }
    }

    void refusedPasswordHoldsBackWhatAGuestSees()
    {
        Town town(20);
        town.write(
            "s.sowl",
            town.read("s.sowl")
                .replace("call-template: {name: 'list'", "call-template: {name: 'start'")
                .replace("templates: [",
                         "templates: [{name: 'none', steps: []}, {name: 'start', steps: ["
                         "{command: 'call-template', name: 'none', url: '/enter', form: {pw: 'x'}, inline: true},"
                         "{command: 'call-template', name: 'list', url: '/list'}]}, "));
        town.site.serve("/enter", "<h1>Welcome</h1><input type=password name=new>");
        QCOMPARE(town.crawl(), 0);
        town.site.serve("/enter", Town::logIn().body);
        town.records.resize(15);
        QCOMPARE(town.crawl(), 1);
        QCOMPARE(town.graphIn().size(), 100);
    }

    void keptTriplesStayInTheirPagesGraph()
    {
        Town town(3);
        const QString arguments = "-o out.nq --provenance --attempts 1 --state state";
        QCOMPARE(town.run(arguments), 0);
        const QSet<QByteArray> before = town.linesOf("out.nq");
        town.setTrouble(Town::at("n=1", {.status = 500}));
        QCOMPARE(town.run(arguments), 1);
        QCOMPARE(town.linesOf("out.nq"), before);
    }

    void newPageThatFailsIsADeadLink()
    {
        Town town(20);
        town.flags = withState;
        QCOMPARE(town.crawl(), 0);
        town.records += {.number = 99, .hasPage = false};
        town.setTrouble(Town::at("n=99", {.status = 500}));
        QCOMPARE(town.crawl(), 1);
        QCOMPARE(differenceOf(town.graphIn(), town.truth()), "");
    }

    void redesignWaitsForTheUsersWord_data() { addTextRows({"word"}, {{"flag", "--allow-partial"}, {"edit", ""}}); }

    void redesignWaitsForTheUsersWord()
    {
        QFETCH(QString, word);
        Town town(20);
        town.flags = withState;
        QCOMPARE(town.crawl(), 0);
        const Town::Graph before = town.truth();
        town.records[3].name = "New";
        town.setTrouble([&](const QByteArray &target) -> std::optional<Reply> {
            const QByteArray body = town.page(target).body;
            const QByteArray content = body.mid(body.indexOf("<h1>")).replace("</main><footer>", "");
            return target.startsWith("/record") ? std::optional(Reply{"<table><tr><td>" + content}) : std::nullopt;
        });
        QCOMPARE(town.crawl(), 1);
        QCOMPARE(town.graphIn(), before);
        if (word.isEmpty())
            town.write("s.sowl", town.read("s.sowl").replace("'h1'", "'td h1'"));
        QCOMPARE(town.crawl(word), 0);
        town.records[4].name = "Newer";
        QCOMPARE(town.crawl(), 0);
        QCOMPARE(differenceOf(town.graphIn(), town.truth()), "");
    }

    void changedScenarioAcceptsNoNotice()
    {
        Town town;
        town.flags = withState;
        QCOMPARE(town.crawl(), 0);
        town.write("s.sowl", town.read("s.sowl").replace("name: 'register'", "name: 'renamed'"));
        town.setTrouble(Town::at("n=3", Town::maintenance()));
        QCOMPARE(town.crawl(), 1);
        QCOMPARE(differenceOf(town.graphIn(), town.truth()), "");
    }

    void listThatAlwaysEndsInADeadLinkIsHeldBackOnce()
    {
        Town town(20);
        town.flags = withState;
        QCOMPARE(town.crawl(), 0);
        const auto endAt = [&](int last) {
            town.setTrouble([&town, last](const QByteArray &target) -> std::optional<Reply> {
                const QByteArray beyond = "?p=" + QByteArray::number(last + 1);
                if (target.endsWith(beyond))
                    return Reply{.status = 404};
                return rewriting(town, QString("p=%1").arg(last), "</ul>",
                                 "</ul><a class=next href=" + beyond + "></a>")(target);
            });
        };
        endAt(1);
        town.crawl();
        QCOMPARE(town.reported("/verdict"), "partial");
        town.crawl("--allow-partial");
        town.records += Town::recordNumbered(20);
        endAt(2);
        town.crawl();
        QCOMPARE(differenceOf(town.graphIn(), town.truth()), "");
        endAt(1);
        town.crawl();
        QCOMPARE(town.reported("/verdict"), "partial");
    }

    void partialWeeksInARowDeleteNothing()
    {
        Town town(30);
        town.flags = withState + " --allow-partial";
        QCOMPARE(town.crawl(), 0);
        town.takePatch();
        town.setTrouble(Town::at("p=1", {.status = 500}));
        for (const int number : {100, 101, 102}) {
            town.records.prepend(Town::recordNumbered(number));
            QCOMPARE(town.crawl(), 1);
            town.takePatch();
            QCOMPARE(differenceOf(town.graphIn(), town.truth()), "");
            QCOMPARE(town.copy, town.linesOf("out.nt"));
        }
        town.setTrouble({});
        town.records.removeAt(12);
        QCOMPARE(town.crawl(), 0);
        town.takePatch();
        QCOMPARE(differenceOf(town.graphIn(), town.truth()), "");
        QCOMPARE(town.copy, town.linesOf("out.nt"));
    }

    void patchOfAKilledRunIsNotLost()
    {
        Town town(3);
        town.flags = withState;
        QCOMPARE(town.crawl(), 0);
        const QByteArray firstId = town.read("week.rdfp").split('\n').first().mid(5);
        town.records[0].name = "Second";
        town.records[1].name = "Passing";
        town.site.route("/ping/rest/", [](const auto &) { return Reply{.fault = TestServer::Fault::Stall}; });
        town.start(town.arguments() + " --ping " + town.site.url("/ping"));
        QTRY_VERIFY_WITH_TIMEOUT(town.read("week.rdfp").contains("Passing"), 30'000);
        town.process.kill();
        QCOMPARE(town.finish(), -1);

        // The patch fits a copy that has the killed run's changes, and one that has not.
        town.records[1].name = "Name 1";
        QCOMPARE(town.crawl(), 0);
        QVERIFY(town.read("week.rdfp").contains("H prev " + firstId));
        QCOMPARE(changesIn(town), "D <r/0> <name> \"Name 0\" .\nD <r/1> <name> \"Passing\" .\n"
                                  "A <r/0> <name> \"Second\" .\nA <r/1> <name> \"Name 1\" .\n");
        QCOMPARE(town.crawl(), 0);
        QCOMPARE(changesIn(town), "");
    }

    void patchForAStoreNamesTheGraph()
    {
        Town town(1);
        town.site.route("/store", [](const auto &) { return Reply{.status = 204}; });
        QCOMPARE(town.run("--no-declarations --graph urn:x:g --graph-store " + town.site.url("/store ") + withState),
                 0);
        QVERIFY(changesIn(town).contains("A <r/0> <name> \"Name 0\" <urn:x:g> .\n"));
    }

    void stateRefusesAnotherBase()
    {
        Town town(1);
        town.flags = withState;
        QCOMPARE(town.crawl(), 0);
        const qsizetype requests = town.site.requests().size();
        town.base = "http://other.example/";
        town.writeScenario();
        QCOMPARE(town.crawl(), 3);
        COMPARE_MESSAGES(town.messages, "a state of its own");
        QCOMPARE(town.site.requests().size(), requests);
    }

    void resumedRunAsksAgainForWhatCameWhileTheSiteWasDown()
    {
        Town town(20);
        town.flags = withState;
        QCOMPARE(town.crawl(), 0);
        for (Town::Record &record : town.records)
            record.name += " anew";
        town.setTrouble([](const QByteArray &target) -> std::optional<Reply> {
            if (target == "/record?n=19")
                return Reply{.fault = TestServer::Fault::Stall};
            if (target == "/record?n=5")
                return Town::framed("Nam\xE9 5", "<p class=year>1905");
            return Town::at("/record", Town::maintenance())(target);
        });
        town.start(town.arguments() + " --timeout 600 --concurrency 1");
        QTRY_COMPARE_WITH_TIMEOUT(town.site.requestCount("/record?n=19"), 2, 30'000);
        town.process.terminate();
        QCOMPARE(town.finish(), 128 + SIGTERM);
        town.setTrouble({});
        QCOMPARE(town.crawl(), 0);
        QCOMPARE(town.reported("/resumed"), "true");
        QCOMPARE(differenceOf(town.graphIn(), town.truth()), "");
    }

    void noticeWithALaterDateDoesNotOutlastTheOutage()
    {
        Town town(5);
        town.flags = withState;
        town.site.route("/list", [&](const TestServer::Request &request) {
            if (request.headers["if-modified-since"].contains("Jun"))
                return Reply{.status = 304};
            Reply reply = request.attempt == 2 ? Town::framed("Records", "<ul></ul>") : town.page("/list");
            reply.headers["Last-Modified"] =
                request.attempt == 2 ? "Mon, 01 Jun 2026 10:00:00 GMT" : "Thu, 01 Jan 2026 10:00:00 GMT";
            return reply;
        });
        QCOMPARE(town.crawl(), 0);
        QCOMPARE(town.crawl(), 3);
        QCOMPARE(town.crawl(), 0);
    }

    void stateIsPrivateInAFolderThatExists()
    {
        Town town(1);
        QVERIFY(QDir(town.folder.path()).mkdir("state"));
        town.write("state/notes.txt", "");
        QCOMPARE(town.crawl(withState), 0);
        const QFileInfoList files = QDir(town.folder.filePath("state")).entryInfoList({"state.*"}, QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QFileInfo &file : files)
            QCOMPARE(file.permissions() & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
    }

    void endlessCalendarEndsAsAPartialRun_data() { addTextRows({"way"}, {{"pager", ""}, {"own call", "itself"}}); }

    void endlessCalendarEndsAsAPartialRun()
    {
        QFETCH(QString, way);
        Town town;
        town.callsItself = !way.isEmpty();
        town.writeScenario();
        town.setTrouble([](const QByteArray &target) -> std::optional<Reply> {
            const int month = target.mid(8).toInt();
            if (!target.startsWith("/list") || month < 4)
                return {};
            const QByteArray next = "<a class=next href=?p=" + QByteArray::number(month + 1) + ">Next</a>";
            return Town::framed("Records", "<p>" + QLocale::c().monthName(1 + month % 12).toUtf8() + "</p>" + next);
        });
        QCOMPARE(town.crawl("--max-chain 30"), 1);
        QCOMPARE(town.reported("/causes") + town.reported("/failures/max-chain/count"), "[gap]1");
        QCOMPARE(town.site.requestCount("/list?p=29") - town.site.requestCount("/list?p=30"), 1);
    }
};

QTEST_GUILESS_MAIN(WeeksTest)
#include "WeeksTest.moc"
