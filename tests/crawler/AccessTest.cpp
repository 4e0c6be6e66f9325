#include "app/Flags.h"
#include "crawler/access/CookieFile.h"
#include "crawler/access/HttpOptions.h"
#include "crawler/access/Proxies.h"
#include "tests/crawler/Crawling.h"
#include "tests/crawler/Fetching.h"
#include "tests/support/TextRows.h"

#include <QCommandLineParser>
#include <QCryptographicHash>
#include <QProcess>
#include <QRegularExpression>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace sowl;

namespace {

using Reply = TestServer::Reply;

const QString readText = "{command: 'onto-elem', about: 's', steps: [{command: 'value-of', property: 'p'}]}";

/// Each flag is followed by its value. Gives the complaint, if there is one.
QString applyFlags(const QStringList &flags, HttpOptions &options)
{
    Settings settings{.job = {.crawl = {.http = options}}};
    std::map<QString, FlagValue> values;
    for (const FlagGroup &group : flagsOf(settings)) {
        for (const Flag &flag : group.flags)
            values.emplace("--" + flag.name, flag.value);
    }
    for (qsizetype index = 0; index < flags.size(); index += 2) {
        if (const Failure failure = values.at(flags[index]).read(flags[index].mid(2), flags[index + 1]))
            return failure->message;
        settings.flags.append({flags[index].mid(2), flags[index + 1]});
    }
    settleConcurrency(settings, ForRun);
    options = settings.job.crawl.http;
    return {};
}

Reply behindBasic(const TestServer::Request &request)
{
    if (request.headers["authorization"] == "Basic " + QByteArray("ada:p@ss:č").toBase64())
        return {"welcome"};
    return {.status = 401, .headers = {{"WWW-Authenticate", "Basic realm=\"r\""}}};
}

/// By RFC 7616. It does not say when a nonce is only stale.
Reply behindDigest(const TestServer::Request &request, const QByteArray &nonce)
{
    const auto field = [&](const QString &name) {
        return QRegularExpression("\\b" + name + "=\"?([^\",]*)")
            .match(request.headers["authorization"])
            .captured(1)
            .toUtf8();
    };
    const auto hash = [](const QByteArrayList &parts) {
        return QCryptographicHash::hash(parts.join(':'), QCryptographicHash::Md5).toHex();
    };
    if (field("response")
        == hash({hash({"ada", "r", "p@ss:č"}), nonce, field("nc"), field("cnonce"), "auth",
                 hash({request.method, request.target})}))
        return {"welcome" + request.body};
    return {.status = 401,
            .headers = {{"WWW-Authenticate", "Digest realm=\"r\", qop=\"auth\", nonce=\"" + nonce + '"'}}};
}

} // namespace

/// Who the crawler says it is, and the way it takes.
class AccessTest : public QObject
{
    Q_OBJECT

