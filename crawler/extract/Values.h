#pragma once

#include "crawler/extract/PageRun.h"

#include <set>

namespace sowl {

struct Value
{
    /// What it was read from, where that bears on the address that it makes.
    enum class Source : uint8_t { Other, Text, SourceSet, Number };

    std::string text;
    bool fromPage = false;
    bool machineForm = false; ///< No locale applies to it.
    bool unmapped = false;    ///< A `map` let it pass, so it must not become an IRI.
    bool isWords = true;      ///< It takes the scenario's language.
    bool isStable = true;     ///< It stays the same when the run is repeated or rows are inserted.
    bool isMapped = false;    ///< It is an entry of a `map` or a look-up.
    bool isIri = false;
    std::string datatype;
    std::string language;
    Spot element; ///< Where it was read.
    Source source = Source::Other;
    /// Runs of digits that look like one number, and that the markup keeps apart.
    std::shared_ptr<const std::set<std::string>> digitsApart;
    std::string moment; ///< All that `parseDate` read, with the time if its format has one.
};

using Values = std::vector<Value>;

/// The value with another text, which has no type yet.
Value altered(const Value &value, std::string text);
/// The same, for what a `map` or a look-up has in its place.
Value asEntry(const Value &value, std::string text);

inline bool splitsMatches(const Step &step)
{
    const auto *action = std::get_if<OntoElem>(&step.action);
    return action && action->split;
}
/// The trimmed parts of the texts that `step` has just selected. They take the place of `matches` in the trace.
Items splitMatches(const Step &step, const Pattern &pattern, const Items &matches, PageRun &run);

/// All values of a command that gives some. With `intoIri`, they are about to become IRIs.
Values evaluate(const Step &step, const Place &place, bool intoIri = false);
/// The same with the values that hold misfit bytes. Those pass through all commands as they are, so that no default or
/// other value takes their place, and are reported where they would be used.
Values evaluateArgument(const Step &step, const Place &place, bool intoIri = false);
/// The first value of the optional `command`.
std::optional<Value> firstValue(const Steps &command, const Place &place, bool intoIri = false);
/// The value that a condition tests. An object of JSON, which has no text, exists all the same.
std::optional<Value> testedValue(const Condition &condition, const Place &place);
/// Not if the answer depends on misfit bytes. Then `holds` reports an error, and neither branch may be taken.
bool canDecide(const Condition &condition, const std::optional<Value> &tested, const PageRun &run);
bool holds(const Step &step, const Condition &condition, const std::optional<Value> &tested, const Place &place);
/// What a condition gives as a value, once its test is done.
Values conditionValues(const Step &step, std::optional<Value> tested, bool held, const Place &place);

/// Records in the run's trace what the step's values are after `stage`.
void traceStage(const Step &step, ValueStage stage, const Values &values, const PageRun &run);

/// Takes the secrets out of the addresses in a value. If that cannot be done, it empties the value, warns and gives
/// false.
bool keepSecretsOut(const Step &step, Value &value, const Place &place);

/// The value of an element's attribute, trimmed. A run has those of its first element.
std::string attributeOf(const Document &document, const Item &item, std::string_view name);
void warnOfUnfit(const Step &step, std::string_view text, const QString &message, PageRun &run);
void warnOfUnmapped(const Step &step, std::string_view text, PageRun &run);

} // namespace sowl
