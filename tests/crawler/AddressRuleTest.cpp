#include "crawler/access/Loader.h"
#include "crawler/base/Url.h"
#include "tests/crawler/Crawling.h"
#include "tests/support/TextRows.h"

#include <QUrl>

#include <future>

using namespace sowl;

namespace {

int portOf(const TestServer &server)
{
    return QUrl(server.url()).port();
}

/// Two servers on this machine, one of which stands for a public site.
struct TwoSites
{
    TwoSites()
    {
        outer.options.http.isPublic = [port = portOf(outer)](auto &, int given) { return given == port; };
        outer.otherTemplates = "{name: 'one', steps: [{command: 'onto-elem', about: 'it', steps: [{command: "
                               "'value-of', selector: 'body', property: 'p'}]}]}";
        inner.serve("/secret", "secret");
    }

    Site outer;
    TestServer inner;
};

/// The body, or the reason why there is none.
QString load(Loader &loader, const QString &url, const QString &ledFrom = {})
{
    const auto promise = std::make_shared<std::promise<DownloadPtr>>();
    std::future<DownloadPtr> future = promise->get_future();
    loader.load({.url = url.toStdString(), .ledFrom = ledFrom.toStdString()},
                [promise](const DownloadPtr &loaded) { promise->set_value(loaded); });
    const DownloadPtr loaded = future.get();
    return toQt(loaded->failure ? loaded->failure->reason : loaded->body);
}

/// By names that need no lookup, and with no request.
bool isRefused(AddressRule &rule, const QString &url, const std::string &ledFrom)
{
    bool refused = false;
    rule.judge({.url = resolveUrl(url.toStdString()).value_or(""), .ledFrom = ledFrom}, AddressRule::Evidence::Name,
               [&](const Failure &refusal, bool) { refused = refusal.has_value(); });
    return refused;
}

} // namespace

class AddressRuleTest : public QObject
{
    Q_OBJECT

private slots:
    void addresses()
    {
        for (const char *address : {"1.0.0.0", "9.255.255.255", "11.0.0.0", "100.63.255.255", "100.128.0.0",
                                    "172.15.255.255", "172.32.0.0", "192.167.255.255", "198.20.0.0", "223.255.255.255",
                                    "2a00::1", "2001:200::1", "64:ff9b::101:101", "2002:101:101::"})
            QVERIFY2(isPublicAddress(address), address);
        for (const char *address : {"0.0.0.0",
                                    "10.0.0.1",
                                    "100.64.0.0",
                                    "100.127.255.255",
                                    "127.0.0.1",
                                    "127.255.0.1",
                                    "169.254.0.1",
                                    "172.16.0.0",
                                    "172.31.255.255",
                                    "192.0.0.1",
                                    "192.0.2.1",
                                    "192.168.0.1",
                                    "198.19.0.1",
                                    "224.0.0.1",
                                    "255.255.255.255",
                                    "::",
                                    "::1",
                                    "::ffff:10.0.0.1",
                                    "::10.0.0.1",
                                    "64:ff9b::a00:1",
                                    "64:ff9b:1::1",
                                    "2002:a00:1::",
                                    "2001::1",
                                    "2001:db8::1",
                                    "fc00::1",
                                    "fd00::1",
                                    "fe80::1",
                                    "fe80::1%eth0",
                                    "fec0::1",
                                    "ff02::1",
                                    "",
                                    "name"})
            QVERIFY2(!isPublicAddress(address), address);
    }

    void spellings()
    {
        AddressRule rule({});
        for (const char *host :
             {"127.0.0.1", "0x7f.1", "2130706433", "0177.0.0.1", "127.1.", "%31%32%37.0.0.1", "0", "１２７.０.０.１",
              "[::1]:81", "[::ffff:127.0.0.1]", "LOCALHOST.", "a.localhost:81", "1.0.0.1@10.0.0.1"})
            QVERIFY2(isRefused(rule, "http://" + QString(host), "http://1.0.0.1"), host);
        QVERIFY(!isRefused(rule, "http://1.0.0.2", "http://1.0.0.1"));
    }

