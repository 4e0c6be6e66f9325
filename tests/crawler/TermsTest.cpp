#include "ontology/Iri.h"
#include "ontology/IriReference.h"
#include "tests/crawler/Crawling.h"
#include "tests/support/TextRows.h"

using namespace sowl;

/// What cannot be written as it is: IRIs, language tags, and text whose bytes do not fit its encoding.
class TermsTest : public QObject
{
    Q_OBJECT

private slots:
    void iris()
    {
        for (const char *iri : {"http://a.example:80/[x]?a b#c#d", "http://[::1]:80/", "http://a@b@c.example/",
                                "http://u[1]:p@c.example", "http://1.2.3.4/", "http://24.example/", "http://a:/",
                                "file:///a", "urn:a:[b]", "mailto:a@b", "http://čaj.example/%", "x://1.2.3/"})
            QVERIFY2(isWellFormedIri(escapeIri(iri)), iri);
        for (const char *iri : {"", "a/b", "1a:b", "http://a.example[/url]", "http://tel:+420", "http://a:b:80/",
                                "http://a:80x", "http://[::1", "http://[a]/", "http://[::1]x/", "http://a]/",
                                "http://a:99999999999/", "http://1.2.3/", "https://1.2.3.400/"})
            QVERIFY2(!isWellFormedIri(escapeIri(iri)), iri);
        QCOMPARE(escapeIri("http://a@[b]@c.example/@"), "http://a%40%5Bb%5D@c.example/@");
    }

    void languageTags()
    {
        for (const char *tag : {"cs", "en-GB", "zh-yue-Hant-HK", "es-419", "de-CH-1996", "sl-rozaj-biske", "x-a",
                                "en-u-ca-gregory-x-1", "i-klingon", "en-GB-oed", "art-lojban"})
            QVERIFY2(isLanguageTag(tag), tag);
        for (const char *tag : {"", "e", "en-", "en-U", "en-GB-US", "en-1", "en-12", "en-a-b", "en-x", "i-other",
                                "en\n", "cs-CZ-Latn", "abcdefghi", "en-abcdefghi", "čs"})
            QVERIFY2(!isLanguageTag(tag), tag);
    }

    void invalidIriIsNoValue()
    {
        const Crawled run = crawlPage("<a href='http://a.example[/url]'>a</a><a href=http://b.example/[1]>b</a>", R"(
            {command: 'onto-elem', selector: 'a', about: [{command: 'value-of', attribute: 'href'}, {command: 'value-of'}],
             steps: [{command: 'value-of', property: 'p', attribute: 'href', type: 'iri'},
                     {command: 'value-of', property: 'q'}]})");
        QCOMPARE(run.graph, "a q 'a'\nhttp://b.example/%5B1%5D p http://b.example/%5B1%5D; q 'b'");
        COMPARE_MESSAGES(run.problems, "a.example[\na.example[");
    }

    void patternThatGivesAnInvalidIriGivesWay()
    {
        const Crawled run = crawlPage("<p>x", "{command: 'onto-elem', about: ['http://h.example:{p}/', 'p/{p}'], "
                                              "steps: [{command: 'value-of', property: 'p', selector: 'p'}]}");
        QCOMPARE(run.graph, "p/x p 'x'");
        COMPARE_MESSAGES(run.problems, "is no valid IRI");
    }

    void dotSegmentsStayText()
    {
        const Crawled run = crawlPage("<p>.<p>..<p>...<b>a/../b</b>", R"(
            {command: 'onto-elem', selector: 'p', about: 'p/{p}', steps: [{command: 'value-of', property: 'p', except: 'b'}]},
            {command: 'onto-elem', selector: 'b', about: {command: 'value-of'}, typeof: 'T'})");
        QCOMPARE(run.graph, "a/%2E%2E/b a T\np/%2E p '.'\np/%2E%2E p '..'\np/... p '...'");
    }

    void harvestWritesNoInvalidTerm()
    {
        Site site;
        site.serve("/",
                   "@prefix : <http://vocab.example/> . <http://a:b/> :p 1 . :s <http://c:d/> 2 ."
                   ":s :p <http://e:f/>, \"3\"^^<http://g:h/>, \"four\"@en-GB-US, \"five\"@en-GB .",
                   "text/turtle");
        const Crawled run = site.crawl("{command: 'harvest', from: ['rdf']}");
        QCOMPARE(run.graph, "ex:s ex:p 'five'@en-GB; ex:p 'four'");
        QCOMPARE(run.problems.filter("is no valid IRI").size(), 4);
        QCOMPARE(run.problems.filter("is no language tag").size(), 1);
    }

    void scenarioWithAnInvalidTermIsRefused_data()
    {
        addTextRows(
            {"keys", "error", "imports"},
            {{"class", "typeof: 'http://a:b/T'", "no valid IRI"},
             {"pattern", "about: 'http://a:b/{p}', steps: [{command: 'value-of', property: 'p'}]", "no valid IRI"},
             {"datatype", "steps: [{command: 'value-of', property: 'p', type: 'http://a]/'}]", "no valid IRI"},
             {"constant", "steps: [{command: 'value-of', property: 'p', type: 'iri', text: 'http://a:b'}]",
              "no valid IRI"},
             {"map", "steps: [{command: 'value-of', property: 'p', type: 'iri', map: {a: 'http://a:b'}}]",
              "no valid IRI"},
             {"language", "steps: [{command: 'value-of', property: 'p', lang: 'en-GB-US'}]", "no language tag"},
             {"import", "typeof: 'T'", "no valid IRI", "{prefix: 'a', uri: 'http://a:b/'}"}});
    }

    void scenarioWithAnInvalidTermIsRefused()
    {
        QFETCH(QString, keys);
        QFETCH(QString, error);
        QFETCH(QString, imports);
        Site site;
        site.imports = imports;
        COMPARE_MESSAGES(site.crawl("{command: 'onto-elem', " + keys + '}').problems, error);
        QVERIFY(site.requests().isEmpty());
    }
};

QTEST_GUILESS_MAIN(TermsTest)
#include "TermsTest.moc"
