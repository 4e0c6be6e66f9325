#include "tests/editor/Editor.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTextBrowser>

using namespace sowl;

namespace {

const QByteArray prefixes = "@prefix c: <http://example.org/c#> . @prefix owl: <http://www.w3.org/2002/07/owl#> .\n"
                            "@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n";

QString outlineOf(const QAbstractItemModel &model, const QModelIndex &parent = {})
{
    QStringList rows;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        const QString inner = outlineOf(model, index);
        const QString mark = index.data(Qt::FontRole).value<QFont>().bold() ? "*" : "";
        rows.append(mark + index.data().toString() + (inner.isEmpty() ? inner : u'(' + inner + u')'));
    }
    return rows.join(u' ');
}

QAbstractItemModel &termsOf(const Editor &editor)
{
    return *editor.part<QTreeView>("terms")->model();
}

QString detailsOf(const Editor &editor)
{
    return editor.part<QTextBrowser>("termDetails")->toPlainText();
}

/// Notes the longest time for which the GUI thread did not come back to its event loop.
class PauseWatch
{
public:
    PauseWatch()
    {
        m_beat.callOnTimeout([this] { m_longest = std::max(m_longest, m_clock.restart()); });
        m_beat.start(1);
        m_clock.start();
    }

    void report(const char *work)
    {
        QTest::qWait(500); // What follows an edit may first wait for a pause.
        qInfo("%s: the longest pause was %lld ms", work, std::exchange(m_longest, 0));
    }

private:
    QTimer m_beat;
    QElapsedTimer m_clock;
    qint64 m_longest = 0;
};

} // namespace

class OntologiesTest : public QObject
{
    Q_OBJECT

private slots:
    void fittingPropertiesComeFirstAndUsedTermsLeadToTheirSteps()
    {
        Editor editor;
        editor.site.serve("/", "<p>Emma");
        editor.openScenario(
            "{command: 'onto-elem', typeof: 'ex:Book', steps: [{command: 'value-of', property: 'ex:name'}]}");
        const QAbstractItemModelTester tester(&termsOf(editor));
        QVERIFY(outlineOf(termsOf(editor)).startsWith("Classes(ex:Colour ex:Thing(*ex:Book ex:Person)) Properties("));
        QVERIFY(outlineOf(termsOf(editor)).endsWith("Individuals(ex:red)"));

        editor.click(editor.term("ex:name"));
        QCOMPARE(editor.window.document().selection(), "/templates/0/steps/0/steps/0");
        editor.part<QLineEdit>("termFilter")->clear();
        QVERIFY(outlineOf(termsOf(editor)).startsWith("For ex:Book(ex:author ex:issued *ex:name ex:price) Classes("));

        editor.part<QLineEdit>("termFilter")->setText("KNIH");
        QCOMPARE(outlineOf(termsOf(editor)), "*ex:Book");
        const QModelIndex book = termsOf(editor).index(0, 0);
        QVERIFY(detailsOf(editor).contains("Bound <b>pages"));
        QVERIFY(book.data(Qt::ToolTipRole).toString().contains("Bound &lt;b&gt;pages"));
    }

    void kindsHaveIconsAndStubsAreFoldedAway()
    {
        Editor editor;
        editor.loadOntology(editor.writeFile(
            "c.ttl", prefixes
                         + "<http://other.example/Agent> a owl:Class. c:one a c:A. c:to a owl:ObjectProperty. "
                           "c:A a owl:Class; rdfs:subClassOf <http://other.example/Agent>; rdfs:comment 'The first.'. "
                           "c:age a owl:DatatypeProperty; rdfs:label 'years'; rdfs:comment 'How old.'; rdfs:domain c:A;"
                           "rdfs:range <http://www.w3.org/2001/XMLSchema#integer>."));
        const QAbstractItemModel &terms = termsOf(editor);
        QCOMPARE(outlineOf(terms), "Classes(c:A) Properties(c:age c:to) Individuals(c:one) "
                                   "From Other Vocabularies(http://other.example/Agent)");
        const auto *tree = editor.part<QTreeView>("terms");
        QVERIFY(tree->isExpanded(terms.index(0, 0)) && !tree->isExpanded(terms.index(3, 0)));
        QList<QImage> icons;
        for (const auto &[group, row] : {std::pair(0, 0), {1, 0}, {1, 1}, {2, 0}}) {
            const QModelIndex term = terms.index(row, 0, terms.index(group, 0));
            const QImage icon = term.data(Qt::DecorationRole).value<QIcon>().pixmap(16).toImage();
            QVERIFY(!icon.isNull() && !icons.contains(icon));
            icons.append(icon);
        }

        editor.click(editor.term("c:age"));
        QCOMPARE(detailsOf(editor),
                 "years\nData property\nHow old.\nDomain: c:A\nRange: xsd:integer\nhttp://example.org/c#age");
        emit editor.part<QTextBrowser>("termDetails")->anchorClicked(QUrl("term:c%3AA"));
        QVERIFY2(detailsOf(editor).contains("The first."), qPrintable(detailsOf(editor)));
    }

