#include "crawler/scenario/ScenarioFile.h"
#include "tests/editor/Editor.h"

#include <QDockWidget>
#include <QMenu>

using namespace sowl;

namespace {

Gesture closing(Editor &editor)
{
    return Gesture().then([&editor] { editor.window.close(); });
}

} // namespace

class FilesTest : public QObject
{
    Q_OBJECT

private slots:
    void unsavedWorkIsAskedAbout()
    {
        Editor editor;
        editor.site.serve("/", "<p>Emma");
        editor.openScenario("");
        editor.dragTerm("ex:Book", "/templates/0");
        QVERIFY(editor.window.isWindowModified());

        Gesture cancelled = closing(editor);
        editor.perform(Editor::pressButton(cancelled, QMessageBox::Cancel));
        QVERIFY(editor.window.isVisible());
        Gesture renewed;
        editor.perform(
            Editor::pressButton(renewed.then([&] { editor.action("New")->trigger(); }), QMessageBox::Cancel));
        QCOMPARE(editor.at("/templates/0/steps").size(), 1);

        Gesture saved = closing(editor);
        editor.perform(Editor::pressButton(saved, QMessageBox::Save));
        QVERIFY(!editor.window.isVisible());
        const auto kept = readScenario(editor.folder.filePath("given.sowl"));
        QCOMPARE(textOf(valueAt(kept->root, "/templates/0/steps/0"), "typeof"), "ex:Book");
    }

    void aFailedSaveKeepsTheWindowOpen()
    {
        Editor editor;
        editor.site.serve("/", "<p>Emma");
        editor.openScenario("");
        editor.dragTerm("ex:Book", "/templates/0");
        QVERIFY(editor.folder.remove());
        Gesture saved = closing(editor);
        editor.perform(Editor::pressButton(saved, QMessageBox::Save));
        QVERIFY(editor.takeMessage().contains("was not saved"));
        QVERIFY(editor.window.isVisible() && editor.window.isWindowModified());
    }

    void aDroppedScenarioOpensAndIsRecent()
    {
        Editor editor;
        editor.begin("<p>Emma");
        editor.action("Undo")->trigger();
        const QString file = editor.writeFile("R&D.sowl", "{name: 'dropped', templates: []}");
        for (const QPoint place :
             {editor.element("p"), editor.centreOf(editor.part<QTreeView>("terms")), editor.step({})}) {
            editor.dragFile(QUrl::fromLocalFile(file), place);
            QTRY_COMPARE(textOf(editor.at({}), "name"), "dropped");
            editor.action("New")->trigger();
            QCOMPARE(textOf(editor.at({}), "name"), "");
        }
        QMenu *recent = editor.action("Open Recent")->menu();
        emit recent->aboutToShow();
        QCOMPARE(recent->actions().size(), 1);
        QVERIFY(recent->actions().first()->text().endsWith("R&&D.sowl"));
        recent->actions().first()->trigger();
        QCOMPARE(textOf(editor.at({}), "name"), "dropped");
    }

    void aBrokenScenarioLeavesTheOpenOne()
    {
        Editor editor;
        editor.window.open(QUrl::fromLocalFile(editor.writeFile("good.sowl", "{name: 'good', templates: []}")));
        editor.window.open(QUrl::fromLocalFile(editor.writeFile("bad.sowl", "{name: 'bad',\n\n templates: [}")));
        QVERIFY(editor.takeMessage().contains("bad.sowl:3:"));
        QCOMPARE(textOf(editor.at({}), "name"), "good");
    }

    void theLayoutIsRemembered()
    {
        Editor editor;
        editor.part<QDockWidget>("formDock")->close();
        QVERIFY(editor.window.close());
        MainWindow again;
        again.show();
        QVERIFY(!again.findChild<QDockWidget *>("formDock")->isVisible());
        QVERIFY(again.findChild<QDockWidget *>("stepsDock")->isVisible());
        QVERIFY(QRect(0, 0, 1280, 800).contains(QRect({}, again.minimumSizeHint())));
    }
};

EDITOR_TEST_MAIN(FilesTest)
#include "FilesTest.moc"
