#include "crawler/document/Page.h"
#include "crawler/document/Text.h"
#include "crawler/scenario/Compiler.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

Selector selectorOf(const QString &type, const QString &value)
{
    return *Selector::compile(type.toStdString(), value.toStdString());
}

Page pageOf(const QString &html)
{
    return std::move(*Page::parse(html.toStdString(), "text/html", "http://test.example/", ""));
}

/// The texts found from each context: `|` stands between matches, and `/` between contexts.
QString found(Page &page, const Items &contexts, const Selector &selector)
{
    QStringList all;
    for (const Item &context : contexts) {
        QStringList texts;
        for (const Item &match : selector.select(page, context))
            texts += toQt(textOf(page.document(), match));
        all += texts.join(u'|');
    }
    return all.join(u'/');
}

QString found(const QString &html, const QString &context, const Selector &selector)
{
    Page page = pageOf(html);
    return found(page, selectorOf("css", context).select(page, {}), selector);
}

/// The columns A, B and C of each row that has any of them.
QString recordsIn(Page &page)
{
    QStringList records;
    for (const Item &row : selectorOf("css", "tr").select(page, {})) {
        QStringList values;
        for (const char *header : {"A", "B", "C"})
            values += found(page, {row}, selectorOf("column", header));
        if (!values.join(QString()).isEmpty())
            records += values.join(u',');
    }
    return records.join(u'/');
}

const char *const list = R"(<!doctype html><title>T</title><div id=main><ul class="a b"><li>one<li class=x>Two
    <a href=" /t.pdf " rel=NEXT>link</a><li lang=cs>TŘI</ul><dl><dt>k<dd>v<dd>w</dl></div><p>end)";

} // namespace

class SelectorTest : public QObject
{
    Q_OBJECT

private slots:
    void partsOfAText_data()
    {
        addTextRows(
            {"html", "parts", "texts"},
            {{"lines", "<div>a <b>b</b><br>c<br> <br>d<hr>e<p>f</div>", "lines", "a b|c|d|e|f"},
             {"paragraphs", "<div>a<br>b<br> <br>c<hr>d</div>", "paragraphs", "a b|c|d"},
             {"breaks in and at the edge of emphasis", "<div><b>a<br>b</b><br><i>c<br></i>d</div>", "lines", "a|b|c|d"},
             {"nothing", "<div> <br><span hidden>a</span></div>", "lines", ""}});
    }
    void partsOfAText()
    {
        QFETCH(QString, html);
        QFETCH(QString, parts);
        QTEST(found(html, "div", selectorOf("parts", parts)), "texts");
        QVERIFY(!Selector::compile("parts", "words"));
    }

    void css_data()
    {
        addTextRows({"context", "selector", "expected"},
                    {
                        {"the head is in reach", ".", "title", "T"},
                        {"document order, no repeats", ".", "p, dd, dl>dd, dt", "k|v|w|end"},
                        {"ancestors outside the context count", "ul", "#main a", "link"},
                        {"the context is no match", "ul", "ul", ""},
                        {"scope", "dl", ":scope > dt", "k"},
                        {"scope alone", "dt", ":scope", "k"},
                        {"leading >", "ul", "> .x > a", "link"},
                        {"leading +", "dt", "+ dd", "v"},
                        {"leading ~", "dt", "~ dd", "v|w"},
                        {"not", ".", "li:not(.x, [lang])", "one"},
                        {"is", ".", ":is(dt, p)", "k|end"},
                        {"has", ".", "li:has(> a)", "Two link"},
                        {"has a sibling", ".", "dd:has(+ dd)", "v"},
                        {"eq counts all siblings", ".", "dd:eq(1)", "v"},
                        {"lt", ".", "li:lt(2)", "one|Two link"},
                        {"lt of 0", ".", "li:lt(0)", ""},
                        {"gt", ".", "li:gt(1)", "TŘI"},
                        {"contains ignores case", ".", "li:contains(tři)", "TŘI"},
                        {"contains in quotes", ".", "li:contains('two l')", "Two link"},
                        {"nth", ".", "li:nth-child(odd), dd:nth-last-of-type(1)", "one|TŘI|w"},
                        {"attribute, trimmed", ".", "li.x a @href", "/t.pdf"},
                        {"own attribute", "ul", "@class", "a b"},
                        {"attribute tests", ".", "[rel=next][href*='.pdf']", "link"},
                        {"classes keep their case", ".", ".X", ""},
                    });
    }

