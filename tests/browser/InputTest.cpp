#include "tests/browser/Browsing.h"

using namespace sowl;

/// The mouse, the keyboard and scrolling.
class InputTest : public QObject
{
    Q_OBJECT

private slots:
    void eventsAreAUsersOwn_data()
    {
        const QString list = "<select id=t onchange=hear(this.value)><option>a<option>b<option>c</select>";
        addTextRows(
            {"html", "keys", "heard"},
            {{"a click", "<button id=t onclick=hear()>x</button>", "'click'", "click true"},
             {"far down", "<div style='height: 5000px'></div><b id=t onclick=hear()>x</b>", "'click'", "click true"},
             {"under a banner",
              "<b id=t onclick=hear()>x</b><div style='position: fixed; inset: 0' onclick=hear(0)></div>", "'click'",
              "click true"},
             {"on a row, beside its button",
              "<p id=t onclick=hear(event.target.id) style='text-align: center'><button id=b>Delete</button> row",
              "'click'", "click true t"},
             {"on what is hidden", "<b id=t hidden onclick=hear()>x</b>", "'click'", "click false"},
             {"on what flees the pointer",
              "<b id=t onclick=hear(1) onmouseover=\"this.style.marginLeft = '300px'\">x</b><i onclick=hear(2)>y</i>",
              "'click'", "click true 1"},
             {"in a shadow root",
              "<p><template shadowrootmode=closed><b id=t onclick='window.event = event; hear()'>x</b></template>",
              "'click'", "click true"},
             {"a hover",
              "<style>b:hover { color: red }</style><b id=t onmouseenter=\"hear(this.matches(':hover'))\">x</b>",
              "'hover'", "mouseenter true true"},
             {"typing", "<input id=t value=old onkeyup=hear(this.value)>", "'type', text: 'Plzeň'", "keyup true Plzeň"},
             {"typing in a component",
              "<x-a id=t oninput=hear()><template shadowrootmode=open><input></template></x-a>", "'type', text: 'a'",
              "input true"},
             {"clearing", "<input id=t value=old oninput=hear(this.value.length)>", "'type', text: ''", "input true 0"},
             {"a date", "<input id=t type=date onchange=hear(this.value)>", "'type', text: '2020-01-31'",
              "change false 2020-01-31"},
             {"a choice", list, "'select', text: 'c'", "change true c"},
             {"the first choice", list, "'select', text: 'a'", "change true a"},
             {"Enter", "<form onsubmit='hear(); return false'><input id=t></form>", "'submit'", "submit true"},
             {"a form with no button", "<form onsubmit='hear(); return false'><input id=t><input></form>", "'submit'",
              "submit true"}});
    }
    void eventsAreAUsersOwn()
    {
        QFETCH(QString, html);
        QFETCH(QString, keys);
        QFETCH(QString, heard);
        BrowsedSite site(
            "<ul id=log style='position: fixed; right: 0'></ul><script>const hear = (detail = '') => "
            "log.insertAdjacentHTML('beforeend', `<li>${event.type} ${event.isTrusted} ${detail}`)</script>"
            + html);
        const Crawled crawled = site.crawl("{command: 'user-event', selector: '#t', value: " + keys + "}, ITEMS()");
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(literalsOf(crawled), heard);
    }

    void aVirtualListGivesEachRowOnce_data()
    {
        const QString inBox = "<div id=box style='height: 300px; overflow: auto'><ul id=u></ul></div>";
        const QString anew = "u.innerHTML = shown.map(n => `<li style='top: ${n * 50}px'>${name(n)}`).join('')";
        addTextRows(
            {"html", "draw", "name", "steps"},
            {{"drawn anew", inBox, anew, "n"},
             {"in the window", "<ul id=u></ul><script>box = document.documentElement</script>", anew, "n"},
             {"below the fold", "<div style='height: 2000px'></div>" + inBox, anew, "n"},
             {"after a pause", inBox, "clearTimeout(window.t); t = setTimeout(() => " + anew + ", 120)", "n"},
             {"with twins", inBox, anew, "n % 4 ? 'twin' : n"},
             {"with a long run of twins", inBox, anew, "n < 10 || n > 35 ? n : 'twin'"},
             {"that begins at its end", inBox + "<script>u.style.height = '2500px'; box.scrollTop = 1e4</script>", anew,
              "n"},
             {"in slots that are used again", inBox,
              "for (const n of shown) { const li = u.children[n % 24] ?? u.appendChild(document.createElement('li'));"
              "li.dataset.slot = n % 24; li.style.top = n * 50 + 'px'; li.textContent = name(n) }",
              "n"},
             {"with a click on each", inBox, anew, "n", "{command: 'user-event', value: 'click'}"}});
    }
    void aVirtualListGivesEachRowOnce()
    {
        QFETCH(QString, html);
        QFETCH(QString, draw);
        QFETCH(QString, name);
        QFETCH(QString, steps);
        BrowsedSite site(
            "<style>ul { position: relative; margin: 0 } li { position: absolute; height: 50px }</style>" + html
            + "<script>u.style.height = '2500px'; const name = n => " + name
            + ";"
              "function draw() { const shown = [...Array(50).keys()].filter(n => n * 50 > box.scrollTop - 100"
              " && n * 50 < box.scrollTop + box.clientHeight + 50); "
            + draw
            + " }"
              "draw(); addEventListener('scroll', draw, true)</script>");
        QStringList rows;
        for (int row = 0; row < 50; ++row)
            rows += name.contains("twin") && (name.contains(u'%') ? row % 4 != 0 : row >= 10 && row <= 35)
                        ? "twin"
                        : QString::number(row);
        rows.sort();
        const Crawled crawled = site.crawl("{command: 'paginate', scroll: true, steps: [ITEMS(" + steps + ")]}");
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(literalsOf(crawled), rows.join("; "));
        if (name == "n" && steps.isEmpty() && html.size() < 80)
            COMPARE_MESSAGES(site.crawl("ITEMS()").problems,
                             "error: / onto-elem (li): this list shows more rows as it is scrolled");
    }

