#include "tests/editor/Editor.h"

#include <QAbstractItemModelTester>
#include <QHeaderView>
#include <QInputDialog>
#include <QLabel>

using namespace sowl;

namespace {

const Path records = "/templates/0/steps/0";

QByteArray booksWith(const QByteArray &steps)
{
    return "{command: 'onto-elem', typeof: 'ex:Book', selector: 'li', steps: [{command: 'value-of', property: "
           "'ex:name', selector: 'b'}, "
           + steps + "]}";
}

void open(Editor &editor, const QByteArray &rows, const QByteArray &steps)
{
    editor.site.serve("/", "<!DOCTYPE html><html lang=en><meta charset=utf-8><style>li {padding: 9px}</style><ul>"
                               + rows + "</ul>");
    editor.openScenario(booksWith(steps));
}

QString headerOf(const Editor &editor, int column)
{
    return editor.part<QTableView>("table")
        ->model()
        ->headerData(column, Qt::Horizontal, Qt::AccessibleDescriptionRole)
        .toString();
}

void typeIntoCell(Editor &editor, const QString &row, const QString &title, const QString &text,
                  const QStringList &answers = {})
{
    editor.click(editor.cell(row, title));
    editor.records();
    auto *table = editor.part<QTableView>("table");
    QTest::keyClick(table, Qt::Key_X);
    auto *line = qobject_cast<QLineEdit *>(table->indexWidget(table->currentIndex()));
    QVERIFY(line);
    line->setText(text);
    editor.author(Gesture().then([line] { QTest::keyClick(line, Qt::Key_Return); }), answers);
}

void pressAndAnswer(Editor &editor, const QString &tool, const QStringList &answers)
{
    editor.records();
    editor.author(Gesture().then([&] { editor.pressRecordTool(tool); }), answers);
}

/// The ids of the elements that have something drawn along their upper edge.
QString marked(Editor &editor)
{
    std::optional<QString> ids;
    editor.window.page().view().page()->runJavaScript(R"([...document.querySelectorAll('[id]')].filter(element => {
        const box = element.getBoundingClientRect();
        return document.querySelector('canvas')?.getContext('2d').getImageData(box.x + 3, box.y + 4, 1, 1).data[3] > 0;
    }).map(element => element.id).join(' '))",
                                                      [&](const QVariant &answer) { ids = answer.toString(); });
    return QTest::qWaitFor([&] { return ids.has_value(); }, 30'000) ? *ids : "no answer";
}

QByteArray concert(const QByteArray &id, const QByteArray &title, const QByteArray &days, const QByteArray &hall,
                   const QByteArray &town, const QByteArray &cast)
{
    return "<a class=event href=/event/" + id + "><h3>" + title + "</h3><span class=when>" + days
           + "</span> <span class=hall>" + hall + "</span> " + town + " <span class=cast>" + cast + "</span></a>";
}

} // namespace

