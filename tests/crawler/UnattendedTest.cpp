#include "tests/crawler/RegisterJob.h"
#include "tests/crawler/StatePlace.h"
#include "tests/support/TextRows.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QRegularExpression>

#include <csignal>

using namespace sowl;

namespace {

struct Job : RegisterJob
{
    using RegisterJob::RegisterJob;

    StatePlace place;
    QString state = " --state " + place.name();
};

} // namespace

class UnattendedTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("LANGUAGE", "en"); }
    void cleanupTestCase() { StatePlace::server(true); }

    void twentyKillsLoseAndDoubleNothing()
    {
        Job job(40, 25);
        QCOMPARE(job.run("-o whole.nt --concurrency 8"), 0);
        const QString arguments = "-o out.nt --changes c.rdfp --report r.json --concurrency 8 --delay 3" + job.state;
        const quint32 seed = QRandomGenerator::global()->generate();
        qInfo("seed %u", seed);
        QRandomGenerator random(seed);
        std::atomic<int> requestsLeft = 0;
        std::atomic<pid_t> victim = 0;
        // The last record never comes, so that no run ends before its kill.
        job.pages.intercept([&](const TestServer::Request &request) {
            const bool isLast = request.target == "/r1000";
            if (const pid_t process = --requestsLeft <= 0 || isLast ? victim.exchange(0) : 0)
                kill(process, SIGKILL);
            return isLast ? std::optional(TestServer::Reply{.fault = TestServer::Fault::Stall}) : std::nullopt;
        });
        for (int round = 0; round < 20; ++round) {
            requestsLeft = round == 0 ? 300 : random.bounded(1, 200); // The first outlasts a save.
            job.start(arguments);
            QVERIFY(job.process.waitForStarted());
            victim = pid_t(job.process.processId());
            QCOMPARE(job.finish(), -1);
            QCOMPARE(job.read("out.nt"), earlier);
        }
        job.pages.intercept({});
        QCOMPARE(job.run(arguments), 0);
        QCOMPARE(job.sortedLines("out.nt"), job.sortedLines("whole.nt"));
        QCOMPARE(
            job.sortedLines("c.rdfp").filter(QRegularExpression("^A ")).replaceInStrings(QRegularExpression("^A "), ""),
            job.sortedLines("whole.nt"));
        QCOMPARE(job.reported("/resumed"), "true");
        QVERIFY(job.reported("/pages/fromState").toInt() > 0);
        QCOMPARE(QDir(job.folder.path()).entryList(QDir::Files | QDir::Hidden).join(u' '),
                 "c.rdfp out.nt r.json s.sowl whole.nt");
    }

    void patchesFormALog()
    {
        Job job(1, 2);
        const QString arguments = "-o out.nt --changes c.rdfp" + job.state;
        QCOMPARE(job.run(arguments), 0);
        const QList<QByteArray> first = job.read("c.rdfp").split('\n');
        QVERIFY(first[0].startsWith("H id <uuid:"));
        QCOMPARE(first[1], "TX .");

        job.pages.put("/r2", "<h1>\"New\" \\");
        QCOMPARE(job.run("--changes c.rdfp -o /dev/full --format nt" + job.state), 3);
        QCOMPARE(job.read("c.rdfp").split('\n'), first);
        QCOMPARE(job.run(arguments), 0);
        QCOMPARE(job.read("c.rdfp").split('\n').mid(1).join('\n').replace("http://test.example/", ""),
                 QByteArray(first[0]).replace("H id", "H prev")
                     + "\nTX .\nD <r2> <name> \"Name 2\" .\nA <r2> <name> \"\\\"New\\\" \\\\\" .\nTC .\n");
    }

    void secondRunTouchesNothing()
    {
        Job job(1, 1);
        job.pages.intercept([](const auto &) { return TestServer::Reply{.fault = TestServer::Fault::Stall}; });
        job.start("--timeout 600" + job.state);
        QTRY_COMPARE_WITH_TIMEOUT(job.site.requestCount("/"), 1, 30'000);
        Job second(1, 1);
        QCOMPARE(second.run("-o out.nt --report r.json" + job.state), 3);
        COMPARE_MESSAGES(second.messages, "another run is using it");
        QVERIFY(second.leftAllAsItWas() && second.site.requests().isEmpty());
        job.process.terminate();
        QCOMPARE(job.finish(), 128 + SIGTERM);
    }

    void provenanceNamesEachPage()
    {
        Job job(1, 1);
        const QDateTime before = QDateTime::currentDateTimeUtc().addSecs(-1);
        QCOMPARE(job.run("-o a.nq --provenance --no-declarations" + job.state), 0);
        QString text = job.sortedLines("a.nq").join(u'\n').remove("http://www.w3.org/ns/");
        for (const char *page : {"/", "/r1"}) {
            const QString graph = QRegularExpression(QString("<(page-\\w+)> <prov#wasDerivedFrom> <%1> \\.").arg(page))
                                      .match(text)
                                      .captured(1);
            QVERIFY(!graph.isEmpty());
            const QString time =
                QRegularExpression(graph + "> <prov#generatedAtTime> \"(.+?)\"\\^\\^<\\S+#dateTime> \\.")
                    .match(text)
                    .captured(1);
            QVERIFY(QDateTime::fromString(time, Qt::ISODate) >= before);
            text.replace(graph, page);
        }
        QVERIFY(text.contains("<r1> <id> \"r1\" </> ."));
        QVERIFY(text.contains("<r1> <name> \"Name 1\" </r1> ."));
        QCOMPARE(job.run("-o b.nq --provenance --no-declarations" + job.state), 0);
        QCOMPARE(job.sortedLines("b.nq"), job.sortedLines("a.nq"));
    }

    void provenanceHidesSecrets()
    {
        Crowler crowler("{command: 'call-template', name: 'init', url: ['in?key=${key}&y=${year}', '/${key}']}, "
                        + readNames);
        crowler.site.serve("/in", "<p>Bob");
        crowler.site.serve("/hunter2", "<p>Cy");
        QCOMPARE(crowler.run("--format trig --provenance --set key=hunter2 --set year=2024 --report r.json"), 0);
        QVERIFY(crowler.output.contains("/in?y=2024>"));
        QVERIFY(crowler.output.contains("\"Cy\""));
        QCOMPARE(crowler.output.count("wasDerivedFrom"), 2);
        QVERIFY(!(crowler.output + crowler.read("r.json")).contains("hunter2"));
        COMPARE_MESSAGES(crowler.messages, "some graphs do not name their page");
    }

    void reportCountsAndCompares()
    {
        Job job(2, 5);
        job.pages.put("/r1", "", 404);
        job.pages.put("/r2", "", 403);
        job.pages.put("/r3", "<h2>Name 3");
        job.site.serve("/robots.txt", "User-agent: *\nDisallow: /r4", "text/plain");
        QCOMPARE(job.run("-o out.nt --no-declarations --report r.json --allow-partial"), 1);
        QCOMPARE(job.reported("/outcome"), "\"incomplete\"");
        QCOMPARE(job.reported("/triples"), "26");
        QCOMPARE(job.reported("/pages/failed") + job.reported("/pages/disallowed"), "31");
        QCOMPARE(job.reported("/failures/not-found/first/0/address"), u'"' + job.site.url("/r1") + u'"');
        QCOMPARE(job.reported("/failures/http-status/count") + job.reported("/failures/required-step/count"), "11");
        QCOMPARE(job.reported("/steps/1/matches"), "10");

        // A run that fails is no measure for the next.
        job.pages.put("/", "", 404);
        QCOMPARE(job.run("-o out.nt --report r.json"), 3);
        QCOMPARE(job.reported("/outcome") + job.reported("/written"), "\"failed\"false");

        job.pages.fill(2, 1);
        QCOMPARE(job.run("-o out.nt --report r.json"), 0);
        COMPARE_MESSAGES(job.messages, "this step finds far less than in the last run (matches: 2, before: 10;");
        QCOMPARE(job.reported("/warnings/first/0/reason"), "\"yield\"");
    }

    void earlierStateStandsInForAPage_data() { earlierStateOpensWhole_data(); }

    void earlierStateStandsInForAPage()
    {
        QFETCH(QString, fixture);
        Job job(1, 1);
        QVERIFY(job.place.restore(fixture));
        job.place.alter("DELETE FROM pages WHERE CAST(url AS TEXT) LIKE '%/r1.html'",
                        "DELETE FROM pages WHERE url LIKE '%/r1.html'");
        QFile::remove(job.folder.filePath("s.sowl"));
        QVERIFY(QFile::copy(fixture + "/register.sowl", job.folder.filePath("s.sowl")));
        QCOMPARE(job.run("-o out.nt --no-declarations --offline --changes c.rdfp --report r.json --set key=fixture-key"
                         + job.state),
                 1);
        QCOMPARE(job.sortedLines("out.nt").join(u'\n'),
                 "<r1> <id> \"r1\" .\n<r1> <name> \"Čapek\"@cs .\n<r2> <id> \"r2\" .");
        QCOMPARE(job.reported("/changes") + job.reported("/kept/count"), "{\"added\":0,\"removed\":0}1");
    }

    void earlierStateOpensWhole_data()
    {
        addTextRows({"fixture"}, {{"version 1", FIXTURES "/state-v1"}, {"version 2", FIXTURES "/state-v2"}});
    }

    void earlierStateOpensWhole()
    {
        QFETCH(QString, fixture);
        Job job(1, 1);
        QVERIFY(job.place.restore(fixture));
        QFile scenario(fixture + "/register.sowl");
        QVERIFY(scenario.open(QIODevice::ReadOnly));
        job.write("s.sowl", scenario.readAll().replace("\"name\", \"selector\"", "\"title\", \"selector\""));
        QCOMPARE(job.run("-o out.nt --no-declarations --offline --changes c.rdfp --report r.json --set key=fixture-key"
                         + job.state),
                 1);
        COMPARE_MESSAGES(job.messages, "/r2.html: HTTP status 404");
        QCOMPARE(job.sortedLines("out.nt").join(u'\n'),
                 "<r1> <id> \"r1\" .\n<r1> <title> \"Čapek\"@cs .\n<r2> <id> \"r2\" .");
        QCOMPARE(job.sortedLines("c.rdfp").filter("Čapek").join(u'\n'),
                 "A <r1> <title> \"Čapek\"@cs .\nD <r1> <name> \"Čapek\"@cs .");
        QCOMPARE(job.reported("/changes"), "{\"added\":1,\"removed\":1}");
        QCOMPARE(job.reported("/steps/0/earlier/matches"), "2");
    }
};

QTEST_GUILESS_MAIN(UnattendedTest)
#include "UnattendedTest.moc"
