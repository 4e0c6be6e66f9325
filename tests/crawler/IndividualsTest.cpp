#include "tests/crawler/Crawling.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

const QString name = "{command: 'value-of', property: 'name', selector: 'b'}";

QString each(const QString &selector, const QString &keys, const QString &steps)
{
    return QString("{command: 'onto-elem', selector: '%1', %2, steps: [%3]}").arg(selector, keys, steps);
}

QStringList lostFrom(const Crawled &before, const Crawled &after)
{
    QStringList lost = before.triples;
    lost.removeIf([&](const QString &triple) { return after.triples.contains(triple); });
    return lost;
}

} // namespace

/// `onto-elem` and `narrow`: which individuals are written, and under which IRIs.
class IndividualsTest : public QObject
{
    Q_OBJECT

private slots:
    void about_data()
    {
        addTextRows(
            {"text", "about", "iri", "warnings"},
            {
                {"prefix", "ex:a", "{command: 'value-of'}", "ex:a"},
                {"absolute", "https://h.example/č?a=b#c", "{command: 'value-of'}", "https://h.example/č?a=b#c"},
                {"urn", "urn:isbn:1", "{command: 'value-of'}", "urn:isbn:1"},
                {"under the base", "a/b", "{command: 'value-of'}", "a/b"},
                {"caption that looks like a scheme", "Tel: 1", "{command: 'value-of'}", "http://test.example/Tel:%201"},
                {"what an IRI cannot hold", "a &lt;b> 5% \"č\"", "{command: 'value-of'}",
                 "a%20%3Cb%3E%205%25%20%22č%22"},
                {"link", "a/../b", "{command: 'value-of', type: 'iri'}", "/b"},
                {"pattern", "Ústí n/L. #1_~", "'ex:town/{name}'", "ex:town/Ústí%20n%2FL.%20%231_~"},
                {"pattern takes the first value", "b</b><b>a", "'{name}'", "b"},
                {"first with a value", "a", "[{command: 'value-of', regexp: 'x'}, 'p/{name}', 'last']", "p/a",
                 "matched nothing"},
                {"none with a value", "a", "{command: 'value-of', regexp: 'x'}", "_1",
                 "the IRI is minted\nmatched nothing"},
                {"unmapped", "a", "[{command: 'value-of', map: {b: 'B'}}, 'other']", "other",
                 "no entry for \"a\"\nmatched nothing"},
            });
    }

    void about()
    {
        QFETCH(QString, text);
        QFETCH(QString, about);
        QFETCH(QString, warnings);
        const Crawled run = crawlPage("<p><b>" + text, each("p", "about: " + about, name));
        QTEST(run.graph.section(u' ', 0, 0), "iri");
        COMPARE_MESSAGES(run.problems, warnings);
    }

    void unmappedValueFillsNoPattern()
    {
        const Crawled run =
            crawlPage("<p>a", each("p", "about: 'k/{kind}'", "{command: 'value-of', property: 'kind', map: {b: 'B'}}"));
        QCOMPARE(run.graph, "_1 kind 'a'");
        COMPARE_MESSAGES(run.problems, "no entry for \"a\"\nminted");
    }

    void linksNestedIndividualsBothWays()
    {
        const QString offer = each("i", "typeof: ['Offer', 'ex:Thing'], rel: 'offer', rev: 'item', about: '{..}/offer'",
                                   "{command: 'value-of', property: 'price'}");
        QCOMPARE(
            crawlPage("<p><b>a</b><i>5</i><p><b>b</b><i></i>", each("p", "about: '{name}'", offer + u',' + name)).graph,
            "a name 'a'; offer a/offer\n"
            "a/offer a Offer; a ex:Thing; item a; price '5'\n"
            "b name 'b'");
    }

    void extendsAMintedIri()
    {
        QCOMPARE(crawlPage("<p><b>a", each("p", "typeof: 'C'", each("b", "rel: 'part', about: '{..}#part'", ""))).graph,
                 "_1 a C; part _1#part");
    }

    void aPatternTakesASlugAndWarnsWhereThatMergesRows()
    {
        const QString steps = each("p", "about: 'p/{name|slug}'", name);
        const auto apart = crawlPage("<p><b>Ann Lee</b><p><b>Bo/Ek</b><p><b>Ann Lee</b>", steps);
        QCOMPARE(apart.graph, "p/ann-lee name 'Ann Lee'\np/bo-ek name 'Bo/Ek'");
        QCOMPARE(apart.problems, QStringList());
        const auto merged = crawlPage("<p><b>C</b><p><b>C++</b><p><b>++</b>", steps);
        QCOMPARE(merged.problems.filter("different rows share the IRI").size(), 1);
        QCOMPARE(merged.problems.filter("gave no value").size(), 1);
    }

