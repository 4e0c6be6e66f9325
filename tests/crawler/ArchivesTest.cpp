#include "crawler/document/Zip.h"
#include "tests/crawler/Crawling.h"
#include "tests/crawler/Crowler.h"
#include "tests/crawler/StatePlace.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

const QString rows = "{command: 'onto-elem', selector: 'row', steps: [{command: 'value-of', property: 'p', selector: "
                     "{type: 'column', value: 'name'}}]}";
const QString listing =
    "{command: 'call-template', name: 'table', selector: 'tr.file a:is([href$=\".csv\"], [href$=\".csv.gz\"])'},"
    "{command: 'call-template', name: 'init', selector: 'tr.file a[href$=\".zip\"]'}";

/// What a shell command prints, in a folder with `a.csv` and `d/b č.csv`.
QByteArray madeBy(const QString &command)
{
    const QTemporaryDir folder;
    QProcess shell;
    shell.setWorkingDirectory(folder.path());
    shell.start("sh", {"-ec", "printf 'id,name\\n1,a\\n' > a.csv; mkdir d; printf 'id,name\\n2,b\\n' > 'd/b č.csv';"
                                  + command});
    return shell.waitForFinished() && shell.exitCode() == 0 ? shell.readAllStandardOutput() : QByteArray();
}

QByteArray zipped(const std::vector<ZipFile> &files)
{
    return QByteArray::fromStdString(zipOf(files));
}

std::string table(const std::string &name)
{
    return "id,name\n1," + name + '\n';
}

Crawled crawlArchive(Site &site, const QByteArray &bytes)
{
    site.serve("/", bytes, "application/octet-stream");
    site.otherTemplates = "{name: 'table', steps: [" + rows + "]}";
    return site.crawl(listing);
}

} // namespace

class ArchivesTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanupTestCase() { StatePlace::server(true); }

    void aCompressedFileIsWhatItHolds_data()
    {
        addTextRows(
            {"command", "literals", "problem"},
            {{"gzip", "gzip -c a.csv", "a"},
             {"two members", "gzip -c a.csv; echo 2,b | gzip", "a b"},
             {"bzip2", "bzip2 -c a.csv", "a"},
             {"xz", "xz -c a.csv", "a"},
             {"Zstandard", "zstd -c a.csv", "a"},
             {"twice", "gzip -c a.csv | xz", "a"},
             {"cut off", "gzip -c a.csv | head -c -3", "", "cut off or damaged"},
             {"a wrong checksum", "gzip -c a.csv | head -c -8; printf '1234\\014\\0\\0\\0'", "", "cut off or damaged"},
             {"xz cut off", "xz -c a.csv | head -c -20", "", "cut off or damaged"},
             {"without end", "(cat a.csv; head -c 400M /dev/zero) | zstd", "", "times its size"},
             {"too deep", "gzip -c a.csv | gzip | gzip | gzip", "", "one in the other"}});
    }
    void aCompressedFileIsWhatItHolds()
    {
        QFETCH(QString, command);
        QFETCH(QString, literals);
        QFETCH(QString, problem);
        Site site;
        site.serve("/", "");
        site.serve("/a.csv.gz", madeBy(command), "application/gzip");
        site.otherTemplates = "{name: 'table', steps: [" + rows + "]}";
        const Crawled crawled = site.crawl("{command: 'call-template', name: 'table', url: '/a.csv.gz'}");
        COMPARE_MESSAGES(crawled.problems.filter("/a.csv.gz"), problem);
        QCOMPARE(literalsIn(crawled), literals);
    }

    void aTarArchiveIsAFolder_data()
    {
        addTextRows({"command"}, {{"plain", "tar c ."},
                                  {"gzip", "tar cz ."},
                                  {"with a link and a packed file", "ln -s /etc/passwd l.csv; gzip a.csv; tar cJ ."}});
    }
    void aTarArchiveIsAFolder()
    {
        QFETCH(QString, command);
        for (const size_t leastSpooled : {1'000'000, 1}) {
            Site site;
            site.options.http.limits.leastSpooled = leastSpooled;
            QCOMPARE(literalsIn(crawlArchive(site, madeBy(command))), "a b");
            QCOMPARE(site.requests().size(), 1);
        }
    }

    void anOldNameIsReadByTheEncodingOrReported()
    {
        for (const std::string encoding : {"", "windows-1250"}) {
            Site site;
            site.settings = encoding.empty() ? QString() : "encoding: 'windows-1250'";
            site.serve(
                "/",
                madeBy("python3 -c \"import zipfile; zipfile.ZipFile('z', 'w').write('a.csv', 'p@ehled.csv')\"; cat z")
                    .replace("p@eh", "p\xFD"
                                     "eh"),
                "application/zip");
            const Crawled crawled = site.crawl("{command: 'onto-elem', selector: 'tr.file', steps: [{command: "
                                               "'value-of', property: 'p', selector: 'a'}]}");
            QCOMPARE(literalsIn(crawled), encoding.empty() ? "" : "přehled.csv");
            QCOMPARE(crawled.problems.filter("encoding").isEmpty(), !encoding.empty());
        }
    }

    void noNameLeadsOutOfAZipArchive()
    {
        Site site;
        const Crawled crawled = crawlArchive(site, zipped({{"../../a.csv", table("a")},
                                                           {"/b?#%41.csv", table("b")},
                                                           {"c\\c.csv", table("c")},
                                                           {"a.csv", table("d")},
                                                           {"__MACOSX/._a.csv", table("no")},
                                                           {"x!archive/e.csv", table("e")},
                                                           {"in.zip", zipped({{"f.csv", table("f")}}).toStdString()}}));
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(literalsIn(crawled), "a b c d e f");
        QCOMPARE(site.requests().size(), 1);
    }

    void faultsOfAZipArchiveAreNamed()
    {
        Site site;
        std::string deep = zipped({{"a.csv", table("a")}}).toStdString();
        COMPARE_MESSAGES(crawlArchive(site, QByteArray::fromStdString(deep).chopped(30)).problems.filter("error"),
                         "cut off or damaged");
        for (int depth = 0; depth < 3; ++depth)
            deep = zipped({{"in.zip", deep}}).toStdString();
        COMPARE_MESSAGES(crawlArchive(site, QByteArray::fromStdString(deep)).problems.filter("!archive"),
                         "one in the other");
        site.options.http.limits.dataBytes = 100'000;
        COMPARE_MESSAGES(crawlArchive(site, zipped({{"a.csv", std::string(200'000, 'a')}})).problems.filter("error"),
                         "larger than");
    }

    void postedArchivesAreKeptApart()
    {
        Site site;
        site.serve("/", "<form method=post action=/export><select name=n><option>a<option>b</select></form>");
        site.route("/export", [](const TestServer::Request &request) {
            return TestServer::Reply{zipped({{"t.csv", table(request.body.mid(2).toStdString())}})};
        });
        site.otherTemplates = "{name: 'table', steps: [" + rows
                              + "]}, {name: 'zip', steps: [{command: 'call-template', name: 'table', selector: 'a'}]}";
        QCOMPARE(literalsIn(site.crawl("{command: 'call-template', name: 'zip', selector: 'option', submit: true}")),
                 "a b");
    }

    void aStateAsksOnlyWhetherTheArchiveHasChanged()
    {
        Crowler crowler;
        const StatePlace state;
        std::atomic<int> number = 1;
        std::atomic<int> downloads = 0;
        crowler.site.route("/", [&](const TestServer::Request &request) {
            const QByteArray version = '"' + QByteArray::number(number) + '"';
            if (request.headers["if-none-match"] == version)
                return TestServer::Reply{{}, 304};
            ++downloads;
            return TestServer::Reply{
                zipped({{"a.csv", table("a")}, {"b.csv", table("v" + version.mid(1, 1).toStdString())}}),
                200,
                {{"ETag", version}}};
        });
        crowler.write("s.sowl",
                      QString("{ontology: {base: 'http://test.example/'}, call-template: {name: 'init', url: '%1'}, "
                              "templates: [{name: 'init', steps: [%2]}, {name: 'table', steps: [%3]}]}")
                          .arg(crowler.site.url(), listing, rows)
                          .toUtf8());
        const QString flags = "--no-declarations -o out.nt --state " + state.name();
        for (const QString more : {"", "", " --offline"}) {
            QCOMPARE(crowler.run(flags + more), 0);
            QVERIFY(crowler.read("out.nt").contains("\"v1\""));
        }
        QCOMPARE(downloads, 1);
        number = 2;
        QCOMPARE(crowler.run(flags), 0);
        QVERIFY(crowler.read("out.nt").contains("\"v2\""));
        QCOMPARE(downloads, 2);
    }
};

QTEST_GUILESS_MAIN(ArchivesTest)
#include "ArchivesTest.moc"
