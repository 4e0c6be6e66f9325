#include "crawler/value/Days.h"

#include "crawler/value/Calendars.h"
#include "crawler/value/DateWords.h"
#include "crawler/value/Locale.h"

namespace sowl {
namespace {

struct PlacedWord
{
    const DateWord *word;
    qsizetype numbersBefore;
};

struct Parts
{
    QStringList numbers;
    std::vector<PlacedWord> words;
    int pointsBetweenNumbers = 0;
    int dashes = 0;
    bool isOneNumber = false;
};

/// Nothing if a piece is no part of a date.
std::optional<Parts> partsOf(const DatePieces &pieces, const Locale &locale)
{
    // It would be one end of a range.
    if (pieces[0].isOneOf(u"-") || pieces[pieces.size() - 1].isOneOf(u"-"))
        return {};
    Parts parts{.isOneNumber = pieces.size() == 1};
    for (size_t at = 0; at < pieces.size(); ++at) {
        const DatePiece &piece = pieces[at];
        if (piece.isNumber()) {
            parts.numbers += piece.text;
        } else if (piece.text == u"元" && pieces[at + 1].text == u"年") {
            parts.numbers += QStringLiteral("1"); // An era's first year.
        } else if (piece.isWord()) {
            const auto [word, end] = locale.dateWords().find(pieces, at);
            if (!word)
                return {};
            parts.words.push_back({word, parts.numbers.size()});
            at = end - 1;
        } else if (!piece.isOneOf(u"-.,/()[]«»'°|·•׳॰၊་།") && !(piece.isOneOf(u":") && pieces[at + 1].isWord())) {
            return {};
        }
        parts.pointsBetweenNumbers += piece.isOneOf(u".") && pieces[at - 1].isNumber() && pieces[at + 1].isNumber();
        parts.dashes += piece.isOneOf(u"-");
    }
    return parts;
}

/// One way to read the words: `month`, which may be null, names the month, and the others only go with the date.
struct DateCandidate
{
    CalendarDate date;
    bool isGregorian = false; ///< Its era says so.
    int weekday = 0;
};

std::optional<DateCandidate> readWords(const Parts &parts, const PlacedWord *month)
{
    DateCandidate candidate;
    for (const PlacedWord &placed : parts.words) {
        const DateWord &word = *placed.word;
        if (&placed == month) {
            candidate.date.month = word.month;
        } else if (word.era && word.eraCalendar && !candidate.date.era) {
            candidate.date.era = word.era;
            candidate.date.calendar = word.eraCalendar;
        } else if (word.isFiller) {
            continue;
        } else if (word.weekday != 0 && (candidate.weekday == 0 || candidate.weekday == word.weekday)) {
            candidate.weekday = word.weekday;
        } else if (word.era && !word.eraCalendar) {
            candidate.isGregorian = true;
        } else {
            return {};
        }
    }
    return candidate;
}

/// Takes the year from either end of the numbers, and tells whether it stood first.
Result<bool> takeYear(QStringList &numbers, DateCandidate &candidate, bool standsAlone, const Locale &locale)
{
    const auto isYear = [&](const QString &number) {
        const bool mayHaveThree = standsAlone || candidate.isGregorian || calendarOfYear(number.toInt(), locale);
        return number.size() == 4 || (number.size() == 3 && mayHaveThree);
    };
    // The eras that have short years stand before them.
    const bool hasShortYears =
        candidate.date.era && candidate.date.calendar->firstYear < 1000 && !candidate.date.calendar->hasOwnMonths;
    const bool isFirst = isYear(numbers.front()) || (hasShortYears && numbers.front().size() < 4);
    const auto isShort = [](const QString &number) { return number.size() <= 2; };
    if (!isFirst && !isYear(numbers.back())) {
        if (!std::ranges::all_of(numbers, isShort))
            return Error();
        return Error{Tr::tr("a year of two digits may be of any century; the function parseDate reads it by a format "
                            "such as dd/MM/yy")};
    }
    candidate.date.year = (isFirst ? numbers.takeFirst() : numbers.takeLast()).toInt();
    if (!std::ranges::all_of(numbers, isShort))
        return Error();
    return isFirst;
}

Result<bool> standsMonthFirst(const Parts &parts, bool isYearFirst, const Locale &locale)
{
    using enum Locale::DateOrder;
    if (isYearFirst)
        return locale.dateOrder != YearDayMonth || parts.dashes == 2;
    if (locale.dateOrder == DayFirst)
        return false;
    // Where the month comes first, a date with points was probably written by someone from elsewhere.
    if (locale.dateOrder == MonthFirst && parts.pointsBetweenNumbers < 2)
        return true;
    const int first = parts.numbers[0].toInt();
    const int second = parts.numbers[1].toInt();
    if (first > 12 || second > 12 || first == second)
        return first <= 12;
    return Error{Tr::tr("the day or the month may come first; name a region in \"locale\", such as en-GB or en-US, or "
                        "give the function parseDate a format")};
}

/// False if the month's name and the era are of different calendars.
bool chooseCalendar(DateCandidate &candidate, const DateWord *month, const Locale &locale)
{
    const Calendar *&calendar = candidate.date.calendar;
    if (month && month->monthCalendar) {
        const bool agrees = !candidate.isGregorian && (!calendar || calendar == month->monthCalendar);
        calendar = month->monthCalendar;
        return agrees;
    }
    if (calendar)
        return !month || !calendar->hasOwnMonths;
    calendar = candidate.isGregorian ? nullptr : calendarOfYear(candidate.date.year, locale);
    if (calendar && month && calendar->hasOwnMonths)
        calendar = nullptr;
    return true;
}

Result<QDate> dayOf(const Parts &parts, const PlacedWord *month, DateExtent extent, const Locale &locale)
{
    std::optional<DateCandidate> candidate = readWords(parts, month);
    if (!candidate)
        return Error();
    QStringList numbers = parts.numbers;
    const Result<bool> isYearFirst = takeYear(numbers, *candidate, parts.isOneNumber, locale);
    if (!isYearFirst)
        return isYearFirst.error();
    CalendarDate &date = candidate->date;
    if (numbers.size() == 2) {
        const Result<bool> isMonthFirst = standsMonthFirst(parts, *isYearFirst, locale);
        if (!isMonthFirst)
            return isMonthFirst.error();
        date.month = (*isMonthFirst ? numbers.takeFirst() : numbers.takeLast()).toInt();
    } else if (!month) {
        date.month = numbers.isEmpty() ? 1 : numbers.takeFirst().toInt();
    }
    date.day = numbers.isEmpty() ? 1 : numbers.front().toInt();
    if (!chooseCalendar(*candidate, month ? month->word : nullptr, locale))
        return Error();
    if (extent != DateExtent::Day && date.calendar && date.calendar->hasOwnMonths)
        return Error{Tr::tr("the months and years of its calendar lie across two Gregorian ones")};
    if (extent != DateExtent::Day && candidate->weekday != 0)
        return Error();
    if (extent == DateExtent::Month && parts.words.empty() && *isYearFirst && parts.dashes == 0
        && date.month == (date.year + 1) % 100)
        return Error{Tr::tr("it may be a span of two years")};
    // ICU lacks Nepal's calendar, which is 57 years ahead.
    constexpr int firstPlainlyNepaliYear = 2045;
    if (locale.language == "ne" && !month && date.year >= firstPlainlyNepaliYear)
        return Error{Tr::tr("the Nepali calendar cannot be read")};
    Result<QDate> day = gregorianDateOf(date);
    if (day && candidate->weekday > 0 && candidate->weekday != day->dayOfWeek())
        return Error{Tr::tr("its weekday is not that of its date")};
    return day;
}

bool mayNameMonth(const PlacedWord &placed, const Parts &parts)
{
    // Czech "v" is May only in "2. V. 2014".
    const bool isBetweenNumbers = placed.numbersBefore > 0 && placed.numbersBefore < parts.numbers.size();
    const DateWord &word = *placed.word;
    const bool leadsToYear = !word.isFiller && placed.numbersBefore == 0 && parts.numbers.size() == 1;
    return word.month > 0 && (!word.isRomanNumeral || isBetweenNumbers || leadsToYear);
}

} // namespace

Result<QDate> readDay(const DatePieces &pieces, DateExtent extent, const Locale &locale)
{
    const std::optional<Parts> parts = partsOf(pieces, locale);
    if (!parts || parts->numbers.isEmpty())
        return Error();
    if (parts->numbers.size() == qsizetype(extent))
        return dayOf(*parts, nullptr, extent, locale);
    if (parts->numbers.size() + 1 != qsizetype(extent))
        return Error();
    Result<QDate> found = Error();
    for (const PlacedWord &month : parts->words) {
        if (!mayNameMonth(month, *parts))
            continue;
        Result<QDate> day = dayOf(*parts, &month, extent, locale);
        if (found && day && *found != *day)
            return Error();
        if (day || (!found && found.error().message.isEmpty()))
            found = std::move(day);
    }
    return found;
}

bool saysNothing(const DatePieces &pieces, const Locale &locale)
{
    const std::optional<Parts> parts = partsOf(pieces, locale);
    return parts && parts->numbers.isEmpty()
           && std::ranges::all_of(parts->words, [](const PlacedWord &placed) { return placed.word->isFiller; });
}

} // namespace sowl
