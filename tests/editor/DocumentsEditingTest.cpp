#include "browser/PageView.h"
#include "tests/editor/Editor.h"
#include "tests/support/TextRows.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QPushButton>

using namespace sowl;

namespace {

const Path init = "/templates/0";
const Path first = "/templates/0/steps/0";

const QByteArray csv = "Title,Count,Link\nEmma,3,http://example.org/emma\n<b>Kim</b>,14,\n";
const QByteArray json = R"({"shelf": "A", "items": [
    {"title": "Emma", "it's odd": 3, "price": 12.5, "lent": true, "tags": ["old", "love"], "by": {"name": "Jane"}},
    {"title": "Kim", "it's odd": 4, "price": 7, "lent": false, "tags": ["spy"], "by": null}],
    "links": [{"rel": "self", "href": "/data"}, {"rel": "next", "href": "/more"}]})";
const QByteArray xml = R"(<shelf xmlns="urn:x" xmlns:dc="urn:dc" room="A"><link rel="next" href="/more"/>
    <Book id="b1"><dc:title>Emma</dc:title><f name="size">3</f><f name="hue">red</f></Book>
    <Book id="b2"><dc:title>Kim</dc:title><f name="hue">blue</f><f name="size">4</f></Book></shelf>)";

QString labelled(const QString &label)
{
    return "[data-label=\"" + label + "\"]";
}

void serveData(Editor &editor, const QByteArray &body)
{
    const bool isJson = body.startsWith('{') || body.startsWith('[');
    editor.site.serve("/data", body, isJson ? "application/json" : body.startsWith('<') ? "text/xml" : "text/csv");
}

void begin(Editor &editor, const QByteArray &body)
{
    serveData(editor, body);
    editor.openAddress(editor.site.url("/data"));
    editor.loadOntology(FIXTURES "/things.ttl");
}

QString shownText(Editor &editor)
{
    std::optional<QString> text;
    editor.window.page().view().page()->toPlainText([&](const QString &answer) { text = answer; });
    return QTest::qWaitFor([&] { return text.has_value(); }, 30'000) ? text->simplified() : QString();
}

void suggest(Editor &editor)
{
    editor.suggest();
    editor.addSuggestedSteps();
}

} // namespace

class DocumentsEditingTest : public QObject
{
    Q_OBJECT

private slots:
    void documentsAreShown_data()
    {
        addTextRows(
            {"type", "body", "shown"},
            {
                {"CSV, with markup as text", "text/csv", "A,B\n<img src=/trap>,2", "A B 1 <img src=/trap> 2"},
                {"JSON", "application/json", R"({"<i>": [1, null]})", "<i> list of 2 #1: 1 #2 null"},
                {"XML, with markup as text", "text/xml", "<a><img src='/trap'/><script>fetch('/trap')</script></a>",
                 "img src=/trap script: fetch('/trap')"},
                {"broken JSON", "application/json", "{\"a\": ", "This document cannot be read"},
                {"Turtle", "text/turtle", "<a> <b> <c> .", "takes it as it is. <a> <b> <c> ."},
                {"no tree", "application/pdf", "%PDF-1.4", "This is a document of type application/pdf"},
            });
    }
    void documentsAreShown()
    {
        QFETCH(QString, type);
        QFETCH(QString, body);
        QFETCH(QString, shown);
        Editor editor;
        editor.site.serve("/data", body.toUtf8(), type.toUtf8());
        editor.openAddress(editor.site.url("/data"));
        QVERIFY2(shownText(editor).contains(shown), qPrintable(shownText(editor)));
        QCOMPARE(editor.part<QLineEdit>("address")->text(), editor.site.url("/data"));
        QCOMPARE(editor.site.requestCount("/trap"), 0);
        QCOMPARE(toQt(editor.window.page().downloaded()->page().download()->body), body);
    }

