#include "tests/crawler/RegisterJob.h"
#include "tests/crawler/TokenService.h"
#include "tests/support/PostgreSql.h"
#include "tests/support/TextRows.h"

#include <QRegularExpression>
#include <QSemaphore>

#include <csignal>
#include <thread>

using namespace sowl;
using namespace std::chrono_literals;

namespace {

using Request = TestServer::Request;
using Reply = TestServer::Reply;

constexpr int patience = 60'000;

/// A leader on a register, and its workers.
struct Crew : RegisterJob
{
    Crew(const PostgreSql &server, int lists, int perList)
        : RegisterJob(lists, perList), address(server.address(QTest::currentTestFunction()).toLower())
    {
    }
    ~Crew()
    {
        open();
        pages.hold({});
        for (Crowler &worker : workers) {
            worker.process.kill();
            worker.process.waitForFinished();
        }
    }

    void lead(const QString &arguments = {})
    {
        start("-o out.nt --report r.json --state " + address + ' ' + arguments);
    }

    /// It runs in an empty folder, as on another machine.
    Crowler &join(const QString &arguments = {}, const QString &program = CROWLER)
    {
        Crowler &worker = workers.emplace_back();
        QFile::remove(worker.folder.filePath("s.sowl"));
        worker.process.start(program, QProcess::splitCommand("worker --state " + address + ' ' + arguments));
        return worker;
    }

    Json status() const
    {
        QProcess program;
        program.start(CROWLER, {"status", "--json", "--state", address});
        program.waitForFinished(patience);
        const Json json = Json::parse(program.readAllStandardOutput().toStdString(), nullptr, false);
        return json.is_object() ? json : Json::object();
    }

    int64_t workersWith(const char *count) const
    {
        return std::ranges::count_if(status().value("workers", Json::array()),
                                     [&](const Json &worker) { return worker[count] > 0; });
    }

    qsizetype recordsAsked()
    {
        return std::ranges::count_if(site.requests(), [](const Request &request) {
            return request.target.startsWith("/r") && request.target != "/robots.txt";
        });
    }

    /// Keeps the records' pages back until `open`.
    void close()
    {
        pages.hold([this](const Request &request) {
            if (!request.target.startsWith("/r"))
                return;
            gate.acquire();
            gate.release();
        });
    }
    void open() { gate.release(); }

    /// Each holds visits when this returns, with the site closed.
    void assemble(int workerCount, const QString &leaders = {}, const QString &others = {})
    {
        close();
        lead(leaders);
        for (int index = 0; index < workerCount; ++index)
            join(others);
        QTRY_COMPARE_WITH_TIMEOUT(workersWith("leased"), workerCount + 1, patience);
    }

    QStringList alone(const QString &arguments = {})
    {
        run("-o alone.nt --concurrency 8 " + arguments);
        pages.takeSent();
        return sortedLines("alone.nt");
    }

    void replaceInScenario(const QByteArray &before, const QByteArray &after)
    {
        write("s.sowl", read("s.sowl").replace(before, after));
    }

    QString address;
    QSemaphore gate;
    std::list<Crowler> workers;
};

/// Records say "Members only" without a session, which a form on the first page begins.
void requireLogIn(Crew &crew, std::atomic<int> &logIns, const std::atomic<int> &mostLogIns)
{
    crew.replaceInScenario("{name: 'init', steps: [",
                           "{name: 'enter', steps: []}, {name: 'init', steps: [{command: 'call-template', name: "
                           "'enter', inline: true, url: '/enter', form: {password: '${password}'}}, ");
    crew.site.route("/enter", [&](const Request &request) {
        if (request.body != "password=hunter2" || logIns >= mostLogIns)
            return Reply{.status = 403};
        return Reply{.headers = {{"Set-Cookie", "session=token" + QByteArray::number(++logIns)}}};
    });
    crew.pages.intercept([](const Request &request) {
        const bool isShutOut = request.target.startsWith("/r") && !request.headers["cookie"].contains("session=");
        return isShutOut ? std::optional(Reply{"<h1>Members only"}) : std::nullopt;
    });
}

} // namespace

class WorkersTest : public QObject
{
    Q_OBJECT