    QString write(const QString &name, const QByteArray &bytes) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QFile::WriteOnly) && file.write(bytes) == bytes.size() ? file.fileName() : QString();
    }

    QByteArray openssl(const QString &arguments) const
    {
        QProcess process;
        process.setWorkingDirectory(m_folder.path());
        process.start("openssl", QProcess::splitCommand(arguments));
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

    QTemporaryDir m_folder;

private slots:
    void hostGetsTwoAtOnceUnlessMoreAreAsked()
    {
        const auto limits = [](const QStringList &flags) {
            HttpOptions options{.perHost = politePerHost};
            const QString complaint = applyFlags(flags, options);
            return complaint
                   + QString("%1 of %2").arg(std::min(options.perHost, options.concurrency)).arg(options.concurrency);
        };
        QCOMPARE(limits({}), "2 of 4");
        QCOMPARE(limits({"--concurrency", "16"}), "16 of 16");
        QCOMPARE(limits({"--concurrency", "16", "--per-host", "3"}), "3 of 16");
        QCOMPARE(limits({"--per-host", "8"}), "8 of 8");
    }

    void userAgentHoldsTheContact()
    {
        Site site;
        site.route("/", [](const auto &request) { return Reply{request.headers["user-agent"]}; });
        QCOMPARE(applyFlags({"--contact", "me@test.example"}, site.options.http), "");
        QCOMPARE(site.crawl(readText).graph, "s p 'crowler/" SOWL_VERSION " (+me@test.example)'");
        QVERIFY(applyFlags({"--contact", "me\r\nX: y"}, site.options.http).contains("--contact"));
    }

    void passwordComesFromTheEnvironment()
    {
        Site site;
        site.route("/", behindBasic);
        COMPARE_MESSAGES(site.crawl(readText).problems, "wants credentials (--user");
        QVERIFY(applyFlags({"--user", "ada"}, site.options.http).contains("CROWLER_PASSWORD"));
        qputenv("CROWLER_PASSWORD", "p@ss:č");
        QCOMPARE(applyFlags({"--user", "ada"}, site.options.http), "");
        qunsetenv("CROWLER_PASSWORD");
        QCOMPARE(site.crawl(readText).graph, "s p 'welcome'");
        QCOMPARE(applyFlags({"--user", "ada:wrong"}, site.options.http), "");
        COMPARE_MESSAGES(site.crawl(readText).problems, "were not accepted");
    }

    void digestIsAskedForOnceAndOutlivesItsNonce()
    {
        std::atomic<int> nonce = 1;
        Site site;
        site.route("/", [&](const auto &request) { return behindDigest(request, QByteArray::number(nonce)); });
        QCOMPARE(applyFlags({"--user", "ada:p@ss:č"}, site.options.http), "");
        trustStartAddresses(site.options.http, {site.url().toStdString()});
        LoneHttpClient client(site.options.http);
        for (const char *target : {"/", "/?a", "/?b"})
            QCOMPARE(textOrReason(client, site.url(target)), "welcome");
        QCOMPARE(site.requests().size(), 4);
        ++nonce;
        QCOMPARE(fetch(client, {site.url().toStdString(), "=1"}).body, "welcome=1");
        for (const TestServer::Request &request : site.requests())
            QVERIFY(!request.headers["authorization"].startsWith("Basic"));
    }

    void credentialsOfTheStartAddressStayWithItsOrigin()
    {
        Site site;
        TestServer other;
        other.route("/", behindBasic);
        site.route("/own", behindBasic);
        site.redirect("/away", other.url().toUtf8());
        site.route("/", [&](const auto &request) {
            Reply reply = behindBasic(request);
            reply.body = "<a href=" + site.url("/own").toUtf8() + "></a><a href=away></a>";
            return reply;
        });
        site.given.startUrl = site.url().replace("//", "//ada:p%40ss%3A%C4%8D@").toStdString();
        site.otherTemplates = "{name: 'page', steps: [" + readText + "]}";
        const Crawled run = site.crawl("{command: 'call-template', name: 'page', selector: 'a @href'}");
        QCOMPARE(run.graph, "s p 'welcome'");
        COMPARE_MESSAGES(run.problems, "wants credentials");
        QVERIFY(!run.problems.front().contains("ada"));
        QCOMPARE(other.requests().size(), 1);
        QVERIFY(!other.requests().front().headers.contains("authorization"));
    }

    void trustFollowsAnUpgradeAndNoDowngrade()
    {
        HttpOptions options;
        trustStartAddresses(options, {"http://ada:secret@a.example/", "https://b.example/"});
        QVERIFY(options.headerOrigins
                == (std::set<std::string>{"http://a.example", "https://a.example", "https://b.example"}));
        QVERIFY(!options.credentials);
    }

    void customAuthorityIsTrustedForTheNamesItSigned()
    {
        const QString make = "req -x509 -newkey rsa:2048 -nodes -days 2 ";
        openssl(make + "-subj /CN=authority -keyout ca.key -out ca.pem");
        TestServer site(
            openssl(make
                    + "-subj /CN=site -CA ca.pem -CAkey ca.key -keyout - -addext subjectAltName=IP:127.0.0.1"
                      " -addext basicConstraints=CA:FALSE"));
        site.serve("/", "secure");
        HttpOptions options;
        LoneHttpClient wary(options);
        QVERIFY(fetch(wary, {site.url().toStdString()}).error.message.contains("--ca-file"));

        QVERIFY(applyFlags({"--ca-file", m_folder.filePath("ca.key")}, options).contains("no certificate"));
        QCOMPARE(applyFlags({"--ca-file", m_folder.filePath("ca.pem")}, options), "");
        LoneHttpClient client(options);
        QCOMPARE(textOrReason(client, site.url()), "secure");
        QCOMPARE(textOrReason(client, site.url().replace("127.0.0.1", "localhost")), "network");
        QCOMPARE(site.requests().size(), 1);
    }

    void proxiesTakeTurnsAndBadOnesArePassedOver()
    {
        Site site;
        const QByteArray page = site.url().toUtf8();
        TestServer first;
        TestServer second;
        TestServer locked;
        first.serve(page, "first");
        second.route(page, [](const auto &request) {
            return Reply{QByteArray::fromBase64(request.headers["proxy-authorization"].mid(6))};
        });
        locked.route(page, [](const auto &) { return Reply{.status = 407}; });
        const QString dead = TestServer().url();
        const QString list = QString("# Ours\r\n%1 \r\n\r\n%2\r\n%3:ada:p#ss  # paid\r\n")
                                 .arg(dead, locked.url(), second.url("").remove("http://"));
        QCOMPARE(applyFlags({"--attempts", "1", "--proxy", first.url(), "--proxy-list",
                             write("list", "\xEF\xBB\xBF" + list.toUtf8())},
                            site.options.http),
                 "");
        LoneHttpClient client(site.options.http);
        for (const char *answer : {"first", "ada:p#ss", "first", "ada:p#ss"})
            QCOMPARE(textOrReason(client, page), answer);
        QCOMPARE(locked.requests().size(), 1);

        site.options.http.proxies = {QString(dead).replace("//", "//ada:secret@").toStdString()};
        const Crawled run = site.crawl(readText);
        COMPARE_MESSAGES(run.problems, "at the proxy " + dead);
        QVERIFY(!run.problems.front().contains("secret"));
        QCOMPARE(site.requests().size(), 0);
    }

    void proxyList_data()
    {
        addTextRows({"text", "read"},
                    {{"bare", "a.example:80", "http://a.example:80"},
                     {"whole", "SOCKS5H://u:p%2F@[::1]:1080/", "socks5h://u:p%2F@[::1]:1080"},
                     {"an at sign", "u:p@ss@a.example:80", "http://u:p%40ss@a.example:80"},
                     {"no port", "\nu:secret@a.example", "list:2: a proxy is written as"},
                     {"a slash", "u:12/secret@a.example:80", "list:1: a proxy is written as"},
                     {"two on a line", "u:p@a.example:80 u:p@b.example:80", "list:1: a proxy is written as"},
                     {"other scheme", "ftp://a.example:21", "list:1: a proxy's scheme"},
                     {"empty", "# none\n", "list: it lists no proxy"}});
    }

    void proxyList()
    {
        QFETCH(QString, text);
        QFETCH(QString, read);
        const auto proxies = parseProxyList(text);
        const QString seen = proxies ? toQt(proxies->front()) : proxies.error().in("list");
        QVERIFY2(seen.startsWith(read) && !seen.contains("secret"), qPrintable(seen));
    }

    void cookieFileGivesEachHostItsOwn()
    {
        Site site;
        site.route("/", [](const auto &request) { return Reply{request.headers["cookie"]}; });
        const QString text = "# Netscape HTTP Cookie File\r\n\r\n"
                             "#HttpOnly_127.0.0.1\tFALSE\t/\tFALSE\t0\tid\t7\r\n"
                             "127.0.0.1\tFALSE\t/\tFALSE\t1000\texpired\t1\r\n"
                             "127.0.0.1\tFALSE\t/elsewhere\tFALSE\t0\tpath\t1\r\n"
                             ".other.example\tTRUE\t/\tFALSE\t0\tforeign\t1\r\n";
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text);
        QCOMPARE(applyFlags({"--cookies", write("cookies.txt", utf16)}, site.options.http), "");
        QCOMPARE(site.crawl(readText).graph, "s p 'id=7'");
    }

    void cookieFile_data()
    {
        addTextRows(
            {"text", "read"},
            {{"subdomains", "A.example\ttrue\t/\tTRUE\t32503680000.5\tn\ta b", ".a.example / n=a b 32503680000"},
             {"no value", "a.example\tFALSE\t/\tFALSE\t-1\tn\t", "a.example / n= 0"},
             {"no expiry", "a.example\tFALSE\t/a b\tFALSE\t\tn\tv=", "a.example /a b n=v= 0"},
             {"spaces", "a.example:8080  FALSE  /  FALSE  0  n  v ", "a.example / n=v 0"},
             {"no name", "a.example\tFALSE\t/\tFALSE\t0\t\tv", "file: it holds no cookie"},
             {"JSON", "\n[{}]", "file: this is JSON"},
             {"a header", "\nCookie: n=secret", "file:2: a line of a Netscape cookie file"},
             {"a further field", "a.example\tFALSE\t/\tFALSE\t0\tn\tv\tLax", "file:1: a line of a"},
             {"expired", "a.example\tFALSE\t/\tFALSE\t1\tn\tv", "file: all its cookies have expired"},
             {"empty", "# Netscape HTTP Cookie File", "file: it holds no cookie"}});
    }

    void cookieFile()
    {
        QFETCH(QString, text);
        QFETCH(QString, read);
        const auto cookies = parseCookieFile(text);
        if (!cookies) {
            QCOMPARE(cookies.error().in("file").left(read.size()), read);
            return;
        }
        const Cookie &one = cookies->front();
        QCOMPARE(
            toQt(one.domain + ' ' + one.path + ' ' + one.name + '=' + one.value + ' ' + std::to_string(one.expiry)),
            read);
    }
};

QTEST_GUILESS_MAIN(AccessTest)
#include "AccessTest.moc"