    void schemaOrgIsOneClickAway()
    {
        Editor editor;
        editor.site.serve("/", "<p>Emma");
        editor.openAddress(editor.site.url());
        PauseWatch pauses;
        editor.click(editor.centreOf(editor.part<QToolButton>("schema")));
        const QAbstractItemModel &terms = termsOf(editor);
        QTRY_VERIFY(terms.rowCount() > 0);
        const QModelIndex top = terms.index(0, 0, terms.index(0, 0));
        QCOMPARE(top.data(), "schema:Thing");
        QVERIFY(editor.part<QTreeView>("terms")->isExpanded(top));
        pauses.report("Loading");

        const auto search = [&](const QString &text) {
            auto *filter = editor.part<QLineEdit>("termFilter");
            filter->selectAll();
            QTest::keyClicks(filter, text, {}, 20);
            return terms.index(0, 0).data();
        };
        QCOMPARE(search("person"), "schema:Person");
        QCOMPARE(search("date of birth"), "In Comments");
        pauses.report("Searching");

        editor.dragTerm("schema:Person", "/templates/0");
        editor.dragTerm("schema:name", "/templates/0/steps/0");
        QCOMPARE(search("number"), "schema:Number");
        editor.part<QLineEdit>("termFilter")->clear();
        QCOMPARE(terms.index(0, 0).data(), "For schema:Person");
        for (const char *name : {"schema:nmae", "schema:birthDate"}) {
            editor.window.document().amend("Rename", [name](Json &scenario) {
                editable(scenario, "/templates/0/steps/0/steps/0/property") = name;
            });
            QTest::qWait(20);
        }
        editor.window.document().amend("Rebase", [](Json &scenario) { scenario["ontology"]["base"] = "urn:a:"; });
        pauses.report("Editing");
    }

