#include "browser/PageView.h"
#include "tests/editor/Editor.h"
#include "tests/support/TextRows.h"

#include <QSemaphore>
#include <QSignalSpy>
#include <QToolButton>

using namespace sowl;

namespace {

constexpr int patience = 30'000;
const Path init = "/templates/0";
const Path first = "/templates/0/steps/0";
const QByteArray books = "<ul id=u><li>Emma<li>Kim</ul>";
const QByteArray withData = R"(<script type=application/ld+json>{"@id": "urn:a", "urn:b": 1}</script>)";

void serve(Editor &editor, const QByteArray &target, const QByteArray &body, const QByteArray &type,
           const QByteArray &caching)
{
    editor.site.route(target, [=](const TestServer::Request &) {
        return TestServer::Reply{body, 200, {{"Content-Type", type}, {"Cache-Control", caching}}};
    });
}

QString shownText(Editor &editor)
{
    const auto text = std::make_shared<std::optional<QString>>();
    editor.window.page().view().page()->toPlainText([=](const QString &answer) { *text = answer; });
    return QTest::qWaitFor([&] { return text->has_value(); }, patience) ? (*text)->simplified() : QString();
}

/// Picks an element, and waits until the editor offers to cancel.
QToolButton *beginPick(Editor &editor, const QString &which)
{
    editor.setPicking(true);
    editor.click(editor.element(which));
    auto *cancel = editor.part<QToolButton>("cancelRequest");
    return QTest::qWaitFor([&] { return cancel->isVisible(); }, patience) ? cancel : nullptr;
}

} // namespace

/// What the editor asks of a site while the user browses and picks.
class RequestsTest : public QObject
{
    Q_OBJECT

private slots:
    void openingAPageAsksOnce_data()
    {
        // Without a copy of the first answer, the row that a script adds is counted too.
        addTextRows({"caching", "count"}, {{"kept", "no-cache", "2"}, {"not kept", "no-store", "3"}});
    }
    void openingAPageAsksOnce()
    {
        QFETCH(QString, caching);
        QFETCH(QString, count);
        Editor editor;
        serve(editor, "/", books + withData + "<script>u.innerHTML += '<li>Lear'</script>", "text/html",
              caching.toUtf8());
        editor.openScenario("{command: 'onto-elem', typeof: 'ex:Book', selector: 'li'}");
        QTRY_COMPARE(editor.shown(first, StepModel::CountColumn), count);
        QTRY_VERIFY(editor.part<QWidget>("dataBar")->isVisible());
        editor.setPicking(true);
        QCOMPARE(editor.site.requestCount("/"), 1);

        editor.dragTermToPage("ex:name", "=Emma");
        editor.dragTermToPage("ex:note", "=Kim");
        QCOMPARE(textOf(editor.at(init), "engine"), "static");
        QTRY_COMPARE(editor.shown(first, StepModel::CountColumn), "2");
        QCOMPARE(editor.site.requestCount("/"), 2);
    }

    void openingADocumentAsksOnce_data()
    {
        const QByteArray longXml = "<a>" + QByteArray(3 << 20, ' ') + "<title>Emma</title></a>";
        addTextRows({"type", "caching", "body"},
                    {{"a download", "text/csv", "no-store", "Title,Year\nEmma,1815"},
                     {"JSON", "application/json", "no-store", R"({"title": "Emma"})"},
                     {"XML", "text/xml", "no-cache", "<title>Emma</title>"},
                     {"long XML", "text/xml", "no-cache", longXml.constData()},
                     {"styled XML", "text/xml", "no-cache", "<?xml-stylesheet type='text/xsl' href='/s'?><b>Emma</b>"},
                     {"text", "text/plain", "no-cache", "Emma"}});
    }
    void openingADocumentAsksOnce()
    {
        QFETCH(QString, type);
        QFETCH(QString, caching);
        QFETCH(QString, body);
        Editor editor;
        editor.site.serve("/", "<a href=/data>The data</a>");
        editor.site.serve("/s",
                          "<html xsl:version='1.0' xmlns:xsl='http://www.w3.org/1999/XSL/Transform'><body>Styled"
                          "</body></html>",
                          "text/xsl");
        serve(editor, "/data", body.toUtf8(), type.toUtf8(), caching.toUtf8());
        editor.openAddress(editor.site.url());
        editor.click(editor.element("a"));
        editor.awaitPage(editor.site.url("/data"));
        QVERIFY2(shownText(editor).contains("Emma"), qPrintable(shownText(editor)));
        QCOMPARE(editor.site.requestCount("/"), 1);
        QCOMPARE(editor.site.requestCount("/data"), 1);
    }

