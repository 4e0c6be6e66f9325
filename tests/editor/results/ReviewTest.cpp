#include "editor/authoring/checks/Review.h"
#include "crawler/run/Job.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/authoring/scenario/Tracing.h"
#include "tests/support/TestServer.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

const std::atomic<bool> never = false;
const Vocabulary noTerms;
const Definition::Iris noNamespaces;
const Path firstValue = "/templates/0/steps/0/steps/0";

/// `E(` begins an `onto-elem` and `V(` a `value-of`; their first text is the selector.
Json scenarioWith(const QString &steps, const QString &url = "http://site.test/", const QString &detail = {})
{
    QString text = "{ontology: {base: 'http://data.test/', imports: [{prefix: 'schema', uri: 'https://schema.org/'}]}, "
                   "call-template: {command: 'call-template', name: 'list', url: '"
                   + url + "'}, templates: [{name: 'list', steps: [" + steps + "]}"
                   + (detail.isEmpty() ? detail : ", {name: 'detail', steps: [" + detail + "]}") + "]}";
    text.replace("E(", "{command: 'onto-elem', selector: ")
        .replace("V(", "{command: 'value-of', selector: ")
        .replace(u')', u'}');
    return parseLooseJson(text.toStdString())->root;
}

/// One individual that has a value for each `p`.
Json scenarioOfValue(const QString &keys)
{
    return scenarioWith("E('body', about: 's', steps: [V('p', property: 'v', " + keys + ")])");
}

Review reviewOfPage(const Json &scenario, const QString &html, const std::string &url = "http://site.test/")
{
    Page page = std::move(*Page::parse(html.toStdString(), "text/html; charset=utf-8", url, {}));
    const CompiledScenario compiled = compileForEditing(scenario);
    Trace trace;
    const Extraction found = extract(*compiled.plan, {.request = {url}}, page, {.trace = &trace, .notesOrigins = true});
    return reviewPage({scenario, *compiled.plan, found.triples, found.origins}, found.problems, {page, trace, true},
                      {scenario, noTerms, noNamespaces}, never);
}

Review reviewOfRun(const Json &scenario, const QString &fileName = {})
{
    const CompiledScenario compiled = compileForEditing(scenario, fileName);
    std::vector<Triple> triples;
    std::vector<Origin> origins;
    std::vector<std::pair<Triple, Origin>> repeats;
    Problems problems;
    Job(*compiled.plan, {.crawl = {.threads = 1}})
        .run({.onProblem = [&](const Problem &problem) { problems.push_back(problem); },
              .onOrigin =
                  [&](const Triple &triple, const Origin &origin, bool isRepeat) {
                      if (isRepeat) {
                          repeats.emplace_back(triple, origin);
                      } else {
                          triples.push_back(triple);
                          origins.push_back(origin);
                      }
                  }});
    return reviewRun({scenario, *compiled.plan, triples, origins, repeats}, problems, {scenario, noTerms, noNamespaces},
                     never);
}

Complaints listed(const Json &scenario, const Review &page, const Review &run = {}, const QString &fileName = {})
{
    const CompiledScenario compiled = compileForEditing(scenario, fileName);
    return listComplaints(
        scenario, reviewScenario(scenario, *compiled.plan, compiled.problems, {}, {scenario, noTerms, noNamespaces}),
        page, run);
}

/// Each as `count× message > remedy | others`. One without advice fails the comparison.
QStringList linesOf(const Complaints &complaints)
{
    QStringList lines;
    for (const Complaint &complaint : complaints) {
        QString line = complaint.isOutdated ? "outdated: " : "";
        line += (complaint.count > 1 ? QString("%1× ").arg(complaint.count) : "") + complaint.problem.message;
        if (!complaint.remedy.title.isEmpty())
            line += " > " + complaint.remedy.title;
        for (const Remedy &other : complaint.remedy.others)
            line += " | " + other.title;
        lines += complaint.advice.isEmpty() ? "no advice" : line;
    }
    return lines;
}

void checkPage()
{
    QFETCH(QString, page);
    QFETCH(QString, steps);
    QFETCH(QString, expected);
    const Json scenario = scenarioWith(steps);
    COMPARE_MESSAGES(linesOf(listed(scenario, reviewOfPage(scenario, page))), expected);
}

} // namespace

