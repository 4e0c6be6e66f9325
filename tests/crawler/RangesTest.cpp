#include "crawler/value/Ranges.h"
#include "crawler/value/Locale.h"
#include "tests/crawler/Crawling.h"
#include "tests/support/TextRows.h"

using namespace sowl;

namespace {

struct Reading
{
    const char *type;
    const char *locale;
    const char *text;
    const char *ends = nullptr; ///< As `start..end`; null if it stays text.
    const char *cause = "";
};

void addReadings(std::initializer_list<Reading> readings)
{
    QTest::addColumn<Reading>("reading");
    for (const Reading &reading : readings)
        QTest::addRow("%s, %s, %s", reading.type, reading.locale, reading.text) << reading;
}

void check()
{
    QFETCH(Reading, reading);
    const Result<RangeEnds> ends = readRange(xsd(reading.type), reading.text, *Locale::named(reading.locale), false);
    QCOMPARE(ends ? toQt(ends->start + ".." + ends->end) : QString(), QString::fromUtf8(reading.ends));
    if (!ends)
        QVERIFY2(ends.error().message.contains(reading.cause), qPrintable(ends.error().message));
}

} // namespace

/// The key `range`, on ranges as pages write them.
class RangesTest : public QObject
{
    Q_OBJECT

private slots:
    void days_data()
    {
        const char *may = "2024-05-03..2024-05-05";
        const char *newYear = "2024-12-30..2025-01-02";
        addReadings({
            {"date", "en", "3–5 May 2024", may},
            {"date", "en", "3rd-5th May 2024", may},
            {"date", "en", "May 3 -- 5, 2024", may},
            {"date", "en", "From 3 to 5 May 2024", may},
            {"date", "en", "between 3 and 5 May 2024", may},
            {"date", "en", "Fri 3 – Sun 5 May 2024", may},
            {"date", "en", "3 May 2024 – 5 May", may},
            {"date", "en", "2024-05-03/05", may},
            {"date", "en", "2024-05-03 - 2024-05-05", may},
            {"date", "en-US", "5/3–5/5/2024", may},
            {"date", "en-GB", "3-5/5/2024", may},
            {"date", "cs", "3.–5. 5. 2024", may},
            {"date", "cs", "od 3. do 5. května 2024", may},
            {"date", "de", "vom 3. bis zum 5. Mai 2024", may},
            {"date", "de", "03.05.-05.05.2024", may},
            {"date", "fr", "du 3 au 5 mai 2024", may},
            {"date", "es", "del 3 al 5 de mayo de 2024", may},
            {"date", "it", "dal 3 al 5 maggio 2024", may},
            {"date", "nl", "3 t/m 5 mei 2024", may},
            {"date", "pl", "3–5 V 2024 r.", may},
            {"date", "ru", "с 3 по 5 мая 2024 года", may},
            {"date", "hu", "2024. május 3–5.", may},
            {"date", "ja", "2024年5月3日から5日まで", may},
            {"date", "zh", "2024年5月3日至5日", may},
            {"date", "ko", "2024년 5월 3일 ~ 5일", may},
            {"date", "ja", "2024年5月1日～2日", "2024-05-01..2024-05-02"},
            {"date", "en", "May 1st–2, 2024", "2024-05-01..2024-05-02"},
            {"date", "es", "3–5 mar 2022", "2022-03-03..2022-03-05"},
            {"date", "en", "28 April – 5 May 2024", "2024-04-28..2024-05-05"},
            {"date", "en", "30 Dec – 2 Jan 2025", newYear},
            {"date", "en", "Mon 30 Dec – Thu 2 Jan 2025", newYear},
            {"date", "ja", "2024年12月30日〜1月2日", newYear},
            {"date", "en", "7 June 2024", "2024-06-07..2024-06-07"},
            {"date", "en", "2024-06-07", "2024-06-07..2024-06-07"},
            {"date", "en", "since 3 May 2024", "2024-05-03.."},
            {"date", "de", "3. Mai 2024 – heute", "2024-05-03.."},
            {"date", "en", "until 5 May 2024", "..2024-05-05"},
            {"date", "ja", "2024年5月5日まで", "..2024-05-05"},
            {"date", "es", "3 mar – 5 abr 2018", nullptr, "more than one"},
            {"date", "fr", "mar. 16 – mer. 17 févr. 1988", nullptr, "more than one"},
            {"date", "en", "3–5 May"},
            {"date", "en", "3 and 5 May 2024"},
            {"date", "en", "3 May 1920 – 1985"},
            {"date", "en", "3 May – June 2024"},
            {"date", "en", "May – June 5, 2024"},
            {"date", "cs", "3. 5. 2024 – 6. 2024"},
            {"date", "cs", "3. 5. 2024 – 10.06"},
            {"date", "fr", "3 mai 2024 à 10h"},
            {"date", "en", "30–31 April 2024"},
            {"date", "en", "5–3 May 2024", nullptr, "before it starts"},
            {"date", "en", "3/4/2024 – 5/4/2024", nullptr, "name a region"},
            {"gYearMonth", "en", "May–July 2024", "2024-05..2024-07"},
            {"gYearMonth", "en", "Nov – Feb 2025", "2024-11..2025-02"},
            {"gYearMonth", "cs", "05/2019 – dosud", "2019-05.."},
            {"gYearMonth", "en", "2024-05", "2024-05..2024-05"},
            {"gYearMonth", "pl", "sty–cze 1958", "1958-01..1958-06"},
            {"gYearMonth", "en", "May 2023 – 2024"},
        });
    }

