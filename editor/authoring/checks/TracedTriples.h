#pragma once

#include "crawler/extract/Origin.h"
#include "crawler/plan/Plan.h"
#include "editor/authoring/checks/Complaint.h"

#include <span>

namespace sowl {

/// What a scenario gave on a page or in a run. It owns nothing.
struct TracedTriples
{
    struct Entry
    {
        const Triple &triple;
        const Origin &origin;
        const Step &step;
        std::optional<size_t> index; ///< Nothing for a repeat.
    };

    const Json &scenario;
    const Plan &plan;
    std::span<const Triple> triples;
    std::span<const Origin> origins;
    std::span<const std::pair<Triple, Origin>> repeats;

    /// Visits each time that a step gave a triple.
    void forEach(const std::function<void(const Entry &)> &visit) const;
    const Path &pathOf(const Step &step) const { return plan.facts[step.id].path; }
    Complaint::Case caseOf(const Entry &entry, const QString &message) const;
    /// Short, and without secrets. An IRI has the scenario's prefixes.
    QString shown(const Term &term) const;
};

} // namespace sowl
