#include "editor/authoring/drops/Dragged.h"
#include "editor/panels/values/IdentityDialog.h"
#include "editor/panels/values/MapWindow.h"
#include "editor/panels/values/PatternDialog.h"
#include "tests/editor/Editor.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>
#include <QToolBar>

using namespace sowl;

namespace {

const Path book = "/templates/0/steps/0";
const Path value = book + "/steps/0";

/// Each row's cells, with `!` before a marked one.
QStringList rowsOf(const QTableView *table)
{
    QStringList rows;
    const QAbstractItemModel *model = table->model();
    for (int row = 0; row < model->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column) {
            const QModelIndex cell = model->index(row, column);
            cells.append((cell.data(Qt::DecorationRole).isValid() ? "!" : "") + cell.data().toString());
        }
        rows.append(cells.join(u'|'));
    }
    return rows;
}

QPushButton *okOf(const QDialog *dialog)
{
    return dialog->findChild<QDialogButtonBox *>()->button(QDialogButtonBox::Ok);
}

/// A table of books under a header row, with the first step in it selected.
struct TableEditor : Editor
{
    TableEditor(const QByteArrayList &rows, const QByteArray &steps)
    {
        site.serve("/", "<meta charset=utf-8><table><tr><th>Title<tr><td>" + rows.join("<tr><td>") + "</table>");
        openScenario("{command: 'onto-elem', typeof: 'ex:Book', selector: 'tr', steps: [" + steps + "]}");
        window.document().select(value);
        action("Show the Results on All Rows")->setChecked(true);
    }

    QStringList stages() const { return rowsOf(part<QTableView>("stages")); }
    QStringList table(const char *name) const { return rowsOf(part<QTableView>(name)); }
    QString verdict() const { return part<QLabel>("verdict")->text(); }

    template<typename Dialog>
    Dialog *openTool(const QString &name)
    {
        action(name)->trigger();
        auto *dialog = window.findChild<Dialog *>();
        if (!dialog)
            qFatal("%s opens nothing: %s", qPrintable(name), qPrintable(status()));
        activate(*dialog);
        return dialog;
    }

    void markByKeys(const QString &part)
    {
        auto *sample = this->part<QPlainTextEdit>("sample");
        QTest::keyClick(sample, Qt::Key_Home);
        for (qsizetype count = sample->toPlainText().indexOf(part); count > 0; --count)
            QTest::keyClick(sample, Qt::Key_Right);
        for (qsizetype count = part.size(); count > 0; --count)
            QTest::keyClick(sample, Qt::Key_Right, Qt::ShiftModifier);
    }

    void dropOnMap(int row, const DraggedTerm &term)
    {
        const auto *map = part<QTableView>("mapTable");
        const QPoint place = map->visualRect(map->model()->index(row, 0)).topLeft() + QPoint(5, 1);
        QMimeData data;
        data.setData(termMimeType, term.toBytes());
        QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDragMoveEvent move(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(place, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QEvent *event : std::initializer_list<QEvent *>{&enter, &move, &drop})
            QApplication::sendEvent(map->viewport(), event);
    }

    void typeIntoMap(int row, const QString &text)
    {
        auto *map = part<QTableView>("mapTable");
        map->setFocus();
        map->setCurrentIndex(map->model()->index(row, 0));
        QTest::keyClick(map, Qt::Key_Return);
        auto *line = qobject_cast<QLineEdit *>(map->window()->focusWidget());
        QVERIFY(line);
        const QSignalSpy closed(map->itemDelegate(), &QAbstractItemDelegate::closeEditor);
        if (!text.isEmpty())
            line->setText(text);
        QTest::keyClick(line, Qt::Key_Return);
        QTRY_VERIFY(!closed.isEmpty());
    }
};

} // namespace

class ValuesTest : public QObject
{
    Q_OBJECT

private slots:
    void aMarkGivesThePattern()
    {
        TableEditor editor(
            {"Emma by Jane Austen", "Kim by Rudyard Kipling", "Válka s mloky od Čapka", "Made by hand"},
            "{command: 'value-of', property: 'ex:name', selector: 'td', regexp: '(.)', replace: '$1$1'}");
        auto *dialog = editor.openTool<PatternDialog>("Take a Part of the Value…");
        QVERIFY(!okOf(dialog)->isEnabled());
        editor.markByKeys("Jane Austen");
        QTRY_VERIFY(okOf(dialog)->isEnabled());
        QCOMPARE(editor.table("readings").mid(1, 2),
                 QStringList({"Kim by Rudyard Kipling|Rudyard Kipling|", "Válka s mloky od Čapka|!nothing|"}));

        auto *rows = editor.part<QTableView>("readings");
        rows->selectRow(2);
        auto *sample = editor.part<QPlainTextEdit>("sample");
        QTextCursor inWord(sample->document());
        inWord.setPosition(19);
        QTest::mouseDClick(sample->viewport(), Qt::LeftButton, {}, sample->cursorRect(inWord).center());
        rows->selectRow(3);
        QTest::keyClick(dialog->windowHandle(), Qt::Key_N, Qt::AltModifier);
        QTRY_VERIFY(editor.table("readings")[3].contains("has none") && okOf(dialog)->isEnabled());
        QVERIFY(!editor.window.isWindowModified());

        okOf(dialog)->click();
        QCOMPARE(recordsOf(editor.preview()),
                 QStringList({"Book name=Jane Austen", "Book name=Rudyard Kipling", "Book name=Čapka"}));
        editor.action("Undo")->trigger();
        QVERIFY(!editor.window.isWindowModified());
    }