    void aDocumentThatWasNotKeptWaitsForPick()
    {
        Editor editor;
        serve(editor, "/data", "<title>Emma</title>", "text/xml", "no-store");
        editor.window.open(QUrl(editor.site.url("/data")));
        QTRY_VERIFY_WITH_TIMEOUT(shownText(editor).contains("Press Pick"), patience);
        QCOMPARE(editor.site.requestCount("/data"), 1);
        editor.action("Pick")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(shownText(editor).contains("Emma"), patience);
        QCOMPARE(editor.site.requestCount("/data"), 2);
    }

    void aPickInAnotherDocumentThanTheCrawlersIsRefused()
    {
        Editor editor;
        editor.site.route("/data", [](const TestServer::Request &request) {
            const char *body = request.attempt == 1 ? R"([{"a": "Emma"}, {"a": "Kim"}])" : R"({"b": [1, 2, 3, 4]})";
            return TestServer::Reply{body, 200, {{"Content-Type", "application/json"}}};
        });
        editor.openAddress(editor.site.url("/data"));
        editor.loadOntology(FIXTURES "/things.ttl");
        editor.dragTermToPage("ex:Book", "=Emma");
        QCOMPARE(editor.status(), "That element is no longer on the page.");
        QVERIFY(editor.at(first).is_null());
    }

    void aFormIsNeverSentAgain()
    {
        Editor editor;
        editor.site.serve("/order", books);
        editor.begin("<form method=post action=/order><button>Order</button></form>");
        editor.click(editor.element("button"));
        editor.awaitPage(editor.site.url("/order"));
        editor.dragTermToPage("ex:Book", "=Emma");
        QVERIFY(editor.takeMessage().contains("the answer to a form"));
        editor.action("Reload")->trigger();
        QVERIFY(editor.status().contains("the answer to a form"));

        editor.action("Back")->trigger();
        editor.awaitPage(editor.site.url());
        const QSignalSpy loaded(&editor.window.page().view(), &PageView::loadFinished);
        editor.action("Forward")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(!loaded.isEmpty(), patience);
        QCOMPARE(editor.site.requestCount("/order"), 1);
    }

    void aWaitingPickCanBeCancelledOrGoOn()
    {
        QSemaphore answers;
        Editor editor;
        const QSemaphoreReleaser atLast(answers);
        editor.site.route("/", [&](const TestServer::Request &request) {
            if (request.attempt == 3)
                answers.acquire();
            return TestServer::Reply{
                .body = books, .fault = request.attempt == 2 ? TestServer::Fault::Stall : TestServer::Fault::None};
        });
        editor.openScenario("{command: 'onto-elem', typeof: 'ex:Book'}");
        editor.click(editor.step(first));
        const Json before = editor.at({});
        const QToolButton *cancel = beginPick(editor, "=Emma");
        QVERIFY(cancel);
        QTRY_COMPARE(editor.site.requestCount("/"), 2);
        editor.click(editor.centreOf(cancel));
        QTRY_COMPARE(editor.status(), "Cancelled.");
        QVERIFY(!cancel->isVisible() && editor.at({}) == before);

        QVERIFY(beginPick(editor, "=Emma"));
        editor.click(editor.step(init));
        QCOMPARE(editor.window.document().selection(), init);
        editor.author(Gesture().then([&] { answers.release(); }), {});
        QTRY_COMPARE(editor.shown(first, StepModel::CountColumn), "2");
        QVERIFY(!cancel->isVisible());
        QCOMPARE(editor.site.requestCount("/"), 3);
    }

    void aSiteThatRefusesTheCrawlerIsAskedOnce()
    {
        Editor editor;
        editor.site.route("/", [](const TestServer::Request &request) {
            return TestServer::Reply{books, request.headers["user-agent"].startsWith("crowler") ? 503 : 200};
        });
        editor.openScenario({});
        editor.dragTermToPage("ex:Book", "=Emma");
        QVERIFY(editor.takeMessage().contains("cannot download"));
        QCOMPARE(editor.site.requestCount("/"), 2);
    }

    void harvestingChoosesItsEngineByTheDownload()
    {
        Editor editor;
        serve(editor, "/", withData, "text/html", "no-store");
        editor.openAddress(editor.site.url());
        QTRY_VERIFY(editor.action("Harvest the Page's Data")->isEnabled());
        editor.action("Harvest the Page's Data")->trigger();
        QTRY_COMPARE(textOf(editor.at(first), "command"), "harvest");
        QCOMPARE(textOf(editor.at(init), "engine"), "static");
    }
};

EDITOR_TEST_MAIN(RequestsTest)
#include "RequestsTest.moc"
