#include "tests/crawler/Documents.h"
#include "tests/support/TextRows.h"

#include <QTemporaryFile>

using namespace sowl;

class DocumentsTest : public QObject
{
    Q_OBJECT

private slots:
    void findsTheType_data()
    {
        addTextRows({"declared", "address", "bytes", "type"},
                    {
                        {"declared", "Text/HTML; charset=x", "a.csv", "a,b\n1,2", "text/html"},
                        {"extension", "application/octet-stream", "a.JSON?v=1.csv", "1", "application/json"},
                        {"file in a query", "", "get.php?id=1&file=a.csv", "a", "text/csv"},
                        {"format in a query", "text/plain", "get?format=tsv", "a", "text/tab-separated-values"},
                        {"page about a file", "", "view?file=a.csv", "<!DOCTYPE html><p>a", "text/html"},
                        {"CSV as Excel", "application/vnd.ms-excel", "a.xls", "a;b", "text/csv"},
                        {"HTML as Excel", "application/vnd.ms-excel", "a.xls", "<table></table>", "text/html"},
                        {"CSV", "text/plain", "a.txt", "Title\na\tb\n1\t2\n", "text/csv"},
                        {"prose", "text/plain", "a.txt", "Well, yes.\nWell, no.\n", "text/html"},
                        {"JSON", "", "a", "^EF^BB^BF [{\"a\": 1", "application/json"},
                        {"brackets", "", "a", "[1] A note", "text/html"},
                        {"JSON-LD", "", "a.json", "{\"@context\": {}}", "application/ld+json"},
                        {"XML", "", "a", "<?xml version='1.0'?><!DOCTYPE a [<!ENTITY b 'c'>]><a/>", "application/xml"},
                        {"XML without a declaration", "", "a", "<!-- c --><rss></rss>\n", "application/xml"},
                        {"XHTML", "", "a", "<?xml version='1.0'?><html></html>", "text/html"},
                        {"a fragment", "", "a", "<div></div>", "text/html"},
                        {"RDF/XML", "", "a.xml", "<rdf:RDF/>", "application/rdf+xml"},
                        {"Turtle", "", "a.owl", "# c\n@prefix : <a> .", "text/turtle"},
                        {"N-Triples", "text/plain", "a", "<urn:a> <urn:b> \"c\" .", "text/turtle"},
                        {"N-Quads", "text/plain", "a", "_:a <urn:b> \"c\"@en <urn:g> .", "application/n-quads"},
                        {"picture", "", "a", "^89PNG\r\n^1A\n^00^00", "image/png"},
                    });
    }

    void findsTheType()
    {
        QFETCH(QString, declared);
        QFETCH(QString, address);
        QFETCH(QString, bytes);
        QTEST(toQt(mediaTypeOf(bytesOf(bytes).toStdString(), declared.toStdString(),
                               "http://test.example/" + address.toStdString())),
              "type");
    }

    void refuses_data()
    {
        addTextRows({"name", "bytes", "cause"},
                    {
                        {"XML's tags", "a.xml", "\n<?xml version='1.0'?>\n<a>\n<b></a>", "on line 4"},
                        {"XML cut off", "a.xml", "<a><b/>", "on line 1"},
                        {"unknown entity", "a.xml", "<a>&nbsp;</a>", "&nbsp; is not defined"},
                        {"circular entity", "a.xml", "<!DOCTYPE a [<!ENTITY b '&b;'>]><a>&b;</a>", "loop"},
                        {"JSON's comma", "a.json", "[\n1,\n]", "on line 3, at “]”"},
                        {"JSON cut off", "a.json", "{\"a\":\n[1", "ends too early, on line 2"},
                        {"JSON Lines", "a.jsonl", "1\n\n{x}", "on line 3"},
                        {"early quote", "a.csv", "a,b\n\"1\"x,2\n\"3\",4", "line 2: text follows a closing quote"},
                        {"UTF-16 without its mark", "a.csv", "a^00,^00b^00", "\"encoding\""},
                        {"no workbook", "a.xlsx", "PK^03^04^00", "damaged"},
                    });
    }

