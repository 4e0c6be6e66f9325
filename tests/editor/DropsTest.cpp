#include "browser/PageView.h"
#include "tests/editor/Editor.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

const QByteArray books = R"(<!DOCTYPE html><meta charset=utf-8>
    <div class=book onclick="document.title = 'clicked'"><h2><a href=/emma>Emma</a></h2>
        <p class=about>Old <em class=aside>(so they say)</em> story</p><span class=code>A/1</span></div>
    <div class=book><h2><a href=/kim>Kim</a></h2>
        <p class=about>Spy story <em class=aside>(long)</em></p><span class=code>B 2</span></div>
    <p><a href=/2>Next</a></p>)";
const QByteArray bookStep = "{command: 'onto-elem', typeof: 'ex:Book', selector: '.book', steps: [";
const Path init = "/templates/0";
const Path first = "/templates/0/steps/0";

} // namespace

class DropsTest : public QObject
{
    Q_OBJECT

private slots:
    void termOnStep_data()
    {
        addTextRows(
            {"child", "term", "target", "answer", "expected"},
            {
                {"class on narrow", "{command: 'narrow'}", "ex:Person", "/steps/0", "",
                 "[{command:narrow, steps:[{command:onto-elem, typeof:ex:Person}]}]"},
                {"class on onto-elem", "{command: 'onto-elem', typeof: 'ex:Thing'}", "ex:Person", "/steps/0", "",
                 "[{command:onto-elem, typeof:ex:Person}]"},
                {"data property on onto-elem", "", "ex:count", "", "",
                 "[{command:value-of, property:ex:count, type:xsd:integer}]"},
                {"data property on a step under one", "{command: 'narrow'}", "ex:name", "/steps/0", "",
                 "[{command:narrow, steps:[{command:value-of, property:ex:name}]}]"},
                {"object property on onto-elem", "", "ex:author", "", "",
                 "[{command:onto-elem, typeof:ex:Person, rel:ex:author}]"},
                {"object property on a nested one without rel", "{command: 'onto-elem'}", "ex:author", "/steps/0", "",
                 "[{command:onto-elem, rel:ex:author}]"},
                {"property on value-of",
                 "{command: 'value-of', property: 'ex:count', selector: 'h2', type: 'xsd:integer'}", "ex:name",
                 "/steps/0", "", "[{command:value-of, property:ex:name, selector:h2}]"},
                {"object property on value-of", "{command: 'value-of', selector: 'h2'}", "ex:author", "/steps/0", "",
                 "[{command:value-of, property:ex:author, selector:h2 a, attribute:href, type:iri}]"},
                {"individual on value-of", "{command: 'value-of', property: 'ex:colour', selector: 'h2'}", "ex:red",
                 "/steps/0", "", "[{command:value-of, property:ex:colour, text:ex:red, type:iri}]"},
                {"URL is a link", "", "ex:link", "", "", "[{command:value-of, property:ex:link, type:iri}]"},
                {"mixed range, as a value", "", "ex:maker", "", "A value", "[{command:value-of, property:ex:maker}]"},
                {"mixed range, as an individual", "", "ex:maker", "", "An individual",
                 "[{command:onto-elem, typeof:ex:Person, rel:ex:maker}]"},
                {"mixed range, cancelled", "", "ex:maker", "", "(cancel)", "[]"},
            });
    }
    void termOnStep()
    {
        QFETCH(QString, child);
        QFETCH(QString, term);
        QFETCH(QString, target);
        QFETCH(QString, answer);
        QFETCH(QString, expected);
        Editor editor;
        editor.site.serve("/", books);
        editor.openScenario(bookStep + child.toUtf8() + "]}");
        const Json before = editor.at({});
        editor.dragTerm(term, first + target.toStdString(), answer.isEmpty() ? QStringList() : QStringList{answer});
        QCOMPARE(editor.spelled(first + "/steps"), expected);
        editor.action("Undo")->trigger();
        QVERIFY(editor.at({}) == before);
    }

    void propertyNeedsAnIndividual()
    {
        Editor editor;
        editor.site.serve("/", books);
        editor.openScenario(bookStep + "{command: 'call-template', name: 'called', selector: 'a'}]}",
                            "{name: 'called'}");
        editor.dragTerm("ex:name", init);
        QVERIFY(editor.status().contains("drop a class first"));
        QVERIFY(!editor.window.isWindowModified());
        editor.dragTerm("ex:name", "/templates/1");
        QCOMPARE(editor.spelled("/templates/1/steps"), "[{command:value-of, property:ex:name}]");
    }

