#include "crawler/base/Json.h"
#include "tests/crawler/Crowler.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

const QByteArrayList titles{"Oak desk", "Elm chair", "Ash stool", "Yew bow", "Fir shelf", "Box hedge"};

QByteArray cardsOf(int from, int to, const QByteArray &card)
{
    QByteArray html = "<!DOCTYPE html><html lang=en><meta charset=utf-8><h1>Goods</h1>";
    for (int index = from; index < to; ++index)
        html += QByteArray(card).replace("TITLE", titles[index]).replace("NUMBER", QByteArray::number(11 + index));
    return html;
}

const QByteArray card =
    "<article class=product><h3><a href=/item/NUMBER>TITLE</a></h3><p class=price>€NUMBER.50</article>";

struct Shop : Crowler
{
    Shop()
    {
        site.serve("/", cardsOf(0, 4, card) + "<a rel=next href=/2>Next</a>");
        site.serve("/2", cardsOf(4, 6, card));
        for (int index = 0; index < titles.size(); ++index) {
            const QByteArray number = QByteArray::number(11 + index);
            site.serve("/item/" + number, "<!DOCTYPE html><html lang=en><main><h1>" + titles[index]
                                              + "</h1>"
                                                "<div class=alert>This shop is only a demonstration, and none of its "
                                                "prices or ratings has any meaning at all.</div>"
                                                "<p class=description>The "
                                              + titles[index] + (index % 2 ? " <em class=new>now</em>" : "")
                                              + " is made by hand.</p>"
                                                "<table><tr><th>Weight<td>"
                                              + number + " kg</table></main>");
        }
        write("page.html", cardsOf(0, 4, card + "<img src=" + site.url("/picture").toUtf8() + '>')
                               + "<a rel=next href=" + site.url("/2").toUtf8() + ">Next</a>");
    }

    int command(const QString &arguments)
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_CACHE_HOME", folder.filePath("cache"));
        process.setProcessEnvironment(environment);
        process.start(CROWLER, QProcess::splitCommand(arguments));
        return finish();
    }

    bool said(const QString &part) const { return !messages.filter(part).isEmpty(); }
};

} // namespace

class DraftCommandTest : public QObject
{
    Q_OBJECT

private slots:
    void aBareListOfRoundLengthIsAskedForMore_data()
    {
        addTextRows({"path", "parameter", "count"}, {{"a service", "/goods", "offset", "130"},
                                                     {"Socrata", "/resource/ab12-cd34.json", "%24offset", "130"},
                                                     {"a file", "/goods.json", "offset", "100"}});
    }
    void aBareListOfRoundLengthIsAskedForMore()
    {
        QFETCH(QString, path);
        QFETCH(QString, parameter);
        QFETCH(QString, count);
        Shop shop;
        shop.site.route(path.toUtf8(), [&](const TestServer::Request &request) {
            const int first = QString(request.target).section(u'?' + parameter + u'=', 1).toInt();
            QByteArrayList goods;
            for (int id = first; id < std::min(first + 100, 130); ++id)
                goods += QString("{\"id\": %1, \"title\": \"Good %1\"}").arg(id).toUtf8();
            return TestServer::Reply{'[' + goods.join(',') + ']', 200, {{"Content-Type", "application/json"}}};
        });
        QCOMPARE(shop.command("draft " + shop.site.url(path) + " --delay 0 -o s.sowl"), 0);
        QCOMPARE(shop.run("--format ntriples"), 0);
        QCOMPARE(shop.output.count("\"Good "), count.toInt());
    }

