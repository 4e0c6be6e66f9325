#include "crawler/value/Dates.h"

#include "crawler/value/Icu.h"

#include <QDate>
#include <QRegularExpression>

#include <unicode/gregocal.h>
#include <unicode/smpdtfmt.h>

#include <map>

namespace sowl {
namespace {

constexpr size_t longest = 200;
const QString zonePattern = QStringLiteral(R"((Z|UTC|GMT|(?:UTC|GMT)?[-+]\d\d?(?::?\d\d)?))");

QString prepared(std::string_view text)
{
    return text.size() > longest ? QString() : plainForm(toQt(text));
}

QRegularExpression whole(const QString &pattern)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern), QRegularExpression::CaseInsensitiveOption);
}

std::optional<QString> canonicalZone(const QString &text)
{
    static const QRegularExpression offset(QStringLiteral(R"(([-+])(\d\d??):?(\d\d)?\z)"));
    const QRegularExpressionMatch match = offset.match(text);
    const int hours = match.captured(2).toInt();
    const int minutes = match.captured(3).toInt();
    if (minutes > 59 || hours * 60 + minutes > 14 * 60)
        return {};
    if (hours + minutes == 0)
        return text.isEmpty() ? QString() : QStringLiteral("Z");
    return match.captured(1) + QString::asprintf("%02d:%02d", hours, minutes);
}

struct DateParts
{
    QStringList numbers;
    int month = 0;
    int weekday = 0;
};

/// Nothing if the text holds anything that is no part of a date.
std::optional<DateParts> partsOf(const QString &text, const Locale &locale)
{
    static const QRegularExpression token(QStringLiteral(R"((\d+)|([\p{L}\p{M}]+)|[^-.,/ ])"));
    DateParts parts;
    QStringList words;
    for (const QRegularExpressionMatch &match : token.globalMatch(text)) {
        if (match.hasCaptured(1))
            parts.numbers += match.captured(1);
        else if (const QString word = match.captured().toCaseFolded(); !locale.dateWords.contains(word))
            words += word;
    }
    // The weekday comes first, and Spanish "mar" is either.
    if (words.size() == 2 && !locale.weekdays.contains(words.front()))
        words.swapItemsAt(0, 1);
    if (words.size() == 2 || (words.size() == 1 && parts.numbers.size() == 3)) {
        parts.weekday = locale.weekdays.value(words.takeFirst());
        if (parts.weekday == 0)
            return {};
    }
    parts.month = words.size() == 1 ? locale.months.value(words.front()) : 0;
    if ((!words.isEmpty() && parts.month == 0) || text.startsWith(u'-') || text.endsWith(u'-'))
        return {};
    return parts;
}

/// Takes the four-digit year from either end, and tells whether it stood first.
std::optional<std::pair<int, bool>> takeYear(QStringList &numbers)
{
    if (numbers.isEmpty() || (numbers.front().size() != 4 && numbers.back().size() != 4))
        return {};
    const bool first = numbers.front().size() == 4;
    const int year = (first ? numbers.takeFirst() : numbers.takeLast()).toInt();
    if (year == 0 || std::ranges::any_of(numbers, [](const QString &number) { return number.size() > 2; }))
        return {};
    return std::pair(year, first);
}

std::optional<QString> dateOf(const QString &text, const Locale &locale)
{
    static const QRegularExpression basicIso = whole(QStringLiteral(R"(((?:19|20)\d\d)(\d\d)(\d\d))"));
    auto parts = partsOf(QString(text).replace(basicIso, QStringLiteral(R"(\1-\2-\3)")), locale);
    const auto year = parts ? takeYear(parts->numbers) : std::nullopt;
    if (!year || parts->numbers.size() != (parts->month == 0 ? 2 : 1))
        return {};
    QStringList &numbers = parts->numbers;
    if (parts->month == 0) {
        // Where the month comes first, a date with points was probably written by someone from elsewhere.
        const bool isForeign = locale.dateOrder == Locale::DateOrder::MonthFirst && text.count(u'.') > 1;
        if (!year->second && (locale.dateOrder == Locale::DateOrder::Unknown || isForeign))
            return {};
        const bool monthFirst = year->second || locale.dateOrder == Locale::DateOrder::MonthFirst;
        parts->month = (monthFirst ? numbers.takeFirst() : numbers.takeLast()).toInt();
    }
    const QDate date(year->first, parts->month, numbers.front().toInt());
    if (!date.isValid() || (parts->weekday != 0 && parts->weekday != date.dayOfWeek()))
        return {};
    return date.toString(Qt::ISODate);
}

