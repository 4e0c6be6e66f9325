#include "tests/editor/Editor.h"
#include "tests/support/ReconciliationStandIn.h"

#include <QDockWidget>
#include <QLineEdit>
#include <QTableView>
#include <QTreeWidget>

using namespace sowl;

namespace {

const Path town = "/templates/0/steps/0/steps/1";
const QByteArray books = "{command: 'onto-elem', typeof: 'ex:Book', selector: 'li', about: '{ex:name}', steps: ["
                         "{command: 'value-of', property: 'ex:name', selector: 'b'},"
                         "{command: 'value-of', property: 'rdfs:seeAlso', selector: 'i'}]}";

void openBooks(Editor &editor, const QByteArray &towns)
{
    QByteArray html = "<!DOCTYPE html><meta charset=utf-8><ul>";
    for (char name = 'A'; const QByteArray &one : towns.split('|'))
        html += "<li><b>" + QByteArray(1, name++) + "</b> <i>" + one + "</i>";
    editor.site.serve("/", html);
    editor.openScenario(books);
}

QString reviewOf(const Editor &editor)
{
    const auto *table = editor.part<QTableView>("linkTable");
    QStringList rows;
    for (int row = 0; table && row < table->model()->rowCount(); ++row) {
        const auto cell = [&](int column) { return table->model()->index(row, column).data().toString(); };
        rows += cell(0) + u' ' + cell(1) + u' ' + cell(2).section(u'/', -1);
    }
    return rows.join(u'|');
}

void closeReview(Editor &editor)
{
    editor.part<QTableView>("linkTable")->window()->close();
    QTRY_VERIFY(!editor.part<QTableView>("linkTable"));
    Editor::activate(editor.window);
}

/// The ends of the links in the Preview, by their books.
QString linksOf(Editor &editor)
{
    QStringList links;
    for (const QString &record : QString(editor.preview()).split("a ex:Book").mid(1))
        links += record.contains("seeAlso") ? record.section("seeAlso", 1).section(u'>', 0, 0).section(u'/', -1) : "-";
    return links.join(u' ');
}

const QByteArray shapes =
    "@prefix sh: <http://www.w3.org/ns/shacl#> . @prefix ex: <http://example.org/things#> ."
    "@prefix shop: <http://shop.example/terms/> . [] sh:targetClass ex:Book; sh:property"
    "[sh:path ex:name; sh:minCount 1; sh:pattern '^[AC]'], [sh:path shop:p17; sh:name 'shelf'; sh:minCount 1] .";

} // namespace

class LinkingTest : public QObject
{
    Q_OBJECT

private slots:
    void aDroppedTableLinksAValueAndAClickOrAKeySettlesTheRest()
    {
        Editor editor;
        openBooks(editor, "Newton|Upper Orby|Cesky Brod|newton|Atlantis|Hesk");
        const QString table = editor.writeFile(
            "Our Towns.csv",
            "Code;Town;Former name;Page\n1;Upper Orby;;http://t.example/1\n2;Newton;;http://t.example/2\n"
            "3;Newton;;http://t.example/3\n4;Český Brod;;http://t.example/4\n5;Moor;Hesk;http://t.example/5\n");
        editor.dragFile(QUrl::fromLocalFile(table), editor.step(town));
        QTRY_COMPARE(
            reviewOf(editor),
            "Newton 2 Several match|Atlantis 1 No match|Cesky Brod 1 Perhaps Český Brod|Hesk 1 5|Upper Orby 1 1");
        QCOMPARE(editor.spelled("/lookups"), "our-towns:{location:Our Towns.csv, key:[Town, Former name], value:Page, "
                                             "decisions:given-our-towns.decisions.csv}");

        auto *candidates = editor.part<QTreeWidget>("candidates");
        QTreeWidgetItem *third = candidates->findItems("http://t.example/3", Qt::MatchExactly, 3).value(0);
        QVERIFY(third);
        QCOMPARE(third->text(1), "Newton (3)");
        QTest::mouseClick(candidates->viewport(), Qt::LeftButton, {}, candidates->visualItemRect(third).center());
        QTRY_VERIFY(reviewOf(editor).startsWith("Newton 2 3|"));
        QTest::keyClicks(editor.part<QTableView>("linkTable"), "01");
        QCOMPARE(reviewOf(editor), "Newton 2 3|Atlantis 1 No link, as decided|Cesky Brod 1 4|Hesk 1 5|Upper Orby 1 1");
        QVERIFY(editor.readFile("given-our-towns.decisions.csv").contains("Newton,http://t.example/3,Newton,user"));
        closeReview(editor);
        QCOMPARE(linksOf(editor), "3 1 4 3 - 5");
        QCOMPARE(editor.problems(), QStringList());
    }

