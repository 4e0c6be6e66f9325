#include "editor/authoring/checks/UnfitValues.h"

#include "crawler/base/Icu.h"
#include "crawler/value/Datatypes.h"
#include "crawler/value/IntegerBounds.h"
#include "crawler/value/Locale.h"
#include "crawler/value/Ranges.h"
#include "editor/authoring/scenario/Edits.h"
#include "ontology/Ascii.h"

#include <QLocale>

namespace sowl {
namespace {

constexpr size_t mostSamples = 30;
/// More different ones are hardly signs for a missing value, as "n/a" is.
constexpr size_t mostLeftOut = 5;
constexpr std::array usualLocales{"en-GB", "en-US", "de", "fr", "es", "it", "pt", "nl", "cs", "sk", "pl", "hu", "ro",
                                  "ru",    "uk",    "sv", "da", "nb", "fi", "el", "tr", "ja", "zh", "ko", "ar", "he"};

using Texts = std::vector<std::string>;

/// What one step gave.
struct StepValues
{
    const Step *step = nullptr;
    size_t fitting = 0;
    Complaint ranges;
    std::string firstRange;
    Complaint others;
    Texts samples; ///< Of the others, each once.
};

QString nameOfLocale(const std::string &name)
{
    icu::UnicodeString shown;
    const icu::Locale ofUser = icu::Locale::createCanonical(qPrintable(QLocale().name()));
    return fromIcu(icu::Locale::createCanonical(name.c_str()).getDisplayName(ofUser, shown));
}

/// Empty if it does not fit.
std::string readingOf(const std::string &text, const std::string &datatype, const Locale &locale)
{
    if (const Result<std::string> single = readAs(datatype, text, locale, false))
        return *single;
    const Result<RangeEnds> ends = hasRanges(datatype) ? readRange(datatype, text, locale, false) : Error();
    return ends ? ends->start + " – " + ends->end : std::string();
}

class Adviser
{
public:
    Adviser(const TracedTriples &traced, const StepValues &values)
        : m_traced(traced), m_values(values), m_typing(values.step->typing),
          m_step(traced.scenario, traced.pathOf(*values.step))
    {
    }

    Complaint ofRanges() const
    {
        Complaint complaint = m_values.ranges;
        complaint.topic = "range";
        complaint.advice =
            Tr::tr("Take its start or its end. For both, duplicate the step and give the copy another property.");
        if (!m_step.command().find(key::range))
            return complaint;
        const RangeEnds ends = *readRange(m_typing.datatype, m_values.firstRange, *m_typing.locale, false);
        const auto shown = [](const std::string &end) { return end.empty() ? Tr::tr("no value") : toQt(end); };
        complaint.remedy = {
            .title = Tr::tr("Take One End"),
            .others = {setting(Tr::tr("Take the Start: %1").arg(shown(ends.start)), key::range, "start"),
                       setting(Tr::tr("Take the End: %1").arg(shown(ends.end)), key::range, "end")}};
        return complaint;
    }

