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
                 "alert(1); add(confirm(2)); prompt(3); open('/other'); onbeforeunload = () => 4; missing()", "true",
                 "missing is not defined"},
                {"imports in a row", "import('/first.js')", "m"},
                {"a worker's request", "new Worker('/worker.js').onmessage = e => add(e.data)", "b"},
                {"a stream of events", "new EventSource('/events').onmessage = e => add(e.data)", "1; 2"},
                {"a late timer", "add('wait'); setTimeout(() => { ul.innerHTML = ''; add('a') }, 3500)", "a"},
                {"one that logs out", "add('a'); add('b'); setTimeout(() => location = '/other', 3500)", "a; b"},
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
        site.serve("/first.js", "await import('/m.js')", "text/javascript");
        site.serve("/worker.js", "fetch('/a').then(r => r.text()).then(postMessage)", "text/javascript");
        site.serve("/events", "data: 1\n\ndata: 2\n\n", "text/event-stream");
        site.serve("/other", "<li>other");
        site.route("/broken", [](auto &) { return TestServer::Reply{"", 500}; });
        const Crawled crawled = site.crawl("ITEMS()");
        COMPARE_MESSAGES(crawled.problems, problems);
        QCOMPARE(literalsOf(crawled), rows);
    }

    void aBadPageCostsOnlyItself_data()
    {
        addTextRows({"link", "problem"}, {{"an endless script", "/spin", "not ready in the browser"},
                                          {"one that begins late", "/later",
                                           "failed while its timers were waited for\nthe steps found no rows"},
                                          {"one at the end", "/unload"},
                                          {"too much memory", "/crash", "--max-page-memory"},
                                          {"a download", "/file", "type application/zip"},
                                          {"a missing page", "/missing", "HTTP status 404"},
                                          {"a server that stalls", "/stall", "error: /stall"}});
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
        site.serve("/crash", "<script>const all = []; for (;;) all.push(new Uint8Array(1e7).fill(1))</script>");
        site.serve("/file", "PK", "application/zip");
        site.route("/stall", [](auto &) { return TestServer::Reply{.fault = TestServer::Fault::Stall}; });
        site.options.http.concurrency = 1;
        site.options.http.timeout = std::chrono::seconds(4);
        site.options.http.attempts = 1;
        site.options.http.limits.pageMemory = size_t(300) << 20;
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

    void lateTimersAreWaitedForWhileThatPays_data()
    {
        addTextRows({"late", "rows", "count"}, {{"in vain", "0", "a; a; a; a; a", "3"},
                                                {"for a value", "l.textContent = 'b'", "b; b; b; b; b", "5"}});
    }
    void lateTimersAreWaitedForWhileThatPays()
    {
        QFETCH(QString, late);
        QFETCH(QString, rows);
        QFETCH(QString, count);
        BrowsedSite site("<a href=/p?1></a><a href=/p?2></a><a href=/p?3></a><a href=/p?4></a><a href=/p?5></a>");
        // An interval of more than a second is late too.
        site.serve("/p", "<li id=l>a</li><script>const t = setInterval(() => { clearInterval(t); fetch('/late'); "
                             + late.toUtf8() + " }, 1500)</script>");
        site.serve("/late", "");
        site.options.http.concurrency = 1;
        site.otherTemplates = "{name: 'one', steps: [ITEMS()]}";
        QCOMPARE(literalsOf(site.crawl("{command: 'call-template', name: 'one', selector: 'a'}")), rows);
        QCOMPARE(site.requestCount("/late"), count.toInt());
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

QTEST_GUILESS_MAIN(SettlingTest)
#include "SettlingTest.moc"