    void css()
    {
        QFETCH(QString, context);
        QFETCH(QString, selector);
        QTEST(found(list, context, selectorOf("css", selector)), "expected");
    }

    void classesAndIdsIgnoreCaseWithoutADoctype()
    {
        QCOMPARE(found("<p ID=Main class='a\tWide'>x", ".", selectorOf("css", "P#mAIN.wIDE[Class]")), "x");
    }

    void xpath_data()
    {
        addTextRows({"context", "selector", "expected"},
                    {
                        {"elements", ".", "//p | //dt", "k|end"},
                        {"reverse axis in document order", "dd + dd", "preceding-sibling::*", "k|v"},
                        {"attribute", "ul", "li/a/@href", "/t.pdf"},
                        {"all attributes", "ul", ".//@*", "a b|x|/t.pdf|NEXT|cs"},
                        {"attributes out of order", "a", "@rel | @href", "/t.pdf|NEXT"},
                        {"text node", ".x", "text()", "Two"},
                        {"string", "dl", "concat(dt, '=', dd[2])", "k=w"},
                        {"number", ".", "count(//li)", "3"},
                        {"not a number", ".", "number(//p)", ""},
                    });
    }

    void xpath()
    {
        QFETCH(QString, context);
        QFETCH(QString, selector);
        QTEST(found(list, context, selectorOf("xpath", selector)), "expected");
    }

    void chainAppliesEachToTheResultsBefore()
    {
        const auto chain = compileSelector(Json::parse(R"({"type": "chained", "value":
            ["dd", {"type": "xpath", "value": ".."}, "dt"]})"));
        QCOMPARE(found(list, ".", *chain), "k");
    }

    void column_data()
    {
        addTextRows(
            {"rows", "header", "expected"},
            {
                {"case aside", "<tr><th>A<th>Příjem<tr><td>1<td>2", "PŘÍJEM", "/2"},
                {"thead of td", "<thead><tr><td>A<td>B<tbody><tr><th>1<th>2", "B", "/2"},
                {"first row", "<tr><td>A<td>B<tr><td>1<td>2", "A", "/1"},
                {"row header", "<tr><th>A<th>B<tr><th>1<td>2", "A", "/1"},
                {"repeated header", "<tr><th>A<th>B<tr><td>1<td>2<tr><td>A<td>B<tr><td>3<td>4", "B", "/2//4"},
                {"rowspan", "<tr><th>A<th>B<tr><td rowspan=2>1<td>2<tr><td>3", "A", "/1/1"},
                {"beside a rowspan", "<tr><th>A<th>B<tr><td rowspan=2>1<td>2<tr><td>3", "B", "/2/3"},
                {"rowspan at the end", "<tr><th>A<th>B<tr><td>1<td rowspan=0>2<tr><td>3", "B", "/2/2"},
                {"rowspan ends with its group", "<tr><th>A<th>B<tr><td rowspan=9>1<td>2<tbody><tr><td>3<td>4", "A",
                 "/1/3"},
                {"colspan", "<tr><th>A<th>B<th>C<tr><td colspan=2>1<td>2", "C", "/2"},
                {"wide header", "<tr><th rowspan=2>A<th colspan=2>B<tr><th>x<th>y<tr><td>1<td>2<td>3", "B", "//2|3"},
                {"lower header", "<tr><th rowspan=2>A<th colspan=2>B<tr><th>x<th>y<tr><td>1<td>2<td>3", "x", "//2"},
                {"twice the same header", "<tr><th>A<th>B<th>A<tr><td>1<td>2<td>3", "A", "/1|3"},
                {"a header is not its own value", "<tr><th rowspan=2>A<th>B<tr><td>1", "A", "/"},
                {"row that begins like the header", "<tr><th>A<th>B<tr><td>A<td>1", "B", "/1"},
                {"short row", "<tr><th>A<th>B<tr><td>1", "B", "/"},
                {"whole text only", "<tr><th>Name<th>Nickname<tr><td>1<td>2", "Nick", "/"},
                {"nested table", "<tr><th>A<th>B<tr><td><table><tr><th>B<tr><td>x</table><td>2", "B", "/2//x"},
            });
    }

