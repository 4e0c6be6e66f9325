#include "crawler/base/Json.h"
#include "tests/crawler/Crowler.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

/// A list of two mills with a page each, of which the second has `year`.
struct Mills : Crowler
{
    Mills(const QByteArray &rule, const QByteArray &year)
    {
        site.serve("/", "<li><a href=/a>A</a><li><a href=/b>B</a>");
        site.serve("/a", "<h1>A</h1><i>1790</i>");
        site.serve("/b", "<h1>B</h1><i>" + year + "</i>");
        write(
            "shapes.ttl",
            "@prefix sh: <http://www.w3.org/ns/shacl#> . @prefix : <http://test.example/> ."
            "@prefix xsd: <http://www.w3.org/2001/XMLSchema#> . [] sh:targetClass :Mill; sh:property [sh:path :built; "
                + rule + "] .");
        write("s.sowl",
              "{ontology: {base: 'http://test.example/'}, settings: {shapes: 'shapes.ttl'}, call-template: {name: "
              "'list', url: '"
                  + site.url().toUtf8()
                  + "'}, templates: [{name: 'list', steps: [{command: 'onto-elem', typeof: 'Mill', selector: 'li',"
                    "about: 'mill/{name}', steps: [{command: 'value-of', property: 'name', selector: 'a'},"
                    "{command: 'call-template', name: 'one', selector: 'a'}]}]},"
                    "{name: 'one', steps: [{command: 'value-of', property: 'title', selector: 'h1'},"
                    "{command: 'value-of', property: 'built', selector: 'i', type: 'xsd:integer'}]}]}");
    }

    Json report() const { return Json::parse(read("r.json").toStdString()); }
};

} // namespace

class ShapesTest : public QObject
{
    Q_OBJECT

private slots:
    void aViolationNamesItsRecordStepAndPage()
    {
        Mills mills("sh:maxInclusive 2000", "17900");
        QCOMPARE(mills.run("-o out.nt --site www --report r.json"), 1);
        QCOMPARE(mills.read("out.nt"), earlier);
        QVERIFY(mills.read("out.partial.nt").contains("17900") && !QFile::exists(mills.folder.filePath("www")));
        const Json report = mills.report();
        QVERIFY(report["causes"] == Json::array({"shapes"}) && report["pages"]["failed"] == 0);
        const Json &violation = report["failures"]["shape"]["first"][0];
        QCOMPARE(toQt(textOf(violation, "address")), mills.site.url("/b"));
        QCOMPARE(toQt(textOf(violation, "step")), "/templates/1/steps/1");
        const QString message = toQt(textOf(violation, "message"));
        QVERIFY2(message.contains("mill/B") && message.contains("built") && message.contains("17900"),
                 qPrintable(message));

        QCOMPARE(mills.run("-o out.nt --allow-partial"), 1);
        QVERIFY(mills.read("out.nt").contains("17900"));
    }

    void theVerdictFollowsTheShapes_data()
    {
        addTextRows({"rule", "year", "flags", "status", "message"},
                    {{"conforming", "sh:minCount 1; sh:datatype xsd:integer", "1800", "", "0", ""},
                     {"a missing value", "sh:minCount 1", "", "", "1", "a value is required"},
                     {"a warning", "sh:minCount 1; sh:severity sh:Warning", "", "", "0", "a value is required"},
                     {"a page that was left out", "sh:minCount 1", "1800", "--max-pages 2", "0", ""},
                     {"an ill-formed shape", "sh:minCount 'one'", "1800", "", "2", "shapes.ttl"}});
    }
    void theVerdictFollowsTheShapes()
    {
        QFETCH(QString, rule);
        QFETCH(QString, year);
        QFETCH(QString, flags);
        QFETCH(QString, status);
        QFETCH(QString, message);
        Mills mills(rule.toUtf8(), year.toUtf8());
        QCOMPARE(mills.run("-o out.nt " + flags), status.toInt());
        QCOMPARE(mills.read("out.nt") == earlier, status != "0");
        const QString said = mills.messages.join(u'\n');
        QVERIFY2(message.isEmpty() ? !said.contains("built") : said.contains(message), qPrintable(said));
    }

    void whatTheStateKeepsIsCheckedToo()
    {
        Mills mills("sh:minCount 1; sh:maxInclusive 2000", "1800");
        QCOMPARE(mills.run("-o out.nt --state st"), 0);
        mills.site.route("/b", [](const auto &) { return TestServer::Reply{{}, 403}; });
        QCOMPARE(mills.run("-o out.nt --state st --report r.json"), 1);
        QVERIFY(mills.report()["verdict"] == "whole");
        mills.write("shapes.ttl", mills.read("shapes.ttl").replace("2000", "1795"));
        QCOMPARE(mills.run("-o out.nt --state st --report r.json"), 1);
        QVERIFY(mills.report()["causes"] == Json::array({"shapes"}));
    }
};

QTEST_GUILESS_MAIN(ShapesTest)
#include "ShapesTest.moc"
