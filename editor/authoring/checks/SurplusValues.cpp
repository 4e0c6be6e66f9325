#include "editor/authoring/checks/SurplusValues.h"

namespace sowl {

Complaints surplusValuesIn(const TracedTriples &traced, const TermFacts &facts)
{
    struct Values
    {
        const Term *first;
        bool hasSurplus = false;
    };
    // By property, and then by individual. Nothing for a property that may have several.
    std::map<std::string_view, std::optional<std::unordered_map<std::string_view, Values>>> known;
    std::map<uint32_t, Complaint> byStep;
    traced.forEach([&](const TracedTriples::Entry &entry) {
        const Triple &triple = entry.triple;
        const auto [property, isNew] = known.try_emplace(triple.predicate);
        if (isNew && facts.isFunctional(triple.predicate))
            property->second.emplace();
        if (!property->second)
            return;
        Values &values = property->second->try_emplace(triple.subject.text, &triple.object).first->second;
        if (*values.first == triple.object || std::exchange(values.hasSurplus, true))
            return;
        const QString message =
            Tr::tr("%1 takes one value, but a record has several, such as “%2” and “%3”")
                .arg(facts.spelled({triple.predicate}), traced.shown(*values.first), traced.shown(triple.object));
        byStep[entry.step.id].add(traced.caseOf(entry, message));
    });
    Complaints complaints;
    for (auto &[step, complaint] : byStep) {
        complaint.problem.severity = Problem::Severity::Warning;
        complaint.topic = "surplus";
        complaint.advice =
            Tr::tr("In pick mode, Alt-click the value that does not belong, or choose another property.");
        complaints.push_back(std::move(complaint));
    }
    return complaints;
}

} // namespace sowl
