#include "editor/authoring/checks/ScenarioChecks.h"
#include "ontology/RdfReader.h"
#include "tests/editor/Editor.h"
#include "tests/support/TextRows.h"

#include <QDirIterator>

using namespace sowl;

namespace {

const QString libraryImport =
    "{prefix: 'lib', uri: 'http://example.org/library#', location: '" FIXTURES "/library.ttl'}";

/// `E(` begins an `onto-elem`, `V(` a `value-of` and `C(` a call; their first text is the class, property or name.
QString spelledOut(QString steps)
{
    return steps.replace("E(", "{command: 'onto-elem', typeof: ")
        .replace("V(", "{command: 'value-of', property: ")
        .replace("C(", "{command: 'call-template', name: ")
        .replace(u')', u'}');
}

QString scenarioWith(const QString &steps, const QString &detail, const QString &resources, const QString &url = {})
{
    return "{ontology: {base: 'http://example.org/data/', imports: [" + libraryImport
           + ", {prefix: 'other', uri: 'http://example.org/other#'}], resources: [" + resources
           + "]}, call-template: {command: 'call-template', name: 'list', url: '" + url
           + "'}, templates: [{name: 'list', engine: 'static', steps: [" + spelledOut(steps) + "]}"
           + (detail.isEmpty() ? detail : ", {name: 'detail', engine: 'static', steps: [" + spelledOut(detail) + "]}")
           + "]}";
}

QByteArray contentOf(const QString &fileName)
{
    QFile file(fileName);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// Each with its place after `/templates` or `/ontology`, and with its remedy.
QStringList complaintsAbout(const Json &scenario, const QString &ontologyFile)
{
    Vocabulary vocabulary(readRdf(contentOf(ontologyFile), "http://example.org/")->graph);
    const Definition::Iris loaded{vocabulary.mainNamespace()};
    Graph own;
    for (const Triple &triple : ownTermsOf(scenario))
        own.add(triple);
    vocabulary.merge(Vocabulary(own));
    QStringList lines;
    for (const Complaint &complaint : checkScenario(scenario, {scenario, vocabulary, loaded})) {
        const Problem &problem = complaint.problem;
        const Remedy &remedy = complaint.remedy;
        lines.append(toQt(problem.path).section(u'/', 2).remove("steps/")
                     + (problem.severity == Problem::Severity::Note ? " note: " : " ") + problem.message
                     + (remedy.apply ? " > " + remedy.title : QString()));
    }
    return lines;
}

QString problemsShown(const Editor &editor)
{
    return editor.problems().join(u'\n');
}

void open(Editor &editor, const QString &steps, const QString &detail = {})
{
    editor.window.open(
        QUrl::fromLocalFile(editor.writeFile("a.sowl", scenarioWith(steps, detail, {}, editor.site.url()).toUtf8())));
    editor.awaitPage(editor.site.url());
}

void clickFirstProblem(Editor &editor)
{
    auto *view = editor.part<QTreeWidget>("problems");
    view->parentWidget()->raise();
    QCoreApplication::processEvents();
    editor.click(view->viewport()->mapTo(&editor.window, view->visualItemRect(view->topLevelItem(0)).center()));
}

} // namespace

class OntologyChecksTest : public QObject
{
    Q_OBJECT

private slots:
    void complaints_data()
    {
        addTextRows(
            {"steps", "expected", "detail", "resources"},
            {
                {"a slip", "E('lib:Book', steps: [V('lib:tilte')])",
                 "0/0/0/property lib:tilte is not in its vocabulary; did you mean lib:title? > Use lib:title"},
                {"nothing near", "E(['lib:Book', 'lib:Spaceship'])",
                 "0/0/typeof/1 lib:Spaceship is not in its vocabulary"},
                {"RDFS is always known", "E('owl:Thing', steps: [V('rdfs:lable'), V('rdfs:label'), V('rdf:_2')])",
                 "0/0/0/property rdfs:lable is not in its vocabulary; did you mean rdfs:label? > Use rdfs:label"},
                {"a vocabulary that is not loaded", "E('other:Ship', steps: [V('other:keel'), V('lib:title')])"},
                {"a term that is only mentioned", "E('lib:Series')"},
                {"bare names", "E('Ship', steps: [V('keel')])"},
                {"a forgotten prefix", "E('lib:Book', steps: [V('isbn')])",
                 "0/0/0/property isbn is not among your own terms; did you mean lib:isbn? > Use lib:isbn"},
                {"own terms", "E('lib:Book', steps: [V('keel'), V('kel'), V('mast')])",
                 "0/0/1/property kel is not among your own terms; did you mean keel? > Use keel\n0/0/2/property mast "
                 "is not among your own terms",
                 "", "{uri: 'keel', kind: 'data-property'}"},
                {"a slip in a declaration", "E('Atlas', steps: [V('lib:isbn')])",
                 "resources/0/parent lib:Bok is not in its vocabulary; did you mean lib:Book? > Use lib:Book", "",
                 "{uri: 'Atlas', kind: 'class', parent: 'lib:Bok'}"},
                {"a slip in a map",
                 "E('lib:Book', steps: [V('lib:binding', type: 'iri', map: {a: 'lib:paper', b: 'lib:papre', c: null, "
                 "d: 'd.html'})])",
                 "0/0/0/map/b lib:papre is not in its vocabulary; did you mean lib:paper? > Use lib:paper"},
                {"disabled", "E('lib:Bok', disabled: true, steps: [V('lib:tilte')])"},

                {"deprecated", "E('lib:Book', steps: [V('lib:telex')])", "0/0/0/property lib:telex is deprecated"},
                {"a deprecated class", "E('lib:Tome')",
                 "0/0/typeof lib:Tome is deprecated; use lib:Book > Use lib:Book"},
                {"superseded twice", "E('lib:Book', steps: [V('lib:authors', type: 'iri')])",
                 "0/0/0/property lib:authors is deprecated; use lib:author > Use lib:author"},
                {"archaic", "E('lib:Person', steps: [V('lib:givenname')])",
                 "0/0/0/property lib:givenname is deprecated; use lib:givenName > Use lib:givenName"},

                {"a class as a property", "E('lib:Book', steps: [V('lib:Binding')])",
                 "0/0/0/property lib:Binding is a class, but is used as a property > Use lib:binding"},
                {"a property as a class", "E('lib:author')",
                 "0/0/typeof lib:author is a property, but is used as a class"},

                {"domain", "E('lib:Map', steps: [V('lib:isbn'), V('lib:title')])",
                 "0/0/0 lib:isbn is meant for lib:Book, not for lib:Map"},
                {"an inherited domain", "E('lib:Person', steps: [V('lib:subtitle')])",
                 "0/0/0 lib:subtitle is meant for lib:Work, not for lib:Person"},
                {"a union", "E('lib:Firm', steps: [V('lib:givenName')]), E('lib:Map', steps: [V('lib:givenName')])",
                 "0/1/0 lib:givenName is meant for lib:Firm or lib:Person, not for lib:Map"},
                {"a union with a restriction", "E('lib:Map', steps: [V('lib:shelf')])"},
                {"domainIncludes", "E('lib:Map', steps: [V('lib:price')]), E('lib:Firm', steps: [V('lib:price')])",
                 "0/1/0 lib:price is meant for lib:Book or lib:Map, not for lib:Firm"},
                {"one of two classes", "E(['lib:Map', 'lib:Book'], steps: [V('lib:isbn')])"},
                {"a class from a step",
                 "E('lib:Map', steps: [V('lib:isbn'), V('rdf:type', type: 'iri', text: 'lib:Book')])"},
                {"a class from the page",
                 "E('lib:Map', steps: [V('lib:isbn'), V('rdf:type', type: 'iri', selector: 'a')])"},
                {"equivalents, unions and intersections",
                 "E('lib:Book', steps: [E('lib:Human', rel: 'lib:author'), E('lib:Poet', rel: 'lib:owner')])"},
                {"an own subclass", "E('Atlas', steps: [V('lib:isbn'), V('lib:givenName')])",
                 "0/0/1 lib:givenName is meant for lib:Firm or lib:Person, not for Atlas", "",
                 "{uri: 'Atlas', kind: 'class', parent: 'lib:Book'}"},
                {"a parent that is not loaded", "E('Guild', steps: [V('lib:givenName')])", "", "",
                 "{uri: 'Guild', kind: 'class', parent: 'other:Body'}"},
                {"through calls",
                 "E('lib:Book', steps: [C('detail')]), E('lib:Map', steps: [C('detail', selector: 'a')])",
                 "1/0 lib:isbn is meant for lib:Book, not for lib:Map",
                 "V('lib:isbn'), C('detail', selector: '.next')"},
                {"in else", "E('lib:Map', steps: [{command: 'condition', else: [V('lib:isbn')]}])",
                 "0/0/0/else/0 lib:isbn is meant for lib:Book, not for lib:Map"},

                {"range", "E('lib:Book', steps: [E('lib:Firm', rel: 'lib:author')])",
                 "0/0/0 lib:author leads to lib:Person, not to lib:Firm"},
                {"rev", "E('lib:Person', steps: [E('lib:Book', rev: 'lib:author')])"},
                {"rev the wrong way", "E('lib:Book', steps: [E('lib:Person', rev: 'lib:author')])",
                 "0/0/0 lib:author is meant for lib:Work, not for lib:Person\n0/0/0 lib:author leads to lib:Person, "
                 "not to lib:Book"},
                {"by the inverse", "E('lib:Firm', steps: [E('lib:Book', rel: 'lib:wrote')])",
                 "0/0/0 lib:wrote is meant for lib:Person, not for lib:Firm"},
                {"Dublin Core takes others' classes", "E('lib:Book', steps: [E('Town', rel: 'lib:place')])", "", "",
                 "{uri: 'Town', kind: 'class'}"},
                {"a namesake", "E('lib:Book', steps: [E('Person', rel: 'lib:author')])", "", "",
                 "{uri: 'Person', kind: 'class'}"},
                {"a constant", "E('lib:Book', steps: [V('lib:author', type: 'iri', text: 'lib:paper')])",
                 "0/0/0 lib:author leads to lib:Person, not to lib:Binding"},

                {"a literal for an object property",
                 "E('lib:Book', steps: [V('lib:author'), V('lib:author', type: 'iri')])",
                 "0/0/0 lib:author takes a link or an individual (lib:Person), but gets a literal"},
                {"a link for a data property", "E('lib:Book', steps: [V('lib:isbn', type: 'iri')])",
                 "0/0/0 lib:isbn takes a literal, but gets a link or an individual"},
                {"an individual for a data property", "E('lib:Book', steps: [E('lib:Map', rel: 'lib:title')])",
                 "0/0/0 lib:title takes a literal (xsd:string), but gets a link or an individual"},
                {"text for rangeIncludes", "E('lib:Book', steps: [V('lib:editor')])",
                 "0/0/0 note: lib:editor takes a link or an individual (lib:Person), but gets a literal"},
                {"text for a date", "E('lib:Person', steps: [V('lib:birthDate')])",
                 "0/0/0 lib:birthDate takes xsd:date, but gets plain text > Set the Type to xsd:date"},
                {"another datatype", "E('lib:Book', steps: [V('lib:issued', type: 'xsd:integer')])",
                 "0/0/0 lib:issued takes https://schema.org/Date, but gets xsd:integer > Set the Type to xsd:date"},
                {"no language", "E('lib:Book', steps: [V('lib:blurb'), V('lib:blurb', lang: 'cs')])",
                 "0/0/0 lib:blurb takes text with a language, but gets it without one"},
                {"datatypes that fit",
                 "E(['lib:Book', 'lib:Person'], steps: [V('lib:weight', type: 'xsd:int'), V('lib:issued', type: "
                 "'xsd:gYear'), V('lib:price', type: 'xsd:decimal'), V('lib:page'), V('lib:page', type: 'iri'), "
                 "V('lib:title', lang: 'cs'), {command: 'function', name: 'parseDate', property: 'lib:birthDate'}, "
                 "V('lib:birthDate', value: {command: 'function', name: 'parseDate'})])"},
                {"wrong forms", "7, E(3, steps: {command: 'value-of', property: [], type: 'iri', map: 'x'}), C({})"},
            });
    }

