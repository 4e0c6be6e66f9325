#include "crawler/query/sparql/Answer.h"
#include "crawler/query/sparql/Parse.h"
#include "ontology/RdfReader.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

const QByteArray shop = "PREFIX : <v:> PREFIX xsd: <http://www.w3.org/2001/XMLSchema#>"
                        ":a :price 1.50; :count 0; :town 'Praha'@cs, 'Praha'@sk; :code '007'^^xsd:int, 7; :in :x;"
                        "   :day '2024-02-29'^^xsd:date; :note 'colour'@en-GB ."
                        ":b :price 2.25; :count 2; :town 'Praha'@cs; :in :x; :day '2023-01-01'^^xsd:date; :next :c ."
                        ":c :price 0.1; :count 3; :in :y; :next :a; :part [ :count 'many' ] .";

/// The rows, or the error. The two halves of the triples are the graphs `:g` and `:h`.
QString answerOf(const QString &text, const sparql::Limits &limits = {})
{
    static const sparql::Dataset dataset = [] {
        std::vector<Triple> triples;
        readRdf(shop, "v:")->graph.forEach([&](const Triple &triple) { triples.push_back(triple); });
        return sparql::Dataset(triples, {{0, "v:g"}, {triples.size() / 2, "v:h"}});
    }();
    Prefixes prefixes = Prefixes::standard();
    prefixes.set("", "v:");
    const auto query = sparql::parseQuery(text, prefixes, "v:");
    const auto answer = query ? sparql::answerQuery(*query, dataset, limits) : query.error();
    if (!answer)
        return answer.error().message;
    QStringList rows;
    for (const QueryAnswer::Row &row : answer->rows) {
        QStringList cells;
        for (const std::optional<Term> &term : row)
            cells += !term             ? "-"
                     : term->isBlank() ? "[]"
                                       : toQt(term->text + (term->language.empty() ? "" : '@' + term->language));
        rows += cells.join(u' ');
    }
    return rows.join(" | ").remove("v:").remove(toQt(xsd.iri));
}

} // namespace

class SparqlTest : public QObject
{
    Q_OBJECT

private slots:
    void expressions_data()
    {
        addTextRows(
            {"expression", "value"},
            {{"zero times a decimal", "0 * 1.5", "0"},
             {"zero divided", "0 / 2.5", "0"},
             {"tenths", "0.1 + 0.2", "0.3"},
             {"a third", "1 / 3", "0.333333333333333333333333"},
             {"a rounded quotient", "-2 / 3", "-0.666666666666666666666667"},
             {"a small quotient", "1 / 3000", "0.000333333333333333333333333"},
             {"quotients multiplied", "ROUND((1 / 3) * (1 / 3) * 900)", "100"},
             {"divided by a quotient", "ROUND(1000000 / (1 / 3))", "3000000"},
             {"many places", "0.000000001 * 0.0000000005", "0.0000000000000000005"},
             {"many digits", "123456789012.345 * 1000.5", "123518517406851.1725"},
             {"past 64 bits", "9223372036854775807 + 1", "9223372036854775808"},
             {"past 53 bits", "9007199254740993 = 9007199254740992", "false"},
             {"by zero", "1 / 0", "-"},
             {"a double by zero", "-1e0 / 0", "-INF"},
             {"a large double", "1e30 * 2", "2.0E30"},
             {"a float", "xsd:float(0.1) + 1", "1.1"},
             {"a decimal as a double", "19.99 = 19.99e0", "true"},
             {"the type of a quotient", "DATATYPE(4 / 2)", "decimal"},
             {"halves go up", "CONCAT(STR(ROUND(2.5)), STR(ROUND(-2.5)), STR(ROUND(-2.5e0)))", "3-2-2"},
             {"whole parts", "CONCAT(STR(CEIL(-1.5)), STR(FLOOR(-1.5)), STR(xsd:integer(-1.5)))", "-1-2-1"},
             {"a cast of a text", "xsd:decimal(' +01.50 ')", "1.5"},
             {"out of range", "xsd:byte(300)", "-"},
             {"not a number", "'x'^^xsd:integer + 1", "-"},
             {"a spelling stays", "STR(1.50)", "1.50"},
             {"two spellings", "01 = 1 && !sameTerm(01, 1)", "true"},
             {"an error beside a verdict", "(1 / 0 > 1 || true) && 2 IN (1 / 0, 2)", "true"},
             {"two languages", "'a'@cs = 'a'@sk", "false"},
             {"characters", "SUBSTR('😀ab'@cs, STRLEN('😀') + 1, 1)", "a@cs"},
             {"letters of any script", "REPLACE('Žluť 1', '(\\\\w+)\\\\W', '$1\\\\$')", "Žluť$1"},
             {"the very end", "REGEX('a\\n', 'a$')", "false"},
             {"a class less another", "REPLACE('abc', '[a-c-[b]]', '')", "b"},
             {"days between", "'2024-03-01'^^xsd:date - '2024-02-28'^^xsd:date", "P2D"},
             {"a month later", "'2024-01-31'^^xsd:date + 'P1M'^^xsd:duration", "2024-02-29"},
             {"zones", "'2024-01-01T00:30:00+01:00'^^xsd:dateTime < '2023-12-31T24:00:00Z'^^xsd:dateTime", "true"},
             {"a moment's day", "xsd:date('2024-05-06T23:00:00.5-02:30'^^xsd:dateTime)", "2024-05-06-02:30"},
             {"a year", "YEAR('1999'^^xsd:gYear)", "1999"}});
    }

