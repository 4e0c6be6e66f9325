#include "crawler/value/ZoneNames.h"

#include "crawler/base/Icu.h"
#include "crawler/value/Locale.h"

#include <QTimeZone>

#include <unicode/basictz.h>
#include <unicode/calendar.h>
#include <unicode/tzfmt.h>

#include <set>

namespace sowl {
namespace {

using Season = ZoneNames::Zone::Season;

constexpr std::array<std::pair<UTimeZoneNameType, Season>, 6> nameTypes{{{UTZNM_LONG_STANDARD, Season::Standard},
                                                                         {UTZNM_SHORT_STANDARD, Season::Standard},
                                                                         {UTZNM_LONG_DAYLIGHT, Season::Summer},
                                                                         {UTZNM_SHORT_DAYLIGHT, Season::Summer},
                                                                         {UTZNM_LONG_GENERIC, Season::Either},
                                                                         {UTZNM_SHORT_GENERIC, Season::Either}}};

/// The zones that have names beside those of their metazone.
constexpr std::array zonesWithOwnNames{u"Etc/UTC", u"Europe/London", u"Europe/Dublin", u"Pacific/Honolulu"};

std::unique_ptr<icu::TimeZoneNames> namesIn(const icu::Locale &locale)
{
    UErrorCode status = U_ZERO_ERROR;
    return std::unique_ptr<icu::TimeZoneNames>(icu::TimeZoneNames::createInstance(locale, status));
}

std::string regionOf(const icu::UnicodeString &id)
{
    std::array<char, 4> region{};
    UErrorCode status = U_ZERO_ERROR;
    icu::TimeZone::getRegion(id, region.data(), region.size(), status);
    return region.data();
}

/// In milliseconds. Nothing if the name leaves it open, as on the night when the clocks change.
std::optional<int> offsetAt(const ZoneNames::Zone &zone, UDate local, bool hasDate)
{
    const std::unique_ptr<icu::TimeZone> rules(icu::TimeZone::createTimeZone(zone.id));
    const auto offsets = [&](UTimeZoneLocalOption choice) {
        std::pair<int32_t, int32_t> found;
        UErrorCode status = U_ZERO_ERROR;
        dynamic_cast<const icu::BasicTimeZone &>(*rules).getOffsetFromLocal(local, choice, choice, found.first,
                                                                            found.second, status);
        return found;
    };
    const auto [standard, summer] = offsets(UCAL_TZ_LOCAL_FORMER);
    if (zone.season == Season::Standard)
        return standard;
    if (zone.season == Season::Summer)
        return standard + (summer != 0 ? summer : U_MILLIS_PER_HOUR);
    if (offsets(UCAL_TZ_LOCAL_LATTER) != std::pair(standard, summer) || (!hasDate && rules->useDaylightTime()))
        return {};
    return standard + summer;
}

} // namespace

ZoneNames::ZoneNames(const Locale &locale) : m_region(locale.region), m_groups(namesIn(icu::Locale::getEnglish()))
{
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::TimeZoneFormat> format(icu::TimeZoneFormat::createInstance(locale.forIcu(), status));
    icu::UnicodeString name;
    const Zone utc{.id = u"Etc/UTC", .isLocal = true, .isUtc = true};
    add(format->getGMTPattern(name).findAndReplace(u"{0}", u""), utc);
    add(format->getGMTZeroFormat(name), utc);
    addNames(*format->getTimeZoneNames(), !locale.isBareEnglish);
    // Between them, these two have the English names and the abbreviations that English uses most.
    addNames(*m_groups, false);
    addNames(*namesIn(icu::Locale::getUK()), false);
    const std::unique_ptr<icu::TimeZoneNames> abbreviations(
        icu::TimeZoneNames::createTZDBInstance(icu::Locale::getEnglish(), status));
    addNames(*abbreviations, false);
    if (!locale.isBareEnglish)
        addInitials(*m_groups);
    addIds();
    // Russian has this abbreviation, and CLDR lacks it.
    add(u"МСК", {.id = u"Europe/Moscow", .season = Season::Either});
}

void ZoneNames::add(const icu::UnicodeString &name, const Zone &zone)
{
    if (const QString key = keyOfPhrase(fromIcu(name)); !key.isEmpty())
        m_names[key].push_back(zone);
}

void ZoneNames::addNames(const icu::TimeZoneNames &names, bool isLocal)
{
    UErrorCode status = U_ZERO_ERROR;
    icu::UnicodeString name;
    icu::UnicodeString id;
    const std::unique_ptr<icu::StringEnumeration> groups(names.getAvailableMetaZoneIDs(status));
    while (const icu::UnicodeString *group = groups->snext(status)) {
        names.getReferenceZoneID(*group, m_region.c_str(), id);
        for (const auto &[type, season] : nameTypes)
            add(names.getMetaZoneDisplayName(*group, type, name), {id, *group, season, isLocal});
    }
    for (const char16_t *zone : zonesWithOwnNames) {
        for (const auto &[type, season] : nameTypes)
            add(names.getTimeZoneDisplayName(zone, type, name), {zone, {}, season, isLocal});
    }
}

/// A country shortens the name of its own time, even where others have taken those letters: "PST" in Pakistan.
void ZoneNames::addInitials(const icu::TimeZoneNames &english)
{
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::StringEnumeration> ids(icu::TimeZone::createTimeZoneIDEnumeration(
        UCAL_ZONE_TYPE_CANONICAL_LOCATION, m_region.c_str(), nullptr, status));
    if (U_FAILURE(status) || ids->count(status) != 1)
        return;
    const icu::UnicodeString id = *ids->snext(status);
    icu::UnicodeString name;
    english.getDisplayName(id, UTZNM_LONG_STANDARD, icu::Calendar::getNow(), name);
    QString initials;
    for (const QString &word : fromIcu(name).split(u' ', Qt::SkipEmptyParts))
        initials += word.front();
    add(toIcu(initials.toStdString()), {.id = id, .isLocal = true, .isGuessed = true});
}

void ZoneNames::addIds()
{
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::StringEnumeration> ids(icu::TimeZone::createEnumeration(status));
    while (const icu::UnicodeString *id = ids->snext(status)) {
        // A key would lose the sign of "Etc/GMT-1".
        if (id->indexOf(u'/') >= 0 && !id->startsWith(u"Etc/"))
            add(*id, {.id = *id, .season = Season::Either});
    }
}

/// Of the zones that share a name, those of the highest rank are meant.
int ZoneNames::rankOf(const Zone &zone) const
{
    const bool isInRegion = !zone.isGuessed && regionOf(zone.id) == m_region;
    return (isInRegion ? 4 : 0) + (zone.isLocal ? 2 : 0) + (zone.season == Season::Either ? 0 : 1);
}

Result<int> ZoneNames::offsetOf(const Zones &zones, QDate date, QTime time) const
{
    const UDate local =
        date.isValid() ? double(QDateTime(date, time, QTimeZone::utc()).toMSecsSinceEpoch()) : icu::Calendar::getNow();
    std::map<int, std::set<std::optional<int>>, std::greater<>> offsetsByRank;
    for (const Zone &zone : zones) {
        // ICU knows from 1970 on which zone used which name.
        icu::UnicodeString group;
        const UDate known = std::max<UDate>(local, U_MILLIS_PER_DAY);
        if (!zone.group.isEmpty() && m_groups->getMetaZoneID(zone.id, known, group) != zone.group)
            continue;
        const bool isFixedByGroup = !zone.group.isEmpty() && zone.season != Season::Either;
        offsetsByRank[rankOf(zone)].insert(offsetAt(zone, isFixedByGroup ? known : local, date.isValid()));
    }
    if (offsetsByRank.empty())
        return Error();
    const auto &offsets = offsetsByRank.begin()->second;
    if (offsets.size() > 1)
        return Error{Tr::tr("several time zones have this name; name a region in \"locale\", as in en-IN")};
    const std::optional<int> offset = *offsets.begin();
    if (!offset)
        return Error{Tr::tr("the zone's name does not tell whether this is summer time; an offset would")};
    if (*offset % U_MILLIS_PER_MINUTE != 0)
        return Error();
    return *offset / U_MILLIS_PER_MINUTE;
}

} // namespace sowl