    void aServiceIsPagedAsItShows_data()
    {
        addTextRows(
            {"first", "members", "second", "pager"},
            {{"a Link header", "/api", "", "/api?later", "{}"},
             {"a cursor", "/api", R"(, "meta": {"nextPageToken": "x y"})", "/api?pageToken=x%20y",
              R"({"param":"pageToken"})"},
             {"a cursor that the request names", "/api?after=", R"(, "next_cursor": "k")", "/api?after=k",
              R"({"param":"after"})"},
             {"an offset, with a capped limit", "/api?limit=100&offset=0", R"(, "total": 6)", "/api?limit=100&offset=4",
              R"({"param":"offset","step":4,"total":1})"},
             {"only a total", "/api", R"(, "total_count": 6)", "/api?offset=4",
              R"({"param":"offset","step":4,"total":1})"},
             {"only a full page", "/api?$limit=4", R"(, "ok": true)", "/api?$limit=4&%24offset=4",
              R"({"param":"$offset","step":4})"},
             {"only a flag", "/api", R"(, "exceededTransferLimit": true)", "/api?resultOffset=4",
              R"({"param":"resultOffset","step":4})"},
             {"a nested total", "/api", R"(, "timed_out": false, "_shards": {"total": 5}, "total": {"value": 6})",
              "/api?from=4", R"({"param":"from","step":4,"total":1})"},
             {"a year that is no offset", "/api?from=2020", R"(, "page": 1, "total": 6)", "/api?from=2020&page=2",
              R"({"param":"page","step":1,"total":1})"},
             {"an offset that is a cursor", "/api", R"(, "offset": "k")", "/api?offset=k", R"({"param":"offset"})"},
             {"a relative address", "/api", R"(, "nextLink": "api?$skip=4")", "/api?$skip=4", "{}"},
             {"a page number that is only echoed", "/api", R"(, "page": 1, "total_count": 6, "total_pages": 2)",
              "/api?page=2", R"({"param":"page","step":1,"total":1})"}});
    }
    void aServiceIsPagedAsItShows()
    {
        QFETCH(QString, first);
        QFETCH(QString, members);
        QFETCH(QString, second);
        QFETCH(QString, pager);
        Shop shop;
        shop.site.route("/api", [&](const TestServer::Request &request) {
            const bool isFirst = request.target == first || request.target == "/api?page=1";
            QByteArrayList goods;
            for (const QByteArray &title :
                 isFirst ? titles.first(4) : (request.target == second ? titles.sliced(4) : QByteArrayList()))
                goods += R"({"title": ")" + title + R"(", "weight": )" + QByteArray::number(title.size()) + '}';
            TestServer::Reply reply{"{\"goods\": [" + goods.join(',') + ']' + (isFirst ? members.toUtf8() : "") + '}',
                                    200,
                                    {{"Content-Type", "application/json"}}};
            if (isFirst && members.isEmpty())
                reply.headers["Link"] = '<' + second.toUtf8() + ">; rel=next";
            return reply;
        });
        QCOMPARE(shop.command("draft " + shop.site.url(first) + " -o s.sowl"), 0);
        Json step = Json::parse(shop.read("s.sowl").toStdString())["templates"][0]["steps"][0];
        QCOMPARE(toQt(textOf(step, "command")), "paginate");
        for (const char *key : {"command", "selector", "steps", "fingerprint"})
            step.erase(key);
        if (step.contains("total"))
            step["total"] = 1;
        QCOMPARE(toQt(step.dump()), pager);
        QCOMPARE(shop.run("--no-declarations --format ntriples"), 0);
        QCOMPARE(shop.output.count("/title>"), 6);
    }

    void aPostBackPagerAndItsTotalAreDrafted()
    {
        Shop shop;
        shop.site.route("/", [&](const TestServer::Request &request) {
            const QByteArray plain = "<article class=product><h3>TITLE</h3><p class=price>€NUMBER.50</article>";
            if (request.body.contains("Page%242"))
                return TestServer::Reply{cardsOf(4, 5, plain)};
            return TestServer::Reply{cardsOf(0, 4, plain)
                                     + "<p class=count>Showing 1 to 4 of 6 goods</p><form method=post><div class=pager>"
                                       "<a href=\"javascript:__doPostBack('g','Page$2')\">Next</a></div></form>"};
        });
        QCOMPARE(shop.command("draft " + shop.site.url() + " -o s.sowl"), 0);
        QCOMPARE(shop.run("--no-declarations --format ntriples"), 1);
        QVERIFY2(shop.messages.join(u' ').contains("after 5 of the 6 rows"), qPrintable(shop.messages.join(u'\n')));
    }

    void aSiteIsSampledAndItsOwnTextLeftOut()
    {
        Shop shop;
        QCOMPARE(shop.command("draft --delay 0 " + shop.site.url() + " --ontology " FIXTURES "/shop.ttl -o s.sowl"), 0);
        QVERIFY2(shop.said("This shop is only a demonstration"), qPrintable(shop.messages.join(u'\n')));
        QCOMPARE(shop.site.requestCount("/robots.txt"), 1);
        QCOMPARE(shop.site.requests().size(), 7);

        QCOMPARE(shop.run("--format ntriples --no-declarations"), 0);
        QCOMPARE(shop.messages.filter("warning"), QStringList());
        QCOMPARE(shop.output.count("<https://schema.org/Product>"), 6);
        QCOMPARE(shop.output.count(" kg\""), 6);
        QVERIFY2(
            shop.output.contains("/item/16> <https://schema.org/description> \"The Box hedge now is made by hand.\""),
            shop.output);
        QVERIFY(!shop.output.contains("demonstration"));
        QCOMPARE(shop.command("check s.sowl"), 0);
        QCOMPARE(shop.messages.filter("warning"), QStringList());
    }

    void forbiddenPagesAreNotSampled()
    {
        Shop shop;
        shop.site.serve("/robots.txt", "User-agent: *\nDisallow: /item", "text/plain");
        QCOMPARE(shop.command("draft --delay 0 " + shop.site.url() + " -o s.sowl"), 0);
        QCOMPARE(shop.site.requests().size(), 3);
        QVERIFY(shop.said("robots.txt"));
    }

    void aFileRequestsNothing()
    {
        Shop shop;
        QCOMPARE(shop.command("draft page.html -o s.sowl"), 0);
        QCOMPARE(shop.site.requests().size(), 0);
        QVERIFY(shop.read("s.sowl").contains("\"url\": \"page.html\""));
    }

