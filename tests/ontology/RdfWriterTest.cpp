#include "ontology/Iri.h"
#include "ontology/RdfFormats.h"
#include "ontology/RdfReader.h"
#include "tests/support/TextRows.h"

#include <QJsonDocument>
#include <QRandomGenerator>

using namespace sowl;

namespace {

const Namespace own{"http://v.example/"};

Result<std::string> written(const QString &format, const std::vector<Triple> &triples,
                            Prefixes prefixes = Prefixes::standard())
{
    prefixes.set("v", own(""));
    prefixes.set("not valid", "http://other.example/");
    std::string buffer;
    const auto writer = formatNamed(format)->createWriter(prefixes, buffer);
    for (const Triple &triple : triples) {
        if (const Failure failure = writer->write(triple))
            return *failure;
    }
    writer->finish();
    return buffer;
}

Triple about(Term object, const std::string &predicate = own("p"))
{
    return {Term::iri(own("s")), predicate, std::move(object)};
}

std::vector<Triple> awkwardTriples(quint32 seed)
{
    QRandomGenerator random(seed);
    const auto oneOf = [&](const auto &choices) { return choices[random.bounded(int(choices.size()))]; };
    const auto text = [&] {
        static constexpr std::array pieces{"a",   "1",  ".",       "-",      "_",      " ",     "\"",  "\"\"\"",
                                           "'",   "\\", "\\u0041", "\n",     "\r",     "\t",    "<b>", "&amp;",
                                           "]]>", "#",  "/",       ":",      "%",      "%41",   "~",   "(",
                                           ",",   "č",  "😀",       "\u0085", "\u00A0", "\u2028"};
        std::string result;
        for (int count = random.bounded(4); count > 0; --count)
            result += oneOf(pieces);
        return result;
    };
    const auto iri = [&] {
        // Readers resolve `/./` and `/../` away.
        const std::string made = escapeIri(own("x" + text()));
        const std::array choices{made.find("/.") == std::string::npos ? made : own("1.a."),
                                 own(""),
                                 rdf("nil"),
                                 rdf("type"),
                                 own("-"),
                                 own("_")};
        return Term::iri(random.bounded(3) ? choices[0] : oneOf(choices));
    };
    const std::array types{xsd("integer"),    xsd("decimal"), xsd("boolean"), xsd("double"),
                           rdf("XMLLiteral"), rdf("nil"),     own("t")};
    const std::array lexicals{"1", "-1.5", "5.", "true", "1.0E3", "", "a b"};
    const std::array predicates{own("p"),   own("č.1"),   rdf("type"),
                                rdf("nil"), rdf("first"), std::string("http://other.example/a&b#1c")};
    std::vector<Triple> triples;
    for (int count = 0; count < 40; ++count) {
        const std::array objects{iri(), Term::literal(text()), Term::literal(text(), {}, "cs"),
                                 Term::literal(oneOf(lexicals), oneOf(types))};
        triples.push_back({count % 3 == 0 ? iri() : triples.back().subject, oneOf(predicates), oneOf(objects)});
    }
    return triples;
}

std::vector<Triple> contentOf(const Graph &graph)
{
    std::vector<Triple> triples;
    graph.forEach([&](const Triple &triple) { triples.push_back(triple); });
    return triples;
}

using Dataset = std::map<std::string, std::vector<Triple>>;

Dataset datasetOfJsonLd(const std::string &text)
{
    Dataset dataset;
    const auto keep = [&](const Triple &triple, const Term *graph) {
        dataset[graph ? graph->text : ""].push_back(triple);
    };
    return readJsonLd(text, {}, keep) ? Dataset() : dataset;
}

std::vector<Triple> triplesOfJsonLd(const std::string &text)
{
    return datasetOfJsonLd(text)[""];
}

/// Enters graphs twice, the default one in between, and one that stays empty.
std::string writtenInGraphs(const QString &format)
{
    Prefixes prefixes;
    prefixes.set("v", own(""));
    std::string buffer;
    const auto writer = formatNamed(format)->createWriter(prefixes, buffer);
    const std::array<std::string, 6> graphs{own("g"), "", own("g"), own("g"), "v:č#", rdf("nil")};
    for (int count = 0; const std::string &graph : graphs) {
        writer->enterGraph(own("empty"));
        writer->enterGraph(graph);
        if (writer->write(about(Term::literal(std::to_string(++count)))))
            return {};
    }
    writer->enterGraph(own("empty"));
    writer->finish();
    return buffer;
}

} // namespace

class RdfWriterTest : public QObject
{
    Q_OBJECT

private slots:
    void whatIsWrittenReadsBack_data()
    {
        addTextRows({"format"}, {{"turtle", "turtle"},
                                 {"ntriples", "ntriples"},
                                 {"nquads", "nquads"},
                                 {"trig", "trig"},
                                 {"rdfxml", "rdfxml"},
                                 {"jsonld", "jsonld"}});
    }

    void whatIsWrittenReadsBack()
    {
        QFETCH(QString, format);
        for (quint32 seed = 0; seed < 100; ++seed) {
            const std::vector<Triple> triples = awkwardTriples(seed);
            Graph expected;
            for (const Triple &triple : triples)
                expected.add(triple);
            const std::string text = *written(format, triples);
            const auto document = readRdf(QByteArray::fromStdString(text), "http://elsewhere.example/");
            QVERIFY2(document, qPrintable(document ? "" : document.error().in(toQt(text))));
            QVERIFY2(std::ranges::is_permutation(contentOf(document->graph), contentOf(expected)), text.c_str());
        }
    }