    void complaints()
    {
        QFETCH(QString, steps);
        QFETCH(QString, detail);
        QFETCH(QString, resources);
        const auto scenario = parseLooseJson(scenarioWith(steps, detail, resources).toStdString());
        QVERIFY(scenario);
        QTEST(complaintsAbout(scenario->root, FIXTURES "/library.ttl").join(u'\n'), "expected");
    }

    void theExamplesGiveNone()
    {
        int count = 0;
        for (QDirIterator files(EXAMPLES, {"*.sowl"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            const Json scenario = parseLooseJson(contentOf(file.filePath()).toStdString())->root;
            QString location = toQt(textOf(valueAt(scenario, "/ontology/imports/0"), "location"));
            if (location.isEmpty())
                location = toQt(textOf(valueAt(scenario, "/settings"), "shapes"));
            QCOMPARE(complaintsAbout(scenario, file.dir().filePath(location)), QStringList());
            ++count;
        }
        QVERIFY(count >= 4);
    }

    void aWarningLeadsToItsStepAndItsRemedyIsOneEdit()
    {
        Editor editor;
        editor.site.serve("/", "<p>Emma");
        open(editor, "E('lib:Book', selector: 'p', steps: [V('lib:tilte', selector: '.')])");
        const QString warning = "lib:tilte is not in its vocabulary; did you mean lib:title?";
        QTRY_COMPARE(problemsShown(editor), warning);
        clickFirstProblem(editor);
        QCOMPARE(editor.window.document().selection(), "/templates/0/steps/0/steps/0");
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Return, Qt::AltModifier);
        QCOMPARE(editor.spelled("/templates/0/steps/0/steps/0"), "command:value-of, property:lib:title, selector:.");
        QTRY_COMPARE(problemsShown(editor), "");
        editor.action("Undo")->trigger();
        QTRY_COMPARE(problemsShown(editor), warning);

        editor.window.document().edit("", [](Json &scenario) {
            editable(scenario, "/templates/0/steps/0/steps/0/property") = "dct:title";
            return Path();
        });
        QTRY_VERIFY(problemsShown(editor).startsWith("unknown prefix"));
        clickFirstProblem(editor);
        editor.part<QAction>("remedy")->trigger();
        QCOMPARE(editor.spelled("/ontology/imports/2"), "prefix:dct, uri:http://purl.org/dc/terms/");
        QTRY_COMPARE(problemsShown(editor), "");
    }

    void severalValuesAreSeenOnTheOpenPage()
    {
        Editor editor;
        editor.site.serve("/", "<p><b>1</b><b>2</b><i>Ann</i><u>7</u><p><b>3</b><b>3</b><i>Bo</i><i>Bo</i><u>8</u>"
                               "<p><b>4</b><b>5</b><i>Cy</i><i>Di</i><u>9</u>");
        open(editor, "E('lib:Book', selector: 'p', steps: [{command: 'narrow', selector: 'b', steps: [V('lib:isbn', "
                     "selector: '.')]},"
                     "E('lib:Person', rel: 'lib:owner', selector: 'i', about: {command: 'value-of', selector: '.'})])");
        const QString owners = "lib:owner takes one value, but a record has several, such as “Cy” and “Di”";
        QTRY_COMPARE(problemsShown(editor),
                     "lib:isbn takes one value, but a record has several, such as “1” and “2”\n" + owners);
        editor.window.document().edit("", [](Json &scenario) {
            editable(scenario, "/templates/0/steps/0/steps/0/selector") = "u";
            return Path();
        });
        QTRY_COMPARE(problemsShown(editor), owners);
    }

    void severalValuesAreSeenInARun()
    {
        Editor editor;
        editor.site.serve("/", "<p><b>1</b><a href=/a>a</a><p><b>2</b><a href=/b>b</a>");
        editor.site.serve("/a", "<h1>1</h1>");
        editor.site.serve("/b", "<h1>22</h1>");
        open(editor, "E('lib:Book', selector: 'p', steps: [V('lib:isbn', selector: 'b'), C('detail', selector: 'a')])",
             "V('lib:isbn', selector: 'h1')");
        QTRY_VERIFY(editor.part<QTreeView>("terms")->model()->rowCount() > 0);
        editor.preview();
        QCOMPARE(problemsShown(editor), "lib:isbn takes one value, but a record has several, such as “2” and “22”");
        clickFirstProblem(editor);
        QCOMPARE(editor.window.document().selection(), "/templates/1/steps/0");
        editor.awaitPage(editor.site.url("/b"));
        editor.window.document().edit("", [](Json &scenario) {
            editable(scenario, "/templates/1/steps/0/property") = "lib:title";
            return Path();
        });
        QTRY_COMPARE(problemsShown(editor), "");
    }
};

EDITOR_TEST_MAIN(OntologyChecksTest)
#include "OntologyChecksTest.moc"
#include "editor/authoring/ontology/ImportedTerms.h"
