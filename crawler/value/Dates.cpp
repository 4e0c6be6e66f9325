#include "crawler/value/Dates.h"

#include "crawler/value/Clock.h"
#include "crawler/value/Days.h"
#include "crawler/value/PlainForm.h"

#include <QRegularExpression>

namespace sowl {
namespace {

constexpr size_t longest = 400;

/// With the marks that ISO's basic format, as in "20141102T1000Z", leaves out.
QString prepared(std::string_view text)
{
    static const QRegularExpression basic(
        QStringLiteral(R"(\A((?:19|20)\d\d)(\d\d)(\d\d)(?:T(\d\d)(\d\d)(\d\d)?(\D.*)?)?\z)"));
    QString plain = text.size() > longest ? QString() : plainForm(text);
    if (plain.size() < 8 || !plain[4].isDigit())
        return plain;
    const QRegularExpressionMatch match = basic.match(plain);
    if (!match.hasMatch())
        return plain;
    QString date = match.captured(1) + u'-' + match.captured(2) + u'-' + match.captured(3);
    if (!match.hasCaptured(4))
        return date;
    return date + u'T' + match.captured(4) + u':' + match.captured(5) + u':' + match.captured(6).leftJustified(2, u'0')
           + match.captured(7);
}

Result<std::string> isoFormOf(const Result<QDate> &day, size_t size)
{
    if (!day)
        return day.error();
    return day->toString(Qt::ISODate).toStdString().substr(0, size);
}

Result<std::string> timeAlone(const Clock &clock, const DatePieces &pieces, const Locale &locale)
{
    if (!saysNothing(pieces.without(clock.begin, clock.end), locale))
        return Error();
    const Result<QString> time = canonicalTime(clock, {}, locale);
    if (!time)
        return time.error();
    return time->toStdString();
}

bool hasNumber(const DatePieces &pieces, size_t begin, size_t end)
{
    while (begin < end && !pieces[begin].isNumber())
        ++begin;
    return begin < end;
}

Result<std::string> timeWithDate(const Clock &clock, const DatePieces &pieces, const Locale &locale)
{
    size_t begin = clock.begin;
    size_t end = clock.end;
    const bool followsDate = hasNumber(pieces, 0, begin);
    const bool precedesDate = hasNumber(pieces, end, pieces.size());
    // C's "Sun Nov 2 10:00:00 2014" has its time inside the date.
    const bool precedesYear = clock.hasColon && pieces[end].isNumber(4, 4) && end + 1 == pieces.size();
    if (followsDate && precedesDate && !precedesYear)
        return Error();
    if (followsDate && pieces[begin - 1].isOneOf(u"-@:"))
        --begin;
    if (!followsDate && pieces[end].isOneOf(u"-"))
        ++end;
    const Result<QDate> day = readDay(pieces.without(begin, end), DateExtent::Day, locale);
    if (!day)
        return day.error();
    const QDate date = day->addDays(clock.isEndOfDay ? 1 : 0);
    const Result<QString> time = canonicalTime(clock, date, locale);
    if (!time || date.year() > 9999)
        return time ? Error() : time.error();
    return (date.toString(Qt::ISODate) + u'T' + *time).toStdString();
}

/// Tries each number as the hour. Only one reading may fit.
Result<std::string> readAroundClock(std::string_view text, const Locale &locale, decltype(timeAlone) readRest)
{
    const DatePieces pieces(prepared(text));
    Result<std::string> found = Error();
    for (size_t at = 0; at < pieces.size(); ++at) {
        std::optional<Clock> clock = findClock(pieces, at, locale);
        if (!clock)
            continue;
        Result<std::string> value = readRest(*clock, pieces, locale);
        if (const auto zoned = value ? std::nullopt : withZoneBefore(*clock, pieces, locale))
            value = readRest(*zoned, pieces, locale);
        if (const auto zoneAt = value ? std::nullopt : takeZoneAtEnd(*clock, pieces, locale))
            value = readRest(*clock, pieces.without(*zoneAt, pieces.size()), locale);
        if (found && value && *found != *value)
            return Error();
        if (value || (!found && found.error().message.isEmpty()))
            found = std::move(value);
    }
    return found;
}

} // namespace

Result<std::string> readDate(std::string_view text, const Locale &locale)
{
    static const QRegularExpression zoned(QStringLiteral(R"(\A\d{4}-\d\d-\d\d(?:Z|[-+]\d\d:\d\d)\z)"));
    constexpr qsizetype isoSize = 10;
    const QString written = prepared(text);
    const bool isZoned = written.size() > isoSize && written[4] == u'-' && zoned.match(written).hasMatch();
    constexpr QStringView midnight = u"T00:00:00";
    if (!isZoned) {
        const Result<QDate> day = readDay(DatePieces(written), DateExtent::Day, locale);
        const Result<std::string> moment = day ? Error() : readDateTime(text, locale);
        if (!moment)
            return isoFormOf(day, isoSize);
        // Databases write a date as its midnight.
        if (toQt(*moment).endsWith(midnight) && !written.contains(u"24:00"))
            return moment->substr(0, isoSize);
        return Error{Tr::tr("it has a time; use xsd:dateTime, or take the date with a \"regexp\"")};
    }
    Result<std::string> moment = readDateTime(QString(written).insert(isoSize, midnight).toStdString(), locale);
    if (moment)
        moment->erase(isoSize, size_t(midnight.size()));
    return moment;
}

Result<std::string> readTime(std::string_view text, const Locale &locale)
{
    return readAroundClock(text, locale, timeAlone);
}

Result<std::string> readDateTime(std::string_view text, const Locale &locale)
{
    return readAroundClock(text, locale, timeWithDate);
}

Result<std::string> readYear(std::string_view text, const Locale &locale)
{
    static const QRegularExpression beforeChrist(QStringLiteral(R"(\A-(?!0000)\d{4}\z)"));
    const QString written = prepared(text);
    if (written.startsWith(u'-') && beforeChrist.match(written).hasMatch())
        return written.toStdString();
    return isoFormOf(readDay(DatePieces(written), DateExtent::Year, locale), 4);
}

Result<std::string> readYearMonth(std::string_view text, const Locale &locale)
{
    return isoFormOf(readDay(DatePieces(prepared(text)), DateExtent::Month, locale), 7);
}

} // namespace sowl
