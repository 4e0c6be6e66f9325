#include "crawler/extract/RecordSteps.h"

#include "crawler/base/Problem.h"
#include "crawler/extract/Values.h"
#include "crawler/plan/Walk.h"

namespace sowl {
namespace {

/// It says the same in each piece.
bool isFixed(const Step &step)
{
    if (const auto *value = std::get_if<ValueOf>(&step.action))
        return value->isConstant;
    const auto *individual = std::get_if<OntoElem>(&step.action);
    return individual && step.selector.isEmpty() && !individual->split && !individual->about.empty()
           && individual->about.front().command.empty() && individual->about.front().fillers.empty();
}

class Survey
{
public:
    Survey(const Plan &plan, DocumentKind kind) : m_plan(plan), m_kind(kind) {}

    /// `around` are the levels of JSON above these steps; nothing at the template's own.
    Failure addOuter(const Steps &steps, const std::optional<std::vector<size_t>> &around)
    {
        for (const Step &step : steps) {
            found.outer.push_back(step.id);
            if (Failure failure = isFixed(step) ? addOuter(step.steps, around) : addSearch(step, around))
                return failure;
        }
        return {};
    }

    RecordSteps found;
    bool hasRecords = false;

private:
    Error needsMore(uint32_t id) const
    {
        return {Tr::tr("the step %1 needs more than one record at a time").arg(m_plan.facts[id].description)};
    }

    Failure addSearch(const Step &step, const std::optional<std::vector<size_t>> &around)
    {
        const SelectorReach &reach = step.selector.reach();
        const auto *narrow = std::get_if<Narrow>(&step.action);
        const auto *call = std::get_if<Call>(&step.action);
        const bool repeats =
            (narrow && !narrow->keep) || std::holds_alternative<OntoElem>(step.action) || (call && !call->isLocal);
        if (!repeats || !reach.records || step.span || splitsMatches(step) || (around && !reach.staysInside)
            || reach.records->levels.empty() == (m_kind == DocumentKind::Json))
            return needsMore(step.id);
        RecordPlaces places{reach.records->names, around.value_or(std::vector<size_t>())};
        std::ranges::copy(reach.records->levels, std::back_inserter(places.levels));
        if (narrow && reach.ignoresContent && !step.steps.empty()) {
            Survey inner = *this;
            if (holdsLists(step) && !inner.addOuter(step.steps, places.levels)) {
                found = std::move(inner.found);
                hasRecords = inner.hasRecords;
                return {};
            }
        }
        const auto isInRow = [](const std::string &name) { return name == "row" || name == "cell"; };
        if (m_kind == DocumentKind::Sheets && !std::ranges::all_of(places.names, isInRow))
            return needsMore(step.id);
        m_usesPosition = false;
        std::set<size_t> called;
        if (Failure failure = checkInner({&step, 1}, step.id, called))
            return failure;
        if (m_usesPosition && around)
            return needsMore(step.id);
        if (m_usesPosition)
            found.counted.push_back(&step);
        keepWhole(places);
        return {};
    }

    /// Constants alone would leave no place to cut at.
    static bool holdsLists(const Step &step) { return !std::ranges::all_of(step.steps, isFixed); }

    void keepWhole(const RecordPlaces &places)
    {
        std::ranges::copy(places.names, std::back_inserter(found.places.names));
        std::vector<size_t> &levels = found.places.levels;
        levels.resize(std::exchange(hasRecords, true) ? std::min(levels.size(), places.levels.size())
                                                      : places.levels.size());
        for (size_t level = 0; level < levels.size(); ++level)
            levels[level] = std::max(levels[level], places.levels[level]);
    }

    /// Arguments are no steps of the tree, so they are found by their paths.
    Failure checkFacts(const Step &step, uint32_t record)
    {
        for (uint32_t id = 0; id < m_plan.facts.size(); ++id) {
            const Plan::Facts &facts = m_plan.facts[id];
            if (id == record || !isWithin(facts.path, m_plan.facts[step.id].path))
                continue;
            if (facts.looksOutside)
                return needsMore(id);
            m_usesPosition |= facts.usesPosition;
        }
        return {};
    }

    Failure checkInner(std::span<const Step> steps, uint32_t record, std::set<size_t> &called)
    {
        for (const Step &step : steps) {
            const auto *call = std::get_if<Call>(&step.action);
            const auto *individual = std::get_if<OntoElem>(&step.action);
            found.mints |= individual && individual->about.empty();
            if ((call && call->isInline) || std::holds_alternative<Paginate>(step.action)
                || std::holds_alternative<Harvest>(step.action) || std::holds_alternative<UserEvent>(step.action))
                return needsMore(step.id);
            Failure failure = checkFacts(step, record);
            if (!failure && call && call->isLocal && called.insert(call->target).second)
                failure = checkInner(m_plan.templates[call->target].steps, record, called);
            for (const Steps *inner : {&step.steps, &step.otherwise})
                failure = failure ? failure : checkInner(*inner, record, called);
            if (failure)
                return failure;
        }
        return {};
    }

    const Plan &m_plan;
    const DocumentKind m_kind;
    bool m_usesPosition = false;
};

} // namespace

Result<RecordSteps> recordStepsOf(const Plan &plan, const Template &reader, DocumentKind kind)
{
    Survey survey(plan, kind);
    if (Failure failure = survey.addOuter(reader.steps, {}))
        return *failure;
    if (!survey.hasRecords)
        return Error{Tr::tr("the template %1 finds no records").arg(quote(reader.name))};
    return std::move(survey.found);
}

} // namespace sowl
