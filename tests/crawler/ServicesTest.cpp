#include "tests/crawler/Crawling.h"
#include "tests/support/TextRows.h"

#include <QUrlQuery>
#include <mutex>

using namespace sowl;

namespace {

using Asked = TestServer::Request;
using Reply = TestServer::Reply;

const QString items = "{command: 'onto-elem', required: true, selector: {type: 'jsonpath', value: '$.items[*]'},"
                      " steps: [{command: 'value-of', property: 'p'}]}";

Reply json(const QByteArray &body, int status = 200)
{
    return {body, status, {{"Content-Type", "application/json"}}};
}

/// Two of the letters a to e.
QByteArray itemsFrom(int first)
{
    QByteArrayList letters;
    for (int index = first; index < std::min(first + 2, 5); ++index)
        letters += '"' + QByteArray(1, char('a' + index)) + '"';
    return "\"items\": [" + letters.join(',') + ']';
}

Crawled crawlList(Site &site, const QString &call, const QString &pager)
{
    site.serve("/", "<p id=n>7</p>");
    site.otherTemplates = "{name: 'list', steps: [{command: 'paginate', " + pager + ", steps: [" + items + "]}]}";
    return site.crawl("{command: 'call-template', name: 'list', " + call + '}');
}

} // namespace

class ServicesTest : public QObject
{
    Q_OBJECT

private slots:
    void countedPagesEndInAnyWay_data()
    {
        addTextRows({"end", "firstNumber", "url", "problem"},
                    {{"an empty list", "empty", "1", "/l?page=1"},
                     {"not found", "404", "1", "/l?page=1"},
                     {"no body", "blank", "1", "/l?page=1"},
                     {"the last page again", "last", "1", "/l?page=1"},
                     {"a redirect to the first", "/l?page=1", "1", "/l?page=1"},
                     {"a redirect to the last", "/l?page=3", "1", "/l?page=1"},
                     {"no number, from 0", "empty", "0", "/l"},
                     {"no number, from 1", "empty", "1", "/l"},
                     {"a server's fault", "500", "1", "/l?page=1", "HTTP status 500"}});
    }
    void countedPagesEndInAnyWay()
    {
        QFETCH(QString, end);
        QFETCH(QString, firstNumber);
        QFETCH(QString, url);
        QFETCH(QString, problem);
        Site site;
        site.options.http.attempts = 1;
        site.route("/l", [&](const Asked &request) {
            const QString number = QUrlQuery(QUrl(request.target)).queryItemValue("page");
            const int index = number.isEmpty() ? 0 : number.toInt() - firstNumber.toInt();
            if (index < 3 || end == "empty" || end == "last")
                return json('{' + itemsFrom(2 * (end == "last" ? std::min(index, 2) : index)) + '}');
            return end.startsWith(u'/') ? Reply{{}, 302, {{"Location", end.toUtf8()}}}
                                        : json({}, end == "blank" ? 200 : end.toInt());
        });
        const Crawled crawled = crawlList(site, "url: '" + url + "'", "param: 'page', step: 1");
        COMPARE_MESSAGES(crawled.problems, problem);
        QCOMPARE(literalsIn(crawled), "a b c d e");
        QCOMPARE(crawled.outcome, problem.isEmpty() ? Outcome::Complete : Outcome::Incomplete);
    }

    void aNumberInThePathIsCounted_data()
    {
        addTextRows({"path", "param", "problem"}, {{"in a name", "/v1/page-%1.json", "page-{}.json"},
                                                   {"a segment", "/page/1/page/%1", "/page/{}"},
                                                   {"a whole name", "/a.json/%1.json", "{}.json"},
                                                   {"elsewhere", "/p%1", "page-{}", "has no part like"}});
    }
    void aNumberInThePathIsCounted()
    {
        QFETCH(QString, path);
        QFETCH(QString, param);
        QFETCH(QString, problem);
        Site site;
        for (int page = 0; page < 3; ++page)
            site.route(path.arg(page).toUtf8(), [=](const Asked &) { return json('{' + itemsFrom(2 * page) + '}'); });
        const Crawled crawled = crawlList(site, "url: '" + path.arg(0) + "'", "step: 1, param: '" + param + "'");
        COMPARE_MESSAGES(crawled.problems, problem);
        QCOMPARE(literalsIn(crawled), problem.isEmpty() ? "a b c d e" : "a b");
    }

