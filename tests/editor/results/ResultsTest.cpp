#include "tests/editor/Editor.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QSignalSpy>
#include <QSpinBox>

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

template<typename Widget = QLineEdit>
Widget *field(const char *name)
{
    const QWidget *dialog = QApplication::activeModalWidget();
    return dialog ? dialog->findChild<Widget *>(name) : nullptr;
}

/// Presses Run, lets `fill` work in its dialog, and accepts that.
Gesture runWith(Editor &editor, const std::function<void()> &fill)
{
    Gesture gesture;
    gesture.then([&] { editor.press(editor.action("Run…")); });
    gesture.then(
        "the Run dialog", [] { return field<QPushButton>("start"); }, fill);
    return gesture.then([] { QTest::mouseClick(field<QPushButton>("start"), Qt::LeftButton); });
}

QString progressOf(const Editor &editor)
{
    return editor.part<QLabel>("progress")->text();
}

void runToStore(Editor &editor, const std::function<void()> &fill)
{
    const QSignalSpy changes(editor.action("Run…"), &QAction::enabledChanged);
    Gesture gesture = runWith(editor, fill);
    editor.perform(gesture.then("the run's end", [&] { return changes.size() == 2; }));
}

void startRun(
    Editor &editor, const QString &fileName, const std::function<void()> &fill = [] {})
{
    Gesture gesture = runWith(editor, fill);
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
        const [red, , blue, alpha] = pen?.getImageData(box.x + box.width / 2, box.y + box.height / 2, 1, 1).data ?? [];
        return red > blue && alpha > 60;
    }).map(element => element.id).join(' '))")
        .toString();
}

/// Clicks the start of the cell in the row where `name` stands.
void clickCell(Editor &editor, const QString &name, const QString &header, int indent = 0)
{
    editor.click(editor.cell(name, header) + QPoint(indent, 0));
}

