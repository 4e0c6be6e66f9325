#include "crawler/base/Reason.h"
#include "tests/browser/Browsing.h"

#include <QCryptographicHash>
#include <QProcess>
#include <QTcpServer>
#include <QTemporaryDir>
#include <QUdpSocket>

#include <thread>

using namespace sowl;
using namespace std::chrono_literals;
using Reply = TestServer::Reply;

namespace {

const QString callOne = "{command: 'call-template', name: 'one', selector: 'a'}";

/// A start page, and the template `one` for the items of the pages that it links to.
struct Hub : BrowsedSite
{
    explicit Hub(const QString &html = {}) : BrowsedSite(html) { otherTemplates = "{name: 'one', steps: [ITEMS()]}"; }

    void obey(const QByteArray &rules)
    {
        options.http.obeysRobots = true;
        serve("/robots.txt", "User-agent: crowler\n" + rules);
    }
    void standForAPublicSite()
    {
        options.http.isPublic = [port = QUrl(url()).port()](auto &, int given) { return given == port; };
    }
    /// Of the requests for `target`.
    QList<Request> requestsFor(const QByteArray &target) const
    {
        QList<Request> found = requests();
        found.removeIf([&](const Request &request) { return request.target != target; });
        return found;
    }
};

QByteArray md5(const QByteArray &text)
{
    return QCryptographicHash::hash(text, QCryptographicHash::Md5).toHex();
}

/// For the user `u` with the password `p`.
Reply behindDigest(const TestServer::Request &request)
{
    const QByteArray proof = md5(md5("u:r:p") + ":n:" + md5("GET:" + request.target));
    return request.headers["authorization"].contains(proof)
               ? Reply{"<li>in"}
               : Reply{"no", 401, {{"WWW-Authenticate", "Digest realm=\"r\", nonce=\"n\""}}};
}

} // namespace

/// The rules of requests, as they bind the browser engine.
class MannersTest : public QObject
{
    Q_OBJECT