    PostgreSql server;

private slots:
    void initTestCase() { qputenv("LANGUAGE", "en"); }

    void workersObeyTheVerdict()
    {
        Crew crew(server, 10, 20);
        crew.pages.put("/login", "<h1>Please log in</h1><input type=password>");
        const QStringList expected = crew.alone();
        crew.lead();
        QCOMPARE(crew.finish(), 0);
        // Each process follows some of the redirects.
        crew.pages.intercept([](const Request &request) {
            const TestServer::Reply toLogIn{.status = 302, .headers = {{"Location", "/login"}}};
            return request.target.endsWith('7') && request.target.startsWith("/r") ? std::optional(toLogIn)
                                                                                   : std::nullopt;
        });
        crew.assemble(2, "--concurrency 2");
        crew.open();
        QCOMPARE(crew.finish(), 1);
        QCOMPARE(crew.sortedLines("out.nt"), expected);
        QCOMPARE(crew.reported("/verdict") + crew.reported("/kept/count"), "\"whole\"20");

        crew.pages.put("/list5", "", 404);
        crew.lead();
        QCOMPARE(crew.finish(), 1);
        QCOMPARE(crew.reported("/verdict") + crew.reported("/written"), "\"partial\"false");
    }

    void eachWorkerGetsItsOwnToken()
    {
        Crew crew(server, 1, 1);
        TokenService service(crew.site, 400, 10, 1000);
        crew.write("s.sowl", service.scenario("{0..39}0", 1));
        std::atomic<bool> isFirst = true;
        service.onItems([&](const Request &) {
            // The others wait for a template's first page.
            if (!isFirst.exchange(false)) {
                crew.gate.acquire();
                crew.gate.release();
            }
        });
        const auto open = qScopeGuard([&] { crew.open(); });
        crew.lead("--concurrency 1 --no-declarations --set secret=s3cr3t");
        crew.join("--set secret=s3cr3t");
        QTRY_COMPARE_WITH_TIMEOUT(service.logIns(), 2, patience);
        crew.open();
        QCOMPARE(crew.finish(), 0);
        QCOMPARE(crew.sortedLines("out.nt").size(), 400);
    }

