#include "editor/authoring/drops/Correcting.h"
#include "editor/authoring/drops/ElementDrops.h"
#include "editor/authoring/learner/Lesson.h"
#include "editor/authoring/suggest/MappingSteps.h"
#include "tests/editor/learner/Drafting.h"
#include "tests/support/TextRows.h"

#include <QRandomGenerator>

using namespace sowl;

namespace {

const Vocabulary none;
const Path init = "/templates/0";

Path dragRecords(Drop &drop, const Path &owner, const std::string &text, const Json &keys)
{
    Json step = keys;
    step["command"] = "onto-elem";
    const Path path = insertStep(drop.scenario, {owner}, step);
    return dropElement(drop, elementWith(drop.document(), text), path).value_or(Path());
}

bool dragValue(Drop &drop, const Path &owner, const std::string &property, const std::string &text)
{
    const Path step = insertStep(drop.scenario, {owner}, {{"command", "value-of"}, {"property", property}});
    return dropElement(drop, elementWith(drop.document(), text), step).has_value();
}

/// A list in which no two values are the same, so that one from a neighbour shows.
struct RandomList
{
    using Values = QMap<QString, QString>;

    explicit RandomList(quint32 seed)
    {
        QRandomGenerator random(seed);
        const QStringList frames{"<ul>|<li>%1</li>|</ul>",
                                 "<div>|<div class=talk>%1</div>|</div>",
                                 "<main>|<article>%1</article>|</main>",
                                 "<table>|<tr><td>%1</td></tr>|</table>",
                                 "<div>|%1|</div>",
                                 "|%1|"};
        const QStringList frame = frames[random.bounded(int(frames.size()))].split(u'|');
        const QStringList styles{"<p class=%2>%1</p>",
                                 "<span class=%2>%1</span> ",
                                 "<b>%2:</b> <span>%1</span><br>",
                                 "<b>%2:</b> %1<br>",
                                 "<div class=%2><span><span>%1</span></span></div>",
                                 "<dl><dt>%2<dd>%1</dl>",
                                 "<%3>%1</%3> "};
        const QMap<QString, QString> tags{{"date", "time"}, {"speaker", "cite"}, {"town", "address"}};
        QMap<QString, QString> styleOf;
        for (const QString &field : tags.keys())
            styleOf[field] =
                QString(styles[random.bounded(int(styles.size()))]).replace("%2", field).replace("%3", tags[field]);
        const bool hasGroups = random.bounded(2) == 0;
        const QStringList syllables{"ba", "do", "ki", "lu", "me", "no", "ra", "si", "tu", "vo", "wa", "ze"};

        html = "<h1>Talks</h1>";
        QString group;
        const int count = random.bounded(6, 13);
        for (int row = 0; row < count; ++row) {
            if (row == 0 || (hasGroups && (row == 3 || random.bounded(4) == 0))) {
                group = hasGroups ? "Hall " + syllables[row] : QString();
                html += (row > 0 ? frame[2] : "") + (hasGroups ? "<h2>" + group + "</h2>" : "") + frame[0];
            }
            Values values{{"name", "On " + syllables[row] + "maps"}};
            const Values all{{"date", QString("%1 May 2020").arg(row + 1)},
                             {"speaker", "Ann Mc" + syllables[row]},
                             {"town", "Ex" + syllables[row]}};
            QString content = "<h3>" + values["name"] + "</h3>";
            for (const QString &field : all.keys()) {
                // Each field is in two records at least, and each record has one.
                if (random.bounded(3) > 0 || row % 3 == all.keys().indexOf(field))
                    content += styleOf[field].arg(values[field] = all[field]);
            }
            if (hasGroups)
                values["hall"] = group;
            html += frame[1].arg(content);
            records += values;
        }
        html += frame[2];
        for (const QString &field : QStringList{"name", "date", "speaker", "town", "hall"}) {
            const auto lacksIt = [&](const Values &values) { return !values.contains(field); };
            QList<Values> holders = records;
            holders.removeIf(lacksIt);
            if (!holders.isEmpty())
                pointed[field] = holders[random.bounded(int(holders.size()))][field];
        }
    }

    QStringList expected() const
    {
        QStringList lines;
        for (const Values &values : records) {
            QStringList pairs;
            for (const QString &field : values.keys())
                pairs += field + u'=' + values[field];
            lines += pairs.join(u' ');
        }
        return lines;
    }

    QString html;
    QList<Values> records;
    Values pointed;
};

} // namespace

