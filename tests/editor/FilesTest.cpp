#include "crawler/scenario/ScenarioFile.h"
#include "editor/model/document/Backups.h"
#include "tests/editor/Editor.h"

#include <QAbstractButton>
#include <QDockWidget>
#include <QMenu>
#include <QProcess>
#include <QStandardPaths>

using namespace sowl;

namespace {

Gesture closing(Editor &editor)
{
    return Gesture().then([&editor] { editor.window.close(); });
}

QDir backupFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved";
}

QStringList leftovers()
{
    return backupFolder().entryList(QDir::Files | QDir::Hidden);
}

void setName(ScenarioDocument &document, const char *name)
{
    document.edit("Rename", [name](Json &scenario) {
        scenario["name"] = name;
        return Path();
    });
}

/// What an editor has of files, without its panels.
struct Sitting
{
    ScenarioDocument document;
    ScenarioFiles files{document, nullptr};

    /// Gives the questions that were asked. One more than `answers` is put off.
    QStringList recover(QList<QMessageBox::StandardButton> answers = {})
    {
        QStringList questions;
        QTimer poll;
        poll.callOnTimeout([&] {
            if (auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget())) {
                questions.append(box->text());
                if (answers.isEmpty())
                    QTest::keyClick(box, Qt::Key_Escape);
                else
                    box->button(answers.takeFirst())->click();
            }
        });
        poll.start(10);
        files.offerRecovery();
        return questions;
    }
};

/// Ends without asking the user.
void abandon(const char *name, const QString &fileName = {})
{
    Sitting sitting;
    if (!fileName.isEmpty())
        sitting.files.open(fileName);
    setName(sitting.document, name);
}

} // namespace

class FilesTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setApplicationName("sowl"); }
    void init() { backupFolder().removeRecursively(); }

    void workSurvivesAKilledEditor()
    {
        const QTemporaryDir folder;
        const QString fileName = folder.filePath("kůň.sowl");
        QVERIFY(!saveScenario(newScenario(), fileName));
        // Opening an ontology is an edit.
        QProcess sowl;
        sowl.start(QFileInfo(CROWLER).dir().filePath("sowl"), {fileName, FIXTURES "/things.ttl"});
        QTRY_COMPARE_WITH_TIMEOUT(BackupFile::all().size(), 1, 60'000);
        const auto forOthers = QFile::ReadGroup | QFile::ReadOther | QFile::ExeGroup | QFile::ExeOther;
        QVERIFY(!(QFile::permissions(BackupFile::all()[0]) & forOthers));
        QVERIFY(!(QFile::permissions(backupFolder().path()) & forOthers));
        QCOMPARE(Sitting().recover(), QStringList());

        sowl.kill();
        QVERIFY(sowl.waitForFinished());
        QVERIFY(Sitting().recover().value(0).contains(fileName));
        {
            Sitting next;
            QCOMPARE(next.recover({QMessageBox::Open}).size(), 1);
            QCOMPARE(textOf(valueAt(next.document.scenario(), "/ontology/imports/0"), "prefix"), "ex");
            QCOMPARE(next.document.fileName(), fileName);
            QVERIFY(next.document.isModified());
            QVERIFY(readScenario(fileName)->root == newScenario());
            QCOMPARE(BackupFile::all().size(), 1);
            QCOMPARE(Sitting().recover(), QStringList());
            QVERIFY(next.files.save());
            QTRY_COMPARE(leftovers(), QStringList());
        }
        QCOMPARE(leftovers(), QStringList());
    }

    void eachUnsavedScenarioIsOfferedUntilItIsDecided()
    {
        abandon("first");
        abandon("second");
        QCOMPARE(Sitting().recover().size(), 2);
        std::string recovered;
        {
            Sitting next;
            QCOMPARE(next.recover({QMessageBox::Open}).size(), 1);
            QVERIFY(next.document.fileName().isEmpty() && next.document.isModified());
            recovered = textOf(next.document.scenario(), "name");
            Sitting other;
            QCOMPARE(other.recover({QMessageBox::Open}).size(), 1);
            QCOMPARE(textOf(other.document.scenario(), "name"), recovered == "first" ? "second" : "first");
        }
        QCOMPARE(Sitting().recover({QMessageBox::Discard, QMessageBox::Discard}).size(), 2);
        QCOMPARE(leftovers(), QStringList());
    }

    void recoveryMindsTheFileOnDisk()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("a.sowl"));
        Json scenario = newScenario();
        QVERIFY(!saveScenario(scenario, file.fileName()));
        abandon("mine", file.fileName());
        QVERIFY(!Sitting().recover().value(0).contains("has changed since"));
        QVERIFY(file.open(QIODevice::Append));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(60), QFile::FileModificationTime));
        QVERIFY(Sitting().recover().value(0).contains("has changed since"));

        scenario["name"] = "mine";
        QVERIFY(!saveScenario(scenario, file.fileName()));
        QCOMPARE(Sitting().recover(), QStringList());
        QCOMPARE(leftovers(), QStringList());
    }

    void aDamagedBackupIsNamedAndKept()
    {
        abandon("mine");
        const QString path = BackupFile::all().value(0);
        QVERIFY(QFile::resize(path, 30));
        QVERIFY(Sitting().recover().value(0).contains(path));
        QVERIFY(QFile::exists(path));
    }

    void aBackupThatFailsIsReported()
    {
        QVERIFY(QDir().mkpath(QFileInfo(backupFolder().path()).path()));
        QFile obstacle(backupFolder().path());
        QVERIFY(obstacle.open(QIODevice::WriteOnly));
        const auto tidy = qScopeGuard([&] { obstacle.remove(); });
        Editor editor;
        setName(editor.window.document(), "mine");
        QVERIFY(editor.takeMessage().contains("would not survive a crash"));
    }

    void undoingOrDiscardingLeavesNoBackup()
    {
        {
            Editor editor;
            setName(editor.window.document(), "mine");
            QTRY_COMPARE(BackupFile::all().size(), 1);
            editor.action("Undo")->trigger();
            QTRY_COMPARE(leftovers(), QStringList());
            setName(editor.window.document(), "mine");
            QTRY_COMPARE(BackupFile::all().size(), 1);
            Gesture discarded = closing(editor);
            editor.perform(Editor::pressButton(discarded, QMessageBox::Discard));
        }
        QCOMPARE(leftovers(), QStringList());
    }

    void neitherRunNorExportWritesAFileThatTheScenarioNames()
    {
        Editor editor;
        editor.site.serve("/", "<p>Emma");
        const QString named = editor.folder.filePath("named.partial.ttl");
        editor.openScenario("{command: 'onto-elem', typeof: 'ex:Book', selector: 'p'},"
                            "{command: 'call-template', name: 'init', disabled: true, url: 'file://"
                            + named.toUtf8() + "'}");
        editor.preview();
        const auto refusalOf = [&](Gesture gesture, const QString &fileName) {
            QString detail;
            const auto box = [] { return qobject_cast<QMessageBox *>(QApplication::activeModalWidget()); };
            Editor::chooseFile(gesture, fileName).then("a message", box, [&] {
                detail = box()->text() + box()->informativeText();
            });
            editor.perform(Editor::pressButton(gesture, QMessageBox::Ok));
            return detail;
        };
        const auto triggering = [&](const QString &name) {
            return Gesture().then([&editor, name] { editor.action(name)->trigger(); });
        };
        QVERIFY(refusalOf(triggering("Export Result as RDF…"), named).contains("name the same file"));

        const auto dialog = [] { return qobject_cast<QDialog *>(QApplication::activeModalWidget()); };
        const Gesture running = triggering("Run…").then("the Run dialog", dialog, [&] { dialog()->accept(); });
        QVERIFY(refusalOf(running, editor.folder.filePath("named.ttl")).contains("name the same file"));
        QCOMPARE(QDir(editor.folder.path()).entryList(QDir::Files), QStringList{"given.sowl"});
    }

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