    void equalIrisAreOneIndividualAndEqualRowsTwo()
    {
        QCOMPARE(crawlPage("<p><b>a</b><p><b>a</b>", each("p", "about: '{name}'", name)).triples, {"a name 'a'"});
        QCOMPARE(crawlPage("<p><b>a</b><p><b>a</b>", each("p", "typeof: 'C'", name)).graph,
                 "_1 a C; name 'a'\n_2 a C; name 'a'");
    }

    void emptyRow_data()
    {
        addTextRows(
            {"keys", "steps", "graph"},
            {
                {"no steps", "", "", "_1 a C"},
                {"nothing found", "", "{command: 'value-of', property: 'p', selector: 'b'}", ""},
                {"named", "about: 'n'", "{command: 'value-of', property: 'p', selector: 'b'}", "n a C"},
                {"only a default", "", "{command: 'value-of', property: 'p', selector: 'b', text: 'd'}", ""},
                {"only constants", "", "{command: 'value-of', property: 'p', text: 'c'}", "_1 a C; p 'c'"},
                {"only a position", "", "{command: 'function', property: 'p', name: 'position'}", "_1 a C; p '1'"},
                {"constants beside a reading", "",
                 "{command: 'value-of', property: 'p', selector: 'b'}, {command: 'value-of', property: 'q', text: "
                 "'c'}, {command: 'function', property: 'u', name: 'uuid'}",
                 ""},
                {"an empty nested one", "",
                 "{command: 'onto-elem', rel: 'r', steps: [{command: 'value-of', property: 'p', selector: 'b'}]}", ""},
                {"a written nested one", "", "{command: 'onto-elem', rel: 'r', selector: 'i', about: 'n'}",
                 "_1 a C; r n"},
                {"a link", "", "{command: 'call-template', name: 'other', selector: 'a'}", "_1 a C"},
            });
    }

    void emptyRow()
    {
        QFETCH(QString, keys);
        QFETCH(QString, steps);
        Site site;
        site.serve("/", "<p><i></i><a href=/></a>");
        site.otherTemplates = "{name: 'other', steps: []}";
        QTEST(site.crawl(each("p", keys + (keys.isEmpty() ? "" : ",") + "typeof: 'C'", steps)).graph, "graph");
    }

    void mintedIrisOutliveChangesAroundTheirRow()
    {
        Site site;
        site.otherTemplates = "{name: 'detail', steps: [" + name + "]}";
        const QString steps = each("p", "typeof: 'C'",
                                   name + u',' + each("i", "rel: 'tag', typeof: 'Tag'", "")
                                       + ", {command: 'call-template', name: 'detail', selector: 'a'}");
        const QByteArray rows = "<p><b>a</b><i></i><i></i><a href=d></a><p><b>b</b><p><b>b</b><i></i>";
        site.serve("/", rows);
        site.serve("/d", "");
        site.options.threads = 1;
        const Crawled first = site.crawl(steps);
        QCOMPARE(first.triples.size(), 12);

        site.options.threads = 8;
        QCOMPARE(site.crawl(steps).triples, first.triples);
        site.serve("/", "<p><b>new</b><i></i><p><b>b</b>" + rows);
        site.serve("/d", "<b>changed</b>");
        QCOMPARE(lostFrom(first, site.crawl(steps)), QStringList());
        site.serve("/", QByteArray(rows).replace("<b>a", "<b>A"));
        QCOMPARE(lostFrom(first, site.crawl(steps)).size(), 6);
    }

    void positionsLeaveHeaderRowsOut_data()
    {
        addTextRows({"rows"},
                    {
                        {"marked", "<tr><th>N<tr><td>a<tr><th>N<tr><td>b"},
                        {"first row", "<tr><td>N<tr><td>a<tr><td>N<tr><td>b"},
                        {"below titles", "<tr><td colspan=2>T<tr><td><tr><th>N<th>M<tr><td>a<td><tr><td>b<td>"},
                        {"td below titles", "<tr><th>T<tr><td>U<td><tr><td>N<td>M<tr><td>a<td><tr><td>b<td>"},
                    });
    }

