#include "tests/browser/Browsing.h"

using namespace sowl;

namespace {

const QString readDetail = "{command: 'value-of', selector: 'h1', property: 'b'}";

QString userEvent(const QString &keys)
{
    return "{command: 'user-event', value: " + keys + "},";
}

QString pager(const QString &steps)
{
    return "{command: 'paginate', selector: 'button', steps: [" + steps + "]}";
}

/// Three pages of two rows that `open(n)` opens. The pager forgets its place when the page is loaded again.
QString pagedList(const QString &open)
{
    return "<ul id=ul></ul><button onclick=turn()>Next</button><div id=box></div><script>let page = 0;"
           "function turn() { if (page < 3) setTimeout(() => { ul.innerHTML = [1, 2].map(n => n + 2 * page).map(n => "
           "`<li onclick=open_(${n})>Item of the list ${n}`).join(''); ++page }, 30) } turn(); function open_(n) { "
           + open + " }</script>";
}

void serveDetails(Site &site)
{
    site.route("/d",
               [](const TestServer::Request &request) { return TestServer::Reply{"<h1>d" + request.target.mid(3)}; });
}

} // namespace

/// `user-event`, and `paginate` by clicks.
class EventsTest : public QObject
{
    Q_OBJECT

private slots:
    void eachRowGetsItsOwnDetail_data()
    {
        addTextRows({"open", "style"},
                    {{"another page, with back", "location = '/d?' + n", "flat"},
                     {"another page, with no back", "location = '/d?' + n", "open"},
                     {"another page, with own steps", "location = '/d?' + n"},
                     {"in place of the list's entry", "location.replace('/d?' + n)"},
                     {"a pop-up", "ul.className = 'row' + n; open('/d?' + n)"},
                     {"a panel that fades first",
                      "let left = 12; const t = setInterval(() => { box.style.opacity = --left / 12; if (left) return;"
                      "clearInterval(t); box.innerHTML = '<h1>d' + n }, 60)"},
                     {"a panel", "box.innerHTML = '<h1>d' + n"},
                     {"panels that pile up", "box.innerHTML += `<h1>d${n}</h1>`"},
                     {"in place of the list", "document.body.innerHTML = '<h1>d' + n", "flat"},
                     {"a route",
                      "const old = [...ul.children]; ul.innerHTML = '<h1>d' + n; history.pushState(0, '', '/r' + n);"
                      "onpopstate = () => ul.replaceChildren(...old)",
                      "flat"}});
    }
    void eachRowGetsItsOwnDetail()
    {
        QFETCH(QString, open);
        QFETCH(QString, style);
        BrowsedSite site(pagedList(open));
        serveDetails(site);
        const QString steps =
            style.isEmpty() ? userEvent("'click', steps: [" + readDetail + ']')
                            : userEvent("'click'") + readDetail + u',' + (style == u"flat" ? userEvent("'back'") : "");
        const Crawled crawled = site.crawl(pager("ITEMS(" + steps + ')'));
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(literalsOf(crawled).remove("Item of the list "), "1 d1; 2 d2; 3 d3; 4 d4; 5 d5; 6 d6");
    }

    void aPostedListIsReachedAgain()
    {
        BrowsedSite site(
            "<form method=post action=/list><input name=q><select name=y><option>1<option value=b>Two</select></form>");
        site.route("/list", [](const TestServer::Request &request) {
            // Each answer has a new row on top.
            const QByteArray news = QByteArray("<li>new").repeated(request.attempt - 1);
            const QByteArray rows =
                "<li>Emma <a href=/d?1>more</a><li>Kim <a href=/d?2>more</a><li>Lear <a href=/d?3>more</a>";
            return TestServer::Reply{
                request.body == "q=a%26b&y=b" ? news + rows : "", 200, {{"Cache-Control", "no-store"}}};
        });
        serveDetails(site);
        const Crawled crawled = site.crawl(
            "{command: 'narrow', selector: 'form', steps: [" + userEvent("'type', selector: 'input', text: 'a&b'")
            + userEvent("'select', text: 'Two'") + userEvent("'submit'") + "]}," + "ITEMS("
            + userEvent("'click', selector: 'a', steps: [" + readDetail + ']') + ')');
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(literalsOf(crawled), "Emma more d1; Kim more d2; Lear more d3");
    }

    void aFormIsPostedOnceIfItsAnswerMayBeKept()
    {
        BrowsedSite site("<form method=post action=/list><button></button></form>");
        site.serve("/list", "<li>Emma <a href=/d?1>more</a><li>Kim <a href=/d?2>more</a>");
        serveDetails(site);
        const QString rows = "ITEMS(" + userEvent("'click', selector: 'a', steps: [" + readDetail + ']') + ')';
        QCOMPARE(literalsOf(site.crawl(userEvent("'submit', selector: 'form'") + rows)), "Emma more d1; Kim more d2");
        QCOMPARE(site.requestCount("/list"), 1);

        site.otherTemplates = "{name: 'list', steps: [" + rows + "]}";
        QCOMPARE(literalsOf(site.crawl("{command: 'call-template', name: 'list', url: '/list', form: {a: 'b'}}")),
                 "Emma more d1; Kim more d2");
        QCOMPARE(site.requestCount("/list"), 2);
    }

