#include "crawler/harvest/own/ExtractorSettings.h"
#include "editor/panels/exports/Csv.h"
#include "editor/panels/exports/RdfaStatement.h"
#include "editor/panels/harvest/DataDialog.h"
#include "editor/panels/harvest/EntryDialog.h"
#include "editor/panels/harvest/ExtractorsDialog.h"
#include "tests/editor/Editor.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

using namespace sowl;

namespace {

constexpr int patience = 30'000;
const Path firstStep = "/templates/0/steps/0";
const QByteArray book = "{\"@context\": \"https://schema.org\","
                        R"("@id": "urn:emma", "name": "<b>Emma</b>", "author": {"name": "Jane"}})";

QByteArray scriptOf(const QByteArray &json)
{
    return "<script type='application/ld+json'>" + json + "</script>";
}

void open(Editor &editor, const QByteArray &html, const QByteArray &path = "/")
{
    editor.site.serve(path, "<!DOCTYPE html><meta charset=utf-8><title>Books</title>" + html);
    editor.openAddress(editor.site.url(path));
}

QString summaryIn(const Editor &editor)
{
    const auto *label = editor.part<QLabel>("dataSummary");
    return label->isVisible() ? label->text().section(": ", 1) : QString();
}

void push(const QWidget &parent, const QString &text)
{
    for (QAbstractButton *button : parent.findChildren<QAbstractButton *>()) {
        if (button->window() == parent.window() && button->isVisible() && button->text().remove(u'&') == text)
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    QFAIL(qPrintable("no button " + text));
}

void writeSettings(const QByteArray &text)
{
    QFile file(ExtractorSettings::usualFile());
    QVERIFY(QFileInfo(file).dir().mkpath(".") && file.open(QIODevice::WriteOnly) && file.write(text) > 0);
}

} // namespace

class PageDataTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { QFile::remove(ExtractorSettings::usualFile()); }
    void tellsShowsAndHarvests();
    void keepsQuietAboutATitle();
    void takesTheBrowserForDataThatScriptsAdd();
    void requestsOnlyContexts();
    void showsHarvestedClassesAndBlankNodes();
    void editsTheSettings();
    void refusesBrokenSettings();
};

void PageDataTest::tellsShowsAndHarvests()
{
    Editor editor;
    open(editor, scriptOf(book) + "<p about='urn:emma' property='urn:pages'>474");
    QTRY_COMPARE_WITH_TIMEOUT(summaryIn(editor), "RDFa (1 triple(s)), JSON-LD (3), Page metadata (1)", patience);
    const QWidget &bar = *editor.part<QWidget>("dataBar");
    push(bar, "Show");
    auto *dialog = editor.window.findChild<DataDialog *>();
    QVERIFY(dialog->findChild<QPlainTextEdit *>("jsonld")->toPlainText().contains(R"(schema:name "<b>Emma</b>")"));
    QVERIFY(!dialog->findChild<QPlainTextEdit *>("jsonld")->textCursor().hasSelection());
    push(*dialog, "Harvest It");
    QTRY_COMPARE(editor.spelled("/templates/0"), "name:init, engine:static, steps:[{command:harvest}]");
    QCOMPARE(editor.spelled("/call-template/url"), editor.site.url());
    QTRY_COMPARE(editor.shown(firstStep, StepModel::CountColumn), "5");
    push(bar, "Harvest It");
    QCOMPARE(editor.window.document().history().count(), 1);

    editor.part<QWidget>("from")->findChild<QCheckBox *>("jsonld")->click();
    QCOMPARE(editor.spelled(firstStep), "command:harvest, from:[jsonld]");
    QTRY_COMPARE(editor.shown(firstStep, StepModel::CountColumn), "3");
    const QByteArray turtle = editor.preview();
    QVERIFY2(turtle.contains("schema:name \"Jane\"") && !turtle.contains("474"), turtle);

    editor.window.document().history().setIndex(0);
    QVERIFY(editor.at({}) == newScenario());
}

void PageDataTest::keepsQuietAboutATitle()
{
    Editor editor;
    open(editor, scriptOf(book));
    QTRY_VERIFY_WITH_TIMEOUT(!summaryIn(editor).isEmpty(), patience);
    open(editor, "<p>Nothing", "/plain");
    QTRY_VERIFY_WITH_TIMEOUT(editor.action("Show the Page's Data…")->isEnabled(), patience);
    QCOMPARE(summaryIn(editor), "");
}

void PageDataTest::takesTheBrowserForDataThatScriptsAdd()
{
    Editor editor;
    open(editor, "<script>const s = document.createElement('script'); s.type = 'application/ld+json';"
                 "s.text = JSON.stringify("
                     + book + "); document.head.append(s)</script>");
    QTRY_VERIFY_WITH_TIMEOUT(summaryIn(editor).startsWith("JSON-LD (3"), patience);
    QTest::keyClick(&editor.window, Qt::Key_H, Qt::ControlModifier | Qt::ShiftModifier);
    QTRY_COMPARE(editor.spelled("/templates/0/engine"), "browser");
    QVERIFY(editor.preview().contains("Jane"));
}

