#include "crawler/query/sparql/Temporal.h"

#include "ontology/Result.h"

#include <QRegularExpression>

#include <map>

namespace sowl::sparql {
namespace {

namespace chrono = std::chrono;

constexpr int secondsInDay = 86'400;

/// Each letter of `YMDhms` stands for a part.
const std::map<std::string_view, std::string_view> layouts{
    {"dateTime", "Y-M-DTh:m:s"}, {"date", "Y-M-D"}, {"time", "h:m:s"}, {"gYearMonth", "Y-M"}, {"gYear", "Y"},
    {"gMonthDay", "--M-D"},      {"gMonth", "--M"}, {"gDay", "---D"}};

const QRegularExpression &patternOf(std::string_view type)
{
    static const auto patterns = [] {
        const std::map<char, QString> parts{{'Y', R"((?<Y>-?[12]?\d{4}))"}, {'M', R"((?<M>\d\d))"},
                                            {'D', R"((?<D>\d\d))"},         {'h', R"((?<h>\d\d))"},
                                            {'m', R"((?<m>[0-5]\d))"},      {'s', R"((?<s>[0-5]\d(?:\.\d+)?))"}};
        std::map<std::string_view, QRegularExpression> all;
        for (const auto &[name, layout] : layouts) {
            QString pattern = "\\A";
            for (const char c : layout)
                pattern += parts.contains(c) ? parts.at(c) : QChar(c);
            all[name].setPattern(pattern + R"((?<zone>Z|[-+](?:(?:0\d|1[0-3]):[0-5]\d|14:00))?\z)");
        }
        return all;
    }();
    return patterns.at(type);
}

/// Takes as many whole units from `rest` as it holds.
mpz_class takeWhole(mpq_class &rest, int unit)
{
    mpz_class count = floorOf(rest / unit);
    rest -= count * unit;
    return count;
}

std::string padded(const mpq_class &number, size_t width)
{
    const std::string text = spelledDecimal(abs(number));
    const size_t size = std::min(text.find('.'), text.size());
    return (number < 0 ? "-" : "") + std::string(width - std::min(width, size), '0') + text;
}

std::optional<Moment> shifted(Moment moment, const mpq_class &months, const mpq_class &seconds)
{
    moment.time += seconds;
    const mpz_class days = takeWhole(moment.time, secondsInDay);
    constexpr int mostYears = 29'999;
    if (abs(int(moment.date.year()) + months / 12) + abs(days) / 365 > mostYears)
        return {};
    chrono::year_month_day &date = moment.date;
    date += chrono::months(months.get_num().get_si());
    if (!date.ok())
        date = date.year() / date.month() / chrono::last;
    if (moment.has('Y'))
        date = chrono::sys_days(date) + chrono::days(days.get_si());
    return moment;
}

} // namespace

bool Moment::has(char part) const
{
    return contains(layouts.at(type), part);
}

mpq_class Moment::instant() const
{
    return time + (chrono::sys_days(date).time_since_epoch().count() * long(secondsInDay) - zone.value_or(0) * 60L);
}

std::optional<Moment> momentOf(const Term &term)
{
    const std::string_view name = xsd.nameOf(term.datatype);
    const auto layout = layouts.find(name == "dateTimeStamp" ? "dateTime" : name);
    if (layout == layouts.end())
        return {};
    const QRegularExpressionMatch match = patternOf(layout->first).match(toQt(term.text));
    if (!match.hasMatch())
        return {};
    Moment moment{layout->first};
    const auto part = [&](char letter, int otherwise) {
        return moment.has(letter) ? match.capturedView(QString(QChar(letter))).toInt() : otherwise;
    };
    constexpr int leapYear = 1972;
    moment.date = chrono::year(part('Y', leapYear)) / part('M', 1) / part('D', 1);
    if (moment.has('s'))
        moment.time = decimalOf(match.captured("s").toStdString()) + (part('h', 0) * 60 + part('m', 0)) * 60;
    if (const QString zone = match.captured("zone"); !zone.isEmpty())
        moment.zone = (zone.startsWith(u'-') ? -1 : 1) * (zone.mid(1, 2).toInt() * 60 + zone.mid(4).toInt());
    if (!moment.date.ok() || moment.time > secondsInDay)
        return {};
    return shifted(moment, 0, 0); // 24:00:00 begins the next day.
}

std::optional<Duration> durationOf(const Term &term)
{
    static const std::array<std::string_view, 3> types{"duration", "yearMonthDuration", "dayTimeDuration"};
    static const QRegularExpression pattern(QStringLiteral(
        R"(\A-?P(?=.)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)D)?(?:T(?=.)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?\z)"));
    const auto *type = std::ranges::find(types, xsd.nameOf(term.datatype));
    if (type == types.end())
        return {};
    const QRegularExpressionMatch match = pattern.match(toQt(term.text));
    if (!match.hasMatch())
        return {};
    const int sign = term.text.starts_with('-') ? -1 : 1;
    const auto part = [&](int group) -> mpq_class {
        return sign * decimalOf('0' + match.captured(group).toStdString());
    };
    Duration duration{*type, part(1) * 12 + part(2), ((part(3) * 24 + part(4)) * 60 + part(5)) * 60 + part(6)};
    if ((*type == "yearMonthDuration" && duration.seconds != 0) || (*type == "dayTimeDuration" && duration.months != 0))
        return {};
    return duration;
}

std::string spelledZone(std::optional<int> zone)
{
    if (!zone || zone == 0)
        return zone ? "Z" : "";
    return (zone < 0 ? '-' : '+') + padded(std::abs(*zone) / 60, 2) + ':' + padded(std::abs(*zone) % 60, 2);
}

Term termOf(const Moment &moment)
{
    mpq_class rest = moment.time;
    std::string text;
    for (const char c : layouts.at(moment.type)) {
        switch (c) {
        case 'Y': text += padded(int(moment.date.year()), 4); break;
        case 'M': text += padded(unsigned(moment.date.month()), 2); break;
        case 'D': text += padded(unsigned(moment.date.day()), 2); break;
        case 'h': text += padded(takeWhole(rest, 3600), 2); break;
        case 'm': text += padded(takeWhole(rest, 60), 2); break;
        case 's': text += padded(rest, 2); break;
        default: text += c;
        }
    }
    return Term::literal(text + spelledZone(moment.zone), xsd(moment.type));
}

Term termOf(const Duration &duration)
{
    const auto part = [](const mpq_class &count, char letter) {
        return count == 0 ? "" : spelledDecimal(count) + letter;
    };
    mpq_class months = abs(duration.months);
    mpq_class seconds = abs(duration.seconds);
    std::string text = duration.months < 0 || duration.seconds < 0 ? "-P" : "P";
    text += part(takeWhole(months, 12), 'Y');
    text += part(months, 'M');
    text += part(takeWhole(seconds, secondsInDay), 'D');
    text += seconds == 0 ? "" : "T";
    text += part(takeWhole(seconds, 3600), 'H');
    text += part(takeWhole(seconds, 60), 'M');
    text += part(seconds, 'S');
    if (text == "P")
        text = duration.type == "yearMonthDuration" ? "P0M" : "PT0S";
    return Term::literal(text, xsd(duration.type));
}

std::optional<Moment> converted(Moment moment, std::string_view type)
{
    const auto layout = layouts.find(type);
    if (layout == layouts.end())
        return {};
    for (const char part : std::string_view(type == "time" ? "h" : "YMD")) {
        if (contains(layout->second, part) && !moment.has(part))
            return {};
    }
    moment.type = layout->first;
    return moment;
}

MaybeTerm calculateTimes(char sign, const Term &left, const Term &right)
{
    const std::optional<Moment> moment = momentOf(left);
    if (const std::optional<Moment> other = momentOf(right)) {
        if (sign == '+')
            return durationOf(left) ? calculateTimes(sign, right, left) : std::nullopt;
        if (!moment || moment->type != other->type)
            return {};
        return termOf(Duration{"dayTimeDuration", 0, moment->instant() - other->instant()});
    }
    std::optional<Duration> added = durationOf(right);
    if (!added)
        return {};
    if (sign == '-')
        added = Duration{added->type, -added->months, -added->seconds};
    if (moment) {
        const std::optional<Moment> later = shifted(*moment, added->months, added->seconds);
        return later ? MaybeTerm(termOf(*later)) : std::nullopt;
    }
    const std::optional<Duration> first = durationOf(left);
    if (!first)
        return {};
    const Duration sum{first->type == added->type ? first->type : "duration", first->months + added->months,
                       first->seconds + added->seconds};
    return sgn(sum.months) * sgn(sum.seconds) < 0 ? std::nullopt : MaybeTerm(termOf(sum));
}

} // namespace sowl::sparql
