#include "editor/authoring/values/Stages.h"

#include "crawler/document/Text.h"
#include "editor/authoring/scenario/Addresses.h"
#include "editor/authoring/scenario/Edits.h"
#include "ontology/Ascii.h"

#include <set>

namespace sowl {
namespace {

using enum ValueStage;
using Texts = std::vector<std::string>;

/// In the order of `ValueStage`, each with the key that it is named by first.
const std::vector<std::vector<const char *>> keysOfStages{{},      {"split"}, {"regexp", "replace"},
                                                          {"map"}, {"text"},  {"type", "lang", "locale"}};

Json stoppedAfter(ValueStage last, Json step)
{
    const bool isConstant = step.contains("text") && !step.contains("selector") && !step.contains("attribute")
                            && !step.contains("value") && !step.contains("exec");
    for (size_t later = size_t(last) + 1; later < keysOfStages.size(); ++later) {
        for (const char *key : keysOfStages[later]) {
            if (!isConstant || ValueStage(later) != Text)
                step.erase(key);
        }
    }
    for (const char *key : {"property", "required", "disabled", "fingerprint"})
        step.erase(key);
    return step;
}

/// Switches off what has no bearing on the elements that `step` runs on.
Json reducedTo(const Path &step, const Json &scenario)
{
    Json reduced = scenario;
    forEachNode(scenario, {}, [&](const Path &node) {
        if (kindOfNode(node) != NodeKind::Step || !valueAt(scenario, node).is_object())
            return;
        const std::string command = commandAt(scenario, node);
        if (isOneOf(command, {"value-of", "function"})
            || (command == "call-template" && !isLocalCall(valueAt(scenario, node))))
            setKey(reduced, node, "disabled", true);
        else if (isWithin(step, node))
            setKey(reduced, node, "disabled", {});
        setKey(reduced, node, "about", {});
        setKey(reduced, node, "fingerprint", {});
    });
    return reduced;
}

struct Probe
{
    ValueStage stage;
    Path path;
    std::vector<Texts> rows;
    QString fault; ///< Why it does not run.
};

struct Probing
{
    std::vector<Probe> probes;
    Items contexts;
    Problems problems;
};

Probing probe(const std::vector<ValueStage> &stages, const Json &scenario, const Path &step, Page &page)
{
    Json probed = reducedTo(step, scenario);
    Probing probing;
    for (const ValueStage stage : stages)
        probing.probes.push_back(
            {stage, insertStep(probed, {ownerOf(step)}, stoppedAfter(stage, valueAt(scenario, step)))});
    const Problems faults = compileForEditing(probed, {}).problems;
    Tracing tracing = traceOnPage(std::move(probed), probing.probes[0].path, page);
    probing.contexts = tracing.steps[probing.probes[0].path].contexts;
    probing.problems = std::move(tracing.problems);
    for (Probe &one : probing.probes) {
        StepTrace &trace = tracing.steps[one.path];
        one.rows.resize(probing.contexts.size());
        for (size_t index = 0; index < trace.valueRows.size() && trace.valueRows[index] < one.rows.size(); ++index)
            one.rows[trace.valueRows[index]].push_back(std::move(trace.values[index]));
        for (const Problem &fault : faults) {
            if (fault.isError() && isWithin(fault.path, one.path))
                one.fault = fault.message;
        }
    }
    return probing;
}

/// What the interpreter said of the values that came to a stage. It names each, and meets them in the same order.
std::unordered_map<std::string, QString> remarksOn(const Probe &before, const Probe &own, const Problems &problems)
{
    std::vector<QString> messages;
    for (const Problem &problem : problems) {
        if (problem.path == own.path && problem.severity == Problem::Severity::Warning)
            messages.push_back(problem.message);
    }
    std::unordered_map<std::string, QString> remarks;
    auto next = messages.begin();
    for (const Texts &row : before.rows) {
        for (bool isNamed = true; isNamed && next != messages.end(); next += isNamed ? 1 : 0) {
            const auto named = std::ranges::find_if(row, [&](const std::string &value) {
                return next->contains(quote(value)) || next->contains(quote(trimmed(value)));
            });
            isNamed = named != row.end();
            if (isNamed)
                remarks.emplace(*named, *next);
        }
    }
    return remarks;
}

class Column
{
public:
    Column(const Json &step, const Probe *before, const Probe &own, const Problems &problems)
        : m_before(before), m_own(own)
    {
        if (before && own.stage == Type)
            m_remarks = remarksOn(*before, own, problems);
        for (const auto &entry : member(step, "map").items())
            m_mapped.insert(entry.key());
    }

