#include "browser/PageView.h"
#include "browser/WebEngine.h"
#include "crawler/document/Text.h"
#include "crawler/render/Alignment.h"
#include "crawler/render/Snapshot.h"
#include "crawler/selector/Selector.h"
#include "tests/support/Patience.h"
#include "tests/support/TestServer.h"

#include <QApplication>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

#include <random>

using namespace sowl;

namespace {

/// Makes pages and selectors from a few names, so that they often meet.
class Generator
{
public:
    explicit Generator(unsigned seed) : m_random(seed) {}

    std::string page()
    {
        return std::string(below(4) ? "<!DOCTYPE html>" : "") + "<meta charset=utf-8><body>" + content(0) + content(0);
    }

    std::string selectorList(int depth = 0)
    {
        return below(5) ? complex(depth) : complex(depth) + any({",", " , "}) + complex(depth);
    }

private:
    size_t below(size_t limit) { return m_random() % limit; }
    std::string any(std::initializer_list<const char *> options) { return options.begin()[below(options.size())]; }
    std::string tag() { return any({"div", "div", "span", "p", "ul", "li", "section", "a", "b"}); }

    std::string content(int depth)
    {
        std::string html;
        for (size_t count = depth > 4 ? 0 : below(5) + (depth < 2); count > 0; --count) {
            if (below(4) == 0) {
                html += any({"text", " ", "<!-- c -->", "<br>", "<input disabled>", "<input type=checkbox checked>",
                             "<table><tr><td>1<td class=a>2<tr><th>3</table>", "<svg><a class=a></a></svg>"});
                continue;
            }
            const std::string name = tag();
            html +=
                '<' + name + any({"", "", " class=a", " class='a b'", " class=B", " class='b  c-d'", " class='é 1x'"});
            html += any({"", "", "", " id=x", " id=X", " title=''", " title='one two'", " title=one-two", " lang=en-GB",
                         " href=/x"});
            html += '>' + content(depth + 1) + "</" + name + '>';
        }
        return html;
    }

    std::string test(int depth)
    {
        switch (below(depth > 1 ? 4 : 5)) {
        case 0: return any({".a", ".b", ".B", ".c-d", ".é", ".\\31 x", "#x", "#X"});
        case 1:
            return any({"[title]", "[TITLE]", "[title='']", "[title~=two]", "[title|=one]", "[title^=\"one \"]",
                        "[title$=wo]", "[title*='e-t']", "[title^='']", "[class=b i]", "[ title = 'ONE-two' i ]",
                        "[type=CHECKBOX]"});
        case 2:
            return any({":first-child", ":last-child", ":only-child", ":first-of-type", ":last-of-type",
                        ":only-of-type", ":empty", ":root", ":scope", ":any-link", ":checked", ":disabled", ":enabled",
                        ":lang(en)"});
        case 3: {
            const std::string name = any({":nth-child(", ":nth-last-child(", ":nth-of-type(", ":nth-last-of-type("});
            return name + any({"1", "2", "odd", "EVEN", "2n+1", "-n+2", "n", "3n - 1", "0n+0", " n + 2 "}) + ')';
        }
        default: {
            const std::string name = any({":not(", ":is(", ":where("});
            return name + selectorList(depth + 1) + ')';
        }
        }
    }

    std::string compound(int depth)
    {
        std::string text = below(3) ? tag() : any({"", "", "*", "DIV", "td", "input"});
        for (size_t count = below(4) / 2 + text.empty(); count > 0; --count)
            text += test(depth);
        return text;
    }

    std::string complex(int depth)
    {
        std::string text = compound(depth);
        for (size_t count = below(3); count > 0; --count) {
            text += any({" ", " ", ">", " > ", "+", " ~ "});
            text += compound(depth);
        }
        return text;
    }

    std::mt19937 m_random;
};

std::vector<NodeId> elementsOf(const Document &document)
{
    std::vector<NodeId> elements;
    for (NodeId node = 0; node < document.size(); ++node) {
        if (document.isElement(node))
            elements.push_back(node);
    }
    return elements;
}

NodeId nodeWithText(const Document &document, std::string_view text)
{
    NodeId node = document.size() - 1;
    while (node > 0 && !(document.isElement(node) && textOf(document, Item{node}) == text))
        --node;
    return node;
}

} // namespace

/// Our tree and selector engine, against the browser's.
class ChromiumTest : public QObject
{
    Q_OBJECT

