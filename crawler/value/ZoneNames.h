#pragma once

#include "crawler/value/DatePieces.h"
#include "ontology/Result.h"

#include <QDateTime>

#include <unicode/tznames.h>

#include <memory>

namespace sowl {

struct Locale;

/// The names of time zones in a locale and in English, their abbreviations, and ids such as `Europe/Prague`.
class ZoneNames
{
public:
    struct Zone
    {
        enum class Season { Standard, Summer, Either };

        icu::UnicodeString id;
        icu::UnicodeString group; ///< The CLDR metazone that has the name, if it is not the zone's own.
        Season season = Season::Standard;
        bool isLocal = false;   ///< The locale's language has this name for it.
        bool isGuessed = false; ///< The name is only the initials of a longer one.
        bool isUtc = false;     ///< An offset may follow the name.
    };
    using Zones = std::vector<Zone>;

    explicit ZoneNames(const Locale &locale);

    FoundPhrase<Zones> find(const DatePieces &pieces, size_t at) const { return findPhrase(m_names, pieces, at); }
    /// The minutes east of Greenwich that the zones of one name have at this local time. `date` may be null.
    Result<int> offsetOf(const Zones &zones, QDate date, QTime time) const;

private:
    void add(const icu::UnicodeString &name, const Zone &zone);
    void addNames(const icu::TimeZoneNames &names, bool isLocal);
    void addInitials(const icu::TimeZoneNames &english);
    void addIds();
    int rankOf(const Zone &zone) const;

    std::string m_region;
    std::unique_ptr<icu::TimeZoneNames> m_groups;
    Phrases<Zones> m_names;
};

} // namespace sowl