    void aFormThatFailsIsNotPostedAgain()
    {
        BrowsedSite site("<form method=post action=/order><button></button></form>");
        site.route("/order", [](auto &) { return TestServer::Reply{"", 500}; });
        COMPARE_MESSAGES(site.crawl(userEvent("'submit', selector: 'form'")).problems, "HTTP status 500");
        QCOMPARE(site.requestCount("/order"), 1);
    }

    void aRowThatIsGoneIsNotMistakenForAnother()
    {
        BrowsedSite site;
        site.route("/", [](const TestServer::Request &request) {
            const QByteArray row = "<li onclick=\"location = '/d?%'\">Old castle number %";
            QByteArray rows;
            for (const char *number : {"1", request.attempt == 1 ? "2" : "9", "3"})
                rows += QByteArray(row).replace("%", number);
            return TestServer::Reply{rows, 200, {{"Cache-Control", "no-store"}}};
        });
        serveDetails(site);
        const Crawled crawled = site.crawl("ITEMS(" + userEvent("'click', steps: [" + readDetail + ']') + ')');
        COMPARE_MESSAGES(crawled.problems, "on \"Old castle number 2\": the element is no longer on the page");
        QCOMPARE(literalsOf(crawled).remove("Old castle number "), "1 d1; 2; 3 d3");
    }

    void aFailedClickCostsItsRow()
    {
        BrowsedSite site("<h1>list</h1><li><a href=/missing>a</a><li><a href=/flaky>b</a>");
        site.route("/flaky", [](auto &request) {
            return TestServer::Reply{"<h1>fine", request.attempt == 1 ? 503 : 200};
        });
        const Crawled crawled = site.crawl("ITEMS(" + userEvent("'click'") + readDetail + u',' + userEvent("'back'")
                                           + "{command: 'value-of', selector: 'a', attribute: 'href', property: 'c'})");
        COMPARE_MESSAGES(crawled.problems, "on \"a\": HTTP status 404");
        QCOMPARE(literalsOf(crawled), "a /missing; b fine /flaky");
    }

    void aClickedPageThatDeclaresNoEncodingIsUtf8()
    {
        BrowsedSite site("<li><a href=/d>a</a>");
        site.serve("/d", "<h1>Žluťoučký kůň");
        QCOMPARE(literalsOf(site.crawl("ITEMS(" + userEvent("'click'") + readDetail + ')')), "a Žluťoučký kůň");
    }

    void eventsNestAtAnyDepth()
    {
        BrowsedSite site("<p onclick=\"location = '/l?1'\">x<p onclick=\"location = '/l?2'\">y");
        site.serve("/l", "<body><script>for (const n of [1, 2]) document.write(`<li onclick=\"location = "
                         "'/d${location.search}${n}'\">${location.search}${n}`)</script>");
        serveDetails(site);
        const QString inner = "ITEMS(" + userEvent("'click'") + readDetail + u',' + userEvent("'back'")
                              + userEvent("'forward'") + "{command: 'value-of', selector: 'h1', property: 'c'})";
        const Crawled crawled = site.crawl("{command: 'narrow', selector: 'p', steps: ["
                                           + userEvent("'click', steps: [" + inner + ']') + "]}");
        QCOMPARE(literalsOf(crawled), "?11 d11 d11; ?12 d12 d12; ?21 d21 d21; ?22 d22 d22");
    }

    void stepsSeeTheChangedPageFromTheirElement_data()
    {
        addTextRows(
            {"html", "keys", "rows", "problem"},
            {{"a hover",
              "<li onmouseenter=\"this.innerHTML += '<h1>1'\">a<li onmouseenter=\"this.innerHTML += '<h1>2'\">b",
              "'hover'", "a 1; b 2"},
             {"a list that is drawn anew",
              "<ul id=u></ul><script>const is = {}; function draw() { u.innerHTML = ['ab', 'cd'].map(t => "
              "`<li onclick=\"is.${t} = 1; draw()\">${t}` + (is[t] ? `<h1>${t}!</h1>` : '')).join('') } "
              "draw()</script>",
              "'click'", "ab ab!; cd cd!"},
             {"until", "<li onclick=\"setTimeout(() => this.innerHTML += '<h1>late', 3300)\">a", "'click', until: 'h1'",
              "a late"},
             {"until in vain", "<li>a<h1>x</h1>", "'wait', until: 'h2'", "a x", "nothing matched h2 in time"},
             {"a missing option", "<li>a<select></select>", "'select', text: 'z'", "a", "has no option \"z\""},
             {"in a frame", "<iframe srcdoc=\"<li onclick=&quot;this.innerHTML += '<h1>1'&quot;>a\"></iframe>",
              "'click'", "a 1"}});
    }
    void stepsSeeTheChangedPageFromTheirElement()
    {
        QFETCH(QString, html);
        QFETCH(QString, keys);
        QFETCH(QString, rows);
        QFETCH(QString, problem);
        BrowsedSite site(html);
        site.options.http.timeout = std::chrono::seconds(problem.isEmpty() ? 30 : 3);
        const Crawled crawled = site.crawl("ITEMS(" + userEvent(keys) + readDetail + ')');
        COMPARE_MESSAGES(crawled.problems, problem);
        QCOMPARE(literalsOf(crawled), rows);
    }

