#include "crawler/document/Page.h"
#include "crawler/base/Encoding.h"
#include "crawler/base/Reason.h"
#include "crawler/document/HtmlParser.h"
#include "crawler/document/Text.h"
#include "tests/support/TextRows.h"

#include <QRandomGenerator>

using namespace sowl;

namespace {

Result<Page> parse(const QByteArray &bytes, const QString &contentType = {}, const QString &setting = {})
{
    return Page::parse(bytes.toStdString(), contentType.toStdString(), "http://test.example/a/", setting.toStdString());
}

std::string tagSoup(QRandomGenerator &random)
{
    static const QByteArrayList tags =
        QByteArray("a b p div table tr td pre svg caption colgroup col select option math mi annotation-xml "
                   "foreignObject title textarea script style template frameset body html head li form button nobr "
                   "font br x-y noscript plaintext input image xmp iframe noembed noframes object DIV clipPath")
            .split(' ');
    static const QByteArrayList attributes =
        QByteArray(" a| a=b| a=\"b c\"| A='x\"'| b=\"\"| c=| d = e| e=/f/| type=hidden| color=red| viewbox=1|"
                   " encoding=text/html| xlink:href=\"&lt\"| h=\"?a&copy=1&amp;\"| t='>'| ž=1|g=h|\r\n|/| /|\v|=|\"|<")
            .split('|');
    static const QByteArrayList texts =
        QByteArray("a|ž b| |\n|\r\n|\f|\v|&amp;|&not|&#32;|&#x|<!--c-->|<![CDATA[x]]>|<![CDATA[]]>|<|>|</|</>|<?x>|\"")
            .split('|');
    const auto any = [&](const QByteArrayList &list) { return list[random.bounded(list.size())]; };
    QByteArray html;
    for (int parts = random.bounded(1, 30); parts > 0; --parts) {
        const int kind = random.bounded(5);
        if (kind < 2) {
            html += any(texts);
            continue;
        }
        html += (kind == 2 ? "</" : "<") + (random.bounded(2) ? any(tags) : tags[random.bounded(9)]);
        while (random.bounded(3) == 0)
            html += any(attributes);
        html += '>';
    }
    return html.toStdString();
}

} // namespace

class PageTest : public QObject
{
    Q_OBJECT

private slots:
    void text_data()
    {
        addTextRows({"html", "expected"},
                    {
                        {"empty page", "", ""},
                        {"inline elements join", "un<b>like</b>ly", "unlikely"},
                        {"blocks, cells and breaks part", "a<p>b<br>c</p><table><td>d<td>e</table>f", "a b c d e f"},
                        {"unread parts", "a<script>x</script><style>y</style><template>z</template><!--c-->b", "ab"},
                        {"white space", " a \r\n\t&nbsp;b&#x202F;c&nbsp;", "a b c"},
                        {"references", "&lt;b&gt;&amp;amp;&copy &#x1F600;&#150;", "<b>&amp;© 😀–"},
                        {"references to no character", "a&#0;&#xD800;&#x110000;", "a\uFFFD\uFFFD\uFFFD"},
                        {"other spaces", "\u2003a\u3000 \u1680b c\u2009", "a b c"},
                        {"misplaced text leaves its table", "<table><tr><td>b</td>a</table>", "a b"},
                    });
    }

    void text()
    {
        QFETCH(QString, html);
        QFETCH(QString, expected);
        QCOMPARE(textOf(parse(html.toUtf8())->document(), {}), expected.toStdString());
    }

    void trimsSpacesOfAnyKind()
    {
        QCOMPARE(trimmed("\u00A0 \u3000\u00E0 \u0160\n\u2003\u00A0"), "\u00E0 \u0160");
        QCOMPARE(trimmed(" \u00A0 "), "");
    }

    void keepsTheFirstAttributeOfAName()
    {
        QByteArray many;
        for (int index = 0; index < 40; ++index)
            many += " a" + QByteArray::number(index) + "=\"\"";
        const auto page = parse("<p id=x" + many + " ID=y a39=z a1=z></p><p a=1 a=2><x-y b />");
        QCOMPARE(innerHtmlOf(page->document(), {3}),
                 ("<p id=\"x\"" + many + "></p><p a=\"1\"><x-y b=\"\"></x-y></p>").toStdString());
    }

