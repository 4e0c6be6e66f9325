#include "crawler/value/DateFormats.h"

#include "crawler/base/Icu.h"
#include "crawler/value/Calendars.h"
#include "crawler/value/Clock.h"
#include "crawler/value/Locale.h"
#include "crawler/value/PlainForm.h"

#include <QRegularExpression>

#include <unicode/gregocal.h>
#include <unicode/smpdtfmt.h>

#include <map>

namespace sowl {
namespace {

constexpr size_t longest = 400;

/// The letter of each field, in order.
QString fieldsOf(const QString &format)
{
    static const QRegularExpression part(QStringLiteral(R"('[^']*'|([A-Za-z])\1*)"));
    QString fields;
    for (const QRegularExpressionMatch &match : part.globalMatch(format))
        fields += match.captured(1);
    return fields;
}

bool hasOneOf(const QString &fields, QStringView letters)
{
    return std::ranges::any_of(letters, [&](QChar letter) { return fields.contains(letter); });
}

/// Quoted text stays.
QString withFieldReplaced(const QString &format, const QString &field, const QString &other)
{
    QStringList parts = format.split(u'\'');
    for (qsizetype index = 0; index < parts.size(); index += 2)
        parts[index].replace(field, other);
    return parts.join(u'\'');
}

/// Reads one format, in one calendar.
class FormatReader
{
public:
    FormatReader(const QString &format, const Locale &locale, const Calendar *calendar)
        : m_fields(fieldsOf(format)), m_isInUtc(format.endsWith(u"'Z'")),
          m_namesMonth(format.contains(u"MMM") || format.contains(u"LLL")), m_hasShortYear(format.count(u'y') == 2),
          m_locale(locale), m_calendar(calendar)
    {
        UErrorCode status = U_ZERO_ERROR;
        const icu::Locale language = calendar ? locale.forIcu(calendar->type) : locale.forIcu();
        m_format = std::make_unique<icu::SimpleDateFormat>(toIcu(format.toStdString()), language, status);
        if (!calendar) {
            icu::GregorianCalendar gregorian(language, status);
            gregorian.setGregorianChange(U_DATE_MIN, status); // XML Schema has no Julian dates.
            m_format->setCalendar(gregorian);
        }
        m_format->setTimeZone(*icu::TimeZone::getGMT());
        m_format->setLenient(false);
        // "2. 11. 2014" is still "d.M.yyyy".
        m_format->setBooleanAttribute(UDAT_PARSE_ALLOW_WHITESPACE, true, status);
    }

    std::optional<std::string> read(const icu::UnicodeString &text) const
    {
        const std::unique_ptr<icu::Calendar> fields(m_format->getCalendar()->clone());
        fields->clear();
        icu::ParsePosition position;
        m_format->parse(text, *fields, position);
        UErrorCode status = U_ZERO_ERROR;
        const auto field = [&](UCalendarDateFields name) { return fields->get(name, status); };
        const QDate date = QDate::fromJulianDay(field(UCAL_JULIAN_DAY));
        if (U_FAILURE(status) || position.getIndex() != text.length() || date.year() < 100 || date.year() > 9999
            || !isOwnYear(field(UCAL_YEAR)))
            return {};
        if (!hasOneOf(m_fields, u"HhKk"))
            return date.toString(Qt::ISODate).toStdString();
        Clock clock{.time = QTime(field(UCAL_HOUR_OF_DAY), field(UCAL_MINUTE), field(UCAL_SECOND))};
        if (const int milliseconds = field(UCAL_MILLISECOND))
            clock.fraction = QString::number(milliseconds / 1000.0).sliced(2);
        if (m_isInUtc || hasOneOf(m_fields, u"zZOvVXx"))
            clock.offset = (field(UCAL_ZONE_OFFSET) + field(UCAL_DST_OFFSET)) / U_MILLIS_PER_MINUTE;
        return (date.toString(Qt::ISODate) + u'T' + *canonicalTime(clock, date, m_locale)).toStdString();
    }

private:
    /// An era or a month's name tells the calendar. Else the year must.
    bool isOwnYear(int year) const
    {
        const Calendar *usual = calendarOfYear(year, m_locale);
        if (m_fields.contains(u'G') || m_hasShortYear || usual == m_calendar)
            return true;
        const Calendar *other = m_calendar ? m_calendar : usual;
        return m_namesMonth && other->hasOwnMonths;
    }

    QString m_fields;
    bool m_isInUtc;
    bool m_namesMonth;
    bool m_hasShortYear;
    const Locale &m_locale;
    const Calendar *m_calendar;
    std::unique_ptr<icu::SimpleDateFormat> m_format;
};

/// None for a faulty format.
std::vector<FormatReader> readersOf(const std::string &written, const Locale &locale)
{
    if (checkDateFormat(written))
        return {};
    QString format = plainForm(written);
    // Without "a", ICU would take "12:30" for half past midnight.
    if (!hasOneOf(fieldsOf(format), u"abB"))
        format = withFieldReplaced(format, QStringLiteral("h"), QStringLiteral("H"));
    // Java's MMMM takes "listopad" as well as "listopadu"; ICU has another letter for that form.
    QStringList formats{format, withFieldReplaced(format, QStringLiteral("MMMM"), QStringLiteral("LLLL"))};
    formats.removeDuplicates();
    std::vector<const Calendar *> calendars = calendarsOf(locale);
    std::erase_if(calendars, [](const Calendar *calendar) { return !calendar->isExact; });
    // Two digits do not tell their calendar, so they are of the locale's most usual one.
    if (format.count(u'y') == 2 && !calendars.empty() && calendars.front()->type == locale.calendars.front())
        calendars.resize(1);
    else
        calendars.insert(calendars.begin(), nullptr);
    std::vector<FormatReader> readers;
    for (const Calendar *calendar : calendars) {
        for (const QString &one : std::as_const(formats))
            readers.emplace_back(one, locale, calendar);
    }
    return readers;
}

} // namespace

Failure checkDateFormat(std::string_view format)
{
    const QString fields = fieldsOf(toQt(format));
    if (!hasOneOf(fields, u"yu") || hasOneOf(fields, u"ML") == fields.contains(u'D'))
        return Error{
            Tr::tr("the date format \"%1\" needs y for the year, M for the month and d for the day, in that case")
                .arg(toQt(format))};
    static const QRegularExpression slipInTime(QStringLiteral("[HhKk]M.*M|M.*[HhKk]M|mS"));
    if (fields.contains(slipInTime))
        return Error{Tr::tr("the date format \"%1\" needs m for the minutes and s for the seconds, in that case")
                         .arg(toQt(format))};
    return {};
}

std::optional<std::string> readDateByFormat(std::string_view text, const std::string &format, const Locale &locale)
{
    // A format takes long to make, and cannot be shared between threads.
    thread_local std::map<std::pair<std::string, std::string>, std::vector<FormatReader>> readers;
    constexpr size_t mostKept = 100;
    if (readers.size() > mostKept)
        readers.clear();
    const auto [entry, isNew] = readers.try_emplace({format, locale.name});
    if (isNew)
        entry->second = readersOf(format, locale);
    if (text.empty() || text.size() > longest)
        return {};
    const icu::UnicodeString input = toIcu(plainForm(text).toStdString());
    for (const FormatReader &reader : entry->second) {
        if (auto date = reader.read(input))
            return date;
    }
    return {};
}

} // namespace sowl
