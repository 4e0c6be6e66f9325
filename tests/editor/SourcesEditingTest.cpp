#include "browser/PageView.h"
#include "crawler/document/Zip.h"
#include "tests/editor/Editor.h"
#include "tests/support/TextRows.h"

#include <QUrlQuery>

using namespace sowl;

namespace {

using Asked = TestServer::Request;
using Reply = TestServer::Reply;

const Path init = "/templates/0";

/// 25 firms, ten at a time, from a service, from files or from a value in a script.
void serveTable(Editor &editor, const QString &source)
{
    const bool isInScript = source == "script";
    const auto firmsFrom = [](int first, int count) {
        QByteArrayList firms;
        for (int id = first; id < std::min(first + count, 25); ++id)
            firms += QString(R"({"id": %1, "title": "Firm %1", "stock": {"count": %2}, "old": {"count": 0}})")
                         .arg(100 + id)
                         .arg(1000 + 7 * id)
                         .toUtf8();
        return R"({"recordsFiltered": 25, "data": [)" + firms.join(',') + "]}";
    };
    editor.site.route("/api", [=](const Asked &request) {
        const QUrlQuery form(request.body);
        return Reply{firmsFrom(form.queryItemValue("start").toInt(), form.queryItemValue("length").toInt()),
                     200,
                     {{"Content-Type", "application/json"}}};
    });
    for (int page = 0; page < 3; ++page)
        editor.site.serve("/v1/page-" + QByteArray::number(page) + ".json", firmsFrom(10 * page, 10),
                          "application/json");
    const QByteArray load = isInScript ? "S.data.slice(start, start + 10)"
                            : source == "files"
                                ? "(await (await fetch(`/v1/page-${start / 10}.json`)).json()).data"
                                : "(await (await fetch('/api', {method: 'POST', body: new "
                                  "URLSearchParams({draw: start / 10 + 1, start, length: 10})})).json()).data";
    editor.site.serve(
        "/", "<!DOCTYPE html><table><thead><tr><th>Name<th>Stock<tbody></table><div class=pager><button class=next "
             "onclick='show(start += 10)'>Next</button></div>"
                 + (isInScript ? "<script>window.S = " + firmsFrom(0, 25) + ";</script>" : QByteArray())
                 + "<script>let start = 0; async function show() { const firms = " + load
                 + "; document.querySelector('tbody').innerHTML = firms.map(f => `<tr><td><a "
                   "href=/firm/${f.id}>${f.title}</a><td>${f.stock.count.toLocaleString('en')}`).join('');"
                   "document.querySelector('.next').disabled = start + 10 >= 25 } show()</script>");
}

} // namespace

class SourcesEditingTest : public QObject
{
    Q_OBJECT

private slots:
    void aCappedSearchIsLoopedOverItsRegions()
    {
        Editor editor;
        editor.site.route("/search", [](const Asked &request) {
            const QUrlQuery form(request.body);
            QByteArray html = "<!DOCTYPE html><h1>At most four results</h1><ul>";
            for (int id = 0, shown = 0;
                 id < 9 && shown < 4 && form.queryItemValue("go") == "Find" && form.queryItemValue("csrf") == "t";
                 ++id) {
                if (form.queryItemValue("region") == "0" || form.queryItemValue("region").toInt() == 1 + id % 3)
                    html += "<li class=hit><b>Mill " + QByteArray::number(id) + "</b> <i>open</i>", ++shown;
            }
            return Reply{html};
        });
        editor.begin("<form method=post action=/search><input type=hidden name=csrf value=t><select "
                     "name=region><option value=0>All regions"
                     "<option value=1>North<option value=2>South<option value=3>West</select> <input type=submit "
                     "name=go value=Find></form>");
        editor.dragElement("select", init, {"*"});
        editor.awaitPage(editor.site.url("/search"));
        editor.dragTermToPage("ex:Book", "li");
        editor.dragTermToPage("ex:name", "b");
        const QByteArray turtle = editor.preview();
        for (int id = 0; id < 9; ++id)
            QCOMPARE(turtle.count("\"Mill " + QByteArray::number(id) + '"'), 1);
        QCOMPARE(editor.at("/templates/1/engine"), "static");
    }

    void aTableMovesToTheDataBehindIt_data()
    {
        addTextRows({"source"}, {{"a request", "request"}, {"numbered files", "files"}, {"a script", "script"}});
    }
    void aTableMovesToTheDataBehindIt()
    {
        QFETCH(QString, source);
        Editor editor;
        serveTable(editor, source);
        editor.openScenario("{command: 'paginate', selector: '.next', steps: [{command: 'onto-elem', typeof: "
                            "'ex:Book', selector: 'tbody tr',"
                            "about: {command: 'value-of', selector: 'a', attribute: 'href', type: 'iri'}, steps: ["
                            "{command: 'value-of', property: 'ex:name', selector: 'a'},"
                            "{command: 'value-of', property: 'ex:count', type: 'xsd:integer', selector: {type: "
                            "'column', value: 'Stock'}}]}]}");
        const QByteArray rendered = editor.preview();
        QCOMPARE(rendered.count("\"Firm 1"), 25);
        QAction *action = editor.action("Read the Data Behind…");
        QTRY_VERIFY(action->isVisible());
        editor.author(Gesture().then([=] { action->trigger(); }), {"Read that"});
        QVERIFY2(editor.at(init + "/engine") == "static", qPrintable(editor.status()));
        QCOMPARE(editor.preview(), rendered);
    }

    void anArchiveOpensAsAFolder()
    {
        Editor editor;
        editor.site.serve("/data.zip",
                          QByteArray::fromStdString(zipOf(std::vector<ZipFile>{{"a.csv", "Title,Count\nEmma,1\n"},
                                                                               {"b.csv", "Title,Count\nKim,2\n"}})),
                          "application/zip");
        editor.openAddress(editor.site.url("/data.zip"));
        editor.loadOntology(FIXTURES "/things.ttl");
        editor.dragElement("=a.csv", init, {"Follow it with a new", "All"});
        editor.awaitPage(editor.site.url("/data.zip!archive/a.csv"));
        editor.dragTermToPage("ex:Book", "=Emma");
        editor.dragTermToPage("ex:name", "=Emma");
        const QByteArray turtle = editor.preview();
        QVERIFY(turtle.contains("\"Emma\"") && turtle.contains("\"Kim\""));
        QCOMPARE(editor.site.requestCount("/data.zip!archive/a.csv"), 0);
    }

    void aHeaderIsPicked()
    {
        Editor editor;
        editor.site.serve("/t.csv", "Town,Head\n\nname,surname\nBrno,Nova\nZlin,Stara\n", "text/csv");
        editor.openAddress(editor.site.url("/t.csv"));
        editor.dragElement("=surname", init, {"The header ends", "Rows 1-3"});
        QCOMPARE(editor.at(init + "/header-rows"), "1-3");
        const OpenPage &page = editor.window.page();
        QTRY_VERIFY(page.rendered() && page.rendered()->document().elementsNamed("row").size() == 2);
    }
};

EDITOR_TEST_MAIN(SourcesEditingTest)
#include "SourcesEditingTest.moc"