std::optional<QString> timeOf(const QString &text)
{
    static const QRegularExpression pattern =
        whole(QStringLiteral(
                  R"((\d\d?)(?:[:.h](\d\d)(?:[:.](\d\d)(?:[.,](\d*?)0*)?)?)? ?(?:([ap])\.? ?m\.?|h|Uhr|hod\.?)? ?)")
              + zonePattern + u'?');
    const QRegularExpressionMatch match = pattern.match(text);
    const bool hasHalf = match.hasCaptured(5);
    int hour = match.captured(1).toInt();
    if (!match.hasMatch() || (!match.hasCaptured(2) && !hasHalf) || (hasHalf && (hour < 1 || hour > 12)))
        return {};
    if (hasHalf)
        hour = hour % 12 + (match.captured(5).toLower() == u"p" ? 12 : 0);
    const QTime time(hour, match.captured(2).toInt(), match.captured(3).toInt());
    const auto zone = canonicalZone(match.captured(6));
    if (!time.isValid() || !zone)
        return {};
    return time.toString(Qt::ISODate) + (match.capturedLength(4) > 0 ? u'.' + match.captured(4) : QString()) + *zone;
}

/// Opening hours such as "9:00-12:00" look like a time with an offset.
bool endsWithTimeRange(const QString &text)
{
    static const QRegularExpression range(QStringLiteral(R"((?:\A| )(\d\d?)[:.h]\d\d ?-(\d\d?)(?::\d\d)?\z)"));
    const QRegularExpressionMatch match = range.match(text);
    return match.hasMatch() && match.captured(1).toInt() <= match.captured(2).toInt();
}

std::optional<std::string> toUtf8(const std::optional<QString> &text)
{
    return text ? std::optional(text->toStdString()) : std::nullopt;
}

QString fieldLetters(std::string_view format)
{
    static const QRegularExpression literal(QStringLiteral("'[^']*'"));
    return toQt(format).remove(literal);
}

std::unique_ptr<icu::SimpleDateFormat> makeFormat(const std::string &format, const Locale &locale)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::Locale language = icu::Locale::createCanonical((locale.name + "@calendar=gregorian").c_str());
    auto result = std::make_unique<icu::SimpleDateFormat>(toIcu(format), language, status);
    icu::GregorianCalendar calendar(*icu::TimeZone::getGMT(), language, status);
    calendar.setGregorianChange(U_DATE_MIN, status); // XML Schema has no Julian dates.
    result->setCalendar(calendar);
    result->setLenient(false);
    // "2. 11. 2014" is still "d.M.yyyy".
    result->setBooleanAttribute(UDAT_PARSE_ALLOW_WHITESPACE, true, status);
    return result;
}

std::optional<std::string> parseByFormat(std::string_view text, const std::string &format, const Locale &locale)
{
    // A format takes long to make, and cannot be shared between threads.
    thread_local std::map<std::pair<std::string, std::string>, std::unique_ptr<icu::SimpleDateFormat>> formats;
    if (formats.size() > 100)
        formats.clear();
    auto &reader = formats[{format, locale.name}];
    if (!reader)
        reader = makeFormat(format, locale);

    const icu::UnicodeString input = toIcu(prepared(text).toStdString());
    const std::unique_ptr<icu::Calendar> calendar(reader->getCalendar()->clone());
    calendar->clear();
    icu::ParsePosition position;
    reader->parse(input, *calendar, position);
    UErrorCode status = U_ZERO_ERROR;
    const QDate date(calendar->get(UCAL_EXTENDED_YEAR, status), calendar->get(UCAL_MONTH, status) + 1,
                     calendar->get(UCAL_DATE, status));
    if (U_FAILURE(status) || input.isEmpty() || position.getIndex() != input.length() || date.year() < 100
        || date.year() > 9999)
        return {};
    return date.toString(Qt::ISODate).toStdString();
}

} // namespace

