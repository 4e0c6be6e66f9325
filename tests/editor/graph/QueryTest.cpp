#include "crawler/query/QueryEngine.h"
#include "editor/panels/query/StarterQueries.h"
#include "ontology/Iri.h"
#include "tests/editor/Editor.h"
#include "tests/editor/graph/Results.h"
#include "tests/support/TextRows.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTableView>
#include <QToolButton>

using namespace sowl;

namespace {

constexpr int patience = 60'000;
const QString endless = "SELECT (COUNT(*) AS ?n) { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i . ?j ?k ?l . ?m ?o ?p . ?q ?r ?s }";

void give(QueryEngine &engine, std::vector<Triple> triples)
{
    engine.setTriples(std::make_shared<std::vector<Triple>>(std::move(triples)));
}

Result<QueryAnswer> answerOf(QueryEngine &engine, const QString &query)
{
    Result<QueryAnswer> answer = Error{"no answer"};
    QEventLoop loop;
    engine.ask({query, resultOf({}).prefixes, sampleData("")}, [&](Result<QueryAnswer> given) {
        answer = std::move(given);
        loop.quit();
    });
    QTimer::singleShot(patience, &loop, &QEventLoop::quit);
    loop.exec();
    engine.stop();
    return answer;
}

/// The variables and the rows, or the error behind its line.
QString spelled(const Result<QueryAnswer> &answer)
{
    if (!answer)
        return QString::number(answer.error().line) + ": " + answer.error().message;
    if (answer->kind == QueryAnswer::Kind::Truth)
        return answer->isTrue ? "yes" : "no";
    QStringList rows;
    for (const QueryAnswer::Row &row : answer->rows) {
        QStringList cells;
        for (const std::optional<Term> &term : row)
            cells.append(!term ? "-" : toQt(term->isIri() ? localName(term->text) : term->text));
        rows.append(cells.join(u' '));
    }
    if (answer->kind == QueryAnswer::Kind::Triples)
        rows.sort();
    else
        rows.prepend(answer->variables.join(u' '));
    return rows.join(" | ");
}

/// The panel alone.
struct Panel
{
    ScenarioDocument document;
    QueryView view{document};
    QPlainTextEdit *text = view.findChild<QPlainTextEdit *>();
    QTableView *table = view.findChild<QTableView *>();

    explicit Panel(const CrawlResult &result)
    {
        view.show();
        view.showResult(result);
    }
    void start(const QString &query) const
    {
        text->setPlainText(query);
        QTest::keyClick(text, Qt::Key_Return, Qt::ControlModifier);
    }
    bool run(const QString &query) const
    {
        QSignalSpy answered(&view, &QueryView::answered);
        start(query);
        return !answered.isEmpty() || answered.wait(patience);
    }
    QString label(const char *name) const { return view.findChild<QLabel *>(name)->text(); }
};

} // namespace

class QueryTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<QueryEngine> m_engine;

