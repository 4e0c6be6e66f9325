#include "crawler/document/CellFormat.h"

#include "crawler/value/Numbers.h"
#include "ontology/FromChars.h"
#include "ontology/Result.h"
#include "ontology/TextScan.h"

#include <QDate>
#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace sowl {
namespace {

constexpr int64_t millisecondsOfDay = 86'400'000;
constexpr int64_t falseLeapDay = 60;
/// Beyond the year 9999.
constexpr double mostDays = 3e6;

std::string roundedNumber(double value)
{
    std::array<char, 64> buffer{};
    char *const begin = buffer.data();
    char *const end = begin + buffer.size();
    const std::string_view digits(begin, std::to_chars(begin, end, value, std::chars_format::general, 15).ptr);
    if (const auto spelledOut = contains(digits, 'e') ? readNumber(digits) : std::nullopt)
        return spelledOut->decimal();
    return value == 0 ? "0" : std::string(digits);
}

QDate dateOf(int64_t days, Epoch epoch)
{
    if (epoch == Epoch::Year1904)
        return QDate(1904, 1, 1).addDays(days);
    if (days == falseLeapDay)
        return {};
    const bool countsFromJanuary = days < falseLeapDay && days > 0;
    return QDate(1899, 12, countsFromJanuary ? 31 : 30).addDays(days);
}

QString fractionOf(int64_t milliseconds)
{
    return milliseconds % 1000 == 0 ? QString() : QString::number(double(milliseconds % 1000) / 1000).mid(1);
}

std::string timeOf(int64_t milliseconds)
{
    return (QTime::fromMSecsSinceStartOfDay(int(milliseconds)).toString(Qt::ISODate) + fractionOf(milliseconds))
        .toStdString();
}

std::string durationOf(int64_t milliseconds)
{
    const int64_t length = std::abs(milliseconds);
    return QStringLiteral("%1PT%2H%3M%4%5S")
        .arg(milliseconds < 0 ? "-" : "")
        .arg(length / 3'600'000)
        .arg(length / 60'000 % 60)
        .arg(length / 1000 % 60)
        .arg(fractionOf(length))
        .toStdString();
}

struct IsoDate
{
    QDate date;          ///< Null if there is only a time.
    double fraction = 0; ///< Of the day.
    std::string offset;  ///< Such as `+02:00`. Writers add `Z` to times that have no zone, so it is dropped.
};

std::optional<IsoDate> isoDateOf(std::string_view text)
{
    static const QRegularExpression pattern(QStringLiteral(
        R"(\A(\d{4}-\d\d-\d\d)?(?:[T ]?(\d\d):([0-5]\d)(?::([0-5]\d(?:\.\d+)?))?)?(?:Z|([-+]\d\d:\d\d))?\z)"));
    const QRegularExpressionMatch match = pattern.match(toQt(text));
    const QDate date = QDate::fromString(match.capturedView(1), Qt::ISODate);
    if (match.capturedView(1).isEmpty() ? match.capturedView(2).isEmpty() : !date.isValid())
        return {};
    const double seconds =
        match.capturedView(2).toInt() * 3600 + match.capturedView(3).toInt() * 60 + match.capturedView(4).toDouble();
    return IsoDate{date, seconds * 1000 / millisecondsOfDay, match.captured(5).toStdString()};
}

/// The letters of a format's first section that stand for digits or for parts of a date, in English.
std::string placeholdersOf(std::string_view code)
{
    // Quoted and escaped text, padding, colours, conditions, locales, words and exponents; then the other sections.
    static const QRegularExpression decoration(QStringLiteral(
        R"("[^"]*+"|[\\_*].|\[(?!(?:h++|m++|s++)\])[^]]*+\]|general|standard|^g/.*|boolean|e(?=[-+])|;.*)"));
    // Thai letters, then the years of eras and the days of the week of East Asian formats.
    static const std::pair<QString, QString> synonyms[] = {{"ว", "d"}, {"ด", "m"}, {"ป", "y"},  {"ช", "h"},  {"น", "m"},
                                                           {"ท", "s"}, {"e", "y"}, {"bb", "y"}, {"aaa", "d"}};
    QString letters = toQt(code.substr(0, 1024)).toLower().remove(decoration);
    for (const auto &[foreign, english] : synonyms)
        letters.replace(foreign, english);
    return letters.toStdString();
}

} // namespace

CellFormat::CellFormat(std::string_view code)
{
    const std::string letters = placeholdersOf(code);
    const auto hasAny = [&](std::string_view any) { return letters.find_first_of(any) != letters.npos; };
    const auto has = [&](std::string_view part) { return holds(letters, part); };
    // A unit without quotes, as in `0.0 m`, is no part of a date.
    const bool hasDigits = hasAny("#?") || (has("0") && !has("s.0") && !has("s,0") && !has("yyyy"));
    if (hasDigits || !hasAny("ymdhs"))
        m_meaning = Meaning::Number;
    else if (has("["))
        m_meaning = Meaning::Elapsed;
    else if (!hasAny("hs"))
        m_meaning = Meaning::Date;
    else if (hasAny("yd"))
        m_meaning = Meaning::DateAndTime;
    else
        m_meaning = Meaning::Time;
    m_hasFractions = has("0");
    if (letters.find_first_not_of('0') == letters.npos)
        m_leastDigits = uint8_t(std::min<size_t>(letters.size(), UINT8_MAX));
}

CellFormat CellFormat::builtIn(uint32_t id)
{
    // ECMA-376, part 1, 18.8.30. From 27 on they are East Asian, where one number can be a date in Japanese and a time
    // in Chinese, and from 71 on Thai.
    using enum Meaning;
    static constexpr std::tuple<uint32_t, uint32_t, Meaning> runs[] = {
        {14, 17, Date},       {18, 21, Time},       {22, 22, DateAndTime}, {27, 31, Date},       {32, 33, Time},
        {34, 35, DateOrTime}, {36, 36, Date},       {45, 45, Time},        {46, 46, Elapsed},    {47, 47, Time},
        {50, 51, Date},       {52, 53, DateOrTime}, {54, 54, Date},        {55, 56, DateOrTime}, {57, 58, Date},
        {71, 74, Date},       {75, 76, Time},       {77, 77, DateAndTime}, {78, 78, Time},       {79, 79, Elapsed},
        {80, 80, Time},       {81, 81, Date},
    };
    CellFormat format;
    for (const auto &[first, last, meaning] : runs) {
        if (id >= first && id <= last)
            format.m_meaning = meaning;
    }
    format.m_hasFractions = id == 47 || id == 80;
    return format;
}

uint16_t CellFormat::commonBuiltInFor(uint16_t id, uint16_t country)
{
    constexpr uint16_t date = 14, time = 21, dateAndTime = 22, elapsed = 46, timeWithFractions = 47;
    constexpr uint16_t china = 86, taiwan = 886;
    const CellFormat format = builtIn(id);
    switch (format.m_meaning) {
    case Meaning::Number: return id;
    case Meaning::Date: return date;
    case Meaning::Time: return format.m_hasFractions ? timeWithFractions : time;
    case Meaning::DateAndTime: return dateAndTime;
    case Meaning::Elapsed: return elapsed;
    case Meaning::DateOrTime: break;
    }
    return country == taiwan || (country == china && id != 52 && id != 53) ? time : date;
}

std::string CellFormat::numberOf(std::string_view number, double value) const
{
    // A whole number may have more digits than a `double` holds.
    const std::string_view digits = number.substr(number.starts_with('-') ? 1 : 0);
    const bool isExact = number.size() <= 19 && !digits.starts_with('0') && std::ranges::all_of(digits, isDigit);
    const std::string text = isExact ? std::string(number) : roundedNumber(value);
    const bool isPadded = text.size() < m_leastDigits && std::ranges::all_of(text, isDigit);
    return isPadded ? std::string(m_leastDigits - text.size(), '0') + text : text;
}

CellFormat::Meaning CellFormat::meaningFor(bool hasDate, bool hasTime) const
{
    if (m_meaning != Meaning::DateOrTime && m_meaning != Meaning::Number)
        return m_meaning;
    if (!hasDate)
        return Meaning::Time;
    return hasTime ? Meaning::DateAndTime : Meaning::Date;
}

int64_t CellFormat::millisecondsOf(double days) const
{
    // A date is that of its moment, so the day's last half second must not be rounded up.
    const int64_t unit = m_hasFractions || m_meaning == Meaning::Date ? 1 : 1000;
    return std::llround(days * double(millisecondsOfDay) / double(unit)) * unit;
}

std::optional<std::string> CellFormat::machineFormOf(std::string_view number, Epoch epoch) const
{
    const std::optional<double> value = storedNumberOf(number);
    if (value && m_meaning == Meaning::Number)
        return numberOf(number, *value);
    if (!value || std::abs(*value) > mostDays)
        return {};
    const int64_t milliseconds = millisecondsOf(*value);
    const int64_t inDay = (milliseconds % millisecondsOfDay + millisecondsOfDay) % millisecondsOfDay;
    const int64_t days = (milliseconds - inDay) / millisecondsOfDay;
    const Meaning meaning = meaningFor(days != 0, inDay != 0);
    if (meaning == Meaning::Elapsed)
        return durationOf(milliseconds);
    if (meaning == Meaning::Time)
        return timeOf(inDay);
    const std::string date = dateOf(days, epoch).toString(Qt::ISODate).toStdString();
    if (date.empty())
        return {};
    return meaning == Meaning::Date ? date : date + 'T' + timeOf(inDay);
}

std::optional<std::string> CellFormat::machineFormOfIsoDate(std::string_view text, Epoch epoch) const
{
    const std::optional<IsoDate> iso = isoDateOf(text);
    if (!iso)
        return {};
    const int64_t milliseconds = millisecondsOf(iso->fraction);
    const Meaning meaning = meaningFor(iso->date.isValid(), milliseconds != 0);
    if (meaning == Meaning::Elapsed)
        return durationOf(millisecondsOf(serialOfIsoDate(text, epoch).value_or(0)));
    const std::string time = timeOf(milliseconds % millisecondsOfDay) + iso->offset;
    if (meaning == Meaning::Time || iso->date.isNull())
        return time;
    const std::string date = iso->date.addDays(milliseconds / millisecondsOfDay).toString(Qt::ISODate).toStdString();
    return meaning == Meaning::Date ? date : date + 'T' + time;
}

std::optional<double> storedNumberOf(std::string_view text)
{
    skipPrefix(text, "+");
    const std::optional<double> value = fromChars<double>(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

std::optional<double> serialOfIsoDate(std::string_view text, Epoch epoch)
{
    const std::optional<IsoDate> iso = isoDateOf(text);
    if (!iso)
        return {};
    if (iso->date.isNull())
        return iso->fraction;
    const int64_t days = dateOf(0, epoch).daysTo(iso->date);
    const bool isBeforeFalseLeapDay = epoch != Epoch::Year1904 && days > 0 && days <= falseLeapDay;
    return double(isBeforeFalseLeapDay ? days - 1 : days) + iso->fraction;
}

} // namespace sowl
