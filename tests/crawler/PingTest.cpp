#include "crawler/ping/PingClient.h"
#include "crawler/ping/server/Clients.h"
#include "crawler/ping/server/Discovery.h"
#include "tests/crawler/Crowler.h"
#include "tests/crawler/PingServer.h"

#include <QDateTime>
#include <QSemaphore>
#include <QTcpSocket>

using namespace sowl;
using namespace std::chrono_literals;

namespace {

const QByteArray foaf = "http://xmlns.com/foaf/0.1/";
const QByteArray person = "<#ada> a <" + foaf + "Person>; <http://other.example/p> <http://other.example/o> .";
const QByteArray post = "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>"
                        "<Post xmlns='http://rdfs.org/sioc/ns#'/><Person xmlns='"
                        + foaf + "'/></rdf:RDF>";
const QString noWait = "--allow-private --delay 0 --attempts 1 --wait 0 ";
const std::atomic<bool> never = false;
constexpr int patience = 60'000;

TestServer::Reply turtle(const QByteArray &body = person)
{
    return {body, 200, {{"Content-Type", "text/turtle"}}};
}

QByteArray linkTo(const QString &url)
{
    return "<link rel=meta type=text/turtle href='" + url.toUtf8() + "'>";
}

QStringList sorted(QStringList list)
{
    list.sort();
    return list;
}

QStringList acceptedIn(const QByteArray &lines)
{
    return sorted(QString(lines).split(u'\n').filter("accepted ").replaceInStrings("accepted ", ""));
}

/// A site whose `/slow` answers only when it is opened.
struct SlowSite
{
    SlowSite()
    {
        site.route("/slow", [this](const auto &) {
            ++arrivals;
            gate.acquire();
            gate.release();
            return turtle();
        });
    }
    ~SlowSite() { open(); }
    void open() { gate.release(); }

    QSemaphore gate;
    std::atomic<int> arrivals = 0;
    TestServer site;
};

} // namespace

class PingTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("LANGUAGE", "en"); }

    void curlPings_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QStringList>("flags");
        const QStringList form{"--data-urlencode", "url=URL"};
        QTest::newRow("GET") << "rest/" << form + QStringList{"-G"};
        QTest::newRow("GET without the slash") << "rest" << form + QStringList{"-G"};
        QTest::newRow("POST") << "rest/" << form;
        QTest::newRow("POST in chunks") << "rest" << form + QStringList{"-H", "Transfer-Encoding: chunked"};
        QTest::newRow("multipart") << "rest/" << QStringList{"-F", "url=URL"};
        QTest::newRow("not escaped") << "rest/?url=URL" << QStringList();
        QTest::newRow("POST without a body") << "rest/?url=URL" << QStringList{"-X", "POST"};
        QTest::newRow("a fragment and spaces") << "rest/" << QStringList{"--data-urlencode", "url= URL#me\n", "-0"};
    }
    void curlPings()
    {
        QFETCH(QString, target);
        QFETCH(QStringList, flags);
        TestServer site;
        site.serve("/a", person, "text/turtle");
        const QString url = site.url("/a?type=post&id=3");
        PingServer server;
        QVERIFY(server.start());
        QVERIFY(server.home.startsWith("http://127.0.0.1:"));
        const auto reply = server.curl(target.replace("URL", url), flags.replaceInStrings("URL", url));
        QCOMPARE(reply.status, 200);
        QVERIFY2(reply.body.contains("<message>Thanks for pinging") && reply.body.contains("<flerror>0<"), reply.body);
        QCOMPARE(server.listed(), {url});
        QVERIFY(server.curl("export", {"-0"}).body.endsWith(ping::exportFoot));
    }

    void pythonPingsAndReadsTheExport()
    {
        TestServer site;
        site.serve("/post", post, "application/rdf+xml");
        site.serve("/page", "<p>Nothing");
        PingServer server;
        QVERIFY(server.start());
        const QString before = toQt(ping::spellTime(QDateTime::currentSecsSinceEpoch()));
        for (const QString path : {"xmlrpc", "RPC2", ""}) {
            const QString url = site.url("/post?a&" + path);
            QCOMPARE(server.python({"call", path, "weblogUpdates.ping", "Č & <", url})["flerror"], QJsonValue(false));
            QCOMPARE(server.newest()["url"].toString(), url);
        }
        const QJsonObject all = server.python({"export"});
        const QJsonObject document = all["documents"][0].toObject();
        QCOMPARE(all["root"].toString(), "pingthesemanticwebUpdate");
        QCOMPARE(all["version"].toString(), "1.4");
        QCOMPARE(document.keys(), QStringList({"created", "ns", "serialization", "updated", "url"}));
        QCOMPARE(document["serialization"].toString(), "xml");
        QCOMPARE(document["ns"].toString(), "http://rdfs.org/sioc/ns# " + foaf);
        QVERIFY(before <= document["created"].toString()
                && document["updated"].toString() <= all["updated"].toString());

        const QJsonObject refused = server.python({"call", "", "weblogUpdates.ping", "", site.url("/page")});
        QCOMPARE(refused["flerror"], QJsonValue(true));
        QVERIFY(refused["message"].toString().contains("no RDF"));
        const TestServer elsewhere;
        QCOMPARE(server.python({"call", "", "weblogUpdates.extendedPing", "", site.url("/page"), site.url("/post"),
                                elsewhere.url()})["flerror"],
                 QJsonValue(false));
        QCOMPARE(server.listed("nbresults=1"), {site.url("/post")});
        QVERIFY(elsewhere.requests().isEmpty());
        QCOMPARE(server.python({"call", "", "weblogUpdates.ping", "only a title"})["fault"].toInt(), -32602);
        QCOMPARE(server.python({"call", "", "other"})["fault"].toInt(), -32601);
    }

    void readsCalls_data()
    {
        QTest::addColumn<QString>("prolog");
        QTest::addColumn<QString>("value");
        QTest::addColumn<int>("fault");
        QTest::newRow("untyped") << ""
                                 << "a&amp;b" << 0;
        QTest::newRow("indented") << "\n <?xml version='1.0'?>"
                                  << "\n <string>a&#38;b</string>\n"
                                  << 0;
        QTest::newRow("CDATA") << ""
                               << "a<![CDATA[&]]>b" << 0;
        QTest::newRow("a number") << ""
                                  << "<int>1</int>" << -32602;
        QTest::newRow("an array") << ""
                                  << "<array><data><value><string>a</string></value></data></array>" << -32602;
        QTest::newRow("an entity") << "<!DOCTYPE methodCall [<!ENTITY e 'a'>]>"
                                   << "&e;" << -32700;
        QTest::newRow("broken") << ""
                                << "a&b" << -32700;
        QTest::newRow("deep") << "" << QString("<a>").repeated(5000) + QString("</a>").repeated(5000) << -32700;
    }
    void readsCalls()
    {
        QFETCH(QString, prolog);
        QFETCH(QString, value);
        const ping::Call call = ping::readCall(
            (prolog + "<methodCall><methodName>weblogUpdates.ping</methodName><params><param><value/></param>"
             + "<param><value>" + value + "</value></param></params></methodCall>")
                .toStdString());
        QTEST(int(call.fault), "fault");
        QCOMPARE(call.addresses, call.fault ? std::vector<std::string>() : std::vector<std::string>{"a&b"});
    }

    void keepsOnlyValidRdf_data()
    {
        QTest::addColumn<QByteArray>("type");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("serialization");
        const auto row = [](const char *name, const QByteArray &type, const QByteArray &body, const char *expected) {
            QTest::newRow(name) << type << body << expected;
        };
        row("an old type", "text/rdf+n3", person, "n3");
        row("Turtle under XML's type", "application/rdf+xml", person, "n3");
        row("XML under Turtle's type", "text/turtle", "\xEF\xBB\xBF" + post, "xml");
        row("plain XML type", "text/xml", post, "xml");
        row("JSON-LD", "application/ld+json", "{\"@type\": \"" + foaf + "Person\"}", "n3");
        row("broken", "text/turtle", person + " <a> <b>", "");
        row("no triples", "text/turtle", "@prefix a: <urn:a> .", "");
        row("RDFa", "text/html", "<p typeof='" + foaf + "Person'>", "");
        row("other XML", "text/xml", "<a xmlns='urn:a'><b/></a>", "");
    }
    void keepsOnlyValidRdf()
    {
        QFETCH(QByteArray, type);
        QFETCH(QByteArray, body);
        QFETCH(QString, serialization);
        TestServer site;
        site.serve("/", body, type);
        PingServer server;
        QVERIFY(server.start());
        const ping::Answer answer = server.ping(site.url());
        QVERIFY2(answer.isError == serialization.isEmpty(), qPrintable(answer.message));
        const QJsonObject document = server.newest();
        QCOMPARE(document["serialization"].toString(), serialization);
        QCOMPARE(document["ns"].toString().contains(foaf), !answer.isError);
    }

    void discovers()
    {
        TestServer site;
        site.route("/thing", [](const TestServer::Request &request) {
            return request.headers["accept"].contains("html") ? TestServer::Reply{"<p>"} : turtle();
        });
        site.route("/page", [](const auto &) {
            return TestServer::Reply{
                linkTo("/moved") + linkTo("/missing"), 200, {{"Link", "</a?header>; rel=alternate; type=text/turtle"}}};
        });
        site.redirect("/moved", "/a", 303);
        site.serve("/a", person, "text/turtle");
        site.serve("/robots.txt", "User-agent: *\nDisallow: /a?no", "text/plain");
        QByteArray links;
        for (int i = 0; i < 100; ++i)
            links += linkTo("/a?" + QString::number(i));
        site.serve("/many", links);
        PingServer server;
        QVERIFY(server.start());
        QVERIFY(!server.ping(site.url("/thing")).isError);
        const ping::Answer answer = server.ping(site.url("/page"));
        QVERIFY(!answer.isError && answer.message.contains("/missing (HTTP status 404)"));
        QVERIFY(server.ping(site.url("/a?no")).message.contains("robots.txt"));
        QCOMPARE(server.listed(), QStringList({site.url("/a"), site.url("/a?header"), site.url("/thing")}));
        QVERIFY(server.ping(site.url("/many")).message.contains("Only the first 8 links"));
        QCOMPARE(server.listed().size(), 3 + 8);
    }

    void followsADocumentsLife()
    {
        TestServer site;
        PingServer server;
        QVERIFY(server.start());
        const auto pingWith = [&](const TestServer::Reply &reply) {
            site.route("/a", [=](const auto &) { return reply; });
            return !server.ping(site.url("/a")).isError;
        };
        site.serve("/b", person, "text/turtle");
        QVERIFY(pingWith(turtle()) && !server.ping(site.url("/b")).isError);
        Database(server.file()).runScript("UPDATE documents SET created = 1000 + id, updated = 1000 + id");
        const QStringList both{site.url("/b"), site.url("/a")};
        QVERIFY(pingWith(turtle()));
        QCOMPARE(server.listed("timeframe=last_hour"), {});
        QVERIFY(!pingWith({"", 503}) && !pingWith({.fault = TestServer::Fault::HangUp}));
        QCOMPARE(server.listed(), both);

        QVERIFY(pingWith(turtle("<a> a <urn:x:C> .")));
        QCOMPARE(server.listed("timeframe=last_hour"), {site.url("/a")});
        QCOMPARE(server.newest()["created"].toString(), "1970-01-01 00:16:41");
        QCOMPARE(server.newest()["ns"].toString(), "urn:x:");
        for (const TestServer::Reply &end :
             {turtle("<a> <b>"), {"", 404}, {"", 403}, {"<p>"}, {"", 301, {{"Location", "/b"}}}}) {
            QVERIFY(pingWith(turtle()));
            QCOMPARE(pingWith(end), end.status == 301);
            QCOMPARE(server.listed(), {site.url("/b")});
        }
    }

    void refusesAddresses()
    {
        TestServer site;
        site.serve("/", person, "text/turtle");
        PingServer server;
        QVERIFY(server.start(""));
        for (const QString &url : {site.url(), site.url().replace("127.0.0.1", "localhost")})
            QVERIFY(server.ping(url).message.contains("private address"));
        server.kill();
        QVERIFY(server.start());
        for (const QString &url : {QString(), QString("/a"), QUrl::fromLocalFile(FIXTURES "/friends.ttl").toString(),
                                   site.url().replace("http", "imap"), site.url().replace("//", "//ada:secret@"),
                                   site.url('/' + QString(5000, u'a'))}) {
            const ping::Answer answer = server.ping(url);
            QVERIFY2(answer.isError && answer.message.contains("address") && !answer.message.contains("secret"),
                     qPrintable(answer.message));
        }
        QVERIFY(site.requests().isEmpty());
        QCOMPARE(server.listed(), {});
    }

    void publicSitesLeadToNothingPrivate()
    {
        TestServer inside;
        TestServer site;
        const QString file = QUrl::fromLocalFile(FIXTURES "/friends.ttl").toString();
        site.redirect("/redirect", inside.url().toUtf8());
        site.redirect("/file", file.toUtf8());
        site.redirect("/password", site.url("/good").replace("//", "//ada:secret@").toUtf8());
        site.serve("/links", linkTo(inside.url()) + linkTo(file));
        site.serve("/context", "{\"@context\": \"" + inside.url().toUtf8() + "\", \"@type\": \"urn:a\"}",
                   "application/ld+json");
        site.serve("/good", person, "text/turtle");
        const QTemporaryDir folder;
        const auto registry = ping::Registry::open(folder.filePath("r"));
        const auto isPublic = [port = QUrl(site.url()).port()](const std::string &, int to) { return to == port; };
        ping::Discovery discovery(**registry, {.delay = 0ms, .isPublic = isPublic});
        for (const QString target : {"/redirect", "/file", "/password", "/links", "/context", "/good"}) {
            const ping::Findings findings = discovery.run(site.url(target).toStdString(), never);
            QVERIFY2(findings.hasListed == (target == "/good") && !findings.account.contains("secret"),
                     qPrintable(findings.account));
        }
        QVERIFY(inside.requests().isEmpty());
        QCOMPARE((*registry)->size(), 1);
    }

    void filtersTheExportOfFormat1()
    {
        PingServer server;
        QVERIFY(QFile::copy(FIXTURES "/ping/registry-v1.sqlite", server.file()));
        QVERIFY(server.start());
        QCOMPARE(server.curl("export/?nbresults=1").body.split('\n').value(2),
                 "<rdfdocument url=\"https://blog.b.example:8443/?p=1&amp;sioc\" created=\"2006-08-11 11:21:00\" "
                 "updated=\"2007-07-31 11:20:54\" serialization=\"xml\" ns=\"http://rdfs.org/sioc/types# "
                     + foaf + "\"/>");
        const QString blog = "https://blog.b.example:8443/?p=1&sioc";
        const QString ada = "http://b.example/ada.ttl";
        const QString tool = "http://ab.example/tool.rdf";
        const std::vector<std::pair<QString, QStringList>> rows{
            {"type=&serialization=all&ns=&domain=&timeframe=any_time&nbresults=0", {blog, ada, tool}},
            {"type=FOAF", {blog, ada}},
            {"type=sioc", {blog}},
            {"type=doap", {tool}},
            {"type=owl", {}},
            {"type=foaf&serialization=n3", {ada}},
            {"serialization=xml&nbresults=1", {blog}},
            {"ns=http://usefulinc.com/ns/doap%23", {tool}},
            {"ns=http://usefulinc.com/ns/doap", {tool}},
            {"ns=http://usefulinc.com/", {}},
            {"domain=B.example", {blog, ada}},
            {"domain=http://blog.b.example/", {blog}},
            {"timeframe=last_month", {}},
        };
        for (const auto &[query, expected] : rows)
            QVERIFY2(server.listed(query) == expected, qPrintable(query));
        for (const QString query : {"type=fof", "serialization=json", "timeframe=soon", "nbresults=-1", "ns=foaf",
                                    "domain=b.example/a", "domain=*.example", "typ=foaf", "type=foaf&type=sioc"}) {
            const auto reply = server.curl("export/?" + query);
            QVERIFY2(reply.status == 400 && reply.answer().message.contains(query.section(u'=', 0, 0)), reply.body);
        }
    }

    void readsTimeframes()
    {
        constexpr int64_t now = 1185880854;
        const auto span = [](const char *name) {
            const ping::Filter filter = *ping::readFilter({{"timeframe", name}}, now);
            return toQt(ping::spellTime(filter.since) + ", "
                        + (filter.before > now ? "" : ping::spellTime(filter.before)));
        };
        QCOMPARE(span("last_hour"), "2007-07-31 10:20:54, ");
        QCOMPARE(span("last_day"), "2007-07-30 11:20:54, ");
        QCOMPARE(span("yesterday"), "2007-07-30 00:00:00, 2007-07-31 00:00:00");
        QCOMPARE(span("last_month"), "2007-07-01 11:20:54, ");
    }

    void exportsManyDocuments()
    {
        PingServer server;
        QVERIFY(server.start());
        Database(server.file())
            .runScript("WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 100000) INSERT INTO"
                       " documents SELECT i, 'http://a.example/' || i, 'a.example', 'n3', '', i, i, 1, '' FROM n");
        const QStringList all = server.listed();
        QCOMPARE(all.size(), 100'000);
        QCOMPARE(all.first(), "http://a.example/100000");
        QCOMPARE(all.last(), "http://a.example/1");
    }

    void showsAStatusPageAndKeepsTheExportToRegisteredClients()
    {
        TestServer site;
        site.serve("/a", person, "text/turtle");
        site.serve("/odd", "x", "text/<b>");
        PingServer server;
        QVERIFY(server.start(PingServer::usualFlags + QString(" --export-to 192.0.2.0/24 --export-to 127.0.0.2")));
        const QStringList registered{"--interface", "127.0.0.2"};
        auto page = server.curl("", {"--data-urlencode", "url=" + site.url("/odd")});
        QVERIFY2(page.body.contains("text/&lt;b&gt;") && !page.body.contains("<b>"), page.body);
        QVERIFY(page.head.contains("Content-Security-Policy: default-src 'none'"));
        QVERIFY(!server.ping(site.url("/a?b&c")).isError);
        page = server.curl("");
        QVERIFY(page.body.contains("Documents listed: 1.") && !page.body.contains("/a?b"));
        QVERIFY(server.curl("", registered).body.contains("/a?b&amp;c"));
        QCOMPARE(server.curl("export/", {"-H", "X-Forwarded-For: 127.0.0.2", "-H", "REMOTE_ADDR: 127.0.0.2"}).status,
                 403);
        QVERIFY(server.curl("export/", registered).body.contains("<rdfdocument"));
        QVERIFY(ping::isInAny("::ffff:192.0.2.7", {*ping::readSubnet("192.0.2.0/24")}));
        QVERIFY(ping::isInAny("2001:db8::7", {*ping::readSubnet("2001:db8::/32")}));
        QVERIFY(!ping::isInAny("2001:db8::7", {*ping::readSubnet("2001:db8::1")}));
    }

    void limitsEachClientsRate()
    {
        PingServer server;
        QVERIFY(server.start("--rate 1"));
        QCOMPARE(server.curl("").status, 200);
        const auto reply = server.curl("rest/?url=a");
        QCOMPARE(reply.status, 429);
        QVERIFY(reply.head.contains("Retry-After: ") && reply.body.contains("<flerror>1<"));
        QCOMPARE(server.curl("", {"--interface", "127.0.0.2"}).status, 200);

        ping::RateLimit limit(2);
        const auto now = ping::RateLimit::Clock::now();
        QVERIFY(limit.admit("2001:db8::1", now) == 0s && limit.admit("2001:db8::2", now) == 0s);
        QVERIFY(limit.admit("2001:db8::3", now + 10s) == 20s && limit.admit("2001:db8::3", now + 30s) == 0s);
        for (quint32 i = 0; i < 20'000; ++i)
            limit.admit(QHostAddress(i).toString().toStdString(), now);
        QVERIFY(limit.admit("2001:db8::3", now + 30s) == 0s);
    }

    void boundsRequestsAndIdleConnections()
    {
        PingServer server;
        QVERIFY(server.start());
        const QString large(100'000, u'a');
        QCOMPARE(server.curl("xmlrpc", {"-d", large}).status, 413);
        QCOMPARE(server.curl("xmlrpc", {"-d", large, "-d", large, "-H", "Transfer-Encoding: chunked"}).status, 413);
        QStringList headers;
        for (int i = 0; i < 40; ++i)
            headers += {"-H", "A: " + large.left(4000)};
        QCOMPARE(server.curl("", headers).status, 431);
        QCOMPARE(server.curl("other").status, 404);
        QCOMPARE(server.curl("", {"-H", "Host:"}).status, 200);
        QCOMPARE(server.curl("xmlrpc").status, 405);

        std::vector<QTcpSocket> idle(600);
        for (QTcpSocket &socket : idle) {
            socket.connectToHost(QHostAddress::LocalHost, quint16(QUrl(server.home).port()));
            QVERIFY(socket.waitForConnected());
        }
        QCOMPARE(server.curl("").status, 200);
        QVERIFY(idle.back().waitForDisconnected(patience));
    }

    void holdsFiftyClientsAtOnce()
    {
        SlowSite slow;
        PingServer server;
        QVERIFY(server.start());
        QProcess crowd;
        crowd.start("python3", server.pythonArguments({"crowd", slow.site.url("/slow"), "50", "4"}));
        // None has an answer yet, so all are connected.
        QTRY_VERIFY_WITH_TIMEOUT(server.curl("").body.contains("Pings waiting: 50."), patience);
        TestServer quick;
        quick.serve("/", person, "text/turtle");
        QVERIFY(server.ping(quick.url()).message.contains("Listed"));
        QCOMPARE(crowd.bytesAvailable(), 0);
        slow.open();
        QVERIFY(crowd.waitForFinished(patience));
        const QStringList accepted = acceptedIn(crowd.readAllStandardOutput());
        QCOMPARE(accepted.size(), 200);
        QCOMPARE(sorted(server.listed()), sorted(accepted + QStringList{quick.url()}));
    }

    void losesNoAcceptedPingOverAKill_data()
    {
        QTest::addColumn<bool>("isQueued");
        QTest::newRow("answered as queued") << true;
        QTest::newRow("answered as listed") << false;
    }
    void losesNoAcceptedPingOverAKill()
    {
        QFETCH(bool, isQueued);
        SlowSite slow;
        if (!isQueued)
            slow.open();
        PingServer server;
        QVERIFY(server.start(isQueued ? noWait : PingServer::usualFlags));
        QProcess crowd;
        crowd.start("python3", server.pythonArguments({"crowd", slow.site.url("/slow"), "50", "10"}));
        QByteArray lines;
        while (lines.count("accepted") < 100 && crowd.waitForReadyRead())
            lines += crowd.readAllStandardOutput();
        server.kill();
        crowd.waitForFinished();
        const QStringList accepted = acceptedIn(lines + crowd.readAllStandardOutput());
        QVERIFY(accepted.size() >= 100);

        if (isQueued)
            slow.open();
        QVERIFY(server.start(noWait + "--rate 100000"));
        if (isQueued)
            QTRY_VERIFY_WITH_TIMEOUT(server.curl("").body.contains("Pings waiting: 0."), patience);
        QVERIFY(std::ranges::includes(sorted(server.listed()), accepted));
    }

    void triesAQueuedPingAgain()
    {
        TestServer site;
        site.route("/", [](const auto &request) {
            return request.attempt == 1 ? TestServer::Reply{"", 500} : turtle();
        });
        PingServer server;
        QVERIFY(server.start(noWait + "--rate 100000"));
        QVERIFY(server.ping(site.url()).message.contains("queued"));
        QTRY_COMPARE_WITH_TIMEOUT(server.listed(), QStringList{site.url()}, patience);
        QVERIFY(server.process.readAllStandardError().contains("warning: Not reached"));
    }

    void boundsTheQueueAndLooksAgainAfterAChange()
    {
        SlowSite slow;
        PingServer server;
        QVERIFY(server.start(noWait + "--max-queue 10 --rate 100000"));
        const QString url = slow.site.url("/slow");
        QVERIFY(!server.ping(url).isError);
        QTRY_COMPARE_WITH_TIMEOUT(slow.arrivals.load(), 1, patience);
        QVERIFY(!server.ping(url).isError && !server.ping(url).isError);
        const auto reply = server.curl("rest/?url=" + url + "?other");
        QVERIFY(reply.status == 503 && reply.answer().isError && reply.head.contains("Retry-After"));
        slow.open();
        QTRY_VERIFY_WITH_TIMEOUT(server.curl("").body.contains("Pings waiting: 0."), patience);
        QCOMPARE(slow.arrivals.load(), 2);
    }

    void endsCleanly()
    {
        SlowSite slow;
        PingServer server;
        QVERIFY(server.start());
        QProcess client;
        client.start("python3", server.pythonArguments({"crowd", slow.site.url("/slow"), "1", "1"}));
        QTRY_COMPARE_WITH_TIMEOUT(slow.arrivals.load(), 1, patience);
        server.process.terminate();
        QCOMPARE(server.exitStatus(), 0);
        QCOMPARE(server.process.readAllStandardError(), "");
        QCOMPARE(QDir(server.folder.path()).entryList(QDir::Files), {"pings.sqlite"});
        client.waitForFinished();
        const QStringList accepted = acceptedIn(client.readAllStandardOutput());
        QCOMPARE(accepted.size(), 1);
        slow.open();
        QVERIFY(server.start("--allow-private --rate 100000"));
        QTRY_COMPARE_WITH_TIMEOUT(server.listed(), accepted, patience);
    }

    void refusesToStart()
    {
        PingServer first;
        QVERIFY(first.start());
        PingServer server;
        Database(server.folder.filePath("other")).runScript("CREATE TABLE a (b)");
        QVERIFY(QFile::copy(FIXTURES "/ping/registry-v1.sqlite", server.folder.filePath("newer")));
        Database(server.folder.filePath("newer")).runScript("PRAGMA user_version = 2");
        QVERIFY(QFile::copy(FIXTURES "/friends.ttl", server.folder.filePath("text")));
        const std::vector<std::tuple<QString, int, QByteArray>> rows{
            {"--database " + first.file(), 3, "another server"},
            {"--database other", 3, "another kind"},
            {"--database newer", 3, "version 2"},
            {"--database text", 3, "not a database"},
            {"--port " + QString::number(QUrl(first.home).port()), 3, "in use"},
            {"--user ada:secret", 2, "not for crowler ping-server"},
            {"--export-to 192.0.2", 2, "--export-to"},
            {"--listen 127.0.0.1:80", 2, "--listen"},
            {"--rate 0", 2, "--rate"},
        };
        for (const auto &[flags, status, cause] : rows) {
            QVERIFY2(!server.start(flags), qPrintable(flags));
            QCOMPARE(server.exitStatus(), status);
            const QByteArray message = server.process.readAllStandardError();
            QVERIFY2(message.contains(cause), message);
        }
        QVERIFY(outputOf(CROWLER, {"ping-server", "--help"}).contains("crowler ping-server [options]"));
    }

    void crowlerAnnouncesAndHarvests()
    {
        PingServer server;
        QVERIFY(server.start());
        Crowler crowler;
        crowler.site.route("/out.nt", [&](const auto &) { return turtle(crowler.read("out.nt")); });
        const QString result = crowler.site.url("/out.nt?a&b=%2B");
        QCOMPARE(crowler.run("-o out.nt --ping " + server.home + " --published-at " + result), 0);
        QCOMPARE(server.listed(), {result});
        QVERIFY(
            outputOf(CROWLER, {"harvest", "--registry", server.home + "export?serialization=n3"}).contains("Ada Č"));

        const std::string home = server.home.toStdString();
        QVERIFY(!announce(home + "rest/", result.toStdString(), {}, never));
        const Failure refusal = announce(home, crowler.site.url().toStdString(), {}, never);
        QVERIFY(refusal && refusal->message.contains("no RDF"));
        QVERIFY(addressesInRegistry(home + "export/?type=doap", {}, never)->empty());
        QVERIFY(addressesInRegistry(home + "export/?type=x", {}, never).error().message.contains("foaf"));
        crowler.site.serve("/export/", "<html/>");
        const auto strange = addressesInRegistry(crowler.site.url().toStdString(), {}, never);
        QVERIFY(!strange && strange.error().message.contains("not that of a registry"));
    }
};

QTEST_GUILESS_MAIN(PingTest)
#include "PingTest.moc"
