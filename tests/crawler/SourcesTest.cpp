#include "tests/crawler/Crawling.h"
#include "tests/crawler/Fetching.h"
#include "tests/crawler/Selecting.h"
#include "tests/support/TextRows.h"

#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <sys/stat.h>

using namespace sowl;
using enum Response::Kind;

namespace {

const QString titleOfPage = "{command: 'onto-elem', typeof: 'ex:P', about: {command: 'function', name: 'currentUrl'},"
                            " steps: [{command: 'value-of', property: 'ex:location', selector: 'h1'}]}";

struct Folder : QTemporaryDir
{
    /// The file is from 2014, and `milliseconds` later.
    void write(const QString &name, const QByteArray &bytes, int milliseconds = 0) const
    {
        QDir(path()).mkpath(QFileInfo(name).path());
        QFile file(filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(bytes) == bytes.size());
        file.setFileTime(QDateTime::fromMSecsSinceEpoch(1'414'924'200'000 + milliseconds), QFile::FileModificationTime);
    }

    std::string url(const std::string &name = {}) const { return "file://" + path().toStdString() + '/' + name; }

    Response get(const std::string &name, const AccessData &known = {}, size_t mostBytes = 1 << 20) const
    {
        LoneAccessor<createFileAccessor> accessor({.limits = {.bodyBytes = mostBytes}});
        return fetch(accessor, {url(name)}, known);
    }
};

QByteArray gzipped(const QByteArray &bytes)
{
    QProcess gzip;
    gzip.start("gzip", {});
    gzip.write(bytes);
    gzip.closeWriteChannel();
    gzip.waitForFinished();
    return gzip.readAll();
}

/// Pages `/a`, `/b?x=1&y=2` and `/č`, and a start at `/start`.
struct MappedSite : Site
{
    MappedSite()
    {
        serve("/a", "<h1>A</h1>");
        serve("/b?x=1&y=2", "<h1>B</h1>");
        serve("/%C4%8D", "<h1>C</h1>");
        given.startUrl = url("/start").toStdString();
    }

    /// `~` stands for the site's origin.
    QByteArray spelled(QByteArray text) const { return text.replace('~', url("").toUtf8()); }
};

QString valuesOf(const Crawled &crawled)
{
    QStringList values;
    for (const QString &triple : crawled.triples.filter("'"))
        values += triple.section(u'\'', 1, 1);
    values.sort();
    return values.join(u' ');
}

} // namespace

