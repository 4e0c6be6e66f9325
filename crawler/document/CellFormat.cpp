#include "crawler/document/CellFormat.h"

#include "crawler/value/Numbers.h"
#include "ontology/Ascii.h"
#include "ontology/Result.h"

#include <QDate>
#include <QRegularExpression>

#include <charconv>
#include <cmath>

namespace sowl {
namespace {

constexpr int64_t millisecondsOfDay = 86'400'000;
/// Beyond the year 9999.
constexpr double mostDays = 3e6;

std::string roundedNumber(double value)
{
    std::array<char, 64> buffer{};
    char *const begin = buffer.data();
    char *const end = begin + buffer.size();
    const std::string_view digits(begin, std::to_chars(begin, end, value, std::chars_format::general, 15).ptr);
    const auto spelledOut = digits.find('e') == digits.npos ? std::nullopt : readNumber(digits);
    return spelledOut ? spelledOut->decimal() : value == 0 ? "0" : std::string(digits);
}

QDate dateOf(int64_t days, Epoch epoch)
{
    constexpr int64_t falseLeapDay = 60;
    if (epoch == Epoch::Year1904)
        return QDate(1904, 1, 1).addDays(days);
    const bool countsFromJanuary = days < falseLeapDay && (days > 0 || epoch == Epoch::Gnumeric);
    return days == falseLeapDay ? QDate() : QDate(1899, 12, countsFromJanuary ? 31 : 30).addDays(days);
}

QString fractionOf(int64_t milliseconds)
{
    return milliseconds % 1000 == 0 ? QString() : QString::number(double(milliseconds % 1000) / 1000).mid(1);
}

} // namespace

CellFormat::CellFormat(std::string_view code)
{
    // Quoted and escaped text, padding, colours, conditions and locales; then all but the first section.
    static const QRegularExpression decoration(
        QStringLiteral(R"("[^"]*+"|[\\_*].|\[(?!(?:h++|m++|s++)\])[^]]*+\]|;.*)"));
    const std::string letters = toQt(code.substr(0, 1024)).toLower().remove(decoration).toStdString();
    const auto has = [&](std::string_view any) { return letters.find_first_of(any) != letters.npos; };
    // A unit without quotes, as in `0.0 m`, is no part of a date.
    const bool isNumber =
        has("#?") || (has("0") && letters.find("s.0") == letters.npos && letters.find("s,0") == letters.npos);
    m_isElapsed = !isNumber && has("[");
    m_hasTime = !isNumber && has("hs");
    m_hasDate = !isNumber && !m_isElapsed && (has("yd") || (has("m") && !m_hasTime));
    m_hasFractions = has("0");
    m_leastDigits = letters.find_first_not_of('0') == letters.npos ? letters.size() : 0;
}

CellFormat CellFormat::builtIn(int id)
{
    if (id >= 14 && id <= 17)
        return CellFormat("d");
    if ((id >= 18 && id <= 21) || id == 45)
        return CellFormat("h");
    return CellFormat(id == 22 ? "d h" : id == 46 ? "[h]" : id == 47 ? "s.0" : "");
}

std::optional<std::string> CellFormat::machineFormOf(std::string_view number, Epoch epoch) const
{
    double value = 0;
    if (std::from_chars(number.data(), number.data() + number.size(), value).ec != std::errc() || !std::isfinite(value))
        return {};
    if (!m_hasDate && !m_hasTime && !m_isElapsed) {
        // Gnumeric holds 19 digits of a whole number.
        const bool isExact = number.size() <= 19 && value != 0 && std::ranges::all_of(number.substr(1), isDigit);
        const std::string text = isExact ? std::string(number) : roundedNumber(value);
        const bool isPadded = text.size() < m_leastDigits && std::ranges::all_of(text, isDigit);
        return isPadded ? std::string(m_leastDigits - text.size(), '0') + text : text;
    }
    if (std::abs(value) > mostDays)
        return {};
    const int64_t unit = m_hasFractions || !m_hasTime ? 1 : 1000;
    const int64_t milliseconds = std::llround(value * double(millisecondsOfDay) / double(unit)) * unit;
    if (m_isElapsed) {
        const int64_t length = std::abs(milliseconds);
        return QStringLiteral("%1PT%2H%3M%4%5S")
            .arg(milliseconds < 0 ? "-" : "")
            .arg(length / 3'600'000)
            .arg(length / 60'000 % 60)
            .arg(length / 1000 % 60)
            .arg(fractionOf(length))
            .toStdString();
    }
    const int64_t inDay = (milliseconds % millisecondsOfDay + millisecondsOfDay) % millisecondsOfDay;
    const QString date =
        m_hasDate ? dateOf((milliseconds - inDay) / millisecondsOfDay, epoch).toString(Qt::ISODate) : QString();
    if (m_hasDate && date.isEmpty())
        return {};
    const QString time =
        m_hasTime ? QTime::fromMSecsSinceStartOfDay(int(inDay)).toString(Qt::ISODate) + fractionOf(inDay) : QString();
    return (m_hasDate && m_hasTime ? date + u'T' + time : date + time).toStdString();
}

} // namespace sowl