    void positionsLeaveHeaderRowsOut()
    {
        QFETCH(QString, rows);
        QCOMPARE(crawlPage("<table>" + rows, each("tr", "typeof: 'C'", R"(
            {command: 'function', name: 'position', property: 'at'},
            {command: 'value-of', selector: {type: 'column', value: 'N'}, property: 'n'})"))
                     .graph,
                 "_1 a C; at '1'; n 'a'\n_2 a C; at '2'; n 'b'");
    }

    void cellsKnowTheirLowestHeader()
    {
        QCOMPARE(crawlPage(
                     "<table><tr><th rowspan=2>A<th colspan=2>B<tr><th>x<th>y<tr><td>1<td>2<td>3",
                     each("td", "about: {command: 'value-of'}", "{command: 'function', name: 'header', property: 'h'}"))
                     .graph,
                 "1 h 'A'\n2 h 'x'\n3 h 'y'");
    }

    void narrowKeepsTheIndividual()
    {
        QCOMPARE(crawlPage("<b>x</b><p><b>a</b><p><b>b</b>",
                           each("body", "about: 's'", "{command: 'narrow', select: 'p', steps: [" + name + "]}"))
                     .graph,
                 "s name 'a'; name 'b'");
    }

    void spanMakesOneRecordOfTwoRows()
    {
        QCOMPARE(crawlPage("<table><tr class=r><td><b>a</b><tr><td><i>1</i><tr class=r><td><b>b</b><tr><td><i>2</i>",
                           each(".r", "span: true, about: '{name}'",
                                name + ", {command: 'value-of', selector: 'i', property: 'n'}"))
                     .graph,
                 "a n '1'; name 'a'\nb n '2'; name 'b'");
    }

    void aHeadingsSpanEndsAtALargerSection()
    {
        const QString steps =
            each("h3", "span: true, about: '{name}'", name + ", {command: 'value-of', selector: 'i', property: 'n'}");
        QCOMPARE(
            crawlPage("<h3><b>a</b></h3><i>1</i><h2><i>2</i></h2><h3><b>b</b></h3><h2><i>3</i></h2><h4><i>4</i></h4>",
                      steps)
                .graph,
            "a n '1'; name 'a'\nb n '3'; n '4'; name 'b'");
    }

    void requiredStepMustFindSomethingOnThePage()
    {
        const QString steps =
            each("p", "typeof: 'C'",
                 name + ", {command: 'value-of', property: 'n', selector: 'i', text: '-', required: true}");
        QCOMPARE(crawlPage("<p><b>a</b><p><i>1</i>", steps).outcome, Outcome::Complete);
        const Crawled redesigned = crawlPage("<p><b>a</b>", steps);
        QCOMPARE(redesigned.outcome, Outcome::Incomplete);
        COMPARE_MESSAGES(redesigned.problems, "error: / value-of n (i): this step is required");
        QCOMPARE(redesigned.graph, "_1 a C; n '-'; name 'a'");
    }

    void relWithNothingAroundItOnlyWarns()
    {
        const Crawled run = crawlPage("<p><b>a", each("p", "rel: 'r'", name));
        QCOMPARE(run.graph, "_1 name 'a'");
        COMPARE_MESSAGES(run.problems, "warning:  \"r\" has no individual");
    }

    void valueWithoutAnIndividualIsNotLostSilently()
    {
        Site site;
        site.serve("/", "<b>lost</b><p><b>kept</b>");
        site.otherTemplates = "{name: 'fields', steps: [" + name + "]}";
        const QString call = "{command: 'call-template', name: 'fields'}";
        const Crawled run = site.crawl(call + u',' + each("p", "about: 's'", call));
        QCOMPARE(run.graph, "s name 'kept'");
        COMPARE_MESSAGES(run.problems, "\"lost\" is not written\n\"kept\" is not written");
    }

    void split_data()
    {
        addTextRows(
            {"page", "keys", "step", "graph", "warnings"},
            {
                {"parts are trimmed", "<p><i>Ida, Tom and Eva,</i>", "selector: 'i', split: ',| and '", "",
                 "Eva v 'Eva'\nIda v 'Ida'\nTom v 'Tom'"},
                {"each match", "<p><i>a;b</i><i>c</i><i></i>", "selector: 'i', split: ';'", "",
                 "a v 'a'\nb v 'b'\nc v 'c'"},
                {"the current element", "<p>a; <b>b</b>", "split: ';'", "", "a v 'a'\nb v 'b'"},
                {"an attribute", "<p title='a b'>", "selector: {type: 'xpath', value: '@title'}, split: ' '", "",
                 "a v 'a'\nb v 'b'"},
                {"a pattern reads the part", "<p>a (1); b (2)", "split: ';'", "regexp: '^.'", "a v 'a'\nb v 'b'"},
                {"XPath reads the part", "<p>a (1); <b>b</b> (2)", "split: ';'",
                 "selector: {type: 'xpath', value: 'substring(., 1, 1)'}", "a v 'a'\nb v 'b'"},
                {"XPath finds the part", "<p>a; <b>b</b>", "split: ';'",
                 "selector: {type: 'xpath', value: 'self::p | text()'}", "a v 'a'\nb v 'b'"},
                {"XPath looks around", "<p><b>x</b><i>a;b</i>", "selector: 'i', split: ';'",
                 "selector: {type: 'xpath', value: '../b'}", "x v 'x'"},
                {"the element's attributes", "<p title=x>a;b", "split: ';'", "attribute: 'title'", "x v 'x'"},
                {"digits stay apart", "<p><del>120</del>135; 7", "split: ';'", "type: 'xsd:integer'",
                 "120%20135 v '120 135'\n7 v '7'^^xsd:integer", "two numbers"},
                {"a pattern that is none", "<p>a", "split: '('", "", "", "pattern"},
            });
    }

    void split()
    {
        QFETCH(QString, page);
        QFETCH(QString, keys);
        QFETCH(QString, step);
        QFETCH(QString, warnings);
        const Crawled run = crawlPage(page, QString("{command: 'narrow', selector: 'p', steps: [{command: 'onto-elem', "
                                                    "about: '{v}', %1, steps: [{command: 'value-of', property: 'v', "
                                                    "%2}]}]}")
                                                .arg(keys, step));
        COMPARE_MESSAGES(run.problems, warnings);
        QTEST(run.graph, "graph");
    }

    void splitsCellsAndStrings()
    {
        const QString parts = "{command: 'onto-elem', selector: {type: '%1', value: '%2'}, split: ';', about: '{v}', "
                              "steps: [{command: 'value-of', property: 'v'}]}";
        Site site;
        site.serve("/", "title,authors\nMaps,a; b\nSeals,c\n", "text/csv");
        const QString rows = "{command: 'narrow', selector: 'row', steps: [" + parts.arg("column", "authors") + "]}";
        QCOMPARE(site.crawl(rows).graph, "a v 'a'\nb v 'b'\nc v 'c'");
        site.serve("/", R"({"authors": ["a; b", "c"]})", "application/json");
        QCOMPARE(site.crawl(parts.arg("jsonpath", "$.authors")).graph, "a v 'a'\nb v 'b'\nc v 'c'");
    }

    void equalPartsAreIndividualsInTheirPlaces()
    {
        const QString place = "{command: 'value-of', property: 'v'}, {command: 'function', name: 'position', "
                              "property: 'at'}";
        const Crawled run =
            crawlPage("<p><i>a, a</i>", each("p", "about: 's'", each("i", "rel: 'has', split: ','", place)));
        QCOMPARE(run.triples.filter("s has ").size(), 2);
        QCOMPARE(run.triples.filter(" v 'a'").size(), 2);
        QCOMPARE(run.triples.filter(" at '2'").size(), 1);
    }

    void declaresTheOntologyAndItsOwnTerms()
    {
        Site site;
        site.serve("/", "<p><b>a");
        site.options.declarations = true;
        site.ontology = R"(metadata: {'rdfs:label': 'L', 'rdfs:seeAlso': {iri: 'ex:doc'}}, resources: [
            {uri: 'Own', kind: 'class', label: {cs: 'třída'}, parent: 'ex:Thing'},
            {uri: 'age', kind: 'data-property', label: 'age', domain: 'Own', range: 'xsd:integer'},
            {uri: 'knows', kind: 'object-property', parent: 'ex:knows'},
            {uri: 'me', kind: 'individual', typeof: 'Own'}])";
        QCOMPARE(
            site.crawl(each("p", "about: 's', typeof: ['Own', 'Used', 'ex:Other']",
                            name + u',' + each("b", "rel: 'link', about: 'me'", "")))
                .graph.split(u'\n'),
            QStringList({"Own a owl:Class; rdfs:label 'třída'@cs; rdfs:subClassOf ex:Thing", "Used a owl:Class",
                         "age a owl:DatatypeProperty; rdfs:domain Own; rdfs:label 'age'; rdfs:range xsd:integer",
                         "http://test.example/ a owl:Ontology; owl:imports ex:; rdfs:label 'L'; rdfs:seeAlso ex:doc",
                         "knows a owl:ObjectProperty; rdfs:subPropertyOf ex:knows", "link a owl:ObjectProperty",
                         "me a Own; a owl:NamedIndividual", "name a owl:DatatypeProperty",
                         "s a Own; a Used; a ex:Other; link me; name 'a'"}));
    }
};

QTEST_GUILESS_MAIN(IndividualsTest)
#include "IndividualsTest.moc"
