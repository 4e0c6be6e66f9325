#include "tests/editor/Editor.h"

#include <QLabel>
#include <QScrollBar>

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

const QByteArray rowsWithNames = "{command: 'onto-elem', typeof: 'ex:Book', selector: 'li', steps: ["
                                 "{command: 'value-of', property: 'ex:name', selector: 'b'}, {command: 'value-of', "
                                 "property: 'ex:count', selector: 'i'},"
                                 "{command: 'value-of', property: 'ex:note', text: 'constant'}]}";

/// Each row is a screenful from the next. The count of the name `A` is the element `A1`.
QByteArray listOf(const QByteArray &namesAndCounts)
{
    QByteArray html =
        "<!DOCTYPE html><style>li {margin-bottom: 1000px} b, i {display: block; padding: 8px}</style><ul>";
    for (const QByteArray &row : namesAndCounts.split(' ')) {
        const QByteArray name = row.left(1);
        html += "<li id=row" + name + "><b id=" + name + ">" + name + "</b>";
        for (int place = 1; place < row.size(); ++place)
            html += " <i id=" + name + QByteArray::number(place) + ">" + row[place] + "</i>";
    }
    return html + "</ul>";
}

QVariant evaluate(Editor &editor, const QString &script)
{
    QEventLoop loop;
    QVariant answer;
    editor.window.page().view().page()->runJavaScript(script, [&](const QVariant &value) {
        answer = value;
        loop.quit();
    });
    loop.exec();
    return answer;
}

/// The ids of the names and counts in view whose middle is tinted orange.
QString pointedOut(Editor &editor)
{
    return evaluate(editor, R"([...document.querySelectorAll('b, i')].filter(element => {
        const box = element.getBoundingClientRect();
        const pen = document.querySelector('canvas')?.getContext('2d');
        const [red, , blue] = pen?.getImageData(box.x + box.width / 2, box.y + box.height / 2, 1, 1).data ?? [];
        return red > blue;
    }).map(element => element.id).join(' '))")
        .toString();
}

/// Clicks the start of the cell in the row where `name` stands.
void clickCell(Editor &editor, const QString &name, const QString &header, int indent = 0)
{
    auto *table = editor.part<QTableView>("table");
    const QAbstractItemModel *model = table->model();
    QModelIndex row;
    int column = -1;
    for (int at = 0; at < model->columnCount(); ++at) {
        column = model->headerData(at, Qt::Horizontal) == header ? at : column;
        row = model->match(model->index(0, at), Qt::DisplayRole, name, 1, Qt::MatchExactly).value(0, row);
    }
    const QModelIndex cell = row.siblingAtColumn(column);
    QVERIFY2(cell.isValid(), qPrintable(name + u' ' + header));
    table->scrollTo(cell);
    const QRect area = table->visualRect(cell);
    editor.click(table->viewport()->mapTo(&editor.window, QPoint(area.left() + 4 + indent, area.center().y())));
}

