#include "tests/editor/Editor.h"

#include <QLabel>

using namespace sowl;

namespace {

/// As Tailwind 4 writes it. The editor's own browser may know neither the range nor the colour, and hide the towns.
const QByteArray modernPage =
    "<style>@layer base { body { margin: 0; font: 16px sans-serif } td, th { padding: 8px 24px } }"
    "@layer utilities { .hidden { display: none } .band { height: 60px; background: oklch(0.628 0.2577 29.23) }"
    "@media (width >= 48rem) { .cell { display: table-cell } .flex { display: flex } } }</style>"
    "<div class=band></div><table><thead><tr><th>Firm<th class='hidden cell'>Town<tbody id=rows></table>"
    "<nav class='hidden flex'><span id=count></span><button id=more>Next</button></nav><script>"
    "const firms = ['Alder Brno', 'Birch Cheb', 'Cedar Most', 'Elm Zlín', 'Fir Kolín', 'Hazel Písek', 'Larch Tábor'];"
    "let page = 0; (more.onclick = () => { rows.innerHTML = firms.slice(3 * page, 3 * ++page).map(firm =>"
    "`<tr><td>${firm.replace(' ', \"<td class='hidden cell'>\")}`).join(''); count.textContent = `Page ${page} of 3`;"
    "more.disabled = page == 3 })()</script>";

QVariant evaluate(Editor &editor, const QString &script)
{
    std::optional<QVariant> result;
    editor.window.page().view().page()->runJavaScript(script, [&](const QVariant &answer) { result = answer; });
    return QTest::qWaitFor([&] { return result.has_value(); }, 30'000) ? *result : QVariant();
}

bool hasInk(const QImage &image, QPoint centre)
{
    for (int x = -10; x < 10; ++x) {
        if (image.pixelColor(centre + QPoint(x, 0)).lightness() < 160)
            return true;
    }
    return false;
}

} // namespace

/// Pages that need the crawler's browser.
class RenderingTest : public QObject
{
    Q_OBJECT

private slots:
    void whatOnlyTheCrawlerDrawsIsPicked()
    {
        Editor editor;
        editor.begin(modernPage);
        if (evaluate(editor, "matchMedia('(width >= 0px)').matches").toBool())
            editor.action("Crawler's Rendering")->trigger();
        QTRY_VERIFY(editor.part<QLabel>("rendering")->text().contains("is the crawler's rendering"));
        QVERIFY(editor.part<QWidget>("renderingBar")->isVisible());

        const QPoint band = editor.window.page().view().mapTo(&editor.window, QPoint(40, 10));
        const auto isDrawn = [&] {
            const QImage shot = editor.window.grab().toImage();
            const QColor red = shot.pixelColor(band);
            return red.red() > 245 && red.green() < 10 && hasInk(shot, editor.element("@Cheb"))
                   && hasInk(shot, editor.element("@Next"));
        };
        QTRY_VERIFY(isDrawn());

        editor.dragTermToPage("ex:Book", "@Birch");
        QVERIFY(editor.takeMessage().contains("browser"));
        editor.dragTermToPage("ex:name", "@Birch");
        editor.dragTermToPage("ex:note", "@Cheb");
        editor.dragElement("@Next", "/templates/0", {"*"});
        const QStringList records = recordsOf(editor.preview());
        QCOMPARE(records.size(), 7);
        QVERIFY2(records.contains("Book name=Larch note=Tábor"), qPrintable(records.join(u'\n')));
        if (const QString shots = qEnvironmentVariable("SOWL_SCREENSHOTS"); !shots.isEmpty())
            editor.window.grab().save(shots + "/rendering.png");
    }

    void suggestFindsAPagerByItsCount()
    {
        Editor editor;
        editor.begin(QByteArray(modernPage).replace(".hidden { display: none }", ""));
        editor.suggest();
        editor.addSuggestedSteps();
        QCOMPARE(recordsOf(editor.preview()).size(), 7);
    }

    void suggestScrollsAListThatDropsItsRows()
    {
        Editor editor;
        editor.begin(
            "<div id=box style='height: 300px; overflow: auto'><div id=list style='height: 1500px; position: relative'>"
            "</div></div><script>(box.onscroll = () => list.innerHTML = [...Array(30).keys()]"
            ".filter(n => Math.abs(n * 50 - box.scrollTop - 125) < 220).map(n => `<div class=firm style='position: "
            "absolute; top: ${n * 50}px'><b>Firm ${n}</b> <i>${n * 7} staff</i></div>`).join(''))()</script>");
        editor.suggest();
        editor.addSuggestedSteps();
        QCOMPARE(recordsOf(editor.preview()).size(), 30);
    }

    void aLogInThatIsKeptInLocalStorageServesPreview()
    {
        Editor editor;
        editor.site.route("/books", [](const TestServer::Request &request) {
            return request.headers.value("authorization") == "Bearer 7" ? TestServer::Reply{"<li>Emma<li>Kim"}
                                                                        : TestServer::Reply{"", 401};
        });
        editor.begin(
            "<button onclick='localStorage.token = 7; show()'>Log in</button><ul id=u></ul><script>"
            "const show = () => localStorage.token && fetch('/books', {headers: {Authorization: 'Bearer ' + "
            "localStorage.token}}).then(answer => answer.text()).then(html => u.innerHTML = html); show()</script>");
        editor.setPicking(false);
        editor.click(editor.element("=Log in"));
        QTRY_COMPARE(evaluate(editor, "u.children.length").toInt(), 2);
        editor.dragTermToPage("ex:Book", "=Kim");
        QVERIFY(editor.takeMessage().contains("browser"));
        editor.dragTermToPage("ex:name", "=Kim");
        QCOMPARE(recordsOf(editor.preview()).join("; "), "Book name=Emma; Book name=Kim");
    }
};

EDITOR_TEST_MAIN(RenderingTest)
#include "RenderingTest.moc"
