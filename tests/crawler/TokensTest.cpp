#include "tests/crawler/Crawling.h"
#include "tests/crawler/Crowler.h"
#include "tests/crawler/StatePlace.h"
#include "tests/crawler/TokenService.h"
#include "tests/support/TextRows.h"

#include <csignal>

using namespace sowl;

namespace {

constexpr int patience = 60'000;
const QString flags = "--no-declarations --set secret=s3cr3t -o out.nt ";

QSet<QByteArray> linksIn(const QByteArray &triples)
{
    QSet<QByteArray> links;
    for (const QByteArray &line : triples.trimmed().split('\n'))
        links += line.mid(line.lastIndexOf('/'));
    return links;
}

QSet<QByteArray> linksUpTo(int count)
{
    QSet<QByteArray> links;
    for (int id = 0; id < count; ++id)
        links += "/item?id=" + QByteArray::number(id) + "> .";
    return links;
}

} // namespace

class TokensTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanupTestCase() { StatePlace::server(true); }

    void aRefusedPageInTheBrowserRenewsTheToken_data()
    {
        addTextRows({"arguments", "call"},
                    {{"queued", "", ""}, {"inline", "", "inline: true,"}, {"with a state", "--state st", ""}});
    }

    void aRefusedPageInTheBrowserRenewsTheToken()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, call);
        std::atomic<int> logIns = 0;
        Crowler crowler;
        crowler.site.serve("/", "<a href=/page>Page</a>");
        crowler.site.route("/token", [&](const TestServer::Request &) {
            return TestServer::Reply{"<p>tk-a1b2c3d4e5f6-" + QByteArray::number(++logIns)};
        });
        crowler.site.route("/page", [](const TestServer::Request &request) {
            return request.headers["authorization"].endsWith("-2")
                       ? TestServer::Reply{"<script>document.write('<h1>Made by ' + 'script')</script>"}
                       : TestServer::Reply{{}, 401};
        });
        crowler.write("s.sowl", QString(R"({ontology: {base: 'http://test.example/'},
            settings: {headers: {Authorization: 'Bearer ${token}'}}, call-template: {name: 'start', url: '%1'}, templates: [
            {name: 'start', steps: [{command: 'call-template', name: 'in', url: '/token', inline: true},
                                    {command: 'call-template', name: 'page', %2 selector: 'a'}]},
            {name: 'in', steps: [{command: 'value-of', selector: 'p', remember: 'token'}]},
            {name: 'page', engine: 'browser', steps: [{command: 'onto-elem', selector: 'h1', steps: [
                {command: 'value-of', property: 'name', selector: '.'}]}]}]})")
                                    .arg(crowler.site.url(), call)
                                    .toUtf8());
        crowler.start("--no-declarations -o out.nt " + arguments);
        QVERIFY2(crowler.finish() == 0, qPrintable(crowler.messages.join(u'\n')));
        QVERIFY(crowler.read("out.nt").contains("\"Made by script\""));
        QCOMPARE(logIns.load(), 2);
        if (arguments.isEmpty())
            return;
        crowler.start("--no-declarations --offline -o again.nt " + arguments);
        QCOMPARE(crowler.finish(), 0);
        QCOMPARE(crowler.read("again.nt"), crowler.read("out.nt"));
    }

    void anExpiringTokenOutlastsKills()
    {
        constexpr int records = 100'000;
        constexpr int perPage = 500;
        std::atomic<int> killAt = 0;
        std::atomic<qint64> victim = 0;
        Crowler crowler;
        TokenService service(crowler.site, records, perPage, 7);
        crowler.write("s.sowl", service.scenario());
        const StatePlace state;
        service.onItems([&](const TestServer::Request &request) {
            if (request.target.endsWith("from=" + QByteArray::number(killAt)) && victim > 0)
                kill(pid_t(victim.exchange(0)), SIGKILL);
        });
        for (int round = 1; round <= 5; ++round) {
            killAt = round * 33 * perPage;
            crowler.start(flags + "--state " + state.name());
            victim = crowler.process.processId();
            QVERIFY(crowler.process.waitForFinished(5 * patience));
            QCOMPARE(crowler.finish(), -1);
            QCOMPARE(crowler.read("out.nt"), earlier);
        }
        crowler.start(flags + "--state " + state.name());
        QVERIFY(crowler.process.waitForFinished(5 * patience));
        QVERIFY2(crowler.finish() == 0, qPrintable(crowler.messages.join(u'\n')));
        const QByteArray result = crowler.read("out.nt");
        QCOMPARE(result.count('\n'), records);
        QVERIFY(linksIn(result) == linksUpTo(records));
        const QByteArray stored = state.contents();
        for (const char *secret : {"a1b2c3d4e5f6", "0123456789abcdef", "s3cr3t"})
            QVERIFY2(!stored.contains(secret), secret);

        const qsizetype asked = crowler.site.requests().size();
        crowler.start(flags + "--offline --state " + state.name());
        QVERIFY(crowler.process.waitForFinished(5 * patience));
        QVERIFY2(crowler.finish() == 0, qPrintable(crowler.messages.join(u'\n')));
        QCOMPARE(crowler.read("out.nt").size(), result.size());
        QCOMPARE(crowler.site.requests().size(), asked);
    }

    void requestsSideBySideShareANewToken()
    {
        Crowler crowler;
        TokenService service(crowler.site, 400, 10, 15);
        crowler.write("s.sowl", service.scenario("{0..39}0", 1));
        QVERIFY2(crowler.run(flags + "--concurrency 8") == 0, qPrintable(crowler.messages.join(u'\n')));
        QVERIFY(linksIn(crowler.read("out.nt")) == linksUpTo(400));
        QCOMPARE(service.logIns(), 3);
    }

    void aTokenThatNeverWorksEndsTheLogIns()
    {
        Crowler crowler;
        TokenService service(crowler.site, 400, 10, 0);
        crowler.write("s.sowl", service.scenario("{0..39}0", 1));
        QCOMPARE(crowler.run(flags), 3);
        QCOMPARE(crowler.read("out.nt"), earlier);
        QVERIFY(service.logIns() <= 7);
        const QString messages = crowler.messages.join(u'\n');
        QVERIFY2(messages.contains("its token was not accepted") && !messages.contains("a1b2c3"), qPrintable(messages));
    }

    void theStateKeepsNoEchoOfAToken_data()
    {
        addTextRows({"place"}, {{"a validator", "etag"},
                                {"packed data", "gzip"},
                                {"large data", "large"},
                                {"a rendered page", "browser"}});
    }
    void theStateKeepsNoEchoOfAToken()
    {
        QFETCH(QString, place);
        const QByteArray token = "tk-a1b2c3d4e5f6";
        Crowler crowler;
        crowler.site.serve("/", "<meta name=t content=" + token + '>');
        QByteArray body =
            "name,link\n" + QByteArray("Ada,none\n").repeated(place == "large" ? 700'000 : 1) + "Bob,?key=" + token;
        if (place == "gzip") {
            crowler.write("d.csv", body);
            QCOMPARE(QProcess::execute("gzip", {crowler.folder.filePath("d.csv")}), 0);
            body = crowler.read("d.csv.gz");
        }
        const bool isRendered = place == "browser";
        crowler.site.route("/d", [=](const TestServer::Request &) {
            return TestServer::Reply{isRendered ? "<row><cell>Bob</cell></row><i>" + token : body,
                                     200,
                                     {{"Content-Type", isRendered        ? "text/html"
                                                       : place == "gzip" ? "application/gzip"
                                                                         : "text/csv"},
                                      {"ETag", '"' + (place == "etag" ? token : "1") + '"'}}};
        });
        crowler.write(
            "s.sowl",
            QString("{ontology: {base: 'http://test.example/'}, call-template: {name: 'in', url: '%1'}, templates: ["
                    "{name: 'in', engine: 'static', steps: [{command: 'value-of', selector: 'meta', attribute: "
                    "'content', remember: 'token'},"
                    "{command: 'call-template', name: 'd', url: '/d'}]},"
                    "{name: 'd', engine: '%2', steps: [{command: 'onto-elem', selector: 'row', about: '{p}', steps: ["
                    "{command: 'value-of', property: 'p', selector: 'cell:first-child'}]}]}]}")
                .arg(crowler.site.url(), isRendered ? "browser" : "static")
                .toUtf8());
        const StatePlace state;
        crowler.start("-o out.nt --state " + state.name());
        QVERIFY(crowler.process.waitForFinished(5 * patience));
        QVERIFY2(crowler.finish() == 0, qPrintable(crowler.messages.join(u'\n')));
        QVERIFY(crowler.read("out.nt").contains("\"Bob\""));
        QVERIFY(state.contents().contains("~~token~~") && !state.contents().contains(token));
    }

    void aPageCannotSendTheTokenElsewhere()
    {
        Site site;
        TestServer other;
        site.serve("/", "<meta name=t content=k-0123456789><a href='" + other.url("/?~~token~~").toUtf8()
                            + "'></a><p>k-0123456789");
        site.otherTemplates = "{name: 'b', steps: []}";
        const Crawled crawled =
            site.crawl("{command: 'value-of', selector: 'meta', attribute: 'content', remember: 'token'},"
                       "{command: 'onto-elem', typeof: 'T', about: 'it', steps: [{command: 'value-of', property: 'p', "
                       "text: 'is ${token}'}]},"
                       "{command: 'call-template', name: 'b', selector: 'a'}");
        COMPARE_MESSAGES(crawled.problems, "which is a secret\nnot sent to another site");
        QCOMPARE(literalsIn(crawled), "");
        QVERIFY(other.requests().isEmpty());
    }

    void aDjangoSiteIsCrawledWhole()
    {
        Crowler crowler;
        QProcess tool;
        tool.setWorkingDirectory(crowler.folder.path());
        tool.start("openssl",
                   QProcess::splitCommand(u"req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=site -keyout "
                                          "key.pem -out site.pem -addext subjectAltName=IP:127.0.0.1"));
        QVERIFY(tool.waitForFinished(patience));
        tool.start("/usr/bin/python3", {FIXTURES "/django/register.py"});
        const auto end = qScopeGuard([&] {
            tool.kill();
            tool.waitForFinished();
        });
        QVERIFY2(tool.waitForReadyRead(patience), tool.readAllStandardError());
        QFile::remove(crowler.folder.filePath("s.sowl"));
        QVERIFY(QFile::copy(FIXTURES "/django/register.sowl", crowler.folder.filePath("s.sowl")));
        const QString arguments = "--no-declarations -o out.nt --ca-file site.pem --url https://127.0.0.1:"
                                  + tool.readLine().trimmed() + "/ --set password=";
        QVERIFY(crowler.run(arguments + "wrong") > 0);
        QCOMPARE(crowler.read("out.nt"), earlier);
        QVERIFY2(crowler.run(arguments + "opensesame") == 0, qPrintable(crowler.messages.join(u'\n')));
        const QByteArray result = crowler.read("out.nt");
        QCOMPARE(result.count('\n'), 2 * 57);
        for (int number = 1; number <= 57; ++number)
            QVERIFY(result.contains(
                QString("/firm/%1> <http://test.example/staff> \"%2\"").arg(number).arg(3 * number).toUtf8()));
    }
};

QTEST_GUILESS_MAIN(TokensTest)
#include "TokensTest.moc"
