#pragma once

#include "crawler/value/DatePieces.h"
#include "ontology/Result.h"

#include <QDate>

namespace sowl {

struct Locale;

/// How many numbers it takes to name one.
enum class DateExtent { Year = 1, Month, Day };

/// The day, or the first day of the month or year, that all the pieces name.
Result<QDate> readDay(const DatePieces &pieces, DateExtent extent, const Locale &locale);

/// Whether the pieces are only marks and small words.
bool saysNothing(const DatePieces &pieces, const Locale &locale);

} // namespace sowl
