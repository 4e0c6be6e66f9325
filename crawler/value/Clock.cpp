#include "crawler/value/Clock.h"

#include "crawler/value/DateWords.h"
#include "crawler/value/Locale.h"

namespace sowl {
namespace {

constexpr int greatestOffset = 14 * 60;

bool isUtc(const DatePiece &piece)
{
    return piece.isWord()
           && (piece.text == u"z" || piece.text == u"utc" || piece.text == u"gmt" || piece.text == u"ut");
}

/// Which of the two hours that a clock's face shows as `hour` is in the period.
std::optional<int> hourIn(const std::bitset<24> &period, int hour)
{
    if (period.none())
        return hour;
    if (hour > 12)
        return hour < 24 && period[size_t(hour)] ? std::optional(hour) : std::nullopt;
    const auto early = size_t(hour % 12);
    if (period[early] == period[early + 12])
        return {};
    return int(period[early] ? early : early + 12);
}

class ClockReader
{
public:
    ClockReader(const DatePieces &pieces, size_t at, const Locale &locale)
        : m_pieces(pieces), m_locale(locale), m_at(at)
    {
    }

    std::optional<Clock> readClock()
    {
        // The pieces of "2.11.2014" and "3/4" are no hours.
        const bool continuesNumber = ahead().isJoined && m_pieces[m_at - 1].isOneOf(u".:/")
                                     && m_pieces[m_at - 1].isJoined && m_pieces[m_at - 2].isNumber();
        if (!ahead().isNumber(1, 2) || continuesNumber)
            return {};
        Clock clock{.begin = m_at};
        const int written = m_pieces[m_at++].text.toInt();
        int minute = 0;
        int second = 0;
        const bool hasFields = readFields(clock, minute, second);
        std::bitset<24> period = takePeriod();
        if (!hasFields && period.none())
            return {};
        if (period.none())
            period = periodBefore(clock);
        if (ahead().isOneOf(u".:/") && ahead().isJoined && ahead(1).isNumber() && ahead(1).isJoined)
            return {};
        const std::optional<int> hour = hourIn(period, written);
        while (clock.fraction.endsWith(u'0'))
            clock.fraction.chop(1);
        clock.isEndOfDay = hour == 24 && minute == 0 && second == 0 && clock.fraction.isEmpty();
        clock.time = QTime(clock.isEndOfDay ? 0 : hour.value_or(-1), minute, second);
        clock.end = m_at;
        return clock.time.isValid() ? std::optional(clock) : std::nullopt;
    }

    /// Takes nothing if there is no zone.
    void readZone(Clock &clock, bool mayBeRange)
    {
        const size_t start = m_at;
        while (ahead().isOneOf(u"(["))
            ++m_at;
        clock.offset = takeOffset(mayBeRange);
        if (!clock.offset)
            m_at = start;
        // A name may follow an offset, as in "GMT+0100 (Central European Standard Time)", and tells no more than it.
        if (takeZoneName(clock) && clock.offset)
            takeZoneName(clock);
    }

    size_t at() const { return m_at; }

private:
    const DatePiece &ahead(size_t count = 0) const { return m_pieces[m_at + count]; }

    FoundPhrase<DateWord> wordAt(size_t at) const
    {
        // ISO's letters need no locale's words.
        if (!m_pieces[at].isWord() || isUtc(m_pieces[at]) || (m_pieces[at].text == u"t" && m_pieces[at + 1].isJoined))
            return {};
        return m_locale.dateWords().find(m_pieces, at);
    }

    /// With the point that ends an abbreviation.
    void skipTo(size_t end)
    {
        m_at = end;
        if (ahead().isOneOf(u".") && ahead().isJoined)
            ++m_at;
    }

    bool takeUnit(DateWord::Unit unit)
    {
        const auto [word, end] = wordAt(m_at);
        // "heure normale d'Europe centrale" begins with a unit, too.
        if (!word || !word->units[unit]
            || (m_pieces[end].isWord() && m_locale.zoneNames().find(m_pieces, m_at).end > end))
            return false;
        skipTo(end);
        return true;
    }