    bool open(const QUrl &url)
    {
        QSignalSpy changes(&m_view, &PageView::documentChanged);
        m_view.setUrl(url);
        while (!changes.contains(QVariantList{true})) {
            if (!changes.wait(30'000))
                return false;
        }
        return true;
    }

    Page downloaded(const std::string &html)
    {
        const QByteArray path = '/' + QByteArray::number(++m_pageCount);
        m_site.serve(path, QByteArray::fromStdString(html));
        if (!open(QUrl(m_site.url(path))))
            qFatal("the page does not load");
        return std::move(*Page::parse(html, "text/html", m_site.url(path).toStdString(), ""));
    }

    Page rendered()
    {
        return std::move(Snapshot::read(m_view.scripted().callAndWait("snapshot", Json::array()))->page);
    }

    Json evaluated(const std::string &script)
    {
        std::optional<QString> answer;
        m_view.page()->runJavaScript(toQt("JSON.stringify(" + script + ')'),
                                     [&](const QVariant &result) { answer = result.toString(); });
        return QTest::qWaitFor([&] { return answer.has_value(); }, 30'000) ? Json::parse(answer->toStdString())
                                                                           : Json();
    }

    TestServer m_site;
    PageView m_view{"none"};
    int m_pageCount = 0;

private slots:
    void initTestCase() { m_view.show(); }

    void cssAgreesOnGeneratedTrees()
    {
        size_t matching = 0;
        for (unsigned seed = 1; seed <= 60; ++seed) {
            Generator generator(seed);
            const std::string html = generator.page();
            Page page = downloaded(html);
            Page snapshot = rendered();
            QCOMPARE(toQt(innerHtmlOf(snapshot.document(), Item{})), toQt(innerHtmlOf(page.document(), Item{})));

            const std::vector<NodeId> elements = elementsOf(page.document());
            Json queries = Json::array();
            for (size_t index = 0; index < 200; ++index)
                queries.push_back(
                    Json::array({generator.selectorList(), index % 2 ? int(index % elements.size()) : -1}));
            const Json expected =
                evaluated("(all => " + queries.dump()
                          + ".map(([css, from]) => [...(all[from] ?? document).querySelectorAll(css)]"
                            ".map(found => all.indexOf(found))))([...document.querySelectorAll('*')])");
            for (size_t index = 0; index < queries.size(); ++index) {
                const std::string note = "seed " + std::to_string(seed) + ": " + queries[index].dump();
                const auto selector = Selector::compile("css", queries[index][0]);
                QVERIFY2(selector, note.c_str());
                const int from = queries[index][1];
                Json found = Json::array();
                for (const Item &item : selector->select(page, Item{from < 0 ? 0 : elements[from]}))
                    found.push_back(std::ranges::lower_bound(elements, item.node) - elements.begin());
                QVERIFY2(found == expected[index], (note + found.dump() + expected[index].dump() + html).c_str());
                matching += !found.empty();
            }
        }
        qInfo("%zu of the selectors found something", matching);
        QVERIFY(matching > 2000);
    }

    void nodesAreFoundAgainAfterScriptsMoveThem()
    {
        const Page sent = downloaded("<div id=box><p>Intro</p><table><tr><td>b<tr><td>c<tr><td>a</table></div><script>"
                                     "const rows = document.querySelector('tbody');"
                                     "rows.prepend(rows.lastChild); rows.insertRow(0).insertCell().append('Sum');"
                                     "const frame = document.createElement('div'); frame.className = 'scroll';"
                                     "box.append(frame); frame.append(rows.parentNode)</script>");
        const Page shown = rendered();
        const Alignment alignment(shown.document(), sent.document());
        for (const char *text : {"Intro", "a", "b", "c"}) {
            QCOMPARE(alignment.downloadedOf(nodeWithText(shown.document(), text)), nodeWithText(sent.document(), text));
            QCOMPARE(alignment.renderedOf(nodeWithText(sent.document(), text)), nodeWithText(shown.document(), text));
        }
        QCOMPARE(alignment.downloadedOf(nodeWithText(shown.document(), "Sum")), noNode);
    }

    void aPageCannotReachOurScripts()
    {
        downloaded("<p>Text");
        QCOMPARE(evaluated("[typeof sowl, typeof qt]").dump(), "[\"undefined\",\"undefined\"]");
    }

    void aSavedPageSendsNothingOut()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("saved.html"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        const QByteArray outside = m_site.url("/outside").toUtf8();
        file.write("<script src='" + outside + "'></script><img src='" + outside
                   + "' onerror='document.title = \"failed\"'>");
        file.close();
        QVERIFY(open(QUrl::fromLocalFile(file.fileName())));
        QTRY_COMPARE(m_view.title(), "failed");
        QCOMPARE(m_site.requestCount("/outside"), 0);
    }
};

int main(int argc, char *argv[])
{
    prepareWebEngine();
    const QApplication application(argc, argv);
    ChromiumTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "ChromiumTest.moc"