    void aListThatRunsAcrossIsScrolledToo()
    {
        BrowsedSite site("<div id=box style='width: 300px; overflow: auto'><ul id=u style='width: 1200px; margin: "
                         "0'></ul></div><script>"
                         "(box.onscroll = () => u.innerHTML = [0, 1, 2, 3].map(n => `<li>${Math.floor(box.scrollLeft / "
                         "200) + n}`).join(''))()</script>");
        QCOMPARE(literalsOf(site.crawl("{command: 'paginate', scroll: true, steps: [ITEMS()]}")),
                 "0; 1; 2; 3; 4; 5; 6; 7");
    }

    void aTallListThatHasAllItsRowsNeedsNoScrolling()
    {
        BrowsedSite site("<ul style='height: 3000px'><li>a<li>b<li>c</ul>");
        COMPARE_MESSAGES(site.crawl("ITEMS()").problems, "");
    }

    void pagersShareOnePage_data()
    {
        addTextRows(
            {"steps"},
            {{"side by side", "{command: 'paginate', selector: '#a button', steps: [{command: 'narrow', selector: "
                              "'#a', steps: [ITEMS()]}]},"
                              "{command: 'paginate', selector: '#b button', steps: [{command: 'narrow', selector: "
                              "'#b', steps: [ITEMS()]}]}"},
             {"one in the other",
              "{command: 'narrow', selector: '#a', steps: [{command: 'paginate', selector: '#a button', steps: ["
              "{command: 'narrow', selector: '#a', steps: [ITEMS()]}]}]},"
              "{command: 'paginate', selector: '#b button', steps: [{command: 'paginate', scroll: true, steps: ["
              "{command: 'narrow', selector: '#b', steps: [ITEMS()]}]}]}"}});
    }
    void pagersShareOnePage()
    {
        QFETCH(QString, steps);
        BrowsedSite site(
            "<div id=a><ul></ul><button>Next</button></div><div id=b><ul></ul><button>Next</button></div><script>"
            "for (const list of [a, b]) { let page = 0; (list.lastChild.onclick = () => {"
            "list.firstChild.innerHTML = `<li>${list.id}${++page}`; list.lastChild.disabled = page == 5 })() "
            "}</script>");
        const Crawled crawled = site.crawl(steps);
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(literalsOf(crawled), "a1; a2; a3; a4; a5; b1; b2; b3; b4; b5");
    }

    void aPagerWaitsForAWorkerThatIsSlowOnce()
    {
        BrowsedSite site(
            "<ul id=u><li>1</ul><button id=b>Next</button><script>const worker = new Worker('/w.js'); let page = 1;"
            "b.onclick = () => { b.textContent = 'Loading'; worker.postMessage(++page) };"
            "worker.onmessage = e => { u.innerHTML = '<li>' + e.data; b.textContent = 'Next'; b.disabled = page == 7 "
            "}</script>");
        site.serve("/w.js", "onmessage = e => setTimeout(() => postMessage(e.data), e.data == 6 ? 1500 : 0)",
                   "text/javascript");
        QCOMPARE(literalsOf(site.crawl("{command: 'paginate', selector: '#b', steps: [ITEMS()]}")),
                 "1; 2; 3; 4; 5; 6; 7");
    }

    void scrollingGoesOnPastWhatIsNoRow()
    {
        BrowsedSite site(
            "<ul id=u><li>a</ul><p id=gap style='margin: 1500px 0'></p><p id=end style='margin-top: "
            "3000px'>.</p><script>"
            "const once = (element, work) => new IntersectionObserver((seen, observer) => {"
            "if (seen.at(-1).isIntersecting) observer.disconnect(), work() }).observe(element);"
            "once(gap, () => gap.textContent = 'advert'); once(end, () => u.innerHTML += '<li>b')</script>");
        QCOMPARE(literalsOf(site.crawl("{command: 'paginate', scroll: true, steps: [ITEMS()]}")), "a; b");
    }
};

QTEST_GUILESS_MAIN(InputTest)
#include "InputTest.moc"