    void workersReadLargeDataInPieces()
    {
        constexpr int tables = 24;
        constexpr int rows = 450;
        Crew crew(server, 1, 1);
        crew.write("s.sowl", QString("{ontology: {base: 'http://test.example/'}, call-template: {name: 'a', url: '%1'},"
                                     "templates: [{name: 'a', steps: [{command: 'onto-elem', typeof: 'Row', selector: "
                                     "'row', steps: [{command: 'value-of', property: 'id', selector: {type: 'column', "
                                     "value: 'id'}}]}]}]}")
                                 .arg(crew.site.url("/r?{1..%1}").arg(tables))
                                 .toUtf8());
        crew.site.route("/r", [&](const Request &request) {
            // The others wait for a template's first page.
            if (request.target != "/r?1") {
                crew.gate.acquire();
                crew.gate.release();
            }
            QByteArray table = "id,note\n";
            for (int row = 0; row < rows; ++row)
                table += request.target + '-' + QByteArray::number(row) + ',' + QByteArray(10'000, 'x') + '\n';
            return Reply{table, 200, {{"Content-Type", "text/csv"}}};
        });
        crew.assemble(2, "--concurrency 1 --no-declarations");
        crew.open();
        QCOMPARE(crew.finish(), 0);
        const QStringList shared = crew.sortedLines("out.nt");
        QCOMPARE(shared.size(), 2 * tables * rows);
        QVERIFY(shared == crew.alone("--no-declarations"));
    }

    void workersShareTheVisitsAndGiveOneGraph()
    {
        Crew crew(server, 10, 20);
        crew.pages.put("/r7", "<h2>No name");
        crew.pages.put("/r150", "", 404);
        const QStringList expected = crew.alone();
        QStringList messages = crew.messages;
        QFile::remove(crew.folder.filePath("out.nt"));
        crew.assemble(3, "--concurrency 2");
        crew.open();
        QCOMPARE(crew.finish(), 1);
        for (Crowler &worker : crew.workers) {
            QCOMPARE(worker.finish(), 0);
            QCOMPARE(worker.messages, QStringList());
        }
        QCOMPARE(crew.sortedLines("out.nt"), expected);
        messages.sort();
        crew.messages.sort();
        QCOMPARE(crew.messages, messages);
        QStringList sent = crew.pages.takeSent().split(u' ');
        QCOMPARE(sent.removeDuplicates(), 0);
        QCOMPARE(crew.reported("/pages/total"), "210");
        QCOMPARE(crew.workersWith("made"), 4);
        const Json status = crew.status();
        QCOMPARE(toQt(Json{status["status"], status["made"], status["waiting"], status["failed"]}.dump()),
                 R"(["idle",210,0,2])");
    }

    void killsAndRestartsLoseAndDoubleNothing()
    {
        Crew crew(server, 40, 25);
        const QStringList expected = crew.alone();
        crew.assemble(3, "--concurrency 2 --changes c.rdfp");
        // The site gives pages in rations, so that each blow falls while visits are under way.
        QSemaphore ration;
        crew.pages.hold([&](const Request &) { ration.acquire(); });
        crew.open();
        const auto drain = qScopeGuard([&] {
            ration.release(100'000);
            crew.process.kill();
            crew.pages.hold({});
        });
        auto victim = crew.workers.begin();
        for (int round = 0; round < 6; ++round) {
            ration.release(120);
            QTRY_VERIFY_WITH_TIMEOUT(ration.available() < 40, patience);
            if (round % 3 == 1) {
                server.crash();
                server.start();
            } else {
                (victim++)->process.kill();
                crew.join();
            }
        }
        ration.release(100'000);
        QVERIFY(crew.process.waitForFinished(2 * patience));
        QCOMPARE(crew.finish(), 0);
        QCOMPARE(crew.sortedLines("out.nt"), expected);
        QCOMPARE(crew.sortedLines("c.rdfp").filter(QRegularExpression("^A ")).size(), expected.size());
        QCOMPARE(crew.status().value("made", 0), 1040);
    }

    void leaderThatIsKilledResumes()
    {
        Crew crew(server, 4, 20);
        const QStringList expected = crew.alone();
        crew.assemble(1, {}, "--stay");
        crew.process.kill();
        crew.finish();
        QTRY_COMPARE_WITH_TIMEOUT(crew.status().value("status", ""), "interrupted", patience);
        crew.lead();
        QTRY_COMPARE_WITH_TIMEOUT(crew.status().value("status", ""), "running", patience);
        QTRY_VERIFY_WITH_TIMEOUT(crew.workersWith("leased") == 2, patience);
        crew.open();
        QCOMPARE(crew.finish(), 0);
        QCOMPARE(crew.sortedLines("out.nt"), expected);
        QCOMPARE(crew.reported("/resumed"), "true");
        crew.workers.front().process.terminate();
        QCOMPARE(crew.workers.front().finish(), 128 + SIGTERM);
    }

    void hostsLimitsHoldAcrossWorkers()
    {
        Crew crew(server, 1, 80);
        std::atomic<int> underWay = 0;
        std::atomic<int> most = 0;
        crew.assemble(3, "--per-host 2 --delay 20");
        // Two are let in, and wait at the gate. All four processes have more that they would like to ask for.
        QTRY_COMPARE_WITH_TIMEOUT(crew.recordsAsked(), 2, patience);
        crew.pages.hold([&](const Request &) {
            most = std::max(most.load(), ++underWay);
            std::this_thread::sleep_for(50ms); // The site's time to answer, which is more than two delays.
            --underWay;
        });
        crew.open();
        QCOMPARE(crew.finish(), 0);
        crew.pages.hold({});
        QCOMPARE(most, 2);
        QCOMPARE(crew.workersWith("made"), 4);
    }

    void delayHoldsAcrossWorkers()
    {
        Crew crew(server, 1, 60);
        crew.assemble(3, "--concurrency 2 --delay 50");
        const auto opened = std::chrono::steady_clock::now();
        const qsizetype left = 60 - crew.recordsAsked();
        crew.open();
        QCOMPARE(crew.finish(), 0);
        // A least time cannot fail on a slow machine. Two requests may have been on their way.
        QVERIFY(crew.site.requests().last().arrival - opened >= (left - 3) * 50ms);
    }

    void eachWorkerLogsInAndNoSecretIsStored()
    {
        std::atomic<int> logIns = 0;
        const std::atomic<int> mostLogIns = 100;
        Crew crew(server, 3, 20);
        requireLogIn(crew, logIns, mostLogIns);
        const QStringList expected = crew.alone("--set password=hunter2");
        QCOMPARE(expected.filter("Name ").size(), 60);
        crew.assemble(2, "--concurrency 2 --set password=hunter2", "--set password=hunter2");
        QTRY_COMPARE_WITH_TIMEOUT(logIns, 4, patience);
        const QByteArray stored = server.run(crew.address.section(u'#', 1),
                                             "SET bytea_output = escape; TABLE crawl; TABLE visits; TABLE pages");
        QVERIFY(stored.contains("${password}") && stored.contains("/r1"));
        QVERIFY(!stored.contains("hunter2") && !stored.contains("token"));
        crew.open();
        QCOMPARE(crew.finish(), 0);
        QCOMPARE(crew.sortedLines("out.nt"), expected);
    }

    void workerThatCannotTakePartLeaves()
    {
        std::atomic<int> logIns = 0;
        std::atomic<int> mostLogIns = 2;
        Crew crew(server, 3, 20);
        requireLogIn(crew, logIns, mostLogIns);
        const QStringList expected = crew.alone("--set password=hunter2");
        crew.assemble(0, "--concurrency 2 --set password=hunter2");
        QTRY_VERIFY_WITH_TIMEOUT(crew.status().value("waiting", 0) > 20, patience);
        for (const auto &[arguments, message] : {std::pair{"", "has no value"},
                                                 {"--set password=mistyped", "other variables"},
                                                 {"--set password=hunter2", "may log in cannot be read again"}}) {
            Crowler &worker = crew.join(arguments);
            QCOMPARE(worker.finish(), 3);
            COMPARE_MESSAGES(worker.messages, message);
        }
        crew.open();
        QCOMPARE(crew.finish(), 0);
        QCOMPARE(crew.sortedLines("out.nt"), expected);
    }

    void workerWithOtherLookUpFilesIsRefused_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("table") << QByteArray("location: 'names.csv', key: 'value', value: 'link'");
        QTest::newRow("decisions") << QByteArray("service: '%1', decisions: 'names.csv'");
    }

    void workerWithOtherLookUpFilesIsRefused()
    {
        QFETCH(QByteArray, source);
        Crew crew(server, 2, 10);
        crew.replaceInScenario("settings:", "lookups: {names: {"
                                                + source.replace("%1", crew.site.url("/service").toUtf8())
                                                + "}}, settings:");
        crew.write("names.csv", "value,link\nBrno,http://a.example/1\n");
        crew.assemble(0);
        crew.write("names.csv", "value,link\nBrno,http://a.example/2\n");
        Crowler &worker = crew.join();
        QCOMPARE(worker.finish(), 3);
        COMPARE_MESSAGES(worker.messages, "or look-ups");
        crew.open();
        QCOMPARE(crew.finish(), 0);
    }

    void workerOfAnotherBuildIsRefused()
    {
        Crew crew(server, 2, 10);
        QFile other(crew.folder.filePath("crowler"));
        QVERIFY(QFile::copy(CROWLER, other.fileName()) && other.open(QFile::Append) && other.putChar(0));
        other.close();
        crew.assemble(0);
        Crowler &worker = crew.join({}, other.fileName());
        QCOMPARE(worker.finish(), 3);
        COMPARE_MESSAGES(worker.messages, "another build of crowler");
        crew.open();
        QCOMPARE(crew.finish(), 0);
    }

    void workerTakesTheEngineThatTheLeaderChose()
    {
        Crew crew(server, 1, 16);
        crew.replaceInScenario("engine: 'static'", "engine: 'auto'");
        for (int index = 1; index <= 16; ++index)
            crew.pages.put("/r" + QByteArray::number(index),
                           "<script>document.write('<h1>Made by ' + 'script')</script>");
        crew.pages.hold([&](const Request &request) {
            if (request.target.startsWith("/r") && request.target != "/r1") {
                crew.gate.acquire();
                crew.gate.release();
            }
        });
        crew.lead("--concurrency 1");
        crew.join();
        QTRY_COMPARE_WITH_TIMEOUT(crew.workersWith("leased"), 2, patience);
        crew.open();
        QVERIFY(crew.process.waitForFinished(2 * patience));
        QCOMPARE(crew.finish(), 0);
        QCOMPARE(crew.sortedLines("out.nt").filter("Made by script").size(), 16);
    }

    void harvestReachesEachDocumentByItsShortestWay()
    {
        Crew crew(server, 0, 0);
        const auto seeAlso = [](const QByteArray &to) {
            return "<> <http://www.w3.org/2000/01/rdf-schema#seeAlso> <" + to + "> .\n";
        };
        crew.site.serve("/a", seeAlso("/near") + seeAlso("/b"), "text/turtle");
        crew.site.serve("/b", seeAlso("/too-far"), "text/turtle");
        crew.site.serve("/near", seeAlso("/within"), "text/turtle");
        crew.site.serve("/within", "<> <http://test.example/is> 'reached' .", "text/turtle");
        // It is answered last, and names as its own data what the other only links to.
        crew.site.route("/page", [&](const Request &) {
            crew.gate.acquire();
            crew.gate.release();
            return Reply{"<link rel=alternate type=text/turtle href=/near>"};
        });
        crew.process.start(CROWLER, {"harvest", crew.site.url("/a"), crew.site.url("/page"), "--depth=1", "--delay=0",
                                     "--state", crew.address});
        Crowler &worker = crew.join();
        QTRY_COMPARE_WITH_TIMEOUT(crew.status().value("waiting", 0), 3, patience);
        QTRY_VERIFY_WITH_TIMEOUT(crew.status()["workers"].size() == 2, patience);
        crew.open();
        QCOMPARE(crew.finish(), 0);
        QCOMPARE(worker.finish(), 0);
        QVERIFY(crew.output.contains("reached"));
        QCOMPARE(crew.site.requestCount("/too-far"), 0);
    }

    void messagesNameTheCauseAndNoPassword_data()
    {
        addTextRows({"arguments", "status", "message"},
                    {{"no state", "worker", "2", "name one state"},
                     {"folder", "worker --state here", "2", "need a state in PostgreSQL"},
                     {"other scheme", "status mysql://u:hunter2@127.0.0.1/d", "2", "starts with postgresql://"},
                     {"bare at sign", "status postgresql://u:hunter2@hunter2@127.0.0.1/d", "2", "is not of the form"},
                     {"no database", "--scenario s.sowl --state postgresql://tester:hunter2@SERVER/none", "3",
                      "does not exist"},
                     {"no run", "worker --wait 0 postgresql://tester@SERVER/postgres", "0", "no run to join"},
                     {"no such state", "status postgresql://tester@SERVER/postgres", "3", "there is none"}});
    }

    void messagesNameTheCauseAndNoPassword()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, status);
        QFETCH(QString, message);
        Crowler crowler;
        arguments.replace("SERVER", server.address({}).section(u'@', 1).section(u'/', 0, 0));
        crowler.process.start(CROWLER, QProcess::splitCommand(arguments));
        QCOMPARE(crowler.finish(), status.toInt());
        QVERIFY2(crowler.messages.value(0).contains(message), qPrintable(crowler.messages.join(u'\n')));
        QVERIFY(crowler.messages.filter("hunter2").isEmpty());
    }

    void statusReadsAFolderToo()
    {
        RegisterJob job(1, 3);
        QCOMPARE(job.run("--state state"), 0);
        job.process.start(CROWLER, {"status", "state"});
        QCOMPARE(job.finish(), 0);
        QCOMPARE(job.output, "Run 1 is over.\nPages: 4 of this run, 4 stored\n");
    }
};

QTEST_GUILESS_MAIN(WorkersTest)
#include "WorkersTest.moc"
