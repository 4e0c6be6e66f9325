#include "ontology/RdfReader.h"
#include "ontology/RdfFormats.h"
#include "tests/support/TextRows.h"

#include <QStringEncoder>
#include <QTemporaryFile>

using namespace sowl;

namespace {

const std::string base = "http://v.example/doc";
const QString rdfXmlStart =
    "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns:v='http://v.example/'>\n";

const QString owlXmlStart = "<Ontology xmlns='http://www.w3.org/2002/07/owl#'>";

/// The triples, or the error with its line.
QString read(const QByteArray &bytes)
{
    const auto document = readRdf(bytes, base);
    if (!document)
        return document.error().in("f");
    QStringList lines;
    document->graph.forEach([&](const Triple &triple) {
        const Term &object = triple.object;
        lines += toQt(triple.subject.text + ' ' + triple.predicate + ' ' + object.text + ' ' + object.language
                      + object.datatype)
                     .trimmed();
    });
    lines.replaceInStrings("http://v.example/", "").sort();
    return lines.join(u'\n');
}

QString withRoots(QString text)
{
    return text.replace("<rdf:RDF>", rdfXmlStart).replace("<Ontology>", owlXmlStart);
}

} // namespace

class RdfReaderTest : public QObject
{
    Q_OBJECT

private slots:
    void contentDecidesTheSyntax_data()
    {
        addTextRows(
            {"text"},
            {
                {"Turtle", "# A <comment x>\n@prefix v: <http://v.example/> .\n<s> v:p 'č'@cs, \"č\"@cs ; v:q v:o ."},
                {"Turtle as SPARQL spells it",
                 "PREFIX : <http://v.example/>\nBASE <a/b>\n<../s> :p '''\\u010D'''@cs; :q :o."},
                {"N-Triples", "<http://v.example/s> <http://v.example/p> \"č\"@cs .\n<http://v.example/s> "
                              "<http://v.example/q> <http://v.example/o> .\n"},
                {"N-Quads", "<http://v.example/s> <http://v.example/p> \"č\"@cs .\n<http://v.example/s> "
                            "<http://v.example/q> <http://v.example/o> <http://v.example/g> .\n"},
                {"TriG", "{ <s> <p> 'č'@cs }\n<g> { <s> <q> <o> }\nGRAPH <h> { <s> <q> <o> . }"},
                {"RDF/XML", "<rdf:RDF><rdf:Description rdf:about='s'><v:p xml:lang='cs'>č</v:p><v:q "
                            "rdf:resource='o'/>\n<v:q rdf:resource='o'/></rdf:Description></rdf:RDF>\n"},
                {"RDF/XML with entities",
                 "<?xml version='1.0'?>\n<!DOCTYPE rdf:RDF [<!ENTITY v "
                 "'http://v.example/'>]>\n<rdf:RDF><rdf:Description rdf:about='&v;s' xml:lang='cs'><v:p>č</v:p><v:q "
                 "rdf:resource='&v;o'/></rdf:Description></rdf:RDF>"},
            });
    }

    void contentDecidesTheSyntax()
    {
        QFETCH(QString, text);
        text = withRoots(text);
        for (const QByteArray &bytes :
             {text.toUtf8(), "\xEF\xBB\xBF" + QString(text).replace("\n", "\r\n").toUtf8(), text.toUtf8() + "\n \n",
              QByteArray(QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(text))})
            QCOMPARE(read(bytes), "s p č cs\ns q o");
    }

