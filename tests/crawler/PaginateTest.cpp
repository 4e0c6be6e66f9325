#include "tests/crawler/Crawling.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

const QString rows = R"({command: 'onto-elem', selector: 'p', about: 'r{at}', steps: [
    {command: 'function', name: 'position', property: 'at'}, {command: 'value-of', property: 'n'}]})";

/// Serves `pages` at `/`, `/?1`…, each with a link to the next number. Past the end, the last one comes again.
void servePages(Site &site, const QStringList &pages)
{
    site.route("/", [pages](const TestServer::Request &request) {
        const qsizetype number = request.target.mid(2).toInt();
        const QString html = pages[std::min(number, pages.size() - 1)];
        return TestServer::Reply{
            QString("<main>%1<nav><a href=?%2>next</a></nav></main>").arg(html).arg(number + 1).toUtf8()};
    });
    site.options.mostPages = 20;
}

QString paginate(const QString &steps, const QString &keys = {})
{
    return QString("{command: 'paginate', selector: 'a', steps: [%1], %2}").arg(steps, keys);
}

/// The rows' texts in the order of their positions.
QString rowsOf(const Crawled &run)
{
    return run.triples.filter(" n ").join(QString()).remove(QRegularExpression(R"(r\d n |')"));
}

} // namespace

class PaginateTest : public QObject
{
    Q_OBJECT

private slots:
    void stops_data()
    {
        addTextRows({"pages", "keys", "rows", "requests", "problems"},
                    {
                        {"when a page repeats", "<p>a<p>b|<p>c", "", "abc", "3"},
                        {"not on an empty page", "<p>a||<p>b", "", "ab", "4"},
                        {"after three like pages without a row", "<p>a</p>|None 1|None 2|None 3|<p>b", "", "a", "4"},
                        {"not after unlike ones", "<p>a</p>|May|June|July|<p>b", "", "ab", "6"},
                        {"at its total", "<b>1,000</b><p>a</p><a></a>", "total: '1'", "a", "1"},
                        {"short of its total", "<b>of 1,200</b><p>a|<p>b",
                         "total: {command: 'value-of', selector: 'b', regexp: 'of (.+)'}", "ab", "3",
                         "paginate (a): the list ends after 2 of the 1200 rows"},
                        {"short of its total by max", "<p>a|<p>b|<p>c", "total: '3', max: 2", "ab", "2"},
                        {"after max", "<p>a|<p>b|<p>c", "max: 2", "ab", "2"},
                        {"at a disabled link", "<p>a|<p>b</p><a href=?2 aria-disabled=true></a>|<p>c", "", "ab", "2"},
                        {"in a disabled item", "<p>a</p><li class=disabled><a href=?1></a></li>|<p>b", "", "a", "1"},
                        {"back at the start", "<p>a|<p>b</p><a href=/></a>", "", "ab", "2"},
                        {"in a loop", "<p>a|<p>b|<p>c</p><a href=?1></a>", "", "abc", "3"},
                        {"with growing pages", "<p>a<p class=last>b|<p>a<p>b<p class=last>c", "", "abc", "3"},
                        {"not at overlapping pages", "<p>a<p>b|<p>a<p>c", "", "abac", "3"},
                        {"by name at a click", "<p>a</p><a href=javascript:more()></a>", "", "a", "1",
                         "error: / paginate (a): the next page needs a click"},
                    });
    }

    void stops()
    {
        QFETCH(QString, pages);
        QFETCH(QString, keys);
        QFETCH(QString, problems);
        for (const QString &steps : {rows, "{command: 'narrow', selector: 'main', steps: [" + rows + "]}"}) {
            Site site;
            servePages(site, pages.split(u'|'));
            const Crawled run = site.crawl(paginate(steps, keys));
            QTEST(rowsOf(run), "rows");
            QTEST(QString::number(site.requests().size()), "requests");
            COMPARE_MESSAGES(run.problems, problems);
        }
    }

