#include "crawler/document/Text.h"
#include "crawler/scenario/ScenarioFile.h"
#include "editor/authoring/values/Stages.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

const Path record = "/templates/0/steps/0";
const Path value = record + "/steps/0";

Page pageOf(const QString &html)
{
    return std::move(*Page::parse(html.toStdString(), "text/html; charset=utf-8", "http://site.test/", {}));
}

CompiledScenario scenarioOf(const QString &steps)
{
    const QString text = "{ontology: {base: 'http://data.test/'}, call-template: {name: 'a', url: 'http://site.test/'},"
                         "templates: [{name: 'a', steps: ["
                         + steps + "]}]}";
    return compileForEditing(parseScenario(text.toUtf8())->root);
}

/// A line for the titles and for each row, with `!` before a cell that has a remark.
QString spelled(const RowResults &results)
{
    QStringList lines{results.titles.join(u'|')};
    for (const auto &row : results.rows) {
        QStringList cells;
        for (const RowResults::Cell &cell : row)
            cells.append((cell.remark.isEmpty() ? "" : "!") + cell.text.section(u' ', 0, cell.isAside ? 1 : -1));
        lines.append(cells.join(u'|'));
    }
    return lines.join(" / ");
}

QString textsOf(const Page &page, const Items &items)
{
    QStringList texts;
    for (const Item &item : items)
        texts.append(toQt(textOf(page.document(), item)));
    return texts.join(u'|');
}

} // namespace

class TracingTest : public QObject
{
    Q_OBJECT

private slots:
    void stagesAreThoseOfTheRun_data()
    {
        addTextRows(
            {"record", "value", "table"},
            {{"all stages", "",
              "selector: 'b', split: ';', regexp: '[0-9x]', map: {'1': '10'}, text: '0', type: 'xsd:integer'",
              "Source|Split|Pattern|Map|Default|Type / 1;2|1 ¦ 2|1 ¦ 2|!10 ¦ 2|10 ¦ 2|10 ¦ 2 / x|x|x|!x|x|!x / "
              "!nothing||||0|0"},
             {"constant", "", "text: '07', type: 'xsd:integer'", "Source|Type / 07|7 / 07|7 / 07|7"},
             {"function", "", "command: 'function', name: 'position', type: 'xsd:integer'",
              "Source|Type / 1|1 / 2|2 / 3|3"},
             {"unmapped link", "", "selector: 'b', map: {x: 'rdf:nil'}, type: 'iri'",
              "Source|Map|Type / 1;2|!nothing| / x|rdf:nil|http://www.w3.org/1999/02/22-rdf-syntax-ns#nil / "
              "!nothing||"},
             {"faulty pattern", "", "selector: 'b', regexp: '(', type: 'xsd:integer'",
              "Source|Pattern|Type / 1;2|!the pattern| / x|!the pattern| / !nothing|!the pattern|"},
             {"faulty selector", "", "selector: 'b['", "Source / !the selector"},
             {"faulty property", "", "selector: 'b', property: 'none:name'", "Source / 1;2 / x / !nothing"},
             {"disabled", "disabled: true,", "selector: 'b', disabled: true", "Source / 1;2 / x / !nothing"},
             {"faulty identity around it", "about: '{none}',", "selector: 'b'", "Source / 1;2 / x / !nothing"}});
    }

    void stagesAreThoseOfTheRun()
    {
        QFETCH(QString, record);
        QFETCH(QString, value);
        QFETCH(QString, table);
        Page page = pageOf("<p><b>1;2</b><p><b>x</b><p>none");
        const QString command = value.startsWith("command") ? "" : "command: 'value-of', ";
        const auto scenario =
            scenarioOf("{command: 'onto-elem', selector: 'p', " + record + " steps: [{" + command + value + "}]}");
        QCOMPARE(spelled(resultsOfStages(traceStages(scenario, ::value, page), {})), table);
    }

    void aRemarkBelongsToItsOwnValue()
    {
        // The warning about the second value also holds the first one in quotation marks.
        Page page = pageOf("<p>7<p>no \"7\" here");
        const auto scenario =
            scenarioOf("{command: 'onto-elem', selector: 'p', steps: [{command: 'value-of', type: 'xsd:integer'}]}");
        const RowResults results = resultsOfStages(traceStages(scenario, value, page), {});
        QCOMPARE(results.rows[0][1].remark, "");
        QVERIFY(results.rows[1][1].remark.contains("does not fit"));
    }

    void aPatternThatTimesOutIsReported()
    {
        Page page = pageOf("<p>" + QString(60, u'a') + "!");
        const auto scenario =
            scenarioOf("{command: 'onto-elem', selector: 'p', steps: [{command: 'value-of', regexp: '^(a+)+$'}]}");
        const RowResults results = resultsOfStages(traceStages(scenario, value, page), {});
        QCOMPARE(results.rows.size(), 1);
        QVERIFY(results.rows[0][0].text.contains("passed its time limit"));
        QVERIFY(!page.failure());
    }

    void stepsRunInAPagerThatHasNoLinkYet()
    {
        Page page = pageOf("<p>a<p>b");
        const auto scenario = scenarioOf("{command: 'paginate', steps: [{command: 'narrow', selector: 'p'}]}");
        QCOMPARE(textsOf(page, traceOnPage(scenario, record, page).steps[value].matches), "a|b");
    }

    void aTotalIsNotMissedBeforeAClick()
    {
        Page page = pageOf("<p>a<p>b<i>9</i><button>Next</button>");
        const auto scenario =
            scenarioOf("{command: 'paginate', selector: 'button', total: {command: 'value-of', selector: 'i'},"
                       " steps: [{command: 'onto-elem', typeof: 'A', selector: 'p'}]}");
        const Tracing tracing = traceOnPage(scenario, record, page);
        QCOMPARE(tracing.steps.at(value).matches.size(), 2);
        QVERIFY(!hasErrors(tracing.problems));
    }

    void contextsAreFoundUnderEachKindOfList()
    {
        Page page = pageOf("<p>a<p>b<p>c");
        const auto scenario =
            scenarioOf("{command: 'narrow', selector: 'p', steps: [{command: 'condition', disabled: true, "
                       "value: {command: 'value-of'}, condition: 'eq', param: 'b'}]}");
        QCOMPARE(contextsUnder(scenario, "/templates/0", page), Items{Item()});
        QCOMPARE(textsOf(page, contextsUnder(scenario, record, page)), "a|b|c");
        QCOMPARE(textsOf(page, contextsUnder(scenario, value, page)), "b");
        QCOMPARE(textsOf(page, contextsUnder(scenario, value + "/else", page)), "a|c");
    }
};

QTEST_GUILESS_MAIN(TracingTest)
#include "TracingTest.moc"
