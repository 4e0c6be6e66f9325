#pragma once

#include "ontology/Result.h"

#include <QDate>

namespace sowl {

struct Locale;

/// A calendar other than the Gregorian one.
struct Calendar
{
    const char *type; ///< ICU's name for it.
    bool hasOwnMonths = false;
    int firstEra = 0; ///< ICU's number of the earliest one that is read.
    /// The years that are plainly its own, with no era or month's name to say so.
    int firstYear = 0;
    int lastYear = 0;
    /// False where a month begins when the moon is seen, which differs from place to place.
    bool isExact = true;
};

/// Those that people use where the locale is, the most usual first.
std::vector<const Calendar *> calendarsOf(const Locale &locale);
/// The one that counts such years there, or null for the Gregorian one.
const Calendar *calendarOfYear(int year, const Locale &locale);

struct CalendarDate
{
    const Calendar *calendar = nullptr;
    std::optional<int> era;
    int year = 0;
    int month = 0; ///< From 1.
    int day = 0;
};

Result<QDate> gregorianDateOf(const CalendarDate &date);

} // namespace sowl