    Complaint ofOthers(const std::string &likeliest, const std::atomic<bool> &stop) const
    {
        Complaint complaint = m_values.others;
        complaint.topic = "unfit";
        const std::vector<Reading> readings = readingsInOtherLocales(likeliest, stop);
        const std::optional<Remedy> retyping = otherDatatype();
        const std::optional<Remedy> leaving = leavingOut();
        std::vector<Remedy> choices;
        for (const Reading &reading : readings) {
            const QString title =
                Tr::tr("Read as %1: “%2” is %3").arg(nameOfLocale(reading.locale), reading.text, reading.value);
            choices.push_back(setting(title, key::locale, reading.locale));
        }
        for (const std::optional<Remedy> &remedy : {retyping, leaving}) {
            if (remedy)
                choices.push_back(*remedy);
        }
        if (m_step.command().find(key::regexp))
            choices.push_back({.title = Tr::tr("Take a Part…"), .tool = Remedy::Tool::Pattern});
        choices.push_back(withType(Tr::tr("Keep All as Text"), {}));

        // Another locale also changes how the values that do fit are read.
        const bool isLocaleClear = readings.size() == 1 && complaint.count >= m_values.fitting;
        const bool isClear = isLocaleClear || (readings.empty() && choices.size() > 1);
        complaint.remedy = isClear ? choices.front() : Remedy{Tr::tr("Choose a Remedy")};
        complaint.remedy.others.assign(choices.begin() + (isClear ? 1 : 0), choices.end());
        if (isLocaleClear) {
            const Reading &reading = readings.front();
            complaint.remedy.title = Tr::tr("Read as %1").arg(nameOfLocale(reading.locale));
            complaint.advice =
                Tr::tr("Give the step the page's locale. Then “%1” is %2.").arg(reading.text, reading.value);
        } else if (!readings.empty()) {
            complaint.advice =
                Tr::tr("Choose the locale that the page is written in. It holds for all values of the step.");
        } else if (retyping) {
            complaint.advice = Tr::tr("Give the step the datatype that its values have.");
        } else if (leaving) {
            complaint.advice = Tr::tr("If this says that there is no value, leave it out.");
        } else {
            complaint.advice = adviceByCause();
        }
        return complaint;
    }

private:
    struct Reading
    {
        std::string locale;
        QString text; ///< A sample, and what it is in that locale.
        QString value;
    };

    Remedy setting(const QString &title, StepKey key, const std::string &value) const
    {
        return {title,
                [path = m_step.path(), key, value](Json &scenario) { StepEditor(scenario, path).set(key, value); }};
    }

    Remedy withType(const QString &title, const std::string &type) const
    {
        return {title, [path = m_step.path(), type](Json &scenario) {
                    StepEditor(scenario, path).setType(type);
                    if (type.empty())
                        StepEditor(scenario, path).remove({key::range});
                }};
    }

    Texts readAll(const std::string &datatype, const Locale &locale) const
    {
        Texts values;
        for (const std::string &sample : m_values.samples)
            values.push_back(readingOf(sample, datatype, locale));
        return values;
    }

    static size_t countFitting(const Texts &values) { return values.size() - size_t(std::ranges::count(values, "")); }
    /// Digits that the markup keeps apart look as if they fitted.
    bool fitsAsItIs() const
    {
        return 2 * countFitting(readAll(m_typing.datatype, *m_typing.locale)) >= m_values.samples.size();
    }

    /// The first locale for each way to read the most samples, if those are at least half.
    std::vector<Reading> readingsInOtherLocales(const std::string &likeliest, const std::atomic<bool> &stop) const
    {
        const auto hasDigit = [](const std::string &text) {
            return std::ranges::any_of(toQt(text), [](QChar c) { return c.isDigit(); });
        };
        const bool isBoolean = m_typing.datatype == xsd("boolean");
        if (fitsAsItIs() || (!isBoolean && std::ranges::none_of(m_values.samples, hasDigit)))
            return {};
        Texts names{likeliest};
        names.insert(names.end(), usualLocales.begin(), usualLocales.end());
        std::vector<Reading> readings;
        std::set<Texts> seen;
        size_t most = (m_values.samples.size() + 1) / 2;
        for (const std::string &name : names) {
            if (stop || name.empty() || !Locale::isKnown(name))
                continue;
            const Texts values = readAll(m_typing.datatype, *Locale::named(name));
            const size_t count = countFitting(values);
            if (count < most || !seen.insert(values).second)
                continue;
            if (std::exchange(most, count) < count)
                readings.clear();
            const auto first = std::ranges::find_if_not(values, &std::string::empty);
            readings.push_back(
                {name, m_traced.shown(Term::literal(m_values.samples[size_t(first - values.begin())])), toQt(*first)});
        }
        return readings;
    }

    /// One that keeps the values that fit now.
    std::optional<Remedy> otherDatatype() const
    {
        const std::string_view own = xsd.nameOf(m_typing.datatype);
        Texts names;
        if (integerBounds.contains(own))
            names = {"decimal"};
        else if (m_values.fitting == 0 && hasRanges(m_typing.datatype) && !isNumericType(m_typing.datatype))
            names = {"date", "dateTime", "gYear", "gYearMonth", "time"};
        for (const std::string &name : fitsAsItIs() ? Texts() : names) {
            const auto fits = [&](const std::string &text) {
                return bool(readAs(xsd(name), text, *m_typing.locale, false));
            };
            if (2 * size_t(std::ranges::count_if(m_values.samples, fits)) >= m_values.samples.size())
                return withType(Tr::tr("Set the Type to %1").arg(toQt("xsd:" + name)), "xsd:" + name);
        }
        return {};
    }