    void stagesFollowEachKeystroke()
    {
        TableEditor editor({"1 p.; 2 p.", "x p.", "3 p.; lost", "<td>"},
                           "{command: 'value-of', property: 'ex:count', selector: 'td:first-child', split: ';', "
                           "regexp: '(.+) p', map: {'1': '10', '2': '20', '3': null}, type: 'xsd:integer'},"
                           "{command: 'value-of', property: 'ex:name', selector: 'td + td'}");
        QTRY_COMPARE(editor.stages(), QStringList({"1 p.; 2 p.|1 p. ¦ 2 p.|1 ¦ 2|10 ¦ 20|10 ¦ 20", "x p.|x p.|x|!x|!x",
                                                   "3 p.; lost|3 p. ¦ lost|!3||"}));
        auto *table = editor.part<QTableView>("stages");
        const QAbstractItemModelTester tester(table->model());
        QVERIFY(table->model()->index(1, 4).data(Qt::ToolTipRole).toString().contains("does not fit"));
        table->parentWidget()->findChild<QCheckBox *>()->click();
        QCOMPARE(editor.stages().size(), 2);
        table->parentWidget()->findChild<QCheckBox *>()->click();

        auto *pattern = editor.part<QLineEdit>("regexp");
        pattern->selectAll();
        QTest::keyClicks(pattern, "(\\d");
        QTRY_VERIFY(editor.stages().value(0).startsWith("1 p.; 2 p.|1 p. ¦ 2 p.|!the pattern"));
        QTest::keyClicks(pattern, ")");
        QTRY_COMPARE(editor.stages().value(1), "x p.|x p.|!no match||");

        // Out of sight, it does no work.
        const QSignalSpy refilled(table->model(), &QAbstractItemModel::modelReset);
        editor.part<QDockWidget>("formDock")->hide();
        pattern->setText("(x)");
        QTRY_COMPARE(editor.shown(value, StepModel::SampleColumn), "x");
        QCOMPARE(refilled.size(), 0);
        editor.part<QDockWidget>("formDock")->show();
        QTRY_COMPARE(editor.stages().value(1), "x p.|x p.|x|!x|!x");

        QVERIFY(editor.part<QToolBar>("stepTools")->isVisible());
        editor.window.document().select({});
        QVERIFY(!table->isVisible() && !editor.part<QToolBar>("stepTools")->isVisible());
    }

    void individualsFillTheMap()
    {
        TableEditor editor({"Red", "modrá", "modrá", "green", "n/a", "Jane"},
                           "{command: 'value-of', property: 'ex:colour', selector: 'td', lang: 'en'}");
        editor.window.document().edit("Terms", [](Json &scenario) {
            scenario["ontology"]["resources"] = Json::parse(R"([
                {"uri": "blue", "kind": "individual", "typeof": "ex:Colour", "label": {"en": "blue", "cs": "Modrá"}},
                {"uri": "lime", "kind": "individual", "typeof": "ex:Colour"},
                {"uri": "jane", "kind": "individual", "typeof": "ex:Person", "label": "Jane"}])");
            return value;
        });
        auto *window = editor.openTool<MapWindow>("Map the Values…");
        QVERIFY(!window->isModal());
        const QAbstractItemModelTester tester(editor.part<QTableView>("mapTable")->model());
        QTRY_COMPARE(editor.table("mapTable"), QStringList({"modrá|2|suggested: blue (blue)", "Red|1|suggested: ex:red",
                                                            "green|1|", "n/a|1|", "Jane|1|", "any other value||"}));
        QVERIFY(editor.at(value + "/map").is_null());