    void readsExactly_data()
    {
        addTextRows(
            {"text", "triples"},
            {
                {"the language of attributes",
                 "<rdf:RDF><rdf:Description rdf:about='s' xml:lang='en-GB' v:p='a'><v:q rdf:resource='o' v:p='b' "
                 "xml:lang='cs'/><v:q rdf:resource='t' v:p='c' xml:lang=''/></rdf:Description></rdf:RDF>",
                 "o p b cs\ns p a en-GB\ns q o\ns q t\nt p c"},
                {"a long language", "<s> <p> 'a'@sl-Latn-IT-rozaj-biske .", "s p a sl-Latn-IT-rozaj-biske"},
                {"dot segments in Turtle", "@base <a/b/../c/> . @prefix x: <d/./../e/> . <f/../g> x:h <../../../i/.> .",
                 "a/c/g a/c/e/h i/"},
                {"dot segments in RDF/XML",
                 "<rdf:RDF><rdf:Description xml:base='a/b/../c/' rdf:about='f/../g'><v:p "
                 "rdf:resource=''/></rdf:Description></rdf:RDF>",
                 "a/c/g p a/c/"},
                {"an absolute IRI stays", "<s> <p> <http://w.example/a/../b> .", "s p http://w.example/a/../b"},
                {"what only looks like a label",
                 "PREFIX x_: <>\n# '\n<s> <p> <a/_:B1>, x_:B2, '_:B3', \"\\\"_:B4\", '''a'_:B5''', x_:\\'_:B6 .",
                 "s p \"_:B4\ns p _:B3\ns p a'_:B5\ns p a/_:B1\ns p doc'_:B6\ns p docB2"},
                {"members",
                 "<rdf:RDF><rdf:Description rdf:about='s'><rdf:li>a</rdf:li><rdf:li/></rdf:Description></rdf:RDF>",
                 "s rdf:_1 a\ns rdf:_2"},
                {"a collection",
                 "<rdf:RDF><rdf:Description rdf:about='s'><v:p rdf:parseType='Collection'><v:A "
                 "rdf:about='a'/><rdf:Description rdf:about='b'/></v:p><v:q "
                 "rdf:parseType='Collection'/></rdf:Description></rdf:RDF>",
                 "a rdf:type A\ngenid1 rdf:first a\ngenid1 rdf:rest genid2\ngenid2 rdf:first b\ngenid2 rdf:rest "
                 "rdf:nil\ns p genid1\ns q rdf:nil"},
                {"a named statement",
                 "<rdf:RDF><rdf:Description rdf:about='s'><v:p rdf:ID='t' rdf:parseType='Resource'><v:q "
                 "rdf:datatype='d' xml:lang='cs'>1</v:q></v:p></rdf:Description></rdf:RDF>",
                 "doc#t rdf:object genid1\ndoc#t rdf:predicate p\ndoc#t rdf:subject s\ndoc#t rdf:type "
                 "rdf:Statement\ngenid1 q 1 d\ns p genid1"},
                {"markup",
                 "<rdf:RDF><rdf:Description rdf:about='s'><v:p rdf:parseType='Literal' xmlns='h:'>&lt;<b z='1' "
                 "a='&quot;'><w:i xmlns:w='w:' xmlns:u='u:'/><br/></b><!--c--></v:p></rdf:Description></rdf:RDF>",
                 "s p &lt;<b xmlns=\"h:\" a=\"&quot;\" z=\"1\"><w:i xmlns:w=\"w:\"></w:i><br></br></b><!--c--> "
                 "rdf:XMLLiteral"},
            });
    }

    void readsExactly()
    {
        QFETCH(QString, text);
        QTEST(read(withRoots(text).toUtf8()).replace(toQt(rdf.iri), "rdf:"), "triples");
    }

    void blankNodesStayApart_data()
    {
        addTextRows({"text"}, {{"capital first", "_:B1 <p> 1 . _:b1 <p> 1 . [] <p> 1 . _:B_1 <p> 1 . _:B1 <p> 1 ."},
                               {"capital last", "_:b1 <p> 1._:B1 <p> 1 . <g> { _:b2 <p> 1 . _:B2 <p> 1 }"},
                               {"after a language", "_:B1 <p> ''@cs._:b1 <p> ''@cs._:B1 <p> ''@cs. [] <p> 1, 2 ."},
                               {"RDF/XML", "<rdf:RDF><v:A rdf:nodeID='genid1'/><v:A/><v:A rdf:nodeID='b1'/><v:A "
                                           "rdf:nodeID='B1'/><v:A rdf:nodeID='B1'/></rdf:RDF>"}});
    }