    void column()
    {
        QFETCH(QString, rows);
        QFETCH(QString, header);
        QTEST(found("<table>" + rows, "tr", selectorOf("column", header)), "expected");
    }

    void aRowOfPicturesIsNoSpacer()
    {
        Selector address = selectorOf("column", "B");
        address.chain(selectorOf("css", "img @src"));
        QCOMPARE(found("<table><tr><td><td><tr><th>A<th>B<tr><td><img src=a><td><img src=b>", "tr", address), "//b");
    }

    void columnBesideHiddenCells_data()
    {
        const char *const plain = "<tr><th>A<th>B<th>C";
        const char *const hidden = "<tr><th>A<th hidden>B<th>C";
        addTextRows(
            {"header", "rows", "expected"},
            {
                {"hidden cell", plain, "<tr><td>1<td style='DISPLAY: none'>x<td>2<td>3", "1,2,3"},
                {"first and last", plain, "<tr><td hidden>x<td>1<td>2<td>3<td hidden>y", "1,2,3"},
                {"wide", plain, "<tr><td>1<td hidden colspan=2>x<td>2<td>3", "1,2,3"},
                {"tall", plain, "<tr><td>1<td hidden rowspan=2>x<td>2<td>3<tr><td>4<td>5<td>6", "1,2,3/4,5,6"},
                {"short row", plain, "<tr><td>1<td hidden>x<td>2", "1,2,"},
                {"in a header of td", "<tr><td>A<td hidden>B<td>C", "<tr><td>1<td hidden>2<td>3", "1,2,3"},
                {"header too", hidden, "<tr><td>1<td hidden>2<td>3", "1,2,3"},
                {"header alone", hidden, "<tr><td>1<td>3", "1,,3"},
                {"one more than the header", hidden, "<tr><td hidden>x<td>1<td hidden>2<td>3", "1,2,3"},
                {"cell by a style sheet", hidden, "<tr><td>1<td class=off>2<td>3", "1,2,3"},
                {"header by a style sheet", "<tr><th>A<th class=off>B<th>C", "<tr><td>1<td hidden>2<td>3", "1,2,3"},
                {"after a rowspan", hidden, "<tr><td rowspan=2>1<td hidden>2<td>3<tr><td hidden>4<td>5", "1,2,3/1,4,5"},
                {"before a rowspan", hidden, "<tr><td>1<td hidden>2<td rowspan=2>3<tr><td>4<td hidden>5",
                 "1,2,3/4,5,3"},
                {"sort column of the same name", "<tr><th>A<th hidden>A<th>B", "<tr><td>1<td hidden>x<td>2", "1,2,"},
                {"under a wide header", "<tr><th colspan=2>A<th rowspan=2>C<tr><th>x<th hidden>B<th>y",
                 "<tr><td>0<td hidden>2<td>1<td>3", "0|1,2,3"},
                {"whole header", "<thead hidden><tr><th>A<th>B<th>C", "<tbody><tr><td>1<td>2<td>3", "1,2,3"},
                {"each header", "<tr><th hidden>A<th hidden>B<th hidden>C", "<tr><td>1<td>2", "1,2,"},
                {"col", "<col><col hidden><col style=display:none><tr><th>A<th>B<th>C", "<tr><td>1<td>2<td>3", "1,2,3"},
                {"a span passes a hidden row", plain,
                 "<tr><td rowspan=2>1<td>2<td>3<tr hidden><td>x<td>y<td>z<tr><td>4<td>5", "1,2,3/x,y,z/1,4,5"},
                {"a hidden row spans no shown one", plain, "<tr hidden><td rowspan=2>x<td>y<td>z<tr><td>1<td>2<td>3",
                 "x,y,z/1,2,3"},
                {"spans among hidden rows", plain,
                 "<tr hidden><td rowspan=2>1<td>2<td>3<tr hidden><td>4<td>5<tr><td>6<td>7<td>8", "1,2,3/1,4,5/6,7,8"},
                {"hidden pattern row", "<tr hidden><td>x<td>y<td>z<tr><th>A<th>B<th>C", "<tr><td>1<td>2<td>3", "1,2,3"},
                {"hidden parts of headers",
                 "<tr><th>A<i hidden>sorted</i><th><svg><title>up</title></svg>B<th><svg><title>C</title></svg>",
                 "<tr><td>1<td>2<td>3", "1,2,3"},
            });
    }