    void whoMayLeadWhere_data()
    {
        addTextRows({"page", "allowed", "refused"},
                    {{"the user", "", "http://10.0.0.1 file:///a imap://10.0.0.1/a"},
                     {"a file", "file:///a", "http://10.0.0.1 file:///b imaps://10.0.0.1/a"},
                     {"a private page", "http://10.0.0.2/", "http://10.0.0.1 http://1.0.0.1", "file:///a imap://h/a"},
                     {"a public page", "https://1.0.0.1/", "http://1.0.0.2", "http://10.0.0.1 file:///a imaps://h/a"},
                     {"a page of no origin", "about:blank", "http://1.0.0.1", "http://10.0.0.1 file:///a"},
                     {"mail", "imap://10.0.0.1/a", "imap://10.0.0.1/b http://1.0.0.1",
                      "http://10.0.0.1 file:///a imap://10.0.0.2/a"}});
    }
    void whoMayLeadWhere()
    {
        QFETCH(QString, page);
        QFETCH(QString, allowed);
        QFETCH(QString, refused);
        AddressRule rule({});
        AddressRule lenient({.allowsPrivate = true});
        const std::string leader = leaderOf(page.toStdString());
        for (const QString &url : allowed.split(u' '))
            QVERIFY2(!isRefused(rule, url, leader), qPrintable(url));
        for (const QString &url : refused.split(u' ', Qt::SkipEmptyParts)) {
            QVERIFY2(isRefused(rule, url, leader), qPrintable(url));
            QCOMPARE(isRefused(lenient, url, leader), !url.startsWith("http"));
        }
    }

    void linksRedirectsAndFormsAreRefused()
    {
        for (const bool obeysRobots : {false, true}) {
            auto [outer, inner] = TwoSites();
            outer.options.http.obeysRobots = obeysRobots;
            outer.serve("/", "<a href=" + inner.url("/secret").toUtf8() + "></a><a href=/hop></a>");
            outer.redirect("/hop", inner.url("/secret?hop").toUtf8());
            const QString steps = "{command: 'call-template', name: 'one', selector: 'a'},"
                                  "{command: 'call-template', name: 'one', selector: 'a', form: {a: 'b'}}";
            const Crawled crawled = outer.crawl(steps);
            QCOMPARE(crawled.outcome, Outcome::Incomplete);
            QCOMPARE(crawled.problems.filter("refused").filter("--allow-private").size(), 4);
            QVERIFY(inner.requests().isEmpty());

            outer.options.http.allowsPrivate = true;
            QCOMPARE(outer.crawl(steps).graph, "it p 'secret'");
        }
    }

    void theScenariosOwnAddressMayBePrivate()
    {
        auto [outer, inner] = TwoSites();
        outer.serve("/", "");
        QCOMPARE(outer.crawl("{command: 'call-template', name: 'one', url: '" + inner.url("/secret") + "'}").graph,
                 "it p 'secret'");
    }

    void neitherAnOpenConnectionNorTheCacheIsAWayIn()
    {
        auto [outer, inner] = TwoSites();
        outer.options.http.obeysRobots = true;
        Loader loader(outer.options.http);
        QCOMPARE(load(loader, inner.url("/secret"), outer.url("")), "refused");
        QCOMPARE(load(loader, inner.url("/secret")), "secret");
        QCOMPARE(load(loader, inner.url("/secret?more"), outer.url("")), "refused");
        QCOMPARE(load(loader, inner.url("/secret"), outer.url("")), "refused");
        QCOMPARE(inner.requests().size(), 2);
    }

    void anOriginThatTurnsPrivateStaysBound()
    {
        TestServer server;
        server.serve("/a", "a");
        std::atomic<bool> isPublic = true;
        Loader loader({.delay = {}, .obeysRobots = false, .isPublic = [&](auto &, int) { return isPublic.load(); }});
        QCOMPARE(load(loader, server.url("/a")), "a");
        isPublic = false;
        QCOMPARE(load(loader, server.url("/a?again"), server.url("")), "refused");
        QCOMPARE(server.requests().size(), 1);
    }

    void theFileOfRobotsMayNotRedirectInwards()
    {
        auto [outer, inner] = TwoSites();
        outer.options.http.obeysRobots = true;
        outer.redirect("/robots.txt", inner.url("/secret").toUtf8());
        Loader loader(outer.options.http);
        QCOMPARE(load(loader, outer.url()), "robots-unreachable");
        QVERIFY(inner.requests().isEmpty());
    }

    void behindAProxyTheTargetIsJudged()
    {
        auto [outer, inner] = TwoSites();
        TestServer proxy;
        proxy.serve(outer.url("/a").toUtf8(), "a");
        outer.options.http.proxies = {proxy.url("").toStdString()};
        Loader loader(outer.options.http);
        QCOMPARE(load(loader, outer.url("/a"), outer.url("")), "a");
        QCOMPARE(load(loader, inner.url("/secret"), outer.url("")), "refused");
        QCOMPARE(proxy.requests().size(), 1);
    }
};

QTEST_GUILESS_MAIN(AddressRuleTest)
#include "AddressRuleTest.moc"
