#include "crawler/value/Datatypes.h"
#include "crawler/value/Dates.h"
#include "ontology/Term.h"

#include <QTest>

using namespace sowl;

namespace {

struct Reading
{
    const char *type; ///< Or the format, for `parseDate`.
    const char *locale;
    const char *text;
    const char *canonical = "no fit";
};

void addReadings(std::initializer_list<Reading> readings)
{
    QTest::addColumn<Reading>("reading");
    for (const Reading &reading : readings)
        QTest::addRow("%s, %s, %s", reading.type, reading.locale, reading.text) << reading;
}

} // namespace

class DatatypesTest : public QObject
{
    Q_OBJECT

private slots:
    void reads_data()
    {
        addReadings({
            {"decimal", "cs", "1 234,50 Kč", "1234.5"},
            {"decimal", "cs", "1\u00A0234,- Kč", "1234"},
            {"decimal", "cs", "−0,50", "-0.5"},
            {"decimal", "cs", "1.5"},
            {"decimal", "cs", "12 34"},
            {"decimal", "en", "£1,234.00", "1234"},
            {"decimal", "en", "-$.5", "-0.5"},
            {"decimal", "en", "USD 12.10", "12.1"},
            {"decimal", "en", "-0.0", "0"},
            {"decimal", "en", "12345678901234567890.000000000000000000001",
             "12345678901234567890.000000000000000000001"},
            {"decimal", "en", "1,5"},
            {"decimal", "en", "0,500"},
            {"decimal", "en", "1.2.3"},
            {"decimal", "en", "12 kg"},
            {"decimal", "en", "12%"},
            {"decimal", "en", "$5K"},
            {"decimal", "en", "10-20"},
            {"decimal", "en", "< 5"},
            {"decimal", "en", "-"},
            {"decimal", "de", "1.234,5 €", "1234.5"},
            {"decimal", "de", "1.5"},
            {"decimal", "de-CH", "CHF 1’234.50", "1234.5"},
            {"decimal", "fr", "1\u202F234,5", "1234.5"},
            {"decimal", "en-IN", "₹12,34,567", "1234567"},
            {"integer", "en", "+007", "7"},
            {"integer", "en", "1,000", "1000"},
            {"integer", "en", "1.5"},
            {"integer", "en", "1.000"},
            {"integer", "en", "0x1A"},
            {"integer", "ar", "١٢", "12"},
            {"byte", "en", "128"},
            {"double", "en", "1,200", "1.2E3"},
            {"double", "cs", "0,01", "1.0E-2"},
            {"double", "en", "6.02e23", "6.02E23"},
            {"double", "en", "0", "0.0E0"},
            {"double", "en", "1e999"},
            {"boolean", "en", "Yes", "true"},
            {"boolean", "en", "0", "false"},
            {"boolean", "cs", "Ne", "false"},
            {"boolean", "en", "maybe"},
            {"date", "cs", "2. 11. 2014", "2014-11-02"},
            {"date", "cs", "2. listopadu 2014", "2014-11-02"},
            {"date", "cs", "neděle 2. července 2017", "2017-07-02"},
            {"date", "cs", "2014-11-02", "2014-11-02"},
            {"date", "cs", "November 2, 2014", "2014-11-02"},
            {"date", "cs", "31. 2. 2014"},
            {"date", "cs", "2. 11. 14"},
            {"date", "cs", "2.-4. 11. 2014"},
            {"date", "cs", "2. 11. 2014 a dále"},
            {"date", "en", "3/4/2014"},
            {"date", "en-US", "3/4/2014", "2014-03-04"},
            {"date", "en-GB", "3/4/2014", "2014-04-03"},
            {"date", "en-US", "3. 4. 2014"},
            {"date", "en-US", "13/4/2014"},
            {"date", "en", "Sun, 2nd Nov. 2014", "2014-11-02"},
            {"date", "en", "Monday, 2 November 2014"},
            {"date", "en", "20141102", "2014-11-02"},
            {"date", "en", "2014-11-02+00:00", "2014-11-02Z"},
            {"date", "en", "2014-11-02T10:00:00"},
            {"date", "en", "November 2014"},
            {"date", "es", "2 de mayo de 2014", "2014-05-02"},
            {"date", "de", "2. März 2014", "2014-03-02"},
            {"date", "ja", "2014年11月2日", "2014-11-02"},
            {"time", "en", "9:05", "09:05:00"},
            {"time", "en", "12:30 AM", "00:30:00"},
            {"time", "en", "3 p.m.", "15:00:00"},
            {"time", "en", "10:00:00.500+00:00", "10:00:00.5Z"},
            {"time", "en", "06:00 -0700", "06:00:00-07:00"},
            {"time", "en", "14:30-07:00", "14:30:00-07:00"},
            {"time", "en", "9:00–12:00"},
            {"time", "en", "25:00"},
            {"time", "en", "10:00 EST"},
            {"dateTime", "en", "2014-11-02T06:00-07:00", "2014-11-02T06:00:00-07:00"},
            {"dateTime", "en", "Sun, 02 Nov 2014 10:00:00 -0700", "2014-11-02T10:00:00-07:00"},
            {"dateTime", "en", "November 2, 2014 at 3:05 PM", "2014-11-02T15:05:00"},
            {"dateTime", "cs", "2. 11. 2014 9:05", "2014-11-02T09:05:00"},
            {"dateTime", "cs", "2. 11. 2014 9:00-11:00"},
            {"dateTime", "cs", "2. 11. 2014"},
            {"gYear", "en", "863", "0863"},
            {"gYear", "en", "14"},
            {"gYear", "en", "c. 1900"},
            {"gYearMonth", "cs", "listopad 2014", "2014-11"},
            {"gYearMonth", "en", "11/2014", "2014-11"},
            {"gYearMonth", "en", "2014-13"},
            {"duration", "en", "PT1H30M", "PT1H30M"},
            {"duration", "en", "90 min"},
        });
    }

