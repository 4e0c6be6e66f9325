#include "crawler/fingerprint/Fingerprint.h"
#include "crawler/fingerprint/Names.h"
#include "tests/crawler/Crawling.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

/// `row` for each of four books, with `T` and `Y` for its title and year.
QString listOf(const QString &row)
{
    QString html;
    for (const auto &[title, year] : {std::pair("Emma", "1815"), {"Kim", "1901"}, {"Lear", "1606"}, {"Ada", "1969"}})
        html += "<p>" + QString(row).replace(u'T', title).replace(u'Y', year);
    return html;
}

Json fingerprintOn(const QString &html, const Json &step)
{
    auto page = Page::parse(html.toStdString(), "text/html", "http://test.example/", {});
    std::vector<ContextMatches> byContext;
    for (const Item &row : compileSelector("p")->select(*page, {}))
        byContext.push_back({row, compileSelector(step["selector"])->select(*page, row)});
    return Fingerprint::of({{&*page, byContext}}, step).toJson();
}

Crawled crawlRows(const QString &html, const Json &step)
{
    return crawlPage(html, "{command: 'onto-elem', selector: 'p', about: 'r', steps: [" + toQt(step.dump()) + "]}");
}

} // namespace

class FingerprintTest : public QObject
{
    Q_OBJECT

private slots:
    void namesAreSorted_data()
    {
        addTextRows({"names", "kind"},
                    {{"meaningful", "price product_main card__title views-field-title lblName text", "0"},
                     {"style", "col-md-4 text-sm mt-2 md:flex font-bold MuiTableCell-root", "1"},
                     {"varying", "post-17 Three sold-out category-news badge-success", "2"},
                     {"generated", "css-1q2w3e sc-bdVaJa Card_title__x9Fq2 Card_title__abcde _1a2B3 jss12 kXyZab", "3"},
                     {"fleeting", "active is-open row-odd ng-star-inserted", "4"}});
    }
    void namesAreSorted()
    {
        QFETCH(QString, names);
        QFETCH(QString, kind);
        for (const QString &name : names.split(u' '))
            QVERIFY2(int(kindOfName(name.toStdString())) == kind.toInt(), qPrintable(name));
    }

    void generatedNamesKeepAStem()
    {
        QCOMPARE(toQt(stemOf("Card_title__x9Fq2")), "Card_title__");
        QCOMPARE(toQt(stemOf("ctl00_Grid1_ctl02_lblName")), "_lblName");
        QCOMPARE(toQt(stemOf("post-17")), "post-");
        QCOMPARE(toQt(stemOf("css-abcdef")), "");
    }

    void aSlipIsWarnedOfAndNeverMended_data()
    {
        addTextRows(
            {"before", "selector", "after", "warning"},
            {{"the same", "<i>T</i> <i>Y</i>", "i:first-child", "<i>T II</i> <i>Y</i>", ""},
             {"a name holds", "<i class=title>T</i>", ".title", "<b>Y</b> <u class=title>T</u>", ""},
             {"a part is hidden", "<b>Name<u>s</u>:</b> <i>Y<u> is the year of T</u></i>", "i",
              "<b>Name<u hidden>s</u>:</b> <i>Y<u hidden> is the year of T</u></i>", ""},
             {"digits are raised", "<i>Y95</i>", "i", "<i>Y<span style='vertical-align: super'>95</span></i>", ""},
             {"swapped", "<i>T</i> <i>Y</i>", "i:first-child", "<i>Y</i> <i>T</i>", "another kind of value"},
             {"another class", "<i class=title>T</i>", "i", "<i class=author>T</i>", "another kind of element"},
             {"another label", "<b>Name:</b> <i>T</i>", "i", "<b>Author:</b> <i>T</i>", "stands under"},
             {"a badge", "<i class=title>T</i>", ".title", "<i class=title>T <b class=flag>new</b></i>", "has a part"},
             {"a badge among tags", "<i class=tag>T</i><i class=tag>Y</i>", ".tag",
              "<i class=tag>T</i><i class='tag red'>new</i>", "another kind of element"},
             {"more", "<i class=title>T</i>", ".title", "<i class=title>T</i><i class=title>Y</i>", "several"},
             {"gone", "<i class=title>T</i>", ".title", "<i class=name>T</i>", "finds nothing"}});
    }
    void aSlipIsWarnedOfAndNeverMended()
    {
        QFETCH(QString, before);
        QFETCH(QString, selector);
        QFETCH(QString, after);
        QFETCH(QString, warning);
        Json step{{"command", "value-of"}, {"property", "n"}, {"selector", selector.toStdString()}};
        const Crawled plain = crawlRows(listOf(after), step);
        step["fingerprint"] = fingerprintOn(listOf(before), step);
        const Crawled noted = crawlRows(listOf(after), step);
        QCOMPARE(noted.triples, plain.triples);
        QCOMPARE(noted.outcome, Outcome::Complete);
        const QStringList warnings = noted.problems.filter("may have been redesigned");
        QCOMPARE(warnings.size(), warning.isEmpty() ? 0 : 1);
        QVERIFY2(warnings.value(0).contains(warning), qPrintable(warnings.value(0)));
    }