    void elementIdentifiesItsRecord_data()
    {
        addTextRows({"element", "records"}, {{"by link", "=Kim", "</emma> Book; </kim> Book"},
                                             {"by text", "=A/1", "<book/A/1> Book; <book/B 2> Book"}});
    }
    void elementIdentifiesItsRecord()
    {
        QFETCH(QString, element);
        QFETCH(QString, records);
        Editor editor;
        editor.site.serve("/", books);
        editor.openScenario(bookStep + "]}");
        editor.dragElement(element, first, {"Identifies it"});
        QCOMPARE(recordsOf(editor.preview()).join("; "), records);
    }

    void linksAreFollowedAndPagesTurned()
    {
        Editor editor;
        editor.site.serve("/", books);
        editor.site.serve("/2", "<div class=book><h2><a href=/lear>Lear</a></h2></div><p><a href=/>Previous</a></p>");
        for (const QByteArray name : {"emma", "kim", "lear"})
            editor.site.serve('/' + name, "<h1>" + name + "</h1>");
        editor.openScenario(bookStep + "]}",
                            "{name: 'title', steps: [{command: 'value-of', property: 'ex:name', selector: 'h1'}]}");
        editor.dragElement("=Kim", first, {"Follow it with “title”"});
        editor.dragElement("=Next", init, {"*"});
        QCOMPARE(textOf(editor.at(first), "command"), "paginate");
        QCOMPARE(recordsOf(editor.preview()), QStringList({"Book name=emma", "Book name=kim", "Book name=lear"}));
        QCOMPARE(editor.site.requestCount("/2"), 1);

        // Each template brings its page along.
        editor.click(editor.step("/templates/1/steps/0"));
        editor.awaitPage(editor.site.url("/emma"));
        QTRY_COMPARE(editor.shown("/templates/1/steps/0", StepModel::SampleColumn), "emma");
        editor.click(editor.step(first));
        editor.awaitPage(editor.site.url());
    }

    void aCellWithoutItsLinkGivesItsTextAndIsNotFollowed()
    {
        Editor editor;
        editor.begin(
            "<table><tr><th>Title<th>Pages<tr><td><a href=/e>Emma</a><td>4<tr><td><a href=/k>Kim</a><td>5</table>");
        editor.dragTermToPage("ex:Book", "=Kim");
        editor.dragTermToPage("ex:name", "=Kim", {"*"});
        editor.dragElement("=Kim", first, {"Follow it with “init”"});
        editor.site.serve("/", "<table><tr><th>Title<th>Pages<tr><td>Lear<td>6</table>");
        QCOMPARE(recordsOf(editor.preview()), QStringList{"Book name=Lear"});
        QCOMPARE(editor.site.requestCount("/Lear"), 0);
    }

    void aFoldedTextIsOffered_data()
    {
        const char *const folded = "It is a story of <span class=dots>…</span><span class=rest hidden>a town.</span> "
                                   "<a href=#>Read more</a>";
        addTextRows(
            {"text", "answer", "note"},
            {
                {"whole", folded, "The whole text, with: a town.", "It is a story of a town."},
                {"as shown", folded, "Only what is shown", "It is a story of … Read more"},
                {"a teaser", "<span class=short>It is a story of…</span><span hidden>It is a story of a town.</span>",
                 "*", "It is a story of a town."},
                {"a sort key", "<span hidden>story, it is a</span>It is a story", "", "It is a story"},
                {"a tool tip", "It is a story of old<span hidden>Click to see it all</span>", "",
                 "It is a story of old"},
            });
    }
    void aFoldedTextIsOffered()
    {
        QFETCH(QString, text);
        QFETCH(QString, answer);
        QFETCH(QString, note);
        Editor editor;
        editor.site.serve("/", "<meta charset=utf-8><div class=book><h2>Emma</h2><p class=about>" + text.toUtf8()
                                   + "</div><div class=book><h2>Kim</h2><p class=about>Spies</div>");
        editor.openScenario(bookStep + "{command: 'value-of', property: 'ex:note'}]}");
        editor.dragElement("=Spies", first + "/steps/0", answer.isEmpty() ? QStringList() : QStringList{answer});
        QCOMPARE(recordsOf(editor.preview()), QStringList({"Book note=" + note, "Book note=Spies"}));
        QTRY_COMPARE(editor.shown(first + "/steps/0", StepModel::SampleColumn), note);
    }

