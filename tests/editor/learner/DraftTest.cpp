#include "editor/authoring/suggest/Draft.h"
#include "editor/authoring/ontology/Ontology.h"
#include "editor/authoring/repair/Repairs.h"
#include "tests/editor/learner/Drafting.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

const QString menu = "<nav><ul><li><a href=/>Home</a><li><a href=/a>About us</a><li><a href=/n>News</a>"
                     "<li><a href=/j>Jobs</a><li><a href=/c>Contact</a><li><a href=/h>Help</a></ul></nav>";

/// What stands in `[[ ]]` is repeated, and `{a|b|c}` in it is `a` in the first copy, and so on.
QString repeated(const QString &html)
{
    static const QRegularExpression loop(R"(\[\[(.*?)\]\])");
    static const QRegularExpression choice(R"(\{([^{}"]*\|[^{}"]*)\})");
    QString result = html;
    for (const QRegularExpressionMatch &row : loop.globalMatch(html)) {
        QString copies;
        for (qsizetype index = 0; index <= choice.match(row.captured(1)).captured(1).count(u'|'); ++index) {
            QString copy = row.captured(1);
            for (const QRegularExpressionMatch &values : choice.globalMatch(row.captured(1)))
                copy.replace(values.captured(), values.captured(1).split(u'|')[index]);
            copies += copy;
        }
        result.replace(row.captured(), copies);
    }
    return menu + result;
}

Result<Draft> draftOf(const QString &html, const QString &examples = {}, const Vocabulary &vocabulary = {})
{
    const Drop drop = dropOn(html, vocabulary);
    DraftRequest request{drop.scenario, vocabulary};
    if (!examples.isEmpty())
        request.examples = *readExamples(examples.toUtf8());
    return draftScenario(request, pageOf(html));
}

const Vocabulary &shop()
{
    static const std::atomic<bool> stop;
    static const Vocabulary vocabulary =
        (*loadOntology(QUrl::fromLocalFile(FIXTURES "/shop.ttl"), WantedCopy::Recent, stop))->vocabulary;
    return vocabulary;
}

} // namespace

class DraftTest : public QObject
{
    Q_OBJECT

    /// A row gives the number of records, and the last one.
    static void check(const Json &scenario, const QString &html)
    {
        const QStringList records = recordsOn(scenario, html);
        QTEST(QString("%1: %2").arg(records.size()).arg(records.value(records.size() - 1)), "records");
    }

private slots:
    void aSentenceWithLinksIsOneField()
    {
        const QString html = "<table><tr><th>Film<th>Plot<tr><td>Emma<td>A woman who lives in <a href=/b>Bath</a> "
                             "finds husbands for all her friends but one."
                             "<tr><td>Kim<td>An orphan walks the length of a great road with an old monk."
                             "<tr><td>Lear<td>An old king divides his land among three daughters, and regrets it."
                             "<tr><td>Ada<td>Based on <a href=/n>the novel</a> about two cousins and their long "
                             "summers at <a href=/a>Ardis</a> Hall.</table>";
        QCOMPARE(recordsOn(draftOf(html)->scenario, html).last().section(u' ', 1),
                 "film=Ada plot=Based on the novel about two cousins and their long summers at Ardis Hall.");
    }