    void dataThatIsCalledHtmlIsShownAsData_data()
    {
        addTextRows({"body", "cache", "shown"},
                    {
                        {"JSON", R"({"<i>": [1, null]})", "private", "<i> list of 2 #1: 1 #2 null"},
                        {"a feed", "<rss><link>R&D</link></rss>", "private", "link: R&D"},
                        {"with no copy", R"({"a": 1})", "no-store", "Press Pick to request it again"},
                    });
    }
    void dataThatIsCalledHtmlIsShownAsData()
    {
        QFETCH(QString, body);
        QFETCH(QString, cache);
        QFETCH(QString, shown);
        Editor editor;
        editor.site.route("/data", [&](const TestServer::Request &) {
            return TestServer::Reply{body.toUtf8(), 200, {{"Cache-Control", cache.toUtf8()}}};
        });
        // Chromium's own page comes first, so there is no one page to wait for.
        editor.window.page().open(editor.site.url("/data").toStdString());
        QTRY_VERIFY2_WITH_TIMEOUT(shownText(editor).contains(shown), qPrintable(shownText(editor)), 30'000);
        QCOMPARE(editor.site.requestCount("/data"), 1);
    }

    void aServersSandboxDoesNotMatter()
    {
        Editor editor;
        editor.site.route("/raw.csv", [](const TestServer::Request &) {
            return TestServer::Reply{
                csv, 200, {{"Content-Type", "text/plain"}, {"Content-Security-Policy", "sandbox"}}};
        });
        editor.openAddress(editor.site.url("/raw.csv"));
        QVERIFY(shownText(editor).contains("Title Count Link 1 Emma"));
    }

    void historyKeepsTheRealAddresses_data()
    {
        addTextRows({"body"}, {{"one that Chromium downloads", csv}, {"one that it shows", json}});
    }
    void historyKeepsTheRealAddresses()
    {
        QFETCH(QString, body);
        Editor editor;
        const PageView &view = editor.window.page().view();
        const QString address = editor.site.url("/data");
        serveData(editor, body.toUtf8());
        editor.site.serve("/", "<a href=/data>The data</a>");
        editor.openAddress(editor.site.url());
        editor.click(editor.element("a"));
        editor.awaitPage(address);
        view.pageAction(QWebEnginePage::Back)->trigger();
        editor.awaitPage(editor.site.url());
        view.pageAction(QWebEnginePage::Forward)->trigger();
        editor.awaitPage(address);
        QVERIFY(shownText(editor).contains("Emma"));

        serveData(editor, body.toUtf8().replace("Emma", "Anna"));
        view.pageAction(QWebEnginePage::Reload)->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(shownText(editor).contains("Anna"), 30'000);
        QCOMPARE(editor.part<QLineEdit>("address")->text(), address);
        view.pageAction(QWebEnginePage::Back)->trigger();
        editor.awaitPage(editor.site.url());
    }

    void aDroppedJsonFileIsData()
    {
        Editor editor;
        const QUrl file = QUrl::fromLocalFile(editor.writeFile("books.json", json));
        editor.dragFile(file, editor.centreOf(editor.window.centralWidget()));
        editor.awaitPage(file.toString());
        QVERIFY(shownText(editor).contains("title: Emma"));
    }

    void valuesArePicked_data()
    {
        addTextRows(
            {"body", "term", "label", "answer", "records", "value", "values"},
            {
                {"a header", csv, "ex:name", "Title", "", "row", "selector:{type:column, value:Title}",
                 "Emma|<b>Kim</b>"},
                {"a repeated header", "Title,N,N\nEmma,1,2\nKim,3,4", "ex:name", "N", "", "row",
                 "selector:cell:nth-child(2)", "1|3"},
                {"an address in a cell", csv, "ex:link", "Link", "", "row", "type:iri", "http://example.org/emma"},
                {"an odd key", json, "ex:note", "it's odd", "", "{type:jsonpath, value:$.items[*]}",
                 R"(value:$['it\\'s odd']}, type:xsd:integer)", "3|4"},
                {"numbers of two kinds", json, "ex:note", "price", "", "", "type:xsd:decimal", "12.5|7"},
                {"truth values", json, "ex:note", "lent", "", "", "type:xsd:boolean", "true|false"},
                {"an array of scalars", json, "ex:note", "tags\"] > [data-label=\"#2", "All", "", "$.tags[*]",
                 "old|love|spy"},
                {"a nested member", json, "ex:note", "name", "", "", "$.by.name", "Jane"},
                {"a member outside the record", json, "ex:note", "shelf", "", "", "$.shelf", "A|A"},
                {"a tuple", R"([["Emma", 3], ["Kim", 4]])", "ex:note", "#1\"] > [data-label=\"#2", "*",
                 "{type:jsonpath, value:$[*]}", "$[1]", "3|4"},
                {"the keys of a list", R"({"e": {"t": "Emma"}, "k": {"t": "Kim"}, "u": {"t": "Ulysses"}})", "ex:note",
                 "its key", "", "{type:jsonpath, value:$[*]}", "attribute:key", "e|k|u"},
                {"a prefixed element", xml, "ex:note", "dc:title", "", "{type:xpath, value:/shelf/Book}",
                 "value:dc:title", "Emma|Kim"},
                {"an attribute", xml, "ex:note", "id", "", "", "attribute:id", "b1|b2"},
                {"a named field", xml, "ex:note", "f", "*", "", "f[@name='size']", "3|4"},
                {"an ancestor's attribute", xml, "ex:note", "room", "", "", "attribute:room", "A|A"},
            });
    }
    void valuesArePicked()
    {
        QFETCH(QString, body);
        QFETCH(QString, term);
        QFETCH(QString, label);
        QFETCH(QString, answer);
        QFETCH(QString, records);
        QFETCH(QString, value);
        QFETCH(QString, values);
        Editor editor;
        begin(editor, body.toUtf8());
        editor.dragTermToPage("ex:Book", "=Emma", body.startsWith(u'[') ? QStringList{"*"} : QStringList());
        editor.dragTermToPage(term, labelled(label), answer.isEmpty() ? QStringList() : QStringList{answer});
        if (!records.isEmpty())
            QCOMPARE(editor.spelled(first + "/selector").remove(u'{').remove(u'}'), records.remove(u'{').remove(u'}'));
        QVERIFY2(editor.spelled(first + "/steps/0").contains(value), qPrintable(editor.spelled(first)));
        QCOMPARE(editor.spelled(init + "/engine"), "static");
        QVERIFY(!toQt(editor.at({}).dump()).contains("fingerprint"));

        QStringList found;
        auto trace = traceOnPage(editor.window.document().compiled(), first, editor.window.page().rendered()->page());
        for (const std::string &one : trace.steps[first + "/steps/0"].values)
            found += toQt(one);
        QCOMPARE(found.join(u'|'), values);
    }

    void aWorkbooksSheetsAreToldApart()
    {
        Editor editor;
        editor.openAddress(QUrl::fromLocalFile(FIXTURES "/library.xlsx").toString());
        editor.loadOntology(FIXTURES "/things.ttl");
        editor.dragTermToPage("ex:Book", "=Kim");
        editor.dragTermToPage("ex:name", "=Kim");
        editor.dragTermToPage("ex:note", labelled("Issued"));
        editor.dragTermToPage("ex:link", "=Emma", {"Its link"});
        editor.dragElement("=Jane", first, {"A new value"});
        QVERIFY2(editor.status().contains("outside the sheet"), qPrintable(editor.status()));
        QCOMPARE(recordsOf(editor.preview()).join(u'\n'),
                 "Book link=</emma> name=Emma note=2015-03-04^date\nBook name=Kim note=2001-10-01^date");
    }

    void anAddressTurnsThePage_data()
    {
        addTextRows(
            {"body", "link", "more"},
            {{"JSON", json, "=/more", R"({"items": [{"title": "Ulysses"}], "links": [{"rel": "self", "href": "/x"}]})"},
             {"XML", xml, "=/more",
              "<shelf xmlns:dc='urn:dc'><link rel='prev' "
              "href='/x'/><Book><dc:title>Ulysses</dc:title></Book></shelf>"}});
    }
    void anAddressTurnsThePage()
    {
        QFETCH(QString, body);
        QFETCH(QString, link);
        QFETCH(QString, more);
        Editor editor;
        editor.site.serve("/more", more.toUtf8(), more.startsWith(u'<') ? "text/xml" : "application/json");
        begin(editor, body.toUtf8());
        editor.dragTermToPage("ex:Book", "=Emma");
        editor.dragTermToPage("ex:name", "=Emma");
        editor.window.page().view().page()->runJavaScript(
            "document.querySelector('[data-label=items]')?.removeAttribute('open')");
        editor.dragElement(link, init, {"*"});
        QCOMPARE(recordsOf(editor.preview()).join(u'|'), "Book name=Emma|Book name=Kim|Book name=Ulysses");
        QCOMPARE(editor.site.requestCount("/x"), 0);
    }

    void anAddressIsFollowed()
    {
        Editor editor;
        editor.site.serve("/emma.json", R"({"pages": 474})", "application/json");
        editor.site.serve("/kim.json", R"({"pages": 368})", "application/json");
        begin(editor, "Title,More\nEmma,emma.json\nKim,kim.json");
        editor.dragTermToPage("ex:Book", "=Emma");
        editor.dragElement(labelled("More"), first, {"Follow it with a new"});
        editor.awaitPage(editor.site.url("/emma.json"));
        editor.dragTermToPage("ex:count", "=474");
        QCOMPARE(recordsOf(editor.preview()).join(u'|'), "Book count=368^integer|Book count=474^integer");
    }

    void aMappingIsSuggested_data()
    {
        addTextRows(
            {"body", "records"},
            {{"CSV", "Title,Count,Zip\nEmma,3,01234\nKim,14,56789",
              "Record count=14^integer title=Kim zip=56789|Record count=3^integer title=Emma zip=01234"},
             {"JSON with a next page",
              R"({"books": [{"title": "Emma", "lent": true, "tags": ["a", "b"], "reviews": [{"stars": 1}]}], "next": "/more"})",
              "Book lent=false^boolean title=Kim|Book lent=true^boolean tags=a tags=b title=Emma"},
             {"XML", R"(<s><book id="b1"><field name="hue">red</field><field name="size">3</field></book>
                                  <book id="b2"><field name="size">4</field><field name="hue">blue</field></book></s>)",
              "Book hue=blue id=b2 size=4^integer|Book hue=red id=b1 size=3^integer"}});
    }
    void aMappingIsSuggested()
    {
        QFETCH(QString, body);
        QFETCH(QString, records);
        Editor editor;
        editor.site.serve("/more", R"({"books": [{"title": "Kim", "lent": false}], "next": null})", "application/json");
        serveData(editor, body.toUtf8());
        editor.openAddress(editor.site.url("/data"));
        suggest(editor);
        QCOMPARE(recordsOf(editor.preview()).join(u'|'), records);
        QVERIFY(!editor.action("Repair…")->isVisible());
    }

    void aLargeSheetIsCountedWhole()
    {
        QByteArray rows = "Title,Count\n";
        for (int row = 1; row <= 100'000; ++row)
            rows += "Book " + QByteArray::number(row) + ",1\n";
        Editor editor;
        begin(editor, rows);
        QVERIFY(shownText(editor).contains("the first 1,000 of 100,000"));
        editor.dragTermToPage("ex:Book", "=Book 2");
        QTRY_COMPARE_WITH_TIMEOUT(editor.shown(first, StepModel::CountColumn).remove(u','), "100000", 30'000);
    }
};

EDITOR_TEST_MAIN(DocumentsEditingTest)
#include "DocumentsEditingTest.moc"
