#include "tests/browser/Browsing.h"

using namespace sowl;

namespace {

const QString callOne = "{command: 'call-template', name: 'one', selector: 'a'}";

} // namespace

/// What the two engines share, and how one is chosen.
class EnginesTest : public QObject
{
    Q_OBJECT

private slots:
    void aPagerGoesWithoutTheBrowserIfItsFormDoes_data()
    {
        addTextRows({"extra", "engine"},
                    {{"the form is enough", "", "static"}, {"a script adds to it", "f.sign.value = 1;", "browser"}});
    }
    void aPagerGoesWithoutTheBrowserIfItsFormDoes()
    {
        QFETCH(QString, extra);
        QFETCH(QString, engine);
        BrowsedSite site({}, "auto");
        site.route("/", [&](const TestServer::Request &request) {
            const bool isTaken = request.method == "POST" && (extra.isEmpty() || request.body.contains("sign=1"));
            const int page = isTaken ? request.body.right(1).toInt() : 1;
            const QString next =
                page < 4 ? QString("<a href=\"javascript:__doPostBack('', '%1')\">Next</a>").arg(page + 1) : "";
            return TestServer::Reply{
                QString("<script>function __doPostBack(t, a) { const f = document.forms[0]; f.__EVENTARGUMENT.value = "
                        "a; %1 f.submit() }</script>"
                        "<form method=post><input type=hidden name=sign><input type=hidden name=__EVENTTARGET><input "
                        "type=hidden name=__EVENTARGUMENT><ul><li>%2</ul>%3</form>")
                    .arg(extra, QString::number(page), next)
                    .toUtf8()};
        });
        const Crawled crawled = site.crawl("{command: 'paginate', selector: 'a', steps: [ITEMS()]}");
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(literalsOf(crawled), "1; 2; 3; 4");
        QCOMPARE(site.requests().back().headers["user-agent"].contains("Chrome") ? "browser" : "static", engine);
    }

    void bothGiveTheSameTriples_data()
    {
        addTextRows(
            {"bytes", "type", "settings"},
            {{"markup",
              "<li>a<!--c--><svg><a xlink:href=x>s</a></svg><template>t</template><noscript><b>n</b></noscript><li>a",
              "text/html"},
             {"undeclared UTF-8", "<li>%C5%BElu%C5%A5ou%C4%8Dk%C3%BD", "text/html"},
             {"undeclared bytes", "<li>a<li>p%F8%EDli%9A %9Elu%9Dou%E8k%FD k%F9%F2 %FAp%ECl", "text/html"},
             {"a header", "<li>%BElu%BBou%E8k%FD", "text/html; charset=iso-8859-2"},
             {"the setting", "<meta charset=latin1><li>%9Elu%9Dou%E8k%FD", "text/html; charset=utf-8",
              "encoding: 'windows-1250'"},
             {"a generic type", "<li>a<li>b", "text/plain"}});
    }
    void bothGiveTheSameTriples()
    {
        QFETCH(QString, bytes);
        QFETCH(QString, type);
        QFETCH(QString, settings);
        BrowsedSite site("<a href=/p#top></a><a href=/old></a>");
        site.serve("/p", QByteArray::fromPercentEncoding(bytes.toUtf8()), type.toUtf8());
        site.redirect("/old", "/p");
        site.settings = settings;
        site.otherTemplates = "{name: 'one', steps: [ITEMS({command: 'function', name: 'currentUrl', property: 'u'}, "
                              "{command: 'value-of', content: 'html', property: 'h'})]}";
        site.given.engine = "static";
        const Crawled downloaded = site.crawl(callOne);
        site.given.engine = "browser";
        const Crawled rendered = site.crawl(callOne);
        QVERIFY(!downloaded.triples.isEmpty());
        QCOMPARE(rendered.triples, downloaded.triples);
        QCOMPARE(rendered.problems, downloaded.problems);
    }

    void misfitsAreToldFromStatedReplacementCharacters()
    {
        BrowsedSite site("");
        site.given.engine = "browser";
        const QString steps = "{command: 'onto-elem', about: 's', steps: [{command: 'value-of', property: 'p', "
                              "selector: 'p @title'}]}";
        site.serve("/", "<meta charset=utf-8><p title=Brno><p title='Plze\xF2'>");
        const Crawled misread = site.crawl(steps);
        QCOMPARE(misread.graph, "s p 'Brno'");
        QCOMPARE(misread.reasons.value("/"), "encoding");

        site.serve("/", "<meta charset=utf-8><p title='a&#xFFFD;'>");
        const Crawled stated = site.crawl(steps);
        QCOMPARE(stated.graph, "s p 'a\uFFFD'");
        COMPARE_MESSAGES(stated.problems, "");

        site.serve("/", "<meta charset=utf-8><p id=p><script>p.title = 'b\\uFFFD'</script>");
        const Crawled written = site.crawl(steps);
        QCOMPARE(written.graph, "s p 'b\uFFFD'");
        COMPARE_MESSAGES(written.problems, "a script wrote U+FFFD");
    }