    void blankNodesStayApart()
    {
        QFETCH(QString, text);
        const QString triples = read(withRoots(text).toUtf8());
        QVERIFY2(triples.count(u'\n') == 3, qPrintable(triples));
    }

    void aLiteralKeepsItsNul()
    {
        const QByteArray escaped = "<s> <p> 'a\\u0000b', 'a\\u0000c' .";
        const QString expected = QString("s p a?b\ns p a?c").replace(u'?', QChar(0));
        QCOMPARE(read(escaped), expected);
        QCOMPARE(read(QByteArray("<s> <p> 'a?b', '''a?c''' .").replace('?', '\0')), expected);
        for (const char *format : {"turtle", "ntriples", "jsonld"}) {
            std::string written;
            const auto writer = formatNamed(format)->createWriter({}, written);
            readRdf(escaped, base)->graph.forEach([&](const Triple &triple) { QVERIFY(!writer->write(triple)); });
            writer->finish();
            QCOMPARE(read(QByteArray::fromStdString(written)), expected);
        }
    }

    void readsItsOwnLargeRdfXml()
    {
        constexpr size_t count = 120'000;
        std::string written;
        const auto writer = createRdfXmlWriter({}, written);
        for (size_t number = 0; number < count; ++number)
            QVERIFY(!writer->write(
                {Term::iri(base + std::to_string(number)), rdfs("label"), Term::literal("žluťoučký kůň")}));
        writer->finish();
        QVERIFY(written.size() > 12'000'000);
        const auto document = readRdf(QByteArray::fromStdString(written), base);
        QVERIFY(document);
        QCOMPARE(document->graph.size(), count);
    }

    void readsALargeValue()
    {
        const QByteArray value = QByteArray("0123456789").repeated(1'100'000);
        for (const QByteArray form : {"><v:p>?</v:p>", "><v:p><![CDATA[?]]></v:p>", "v:p='?'>"}) {
            const QByteArray text = rdfXmlStart.toUtf8() + "<rdf:Description rdf:about='s' "
                                    + QByteArray(form).replace('?', value) + "</rdf:Description></rdf:RDF>";
            QVERIFY2(read(text) == "s p " + value, form);
        }
    }

    void xmlMayDeclareItsEncoding()
    {
        const QByteArray body = rdfXmlStart.toUtf8() + "<rdf:Description rdf:about='s' v:p='\xE9'/></rdf:RDF>";
        QCOMPARE(read("<?xml version='1.0' encoding='ISO-8859-1'?>" + body), "s p é");
        COMPARE_MESSAGES(read(body), "f:2: ");
        const QByteArray inCzech = "<?xml version='1.0' encoding='windows-1250'?>" + body;
        QCOMPARE(read(QByteArray(inCzech).replace('\xE9', '\xE8')), "s p č");
        COMPARE_MESSAGES(read(QByteArray(inCzech).replace('\xE9', '\x81')), "f:");
        QCOMPARE(read("\n<s> <p> '\xE9' ."), "f:2: the file is not UTF-8 text; save it as UTF-8");
    }

    void integerMayTouchItsPoint()
    {
        const QString integer = toQt(xsd("integer"));
        QCOMPARE(read("<a> <p> 1.\n<b> <p> '2'. <c> <p> -3."), "a p 1 " + integer + "\nb p 2\nc p -3 " + integer);
    }

    void anyLineEndCountsAsOne() { COMPARE_MESSAGES(read("\r\r\n<s> x:p <o> ."), "f:3: "); }

    void aLiteralKeepsItsLineEnds() { QCOMPARE(read("# a\r<s> <p> '''a\rb\r\nc''' .\r\n"), "s p a\rb\r\nc"); }

    void refusesAnEmptyFile() { QCOMPARE(read("\n"), "f: the file is empty"); }