#define AWAIT_POINTED_OUT(ids) QTRY_COMPARE_WITH_TIMEOUT(pointedOut(editor), ids, 10'000)
#define AWAIT_STATUS(words)                                                                                            \
    QTRY_VERIFY2_WITH_TIMEOUT(editor.status().contains(words), qPrintable(editor.status()), 10'000)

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
        const auto found = problems->findItems("<b>none", Qt::MatchContains);
        QCOMPARE(found.size(), 1);
        QTreeWidgetItem *missed = found.first();
        QVERIFY(missed->toolTip(0).contains("&lt;b&gt;none"));
        problems->parentWidget()->raise();
        QTRY_VERIFY(!problems->visibleRegion().isEmpty());
        editor.click(problems->viewport()->mapTo(&editor.window, problems->visualItemRect(missed).center()));
        QCOMPARE(editor.window.document().selection(), "/templates/0/steps/0/steps/0/steps/0");
        editor.awaitPage(editor.site.url("/1"));
    }

    void aCellLeadsToItsStepAndElement()
    {
        Editor editor;
        editor.site.serve("/", listOf("A5") + "<a href=/2>next</a>");
        editor.site.serve("/2", listOf("B5 C5 D567"));
        editor.openScenario("{command: 'paginate', selector: 'a', steps: [" + rowsWithNames + "]}");
        editor.preview();
        const Path records = "/templates/0/steps/0/steps/0";
        clickCell(editor, "C", "ex:count");
        QCOMPARE(editor.window.document().selection(), records + "/steps/1");
        editor.awaitPage(editor.site.url("/2"));
        AWAIT_POINTED_OUT("C1");

        auto *table = editor.part<QTableView>("table");
        clickCell(editor, "D", "ex:count", table->fontMetrics().horizontalAdvance("5 | "));
        AWAIT_POINTED_OUT("D2");
        QTest::keyClick(table, Qt::Key_Return);
        AWAIT_POINTED_OUT("D3");
        AWAIT_STATUS("Value 3 of 3");

        clickCell(editor, "B", "IRI");
        QCOMPARE(editor.window.document().selection(), records);
        AWAIT_POINTED_OUT("B B1");
        clickCell(editor, "B", "ex:note");
        QCOMPARE(editor.window.document().selection(), records + "/steps/2");
        AWAIT_STATUS("not from one element");
        AWAIT_POINTED_OUT("");

        editor.window.document().edit("swap", [&](Json &scenario) {
            Json &steps = scenario[Json::json_pointer(records + "/steps")];
            std::swap(steps[0], steps[1]);
            return records;
        });
        clickCell(editor, "B", "ex:name");
        QCOMPARE(editor.window.document().selection(), records + "/steps/1");
    }

    void aChangedPageNeverLeadsToAnotherRow()
    {
        Editor editor;
        editor.site.serve("/", "<a href=/list>list</a>");
        editor.site.serve("/list", listOf("A1 B2 C3"));
        editor.openScenario("{command: 'call-template', name: 'list', selector: 'a'}",
                            "{name: 'list', steps: [" + rowsWithNames + "]}");
        editor.preview();
        editor.site.serve("/list", listOf("Z3 A2 B9 C3"));
        clickCell(editor, "B", "ex:count");
        AWAIT_STATUS("no longer as the crawl saw it");
        QCOMPARE(pointedOut(editor), "");
        clickCell(editor, "C", "ex:count");
        AWAIT_POINTED_OUT("C1");
    }

    void aDownloadedElementIsFoundAmongWhatScriptsMade()
    {
        Editor editor;
        editor.site.serve("/", listOf("A1 B2 C3")
                                   + "<script>rowA.before(rowC); C1.textContent = 'three'; rowB.outerHTML = '<li "
                                     "id=rowZ><b>Z</b> <i id=Z1>2</i>'</script>");
        editor.openScenario(rowsWithNames);
        editor.window.document().edit("engine", [](Json &scenario) {
            scenario["settings"]["engine"] = "static";
            return Path();
        });
        editor.preview();
        clickCell(editor, "C", "ex:count");
        AWAIT_POINTED_OUT("C1");
        clickCell(editor, "B", "ex:count");
        AWAIT_STATUS("no longer as the crawl saw it");
        AWAIT_POINTED_OUT("");
    }

    void aValueBehindAClickIsPointedOutOnceItIsThere()
    {
        Editor editor;
        editor.site.serve("/", listOf("A1")
                                   + "<button id=next onclick=\"rowA.innerHTML = '<b>B</b> <i id=B1>1</i>'; "
                                     "this.remove()\">next</button>");
        editor.openScenario("{command: 'paginate', selector: 'button', steps: [" + rowsWithNames + "]}");
        editor.preview();
        clickCell(editor, "B", "ex:count");
        AWAIT_STATUS("after a click");
        QCOMPARE(pointedOut(editor), "");
        evaluate(editor, "next.click()");
        AWAIT_POINTED_OUT("B1");
    }

    void aFormIsNotSentAgain()
    {
        Editor editor;
        editor.site.serve("/", listOf("A1"));
        editor.site.serve("/search", listOf("B1"));
        editor.openScenario("{command: 'call-template', name: 'found', url: '/search', form: {q: 'B'}}",
                            "{name: 'found', steps: [" + rowsWithNames + "]}");
        editor.preview();
        clickCell(editor, "B", "ex:count");
        QCOMPARE(editor.window.document().selection(), "/templates/1/steps/0/steps/1");
        AWAIT_STATUS("answer to a form");
        QCOMPARE(pointedOut(editor), "");
        QCOMPARE(editor.site.requestCount("/search"), 1);
    }

    void triplesFillsUpWhileInSight()
    {
        CrawlResult result;
        for (int index = 0; index < 20'000; ++index)
            result.triples.push_back({Term::iri("urn:s:" + std::to_string(index % 7000)), "urn:p",
                                      Term::literal("value " + std::to_string(index))});
        TriplesView view;
        view.showResult(result);
        QVERIFY(view.toPlainText().contains("value 14000"));
        view.show();
        QTRY_VERIFY_WITH_TIMEOUT(view.toPlainText().trimmed().endsWith("13999\" ."), 30'000);
        QCOMPARE(triplesOf(view.toPlainText().toUtf8()).size(), 20'000);
        QCOMPARE(view.verticalScrollBar()->value(), 0);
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
