#include "crawler/access/Refresh.h"
#include "crawler/access/Sender.h"
#include "crawler/state/CrawlState.h"
#include "tests/crawler/Crawling.h"
#include "tests/crawler/Fetching.h"
#include "tests/support/TextRows.h"

#include <QSemaphore>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QUrl>

#include <random>

using namespace sowl;
using namespace std::chrono_literals;

namespace {

using Reply = TestServer::Reply;
using Fault = TestServer::Fault;

const QString readText = "{command: 'onto-elem', about: 's', steps: [{command: 'value-of', property: 'p'}]}";

/// Runs `readText` on the pages that `keys` name.
Crawled call(Site &site, const QString &keys)
{
    site.serve("/", "");
    site.otherTemplates = "{name: 'page', steps: [" + readText + "]}";
    return site.crawl("{command: 'call-template', name: 'page', " + keys + "}");
}

Reply encoded(const QByteArray &encoding, const QByteArray &bytes)
{
    return {.body = bytes, .headers = {{"Content-Encoding", encoding}}};
}

Reply verbatim(const QByteArray &bytes)
{
    return {.body = bytes, .fault = Fault::Verbatim};
}

QByteArray refresh(const QByteArray &content)
{
    return "<meta http-equiv=refresh content=\"" + content + "\">";
}

QString spelled(const Sender &sender)
{
    return toQt(sender.origin + ' ' + sender.referrer).trimmed();
}

// Each holds the text "packed".
const QByteArray gzipped = QByteArray::fromHex("1f8b08000000000002032b484cce4e4d010010b4f62106000000");
const QByteArray brotli = QByteArray::fromHex("8b02807061636b656403");
const QByteArray zstandard = QByteArray::fromHex("28b52ffd00583100007061636b6564");

} // namespace

class HttpTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsACookieThatARedirectSets()
    {
        Site site;
        site.route("/", [](const auto &request) {
            return request.headers.contains("cookie")
                       ? Reply{request.headers["cookie"]}
                       : Reply{.status = 302, .headers = {{"Location", "/"}, {"Set-Cookie", "id=7; HttpOnly"}}};
        });
        QCOMPARE(site.crawl(readText).graph, "s p 'id=7'");
    }

    void allConnectionsShareCookiesAndRunsDoNot()
    {
        Site site;
        site.route("/", [](const auto &) { return Reply{.headers = {{"Set-Cookie", "id=7"}}}; });
        site.route("/p", [](const auto &request) { return Reply{"got " + request.headers["cookie"]}; });
        site.otherTemplates = "{name: 'page', steps: [" + readText + "]}";
        QCOMPARE(site.crawl("{command: 'call-template', name: 'page', url: 'p?{1..20}'}").graph, "s p 'got id=7'");
        QCOMPARE(call(site, "url: 'p'").graph, "s p 'got'");
    }

    void followsALocationWithALatin1Byte()
    {
        Site site;
        site.redirect("/", "/caf\xE9");
        site.serve("/caf%E9", "found");
        QCOMPARE(site.crawl(readText).graph, "s p 'found'");
    }

    void redirectOfAForm_data()
    {
        addTextRows(
            {"status", "seen"},
            {{"302", "302", "GET"}, {"303", "303", "GET"}, {"307", "307", "POST a=1"}, {"308", "308", "POST a=1"}});
    }

    void redirectOfAForm()
    {
        QFETCH(QString, status);
        QFETCH(QString, seen);
        Site site;
        site.redirect("/form", "result", status.toInt());
        site.route("/result", [](const auto &request) { return Reply{request.method + ' ' + request.body}; });
        QCOMPARE(call(site, "url: 'form', form: {a: '1'}").graph, "s p '" + seen + "'");
    }

    void senderOfAForm_data()
    {
        addTextRows(
            {"page", "hops", "sender"},
            {{"same origin", "http://u:p@a.test/f?q#x", "http://a.test/in", "http://a.test http://a.test/f?q"},
             {"other port", "http://a.test/f?q", "http://a.test:81/", "http://a.test http://a.test/"},
             {"upgrade", "http://a.test/f", "https://a.test/", "http://a.test http://a.test/"},
             {"downgrade", "https://a.test/f", "http://a.test/", "null"},
             {"file", "file:///home/f.html", "http://a.test/ http://a.test/2", "null"},
             {"mail", "imap://ada@a.test/INBOX", "http://a.test/", "null"},
             {"no page", "", "http://a.test/ http://b.test/"},
             {"moved within", "http://a.test/f", "http://a.test/ http://a.test/2", "http://a.test http://a.test/f"},
             {"moved away", "http://a.test/f", "http://a.test/ http://b.test/", "null http://a.test/"},
             {"moved back", "http://a.test/f", "http://b.test/ http://a.test/", "null http://a.test/"},
             {"moved down and up", "https://a.test/f", "https://a.test/ http://a.test/ https://a.test/", "null"}});
    }

    void senderOfAForm()
    {
        QFETCH(const QString, page);
        QFETCH(const QString, hops);
        Request request;
        for (const QString &url : hops.split(u' ')) {
            Request next{url.toStdString(), ""};
            next.sender =
                request.url.empty() ? senderOf(page.toStdString(), next.url) : senderAfterRedirect(request, next);
            request = next;
        }
        QTEST(spelled(request.sender), "sender");
    }

    void aLongReferrerIsCutToItsOrigin()
    {
        QCOMPARE(senderOf("http://a.test/" + std::string(5000, 'x'), "http://a.test/").referrer, "http://a.test/");
    }

    void onlyFormsTellTheirPageAndTheScenariosHeadersWin()
    {
        Site site;
        site.route("/in", [](const auto &request) {
            return Reply{"from " + request.headers["origin"] + ' ' + request.headers["referer"]};
        });
        QCOMPARE(call(site, "url: 'in'").graph, "s p 'from'");
        QCOMPARE(call(site, "url: 'in', form: {}").graph, "s p 'from  /'");
        site.settings = "headers: {referer: 'mine'}";
        QCOMPARE(call(site, "url: 'in', form: {}").graph, "s p 'from  mine'");
    }

    void refreshValue_data()
    {
        addTextRows({"value", "target"}, {{"usual", "0; url=b", "b"},
                                          {"spaced", " 00 , URL = b?x=1;y ", "b?x=1;y"},
                                          {"no separator", "0 url=b", "b"},
                                          {"no name", "0;b", "b"},
                                          {"like the name", "0;urls.html", "urls.html"},
                                          {"quoted", "0;url='b'c", "b"},
                                          {"unclosed", "0;url='b", "b"},
                                          {"bracket", "0;url=b?>", "b?%3E"},
                                          {"fraction", ".9;url=b", "b"},
                                          {"delayed", "1;url=b"},
                                          {"long delay", "100000000000000000000;url=b"},
                                          {"no delay", "url=b"},
                                          {"negative", "-0;url=b"},
                                          {"joined", "0url=b"},
                                          {"no address", "0"},
                                          {"empty address", "0;url="},
                                          {"itself", "0;url=a#top"},
                                          {"script", "0;url=javascript:go()"},
                                          {"another program", "0;url=app://open"}});
    }

    void refreshValue()
    {
        QFETCH(const QString, value);
        for (const Response &response :
             {Response{.refresh = value.toStdString()}, Response{.body = refresh(value.toUtf8()).toStdString()}})
            QTEST(toQt(refreshTargetOf("http://a.test/a", response, "", 99).value_or("")).mid(14), "target");
    }

    void refreshInMarkup_data()
    {
        addTextRows({"html", "target"},
                    {{"capitals", "<META CONTENT='0;URL=b' HTTP-EQUIV = 'Refresh'>", "b"},
                     {"references", "<meta http-equiv=refresh content='0;url=&#39;b?x&amp;y&#39;'>", "b?x&y"},
                     {"in the body", "<p>Moved<div>GO</div>", "b"},
                     {"base", "<base href=/d/>GO", "d/b"},
                     {"after a noscript", "<noscript><img></noscript>GO", "b"},
                     {"after an invalid one", "<meta http-equiv=refresh content=soon>GO", "b"},
                     {"after a delayed one", "<meta http-equiv=refresh content=60>GO"},
                     {"noscript", "<head><noscript>GO</noscript>"},
                     {"noscript with more", "<head><NOSCRIPT><img><p>Turn scripts on</p>GO</NOSCRIPT>"},
                     {"comment", "<!--[if IE]>GO<![endif]-->"},
                     {"script", "<script>document.write('GO')</script>"},
                     {"text area", "<textarea>GO</textarea>"},
                     {"template", "<template>GO</template>"},
                     {"attribute", "<iframe srcdoc='GO'></iframe>"},
                     {"another element", "<p http-equiv=refresh content=0;b>"}});
    }

    void refreshInMarkup()
    {
        QFETCH(QString, html);
        html.replace("GO", refresh("0;url=b"));
        for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(html);
            const Response response{.contentType = "text/html", .body = bytes.toStdString()};
            QTEST(toQt(refreshTargetOf("http://a.test/a", response, "", 99).value_or("")).mid(14), "target");
        }
    }

    void dataAndMailAreNotRefreshed()
    {
        const std::string body = refresh("0;url=http://b.test/").toStdString();
        QVERIFY(refreshTargetOf("file:///a.html", {.body = body}, "", 99));
        QVERIFY(!refreshTargetOf("imap://a.test/INBOX/;UID=1", {.contentType = "text/html", .body = body}, "", 99));
        QVERIFY(
            !refreshTargetOf("http://a.test/", {.contentType = "text/csv", .body = body, .refresh = "0;b"}, "", 99));
    }

    void aRefreshIsARedirect()
    {
        Site site;
        site.settings = "encoding: 'windows-1250'";
        site.serve("/form", refresh("0;url=\xF8?\xF8"));
        site.route("/%C5%99?%F8", [](const auto &) { return Reply{.headers = {{"Refresh", "0;url=/end"}}}; });
        site.route("/end", [](const auto &request) { return Reply{request.method}; });
        QCOMPARE(call(site, "url: 'form', form: {a: '1'}").graph, "s p 'GET'");

        site.options.http.limits.redirects = 1;
        QCOMPARE(call(site, "url: 'form'").reasons["/form"], "max-redirects");
        site.options.http.limits.redirects = 2;
        site.options.http.obeysRobots = true;
        site.serve("/robots.txt", "User-agent: *\nDisallow: /end");
        QCOMPARE(call(site, "url: 'form'").reasons["/form"], "robots");
        QCOMPARE(site.requestCount("/end"), 1);
    }

    void aRefreshKeepsTheAddressRule()
    {
        Site site;
        const TestServer inner;
        site.options.http.isPublic = [port = QUrl(site.url()).port()](auto &, int given) { return given == port; };
        site.serve("/private", refresh("0;url=" + inner.url().toUtf8()));
        site.serve("/file", refresh("0;url=" + QUrl::fromLocalFile(QStringLiteral(__FILE__)).toEncoded()));
        QCOMPARE(call(site, "url: 'private'").reasons["/private"], "refused");
        QCOMPARE(call(site, "url: 'file'").reasons["/file"], "refused");
        QVERIFY(inner.requests().isEmpty());
    }

    void aStateFollowsWhereARefreshLeads()
    {
        const QTemporaryDir folder;
        Site site;
        const auto tagged = [&](const QByteArray &path, const QByteArray &body, const QByteArray &header = "60") {
            site.route(path, [=](const auto &request) {
                const QByteArray tag = body.toHex();
                const bool isKnown = request.headers["if-none-match"] == tag;
                return Reply{isKnown ? "" : body, isKnown ? 304 : 200, {{"ETag", tag}, {"Refresh", header}}};
            });
        };
        const auto crawl = [&] {
            const auto state = CrawlState::open(folder.filePath("state"));
            site.options.state = state->get();
            return site.crawl(readText).graph;
        };
        tagged("/", refresh("0;url=a"), "");
        tagged("/a", "one");
        QCOMPARE(crawl(), "s p 'one'");
        QCOMPARE(crawl(), "s p 'one'");
        QVERIFY(site.requests().last().headers.contains("if-none-match"));
        tagged("/a", "two");
        QCOMPARE(crawl(), "s p 'two'");
        tagged("/a", "two", "0;url=b");
        tagged("/b", "three");
        QCOMPARE(crawl(), "s p 'three'");
        site.options.isOffline = true;
        QCOMPARE(crawl(), "s p 'three'");
    }

    void linksAreRelativeToWhereARedirectLed()
    {
        Site site;
        site.redirect("/", "/ř/");
        site.serve("/%C5%99/", "<a href=x></a>");
        QCOMPARE(site.crawl("{command: 'onto-elem', typeof: 'C', about: {command: 'value-of', selector: 'a @href', "
                            "type: 'iri'}}")
                     .graph,
                 "/%C5%99/x a C");
    }

    void redirectLoopFails()
    {
        Site site;
        site.redirect("/", "/");
        const Crawled run = site.crawl(readText);
        COMPARE_MESSAGES(run.problems, "more than 20 redirects");
        QCOMPARE(run.outcome, Outcome::Failed);
    }

    void headersGoOnlyToTheStartPagesOrigin()
    {
        Site site;
        TestServer other;
        site.redirect("/", other.url().toUtf8());
        other.serve("/", "there");
        site.settings = "variables: {v: 'k'}, headers: {X-Key: 'a ${v}'}";
        QCOMPARE(site.crawl(readText).graph, "s p 'there'");
        QCOMPARE(site.requests().front().headers["x-key"], "a k");
        QVERIFY(!other.requests().front().headers.contains("x-key"));
        QVERIFY(other.requests().front().headers["user-agent"].startsWith("crowler/"));
    }

    void unpacksCompressedPagesUpToALimit()
    {
        const auto packed = [](const QByteArray &text) {
            return Reply{.body = qCompress(text).mid(4), .headers = {{"Content-Encoding", "deflate"}}};
        };
        Site site;
        site.route("/", [&](const auto &) { return packed("packed"); });
        QCOMPARE(site.crawl(readText).graph, "s p 'packed'");
        QVERIFY(site.requests().front().headers["accept-encoding"].contains("gzip"));
        site.route("/", [&](const auto &) { return packed(QByteArray(qsizetype(Limits().bodyBytes + 1), ' ')); });
        COMPARE_MESSAGES(site.crawl(readText).problems, "larger than 64 MB (--max-body)");
    }

    void encoding_data()
    {
        QTest::addColumn<Reply>("reply");
        QTest::addColumn<QString>("text");
        const QByteArray zlib = qCompress("packed").mid(4);
        const QByteArray large(200'000, 'x');
        QTest::newRow("gzip") << encoded("GZip", gzipped) << "packed";
        QTest::newRow("two members") << encoded("gzip", gzipped + gzipped) << "packedpacked";
        QTest::newRow("a line end after it") << encoded("gzip", gzipped + "\r\n") << "packed";
        QTest::newRow("bare deflate") << encoded("deflate", zlib.mid(2).chopped(4)) << "packed";
        QTest::newRow("many buffers") << encoded("deflate", qCompress(large).mid(4)) << QString(large);
        QTest::newRow("brotli") << encoded("br", brotli) << "packed";
        QTest::newRow("zstd") << encoded("zstd", zstandard) << "packed";
        QTest::newRow("stacked") << encoded("br, deflate", qCompress(brotli).mid(4)) << "packed";
        QTest::newRow("identity") << encoded("identity", "plain") << "plain";
        QTest::newRow("unknown") << encoded("compress", "plain") << "unreadable";
        QTest::newRow("chunks and a trailer")
            << verbatim("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nab\r\n0\r\nX: y\r\n\r\n") << "ab";
        QTest::newRow("no chunk but a trailer")
            << verbatim("HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n0\r\nX: y\r\n\r\n") << "";
        const QByteArray head = "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n";
        QTest::newRow("one length twice") << verbatim(head + "content-length: 02, 2\r\n\r\nab") << "ab";
        QTest::newRow("chunks overrule lengths")
            << verbatim(head + "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n3\r\nabc\r\n0\r\n\r\n") << "abc";
        QTest::newRow("no length") << verbatim("HTTP/1.0 200 OK\n\nab") << "ab";
    }

    void encoding()
    {
        QFETCH(Reply, reply);
        QFETCH(QString, text);
        Site site;
        site.route("/", [&](const auto &) { return reply; });
        LoneHttpClient client(site.options.http);
        QCOMPARE(textOrReason(client, site.url()), text);
    }

    void bodyLimitIsExactAndIsNotRetried()
    {
        Site site;
        site.serve("/fits", "12345");
        site.serve("/announced", "123456");
        site.route("/packed", [](const auto &) { return encoded("gzip", gzipped); });
        site.route("/endless", [](const auto &) { return verbatim("HTTP/1.1 200 OK\r\n\r\n123456"); });
        site.options.http.limits.bodyBytes = 5;
        LoneHttpClient client(site.options.http);
        QCOMPARE(textOrReason(client, site.url("/fits")), "12345");
        for (const char *path : {"/announced", "/packed", "/endless"})
            QCOMPARE(textOrReason(client, site.url(path)), "max-body");
        QCOMPARE(textOrReason(client, site.url("/missing-with-a-longer-body")), "http-status");
        QCOMPARE(site.requests().size(), 5);
        QCOMPARE(fetch(client, {.url = site.url("/announced").toStdString(), .firstBytes = 2}).body, "12");
        QCOMPARE(fetch(client, {.url = site.url("/packed").toStdString(), .firstBytes = 4}).body, "pack");
    }

    void unchangedKeepsWhatWasKnownUnlessItIsToldAnew()
    {
        Site site;
        site.route("/", [](const auto &) { return Reply{.status = 304, .headers = {{"ETag", "new"}}}; });
        LoneHttpClient client(site.options.http);
        const Response response = fetch(client, {site.url().toStdString()}, {"old", "then"});
        QCOMPARE(response.kind, Response::Kind::Unchanged);
        QCOMPARE(response.accessData.tag, "new");
        QCOMPARE(response.accessData.modified, "then");
        QCOMPARE(site.requests().front().headers["if-none-match"], "old");
        QCOMPARE(site.requests().front().headers["if-modified-since"], "then");
        QCOMPARE(textOrReason(client, site.url()), "http-status");
    }

    void passingFault_data()
    {
        QTest::addColumn<Reply>("fault");
        QTest::newRow("500") << Reply{.status = 500};
        QTest::newRow("429") << Reply{.status = 429};
        QTest::newRow("hang-up") << Reply{.fault = Fault::HangUp};
        QTest::newRow("half a page") << Reply{.body = "half a page", .fault = Fault::Truncate};
        QTest::newRow("half a status") << verbatim("HTT");
        QTest::newRow("half a head") << verbatim("HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nCont");
        const QByteArray chunked = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n4\r\nhalf\r\n";
        QTest::newRow("no last chunk") << verbatim(chunked);
        QTest::newRow("broken chunk") << verbatim(chunked + "zz\r\n");
        QTest::newRow("two lengths") << Reply{.body = "half a page", .headers = {{"content-length", "4"}}};
        QTest::newRow("a list of lengths") << Reply{.body = "half a page", .headers = {{"Content-Length", "4, 11"}}};
        QTest::newRow("a range") << Reply{.body = "half", .status = 206};
        QTest::newRow("short gzip") << encoded("gzip", gzipped.chopped(9));
        QTest::newRow("short brotli") << encoded("br", brotli.chopped(3));
        QTest::newRow("short zstd") << encoded("zstd", zstandard.chopped(2));
        QTest::newRow("wrong checksum") << encoded("gzip", gzipped.chopped(8) + "12345678");
    }

    void passingFault()
    {
        QFETCH(Reply, fault);
        Site site;
        site.route("/", [&](const auto &request) { return request.attempt < 3 ? fault : Reply{"whole"}; });
        const Crawled run = site.crawl(readText);
        QCOMPARE(run.graph, "s p 'whole'");
        QCOMPARE(run.problems, QStringList());

        site.route("/", [&](const auto &) { return fault; });
        const Crawled lasting = site.crawl(readText);
        QCOMPARE(lasting.graph, "");
        QCOMPARE(lasting.outcome, Outcome::Failed);
    }

    void formIsPostedAgain()
    {
        Site site;
        site.route("/form", [](const auto &request) { return Reply{request.body, request.attempt == 1 ? 503 : 200}; });
        QCOMPARE(call(site, "url: 'form', form: {a: '1'}").graph, "s p 'a=1'");
    }

    void serverThatFailsAFifthOfItsAnswersIsReadInFull()
    {
        const std::array faults{Reply{.status = 500}, Reply{.status = 503}, Reply{.status = 429},
                                Reply{.fault = Fault::HangUp}, Reply{.body = "wrong", .fault = Fault::Truncate}};
        Site site;
        site.route("/p", [&](const auto &request) {
            const size_t draw = std::mt19937(qHash(request.target, size_t(request.attempt)))() % (5 * faults.size());
            return draw < faults.size() ? faults[draw] : Reply{request.target};
        });
        const Crawled run = call(site, "url: 'p?{1..500}'");
        QCOMPARE(run.problems, QStringList());
        QCOMPARE(run.triples.size(), 500);
        QVERIFY(site.requests().size() > 575);
    }

    void deadHostIsNotAskedForEveryPage()
    {
        Site site;
        site.route("/p", [](const auto &) { return Reply{.status = 503, .headers = {{"Retry-After", "86400"}}}; });
        site.options.http.firstRetryPause = 500ms;
        const Crawled run = call(site, "url: 'p?{1..200}'");
        QCOMPARE(run.progress.errors, 200U);
        QVERIFY(site.requests().size() < 20);
        QVERIFY(run.problems.front().contains("asks to wait for 86400 s"));
        QVERIFY(!run.problems.filter("keeps failing").isEmpty());
    }

    void busyHostHoldsUpNoOther()
    {
        Site stalling;
        Site throttling;
        Site well;
        stalling.route("/", [](const auto &) { return Reply{.fault = Fault::Stall}; });
        throttling.route("/", [](const auto &) { return Reply{.status = 429, .headers = {{"Retry-After", "200"}}}; });
        well.serve("/", "well");
        LoneHttpClient client({.delay = {}, .concurrency = 3, .perHost = 1, .timeout = 200s});
        for (int count = 0; count < 10; ++count) {
            client.get({stalling.url().toStdString()}, [](const Response &) {});
            client.get({throttling.url().toStdString()}, [](const Response &) {});
        }
        QTRY_VERIFY(!stalling.requests().isEmpty() && !throttling.requests().isEmpty());
        for (int count = 0; count < 10; ++count)
            QCOMPARE(textOrReason(client, well.url()), "well");
        QCOMPARE(stalling.requests().size(), 1);
        QCOMPARE(throttling.requests().size(), 1);
    }

    void missingPageIsAskedForOnce()
    {
        const Site site;
        COMPARE_MESSAGES(site.crawl(readText).problems, "the start page failed: HTTP status 404");
        QCOMPARE(site.requests().size(), 1);
    }

    void silentServerTimesOut()
    {
        Site site;
        site.route("/", [](const auto &) { return Reply{.fault = Fault::Stall}; });
        site.options.http.timeout = 100ms;
        COMPARE_MESSAGES(site.crawl(readText).problems, "timed out");
        QTRY_COMPARE(site.requests().size(), 6);
        site.options.http.attempts = 1;
        LoneHttpClient client(site.options.http);
        QCOMPARE(textOrReason(client, site.url()), "timeout");
    }

    void waitsAsLongAsTheServerAsks()
    {
        Site site;
        site.route("/", [](const auto &request) {
            return request.attempt == 1 ? Reply{.status = 503, .headers = {{"Retry-After", "1"}}} : Reply{"later"};
        });
        QCOMPARE(site.crawl(readText).graph, "s p 'later'");
        QVERIFY(site.requests()[1].arrival - site.requests()[0].arrival >= 1s);
    }

    void delaySpacesRequests()
    {
        Site site;
        site.serve("/p", "t");
        site.options.http.delay = 50ms;
        const auto start = std::chrono::steady_clock::now();
        QCOMPARE(call(site, "url: 'p?{1..5}'").outcome, Outcome::Complete);
        // Only lower bounds hold on a busy machine.
        for (int index = 0; index < 6; ++index)
            QVERIFY(site.requests().at(index).arrival - start >= index * 50ms);
    }

    void concurrencyIsReachedAndNotPassed()
    {
        QSemaphore gate;
        std::atomic<int> arrived = 0;
        std::atomic<int> answered = 0;
        std::atomic<bool> wasPassed = false;
        Site site;
        site.options.http.concurrency = 3;
        // No request is answered until three wait together.
        site.route("/p", [&](const auto &) {
            const int number = ++arrived;
            if (number - answered > 3)
                wasPassed = true;
            if (number % 3 == 0)
                gate.release(3);
            const bool metOthers = gate.tryAcquire(1, 10'000);
            ++answered;
            return Reply{metOthers ? "together" : "alone"};
        });
        QCOMPARE(call(site, "url: 'p?{1..30}'").graph, "s p 'together'");
        QVERIFY(!wasPassed);
    }

    void pageLimitLeavesTheRestOut()
    {
        Site site;
        site.serve("/p", "t");
        site.options.mostPages = 3;
        const Crawled run = call(site, "url: 'p?{1..5}'");
        QCOMPARE(site.requests().size(), 3);
        QCOMPARE(run.progress.leftOut, 3U);
        QCOMPARE(run.outcome, Outcome::Complete);
    }

    void misfitBytesNameTheSetting()
    {
        Site site;
        site.serve("/", "\xF8");
        COMPARE_MESSAGES(site.crawl(readText).problems.filter("warning: / "), "the setting \"encoding\"");
        site.settings = "encoding: 'windows-1250'";
        QCOMPARE(site.crawl(readText).graph, "s p 'ř'");
    }
};

QTEST_GUILESS_MAIN(HttpTest)
#include "HttpTest.moc"
