#include "editor/authoring/values/Stages.h"

#include "crawler/base/Strings.h"

namespace sowl {
namespace {

using enum ValueStage;
using Texts = std::vector<std::string>;
/// The interpreter's messages, by their kind and the value that they are about.
using Messages = std::map<std::pair<Problem::Kind, std::string_view>, QString>;

QString titleOf(ValueStage stage)
{
    switch (stage) {
    case Read: return Tr::tr("Source");
    case Split: return Tr::tr("Split");
    case Regexp: return Tr::tr("Pattern");
    case Map: return Tr::tr("Map");
    case ValueStage::LookUp: return Tr::tr("Look-up");
    case Text: return Tr::tr("Default");
    case Type: break;
    }
    return Tr::tr("Type");
}

/// Empty if nothing is amiss with a stage that made `values` of `given`.
QString remarkOn(ValueStage stage, const Texts &given, const Texts &values, const Messages &messages)
{
    if (stage == Read && values.empty())
        return Tr::tr("The step finds nothing in this row.");
    if (stage == Regexp && values.size() < given.size())
        return Tr::tr("The pattern takes nothing from %n value(s).", nullptr, int(given.size() - values.size()));
    if (stage == ValueStage::LookUp && values.size() < given.size())
        return Tr::tr("The look-up gives nothing for %n value(s).", nullptr, int(given.size() - values.size()));
    for (const std::string &value : given) {
        if (stage == Map && messages.contains({Problem::Kind::UnmappedValue, value}))
            return Tr::tr("The map has no entry for “%1”.").arg(toQt(value));
        if (stage == Type && messages.contains({Problem::Kind::UnfitValue, trimmed(value)}))
            return messages.at({Problem::Kind::UnfitValue, trimmed(value)});
    }
    return stage == Type && values.size() < given.size() ? Tr::tr("This value makes no IRI.") : QString();
}

RowResults::Cell cellOf(ValueStage stage, const Texts &values, const QString &remark)
{
    if (values.empty() && !remark.isEmpty())
        return {stage == Regexp ? Tr::tr("no match") : Tr::tr("nothing"), remark, true};
    QStringList shown;
    std::ranges::transform(values, std::back_inserter(shown), toQt);
    return {shown.join(" ¦ "), remark};
}

std::vector<RowResults::Cell> cellsOf(size_t row, const StageTracing &tracing, const Messages &messages)
{
    std::vector<RowResults::Cell> cells;
    Texts given;
    for (const auto &[stage, rows] : tracing.trace.stages) {
        if (const auto fault = tracing.faults.begin(); fault != tracing.faults.end() && fault->first <= stage) {
            cells.push_back({fault->second, fault->second, true});
            break;
        }
        cells.push_back(cellOf(stage, rows[row], remarkOn(stage, given, rows[row], messages)));
        given = rows[row];
    }
    cells.resize(tracing.trace.stages.size());
    return cells;
}

} // namespace

RowResults resultsOfStages(const StageTracing &tracing, Items ignored)
{
    if (tracing.failure || tracing.faults.contains(Read)) {
        const QString message = tracing.failure ? tracing.failure->message : tracing.faults.at(Read);
        return {{titleOf(Read)}, {{{message, message, true}}}};
    }
    Messages messages;
    for (const Problem &problem : tracing.problems)
        messages.try_emplace({problem.kind, problem.value}, problem.message);
    RowResults results;
    for (const auto &[stage, rows] : tracing.trace.stages)
        results.titles.append(titleOf(stage));

    const std::vector<Texts> &sources = tracing.trace.stages.at(Read);
    if (std::ranges::all_of(sources, &Texts::empty))
        ignored.clear();
    sortUnique(ignored);
    for (size_t row = 0; row < sources.size(); ++row) {
        if (!sources[row].empty() || !std::ranges::binary_search(ignored, tracing.trace.contexts[row]))
            results.rows.push_back(cellsOf(row, tracing, messages));
    }
    return results;
}

} // namespace sowl
