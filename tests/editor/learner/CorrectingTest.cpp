#include "editor/authoring/drops/Correcting.h"
#include "editor/authoring/drops/ElementDrops.h"
#include "editor/authoring/drops/RowExclusion.h"
#include "editor/authoring/suggest/Draft.h"
#include "editor/authoring/values/Separators.h"
#include "tests/editor/learner/Drafting.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

const Vocabulary none;
const Path records = "/templates/0/steps/0";
const Path value = records + "/steps/0";

Drop dropWith(const QString &html, const QString &step)
{
    Drop drop = dropOn(html, none);
    const Json keys = Json::parse(QString(step).replace(u'\'', u'"').toStdString());
    insertStep(drop.scenario, {"/templates/0"},
               {{"command", "onto-elem"}, {"typeof", "T"}, {"selector", ".r"}, {"steps", Json::array({keys})}});
    return drop;
}

NodeId recordAt(const Drop &drop, int index)
{
    return drop.finderUnder(records).contexts().at(size_t(index)).node;
}

} // namespace

class CorrectingTest : public QObject
{
    Q_OBJECT

private slots:
    // A correction is `>text` for a click, and `row=text` for typing.
    void aCorrectionKeepsWhatWasRight_data()
    {
        addTextRows(
            {"page", "keys", "corrections", "values"},
            {{"another tag in one record",
              "<p class=r><b>1</b> <i>Ann</i><p class=r><b>2</b> <u>Bo</u><p class=r><b>3</b> <i>Cy</i>",
              "'selector': 'i'", ">Bo", "Ann|Bo|Cy"},
             {"a place that slips",
              "<p class=r><i>Ann</i> <b>1</b><p class=r><i class=flag>New</i> <i>Bo</i> <b>2</b><p class=r><i>Cy</i> "
              "<b>3</b>"
              "<p class=r><i class=flag>Old</i> <i>Di</i> <b>4</b>",
              "'selector': 'i:first-child'", ">Bo", "Ann|Bo|Cy|Di"},
             {"a value in a sentence",
              "<p class=r><b>1</b> <i>2 May 2020</i><p class=r><b>2</b> moved to 9 May 2020 by vote<p class=r><b>3</b> "
              "<i>4 May 2020</i>",
              "'selector': 'i', 'type': 'xsd:date'", "1=2020-05-09", "2020-05-02|2020-05-09|2020-05-04"},
             {"no such value",
              "<p class=r><b>1</b> <i>Ann</i><p class=r><b>2</b> <i class=ad>Buy</i><p class=r><b>3</b> <i>Cy</i>",
              "'selector': 'i'", "1=", "Ann|Cy"},
             {"a group's heading",
              "<h2>Poems</h2><p class=r><b>1</b><p class=r><b>2</b><h2>Plays</h2><p class=r><b>3</b>",
              "'selector': 'b'", "1=Poems", "Poems|Poems|Plays"},
             {"the end of a range as the page has it", "<p class=r><i>3–5 May 2024</i><p class=r><i>9 June 2024</i>",
              "'selector': 'i', 'type': 'xsd:date'", "0=5 May 2024", "2024-05-05|2024-06-09"},
             {"its start as the table would", "<p class=r><i>3–5 May 2024</i><p class=r><i>9 June 2024</i>",
              "'selector': 'i', 'type': 'xsd:date'", "0=2024-05-03", "2024-05-03|2024-06-09"},
             {"the start of a range whose end ends like it", "<p class=r><i>5–15</i><p class=r><i>7</i>",
              "'selector': 'i', 'type': 'xsd:integer'", "0=5", "5|7"},
             {"a text without its footnote mark",
              "<p class=r><b>1</b> <i>Old.<sup>[1]</sup></i><p class=r><b>2</b> <i>Torn.<sup>[2]</sup> Mended.</i>",
              "'selector': 'b'", "0=Old.", "Old.|Torn. Mended."},
             {"a year of a range, in a text",
              "<p class=r><i>1780–1925</i><p class=r><i>1851-1904</i><p class=r><i>1874–98</i>", "'selector': 'i'",
              "0=1925", "1925|1904|1898"},
             {"a link",
              "<p class=r><a href=/a>Agenda</a> <a href=/m>Minutes</a><p class=r><a href=/a2>Agenda</a> <a "
              "href=/m2>Minutes</a>",
              "'selector': 'a:first-child', 'attribute': 'href', 'type': 'iri'", ">Minutes", "</m>|</m2>"}});
    }
    void aCorrectionKeepsWhatWasRight()
    {
        QFETCH(QString, page);
        QFETCH(QString, keys);
        QFETCH(QString, corrections);
        QFETCH(QString, values);
        Drop drop = dropWith(page, "{'command': 'value-of', 'property': 'v', " + keys + u'}');
        const Dropped step =
            corrections.startsWith(u'>')
                ? correctByPointing(drop, value, elementWith(drop.document(), corrections.mid(1).toStdString()))
                : correctByTyping(drop, value, recordAt(drop, corrections.left(1).toInt()), corrections.mid(2));
        QVERIFY2(step, qPrintable(drop.dialogue.notices().join(u' ')));
        const QString found = recordsOn(drop.scenario, page).join(u'|').remove("T v=");
        QVERIFY2(found == values, qPrintable(found + u'\n' + toQt(drop.at(records).dump())));
    }