    void mintedIriDoesNotDependOnThePage()
    {
        const QString minted = "{command: 'onto-elem', selector: 'p', steps: [{command: 'value-of', property: 'n'}]}";
        for (const QString &steps :
             {paginate(minted), minted + ", {command: 'call-template', name: 'init', selector: 'a'}"}) {
            Site site;
            const auto triplesOn = [&](const QStringList &pages) {
                site.route("/", [pages](const TestServer::Request &request) {
                    const qsizetype number = request.target.mid(2).toInt();
                    const QString link =
                        number + 1 < pages.size() ? QString("</p><a href=?%1></a>").arg(number + 1) : "";
                    return TestServer::Reply{(pages[number] + link).toUtf8()};
                });
                return site.crawl(steps).triples;
            };
            const QStringList onOnePage = triplesOn({"<p>a<p>b<p>c<p>a<p>a"});
            QCOMPARE(onOnePage.size(), 5);
            QCOMPARE(triplesOn({"<p>a", "<p>b<p>c", "<p>a<p>a"}), onOnePage);
        }
    }

    void mintedIriDoesNotDependOnNamesTokensOrSecrets()
    {
        Site site;
        site.serve("/found", "<p>a</p><a href=/></a>");
        const auto triplesWith = [&](const QString &word) {
            site.serve("/", QString("<input type=hidden name=t value=%1>").arg(word).toUtf8());
            site.given.variables = {{"key", word.toStdString()}};
            site.otherTemplates = "{name: '" + word
                                  + "', steps: [{command: 'onto-elem', selector: 'p', steps: ["
                                    "{command: 'value-of', property: 'n'}]}]}";
            return site
                .crawl("{command: 'call-template', name: '" + word
                       + "', url: '/found?k=${key}', form: {"
                         "q: 'x', t: {command: 'value-of', selector: 'input @value'}}}")
                .triples;
        };
        const QStringList first = triplesWith("first");
        QCOMPARE(first.size(), 1);
        QCOMPARE(triplesWith("second"), first);
    }

    void stopsWithoutALink()
    {
        Site site;
        site.serve("/", "<p>a</p><a href=last></a>");
        site.serve("/last", "<p>b");
        const Crawled run = site.crawl(paginate(rows, "required: true"));
        QCOMPARE(rowsOf(run), "ab");
        QCOMPARE(run.problems, QStringList());
    }

    void keepsTheIndividualAndRunsOtherStepsOnce()
    {
        Site site;
        servePages(site, {"<h1>A</h1><p>a", "<h1>B</h1><p>b"});
        QCOMPARE(site.crawl("{command: 'onto-elem', about: 's', steps: ["
                            + paginate("{command: 'value-of', selector: 'p', property: 'n'}")
                            + ", {command: 'value-of', selector: 'h1', property: 'title'}]}")
                     .graph,
                 "s n 'a'; n 'b'; title 'A'");
    }

    void recordsThatFillAPageMayShareTheirParts_data()
    {
        addTextRows({"title"},
                    {
                        {"read directly", "{command: 'value-of', selector: 'h1', property: 'title'}"},
                        {"read in a part",
                         "{command: 'narrow', selector: 'h1', steps: [{command: 'value-of', property: 'title'}]}"},
                    });
    }

    void recordsThatFillAPageMayShareTheirParts()
    {
        QFETCH(QString, title);
        Site site;
        servePages(site, {"<h1>A</h1><i>x</i>", "<h1>B</h1><i>x</i>", "<h1>C</h1>", "<h1>D</h1><i>y</i>"});
        const Crawled run =
            site.crawl(paginate(R"({command: 'onto-elem', about: {command: 'function', name: 'currentUrl'}, steps: [
            {command: 'onto-elem', selector: 'i', rel: 'by', about: {command: 'value-of'}}, )"
                                + title + "]}"));
        QCOMPARE(run.graph.section(u'\n', 0, 3),
                 "/ by x; title 'A'\n/?1 by x; title 'B'\n/?2 title 'C'\n/?3 by y; title 'D'");
        QCOMPARE(site.requests().size(), 5);
    }

    void runsInsideAnInlineCall()
    {
        Site site;
        servePages(site, {"", "<p>a", "<p>b"});
        site.otherTemplates = "{name: 'list', steps: [" + paginate(rows) + "]}";
        QCOMPARE(rowsOf(site.crawl("{command: 'call-template', name: 'list', selector: 'a', inline: true}")), "ab");
    }
};

QTEST_GUILESS_MAIN(PaginateTest)
#include "PaginateTest.moc"