    void theKeyboardGivesATerm()
    {
        Editor editor;
        editor.begin("<p>Emma");
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_T, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), "book");
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Return);
        editor.author(Gesture().then([&] { QTest::keyClick(editor.window.windowHandle(), Qt::Key_Return); }), {});
        QCOMPARE(editor.spelled("/templates/0/steps/0"), "command:onto-elem, typeof:ex:Book");
    }

    void aCommentIsFoundAndItsClassDrawn()
    {
        Editor editor;
        editor.loadOntology(QString(FIXTURES "/library.ttl"));
        editor.part<QLineEdit>("termFilter")->setText("writer");
        QCOMPARE(outlineOf(termsOf(editor)), "lib:author In Comments(lib:Book)");
        const QModelIndex book = termsOf(editor).index(0, 0, termsOf(editor).index(1, 0));
        QCOMPARE(book.data(TermModel::noteRole), "…a writer filled.");

        std::vector<std::string> drawn;
        connect(editor.part<OntologyPanel>("ontology"), &OntologyPanel::drawingRequested, this,
                [&](const std::string &iri) { drawn.push_back(iri); });
        for (const char *name : {"lib:author", "lib:Book"}) {
            editor.click(editor.term(name));
            QTest::keyClick(editor.window.windowHandle(), Qt::Key_G, Qt::ControlModifier);
        }
        QCOMPARE(drawn, std::vector<std::string>{"http://example.org/library#Book"});
    }

    void owlFilesOpenAndOfferTheirImports()
    {
        Editor editor;
        editor.window.open(QUrl::fromLocalFile(editor.writeFile("a.omn", "Ontology: <http://example.org/a>")));
        QVERIFY(editor.takeMessage().contains("robot convert"));

        editor.site.serve("/c", prefixes + "c:A a owl:Class.");
        editor.window.open(QUrl::fromLocalFile(editor.writeFile(
            "b.owx", "<Ontology xmlns='http://www.w3.org/2002/07/owl#' ontologyIRI='http://example.org/b'><Import>"
                         + editor.site.url("/c").toUtf8()
                         + "</Import><Declaration><Class IRI='#B'/></Declaration></Ontology>")));
        QTRY_COMPARE(outlineOf(termsOf(editor)), "Classes(b:B)");
        const auto *offer = editor.part<QWidget>("followImports");
        QTRY_VERIFY(offer->isVisible());
        QCOMPARE(editor.site.requestCount("/c"), 0);
        editor.click(editor.centreOf(offer));
        QTRY_COMPARE(outlineOf(termsOf(editor)), "Classes(c:A b:B)");
        QVERIFY(!offer->isVisible());
    }

    void jsonLdGetsItsContextsButNoFileFromTheWeb()
    {
        Editor editor;
        const QByteArray context = "{\"@context\": {\"c\": \"http://example.org/c#\"}}";
        const auto ontology = [](const QString &address) -> QByteArray {
            return "{\"@context\": \"" + address.toUtf8()
                   + "\", \"@id\": \"c:A\", \"@type\": \"http://www.w3.org/2002/07/owl#Class\"}";
        };
        const QUrl file = QUrl::fromLocalFile(editor.writeFile("context.json", context));
        editor.site.serve("/prying.jsonld", ontology(file.toString()), "application/ld+json");
        editor.window.open(QUrl(editor.site.url("/prying.jsonld")));
        QVERIFY(editor.takeMessage().contains("may not read a file"));

        editor.site.serve("/context", context, "application/ld+json");
        editor.window.open(QUrl::fromLocalFile(editor.writeFile("a.jsonld", ontology(editor.site.url("/context")))));
        QTRY_COMPARE(outlineOf(termsOf(editor)), "Classes(c:A)");
    }

    void cyclesDisplay()
    {
        Editor editor;
        editor.loadOntology(editor.writeFile(
            "cycle.owl", prefixes
                             + "c:B a owl:Class; rdfs:subClassOf c:C. c:C a owl:Class; rdfs:subClassOf c:B. "
                               "c:A a owl:Class; rdfs:subClassOf c:C. c:Self a owl:Class; rdfs:subClassOf c:Self."));
        QCOMPARE(outlineOf(termsOf(editor)), "Classes(c:Self c:B(c:C(c:A)))");
    }

    void anAddressLoadsAndUndoUnloads()
    {
        Editor editor;
        editor.site.redirect("/vocabulary", "/v1", 303);
        editor.site.serve("/v1", prefixes + "<http://example.org/c> a owl:Ontology. c:A a owl:Class.", "text/plain");
        editor.loadOntology(QUrl(editor.site.url("/vocabulary")));
        QCOMPARE(editor.spelled("/ontology/imports/0"),
                 "prefix:c, uri:http://example.org/c#, ontology:http://example.org/c, location:"
                     + editor.site.url("/vocabulary"));
        QVERIFY(editor.site.requests().first().headers["accept"].contains("text/turtle"));
        editor.action("Undo")->trigger();
        QTRY_COMPARE(termsOf(editor).rowCount(), 0);
    }

    void aBrokenFileLoadsNothing()
    {
        Editor editor;
        const QString file = editor.writeFile("broken.ttl", prefixes + "c:A a owl:Class.\nc:B a missing:Class.\n");
        editor.dragFile(QUrl::fromLocalFile(file), editor.centreOf(editor.part<QTreeView>("terms")));
        const QString message = editor.takeMessage();
        QVERIFY2(message.contains("broken.ttl:4:") && message.contains("missing"), qPrintable(message));
        QCOMPARE(termsOf(editor).rowCount(), 0);
        QVERIFY(!editor.window.isWindowModified());
    }

    void aMissingImportIsAProblem()
    {
        Editor editor;
        editor.window.open(QUrl::fromLocalFile(editor.writeFile(
            "a.sowl", "{ontology: {imports: [{prefix: 'c', uri: 'http://example.org/c#', location: 'gone.ttl'}]},"
                      "templates: []}")));
        QTRY_COMPARE(editor.part<QTreeWidget>("problems")->findItems("gone.ttl", Qt::MatchContains).size(), 1);
    }

    void ownTermsAreMadeAndExported()
    {
        Editor editor;
        editor.site.serve("/", "<p>Emma");
        editor.openScenario("{command: 'onto-elem', typeof: 'ex:Book'}");
        editor.click(editor.step("/templates/0/steps/0"));
        Gesture making;
        making.then([&] { editor.click(editor.centreOf(editor.part<QWidget>("newTerm"))); });
        editor.perform(making.then("the dialog", QApplication::activeModalWidget, [] {
            const QWidget *dialog = QApplication::activeModalWidget();
            QPushButton *ok = dialog->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok);
            QTest::keyClicks(dialog->findChild<QLineEdit *>("uri"), "shelf");
            QTest::keyClicks(dialog->findChild<QWidget *>("label")->findChildren<QLineEdit *>().last(), "shelf number");
            dialog->findChild<QLineEdit *>("range")->setText("xds:integer");
            const bool tookAnUnknownPrefix = ok->isEnabled();
            dialog->findChild<QLineEdit *>("range")->setText("xsd:integer");
            ok->click();
            QVERIFY(!tookAnUnknownPrefix);
        }));
        QCOMPARE(editor.spelled("/ontology/resources/0"),
                 "uri:shelf, kind:data-property, label:{en:shelf number}, domain:ex:Book, range:xsd:integer");
        QTRY_VERIFY(outlineOf(termsOf(editor)) == u"shelf");
        editor.dragTerm("shelf", "/templates/0/steps/0");
        QCOMPARE(editor.spelled("/templates/0/steps/0/steps/0"), "command:value-of, property:shelf, type:xsd:integer");

        Gesture exporting;
        exporting.then([&] { editor.action("Export Own Terms…")->trigger(); });
        editor.perform(Editor::chooseFile(exporting, editor.folder.filePath("own.rdf")));
        const QByteArray exported = editor.readFile("own.rdf");
        QVERIFY(exported.startsWith("<?xml"));
        QVERIFY(triplesOf(exported).contains(
            "http://example.org/data/shelf http://www.w3.org/2000/01/rdf-schema#label \"shelf number en"));
    }
};

EDITOR_TEST_MAIN(OntologiesTest)
#include "OntologiesTest.moc"
