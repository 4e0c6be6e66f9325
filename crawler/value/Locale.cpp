#include "crawler/value/Locale.h"

#include "crawler/base/Icu.h"
#include "crawler/value/Currencies.h"
#include "crawler/value/DateWords.h"
#include "crawler/value/PlainForm.h"
#include "crawler/value/ZoneNames.h"

#include <unicode/dcfmtsym.h>
#include <unicode/decimfmt.h>
#include <unicode/smpdtfmt.h>

#include <map>

namespace sowl {
namespace {

void readNumberRules(Locale &locale)
{
    using Symbols = icu::DecimalFormatSymbols;
    UErrorCode status = U_ZERO_ERROR;
    const Symbols symbols(locale.forIcu(), status);
    const auto markOf = [&](Symbols::ENumberFormatSymbol symbol) {
        return plainForm(u'0' + fromIcu(symbols.getSymbol(symbol)) + u'0').at(1);
    };
    locale.decimalMark = markOf(Symbols::kDecimalSeparatorSymbol);
    locale.priceDecimalMark = markOf(Symbols::kMonetarySeparatorSymbol);
    locale.groupMark = markOf(Symbols::kGroupingSeparatorSymbol);
    const Symbols native(icu::Locale::createCanonical(locale.name.c_str()), status);
    locale.exponentMark = plainForm(fromIcu(native.getSymbol(Symbols::kExponentialSymbol)));
    const std::unique_ptr<icu::NumberFormat> format(icu::NumberFormat::createInstance(locale.forIcu(), status));
    const auto *decimal = dynamic_cast<icu::DecimalFormat *>(format.get());
    locale.groupsByTwo = decimal && decimal->getSecondaryGroupingSize() == 2;
}

Locale::DateOrder dateOrderOf(const Locale &locale)
{
    const QString pattern = patternOf(icu::DateFormat::createDateInstance(icu::DateFormat::kShort, locale.forIcu()));
    const bool isDayFirst = pattern.indexOf(u'd') < pattern.indexOf(u'M');
    if (pattern.indexOf(u'y') < pattern.indexOf(u'd'))
        return isDayFirst ? Locale::DateOrder::YearDayMonth : Locale::DateOrder::Unknown;
    // In Canada, and in the Spanish of the United States, both orders are common.
    if (locale.isBareEnglish || locale.region == "CA" || (locale.region == "US" && isDayFirst))
        return Locale::DateOrder::Unknown;
    return isDayFirst ? Locale::DateOrder::DayFirst : Locale::DateOrder::MonthFirst;
}

std::shared_ptr<const Locale> load(const std::string &name)
{
    auto locale = std::make_shared<Locale>();
    icu::Locale full = icu::Locale::createCanonical(name.c_str());
    locale->name = name;
    locale->language = full.getLanguage();
    locale->isBareEnglish = locale->language == "en" && *full.getCountry() == '\0';
    UErrorCode status = U_ZERO_ERROR;
    full.addLikelySubtags(status);
    locale->region = full.getCountry();
    readNumberRules(*locale);
    locale->dateOrder = dateOrderOf(*locale);
    const std::unique_ptr<icu::StringEnumeration> calendars(
        icu::Calendar::getKeywordValuesForLocale("calendar", full, true, status));
    while (const char *calendar = calendars ? calendars->next(nullptr, status) : nullptr)
        locale->calendars.emplace_back(calendar);
    return locale;
}

} // namespace

bool Locale::isKnown(const std::string &name)
{
    const std::string language = icu::Locale::createCanonical(name.c_str()).getLanguage();
    // Opening the language's data to ask would make ICU forget that "nb" takes all of it from "no".
    for (int32_t index = 0; index < uloc_countAvailable(); ++index) {
        if (language == uloc_getAvailable(index))
            return true;
    }
    return false;
}

std::shared_ptr<const Locale> Locale::named(const std::string &name)
{
    static std::mutex mutex;
    static std::map<std::string, std::shared_ptr<const Locale>> loaded;
    const std::scoped_lock lock(mutex);
    const std::string known = loaded.contains(name) || isKnown(name) ? name : "en";
    auto &entry = loaded[known];
    if (!entry)
        entry = load(known);
    return entry;
}

icu::Locale Locale::forIcu(const char *calendar) const
{
    icu::Locale locale = icu::Locale::createCanonical(name.c_str());
    UErrorCode status = U_ZERO_ERROR;
    locale.setKeywordValue("calendar", calendar, status);
    locale.setKeywordValue("numbers", "latn", status);
    return locale;
}

template<typename Part>
const Part &Locale::Lazy<Part>::of(const Locale &locale) const
{
    std::call_once(once, [&] { part = std::make_shared<const Part>(locale); });
    return *part;
}

template struct Locale::Lazy<Currencies>;
template struct Locale::Lazy<DateWords>;
template struct Locale::Lazy<ZoneNames>;

QString patternOf(icu::UObject *dateFormat)
{
    const std::unique_ptr<icu::UObject> owner(dateFormat);
    icu::UnicodeString pattern;
    if (const auto *simple = dynamic_cast<icu::SimpleDateFormat *>(dateFormat))
        simple->toPattern(pattern);
    return fromIcu(pattern);
}

} // namespace sowl