        editor.dropOnMap(2, {"http://example.org/things#Colour", TermKind::Class});
        QVERIFY(editor.at(value + "/map").is_null());
        editor.dropOnMap(2, {"http://example.org/data/lime", TermKind::Individual});
        QCOMPARE(editor.spelled(value), "command:value-of, property:ex:colour, selector:td, "
                                        "map:{green:http://example.org/data/lime}, type:iri");
        editor.part<QPushButton>("offers")->click();
        QCOMPARE(editor.at(value + "/map").size(), 3);
        editor.action("Undo")->trigger();
        QCOMPARE(editor.at(value + "/map").size(), 1);

        editor.typeIntoMap(1, {});
        editor.typeIntoMap(0, "Blue");
        editor.typeIntoMap(4, "purple");
        QVERIFY(editor.part<QLabel>("notice")->text().contains("names none"));
        editor.part<QTableView>("mapTable")->selectRow(3);
        editor.part<QPushButton>("leaveOut")->click();
        editor.part<QTableView>("mapTable")->selectRow(2);
        QTest::keyClick(editor.part<QTableView>("mapTable"), Qt::Key_Delete);
        QCOMPARE(editor.spelled(value + "/map"), "Red:ex:red, modrá:http://example.org/data/blue, n/a:null");
        QCOMPARE(editor.table("mapTable").mid(2, 2), QStringList({"green|1|!", "n/a|1|left out"}));
    }

    void theBuilderWarnsOfSharedIris()
    {
        TableEditor editor({"Emma<td>1815", "Emma<td>1996", "Kim<td>", "Žena<td>1900", "Žena<td>1900"},
                           "{command: 'value-of', property: 'ex:name', selector: 'td:first-child'},"
                           "{command: 'value-of', property: 'ex:count', selector: 'td + td'}");
        editor.window.document().select(book);
        auto *dialog = editor.openTool<IdentityDialog>("Build the Identity…");
        auto *pattern = editor.part<QLineEdit>("pattern");
        const auto iris = [&] { return editor.table("iris").replaceInStrings("http://example.org/data/", ""); };
        QCOMPARE(pattern->text(), "book/{ex:name|slug}");
        QCOMPARE(iris(), QStringList({"Emma 1815|!book/emma", "Emma 1996|!book/emma", "Kim|book/kim",
                                      "Žena 1900|book/zena", "Žena 1900|book/zena"}));
        QVERIFY(editor.verdict().contains(QRegularExpression("^2 row.* would share")));

        auto *parts = editor.part<QListWidget>("parts");
        parts->setFocus();
        parts->setCurrentRow(1);
        QTest::keyClick(parts, Qt::Key_Space);
        QTRY_COMPARE(iris().mid(1, 2), QStringList({"Emma 1996|book/emma/1996", "Kim|!none"}));
        QVERIFY(editor.verdict().contains(QRegularExpression("^1 row.* no IRI")));

        QTest::keyClicks(pattern, "{");
        okOf(dialog)->click();
        QVERIFY(dialog->isVisible() && editor.verdict().contains("not closed"));
        QTest::keyClick(pattern, Qt::Key_Backspace);
        QVERIFY(!editor.window.isWindowModified());
        okOf(dialog)->click();
        QCOMPARE(textOf(editor.at(book), "about"), "book/{ex:name|slug}/{ex:count|slug}");
        QTRY_COMPARE(editor.stages().value(2), "Kim|!none");
    }

    void theEnclosingIriTellsRowsApart()
    {
        TableEditor editor({"<b>Emma</b> <p><i>1</i> a<p><i>2</i> b", "<b>Kim</b> <p><i>1</i> c<p><i>1</i> d"},
                           "{command: 'onto-elem', rel: 'ex:maker', selector: 'p', about: 'part/{ex:count}', steps: ["
                           "{command: 'value-of', property: 'ex:count', selector: 'i'}]},"
                           "{command: 'value-of', property: 'ex:name', selector: 'b'}");
        auto *dialog = editor.openTool<IdentityDialog>("Build the Identity…");
        QVERIFY(editor.verdict().startsWith("3 row"));
        auto *parts = editor.part<QListWidget>("parts");
        QTest::mouseClick(parts->viewport(), Qt::LeftButton, {}, parts->visualItemRect(parts->item(0)).center());
        okOf(dialog)->click();
        QCOMPARE(textOf(editor.at(value), "about"), "{..}/part/{ex:count}");
        QTRY_COMPARE(editor.stages(), QStringList({"1 a|‹individual 1›/part/1", "2 b|‹individual 1›/part/2",
                                                   "1 c|!‹individual 2›/part/1", "1 d|!‹individual 2›/part/1"}));
        editor.window.document().edit("Name", [](Json &scenario) {
            setKey(scenario, book, "about", "{ex:name}");
            return value;
        });
        QTRY_COMPARE(editor.stages().value(1), "2 b|http://example.org/data/Emma/part/2");
    }
};

EDITOR_TEST_MAIN(ValuesTest)
#include "ValuesTest.moc"