class RecordsTest : public QObject
{
    Q_OBJECT

private slots:
    void aNestedModelIsBuiltByDragsAndCorrectedByPointing()
    {
        Editor editor;
        editor.site.serve(
            "/",
            "<!DOCTYPE html><html lang=en><meta charset=utf-8><style>a {display: block} h3 {margin: 8px 0 "
            "0}</style><main>"
                + concert("1", "Spring Songs", "3–5 May 2024", "Old Mill", "<span class=town>Brno</span>",
                          "Ann Lee, Bo Ek and Cy Young")
                + concert("2", "Organ Night", "9 June 2024", "St James", "<span class=town>Jihlava</span>", "Bo Ek")
                + concert("3", "Late Quartets", "30 June – 2 July 2024", "Red Barn", "<em>Telč</em>",
                          "Di Fox and Ann Lee")
                + concert("4", "Brass", "1 August 2024", "Stadium", "<span class=town>Brno</span>", "Cy Young")
                + "</main>");
        editor.openAddress(editor.site.url());
        editor.loadOntology(FIXTURES "/events.ttl");

        const Path span = records + "/steps/1";
        const Path place = records + "/steps/2";
        editor.dragTermToPage("ev:Event", "=Organ Night");
        editor.dragTermToPage("ev:name", "=Organ Night", {"Its text"});
        editor.dragTerm("ev:timeSpan", records);
        editor.dragElement("=3–5 May", span, {"One for each different"});
        editor.dragTerm("ev:begin", span);
        editor.dragElement("=3–5 May", span + "/steps/1", {"Its text"});
        editor.dragTerm("ev:end", span);
        editor.dragElement("=3–5 May", span + "/steps/2", {"Its text"});
        editor.dragTerm("ev:place", records);
        editor.dragElement("=Old Mill", place, {"One for each different"});
        editor.dragTerm("ev:within", place);
        editor.dragElement("=Brno", place + "/steps/1", {"One for each different"});
        editor.dragTerm("ev:performer", records);
        editor.dragElement("=Ann Lee, Bo", records + "/steps/3", {"Several: Ann Lee | Bo Ek | Cy Young"});
        editor.setPicking(false);
        QCOMPARE(editor.records().first(),
                 "name|time span|time span › begin|time span › end|place|place › within|performer");
        QCOMPARE(editor.records()[3],
                 "Late Quartets|30 June – 2 July 2024|2024-06-30|2024-07-02|Red Barn||Di Fox + Ann Lee");
        QCOMPARE(headerOf(editor, 5), "3 of 4");

        editor.click(editor.cell("Late Quartets", "place › within"));
        editor.pressRecordTool("Correct");
        editor.clickElement("=Telč");
        QTRY_VERIFY2(editor.status().contains("has changed in 1 row(s): nothing → “Telč”"),
                     qPrintable(editor.status()));
        QVERIFY(!editor.window.page().view().isPicking());

        const auto event = [](const QString &name, const QString &cast, const QString &hall, const QString &town,
                              const QString &days) {
            return "Event name=" + name + u' ' + cast + " place=[<place/" + hall + " within=[<town/" + town
                   + "]] timeSpan=[<timespan/" + days + ']';
        };
        const QString ann = "performer=[<person/ann-lee> Person name=Ann Lee]";
        const QString bo = "performer=[<person/bo-ek> Person name=Bo Ek]";
        const QString cy = "performer=[<person/cy-young> Person name=Cy Young]";
        const QString di = "performer=[<person/di-fox> Person name=Di Fox]";
        QCOMPARE(recordsOf(editor.preview()),
                 QStringList(
                     {event("Brass", cy, "stadium> Place name=Stadium", "brno> Town name=Brno",
                            "1-august-2024> TimeSpan begin=2024-08-01^date end=2024-08-01^date name=1 August 2024"),
                      event("Late Quartets", ann + u' ' + di, "red-barn> Place name=Red Barn", "telc> Town name=Telč",
                            "30-june-2-july-2024> TimeSpan begin=2024-06-30^date end=2024-07-02^date name=30 June – 2 "
                            "July 2024"),
                      event("Organ Night", bo, "st-james> Place name=St James", "jihlava> Town name=Jihlava",
                            "9-june-2024> TimeSpan begin=2024-06-09^date end=2024-06-09^date name=9 June 2024"),
                      event("Spring Songs", ann + u' ' + bo + u' ' + cy, "old-mill> Place name=Old Mill",
                            "brno> Town name=Brno",
                            "3-5-may-2024> TimeSpan begin=2024-05-03^date end=2024-05-05^date name=3–5 May 2024")}));
    }

