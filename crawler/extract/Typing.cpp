#include "crawler/extract/Typing.h"

#include "crawler/base/Url.h"
#include "crawler/document/Text.h"
#include "crawler/extract/MatchTexts.h"
#include "crawler/extract/Misfits.h"
#include "crawler/extract/WrittenAddresses.h"
#include "crawler/plan/Secrets.h"
#include "crawler/value/Amounts.h"
#include "crawler/value/Datatypes.h"
#include "crawler/value/Locale.h"
#include "crawler/value/Ranges.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

/// Empties a value that leads nowhere.
void makeIri(const Step &step, Value &value, const Place &place)
{
    PageRun &run = place.run;
    const std::string text(trimmed(std::exchange(value.text, {})));
    const auto warn = [&](const QString &message) { warnOfUnfit(step, text, message, run); };
    std::optional<std::string> iri = run.plan.prefixes.expand(text);
    if (value.unmapped)
        return warnOfUnmapped(step, text, run);
    if (isScriptLink(text))
        return;
    // A constant names a term letter for letter; a link's letters beyond ASCII would be percent-encoded.
    const bool isTerm = value.machineForm || value.isMapped;
    if (!iri && isTerm && !isFullIri(text) && !schemeOf(text).empty())
        warn(Tr::tr("unknown prefix %1 in %2, which is written as a full IRI").arg(quote(schemeOf(text)), quote(text)));
    if (!iri && (isTerm || value.isIri) && isFullIri(text))
        iri = text;
    if (!iri) {
        const Result<std::string> link = linkOf(text, value.source);
        if (!link)
            return warn(link.error().message);
        iri = run.page.resolve(*link, value.element.node);
    }
    if (!iri)
        return warn(Tr::tr("%1 is no address").arg(quote(text)));
    // It may have come with the page's `<base>`.
    if (reportMisfit(step, *iri, run))
        return;
    const std::string address = withoutCredentials(*iri);
    Result<std::string> fit = place.isForRequest ? escapeIri(address) : iriToWrite(address, run.plan);
    if (!fit)
        return warn(fit.error().message);
    value = altered(value, std::move(*fit));
    value.isIri = true;
}

/// What `parseDate` read, cut to what the datatype holds.
std::string_view partOfMoment(std::string_view moment, std::string_view datatype)
{
    const std::string_view name = xsd.nameOf(datatype);
    const size_t time = moment.find('T');
    if (name == "gYear" || name == "gYearMonth")
        return moment.substr(0, name == "gYear" ? 4 : 7);
    if (name == "time" && time != moment.npos)
        return moment.substr(time + 1);
    return name == "dateTime" || name == "dateTimeStamp" ? moment : moment.substr(0, time);
}

/// Empty for the open end of a range.
Result<std::string> readWanted(std::string_view text, const Typing &typing, bool machineForm)
{
    if (!typing.rangeEnd)
        return readAs(typing.datatype, text, *typing.locale, machineForm);
    const Result<RangeEnds> ends = readRange(typing.datatype, text, *typing.locale, machineForm);
    if (!ends)
        return ends.error();
    return typing.rangeEnd == Typing::RangeEnd::Start ? ends->start : ends->end;
}

Result<std::string> canonicalFormOf(const Value &value, const Typing &typing)
{
    if (holdsDigitsApart(value) && isNumericType(typing.datatype))
        return Error{Tr::tr("the page shows its digits as two numbers; select one of them, or leave the other out with "
                            "\"except\"")};
    const std::string_view text = value.moment.empty() ? value.text : partOfMoment(value.moment, typing.datatype);
    Result<std::string> canonical = readWanted(text, typing, value.machineForm);
    if (canonical || !(value.isMapped || (value.machineForm && value.fromPage)))
        return canonical;
    // To a workbook, a date is also its midnight.
    Result<std::string> other = readWanted(value.isMapped ? value.text : value.text + "T00:00:00", typing, true);
    return other ? other : canonical;
}

bool isUnexpectedRange(const Value &value, const Typing &typing)
{
    return !typing.rangeEnd && hasRanges(typing.datatype) && !holdsDigitsApart(value)
           && readRange(typing.datatype, value.text, *typing.locale, value.machineForm);
}

