#include "crawler/base/Icu.h"
#include "crawler/value/Datatypes.h"
#include "crawler/value/Locale.h"
#include "crawler/value/Numbers.h"
#include "crawler/value/Ranges.h"
#include "ontology/Term.h"

#include <QDateTime>
#include <QTest>
#include <QTimeZone>

#include <unicode/dtitvfmt.h>
#include <unicode/numberformatter.h>
#include <unicode/numberrangeformatter.h>
#include <unicode/smpdtfmt.h>

#include <random>

using namespace sowl;

namespace {

// The usual region of 40 widely written languages. ROUND_TRIP_LOCALES names others, or "all"; ROUND_TRIP_SEED is the
// seed.
constexpr auto usualLocales =
    "en-US en-GB en-IN zh-CN zh-TW hi-IN es-ES es-MX fr-FR fr-CA ar-EG ar-SA bn-BD pt-BR ru-RU "
    "id-ID de-DE de-CH ja-JP tr-TR ko-KR vi-VN it-IT fa-IR th-TH pl-PL uk-UA nl-NL ro-RO el-GR "
    "cs-CZ hu-HU sv-SE da-DK fi-FI nb-NO he-IL bg-BG hr-HR lt-LT";
constexpr int valuesPerFormat = 25;

using Style = icu::DateFormat::EStyle;
constexpr std::array styles{Style::kFull, Style::kLong, Style::kMedium, Style::kShort};

struct Tally
{
    int read = 0;
    int all = 0;
};

QStringList localeNames()
{
    const QString wanted = qEnvironmentVariable("ROUND_TRIP_LOCALES", usualLocales);
    if (wanted != u"all")
        return wanted.split(u' ');
    QStringList names;
    int32_t count = 0;
    const icu::Locale *all = icu::Locale::getAvailableLocales(count);
    for (const icu::Locale &locale : std::span(all, size_t(count))) {
        if (*locale.getCountry() != '\0' && *locale.getVariant() == '\0')
            names += QString::fromLatin1(locale.getName());
    }
    return names;
}

class RoundTrips
{
public:
    void tryLocale(const QString &name)
    {
        setLocale(name);
        for (int round = 0; round < valuesPerFormat; ++round) {
            tryNumbers();
            tryPrices();
        }
        for (const Style style : styles) {
            tryMoments("date", icu::DateFormat::createDateInstance(style, m_icu));
            tryMoments("time", icu::DateFormat::createTimeInstance(style, m_icu));
            tryMoments("dateTime", icu::DateFormat::createDateTimeInstance(style, style, m_icu));
        }
    }

    void tryRanges(const QString &name)
    {
        setLocale(name);
        for (int round = 0; round < valuesPerFormat; ++round)
            tryNumberRanges();
        constexpr int64_t day = 24 * 60;
        for (const char16_t *skeleton : {u"yMd", u"yMMMd", u"yMMMMd", u"yMMMEd"})
            tryIntervals("date", skeleton, {5 * day, 60 * day, 900 * day});
        for (const char16_t *skeleton : {u"yM", u"yMMM", u"yMMMM"})
            tryIntervals("gYearMonth", skeleton, {150 * day, 900 * day});
        tryIntervals("gYear", u"y", {9000 * day});
        for (const char16_t *skeleton : {u"Hm", u"hm"})
            tryIntervals("time", skeleton, {120, 600});
        for (const char16_t *skeleton : {u"yMMMdHm", u"yMMMdhm"})
            tryIntervals("dateTime", skeleton, {120, 600, 5 * day});
    }

    std::map<QString, Tally> tallies;
    QStringList wrong;
    int withShortYear = 0; ///< Of those that stay text.

private:
    void setLocale(const QString &name)
    {
        m_locale = Locale::named(name.toStdString());
        m_icu = icu::Locale::createCanonical(qPrintable(name));
    }

    int64_t below(int64_t limit) { return int64_t(m_random() % uint64_t(limit)); }

    std::string randomNumber(int decimals)
    {
        std::string digits = std::to_string(1 + below(int64_t(std::pow(10, 1 + below(9)))));
        for (int place = 0; place < decimals; ++place)
            digits += (place == 0 ? "." : "") + std::to_string(below(10));
        return (below(4) == 0 ? "-" : "") + digits;
    }

    bool check(const QString &kind, const char *type, const QString &text, const std::string &expected)
    {
        return note(kind, text, readAs(xsd(type), text.toStdString(), *m_locale, false), expected);
    }

    void checkRange(const QString &kind, const char *type, const QString &text, const RangeEnds &expected)
    {
        const auto spell = [](const RangeEnds &ends) { return ends.start + ".." + ends.end; };
        const Result<RangeEnds> ends = readRange(xsd(type), text.toStdString(), *m_locale, false);
        note(kind, text, ends ? Result(spell(*ends)) : ends.error(), spell(expected));
    }

