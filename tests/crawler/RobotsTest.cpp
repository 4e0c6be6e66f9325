#include "crawler/access/Loader.h"
#include "crawler/base/Reason.h"
#include "tests/crawler/Crawling.h"
#include "tests/support/TextRows.h"

#include <QRegularExpression>
#include <QStringEncoder>

#include <future>

using namespace sowl;
using namespace std::chrono_literals;

namespace {

/// Its start page links to `paths`, and the template `one` takes each page's text.
struct LinkingSite : Site
{
    LinkingSite(const QByteArray &robots, const QByteArrayList &paths)
    {
        options.http.obeysRobots = true;
        serve("/robots.txt", robots, "text/plain");
        QByteArray links;
        for (const QByteArray &path : paths) {
            links += "<a href='" + path + "'></a>";
            serve(path, path);
        }
        serve("/", links);
        otherTemplates = "{name: 'one', steps: [{command: 'onto-elem', about: 'it', steps: [{command: 'value-of', "
                         "selector: 'body', property: 'p'}]}]}";
    }

    Crawled follow() const { return crawl("{command: 'call-template', name: 'one', selector: 'a'}"); }
};

} // namespace

class RobotsTest : public QObject
{
    Q_OBJECT

private slots:
    void rules_data()
    {
        addTextRows(
            {"file", "allowed", "disallowed"},
            {{"nothing", "", "/ /a"},
             {"a prefix", "User-agent: *\nDisallow: /a", "/ /b /A /b/a", "/a /ab /a/b /a?x"},
             {"an empty rule", "User-agent: *\nDisallow:", "/ /a"},
             {"the file itself", "User-agent: *\nDisallow: /", "/robots.txt", "/ /robots.txt2"},
             {"the longest", "User-agent: *\nAllow: /a\nDisallow: /a/b\nAllow: /a/b/c", "/a /a/b/c", "/a/b /a/b/d"},
             {"a tie", "User-agent: *\nDisallow: /a\nAllow: /a\nDisallow: /a", "/a"},
             {"wildcards", "User-agent: *\nDisallow: /*/x**y\nDisallow: *.gif", "/xy /a/yx", "/a/xy /a/x/yz /b.gifs"},
             {"the end", "User-agent: *\nDisallow: /*.pdf$\nDisallow: /$", "/a.pdf?x /a", "/ /a.pdf /a.pdf.pdf"},
             {"an end that overlaps", "User-agent: *\nDisallow: /ab*b$\nDisallow: /c*$", "/ab", "/abb /c /cd"},
             {"a dollar within", "User-agent: *\nDisallow: /a$b", "/a", "/a$b /a%24b"},
             {"escaped specials", "User-agent: *\nDisallow: /a-%2A.html\nDisallow: /b-%24", "/a-x.html /b-",
              "/a-*.html /b-$"},
             {"escapes", "User-agent: *\nDisallow: /ツ\nDisallow: /%62%61%7a\nDisallow: /~j\nDisallow: /%c3%a9", "/%",
              "/%E3%83%84 /%e3%83%84 /baz /%7Ej /%C3%A9"},
             {"an escaped slash", "User-agent: *\nDisallow: /a/b\nDisallow: /c%2fd", "/a%2Fb /c/d", "/a/b /c%2Fd"},
             {"a query", "User-agent: *\nDisallow: /a?u=https://x\nDisallow: /*v=/\nDisallow: /*w=%2F",
              "/a?u=", "/a?u=https%3A%2F%2Fx /a?u=https://x /b?v=/ /b?w=/ /b?w=%2F"},
             {"our group alone", "User-agent: *\nDisallow: /\nUser-agent: CROWLER/2\nDisallow: /a", "/b", "/a"},
             {"our empty group", "User-agent: *\nDisallow: /\nUser-agent: crowler", "/a"},
             {"others", "User-agent: crowler-x\nUser-agent: crow\nUser-agent: crowlers\nDisallow: /", "/a"},
             {"merged groups",
              "User-agent: crowler\nUser-agent: x\nDisallow: /a\nUser-agent: x\nDisallow: /b\n"
              "User-agent: crowler\nDisallow: /c",
              "/b", "/a /c"},
             {"no group", "Disallow: /a\nUser-agent: *\nDisallow: /b", "/a", "/b"},
             {"other lines", "User-agent: *\n\nSitemap: /s\nnonsense\nUser-agent: x\n\nDisallow: /a", "/", "/a"},
             {"as typed", "\xEF\xBB\xBF USER-AGENT :\t* # all\r\ndisallow:/a  # no\rDisallow: /b \r\n#Disallow: /c",
              "/c", "/a /b"},
             {"a web page", "<!DOCTYPE html><title>Not found: robots.txt</title>", "/ /a"}});
    }
    void rules()
    {
        QFETCH(QString, file);
        QFETCH(QString, allowed);
        QFETCH(QString, disallowed);
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)
                                    .encode(QString(file).remove(QChar::ByteOrderMark));
        for (const Robots &robots : {Robots(file.toStdString()), Robots(wide.toStdString())}) {
            for (const QString &target : allowed.split(u' ', Qt::SkipEmptyParts))
                QVERIFY2(robots.allows(target.toStdString()), qPrintable(target));
            for (const QString &target : disallowed.split(u' ', Qt::SkipEmptyParts))
                QVERIFY2(!robots.allows(target.toStdString()), qPrintable(target));
        }
    }

    void crawlDelay_data()
    {
        addTextRows({"file", "milliseconds"},
                    {{"whole", "User-agent: *\nCrawl-delay: 2", "2000"},
                     {"a fraction", "User-agent: *\nDisallow: /a\ncrawl-delay: .25 # s", "250"},
                     {"ours", "User-agent: *\nCrawl-delay: 9\nDisallow:\nUser-agent: crowler\nCrawl-delay: 1", "1000"},
                     {"of the one before", "User-agent: x\nCrawl-delay: 9\nUser-agent: *\nDisallow: /a", "0"},
                     {"of the next", "User-agent: *\nCrawl-delay: 1\nUser-agent: x\nCrawl-delay: 9", "1000"},
                     {"no number", "User-agent: *\nCrawl-delay: -1\nCrawl-delay: nan\nCrawl-delay: x", "0"},
                     {"huge", "User-agent: *\nCrawl-delay: 99999999999999999999999", "1000000000000"}});
    }
    void crawlDelay()
    {
        QFETCH(QString, file);
        QFETCH(QString, milliseconds);
        QCOMPARE(Robots(file.toStdString()).crawlDelay().count(), milliseconds.toLongLong());
    }

    void hostilePatternsEnd()
    {
        const std::string target = '/' + std::string(16'000, 'a');
        QVERIFY(
            Robots("User-agent: *\nDisallow: /" + QByteArray("*a").repeated(5000).toStdString() + "b").allows(target));
        const Robots many("User-agent: *\n" + QByteArray("Allow: *ab\n").repeated(40'000).toStdString());
        QVERIFY(many.allows("/a"));
        QVERIFY(!many.allows(target));
    }

    void aCutLineIsNoRule()
    {
        const std::string start = "User-agent: *\nDisallow: /a\n#";
        const std::string end = "\nDisallow: /";
        const Robots robots(start + std::string(Robots::mostBytes - start.size() - end.size(), ' ') + end + "private");
        QVERIFY(!robots.allows("/a"));
        QVERIFY(robots.allows("/b"));
    }

    void disallowedPagesAreWarningsAndNoPages()
    {
        LinkingSite site("User-agent: *\nDisallow: /no", {"/a", "/no", "/hop"});
        site.redirect("/hop", "/no2");
        const Crawled crawled = site.follow();
        QCOMPARE(crawled.graph, "it p '/a'");
        QCOMPARE(crawled.outcome, Outcome::Complete);
        QCOMPARE(crawled.problems.filter(QRegularExpression("^warning: /(no|hop) .*robots.txt")).size(), 2);
        QCOMPARE(crawled.progress.pages, 2);
        QCOMPARE(site.requestCount("/robots.txt"), 1);
        QCOMPARE(site.requestCount("/no") + site.requestCount("/no2"), 0);

        site.options.http.obeysRobots = false;
        QVERIFY(site.follow().graph.contains("'/no'"));
        QCOMPARE(site.requestCount("/robots.txt"), 1);
    }

    void inlineCallsAndFormsObey()
    {
        const LinkingSite site("User-agent: *\nDisallow: /no", {"/no"});
        const Crawled crawled = site.crawl("{command: 'call-template', name: 'one', url: '/no', inline: true},"
                                           "{command: 'call-template', name: 'one', url: '/no', form: {a: 'b'}}");
        QCOMPARE(crawled.outcome, Outcome::Complete);
        QCOMPARE(crawled.problems.filter("robots.txt").size(), 2);
        QCOMPARE(site.requestCount("/no"), 0);
    }

    void aDisallowedStartPageGivesNoResult()
    {
        const Crawled crawled = LinkingSite("User-agent: *\nDisallow: /", {}).follow();
        QCOMPARE(crawled.outcome, Outcome::Failed);
        COMPARE_MESSAGES(crawled.problems, "robots.txt disallows it (--ignore-robots\nno start page");
    }

    void statuses_data()
    {
        addTextRows({"status", "failure"}, {{"not found", "404"},
                                            {"forbidden", "403"},
                                            {"unauthorized", "401"},
                                            {"too many", "429", "HTTP status 429 (on asking for robots.txt)"},
                                            {"an error", "503", "HTTP status 503 (on asking for robots.txt)"}});
    }
    void statuses()
    {
        QFETCH(QString, status);
        QFETCH(QString, failure);
        LinkingSite site("", {"/a"});
        site.route("/robots.txt", [&](auto &) {
            return TestServer::Reply{"User-agent: *\nDisallow: /", status.toInt()};
        });
        const Crawled crawled = site.follow();
        COMPARE_MESSAGES(crawled.problems, failure);
        QCOMPARE(crawled.outcome, failure.isEmpty() ? Outcome::Complete : Outcome::Failed);
        QCOMPARE(site.requestCount("/"), failure.isEmpty() ? 1 : 0);
    }

    void anotherOriginsFileIsSharedAndItsFailureIsAnError()
    {
        TestServer other;
        other.route("/robots.txt", [](auto &) { return TestServer::Reply{.fault = TestServer::Fault::HangUp}; });
        LinkingSite site("", {other.url("/a").toUtf8(), other.url("/b").toUtf8(), other.url("/c").toUtf8()});
        site.options.http.attempts = 2;
        const Crawled crawled = site.follow();
        QCOMPARE(crawled.outcome, Outcome::Incomplete);
        QCOMPARE(crawled.problems.filter(QRegularExpression("^error: .*robots.txt")).size(), 3);
        QCOMPARE(other.requests().size(), other.requestCount("/robots.txt"));
    }

    void fiveRedirectsAreFollowed()
    {
        for (const int count : {5, 6}) {
            LinkingSite site("", {"/no"});
            for (int hop = 0; hop < count; ++hop)
                site.redirect(hop == 0 ? "/robots.txt" : '/' + QByteArray::number(hop), QByteArray::number(hop + 1));
            site.serve('/' + QByteArray::number(count), "User-agent: *\nDisallow: /no");
            site.follow();
            QCOMPARE(site.requestCount("/no"), count == 5 ? 0 : 1);
        }
    }

    void aLargeFileIsReadWhateverTheLimitOnPages()
    {
        const QByteArray comment = '#' + QByteArray(500 << 10, ' ') + '\n';
        LinkingSite site("User-agent: *\n" + comment + "Disallow: /no\n" + comment, {"/a", "/no"});
        site.options.http.limits.bodyBytes = 1000;
        QCOMPARE(site.follow().graph, "it p '/a'");
    }

    void theFileGetsTheCredentials()
    {
        LinkingSite site("", {"/no"});
        site.options.http.credentials = {"u", "p"};
        site.route("/robots.txt", [](const TestServer::Request &request) {
            return request.headers["authorization"] == "Basic dTpw"
                       ? TestServer::Reply{"User-agent: *\nDisallow: /no"}
                       : TestServer::Reply{"", 401, {{"WWW-Authenticate", "Basic realm=\"r\""}}};
        });
        QVERIFY(!site.follow().problems.filter("robots.txt").isEmpty());
        QCOMPARE(site.requestCount("/no"), 0);
    }

    void crawlDelaySpacesRequests()
    {
        const LinkingSite site("User-agent: *\nCrawl-delay: 0.1", {"/a", "/b"});
        site.follow();
        QCOMPARE(site.requests().size(), 4);
        QVERIFY(site.requests().last().arrival - site.requests().first().arrival >= 300ms);
    }

    void anAbsurdCrawlDelayFailsByName()
    {
        const Crawled crawled = LinkingSite("User-agent: *\nCrawl-delay: 86400", {}).follow();
        QCOMPARE(crawled.outcome, Outcome::Failed);
        COMPARE_MESSAGES(crawled.problems, "robots.txt asks for 86400 s between requests");
    }

    void aLongCrawlDelayIsTold()
    {
        Loader loader({});
        std::promise<QString> warning;
        loader.onWarning = [&](const std::string &, const QString &message) { warning.set_value(message); };
        const LinkingSite site("User-agent: *\nCrawl-delay: 60", {});
        loader.load({site.url().toStdString()}, [](const DownloadPtr &) {});
        QCOMPARE(warning.get_future().get(), "robots.txt asks for 60 s between requests, so the run will be slow");
    }

    void theFileIsAskedForAgainInTime()
    {
        RobotsGate::Clock::time_point now;
        std::vector<Accessor::Done> asked;
        RobotsGate gate({[&](const Request &, Accessor::Done done) { asked.push_back(std::move(done)); },
                         [](auto &, auto) { return Failure(); }, [&] { return now; }});
        QStringList verdicts;
        const auto check = [&] {
            gate.check({"http://site.test/a"},
                       [&](const Failure &failure) { verdicts += toQt(failure ? failure->reason : "ok"); });
        };
        const auto answerAfter = [&](auto time, const Response &response) {
            now += time;
            check();
            check();
            for (const Accessor::Done &done : std::exchange(asked, {}))
                done(response);
            return std::exchange(verdicts, {}).join(u' ');
        };
        const Response down = Response::failed({"down", 0, reason::network});
        const Response closed{Response::Kind::Content, {}, "User-agent: *\nDisallow: /"};
        const Response open{Response::Kind::NotFound};
        QCOMPARE(answerAfter(0s, down), "robots-unreachable robots-unreachable");
        QCOMPARE(answerAfter(59s, closed), "robots-unreachable robots-unreachable");
        QCOMPARE(answerAfter(1s, closed), "robots robots");
        QCOMPARE(answerAfter(23h, open), "robots robots");
        QCOMPARE(answerAfter(1h, down), "robots robots");
        QCOMPARE(answerAfter(1min, open), "ok ok");
    }
};

QTEST_GUILESS_MAIN(RobotsTest)
#include "RobotsTest.moc"