    void keepsThePrefixes()
    {
        QCOMPARE(readRdf("@prefix v: <ns#> .", base)->prefixes.expand("v:a"), "http://v.example/ns#a");
        QCOMPARE(readRdf(rdfXmlStart.toUtf8() + "</rdf:RDF>", base)->prefixes.expand("v:a"), "http://v.example/a");
    }

    void brokenFileGivesLineAndCause_data()
    {
        addTextRows(
            {"text", "line", "cause"},
            {
                {"missing point", "<s> <p> <o> .\n<s> <p> <o>\n<t> <p> <o> .", "3", "missing ';' or '.'"},
                {"undeclared prefix", "<s> <p> <o> .\n<s> x:p <o> .", "2", "“x:p” is not declared"},
                {"open text", "<s> <p> <o> .\n<s> <p> 'o .\n", "2", "line end"},
                {"cut off", "<s> <p> <o> .\n<s> <p> <o> ;", "2", "end of file"},
                {"cut off in a graph", "<s> <p> <o> .\n<g> { <s> <p> <o> .", "2", ""},
                {"cut off after a subject", "<s> <p> <o> .\n<s>", "2", ""},
                {"space in an IRI", "<s> <p> <o> .\n<s> <p> <a b> .", "2", "IRI"},
                {"prose", "Not found", "1", ""},
                {"a number as a datatype", "<a:s> <a:p> \"a\"^^1 .", "1", ""},
                {"one word", "Not", "1", ""},
                {"a text as a subject", "\"a\" <a:p> <a:o> .", "1", ""},
                {"prose among quads", "<a:s> <a:p> <a:o> <a:g> .\n<a:s> <a:p> _:o.\nNot found\n", "3", ""},
                {"crossed tags", "<rdf:RDF><v:A>\n</v:B></rdf:RDF>", "3", "mismatch"},
                {"cut off XML", "<rdf:RDF><v:A rdf:about='s'/>\n<v:A>", "3", "Premature end"},
                {"text beside a node", "<rdf:RDF><v:A><v:p>1<v:B/>\n</v:p></v:A></rdf:RDF>", "3", "both a text"},
                {"two names", "<rdf:RDF><v:A rdf:about='s' rdf:nodeID='n'/></rdf:RDF>", "2", "“rdf:nodeID” cannot"},
                {"one ID twice", "<rdf:RDF><v:A rdf:ID='a'/>\n<v:B rdf:ID='a'/></rdf:RDF>", "3", "given twice"},
                {"undeclared XML prefix", "<rdf:RDF><v:A>\n<x:p>1</x:p></v:A></rdf:RDF>", "3", "prefix"},
                {"two objects", "<rdf:RDF><v:A><v:p><v:B/>\n<v:C/></v:p></v:A></rdf:RDF>", "3", "more than one node"},
                {"other XML", "<?xml version='1.0'?>\n<list><item>1</item></list>", "2", "namespace"},
                {"web page", "<!DOCTYPE html><title>404</title>", "1", "a web page"},
                {"plain JSON", "{\"name\": 1}", "1", "not JSON-LD"},
                {"cut off JSON-LD", "{\"@context\":\n{", "2", "not valid JSON"},
                {"cut off OWL/XML", "<Ontology><Declaration>\n<Class IRI='A'/>", "2", "Premature end"},
                {"undeclared OWL/XML prefix",
                 "<Ontology><Declaration>\n<Class abbreviatedIRI='x:A'/></Declaration></Ontology>", "2",
                 "“x:A” is not declared"},
                {"nameless entity", "<Ontology>\n<Declaration><Class/></Declaration></Ontology>", "2",
                 "neither an IRI"},
                {"more after OWL/XML", "<Ontology></Ontology>\n<more/>", "2", "Extra content"},
                {"functional", "Prefix(:=<http://v.example/>)", "1",
                 "functional syntax, which cannot be read. To convert it"},
                {"Manchester", "Prefix: : <http://v.example/>", "1",
                 "Manchester syntax, which cannot be read. To convert it"},
                {"Manchester without a header", "# Pets\nClass: Cat", "1", "Manchester"},
            });
    }

