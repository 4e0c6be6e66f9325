#include "editor/authoring/drops/ValueFitting.h"

#include "crawler/document/Text.h"
#include "crawler/scenario/Terms.h"
#include "crawler/value/Datatypes.h"
#include "crawler/value/Locale.h"
#include "editor/authoring/drops/AmountsInText.h"
#include "editor/authoring/drops/RangePicking.h"
#include "editor/authoring/scenario/Tracing.h"
#include "ontology/Ascii.h"

#include <QRegularExpression>

namespace sowl {
namespace {

using Texts = std::vector<std::string>;

struct Samples : Texts
{
    /// For numbers, dates and truth values in machine form, the datatype that holds them all.
    std::string datatype;
};

constexpr size_t mostSamples = 500;

bool matches(const std::string &text, const char *pattern)
{
    return toQt(text).contains(QRegularExpression(QString::fromUtf8(pattern)));
}

std::string propertyOf(const Drop &drop, const Path &step)
{
    const auto iris = drop.step(step).iris(key::property);
    return iris.empty() ? std::string() : iris.front();
}

/// The values for the step's `locale` that are worth trying, where the empty one leaves it to the scenario.
Texts localesFor(const Drop &drop, const Path &step)
{
    if (const std::string own = drop.step(step).text(key::locale); !own.empty())
        return {own};
    const std::string language = languageOf(drop.document());
    if (drop.at("/settings").contains("locale") || language.empty() || !Locale::isKnown(language))
        return {""};
    // JSON and XML are written for programs, whatever language their texts are in.
    const DocumentKind kind = drop.tree->page().kind();
    return equalIgnoringCase(language.substr(0, 2), "en") || kind == DocumentKind::Json || kind == DocumentKind::Xml
               ? Texts{"", language}
               : Texts{language, ""};
}

std::shared_ptr<const Locale> rulesOf(const Drop &drop, const std::string &locale)
{
    return Locale::named(locale.empty() ? textOf(drop.at("/settings"), "locale") : locale);
}

bool arePrices(const Drop &drop, const Path &step, const Texts &samples)
{
    const auto rules = rulesOf(drop, localesFor(drop, step).front());
    return std::ranges::all_of(samples, [&](const std::string &sample) {
        const std::optional<AmountInText> amount = amountIn(sample, *rules);
        return amount && amount->isPrice;
    });
}

Texts datatypesFor(const Drop &drop, const Path &step, const Samples &samples)
{
    const std::string property = propertyOf(drop, step);
    Texts datatypes = drop.vocabulary.rangeOf(property).datatypes;
    const Definition *definition = drop.vocabulary.find(property);
    const bool isOpen = datatypes == Texts{""} && (!definition || !definition->ranges.contains(xsd("string")));
    if (!samples.datatype.empty() && (!definition || definition->ranges.empty()))
        return {samples.datatype, ""};
    if (contains(datatypes, samples.datatype) && !samples.datatype.empty())
        datatypes.insert(datatypes.begin(), samples.datatype);
    if (isOpen && arePrices(drop, step, samples) && (!definition || definition->ranges.empty()))
        return {xsd("decimal"), ""};
    // schema.org's dates are any that ISO 8601 allows.
    if (contains(datatypes, xsd("date")) && definition && !definition->ranges.contains(xsd("date")))
        datatypes.insert(datatypes.end(), {xsd("dateTime"), xsd("gYearMonth"), xsd("gYear")});
    return datatypes;
}

/// A few values may be a dash or a remark; the run warns of those.
bool areMost(size_t fitting, const Samples &samples)
{
    return 4 * fitting >= 3 * samples.size();
}

bool mostFit(const Samples &samples, const std::string &datatype, const Locale &locale)
{
    const auto fitting = size_t(std::ranges::count_if(samples, [&](const std::string &sample) {
        return bool(readAs(datatype, sample, locale, !samples.datatype.empty()));
    }));
    return areMost(fitting, samples);
}

/// The one amount of each sample; nothing if some have several numbers, or one whose words change its value.
std::optional<Texts> amountsIn(const Texts &samples, const Locale &locale)
{
    Texts amounts;
    for (const std::string &sample : samples) {
        const std::optional<AmountInText> amount = amountIn(sample, locale);
        if (amount && (!amount->isAlone || !readAs(xsd("decimal"), amount->text, locale, false)))
            return {};
        if (amount)
            amounts.push_back(amount->text);
    }
    return 2 * amounts.size() > samples.size() ? std::optional(amounts) : std::nullopt;
}

/// Reads ratings such as `star-rating Three`.
bool mapNumberWords(Drop &drop, const Path &step, const Texts &samples)
{
    const QStringList words{"Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten"};
    const QRegularExpression pattern("(?i)\\b(" + words.join(u'|') + ")\\b");
    if (!std::ranges::all_of(samples, [&](const std::string &sample) { return toQt(sample).count(pattern) == 1; }))
        return false;
    const bool isLowerCase = pattern.match(toQt(samples.front())).captured().isLower();
    Json map = Json::object();
    for (const QString &word : words)
        map[(isLowerCase ? word.toLower() : word).toStdString()] = std::to_string(words.indexOf(word));
    drop.step(step).set(key::regexp, pattern.pattern().toStdString());
    drop.step(step).set(key::map, map);
    return true;
}

void setType(Drop &drop, const Path &step, const std::string &datatype)
{
    drop.step(step).setType(Terms(drop.scenario).compact(datatype));
}

void setTypeInLocale(Drop &drop, const Path &step, const std::string &datatype, const std::string &locale)
{
    setType(drop, step, datatype);
    if (!locale.empty())
        drop.step(step).set(key::locale, locale);
}

/// Takes the one number out of each longer text.
bool setIfNumbersFit(Drop &drop, const Path &step, const std::string &datatype, const Samples &samples)
{
    for (const std::string &locale : localesFor(drop, step)) {
        const auto rules = rulesOf(drop, locale);
        const std::optional<Texts> amounts = amountsIn(samples, *rules);
        if (!amounts || !mostFit({*amounts}, datatype, *rules))
            continue;
        setTypeInLocale(drop, step, datatype, locale);
        drop.step(step).set(key::regexp, numberPattern);
        return true;
    }
    return false;
}

/// One date such as `7/15/2014` settles how the others of its field are read, whatever the page's language says.
void addLocaleOfDayOrder(Texts &locales, const Texts &samples)
{
    const auto any = [&](const char *pattern) {
        return std::ranges::any_of(samples, [&](const std::string &sample) { return matches(sample, pattern); });
    };
    const bool hasMonthFirst = any(R"(^\d\d?[/-](1[3-9]|2\d|3[01])[/-]\d{4}$)");
    if (hasMonthFirst != any(R"(^(1[3-9]|2\d|3[01])[/-]\d\d?[/-]\d{4}$)")
        && (hasMonthFirst || locales.front().empty() || locales.front() == "en"))
        locales.insert(locales.begin(), hasMonthFirst ? "en-US" : "en-GB");
}

bool setIfFitting(Drop &drop, const Path &step, const std::string &datatype, const Samples &samples)
{
    Texts locales = samples.datatype.empty() ? localesFor(drop, step) : Texts{""};
    // `17/11/2014` fits without a region, but the next page may have `3/4/2014`.
    if (!samples.empty() && matches(samples.front(), R"(^\d\d?[-./] ?\d\d?[-./] ?\d{4})"))
        std::ranges::stable_partition(locales, [](const std::string &locale) { return !locale.empty(); });
    if (datatype == xsd("date") && !drop.step(step).has(key::locale) && !drop.at("/settings").contains("locale"))
        addLocaleOfDayOrder(locales, samples);
    for (const std::string &locale : locales) {
        if (!mostFit(samples, datatype, *rulesOf(drop, locale)))
            continue;
        setTypeInLocale(drop, step, datatype, locale);
        return true;
    }
    return false;
}

/// Single values may stand among the ranges.
bool setIfRangesFit(Drop &drop, const Path &step, const std::string &datatype, const Samples &samples)
{
    if (!hasRanges(datatype) || !samples.datatype.empty())
        return false;
    for (const std::string &locale : localesFor(drop, step)) {
        const auto rules = rulesOf(drop, locale);
        std::optional<RangeEnds> range;
        const auto fitting = size_t(std::ranges::count_if(samples, [&](const std::string &sample) {
            const Result<RangeEnds> ends = readRange(datatype, sample, *rules, false);
            if (ends && !range && ends->start != ends->end)
                range = *ends;
            return bool(ends);
        }));
        if (range && areMost(fitting, samples) && chooseEndOfRange(drop, step, *range)) {
            setTypeInLocale(drop, step, datatype, locale);
            return true;
        }
    }
    return false;
}

const char *typeOfMachineForm(const std::string &text)
{
    if (isOneOf(text, {"true", "false"}))
        return "boolean";
    if (text.size() > 4 && text[4] == '-' && isDigit(text[3]))
        return contains(text, ':') ? "dateTime" : "date";
    if (contains(text, ':'))
        return "time";
    if (contains(text, 'P'))
        return "duration";
    if (contains(toLower(text), 'e'))
        return "double";
    return contains(text, '.') ? "decimal" : "integer";
}

/// Empty unless most of the matches are typed, and alike.
std::string datatypeOfTyped(const Document &document, const Items &matches)
{
    std::map<std::string, size_t> counts;
    size_t filled = 0;
    for (const Item &match : matches) {
        const std::string text = textOf(document, match);
        filled += !text.empty();
        if (!match.isNode() || !document.isTyped(match.node) || text.empty())
            continue;
        ++counts[typeOfMachineForm(text)];
    }
    for (const auto &[narrow, wide] :
         {std::pair("integer", "decimal"), {"decimal", "double"}, {"integer", "double"}, {"date", "dateTime"}}) {
        if (counts[wide] > 0)
            counts[wide] += std::exchange(counts[narrow], 0);
    }
    const auto most = std::ranges::max_element(counts, {}, [](const auto &entry) { return entry.second; });
    return filled > 0 && 4 * most->second >= 3 * filled ? xsd(most->first) : std::string();
}

Samples samplesOf(const Drop &drop, const Path &step)
{
    const StageTracing tracing = traceStages(compileForEditing(drop.scenario), step, drop.tree->page());
    Samples samples{tracing.valuesBefore(ValueStage::Type)};
    samples.resize(std::min(samples.size(), mostSamples));
    const auto isSet = [&](StepKey key) { return drop.step(step).has(key) && drop.step(step)[key] != ""; };
    if (drop.isOnData()
        && std::ranges::none_of(std::array{key::attribute, key::exec, key::split, key::regexp, key::map, key::lookUp},
                                isSet))
        samples.datatype = datatypeOfTyped(drop.document(), tracing.trace.matches);
    return samples;
}

} // namespace

void setTypeByRange(Drop &drop, const Path &step)
{
    const Texts datatypes = drop.vocabulary.rangeOf(propertyOf(drop, step)).datatypes;
    setType(drop, step, datatypes.empty() ? std::string() : datatypes.front());
}

void guessDatatype(Drop &drop, const Path &step, bool isCode)
{
    const Samples samples = samplesOf(drop, step);
    const auto all = [&](const char *pattern) {
        return std::ranges::all_of(samples, [&](const std::string &sample) { return matches(sample, pattern); });
    };
    if (samples.empty() || isCode)
        return;
    if (!samples.datatype.empty())
        return setType(drop, step, samples.datatype);
    Texts datatypes{xsd("date"), xsd("dateTime")};
    if (all(R"((?i):|[ap]\.? ?m\b|noon)"))
        datatypes.push_back(xsd("time"));
    if (drop.isOnData() && all("^(true|false|TRUE|FALSE)$"))
        datatypes = {xsd("boolean")};
    if (all(R"(^(1[5-9]|20)\d\d$)"))
        datatypes = {xsd("gYear")};
    // `1.10` may be a version, and `007` a code.
    else if (arePrices(drop, step, samples) || (all(R"(^-?(0|[1-9]\d*)(,\d\d?)?$)") && !all(R"(^[^,]*$)"))
             || all(R"(^-?(0|[1-9][\d ,.]*)[.,]\d$)") || all(R"(^-?(0|[1-9][\d ,.]*)[.,]\d\d$)"))
        datatypes.push_back(xsd("decimal"));
    else if (all(R"(^-?(0|[1-9]\d{0,7}|[1-9]\d{0,2}(,\d{3})+|[1-9]\d{0,2}( \d{3}){1,2})$|^\W*$)"))
        datatypes.push_back(xsd("integer"));
    for (const std::string &datatype : datatypes) {
        if (setIfFitting(drop, step, datatype, samples))
            return;
    }
}

void guessDatatypeIfOpen(Drop &drop, const Path &step)
{
    const Definition *definition = drop.vocabulary.find(propertyOf(drop, step));
    if (!definition || definition->ranges.empty())
        guessDatatype(drop, step, false);
}

std::vector<std::pair<QString, std::string>> usualDatatypes()
{
    return {{Tr::tr("text"), ""},
            {Tr::tr("link"), "iri"},
            {Tr::tr("whole number"), "xsd:integer"},
            {Tr::tr("decimal number"), "xsd:decimal"},
            {Tr::tr("date"), "xsd:date"},
            {Tr::tr("date and time"), "xsd:dateTime"},
            {Tr::tr("time"), "xsd:time"},
            {Tr::tr("year"), "xsd:gYear"},
            {Tr::tr("duration"), "xsd:duration"},
            {Tr::tr("yes or no"), "xsd:boolean"}};
}

void readAsDatatype(Drop &drop, const Path &step, const std::string &type)
{
    drop.step(step).remove({key::locale, key::range});
    drop.step(step).setType(type);
    const Texts datatypes = drop.step(step).givesIris() ? Texts() : drop.step(step).iris(key::type);
    const Samples samples = samplesOf(drop, step);
    if (datatypes.empty() || samples.empty() || setIfRangesFit(drop, step, datatypes.front(), samples)
        || setIfFitting(drop, step, datatypes.front(), samples))
        return;
    if (isNumericType(datatypes.front()) && !drop.step(step).has(key::regexp))
        setIfNumbersFit(drop, step, datatypes.front(), samples);
}

std::shared_ptr<const Locale> localeOfStep(const Drop &drop, const Path &step)
{
    return rulesOf(drop, localesFor(drop, step).front());
}

void fitValues(Drop &drop, const Path &step)
{
    if (!drop.tree || drop.step(step).givesIris() || drop.step(step).has(key::lang))
        return;
    const Samples samples = samplesOf(drop, step);
    if (samples.empty())
        return;
    Texts datatypes = datatypesFor(drop, step, samples);
    const Texts chosen = drop.step(step).iris(key::type);
    if (!chosen.empty() && !contains(datatypes, chosen.front()))
        datatypes = chosen;
    const bool mayBeText = std::erase(datatypes, "") > 0;
    const auto hasLeadingZero = [](const std::string &sample) { return matches(sample, R"(^(0\d|\+))"); };
    // A code would lose its zeros as a number.
    if (mayBeText && std::ranges::any_of(samples, hasLeadingZero))
        std::erase_if(datatypes, isNumericType);

    // `12-14` may be a house number, where a text would do.
    const bool takesRanges = !mayBeText || namesEndOfRange(drop, step);
    for (const std::string &datatype : datatypes) {
        if ((takesRanges && setIfRangesFit(drop, step, datatype, samples))
            || setIfFitting(drop, step, datatype, samples))
            return;
    }
    const bool isShaped = drop.step(step).hasAny({key::regexp, key::map, key::lookUp});
    const bool wantsNumbers = !mayBeText || arePrices(drop, step, samples);
    for (const std::string &datatype : datatypes) {
        if (isShaped || !isNumericType(datatype))
            continue;
        if (wantsNumbers && setIfNumbersFit(drop, step, datatype, samples))
            return drop.dialogue.tell(Tr::tr("Only the number in %1 is taken.").arg(quote(samples.front())));
        if (drop.step(step).text(key::attribute) == "class" && mapNumberWords(drop, step, samples))
            return setType(drop, step, datatype);
    }
    if (mayBeText)
        setType(drop, step, {});
}

} // namespace sowl