    bool note(const QString &kind, const QString &text, const Result<std::string> &read, const std::string &expected)
    {
        ++tallies[kind].all;
        tallies[kind].read += bool(read);
        if (read && *read != expected)
            wrong += toQt(m_locale->name + ": " + text.toStdString() + " gave " + *read + ", not " + expected);
        if (!read && qEnvironmentVariableIsSet("ROUND_TRIP_VERBOSE"))
            qInfo().noquote() << toQt(m_locale->name) << kind << text << "|" << read.error().message.left(20);
        return bool(read);
    }

    void checkNumber(const QString &kind, const icu::number::LocalizedNumberFormatter &format,
                     const std::string &number)
    {
        UErrorCode status = U_ZERO_ERROR;
        const QString text = fromIcu(format.formatDecimal(number, status).toString(status));
        check(kind, "decimal", text, readNumber(number)->decimal());
    }

    void tryNumbers()
    {
        using namespace icu::number;
        const auto plain = NumberFormatter::withLocale(m_icu).precision(Precision::unlimited());
        checkNumber("numbers", plain, randomNumber(0));
        checkNumber("numbers", plain, randomNumber(1 + int(below(5))));
        checkNumber("numbers", plain.grouping(UNUM_GROUPING_OFF).sign(UNUM_SIGN_ALWAYS), randomNumber(int(below(4))));
        checkNumber("numbers", plain.notation(Notation::scientific()), randomNumber(int(below(4))));
        // A shortened number has lost digits, so it is only checked for not being misread.
        for (const auto &notation : {Notation::compactShort(), Notation::compactLong()})
            checkNumber("shortened", plain.notation(notation), randomNumber(0));
    }

    void tryPrices()
    {
        using namespace icu::number;
        UErrorCode status = U_ZERO_ERROR;
        std::array<UChar, 4> own{u"EUR"};
        ucurr_forLocale(m_icu.getName(), own.data(), own.size(), &status);
        const std::array foreign{u"USD", u"EUR", u"GBP", u"JPY", u"CHF", u"INR", u"KWD", u"CZK", u"BRL", u"IDR"};
        const UChar *code = below(2) == 0 ? own.data() : foreign[size_t(below(foreign.size()))];
        status = U_ZERO_ERROR;
        const int decimals = ucurr_getDefaultFractionDigits(code, &status);
        const auto price = NumberFormatter::withLocale(m_icu).unit(icu::CurrencyUnit(code, status));
        for (const auto width :
             {UNUM_UNIT_WIDTH_NARROW, UNUM_UNIT_WIDTH_SHORT, UNUM_UNIT_WIDTH_ISO_CODE, UNUM_UNIT_WIDTH_FULL_NAME})
            checkNumber("prices", price.unitWidth(width), randomNumber(decimals));
        checkNumber("prices", price.sign(UNUM_SIGN_ACCOUNTING), randomNumber(decimals));
        checkNumber("shortened", price.notation(Notation::compactShort()).precision(Precision::unlimited()),
                    randomNumber(0));
    }

    void tryMoments(const char *type, icu::DateFormat *created)
    {
        const std::unique_ptr<icu::DateFormat> format(created);
        const QString pattern = patternOf(format->clone()).remove(QRegularExpression("'[^']*'"));
        const bool hasDate = type != std::string_view("time");
        const bool hasTime = type != std::string_view("date");
        const std::array zones{u"UTC",           u"America/New_York", u"America/Los_Angeles", u"America/Sao_Paulo",
                               u"Europe/London", u"Europe/Prague",    u"Europe/Moscow",       u"Asia/Kolkata",
                               u"Asia/Shanghai", u"Asia/Tokyo",       u"Australia/Adelaide"};
        for (int round = 0; round < valuesPerFormat; ++round) {
            // A time without a date is taken to be of today, when its zone has the offsets that it has now.
            const int64_t first = QDate(hasDate ? 1925 : 2023, 1, 1).startOfDay(QTimeZone::utc()).toSecsSinceEpoch();
            const int64_t last = QDate(2060, 1, 1).startOfDay(QTimeZone::utc()).toSecsSinceEpoch();
            const int64_t seconds = (first + below(last - first)) / 60 * 60 + (pattern.contains(u's') ? below(60) : 0);
            format->adoptTimeZone(icu::TimeZone::createTimeZone(zones[size_t(below(zones.size()))]));
            int32_t standard = 0;
            int32_t summer = 0;
            UErrorCode status = U_ZERO_ERROR;
            format->getTimeZone().getOffset(double(seconds) * 1000, false, standard, summer, status);
            const QDateTime moment = QDateTime::fromSecsSinceEpoch(seconds, QTimeZone((standard + summer) / 1000));
            QString expected = moment.toString(Qt::ISODate).replace("+00:00", "Z");
            expected.truncate(pattern.contains(u'z') ? expected.size() : hasTime ? 19 : 10);
            icu::UnicodeString text;
            format->format(double(seconds) * 1000, text);
            const bool isRead = check(type, type, fromIcu(text), expected.sliced(hasDate ? 0 : 11).toStdString());
            withShortYear += !isRead && pattern.count(u'y') == 2;
        }
    }

