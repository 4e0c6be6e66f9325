#include "tests/browser/Browsing.h"

using namespace sowl;

/// When a page is read, and what an unruly one costs.
class SettlingTest : public QObject
{
    Q_OBJECT

private slots:
    void waitsForWhatScriptsDo_data()
    {
        addTextRows(
            {"script", "rows", "problems"},
            {
                {"a timer", "setTimeout(() => add('a'), 1200)", "a"},
                {"timers in a row", "setTimeout(() => setTimeout(() => add('a'), 300), 300)", "a"},
                {"requests in a row",
                 "fetch('/a').then(r => r.text()).then(t => fetch('/' + t)).then(r => r.text()).then(add)", "c"},
                {"an old request",
                 "const r = new XMLHttpRequest; r.open('GET', '/a'); r.onload = () => add(r.response); r.send()", "b"},
                {"a module", "import('/m.js')", "m"},
                {"frames", "requestAnimationFrame(() => requestAnimationFrame(() => add(innerWidth)))", "1280"},
                {"size and visibility", "add(innerWidth + ' ' + document.hidden)", "1280 false"},
                {"an observer",
                 "new IntersectionObserver((e, o) => { o.disconnect(); add('a') }).observe(document.body)", "a"},
                {"rows one by one",
                 "let n = 0; const t = setInterval(() => { add(++n); if (n == 4) clearInterval(t) }, 300)",
                 "1; 2; 3; 4"},
                {"a wait for something",
                 "let n = 0; const t = setInterval(() => ++n == 12 && add('a') | clearInterval(t), 100)", "a"},
                {"a redirect", "setTimeout(() => location = '/other', 200)", "other"},
                {"a clock",
                 "add('a'); (function tick() { p.innerHTML = `<b>${Date.now()}</b>`; setTimeout(tick, 20) })()", "a"},
                {"an animation", "add('a'); (function f(t) { p.style.left = t + 'px'; requestAnimationFrame(f) })()",
                 "a"},
                {"a poll",
                 "add('a'); (async function poll() { p.textContent = await (await fetch('/a?' + Date.now())).text(); "
                 "poll() })()",
                 "a"},
                {"a ticker that grows", "add('a'); setInterval(() => p.append(document.createElement('b')), 30)", "a",
                 "did not come to rest"},
                {"a failed request", "add('a'); fetch('/broken')", "a", "request for /broken failed: HTTP status 500"},
                {"dialogs and pop-ups",
                 "alert(1); add(confirm(2)); prompt(3); open('/other'); onbeforeunload = () => 4; missing()", "true"},
            });
    }
    void waitsForWhatScriptsDo()
    {
        QFETCH(QString, script);
        QFETCH(QString, rows);
        QFETCH(QString, problems);
        BrowsedSite site("<ul id=ul></ul><p id=p></p><script>function add(text) { "
                         "ul.insertAdjacentHTML('beforeend', '<li>' + text) }\n"
                         + script + "</script>");
        site.serve("/a", "b");
        site.serve("/b", "c");
        site.serve("/m.js", "add('m')", "text/javascript");
        site.serve("/other", "<li>other");
        site.route("/broken", [](auto &) { return TestServer::Reply{"", 500}; });
        const Crawled crawled = site.crawl("ITEMS()");
        COMPARE_MESSAGES(crawled.problems, problems);
        QCOMPARE(literalsOf(crawled), rows);
    }

    void aBadPageCostsOnlyItself_data()
    {
        addTextRows({"link", "problem"}, {{"an endless script", "/spin", "not ready in the browser"},
                                          {"one that begins late", "/later"},
                                          {"one at the end", "/unload"},
                                          {"a crash", "/crash", "error: /crash"},
                                          {"a download", "/file", "type application/zip"},
                                          {"a missing page", "/missing", "HTTP status 404"},
                                          {"a server that stalls", "/stall", "not ready in the browser"}});
    }
    void aBadPageCostsOnlyItself()
    {
        QFETCH(QString, link);
        QFETCH(QString, problem);
        BrowsedSite site("<a href=/1></a><a href=" + link + "></a><a href=/2></a>");
        site.serve("/1", "<li>1");
        site.serve("/2", "<li>2");
        site.serve("/spin", "<script>for (;;) {}</script>");
        site.serve("/later",
                   "<li><script>onmessage = () => { for (;;) {} }; setTimeout(() => postMessage(1), 3100)</script>");
        site.serve("/unload", "<li><script>onunload = onbeforeunload = () => { for (;;) {} }</script>");
        site.serve("/crash", "<script>const all = []; for (;;) all.push(new Array(1e7).fill(0.5))</script>");
        site.serve("/file", "PK", "application/zip");
        site.route("/stall", [](auto &) { return TestServer::Reply{.fault = TestServer::Fault::Stall}; });
        site.options.http.concurrency = 1;
        site.options.http.timeout = std::chrono::seconds(4);
        site.otherTemplates = "{name: 'one', steps: [ITEMS()]}";
        const Crawled crawled = site.crawl("{command: 'call-template', name: 'one', selector: 'a'}");
        COMPARE_MESSAGES(crawled.problems, problem);
        QCOMPARE(literalsOf(crawled), "1; 2");
    }

    void aLongPollIsWaitedForOnce()
    {
        BrowsedSite site("<a href=/p?1></a><a href=/p?2></a>");
        site.serve("/p", "<li>a<script>fetch('/stall')</script>");
        site.route("/stall", [](auto &) { return TestServer::Reply{.fault = TestServer::Fault::Stall}; });
        site.options.http.concurrency = 1;
        site.options.http.timeout = std::chrono::seconds(3);
        site.otherTemplates = "{name: 'one', steps: [ITEMS()]}";
        const Crawled crawled = site.crawl("{command: 'call-template', name: 'one', selector: 'a'}");
        COMPARE_MESSAGES(crawled.problems, "warning: /p?1 the page's request for /stall did not end");
        QCOMPARE(literalsOf(crawled), "a; a");
    }

    void loadsNoImagesMediaOrFonts()
    {
        BrowsedSite site(
            "<style>@font-face { font-family: f; src: url(/font) } li { font-family: f; background: url(/back) }"
            "</style><li>a<img src=/image onerror=this.replaceWith(0)><video src=/video></video>"
            "<script>setTimeout(() => {}, 200)</script>");
        QCOMPARE(literalsOf(site.crawl("ITEMS()")), "a");
        QCOMPARE(site.requests().size(), 1);
    }
};

BROWSING_TEST_MAIN(SettlingTest)
#include "SettlingTest.moc"
