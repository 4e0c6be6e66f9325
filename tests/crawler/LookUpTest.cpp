#include "crawler/base/Json.h"
#include "crawler/lookup/Decisions.h"
#include "tests/crawler/Crowler.h"
#include "tests/support/ReconciliationStandIn.h"
#include "tests/support/TextRows.h"

#include <QStringEncoder>

using namespace sowl;

namespace {

const QString inSheet = "location: 't.csv', key: 'Name', value: 'IRI'";
const QByteArray towns =
    "Name,IRI\nČeský Brod,http://towns.example/1\nNewton,http://towns.example/2\nNewton,http://towns.example/3\n";

/// Links each of `texts`, which have `|` between them, through one look-up.
struct Linking : Crowler
{
    Linking(const QString &texts, const QString &lookUp, const QString &keys = "type: 'iri'")
    {
        show(texts);
        write(
            "s.sowl",
            QString("{ontology: {base: 'http://test.example/', imports: [{prefix: 't', uri: 'http://towns.example/'}]},"
                    "lookups: {town: {%1}}, call-template: {name: 'p', url: '%2'}, templates: [{name: 'p', steps: ["
                    "{command: 'onto-elem', typeof: 'T', selector: 'li', about: {command: 'value-of', attribute: "
                    "'id'}, steps: ["
                    "{command: 'value-of', property: 'n', attribute: 'id'},"
                    "{command: 'value-of', property: 'in', selector: '.', lookup: 'town', %3}]}]}]}")
                .arg(lookUp, site.url(), keys)
                .toUtf8());
    }

    void show(const QString &texts)
    {
        QString html = "<!DOCTYPE html><meta charset=utf-8>";
        for (int id = 100; const QString &text : texts.split(u'|'))
            html += QString("<li id=r%1>%2").arg(id++).arg(text.toHtmlEscaped());
        site.serve("/", html.toUtf8());
    }

    int link(const QString &flags = {}) { return run("--no-declarations -o out.nt --report r.json " + flags); }

    /// Each record's link without the towns' namespace, or `-`.
    QString links() const
    {
        QMap<QString, QString> found;
        for (const QString &line : QString(read("out.nt")).split(u'\n', Qt::SkipEmptyParts)) {
            QString &link = found[line.section(u' ', 0, 0)];
            if (line.section(u' ', 1, 1).endsWith("/in>"))
                link = line.section(u' ', 2, -2).remove("<http://towns.example/").remove(u'>');
            link = link.isEmpty() ? "-" : link;
        }
        return found.values().join(u' ');
    }

    Json report() const { return Json::parse(read("r.json").toStdString()); }
    QString said() const { return messages.join(u'\n'); }
};

} // namespace

class LookUpTest : public QObject
{
    Q_OBJECT

private slots:
    void missesAndTiesAreNoValuesAndAreReported()
    {
        Linking crowler("ČESKÝ\u00A0 brod|Newton|Atlantis|Atlantis|českýbrod", inSheet);
        crowler.write("t.csv", towns);
        for (const char *flags : {"", "--state st", "--state st"}) {
            QCOMPARE(crowler.link(flags), 0);
            QCOMPARE(crowler.links(), "1 - - - 1");
            QCOMPARE(crowler.messages.filter("has no entry for \"Atlantis\"").size(), 1);
            QCOMPARE(crowler.messages.filter("has several entries for \"Newton\"").size(), 1);
            const Json listed = crowler.report()["lookups"];
            QCOMPARE(listed["misses"].size(), 1);
            QVERIFY(listed["misses"][0]["value"] == "Atlantis" && listed["misses"][0]["count"] == 2);
            QVERIFY(listed["ties"][0]["value"] == "Newton");
        }
    }