    void days() { check(); }

    void years_data()
    {
        addReadings({
            {"gYear", "en", "1914–18", "1914..1918"},
            {"gYear", "en", "1914-1918", "1914..1918"},
            {"gYear", "en", "1914–8", "1914..1918"},
            {"gYear", "en", "1998–02", "1998..2002"},
            {"gYear", "en", "2023/24", "2023..2024"},
            {"gYear", "ru", "1941–45 г.", "1941..1945"},
            {"gYear", "en", "973–1024", "0973..1024"},
            {"gYear", "en", "1990–", "1990.."},
            {"gYear", "en", "1990 to present", "1990.."},
            {"gYear", "fi", "1990–nyt", "1990.."},
            {"gYear", "en", "–1914", "..1914"},
            {"gYear", "en", "?–1914", "..1914"},
            {"gYear", "en", "-0044", "-0044..-0044"},
            {"gYear", "en", "-1914", nullptr, "before Christ"},
            {"gYear", "en", "~1900"},
            {"gYear", "en", "2024-05"},
            {"gYear", "en", "1918–1914", nullptr, "before it starts"},
            {"gYear", "en", "1914–18, 1939–45"},
            {"gYear", "en", "500–400 BC"},
            {"gYear", "en", "–"},
        });
    }

    void years() { check(); }