    void aHoleInCountedPagesShowsInTheTotal()
    {
        Site site;
        site.serve("/l?from=0", "{\"total\": 5, " + itemsFrom(0) + '}', "application/json");
        const QString total = "total: {command: 'value-of', selector: {type: 'jsonpath', value: '$.total'}}";
        COMPARE_MESSAGES(crawlList(site, "url: '/l?from=0'", "param: 'from', step: 2, " + total).problems,
                         "after 2 of the 5 rows");
    }

    void aParameterThatIsIgnoredIsNamed()
    {
        Site site;
        site.serve("/l", '{' + itemsFrom(0) + '}', "application/json");
        COMPARE_MESSAGES(crawlList(site, "url: '/l'", "param: 'from', step: 2").problems,
                         "the second page repeats the first");
    }

    void aCursorGoesWhereItsParameterStands_data()
    {
        addTextRows({"call", "param", "cursor", "second"},
                    {{"in the query", "url: '/l?c=&n=2'", "c", "\"x+  1/=\"", "GET /l?c=x%2B%20%201%2F%3D&n=2 "},
                     {"in a form", "url: '/l', form: {q: 'a b'}", "c", "\"x y\"", "POST /l q=a+b&c=x+y"},
                     {"in a form's query", "url: '/l?c=0', form: {q: 'a'}", "c", "9", "POST /l?c=9 q=a"},
                     {"in JSON", "url: '/l', json: {v: {c: null}}", "/v/c", "\"12\"", R"(POST /l {"v":{"c":"12"}})"},
                     {"an array in JSON", "url: '/l', json: {}", "/c", "[4, \"a\"]", R"(POST /l {"c":[4,"a"]})"},
                     {"an object in JSON", "url: '/l', json: {}", "/c", "{\"k\": 4}", R"(POST /l {"c":{"k":4}})"},
                     {"a number in JSON", "url: '/l', json: {}", "/c", "12", R"(POST /l {"c":12})"}});
    }
    void aCursorGoesWhereItsParameterStands()
    {
        QFETCH(QString, call);
        QFETCH(QString, param);
        QFETCH(QString, cursor);
        QFETCH(QString, second);
        Site site;
        site.route("/l", [&](const Asked &) {
            const bool isFirst = site.requests().size() == 2;
            return json('{' + itemsFrom(isFirst ? 0 : 2) + ", \"next\": " + (isFirst ? cursor.toUtf8() : "null") + '}');
        });
        const Crawled crawled =
            crawlList(site, call, "param: '" + param + "', selector: {type: 'jsonpath', value: '$.next'}");
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(literalsIn(crawled), "a b c d");
        const Asked last = site.requests().back();
        QCOMPARE(last.method + ' ' + last.target + ' ' + last.body, second.toUtf8());
    }

    void aServiceDoesNotEndItsListUnnoticed_data()
    {
        addTextRows({"fault", "literals", "problem"},
                    {{"ten empty pages", "gap", "a b c d"},
                     {"empty pages without end", "endless", "a b", "25 pages in a row"},
                     {"one cursor for all pages", "same", "a b c d"},
                     {"the server keeps the place", "scroll", "a b c d e"},
                     {"a search that expires", "expired", "a b", "after 2 of the 4 rows"}});
    }
    void aServiceDoesNotEndItsListUnnoticed()
    {
        QFETCH(QString, fault);
        QFETCH(QString, problem);
        Site site;
        site.route("/l", [&](const Asked &request) {
            const int page = QUrlQuery(QUrl(request.target)).queryItemValue("c").toInt();
            if (page == 0)
                return json('{' + itemsFrom(0) + ", \"next\": 1, \"total\": 4}");
            if (fault == "scroll")
                return json('{' + itemsFrom(2 * request.attempt) + ", \"next\": 1}");
            if (fault == "same" || (fault == "gap" && page == 11))
                return json('{' + itemsFrom(2) + (fault == "same" ? ", \"next\": 1}" : "}"));
            return json('{' + itemsFrom(5)
                        + (fault == "expired" ? ", \"total\": 0" : ", \"next\": " + QByteArray::number(page + 1))
                        + '}');
        });
        const QString total = ", total: {command: 'value-of', selector: {type: 'jsonpath', value: '$.total'}}";
        const Crawled crawled = crawlList(site, "url: '/l'",
                                          "param: 'c', selector: {type: 'jsonpath', value: '$.next'}"
                                              + (fault == "expired" ? total : QString()));
        COMPARE_MESSAGES(crawled.problems, problem);
        QTEST(literalsIn(crawled), "literals");
    }