    void dataIsNeverRendered_data() { addTextRows({"engine"}, {{"auto", "auto"}, {"browser", "browser"}}); }
    void dataIsNeverRendered()
    {
        QFETCH(QString, engine);
        BrowsedSite site("<a href=/1></a><a href=/2></a><a href=/3></a><a href=/4.json></a><a href=/5.csv></a>",
                         engine);
        site.serve("/1", "<r><script/><li>xml</li></r>", "application/xml");
        site.serve("/2", "a,b\ncsv,", "text/csv");
        site.serve("/3", "[\"json\"]", "application/json");
        site.serve("/4.json", "[\"named\"]", "application/octet-stream");
        site.serve("/5.csv", "<script>document.write('<li>page')</script>");
        site.otherTemplates = "{name: 'one', steps: [{command: 'onto-elem', selector: 'li, row, string', "
                              "steps: [{command: 'value-of', property: 'p'}]}]}";
        const Crawled crawled = site.crawl(callOne);
        QCOMPARE(crawled.problems, QStringList());
        QCOMPARE(literalsOf(crawled), "csv; json; named; page; xml");
        QCOMPARE(site.requestCount("/4.json"), 1);
    }

    void dataThatIsCalledHtmlIsNotRendered()
    {
        BrowsedSite site("<a href=/1></a><a href=/2></a><a href=/3></a>", "browser");
        site.serve("/1", "\n[\"<b>json\"]");
        site.serve("/2", "<?xml version='1.0'?>\n<rss><link>feed</link></rss>");
        site.serve("/3", "[1] <script>document.write('<li>page')</script>");
        site.otherTemplates = "{name: 'one', steps: [{command: 'onto-elem', selector: 'li, link, string', "
                              "steps: [{command: 'value-of', property: 'p'}]}]}";
        const Crawled crawled = site.crawl(callOne);
        QCOMPARE(crawled.problems, QStringList());
        QCOMPARE(literalsOf(crawled), "<b>json; feed; page");
    }

    void autoTriesEachNewScript_data()
    {
        const QString adds = "<script>document.write('<li>' + 3)</script>";
        addTextRows({"first", "second", "rows"},
                    {{"no scripts at first", "<li>1", "<li>2" + adds, "1; 2; 3"},
                     {"other scripts at first", "<li>1<script>window.name = 'x'</script>", "<li>2" + adds, "1; 2; 3"},
                     {"scripts that take away", "<li id=l>1<script>l.remove()</script>", "<li>2", "1; 2"},
                     {"scripts that add", adds, "<li>2", "2; 3"}});
    }
    void autoTriesEachNewScript()
    {
        QFETCH(QString, first);
        QFETCH(QString, second);
        QFETCH(QString, rows);
        BrowsedSite site("<a href=/missing></a><a href=/1></a><a href=/2></a>", "auto");
        site.serve("/1", first.toUtf8());
        site.serve("/2", second.toUtf8());
        site.otherTemplates = "{name: 'one', steps: [ITEMS()]}";
        QCOMPARE(literalsOf(site.crawl(callOne)), rows);
        QCOMPARE(site.requestCount("/1"), 1);
        QCOMPARE(site.requestCount("/2"), 1);
    }

    void autoTriesAScriptOnceAndIgnoresTokens()
    {
        BrowsedSite site("<a href=/p?1></a><a href=/p?2></a><a href=/p?3></a>", "auto");
        int tokens = 0;
        site.route("/p", [&](auto &) {
            return TestServer::Reply{"<input type=hidden id=t value=" + QByteArray::number(++tokens)
                                     + "><script>fetch('/seen')</script>"};
        });
        site.serve("/seen", "");
        site.serve("/sent", "<li>sent");
        site.otherTemplates =
            "{name: 'one', steps: [{command: 'call-template', name: 'two', url: '/sent', form: {"
            "token: {command: 'value-of', selector: '#t @value'}}}]}, {name: 'two', steps: [ITEMS()]}";
        QCOMPARE(site.crawl(callOne).outcome, Outcome::Complete);
        QCOMPARE(site.requestCount("/seen"), 1);
    }