    void turtleUsesItsPrefixes()
    {
        Prefixes prefixes;
        prefixes.set("v", own(""));
        prefixes.set("deep", own("deep/"));
        const std::pair<std::string, std::string> spellings[] = {{"E21_Person", "v:E21_Person"},
                                                                 {"birth-date", "v:birth-date"},
                                                                 {"podmínky-užití", "v:podmínky-užití"},
                                                                 {"1.5", "v:1.5"},
                                                                 {"deep/a_b", "deep:a_b"},
                                                                 {"-a", "/-a>"},
                                                                 {"a.", "/a.>"},
                                                                 {"a/b", "/a/b>"},
                                                                 {"a×b", "/a×b>"},
                                                                 {"a%20b", "/a%20b>"}};
        for (const auto &[name, spelled] : spellings) {
            const Triple triple{Term::iri(own(name)), own(name), Term::literal("x", own(name))};
            const std::string text = *written("turtle", {triple, about(triple.subject)}, prefixes);
            QVERIFY2(toQt(text).count(toQt(spelled)) == 4, text.c_str());
            std::vector<Triple> read;
            readRdf(QByteArray::fromStdString(text), {})->graph.forEach([&](const Triple &one) {
                read.push_back(one);
            });
            QVERIFY2(std::ranges::count(read, triple) == 1, text.c_str());
        }
    }

    void jsonLdReadsBackWhateverThePrefixes()
    {
        Prefixes prefixes;
        prefixes.set("geo", "http://geo.example/#");
        prefixes.set("x", own("x"));
        prefixes.set("http", "http://other.example/");
        for (quint32 seed = 0; seed < 100; ++seed) {
            std::vector<Triple> triples = awkwardTriples(seed);
            for (const Term &object :
                 {Term::iri("geo:50,14"), Term::iri("http://geo.example/#lat"), Term::iri(own("//a")),
                  Term::literal("\x01", "geo:t"), Term::literal("007", xsd("integer")),
                  Term::literal("-0", xsd("integer")), Term::literal("-12", xsd("integer")),
                  Term::literal("123456789012345678901", xsd("integer"))})
                triples.push_back(about(object));
            const std::string text = *written("jsonld", triples, prefixes);
            QVERIFY2(std::ranges::is_permutation(triplesOfJsonLd(text), triples), text.c_str());
        }
        QVERIFY(QJsonDocument::fromJson(written("jsonld", {})->c_str())["@graph"].isArray());
    }

    void triplesStandInTheGraphLastEntered()
    {
        QCOMPARE(toQt(writtenInGraphs("nquads")).remove("<http://v.example/s> <http://v.example/p> "),
                 "\"1\" <http://v.example/g> .\n\"2\" .\n\"3\" <http://v.example/g> .\n\"4\" <http://v.example/g> .\n"
                 "\"5\" <v:č#> .\n\"6\" <http://www.w3.org/1999/02/22-rdf-syntax-ns#nil> .\n");
        QCOMPARE(toQt(writtenInGraphs("trig")).section("> .\n", -1).simplified(),
                 "v:g { v:s v:p \"1\" . } v:s v:p \"2\" . v:g { v:s v:p \"3\" , \"4\" . } "
                 "<v:č#> { v:s v:p \"5\" . } rdf:nil { v:s v:p \"6\" . }");
        const auto value = [](const char *text) { return about(Term::literal(text)); };
        const Dataset expected{{own("g"), {value("1"), value("3"), value("4")}},
                               {"", {value("2")}},
                               {"v:č#", {value("5")}},
                               {rdf("nil"), {value("6")}}};
        const std::string jsonLd = writtenInGraphs("jsonld");
        QVERIFY2(datasetOfJsonLd(jsonLd) == expected, jsonLd.c_str());
    }

    void jsonLdStreamsEvenOneSubject()
    {
        const std::vector<Triple> triples(5000, about(Term::literal(std::string(1000, 'a'))));
        std::string buffer;
        const auto writer = createJsonLdWriter({}, buffer);
        for (const Triple &triple : triples)
            QVERIFY(!writer->write(triple));
        QVERIFY(buffer.size() > 3'500'000);
        writer->finish();
        QVERIFY(triplesOfJsonLd(buffer) == triples);
    }

    void nTriplesEscapesOnlyWhatItMust()
    {
        QCOMPARE(toQt(*written("ntriples", {about(Term::literal("\"č\\😀\n\r\x01"), own("ř"))})),
                 "<http://v.example/s> <http://v.example/ř> \"\\\"č\\\\😀\\n\\r\\u0001\" .\n");
    }

    void rdfXmlRefusesWhatItCannotHold()
    {
        for (const std::string &predicate : {own("2014"), own(""), own("a%20"), rdf("li"), rdf("about")})
            COMPARE_MESSAGES(written("rdfxml", {about(Term::literal("a"), predicate)}).error().message,
                             toQt(predicate));
        COMPARE_MESSAGES(written("rdfxml", {about(Term::literal("a\x0B"))}).error().message,
                         "control character in the value of <http://v.example/p>");
    }

    void extensionNamesTheFormat()
    {
        QCOMPARE(formatOfFile("a.nt/b.OWL")->name, "rdfxml");
        QCOMPARE(formatOfFile("a.ttl.gz"), nullptr);
    }
};

QTEST_GUILESS_MAIN(RdfWriterTest)
#include "RdfWriterTest.moc"
