#include "crawler/base/CharacterReferences.h"
#include "crawler/document/JsonTree.h"
#include "crawler/document/MendedJson.h"
#include "crawler/document/Page.h"
#include "crawler/document/Text.h"
#include "tests/crawler/Crawling.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

/// The rows write a backtick for a quotation mark.
std::string withQuotes(QString text)
{
    return text.replace(u'`', u'"').toStdString();
}

QString spelledJson(const Document &tree)
{
    return toQt(jsonTextOf(tree, 1)).replace(u'"', u'`');
}

QString valuesOf(const Crawled &crawled)
{
    QStringList values;
    for (const QString &triple : crawled.triples.filter("'"))
        values += triple.section(u'\'', 1, -2);
    return values.join(u'|');
}

QString reading(const QString &selector)
{
    return "{command: 'onto-elem', about: 's', steps: [{command: 'value-of', property: 'p', selector: " + selector
           + "}]}";
}

const QByteArray rdfFeed =
    "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' "
    "xmlns='http://purl.org/rss/1.0/'><item rdf:about='/a?b&c'><title>%1</title></item></rdf:RDF>";

} // namespace

/// Data as real sites send it.
class SlipsTest : public QObject
{
    Q_OBJECT

private slots:
    void resolvesReferences_data()
    {
        addTextRows({"text", "resolved"},
                    {
                        {"named", "&eacute;&Ccaron;&frac12;&nvlt;&apos;", "éČ½<\u20D2'"},
                        {"numeric", "&#39;&#039;&#x1F600;&#X27;&#8217s", "''😀'’s"},
                        {"of Windows", "&#146;&#128;", "’€"},
                        {"in halves", "&#55357;&#56832;&#55357;&#0;", "😀\uFFFD\uFFFD"},
                        {"escaped again", "&amp;#39;&amp;amp;quot;", "'\""},
                        {"an address", "/?a=1&copy=2&amp;reg=3&para", "/?a=1&copy=2&reg=3&para"},
                        {"none", "AT&T; &notit; &; &#; &#x; R&D &", "AT&T; &notit; &; &#; &#x; R&D &"},
                    });
    }

    void resolvesReferences()
    {
        QFETCH(QString, text);
        QTEST(toQt(withReferencesResolved(text.toStdString())), "resolved");
    }

    void mendsJson_data()
    {
        addTextRows({"text", "json"},
                    {
                        {"commas", "{,`a`: [1, 2,],, `b`: {},},", "{`a`:[1,2],`b`:{}}"},
                        {"gaps keep places", "[,1,,2]", "[null,1,null,2]"},
                        {"comments", "/* a */[1, // it's `b\r2, <!-- c --> 3, /* d */]// e", "[1,2,3]"},
                        {"the same in strings", "[`h://a/*b*/,] <!-- NaN;`]", "[`h://a/*b*/,] <!-- NaN;`]"},
                        {"backslashes", "[`a\\'b\\&c\\’ AC\\DC \\x27 \\users \\`\\\\`]",
                         "[`a'b&c’ AC\\\\DC ' \\\\users \\`\\\\`]"},
                        {"raw characters", "[`a\r\n\tb\\\n\x0B`]", "[`a\\r\\n\\tb\\n\\u000b`]"},
                        {"wrappers on one line", "//<![CDATA[ [[1]]; //]]>", "[[1]]"},
                        {"wrappers in comments", "/*<![CDATA[*/ {} /*]]>*/", "{}"},
                        {"comments of HTML", "<!-- by a plug-in --><!--\n{}\n// -->", "{}"},
                        {"in a row", "{`a`: 1}{`a`: 2};\n{}, [3]", "[{`a`:1},{`a`:2},{},[3]]"},
                        {"odd spaces", "\uFEFF[\u00A0NaN, -Infinity]", "[null,`-INF`]"},
                        {"a missing comma", "[1/**/2]"},
                        {"a missing value", "{`a`: , `b`: 1}"},
                        {"a bare quotation mark", "[`a `b` c`]"},
                        {"cut off", "[1, {`a`: 1},"},
                        {"an open comment", "{} /* {}"},
                        {"a bracket too many", "{`a`: 1}}, `b`: 2}"},
                    });
    }

    void mendsJson()
    {
        QFETCH(QString, text);
        const Result<Document> tree = parseJsonTree(mendJson(withQuotes(text)).json, 16);
        QTEST(tree ? spelledJson(*tree) : QString(), "json");
    }

    void readsJsonDocuments_data()
    {
        addTextRows({"name", "text", "json"},
                    {
                        {"Python's numbers", "a.json", "{`a`: NaN, `b`: Infinity}", "{`a`:null,`b`:`INF`}"},
                        {"a comment", "a.json", "// towns\n[1]", "[1]"},
                        {"a stray comma", "a.json", "[1,,2]", "the JSON is malformed on line 1, at “,2]”"},
                        {"old line ends", "a.jsonl", "{`a`: 1}\r{`a`: 2}\r", "[{`a`:1},{`a`:2}]"},
                        {"one line", "a.jsonl", "{`a`: NaN}\n", "[{`a`:null}]"},
                        {"one line that is an array", "a.jsonl", "[NaN]\n", "[[null]]"},
                        {"an array for lines", "a.jsonl", "[\n{`a`: 1},\n{`a`: 2}\n]", "[{`a`:1},{`a`:2}]"},
                    });
    }