    void eachClassHasATableThatFollowsEdits()
    {
        Editor editor;
        open(editor,
             "<li><b>Emma</b> <i>120</i> <u>Ann</u><li><b>Kim</b> <i>many</i> <u>Bo</u><li><b>Lear</b> "
             "<u>Ann</u><li><b>Ada</b> <i>9</i>",
             "{command: 'value-of', property: 'ex:count', selector: 'i', type: 'xsd:integer'}, {command: 'onto-elem', "
             "rel: 'ex:author', "
             "typeof: 'ex:Person', selector: 'u', about: 'p/{ex:name}', steps: [{command: 'value-of', property: "
             "'ex:name', selector: '.'}]}");
        auto *table = editor.part<QTableView>("table");
        const QAbstractItemModelTester tester(table->model());
        QCOMPARE(editor.records(),
                 QStringList({"name|count|author", "Emma|120|Ann", "Kim|many|Bo", "Lear||Ann", "Ada|9|"}));
        QCOMPARE(headerOf(editor, 1), "3 of 4 1 do(es) not fit");
        auto *classes = editor.part<QTabBar>("classes");
        QCOMPARE(classes->tabText(0) + u'|' + classes->tabText(1), "Book  4|Person  2");

        const auto names = [&] {
            return editor.records().mid(1).replaceInStrings(QRegularExpression("\\|.*"), "").join(u' ');
        };
        QHeaderView *header = table->horizontalHeader();
        editor.click(header->mapTo(&editor.window, QPoint(header->sectionViewportPosition(1) + 20, 8)));
        QTRY_COMPARE(names(), "Ada Emma Kim Lear");
        editor.part<QLineEdit>("recordFilter")->setText("ann");
        QTRY_COMPARE(names(), "Emma Lear");
        editor.window.document().amend("edit",
                                       [](Json &scenario) { editable(scenario, records + "/selector") = "li:has(i)"; });
        QTRY_COMPARE(names(), "Emma");
        QCOMPARE(editor.site.requestCount("/"), 1);

        editor.part<QLineEdit>("recordFilter")->clear();
        classes->setCurrentIndex(1);
        QTRY_COMPARE(editor.records(), QStringList({"name", "Ann", "Bo"}));
    }

    void aChosenRowHasJustItsOwnValuesMarked()
    {
        Editor editor;
        open(editor,
             "<li><b id=a>Emma</b> <u id=a1>Ann</u><li><b id=b>Kim</b> <u id=b1>Bo</u><li><b id=c>Lear</b> <u "
             "id=c1>Ann</u>",
             "{command: 'onto-elem', rel: 'ex:author', selector: 'u', about: 'p/{ex:name}', steps: [{command: "
             "'value-of', property: 'ex:name', selector: '.'}]}");
        QTRY_COMPARE(marked(editor), "a a1 b b1 c c1");
        editor.click(editor.cell("Lear", "author"));
        QTRY_COMPARE(marked(editor), "c c1");
        QVERIFY(editor.part<QTextEdit>("card")->toPlainText().startsWith("■ name  Lear\n■ author  Ann\n"));
        QCOMPARE(editor.window.document().selection(), records + "/steps/1/steps/0");
        editor.click(editor.step(records));
        QTRY_COMPARE(marked(editor), "a a1 b b1 c c1");
    }

