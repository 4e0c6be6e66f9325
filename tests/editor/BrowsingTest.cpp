#include "tests/editor/Editor.h"

#include <QInputDialog>
#include <QProcess>

using namespace sowl;

namespace {

const Path init = "/templates/0";

/// `/home` lists a book to whoever has logged in, and a click on its button adds another.
void serveMembers(TestServer &site)
{
    site.route("/login", [](const TestServer::Request &request) {
        const char *cookie = request.body == "user=ada&year=2014&word=s3cret" ? "sid=1; HttpOnly" : "sid=0";
        return TestServer::Reply{"", 303, {{"Location", "/home"}, {"Set-Cookie", cookie}}};
    });
    site.route("/home", [](const TestServer::Request &request) {
        const char *books = "<ul id=u><li>Emma</ul><button onclick=\"u.innerHTML += '<li>Kim'\">All books</button>";
        return TestServer::Reply{request.headers["cookie"] == "sid=1" ? books : "Who are you?"};
    });
}

constexpr auto logInForm = "<form method=post action=/login><input name=user><select name=year><option>2013<option>2014"
                           "</select><input name=word type=password><button>Log in</button></form>";

void logIn(Editor &editor)
{
    const auto type = [&](const char *field, const QByteArray &text) {
        editor.click(editor.element(field) - QPoint(8, 0));
        for (const char key : text)
            QTest::keyClick(editor.window.windowHandle(), key);
    };
    type("[name=user]", "ada");
    for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Down})
        QTest::keyClick(editor.window.windowHandle(), key);
    type("[name=word]", "s3cret");
    QTest::keyClick(editor.window.windowHandle(), Qt::Key_Return);
    editor.awaitPage(editor.site.url("/home"));
}

} // namespace

/// The editor on sites that need a browser.
class BrowsingTest : public QObject
{
    Q_OBJECT

private slots:
    void aRecordedLogInRunsInCrowler()
    {
        Editor editor;
        serveMembers(editor.site);
        editor.begin(logInForm);
        editor.press(editor.action("Record"));
        editor.setPicking(false);
        logIn(editor);
        editor.click(editor.element("button"));
        QTRY_COMPARE(editor.at(init + "/steps").size(), 5);
        editor.press(editor.action("Record"));
        QCOMPARE(editor.spelled(init + "/steps/2"),
                 "command:user-event, value:type, selector:[name='word'], text:${password}");
        editor.dragTermToPage("ex:Book", "=Kim");
        editor.dragTermToPage("ex:name", "=Kim");
        const QByteArray previewed = editor.preview();
        QCOMPARE(recordsOf(previewed), QStringList({"Book name=Emma", "Book name=Kim"}));

        Gesture saving;
        saving.then([&] { editor.action("Save")->trigger(); });
        editor.perform(Editor::chooseFile(saving, editor.folder.filePath("members.sowl")));
        QVERIFY(!editor.readFile("members.sowl").contains("s3cret"));
        QProcess crowler;
        crowler.start(CROWLER, {"--scenario", editor.folder.filePath("members.sowl"), "--set", "password=s3cret"});
        QVERIFY(crowler.waitForFinished());
        QCOMPARE(crowler.readAllStandardError().contains("error"), false);
        QCOMPARE(triplesOf(crowler.readAllStandardOutput()), triplesOf(previewed));
    }

    void loggingInByHandIsEnoughForPreview()
    {
        Editor editor;
        serveMembers(editor.site);
        editor.begin(logInForm);
        logIn(editor);
        editor.dragTermToPage("ex:Book", "=Emma");
        editor.dragTermToPage("ex:name", "=Emma");
        QCOMPARE(textOf(editor.at(init), "engine"), "static");
        QCOMPARE(recordsOf(editor.preview()), QStringList({"Book name=Emma"}));
    }

