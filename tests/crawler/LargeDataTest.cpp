#include "crawler/document/Zip.h"
#include "crawler/run/LargeDocument.h"
#include "tests/crawler/Crawling.h"
#include "tests/crawler/Crowler.h"
#include "tests/crawler/StatePlace.h"
#include "tests/support/TextRows.h"

#include <sys/resource.h>

using namespace sowl;

namespace {

constexpr int recordCount = 300;
const QString xlsxType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

/// `%1` is a number that tells records apart, and `%2` one that many share.
QString repeated(const QString &record, const QString &separator = {}, int count = recordCount)
{
    QStringList all;
    for (int number = 0; number < count; ++number)
        all += QString(record).replace("%1", QString::number(number)).replace("%2", QString::number(number % 7));
    return all.join(separator);
}

QByteArray bytesOf(const QString &text, const QString &type)
{
    if (type != xlsxType)
        return type.endsWith("1252") ? text.toLatin1() : text.toUtf8();
    const std::vector<ZipFile> files{
        {"xl/workbook.xml", "<workbook xmlns:r='urn:r'><sheets><sheet name='S' r:id='s'/></sheets></workbook>"},
        {"xl/_rels/workbook.xml.rels",
         "<Relationships><Relationship Id='s' Target='sheet.xml' "
         "Type='http://purl.oclc.org/ooxml/officeDocument/relationships/worksheet'/></Relationships>"},
        {"xl/sheet.xml", "<worksheet><sheetData>" + text.toStdString() + "</sheetData></worksheet>"}};
    return QByteArray::fromStdString(zipOf(files));
}

QString valueStep(const QString &property, const QString &type, const QString &selector)
{
    return QString("{command: 'value-of', property: '%1', selector: {type: '%2', value: '%3'}},")
        .arg(property, type, selector);
}

QString records(const QString &selector, const QString &steps, const QString &about = {})
{
    return QString("{command: 'onto-elem', typeof: 'Firm', selector: %1, %3 steps: [%2]}")
        .arg(selector, steps, about.isEmpty() ? "" : "about: '" + about + "',");
}

void makeAllLarge(Site &site)
{
    site.options.http.limits.leastSpooled = 200;
    site.options.http.limits.pieceBytes = 300;
}

/// Empty if it is read in pieces.
QStringList whyWhole(const Site &site, const Plan &plan, const QByteArray &body, const QString &type)
{
    const std::shared_ptr<Spool> spool = *Spool::create();
    if (const Failure failure = spool->append(body.toStdString()))
        return {failure->message};
    Download download{.url = site.url().toStdString(), .contentType = type.toStdString()};
    download.spool = spool;
    const std::atomic<bool> stop = false;
    const auto cut = LargeDocument::cut(plan, {}, download, site.options, stop);
    return cut ? QStringList() : QStringList(cut.error().message);
}

/// Each blank node is named by the triples that it stands in.
QStringList withoutLabels(QStringList triples)
{
    static const QRegularExpression label("_:\\w+");
    QMap<QString, QStringList> uses;
    for (const QString &triple : std::as_const(triples)) {
        for (const QRegularExpressionMatch &match : label.globalMatch(triple))
            uses[match.captured()] += QString(triple).replace(label, "_");
    }
    for (auto [name, places] : uses.asKeyValueRange()) {
        places.sort();
        triples.replaceInStrings(QRegularExpression(name + "\\b"), '[' + places.join(u'|') + ']');
    }
    triples.sort();
    return triples;
}

/// Each row has a kilobyte.
void readTable(Crowler &crowler, const QString &steps, int rows)
{
    crowler.site.serve("/", ("id,name\n" + repeated("%1," + QString(1000, u'x') + u'\n', {}, rows)).toUtf8(),
                       "text/csv");
    crowler.write("s.sowl", QString("{ontology: {base: 'http://test.example/'}, call-template: {name: 'a', url: '%1'},"
                                    "templates: [{name: 'a', steps: [%2]}]}")
                                .arg(crowler.site.url(), steps)
                                .toUtf8());
}

const QString byColumns = valueStep("id", "column", "id") + valueStep("name", "column", "name");
const QString harvest = "{command: 'harvest'}";

} // namespace

class LargeDataTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanupTestCase() { StatePlace::server(true); }

    void piecesGiveTheSameGraph_data()
    {
        const QString csv = "id,name\r\n" + repeated("%1,\"Novák, \"\"%2\"\"\r\nsyn\"\r\n");
        const QString firms =
            repeated("<firm id='%1'><name>&n; <![CDATA[</firm>]]>%2</name><!-- </firm> --></firm>", "\n", 100);
        const QString xml = "<?xml version='1.0'?><!DOCTYPE all [<!ENTITY n 'Novák'>]><all xmlns='urn:a' year='2020'>"
                            + repeated("<group>" + firms + "</group>", {}, 3) + "</all>";
        const QString object = "{\"id\": %1, \"name\": \"},\\\"[ %2\", \"tags\": [[1, 2], {\"a\": 3}]}";
        const QString inJson = valueStep("id", "jsonpath", "$.id") + valueStep("name", "jsonpath", "$.name");
        const QString cells =
            "<row><c t='inlineStr'><is><t>id</t></is></c><c t='inlineStr'><is><t>name</t></is></c></row>"
            + repeated("<row><c><v>%1</v></c><c t='inlineStr'><is><t>N %2</t></is></c></row>");
        addTextRows(
            {"type", "text", "steps", "whyUncut"},
            {
                {"CSV", "text/csv", csv, records("'row'", byColumns, "firm/{id}")},
                {"minted IRIs", "text/csv", csv, records("'row'", byColumns)},
                {"equal rows", "text/csv", csv, records("'row'", valueStep("name", "column", "name"))},
                {"positions", "text/csv", csv,
                 records("'row'", byColumns + "{command: 'function', name: 'position', property: 'at'}")},
                {"another encoding", "text/csv; charset=windows-1252", csv, records("'row'", byColumns)},
                {"a title above the header", "text/csv", "Firms,\r\n,\r\n" + csv, records("'row'", byColumns)},
                {"within a named individual", "text/csv", csv,
                 "{command: 'onto-elem', about: 'all', steps: [{command: 'onto-elem', rel: 'has', selector: 'row', "
                 "steps: ["
                     + byColumns + "]}]}"},
                {"XLSX", xlsxType, cells, records("'row'", byColumns)},
                {"XML", "application/xml", xml,
                 records("'firm'", valueStep("name", "css", "> name") + valueStep("id", "xpath", "@id"))},
                {"XML by XPath", "application/xml", xml,
                 records("{type: 'xpath', value: '//firm'}", valueStep("name", "xpath", "name"))},
                {"JSON", "application/json",
                 "{\"a\": [1], \"firms\": [" + repeated(object, ",") + "], \"z\": [{\"id\": 0}]}",
                 records("{type: 'jsonpath', value: '$.firms[*]'}", inJson)},
                {"JSON Lines", "application/x-ndjson", repeated(object, "\n"),
                 records("{type: 'jsonpath', value: '$[*]'}", inJson)},
                {"N-Triples", "application/n-triples", repeated("<urn:a%1> <urn:p> _:b%2 .\n"), harvest},
                {"Turtle", "text/turtle",
                 repeated("@prefix x: <urn:%2:> .\nx:a%1 x:p [ x:q '''a .\n%1''' ], _:b%2 ; x:r 1.5 .\n# a .\n"),
                 harvest},
                {"a look outside the record", "application/xml", xml,
                 records("'firm'", valueStep("name", "css", "name") + valueStep("year", "xpath", "/all/@year")),
                 "needs more than one record"},
                {"records by their place", "text/csv", csv, records("'row:nth-child(odd)'", byColumns),
                 "needs more than one record"},
            });
    }

    void piecesGiveTheSameGraph()
    {
        QFETCH(QString, type);
        QFETCH(QString, text);
        QFETCH(QString, steps);
        QFETCH(QString, whyUncut);
        Site site;
        const QByteArray body = bytesOf(text, type);
        site.serve("/", body, type.toUtf8());
        const Crawled whole = site.crawl(steps);
        QVERIFY2(whole.triples.size() >= recordCount, qPrintable(whole.problems.join(u'\n')));

        makeAllLarge(site);
        const Crawled inPieces = site.crawl(steps);
        COMPARE_MESSAGES(whyWhole(site, *whole.plan, body, type), whyUncut);
        QCOMPARE(inPieces.problems, whole.problems);
        QCOMPARE(withoutLabels(inPieces.triples), withoutLabels(whole.triples));
        QCOMPARE(inPieces.outcome, whole.outcome);
    }

    void aLateFaultFailsTheDocument_data()
    {
        addTextRows({"type", "text", "steps"},
                    {
                        {"Turtle", "text/turtle", repeated("<urn:a%1> <urn:p> %2 .\n") + "<urn:a> .", harvest},
                        {"XML", "application/xml", "<all>\n" + repeated("<firm>%1</firm>\n") + "<firm>&</firm></all>",
                         records("'firm'", valueStep("name", "xpath", "."))},
                        {"JSON", "application/json", "[\n" + repeated("{\"id\": %1},\n") + "{\"id\": ?}]",
                         records("{type: 'jsonpath', value: '$[*]'}", valueStep("id", "jsonpath", "$.id"))},
                    });
    }

    void aLateFaultFailsTheDocument()
    {
        QFETCH(QString, type);
        QFETCH(QString, text);
        QFETCH(QString, steps);
        Site site;
        site.serve("/", text.toUtf8(), type.toUtf8());
        const Crawled whole = site.crawl(steps);
        QVERIFY(!whole.problems.isEmpty());
        makeAllLarge(site);
        const Crawled inPieces = site.crawl(steps);
        QCOMPARE(inPieces.problems, whole.problems);
        QCOMPARE(inPieces.outcome, whole.outcome);
        QCOMPARE(inPieces.triples, whole.triples);
    }

    void aSetOfDigestsKnowsEachWhileItGrows()
    {
        constexpr uint64_t count = 100'000;
        DigestSet set;
        QVERIFY(!set.contains({}) && set.insert({}) && !set.insert({}));
        for (uint64_t number = 0; number < count; ++number)
            QVERIFY(set.insert(digestOf(number)));
        for (uint64_t number = 0; number < 2 * count; ++number)
            QCOMPARE(set.contains(digestOf(number)), number < count);
    }

    void aStateKeepsALargeDocument()
    {
        const StatePlace place;
        Crowler crowler;
        const QString steps = records("'row'", byColumns, "firm/{id}");
        const QString flags = "--no-declarations -o out.nt --state \"" + place.name() + "\" ";
        readTable(crowler, steps, 6000);
        QCOMPARE(crowler.run(flags), 0);
        const QByteArray first = crowler.read("out.nt");
        QCOMPARE(first.count('\n'), 3 * 6000);

        crowler.write("out.nt", earlier);
        QCOMPARE(crowler.run(flags + "--offline"), 0);
        QVERIFY(crowler.read("out.nt") == first);

        readTable(crowler, steps, 6001);
        QCOMPARE(crowler.run(flags + "--changes changes.rdfp"), 0);
        QCOMPARE(crowler.read("out.nt").count('\n'), 3 * 6001);
        QCOMPARE(crowler.read("changes.rdfp").count("/firm/"), 3);

        crowler.site.route("/", [](const auto &) { return TestServer::Reply{.status = 500}; });
        crowler.run(flags + "--retries 0 --allow-partial");
        QCOMPARE(crowler.read("out.nt").count('\n'), 3 * 6001);
    }

    void whatNeedsTooMuchMemoryIsRefusedByName()
    {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("A sanitizer cannot start with a limit on memory");
#endif
        Crowler crowler;
        crowler.process.setChildProcessModifier([] {
            const rlimit limit{600 << 20, 600 << 20};
            setrlimit(RLIMIT_DATA, &limit);
        });
        readTable(crowler, records("'row'", byColumns, "firm/{id}"), 10'000);
        QCOMPARE(crowler.run("--no-declarations -o out.nt"), 0);
        QCOMPARE(crowler.read("out.nt").count('\n'), 3 * 10'000);

        readTable(crowler, records("'row:nth-child(odd)'", byColumns), 10'000);
        QVERIFY(crowler.run("-o out.nt") > 0);
        QVERIFY2(crowler.messages.join(u' ').contains("needs more than one record at a time"),
                 qPrintable(crowler.messages.join(u'\n')));
    }
};

QTEST_GUILESS_MAIN(LargeDataTest)
#include "LargeDataTest.moc"
