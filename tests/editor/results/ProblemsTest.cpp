#include "editor/panels/results/BaseDialog.h"
#include "editor/panels/results/RunDialog.h"
#include "editor/panels/values/IdentityDialog.h"
#include "editor/panels/values/PatternDialog.h"
#include "tests/editor/Editor.h"
#include "tests/support/TextRows.h"

#include <QDirIterator>
#include <QDockWidget>
#include <QMenu>

using namespace sowl;

namespace {

const Path value = "/templates/0/steps/0/steps/1";

QByteArray rowsWith(const QByteArray &keys)
{
    return "{command: 'onto-elem', typeof: 'ex:Book', selector: 'p', about: '{ex:name}', steps: [{command: 'value-of', "
           "property: 'ex:name', selector: 'b'}, {command: 'value-of', property: 'rdf:value', selector: 'i', "
           + keys + "}]}";
}

QTreeWidget *shownProblems(const Editor &editor)
{
    auto *view = editor.part<QTreeWidget>("problems");
    view->parentWidget()->raise();
    QCoreApplication::processEvents();
    return view;
}

QToolButton *buttonOf(const QTreeWidget &view, int row)
{
    return view.itemWidget(view.topLevelItem(row), 1)->findChild<QToolButton *>();
}

template<typename Dialog>
Dialog *openDialog()
{
    return qobject_cast<Dialog *>(QApplication::activeModalWidget());
}

} // namespace

/// The Problems panel, and its part of the Run dialog.
class ProblemsTest : public QObject
{
    Q_OBJECT

private slots:
    void aButtonEndsLikeProblemsWithNoPreview()
    {
        Editor editor;
        editor.site.serve("/", "<p><b>A</b><i>1,5</i><p><b>B</b><i>2,25</i><p><b>C</b><i>&lt;u>3");
        editor.openScenario(rowsWith("type: 'xsd:decimal'"));
        COMPARE_MESSAGES(editor.problems(), "“1,5” does not fit xsd:decimal");
        QTreeWidget *view = shownProblems(editor);
        QTreeWidgetItem *row = view->topLevelItem(0);
        QCOMPARE(row->data(0, ProblemTree::CountRole).toInt(), 3);
        view->expandAll();
        QCOMPARE(row->childCount(), 3);
        QVERIFY(row->child(2)->toolTip(0).contains("&lt;u&gt;3"));
        editor.click(view->viewport()->mapTo(&editor.window, view->visualItemRect(row->child(1)).center()));
        QCOMPARE(editor.window.document().selection(), value);

        editor.click(editor.centreOf(buttonOf(*view, 0)));
        QTRY_COMPARE(editor.spelled(value + "/locale"), "de");
        COMPARE_MESSAGES(editor.problems(), "“<u>3” does not fit");
        editor.action("Undo")->trigger();
        COMPARE_MESSAGES(editor.problems(), "“1,5” does not fit");
    }