    void refuses()
    {
        QFETCH(QString, name);
        QFETCH(QString, bytes);
        QFETCH(QString, cause);
        COMPARE_MESSAGES(rowsOf(bytesOf(bytes), qPrintable(name)), cause);
    }

    void refusesWhatGrowsWithoutBounds()
    {
        QByteArray entities = "<!DOCTYPE a [<!ENTITY e0 'ha'>";
        for (int level = 1; level < 12; ++level)
            entities += "<!ENTITY e" + QByteArray::number(level) + " '"
                        + ("&e" + QByteArray::number(level - 1) + ';').repeated(10) + "'>";
        COMPARE_MESSAGES(rowsOf(entities + "]><a>&e11;</a>", "a.xml"), "expand too far");
        COMPARE_MESSAGES(rowsOf(entities + "]><a b='&e11;'/>", "a.xml"), "expand too far");
        COMPARE_MESSAGES(rowsOf("<a" + QByteArray(" b=''").repeated(5000) + "/>", "a.xml"), "attributes");
        COMPARE_MESSAGES(rowsOf(QByteArray("<a>").repeated(100'000), "a.xml"), "--max-nesting");
        COMPARE_MESSAGES(rowsOf(QByteArray(100'000, '['), "a.json"), "--max-nesting");
        COMPARE_MESSAGES(rowsOf(QByteArray("a,").repeated(9000) + QByteArray("\n1,2").repeated(9000), "a.csv"),
                         "too many cells");
    }

    void loadsNothingThatXmlNames()
    {
        Site site;
        QTemporaryFile file;
        QVERIFY(file.open() && file.write("<!ENTITY e 'x'>") > 0 && file.flush());
        for (const QString &address : {site.url("/dtd"), file.fileName()}) {
            for (const char *doctype : {"SYSTEM '%1'", "[<!ENTITY e SYSTEM '%1'>]", "[<!ENTITY % p SYSTEM '%1'>%p;]"})
                COMPARE_MESSAGES(
                    rowsOf(("<!DOCTYPE a " + QString(doctype).arg(address) + "><a>&e;</a>").toUtf8(), "a.xml"),
                    "cannot be read");
        }
        QVERIFY(site.requests().isEmpty());
    }

    void readsValues_data()
    {
        const char *xml = "application/xml";
        const char *json = "application/json";
        const char *feed = "<r xmlns='urn:r' xmlns:dc='urn:dc' xml:base='/b/'><item xml:base='c/'><link>d</link>"
                           "<pubDate>now</pubDate><dc:title>T</dc:title><script><![CDATA[<s>]]></script></item></r>";
        addTextRows(
            {"type", "bytes", "keys", "values", "warnings"},
            {
                {"XML's words", xml, feed, "selector: 'item'", "'d now T <s>'"},
                {"mixed content", xml, "<p><b>H</b><sub>2</sub>O</p>", "selector: 'p'", "'H2O'"},
                {"prefixes", xml, feed, "selector: 'dc|title, item > pubdate, r @xmlns:dc'", "'T' 'now' 'urn:dc'"},
                {"escaped colon", xml, feed, "selector: 'dc\\\\:title'", "'T'"},
                {"case", xml, "<r><Id>1</Id><id>2</id></r>", "selector: 'Id'", "'1'"},
                {"attribute's case", xml, "<r ID='1' id='2'/>", "selector: 'r[ID=\"1\"] @id'", "'2'"},
                {"default namespace", xml, feed, "selector: xpath(/r/item/dc:title)", "'T'"},
                {"xml:base", xml, feed, "selector: 'link', type: 'iri'", "/b/c/d"},
                {"XML's markup", xml, "<r><link>&lt;</link></r>", "selector: 'r', content: 'html'",
                 "'<link>&lt;</link>'"},
                {"declared encoding", xml,
                 "<?xml version='1.0' encoding='windows-1250'?><r><meta charset='utf-8'/>^E8</r>", "selector: 'r'",
                 "'č'"},
                {"entities", xml, "<!DOCTYPE r SYSTEM 'r.dtd' [<!ENTITY e '<i>&eacute;</i>'>]><r>&e;&e;&#33;</r>",
                 "selector: 'r'", "'éé!'"},
                {"JSON's numbers", json, "[1.234, \"1.234\", 123456789012345678901234567890, 1e2, null]",
                 "selector: jsonpath($[*]), type: 'xsd:decimal'",
                 "'1.234'^^xsd:decimal '100'^^xsd:decimal '1234'^^xsd:decimal "
                 "'123456789012345678901234567890'^^xsd:decimal"},
                {"number through a pattern", json, "-1.234", "selector: 'number', regexp: '-(.*)', type: 'xsd:decimal'",
                 "'1.234'^^xsd:decimal"},
                {"number through XPath", json, "[1.234]", "selector: xpath(string(//number)), type: 'xsd:decimal'",
                 "'1.234'^^xsd:decimal"},
                {"array", json, "{\"a\": [\"x\", [true, null]]}", "selector: jsonpath(a)", "'true' 'x'"},
                {"object", json, "[{\"a\": 1}, 2]", "selector: jsonpath($)", "'2'", "is an object"},
                {"object as JSON", json, "{\"a\": [1]}", "selector: jsonpath($), content: 'html'", "'{\"a\":[1]}'"},
                {"object exists", json, "{\"a\": {}}",
                 "value: {command: 'condition', condition: 'exists', ontrue: {command: 'value-of', text: 'y'}, "
                 "value: {command: 'value-of', selector: jsonpath(a)}}",
                 "'y'"},
                {"lines of a string", json, "\"a\\nb\"", "selector: 'string', content: 'lines'", "'a' 'b'"},
                {"JSON Lines", json, "{\"a\": 1}\r\n{\"a\": 2}\r\n", "selector: jsonpath($[*].a)", "'1' '2'"},
                {"JSON in a script", "text/html", "<script>{\"a\": [{\"b\": 1.234}]}</script>",
                 "selector: {type: 'chained', value: ['script', jsonpath(a[*]) , jsonpath(b)]}, type: 'xsd:decimal'",
                 "'1.234'^^xsd:decimal"},
                {"no JSON", "text/html", "<p>a", "selector: jsonpath(a)", "", "is JSON\nmatched nothing"},
                {"column", "text/csv", "Ž;b\n1,5;x",
                 "selector: {type: 'chained', value: ['row', column(ž)]}, type: 'xsd:decimal'", "'1.5'^^xsd:decimal"},
                {"lines of a cell", "text/csv", "a,b\n\"x\ny\",", "selector: 'cell', content: 'lines'", "'x' 'y'"},
            });
    }

    void readsValues()
    {
        QFETCH(QString, type);
        QFETCH(QString, bytes);
        QFETCH(QString, keys);
        QFETCH(QString, warnings);
        const Crawled run = crawlDocument(
            bytesOf(bytes), type, "{command: 'onto-elem', about: 's', steps: [{of " + keys + "}]}", "locale: 'de'");
        COMPARE_MESSAGES(run.problems, warnings);
        QTEST(run.triples.join(u' ').remove("s p "), "values");
    }

    void knowsHeadersAndPositions()
    {
        const Crawled run = crawlDocument(
            "Title\na,b\n1,2\n\n3,4", "text/csv",
            "{command: 'onto-elem', selector: 'row', about: {command: 'function', name: 'position'}, steps: ["
            "{command: 'narrow', selector: 'cell:eq(1)', steps: [{command: 'function', name: 'header', property: "
            "'p'}]}]}",
            {});
        QCOMPARE(run.graph, "1 p 'b'\n2 p 'b'");
    }

    void pagesThroughAnApi()
    {
        Site site;
        site.redirect("/", "/api/1");
        site.serve("/api/1", "{\"rows\": [\"a\"], \"next\": \"2\"}", "application/json");
        site.serve("/api/2", "{\"rows\": [\"b\"], \"next\": false}", "application/json");
        const Crawled run = site.crawl(spelledOut("{command: 'paginate', selector: jsonpath(next), steps: [{command: "
                                                  "'onto-elem', selector: jsonpath(rows.*), steps: [{of }]}]}"));
        QCOMPARE(run.problems, QStringList());
        QCOMPARE(run.graph, "_1 p 'a'\n_2 p 'b'");
    }
};

QTEST_GUILESS_MAIN(DocumentsTest)
#include "DocumentsTest.moc"