    void columnBesideHiddenCells()
    {
        QFETCH(QString, header);
        QFETCH(QString, rows);
        Page page = pageOf("<table>" + header + rows);
        QTEST(recordsIn(page), "expected");
        QCOMPARE(page.remarks(), QStringList());
    }

    void columnBelowTitles_data()
    {
        addTextRows({"above"}, {
                                   {"nothing", ""},
                                   {"wide td", "<tr><td colspan=3>Title"},
                                   {"wide th", "<tr><th colspan=3>Title"},
                                   {"lone td", "<tr><td>Title"},
                                   {"lone th", "<tr><th>Title"},
                                   {"in a thead", "<thead><tr><td colspan=3>Title<tbody>"},
                                   {"padded", "<tr><td>Title<td><td>&nbsp;"},
                                   {"centred", "<tr><td><td>Title<td>"},
                                   {"named as a column", "<tr><td colspan=3>B"},
                                   {"empty rows", "<tr><tr><td><td><td><tr><td colspan=3><hr>"},
                                   {"th, then td", "<tr><th colspan=3>Title<tr><td colspan=3>Note"},
                                   {"dated", "<tr><td colspan=3>Title<tr><td>Date:<td colspan=2>2 May 2020"},
                                   {"two notes in a row", "<tr><td colspan=2>Title<td>Page 1"},
                                   {"padded note", "<tr><td>Title<td><td><tr><td>Date:<td>2020<td>"},
                               });
    }

    void columnBelowTitles()
    {
        QFETCH(QString, above);
        for (const QString header :
             {"<tr><th>A<th>B<th>C", "<tr><td>A<td>B<td>C", "<tr><td><b>A</b><td><b>B</b><td><b>C</b>"}) {
            for (const auto &[rows, expected] : {std::pair("<tr><td>1<td>2<td>3<tr><td>4<td>5<td>6", "1,2,3/4,5,6"),
                                                 {"<tr><td>u<td>v<td>w<tr><td>x<td>y<td>z", "u,v,w/x,y,z"},
                                                 {"<tr><th>u<td>2<td><tr><th>x<td>5<td>6", "u,2,/x,5,6"}}) {
                Page page = pageOf("<table>" + above + header + rows);
                QCOMPARE(header + recordsIn(page), header + expected);
                QCOMPARE(page.remarks(), QStringList());
            }
        }
    }

