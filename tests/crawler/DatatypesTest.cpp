#include "crawler/value/Datatypes.h"
#include "crawler/value/DateFormats.h"
#include "crawler/value/Locale.h"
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
            {"date", "en", "17/11/1989", "1989-11-17"},
            {"date", "en", "11/17/1989", "1989-11-17"},
            {"date", "en-US", "17.11.1989", "1989-11-17"},
            {"date", "en", "17/13/1989"},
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
            {"time", "en", "14:30:00-07:00", "14:30:00-07:00"},
            {"time", "en", "22:00-02:00"},
            {"time", "en", "9:00–12:00"},
            {"time", "en", "25:00"},
            {"time", "en", "10:00 EST", "10:00:00-05:00"},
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
        QCOMPARE(toQt(read ? *read : "no fit"), reading.canonical);
    }

    void readsPrices_data()
    {
        addReadings({
            {"decimal", "en-US", "($1,234.56)", "-1234.56"},
            {"decimal", "en-GB", "£(80.00)", "-80"},
            {"decimal", "de", "(1.234,56 €)", "-1234.56"},
            {"decimal", "de", "(1.234,56) EUR", "-1234.56"},
            {"decimal", "en", "(12)"},
            {"decimal", "en", "(-$12)"},
            {"decimal", "en", "($12"},
            {"decimal", "ru", "1 450 руб.", "1450"},
            {"decimal", "ru", "1450р", "1450"},
            {"decimal", "ru", "1 450 РУБЛЕЙ", "1450"},
            {"decimal", "uk", "450 грн.", "450"},
            {"decimal", "pl", "12,99 ZŁ", "12.99"},
            {"decimal", "pl", "12,99 zl", "12.99"},
            {"decimal", "cs", "1.234,50 kč", "1234.5"},
            {"decimal", "cs", "1.234 Kč", "1234"},
            {"decimal", "cs", "1.234"},
            {"decimal", "cs", "1.234.567", "1234567"},
            {"decimal", "cs", "250 korun", "250"},
            {"decimal", "ja", "2,800円", "2800"},
            {"decimal", "ja", "￥２，８００", "2800"},
            {"decimal", "zh", "99.5元", "99.5"},
            {"decimal", "ko", "12,000원", "12000"},
            {"decimal", "th", "1,290 บาท", "1290"},
            {"decimal", "vi", "120.000đ", "120000"},
            {"decimal", "vi", "120.000 VNĐ", "120000"},
            {"decimal", "tr", "24,90 TL", "24.9"},
            {"decimal", "da", "249 kr", "249"},
            {"decimal", "da", "Kr. 249,-", "249"},
            {"decimal", "sv", "249:-", "249"},
            {"decimal", "hu", "4 990 ft", "4990"},
            {"decimal", "ro", "12,50 lei", "12.5"},
            {"decimal", "bg", "12,50 лв", "12.5"},
            {"decimal", "de-CH", "Fr. 12.–", "12"},
            {"decimal", "de", "12 Euro", "12"},
            {"decimal", "en-IN", "Rs.500/-", "500"},
            {"decimal", "id", "Rp31.500", "31500"},
            {"decimal", "pt-BR", "R$ 1.299,90", "1299.9"},
            {"decimal", "ar", "١٬٢٣٤٫٥ ج.م", "1234.5"},
            {"decimal", "fr", "24€95", "24.95"},
            {"decimal", "fr", "24 € 95"},
            {"decimal", "en", "US$12", "12"},
            {"decimal", "en", "AU $12.50", "12.5"},
            {"decimal", "en", "12 usd", "12"},
            {"decimal", "en", "$12 CAD", "12"},
            {"decimal", "en", "1 234.5", "1234.5"},
            {"decimal", "en", "12 ft"},
            {"decimal", "en", "12 km"},
            {"decimal", "en", "3 cup"},
            {"decimal", "en", "50¢"},
            {"decimal", "en", "$12-"},
            {"decimal", "de", "12 €-"},
            {"decimal", "de", "12 €/kg"},
            {"decimal", "de", "ab 12 €"},
            {"decimal", "de", "12 T€"},
            {"decimal", "de", "T€ 12"},
            {"decimal", "de", "12 TEUR"},
            {"decimal", "de", "1,2 Mio. €"},
            {"decimal", "fr", "1,2 M€"},
            {"decimal", "fr", "3 Md€"},
            {"decimal", "fr-CA", "1,2 M$"},
            {"decimal", "fr-CA", "1,2 G$"},
            {"decimal", "en", "$1.2M"},
            {"decimal", "en", "$1.2 B"},
            {"decimal", "en", "£5 K"},
            {"decimal", "en", "5 MM$"},
            {"decimal", "sv", "12 tkr"},
            {"decimal", "cs", "12 tis. Kč"},
            {"decimal", "ja", "120万円"},
            {"decimal", "ro", "2 m"},
            {"decimal", "en", "Rp 31.500"},
            {"decimal", "en", "Rp 31,500", "31500"},
            {"decimal", "en", "1.500 €"},
            {"decimal", "en", "€1,500", "1500"},
            {"decimal", "en", "2.800 Kč"},
            {"decimal", "en", "¥2.800"},
            {"decimal", "en", "$19.990"},
            {"decimal", "en", "$3.499", "3.499"},
            {"decimal", "en", "£1.459", "1.459"},
            {"decimal", "en", "KWD 31.500", "31.5"},
            {"decimal", "de", "KWD 31.500"},
            {"decimal", "de", "$1,299"},
            {"decimal", "ru", "94,456 Р"},
            {"decimal", "hu", "3,995 Ft"},
            {"decimal", "id", "Rp 31,500"},
            {"decimal", "de", "34,50 € *", "34.5"},
            {"decimal", "de", "34,50 *"},
            {"decimal", "de", "-,99 €", "0.99"},
            {"decimal", "de-CH", "Fr. -.50", "0.5"},
            {"decimal", "de", "-,99"},
            {"decimal", "en", "-.99", "-0.99"},
            {"decimal", "sv", "24:90 kr", "24.9"},
            {"decimal", "nl", "€ 1.299,=", "1299"},
            {"decimal", "nb", "1.299,–", "1299"},
            {"decimal", "nb", "1,5", "1.5"},
            {"date", "nb", "17. mai 2014", "2014-05-17"},
            {"decimal", "de", "120 KM"},
            {"decimal", "bs", "120 KM", "120"},
            {"decimal", "en-GB", "450 GBp"},
            {"decimal", "en-ZA", "R1,299"},
            {"decimal", "fr-TN", "12.500 TND"},
            {"decimal", "fr-TN", "12,500 TND", "12.5"},
            {"decimal", "de", "1,459 €", "1.459"},
            {"decimal", "en", "$24⁹⁵", "24.95"},
            {"decimal", "de", "1.299,⁹⁰", "1299.9"},
            {"decimal", "cs", "24 ⁹⁰ Kč", "24.9"},
            {"decimal", "en", "412³"},
            {"decimal", "en", "412¹²"},
            {"decimal", "en", "$412³"},
            {"decimal", "en", "$24.95¹²"},
        });
    }

    void readsPrices() { reads(); }

    void readsDateWording_data()
    {
        addReadings({
            {"date", "en-GB", "Tues 14th Mar, 2017", "2017-03-14"},
            {"date", "en", "Thurs. the 2nd of Sept 2021", "2021-09-02"},
            {"date", "en", "on Friday, March 3, 2017", "2017-03-03"},
            {"date", "en", "Ju 3 2017"},
            {"date", "en", "until 3 March 2017"},
            {"date", "en", "3-5 March 2017"},
            {"date", "en", "3 March 2017 -"},
            {"date", "en", "15 March 0044 BC"},
            {"date", "fr", "le 1er févr. 2017", "2017-02-01"},
            {"date", "fr", "MERCREDI 1 FEVRIER 2017", "2017-02-01"},
            {"date", "fr", "3 jui 2017"},
            {"date", "pt", "terça-feira, 10 de junho de 2014", "2014-06-10"},
            {"date", "pt", "terça, 10 de jun. de 2014", "2014-06-10"},
            {"date", "es", "mar, 3 mar 2020", "2020-03-03"},
            {"date", "es", "el 1º de mayo del 2014", "2014-05-01"},
            {"date", "de", "Freitag, den 3. März 2017", "2017-03-03"},
            {"date", "de", "am 03.03.2017", "2017-03-03"},
            {"date", "de", "bis 03.03.2017"},
            {"date", "it", "l'8 marzo 2017", "2017-03-08"},
            {"date", "ca", "3 d'abril de 2017", "2017-04-03"},
            {"date", "pl", "dnia 3 marca 2017 r.", "2017-03-03"},
            {"date", "pl", "3 marca 2017 roku", "2017-03-03"},
            {"date", "pl", "3 III 2017", "2017-03-03"},
            {"date", "cs", "dne 2. V. 2014", "2014-05-02"},
            {"date", "cs", "do 2. 5. 2014"},
            {"date", "ru", "3 марта 2017 года", "2017-03-03"},
            {"date", "sv", "den 3:e mars 2017", "2017-03-03"},
            {"date", "hu", "2017. március 3-án", "2017-03-03"},
            {"date", "tr", "3 MAYIS 2017 Çarşamba", "2017-05-03"},
            {"date", "vi", "ngày 06 tháng 03 năm 2014", "2014-03-06"},
            {"date", "he", "6 במרץ 2014", "2014-03-06"},
            {"date", "ja", "2014年3月6日(木)", "2014-03-06"},
            {"date", "ja", "2014年3月6日(金)"},
            {"date", "zh", "2014 年 3 月 6 号", "2014-03-06"},
            {"gYear", "ru", "2014 г.", "2014"},
            {"gYear", "en", "-0044", "-0044"},
            {"gYear", "en", "1990s"},
            {"gYear", "en", "109th"},
            {"date", "tr", "5 NİSAN 2021", "2021-04-05"},
            {"date", "de", "vom 5. Mrz. 2021", "2021-03-05"},
            {"date", "de", "5. Jänner 2021", "2021-01-05"},
            {"date", "ar", "5 آذار 2021", "2021-03-05"},
            {"date", "ru", "«05» марта 2021 года", "2021-03-05"},
            {"date", "en-US", "3/5/2021 12:00:00 AM", "2021-03-05"},
            {"date", "en-CA", "03/05/2021"},
            {"date", "ne", "2077/11/21"},
            {"gYearMonth", "en", "2011/12"},
            {"gYear", "en", "AD 863", "0863"},
            {"gYearMonth", "en", "1000 V"},
            {"gYearMonth", "pl", "XI 2014", "2014-11"},
            {"gYear", "en", "2014 m"},
            {"gYearMonth", "cs", "v 2014"},
            {"gYearMonth", "ja", "2014年11月", "2014-11"},
        });
    }

    void readsDateWording() { reads(); }

    void readsCalendars_data()
    {
        addReadings({
            {"date", "th", "5 มีนาคม 2564", "2021-03-05"},
            {"date", "th", "5 มี.ค. พ.ศ. 2564", "2021-03-05"},
            {"date", "th", "29/02/2567", "2024-02-29"},
            {"date", "th", "2564-03-05", "2021-03-05"},
            {"date", "th", "9 ตุลาคม 2019", "2019-10-09"},
            {"date", "en", "5 March 2564", "2564-03-05"},
            {"date", "fa", "۱۵ اسفند ۱۳۹۹", "2021-03-05"},
            {"date", "fa", "1399/02/31", "2020-05-20"},
            {"date", "fa", "1400/12/30"},
            {"date", "fa", "2021/03/05", "2021-03-05"},
            {"date", "fa", "5 مارس 1400", "1400-03-05"},
            {"date", "ja", "令和3年3月5日", "2021-03-05"},
            {"date", "ja", "令和元年5月1日", "2019-05-01"},
            {"date", "ja", "H31.4.30", "2019-04-30"},
            {"date", "ja", "3年3月5日"},
            {"date", "zh-TW", "民國110年3月5日", "2021-03-05"},
            {"date", "zh-TW", "民國99年3月5日", "2010-03-05"},
            {"date", "zh-TW", "110/03/05", "2021-03-05"},
            {"date", "ar-SA", "21 رجب 1442 هـ", "2021-03-05"},
            {"date", "ar-SA", "1442/07/21", "2021-03-05"},
            {"date", "ar-EG", "21/07/1442"},
            {"date", "tr", "29.05.1453", "1453-05-29"},
            {"gYear", "th", "2564", "2021"},
            {"gYear", "ja", "平成26年", "2014"},
            {"gYear", "fa", "1399"},
            {"gYearMonth", "th", "มีนาคม 2564", "2021-03"},
        });
    }

    void readsCalendars() { reads(); }

    void readsTimesAndZones_data()
    {
        addReadings({
            {"time", "en", "8.30pm", "20:30:00"},
            {"time", "en", "12 noon", "12:00:00"},
            {"time", "en", "at 8 o'clock", "08:00:00"},
            {"time", "en", "13:00 am"},
            {"time", "en", "16:30.45"},
            {"time", "en", "8"},
            {"time", "en", "8-10pm"},
            {"time", "en", "8pm-10pm"},
            {"time", "en", "8pm-10"},
            {"time", "en", "10:00 GMT+0000", "10:00:00Z"},
            {"time", "en", "10:00 UTC-5", "10:00:00-05:00"},
            {"time", "en", "10:00 IST"},
            {"time", "en", "10:00 ET"},
            {"time", "en-IN", "10:00 IST", "10:00:00+05:30"},
            {"time", "en-IE", "10:00 IST", "10:00:00+01:00"},
            {"time", "he", "10:00 IST", "10:00:00+02:00"},
            {"time", "en-GB", "10:00 BST", "10:00:00+01:00"},
            {"time", "en-PH", "10:00 PST"},
            {"time", "zh", "10:00 CST", "10:00:00+08:00"},
            {"time", "de", "10:00 CST"},
            {"time", "en-PK", "10:00 PST", "10:00:00+05:00"},
            {"time", "zh", "14点30分", "14:30:00"},
            {"dateTime", "en", "14:30, 5 March 2021 (UTC)", "2021-03-05T14:30:00Z"},
            {"time", "de", "14.30 Uhr MESZ", "14:30:00+02:00"},
            {"time", "de", "14 Uhr", "14:00:00"},
            {"time", "fr", "14h30", "14:30:00"},
            {"time", "fr", "14h-16h"},
            {"time", "nl", "14u30", "14:30:00"},
            {"time", "ja", "午後3時5分", "15:05:00"},
            {"time", "zh", "晚上8点", "20:00:00"},
            {"time", "th", "14.30 น.", "14:30:00"},
            {"dateTime", "en-US", "Tue, 22 Apr 2025 07:00:00 EDT", "2025-04-22T07:00:00-04:00"},
            {"dateTime", "en", "2 June 2020 14:00 CEST", "2020-06-02T14:00:00+02:00"},
            {"dateTime", "en", "2 June 2020 14:00 JST", "2020-06-02T14:00:00+09:00"},
            {"dateTime", "en", "2 June 2020 14:00 AEST", "2020-06-02T14:00:00+10:00"},
            {"dateTime", "en", "June 2, 2020 2 p.m. ET", "2020-06-02T14:00:00-04:00"},
            {"dateTime", "en", "January 2, 2020 2 p.m. (Pacific Time)", "2020-01-02T14:00:00-08:00"},
            {"dateTime", "en", "November 1, 2020 1:30 AM ET"},
            {"dateTime", "ru", "02.06.2012 14:00 MSK", "2012-06-02T14:00:00+04:00"},
            {"dateTime", "ru", "02.06.2020 14:00 МСК", "2020-06-02T14:00:00+03:00"},
            {"dateTime", "cs", "2. 6. 2020 v 14.00 SELČ", "2020-06-02T14:00:00+02:00"},
            {"dateTime", "hr", "16:30 čet 6.3.2014.", "2014-03-06T16:30:00"},
            {"dateTime", "en", "Sun Nov 2 10:00:00 PST 2014", "2014-11-02T10:00:00-08:00"},
            {"dateTime", "en", "Sun Nov 02 2014 10:00:00 GMT+0100 (Central European Standard Time)",
             "2014-11-02T10:00:00+01:00"},
            {"dateTime", "en", "2014-11-02T10:00+01:00[Europe/Prague]", "2014-11-02T10:00:00+01:00"},
            {"dateTime", "en", "2014-07-02 10:00 Europe/Prague", "2014-07-02T10:00:00+02:00"},
            {"dateTime", "en", "2014-11-02 10:00:00-07", "2014-11-02T10:00:00-07:00"},
            {"dateTime", "en", "20141102T100000Z", "2014-11-02T10:00:00Z"},
            {"dateTime", "en", "2 Nov 2014, 8.30pm", "2014-11-02T20:30:00"},
            {"dateTime", "en", "8:30pm on 2 Nov 2014", "2014-11-02T20:30:00"},
            {"dateTime", "de", "12:30 am 3. März 2017", "2017-03-03T12:30:00"},
            {"dateTime", "de", "31.12.2017 - 24:00 Uhr", "2018-01-01T00:00:00"},
            {"dateTime", "de", "03.03.2017 22:00-02:00"},
            {"dateTime", "en", "2 Nov 2014 10:00 XYZ"},
        });
    }

    void readsTimesAndZones() { reads(); }

    void saysWhatWouldDecide_data()
    {
        addReadings({
            {"date", "en", "03/04/2024", "en-GB"},
            {"date", "en-GB", "03/04/24", "parseDate"},
            {"dateTime", "en-GB", "03/04/24 10:00", "parseDate"},
            {"date", "en", "Monday, 2 November 2014", "weekday"},
            {"time", "en", "10:00 IST", "region"},
            {"decimal", "en", "Rp 31.500", "locale"},
            {"decimal", "en", "1.234,5", "locale"},
            {"decimal", "en", "(12)", "brackets"},
            {"date", "en", "2014-11-02 10:00", "xsd:dateTime"},
            {"decimal", "fr", "1,2 M€", "millions"},
            {"decimal", "en", "$1.2bn", "millions"},
        });
    }

    void saysWhatWouldDecide()
    {
        QFETCH(Reading, reading);
        const auto read = readAs(xsd(reading.type), reading.text, *Locale::named(reading.locale), false);
        QVERIFY(!read);
        QVERIFY2(read.error().message.contains(reading.canonical), qPrintable(read.error().message));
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
            {"M/d/yyyy HH:mm Z", "en", "11/2/2014 23:30 -0700", "2014-11-02T23:30:00-07:00"},
            {"d.M.yyyy", "en", "10.10.1582", "1582-10-10"},
            {"d.M.yyyy", "cs", "31.2.2014"},
            {"d.M.yyyy", "cs", "2.13.2014"},
            {"d.M.yyyy", "cs", "2.11.14"},
            {"d.M.yyyy", "cs", "2.11.2014 x"},
            {"d.mm.yyyy", "cs", "2.11.2014"},
            {"dd.MM.yyyy HH:mm", "en", "01.05.2024 14:30", "2024-05-01T14:30:00"},
            {"dd.MM.yyyy hh:mm", "en", "01.05.2024 12:30", "2024-05-01T12:30:00"},
            {"MMM d, yyyy h:mm a", "en", "May 1, 2024 2:30 PM", "2024-05-01T14:30:00"},
            {"MMM d, yyyy h:mm a z", "en", "May 1, 2024 2:30 PM EDT", "2024-05-01T14:30:00-04:00"},
            {"yyyy-MM-dd'T'HH:mm:ss.SSS'Z'", "en", "2024-05-01T14:30:05.250Z", "2024-05-01T14:30:05.25Z"},
            {"yyyy-MM-dd HH:mmXXX", "en", "2024-05-01 00:30+05:30", "2024-05-01T00:30:00+05:30"},
            {"dd.MM.yyyy HH:MM", "en", "01.05.2024 14:03"},
            {"dd.MM.yyyy HH:mm:SS", "en", "01.05.2024 14:03:20"},
            {"d MMMM yyyy", "th", "5 มีนาคม 2564", "2021-03-05"},
            {"d/M/yyyy", "th", "29/2/2567", "2024-02-29"},
            {"d/M/yyyy", "th", "5/3/2021", "2021-03-05"},
            {"d/M/yy", "th", "5/3/64", "2021-03-05"},
            {"d/M/yy", "cs", "5/3/21", "2021-03-05"},
            {"yy/M/d", "fa", "99/12/15", "2021-03-05"},
            {"yyyy/M/d", "fa", "۱۳۹۹/۲/۳۱", "2020-05-20"},
            {"d MMMM yyyy", "fa", "15 اسفند 1399", "2021-03-05"},
            {"Gy年M月d日", "ja", "令和3年3月5日", "2021-03-05"},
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
