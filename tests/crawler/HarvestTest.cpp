// First, since moc cannot read <compare> before any other header.
#include <QTest>

#include "crawler/harvest/RdfLinks.h"
#include "crawler/scenario/ExtractorLoading.h"
#include "crawler/state/CrawlState.h"
#include "tests/crawler/Crawling.h"
#include "tests/crawler/Crowler.h"
#include "tests/support/TextRows.h"

#include <QRegularExpression>
#include <QSemaphore>

using namespace sowl;

namespace {

using Reply = TestServer::Reply;

const QByteArray turtle = "text/turtle";
const QString harvestAll = "{command: 'harvest'}";
const QByteArray seeAlso = " <http://www.w3.org/2000/01/rdf-schema#seeAlso> ";

QByteArray says(const QByteArray &text, const QByteArray &subject = "<#it>")
{
    return subject + " <http://vocab.example/says> '" + text + "' .\n";
}

QByteArray script(const QByteArray &json)
{
    return "<script type='application/ld+json'>" + json + "</script>";
}

Reply typed(const QByteArray &body, const QByteArray &type)
{
    return {body, 200, {{"Content-Type", type}}};
}

/// Gives `rdf` only to those who take no HTML.
void negotiate(TestServer &site, const QByteArray &target, const QByteArray &page, const Reply &rdf)
{
    site.route(target, [=](const TestServer::Request &request) {
        const QByteArray accepted = request.headers.value("accept");
        return accepted.contains("turtle") && !accepted.contains("html") ? rdf : Reply{page};
    });
}

/// The user's settings, with a scenario `own.sowl` that has these templates.
struct Settings
{
    Settings(Site &site, const QString &entry, const QString &templates)
    {
        write("extractors.json", "{extractors: [{name: 'own', scenario: 'own.sowl', " + entry + "}]}");
        write("own.sowl", "{ontology: {base: 'http://vocab.example/'}, call-template: {name: 'a'}, templates: ["
                              + templates + "]}");
        site.given.extractors = [this] { return loadExtractors(folder.filePath("extractors.json")); };
    }

    void write(const QString &name, const QString &text) const
    {
        QFile file(folder.filePath(name));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(text.toUtf8()) > 0);
    }

    QTemporaryDir folder;
};

struct HarvestJob : Crowler
{
    /// `SITE` stands for the server's origin, in the arguments and in what is written.
    int harvest(QString arguments)
    {
        process.start(CROWLER, QProcess::splitCommand("harvest --delay 0 " + arguments.replace("SITE", site.url(""))));
        const int status = finish();
        lines = QString::fromUtf8(output).replace(site.url(""), "SITE").split(u'\n', Qt::SkipEmptyParts);
        lines.sort();
        return status;
    }

    QStringList lines;
};

} // namespace

class HarvestTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { qputenv("XDG_CONFIG_HOME", m_noSettings.path().toUtf8()); }

    void readsRdfUnderAnyOfItsTypes_data()
    {
        const char *statement = "<#it> <http://vocab.example/says> 'x' .";
        const char *xml = "<r:RDF xmlns:r='http://www.w3.org/1999/02/22-rdf-syntax-ns#' xmlns='http://vocab.example/'>"
                          "<r:Description r:about='#it'><says>x</says></r:Description></r:RDF>";
        addTextRows({"type", "body"},
                    {{"Turtle", "text/turtle; charset=utf-8", statement},
                     {"old Turtle", "application/turtle", statement},
                     {"old N3", "text/rdf+n3", statement},
                     {"other old N3", "Application/RDF+N3", statement},
                     {"a string's datatype", "text/turtle",
                      "<#it> <http://vocab.example/says> 'x'^^<http://www.w3.org/2001/XMLSchema#string> ."},
                     {"RDF/XML", "application/rdf+xml", xml},
                     {"RDF/XML as any XML", "text/xml", xml},
                     {"JSON-LD", "application/ld+json", "{\"@id\": \"#it\", \"http://vocab.example/says\": \"x\"}"}});
    }
    void readsRdfUnderAnyOfItsTypes()
    {
        QFETCH(QString, type);
        QFETCH(QString, body);
        Site site;
        site.serve("/", body.toUtf8(), type.toUtf8());
        const Crawled crawled = site.crawl(harvestAll);
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(crawled.graph, "/#it ex:says 'x'");
        QCOMPARE(site.requests().size(), 1);
        QVERIFY(site.requests().front().headers["accept"].startsWith("text/turtle"));
    }

    void triesAgainWithRdfAlone()
    {
        Site site;
        negotiate(site, "/", "<p>Ada", {{}, 303, {{"Location", "/data"}}});
        negotiate(site, "/data", "", typed(says("x"), turtle));
        site.options.mostPages = 1;
        const Crawled crawled = site.crawl("{command: 'harvest', from: 'rdf', required: true}");
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(crawled.graph, "/data#it ex:says 'x'");
        QCOMPARE(crawled.progress.pages, 1U);
        QCOMPARE(site.requestCount("/"), 2);
    }

    void otherStepsGetThePageThatAReaderGets()
    {
        Site site;
        site.route("/", [](const TestServer::Request &request) {
            return request.headers["accept"].contains("turtle") ? typed(says("x"), turtle) : Reply{"<p>Ada"};
        });
        QCOMPARE(site.crawl("{command: 'onto-elem', about: 'ex:a', steps: [{command: 'value-of', selector: 'p', "
                            "property: 'ex:name'}]}, "
                            + harvestAll)
                     .graph,
                 "/#it ex:says 'x'\nex:a ex:name 'Ada'");
    }

    void secondTryFailsOnlyWhenRdfMayBeMissing_data()
    {
        addTextRows({"status", "problems"}, {{"not acceptable", "406"},
                                             {"not found", "404"},
                                             {"the page again", "200"},
                                             {"a fault", "503", "warning: / harvest: asked for RDF alone"}});
    }
    void secondTryFailsOnlyWhenRdfMayBeMissing()
    {
        QFETCH(QString, status);
        QFETCH(QString, problems);
        Site site;
        negotiate(site, "/", "<title>T</title>", {"<title>U</title>", status.toInt()});
        const Crawled crawled = site.crawl(harvestAll);
        COMPARE_MESSAGES(crawled.problems, problems);
        QCOMPARE(crawled.graph, "/ http://purl.org/dc/terms/title 'T'");
        QCOMPARE(crawled.outcome, problems.isEmpty() ? Outcome::Complete : Outcome::Incomplete);
    }

    void followsLinksToRdfOnceAndDiscardsInvalidOnes()
    {
        Site site;
        const QByteArray head =
            "<base href='/d/'><link rel='Alternate' type='text/turtle' href='a#x'><link rel=meta href=b>"
            "<link rel=meta type='text/turtle' href=bad><link rel=alternate hreflang=cs href=no>"
            "<link rel=alternate type='application/rss+xml' href=no><link rel=describedby href=no>";
        site.route("/", [&](const auto &) {
            return Reply{
                head + "<a href=/>", 200, {{"Link", "</no>; rel=next, </c>; type=\"text/n3\"; rel=\"meta x\""}}};
        });
        site.serve("/other", head);
        for (const QByteArray name : {"/d/a", "/d/b", "/c"})
            site.serve(name, says(name), "text/plain");
        site.serve("/d/bad", says("kept?") + "<a> <b> 'unclosed .", turtle);
        const Crawled crawled = site.crawl(
            "{command: 'harvest', from: ['links']}, {command: 'call-template', name: 'init', url: '/other'}");
        QCOMPARE(crawled.graph, "/c#it ex:says '/c'\n/d/a#it ex:says '/d/a'\n/d/b#it ex:says '/d/b'");
        COMPARE_MESSAGES(crawled.problems, "error: /d/bad this is not valid RDF; line 2");
        QCOMPARE(crawled.reasons["/d/bad"], "invalid-rdf");
        QCOMPARE(site.requestCount("/d/a"), 1);
        QCOMPARE(site.requestCount("/d/no") + site.requestCount("/no"), 0);
    }

    void readsLinkHeaders_data()
    {
        addTextRows({"header", "links"},
                    {{"plain", "<a>;rel=meta;type=text/n3, <b>", "a|meta|text/n3 b||"},
                     {"commas", "<a,b>; title=\"x, <y>; \\\"z\"; REL=\"p q\", <c>; rel=r", "a,b|p q| c|r|"},
                     {"the first rel counts", "<a>; rel=x; rel=y; flag", "a|x|"},
                     {"of something else", "<a>; anchor=\"#b\"; rel=meta, <c>", "c||"},
                     {"cut off", "x, <a>; rel=\"me", "a|me|"}});
    }
    void readsLinkHeaders()
    {
        QFETCH(QString, header);
        QFETCH(QString, links);
        QStringList read;
        for (const LinkHeader &link : parseLinkHeader(header.toStdString()))
            read += toQt(link.target + '|' + link.rel + '|' + link.type);
        QCOMPARE(read.join(u' '), links);
    }

    void invalidStartFailsTheRun()
    {
        Site site;
        site.serve("/", says("kept?") + "<a> <b> .", turtle);
        const Crawled crawled = site.crawl(harvestAll);
        QCOMPARE(crawled.outcome, Outcome::Failed);
        QCOMPARE(crawled.graph, "");
    }

    void pageFromTheNetworkLeadsToNoFile()
    {
        Site site;
        site.serve("/", "<link rel=meta href='file://" EXAMPLES "/people/staff.ttl'>"
                            + script("{\"@context\": \"file://" EXAMPLES "/reports/site/page-1.json\", \"a\": 1}"));
        const Crawled crawled = site.crawl(harvestAll);
        QCOMPARE(crawled.graph, "");
        QCOMPARE(crawled.problems.filter(QRegularExpression("may not (lead to|read) a file")).size(), 2);
    }

    void blankNodesOfDocumentsStayApartAndKeepTheirLabels()
    {
        Site site;
        site.serve("/", "<link rel=meta href=a><link rel=meta href=b>");
        for (const QByteArray name : {"/a", "/b"})
            site.serve(name, says("x", "_:same") + says("y", "_:same"), turtle);
        const Crawled crawled = site.crawl(harvestAll);
        QCOMPARE(crawled.graph, "_1 ex:says 'x'; ex:says 'y'\n_2 ex:says 'x'; ex:says 'y'");
        QCOMPARE(site.crawl(harvestAll).triples, crawled.triples);
    }

    void termsOfSchemaOrgTakeTheImportsScheme()
    {
        Site site;
        site.serve("/",
                   "<#it> a <http://schema.org/Book>; <https://schema.org/name> 'x'; "
                   "<http://schema.org/date> '1'^^<http://schema.org/Date> .",
                   turtle);
        site.imports = "{prefix: 's', uri: 'https://schema.org/'}";
        QCOMPARE(site.crawl(harvestAll).graph, "/#it a s:Book; s:date '1'^^s:Date; s:name 'x'");
        site.imports = "{prefix: 's', uri: 'http://schema.org/'}";
        QCOMPARE(site.crawl(harvestAll).graph, "/#it a s:Book; s:date '1'^^s:Date; s:name 'x'");
    }

    void paginateGoesOnWhileTheHarvestIsNew()
    {
        Site site;
        site.route("/", [](const TestServer::Request &request) {
            const int number = request.target.mid(2).toInt();
            return Reply{"<title>" + QByteArray::number(std::min(number, 2)) + "</title><a href=?"
                         + QByteArray::number(number + 1) + ">"};
        });
        QCOMPARE(site.crawl("{command: 'paginate', selector: 'a', steps: [{command: 'harvest', from: 'metadata'}]}")
                     .progress.pages,
                 4U);
    }

    void saysWhenNothingReadsADocument()
    {
        Site site;
        site.serve("/", "%PDF-1.4", "application/pdf");
        COMPARE_MESSAGES(site.crawl(harvestAll).problems,
                         "no extractor found anything in this document of type application/pdf\nmatched nothing");
        QCOMPARE(site.requests().size(), 1);
    }

    void stateKeepsHeadersVariantsAndContexts()
    {
        Site site;
        std::atomic<int> version = 1;
        site.route("/", [](const TestServer::Request &request) {
            if (!request.headers["accept"].contains("html"))
                return typed(says("negotiated"), turtle);
            return Reply{script("{\"@context\": \"/context\", \"@id\": \"#it\", \"p\": \"embedded\"}"),
                         200,
                         {{"Link", "</a>; rel=meta"}}};
        });
        site.serve("/a", says("linked"), turtle);
        site.route("/context", [&](const auto &) {
            return typed("{\"@context\": {\"p\": \"http://vocab.example/p" + QByteArray::number(version) + "\"}}",
                         "application/ld+json");
        });
        const QTemporaryDir folder;
        const auto state = CrawlState::open(folder.path());
        site.options.state = state->get();
        const QString graph = "/#it ex:p%1 'embedded'; ex:says 'negotiated'\n/a#it ex:says 'linked'";
        QCOMPARE(site.crawl(harvestAll).graph, graph.arg(1));
        version = 2;
        QCOMPARE(site.crawl(harvestAll).graph, graph.arg(2));

        const qsizetype requests = site.requests().size();
        site.options.isOffline = true;
        const Crawled offline = site.crawl(harvestAll);
        QCOMPARE(offline.graph, graph.arg(2));
        QCOMPARE(offline.progress.pages, 2U);
        QCOMPARE(site.requests().size(), requests);
    }

    void contextIsFetchedOnceAndItsLossIsAFailure()
    {
        Site site;
        site.serve("/",
                   script("{\"@context\": \"/context\", \"@id\": \"#it\", \"p\": 1}") + "<a href=?2></a><a href=?3>");
        const QString steps =
            "{command: 'harvest', from: 'jsonld'}, {command: 'call-template', name: 'init', selector: 'a'}";
        const Crawled without = site.crawl(steps);
        QCOMPARE(without.outcome, Outcome::Incomplete);
        QCOMPARE(without.reasons["/?3"], "invalid-rdf");
        site.serve("/context", "{\"@context\": {\"p\": \"http://vocab.example/p\"}}", "application/json");
        QCOMPARE(site.crawl(steps).triples.size(), 3);
        QCOMPARE(site.requestCount("/context"), 2);
    }

    void ownScenarioRunsOnThePagesThatItsPatternFinds()
    {
        Site site;
        const Settings settings(site, "url: '/person/'",
                                "{name: 'a', steps: [{command: 'onto-elem', about: '{name}', steps: ["
                                "{command: 'value-of', selector: 'h1', property: 'name'},"
                                "{command: 'call-template', name: 'b', selector: 'a'}]}]},"
                                "{name: 'b', steps: [{command: 'value-of', property: 'phone', "
                                "selector: {type: 'jsonpath', value: '$.phone'}}]}");
        site.serve("/", "<h1>List</h1><a href=/person/1>");
        site.serve("/person/1", "<h1>Ada</h1><a href=/phone></a><a href=/gone>");
        site.serve("/phone", "{\"phone\": \"12\"}", "application/json");
        site.otherTemplates = "{name: 'any', steps: [{command: 'harvest'}]}";
        const Crawled crawled = site.crawl(harvestAll + ", {command: 'call-template', name: 'any', selector: 'a'}");
        QCOMPARE(crawled.graph, "ex:Ada ex:name 'Ada'; ex:phone '12'");
        QCOMPARE(crawled.problems.filter("error: /gone in the extractor \"own\"").size(), 1);
        site.otherTemplates = "{name: 'any', steps: [{command: 'harvest', from: 'rdfa'}]}";
        QCOMPARE(site.crawl("{command: 'call-template', name: 'any', selector: 'a'}").graph, "");
    }

    void secondPassEnrichesEachIriOnce()
    {
        Site site;
        const Settings settings(site,
                                "url: '^http://vocab\\\\.example/town/(.+)', second-pass: true, address: '"
                                    + site.url("/api/$1?iri=$0") + '\'',
                                "{name: 'a', steps: [{command: 'value-of', selector: 'b', property: 'size'}]}");
        const QByteArray town = "<http://vocab.example/town/Aš>";
        site.serve("/", "<link rel=meta href=a><link rel=meta href=b>");
        site.serve("/a", says("x", town), turtle);
        site.serve("/b", "<#me> <http://vocab.example/in> " + town + " .", turtle);
        const QByteArray target = "/api/A%C5%A1?iri=http%3A%2F%2Fvocab.example%2Ftown%2FA%C5%A1";
        site.serve(target, "<b>13</b>");
        const Crawled crawled = site.crawl(harvestAll);
        COMPARE_MESSAGES(crawled.problems, "");
        QCOMPARE(crawled.triples.filter("size").join(u' ').section(u'/', -1), "Aš ex:size '13'");
        QCOMPARE(site.requestCount(target), 1);
    }

    void commandNeedsNoScenario()
    {
        HarvestJob crowler;
        crowler.site.serve("/a", says("a") + "<#it>" + seeAlso + "</b> .", turtle);
        QVERIFY(QDir(crowler.folder.path()).mkpath("my data/old"));
        crowler.write("my data/old/#1.ttl", says("file", "<urn:x:f>"));
        crowler.write("list.txt", "\xEF\xBB\xBF# Sources\r\n\r\n my data \r\n");
        QCOMPARE(crowler.harvest("SITE/a @list.txt --format ntriples"), 0);
        QCOMPARE(crowler.lines.size(), 3);
        QCOMPARE(crowler.lines.back(), "<urn:x:f> <http://vocab.example/says> \"file\" .");
        QCOMPARE(crowler.site.requestCount("/b"), 0);
    }

    void depthIsTheLeastDistance()
    {
        // The short way to /near is slow, and the long one must not use up the depth.
        HarvestJob crowler;
        const auto link = [&](const QByteArray &from, const QByteArray &to) {
            crowler.site.serve(from, says(from) + "<#it>" + seeAlso + to + " .", turtle);
        };
        link("/quick", "</between#x>, <mailto:a@b.example>");
        link("/between", "</near>");
        link("/near", "</far>");
        link("/far", "</beyond>");
        crowler.site.route("/slow", [&](const auto &) {
            QSemaphore().tryAcquire(1, 300);
            return typed("</near#it> <http://www.w3.org/2002/07/owl#sameAs> <#it> .", turtle);
        });
        QCOMPARE(crowler.harvest("SITE/quick SITE/slow --depth 2"), 0);
        QStringList sources = crowler.lines;
        sources.replaceInStrings(QRegularExpression(".* <SITE(.*)> \\.$"), "\\1").removeDuplicates();
        sources.sort();
        QCOMPARE(sources.join(u' '), "/between /far /near /quick /slow");
        QVERIFY(crowler.lines.contains("<SITE/far#it> <http://vocab.example/says> \"/far\" <SITE/far> ."));
        QCOMPARE(crowler.site.requestCount("/near"), 1);
    }

    void followsTheGivenPropertiesAlone()
    {
        HarvestJob crowler;
        crowler.site.serve("/a", "<#it> <http://xmlns.com/foaf/0.1/knows> </b>;" + seeAlso + "</c> .", turtle);
        crowler.site.serve("/b", says("b"), turtle);
        QCOMPARE(crowler.harvest("SITE/a --depth 1 --follow foaf:knows -o out.nt"), 0);
        QCOMPARE(crowler.read("out.nt").count('\n'), 3);
        QCOMPARE(crowler.site.requestCount("/c"), 0);
    }

    void wrongCommandLinesRequestNothing_data()
    {
        addTextRows({"arguments", "message"},
                    {{"no source", "", "nothing to harvest"},
                     {"no scheme", "example.org", "neither a file nor an address"},
                     {"a slip", "SITE --from rdfa,jsonl", "jsonld"},
                     {"a bare property", "SITE --depth 1 --follow knows", "cannot follow \"knows\""},
                     {"no depth", "SITE --follow foaf:knows", "--follow needs --depth"},
                     {"a scenario", "SITE --scenario s.sowl", "not for crowler harvest, but for a scenario"},
                     {"a store without a graph", "SITE --graph-store SITE/store", "needs --graph"},
                     {"its own output", "out.nt -o out.nt", "name the same file"},
                     {"missing settings", "SITE --extractors none.json", "none.json"}});
    }
    void wrongCommandLinesRequestNothing()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        HarvestJob crowler;
        QCOMPARE(crowler.harvest(arguments), 2);
        QVERIFY2(crowler.messages.value(0).contains(message), qPrintable(crowler.messages.join(u'\n')));
        QVERIFY(crowler.site.requests().isEmpty() && crowler.leftAllAsItWas());
    }

    void announcesTheResultOnceItIsWritten()
    {
        Crowler crowler;
        QByteArray writtenAtPing;
        QByteArray flag = "0";
        crowler.site.route("/rest/", [&](const auto &) {
            writtenAtPing = crowler.read("out.nt");
            return typed("<response><message>No</message><flerror>" + flag + "</flerror></response>", "text/xml");
        });
        const QString arguments = "-o out.nt --no-declarations --ping " + crowler.site.url();
        QCOMPARE(crowler.run(arguments), 0);
        QCOMPARE(writtenAtPing, adaTriple);
        const TestServer::Request ping = crowler.site.requests().back();
        QVERIFY(QByteArray::fromPercentEncoding(ping.target + ping.body).endsWith("url=http://test.example/"));
        flag = "1";
        QCOMPARE(crowler.run(arguments + " --published-at http://test.example/staff.nt"), 1);
        COMPARE_MESSAGES(crowler.messages, "the result is written, but http://test.example/staff.nt is not announced");
    }

    void registryGivesAddressesAndNoTrust()
    {
        HarvestJob crowler;
        TestServer elsewhere;
        elsewhere.route("/a", [](const TestServer::Request &request) {
            return request.headers.contains("authorization") ? typed(says("told"), turtle)
                                                             : Reply{{}, 401, {{"WWW-Authenticate", "Basic realm=x"}}};
        });
        elsewhere.serve("/b", says("b", "<urn:x:b>"), turtle);
        crowler.write("own.ttl", says("file"));
        QByteArray list;
        for (const QString &url :
             {elsewhere.url("/a"), elsewhere.url("/b"), "file://" + crowler.folder.filePath("own.ttl")})
            list += "<rdfdocument url='" + url.toUtf8() + "'/>";
        crowler.site.serve(
            "/export/", "<pingthesemanticwebUpdate version='1.4'>" + list + "</pingthesemanticwebUpdate>", "text/xml");
        QCOMPARE(crowler.harvest("--registry SITE --user a:b --format ntriples"), 1);
        QCOMPARE(crowler.lines, {"<urn:x:b> <http://vocab.example/says> \"b\" ."});
    }

private:
    QTemporaryDir m_noSettings;
};

QTEST_GUILESS_MAIN(HarvestTest)
#include "HarvestTest.moc"
