#include "crawler/document/HtmlParser.h"
#include "crawler/document/Text.h"
#include "crawler/harvest/BuiltIns.h"
#include "editor/panels/exports/Csv.h"
#include "ontology/RdfWriter.h"
#include "tests/editor/Editor.h"
#include "tests/support/TextRows.h"

#include <QSignalSpy>

using namespace sowl;

namespace {

const QString exportPage = "Export Page with RDFa…";

/// Gives the file. With `question`, one is expected first, and its text is put there.
QByteArray exported(Editor &editor, const QString &command, const QString &fileName, QString *question = nullptr)
{
    QAction *action = editor.action(command);
    const auto box = [] { return qobject_cast<QMessageBox *>(QApplication::activeModalWidget()); };
    Gesture gesture;
    gesture.then([&] { action->trigger(); });
    if (question)
        Editor::pressButton(gesture.then("a question", box, [&] { *question = box()->text(); }), QMessageBox::Yes);
    Editor::chooseFile(gesture, editor.folder.filePath(fileName));
    editor.perform(gesture.then("the export", [&] { return editor.status().startsWith("Exported " + fileName); }));
    return editor.readFile(editor.status().section(u' ', 1).chopped(1));
}

QString refusalOf(Editor &editor, const QString &command)
{
    editor.action(command)->trigger();
    return editor.takeMessage();
}

/// Reads RDFa in which each element names its subject. Any other element that would say something has `urn:stray`.
class RdfaPage
{
public:
    explicit RdfaPage(const QByteArray &html) : m_document(std::move(*parseHtml(html.toStdString())))
    {
        const QStringList words = wordsOf(m_document.firstElement(0), "prefix");
        for (qsizetype at = 0; at + 1 < words.size(); at += 2)
            m_prefixes.set(words[at].chopped(1).toStdString(), words[at + 1].toStdString());
    }

    /// As N-Triples: those on the element with this id, or all.
    QByteArray triples(std::string_view id = {}) const
    {
        std::string text;
        const auto writer = createNTriplesWriter({}, text);
        for (NodeId node = 0; node < m_document.size(); ++node) {
            for (const Triple &triple :
                 id.empty() || m_document.attribute(node, "id") == id ? triplesOn(node) : std::vector<Triple>())
                std::ignore = writer->write(triple);
        }
        return QByteArray::fromStdString(text);
    }

    std::string text() const { return textOf(m_document, {}); }

private:
    QStringList wordsOf(NodeId node, std::string_view name) const
    {
        return toQt(m_document.attribute(node, name).value_or("")).split(u' ', Qt::SkipEmptyParts);
    }
    std::string iriOf(const QString &name) const
    {
        return m_prefixes.expand(name.toStdString()).value_or(name.toStdString());
    }

    std::vector<Triple> triplesOn(NodeId node) const
    {
        const Term subject = Term::iri(iriOf(wordsOf(node, "about").value(0, "urn:stray")));
        const Term resource = Term::iri(iriOf(wordsOf(node, "resource").value(0, "urn:stray")));
        std::vector<Triple> triples;
        for (const QString &name : wordsOf(node, "typeof") + wordsOf(node, "role"))
            triples.push_back({subject, rdf("type"), Term::iri(name.contains(u':') ? iriOf(name) : "urn:stray")});
        for (const QString &name : wordsOf(node, "rel").replaceInStrings("license", "urn:license").filter(":"))
            triples.push_back({subject, iriOf(name), resource});
        for (const QString &name : wordsOf(node, "rev").filter(":"))
            triples.push_back({resource, iriOf(name), subject});
        for (const QString &name : wordsOf(node, "property")) {
            const std::string text(m_document.attribute(node, "content")
                                       .value_or(node + 1 < m_document.end(node) ? m_document.data(node + 1) : ""));
            const std::string type = iriOf(wordsOf(node, "datatype").value(0));
            const std::string language(type.empty() ? m_document.attribute(node, "lang").value_or("inherited") : "");
            triples.push_back(
                {subject, name.contains(u':') ? iriOf(name) : "urn:stray", Term::literal(text, type, language)});
        }
        return triples;
    }

    Document m_document;
    Prefixes m_prefixes;
};

/// What a harvest reads from the page, as N-Triples.
QByteArray harvested(const QByteArray &html)
{
    Result<Page> page = Page::parse(html.toStdString(), "text/html", "http://elsewhere.test/", {});
    const Result<Extracted> crop = extractRdfa({*page, "text/html"});
    std::string text;
    const auto writer = createNTriplesWriter({}, text);
    for (const Triple &triple : crop->triples)
        std::ignore = writer->write(triple);
    return QByteArray::fromStdString(text);
}

QStringList dataOf(const QByteArray &document)
{
    QStringList triples = triplesOf(document);
    triples.removeIf([](const QString &triple) { return triple.contains("/owl#"); });
    triples.removeDuplicates();
    return triples;
}

const QByteArray books = "{command: 'onto-elem', typeof: 'ex:Book', selector: 'li', steps: ["
                         "{command: 'value-of', property: 'ex:name', selector: 'b'},"
                         "{command: 'call-template', name: 'detail', selector: 'a'}]}";
const QByteArray detail = "{name: 'detail', steps: [{command: 'value-of', property: 'ex:note', selector: 'p'}]}";

} // namespace

