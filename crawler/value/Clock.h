#pragma once

#include "crawler/value/ZoneNames.h"

namespace sowl {

/// A time of day as it stands among the pieces of a text, from `begin` up to `end`.
struct Clock
{
    size_t begin = 0;
    size_t end = 0;
    QTime time;
    QString fraction;        ///< Of a second.
    bool isEndOfDay = false; ///< "24:00".
    bool hasSeconds = false;
    bool hasColon = false;
    std::optional<int> offset; ///< Minutes east of Greenwich.
    const ZoneNames::Zones *zones = nullptr;
};

/// The time whose hour is at `at`, with the words and the zone that follow it.
std::optional<Clock> findClock(const DatePieces &pieces, size_t at, const Locale &locale);
/// The same time with the zone that stands before it, as in Chinese.
std::optional<Clock> withZoneBefore(const Clock &clock, const DatePieces &pieces, const Locale &locale);
/// Gives the clock the zone that ends the text, as in "14:30, 5 March 2021 (UTC)", and tells where that begins.
std::optional<size_t> takeZoneAtEnd(Clock &clock, const DatePieces &pieces, const Locale &locale);

/// Canonical `xsd:time`. The date, which may be null, tells what a zone's name means.
Result<QString> canonicalTime(const Clock &clock, QDate date, const Locale &locale);

} // namespace sowl