/// What the Problems panel lists, with no window.
class ReviewTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void unfitValues_data()
    {
        addTextRows(
            {"page", "keys", "expected", "left"},
            {
                {"all fit", "<p>1<p>2", "type: 'xsd:integer'"},
                {"another locale", "<p>3. května 2024<p>4. června 2024", "type: 'xsd:date'",
                 "2× “3. května 2024” does not fit xsd:date, and stays text > Read as Czech |"},
                {"the page's own locale", "<html lang=sk><p>1,5<p>2,25", "type: 'xsd:decimal'", "> Read as Slovak |"},
                {"two readings are a choice", "<p>3/4/2024", "type: 'xsd:date'",
                 "> Choose a Remedy | Read as English (United Kingdom): “3/4/2024” is 2024-04-03 | Read as English "
                 "(United States): “3/4/2024” is 2024-03-04 |"},
                {"a locale that may spoil the rest is a choice", "<p>1,500<p>2,500<p>1,5", "type: 'xsd:decimal'",
                 "> Choose a Remedy | Read as German"},
                {"fractions", "<p>1<p>2.5", "type: 'xsd:integer'", "> Set the Type to xsd:decimal |"},
                {"years", "<p>1914<p>1918", "type: 'xsd:date'", "> Set the Type to xsd:gYear |"},
                {"no value", "<p>1<p>n/a<p>–<p>n/a", "type: 'xsd:integer'",
                 "3× “n/a” does not fit xsd:integer, and stays text > Leave Out “n/a”, “–” |"},
                {"words around", "<p>12 kg", "type: 'xsd:integer'", "> Take a Part… | Keep All as Text"},
                {"ranges", "<p>1914–18<p>1920<p>1939–", "type: 'xsd:gYear'",
                 "2× “1914–18” is a range, not one xsd:gYear, and stays text > Take One End | Take the Start: 1914 | "
                 "Take the End: 1918"},
                {"ranges in another locale", "<p>3.–5. května 2024", "type: 'xsd:date'", "> Read as Czech",
                 "is a range"},
                {"a script may make it fit", "<p>one", "type: 'xsd:integer', exec: 'return 1'"},
            });
    }

    /// The first edit that is offered ends the problem.
    void unfitValues()
    {
        QFETCH(QString, page);
        QFETCH(QString, keys);
        QFETCH(QString, expected);
        QFETCH(QString, left);
        Json scenario = scenarioOfValue(keys);
        const Complaints complaints = listed(scenario, reviewOfPage(scenario, page));
        COMPARE_MESSAGES(linesOf(complaints), expected);
        for (const Complaint &complaint : complaints) {
            const Remedy &remedy = complaint.remedy;
            (remedy.apply ? remedy : remedy.others.front()).apply(scenario);
        }
        COMPARE_MESSAGES(linesOf(listed(scenario, reviewOfPage(scenario, page))), left);
    }

    void missingValues_data()
    {
        addTextRows({"page", "steps", "expected"},
                    {
                        {"no records", "<p>a", "E('li', about: '{v}', steps: [V('b', property: 'v')])",
                         "finds nothing on the open page"},
                        {"like steps are one row", "<p>a<p>b",
                         "E('p', about: 's', steps: [V('b', property: 'v'), V('i', property: 'w')])",
                         "2× this step finds nothing"},
                        {"no element yet", "<p>a", "E('p', about: 's', steps: [{command: 'value-of', property: 'v'}])",
                         "has no element, so it takes all the text of its record > Take All the Text"},
                        {"a part needs none", "<p>a",
                         "E('p', about: 's', split: ',', steps: [{command: 'value-of', property: 'v'}])"},
                        {"some rows lack it", "<p><b>a</b><p>b", "E('p', about: 's', steps: [V('b', property: 'v')])"},
                        {"empty elements", "<p><b></b><p><b></b>", "E('p', about: 's', steps: [V('b', property: 'v')])",
                         "but no value in them"},
                        {"a pattern", "<p>1<p>a<p>b", "E('p', about: 's', steps: [V('.', property: 'v', regexp: '1')])",
                         "2× the pattern does not match \"a\" > Take a Part…"},
                        {"a map", "<p>a<p>b<p>c",
                         "E('p', about: 's', steps: [V('.', property: 'v', type: 'iri', map: {a: 'schema:A'})])",
                         "2× the map has no entry for \"b\", so it makes no IRI > Map the Values…"},
                        {"hidden text", "<p><b>a</b><p><b><i hidden>b</i></b>",
                         "E('p', about: 's', steps: [V('b', property: 'v')])", "> Read Hidden Text"},
                        {"the last page of a list", "<p>a",
                         "{command: 'paginate', selector: 'a', steps: [E('p', about: 's')]}"},
                        {"after an event", "<p>a",
                         "{command: 'user-event', value: 'click', selector: 'p'}, E('li', about: 's')"},
                    });
    }

    void missingValues() { checkPage(); }

    void publishing_data()
    {
        const char *staff = "<p><b>Ann</b><i>Maps</i><p><b>Bo</b><i>Maps</i>";
        const char *namesakes = "<p><b>Ann</b><i>Maps</i><p><b>Bo</b><i>Maps</i><p><b>Ann</b><i>Seals</i>";
        const char *flat = "E('p', about: '{name}', steps: [V('b', property: 'name'), V('i', property: 'in')])";
        const char *nested = "E('p', about: '{name}', steps: [V('b', property: 'name'), E('i', rel: 'in', rev: 'has', "
                             "about: 'unit/{name}', steps: [V('.', property: 'name')])])";
        addTextRows(
            {"page", "steps", "expected"},
            {
                {"a department that rows share", staff, nested},
                {"no identity", staff, "E('p', steps: [V('b', property: 'name')])",
                 "change with any edit of a row > Build the Identity…"},
                {"a disabled step", staff, "E('p', disabled: true)"},
                {"by position", staff, "E('p', about: {command: 'function', name: 'position'})", "count the rows"},
                {"random", staff,
                 "E('p', about: [{command: 'function', name: 'conc', params: ['a', {command: 'function', name: "
                 "'uuid'}]}])",
                 "random"},
                {"rows without the key", "<p><b>a</b><p><i>b</i><p><i>c</i>", flat,
                 "2× the identity gives a row no IRI"},
                {"namesakes", namesakes, flat,
                 "different rows share the IRI Ann: “Maps” and “Seals” > Build the Identity…"},
                {"namesakes in two departments", namesakes, nested, "share the IRI Ann: “unit/Maps” and “unit/Seals”"},
                {"a row that is repeated", "<p><b>a</b><i>x</i><p><b>a</b><i>x</i>", flat},
                {"a row that says less", "<p><b>a</b><i>x</i><i>y</i><p><b>a</b><i>x</i><p><b>a</b>", flat},
                {"parts of one text", "<p>a, b, a",
                 "E('p', split: ',', about: '{name}', steps: [V('.', property: 'name')])"},
                {"a nested individual is its record", staff,
                 "E('p', about: '{name}', steps: [V('b', property: 'name'), E('b', rel: 'knows', about: '{name}', "
                 "steps: [V('.', property: 'name')])])",
                 "2× Ann links to itself > Build the Identity…"},
                {"a link is the identity", "<p><a href=/a>a</a>",
                 "E('p', about: V('a', attribute: 'href', type: 'iri'), steps: [V('a', attribute: 'href', type: 'iri', "
                 "property: 'author')])",
                 "http://site.test/a links to itself"},
            });
    }

    void publishing() { checkPage(); }

    void aSavedPageGivesFileIris()
    {
        const Json scenario =
            scenarioWith("E('p', typeof: 'T', about: V('a', attribute: 'href', type: 'iri'), steps: [V('img', "
                         "attribute: 'src', type: 'iri', property: 'v')])");
        const QString page = "<p><a href=a>a</a><img src=a.png><p><a href=b>b</a><img src=http://site.test/b.png>";
        COMPARE_MESSAGES(linesOf(listed(scenario, reviewOfPage(scenario, page, "file:///saved/list.html"))),
                         "2× file:///saved/a is a file on this computer > Build\nfile:///saved/a.png is a file");
        COMPARE_MESSAGES(linesOf(listed(scenario, reviewOfPage(scenario, page))), "");
    }

    void base_data()
    {
        addTextRows({"base", "expected"},
                    {{"the default", "http://example.org/data/", "only an example > Set the Base…"},
                     {"under it", "https://data.EXAMPLE.com:8080/", "only an example"},
                     {"a file", "file:///data/", "is a file"},
                     {"a lookalike", "http://counterexample.org/"},
                     {"in the path", "http://data.test/example.org/"},
                     {"a name", "urn:staff:"}});
    }

    void base()
    {
        QFETCH(QString, base);
        QFETCH(QString, expected);
        Json scenario = scenarioWith("E('p', typeof: 'T', about: 's')");
        editable(scenario, "/ontology/base") = base.toStdString();
        COMPARE_MESSAGES(linesOf(listed(scenario, reviewOfPage(scenario, "<p>a"))), expected);
    }

    void oneRemedyServesAllStepsWithAnUnknownPrefix()
    {
        Json scenario =
            scenarioWith("E('p', about: 's', steps: [V('.', property: 'dct:title'), V('.', property: 'dct:title')])");
        const Complaints complaints = listed(scenario, {});
        COMPARE_MESSAGES(linesOf(complaints), "2× unknown prefix");
        QCOMPARE(complaints[0].cases[1].path, "/templates/0/steps/0/steps/1/property");
        complaints[0].remedy.apply(scenario);
        QCOMPARE(valueAt(scenario, "/ontology/imports").size(), 2);
    }

    void aRunComparesRowsOfAllPages()
    {
        TestServer site;
        site.serve("/", "<p><a href=/1>Ann</a><p><a href=/2>Bo</a><p><a href=/gone>Cy</a><nav><a href=/next>next</a>");
        site.serve("/next", "<p><a href=/3>Ann</a><p><a href=/2>Bo</a><p><a href=/lost>Di</a>");
        for (const QByteArray room : {"1", "2", "3"})
            site.serve("/" + room, "<h1>" + room);
        const Json scenario = scenarioWith(
            "{command: 'paginate', selector: 'nav a', steps: [E('p', about: '{name}', steps: [V('a:first-child', "
            "property: 'name'), {command: 'call-template', name: 'detail', selector: 'p > a'}])]}",
            site.url(), "V('h1', property: 'room')");
        const Complaints complaints = listed(scenario, {}, reviewOfRun(scenario));
        COMPARE_MESSAGES(linesOf(complaints), "2× \ndifferent rows share the IRI Ann");
        QVERIFY(!complaints[0].problem.message.contains("call-template"));
        QCOMPARE(complaints[0].pages, (std::set{site.url("/gone").toStdString(), site.url("/lost").toStdString()}));
    }

    void aRunCountsMoreValuesThanItWarnsOf()
    {
        TestServer site;
        QByteArray page;
        for (int row = 0; row < 300; ++row)
            page += "<p>" + QByteArray::number(row) + " kg";
        site.serve("/", page);
        Json scenario = scenarioOfValue("type: 'xsd:integer'");
        editable(scenario, "/call-template/url") = site.url().toStdString();
        const Review ofPage = reviewOfPage(scenario, page, site.url().toStdString());
        const Complaints complaints = listed(scenario, ofPage, reviewOfRun(scenario));
        COMPARE_MESSAGES(linesOf(complaints), "300× “0 kg”");
        QCOMPARE(complaints[0].cases.size(), Complaint::mostCases);
        // A page that the run did not see adds to it.
        COMPARE_MESSAGES(linesOf(listed(scenario, reviewOfPage(scenario, "<p>1 g"), reviewOfRun(scenario))), "301× ");
        editable(scenario, firstValue + "/regexp") = "^(1) ";
        COMPARE_MESSAGES(linesOf(listed(scenario, {}, reviewOfRun(scenario))), "299× the pattern does not match");
    }

    void anEditOutdatesARun()
    {
        TestServer site;
        site.serve("/", "<p>2.5");
        const std::string url = site.url().toStdString();
        Json scenario = scenarioOfValue("type: 'xsd:integer'");
        editable(scenario, "/call-template/url") = url;
        const Review run = reviewOfRun(scenario);
        const auto lines = [&] { return linesOf(listed(scenario, reviewOfPage(scenario, "<p>1"), run)); };

        editable(scenario, firstValue + "/comment") = "No run reads this.";
        QVERIFY(lines().value(0).startsWith("“2.5”"));
        editable(scenario, "/templates/0/steps/0/about") = "other";
        COMPARE_MESSAGES(lines(), "outdated: “2.5” does not fit xsd:integer, and stays text > Set the Type");
        editable(scenario, firstValue + "/type") = "xsd:decimal";
        COMPARE_MESSAGES(lines(), "outdated: “2.5” does not fit xsd:integer, and stays text > Preview Again");
        // The open page answers for itself.
        COMPARE_MESSAGES(linesOf(listed(scenario, reviewOfPage(scenario, "<p>2.5", url), run)), "");
        editable(scenario, firstValue + "/property") = "another";
        QCOMPARE(listed(scenario, {}, run).at(0).problem.path, "");
    }
};

QTEST_GUILESS_MAIN(ReviewTest)
#include "ReviewTest.moc"