    void brokenFileGivesLineAndCause()
    {
        QFETCH(QString, text);
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const QString message = read(withRoots(text).toUtf8());
        QVERIFY2(message.startsWith("f:" + line + ": ") && message.contains(cause), qPrintable(message));
    }

    void owlXmlResolvesIris_data()
    {
        addTextRows({"base", "written", "meant"},
                    {
                        {"a fragment", "http://w.example/o", "#A", "http://w.example/o#A"},
                        {"a name", "http://w.example/o/", "A", "http://w.example/o/A"},
                        {"a path", "http://w.example/p", "/A", "http://w.example/A"},
                        {"a relative base", "o/", "A", "o/A"},
                        {"Protégé cut off the hash", "http://w.example/o#", "A", "http://w.example/o#A"},
                        {"Protégé left the slash", "http://w.example/o", "/A", "http://w.example/o/A"},
                    });
    }

    void owlXmlResolvesIris()
    {
        QFETCH(QString, base);
        QFETCH(QString, written);
        QFETCH(QString, meant);
        const QString text = owlXmlStart.chopped(1) + " xml:base='" + base
                             + "'><Prefix name='' IRI='http://w.example/o/'/><Declaration><Class IRI='" + written
                             + "'/></Declaration></Ontology>";
        const QString triples = read(text.toUtf8());
        QVERIFY2(triples.split(u'\n').contains(meant + toQt(' ' + rdf("type") + ' ' + owl("Class"))),
                 qPrintable(triples));
    }

    void refusesEndlessNesting()
    {
        COMPARE_MESSAGES(read(owlXmlStart.toUtf8() + QByteArray("<a>").repeated(100'000)), "nested too deeply");
        QByteArray entities = "<!DOCTYPE Ontology [<!ENTITY a 'aaaaaaaaaa'>";
        for (char name = 'b'; name < 'm'; ++name)
            entities += "<!ENTITY " + QByteArray(1, name) + " '"
                        + QByteArray("&?;").replace('?', char(name - 1)).repeated(10) + "'>";
        COMPARE_MESSAGES(read(entities + "]>" + owlXmlStart.toUtf8() + "<Import>&l;</Import></Ontology>"), "f:1: ");
        for (const QByteArray body : {"<v:A><v:p>&l;</v:p></v:A>", "<v:A v:p='&l;'/>"})
            COMPARE_MESSAGES(read(entities + "]>" + rdfXmlStart.toUtf8() + body + "</rdf:RDF>"), "expand too far");
        const QByteArray longEntity = "<!DOCTYPE rdf:RDF [<!ENTITY a '" + QByteArray(100'000, 'a') + "'>]>";
        COMPARE_MESSAGES(read(longEntity + rdfXmlStart.toUtf8() + "<v:A><v:p>" + QByteArray("&a;").repeated(100'000)),
                         "expand too far");
        COMPARE_MESSAGES(read(rdfXmlStart.toUtf8() + QByteArray("<v:A><v:p>").repeated(100'000)), "nested too deeply");

        COMPARE_MESSAGES(read("<s> <p> " + QByteArray("[ <p> ").repeated(100'000)), "nested too deeply");
        COMPARE_MESSAGES(read("<s> <p> " + QByteArray("(").repeated(100'000)), "nested too deeply");
    }

    void readsNoOtherFile()
    {
        QTemporaryFile other;
        QVERIFY(other.open() && other.write("private") > 0 && other.flush());
        const QString text = "<!DOCTYPE rdf:RDF [<!ENTITY e SYSTEM 'file://" + other.fileName() + "'>]>" + rdfXmlStart
                             + "<rdf:Description rdf:about='s'><v:p>a&e;</v:p></rdf:Description></rdf:RDF>";
        QCOMPARE(read(text.toUtf8()), "f:2: the entity &e; is not defined in the document itself");
    }
};

QTEST_GUILESS_MAIN(RdfReaderTest)
#include "RdfReaderTest.moc"