    std::optional<int> takeField(QChar separator)
    {
        if (!ahead().isOneOf({&separator, 1}) || !ahead(1).isNumber(2, 2))
            return {};
        if (separator != u':' && (!ahead().isJoined || !ahead(1).isJoined))
            return {};
        m_at += 2;
        return m_pieces[m_at - 1].text.toInt();
    }

    /// Reads what follows the hour, and tells whether that shows it to be one.
    bool readFields(Clock &clock, int &minute, int &second)
    {
        const QChar separator = ahead().isOneOf(u".") ? u'.' : u':';
        if (const auto minutes = takeField(separator)) {
            const auto seconds = takeField(separator);
            minute = *minutes;
            second = seconds.value_or(0);
            clock.hasColon = separator == u':';
            clock.hasSeconds = seconds.has_value();
            if (seconds && ahead().isOneOf(u".,") && ahead(1).isNumber() && ahead(1).isJoined) {
                clock.fraction = ahead(1).text;
                m_at += 2;
            }
            takeUnit(DateWord::Hour);
            return true;
        }
        if (!takeUnit(DateWord::Hour))
            return false;
        if (!ahead().isNumber(1, 2))
            return true;
        minute = m_pieces[m_at++].text.toInt();
        if (!takeUnit(DateWord::Minute) || !ahead().isNumber(1, 2))
            return true;
        const size_t secondAt = m_at++;
        clock.hasSeconds = takeUnit(DateWord::Second);
        if (clock.hasSeconds)
            second = m_pieces[secondAt].text.toInt();
        else
            m_at = secondAt;
        return true;
    }

    std::bitset<24> takePeriod()
    {
        const auto [word, end] = wordAt(m_at);
        // In German, "12:30 am 3. März" is at noon.
        if (!word || word->hours.none() || (word->isFiller && end < m_pieces.size() && !m_pieces[m_at].isCapitals))
            return {};
        skipTo(end);
        return word->hours;
    }

    std::bitset<24> periodBefore(Clock &clock) const
    {
        for (size_t at = 0; at < clock.begin; ++at) {
            auto [word, end] = wordAt(at);
            if (!word || word->hours.none() || word->isFiller)
                continue;
            // Fillers may stand between, as in Turkish "öğleden sonra saat 4:30".
            while (end < clock.begin && (m_pieces[end].isOneOf(u".,") || wordAt(end).meaning)) {
                const auto next = wordAt(end);
                if (next.meaning && !next.meaning->isFiller)
                    break;
                end = next.meaning ? next.end : end + 1;
            }
            if (end == clock.begin) {
                clock.begin = at;
                return word->hours;
            }
        }
        return {};
    }

    std::optional<int> takeOffset(bool mayBeRange)
    {
        const DatePiece &digits = ahead(1);
        if (!ahead().isOneOf(u"+-") || !(digits.isNumber(1, 2) || digits.isNumber(4, 4)))
            return {};
        const bool isWest = ahead().isOneOf(u"-");
        const bool isCompact = digits.text.size() == 4;
        // "22:00-02:00" is a night, and in "9:00 - 2014/11/02" a dash leads to the date.
        if (isWest && (!digits.isJoined || (mayBeRange && !isCompact)))
            return {};
        const size_t start = std::exchange(m_at, m_at + 2);
        const int hours = isCompact ? digits.text.toInt() / 100 : digits.text.toInt();
        int minutes = digits.text.toInt() % 100;
        if (!isCompact)
            minutes = takeField(ahead().isOneOf(u".") ? u'.' : u':').value_or(0);
        if (minutes > 59 || hours * 60 + minutes > greatestOffset) {
            m_at = start;
            return {};
        }
        return (isWest ? -1 : 1) * (hours * 60 + minutes);
    }