    void theLinkHeaderLeadsOnOrIsNamed()
    {
        Site site;
        site.route("/l", [](const Asked &) {
            Reply reply = json('{' + itemsFrom(0) + '}');
            reply.headers["Link"] = "</a,b>; rel=\"prev\", </m>; rel=\"last next\"";
            return reply;
        });
        site.serve("/m", '{' + itemsFrom(2) + '}', "application/json");
        QCOMPARE(literalsIn(crawlList(site, "url: '/l'", "max: 9")), "a b c d");
        site.otherTemplates = "{name: 'list', steps: [" + items + "]}";
        COMPARE_MESSAGES(site.crawl("{command: 'call-template', name: 'list', url: '/l'}").problems,
                         "the Link header names a next page");
    }

    void thePageNamesItsNextOne()
    {
        Site site;
        site.serve("/", "<link rel=next href=/2><li>a");
        site.serve("/2", "<li>b</li><a rel='nofollow next' href=/3></a>");
        site.serve("/3", "<li>c");
        QCOMPARE(literalsIn(site.crawl("{command: 'paginate', steps: [{command: 'onto-elem', selector: 'li', steps: "
                                       "[{command: 'value-of', property: 'p'}]}]}")),
                 "a b c");
    }

    void commandsInJsonKeepTheirTypes()
    {
        Site site;
        site.given.variables["q"] = "a\"b";
        site.serve("/l", "{\"items\": [1]}", "application/json");
        crawlList(
            site,
            "url: '/l', json: {q: '${q}', command: 'find', none: '', list: [{command: 'value-of', selector: '#n'},"
            " {command: 'value-of', selector: '#n', type: 'xsd:integer'}, {command: 'value-of', selector: 'b'}, 1.5, "
            "false]}",
            "max: 1");
        QCOMPARE(site.requests().back().body,
                 "{\"q\":\"a\\\"b\",\"command\":\"find\",\"none\":\"\",\"list\":[\"7\",7,null,1.5,false]}");
        QCOMPARE(site.requests().back().headers["content-type"], "application/json");
    }

    void formsAreSentAsByABrowser_data()
    {
        const QString post = "<form method=post action=/s>";
        addTextRows(
            {"html", "selector", "sent"},
            {{"presets",
              post
                  + "<input name=a value='x y'><input type=checkbox name=b checked><input type=checkbox name=c>"
                    "<input type=radio name=d value=1><input type=radio name=d value=2 checked>"
                    "<select name=e><option disabled>0<option> one  two </select><select name=f multiple><option "
                    "selected>1<option selected>2</select>"
                    "<textarea name=g>\n1\n2</textarea><fieldset disabled><input name=h></fieldset><input type=submit "
                    "name=i>",
              "form", "POST /s a=x+y&b=on&d=2&e=one+two&f=1&f=2&g=1%0D%0A2"},
             {"one of two buttons",
              post + "<button name=a value=1></button><button name=b value=2 formaction=/t><i>Go</i></button>", "i",
              "POST /t b=2"},
             {"a picture", post + "<input type=image name=go>", "input", "POST /s go.x=0&go.y=0"},
             {"each option",
              post + "<select name=r><option value=1 selected><option disabled><option value=2></select>", "option",
              "POST /s r=1\nPOST /s r=2"},
             {"each radio button", post + "<input type=radio name=r value=1 checked><input type=radio name=r value=2>",
              "input", "POST /s r=1\nPOST /s r=2"},
             {"by GET", "<form action='/s?old=1'><input name=q value=č></form>", "form", "GET /s?q=%C4%8D "},
             {"in the page's encoding",
              "<form method=post action=/s accept-charset=windows-1250><input name=q value=č>", "form",
              "POST /s q=%E8"},
             {"a field outside", "<form id=f method=post action=/s><input name=a form=g></form><input name=b form=f>",
              "form", "POST /s b="},
             {"between rows", "<table>" + post + "<tr><td><input name=a value=1><button>Go</button></table>", "button",
              "POST /s a=1"},
             {"a form that its block ends",
              "<form action=/t><input name=x></form><div>" + post
                  + "<input name=a value=1></div><input name=b value=2><button>Go</button></form><input name=c>",
              "button", "POST /s a=1&b=2"},
             {"a post-back",
              post + "<input type=hidden name=__EVENTTARGET><a href=\"javascript:__doPostBack('g$1','')\">Go</a>", "a",
              "POST /s __EVENTTARGET=g%241&__EVENTARGUMENT="},
             {"a post-back to another page",
              post
                  + "<input type=submit name=b value=1 onclick='WebForm_DoPostBackWithOptions(new "
                    "WebForm_PostBackOptions("
                    "&quot;b&quot;, &quot;&quot;, false, &quot;&quot;, &quot;/t&quot;, false, false))'>",
              "input", "POST /t b=1"},
             {"a link of JavaServer Faces",
              post + "<a href=# onclick=\"mojarra.jsfcljs(document.getElementById('f'),{'f:n':'f:n'},'')\">Go</a>", "a",
              "POST /s f%3An=f%3An"},
             {"a link with another script", post + "<a href=# onclick=go(2)>Go</a>", "a", ""},
             {"values that a browser fills in",
              "<form method=post action=/s accept-charset=windows-1250><input type=hidden name=_charset_><input "
              "type=range name=r>",
              "form", "POST /s _charset_=windows-1250&r=50"},
             {"a list that posts back",
              post + "<select name=r onchange=\"setTimeout('__doPostBack(\\'r\\',\\'\\')', 0)\"><option>1</select>",
              "option", "POST /s r=1&__EVENTTARGET=r&__EVENTARGUMENT="}});
    }
    void formsAreSentAsByABrowser()
    {
        QFETCH(QString, html);
        QFETCH(QString, selector);
        QFETCH(QString, sent);
        Site site;
        site.serve("/", "<meta charset=utf-8>" + html.toUtf8());
        site.otherTemplates = "{name: 'r', steps: []}";
        site.crawl("{command: 'call-template', name: 'r', submit: true, selector: '" + selector + "'}");
        QStringList requests;
        for (const Asked &request : site.requests().mid(1))
            requests += request.method + ' ' + request.target + ' ' + request.body;
        requests.sort();
        QCOMPARE(requests.join(u'\n'), sent);
    }