    void examplesAsTheyAreSaved_data()
    {
        addTextRows({"csv"},
                    {{"plain", "title,cost\nOak desk,€11.50\nElm chair,€12.50\n"},
                     {"by a spreadsheet", "\xEF\xBB\xBFtitle;cost\r\n\"Oak desk\";€11.50\r\nElm chair;€12.50\r\n;\r\n"},
                     {"typed", "title, cost\n\nOak  desk , €11.50"}});
    }
    void examplesAsTheyAreSaved()
    {
        QFETCH(QString, csv);
        Shop shop;
        shop.write("e.csv", csv.toUtf8());
        QCOMPARE(shop.command("draft page.html --examples e.csv -o s.sowl"), 0);
        shop.run("--format ntriples --no-declarations --max-pages 1");
        QCOMPARE(shop.output.count("/title> "), 4);
        QVERIFY2(shop.output.contains("/cost> \"14.5\"^^"), shop.output);
    }

    void badInputIsNamedAndChangesNothing_data()
    {
        addTextRows(
            {"arguments", "csv", "status", "message"},
            {{"an example that is not there", "page.html --examples e.csv -o s.sowl", "title\nOak desk\nTeak bed", "2",
              "\"Teak bed\" of \"title\" is not on the page"},
             {"only names", "page.html --examples e.csv -o s.sowl", "title,cost", "2", "a row for each example"},
             {"a name twice", "page.html --examples e.csv -o s.sowl", "a,a\nOak desk,Elm chair", "2",
              "two columns are named"},
             {"no output", "page.html", "", "2", "-o FILE"},
             {"over its page", "page.html -o page.html", "", "2", "page.html"},
             {"no such ontology", "page.html --ontology none.ttl -o s.sowl", "", "2", "none.ttl"},
             {"an empty page", "e.csv -o s.sowl", "", "3", "error"}});
    }
    void badInputIsNamedAndChangesNothing()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, csv);
        QFETCH(QString, message);
        Shop shop;
        shop.write("e.csv", csv.toUtf8());
        const QByteArray before = shop.read("s.sowl") + shop.read("page.html");
        QTEST(QString::number(shop.command("draft " + arguments)), "status");
        QVERIFY2(shop.said(message), qPrintable(shop.messages.join(u'\n')));
        QCOMPARE(shop.read("s.sowl") + shop.read("page.html"), before);
    }

    void aRepairMayWriteOverItsInput()
    {
        Shop shop;
        QCOMPARE(shop.command("draft --delay 0 " + shop.site.url() + " -o s.sowl"), 0);
        QCOMPARE(shop.run("--format ntriples"), 0);
        QByteArrayList before = shop.output.split('\n');
        const QByteArray drafted = shop.read("s.sowl");
        QCOMPARE(shop.command("repair s.sowl --delay 0 -o s.sowl"), 0);
        QCOMPARE(shop.read("s.sowl"), drafted);

        const QByteArray tile =
            "<div class=tile><span class=amount>€NUMBER.50</span><h2><a href=/item/NUMBER>TITLE</a></h2></div>";
        shop.site.serve("/", cardsOf(0, 4, tile) + "<a rel=next href=/2>Next</a>");
        shop.site.serve("/2", cardsOf(4, 6, tile));
        QCOMPARE(shop.run("--format ntriples"), 3);
        QCOMPARE(shop.command("repair s.sowl --delay 0 -o s.sowl"), 0);
        QVERIFY2(shop.said("+ .tile"), qPrintable(shop.messages.join(u'\n')));
        QCOMPARE(shop.run("--format ntriples"), 0);
        QByteArrayList after = shop.output.split('\n');
        std::ranges::sort(before);
        std::ranges::sort(after);
        QCOMPARE(after, before);
    }

    void whatCannotBeRepairedIsSaid()
    {
        Shop shop;
        QCOMPARE(shop.command("repair s.sowl -o t.sowl"), 2);
        QVERIFY(shop.said("no step has a fingerprint"));
        QCOMPARE(shop.command("draft page.html -o s.sowl"), 0);
        shop.write("closed.html", "<h1>Closed for the holidays</h1>");
        QCOMPARE(shop.command("repair s.sowl --url closed.html -o t.sowl"), 1);
        QVERIFY(shop.said("nothing there is like what it found"));
    }

    void aCheckAsksTheOntologies()
    {
        Shop shop;
        QCOMPARE(shop.command("draft page.html --ontology " FIXTURES "/shop.ttl -o s.sowl"), 0);
        shop.write("s.sowl", shop.read("s.sowl").replace(":name\"", ":nmae\""));
        QCOMPARE(shop.command("check s.sowl"), 0);
        QVERIFY2(shop.said("nmae"), qPrintable(shop.messages.join(u'\n')));
    }
};

QTEST_GUILESS_MAIN(DraftCommandTest)
#include "DraftCommandTest.moc"
