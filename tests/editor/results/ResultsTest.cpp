#include "tests/editor/Editor.h"

#include <QLabel>

using namespace sowl;

namespace {

const QByteArray pagedBooks =
    "{command: 'paginate', selector: 'a', steps: [{command: 'onto-elem', typeof: 'ex:Book', selector: 'p', "
    "steps: [{command: 'value-of', property: 'ex:count', regexp: '\\\\d+'}]}]}";

void servePages(Editor &editor, int count)
{
    for (int page = 0; page < count; ++page) {
        const QByteArray next = page + 1 < count ? "<a href=/" + QByteArray::number(page + 1) + ">next</a>" : "";
        editor.site.serve(page == 0 ? "/" : '/' + QByteArray::number(page),
                          "<p>No. " + QByteArray::number(page) + "</p>" + next);
    }
}

void startRun(Editor &editor, const QString &fileName)
{
    Gesture gesture;
    gesture.then([&] { editor.press(editor.action("Run…")); });
    editor.perform(Editor::chooseFile(gesture, editor.folder.filePath(fileName)));
}

} // namespace

class ResultsTest : public QObject
{
    Q_OBJECT

private slots:
    void previewTakesTheFirstPagesAndRunTakesAll()
    {
        Editor editor;
        servePages(editor, 13);
        editor.openScenario(pagedBooks);
        QCOMPARE(recordsOf(editor.preview()).size(), Runner::previewPages);
        QVERIFY(editor.part<QLabel>("progress")->text().contains("Run gets the other pages"));

        startRun(editor, "books.nt");
        QTRY_VERIFY_WITH_TIMEOUT(editor.action("Run…")->isEnabled(), 30'000);
        QCOMPARE(recordsOf(editor.readFile("books.nt")).size(), 13);
        const QAbstractItemModel *table = editor.part<QTableView>("table")->model();
        QCOMPARE(table->rowCount(), 13);
        QCOMPARE(table->headerData(1, Qt::Horizontal), "ex:count");
        QCOMPARE(table->index(12, 1).data(), "12");
    }

    void stopEndsARunThatHangsAndWritesNothing()
    {
        Editor editor;
        servePages(editor, 2);
        editor.site.route("/1", [](const auto &) { return TestServer::Reply{.fault = TestServer::Fault::Stall}; });
        editor.openScenario(pagedBooks);
        startRun(editor, "books.ttl");
        QTRY_COMPARE(editor.site.requestCount("/1"), 1);

        Gesture closing;
        editor.perform(Editor::pressButton(closing.then([&] { editor.window.close(); }), QMessageBox::No));
        QVERIFY(editor.window.isVisible());
        editor.press(editor.action("Stop"));
        QTRY_VERIFY(editor.action("Run…")->isEnabled());
        QVERIFY(editor.part<QLabel>("progress")->text().contains("no file was written"));
        QCOMPARE(QDir(editor.folder.path()).entryList(QDir::Files), QStringList{"given.sowl"});
    }

    void aMissedValueLeadsToItsStepAndPage()
    {
        Editor editor;
        servePages(editor, 2);
        editor.site.serve("/1", "<p>&lt;b&gt;none</p>");
        editor.openScenario(pagedBooks);
        editor.preview();
        auto *problems = editor.part<QTreeWidget>("problems");
        QCOMPARE(problems->topLevelItemCount(), 1);
        QTreeWidgetItem *missed = problems->topLevelItem(0);
        QVERIFY(missed->text(0).contains("<b>none"));
        QVERIFY(missed->toolTip(0).contains("&lt;b&gt;none"));
        problems->parentWidget()->raise();
        QTRY_VERIFY(!problems->visibleRegion().isEmpty());
        editor.click(problems->viewport()->mapTo(&editor.window, problems->visualItemRect(missed).center()));
        QCOMPARE(editor.window.document().selection(), "/templates/0/steps/0/steps/0/steps/0");
        editor.awaitPage(editor.site.url("/1"));
    }

    void aScenarioWithErrorsDoesNotRun()
    {
        Editor editor;
        servePages(editor, 1);
        editor.openScenario("{command: 'onto-elem', typeof: 'xe:Book'}");
        const int requests = editor.site.requestCount("/");
        QCOMPARE(editor.preview(), "");
        auto *problems = editor.part<QTreeWidget>("problems");
        QTRY_VERIFY(!problems->visibleRegion().isEmpty());
        QTRY_COMPARE(problems->findItems("unknown prefix", Qt::MatchContains).size(), 1);
        QCOMPARE(editor.site.requestCount("/"), requests);
    }
};

EDITOR_TEST_MAIN(ResultsTest)
#include "ResultsTest.moc"