    void leavingARowOutLeavesOutNoRecord_data()
    {
        addTextRows({"rows", "row", "left"}, {{"empty rows go together, and one without a link stays",
                                               "A,<a href=/a>Maps</a>,1;B,unused,;C,Diary,2;D,<a "
                                               "href=/d>Deeds</a>,3;E,withdrawn,;F,<a href=/f>Wills</a>,4",
                                               "1", "A C D F"},
                                              {"a total like any row", "A,Maps,1;B,Deeds,2;Sum,all,3", "2", "A B"},
                                              {"a row that lacks one value, as another does",
                                               "A,Maps,1;B,Deeds,;C,Wills,3;D,Rolls,;E,Seals,5", "1", "A C D E"},
                                              {"quotation marks", "A,Maps,1;B,\"Ann's\",2;C,Wills,3", "1", "A C"}});
    }
    void leavingARowOutLeavesOutNoRecord()
    {
        QFETCH(QString, rows);
        QFETCH(QString, row);
        QFETCH(QString, left);
        const QString page =
            "<table><tr class=r><td>" + rows.replace(u',', "<td>").replace(u';', "<tr class=r><td>") + "</table>";
        Drop drop = dropWith(page, "{'command': 'value-of', 'property': 'a', 'selector': 'td:nth-child(1)'}");
        for (const char *selector : {"td:nth-child(2)", "td:nth-child(3)", "a"})
            insertStep(drop.scenario, {records}, {{"command", "value-of"}, {"property", "b"}, {"selector", selector}});
        QVERIFY(excludeRecord(drop, records, recordAt(drop, row.toInt())));
        QStringList found;
        for (const QString &record : recordsOn(drop.scenario, page))
            found += record.section(u' ', 1, 1).mid(2);
        QVERIFY2(found.join(u' ') == left,
                 qPrintable(found.join(u' ') + toQt(drop.step(records)[key::selector].dump())));
    }

    void leavingARowOutKeepsTheSparseRecordsOfOtherPages()
    {
        const auto pageOf = [](QString rows) {
            return "<table><tr class=r><td>" + rows.replace(u',', "<td>").replace(u';', "<tr class=r><td>")
                   + "</table>";
        };
        Drop drop = dropWith(pageOf("A,<a href=/a>Maps</a>,1,x;B,unused,,;C,<a href=/c>Deeds</a>,3,y"),
                             "{'command': 'value-of', 'property': 'a', 'selector': 'td:nth-child(1)'}");
        for (const char *selector : {"a", "td:nth-child(3)", "td:nth-child(4)"})
            insertStep(drop.scenario, {records}, {{"command", "value-of"}, {"property", "b"}, {"selector", selector}});
        QVERIFY(excludeRecord(drop, records, recordAt(drop, 1)));
        QStringList found;
        for (const QString &record : recordsOn(drop.scenario, pageOf("D,Diary,4,;E,withdrawn,,;F,Wills,,z")))
            found += record.section(u' ', 1, 1).mid(2);
        QCOMPARE(found, QStringList({"D", "F"}));
    }