    void theKeyboardChoosesAnEndOfARange()
    {
        Editor editor;
        editor.site.serve("/", "<p><b>A</b><i>1914–18</i>");
        editor.openScenario(rowsWith("type: 'xsd:gYear'"));
        COMPARE_MESSAGES(editor.problems(), "is a range");
        QTreeWidget *view = shownProblems(editor);
        view->setFocus();
        view->setCurrentItem(view->topLevelItem(0));
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Return, Qt::AltModifier);
        QTRY_VERIFY(QApplication::activePopupWidget());
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Down);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Return);
        QTRY_COMPARE(editor.spelled(value + "/range"), "end");
        QCOMPARE(editor.problems(), QStringList());
    }

    void aToolOpensOnThePageOfItsProblem()
    {
        Editor editor;
        editor.site.serve("/", "<p><b>A</b><i>1</i></p><a href=/2>next</a>");
        editor.site.serve("/2", "<p><b>B</b><i>2 kg</i>");
        editor.openScenario("{command: 'paginate', selector: 'a', steps: [" + rowsWith("type: 'xsd:integer'") + "]}");
        QCOMPARE(editor.problems(), QStringList());
        editor.preview();
        COMPARE_MESSAGES(editor.problems(), "“2 kg”");
        editor.click(editor.centreOf(buttonOf(*shownProblems(editor), 0)));
        QTRY_VERIFY(openDialog<PatternDialog>());
        QCOMPARE(toQt(editor.window.page().address()), editor.site.url("/2"));
        openDialog<PatternDialog>()->reject();
    }

    void anEarlierPreviewIsMarkedAfterAnEdit()
    {
        Editor editor;
        editor.site.serve("/", "<p><b>A</b><i>1</i></p><a href=/2>next</a>");
        editor.site.serve("/2", "<p><b>B</b><i>2.5</i>");
        editor.openScenario("{command: 'paginate', selector: 'a', steps: [" + rowsWith("type: 'xsd:integer'") + "]}");
        editor.preview();
        COMPARE_MESSAGES(editor.problems(), "“2.5”");
        QTreeWidget *view = shownProblems(editor);
        QVERIFY(view->parentWidget()->windowTitle().contains(u'2'));
        editor.click(editor.centreOf(buttonOf(*view, 0)));
        QTRY_VERIFY(view->topLevelItem(1)->data(0, ProblemTree::OutdatedRole).toBool());
        QVERIFY(view->parentWidget()->windowTitle().contains(u'1'));
        QCOMPARE(buttonOf(*view, 1)->text(), "Preview Again");
        editor.click(editor.centreOf(buttonOf(*view, 1)));
        QTRY_COMPARE(view->topLevelItemCount(), 1);
    }

    void runNamesWhatIsUnfitAndLeadsToItsRemedies()
    {
        Editor editor;
        editor.site.serve("/", "<p><b>Ann</b><i>1</i><p><b>Ann</b><i>2</i>");
        editor.openScenario(rowsWith(""));
        const auto unfit = [] {
            const auto *dialog = openDialog<RunDialog>();
            return dialog ? dialog->findChild<QTreeWidget *>("unfit") : nullptr;
        };
        const auto hasRows = [&](int count) {
            return [&, count] { return unfit() && unfit()->topLevelItemCount() == count; };
        };
        Gesture gesture;
        gesture.then([&] { editor.press(editor.action("Run…")); })
            .then("two rows", hasRows(2), [&] { buttonOf(*unfit(), 1)->click(); })
            .then("the base's dialog", openDialog<BaseDialog>,
                  [] {
                      auto *line = openDialog<BaseDialog>()->findChild<QLineEdit *>();
                      for (const char *base : {"data.test", "http://example.com/", "https://me:secret@data.test/",
                                               "https://data.test/id"}) {
                          line->setText(base);
                          QTest::keyClick(line, Qt::Key_Return);
                      }
                  })
            .then("Run again", hasRows(1), [&] { buttonOf(*unfit(), 0)->click(); })
            .then("the identity's dialog", openDialog<IdentityDialog>, [] { openDialog<IdentityDialog>()->reject(); });
        editor.perform(gesture);
        QCOMPARE(editor.spelled("/ontology/base"), "https://data.test/id/");
        QCOMPARE(editor.window.document().selection(), "/templates/0/steps/0");
    }

    void theExamplesLackOnlyABase_data()
    {
        QTest::addColumn<QString>("file");
        for (QDirIterator files(EXAMPLES, {"*.sowl"}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
        }
    }

    void theExamplesLackOnlyABase()
    {
        QFETCH(QString, file);
        Editor editor;
        editor.window.open(QUrl::fromLocalFile(file));
        QTRY_VERIFY(editor.window.page().rendered());
        // A page's scripts may still be making its rows.
        QTRY_COMPARE(editor.problems(), QStringList());
        COMPARE_MESSAGES(editor.problems(true), "is only an example");
        QVERIFY(!editor.preview().isEmpty());
        COMPARE_MESSAGES(editor.problems(true), "is only an example");
        for (const Path &node : childrenOf(editor.at({}), {})) {
            editor.window.document().select(node);
            QTRY_VERIFY(editor.window.page().rendered());
            COMPARE_MESSAGES(editor.problems(true), "is only an example");
        }
    }
};

EDITOR_TEST_MAIN(ProblemsTest)
#include "ProblemsTest.moc"
