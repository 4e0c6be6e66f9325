#include "crawler/base/Json.h"
#include "crawler/document/Page.h"
#include "tests/crawler/Crowler.h"
#include "tests/support/Patience.h"
#include "tests/support/TextRows.h"

#include <QDirIterator>
#include <QTcpServer>
#include <QTcpSocket>
#include <QUrl>
#include <filesystem>

using namespace sowl;

namespace {

QByteArrayList linesOf(const QByteArray &triples)
{
    QByteArrayList lines = triples.trimmed().split('\n');
    std::ranges::sort(lines);
    return lines;
}

QStringList filesIn(const QString &folder)
{
    QStringList files;
    for (QDirIterator entry(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); entry.hasNext();)
        files += QDir(folder).relativeFilePath(entry.next());
    files.sort();
    return files;
}

/// Records whose IRIs, names and links are taken letter for letter from a JSON list.
struct Publishing : Crowler
{
    Publishing(const Json &records, const QString &base = "http://test.example/")
    {
        show(records);
        const auto field = [](const char *name) {
            return QString("selector: {type: 'jsonpath', value: '@.%1'}").arg(name);
        };
        write("s.sowl", QString("{name: 'mills', ontology: {base: '%1', metadata: {'rdfs:comment': 'Old <mills>'}},"
                                "call-template: {name: 'p', url: '%2'}, templates: [{name: 'p', steps: [{command: "
                                "'onto-elem', typeof: 'Mill',"
                                "selector: {type: 'jsonpath', value: '$[*]'}, about: {command: 'function', name: "
                                "'conc', params: ['%1', {command: 'value-of', %3}]},"
                                "steps: [{command: 'value-of', property: 'rdfs:label', %4}, {command: 'value-of', "
                                "property: 'near', type: 'iri', %5}]}]}]}")
                            .arg(base, site.url(), field("id"), field("name"), field("near"))
                            .toUtf8());
    }

    void show(const Json &records) { site.serve("/", QByteArray::fromStdString(records.dump()), "application/json"); }
    QString said() const { return messages.join(u'\n'); }

    int command(const QString &arguments)
    {
        process.start(CROWLER, QProcess::splitCommand(arguments));
        return finish();
    }
};

Json millsUpTo(int count, const std::string &near)
{
    Json records = Json::array();
    for (int id = 0; id < count; ++id)
        records.push_back(
            {{"id", "mill/" + std::to_string(id)}, {"name", "Mill " + std::to_string(id)}, {"near", near}});
    return records;
}

/// Serves a folder by the manual's own lines.
class Nginx
{
public:
    Nginx()
    {
        QTcpServer probe;
        probe.listen(QHostAddress::LocalHost);
        port = probe.serverPort();
    }
    ~Nginx()
    {
        m_process.terminate();
        m_process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Nginx)

    void start(const Crowler &crowler)
    {
        QFile manual(EXAMPLES "/../../docs/how-to/publish-a-site.md");
        QVERIFY(manual.open(QIODevice::ReadOnly));
        QString lines = QString(manual.readAll()).section("```nginx", 1).section("```", 0, 0);
        lines.replace("listen 80", QString("listen 127.0.0.1:%1").arg(port))
            .replace("/srv/www", crowler.folder.filePath("www"));
        for (const char *kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"})
            lines += QString("%1_temp_path temp;").arg(kind);
        crowler.write(
            "nginx.conf",
            "daemon off; master_process off; pid nginx.pid; events {} http {access_log off; log_not_found off;"
                + lines.toUtf8() + '}');
        m_process.setProcessChannelMode(QProcess::ForwardedChannels);
        m_process.start("/usr/sbin/nginx", {"-p", crowler.folder.path(), "-c", "nginx.conf", "-e", "stderr"});
        QTRY_VERIFY(ask("/", "text/html").startsWith("HTTP"));
    }

    QByteArray ask(const QByteArray &path, const QByteArray &accepted) const
    {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, port);
        socket.write("GET " + path + " HTTP/1.0\r\nAccept: " + accepted + "\r\n\r\n");
        socket.waitForDisconnected();
        return socket.readAll();
    }

    quint16 port = 0;

private:
    QProcess m_process;
};

} // namespace