    void aMatchOutsideAFormIsAnError()
    {
        Site site;
        site.serve("/", "<button>Go</button>");
        site.otherTemplates = "{name: 'r', steps: []}";
        COMPARE_MESSAGES(site.crawl("{command: 'call-template', name: 'r', submit: true, selector: 'button'}")
                             .problems.filter("form"),
                         "this is in no form");
    }

    void aServerMayKeepThePlaceInAList()
    {
        Site site;
        std::atomic<int> page = 0;
        site.route("/", [&](const Asked &request) {
            if (request.method == "POST")
                return ++page, Reply{{}, 303, {{"Location", "/"}}};
            return Reply{"<li>" + QByteArray::number(page) + "</li><form method=post><button name=next "
                         + (page == 3 ? "disabled" : "") + '>'};
        });
        const Crawled crawled = site.crawl("{command: 'paginate', selector: 'button', steps: [{command: 'onto-elem', "
                                           "selector: 'li', steps: [{command: 'value-of', property: 'p'}]}]}");
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(literalsIn(crawled), "0 1 2 3");
    }

    void searchesOfOneSessionDoNotOverlap()
    {
        Site site;
        site.serve("/",
                   "<form method=post action=/s><select name=k><option>1<option>2<option>3<option>4<option>5</select>");
        std::atomic<int> search = 0;
        site.route("/s", [&](const Asked &request) {
            search = QUrlQuery(request.body).queryItemValue("k").toInt();
            return Reply{{}, 302, {{"Location", "/found"}}};
        });
        site.route("/found", [&](const Asked &) { return Reply{"<p>" + QByteArray::number(search)}; });
        site.otherTemplates = "{name: 'r', steps: [{command: 'onto-elem', selector: 'p', steps: [{command: 'value-of', "
                              "property: 'p'}]}]}";
        QCOMPARE(literalsIn(site.crawl("{command: 'call-template', name: 'r', submit: true, selector: 'option'}")),
                 "1 2 3 4 5");
    }