    void reads()
    {
        QFETCH(Reading, reading);
        const auto read = readAs(xsd(reading.type), reading.text, *Locale::named(reading.locale), false);
        QCOMPARE(toQt(read.value_or("no fit")), reading.canonical);
    }

    void readsByFormat_data()
    {
        addReadings({
            {"d.M.yyyy", "cs", "2.11.2014", "2014-11-02"},
            {"d.M.yyyy", "cs", "02. 11. 2014", "2014-11-02"},
            {"d. MMMM yyyy", "cs", "2. listopadu 2014", "2014-11-02"},
            {"d. MMMM yyyy", "cs", "2. července 2014", "2014-07-02"},
            {"d. MMMM yyyy", "cs", "2. listopad 2014", "2014-11-02"},
            {"MMM d, yyyy", "en", "Nov 2, 2014", "2014-11-02"},
            {"MMMM d, yyyy", "en", "Nov 2, 2014", "2014-11-02"},
            {"yyyyMMdd", "en", "20141102", "2014-11-02"},
            {"M/d/yyyy HH:mm Z", "en", "11/2/2014 23:30 -0700", "2014-11-02"},
            {"d.M.yyyy", "en", "10.10.1582", "1582-10-10"},
            {"d.M.yyyy", "cs", "31.2.2014"},
            {"d.M.yyyy", "cs", "2.13.2014"},
            {"d.M.yyyy", "cs", "2.11.14"},
            {"d.M.yyyy", "cs", "2.11.2014 x"},
            {"d.mm.yyyy", "cs", "2.11.2014"},
        });
    }

    void readsByFormat()
    {
        QFETCH(Reading, reading);
        const auto read = readDateByFormat(reading.text, reading.type, *Locale::named(reading.locale));
        QCOMPARE(toQt(read.value_or("no fit")), reading.canonical);
    }
};

QTEST_GUILESS_MAIN(DatatypesTest)
#include "DatatypesTest.moc"