    void onlyThePartThatIsKeptCounts()
    {
        Json step{{"command", "value-of"}, {"property", "n"}, {"selector", "i"}, {"regexp", R"(\d{4})"}};
        step["fingerprint"] = fingerprintOn(listOf("<i>T, Y</i>"), step);
        const auto warnings = [&](const QString &row) {
            return crawlRows(listOf(row), step).problems.filter("redesigned");
        };
        QCOMPARE(warnings("<i>Y saw the first edition of the much admired T</i>"), QStringList());
        COMPARE_MESSAGES(warnings("<i>T, undated</i>"), "lacks the part that the step takes");
        COMPARE_MESSAGES(warnings("<i>T, 1066, then Y</i>"), "has several values that fit");
        QCOMPARE(warnings("<i>T, Y (Y)</i>"), QStringList());
        step["regexp"] = "[A-Z][a-z]+";
        QCOMPARE(warnings("<i>T, Y</i>"), QStringList());
    }

    void aHeaderOverLooseTextIsNoRedesign()
    {
        const Json step = Json::parse(R"json({"command": "value-of", "property": "n",
            "selector": {"type": "xpath", "value": "td[1]/text()"}, "fingerprint": {"loose": true, "length": 4}})json");
        const Crawled run =
            crawlPage("<table><tr><td colspan=2>Books<tr><th>Name<th>Year<tr class=b><td>Emma<td>1815</table>",
                      "{command: 'onto-elem', selector: '.b', about: 'r', steps: [" + toQt(step.dump()) + "]}");
        QCOMPARE(run.triples, QStringList{"r n 'Emma'"});
        QCOMPARE(run.problems, QStringList());
    }

    void noTextOfThePageIsKept()
    {
        const QString html =
            listOf("<span id=zorro-row class='bg-[zorro]'><b>Zorro's:</b> <a class=zorro data-name=Zorro "
                   "href='/zorro/T?zorro'>Zorro T</a></span><input value=zorro>");
        for (const auto &[selector, attribute] :
             {std::pair("a", ""), {"a", "href"}, {"span", ""}, {"input", "value"}}) {
            for (const char *command : {"value-of", "onto-elem"}) {
                const Json step{{"command", command}, {"selector", selector}, {"attribute", attribute}};
                const QString saved = toQt(fingerprintOn(html, step).dump());
                QVERIFY2(!saved.contains("zorro", Qt::CaseInsensitive) && !saved.contains("Emma"), qPrintable(saved));
            }
        }
    }

    void oneOfTheFirstReleaseStillWorks()
    {
        const QString row = "<b>Name:</b> <i class='title small'>Old T</i>";
        Json step = Json::parse(R"({"command": "value-of", "property": "n", "selector": "i"})");
        const Json fresh = fingerprintOn(listOf(row), step);
        step["fingerprint"] = Json::parse(R"({"loose": true, "tag": "i", "caption": "Name", "names": "title",
            "styles": "small", "forms": "a", "words": "old", "texts": "words", "variety": 100, "length": 8, "rows": 4,
            "filled": 100, "most": 1, "place": 50, "samples": ["Old Emma", "Old Kim"]})");
        QCOMPARE(crawlRows(listOf(row), step).problems.filter("redesigned"), QStringList());
        COMPARE_MESSAGES(crawlRows(listOf(QString(row).replace("Name", "Author")), step).problems.filter("redesigned"),
                         "stands under another caption, \"Author\"");

        Json scenario{{"templates", Json::array({{{"steps", Json::array({step})}}})}};
        for (int time = 0; time < 2; ++time) {
            hashFingerprints(scenario);
            QCOMPARE(toQt(valueAt(scenario, "/templates/0/steps/0/fingerprint").dump()), toQt(fresh.dump()));
        }
    }

    void aDamagedFingerprintStopsNothing()
    {
        const Json damaged{{"tag", 5}, {"names", {1, 2}}, {"rows", -1e300}, {"samples", {nullptr}}, {"later", true}};
        const Crawled run =
            crawlRows("<p><i>Emma</i>",
                      {{"command", "value-of"}, {"property", "n"}, {"selector", "i"}, {"fingerprint", damaged}});
        QCOMPARE(run.triples, QStringList{"r n 'Emma'"});
        QCOMPARE(run.problems, QStringList());
    }
};

QTEST_GUILESS_MAIN(FingerprintTest)
#include "FingerprintTest.moc"