    void shadowRootsInMarkupAreRead_data() { formsTellTheirPage_data(); }
    void shadowRootsInMarkupAreRead()
    {
        QFETCH(const QString, engine);
        BrowsedSite site("<li><p>light <template shadowrootmode=closed><b>closed </b></template></p>"
                         "<li><x-a><template shadowrootmode=open><p><template "
                         "shadowrootmode=open>inner</template></p></template></x-a>"
                         "<li><p><template shadowrootmode=open><slot name=a>no </slot><slot name=b>spare "
                         "</slot></template><b slot=a>given</b></p>"
                         "<li>plain<template><b>none</b></template><template shadowrootmode=open>no host</template>",
                         engine);
        QCOMPARE(literalsOf(site.crawl("ITEMS()")), "closed light; inner; plain; spare given");
    }

    void closedShadowRootsAreReadAndLookClosed()
    {
        BrowsedSite site("<li><p id=l></p><script>const root = l.attachShadow({mode: 'closed'});"
                         "root.innerHTML = `${root.mode} ${l.shadowRoot}`</script>");
        QCOMPARE(site.crawl("{command: 'onto-elem', about: 'it', steps: [{command: 'value-of', selector: 'li', "
                            "property: 'p'}]}")
                     .graph,
                 "it p 'closed null'");
    }

    void framesOfOtherOriginsAreReadAndTurned()
    {
        TestServer other;
        TestServer innermost;
        innermost.serve("/", "<li>deep");
        other.serve("/in/1", "<ul id=u><li>1 <a href=d></a></ul><button onclick=\"if (event.isTrusted) "
                             "requestAnimationFrame(() => { u.innerHTML = '<li>2'; this.remove() })\">Next</button>");
        BrowsedSite site("<li>own<div style='height: 3000px'></div><iframe src="
                         + other.url("/in/1").replace("127.0.0.1", "localhost")
                         + "></iframe><iframe sandbox srcdoc='<iframe src=" + innermost.url()
                         + "></iframe>'></iframe><li>last");
        QCOMPARE(literalsOf(site.crawl("ITEMS()")), "1; deep; last; own 1 Next deep");
        const Crawled turned =
            site.crawl("{command: 'paginate', selector: 'button', steps: [{command: 'onto-elem', "
                       "selector: 'ul li', steps: [{command: 'value-of', property: 'a', exec: "
                       "'return elem.textContent.trim() + location.hostname'}, {command: 'value-of', "
                       "selector: 'a @href', property: 'b', regexp: '/in/d'}]}]}");
        QCOMPARE(literalsOf(turned), "1localhost /in/d; 2localhost");
    }

    void autoNeverRepeatsAPost()
    {
        BrowsedSite site({}, "auto");
        site.serve("/list", "<ul id=u><li>1</ul><button onclick=\"u.innerHTML = '<li>2'\"></button><script></script>");
        site.otherTemplates = "{name: 'one', steps: [{command: 'paginate', selector: 'button', steps: [ITEMS()]}]}";
        QCOMPARE(literalsOf(site.crawl("{command: 'call-template', name: 'one', url: '/list', form: {a: 'b'}}")),
                 "1; 2");
        QCOMPARE(site.requestCount("/list"), 1);
    }

    void cookiesCrossBothWays()
    {
        BrowsedSite site("<script>document.cookie = 'a=1'; document.cookie = 'b=1'; document.cookie = 'c=1'</script>");
        site.route("/echo", [](const TestServer::Request &request) {
            QByteArrayList cookies = request.headers["cookie"].split(';');
            for (QByteArray &cookie : cookies)
                cookie = cookie.trimmed();
            std::ranges::sort(cookies);
            const QByteArray change = request.target.endsWith('1')   ? "a=2; HttpOnly"
                                      : request.target.endsWith('2') ? "b=; Max-Age=0"
                                                                     : "c=; Max-Age=0";
            return TestServer::Reply{"<li>" + request.target.right(1) + cookies.join(), 200, {{"Set-Cookie", change}}};
        });
        site.otherTemplates = "{name: 's', engine: 'static', steps: [ITEMS()]}, {name: 'b', steps: [ITEMS()]}";
        const QString call = "{command: 'call-template', inline: true, name: '%1', url: '/echo?%2'},";
        const Crawled crawled =
            site.crawl(call.arg("s", "1") + call.arg("s", "2") + call.arg("b", "3") + call.arg("s", "4"));
        QCOMPARE(literalsOf(crawled), "1a=1b=1c=1; 2a=2b=1c=1; 3a=2c=1; 4a=2");
    }

    void headersStayWithTheirOrigin()
    {
        TestServer other;
        other.serve("/away", "<li>other");
        BrowsedSite site(
            "<script src=/away></script><script>fetch('/away')</script><iframe src=/away></iframe><a href=/away></a>");
        site.redirect("/away", other.url("/away").toUtf8());
        site.settings += "headers: {X-Key: 'k'}";
        site.otherTemplates = "{name: 'one', steps: [ITEMS()]}";
        QCOMPARE(literalsOf(site.crawl(callOne)), "other");
        QCOMPARE(site.requests().first().headers["x-key"], "k");
        for (const TestServer::Request &request : other.requests())
            QVERIFY2(!request.headers.contains("x-key"), request.target);
    }