    void recordsAndFields_data()
    {
        addTextRows(
            {"html", "records"},
            {
                {"like sections, with their headings",
                 "<h1>Rulings</h1><h2>Civil</h2><ul>[[<li><b>{Ames v. Bell|Cole v. Dunn|Eve v. Fox}</b> <i>{3|9|12} "
                 "May 2021</i>]]</ul>"
                 "<h2>Family</h2><ul>[[<li><b>{Gray v. Hart|Ives v. Jay}</b> <i>{4|7} June 2021</i>]]</ul>",
                 "5: Ruling date=2021-06-07 group=Family name=Ives v. Jay"},
                {"a second table with fewer columns",
                 "<h1>Meetings</h1><table>[[<tr class=r><td>{Finance|Parks} board<td>{3|9} July 2021]]</table><table>"
                 "[[<tr class=r><td>{Roads|Water|Arts|Youth|Sports} board<td>{1|2|3|4|5} May 2021<td><a "
                 "href=/m{1|2|3|4|5}.pdf>Minutes</a>]]</table>",
                 "7: Event date=2021-05-05 minutes=</m5.pdf> name=Sports board"},
                {"runs of siblings",
                 "<h1>Talks</h1><div>[[<h3>{Old maps|Wax seals|Title deeds|Court rolls}</h3><p "
                 "class=venue>{Abbey|Mill|Forge|Castle}</p><p>{1|2|3|4} May 2020</p>]]</div>",
                 "4: Talk date=2020-05-04 name=Court rolls venue=Castle"},
                {"lines of one text",
                 "<h1>Hearings</h1><p>[[{3|9|12|20|27} May 2021 at {9:00|9:30|10:00|11:15|2:00} "
                 "{am|am|am|am|pm}<br>]]</p>",
                 "5: Event date=2021-05-27 time=14:00:00"},
                {"documents on another host, and a number in a text",
                 "<h1>Opinions</h1><ul>[[<li><a href=http://files.example/{1|2|3|4}.pdf>{21-104|21-277|20-932|19-415} "
                 "{Ames v. Bell|Cole v. Dunn|Eve v. Fox|Gray v. Hart}</a>]]</ul>",
                 "4: Opinion document=<http://files.example/4.pdf> identifier=19-415 name=Gray v. Hart value=19-415 "
                 "Gray v. Hart"},
                {"each cell links to the document",
                 "<h1>Opinions</h1><table>[[<tr><td><a href=/{1|2|3|4}.pdf>{1|2|3|4} May 2021</a><td><a "
                 "href=/{1|2|3|4}.pdf>{Ames|Cole|Eve|Gray} v. State</a>"
                 "<td><a href=/{1|2|3|4}.pdf>Published</a><td><a "
                 "href=/{1|2|3|4}.pdf>{A-17|A-29|B-31|C-44}</a>]]</table>",
                 "4: Opinion date=2021-05-04 document=</4.pdf> identifier=C-44 name=Gray v. State value=Published"},
                {"ids that are made of the data",
                 "<h1>Boards</h1><table>[[<tr><td id={Park-Board|Road-Board|Water-Panel|Arts-Panel}>{Park Board|Road "
                 "Board|Water Panel|Arts Panel}<td>{1|2|3|4} May 2021]]</table>",
                 "4: Board date=2021-05-04 name=Arts Panel"},
                {"a link that ends inside its date",
                 "<h1>Minutes</h1><p>[[<a href=/{1|2|3|4|5}.pdf>May {1|2|3|4|5}, 2021</a><br>]]<a href=/6.pdf>May "
                 "6,</a> 2021</p>",
                 "6: Minute date=2021-05-06 document=</6.pdf>"},
                {"teasers beside the content",
                 "<main><h1>Opinions</h1><p>[[{21-104|21-277|20-932|19-415} <a "
                 "href=/{1|2|3|4}.pdf>{Ames|Cole|Eve|Gray} v. State</a><br>]]</main><aside>"
                 "[[<div class=teaser><img src=/{1|2|3|4|5}.jpg><h4><a "
                 "href=/n{1|2|3|4|5}>{Roads|Parks|Taxes|Jobs|Arts} in the news</a></h4><i>{1|2|3|4|5} May "
                 "2021</i></div>]]</aside>",
                 "4: Opinion document=</4.pdf> identifier=19-415 name=Gray v. State"},
                {"minutes with no agenda before them",
                 "<h1>Meetings</h1><ul>[[<li>{1|2|3|4} May 2021 <a href=/a{1|2|3|4}.pdf>Agenda</a> <a "
                 "href=/m{1|2|3|4}.pdf>Minutes</a>]]<li>5 May 2021 <a href=/m5.pdf>Minutes</a></ul>",
                 "5: Event date=2021-05-05 minutes=</m5.pdf>"},
                {"a price beside an old one",
                 "[[<div class=product><h3>{Oak desk|Elm chair|Ash stool}</h3><p "
                 "class=price><b>$</b>{12|45|9}.50</div>]]"
                 "<div class=product><h3>Yew bow</h3><p class=price><del>$1,499.00</del> <b>$</b>1,212.25</div>",
                 "4: Product name=Yew bow price=1212.25"},
                {"one thing, with labels in a line and comments",
                 "<main><h1>Lemon cake</h1><p>Oven: hot | Tin: round</p><h2>Comments</h2>[[<div "
                 "class=c><b>{Ann|Bo|Cy|Di}</b> <time>{1|2|3|4} May 2023</time></div>]]</main>",
                 "1: Record name=Lemon cake oven=hot tin=round"},
                {"one thing, with a list of labels",
                 "<main><h1>Budget hearing</h1><dl><dt>Date:<dd>3 May 2021<dt>Room:<dd>Old hall<dt>Chair:<dd>Ann "
                 "Ames<dt>Clerk:<dd>Bo Bell</dl>"
                 "<p><a href=/a.pdf>Agenda</a></main>",
                 "1: Event agenda=</a.pdf> chair=Ann Ames clerk=Bo Bell date=2021-05-03 name=Budget hearing room=Old "
                 "hall"},
            });
    }
    void recordsAndFields()
    {
        QFETCH(QString, html);
        check(draftOf(repeated(html))->scenario, repeated(html));
    }