    void tryNumberRanges()
    {
        using namespace icu::number;
        UErrorCode status = U_ZERO_ERROR;
        const auto plain = NumberFormatter::with().precision(Precision::unlimited());
        const auto price = NumberFormatter::with().unit(icu::CurrencyUnit(u"EUR", status));
        for (const bool isPrice : {false, true}) {
            std::array ends{*readNumber(randomNumber(isPrice ? 2 : int(below(3)))), *readNumber(randomNumber(2))};
            if (std::is_gt(ends[0].compare(ends[1])))
                std::swap(ends[0], ends[1]);
            const auto range =
                NumberRangeFormatter::withLocale(m_icu)
                    .numberFormatterBoth(isPrice ? price : plain)
                    .formatFormattableRange({ends[0].decimal(), status}, {ends[1].decimal(), status}, status);
            checkRange(isPrice ? "prices" : "numbers", "decimal", fromIcu(range.toString(status)),
                       {ends[0].decimal(), ends[1].decimal()});
        }
    }

    /// Each interval is shorter than one of `lengths`, which are in minutes.
    void tryIntervals(const char *type, const char16_t *skeleton, const std::vector<int64_t> &lengths)
    {
        static const QHash<QString, QString> forms{{"date", "yyyy-MM-dd"},
                                                   {"gYearMonth", "yyyy-MM"},
                                                   {"gYear", "yyyy"},
                                                   {"time", "HH:mm:ss"},
                                                   {"dateTime", "yyyy-MM-ddTHH:mm:ss"}};
        UErrorCode status = U_ZERO_ERROR;
        const std::unique_ptr<icu::DateIntervalFormat> format(
            icu::DateIntervalFormat::createInstance(skeleton, m_icu, status));
        format->setTimeZone(*icu::TimeZone::getGMT());
        for (int round = 0; round < valuesPerFormat; ++round) {
            const QDateTime start =
                QDate(1950, 1, 1).addDays(below(30'000)).startOfDay(QTimeZone::utc()).addSecs(60 * below(1440));
            const QDateTime end = start.addSecs(60 * below(lengths[size_t(round) % lengths.size()]));
            // ICU adds the dates to times of two days.
            if (type == std::string_view("time") && start.date() != end.date())
                continue;
            const icu::DateInterval interval(double(start.toMSecsSinceEpoch()), double(end.toMSecsSinceEpoch()));
            checkRange(type, type, fromIcu(format->formatToValue(interval, status).toString(status)),
                       {start.toString(forms[type]).toStdString(), end.toString(forms[type]).toStdString()});
        }
    }

    std::mt19937_64 m_random{uint64_t(qEnvironmentVariableIntValue("ROUND_TRIP_SEED"))};
    std::shared_ptr<const Locale> m_locale;
    icu::Locale m_icu;
};

} // namespace

class LocaleRoundTripTest : public QObject
{
    Q_OBJECT

private slots:
    void readsWhatIcuWrites()
    {
        RoundTrips trips;
        for (const QString &name : localeNames())
            trips.tryLocale(name);
        Tally total;
        for (const auto &[kind, tally] : trips.tallies) {
            qInfo("%s: %d of %d read", qPrintable(kind), tally.read, tally.all);
            if (kind != u"shortened")
                total = {total.read + tally.read, total.all + tally.all};
        }
        qInfo("%.2f%% of %d read; %d of the %d others have a year of two digits", 100.0 * total.read / total.all,
              total.all, trips.withShortYear, total.all - total.read);
        for (const QString &line : std::as_const(trips.wrong))
            qWarning().noquote() << line;
        QCOMPARE(trips.wrong.size(), 0);
        QVERIFY(total.read >= 0.95 * total.all);
    }

    void readsRangesThatIcuWrites()
    {
        RoundTrips trips;
        for (const QString &name : localeNames())
            trips.tryRanges(name);
        for (const QString &line : std::as_const(trips.wrong))
            qWarning().noquote() << line;
        for (const auto &[kind, tally] : trips.tallies)
            qInfo("%s: %d of %d read", qPrintable(kind), tally.read, tally.all);
        QCOMPARE(trips.wrong.size(), 0);
        for (const auto &[kind, tally] : trips.tallies)
            QVERIFY2(tally.read >= 0.85 * tally.all, qPrintable(kind));
    }
};

QTEST_GUILESS_MAIN(LocaleRoundTripTest)
#include "LocaleRoundTripTest.moc"