    void rowsWithOnclickAndANextButtonGetTheirSteps()
    {
        Editor editor;
        editor.site.route("/d", [](auto &request) {
            return TestServer::Reply{"<h1>Book</h1><p class=n>" + request.target.right(1)};
        });
        editor.begin("<table id=t><tr onclick=go(1)><td>Emma<td>x<tr onclick=go(2)><td>Kim<td>y</table>"
                     "<button onclick=\"t.innerHTML = '<tr onclick=go(3)><td>Lear<td>z'\">Next</button>"
                     "<script>function go(n) { location = '/d?' + n }</script>");
        editor.dragElement("=Kim", init, {"*"});
        editor.awaitPage(editor.site.url("/d?2"));
        editor.dragTermToPage("ex:count", ".n");
        editor.click(editor.step(init + "/steps/0"));
        editor.awaitPage(editor.site.url());
        editor.dragTerm("ex:Book", init + "/steps/0");
        editor.dragElement("button", init, {"*"});
        QCOMPARE(recordsOf(editor.preview()),
                 QStringList({"Book count=1^integer", "Book count=2^integer", "Book count=3^integer"}));
    }

    void picksInFramesAndShadowRoots_data()
    {
        QTest::addColumn<QByteArray>("html");
        const QByteArray rows = "<p class=book><b>Emma</b> <i>1</i><p class=book><b>Kim</b> <i>2</i>";
        QTest::newRow("frame") << "<p>Shop</p><iframe style='margin: 30px' srcdoc='" + rows + "'></iframe>";
        QTest::newRow("shadow") << "<p>Shop</p><div id=d></div><script>d.attachShadow({mode: 'open'}).innerHTML = '"
                                       + rows + "'</script>";
    }
    void picksInFramesAndShadowRoots()
    {
        QFETCH(QByteArray, html);
        Editor editor;
        editor.begin(html);
        editor.dragTermToPage("ex:Book", "b");
        QVERIFY(editor.takeMessage().contains("scripts make this data"));
        editor.dragElement("i", init + "/steps/0", {"A new value"});
        editor.dragTerm("ex:count", init + "/steps/0/steps/0");
        QCOMPARE(recordsOf(editor.preview()), QStringList({"Book count=1^integer", "Book count=2^integer"}));
    }

    void scriptsFromElsewhereAndVariablesAreAskedAbout()
    {
        Editor editor;
        editor.site.serve("/", "<p>emma");
        const QByteArray steps =
            "{command: 'onto-elem', typeof: 'ex:Book', steps: [{command: 'value-of', property: 'ex:name', "
            "exec: 'return value.toUpperCase()'}, {command: 'value-of', property: 'ex:note', text: '${note}'}]}";
        editor.openScenario(steps);
        const auto previewing = [&] { return Gesture().then([&] { editor.action("Preview")->trigger(); }); };
        const auto answer = [&](Gesture gesture) {
            const auto dialog = [] { return qobject_cast<QInputDialog *>(QApplication::activeModalWidget()); };
            editor.perform(
                gesture.then("the variable", dialog, [=] { dialog()->setTextValue("worn"), dialog()->accept(); }));
            QTRY_VERIFY_WITH_TIMEOUT(editor.part<QPlainTextEdit>("triples")->toPlainText().contains("EMMA"), 30'000);
        };
        Gesture refusing = previewing();
        editor.perform(Editor::pressButton(refusing, QMessageBox::Cancel));
        QVERIFY(editor.action("Preview")->isEnabled());
        Gesture allowing = previewing();
        answer(Editor::pressButton(allowing, QMessageBox::Yes));
        QCOMPARE(recordsOf(editor.preview()), QStringList({"Book name=EMMA note=worn"}));

        editor.window.open(QUrl::fromLocalFile(editor.folder.filePath("given.sowl")));
        answer(previewing());
    }

    void previewsTheExamples_data()
    {
        QTest::addColumn<int>("count");
        QTest::addColumn<QString>("lastHas");
        QTest::newRow("monuments") << 4 << "M-330> Monument built=1909^gYear district=[";
        QTest::newRow("accidents") << 3 << "severity=<seriousIncident>";
        QTest::newRow("linked") << 5 << "2310>";
        QTest::newRow("reports") << 7 << "R-14-07> Report adopted=2014-11-02^date";
    }
    void previewsTheExamples()
    {
        QFETCH(int, count);
        QFETCH(QString, lastHas);
        Editor editor;
        editor.window.open(QUrl::fromLocalFile(QString(EXAMPLES "/%1/%1.sowl").arg(QTest::currentDataTag())));
        const QStringList records = recordsOf(editor.preview());
        QCOMPARE(records.size(), count);
        QVERIFY2(records.last().contains(lastHas), qPrintable(records.last()));
        QCOMPARE(editor.problems(), QStringList());
    }
};

EDITOR_TEST_MAIN(BrowsingTest)
#include "BrowsingTest.moc"