void PageDataTest::requestsOnlyContexts()
{
    Editor editor;
    writeSettings("{extractors: [{name: 'mine', program: ['touch', '" + editor.folder.filePath("ran").toUtf8()
                  + "']}]}");
    editor.site.serve("/context", R"({"@context": {"n": "urn:name"}})", "application/ld+json");
    open(editor,
         "<link rel=alternate type=text/turtle href=data.ttl>" + scriptOf(R"({"@context": "/context", "n": "a"})"));
    QTRY_COMPARE_WITH_TIMEOUT(summaryIn(editor), "JSON-LD (1 triple(s)), Page metadata (1), links to 1 RDF document(s)",
                              patience);
    QCOMPARE(editor.site.requestCount("/context"), 1);
    QCOMPARE(editor.site.requestCount("/data.ttl"), 0);
    QVERIFY(!QFile::exists(editor.folder.filePath("ran")));
}

void PageDataTest::showsHarvestedClassesAndBlankNodes()
{
    Editor editor;
    editor.site.serve("/data.ttl", "<urn:Book> a <http://www.w3.org/2002/07/owl#Class>; <urn:by> [<urn:name> 'Jane'].",
                      "text/turtle");
    open(editor, "<link rel=alternate type=text/turtle href=data.ttl>");
    QTRY_VERIFY_WITH_TIMEOUT(!summaryIn(editor).isEmpty(), patience);
    push(*editor.part<QWidget>("dataBar"), "Harvest It");
    QTRY_VERIFY(editor.at(firstStep).is_object());
    editor.preview();
    const auto &table = *editor.part<RecordsView>("table")->records().result();
    QCOMPARE(table.table.rowCount(), 3);
    QCOMPARE(editor.part<QTabBar>("classes")->tabText(1), "Class  1");
    const QString csv = toQt(csvOf(table, CsvDialect::Comma).text);
    QVERIFY2(csv.contains(",urn:Book\r") && csv.count("_:") == 2, qPrintable(csv));

    RdfaStatement statement;
    RdfaNames names({});
    Attributes attributes;
    statement.add({Term::blank("a"), "http://e.example/p", Term::blank("b")});
    statement.addTo(attributes, names);
    QVERIFY((attributes == Attributes{{"about", "_:a"}, {"rel", "http://e.example/p"}, {"resource", "_:b"}}));
}

void PageDataTest::editsTheSettings()
{
    Editor editor;
    writeSettings(R"({"owner": "Ann", "extractors": [{"name": "feed", "why": 1}]})");
    editor.action("Extractors…")->trigger();
    auto *dialog = editor.window.findChild<ExtractorsDialog *>();
    auto *list = dialog->findChild<QTreeWidget *>();
    list->setCurrentItem(list->findItems("exiftool", Qt::MatchExactly).first());
    QTest::keyClick(list, Qt::Key_Space);
    push(*dialog, "Up");

    push(*dialog, "Add…");
    auto *form = dialog->findChild<EntryDialog *>();
    QTest::keyClicks(form->findChild<QLineEdit *>("name"), "mine");
    QTest::keyClick(form->findChild<QComboBox *>(), Qt::Key_Down);
    QTest::keyClicks(form->findChild<QLineEdit *>("program"), "no-such");
    push(*form, "OK");
    QVERIFY(form->findChild<QLabel *>("message")->text().contains(R"(yet: the program "no-such" is not installed)"));
    form->findChild<QLineEdit *>("program")->setText("echo");
    form->findChild<QPlainTextEdit *>("arguments")->setPlainText("<> <urn:by> 'my program' .\n");
    push(*form, "OK");
    push(*dialog, "Save");

    const auto saved = ExtractorSettings::read();
    QCOMPARE(toQt(Json(saved->entries()).dump()).remove(u'"'),
             "[{name:mine,program:[echo,<> <urn:by> 'my program' .]},{name:rdf},{name:links},{name:rdfa},"
             "{name:microdata},{name:jsonld},{name:metadata},{name:feed,why:1},{name:exiftool,enabled:true},"
             "{name:grddl}]");
    QVERIFY(saved->spelledWith({}).contains("Ann"));
    editor.site.serve("/", "<p>Nothing");
    editor.openScenario("{command: 'harvest'}");
    QVERIFY(editor.preview().contains("my program"));
    QVERIFY(!editor.problems().filter(R"(unknown key "why")").isEmpty());
}

void PageDataTest::refusesBrokenSettings()
{
    Editor editor;
    writeSettings("{extractors:\n[{name: 'exif'}]}");
    editor.site.serve("/", "<p>Nothing");
    editor.openScenario("{command: 'harvest'}");
    for (const char *command : {"Extractors…", "Preview"}) {
        editor.action(command)->trigger();
        QVERIFY(editor.takeMessage().contains("extractors.json:2: "));
    }
}

EDITOR_TEST_MAIN(PageDataTest)
#include "PageDataTest.moc"
