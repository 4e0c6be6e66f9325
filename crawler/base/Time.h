#pragma once

#include <QDateTime>
#include <QTimeZone>

namespace sowl {

/// The time that many seconds after 1970, which `Qt::ISODate` spells with `Z`.
inline QDateTime utcTime(int64_t seconds)
{
    // Without `toUTC`, Qt 6.4 would write +00:00.
    return QDateTime::fromSecsSinceEpoch(seconds, QTimeZone::utc()).toUTC();
}

} // namespace sowl