class SiteTest : public QObject
{
    Q_OBJECT

private slots:
    void aHarvestBehindNginxGivesTheGraphBack()
    {
        Nginx nginx;
        const QString base = QString("http://127.0.0.1:%1/").arg(nginx.port);
        Json records = millsUpTo(3, "http://towns.example/id/7");
        records.push_back(
            {{"id", "mill/Žernov"}, {"name", "</script> &amp; <!-- \"x\""}, {"near", base.toStdString() + "mill/1"}});
        records.push_back({{"id", "mill/1#wheel"}, {"name", "Wheel"}});
        records.push_back({{"id", "mill?id=9"}, {"name", "Asked for"}});
        Publishing crowler(records, base);
        QVERIFY2(crowler.run("-o out.nt --site www") == 0, qPrintable(crowler.said()));
        nginx.start(crowler);
        QVERIFY2(crowler.command("harvest --delay 0 -o back.nt " + base + "sitemap.xml") == 0,
                 qPrintable(crowler.said()));
        QCOMPARE(linesOf(crowler.read("back.nt")), linesOf(crowler.read("out.nt")));
        QCOMPARE(linesOf(crowler.read("www/dump.nt")), linesOf(crowler.read("out.nt")));

        for (const auto &[accepted, file, type] : {std::tuple("text/html,*/*;q=0.8", "index.html", "text/html"),
                                                   {"text/turtle", "index.ttl", "text/turtle"}}) {
            const QByteArray place = "/mill/%C5%BDernov/" + QByteArray(file);
            const QByteArray answer = nginx.ask("/mill/%C5%BDernov", accepted);
            QVERIFY2(answer.startsWith("HTTP/1.1 303") && answer.contains(place + "\r\n")
                         && answer.contains("Vary: Accept"),
                     answer);
            for (const QByteArray &path : {place, QByteArray("/"), QByteArray("/mill/1/")}) {
                const QByteArray page = nginx.ask(path, accepted);
                QVERIFY2(page.startsWith("HTTP/1.1 200") && page.contains("Content-Type: " + QByteArray(type)), page);
            }
        }
        QVERIFY(nginx.ask("/mill/none", "text/html").startsWith("HTTP/1.1 404"));
    }

    void everyLinkLeadsToAFileAndEveryPageIsReached()
    {
        Publishing crowler(millsUpTo(620, "http://test.example/town/Orby"));
        QCOMPARE(crowler.run("--site www"), 0);
        QVERIFY(crowler.output.isEmpty());
        const QDir www(crowler.folder.filePath("www"));
        QSet<QString> reached{"index.html"};
        for (QStringList waiting{"index.html"}; !waiting.isEmpty();) {
            const QString file = waiting.takeLast();
            QVERIFY2(www.exists(file), qPrintable(file));
            auto page = Page::parse(crowler.read("www/" + file).toStdString(), "text/html",
                                    "file://" + www.filePath(file).toStdString(), {});
            for (NodeId node = 0; file.endsWith(".html") && node < page->document().size(); ++node) {
                const auto link = page->document().attribute(node, "href");
                const QUrl target(toQt(link ? page->resolve(*link).value_or("") : ""));
                if (const QString next = www.relativeFilePath(target.toLocalFile());
                    target.isLocalFile() && !reached.contains(next))
                    waiting += *reached.insert(next);
            }
        }
        QStringList files = filesIn(www.path());
        files.removeIf([&](const QString &file) { return reached.contains(file); });
        QCOMPARE(files, (QStringList{".crowler-site", "sitemap.xml"}));
        const QByteArray town = crowler.read("www/town/Orby/index.html");
        QVERIFY2(town.contains("Linked from") && town.contains(">Mill 0<") && town.contains("All 620"), town);
    }

    void theDescriptionCountsRecordsAndLinks()
    {
        Json records = millsUpTo(3, "http://towns.example/id/7");
        records[0]["near"] = "http://towns.example/id/81";
        Publishing crowler(records);
        QCOMPARE(crowler.run("--site www --no-declarations"), 0);
        crowler.write(
            "q.rq",
            "PREFIX void: <http://rdfs.org/ns/void#> PREFIX dc: <http://purl.org/dc/terms/> SELECT ?t ?c ?n ?e ?s ?l {"
            "?d a <http://www.w3.org/ns/dcat#Dataset>; dc:title ?t; <http://www.w3.org/2000/01/rdf-schema#comment> ?c; "
            "dc:modified [];"
            "void:triples ?n; void:classPartition/void:entities ?e; void:subset [void:objectsTarget/void:uriSpace ?s; "
            "void:triples ?l]}");
        QCOMPARE(crowler.command("query www/void.ttl --query-file q.rq"), 0);
        QCOMPARE(crowler.output.trimmed().split('\n').last(), "mills,Old <mills>,9,3,http://towns.example/id/,3");
    }

