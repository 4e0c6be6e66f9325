#include "crawler/extract/Values.h"

#include "crawler/base/Encoding.h"
#include "crawler/document/SplitPart.h"
#include "crawler/document/Text.h"
#include "crawler/extract/LookUps.h"
#include "crawler/extract/MatchTexts.h"
#include "crawler/extract/Misfits.h"
#include "crawler/extract/Scripts.h"
#include "crawler/extract/Typing.h"
#include "crawler/plan/Secrets.h"
#include "crawler/value/Cents.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

void dropEmpty(Values &values)
{
    std::erase_if(values, [](const Value &value) { return trimmed(value.text).empty(); });
}

std::optional<Value> firstOf(Values values)
{
    return values.empty() ? std::nullopt : std::optional(std::move(values.front()));
}

std::optional<Value> firstArgument(const Steps &command, const Place &place, bool intoIri)
{
    return command.empty() ? std::nullopt : firstOf(evaluateArgument(command.front(), place, intoIri));
}

Values withoutMisfits(const Step &step, Values values, PageRun &run)
{
    std::erase_if(values, [&](const Value &value) { return reportMisfit(step, value.text, run); });
    return values;
}

Values readSource(const Step &step, const ValueOf &source, const Place &place, bool intoIri, bool isOnlyCounted)
{
    Values values;
    if (source.isConstant)
        return values;
    if (source.value.empty() || !step.selector.isEmpty())
        ++place.run.tally.reads;
    for (const Item &match : place.run.select(step, place.item)) {
        const auto first = ptrdiff_t(values.size());
        if (source.value.empty())
            readMatch(step, match, place.run, isOnlyCounted, values);
        else if (auto inner = firstArgument(source.value, {place.run, match, place.position, place.isForRequest},
                                            intoIri && !source.map && !source.lookUp))
            values.push_back(std::move(*inner));
        if (!source.exec)
            continue;
        // A script runs on every match, even an empty one.
        Values read(values.begin() + first, values.end());
        values.erase(values.begin() + first, values.end());
        for (const Value &value : read.empty() && source.value.empty() ? Values{{{}, true}} : read) {
            if (holdsMisfit(place.run, value.text)) {
                values.push_back(value);
                continue;
            }
            for (Value &result : valuesOfScript(step, *source.exec, value, match, place.run)) {
                // What a script makes of a typed value is not in the locale's form either.
                result.machineForm |= value.machineForm && value.fromPage && source.value.empty();
                result.digitsApart = value.digitsApart;
                values.push_back(std::move(result));
            }
        }
    }
    dropEmpty(values);
    for (size_t index = 0; place.run.hooks.findings && index < values.size(); ++index) {
        // Both engines must find the same.
        if (values[index].fromPage)
            place.run.noteFinding(step, withGuess(place.run, values[index].text, replacementCharacter));
    }
    return values;
}

Values splitAll(const Pattern &pattern, const Values &values, PageRun &run)
{
    Values parts;
    for (size_t index = 0; index < values.size() && !run.page.failure(); ++index) {
        const auto pieces = pattern.split(values[index].text, &run.tally.patterns);
        if (!pieces) {
            run.page.fail(pieces.error());
            break;
        }
        for (const std::string &piece : *pieces)
            parts.push_back(altered(values[index], std::string(trimmed(piece))));
    }
    dropEmpty(parts);
    return parts;
}

/// Nothing if the pattern does not match.
std::optional<std::string> replaced(const ValueOf &source, std::string_view text, PageRun &run)
{
    const auto groups = source.regexp->search(text, &run.tally.patterns);
    if (!groups)
        run.page.fail(groups.error());
    if (!groups || groups->empty())
        return {};
    std::string result;
    for (const TextPart &part : source.replace)
        result += part.hole < 0 ? part.text : part.text + (*groups)[size_t(part.hole)];
    return result;
}

/// Whether the pattern takes `found` whatever the misfits in `text` were meant as: a letter, a digit or a space.
bool passesMisfitsBy(const ValueOf &source, std::string_view text, const std::string &found, PageRun &run)
{
    return std::ranges::all_of(std::array{"a", "A", "é", "0", " "}, [&](std::string_view guess) {
        return replaced(source, withGuess(run, text, guess), run) == found;
    });
}

void searchAll(const Step &step, const ValueOf &source, Values &values, PageRun &run)
{
    for (Value &value : values) {
        std::optional<std::string> text = replaced(source, value.text, run);
        if (run.page.failure())
            return;
        if (holdsMisfit(run, value.text) && !(text && passesMisfitsBy(source, value.text, *text, run)))
            continue;
        if (!text)
            run.report(Problem::Severity::Note, step, Tr::tr("the pattern does not match %1").arg(quote(value.text)));
        value = altered(value, std::move(text).value_or(""));
    }
    dropEmpty(values);
}