    void headerOnTwoRows_data()
    {
        const char *const figures = "<tr><td>x<td>1<td>2<tr><td>y<td>3<td>4";
        const char *const words = "<tr><td>x<td>k<td>l<tr><td>y<td>m<td>n";
        addTextRows(
            {"header", "rows", "expected", "warning"},
            {
                {"tall cell", "<tr><td rowspan=2>A<td colspan=2>B<tr><td>C<td>D", words, "x,k|l,k/y,m|n,m", ""},
                {"below a title", "<tr><td colspan=3>Title<tr><td rowspan=2>A<td colspan=2>B<tr><td>C<td>D", words,
                 "x,k|l,k/y,m|n,m", ""},
                {"th over td", "<tr><th rowspan=2>A<th colspan=2>B<tr><td>C<td>D", words, "x,k|l,k/y,m|n,m", ""},
                {"td over th", "<tr><td rowspan=2>A<td colspan=2>B<tr><th>C<th>D", words, "x,k|l,k/y,m|n,m", ""},
                {"gap below", "<tr><td>A<td colspan=2>B<tr><td><td>C<td>D", figures, "x,1|2,1/y,3|4,3", ""},
                {"gap above", "<tr><td><td colspan=2>B<tr><td>A<td>C<td>D", figures, "x,1|2,1/y,3|4,3", ""},
                {"over words", "<tr><td>A<td colspan=2>B<tr><td><td>E<td>D", words, ",E|D,/x,k|l,/y,m|n,", "E D"},
                {"years", "<tr><th>A<th colspan=2>B<tr><td><td>2010<td>2020", figures, ",2010|2020,/x,1|2,/y,3|4,",
                 "2010 2020"},
                {"units", "<tr><td>A<td>B<td>C<tr><td><td>kg<td>m", figures, ",kg,m/x,1,2/y,3,4", "kg m"},
                {"a wide header over data", "<tr><th>A<th colspan=2>B", words, "x,k|l,/y,m|n,", ""},
                {"a title is the only header", "<tr><th colspan=3>A", words, "x|k|l,,/y|m|n,,", ""},
                {"a header with one name", "<tr><td>A<td><td>", words, "x,,/y,,", ""},
                {"one column", "<tr><td>Title<tr><td><tr><th>A", "<tr><td>x<tr><td>y", "x,,/y,,", ""},
                {"an empty corner", "<tr><td colspan=2>Title<tr><th><th>B", "<tr><th>x<td>1", ",1,", ""},
                {"a title of two th", "<tr><th colspan=2>Title<th>May<tr><td><tr><th>A<th>B<th>C", words, "x,k,l/y,m,n",
                 ""},
                {"a wider part below", "<tr><td>A<td>B<tr><td>1<td>2", "<tr><th>D<th>E<th>F<tr><td><td><td>3",
                 "1,2,/D,E,", ""},
                {"years, with no spans", "<tr><td>A<td>B<td>C<tr><td><td>2010<td>2020", figures,
                 ",2010,2020/x,1,2/y,3,4", "2010 2020"},
                {"styled alike", "<tr class=top><td>A<td>B<td>C<tr class=top><td>d<td>e<td>f", words,
                 "d,e,f/x,k,l/y,m,n", "d e f"},
                {"a total in th", "<tr><td>A<td>B<td>C", "<tr><td>x<td>1<td>2<tr><td>y<td>3<td>4<tr><th>z<th>4<th>6",
                 "x,1,2/y,3,4/z,4,6", ""},
                {"a title over each part", "<tr><th>A<th>B",
                 "<tr><td>1<td>2<tr><td colspan=2>Part<tr><th>A<th>B<tr><td>3<td>4", "1,2,/3,4,", ""},
                {"labels name no column", "<tr><td colspan=2>Title", "<tr><th>A<td>1<tr><th>B<td>2", "", ""},
            });
    }

    void headerOnTwoRows()
    {
        QFETCH(QString, header);
        QFETCH(QString, rows);
        QFETCH(QString, warning);
        Page page = pageOf("<table>" + header + rows);
        QTEST(recordsIn(page), "expected");
        QCOMPARE(page.remarks().size(), warning.isEmpty() ? 0 : 1);
        QVERIFY(warning.isEmpty() || page.remarks().first().contains("go on in the row \"" + warning + '"'));
    }

    void namesAreFoundAsTheyLook_data()
    {
        addTextRows({"name", "asked"},
                    {
                        {"soft hyphens", "Ein&shy;woh&shy;ner", "Einwohner"},
                        {"in the scenario", "Einwohner", "\u200EEin\u00ADwohner\u200B"},
                        {"direction marks", "&#x2067;מחיר&#x2069; &rlm;", "מחיר"},
                        {"many", "&#x2066;&#x2066;&lrm;O&#x200B;&#x200B;r&#x200B;t&#x2069;&#x2069;&#xFEFF;", "ort"},
                        {"hidden part",
                         "Unit <i hidden>as it stood on the first day of the month, and without any tax</i>price",
                         "Unit price"},
                        {"with its hidden part", "Price<i hidden> (net)</i>", "Price (net)"},
                        {"icon", "<svg><title>Town</title></svg>Town", "Town"},
                        {"with its icon", "<svg><title>pin</title></svg>Town", "pin Town"},
                        {"hidden name", "<i hidden>Town</i>", "Town"},
                    });
    }