#define AWAIT_POINTED_OUT(ids) QTRY_COMPARE(pointedOut(editor), ids)
#define AWAIT_STATUS(words) QTRY_VERIFY2(editor.status().contains(words), qPrintable(editor.status()))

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
        const QAbstractItemModelTester tester(editor.part<QTableView>("table")->model());
        QCOMPARE(recordsOf(editor.preview()).size(), Runner::previewPages);
        QVERIFY(progressOf(editor).contains("Run gets the other pages"));

        startRun(editor, "books.nt");
        QTRY_VERIFY_WITH_TIMEOUT(editor.action("Run…")->isEnabled(), 30'000);
        QCOMPARE(recordsOf(editor.readFile("books.nt")).size(), 13);
        const QAbstractItemModel *table = editor.part<QTableView>("table")->model();
        QCOMPARE(table->rowCount(), 13);
        QCOMPARE(table->headerData(0, Qt::Horizontal), "count");
        QCOMPARE(table->index(12, 0).data(), "12");
    }

    void runWritesASiteToo()
    {
        Editor editor;
        servePages(editor, 2);
        editor.openScenario(pagedBooks);
        startRun(editor, "books.nt", [&] { editor.part<QLineEdit>("site")->setText("www"); });
        QTRY_VERIFY_WITH_TIMEOUT(progressOf(editor).contains("written to books.nt and the site in www"), 30'000);
        QCOMPARE(recordsOf(editor.readFile("www/dump.nt")), recordsOf(editor.readFile("books.nt")));
    }

    void partialRunLeavesTheEarlierFile()
    {
        Editor editor;
        servePages(editor, 3);
        editor.openScenario(pagedBooks);
        // The file comes only now, since the dialog would ask before it takes one that exists.
        editor.site.route("/1", [&](const auto &) {
            editor.writeFile("books.nt", "# Earlier.\n");
            return TestServer::Reply{.status = 404};
        });
        startRun(editor, "books.nt");
        QTRY_VERIFY_WITH_TIMEOUT(editor.action("Run…")->isEnabled(), 30'000);
        QCOMPARE(editor.readFile("books.nt"), "# Earlier.\n");
        QCOMPARE(recordsOf(editor.readFile("books.partial.nt")).size(), 1);
        QVERIFY2(progressOf(editor).contains("so it has left books.nt alone"), qPrintable(progressOf(editor)));
    }

    void runWithAStateAsksOnlyForChangesAndKeepsAFailedPage()
    {
        Editor editor;
        servePages(editor, 3);
        std::atomic<int> unchanged = 0;
        editor.site.route("/1", [&](const TestServer::Request &request) {
            if (request.headers["if-none-match"] != "\"a\"")
                return TestServer::Reply{"<p>No. 1</p><a href=/2>next</a>", 200, {{"ETag", "\"a\""}}};
            ++unchanged;
            return TestServer::Reply{.status = 304};
        });
        editor.openScenario(pagedBooks);
        const auto runTo = [&](const QString &file, const std::function<void()> &fill) {
            startRun(editor, file, fill);
            QTRY_VERIFY_WITH_TIMEOUT(progressOf(editor).contains("written to " + file.section(u'.', 0, 0)), 30'000);
        };
        runTo("first.nt", [] { QTest::keyClicks(field("state"), "weekly"); });
        QVERIFY(QFileInfo(editor.folder.filePath("weekly")).isDir());
        QCOMPARE(unchanged, 0);
        QVERIFY(QFile::remove(editor.folder.filePath("first.nt")));

        editor.site.route("/2", [](const auto &) { return TestServer::Reply{.status = 403}; });
        runTo("second.nt", [] { field<QCheckBox>("partial")->click(); });
        QCOMPARE(unchanged, 1);
        QCOMPARE(recordsOf(editor.readFile("second.nt")).size(), 3);
        QCOMPARE(editor.part<QTableView>("table")->model()->rowCount(), 3);
    }

    void runGoesThroughTheProxyAtThePace()
    {
        Editor editor;
        servePages(editor, 1);
        editor.openScenario(pagedBooks);
        TestServer proxy;
        proxy.serve(editor.site.url().toUtf8(), "<p>No. 7</p><a href=/1>next</a>");
        proxy.serve(editor.site.url("/1").toUtf8(), "<p>No. 8</p>");
        startRun(editor, "books.nt", [&] {
            QTest::keyClicks(field("proxy"), "nonsense");
            QVERIFY(!field<QPushButton>("start")->isEnabled());
            field("proxy")->setText(proxy.url("").replace("//", "//ada:s3cret@"));
            field<QSpinBox>("delay")->setValue(700);
        });
        QTRY_VERIFY_WITH_TIMEOUT(progressOf(editor).contains("written to books.nt"), 30'000);
        QVERIFY(editor.readFile("books.nt").contains("\"7\"") && editor.readFile("books.nt").contains("\"8\""));
        const QList<TestServer::Request> requests = proxy.requests();
        QVERIFY(requests.last().arrival - requests.first().arrival >= std::chrono::milliseconds(350));
        const RunChoice saved = RunChoice::recall(editor.window.document().fileName());
        QCOMPARE(toQt(saved.proxy), proxy.url("").replace("//", "//ada@"));
        QCOMPARE(saved.delay.count(), 700);
    }

    void runReplacesAGraphAndRemembersAllButThePassword()
    {
        TestServer store;
        store.route("/data", [](const TestServer::Request &request) {
            const bool isKnown = request.headers["authorization"] == "Basic " + QByteArray("ada:s3cret").toBase64();
            return TestServer::Reply{.status = isKnown ? 204 : 401, .headers = {{"WWW-Authenticate", "Basic realm=r"}}};
        });
        const auto stored = [&] {
            const TestServer::Request last = store.requests().last();
            return last.method == "PUT" && last.target == "/data?graph=urn%3Abooks" ? recordsOf(last.body).size() : -1;
        };
        Editor editor;
        servePages(editor, 2);
        editor.openScenario(pagedBooks);
        runToStore(editor, [&] {
            field<QComboBox>("destination")->setCurrentIndex(2);
            QVERIFY(!field<QPushButton>("start")->isEnabled());
            QTest::keyClicks(field("storeAddress"), store.url("/data").replace("//", "//ada:s3cret@"));
            QTest::keyClicks(field("graph"), "urn:books");
        });
        QCOMPARE(stored(), 2);
        QVERIFY2(progressOf(editor).contains("written to the graph urn:books"), qPrintable(progressOf(editor)));

        editor.site.route("/1", [](const auto &) { return TestServer::Reply{.status = 403}; });
        runToStore(editor, [] {});
        QCOMPARE(stored(), -1);
        QVERIFY2(progressOf(editor).contains("so it has left the graph"), qPrintable(progressOf(editor)));

        editor.openScenario(pagedBooks);
        runToStore(editor, [&] {
            QCOMPARE(field("storeAddress")->text(), store.url("/data"));
            QCOMPARE(field("password")->text(), "");
            QTest::keyClicks(field("password"), "s3cret");
            field<QCheckBox>("partial")->click();
        });
        QCOMPARE(stored(), 1);
        const QSettings settings;
        for (const QString &key : settings.allKeys())
            QVERIFY(!QDebug::toString(settings.value(key)).contains("s3cret"));
        const RunChoice another = RunChoice::recall(editor.folder.filePath("another.sowl"));
        QCOMPARE(toQt(another.store.url), store.url("/data"));
        QVERIFY(another.store.graph.empty() && !another.allowsPartial);
    }

    void previewKeepsPagesUntilTheSiteMayAnswerOtherwise()
    {
        Editor editor;
        servePages(editor, 2);
        // The open page stays the first, so only crawls ask for this one.
        editor.site.route("/1", [](const TestServer::Request &request) {
            const QByteArray number = QByteArray::number(request.attempt);
            return TestServer::Reply{.body = "<p>" + number, .headers = {{"Set-Cookie", "visit=" + number}}};
        });
        editor.site.serve("/login", "welcome");
        editor.openScenario(pagedBooks);
        const auto shownVisit = [&] { return recordsOf(editor.preview()).last().remove("Book count="); };
        const auto change = [&](const char *place, const Json &value) {
            editor.window.document().edit("change", [&](Json &scenario) {
                scenario[Json::json_pointer(place)] = value;
                return Path();
            });
        };
        QCOMPARE(shownVisit(), "1");
        const qsizetype requests = editor.site.requests().size();
        change("/templates/0/steps/0/steps/0/steps/0/regexp", "[0-9]+");
        QCOMPARE(shownVisit(), "1");
        QCOMPARE(editor.site.requests().size(), requests);
        QVERIFY(progressOf(editor).contains("afresh"));

        editor.action("Preview Afresh")->trigger();
        QTRY_VERIFY(editor.action("Preview")->isEnabled());
        QVERIFY(!progressOf(editor).contains("afresh"));
        QCOMPARE(shownVisit(), "2");
        change("/settings/headers/X-Key", "1");
        QCOMPARE(shownVisit(), "3");
        change("/settings/variables/year", "2014");
        QCOMPARE(shownVisit(), "4");
        evaluate(editor, "{ const login = new XMLHttpRequest; login.open('POST', '/login', false); login.send() }");
        QCOMPARE(shownVisit(), "5");
        editor.window.page().view().session().cookies()->put({"127.0.0.1", "/", "user", "ada"});
        QCOMPARE(shownVisit(), "6");
        editor.press(editor.window.page().view().pageAction(QWebEnginePage::Reload));
        QCOMPARE(shownVisit(), "7");
        startRun(editor, "books.nt");
        QTRY_VERIFY(editor.action("Run…")->isEnabled());
        QCOMPARE(recordsOf(editor.readFile("books.nt")).last(), "Book count=8");
    }

    void robotsAreObeyedUnlessTheSiteIsOnesOwn()
    {
        Editor editor;
        servePages(editor, 2);
        editor.site.serve("/robots.txt", "User-agent: *\nDisallow: /1", "text/plain");
        editor.openScenario(pagedBooks);
        QCOMPARE(recordsOf(editor.preview()).size(), 1);
        QVERIFY2(progressOf(editor).contains("robots.txt forbids 1 page"), qPrintable(progressOf(editor)));
        QAction *ignoring = editor.action("Ignore robots.txt on My Own Site");
        ignoring->trigger();
        QCOMPARE(recordsOf(editor.preview()).size(), 2);
        ignoring->trigger();
        QCOMPARE(recordsOf(editor.preview()).size(), 1);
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
        QVERIFY(progressOf(editor).contains("no file was written"));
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
        problems->parentWidget()->raise();
        QTRY_VERIFY(!problems->visibleRegion().isEmpty());
        QCOMPARE(editor.problems().filter("the pattern does not match").size(), 1);
        const auto found = problems->findItems("<b>none", Qt::MatchContains);
        QCOMPARE(found.size(), 1);
        QTreeWidgetItem *missed = found.first();
        QVERIFY(missed->toolTip(0).contains("&lt;b&gt;none"));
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
        clickCell(editor, "C", "count");
        QCOMPARE(editor.window.document().selection(), records + "/steps/1");
        editor.awaitPage(editor.site.url("/2"));
        AWAIT_POINTED_OUT("C1");

        auto *table = editor.part<QTableView>("table");
        clickCell(editor, "D", "count", table->fontMetrics().horizontalAdvance("5 | "));
        AWAIT_POINTED_OUT("D2");
        QTest::keyClick(table, Qt::Key_Return);
        AWAIT_POINTED_OUT("D3");
        AWAIT_STATUS("Value 3 of 3");

        clickCell(editor, "B", "IRI");
        QCOMPARE(editor.window.document().selection(), records);
        AWAIT_POINTED_OUT("B B1");
        clickCell(editor, "B", "note");
        QCOMPARE(editor.window.document().selection(), records + "/steps/2");
        AWAIT_STATUS("not from one element");
        AWAIT_POINTED_OUT("");

        editor.window.document().edit("swap", [&](Json &scenario) {
            Json &steps = scenario[Json::json_pointer(records + "/steps")];
            std::swap(steps[0], steps[1]);
            return records;
        });
        QCOMPARE(editor.part<QComboBox>("source")->currentText(), "This page");
        QCOMPARE(editor.part<QComboBox>("source")->itemText(1), "Earlier steps");
        editor.part<QComboBox>("source")->setCurrentIndex(1);
        clickCell(editor, "B", "name");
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
        clickCell(editor, "B", "count");
        AWAIT_STATUS("no longer as the crawl saw it");
        QCOMPARE(pointedOut(editor), "");
        clickCell(editor, "C", "count");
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
        clickCell(editor, "C", "count");
        AWAIT_POINTED_OUT("C1");
        clickCell(editor, "B", "count");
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
        clickCell(editor, "B", "count");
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
        clickCell(editor, "B", "count");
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