    void theScenariosCookiesJoinThePages()
    {
        BrowsedSite site("<script>document.cookie = 'visit=1'</script><a href=/in></a>");
        site.serve("/in", "<li>in");
        site.settings += "headers: {Cookie: 'consent=yes'}";
        site.otherTemplates = "{name: 'one', steps: [ITEMS()]}";
        COMPARE_MESSAGES(site.crawl(callOne).problems, "");
        QCOMPARE(site.requests().last().headers["cookie"], "consent=yes; visit=1");
    }

    void formsTellTheirPage_data() { addTextRows({"engine"}, {{"static", "static"}, {"browser", "browser"}}); }
    void formsTellTheirPage()
    {
        QFETCH(const QString, engine);
        BrowsedSite site({}, engine);
        TestServer other;
        site.redirect("/", "/form?q");
        site.serve("/form", "<p>form");
        site.redirect("/within", "/in", 307);
        site.redirect("/away", other.url("/in").toUtf8(), 308);
        site.redirect("/seen", "/in", 303);
        site.redirect("/seen-away", other.url("/in").toUtf8(), 303);
        const auto tell = [own = site.url("").toUtf8()](const TestServer::Request &request) {
            QByteArray said = request.method + ' ' + request.headers["origin"] + ' ' + request.headers["referer"];
            return TestServer::Reply{"<li>" + said.replace(own, "own")};
        };
        site.route("/in", tell);
        other.route("/in", tell);
        const auto post = [&](const QString &url) {
            site.otherTemplates = "{name: 'answer', steps: [ITEMS()]}";
            return literalsOf(
                site.crawl("{command: 'call-template', name: 'answer', form: {a: '1'}, url: '" + url + "'}"));
        };
        QCOMPARE(post("/in"), "POST own own/form?q");
        QCOMPARE(post(other.url("/in")), "POST own own/");
        QCOMPARE(post("/within"), "POST own own/form?q");
        QCOMPARE(post("/away"), "POST null own/");
        QCOMPARE(post("/seen"), "GET own/form?q");
        QCOMPARE(post("/seen-away"), "GET own/");
        site.settings += "headers: {origin: 'http://given.test'}";
        QCOMPARE(post("/in"), "POST http://given.test own/form?q");
    }

    void refreshesAreFollowed_data() { formsTellTheirPage_data(); }
    void refreshesAreFollowed()
    {
        QFETCH(const QString, engine);
        BrowsedSite site({}, engine);
        site.route("/header", [](const auto &request) {
            return TestServer::Reply{"<li>left", 200, {{"Refresh", "0; url=/new?h" + request.target.right(1)}}};
        });
        site.route("/meta", [](const auto &request) {
            return TestServer::Reply{"<meta http-equiv=refresh content='0.0 /new?m" + request.target.right(1)
                                     + "'><li>left"};
        });
        site.route("/new", [](const auto &request) { return TestServer::Reply{"<li>" + request.target.right(2)}; });
        site.serve("/stays", "<noscript><img><meta http-equiv=refresh content='0;/new'></noscript><li>stays");
        site.otherTemplates = "{name: 'page', steps: [ITEMS()]}";
        const QString call = "{command: 'call-template', name: 'page', url: '%1'},";
        QCOMPARE(literalsOf(site.crawl(call.arg("header?{1..4}") + call.arg("meta?{1..4}") + call.arg("stays"))),
                 "h1; h2; h3; h4; m1; m2; m3; m4; stays");
    }

    void fragmentsThatScriptsReadAreOtherPages()
    {
        BrowsedSite site("<a href=/app#/1></a><a href=/app#/2></a><a href=/app#/3></a>", "auto");
        site.serve("/app", "<script>document.write('<li>' + location.hash)</script>");
        site.options.http.concurrency = 1;
        site.otherTemplates = "{name: 'one', steps: [ITEMS()]}";
        QCOMPARE(literalsOf(site.crawl(callOne)), "#/1; #/2; #/3");
    }

    void linksOfAFrameStartFromItsAddress()
    {
        BrowsedSite site("<iframe src=/in/frame></iframe><a href=top></a>");
        site.serve("/in/frame", "<base href=/base/><a href=inner></a>");
        const Crawled crawled = site.crawl("{command: 'onto-elem', about: 'it', steps: [{command: 'value-of', "
                                           "selector: 'a @href', type: 'iri', property: 'p'}]}");
        QCOMPARE(crawled.graph, "it p /base/inner; p /top");
    }
};

QTEST_GUILESS_MAIN(EnginesTest)
#include "EnginesTest.moc"