    void namesAreFoundAsTheyLook()
    {
        QFETCH(QString, name);
        QFETCH(QString, asked);
        QCOMPARE(found("<table><tr><th>A<th>" + name + "<tr><td>1<td>2", "tr", selectorOf("column", asked)), "/2");
        QCOMPARE(found("<dl><dt>A<dd>1<dt>" + name + "<dd>2", ".", selectorOf("label", asked)), "2");
        QCOMPARE(found("<p>A<p>1<p>" + name + "<p>2", ".", selectorOf("css", "p:contains('" + asked + "') + p")), "2");
    }

    void columnOfASheetIsFoundAsItLooks()
    {
        auto page = Page::parse("Ort,Ein\u00ADwohner\u200B\nAu,412\n", "text/csv", "http://test.example/", "");
        const Items rows = selectorOf("css", "row").select(*page, {});
        QCOMPARE(found(*page, rows, selectorOf("column", "Einwohner")), "412");
        QCOMPARE(found(*page, rows, selectorOf("column", "\u200FOrt")), "Au");
    }

    void labelTax_data()
    {
        addTextRows(
            {"html", "expected"},
            {
                {"next cell", "<table><tr><th>Price (incl. tax)<td>9<tr><th>TAX:<td>2</table>", "2"},
                {"from the parent", "<table><tr><td><b>Tax</b>:<td>2</table>", "2"},
                {"all definitions", "<dl><dt>Tax<dd>1<dd>2<dt>Sum<dd>3</dl>", "1|2"},
                {"no definition", "<dl><dt>Tax<dt>Sum<dd>3</dl>", ""},
                {"text up to a break", "<p><b>Tax</b>: 2 <i>CZK</i><br>more", "2 CZK"},
                {"text up to the next label", "<p><b>Tax:</b> 2 <b>Sum:</b> 3", "2"},
                {"text up to a block", "<div><b>Tax:</b> 2 <div>more</div></div>", "2"},
                {"after one break", "<p><b>Tax</b><br>2<br>3", "2"},
                {"not after two", "<p><b>Tax</b><br><br>2", ""},
                {"colon in an element", "<p><b>Tax</b><i>:</i><u>2</u>", "2"},
                {"empty before the next label", "<p><b>Tax:</b> <br><b>Sum:</b> 3", ""},
                {"empty before the next paragraph", "<p><b>Tax:</b></p><p><b>Sum:</b> 3</p>", ""},
                {"empty before the next row", "<table><tr><th>Tax<tr><th>Sum<td>3</table>", ""},
                {"empty before a striped item", "<li class=odd><b>Tax:</b><li class=even><b>Sum:</b> 3", ""},
                {"empty before a striped row", "<table><tr class=odd><th>Tax<tr class=even><th>Sum<td>3</table>", ""},
                {"row of another class", "<table><tr class=k><th>Tax<tr class=v><td>2</table>", "2"},
                {"sibling of another class", "<div class=k><b>Tax</b></div><div class=v>2</div>", "2"},
                {"parent with other text", "<p>Price with <b>tax</b></p><div>2</div>", ""},
                {"each label", "<p><b>Tax</b> 1<p><b>Tax</b> 2", "1|2"},
                {"marks around the colon", "<p><b>Tax &rlm; : &lrm;</b> <i>2</i>", "2"},
                {"marks after the label", "<p><b>Tax</b>&rlm;: &lrm;<i>&#8203;</i><i>2</i> more", "2"},
                {"hidden key", "<p><b>Tax:</b> <span hidden>002</span>2", "2"},
                {"hidden cell", "<table><tr><td>Tax<td class=key hidden>002<td>2</table>", "2"},
                {"hidden definition", "<dl><dt>Tax<dd hidden>002<dd>2</dl>", "2"},
                {"hidden block in the text", "<div><b>Tax:</b> 2 <div hidden>tip</div>CZK</div>", "2 CZK"},
                {"hint beside the label", "<table><tr><td><b>Tax</b><div hidden>tip</div><td>2</table>", "2"},
                {"icon before the value", "<p><b>Tax</b><svg><title>info</title></svg> 2", "2"},
                {"only a hidden value", "<p><b>Tax:</b><i hidden>2</i><br><b>Sum:</b> 3", "2"},
                {"only a hidden definition", "<dl><dt>Tax<dd hidden>2<dt>Sum<dd>3</dl>", "2"},
                {"folded part", "<h3>Tax</h3><div hidden>2</div><h3>Sum</h3><div hidden>3</div>", "2"},
                {"folded section", "<section><h3>Tax</h3><div hidden>2</div></section><p>Footer", "2"},
                {"hidden twin", "<p hidden><b>Tax:</b> 0<p><b>Tax:</b> 2", "2"},
                {"only a hidden label", "<p><b hidden>Tax</b><i hidden>2</i><i>3</i>", "2"},
                {"empty before a hidden record", "<p><b>Tax:</b></p><p hidden><b>Sum:</b> 3</p>", ""},
            });
    }