    void aCodeListIsDroppedOnAColumn()
    {
        Editor editor;
        openBooks(editor, "Novel|poem");
        const QString list = editor.writeFile(
            "kinds.ttl", "@prefix s: <http://www.w3.org/2004/02/skos/core#> ."
                         "<http://k.example/n> s:prefLabel 'novel'@en . <http://k.example/p> s:prefLabel 'poems'@en .");
        editor.dragFile(QUrl::fromLocalFile(list), editor.cell("Novel", "see also"));
        QTRY_COMPARE(reviewOf(editor), "poem 1 Perhaps poems|Novel 1 n");
        closeReview(editor);
        QTRY_VERIFY2(editor.problems().join(u' ').contains("has no entry for \"poem\""),
                     qPrintable(editor.problems().join(u'\n')));
        QCOMPARE(editor.at("/ontology/imports").size(), 1);
    }

    void aDroppedServiceIsAskedOnce()
    {
        const ReconciliationStandIn service({{"1", "Upper Orby"}, {"2", "Lower Orby"}, {"3", "Newton"}});
        Editor editor;
        openBooks(editor, "Orby|Newton");
        editor.dragFile(QUrl(service.address()), editor.step(town));
        QTRY_COMPARE(reviewOf(editor), "Orby 1 Perhaps Upper Orby|Newton 1 3");
        QTest::keyClick(editor.part<QTableView>("linkTable"), Qt::Key_2);
        closeReview(editor);
        QCOMPARE(linksOf(editor), "2 3");
        QCOMPARE(service.batches(), (QList<QStringList>{{"Newton", "Orby"}}));
    }

    void whatCannotLinkChangesNothing()
    {
        Editor editor;
        openBooks(editor, "Orby");
        for (const QUrl &url : {QUrl::fromLocalFile(editor.writeFile("t.csv", "Name,IRI\nBrno,http://t.example/1\n")),
                                QUrl(editor.site.url())}) {
            editor.dragFile(url, editor.step(town));
            QVERIFY(editor.takeMessage().contains("not linked"));
            QVERIFY(!editor.window.document().isModified());
        }
    }

    void aViolationLeadsToItsRecordAndStep()
    {
        Editor editor;
        openBooks(editor, "x|y");
        editor.loadOntology(editor.writeFile("shapes.ttl", shapes));
        QTRY_COMPARE(editor.spelled("/settings"), "shapes:shapes.ttl");
        editor.window.document().select(town);
        const QAbstractItemModel *terms = editor.part<QTreeView>("terms")->model();
        QTRY_COMPARE(terms->index(0, 0).data().toString().section(u' ', 0, 2), "Required for ex:Book");
        QCOMPARE(terms->rowCount(terms->index(0, 0)), 2);

        editor.preview();
        QTRY_COMPARE(editor.problems(true).filter("it does not match").size(), 1);
        QCOMPARE(editor.problems(true).filter("shop:p17: a value is required").size(), 1);
        auto *problems = editor.part<QTreeWidget>("problems");
        for (int row = 0; row < problems->topLevelItemCount(); ++row) {
            QTreeWidgetItem *item = problems->topLevelItem(row);
            if (!(item->text(0) + item->text(1)).contains("it does not match"))
                continue;
            problems->window()->findChild<QDockWidget *>("problemsDock")->raise();
            QTest::mouseClick(problems->viewport(), Qt::LeftButton, {},
                              problems->visualItemRect(item).topLeft() + QPoint(60, 8));
        }
        QTRY_COMPARE(toQt(editor.window.document().selection()), "/templates/0/steps/0/steps/0");
    }

    void suggestLooksForWhatTheShapesRequire()
    {
        Editor editor;
        editor.begin(
            "<h1>Books</"
            "h1><table><tr><th>Name<th>Shelf<tr><td>Amos<td>left<tr><td>Cato<td>right<tr><td>Candide<td>top</table>");
        editor.loadOntology(editor.writeFile("shapes.ttl", shapes));
        QTRY_VERIFY(editor.at("/settings").contains("shapes"));
        editor.part<QLineEdit>("termFilter")->setText("shop:p17");
        QTRY_COMPARE(editor.part<QTreeView>("terms")->model()->index(0, 0).data(), "shop:p17");
        editor.suggest();
        editor.addSuggestedSteps();
        QVERIFY2(editor.spelled("/templates/0").contains("property:shop:p17"),
                 qPrintable(editor.spelled("/templates/0")));
    }
};

EDITOR_TEST_MAIN(LinkingTest)
#include "LinkingTest.moc"