    void readsJsonDocuments()
    {
        QFETCH(QString, name);
        QFETCH(QString, text);
        const Result<Page> page = Page::parse(withQuotes(text), {}, "file:///" + name.toStdString(), {});
        QTEST(page ? spelledJson(page->document()) : page.error().message, "json");
    }

    void jsonPathReadsABlockAsAHarvestDoes()
    {
        const QString steps = reading("{type: 'chained', value: ['script', {type: 'jsonpath', value: '$.name'}]}");
        const QString json = toQt(withQuotes("<!-- {`name`: `Ida\\'s &amp; Al&#39;s`,}; --></script>"));
        QCOMPARE(valuesOf(crawlPage("<script type=application/ld+json>" + json, steps)), "Ida's & Al's");
        QCOMPARE(valuesOf(crawlPage("<script type=application/json>" + json, steps)), "Ida's &amp; Al&#39;s");
    }

    void readsFeeds_data()
    {
        addTextRows(
            {"text", "read"},
            {
                {"entities", "<rss><a>&eacute;&nbsp;&rcaron;&lt;&#146;&foo;</a></rss>", "é ř<’&foo;"},
                {"bare marks", "<feed><entry b='?c&d'>R&D <3 a < b &</entry></feed>", "R&D <3 a < b &"},
                {"CDATA", "<rss><![CDATA[&eacute; & <]]><!-- & --></rss>", "&eacute; & <"},
                {"its own entities", "<!DOCTYPE rss [<!ENTITY copy 'own'>]><rss>&copy;&reg;</rss>", "own®"},
                {"control characters", "<rss>a\x0B-\x01-&#11;-</rss>", "a -- -"},
                {"before and after", "\n\uFEFF<!-- c --> <?xml version='1.0'?><rss>a</rss><script>b</script>", "a"},
                {"entries after its end", "<rss/></rss><item/>", "cannot be read on line 1"},
                {"cut off", "\n<?xml\nversion='1.0'?>\n<rss>&<item>", "cannot be read on line 4"},
                {"an entity from outside", "<!DOCTYPE rss [<!ENTITY e SYSTEM 'absent'>]><rss>&e;</rss>", "not defined"},
                {"other XML", "<towns>R&D day</towns>", "cannot be read on line 1"},
            });
    }

    void readsFeeds()
    {
        QFETCH(QString, text);
        QFETCH(QString, read);
        const Result<Page> page = Page::parse(text.toStdString(), "text/xml", "http://site.test/", {});
        if (page)
            QCOMPARE(toQt(textOf(page->document(), {})), read);
        else
            QVERIFY2(page.error().message.contains(read), qPrintable(page.error().message));
    }

    void stepsAndHarvestsReadEachKindOfFeed()
    {
        Site site;
        for (QByteArray feed : {rdfFeed, QByteArray("<rss><channel><item><title>%1</title></item></channel></rss>"),
                                QByteArray("<feed xmlns='http://www.w3.org/2005/Atom'><entry><title>%1</title>"
                                           "</entry></feed>")}) {
            feed = "\n<?xml version='1.0' encoding='ISO-8859-2'?>" + feed.replace("%1", "\xE8&eacute; R&D");
            for (const char *type : {"application/xml", "text/html", "text/plain"}) {
                site.serve("/", feed, type);
                for (const QString &steps : {QString("{command: 'harvest'}"), reading("'item title, entry title'")}) {
                    const Crawled crawled = site.crawl(steps);
                    COMPARE_MESSAGES(crawled.problems, "");
                    QCOMPARE(valuesOf(crawled), "čé R&D");
                }
            }
        }
    }

    void seesDataThatIsCalledHtml_data()
    {
        const char *json = "application/json";
        const char *html = "text/html";
        addTextRows(
            {"text", "type"},
            {
                {"object", "\uFEFF\n{`a`: `<html>\\`<p>`}", json},
                {"array", "[1, `<p>`]", json},
                {"nothing found", "[]", json},
                {"lines", "{`a`: 1}\n{`a`: 2}\n", json},
                {"lines of arrays", "[1, 2]\n[3, 4]\n", json},
                {"cut off", "{`a`: [1, ", json},
                {"JSON-LD", "{`@context`: {}}", "application/ld+json"},
                {"RSS", "<?xml version='1.0'?><?xml-stylesheet href='s'?><!-- c --><rss>", "application/rss+xml"},
                {"Atom", "<a:feed xmlns:a='http://www.w3.org/2005/Atom'/>", "application/atom+xml"},
                {"JSON before a page", "{`a`: 1}<p>Towns", html},
                {"JSON in a page", "<body>{`a`: 1}</body>", html},
                {"brackets", "[1] Towns", html},
                {"a template", "{{ title }}", html},
                {"a number", "404", html},
                {"XHTML", "<?xml version='1.0'?><html><rss/></html>", html},
                {"a page's own element", "<feed><p>News</feed>", html},
                {"after a page's doctype", "<!DOCTYPE html><rss></rss>", html},
            });
    }

    void seesDataThatIsCalledHtml()
    {
        QFETCH(QString, text);
        QTEST(toQt(mediaTypeOf(withQuotes(text), "text/html; charset=utf-8", "http://site.test/api.php")), "type");
    }
};

QTEST_GUILESS_MAIN(SlipsTest)
#include "SlipsTest.moc"