class ExportsTest : public QObject
{
    Q_OBJECT

private slots:
    void csvCell_data()
    {
        addTextRows({"value", "cell"}, {
                                           {"plain", "Čapek", "Čapek"},
                                           {"separators", "a,b;c", "\"a,b;c\""},
                                           {"quotes and lines", "a\"b\r\nc", "\"a\"\"b\r\nc\""},
                                           {"equals", "=1+1", "'=1+1"},
                                           {"plus", "+420123", "'+420123"},
                                           {"at", "@SUM(A1)", "'@SUM(A1)"},
                                           {"behind a space", "\u00A0=1", "'\u00A0=1"},
                                           {"tab", "\tx", "\"'\tx\""},
                                           {"full width", "＝1", "'＝1"},
                                           {"negative", "-12.5", "-12.5"},
                                           {"exponent", "-1.0E-3", "-1.0E-3"},
                                           {"a sum", "-1+2", "'-1+2"},
                                           {"after another separator", "a;=1;-SUM(1)", "\"a;'=1;'-SUM(1)\""},
                                           {"a price", "50,- Kč", "\"50,- Kč\""},
                                       });
    }

    void csvCell()
    {
        QFETCH(QString, value);
        QFETCH(QString, cell);
        const auto result = CrawlResult::sealed(
            {.base = "urn:x:", .triples = {{Term::iri("urn:s"), "urn:x:=p", Term::literal(value.toStdString())}}});
        QCOMPARE(csvOf(*result, CsvDialect::Comma).text, "\uFEFF'=p,IRI\r\n" + cell.toStdString() + ",urn:s\r\n");
    }

    void csvWithSemicolonsHasDecimalCommas()
    {
        const auto result =
            CrawlResult::sealed({.triples = {{Term::iri("urn:s"), "urn:p", Term::literal("-1.5", xsd("decimal"))},
                                             {Term::iri("urn:t"), "urn:q", Term::literal("1.5")},
                                             {Term::iri("urn:t"), "urn:q", Term::literal("b")}}});
        QCOMPARE(csvOf(*result, CsvDialect::Semicolon).text,
                 "\uFEFFurn:p;urn:q;IRI\r\n\"-1,5\";;urn:s\r\n;\"1.5 | b\";urn:t\r\n");
    }

    void theResultInEachForm()
    {
        Editor editor;
        editor.site.serve("/", "<li><b>Emma</b><a href=/1>more</a><li><b>Kim</b>");
        editor.site.serve("/1", "<p>=good");
        editor.openScenario(books, detail);
        QVERIFY(!editor.action("Export Table as CSV…")->isEnabled());
        const QByteArray turtle = editor.preview();
        QCOMPARE(triplesOf(exported(editor, "Export Result as RDF…", "a.rdf")), triplesOf(turtle));
        QVERIFY(exported(editor, "Export Table as CSV…", "b")
                    .contains("things#Book,Emma,'=good,http://example.org/data/Book-"));
        const Json emma = Json::parse(exported(editor, "Export Result as JSON-LD…", "c"))["@graph"][0];
        QCOMPARE(textOf(emma, "@type") + textOf(emma, "ex:name") + textOf(emma, "ex:note"), "ex:BookEmma=good");
        QCOMPARE(QDir(editor.folder.path()).entryList(QDir::Files),
                 QStringList({"a.rdf", "b.csv", "c.jsonld", "given.sowl"}));
    }

    void aCutResultSaysSoFirst()
    {
        Editor editor;
        const auto show = [&](const std::string &value, size_t count) {
            editor.part<Exports>("exports")->showResult(
                {.outcome = Outcome::Complete,
                 .progress = {.pages = 10, .triples = count, .leftOut = count - 1},
                 .triples = {{Term::iri("urn:s"), "urn:x:p", Term::literal(value)}},
                 .scenario = editor.window.document().scenario()});
        };
        show("a", 7);
        QString question;
        const QByteArray earlier = exported(editor, "Export Result as RDF…", "a.rdf", &question);
        QVERIFY2(question.contains("first 1 of the crawl's 7 triples") && question.contains("first 10 page"),
                 qPrintable(question));

        show("\x01", 1);
        Gesture gesture;
        Editor::chooseFile(gesture.then([&] { editor.action("Export Result as RDF…")->trigger(); }),
                           editor.folder.filePath("b.rdf"));
        editor.perform(gesture);
        QVERIFY(editor.takeMessage().contains("control character"));
        QCOMPARE(QDir(editor.folder.path()).entryList(QDir::Files), QStringList{"a.rdf"});
        QCOMPARE(triplesOf(earlier).size(), 1);
    }