    RowResults::Cell cellOf(size_t row) const
    {
        if (!m_own.fault.isEmpty())
            return m_before && !m_before->fault.isEmpty() ? RowResults::Cell()
                                                          : RowResults::Cell{m_own.fault, m_own.fault, true};
        QStringList values;
        for (const std::string &value : m_own.rows[row])
            values.append(toQt(value));
        const QString remark = remarkOn(row);
        if (values.isEmpty() && !remark.isEmpty())
            return {m_own.stage == Regexp ? Tr::tr("no match") : Tr::tr("nothing"), remark, true};
        return {values.join(" ¦ "), remark};
    }

private:
    QString remarkOn(size_t row) const
    {
        const Texts &values = m_own.rows[row];
        if (!m_before)
            return values.empty() ? Tr::tr("The step finds nothing in this row.") : QString();
        const Texts &given = m_before->rows[row];
        if (m_own.stage == Regexp && values.size() < given.size())
            return Tr::tr("The pattern takes nothing from %n value(s).", nullptr, int(given.size() - values.size()));
        for (const std::string &value : given) {
            if (m_own.stage == Map && !m_mapped.contains(value) && !m_mapped.contains("*"))
                return Tr::tr("The map has no entry for “%1”.").arg(toQt(value));
            if (const auto found = m_remarks.find(value); found != m_remarks.end())
                return found->second;
        }
        return m_own.stage == Type && values.size() < given.size() ? Tr::tr("This value makes no IRI.") : QString();
    }

    const Probe *m_before;
    const Probe &m_own;
    std::unordered_map<std::string, QString> m_remarks;
    std::set<std::string> m_mapped;
};

QString titleOf(ValueStage stage)
{
    switch (stage) {
    case Read: return Tr::tr("Source");
    case Split: return Tr::tr("Split");
    case Regexp: return Tr::tr("Pattern");
    case Map: return Tr::tr("Map");
    case Text: return Tr::tr("Default");
    case Type: break;
    }
    return Tr::tr("Type");
}

} // namespace

std::vector<std::string> valuesBefore(ValueStage stage, const Json &scenario, const Path &step, Page &page)
{
    Probing probing = probe({ValueStage(int(stage) - 1)}, scenario, step, page);
    Texts values;
    for (Texts &row : probing.probes[0].rows)
        std::ranges::move(row, std::back_inserter(values));
    return values;
}

RowResults resultsOfStages(const Json &scenario, const Path &step, Page &page, Items ignored)
{
    const Json &own = valueAt(scenario, step);
    std::vector<ValueStage> stages{Read};
    for (const ValueStage stage : {Split, Regexp, Map, Text, Type}) {
        if (own.contains(keysOfStages[size_t(stage)][0])
            && (stage != Text || !stoppedAfter(Read, own).contains("text")))
            stages.push_back(stage);
    }
    const Probing probing = probe(stages, scenario, step, page);

    RowResults results;
    std::vector<Column> columns;
    for (const Probe &one : probing.probes) {
        columns.emplace_back(own, columns.empty() ? nullptr : &one - 1, one, probing.problems);
        results.titles.append(titleOf(one.stage));
    }
    if (const QString message = page.failure() ? page.failure()->message : probing.probes[0].fault;
        !message.isEmpty()) {
        return {{titleOf(Read)}, {{{message, message, true}}}};
    }
    if (std::ranges::all_of(probing.probes[0].rows, &Texts::empty))
        ignored.clear();
    sortUnique(ignored);
    for (size_t row = 0; row < probing.contexts.size(); ++row) {
        if (probing.probes[0].rows[row].empty() && std::ranges::binary_search(ignored, probing.contexts[row]))
            continue;
        auto &cells = results.rows.emplace_back();
        for (const Column &column : columns)
            cells.push_back(column.cellOf(row));
    }
    return results;
}

} // namespace sowl