    void labelsCoverNoText()
    {
        Editor editor;
        editor.site.serve("/", "<!DOCTYPE html><table cellspacing=0 style='margin: 40px'><tr><th>Title of the "
                               "book<th>Its note<tr><td>Emma "
                               "Woodhouse<td>worn and torn<tr><td>Kim of Lahore<td>as good as new</table>");
        editor.openScenario(
            "{command: 'onto-elem', selector: 'tr:has(td)', steps: [{command: 'value-of', property: 'ex:name', "
            "selector: 'td:first-child'}, {command: 'value-of', property: 'ex:note', selector: 'td + td'}]}");
        // A label is the only thing that is drawn solid over several lines.
        const auto labelPixels = [&](const QString &where) {
            std::optional<int> count;
            editor.window.page().view().page()->runJavaScript(QString(R"((boxes => {
                const pen = document.querySelector('canvas')?.getContext('2d');
                let count = 0;
                for (const {x, y, width, height} of boxes)
                    count += pen?.getImageData(x + 3, y + 4, width - 6, height - 8).data.filter((alpha, at) => at % 4 == 3 && alpha == 255).length;
                return count;
            })(%1))")
                                                                  .arg(where),
                                                              [&](const QVariant &answer) { count = answer.toInt(); });
            return QTest::qWaitFor([&] { return count.has_value(); }, 30'000) ? *count : -1;
        };
        const QString outside =
            "[...document.querySelectorAll('table')].flatMap(table => { const box = table.getBoundingClientRect();"
            "return [new DOMRect(0, box.y, box.x, box.height + 30), new DOMRect(box.right, box.y, 80, box.height), "
            "new DOMRect(box.x, box.bottom, box.width, 30)]; })";
        QTRY_VERIFY(labelPixels(outside) > 300);
        QCOMPARE(labelPixels("[...document.querySelectorAll('th, td')].map(cell => { const range = new Range; "
                             "range.selectNodeContents(cell); return range.getBoundingClientRect(); })"),
                 0);
    }

    void aWrongColumnIsLearntAgainAndTheChangeIsShown()
    {
        Editor editor;
        open(editor,
             "<li><b>Emma</b> <i>B2</i> <u>worn</u><li><b>Kim</b> <i>C7</i> <u>new</u><li><b>Ada</b> <i>A1</i> "
             "<u>torn</u>",
             "{command: 'value-of', property: 'ex:note', selector: 'i'}");
        editor.click(editor.cell("Kim", "note"));
        editor.pressRecordTool("Correct");
        QVERIFY(editor.status().contains("Click the right “note”"));
        editor.clickElement("=new");
        QCOMPARE(editor.records(), QStringList({"name|note", "Emma|worn", "Kim|new", "Ada|torn"}));
        QCOMPARE(editor.status(), "“note” has changed in 3 row(s): “B2” → “worn”.");
        const QAbstractItemModel *model = editor.part<QTableView>("table")->model();
        QCOMPARE(model->index(2, 1).data(Qt::AccessibleDescriptionRole), "Before the last edit: A1");
        QVERIFY(!model->index(2, 0).data(Qt::BackgroundRole).isValid());
        editor.click(editor.centreOf(editor.part<QWidget>("undoChange")));
        QCOMPARE(editor.records().last(), "Ada|A1");
    }

    void aClickThatRewiresAStepSaysSo()
    {
        Editor editor;
        open(editor, "<li><b>Emma</b> <u>worn</u><li><b>Kim</b> <u>new</u>", "");
        editor.click(editor.step(records + "/steps/0"));
        editor.clickElement("=new");
        QTRY_COMPARE(editor.status(), "“name” has changed in 2 row(s): “Emma” → “worn”.");
        QVERIFY(editor.part<QWidget>("undoChange")->isVisible());
    }

    void aMarkedPartBecomesAColumnOrCorrectsOne()
    {
        Editor editor;
        open(editor,
             "<li><b>Emma</b> <i>Sold on 2 May 2014 to Ann Lee (Brno)</i><li><b>Kim</b> <i>Lent on 19 June 2015 to Bo "
             "Ek (Telč)</i>"
             "<li><b>Ada</b> <i>Sold on 1 July 2016 to Cy van Young (Zlín)</i>",
             "{command: 'value-of', property: 'ex:note', selector: 'i'}");
        editor.records();
        editor.pressRecordTool("Column");
        editor.dragAcross("2 May 2014", "Sold on 2 May 2014 to");
        editor.click(editor.cell("Kim", "note"));
        editor.pressRecordTool("Correct");
        editor.dragAcross("Bo Ek", "2015 to Bo Ek (");
        QCOMPARE(editor.records().mid(1),
                 QStringList({"Emma|Ann Lee|2014-05-02", "Kim|Bo Ek|2015-06-19", "Ada|Cy van Young|2016-07-01"}));
    }

    void aCellIsCorrectedByTyping()
    {
        Editor editor;
        open(editor, "<li><b>Emma</b> <i>red ~ old</i> <u>B2</u><li><b>Kim</b> <i>new</i> <u>C7</u>",
             "{command: 'value-of', property: 'ex:note', selector: 'u'}");
        typeIntoCell(editor, "Kim", "note", "absent");
        QVERIFY2(editor.status().contains("does not have \"absent\""), qPrintable(editor.status()));
        typeIntoCell(editor, "Kim", "note", "new");
        QCOMPARE(editor.records().mid(1), QStringList({"Emma|red ~ old", "Kim|new"}));
        typeIntoCell(editor, "Emma", "note", "red | old");
        QCOMPARE(editor.records().mid(1), QStringList({"Emma|red + old", "Kim|new"}));
    }

    void aValueThatIsWrittenOnceHoldsForTheRowsBelow()
    {
        Editor editor;
        open(editor,
             "<li><i>poems</i> <b>Emma</b><li><i></i> <b>Kim</b><li><i></i> <b>Lear</b><li><i>plays</i> "
             "<b>Ada</b><li><i></i> <b>Max</b>",
             "{command: 'value-of', property: 'ex:note', selector: 'i'}");
        editor.click(editor.cell("Lear", "note"));
        editor.pressRecordTool("Correct");
        editor.clickElement("=poems");
        QCOMPARE(editor.records().mid(1).join(u' '), "Emma|poems Kim|poems Lear|poems Ada|plays Max|plays");
    }

    void theIdentityFollowsARenamedColumn()
    {
        Editor editor;
        editor.begin(
            "<table><tr><th>Shelf code<th>Note<tr><td>B-12<td>worn<tr><td>C-7<td>new<tr><td>A-1<td>worn</table>");
        editor.suggest();
        editor.addSuggestedSteps();
        editor.click(editor.cell("C-7", "shelf code"));
        const QList<QAction *> actions = editor.part<QTableView>("table")->actions();
        const auto dialog = [] { return qobject_cast<QInputDialog *>(QApplication::activeModalWidget()); };
        editor.records();
        editor.perform(Gesture()
                           .then([&] { (*std::ranges::find(actions, "Rename", &QAction::iconText))->trigger(); })
                           .then("a dialog", dialog, [&] {
                               dialog()->setTextValue("call number");
                               dialog()->accept();
                           }));
        QCOMPARE(editor.records().first(), "call number|note");
        QVERIFY2(editor.spelled(records + "/about").endsWith("/{callNumber|slug}"),
                 qPrintable(editor.spelled(records)));
        QVERIFY(editor.spelled("/ontology/resources").contains("uri:callNumber")
                && !editor.spelled({}).contains("shelfCode"));

        editor.drag(editor.term("ex:name"),
                    editor.part<QTableView>("table")->horizontalHeader()->mapTo(&editor.window, QPoint(20, 10)));
        QTRY_COMPARE(editor.records().first(), "name|note");
        QVERIFY(editor.spelled(records + "/about").endsWith("/{ex:name|slug}"));

        editor.click(editor.step(records + "/steps/0"));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        for (const char *typed : {"ex:not", "ex:note", "ex:notes"})
            editor.part<QLineEdit>("property")->setText(typed);
        QVERIFY(editor.spelled(records + "/about").endsWith("/{ex:notes|slug}"));

        editor.click(editor.cell("C-7", "notes"));
        editor.records();
        editor.author(Gesture().then([&] { (*std::ranges::find(actions, "Remove", &QAction::iconText))->trigger(); }),
                      {});
        QCOMPARE(editor.records().first(), "note");
        QVERIFY2(editor.status().contains("Choose another identity"), qPrintable(editor.status()));
    }

    void aCellOfAnotherPageIsCorrectedAndTheOtherPagesKeepTheirValues()
    {
        Editor editor;
        const auto detail = [&](const QByteArray &name, const QByteArray &label, const QByteArray &note) {
            editor.site.serve('/' + name, "<h1>" + name + "</h1><dl><dt>Shelf<dd>S" + name + "<dt>" + label + "<dd>"
                                              + note + "</dl>");
        };
        detail("Emma", "Note", "worn");
        detail("Kim", "Remark", "new");
        detail("Ada", "Note", "torn");
        editor.site.serve("/", "<ul><li><a href=/Emma>Emma</a><li><a href=/Kim>Kim</a><li><a href=/Ada>Ada</a></ul>");
        editor.openScenario("{command: 'onto-elem', typeof: 'ex:Book', selector: 'li', steps: [{command: 'value-of', "
                            "property: 'ex:name', "
                            "selector: 'a'}, {command: 'call-template', name: 'detail', selector: 'a'}]}",
                            "{name: 'detail', steps: [{command: 'value-of', property: 'ex:maker', selector: {type: "
                            "'label', value: 'Shelf'}}]}");
        editor.records();
        editor.click(editor.element("=Emma"));
        editor.awaitPage(editor.site.url("/Emma"));
        QCOMPARE(editor.records(), QStringList({"maker", "SEmma"}));
        editor.dragTermToPage("ex:note", "=worn");
        editor.preview();

        editor.click(editor.cell("Kim", "note"));
        editor.awaitPage(editor.site.url("/Kim"));
        editor.records();
        editor.pressRecordTool("Correct");
        editor.clickElement("=new");
        QCOMPARE(recordsOf(editor.preview()).join(u' '), "Book maker=SAda name=Ada note=torn Book maker=SEmma "
                                                         "name=Emma note=worn Book maker=SKim name=Kim note=new");
    }

    void aRelationDroppedOnANestedNameReplacesItsRelation()
    {
        Editor editor;
        open(editor, "<li><b>Emma</b> <u>Ann</u>",
             "{command: 'onto-elem', rel: 'ex:maker', selector: 'u', steps: [{command: 'value-of', property: "
             "'ex:name', selector: '.'}]}");
        editor.drag(editor.term("ex:author"), editor.cell("Emma", "maker"));
        QTRY_COMPARE(editor.records(), QStringList({"name|author", "Emma|Ann"}));
    }

    void aRowIsMarkedAsNoRecord()
    {
        Editor editor;
        open(editor, "<li><b>Emma</b><li class=ad><b>Buy</b><li><b>Kim</b><li class=ad><b>Sell</b>", "");
        editor.click(editor.cell("Buy", "name"));
        pressAndAnswer(editor, "No Record", {});
        QCOMPARE(editor.records(), QStringList({"name", "Emma", "Kim"}));
        QVERIFY2(editor.status().startsWith("There were 4 record(s), and are 2 now."), qPrintable(editor.status()));
    }

    void aListIsSplitByChoosingItsParts()
    {
        Editor editor;
        open(editor, "<li><b>Emma</b> <i>Lee, A.; Ek, B.</i><li><b>Kim</b> <i>Fox, D.</i>",
             "{command: 'value-of', property: 'ex:author', selector: 'i'}");
        editor.click(editor.cell("Emma", "author"));
        pressAndAnswer(editor, "Split", {"Lee, A. | Ek, B.", "Individuals"});
        QCOMPARE(
            recordsOf(editor.preview()).first(),
            "Book author=[<person/ek-b> Person name=Ek, B.] author=[<person/lee-a> Person name=Lee, A.] name=Emma");
    }

    void theResultOfAPreviewIsMarkedOnceTheStepsChange()
    {
        Editor editor;
        open(editor, "<li><b>Emma</b> <i>worn</i>", "");
        editor.preview();
        const QWidget *notice = editor.part<QWidget>("staleNotice");
        QVERIFY(notice->isHidden());
        editor.dragTermToPage("ex:note", "=worn");
        QVERIFY(!notice->isHidden());
        QCOMPARE(editor.records().last(), "Emma|worn");
        editor.action("Undo")->trigger();
        QVERIFY(notice->isHidden());
    }

    void theBrowserTellsWhatIsHiddenAndWhatListens()
    {
        Editor editor;
        open(editor,
             "<style>.narrow {display: none}</style><li><b>Emma</b> <i class=tag>old</i> <i class=tag>red</i> <i "
             "class='tag narrow'>o.</i>"
             "<li><b>Kim</b> <i class=tag>new</i> <i class='tag narrow'>n.</i></ul><div "
             "id=more>Older</div><script>more.addEventListener('click', () => {})</script>",
             "");
        editor.dragTermToPage("ex:note", "=old");
        QCOMPARE(editor.records().mid(1), QStringList({"Emma|old + red", "Kim|new"}));
        editor.dragElement("=Older", "/templates/0", {"(cancel)"});
        QVERIFY2(editor.offered.contains("The next page"), qPrintable(editor.offered.join(u'|')));
    }
};

EDITOR_TEST_MAIN(RecordsTest)
#include "RecordsTest.moc"