class SourcesTest : public QObject
{
    Q_OBJECT

private slots:
    void mintedIriOfAFileOutlastsANewFolderBesideItsOwn()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("a") && QFile(folder.filePath("a/notes")).open(QIODevice::WriteOnly));
        Site site;
        site.given.startUrl = QUrl::fromLocalFile(folder.path()).toEncoded().toStdString();
        const QString steps = "{command: 'call-template', name: 'init', selector: '.folder a'}, {command: 'onto-elem', "
                              "selector: '.file', steps: [{command: 'value-of', property: 'name', selector: 'a'}]}";
        const QStringList before = site.crawl(steps).triples;
        QCOMPARE(before.size(), 1);
        QVERIFY(QDir(folder.path()).mkdir("b"));
        QCOMPARE(site.crawl(steps).triples, before);
    }

    void fileTellsUnchanged()
    {
        const Folder folder;
        folder.write("č d.html", "one");
        const Response first = folder.get("%C4%8D%20d.html?page=2");
        QCOMPARE(first.body, "one");
        QCOMPARE(folder.get("%C4%8D%20d.html", first.accessData).kind, Unchanged);
        folder.write("č d.html", "two", 1);
        QCOMPARE(folder.get("%C4%8D%20d.html", first.accessData).body, "two");
    }

    void freshFileIsAlwaysRead()
    {
        const Folder folder;
        folder.write("a", "one");
        QFile file(folder.filePath("a"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QVERIFY(file.setFileTime(QDateTime::currentDateTime().addSecs(3600), QFile::FileModificationTime));
        QCOMPARE(folder.get("a", folder.get("a").accessData).body, "one");
    }

    void fileFailsByName()
    {
        const Folder folder;
        folder.write("a", "12345");
        QCOMPARE(mkfifo(qPrintable(folder.filePath("pipe")), 0600), 0);
        for (const char *name : {"absent", "a/b", "a%00b"})
            QVERIFY2(folder.get(name).kind == NotFound, name);
        QCOMPARE(folder.get("pipe").error.message, "this is not a plain file");
        QCOMPARE(folder.get("a", {}, 5).body, "12345");
        QCOMPARE(folder.get("a", {}, 4).error.reason, "max-body");
        QCOMPARE(folder.get("", {}, 100).error.reason, "max-body");
    }

    void folderListsItsEntries()
    {
        const Folder folder;
        folder.write("č <i>#?%41\\&amp;.html", "odd");
        folder.write("b/inner.html", "");
        folder.write("a.html", "12345");
        QFile::link("absent", folder.filePath("dead"));
        const Response list = folder.get("");
        QCOMPARE(selected(list, "td:first-child"), "a.html|b|dead|č <i>#?%41\\&amp;.html");
        QCOMPARE(selected(list, "tbody tr @class"), "file|folder|other|file");
        QCOMPARE(selected(list, "tr:first-child td"), "a.html|file|5|2014-11-02T10:30:00Z");
        const QStringList links = selected(list, "a @href").remove(toQt(folder.url())).split(u'|');
        QCOMPARE(links.mid(0, 2), QStringList({"a.html", "b/"}));
        QCOMPARE(folder.get(links.at(2).toStdString()).body, "odd");

        QCOMPARE(folder.get("", list.accessData).kind, Unchanged);
        folder.write("a.html", "123456");
        QCOMPARE(folder.get("", list.accessData).kind, Content);
    }

    void walkEndsDespiteLinks()
    {
        const Folder folder;
        folder.write("outside.html", "<h1>outside</h1>");
        folder.write("top/a/1.html", "<h1>A</h1>");
        folder.write("top/b/2.html", "<h1>B</h1>");
        for (const auto &[target, link] : {std::pair{"../b", "top/a/b"}, std::pair{"../a", "top/b/a"},
                                           std::pair{"../..", "top/a/up"}, std::pair{"self", "top/self"}})
            QVERIFY(QFile::link(target, folder.filePath(link)));
        Site site;
        site.given.startUrl = folder.url("top");
        site.otherTemplates = "{name: 'page', steps: [" + titleOfPage + "]}";
        const Crawled crawled = site.crawl("{command: 'call-template', name: 'init', selector: '.folder a'},"
                                           "{command: 'call-template', name: 'page', selector: '.file a'}");
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(valuesOf(crawled), "A B");
    }

    void sitemap_data()
    {
        addTextRows(
            {"sitemap", "values", "problems"},
            {{"usual",
              "\xEF\xBB\xBF\r\n<?xml version='1.0'?><?xml-stylesheet href='s.xsl'?><!-- c -->"
              "<urlset xmlns='urn:s' xmlns:image='urn:i'><url><image:image><image:loc>~/i.png</image:loc></image:image>"
              "<loc>\n ~/a </loc><lastmod>2014</lastmod></url><url><loc>~/b?x=1&amp;y=&#50;</loc></url>"
              "<url><loc><![CDATA[~/č]]></loc></url><url><loc>~/a</loc></url></urlset>",
              "A B C"},
             {"prefixed", "<s:urlset xmlns:s='urn:s'><s:url><s:loc>~/a</s:loc></s:url></s:urlset>", "A"},
             {"bare ampersand", "<urlset><url><loc>~/b?x=1&y=2</loc></url></urlset>", "B"},
             {"text", "\r\n~/a \r\n\r\n# note\r\n~/č\r\n~/b?x=1&y=2", "A B C"},
             {"RSS",
              "<rss><channel><link>~/gone</link><image><link>~/gone</link></image><item><link> ~/b?x=1&y=2 </link>"
              "<guid>~/gone</guid></item><item><atom:link rel='self' href='~/gone'/><guid>~/a</guid></item>"
              "<item><link>č</link></item></channel></rss>",
              "A B C"},
             {"Atom",
              "<feed xmlns='http://www.w3.org/2005/Atom' xml:base='/x/y/'><link href='~/gone'/><entry><id>~/gone</id>"
              "<link rel='edit' href='~/gone'/><link type='application/pdf' href='~/gone'/><link href='../../a'/>"
              "<source><link href='~/gone'/></source></entry></feed>",
              "A"},
             {"Atom that quotes its pages",
              "<feed xmlns='http://www.w3.org/2005/Atom'><entry><link href='~/a'/><content type='xhtml'>"
              "<div xmlns='http://www.w3.org/1999/xhtml'><h1>teaser</h1></div></content></entry></feed>",
              "A"},
             {"RSS 1.0",
              "<rdf:RDF xmlns:rdf='urn:r' xmlns='http://purl.org/rss/1.0/'><channel><link>~/gone</link></channel>"
              "<item rdf:about='~/a'/><item rdf:about='~/gone'><link>~/č</link></item></rdf:RDF>",
              "A C"},
             {"entry without a page", "<rss><item><guid>7</guid></item><item><link>~/a</link></item></rss>", "A",
              "is no address"},
             {"empty", "<urlset/>", "", "the sitemap lists nothing"},
             {"bad entries", "<urlset><url/><url><loc>www.example</loc></url><url><loc>/a</loc></url></urlset>", "A",
              "is no address\nis no address"},
             {"dead page", "<urlset><url><loc>~/a</loc></url><url><loc>~/gone</loc></url></urlset>", "A", "404"},
             {"file", "<urlset><url><loc>file:///absent</loc></url></urlset>", "", "may not lead to a file"},
             {"cut off", "<urlset><url><loc>~/a</loc></url>", "", "cut off or malformed"},
             {"entities", "<!DOCTYPE urlset [<!ENTITY e SYSTEM 'absent'>]><urlset><url><loc>~/&e;</loc></url></urlset>",
              "", "is not defined in the document itself"},
             {"notice and appendix", "Notice\n<urlset><url><loc>~/a</loc></url></urlset>Took 1 s", "A"},
             {"two in one", "<urlset><url><loc>~/a</loc></url></urlset><urlset/><urlset></urlset>", "", "malformed"}});
    }

    void sitemap()
    {
        QFETCH(QString, sitemap);
        QFETCH(QString, problems);
        MappedSite site;
        const QByteArray bytes = site.spelled(sitemap.toUtf8());
        const QByteArray wide = QStringEncoder("UTF-16", QStringEncoder::Flag::WriteBom)(QString::fromUtf8(bytes));
        for (const auto &[body, type] : {std::pair{bytes, "application/xml"}, std::pair{bytes, "text/plain"},
                                         std::pair{wide, "text/xml"}, std::pair{gzipped(bytes), "application/gzip"}}) {
            site.serve("/start", body, type);
            const Crawled crawled = site.crawl(titleOfPage);
            COMPARE_MESSAGES(crawled.problems, problems);
            QTEST(valuesOf(crawled), "values");
        }
    }

    void indexIsFollowed()
    {
        MappedSite site;
        const auto index = [&](const QByteArrayList &paths) {
            return site.spelled("<sitemapindex><sitemap><loc>~" + paths.join("</loc></sitemap><sitemap><loc>~")
                                + "</loc></sitemap></sitemapindex>");
        };
        site.serve("/start", index({"/inner", "/1.gz", "/a"}), "text/xml");
        site.serve("/inner", index({"/start", "/2.txt"}), "text/xml");
        site.serve("/1.gz", gzipped(site.spelled("<urlset><url><loc>~/b?x=1&amp;y=2</loc></url></urlset>")));
        site.serve("/2.txt", site.spelled("~/č\n"), "text/plain");
        const Crawled crawled = site.crawl(titleOfPage);
        QCOMPARE(valuesOf(crawled), "B C");
        COMPARE_MESSAGES(crawled.problems, "/a a sitemap index lists this, but it is no sitemap");
        QCOMPARE(site.requestCount("/start"), 1);
    }

    void packedSitemapMustBeWholeAndSmall()
    {
        MappedSite site;
        const QByteArray packed = gzipped("<urlset>" + QByteArray(100'000, ' ') + "</urlset>");
        site.serve("/start", packed.chopped(4));
        COMPARE_MESSAGES(site.crawl(titleOfPage).problems, "cut off or damaged");
        site.serve("/start", packed);
        site.options.http.limits.bodyBytes = 50'000;
        COMPARE_MESSAGES(site.crawl(titleOfPage).problems, "--max-body");
    }

    void publicSitemapLeadsToNoPrivateAddress()
    {
        MappedSite site;
        const MappedSite inner;
        site.options.http.isPublic = [own = QUrl(site.url()).port()](const std::string &, int port) {
            return port == own;
        };
        site.serve("/start", site.spelled("~/a\n") + inner.spelled("~/a\n"), "text/plain");
        COMPARE_MESSAGES(site.crawl(titleOfPage).problems, "to a private address");
        QVERIFY(inner.requests().isEmpty());
    }

    void templateMayReadSitemapItself()
    {
        MappedSite site;
        site.otherTemplates = "{name: 'page', steps: [" + titleOfPage + "]}";
        for (const char *type : {"text/html", "text/plain", "application/xml"}) {
            site.serve("/start",
                       site.spelled("<urlset><url><loc>~/a</loc><priority>1</priority></url>"
                                    "<url><loc>~/č</loc></url></urlset>"),
                       type);
            QCOMPARE(
                valuesOf(site.crawl("{command: 'call-template', name: 'page', selector: 'url:has(priority) loc'}")),
                "A");
        }
        site.serve("/start", site.spelled("~/a\n~/č"), "text/plain");
        QCOMPARE(valuesOf(site.crawl("{command: 'call-template', name: 'page',"
                                     " value: {command: 'value-of', selector: 'body', regexp: '^[^ ]+'}}")),
                 "A");
    }

    void templateDecidesWhetherAFeedIsFollowed_data()
    {
        const auto reading = [](const QString &selector) {
            return "{command: 'onto-elem', about: 's', steps: [{command: 'value-of', property: 'p', selector: '"
                   + selector + "'}]},";
        };
        addTextRows({"steps", "values"}, {});
        const auto row = [](const char *name, const QString &steps, const QString &values) {
            QTest::newRow(name) << steps << values;
        };
        row("names entries", reading("item > title") + reading("absent"), "Entry");
        row("names entries, and finds none", reading("item:contains(absent)"), "");
        row("names what only feeds have", reading("pubDate") + reading("absent"), "Today");
        row("finds all in the feed", reading("title"), "Entry");
        row("finds only a title in the feed", reading("title") + reading("h1.item"), "A Page");
        row("harvests all", "{command: 'harvest'}", "Entry Today");
        row("harvests pages", "{command: 'harvest', from: ['metadata']}", "Page");
    }

    void templateDecidesWhetherAFeedIsFollowed()
    {
        QFETCH(QString, steps);
        MappedSite site;
        site.serve("/a", "<title>Page</title><h1 class=item>A</h1>");
        site.serve("/start", "<rss><channel><item><title>Entry</title><link>/a</link><pubDate>Today</pubDate></item>"
                             "</channel></rss>");
        const QString values = valuesOf(site.crawl(steps));
        QTEST(values, "values");
        QCOMPARE(site.requestCount("/a") > 0, values.contains("Page"));
    }

    void indexMayListFeeds()
    {
        MappedSite site;
        site.serve("/start", site.spelled("<sitemapindex><sitemap><loc>~/feed</loc></sitemap></sitemapindex>"));
        site.serve("/feed", "<rss><channel><item><link>/a</link></item></channel></rss>", "application/rss+xml");
        site.serve("/a", "<title>Page</title><h1>A</h1>");
        QCOMPARE(valuesOf(site.crawl(titleOfPage)), "A");
        QCOMPARE(valuesOf(site.crawl("{command: 'harvest'}")), "Page");
    }

    void looseSelectorsAreMeantForPages()
    {
        MappedSite site;
        for (const char *sitemap : {"<urlset><url><loc>~/a</loc></url></urlset>", "~/a"}) {
            site.serve("/start", site.spelled(sitemap), "text/plain");
            QCOMPARE(valuesOf(site.crawl("{command: 'narrow', selector: 'body, *', steps: [" + titleOfPage + "]}")),
                     "A");
        }
    }
};

QTEST_GUILESS_MAIN(SourcesTest)
#include "SourcesTest.moc"