    void aLongListKeepsTheRecordsThatLackAField()
    {
        QString html = "<h1>Goods</h1>";
        for (int row = 0; row < 700; ++row)
            html += QString("<div class=card><h3><a href=/%1>Model %1</a></h3>%2</div>")
                        .arg(row)
                        .arg(row % 7 ? "<p class=price>$12.50" : "");
        QCOMPARE(recordsOn(draftOf(html)->scenario, html).size(), 700);
    }

    void examplesHoldOnAnotherPage_data()
    {
        addTextRows(
            {"html", "examples", "other", "records", "warnings"},
            {
                {"AM admits PM", "[[<p class=m>Board, {9:00|10:30|11:00} AM, {Hall|Mill|Forge}]]",
                 "time\n9:00 AM\n10:30 AM", "[[<p class=m>Panel, {2:00|4:15} PM, {Hall|Mill}]]",
                 "2: Record time=16:15:00"},
                {"the letters of a code vary", "[[<p class=m>2016 COA {17|18|19}. {Ames|Cole|Eve} v. State]]",
                 "citation\n2016 COA 17\n2016 COA 18", "[[<p class=m>2017 CO {3|4}. {Fox|Gray} v. State]]",
                 "2: Record citation=2017 CO 4"},
                {"an accent is typed after its letter", "[[<p class=m><b>{Zoé|Bo|Cy}</b> <i>{Chair|Clerk|Guest}</i>]]",
                 "name\nZoe\u0301\nBo", "[[<p class=m><b>{Di|Ed}</b> <i>{Clerk|Guest}</i>]]", "2: Record name=Ed"},
                {"a name is no label",
                 "[[<div class=m><b>{Ann Ames|Bo Bell|Cy Cole}</b> <span>{Chair|Clerk|Member}</span></div>]]",
                 "role\nChair\nClerk", "[[<div class=m><b>{Di Dunn|Ed Eve}</b> <span>{Clerk|Guest}</span></div>]]",
                 "2: Record role=Guest"},
                {"a labelled line moves",
                 "[[<p class=m>{Ames|Cole|Eve} v. State<br>Judge: {Fox|Gray|Hart}<br>County: {Ely|Rye|Usk}]]",
                 "judge\nFox\nGray", "[[<p class=m>{Ives|Jay} v. State<br>County: {Ely|Rye}<br>Judge: {King|Lamb}]]",
                 "2: Record judge=Lamb"},
                {"a link as the page writes it",
                 "[[<p class=m><a href=../d/{1|2|3}.pdf>{Ames|Cole|Eve}</a> {1|2|3} May 2021]]",
                 "file\n../d/1.pdf\n../d/2.pdf", "[[<p class=m><a href=../d/{8|9}.pdf>{Fox|Gray}</a> {8|9} May 2021]]",
                 "2: Record file=</d/9.pdf>"},
                {"the second date is not the last",
                 "[[<p class=m>{Roads|Parks|Arts}: asked {1|2|3} May 2021, answered {4|5|6} May 2021]]",
                 "name,answered\nRoads,4 May 2021\nParks,5 May 2021",
                 "<p class=m>Water: asked 7 May 2021, answered 8 May 2021<p class=m>Youth: asked 9 May 2021",
                 "2: Record name=Youth", "lacks the part"},
                {"a blank is not filled from the next line",
                 "[[<dl class=m><dt class=k>{Pasta|Grill|Wok||Side|||}<dd class=d>{Pasta bake|Grill "
                 "plate|Tofu|Soup|Rice|Mash|Peas|Corn}</dl>]]",
                 "dish,kind\nPasta bake,Pasta\nGrill plate,Grill",
                 "[[<dl class=m><dt class=k>{Side|}<dd class=d>{Rice|Beans}</dl>]]", "2: Record dish=Beans"},
                {"one thing", "<h1>Oak desk</h1><p>Code: 73556<p class=price>€120.50",
                 "name,code,price\nOak desk,73556,€120.50",
                 "<h1>Elm chair</h1><p>New!<p>Code: 01245<p class=price>€45.00",
                 "1: Product code=01245 name=Elm chair price=45"},
            });
    }
    void examplesHoldOnAnotherPage()
    {
        QFETCH(QString, html);
        QFETCH(QString, examples);
        QFETCH(QString, other);
        const Result<Draft> draft = draftOf(repeated(html), examples);
        QVERIFY2(draft, qPrintable(draft ? "" : draft.error().message));
        check(draft->scenario, repeated(other));
        QFETCH(QString, warnings);
        COMPARE_MESSAGES(problemsOn(draft->scenario, repeated(other)), warnings);
    }

