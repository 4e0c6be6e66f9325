#pragma once

#include <QString>

#include <unicode/locid.h>

#include <memory>
#include <mutex>

namespace sowl {

class Currencies;
class DateWords;
class ZoneNames;

/// How people write numbers and dates in one language and region, from ICU's data.
struct Locale
{
    enum class DateOrder { Unknown, DayFirst, MonthFirst, YearDayMonth };

    static bool isKnown(const std::string &name);
    /// `en` for an empty or unknown name. Each is loaded once.
    static std::shared_ptr<const Locale> named(const std::string &name);

    /// ICU's locale, set to a calendar and to ASCII digits.
    icu::Locale forIcu(const char *calendar = "gregorian") const;

    // Each of these is loaded when a value first needs it.
    const Currencies &currencies() const { return m_currencies.of(*this); }
    const DateWords &dateWords() const { return m_dateWords.of(*this); }
    const ZoneNames &zoneNames() const { return m_zoneNames.of(*this); }

    std::string name;
    std::string language;
    std::string region;         ///< The likeliest one, if the name has none.
    bool isBareEnglish = false; ///< It is the default, so it tells nothing of where a page is from.
    QChar decimalMark;
    QChar priceDecimalMark;
    QChar groupMark;
    QString exponentMark;
    bool groupsByTwo = false; ///< Above the thousands, as in India.
    DateOrder dateOrder = DateOrder::Unknown;
    std::vector<std::string> calendars; ///< ICU's names of those in use, the most usual first.

private:
    template<typename Part>
    struct Lazy
    {
        const Part &of(const Locale &locale) const;

        mutable std::once_flag once;
        mutable std::shared_ptr<const Part> part;
    };

    Lazy<Currencies> m_currencies;
    Lazy<DateWords> m_dateWords;
    Lazy<ZoneNames> m_zoneNames;
};

/// The pattern of one of ICU's date formats, which this takes over.
QString patternOf(icu::UObject *dateFormat);

} // namespace sowl