    void times_data()
    {
        addReadings({
            {"time", "en", "9–11 am", "09:00:00..11:00:00"},
            {"time", "en", "7-9.30pm", "19:00:00..21:30:00"},
            {"time", "en", "11–1 pm", "11:00:00..13:00:00"},
            {"time", "en", "9am to 5", "09:00:00..17:00:00"},
            {"time", "en", "11 pm–1", "23:00:00..01:00:00"},
            {"time", "en", "22:00-02:00", "22:00:00..02:00:00"},
            {"time", "en", "9:00–11:00 CET", "09:00:00+01:00..11:00:00+01:00"},
            {"time", "en", "9:00 CET – 11:00", "09:00:00+01:00..11:00:00+01:00"},
            {"time", "de", "9–17 Uhr", "09:00:00..17:00:00"},
            {"time", "cs", "9–11:30", "09:00:00..11:30:00"},
            {"time", "fr", "de 9h à 12h30", "09:00:00..12:30:00"},
            {"time", "ja", "午後3時～5時", "15:00:00..17:00:00"},
            {"time", "ja", "午後11時～1時", "23:00:00..01:00:00"},
            {"time", "en", "9:00–5:00", nullptr, "by day or by night"},
            {"time", "en", "9–12 am", nullptr, "by day or by night"},
            {"time", "en", "9–11"},
            {"dateTime", "en", "3 May 2024, 9–11 am", "2024-05-03T09:00:00..2024-05-03T11:00:00"},
            {"dateTime", "en", "9:00–11:00, 3 May 2024", "2024-05-03T09:00:00..2024-05-03T11:00:00"},
            {"dateTime", "cs", "31. 12. 2024 22:00–2:00", "2024-12-31T22:00:00..2025-01-01T02:00:00"},
            {"dateTime", "en", "2024-05-03T06:00-07:00", "2024-05-03T06:00:00-07:00..2024-05-03T06:00:00-07:00"},
            {"dateTime", "en", "2024-05-03T09:00/2024-05-04T10:00", "2024-05-03T09:00:00..2024-05-04T10:00:00"},
            {"dateTime", "en", "3 May 2024 22:00 – 3 May 2024 2:00", nullptr, "before it starts"},
            {"dateTime", "en", "3–5 May 2024, 10:00"},
        });
    }

    void times() { check(); }

    void numbers_data()
    {
        addReadings({
            {"decimal", "de", "10–20 €", "10..20"},
            {"decimal", "en", "$1,000-$2,500.50", "1000..2500.5"},
            {"decimal", "en", "£10 to 20", "10..20"},
            {"decimal", "cs", "od 1 200,- do 1 500,- Kč", "1200..1500"},
            {"decimal", "en", "$10–24⁹⁵", "10..24.95"},
            {"integer", "en", "−5–−2", "-5..-2"},
            {"integer", "en", "-5 - 2", "-5..2"},
            {"integer", "en", "-5", "-5..-5"},
            {"integer", "en", "1914–18", "1914..1918"},
            {"integer", "en", "from 10", "10.."},
            {"integer", "de", "bis zu 20", "..20"},
            {"integer", "es", "a 20"},
            {"integer", "en", "100–50", nullptr, "before it starts"},
            {"integer", "en", "1/2"},
            {"integer", "en", "1.5–2"},
            {"decimal", "en", "1–2 million"},
            {"decimal", "en", "$10–20K"},
            {"decimal", "en", "1.500–2000 €", nullptr, "thousands"},
            {"decimal", "en", "-€5–3", nullptr, "minus"},
        });
    }

    void numbers() { check(); }

    void steps_data()
    {
        addTextRows(
            {"text", "keys", "graph", "problems"},
            {
                {"start", "1914–18", "type: 'xsd:gYear', range: 'start'", "s v '1914'^^xsd:gYear"},
                {"end", "1914–18", "type: 'xsd:gYear', range: 'end'", "s v '1918'^^xsd:gYear"},
                {"open end", "1914–", "type: 'xsd:gYear', range: 'end'", ""},
                {"misfit", "1918–1914", "type: 'xsd:gYear', range: 'end'", "s v '1918–1914'", "before it starts"},
                {"no end named", "1914–18", "type: 'xsd:gYear'", "s v '1914–18'", "it is a range"},
                {"no type", "1914–18", "range: 'end'", "", "needs the \"type\""},
                {"no such end", "1914–18", "type: 'xsd:gYear', range: 'middle'", "", "middle"},
            });
    }

    void steps()
    {
        QFETCH(QString, text);
        QFETCH(QString, keys);
        QFETCH(QString, problems);
        Crawled run = crawlPage("<p>" + text, "{command: 'onto-elem', selector: 'p', about: 's', steps: [{command: "
                                              "'value-of', property: 'v', "
                                                  + keys + "}]}");
        COMPARE_MESSAGES(run.problems, problems);
        QTEST(run.graph, "graph");
    }
};

QTEST_GUILESS_MAIN(RangesTest)
#include "RangesTest.moc"