    void labelTax()
    {
        QFETCH(QString, html);
        QTEST(found(html, ".", selectorOf("label", "Tax")), "expected");
    }

    void span_data()
    {
        addTextRows({"type", "selector", "expected"}, {
                                                          {"itself", "css", ".", "A 1 x/B 2 3"},
                                                          {"its first element", "css", "h2", "A/B"},
                                                          {"children", "css", "> p", "1/2|3"},
                                                          {"positions", "css", ":eq(1)", "1/2"},
                                                          {"last child", "css", "p:last-child", "1/3"},
                                                          {"no sibling before it", "css", "p + h2", "/"},
                                                          {"xpath", "xpath", "p[last()]", "1/3"},
                                                      });
    }

    void span()
    {
        QFETCH(QString, type);
        QFETCH(QString, selector);
        Page page = pageOf("<div><p>0<h2>A</h2><p>1</p>x<h2>B</h2><p>2<p>3</div><p>4");
        const Items spans = spansOf(page.document(), selectorOf("css", "h2").select(page, {}), {});
        QTEST(found(page, spans, selectorOf(type, selector)), "expected");
    }

    void remembersOnlyVerdictsThatHoldForEveryScope()
    {
        const QString filler = QString("<br>").repeated(50);
        const QString html = "<div><p><b>1</b></p>" + filler + "<section><p><b>2</b></section></div>";
        QCOMPARE(found(html, "p", selectorOf("css", "div:has(> :scope) b")), "1/");
        QCOMPARE(found(html, "p", selectorOf("css", "div:has(section):not(:has(table)):contains(2) b")), "1/2");
    }

    void refuses_data()
    {
        addTextRows({"type", "selector", "cause"}, {
                                                       {"open bracket", "css", "a[href", "“]” is missing"},
                                                       {"trailing combinator", "css", "a >", "ends too early"},
                                                       {"empty alternative", "css", "a,,b", "not expected"},
                                                       {"unknown pseudo-class", "css", "a:frist", ":frist"},
                                                       {"negative index", "css", "a:eq(-1)", "-1"},
                                                       {"xpath as css", "css", "//a", "//a"},
                                                       {"xpath", "xpath", "//a[", "\"//a[\" is wrong"},
                                                       {"jsonpath as css", "css", "$.a", "jsonpath"},
                                                   });
    }

    void refuses()
    {
        QFETCH(QString, type);
        QFETCH(QString, selector);
        QFETCH(QString, cause);
        const auto compiled = compileSelector({{"type", type.toStdString()}, {"value", selector.toStdString()}});
        QVERIFY(!compiled);
        COMPARE_MESSAGES(compiled.error().message, cause);
    }
};

QTEST_GUILESS_MAIN(SelectorTest)
#include "SelectorTest.moc"