    void thePagesOfASearchStayWithIt_data() { addTextRows({"answer"}, {{"by a redirect", "302"}, {"at once", "200"}}); }
    void thePagesOfASearchStayWithIt()
    {
        QFETCH(QString, answer);
        std::atomic<int> search = 0;
        const auto found = [&](int page) {
            return Reply{"<p>" + QByteArray::number(10 * search + page) + "</p>"
                         + (page < 3 ? "<a href=/found?page=" + QByteArray::number(page + 1) + ">Next</a>" : "")};
        };
        Site site;
        site.serve("/", "<form method=post action=/s><select name=k><option>1<option>2<option>3<option>4</select>");
        site.route("/s", [&](const Asked &request) {
            static std::mutex session;
            const std::scoped_lock lock(session);
            search = QUrlQuery(request.body).queryItemValue("k").toInt();
            return answer == "200" ? found(1) : Reply{{}, 302, {{"Location", "/found?page=1"}}};
        });
        site.route("/found", [&](const Asked &request) { return found(request.target.right(1).toInt()); });
        site.otherTemplates = "{name: 'r', steps: [{command: 'paginate', selector: 'a', steps: [{command: 'onto-elem', "
                              "selector: 'p', steps: [{command: 'value-of', property: 'p'}]}]}]}";
        const Crawled crawled = site.crawl("{command: 'call-template', name: 'r', submit: true, selector: 'option'}");
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(literalsIn(crawled), "11 12 13 21 22 23 31 32 33 41 42 43");
    }

    void offsetsPassNoRowByAndRepeatNone_data()
    {
        addTextRows({"url", "firstNumber", "step"}, {{"a cap below the step", "/l?start=0&rows=1000", "0", "1000"},
                                                     {"counted from 1, and not given", "/l", "1", "10"},
                                                     {"counted from 0, and not given", "/l", "0", "10"}});
    }
    void offsetsPassNoRowByAndRepeatNone()
    {
        QFETCH(QString, url);
        QFETCH(QString, firstNumber);
        QFETCH(QString, step);
        QStringList all;
        for (int row = 100; row < 125; ++row)
            all += QString::number(row);
        Site site;
        site.route("/l", [&](const Asked &request) {
            const int first =
                std::max(0, QUrlQuery(QUrl(request.target)).queryItemValue("start").toInt() - firstNumber.toInt());
            return json("{\"items\": [" + all.mid(first, 10).join(u',').toUtf8() + "]}");
        });
        const Crawled crawled = crawlList(site, "url: '" + url + "'", "param: 'start', step: " + step);
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(literalsIn(crawled), all.join(u' '));
    }

    void aRowOfAnEarlierPageCountsOnce_data()
    {
        addTextRows({"pages", "problem"}, {{"an unstable order", "1,2 3,4 5,1", "after 5 of the 6 rows"},
                                           {"rows that may well be equal", "1,1 3,4 5,1"}});
    }
    void aRowOfAnEarlierPageCountsOnce()
    {
        QFETCH(QString, pages);
        QFETCH(QString, problem);
        Site site;
        site.route("/l", [&](const Asked &request) {
            return json("{\"total\": 6, \"items\": ["
                        + pages.split(u' ').value(request.target.right(1).toInt()).toUtf8() + "]}");
        });
        const QString pager =
            "param: 'p', step: 1, total: {command: 'value-of', selector: {type: 'jsonpath', value: '$.total'}}";
        COMPARE_MESSAGES(crawlList(site, "url: '/l?p=0'", pager).problems, problem);
    }

    void dataThatAScriptComputesIsNamed()
    {
        const Crawled crawled = crawlPage(
            "<script>a = {\"n\": 1}; b = {\"n\": f()}</script>",
            "{command: 'onto-elem', selector: {type: 'chained', value: ['script', {type: 'jsonpath', value: '$.n'}]},"
            "steps: [{command: 'value-of', property: 'p'}]}");
        COMPARE_MESSAGES(crawled.problems, "assigns data that is no JSON");
    }

    void dataLiesInOtherData_data()
    {
        const QString names = "{type: 'chained', value: ['script', {type: 'jsonpath', value: '$.n[*]'}]}";
        const QString rows = "{type: 'chained', value: [{type: 'jsonpath', value: '$.html'}, 'tr']}";
        addTextRows(
            {"body", "records", "value", "literals"},
            {{"an assignment", "<script>var a = {}; if (a == 1) f(); w.S = {\"n\": [\"};\", \"b\"]}; go()</script>",
              names, "selector: '.'", "b };"},
             {"a string to parse", "<script>S = JSON.parse('{\"n\": [\"it\\'s\", \"\\u010d\"]}')</script>", names,
              "selector: '.'", "it's č"},
             {"a literal of JavaScript",
              "<script>a = {\"n\": [1]}; b = {x: undefined, n: ['a: \"b\"', !0, -1.5e1]}</script>", names,
              "selector: '.'", "-1.5e1 1 a: \"b\" true"},
             {"JSON in a string", "{\"d\": \"[1, 2]\"}",
              "{type: 'chained', value: [{type: 'jsonpath', value: '$.d'}, {type: 'jsonpath', value: '$[*]'}]}",
              "selector: '.'", "1 2"},
             {"rows in a string", R"({"html": "<tr><td>1<td>a &amp; b<tr><td>2<td>c"})", rows, "selector: 'td + td'",
              "a & b c"},
             {"their attributes", R"({"html": "<tr><td><a title=x>1</a><tr><td><a title=y>1</a>"})", rows,
              "selector: 'a', attribute: 'title'", "x y"},
             {"a record's own markup", R"({"n": [{"t": "<b>a</b> no"}, {"t": "<b>b</b>"}]})",
              "{type: 'jsonpath', value: '$.n[*]'}",
              "selector: {type: 'chained', value: [{type: 'jsonpath', value: '$.t'}, 'b']}", "a b"}});
    }
    void dataLiesInOtherData()
    {
        QFETCH(QString, body);
        QFETCH(QString, records);
        QFETCH(QString, value);
        QFETCH(QString, literals);
        const Crawled crawled =
            crawlPage(body, "{command: 'onto-elem', selector: " + records
                                + ", steps: [{command: 'value-of', property: 'p', " + value + "}]}");
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(literalsIn(crawled), literals);
    }