    void aSheetIsReadAsItIsSaved_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const QString text = QString::fromUtf8(towns);
        const auto row = [](const char *name, const QByteArray &bytes) { QTest::newRow(name) << bytes; };
        row("Excel's UTF-8", "\xEF\xBB\xBF" + QByteArray(towns).replace(',', ';').replace("\n", "\r\n"));
        row("Excel's Unicode text", QStringEncoder(QStringEncoder::Utf16LE,
                                                   QStringEncoder::Flag::WriteBom)(QString(text).replace(u',', u'\t')));
        row("decomposed", text.normalized(QString::NormalizationForm_D).toUtf8());
        row("a title above", "Towns of the region\n\n" + towns);
        row("spaces and case", QByteArray(towns).replace("Name,IRI", " name , iri").replace(",http", " , http"));
        row("a row twice", towns + "český brod,http://towns.example/1\n");
        row("a row without a value", towns + "Český Brod,\n");
        row("a prefix", QByteArray(towns).replace("http://towns.example/", "t:"));
    }
    void aSheetIsReadAsItIsSaved()
    {
        QFETCH(QByteArray, bytes);
        Linking crowler("Český Brod|Newton", inSheet);
        crowler.write("t.csv", bytes);
        QVERIFY2(crowler.link() == 0, qPrintable(crowler.said()));
        QCOMPARE(crowler.links(), "1 -");
    }

    void theRulesOfTables_data()
    {
        const QString list =
            "@prefix s: <http://www.w3.org/2004/02/skos/core#> . @prefix t: <http://towns.example/> ."
            "t:1 s:prefLabel 'Prague'@en, 'Praha'@cs; s:notation '554782'; t:code 'PHA' ."
            "t:2 s:hiddenLabel 'Brunn'; <http://www.w3.org/2000/01/rdf-schema#label> 'Brno' . [] s:prefLabel 'Brno' .";
        addTextRows(
            {"file", "content", "lookUp", "keys", "texts", "links"},
            {{"columns in turn", "t.csv", "Name,Old,IRI\nA,B,t:1\nB,C,t:2",
              "location: 't.csv', key: ['Name', 'Old'], value: 'IRI'", "type: 'iri'", "B|C|A", "2 2 1"},
             {"after the map", "t.csv", towns, inSheet, "type: 'iri', map: {CB: 'Český Brod'}", "CB|český brod", "1 1"},
             {"before the default", "t.csv", towns, inSheet, "type: 'iri', text: 't:0'", "Český Brod|X", "1 0"},
             {"a text", "t.csv", "Name,IRI\nA,007\nB,8", inSheet, "", "A|B", "\"007\" \"8\""},
             {"no IRI", "t.csv", "Name,IRI\nA,007\nB,t:8", inSheet, "type: 'iri'", "A|B", "- 8"},
             {"SKOS", "t.ttl", list, "location: 't.ttl'", "", "prague|PRAHA|554 782|Brunn|Brno|PHA", "1 1 1 2 2 -"},
             {"its own keys", "t.ttl", list, "location: 't.ttl', key: 't:code'", "", "PHA|Praha", "1 -"}});
    }
    void theRulesOfTables()
    {
        QFETCH(QString, file);
        QFETCH(QString, content);
        QFETCH(QString, lookUp);
        QFETCH(QString, keys);
        QFETCH(QString, texts);
        Linking crowler(texts, lookUp, keys);
        crowler.write(file, content.toUtf8());
        QVERIFY2(crowler.link() == 0, qPrintable(crowler.said()));
        QTEST(crowler.links(), "links");
    }

    void aFaultyLookUpIsRefused_data()
    {
        addTextRows(
            {"lookUp", "message"},
            {{"no file", "location: 'gone.csv', key: 'a', value: 'b'", "gone.csv: No such file"},
             {"a folder", "location: '.'", "it is no file"},
             {"an empty variable", "location: '${none}', key: 'Name', value: 'IRI'", "names no file"},
             {"no column", "location: 't.csv', key: 'Town', value: 'IRI'", "no column \"Town\", but \"Name\", \"IRI\""},
             {"no key", "location: 't.csv'", "needs the columns"},
             {"an address", "location: 'https://towns.example/t.ttl'", "download it"},
             {"both", inSheet + ", service: 'http://towns.example/'", "either"},
             {"no address", "service: 'towns'", "begins with https"},
             {"relative IRIs", "location: 'own.ttl'", "give it a base"},
             {"other decisions", inSheet + ", decisions: 't.csv'", "must name the columns"},
             {"decisions in any file", inSheet + ", decisions: 'own.ttl'", "ends in .csv"},
             {"decisions as the result", inSheet + ", decisions: 'd.csv'", "name the same file"}});
    }
    void aFaultyLookUpIsRefused()
    {
        QFETCH(QString, lookUp);
        QFETCH(QString, message);
        Linking crowler("Newton", lookUp);
        crowler.write("t.csv", towns);
        crowler.write("own.ttl", "<#a> <http://www.w3.org/2000/01/rdf-schema#label> 'Newton' .");
        QCOMPARE(crowler.run("-o out.nt --report d.csv --set none="), 2);
        QVERIFY2(crowler.said().contains(message), qPrintable(crowler.said()));
        QCOMPARE(crowler.read("out.nt"), earlier);
    }

    void aChangedFileChangesPagesThatTheStateHas()
    {
        Linking crowler("Newton|Orby|Český Brod", inSheet + ", decisions: 'd.csv'");
        crowler.write("t.csv", towns);
        QCOMPARE(crowler.link("--state st"), 0);
        crowler.write("t.csv", towns + "Orby,t:4");
        QCOMPARE(crowler.link("--state st"), 0);
        QCOMPARE(crowler.links(), "- 4 1");
        crowler.write("d.csv", "Link;Value\r\nt:3;newton\r\n;Český Brod\r\n");
        QCOMPARE(crowler.link("--state st"), 0);
        QCOMPARE(crowler.links(), "3 4 -");
        QVERIFY2(!crowler.said().contains("look-up"), qPrintable(crowler.said()));
    }

    void decisionsKeepWhatElseTheirFileHas()
    {
        using enum Decision::By;
        const Crowler place;
        const QString file = place.folder.filePath("d.csv");
        place.write("d.csv", "value;link;note\nA;t:1;\"Seen; sure\"\nB;t:2;\n");
        QVERIFY(!recordDecisions(file,
                                 {{"a", "t:9", "", Service}, {"b", "", "", Nobody}, {"=1+1", "t:3", "@x"}, {"C", ""}}));
        QCOMPARE(
            place.read("d.csv"),
            "\xEF\xBB\xBFvalue,link,name,by,note\r\nA,t:1,,,\"Seen; sure\"\r\n'=1+1,t:3,'@x,user,\r\nC,,,user,\r\n");
        QVERIFY(readDecisions(file)->entries.find("=1+1") == std::vector<std::string_view>{"t:3"});
        QVERIFY(!recordDecisions(file, {{"A", "", "", Nobody}, {"=1+1", "", "", Nobody}, {"C", "", "", Nobody}}));
        QVERIFY(readDecisions(file)->entries.isEmpty());
    }

    void aServiceIsAskedInBatchesAndOnceForEachValue()
    {
        QList<ReconciliationStandIn::Entity> entities{
            {"x", "Newton"}, {"y", "Newton"}, {"z", "Upper Orby"}, {"r", "Town & 7", "river"}};
        QStringList texts{"Newton", "Orby"};
        QStringList links{"-", "-"};
        for (int id = 0; id < 90; ++id) {
            if (id < 45)
                entities += {QString("Q%1").arg(id), QString("Town & %1").arg(id)};
            texts += QString(id < 45 ? "Town & %1" : "TOWN & %1").arg(id % 45);
            links += QString("Q%1").arg(id % 45);
        }
        const ReconciliationStandIn service(entities);
        Linking crowler(texts.join(u'|'), "service: '" + service.address() + "', type: 'town', decisions: 'd.csv'", "");
        QVERIFY2(crowler.link("--state st") == 0, qPrintable(crowler.said()));
        QCOMPARE(crowler.links(), links.join(u' '));
        QList<QStringList> batches{texts.mid(0, 20), texts.mid(20, 20), texts.mid(40, 7)};
        for (QStringList &batch : batches)
            batch.sort();
        QCOMPARE(service.batches(), batches);
        QVERIFY(crowler.said().contains("no sure match for \"Orby\"")
                && crowler.said().contains("several entries for \"Newton\""));

        QCOMPARE(crowler.link("--state st"), 0);
        QCOMPARE(crowler.links(), links.join(u' '));
        QCOMPARE(service.batches().mid(3), (QList<QStringList>{{"Newton", "Orby"}}));

        crowler.write("d.csv", crowler.read("d.csv") + "Newton,t:y\nOrby,\n");
        const qsizetype asked = service.server.requests().size();
        for (const char *flags : {"--state st", "--state st --offline"}) {
            QCOMPARE(crowler.link(flags), 0);
            QCOMPARE(crowler.links(), "y " + links.mid(1).join(u' '));
            QCOMPARE(service.server.requests().size(), asked);
        }
    }

    void aBatchThatIsTooLargeIsHalved()
    {
        const ReconciliationStandIn service({{"a b", "A"}, {"http://towns.example/e", "E"}},
                                            {{"identifierSpace", "http://towns.example/about"},
                                             {"view", QJsonObject{{"url", "http://towns.example/v/{{id}}"}}}},
                                            2);
        Linking crowler("A|B|C|D|E", "service: '" + service.address() + "'");
        QVERIFY2(crowler.link() == 0, qPrintable(crowler.said()));
        QCOMPARE(crowler.links(), "v/a%20b - - - e");
    }

    void aFailingServiceMakesTheRunPartial_data()
    {
        addTextRows({"status", "cause"},
                    {{"a refusal", "403", "HTTP status 403"}, {"no results", "200", "no result for \"B\""}});
    }
    void aFailingServiceMakesTheRunPartial()
    {
        QFETCH(QString, status);
        QFETCH(QString, cause);
        ReconciliationStandIn service({{"1", "A"}, {"2", "B"}});
        Linking crowler("A", "service: '" + service.address() + "', decisions: 'd.csv'");
        QCOMPARE(crowler.link("--state st"), 0);
        service.failure = status.toInt();
        crowler.show("A|B");
        for (int week = 0; week < 2; ++week) {
            QCOMPARE(crowler.link("--state st"), 1);
            QVERIFY(crowler.report()["verdict"] == "partial");
            QVERIFY2(crowler.said().contains(cause), qPrintable(crowler.said()));
            QCOMPARE(crowler.links(), "1");
        }
        service.failure = 0;
        QCOMPARE(crowler.link("--state st"), 0);
        QCOMPARE(crowler.links(), "1 2");
    }

    void aSecretGoesToNoServiceAndIntoNoReport()
    {
        const ReconciliationStandIn service({{"1", "A"}, {"2", "B"}});
        Linking crowler("A|key s3cr3t-value", "service: '" + service.address() + "?k=${token}', decisions: 'd.csv'");
        QCOMPARE(crowler.link("--set token=s3cr3t-value"), 0);
        QCOMPARE(service.batches(), (QList<QStringList>{{"A"}}));
        QVERIFY(!(crowler.read("r.json") + crowler.read("d.csv") + crowler.said().toUtf8()).contains("s3cr3t"));
    }
};

QTEST_GUILESS_MAIN(LookUpTest)
#include "LookUpTest.moc"