    void noIriLeadsOutOfTheFolderAndTextStaysText()
    {
        Json records = Json::array();
        for (const std::string &id :
             {std::string("%2E%2E/out"), std::string("a/..%2F..%2F..%2Fout"), std::string("a//b"),
              std::string(".htaccess"), std::string("index.html"), std::string("dump.nt"), std::string("-/style.css"),
              std::string("a%00b"), std::string(300, 'x')})
            records.push_back({{"id", id}, {"name", "<img src=x onerror=alert(1)>"}, {"near", "vbscript:msgbox(1)"}});
        Publishing crowler(records);
        QVERIFY2(crowler.run("--site deep/www") == 0, qPrintable(crowler.said()));
        QVERIFY2(crowler.said().contains("9 IRIs"), qPrintable(crowler.said()));
        QStringList files = filesIn(crowler.folder.path());
        QCOMPARE(files.filter("/-/id/").size(), 18);
        for (const QString &file : files.filter(".html"))
            QVERIFY2(!crowler.read(file).contains("<img") && !crowler.read(file).contains("href=\"vbscript"),
                     qPrintable(file));
        files.removeIf([](const QString &file) { return file.startsWith("deep/www/"); });
        QCOMPARE(files, (QStringList{"out.nt", "s.sowl"}));
    }

    void allOfAHashNamespaceIsInItsOneDocument()
    {
        Publishing crowler(millsUpTo(2, ""), "http://test.example/mills#");
        QCOMPARE(crowler.run("--site www"), 0);
        QVERIFY(crowler.read("www/index.ttl").contains("Mill 1")
                && crowler.read("www/mill/1/index.html").contains("<h1>Mill 1"));
    }

    void theFolderIsReplacedWholeOrNotAtAll()
    {
        Publishing crowler(millsUpTo(3, ""));
        QCOMPARE(crowler.run("--site www/"), 0);
        const auto dateOfPage = [&] {
            return std::filesystem::last_write_time(crowler.folder.filePath("www/mill/1/index.html").toStdString());
        };
        const auto written = dateOfPage();
        crowler.show(millsUpTo(2, ""));
        QCOMPARE(crowler.run("--site www"), 0);
        QVERIFY(dateOfPage() == written);
        const QStringList files = filesIn(crowler.folder.path());
        QVERIFY(files.contains("www/mill/1/index.ttl") && files.filter("mill/2").isEmpty()
                && files.filter(".www").isEmpty());

        crowler.show(Json::array());
        QCOMPARE(crowler.run("--site www"), 3);
        QCOMPARE(filesIn(crowler.folder.path()), files);
    }

    void aFolderWithOtherFilesIsRefused_data()
    {
        addTextRows({"own", "flags", "message"},
                    {{"never ours", "notes/a.txt", "--site notes", "holds \"a.txt\""},
                     {"added to", "www/CNAME", "--site www", "holds \"CNAME\""},
                     {"a file", "notes/a.txt", "--site notes/a.txt", "Not a directory"},
                     {"the scenario's", "notes/a.txt", "--site .", "lies in the site's folder"},
                     {"with the result", "notes/a.txt", "--site www -o www/mill/all.nt", "lies in the site's folder"},
                     {"with the state", "notes/a.txt", "--site www --state www/mill/st", "lies in the site's folder"}});
    }
    void aFolderWithOtherFilesIsRefused()
    {
        QFETCH(QString, own);
        QFETCH(QString, flags);
        QFETCH(QString, message);
        Publishing crowler(millsUpTo(1, ""));
        QCOMPARE(crowler.run("--site www"), 0);
        QDir(crowler.folder.path()).mkdir("notes");
        crowler.write(own, "mine");
        const QStringList files = filesIn(crowler.folder.path());
        QVERIFY(crowler.run(flags) >= 2);
        QVERIFY2(crowler.said().contains(message), qPrintable(crowler.said()));
        QCOMPARE(filesIn(crowler.folder.path()), files);
    }

    void theExampleGoesTheWholeWay()
    {
        Publishing crowler({});
        QCOMPARE(crowler.command("--scenario " EXAMPLES "/linked/linked.sowl -o out.nt --site www"), 0);
        QCOMPARE(crowler.messages.filter("warning"), QStringList());
        const QByteArray page = crowler.read("www/report/2024-14/index.html");
        QVERIFY2(page.contains("href=\"http://places.example/id/2203\"") && page.contains("occurrence-kind/accident\""),
                 page);
    }
};

QTEST_GUILESS_MAIN(SiteTest)
#include "SiteTest.moc"
