#include "tests/browser/Browsing.h"

#include <QTemporaryDir>

using namespace sowl;

namespace {

QString valueBy(const QString &script, const QString &moreKeys = {})
{
    return "{command: 'onto-elem', about: 'it', steps: [{command: 'value-of', selector: 'b', property: 'p', exec: "
           + toQt(Json(script.toStdString()).dump()) + moreKeys + "}]}";
}

} // namespace

class ExecTest : public QObject
{
    Q_OBJECT

private slots:
    void scriptsGiveValues_data()
    {
        addTextRows(
            {"script", "values", "problem"},
            {{"a value", "return value + '!'", "! a\"b!"},
             {"a list", "return value ? [1, null, 'x'] : undefined", "1 x"},
             {"the element", "return elem.title", "t"},
             {"the page's own data", "return secret", "7"},
             {"a look behind", "return value.match(/(?<=\")./)?.[0]", "b"},
             {"a throw", "if (value) throw new Error('no'); return 'empty'", "empty", "the script failed: Error: no"},
             {"a slip", "return (value", "", "SyntaxError"},
             {"an object", "return {}", "", "which is no value"},
             {"the program", "return typeof sowl + typeof qt", "undefinedundefined"},
             {"no end", "for (;;) {}", "", "did not end within 3 s"},
             {"no end in the page", "while (elem) {}", "", "did not end within 3 s"}});
    }
    void scriptsGiveValues()
    {
        QFETCH(QString, script);
        QFETCH(QString, values);
        QFETCH(QString, problem);
        BrowsedSite site(
            "<script>const secret = 7</script><meta http-equiv=Content-Security-Policy content=\"script-src 'none'\">"
            "<b>a\"b</b><b title=t></b>",
            "auto");
        site.options.http.timeout = std::chrono::seconds(3);
        const Crawled crawled = site.crawl(valueBy(script));
        COMPARE_MESSAGES(crawled.problems.filter("error"), problem);
        QCOMPARE(literalsOf(crawled), values);
    }

    void manyValuesGiveWhatFewDo_data()
    {
        addTextRows({"script", "last", "problem"},
                    {{"plain", "return value * 2", "598"},
                     {"one that counts", "n = value == 0 ? 0 : n + 1; return n", "299"},
                     {"one throws", "if (value == 200) throw 'no'; return value", "299", "the script failed: no"},
                     {"one never ends", "while (value == 200) {} return value", "", "did not end within 3 s"}});
    }
    void manyValuesGiveWhatFewDo()
    {
        QFETCH(QString, script);
        QFETCH(QString, last);
        QFETCH(QString, problem);
        QString html;
        for (int number = 0; number < 300; ++number)
            html += QString("<b>%1</b>").arg(number);
        BrowsedSite site(html, "static");
        site.options.http.timeout = std::chrono::seconds(3);
        const Crawled crawled = site.crawl(valueBy(script));
        COMPARE_MESSAGES(crawled.problems.filter("script"), problem);
        QCOMPARE(crawled.triples.size(), last.isEmpty() ? 0 : (problem.isEmpty() ? 300 : 299));
        QVERIFY(last.isEmpty() || crawled.triples.contains("it p '" + last + '\''));
    }

    void numbersIgnoreTheLocale()
    {
        BrowsedSite site("<b>3</b>", "static");
        QCOMPARE(site.crawl(valueBy("return value / 2", ", type: 'xsd:decimal', locale: 'de'")).graph,
                 "it p '1.5'^^xsd:decimal");
    }

    void narrowKeepsElementsOfShadowsAndFrames()
    {
        BrowsedSite site("<p id=p></p><iframe srcdoc='<b>frame</b><b hidden>no</b>'></iframe><b hidden>no</b>"
                         "<script>p.attachShadow({mode: 'open'}).innerHTML = '<b>shadow</b>'</script>");
        const Crawled crawled = site.crawl(
            "{command: 'narrow', selector: 'b', exec: 'return elems.filter(e => !e.hidden)', steps: ["
            "{command: 'onto-elem', steps: [{command: 'value-of', property: 'p', exec: 'return elem.textContent'}]}]}");
        QCOMPARE(literalsOf(crawled), "frame; shadow");
    }

    void scriptsCannotReadFiles()
    {
        const QTemporaryDir folder;
        for (const char *name : {"page.html", "private.txt"}) {
            QFile file(folder.filePath(name));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write("<b>text</b>") > 0);
        }
        const QString script = "const r = new XMLHttpRequest; r.open('GET', '"
                               + QUrl::fromLocalFile(folder.filePath("private.txt")).toString()
                               + "', false); r.send(); return r.response";
        for (const char *engine : {"browser", "static"}) {
            BrowsedSite site({}, engine);
            site.given.startUrl = QUrl::fromLocalFile(folder.filePath("page.html")).toString().toStdString();
            const Crawled crawled = site.crawl(valueBy(script));
            COMPARE_MESSAGES(crawled.problems.filter("error"), "NetworkError");
            QCOMPARE(crawled.graph, "");
        }
    }

    void scriptsCanBeRefused()
    {
        BrowsedSite site("<b>3</b>");
        site.given.refusesScripts = true;
        COMPARE_MESSAGES(site.crawl(valueBy("return 1")).problems, "scripts are not allowed");
        QCOMPARE(site.requests().size(), 0);
    }
};

QTEST_GUILESS_MAIN(ExecTest)
#include "ExecTest.moc"