    std::optional<Remedy> leavingOut() const
    {
        const auto mayHoldValue = [](const std::string &text) { return std::ranges::any_of(text, isDigit); };
        const Texts &samples = m_values.samples;
        if (m_values.fitting == 0 || samples.size() > mostLeftOut || std::ranges::any_of(samples, mayHoldValue)
            || !m_step.command().find(key::map) || m_step.hasAny({key::map, key::lookUp, key::text}))
            return {};
        Json map;
        QStringList shown;
        for (const std::string &sample : samples) {
            map[sample] = nullptr;
            shown += m_traced.shown(Term::literal(sample));
        }
        return Remedy{Tr::tr("Leave Out “%1”").arg(shown.join(Tr::tr("”, “"))),
                      [path = m_step.path(), map](Json &scenario) { StepEditor(scenario, path).set(key::map, map); }};
    }

    QString adviceByCause() const
    {
        if (fitsAsItIs())
            return Tr::tr(
                "The page shows its digits as two numbers. In pick mode, Alt-click the one that does not belong.");
        const std::string &sample = m_values.samples.front();
        const auto causeOf = [](const auto &read) { return read ? QString() : read.error().message; };
        const QString cause = m_typing.rangeEnd ? causeOf(readRange(m_typing.datatype, sample, *m_typing.locale, false))
                                                : causeOf(readAs(m_typing.datatype, sample, *m_typing.locale, false));
        const QString advice = Tr::tr("Mark the part that is the value, or choose another datatype.");
        return cause.isEmpty() ? advice : cause.front().toUpper() + cause.sliced(1) + QLatin1String(". ") + advice;
    }

    const TracedTriples &m_traced;
    const StepValues &m_values;
    const Typing &m_typing;
    const StepRef m_step;
};

} // namespace

Complaints unfitValuesIn(const TracedTriples &traced, const std::string &likeliest, const std::atomic<bool> &stop)
{
    std::map<uint32_t, StepValues> byStep;
    traced.forEach([&](const TracedTriples::Entry &entry) {
        const Typing &typing = entry.step.typing;
        if (stop || typing.datatype.empty() || xsd.nameOf(typing.datatype) == "string")
            return;
        StepValues &values = byStep[entry.step.id];
        values.step = &entry.step;
        const Term &object = entry.triple.object;
        if (!object.datatype.empty()) {
            ++values.fitting;
            return;
        }
        const QString text = traced.shown(object);
        const QString type = toQt(traced.plan.prefixes.compact(typing.datatype));
        const Result<RangeEnds> ends = !typing.rangeEnd && hasRanges(typing.datatype)
                                           ? readRange(typing.datatype, object.text, *typing.locale, false)
                                           : Error();
        if (ends && !readAs(typing.datatype, object.text, *typing.locale, false)) {
            if (values.ranges.count == 0)
                values.firstRange = object.text;
            values.ranges.add(
                traced.caseOf(entry, Tr::tr("“%1” is a range, not one %2, and stays text").arg(text, type)));
            return;
        }
        values.others.add(traced.caseOf(entry, Tr::tr("“%1” does not fit %2, and stays text").arg(text, type)));
        if (values.samples.size() < mostSamples && !contains(values.samples, object.text))
            values.samples.push_back(object.text);
    });
    Complaints complaints;
    for (const auto &[id, values] : byStep) {
        const Adviser adviser(traced, values);
        if (values.others.count > 0)
            complaints.push_back(adviser.ofOthers(likeliest, stop));
        if (values.ranges.count > 0)
            complaints.push_back(adviser.ofRanges());
    }
    for (Complaint &complaint : complaints)
        complaint.problem.severity = Problem::Severity::Warning;
    return complaints;
}

} // namespace sowl