    void aTextThatTheUserUnfoldedNeedsNoBrowser()
    {
        Editor editor;
        editor.site.serve("/",
                          "<div class=book><p class=about>It is a story of <span hidden>a town.</span></p><button "
                          "onclick=\"document.querySelector('span').hidden = false; document.title = 'open'\">More");
        editor.openScenario(bookStep + "{command: 'value-of', property: 'ex:note'}]}");
        editor.click(editor.element("button"));
        QTRY_COMPARE(editor.window.page().view().title(), "open");
        editor.dragElement("=It is", first + "/steps/0", {"The whole text"});
        QCOMPARE(textOf(editor.at(init), "engine"), "static");
        QCOMPARE(recordsOf(editor.preview()), QStringList{"Book note=It is a story of a town."});
    }

    void clicksPickWidenAndLeaveOut()
    {
        Editor editor;
        editor.site.serve("/", books);
        editor.openScenario(bookStep + "{command: 'value-of', property: 'ex:note'}]}");
        const Path note = first + "/steps/0";
        editor.click(editor.step(note));
        editor.clickElement("=they say");
        QCOMPARE(textOf(editor.at(note), "selector"), ".aside");
        editor.clickElement("=they say", {}, {}, "wwn");
        QCOMPARE(textOf(editor.at(note), "selector"), ".about");
        editor.clickElement("=Emma", {}, Qt::AltModifier);
        QVERIFY(editor.status().contains("Alt-click"));
        editor.clickElement("=long", {}, Qt::AltModifier);
        QCOMPARE(recordsOf(editor.preview()), QStringList({"Book note=Old story", "Book note=Spy story"}));
        QCOMPARE(editor.window.page().view().title(), "drawn");

        editor.window.page().view().setFocus();
        QTest::keyClick(editor.window.windowHandle(), Qt::Key_Escape);
        QTRY_VERIFY(!editor.action("Pick")->isChecked());
        editor.setPicking(false);
        editor.click(editor.element("=A/1"));
        QTRY_COMPARE(editor.window.page().view().title(), "clicked");
    }

    void anOutlinedAreaLeadsToItsStep()
    {
        Editor editor;
        editor.site.serve("/", books);
        editor.openScenario(bookStep + "{command: 'value-of', property: 'ex:note', selector: '.code'}]}");
        QTRY_COMPARE(editor.shown(first, StepModel::CountColumn), "2");
        editor.click(editor.element("=B 2"));
        QTRY_COMPARE(editor.window.document().selection(), first + "/steps/0");
        editor.click(editor.element("=Spy"));
        QTRY_COMPARE(editor.window.document().selection(), first);
    }

    void aPatternThatTakesTooLongDoesNotSpoilThePage()
    {
        Editor editor;
        editor.site.serve("/", "<p class=book>" + QByteArray(60, 'a') + "!");
        editor.openScenario(bookStep
                            + "{command: 'value-of', property: 'ex:note', selector: '.', regexp: '^(a+)+$'}]}");
        editor.window.document().edit({}, [](Json &scenario) {
            setKey(scenario, first + "/steps/0", "regexp", "!");
            return first;
        });
        QTRY_COMPARE_WITH_TIMEOUT(editor.shown(first + "/steps/0", StepModel::SampleColumn), "!", 30'000);
    }

    void classesOfThePointerAreIgnored()
    {
        Editor editor;
        editor.begin("<p onmouseover=\"this.className = 'lit'\">Emma<p>Kim");
        editor.dragTerm("ex:Book", init);
        editor.dragElement("=Emma", first);
        QCOMPARE(editor.spelled(first), "command:onto-elem, typeof:ex:Book, selector:body > p");
    }

    void dataThatScriptsMakeSetsTheEngine()
    {
        Editor editor;
        editor.begin("<ul></ul><script>document.querySelector('ul').innerHTML = '<li>Emma<li>Kim'</script>");
        editor.dragTermToPage("ex:Book", "=Kim");
        QVERIFY(editor.takeMessage().contains("scripts make this data"));
        QCOMPARE(textOf(editor.at(init), "engine"), "browser");
        QTRY_COMPARE(editor.shown(first, StepModel::CountColumn), "2");
    }
};

EDITOR_TEST_MAIN(DropsTest)
#include "DropsTest.moc"