private slots:
    void initTestCase()
    {
        m_engine = std::make_unique<QueryEngine>();
        give(*m_engine, numberedBooks(3));
    }

    void cleanupTestCase() { m_engine.reset(); }

    void answers_data()
    {
        addTextRows(
            {"query", "answer"},
            {{"select", "SELECT ?n { ?b a ex:Book; ex:name ?n; ex:count ?c FILTER(?c > 0) } ORDER BY DESC(?c)",
              "n | Book 2 | Book 1"},
             {"all, as written", "SELECT * { ?z ex:count 2; ex:author ?a }", "z a | book2 author1"},
             {"unbound", "SELECT ?constructor ?n { <book0> ex:name ?n }", "constructor n | - Book 0"},
             {"nothing", "SELECT ?s { ?s a ex:Film } # none", "s"},
             {"groups", "SELECT ?a (SUM(?c) AS ?t) { ?b ex:author ?a; ex:count ?c } GROUP BY ?a ORDER BY ?a",
              "a t | author0 1 | author1 2"},
             {"paths", "SELECT ?n { <book2> (ex:author/^ex:author/ex:author)+/ex:name ?n }", "n | Author 1"},
             {"values", "SELECT * { VALUES (?a ?b ?c) { (1 -2 -3) } }", "a b c | 1 -2 -3"},
             {"values at the end", "SELECT ?b { ?b ex:count ?c } VALUES ?c { 1 }", "b | book1"},
             {"offset", "SELECT ?c { ?b ex:count ?c } ORDER BY ?c OFFSET 2", "c | 2"},
             {"limit", "SELECT ?c { ?b ex:count ?c } ORDER BY ?c limit 1", "c | 0"},
             {"own prefix", "PREFIX ex: <urn:other:> ASK { ?b a ex:Book }", "no"},
             {"ask", "ask { <book1> ex:count 1 }", "yes"},
             {"construct", "CONSTRUCT { ?a a ex:Person } { ?b ex:author ?a }",
              "author0 type Person | author1 type Person"},
             {"construct nothing", "CONSTRUCT WHERE { ?a a ex:Film }", ""},
             {"describe", "DESCRIBE <author1>", "author1 name Author 1"},
             {"keywords in text", "SELECT ('SERVICE { zz:a 1-2-3' AS ?from) {} # LOAD (",
              "from | SERVICE { zz:a 1-2-3"},
             {"numbers joined", "SELECT (STRLEN(GROUP_CONCAT(DISTINCT ?c; SEPARATOR='--')) AS ?n) { ?b ex:count ?c }",
              "n | 7"},
             {"arithmetic in a filter", "SELECT ?c { ?b ex:count ?c FILTER(0<3-?c-2&&?c>-1) }", "c | 0"},
             {"arithmetic in a subquery", "SELECT ?n { { SELECT (COUNT(*)/2*4 AS ?n) { ?b ex:count ?c } } }", "n | 6"},
             {"a path in an expression", "ASK { FILTER(EXISTS { ?b ex:author/^ex:author/ex:count 2 }) }", "yes"}});
    }

    void answers()
    {
        QFETCH(QString, query);
        QTEST(spelled(answerOf(*m_engine, query)), "answer");
    }

    void arithmeticGoesFromTheLeft_data()
    {
        addTextRows({"expression", "value"}, {{"differences", "10 - 2 - 3 - 1", "4"},
                                              {"a difference and a sum", "10-2+3", "11"},
                                              {"quotients", "8 / 2 / 2", "2"},
                                              {"a percentage", "1 / 4 * 100", "25"},
                                              {"mixed", "20 - 12 / 2 * 3 - 8 / 4 / 2", "1"},
                                              {"signs", "-1 - -2 - +3", "-2"},
                                              {"brackets", "10 - (5 - 2 - 1) - 3", "5"},
                                              {"exponents", "5e-1 - 25e-2 - .25", "0"},
                                              {"typed", "'9'^^xsd:integer - ABS(1 - 2 - 3) - STRLEN('a-b'@en-GB)", "2"},
                                              {"arguments", "IF(3 - 2 - 1 IN (1 - 1, 7), 9 - 1 - 1, 0)", "7"}});
    }

    void arithmeticGoesFromTheLeft()
    {
        QFETCH(QString, expression);
        QFETCH(QString, value);
        QCOMPARE(spelled(answerOf(*m_engine, "SELECT ?x { BIND(" + expression + " AS ?x) }")), "x | " + value);
    }

    void errorsHaveTheirLine_data()
    {
        addTextRows(
            {"query", "error"},
            {{"empty", "# nothing", "0: A query begins with"},
             {"misspelled", "\nSELCT * {}", "2: A query begins with"},
             {"a full stop missing", "SELECT * {\n?b a ex:Book\n?b ex:name ?n\n}",
              "3: The query cannot be read at “?b"},
             {"a word too many", "SELECT * {\n?b ex:name '😀😀😀' ?x\n}\nLIMIT 1", "2: The query cannot be read at “?x”"},
             {"a word after the end", "SELECT * { ?b ?p ?o\n}\nfoo", "3: The query cannot be read at “foo”"},
             {"a word after ASK", "ASK { ?b ?p ?o\n}\nfoo", "3: The query cannot be read at “foo”"},
             {"a function", "SELECT * {\n?b ?p ?o FILTER(foo(?o))\n}", "2: The function “foo” is not known"},
             {"a prefix", "SELECT * {\n\n?b zz:name ?n }", "3: The prefix “zz”"},
             {"not closed", "SELECT * {\n?b ?p ?o FILTER(?o\n}", "2: “(” is not closed"},
             {"not opened", "SELECT * {\n?b ?p ?o }\n}", "3: “}” closes nothing"},
             {"a text", "SELECT * {\n?b ?p 'o\n}", "2: A text lacks"},
             {"cut short", "ASK { ?b ?p ?o }\nORDER BY", "2: The query ends too early"},
             {"not grouped", "\nSELECT ?b (COUNT(*) AS ?n) {\n?b ?p ?o }\nGROUP BY ?p", "2: A selected variable is"},
             {"an own function", "SELECT (ex:f(1) AS ?x) {}", "1: The function “ex:f” is not known"},
             {"an update", "PREFIX a: <urn:a>\nDELETE WHERE { ?s ?p ?o }", "2: DELETE would change"}});
    }

    void errorsHaveTheirLine()
    {
        QFETCH(QString, query);
        QFETCH(QString, error);
        QCOMPARE(spelled(answerOf(*m_engine, query)).left(error.size()), error);
    }

    void otherSourcesAreRefusedAndNotAsked()
    {
        TestServer server;
        for (const QString query : {"SELECT * { SERVICE <%1> { ?s ?p ?o } }", "ASK { SERVICE SILENT <%1> {} }",
                                    "SELECT * FROM <%1> { ?s ?p ?o }", "LOAD <%1>"})
            QVERIFY2(!answerOf(*m_engine, query.arg(server.url())), qPrintable(query));
        QCOMPARE(spelled(answerOf(*m_engine, "DESCRIBE <" + server.url() + '>')), "");
        QCOMPARE(server.requests().size(), 0);
    }

    void termsComeBackAsTheyWent()
    {
        const std::vector<Term> terms{Term::literal("\"); alert(1) </script>\\ \n\r\t\u2028 žluť 😀"),
                                      Term::literal("kniha", {}, "cs"), Term::literal("2024-02-29", xsd("date")),
                                      Term::iri("http://example.org/ž?a[]=%zz")};
        std::vector<Triple> triples;
        for (const Term &term : terms)
            triples.push_back({Term::iri(sampleData(std::to_string(triples.size()))), things("note"), term});
        const auto engine = std::make_unique<QueryEngine>();
        give(*engine, triples);
        for (const char *query : {"SELECT * { ?s ?p ?o }", "CONSTRUCT WHERE { ?s ?p ?o }"}) {
            const auto answer = answerOf(*engine, query);
            QVERIFY2(answer, qPrintable(spelled(answer)));
            std::vector<Triple> found;
            for (const QueryAnswer::Row &row : answer->rows)
                found.push_back({*row[0], row[1]->text, *row[2]});
            QVERIFY2(std::ranges::is_permutation(found, triples), query);
        }
    }

    void aRunawayQueryEndsAtTheLimit()
    {
        const auto engine = std::make_unique<QueryEngine>(std::chrono::seconds(1));
        give(*engine, numberedBooks(100));
        QVERIFY(spelled(answerOf(*engine, endless)).contains("stopped at its limit of 1 second"));
    }

    void aRunawayQueryIsStoppedAndTheNextOneRuns()
    {
        Panel panel(resultOf(numberedBooks(100)));
        QVERIFY(panel.run("ASK {}"));
        panel.start(endless);
        auto *stop = panel.view.findChild<QToolButton *>("stopQuery");
        QVERIFY(stop->isEnabled());
        QTest::keyClick(panel.text, Qt::Key_Escape);
        QVERIFY(!stop->isEnabled());
        QCOMPARE(panel.label("queryHint"), "The query was stopped.");
        QVERIFY(panel.run("SELECT (COUNT(*) AS ?n) { ?b a ex:Book }"));
        QCOMPARE(panel.table->model()->index(0, 0).data(), "100");
    }

    void whatIsLeftOutIsSaid()
    {
        CrawlResult result = resultOf(numberedBooks(2000));
        result.progress.triples = 12'345;
        Panel panel(result);
        QVERIFY(panel.run("SELECT (COUNT(*) AS ?n) { ?s ?p ?o }"));
        QCOMPARE(panel.table->model()->index(0, 0).data(), "9000");
        QVERIFY(panel.label("answerGaps").contains("first 9,000 of the run’s 12,345"));

        QVERIFY(panel.run("SELECT ?a { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i }"));
        QCOMPARE(panel.table->model()->rowCount(), QueryEngine::mostRows);
        QVERIFY(panel.label("answerGaps").contains("more rows than these 20,000"));
    }

    void aCopyHoldsNoFormula()
    {
        Panel panel(resultOf(numberedBooks(1)));
        QVERIFY(panel.run("SELECT * { VALUES (?a ?b) { ('=1+1' -5) (:book0 'x\\ty') (UNDEF ' @x') } }"));
        panel.view.findChild<QToolButton *>("copyAnswer")->click();
        QCOMPARE(QApplication::clipboard()->text(),
                 "a\tb\n'=1+1\t-5\n" + toQt(sampleData("book0")) + "\t\"x\ty\"\n\t' @x");
        panel.table->selectRow(0);
        QTest::keyClick(panel.table, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "'=1+1\t-5");
    }

    void startersRunWhateverTheTermsAreCalled()
    {
        const auto scenario = parseLooseJson(
            "{templates: [{steps: [{command: 'onto-elem', typeof: 'Dílo', steps: [{command: 'value-of', property: "
            "'dílo'}, {command: 'value-of', property: 'rdfs:a.'}, {command: 'value-of', property: 'x/(%)'}]}]}]}");
        const auto starters = starterQueriesOf(scenario->root);
        QCOMPARE(spelled(answerOf(*m_engine, starters.front().text)), "dílo dílo2 a 25");
        for (const StarterQuery &starter : starters)
            QVERIFY2(answerOf(*m_engine, starter.text), qPrintable(starter.text));
    }

    void theStarterQueryListsThePreview()
    {
        Editor editor;
        editor.site.serve("/", libraryPage);
        editor.openScenario(librarySteps);
        auto *panel = editor.part<QueryView>("query");
        auto *text = editor.part<QPlainTextEdit>("queryText");
        raisePanel(*panel);
        editor.preview();
        editor.click(editor.centreOf(text));
        QSignalSpy answered(panel, &QueryView::answered);
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(answered.size() == 1 || answered.wait(patience));
        QVERIFY(text->hasFocus());
        editor.part<QToolButton>("copyAnswer")->click();
        const QString copied = QApplication::clipboard()->text().remove(toQt(sampleData.iri));
        QVERIFY2(copied.startsWith("book\tname\tcount\tauthor\n") && copied.contains("book/Emma\tEmma\t474\tAusten"),
                 qPrintable(copied));

        // An answer in sight follows the next result.
        QAbstractItemModel *rows = editor.part<QTableView>("answer")->model();
        const QAbstractItemModelTester tester(rows);
        QCOMPARE(rows->rowCount(), 2);
        editor.site.serve("/", libraryPage + "<p><b>Sanditon</b>");
        editor.press(editor.window.page().view().pageAction(QWebEnginePage::Reload));
        editor.preview();
        QVERIFY(answered.size() == 2 || answered.wait(patience));
        QCOMPARE(rows->rowCount(), 3);

        text->setPlainText("SELECT * {\n  ?b oops:name ?n\n}");
        editor.click(editor.centreOf(editor.part<QToolButton>("runQuery")));
        QTRY_VERIFY(editor.part<QLabel>("queryHint")->text().startsWith("Line 2: "));
        QCOMPARE(text->extraSelections().value(0).cursor.selectedText(), "  ?b oops:name ?n");
    }
};

EDITOR_TEST_MAIN(QueryTest)
#include "QueryTest.moc"