    void columnsAreNamedFromTheTop_data()
    {
        const QString sheet = "\"Crime,\nby town\"\n,Men,,Total,\nTown,Total,Old,Men,Total\nBrno,1,2,3,4\n";
        const QString table = "<table><tr><th rowspan=2>Town<th colspan=2>Men<th "
                              "colspan=2>Total<tr><th>Total<th>Old<th>Men<th>Total<tr><td>Brno<td>1<td>2<td>3<td>4";
        const QString deep = "Town,2023,,,2024\n,A,,B,A\n,n,r,n,n\nBrno,1,2,3,4\n";
        addTextRows({"body", "rows", "column", "literals"},
                    {{"a sheet", sheet, "2-3", "['Men', 'Total']", "1"},
                     {"the other order", sheet, "2-3", "['Total', 'Men']", "3"},
                     {"one word twice", sheet, "2-3", "['Total', 'Total']", "4"},
                     {"one header", sheet, "2-3", "'Town'", "Brno"},
                     {"three rows", deep, "1-3", "[2023, 'A', 'n']", "1"},
                     {"a group goes on", deep, "1-3", "['A', 'r']", "2"},
                     {"below Excel's delimiter", "sep=,\nx,y\nA,B\n1,2", "2", "'B'", "2"},
                     {"one row", sheet, "3", "'Old'", "2"},
                     {"a table", table, "", "['Total', 'Men']", "3"},
                     {"a table, one word twice", table, "", "['Total', 'Total']", "4"}});
    }
    void columnsAreNamedFromTheTop()
    {
        QFETCH(QString, body);
        QFETCH(QString, rows);
        QFETCH(QString, column);
        QFETCH(QString, literals);
        Site site;
        site.serve("/", "");
        site.serve("/t", body.toUtf8(), rows.isEmpty() ? "text/html" : "text/csv");
        site.otherTemplates = "{name: 't', 'header-rows': '" + rows
                              + "', steps: [{command: 'onto-elem', selector: 'row, tr', steps: ["
                                "{command: 'value-of', property: 'p', selector: {type: 'column', value: "
                              + column + "}}]}]}";
        for (const size_t leastSpooled : {1000, 1}) {
            site.options.http.limits.leastSpooled = leastSpooled;
            QCOMPARE(literalsIn(site.crawl("{command: 'call-template', name: 't', url: '/t'}")), literals);
        }
    }

    void keysThatDoNotGoTogetherAreRefused_data()
    {
        addTextRows(
            {"step", "message"},
            {{"a step alone", "{command: 'paginate', step: 1}", "counts up a"},
             {"a parameter alone", "{command: 'paginate', param: 'p'}", "needs a \"selector\" for its value"},
             {"two bodies", "{command: 'call-template', name: 'init', url: '/', json: {}, form: {}}", "either a"},
             {"a form and an address", "{command: 'call-template', name: 'init', url: '/', submit: true}",
              "takes its address"},
             {"a secret that is written",
              "{command: 'onto-elem', steps: [{command: 'value-of', remember: 't', property: 'p'}]}", "is a secret"}});
    }
    void keysThatDoNotGoTogetherAreRefused()
    {
        QFETCH(QString, step);
        QFETCH(QString, message);
        COMPARE_MESSAGES(crawlPage("", step).problems, message);
    }
};

QTEST_GUILESS_MAIN(ServicesTest)
#include "ServicesTest.moc"