void mapAll(const Step &step, const ValueOf::Map &map, Values &values, PageRun &run, bool intoIri)
{
    for (Value &value : values) {
        if (holdsMisfit(run, value.text))
            continue;
        auto entry = map.find(value.text);
        if (entry == map.end())
            entry = map.find("*");
        if (entry != map.end()) {
            value = asEntry(value, entry->second.value_or(""));
        } else if (intoIri) {
            warnOfUnmapped(step, std::exchange(value.text, {}), run);
        } else if (!std::get<ValueOf>(step.action).lookUp) {
            value.unmapped = true;
            run.reportValue(Problem::Severity::Note, step, Tr::tr("the map has no entry for %1").arg(quote(value.text)),
                            Problem::Kind::UnmappedValue, value.text);
        }
    }
    dropEmpty(values);
}

Values valueOf(const Step &step, const ValueOf &source, const Place &place, bool intoIri, bool isOnlyCounted = false)
{
    Values values = readSource(step, source, place, intoIri, isOnlyCounted);
    const auto finish = [&](ValueStage stage) {
        if (place.run.trace)
            traceStage(step, stage, values, place.run);
    };
    finish(ValueStage::Read);
    // A pattern for a price expects its cents as digits.
    for (size_t index = 0; (source.split || source.regexp) && index < values.size(); ++index)
        values[index].text = withPlainCents(values[index].text, *step.typing.locale);
    if (source.split)
        values = splitAll(*source.split, values, place.run);
    finish(ValueStage::Split);
    if (source.regexp)
        searchAll(step, source, values, place.run);
    finish(ValueStage::Regexp);
    if (source.map)
        mapAll(step, *source.map, values, place.run, intoIri && !source.lookUp);
    finish(ValueStage::Map);
    if (source.lookUp)
        lookUpAll(step, *source.lookUp, values, place.run);
    finish(ValueStage::LookUp);
    if (intoIri || place.isForRequest)
        values = asPartsOfAddresses(std::move(values));
    place.run.noteYield(step, source.isConstant ? 1 : values.size());
    if (values.empty() && source.text && !source.text->empty())
        values.push_back({.text = *source.text, .machineForm = true});
    finish(source.isConstant ? ValueStage::Read : ValueStage::Text);
    return values;
}

Values chosenValues(const Step &step, std::optional<Value> tested, bool held, const Place &place, bool intoIri)
{
    const auto &condition = std::get<Condition>(step.action);
    if (canDecide(condition, tested, place.run) && (!held || !condition.onTrue.empty()))
        tested = firstArgument(held ? condition.onTrue : condition.onFalse, place, intoIri || step.typing.isIri);
    return tested ? typed(step, {std::move(*tested)}, place) : Values();
}

} // namespace

Value altered(const Value &value, std::string text)
{
    return {.text = std::move(text),
            .fromPage = value.fromPage,
            .machineForm = value.machineForm,
            .unmapped = value.unmapped,
            .isWords = value.isWords,
            .isStable = value.isStable,
            .isMapped = value.isMapped,
            .element = value.element,
            .source = value.source == Value::Source::Text ? value.source : Value::Source::Other,
            .digitsApart = value.digitsApart};
}

Value asEntry(const Value &value, std::string text)
{
    Value entry = altered(value, std::move(text));
    entry.machineForm = entry.unmapped = false;
    entry.isMapped = true;
    entry.source = Value::Source::Other;
    return entry;
}

Items splitMatches(const Step &step, const Pattern &pattern, const Items &matches, PageRun &run)
{
    Items parts;
    for (const Item &match : matches) {
        for (Value &part : splitAll(pattern, textsOf(step, match, run), run)) {
            // Counting on keeps equal parts of one element's attributes apart.
            const bool continues = !parts.empty() && parts.back().node == part.element.node;
            parts.push_back(splitPart(part.element.node, continues ? parts.back().index + 1 : 1, std::move(part.text)));
            if (part.digitsApart)
                run.digitsApart[parts.back()] = std::move(part.digitsApart);
        }
    }
    if (StepTrace *trace = run.traceOf(step)) {
        trace->matches.resize(trace->matches.size() - matches.size());
        trace->matchRows.resize(trace->matches.size());
        trace->matches.insert(trace->matches.end(), parts.begin(), parts.end());
        trace->matchRows.resize(trace->matches.size(), trace->row());
    }
    return parts;
}

Values evaluate(const Step &step, const Place &place, bool intoIri)
{
    return withoutMisfits(step, evaluateArgument(step, place, intoIri), place.run);
}

Values evaluateArgument(const Step &step, const Place &place, bool intoIri)
{
    intoIri = intoIri || step.typing.isIri;
    if (const auto *source = std::get_if<ValueOf>(&step.action))
        return typed(step, valueOf(step, *source, place, intoIri), place);
    if (const auto *computation = std::get_if<Computation>(&step.action)) {
        Values values = computation->compute(step, place, intoIri);
        traceStage(step, ValueStage::Read, values, place.run);
        place.run.noteYield(step, values.size());
        return typed(step, std::move(values), place);
    }
    const auto &condition = std::get<Condition>(step.action);
    auto tested = testedValue(condition, place);
    const bool held = holds(step, condition, tested, place);
    return chosenValues(step, std::move(tested), held, place, intoIri);
}