    void aListIsSplitAsAReaderWould_data()
    {
        addTextRows({"language", "text", "parts"},
                    {{"commas and a conjunction", "en", "Ann Lee, Bo Ek, and Cy", "Ann Lee|Bo Ek|Cy"},
                     {"inverted names", "en", "Lee, A.; Ek, B.", "Lee, A.|Ek, B."},
                     {"Czech", "cs", "Eva Malá, Jan Novák a Petr Král", "Eva Malá|Jan Novák|Petr Král"},
                     {"a label", "de", "Mit: Anna und Bernd", "Anna|Bernd"},
                     {"remarks in brackets", "en", "Ann (violin, viola), Bo (cello)", "Ann (violin, viola)|Bo (cello)"},
                     {"thousands", "en", "1,200 maps, 3,400 prints", "1,200 maps|3,400 prints"},
                     {"one thing", "en", "Sandra Band", ""}});
    }
    void aListIsSplitAsAReaderWould()
    {
        QFETCH(QString, language);
        QFETCH(QString, text);
        QFETCH(QString, parts);
        const std::vector<WayToSplit> ways = waysToSplit({text}, text, language.toStdString());
        QCOMPARE(ways.empty() ? QString() : ways.front().parts.join(u'|'), parts);
    }

    void aNameInTheRecordsOwnLinkIsNotTheRecord_data()
    {
        addTextRows({"record", "about"},
                    {{"the record is the link", "<a class=r href=/e%1><b>Gig %1</b> <i>%2</i></a>", "."},
                     {"the link fills the record", "<div class=r><a href=/e%1><b>Gig %1</b> <i>%2</i></a></div>", "a"},
                     {"a second link to it",
                      "<div class=r><a class=own href=/e%1>Gig %1</a> with <a href=/e%1>%2</a></div>", ".own"},
                     {"its title", "<div class=r><h3><a href=/e%1>%2</a></h3> <b>Gig %1</b></div>", "a"}});
    }
    void aNameInTheRecordsOwnLinkIsNotTheRecord()
    {
        QFETCH(QString, record);
        QFETCH(QString, about);
        const QString page = record.arg("1", "Ann") + record.arg("2", "Bo") + record.arg("3", "Cy");
        Drop drop = dropWith(page, "{'command': 'onto-elem', 'rel': 'performer', 'typeof': 'Person'}");
        drop.step(records).set(
            key::about,
            {{"command", "value-of"}, {"selector", about.toStdString()}, {"attribute", "href"}, {"type", "iri"}});
        QVERIFY(dropElement(drop, elementWith(drop.document(), "Bo"), value));
        QCOMPARE(toQt(drop.step(value).text(key::about)), "person/{rdfs:label|slug}");
        QCOMPARE(recordsOn(drop.scenario, page).join(u'|'),
                 "T performer=[Person label=Ann]|T performer=[Person label=Bo]|T performer=[Person label=Cy]");
    }

    void aDraftIsIdentifiedOnlyByWhatWillLast_data()
    {
        addTextRows(
            {"rows", "pager", "hole"},
            {{"the shortest", "Code;Emma Woodhouse,B-12;Kim of Lahore,C-7;King Lear,A-1", "", "{code|slug}"},
             {"a code that repeats", "Code;Emma Woodhouse,B-12;Kim of Lahore,B-12;King Lear,A-1", "", "{title|slug}"},
             {"a title on a list with more pages", "Pages;Emma Woodhouse,120;Kim of Lahore,7;King Lear,31",
              "<div class=pager><a href=/2>Next</a></div>", ""},
             {"a count", "Pages;Emma,120;Emma,7;Lear,31", "", ""}});
    }
    void aDraftIsIdentifiedOnlyByWhatWillLast()
    {
        QFETCH(QString, rows);
        QFETCH(QString, pager);
        QFETCH(QString, hole);
        const QString page =
            "<table><tr><th>Title<th>" + rows.replace(u',', "<td>").replace(u';', "<tr><td>") + "</table>" + pager;
        const Result<Draft> draft = draftScenario({dropOn(page, none).scenario, none}, pageOf(page));
        QVERIFY(draft);
        QString about;
        forEachNode(draft->scenario, {},
                    [&](const Path &node) { about += toQt(StepRef(draft->scenario, node).text(key::about)); });
        QCOMPARE(about.section(u'/', 1), hole);
    }
};

QTEST_GUILESS_MAIN(CorrectingTest)
#include "CorrectingTest.moc"
