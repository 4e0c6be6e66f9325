#include "crawler/value/Calendars.h"

#include "crawler/value/Locale.h"

#include <unicode/calendar.h>

#include <map>

namespace sowl {
namespace {

constexpr int meiji = 232;
/// Before this year, Japan had lunar months.
constexpr int firstSolarYearInJapan = 1873;

constexpr std::array<Calendar, 9> calendars{{
    {.type = "buddhist", .firstYear = 2200, .lastYear = 2800},
    {.type = "japanese", .firstEra = meiji},
    {.type = "roc", .firstEra = 1, .firstYear = 100, .lastYear = 189},
    {.type = "persian", .hasOwnMonths = true, .firstYear = 1200, .lastYear = 1500},
    {.type = "islamic-umalqura", .hasOwnMonths = true, .firstYear = 1300, .lastYear = 1550},
    {.type = "islamic", .hasOwnMonths = true, .firstYear = 1300, .lastYear = 1550, .isExact = false},
    {.type = "ethiopic", .hasOwnMonths = true, .firstEra = 1},
    {.type = "coptic", .hasOwnMonths = true, .firstEra = 1},
    {.type = "indian", .hasOwnMonths = true},
}};

icu::Calendar &converterOf(const Calendar &calendar)
{
    // One takes long to make, and cannot be shared between threads.
    thread_local std::map<const Calendar *, std::unique_ptr<icu::Calendar>> converters;
    auto &converter = converters[&calendar];
    if (!converter) {
        UErrorCode status = U_ZERO_ERROR;
        const icu::Locale locale((std::string("@calendar=") + calendar.type).c_str());
        converter.reset(icu::Calendar::createInstance(*icu::TimeZone::getGMT(), locale, status));
    }
    return *converter;
}

} // namespace

std::vector<const Calendar *> calendarsOf(const Locale &locale)
{
    std::vector<const Calendar *> found;
    for (const std::string &type : locale.calendars) {
        const auto *calendar = std::ranges::find(calendars, type, &Calendar::type);
        // In Turkish or Malay, 1453 is a Gregorian year.
        if (calendar != calendars.end() && (calendar->isExact || locale.language == "ar" || locale.language == "fa"))
            found.push_back(calendar);
    }
    return found;
}

const Calendar *calendarOfYear(int year, const Locale &locale)
{
    for (const Calendar *calendar : calendarsOf(locale)) {
        if (year >= calendar->firstYear && year <= calendar->lastYear)
            return calendar;
    }
    return nullptr;
}

Result<QDate> gregorianDateOf(const CalendarDate &date)
{
    if (date.year < 1 || date.month < 1 || date.day < 1)
        return Error();
    if (!date.calendar) {
        const QDate gregorian(date.year, date.month, date.day);
        return gregorian.isValid() ? Result(gregorian) : Error();
    }
    if (!date.calendar->isExact)
        return Error{Tr::tr("a Hijri date differs by a day from place to place; the locale ar-SA reads it by the Umm "
                            "al-Qura calendar")};
    icu::Calendar &converter = converterOf(*date.calendar);
    UErrorCode status = U_ZERO_ERROR;
    converter.clear();
    converter.set(UCAL_ERA, date.era.value_or(date.calendar->firstEra));
    converter.set(date.year, date.month - 1, date.day);
    const QDate gregorian = QDate::fromJulianDay(converter.get(UCAL_JULIAN_DAY, status));
    // ICU carries a day too many into the next month.
    const bool exists =
        converter.get(UCAL_MONTH, status) == date.month - 1 && converter.get(UCAL_DATE, status) == date.day;
    const int firstYear = date.calendar->firstEra == meiji ? firstSolarYearInJapan : 1;
    if (U_FAILURE(status) || !exists || gregorian.year() < firstYear || gregorian.year() > 9999)
        return Error();
    return gregorian;
}

} // namespace sowl