std::optional<Value> firstValue(const Steps &command, const Place &place, bool intoIri)
{
    std::optional<Value> value = firstArgument(command, place, intoIri);
    return value && reportMisfit(command.front(), value->text, place.run) ? std::nullopt : std::move(value);
}

std::optional<Value> testedValue(const Condition &condition, const Place &place)
{
    const bool isOnlyCounted = condition.test == Condition::Test::Exists || condition.test == Condition::Test::Empty;
    const auto *source = condition.value.empty() ? nullptr : std::get_if<ValueOf>(&condition.value.front().action);
    if (!isOnlyCounted || !source)
        return firstArgument(condition.value, place, false);
    const Step &step = condition.value.front();
    return firstOf(typed(step, valueOf(step, *source, place, step.typing.isIri, true), place));
}

bool canDecide(const Condition &condition, const std::optional<Value> &tested, const PageRun &run)
{
    if (!tested || !holdsMisfit(run, tested->text))
        return true;
    // No misfit was meant as a character of ASCII.
    if (condition.test == Condition::Test::Contains)
        return std::ranges::all_of(condition.param, isAscii) || tested->text.find(condition.param) != std::string::npos;
    return condition.test == Condition::Test::Exists || condition.test == Condition::Test::Empty;
}

bool holds(const Step &step, const Condition &condition, const std::optional<Value> &tested, const Place &place)
{
    place.run.noteYield(step, tested ? 1 : 0);
    if (!canDecide(condition, tested, place.run)) {
        reportMisfit(step, tested->text, place.run);
        return false;
    }
    const std::string_view text = tested ? tested->text : std::string_view();
    switch (condition.test) {
    case Condition::Test::Eq: return std::is_eq(compare(step, tested, condition.param));
    case Condition::Test::Ne: return std::is_neq(compare(step, tested, condition.param));
    case Condition::Test::Lt: return std::is_lt(compare(step, tested, condition.param));
    case Condition::Test::Le: return std::is_lteq(compare(step, tested, condition.param));
    case Condition::Test::Gt: return std::is_gt(compare(step, tested, condition.param));
    case Condition::Test::Ge: return std::is_gteq(compare(step, tested, condition.param));
    case Condition::Test::Contains: return text.find(condition.param) != std::string_view::npos;
    case Condition::Test::Exists: return !text.empty();
    case Condition::Test::Empty: return text.empty();
    case Condition::Test::Matches: break;
    }
    assert(condition.pattern);
    const auto groups = condition.pattern->search(text, &place.run.tally.patterns);
    if (!groups)
        place.run.page.fail(groups.error());
    return groups && !groups->empty();
}

Values conditionValues(const Step &step, std::optional<Value> tested, bool held, const Place &place)
{
    return withoutMisfits(step, chosenValues(step, std::move(tested), held, place, false), place.run);
}

void traceStage(const Step &step, ValueStage stage, const Values &values, const PageRun &run)
{
    StepTrace *trace = run.traceOf(step);
    if (!trace || !trace->stages.contains(stage))
        return;
    auto &rows = trace->stages[stage];
    rows.resize(trace->row() + 1);
    for (const Value &value : values) {
        if (!holdsMisfit(run, value.text))
            rows.back().push_back(value.text);
    }
}

bool keepSecretsOut(const Step &step, Value &value, const Place &place)
{
    if (place.isForRequest || place.run.plan.addressSecrets.empty())
        return true;
    const std::string traced = place.run.trace ? value.text : std::string();
    Result<std::string> text = textToWrite(std::exchange(value.text, {}), place.run.plan);
    if (text)
        value.text = std::move(*text);
    else
        warnOfUnfit(step, traced, text.error().message, place.run);
    return bool(text);
}

std::string attributeOf(const Document &document, const Item &item, std::string_view name)
{
    const bool hasAttributes = (item.isNode() || item.isRun() || isSplitPart(item)) && document.isElement(item.node);
    return hasAttributes ? std::string(trimmed(document.attribute(item.node, name).value_or(""))) : std::string();
}

void warnOfUnfit(const Step &step, std::string_view text, const QString &message, PageRun &run)
{
    run.reportValue(Problem::Severity::Warning, step, message, Problem::Kind::UnfitValue, trimmed(text));
}

void warnOfUnmapped(const Step &step, std::string_view text, PageRun &run)
{
    run.reportValue(Problem::Severity::Warning, step,
                    Tr::tr("the map has no entry for %1, so it makes no IRI").arg(quote(text)),
                    Problem::Kind::UnmappedValue, text);
}

} // namespace sowl