    void pagersEnd_data()
    {
        addTextRows({"script", "rows", "problems"},
                    {{"at a button that does nothing", "b.onclick = () => ++n < 3 && add('a')", "a; a; a"},
                     {"after a poll that brings rows",
                      "b.onclick = async () => { b.remove(); for (let i = 0; i < 5; ++i) { await fetch('/');"
                      "await new Promise(r => setTimeout(r, 300)) } add('b') }",
                      "a; b"},
                     {"at a hidden button", "b.onclick = () => { add('b'); b.style.display = 'none' }", "a; b"},
                     {"when it goes round",
                      "b.onclick = () => ul.innerHTML = '<li><b>' + 'abc'[++n % 3] + '</b><i></i>'", "a; b; c"},
                     {"though clocks tick in the rows",
                      "setInterval(() => document.querySelectorAll('i').forEach(i => i.textContent = Date.now()), 50);"
                      "b.onclick = () => ++n < 3 ? add(n) : b.textContent += '!'",
                      "1; 2; a"},
                     {"with an error if a page is lost", "b.onclick = () => fetch('/broken')", "a",
                      "warning: / the page's request\nerror: / paginate (button): the next page did not come"}});
    }
    void pagersEnd()
    {
        QFETCH(QString, script);
        QFETCH(QString, rows);
        QFETCH(QString, problems);
        BrowsedSite site("<ul id=ul></ul><button id=b>More</button><script>let n = 0; function add(text) { "
                         "ul.insertAdjacentHTML('beforeend', `<li><b>${text}</b><i></i>`) } add('a');"
                             + script + "</script>",
                         "auto");
        site.route("/broken", [](auto &) { return TestServer::Reply{"", 500}; });
        const Crawled crawled = site.crawl(pager(
            "{command: 'onto-elem', selector: 'li', steps: [{command: 'value-of', selector: 'b', property: 'a'}]}"));
        COMPARE_MESSAGES(crawled.problems, problems);
        QCOMPARE(literalsOf(crawled), rows);
    }

    void rowsThatOurOwnClicksChangedAreNotNew()
    {
        BrowsedSite site(
            "<ul id=u></ul><button onclick=more()>More</button><script>let n = 0; function more() { if (n < 3) "
            "u.insertAdjacentHTML('beforeend', `<li onclick=\"this.innerHTML += '<h1>d${++n}'\">row${n}`) } "
            "more()</script>");
        for (const QString &steps :
             {userEvent("'click'") + readDetail, userEvent("'click', steps: [" + readDetail + ']')})
            QCOMPARE(literalsOf(site.crawl(pager("ITEMS(" + steps + ')'))), "row1 d1; row2 d2; row3 d3");
    }

    void aPagerInAFrameTurnsTheFrame()
    {
        BrowsedSite site("<iframe src=/1></iframe>", "auto");
        site.serve("/1", "<li>1</li><a href=/2>Next</a>");
        site.serve("/2", "<li>2");
        QCOMPARE(literalsOf(site.crawl("{command: 'paginate', selector: 'iframe a', steps: [{command: 'narrow', "
                                       "selector: 'iframe', steps: [ITEMS()]}]}")),
                 "1; 2");
    }

    void aBoxScrolls()
    {
        BrowsedSite site("<style>li { height: 300px }</style><ul style='height: 100px; overflow: auto' onscroll=\"if "
                         "(this.children.length < 3) "
                         "fetch('/').then(() => this.innerHTML += '<li>' + this.children.length)\"><li>0</ul>");
        QCOMPARE(literalsOf(site.crawl("{command: 'paginate', scroll: true, steps: [ITEMS()]}")), "0; 1; 2");
    }

    void clicksCountAsPages()
    {
        BrowsedSite site(pagedList(""));
        site.options.mostPages = 2;
        const Crawled crawled = site.crawl(pager("ITEMS()"));
        QCOMPARE(crawled.triples.size(), 4);
        QCOMPARE(crawled.progress.leftOut, 1);
    }
};

QTEST_GUILESS_MAIN(EventsTest)
#include "EventsTest.moc"