void makeTyped(const Step &step, Value &value, PageRun &run)
{
    const Typing &typing = step.typing;
    const Result<std::string> canonical = canonicalFormOf(value, typing);
    if (!canonical) {
        const QString type = toQt(run.plan.prefixes.compact(typing.datatype));
        const QString message = value.machineForm
                                    ? Tr::tr("%1 does not fit %2, and is kept as text; no locale applies to it")
                                          .arg(quote(value.text), type)
                                    : Tr::tr("%1 does not fit %2 in the locale %3, and is kept as text")
                                          .arg(quote(value.text), type, toQt(typing.locale->name));
        const QString cause = isUnexpectedRange(value, typing)
                                  ? Tr::tr("it is a range, and \"range\" can take its start or its end")
                                  : canonical.error().message;
        warnOfUnfit(step, value.text, cause.isEmpty() ? message : message + QLatin1String(": ") + cause, run);
    }
    const bool isNumber = value.source == Value::Source::Number;
    value = altered(value, canonical ? *canonical : value.text);
    value.source = isNumber ? Value::Source::Number : Value::Source::Other;
    value.isWords = false;
    if (canonical && typing.datatype != xsd("string")) {
        value.datatype = typing.datatype;
        value.machineForm = true;
    }
}

std::optional<Number> numberIn(std::string_view text, const Locale &locale, bool prefersMachineForm)
{
    std::optional<Number> plain = readNumber(text);
    if (plain && prefersMachineForm)
        return plain;
    const Result<Number> written = readAmount(text, locale);
    return written ? *written : plain;
}

} // namespace

Values typed(const Step &step, Values values, const Place &place)
{
    PageRun &run = place.run;
    for (Value &value : values) {
        if (holdsMisfit(run, value.text))
            continue;
        if (!step.property.empty() && !step.typing.isIri && !keepSecretsOut(step, value, place))
            continue;
        if (step.typing.isIri) {
            makeIri(step, value, place);
        } else if (!step.typing.datatype.empty()) {
            makeTyped(step, value, run);
        } else if (!step.typing.language.empty()) {
            value = altered(value, value.text);
            value.language = step.typing.language;
        }
    }
    std::erase_if(values, [](const Value &value) { return value.text.empty(); });
    if (StepTrace *trace = run.traceOf(step)) {
        for (const Value &value : values) {
            if (!holdsMisfit(run, value.text))
                trace->values.push_back(value.text);
        }
        trace->valueRows.resize(trace->values.size(), trace->row());
        traceStage(step, ValueStage::Type, values, run);
    }
    return values;
}

std::strong_ordering compare(const Step &step, const std::optional<Value> &value, const std::string &param)
{
    const std::string_view text = value ? value->text : std::string_view();
    // Under `de`, a page's "1.500" and the scenario's are different numbers.
    if (text == param)
        return std::strong_ordering::equal;
    const Locale &locale = *step.typing.locale;
    const auto right = numberIn(trimmed(param), locale, true);
    const auto left =
        right && value && !holdsDigitsApart(*value) ? numberIn(text, locale, value->machineForm) : std::nullopt;
    return left && right ? left->compare(*right) : text <=> std::string_view(param);
}

Result<std::string> linkOf(const std::string &text, Value::Source source)
{
    return source == Value::Source::Text ? linkOfText(text) : text;
}

std::string textInAddress(const Value &value)
{
    const auto number = value.source == Value::Source::Number ? readNumber(value.text) : std::nullopt;
    // A whole number that a sheet's format pads with zeros keeps them.
    const bool isRespelled = number && number->fraction.empty() && value.text.find_first_of(".eE") != value.text.npos;
    return isRespelled ? number->decimal() : value.text;
}

Values asPartsOfAddresses(Values values)
{
    Values parts;
    for (Value &value : values) {
        if (value.source == Value::Source::SourceSet) {
            for (std::string &address : addressesInSourceSet(value.text))
                parts.push_back(altered(value, std::move(address)));
        } else {
            value.text = textInAddress(value);
            parts.push_back(std::move(value));
        }
    }
    return parts;
}

} // namespace sowl