std::optional<std::string> readDate(std::string_view text, const Locale &locale)
{
    static const QRegularExpression zoned = whole(QStringLiteral(R"((\d{4}-\d\d-\d\d)(Z|[-+]\d\d:\d\d))"));
    const QString written = prepared(text);
    const QRegularExpressionMatch match = zoned.match(written);
    const auto date = dateOf(match.hasMatch() ? match.captured(1) : written, locale);
    const auto zone = canonicalZone(match.captured(2));
    return date && zone ? toUtf8(*date + *zone) : std::nullopt;
}

std::optional<std::string> readTime(std::string_view text)
{
    const QString written = prepared(text);
    return endsWithTimeRange(written) ? std::nullopt : toUtf8(timeOf(written));
}

std::optional<std::string> readDateTime(std::string_view text, const Locale &locale)
{
    static const QRegularExpression halves =
        whole(QStringLiteral(R"((.+?)(?:(?<=\d)T|,? (?:- )?)(\d\d?(?:[:h]\d\d| ?[ap]\.? ?m\b).*))"));
    const QRegularExpressionMatch match = halves.match(prepared(text));
    const auto date = dateOf(match.captured(1), locale);
    const auto time = timeOf(match.captured(2));
    return date && time && !endsWithTimeRange(match.captured()) ? toUtf8(*date + u'T' + *time) : std::nullopt;
}

std::optional<std::string> readYear(std::string_view text)
{
    // Two digits could be of any century.
    static const QRegularExpression pattern = whole(QStringLiteral(R"((-(?=\d{4}))?(?!0+\z)(\d{3,4}))"));
    const QRegularExpressionMatch match = pattern.match(prepared(text));
    return match.hasMatch() ? toUtf8(match.captured(1) + match.captured(2).rightJustified(4, u'0')) : std::nullopt;
}

std::optional<std::string> readYearMonth(std::string_view text, const Locale &locale)
{
    auto parts = partsOf(prepared(text), locale);
    const auto year = parts ? takeYear(parts->numbers) : std::nullopt;
    if (!year || parts->weekday != 0 || parts->numbers.size() != (parts->month == 0 ? 1 : 0))
        return {};
    const QDate date(year->first, parts->month == 0 ? parts->numbers.front().toInt() : parts->month, 1);
    return date.isValid() ? toUtf8(date.toString(Qt::ISODate).chopped(3)) : std::nullopt;
}

Failure checkDateFormat(std::string_view format)
{
    const QString letters = fieldLetters(format);
    const bool hasMonth = letters.contains(u'M') || letters.contains(u'L');
    const bool hasYear = letters.contains(u'y') || letters.contains(u'u');
    if (!hasYear || hasMonth == letters.contains(u'D'))
        return Error{
            Tr::tr("the date format \"%1\" needs y for the year, M for the month and d for the day, in that case")
                .arg(toQt(format))};
    return {};
}

std::optional<std::string> readDateByFormat(std::string_view text, const std::string &format, const Locale &locale)
{
    if (checkDateFormat(format))
        return {};
    if (auto date = parseByFormat(text, format, locale))
        return date;
    // Java's MMMM takes "listopad" as well as "listopadu"; ICU has another letter for that form.
    return parseByFormat(text, toQt(format).replace(QLatin1String("MMMM"), QLatin1String("LLLL")).toStdString(),
                         locale);
}

} // namespace sowl