    void termsRestOnEvidence_data()
    {
        addTextRows(
            {"html", "records", "remarks"},
            {
                {"a holder for the price, and members of an enumeration",
                 "[[<div class=product><h3>{Oak desk|Elm chair|Ash stool|Yew bow}</h3><p "
                 "class=price>€{12|45|9|70}.50<p class=availability>{In stock (3 left)|Pre order|In stock (9 left)|Out "
                 "of stock}</div>]]",
                 "4: Product name=Yew bow offers=[Offer availability=<https://schema.org/OutOfStock> price=70.5]"},
                {"a date, a time and a heading make an event",
                 "<h1>Meetings</h1><table><tr><th>Name<th>Date<th>Time<th>Moved from[[<tr><td>{Parks|Roads|Arts|Water} "
                 "board<td>{1|2|3|4} May 2021<td>9:00<td>{1|2|3|4} April 2021]]</table>",
                 "4: Event movedFrom=2021-04-04 name=Water board startDate=2021-05-04 time=09:00:00",
                 "your own: time, movedFrom"},
                {"embedded data",
                 R"(<script type=application/ld+json>{"@type": "Recipe", "name": "Soup", "recipeYield": "four bowls"}</script><h1>Soup</h1>)",
                 "1: Recipe name=Soup recipeYield=four bowls"},
                {"none but a comment",
                 "<h1>Charters</h1><table><tr><th>Name<th>Shelf<th>Seal[[<tr><td>{Mill grant|Toll right|Fair "
                 "right|Ferry lease}<td class=noprint>{top|low|mid|end}<td>{red|green|none|black}]]</table>",
                 "4: Charter P17=end name=Ferry lease seal=black", "Charter is your own\nyour own: seal"},
            });
    }
    void termsRestOnEvidence()
    {
        QFETCH(QString, html);
        QFETCH(QString, remarks);
        const Result<Draft> draft = draftOf(repeated(html), {}, shop());
        check(draft->scenario, repeated(html));
        COMPARE_MESSAGES(draft->remarks, remarks);
    }

    void aMemberThatThePageLacksIsKnownToo()
    {
        const QString row = "[[<div class=product><h3>{Oak desk|Elm chair|Ash stool|Yew bow}</h3><p "
                            "class=price>€{12|45|9|70}.50<p class=availability>%1</div>]]";
        const Json scenario = draftOf(repeated(row.arg("In stock")), {}, shop())->scenario;
        QVERIFY(recordsOn(scenario, repeated(row.arg("Out of stock"))).last().contains("schema.org/OutOfStock"));
        QVERIFY(!recordsOn(scenario, repeated(row.arg("Not in stock"))).last().contains("availability"));
        QVERIFY(!problemsOn(scenario, repeated(row.arg("Not in stock"))).filter("no entry").isEmpty());
    }

    void aRepairCutsAndUncutsTexts_data()
    {
        const char *table =
            "<h1>Opinions</h1><table><tr><th>Docket<th>Case<th>Filed[[<tr><td>{21-104|21-277|20-932|19-415}"
            "<td><a href=/{1|2|3|4}.pdf>{Ames v. Bell|Cole v. Dunn|Eve v. Fox|Gray v. Hart}</a><td>{1|2|3|4} May "
            "2021]]</table>";
        const char *cards =
            "<h1>Opinions</h1>[[<div class=card><h3><a href=/f/{5|6|7|8|9}.pdf>{22-310|22-458|22-519|21-776|21-890} "
            "{Ives v. Jay|King v. Lamb|Moss v. Nye|Orr v. Pike|Quin v. Roe}</a></h3><p>Decided on June {5|6|7|8|9}, "
            "2022 by the panel</div>]]";
        addTextRows(
            {"html", "examples", "other", "records"},
            {
                {"from cells to texts", table, "docket,name,date,document\n21-104,Ames v. Bell,1 May 2021,/1.pdf",
                 cards, "5: Opinion date=2022-06-09 docket=21-890 document=</f/9.pdf> name=Quin v. Roe"},
                {"from texts to cells", cards,
                 "docket,name,date,document\n22-310,Ives v. Jay,\"June 5, 2022\",/f/5.pdf", table,
                 "4: Opinion date=2021-05-04 docket=19-415 document=</4.pdf> name=Gray v. Hart"},
            });
    }
    void aRepairCutsAndUncutsTexts()
    {
        QFETCH(QString, html);
        QFETCH(QString, examples);
        QFETCH(QString, other);
        Json scenario = draftOf(repeated(html), examples)->scenario;
        for (const Repair &repair : proposeRepairs(scenario, "/templates/0", *pageOf(repeated(other)))) {
            QVERIFY2(!repair.mended.is_null(), repair.step.c_str());
            repair.applyTo(scenario);
        }
        check(scenario, repeated(other));
        QCOMPARE(problemsOn(scenario, repeated(other)), QStringList());
        QVERIFY(proposeRepairs(scenario, "/templates/0", *pageOf(repeated(other))).empty());
    }
};

QTEST_GUILESS_MAIN(DraftTest)
#include "DraftTest.moc"