    QByteArray run(const QString &program, const QString &arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start(program, QProcess::splitCommand(arguments));
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

    QTemporaryDir m_folder;

private slots:
    void robotsBindLoadsRedirectsScriptsAndFrames()
    {
        Hub site("<a href=/no1></a><a href=/hop></a><a href=/script></a><a href=/framed></a>");
        site.obey("Disallow: /no");
        site.redirect("/hop", "/no2");
        site.serve("/script", "<script>location = '/no3'</script>");
        site.serve("/framed", "<li>a</li><iframe src=/no4></iframe><script src=/no.js></script>");
        const Crawled crawled = site.crawl(callOne);
        QCOMPARE(literalsOf(crawled), "a");
        QCOMPARE(crawled.outcome, Outcome::Complete);
        QCOMPARE(crawled.problems.filter("robots.txt disallows").size(), 4);
        for (const char *target : {"/no1", "/no2", "/no3", "/no4"})
            QCOMPARE(site.requestCount(target), 0);
        QCOMPARE(site.requestCount("/robots.txt"), 1);
    }

    void robotsBindClicks()
    {
        BrowsedSite site("<a href=/no>1</a><a onclick=\"location = '/no'\">2</a><a href=/no target=_blank>3</a>"
                         "<a href=/yes>4</a>");
        site.options.http.obeysRobots = true;
        site.serve("/robots.txt", "User-agent: *\nDisallow: /no");
        site.serve("/yes", "<li>yes");
        const Crawled crawled = site.crawl("{command: 'narrow', selector: 'a', steps: [{command: 'user-event', "
                                           "value: 'click', steps: [ITEMS()]}]}");
        COMPARE_MESSAGES(crawled.problems, "robots.txt\nrobots.txt\nrobots.txt");
        QCOMPARE(crawled.outcome, Outcome::Complete);
        QCOMPARE(literalsOf(crawled), "yes");
        QCOMPARE(site.requestCount("/no"), 0);
    }

    void aLateFileOfAnotherOriginIsWaitedFor()
    {
        Hub site("<a href=/hop></a>");
        TestServer other;
        site.obey("");
        site.redirect("/hop", other.url("/a").toUtf8());
        other.serve("/a", "<li>a");
        other.route("/robots.txt", [](auto &) {
            std::this_thread::sleep_for(2500ms);
            return Reply();
        });
        QCOMPARE(literalsOf(site.crawl(callOne)), "a");
        QCOMPARE(other.requests().first().target, "/robots.txt");
        QCOMPARE(other.requests().size(), 2);
    }

    void aPublicPageReachesNothingPrivate_data()
    {
        addTextRows(
            {"page"},
            {{"a link", "<a href=INNER></a>"},
             {"a redirect", "<a href=/hop></a>"},
             {"a navigation", "<script>location = 'INNER'</script>"},
             {"a frame", "<iframe src=INNER></iframe>"},
             {"a frame's redirect", "<iframe src=/hop></iframe>"},
             {"a script", "<script src=INNER></script>"},
             {"a script's redirect", "<script src=/hop></script>"},
             {"a fetch", "<script>fetch('INNER', {mode: 'no-cors'})</script>"},
             {"a fetch's redirect", "<script>fetch('/hop', {mode: 'no-cors'})</script>"},
             {"a style's redirect", "<link rel=stylesheet href=/hop>"},
             {"a frame of no origin", "<iframe sandbox=allow-scripts srcdoc='<script src=INNER></script>'></iframe>"},
             {"a worker", "<script>new Worker('/worker.js'); setTimeout(() => {}, 700)</script>"},
             {"a worker's socket", "<script>new Worker('/socket.js'); setTimeout(() => {}, 700)</script>"},
             {"a socket", "<script>new WebSocket('INNER'.replace('http', 'ws'))</script>"}});
    }
    void aPublicPageReachesNothingPrivate()
    {
        QFETCH(QString, page);
        TestServer inner;
        Hub site(page.replace("INNER", inner.url()));
        site.standForAPublicSite();
        site.redirect("/hop", inner.url().toUtf8());
        site.serve("/worker.js", "fetch('" + inner.url().toUtf8() + "')", "text/javascript");
        site.serve("/socket.js", "new WebSocket('" + inner.url().toUtf8().replace("http", "ws") + "')",
                   "text/javascript");
        const Crawled crawled = site.crawl(callOne);
        QVERIFY2(!crawled.problems.filter("--allow-private").isEmpty(), qPrintable(crawled.problems.join(u'\n')));
        QVERIFY(inner.requests().isEmpty());

        site.options.http.allowsPrivate = true;
        site.crawl(callOne);
        QVERIFY(!inner.requests().isEmpty());
    }

    void workersOfNoPageDoNotStart()
    {
        Hub site("<body><script>const fail = () => document.body.innerHTML += '<li>failed';"
                 "window.SharedWorker ?? fail(); navigator.serviceWorker.register('/w.js').catch(fail);"
                 "setInterval(() => {}, 100)</script>");
        site.serve("/w.js", "", "text/javascript");
        QCOMPARE(literalsOf(site.crawl("ITEMS()")), "failed; failed");
        QCOMPARE(site.requestCount("/w.js"), 0);
    }

    void nothingGoesAroundTheRules()
    {
        QUdpSocket datagrams;
        QTcpServer connections;
        QVERIFY(datagrams.bind(QHostAddress::LocalHost, 0) && connections.listen(QHostAddress::LocalHost));
        Hub site(QStringLiteral(
                     "<link rel=preconnect href=http://127.0.0.1:%2><link rel=prefetch href=http://127.0.0.1:%2>"
                     "<script type=speculationrules>{\"prefetch\": [{\"urls\": [\"http://127.0.0.1:%2/\"]}]}</script>"
                     "<body><script>navigator.sendBeacon('http://127.0.0.1:%2');"
                     "new WebTransport('https://127.0.0.1:%1').closed.catch(() => {});"
                     "const peer = new RTCPeerConnection({iceServers: [{urls: 'stun:127.0.0.1:%1'},"
                     "{urls: 'turn:127.0.0.1:%2?transport=tcp', username: 'u', credential: 'p'}]});"
                     "peer.createDataChannel('c'); peer.setLocalDescription();"
                     "setTimeout(() => document.body.innerHTML = '<li>' + peer.signalingState, 2000)</script>")
                     .arg(datagrams.localPort())
                     .arg(connections.serverPort()));
        QCOMPARE(literalsOf(site.crawl("ITEMS()")), "have-local-offer");
        QVERIFY(!datagrams.hasPendingDatagrams());
        QVERIFY(!connections.waitForNewConnection(0));
    }

    void aWebSocketBringsItsData()
    {
        Hub site("<body><script>new WebSocket(`ws://${location.host}/socket`).onmessage = "
                 "e => document.body.innerHTML = '<li>' + e.data</script>");
        site.route("/socket", [](const TestServer::Request &request) {
            const QByteArray key = request.headers["sec-websocket-key"] + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
            return Reply{
                .body = "HTTP/1.1 101 Switching\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: "
                        + QCryptographicHash::hash(key, QCryptographicHash::Sha1).toBase64() + "\r\n\r\n\x81\x04news",
                .fault = TestServer::Fault::Verbatim};
        });
        QCOMPARE(literalsOf(site.crawl("ITEMS()")), "news");
    }

    void allRequestsOfAPageKeepThePace()
    {
        constexpr auto delay = 50ms;
        BrowsedSite site("<body><script>Promise.all(Array.from({length: 60}, (_, n) => fetch('/d?' + n)))"
                         ".then(all => document.body.innerHTML = '<li>' + all.length)</script>");
        site.serve("/d", "");
        site.options.http.delay = delay;
        // The pace alone takes longer, and that does not count.
        site.options.http.timeout = 2s;
        const auto start = std::chrono::steady_clock::now();
        const Crawled crawled = site.crawl("ITEMS()");
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(literalsOf(crawled), "60");
        const auto requests = site.requests();
        QCOMPARE(requests.size(), 61);
        for (qsizetype index = 0; index < requests.size(); ++index)
            QVERIFY(requests[index].arrival - start >= index * delay);
    }

    void scriptsThatMayBeKeptAreLoadedOnce()
    {
        Hub site("<a href=/p?1></a><a href=/p?2></a>");
        site.serve("/p", "<script src=/kept.js></script><script src=/made.js></script>");
        site.route("/kept.js", [](auto &) { return Reply{"", 200, {{"Cache-Control", "max-age=60"}}}; });
        site.route("/made.js", [](auto &request) {
            return Reply{"document.write('<li>" + QByteArray::number(request.attempt) + "')"};
        });
        site.options.http.concurrency = 1;
        QCOMPARE(literalsOf(site.crawl(callOne)), "1; 2");
        QCOMPARE(site.requestCount("/kept.js"), 1);
    }

    void crawlDelayAndTheLimitOfAHostHold()
    {
        Hub site("<a href=/p?1></a><a href=/p?2></a><a href=/p?3></a>");
        std::atomic<int> underWay = 0;
        std::atomic<bool> overlapped = false;
        site.route("/p", [&](auto &) {
            if (++underWay > 1)
                overlapped = true;
            std::this_thread::sleep_for(200ms);
            --underWay;
            return Reply{"<li>p"};
        });
        site.options.http.perHost = 1;
        site.otherTemplates += ", {name: 'plain', engine: 'static', steps: [ITEMS()]}";
        QCOMPARE(literalsOf(site.crawl(callOne + ", {command: 'call-template', name: 'plain', url: '/p?{4..6}'}")),
                 "p; p; p; p; p; p");
        QVERIFY(!overlapped);

        site.obey("Crawl-delay: 0.7");
        site.crawl(callOne);
        QVERIFY(site.requests().last().arrival - site.requestsFor("/robots.txt").first().arrival >= 4 * 700ms);
    }

    void retryAfterIsKept_data() { addTextRows({"body"}, {{"with a page", "Later"}, {"without one", ""}}); }
    void retryAfterIsKept()
    {
        QFETCH(QString, body);
        Hub site("<a href=/p></a>");
        site.route("/p", [&](const TestServer::Request &request) {
            return request.attempt == 1 ? Reply{body.toUtf8(), 429, {{"Retry-After", "2"}}} : Reply{"<li>p"};
        });
        QCOMPARE(literalsOf(site.crawl(callOne)), "p");
        const auto requests = site.requestsFor("/p");
        QCOMPARE(requests.size(), 2);
        QVERIFY(requests[1].arrival - requests[0].arrival >= 2s);
    }

    void failuresHaveTheirReasons()
    {
        Hub site;
        site.options.http.attempts = 2;
        site.options.http.timeout = 5s;
        site.options.http.limits = {.bodyBytes = 50'000, .nesting = 600, .redirects = 2, .urlLength = 100};
        site.route("/410", [](auto &) { return Reply{"", 410}; });
        site.route("/500", [](auto &) { return Reply{"no", 500}; });
        site.route("/401", behindDigest);
        site.route("/cut", [](auto &) { return Reply{QByteArray(9000, 'a'), 200, {}, TestServer::Fault::Truncate}; });
        site.route("/stall", [](auto &) { return Reply{.fault = TestServer::Fault::Stall}; });
        site.serve("/large", QByteArray(50'001, 'a'));
        site.serve("/deep", QByteArray("<div>").repeated(700));
        site.serve("/drawn", "<body><script>let at = document.body; for (let n = 0; n < 700; ++n) "
                             "at = at.appendChild(document.createElement('i'))</script>");
        site.serve("/fine", QByteArray("<div>").repeated(550));
        site.redirect("/hop3", "/hop2");
        site.redirect("/hop2", "/hop1");
        site.redirect("/hop1", "/fine");
        site.redirect("/long", "/" + QByteArray(100, 'a'));
        site.redirect("/file", "file:///none");
        const std::map<QString, std::string_view> wanted{{"/404", reason::notFound},
                                                         {"/410", reason::notFound},
                                                         {"/500", reason::status},
                                                         {"/cut", reason::network},
                                                         {"/401", reason::credentials},
                                                         {"/stall", reason::timeout},
                                                         {"/deep", reason::nesting},
                                                         {"/drawn", reason::nesting},
                                                         {"/large", reason::bodySize},
                                                         {"/file", reason::refused},
                                                         {"/hop3", reason::redirects},
                                                         {"/long", reason::urlLength},
                                                         {"/hop2", ""}};
        QByteArray links;
        for (const auto &entry : wanted)
            links += "<a href=" + entry.first.toUtf8() + "></a>";
        site.serve("/", links);
        const Crawled crawled = site.crawl(callOne);
        for (const auto &[target, reason] : wanted)
            QCOMPARE(target + u' ' + crawled.reasons.value(target), target + u' ' + toQt(reason));
    }

    void aClickTellsNotFoundFromFailure()
    {
        for (const auto &[status, reason] : {std::pair(404, reason::notFound), {403, reason::status}}) {
            Hub site("<a href=/p>p</a>");
            site.route("/p", [given = status](auto &) { return Reply{"no", given}; });
            QCOMPARE(site.crawl("{command: 'user-event', value: 'click', selector: 'a'}").reasons.value("/"),
                     toQt(reason));
        }
    }

    void credentialsStayWithTheirOrigin()
    {
        Hub site("<a href=/digest></a><a href=/basic></a><a href=/hop></a>");
        TestServer other;
        const auto behindBasic = [](const TestServer::Request &request) {
            return request.headers["authorization"] == "Basic dTpw"
                       ? Reply{"<li>in"}
                       : Reply{"no", 401, {{"WWW-Authenticate", "Basic realm=\"b\""}}};
        };
        site.route("/digest", behindDigest);
        site.route("/basic", behindBasic);
        other.route("/", behindBasic);
        site.redirect("/hop", other.url().toUtf8());
        site.options.http.credentials = {"u", "wrong"};
        QCOMPARE(site.crawl(callOne).problems.filter("were not accepted").size(), 2);
        QCOMPARE(site.requestCount("/basic"), 2);

        site.options.http.credentials = {"u", "p"};
        const Crawled crawled = site.crawl(callOne);
        QCOMPARE(literalsOf(crawled), "in; in");
        COMPARE_MESSAGES(crawled.problems, "the server wants credentials");
        for (const TestServer::Request &request : other.requests())
            QVERIFY(!request.headers.contains("authorization"));
    }

    void theUserAgentAndGivenCookiesAreSent()
    {
        Hub site;
        site.options.http.contact = "me@test.example";
        site.options.http.cookies = std::make_shared<CookieJar>();
        site.options.http.cookies->put({"127.0.0.1", "/", "a", "1"});
        site.crawl("ITEMS()");
        QVERIFY(site.requests().first().headers["user-agent"].endsWith(" crowler/" SOWL_VERSION " (+me@test.example)"));
        QCOMPARE(site.requests().first().headers["cookie"], "a=1");
    }

    void aGivenAuthorityVouchesForItsOwnHostsAlone()
    {
        const QString make = "req -x509 -newkey rsa:2048 -nodes -days 2 ";
        run("openssl", make + "-subj /CN=authority -keyout ca.key -out ca.pem");
        run("openssl", make + "-subj /CN=authority -keyout other.key -out other.pem");
        TestServer secure(run("openssl", make
                                             + "-subj /CN=site -CA ca.pem -CAkey ca.key -keyout - -addext "
                                               "subjectAltName=IP:127.0.0.1 -addext basicConstraints=CA:FALSE"));
        secure.serve("/", "<li>secure");
        const auto visit = [&](const QString &authority, const QString &host) {
            Hub site("<a href=" + secure.url().replace("127.0.0.1", host) + "></a>");
            site.options.http.authoritiesFile = authority.isEmpty() ? "" : m_folder.filePath(authority).toStdString();
            const Crawled crawled = site.crawl(callOne);
            return crawled.problems.filter("--ca-file").isEmpty() ? literalsOf(crawled) : "not trusted";
        };
        QCOMPARE(visit("", "127.0.0.1"), "not trusted");
        QCOMPARE(visit("other.pem", "127.0.0.1"), "not trusted");
        QCOMPARE(visit("ca.pem", "localhost"), "not trusted");
        QVERIFY(secure.requests().isEmpty());
        QCOMPARE(visit("ca.pem", "127.0.0.1"), "secure");
    }

    void proxiesServeEveryRequest()
    {
        Hub site;
        TestServer proxy;
        const auto behindProxy = [](const QByteArray &body) {
            return [=](const TestServer::Request &request) {
                return request.headers["proxy-authorization"] == "Basic dTpw"
                           ? Reply{body}
                           : Reply{"", 407, {{"Proxy-Authenticate", "Basic realm=\"p\""}}};
            };
        };
        proxy.route(site.url().toUtf8(), behindProxy("<script src=/s></script>"));
        proxy.route(site.url("/s").toUtf8(), behindProxy("document.write('<li>by', 'Proxy')"));
        site.options.http.proxies = {TestServer().url("").toStdString(),
                                     proxy.url("").replace("//", "//u:p@").toStdString()};
        QCOMPARE(literalsOf(site.crawl("ITEMS()")), "byProxy");
        QVERIFY(site.requests().isEmpty());
    }
};

QTEST_GUILESS_MAIN(MannersTest)
#include "MannersTest.moc"