    void thePageSaysInRdfaWhatTheScenarioDoes()
    {
        Editor editor;
        const QByteArray html =
            "<!DOCTYPE html><html lang=de prefix='ex: urn:other:'><meta property=og:title content=Own>"
            "<link rel='stylesheet license' href=s.css><table role=main typeof=ex:Own vocab=urn:v:><tr id=row>"
            "<td id=name property=own>Emma &lt;i> \"1\"<td id=tags>a, b, c<td><a id=by rel=nofollow href=/jane>Jane</a>"
            "<td><b>Count:</b> 1.200 <br><time id=when datetime=2014-05-21>May</time><img id=at "
            "alt='geo:50,14'></table>";
        editor.site.serve("/", html);
        editor.openScenario(
            "{command: 'onto-elem', typeof: 'ex:Book', selector: 'tr', steps: ["
            "{command: 'value-of', property: 'ex:name', selector: '#name'},"
            "{command: 'value-of', property: 'ex:tag', selector: '#tags', split: ',', lang: 'en'},"
            "{command: 'value-of', property: 'ex:count', selector: {type: 'label', value: 'Count'}},"
            "{command: 'value-of', property: 'ex:when', selector: 'time', attribute: 'datetime', type: 'xsd:date'},"
            "{command: 'value-of', property: 'ex:at', selector: 'img', attribute: 'alt', type: 'iri'},"
            "{command: 'value-of', property: 'ex:note', text: 'a\\r\\n<b>'},"
            "{command: 'onto-elem', rel: 'ex:author', typeof: 'ex:Person', selector: 'a', steps: ["
            "{command: 'value-of', property: 'ex:name'}, {command: 'value-of', property: 'ex:page', attribute: 'href', "
            "type: 'iri'}]}]}");
        const QByteArray file = exported(editor, exportPage, "a.html");
        const RdfaPage page(file);
        QCOMPARE(dataOf(page.triples()), dataOf(editor.preview()));
        QCOMPARE(dataOf(harvested(file)), dataOf(page.triples()));
        QCOMPARE(page.text(), RdfaPage(html).text());
        QVERIFY(file.startsWith("<!DOCTYPE html>"));
        QVERIFY(page.triples("row").contains("things#Book>"));
        QVERIFY(page.triples("name").contains("Emma <i>"));
        QVERIFY(page.triples("by").contains("things#Person>") && page.triples("by").contains("\"Jane\""));
        QVERIFY(page.triples("at").contains("<geo:50,14>"));
        QVERIFY(file.contains("<base href=\"" + editor.site.url().toUtf8()) && file.contains("rel=\"stylesheet\""));
        QCOMPARE(exported(editor, exportPage, "b.html"), file);
    }

    void aDetailPageNeedsTheIndividualFromARun()
    {
        Editor editor;
        editor.site.serve("/", "<li><b>Emma</b><a href=/1>more</a>");
        editor.site.serve("/1", "<!DOCTYPE HTML PUBLIC '-//W3C//DTD HTML 4.01 Transitional//EN'><p>good");
        editor.openScenario(books, detail);
        editor.window.document().select("/templates/1");
        editor.openAddress(editor.site.url("/1"));
        QVERIFY(refusalOf(editor, exportPage).contains("Press Preview"));
        const QStringList notes = dataOf(editor.preview()).filter("things#note");
        QCOMPARE(notes.size(), 1);
        const QByteArray file = exported(editor, exportPage, "a.html");
        QCOMPARE(dataOf(RdfaPage(file).triples()), notes);
        QVERIFY(file.startsWith("<html")); // It stays in quirks mode.
    }

    void whatScriptsMadeIsExportedWithoutThem()
    {
        Editor editor;
        editor.site.serve("/", "<body><script>for (const name of ['Emma', 'Kim'])"
                               "document.body.appendChild(document.createElement('td')).append(name)</script>");
        editor.openScenario("{command: 'onto-elem', typeof: 'ex:Book', selector: 'td', steps: ["
                            "{command: 'value-of', property: 'ex:name', exec: 'return value + \"!\"'}]}");
        QVERIFY(refusalOf(editor, exportPage).contains("scripts"));
        Gesture gesture;
        editor.perform(
            Editor::pressButton(gesture.then([&] { editor.action("Preview")->trigger(); }), QMessageBox::Yes));
        QTRY_VERIFY_WITH_TIMEOUT(editor.action("Preview")->isEnabled(), 30'000);
        const QStringList expected = dataOf(editor.part<QPlainTextEdit>("triples")->toPlainText().toUtf8());
        QCOMPARE(expected.filter("!").size(), 2);
        const QByteArray file = exported(editor, exportPage, "a.html");
        QCOMPARE(dataOf(RdfaPage(file).triples()), expected);
        QCOMPARE(dataOf(harvested(file)), expected);
        QVERIFY(!file.contains("<script"));
    }
};

EDITOR_TEST_MAIN(ExportsTest)
#include "ExportsTest.moc"