    void expressions()
    {
        QFETCH(QString, expression);
        QTEST(answerOf("SELECT (" + expression + " AS ?x) {}"), "value");
    }

    void queries_data()
    {
        addTextRows(
            {"query", "answer"},
            {{"a zero quantity", "SELECT (SUM(?p * ?c) AS ?x) { ?s :price ?p; :count ?c }", "4.8"},
             {"an average with tax", "SELECT (AVG(?p) * 1.21 AS ?x) { ?s :price ?p }", "1.55283333333333333333333293"},
             {"an average of zeros", "SELECT (AVG(?p) AS ?x) { VALUES ?p { 0.0 0.0 } }", "0"},
             {"distinct languages", "SELECT (GROUP_CONCAT(DISTINCT ?t; SEPARATOR=',') AS ?x) { ?s :town ?t }",
              "Praha,Praha"},
             {"distinct texts", "SELECT (GROUP_CONCAT(DISTINCT STR(?t)) AS ?x) { ?s :town ?t }", "Praha"},
             {"distinct spellings", "SELECT (COUNT(DISTINCT ?c) AS ?x) (SUM(DISTINCT ?c) AS ?y) { ?s :code ?c }",
              "2 14"},
             {"distinct in each group", "SELECT ?s (COUNT(DISTINCT ?t) AS ?x) { ?s :town ?t } GROUP BY ?s ORDER BY ?s",
              "a 2 | b 1"},
             {"distinct rows", "SELECT (COUNT(DISTINCT *) AS ?x) { { [] :in ?i } UNION { [] :in ?i } }", "2"},
             {"no rows", "SELECT (COUNT(*) AS ?x) (SUM(?o) AS ?y) (MAX(?o) AS ?z) { ?s ?p ?o FILTER(false) }", "0 0 -"},
             {"no groups", "SELECT (COUNT(*) AS ?x) { ?s :none ?o } GROUP BY ?s", ""},
             {"unbound values are passed over",
              "SELECT (MIN(?d) AS ?x) (SUM(?c) AS ?y) { { ?s :day ?d } UNION { :b :count ?c } }", "2023-01-01 2"},
             {"only unbound values", "SELECT (AVG(?none) AS ?x) { ?s :price ?p }", "-"},
             {"a text spoils a sum", "SELECT (SUM(?c) AS ?x) (SUM(?c * 2) AS ?y) { ?s :count ?c }", "- -"},
             {"having", "SELECT ?i (COUNT(*) AS ?n) { ?s :in ?i } GROUP BY ?i HAVING(?n > 1 && MAX(?s) = :b)", "x 2"},
             {"order", "SELECT ?v { VALUES ?v { 'b' 10 UNDEF 9.5 :a 2e1 'a'@cs } } ORDER BY ?v",
              "- | a | 9.5 | 10 | 2e1 | a@cs | b"},
             {"equal values leave it to the next key",
              "SELECT ?n { VALUES (?v ?n) { (1.0 2) (1 1) (01 3) } } ORDER BY ?v DESC(?n)", "3 | 2 | 1"},
             {"terms as they were",
              "SELECT ?c ?n { :a :code ?c; :note ?n, 'colour'@EN-gb FILTER(DATATYPE(?c) = xsd:int) }",
              "007 colour@en-GB"},
             {"a group sees nothing outside", "SELECT ?s { ?s :price ?p { ?s :in ?i FILTER(BOUND(?p)) } }", ""},
             {"an optional filter does",
              "SELECT ?s ?c { ?s :price ?p OPTIONAL { ?s :count ?c FILTER(?c > ?p) } } ORDER BY ?s", "a - | b - | c 3"},
             {"a subquery stands alone",
              "SELECT ?s ?p { ?s :in :x OPTIONAL { SELECT * { ?s :price ?p } ORDER BY DESC(?p) LIMIT 1 } } ORDER BY ?s",
              "a - | b 2.25"},
             {"not exists", "SELECT ?s { ?s :price ?p FILTER NOT EXISTS { ?t :price ?q FILTER(?q > ?p) } }", "b"},
             {"a subquery in exists",
              "SELECT (COUNT(*) AS ?n) { ?s :in ?i FILTER EXISTS { SELECT ?s { ?s :day ?d } LIMIT 1 } }", "2"},
             {"minus", "SELECT ?s { ?s :in ?i MINUS { ?s :day ?d } MINUS { ?a ?b ?c } }", "c"},
             {"paths", "SELECT ?s { ?s :next+/(:in|:in) :x } ORDER BY ?s", "b | b | c | c"},
             {"an empty path", "SELECT ?o { :nowhere :next* ?o }", "nowhere"},
             {"graphs", "SELECT ?g ?s { ?s :in ?i GRAPH ?g { ?s :next :a } }", "h c"},
             {"describe", "DESCRIBE ?p { :c :part ?p }", "[] count many"}});
    }