    void anyTagSoupGivesAWholeTree()
    {
        QRandomGenerator random(1);
        for (int count = 0; count < 20'000; ++count) {
            const std::string html = tagSoup(random);
            const Result<Document> tree = parseHtml(html);
            QVERIFY2(tree && tree->is(tree->firstElement(0), "html"), html.c_str());
            for (NodeId node = 1; node < tree->size(); ++node)
                QVERIFY2(tree->parent(node) < node && tree->end(node) <= tree->end(tree->parent(node)), html.c_str());
        }
    }

    void joinsTextsThatStrayTagsPart()
    {
        const auto page = parse(QByteArray("a</x>").repeated(200'000));
        QCOMPARE(page->document().size(), 5U);
        QCOMPARE(page->document().data(4), std::string(200'000, 'a'));
    }

    void encoding_data()
    {
        // Each page is percent-encoded here.
        addTextRows({"bytes", "contentType", "setting", "expected"},
                    {
                        {"UTF-8 by default", "%C5%99", "text/html", "", "ř"},
                        {"meta", "<meta charset=windows-1250>%F8", "text/html", "", "ř"},
                        {"http-equiv", "<meta http-equiv=Content-Type content='text/html; charset=iso-8859-2'>%B9", "",
                         "", "š"},
                        {"meta in a comment", "<!-- <meta charset=windows-1250> -->%C5%99", "", "", "ř"},
                        {"meta that cannot be true", "<meta charset=utf-16>%C5%99", "", "", "ř"},
                        {"XML declaration", "<?xml version='1.0' encoding='windows-1250'?><html>%F8", "", "", "ř"},
                        {"header over meta", "<meta charset=utf-8>%F8", "text/html; charset=\"Windows-1250\"", "", "ř"},
                        {"unknown header", "<meta charset=cp1250>%F8", "text/html; charset=none", "", "ř"},
                        {"setting over header", "%F8", "text/html; charset=utf-8", "cp1250", "ř"},
                        {"mark over setting", "%EF%BB%BF%C5%99", "text/html", "cp1250", "ř"},
                        {"UTF-16", "%FF%FE%59%01", "text/html", "", "ř"},
                        {"latin1 is windows-1252", "%80", "text/html;charset=iso-8859-1", "", "€"},
                        {"Shift_JIS", "%93%FA%96%7B", "text/html;charset=shift_jis", "", "日本"},
                        {"gb2312 is GBK", "%D6%D0%E9%46", "text/html;charset=gb2312", "", "中镕"},
                        {"EUC-KR is windows-949", "%C7%D1%8C%63", "text/html;charset=euc-kr", "", "한똠"},
                        {"Big5 with Hong Kong's letters", "%A4%A4%88%59", "text/html;charset=big5", "", "中À"},
                        {"KOI8-R", "%C4%C1", "text/html;charset=koi8-r", "", "да"},
                        {"Mac Cyrillic", "%E4%E0", "text/html;charset=x-mac-cyrillic", "", "да"},
                        {"logical Hebrew", "%E0", "text/html;charset=iso-8859-8-i", "", "א"},
                        {"Thai", "%A1", "text/html;charset=tis-620", "", "ก"},
                    });
    }

    void encoding()
    {
        QFETCH(QString, bytes);
        QFETCH(QString, contentType);
        QFETCH(QString, setting);
        const auto page = parse(QByteArray::fromPercentEncoding(bytes.toUtf8()), contentType, setting);
        QTEST(toQt(textOf(page->document(), {})), "expected");
        QVERIFY(!page->hasMisfitBytes());
    }

    void notesBytesThatDoNotFit()
    {
        QVERIFY(parse("a\xF8z")->hasMisfitBytes());
        QVERIFY(parse("a\xC5")->hasMisfitBytes());
        QVERIFY(parse("a\x81 z", "text/html;charset=shift_jis")->hasMisfitBytes());
        QVERIFY(parse("a\xFF z", "text/html;charset=iso-8859-8")->hasMisfitBytes());
    }

    void marksEachOfManyBytesThatDoNotFit()
    {
        for (size_t sound = 0; sound < 100; ++sound) {
            for (size_t misfits = 1; misfits < 100; ++misfits) {
                const DecodedPage page = decodeAs(std::string(sound, 'a') + std::string(misfits, '\xFF'), "UTF-8");
                QCOMPARE(page.text.size(), sound + misfits * misfitMark.size());
            }
        }
    }

    void readsTheEncodingThatIcuLacks()
    {
        QCOMPARE(textOf(parse("<meta charset=iso-8859-16>\xAA\xFE\xA4")->document(), {}), "Șț€");
    }

    void resolvesAgainstTheFirstBase()
    {
        QCOMPARE(parse("<base target=x><base href=../b/><base href=/c/>")->resolve("d"), "http://test.example/b/d");
    }

    void spellsQueriesInThePagesEncoding()
    {
        QCOMPARE(toQt(parse("<meta charset=cp1250>")->resolve("ř?ř").value()), "http://test.example/a/%C5%99?%F8");
    }

    void refusesOtherDocumentsByName()
    {
        COMPARE_MESSAGES(parse("GIF89a", "image/gif").error().message, "image/gif");
        COMPARE_MESSAGES(Page::parse("", "", "file:///list.PDF", "").error().message, "pdf");
        QVERIFY(Page::parse("<p>", "text/html", "http://test.example/view/list.csv", ""));
    }

    void refusesEndlessTagsAndParsesOn_data()
    {
        addTextRows({"start", "repeated", "message"},
                    {
                        {"nesting", "", "<div>", "nests more than 4096 elements (--max-nesting)"},
                        {"reopened tags", "", "<p><b id=%1>", "multiply"},
                        {"reopened attributes", "<p><b a b c d e f g h i j k>", "<p>x", "multiply"},
                    });
    }

    void refusesEndlessTagsAndParsesOn()
    {
        QFETCH(QString, start);
        QFETCH(QString, repeated);
        QFETCH(QString, message);
        for (int index = 0; index < 20'000; ++index)
            start += QString(repeated).replace("%1", QString::number(index));
        const auto page = parse(start.toUtf8());
        QVERIFY(!page);
        COMPARE_MESSAGES(page.error().message, message);
        QCOMPARE(page.error().reason, reason::nesting);
        QCOMPARE(textOf(parse("<p>fine")->document(), {}), "fine");
    }

    void readsTagsThatANaiveParserTakesMinutesFor()
    {
        // Each child would look through all the attributes.
        QVERIFY(parse("<math><annotation-xml" + QByteArray(" a").repeated(150'000) + ">"
                      + QByteArray("<x/>").repeated(75'000)));
        QByteArray roots;
        for (int index = 0; index < 100'000; ++index)
            roots += "<html a" + QByteArray::number(index) + '>';
        const auto page = parse(roots);
        QVERIFY(page && page->document().attribute(page->document().firstElement(0), "a99999"));
    }

    void refusesTagsThatTakeQuadraticTime()
    {
        // Each end tag looks through all the open elements.
        const auto page = parse("<svg>" + QByteArray("<g>").repeated(4000) + QByteArray("</x>").repeated(2'000'000));
        QVERIFY(!page);
        COMPARE_MESSAGES(page.error().message, "too long to parse (--max-nesting)");
    }

    void nestsUpToTheGivenLimit()
    {
        // The html and body elements count.
        QVERIFY(Page::parse("<i><i><i>a", "text/html", "", "", 5));
        QVERIFY(!Page::parse("<i><i><i><i>a", "text/html", "", "", 5));
    }

    void failsOnTablesThatAreTooLargeTogether()
    {
        const QByteArray rows = QByteArray("<td rowspan=0>").repeated(1000) + QByteArray("<tr>").repeated(5000);
        auto page = parse(("<table>" + rows + "</table>").repeated(2));
        const NodeId first = 4;
        QVERIFY(page->tableOf(first) && !page->failure());
        page->tableOf(page->document().end(first));
        COMPARE_MESSAGES(page->failure().value().message, "millions of places");
    }
};

QTEST_GUILESS_MAIN(PageTest)
#include "PageTest.moc"