    bool takeZoneName(Clock &clock)
    {
        size_t at = m_at;
        while (m_pieces[at].isOneOf(u",(["))
            ++at;
        if (!m_pieces[at].isWord())
            return false;
        // Finnish has "UTC-yleisaika".
        bool takesOffset = isUtc(m_pieces[at]) && !(m_pieces[at + 1].isOneOf(u"-") && m_pieces[at + 2].isWord());
        if (takesOffset) {
            m_at = at + 1;
        } else {
            const auto [zones, end] = m_locale.zoneNames().find(m_pieces, at);
            // Croatian "čet" is Thursday.
            const auto [word, wordEnd] = wordAt(at);
            const bool mayBeOfDate = word && (word->weekday != 0 || word->month != 0 || word->isFiller);
            if (!zones || wordEnd > end || (wordEnd == end && mayBeOfDate && !m_pieces[at].isCapitals))
                return false;
            m_at = end;
            clock.zones = zones;
            takesOffset = zones->front().isUtc;
        }
        if (!takesOffset)
            return true;
        const std::optional<int> offset = takeOffset(false);
        if (!clock.offset)
            clock.offset = offset.value_or(0);
        return true;
    }

    const DatePieces &m_pieces;
    const Locale &m_locale;
    size_t m_at;
};

/// The clock with the zone that the word at `at` begins, and where that ends.
std::pair<Clock, size_t> withZoneAt(Clock clock, const DatePieces &pieces, size_t at, const Locale &locale)
{
    ClockReader reader(pieces, at, locale);
    reader.readZone(clock, true);
    return {clock, reader.at()};
}

QString canonicalOffset(int minutes)
{
    if (minutes == 0)
        return QStringLiteral("Z");
    return QString::asprintf("%c%02d:%02d", minutes < 0 ? '-' : '+', std::abs(minutes) / 60, std::abs(minutes) % 60);
}

} // namespace

std::optional<Clock> findClock(const DatePieces &pieces, size_t at, const Locale &locale)
{
    ClockReader reader(pieces, at, locale);
    std::optional<Clock> clock = reader.readClock();
    if (!clock)
        return {};
    const bool isIso = pieces[at - 1].text == u"t" && pieces[at - 1].isJoined && pieces[at].isJoined;
    clock->begin -= isIso ? 1 : 0;
    reader.readZone(*clock, !isIso && !clock->hasSeconds);
    clock->end = reader.at();
    return clock;
}

std::optional<Clock> withZoneBefore(const Clock &clock, const DatePieces &pieces, const Locale &locale)
{
    for (size_t at = 0; at < clock.begin && !clock.offset && !clock.zones; ++at) {
        if (!pieces[at].isWord())
            continue;
        auto [zoned, end] = withZoneAt(clock, pieces, at, locale);
        while (pieces[end].isOneOf(u",)]"))
            ++end;
        zoned.begin = at;
        if (end == clock.begin)
            return zoned;
    }
    return {};
}

std::optional<size_t> takeZoneAtEnd(Clock &clock, const DatePieces &pieces, const Locale &locale)
{
    for (size_t at = clock.end; at < pieces.size() && !clock.offset && !clock.zones; ++at) {
        if (!pieces[at].isWord())
            continue;
        const auto [zoned, end] = withZoneAt(clock, pieces, at, locale);
        if (end + (pieces[end].isOneOf(u")]") ? 1 : 0) == pieces.size()) {
            clock = zoned;
            return at;
        }
    }
    return {};
}

Result<QString> canonicalTime(const Clock &clock, QDate date, const Locale &locale)
{
    QString text = clock.time.toString(Qt::ISODate);
    if (!clock.fraction.isEmpty())
        text += u'.' + clock.fraction;
    if (clock.offset)
        return text + canonicalOffset(*clock.offset);
    if (!clock.zones)
        return text;
    const Result<int> offset = locale.zoneNames().offsetOf(*clock.zones, date, clock.time);
    if (!offset)
        return offset.error();
    return text + canonicalOffset(*offset);
}

} // namespace sowl