/// A step gives the value that was pointed at in the record where it stands, and never a neighbour's.
class PointingTest : public QObject
{
    Q_OBJECT

private slots:
    void aDayAmongTheItemsGoesToThoseUnderIt_data()
    {
        addTextRows({"day"}, {{"the first", "1 May 2020"}, {"one over two", "3 May 2020"}, {"the last", "6 May 2020"}});
    }
    void aDayAmongTheItemsGoesToThoseUnderIt()
    {
        QFETCH(QString, day);
        QString html = "<h1>Talks</h1><ul>";
        QStringList expected;
        int number = 0;
        for (const QString &talks : QStringList{"Inks", "Quills", "Vellum Paper", "Wax", "Ribbons", "Boxes"}) {
            html += QString("<li class=when>%1 May 2020</li>").arg(++number);
            for (const QString &talk : talks.split(u' ')) {
                html += QString("<li><a href=%1>%1</a> <i>Town hall</i></li>").arg(talk);
                expected += QString("Talk date=%1 May 2020 name=%2").arg(number).arg(talk);
            }
        }
        Drop drop = dropOn(html, none);
        const Path talk = dragRecords(drop, init, "Quills", {{"typeof", "Talk"}});
        QVERIFY(dragValue(drop, talk, "name", "Quills") && dragValue(drop, talk, "date", day.toStdString()));
        QCOMPARE(recordsOn(drop.scenario, html), expected);
    }

    void aTownHangsOnItsOwnVenue_data() { addTextRows({"town"}, {{"the first", "Wells"}, {"the last", "Derby"}}); }
    void aTownHangsOnItsOwnVenue()
    {
        QFETCH(QString, town);
        QString html = "<h1>Talks</h1><ul><li><b>Inks</b><p class=where><span><span>Bath</span></span></p></li>";
        QStringList expected{"Talk"};
        for (const QString &words : QStringList{"Quills Abbey Wells", "Wax Mill Ely", "Boxes Forge Derby"}) {
            const QStringList parts = words.split(u' ');
            html +=
                QString("<li><b>%1</b><p class=where><span class=house><a href=%2>%2</a></span> <span><span>%3</span> "
                        "<span class=street>2 %1 Row</span></span></p></li>")
                    .arg(parts[0], parts[1], parts[2]);
            expected += QString("Talk venue=[label=%1 town=%2]").arg(parts[1], parts[2]);
        }
        Drop drop = dropOn(html, none);
        const Path talk = dragRecords(drop, init, "Quills", {{"typeof", "Talk"}});
        const Path venue = dragRecords(drop, talk, "Abbey", {{"rel", "venue"}});
        QVERIFY(dragValue(drop, venue, "town", town.toStdString()));
        QCOMPARE(recordsOn(drop.scenario, html), expected.mid(1));
        // The talk with no venue has nowhere to put its town.
        QVERIFY(!dragValue(drop, venue, "other", "Bath"));
    }

    void draggingGivesEachRecordItsOwnValues()
    {
        const quint32 first = qEnvironmentVariableIntValue("TEST_SEED");
        for (quint32 seed = first; seed < first + 150; ++seed) {
            const RandomList list(seed);
            Drop drop = dropOn(list.html, none);
            const Path records = dragRecords(drop, init, list.pointed["name"].toStdString(), Json::object());
            for (const QString &field : list.pointed.keys())
                dragValue(drop, records, field.toStdString(), list.pointed[field].toStdString());
            check(drop.scenario, list, seed);
        }
    }

    void correctingAWrongColumnGivesEachRecordItsOwnValue()
    {
        for (quint32 seed = 1; seed <= 40 && !QTest::currentTestFailed(); ++seed) {
            const RandomList list(seed);
            Drop drop = dropOn(list.html, none);
            const Path records = dragRecords(drop, init, list.pointed["name"].toStdString(), Json::object());
            for (const QString &field : list.pointed.keys()) {
                dragValue(drop, records, field.toStdString(), list.pointed["name"].toStdString());
                drop.corrections.clear();
                correctByPointing(drop, childrenOf(drop.scenario, records).back(),
                                  elementWith(drop.document(), list.pointed[field].toStdString()));
            }
            check(drop.scenario, list, seed);
        }
    }

    void examplesGiveEachRecordItsOwnValues()
    {
        const quint32 first = qEnvironmentVariableIntValue("TEST_SEED");
        for (quint32 seed = first; seed < first + 150; ++seed) {
            const RandomList list(seed);
            ExampleTable table;
            for (const QString &field : list.pointed.keys())
                table.names.push_back(field.toStdString());
            for (const RandomList::Values &record : list.records.first(3)) {
                Texts &row = table.rows.emplace_back();
                for (const QString &field : list.pointed.keys())
                    row.push_back(record[field].toStdString());
            }
            Drop drop = dropOn(list.html, none);
            const Result<Lesson> lesson = learnFromExamples(Survey(drop.tree->page()), table);
            QVERIFY2(lesson, qPrintable(list.html));
            applyMapping(drop, init, mappingOfLesson(drop, *lesson));
            check(drop.scenario, list, seed);
        }
    }

private:
    static void check(Json scenario, const RandomList &list, quint32 seed)
    {
        forEachNode(scenario, init, [&](const Path &step) {
            StepEditor(scenario, step).remove({key::type, key::classes});
        });
        const QStringList found = recordsOn(scenario, list.html);
        if (found != list.expected())
            qInfo("seed %u\n%s\n%s", seed, scenario["templates"].dump().c_str(), qPrintable(list.html));
        QCOMPARE(found, list.expected());
    }
};

QTEST_GUILESS_MAIN(PointingTest)
#include "PointingTest.moc"
