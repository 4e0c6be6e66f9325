#include "crawler/access/CookieStore.h"
#include "tests/crawler/Crawling.h"
#include "tests/crawler/Fetching.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

using Reply = TestServer::Reply;

Reply echo(const TestServer::Request &request)
{
    return {request.headers["cookie"]};
}

Reply setting(const QByteArrayList &cookies)
{
    return {.headers = {{"Set-Cookie", cookies.join("\r\nSet-Cookie: ")}}};
}

} // namespace

class CookiesTest : public QObject
{
    Q_OBJECT

private slots:
    void cookiesGoWhereTheyMay_data()
    {
        const char *site = "https://www.shop.co.uk/a/b?c=/d";
        addTextRows(
            {"from", "set", "to", "sent"},
            {
                {"order", site, "b=1; Path=/|a = \"2 3\" ; Path=/|c=x=y|b=4; path=/", site, "c=x=y; b=4; a=\"2 3\""},
                {"paths", site, "a=1|b=1; Path=/a/|c=1; Path=/ab|d=1; Path=/", "https://www.shop.co.uk/ab", "c=1; d=1"},
                {"default path", site, "a=1|b=1; Path=x", "https://www.shop.co.uk:8443/a", "a=1; b=1"},
                {"domains", site, "a=1|b=1; Domain=SHOP.co.uk|c=1; Domain=.shop.co.uk", "https://m.shop.co.uk/a/",
                 "b=1; c=1"},
                {"host alone", site, "a=1|b=1; Domain=www.shop.co.uk", "https://x.www.shop.co.uk/a/", "b=1"},
                {"foreign domains", site, "a=1; Domain=co.uk|b=1; Domain=uk|c=1; Domain=op.co.uk",
                 "https://op.co.uk/a/"},
                {"international", "http://a.xn--bcher-kva.de/", "a=1; Domain=xn--bcher-kva.de",
                 "http://b.xn--bcher-kva.de/", "a=1"},
                {"numbers", "http://192.0.2.1/", "a=1; Domain=192.0.2.1|b=1; Domain=0.2.1", "http://192.0.2.1/", "a=1"},
                {"credentials", "http://a:b@[2001:db8::1]:81/", "a=1", "http://[2001:db8::1]/", "a=1"},
                {"secure", site, "a=1; Secure|b=1", "http://www.shop.co.uk/a/", "b=1"},
                {"secure from http", "http://shop.test/", "a=1; Secure", "https://shop.test/"},
                {"prefixes", site, "__Secure-a=1|__Host-b=1; Secure|__Host-c=1; Secure; Path=/", site, "__Host-c=1"},
                {"removed", site, "a=1|b=1|c=1|a=; Max-Age=0|b=; expires=Thu, 01-Jan-1970 00:00:00 GMT", site, "c=1"},
                {"age before date", site, "a=1; Max-Age=60; Expires=Sat, 01 Jan 2000 00:00:00 GMT|b=1; Expires=soon",
                 site, "a=1; b=1"},
                {"no cookies", site, "|a|=1|b=1\rX: y|c=", site, "c="},
            });
    }

    void cookiesGoWhereTheyMay()
    {
        QFETCH(QString, from);
        QFETCH(QString, set);
        QFETCH(QString, to);
        CookieStore store(nullptr);
        for (const QString &header : set.split(u'|'))
            store.receive(header.toStdString(), CookieScope(from.toStdString()));
        QTEST(toQt(store.headerFor(CookieScope(to.toStdString()), {})), "sent");
    }

    void theLatestOfOneNameCounts()
    {
        const auto jar = std::make_shared<CookieJar>();
        jar->put({"shop.test", "/", "a", "file"});
        jar->put({"shop.test", "/", "d", "file"});
        CookieStore store(jar);
        const CookieScope scope("http://shop.test/");
        const std::string given = "a=given;b=given; c=given;";
        QCOMPARE(store.headerFor(scope, given), "a=given; b=given; c=given; d=file");
        store.receive("a=site", scope);
        store.receive("b=; Max-Age=0", scope);
        QCOMPARE(store.headerFor(scope, given), "c=given; a=site; d=file");
    }

    void givenCookiesJoinTheSitesAndStayWithTheirOrigin()
    {
        Site site;
        TestServer other;
        other.route("/", echo);
        site.settings = "headers: {cookie: 'consent=yes'}";
        site.route("/", [](const auto &) {
            return Reply{.status = 302, .headers = {{"Location", "/next"}, {"Set-Cookie", "visit=1"}}};
        });
        site.redirect("/next", other.url().toUtf8());
        const Crawled crawled = site.crawl("{command: 'onto-elem', about: 's', steps: ["
                                           "{command: 'value-of', selector: 'body', property: 'p'}]}");
        QCOMPARE(site.requests().first().headers["cookie"], "consent=yes");
        QCOMPARE(site.requests().last().headers["cookie"], "consent=yes; visit=1");
        QCOMPARE(crawled.graph, "s p 'visit=1'");
    }

    void manyAndLargeCookiesAreAllSent()
    {
        QByteArrayList cookies;
        for (int number = 0; number < 200; ++number)
            cookies += 'c' + QByteArray::number(number) + '=' + QByteArray(number < 3 ? 4000 : 10, 'v');
        Site site;
        site.route("/set", [&](const auto &) { return setting(cookies); });
        site.route("/echo", echo);
        site.route("/strict", [](const auto &) { return Reply{.status = 431}; });
        LoneHttpClient client(site.options.http);
        QCOMPARE(textOrReason(client, site.url("/set")), "");
        QCOMPARE(textOrReason(client, site.url("/echo")), cookies.join("; "));
        QVERIFY(fetch(client, {site.url("/strict").toStdString()}).error.message.contains("bytes of cookies"));
    }

    void theAnswerToAChallengeHasItsCookie()
    {
        Site site;
        site.route("/", [](const TestServer::Request &request) {
            if (request.headers.contains("authorization"))
                return echo(request);
            return Reply{.status = 401, .headers = {{"WWW-Authenticate", "Basic realm=r"}, {"Set-Cookie", "a=1"}}};
        });
        site.options.http.credentials = Credentials{"ada", "secret"};
        site.options.http.headerOrigins = {site.url("").toStdString()};
        LoneHttpClient client(site.options.http);
        QCOMPARE(textOrReason(client, site.url()), "a=1");
        QCOMPARE(textOrReason(client, site.url()), "a=1");
    }
};

QTEST_GUILESS_MAIN(CookiesTest)
#include "CookiesTest.moc"