    void queries()
    {
        QFETCH(QString, query);
        QTEST(answerOf(query), "answer");
    }

    void whatCannotBeAnsweredIsSaid_data()
    {
        addTextRows(
            {"query", "message"},
            {{"a wrong pattern", "ASK { ?s ?p ?o FILTER(REGEX(?o, '(')) }", "The pattern “(”"},
             {"a wrong escape", "ASK { ?s ?p ?o FILTER(REGEX(?o, '\\d')) }", "“\\d” is no escape"},
             {"arguments", "SELECT (STRLEN() AS ?x) {}", "does not take"},
             {"an aggregate in a filter", "ASK { ?s ?p ?o FILTER(COUNT(?o) > 1) }", "may stand only"},
             {"assigned twice", "ASK { ?s ?p ?o BIND(1 AS ?o) }", "?o has a value already"},
             {"too much to sort", "SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l } ORDER BY ?a", "more memory"},
             {"an endless search",
              "ASK { FILTER(REGEX('aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa!', '(a+)+b')) }",
              "limit of 1 second"}});
    }

    void whatCannotBeAnsweredIsSaid()
    {
        QFETCH(QString, query);
        QFETCH(QString, message);
        COMPARE_MESSAGES(answerOf(query, {.time = std::chrono::seconds(1), .bytes = 100'000}), message);
    }

    void hugeQueriesEndWithAMessage()
    {
        COMPARE_MESSAGES(answerOf("ASK " + QString(20'000, u'{') + QString(20'000, u'}')), "nested too deeply");
        COMPARE_MESSAGES(answerOf("ASK { FILTER(1" + QString("+1").repeated(20'000) + ") }"), "nested too deeply");
        COMPARE_MESSAGES(answerOf("ASK {" + QString("OPTIONAL{}").repeated(5'000) + '}'), "at most");
        QCOMPARE(answerOf("SELECT ?p { :c :price ?p " + QString("OPTIONAL{}").repeated(1'990) + '}'), "0.1");
        QString squares = "ASK { BIND(99 AS ?v0)";
        for (int step = 0; step < 40; ++step)
            squares += QString(" BIND(?v%1 * ?v%1 AS ?v%2)").arg(step).arg(step + 1);
        COMPARE_MESSAGES(answerOf(squares + '}'), "digit");
    }
};

QTEST_GUILESS_MAIN(SparqlTest)
#include "SparqlTest.moc"
