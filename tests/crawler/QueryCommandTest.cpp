#include "ontology/RdfReader.h"
#include "tests/crawler/Crowler.h"
#include "tests/support/TextRows.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace sowl;

namespace {

int query(Crowler &crowler, const QStringList &arguments)
{
    crowler.process.start(CROWLER, QStringList{"query", "--delay", "0"} + arguments);
    constexpr int patienceMs = 120'000;
    crowler.process.waitForFinished(patienceMs);
    return crowler.finish();
}

} // namespace

class QueryCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void formats_data()
    {
        addTextRows({"format", "output"},
                    {{"csv", "csv", "o,none\r\nv:o,\r\n-1,\r\n'=1+1,\r\n\"a,\"\"b\n\",\r\n"},
                     {"tsv", "tsv",
                      "?o\t?none\n<v:o>\t\n\"-1\"^^<http://www.w3.org/2001/XMLSchema#integer>\t\n\"=1+1\"\t\n"
                      "\"a,\\\"b\\n\"@cs\t\n"}});
    }

    void formats()
    {
        QFETCH(QString, format);
        Crowler crowler;
        crowler.write("a.ttl", "<v:s> <v:1> <v:o>; <v:2> -1; <v:3> '=1+1'; <v:4> 'a,\"b\\n'@cs .");
        QCOMPARE(query(crowler, {"SELECT ?o ?none { ?s ?p ?o } ORDER BY ?p", "a.ttl", "--format", format}), 0);
        QTEST(QString(crowler.output), "output");
    }

    void sourcesAreJoinedAndAFailedOneIsReported()
    {
        Crowler crowler;
        crowler.write("a.ttl", "<v:ada> <v:knows> <v:bob> . <v:bob> <http://schema.org/name> 'Bob' .");
        crowler.site.serve("/",
                           "<script type=application/ld+json>"
                           "{\"@context\": \"https://schema.org\", \"@id\": \"v:bob\", \"name\": \"Bob\"}</script>");
        crowler.write("q.rq", "\xEF\xBB\xBFSELECT ?name ?g\r\n{ ?a <v:knows>/schema:name ?name "
                              "GRAPH ?g { ?b schema:name ?name } } ORDER BY ?g");
        QCOMPARE(query(crowler, {"--query-file", "q.rq", "-o", "a.json", "a.ttl", crowler.site.url(),
                                 crowler.site.url("/gone")}),
                 1);
        COMPARE_MESSAGES(crowler.messages, "/gone");
        const QJsonValue rows = QJsonDocument::fromJson(crowler.read("a.json"))["results"]["bindings"];
        QCOMPARE(rows.toArray().size(), 2);
        QCOMPARE(rows[0]["name"]["value"], "Bob");
        QVERIFY(rows[0]["g"]["value"].toString().endsWith("/a.ttl"));
        QCOMPARE(rows[1]["g"]["value"], crowler.site.url());
    }

    void noRowIsCut()
    {
        Crowler crowler;
        QByteArray numbers;
        for (int number = 0; number < 150; ++number)
            numbers += "<v:s> <v:p> " + QByteArray::number(number) + " .\n";
        crowler.write("a.ttl", numbers);
        const QString pairs = "{ ?s ?p ?a, ?b }";
        QCOMPARE(query(crowler, {"SELECT ?a ?b" + pairs, "a.ttl"}), 0);
        QCOMPARE(crowler.output.count('\n'), 1 + 150 * 150);
        QCOMPARE(query(crowler, {"CONSTRUCT { [] <v:a> ?a }" + pairs, "a.ttl"}), 0);
        QCOMPARE(readRdf(crowler.output, "v:")->graph.size(), 150 * 150);
    }

    void wrongInputMakesNoRequest_data()
    {
        addTextRows({"arguments", "message"},
                    {{"grammar", "\"SELECT * {\n?a ?b }\"", "query:2: error: The query cannot be read"},
                     {"prefix", "\"ASK { ?a x:b ?c }\"", "“x”"},
                     {"update", "--query \"DROP ALL\"", "only read"},
                     {"no query", "out.nt", "the query is missing"},
                     {"no such file", "--query-file q.rq", "q.rq"},
                     {"table as RDF", "\"ASK {}\" --format turtle", "only CONSTRUCT"},
                     {"output over a source", "\"ASK {}\" out.nt -o out.nt", "name the same file"}});
    }

    void wrongInputMakesNoRequest()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        Crowler crowler;
        QCOMPARE(query(crowler, QProcess::splitCommand(arguments) << crowler.site.url()), 2);
        COMPARE_MESSAGES(crowler.messages.mid(0, 1), message);
        QVERIFY(crowler.site.requests().isEmpty() && crowler.output.isEmpty() && crowler.leftAllAsItWas());
    }
};

QTEST_GUILESS_MAIN(QueryCommandTest)
#include "QueryCommandTest.moc"
