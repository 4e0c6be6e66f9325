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

    void misfits_data()
    {
        // In a page, ~ is a byte that does not fit UTF-8.
        addTextRows(
            {"page", "keys", "values", "lost", "type"},
            {{"text", "<p>Brno<p>Plze~", "OF selector: 'p'", "'Brno'", "Plze\uFFFD"},
             {"attribute", "<p title=Plze~>", "OF selector: 'p @title'", "", "Plze\uFFFD"},
             {"not read", "<p>Brno</p>Plze~", "OF selector: 'p'", "'Brno'"},
             {"stated", "<p>a\uFFFD<p>b&#xFFFD;</p>~", "OF selector: 'p'", "'a\uFFFD' 'b\uFFFD'"},
             {"default", "<p>~", "OF selector: 'p', text: 'none'", "", "\uFFFD"},
             {"default around", "<p>~", "OF value: {OF selector: 'p'}, text: 'none'", "", "\uFFFD"},
             {"first value", "<p>~<p>b", "OF value: {OF selector: 'p'}", "", "\uFFFD"},
             {"unused value", "<p>a<p>~", "OF value: {OF selector: 'p'}", "'a'"},
             {"split", "<p>a,b~", "OF selector: 'p', split: ','", "'a'", "b\uFFFD"},
             {"pattern beside it", "<p>Plze~: 12", "OF selector: 'p', regexp: ': (.*)'", "'12'"},
             {"pattern up to it", "<p>Plze~", "OF selector: 'p', regexp: '[a-zň]+'", "", "Plze\uFFFD"},
             {"pattern across it", "<p>1~200", "OF selector: 'p', regexp: '[0-9 ]+'", "", "1\uFFFD200"},
             {"pattern that misses", "<p>K~ 1", "OF selector: 'p', regexp: 'Kč (.)', text: '0'", "", "K\uFFFD 1"},
             {"map", "<p>~", "OF selector: 'p', map: {'*': 'other'}", "", "\uFFFD"},
             {"number", "<p>1~200", "OF selector: 'p', type: 'xsd:integer'", "", "1\uFFFD200"},
             {"link", "<a href=/~></a>", "OF selector: 'a @href', type: 'iri'", "", "/\uFFFD"},
             {"base", "<base href=/~/><a href=a></a>", "OF selector: 'a @href', type: 'iri'", "", "/\uFFFD/a"},
             {"slug", "<p>Plze~", "command: 'function', name: 'slug', params: [{OF selector: 'p'}]", "", "Plze\uFFFD"},
             {"join", "<p>a<p>~", "command: 'function', name: 'join', params: ['-', {OF selector: 'p'}]", "",
              "a-\uFFFD"},
             {"condition", "<p>~",
              "command: 'condition', value: {OF selector: 'p'}, condition: 'eq', param: 'č', onfalse: 'no', "
              "else: [{OF property: 'p', text: 'else'}]",
              "", "\uFFFD"},
             {"condition that can tell", "<p>sold ~",
              "command: 'condition', value: {OF selector: 'p'}, condition: 'contains', param: 'sold', ontrue: 'yes'",
              "'yes'"},
             {"JSON", "[\"a\\ufffd\", \"b~\"]", "OF selector: {type: 'jsonpath', value: '$[*]'}", "'a\uFFFD'",
              "b\uFFFD", "application/json"},
             {"XML", "<r><p>a</p><p>b~</p><c~/></r>", "OF selector: 'p'", "'a'", "b\uFFFD", "application/xml"},
             {"CSV", "n,t\n1,a\n2,b~\n", "OF selector: 'cell[column=t]'", "'a'", "b\uFFFD", "text/csv"},
             {"another encoding", "<p>a<p>b~", "OF selector: 'p'", "'a'", "b\uFFFD", "text/html;charset=shift_jis"}});
    }

    void misfits()
    {
        QFETCH(QString, page);
        QFETCH(QString, keys);
        QFETCH(QString, lost);
        QFETCH(QString, type);
        Site site;
        site.serve("/", page.toUtf8().replace('~', '\xFF'), type.isEmpty() ? "text/html" : type.toUtf8());
        const Crawled run = site.crawl("{command: 'onto-elem', about: 's', typeof: 'T', steps: [{property: 'p', "
                                       + keys.replace("OF ", "command: 'value-of', ") + "}]}");
        QTEST(run.triples.filter("s p ").join(u' ').remove("s p "), "values");
        COMPARE_MESSAGES(run.problems.filter("error: / "), lost.isEmpty() ? lost : '"' + lost + "\" is left out");
        QCOMPARE(run.reasons.value("/"), lost.isEmpty() ? "" : "encoding");
    }

    void misfitNamesNothingAndLeadsNowhere()
    {
        Site site;
        site.serve("/", "<a href='/Plze\xF2'>Plze\xF2</a>");
        const Crawled run =
            site.crawl("{command: 'onto-elem', typeof: 'T', about: {command: 'value-of', selector: 'a'}},"
                       "{command: 'call-template', name: 'init', selector: 'a'}");
        QCOMPARE(run.graph, "_1 a T");
        COMPARE_MESSAGES(run.problems.filter("error: / "), "the setting \"encoding\"\nthe setting \"encoding\"");
        QCOMPARE(site.requests().size(), 1);
    }

    void harvestLeavesMisfitsOut()
    {
        Site site;
        site.serve("/", "<link rel=meta href='/d\xF2'><p about=/s vocab=http://vocab.example/><b property=p>Brno</b>"
                        "<b property=p>Plze\xF2</b><a property=p href='/\xF2'></a><b property=p>&#xFFFD;</b>");
        const Crawled run = site.crawl("{command: 'harvest', from: ['rdfa', 'links']}");
        QCOMPARE(run.triples.filter("ex:p").join(u' '), "/s ex:p 'Brno' /s ex:p '\uFFFD'");
        QCOMPARE(run.reasons.value("/"), "encoding");
        QCOMPARE(site.requests().size(), 1);
    }

    void sitemapLeadsToNoAddressWithMisfits()
    {
        Site site;
        site.serve("/", "<urlset><url><loc>/a</loc></url><url><loc>/\xF2</loc></url></urlset>", "application/xml");
        site.serve("/a", "<p>a");
        const Crawled run = site.crawl(
            "{command: 'onto-elem', about: 's', steps: [{command: 'value-of', property: 'p', selector: 'p'}]}");
        QCOMPARE(run.graph, "s p 'a'");
        QCOMPARE(run.reasons.value("/"), "encoding");
        QCOMPARE(site.requests().size(), 2);
    }

    void jsonLdWithMisfitsFails()
    {
        Site site;
        site.serve("/", "{\"@context\": {}, \"http://vocab.example/p\": \"\xF2\"}", "application/json");
        COMPARE_MESSAGES(site.crawl("{command: 'harvest', from: ['jsonld']}").problems.filter("error: / "),
                         "not UTF-8");
    }
};

QTEST_GUILESS_MAIN(TermsTest)
#include "TermsTest.moc"
