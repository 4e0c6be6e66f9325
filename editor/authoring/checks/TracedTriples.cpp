#include "editor/authoring/checks/TracedTriples.h"

#include "crawler/plan/Variables.h"
#include "crawler/plan/Walk.h"
#include "editor/authoring/scenario/Shortened.h"
#include "ontology/Iri.h"

namespace sowl {

void TracedTriples::forEach(const std::function<void(const Entry &)> &visit) const
{
    std::vector<const Step *> steps(plan.facts.size());
    for (const Template &current : plan.templates)
        forEachStep(current.steps, [&](const Step &step) { steps[step.id] = &step; });
    const auto take = [&](const Triple &triple, const Origin &origin, std::optional<size_t> index) {
        if (origin.page && steps[origin.step])
            visit({triple, origin, *steps[origin.step], index});
    };
    for (size_t index = 0; index < std::min(triples.size(), origins.size()); ++index)
        take(triples[index], origins[index], index);
    for (const auto &[triple, origin] : repeats)
        take(triple, origin, {});
}

Complaint::Case TracedTriples::caseOf(const Entry &entry, const QString &message) const
{
    return {message, pathOf(entry.step), entry.origin.page->address, entry.index};
}

QString TracedTriples::shown(const Term &term) const
{
    constexpr qsizetype longestText = 32;
    constexpr qsizetype longestIri = 60;
    if (!term.isIri())
        return shortened(masked(toQt(term.text), plan.secrets), longestText);
    const bool isOwn = term.text.starts_with(plan.base) && term.text != plan.base;
    const std::string name = isOwn ? term.text.substr(plan.base.size()) : plan.prefixes.compact(term.text);
    const QString text = masked(toQt(percentDecode(name)), plan.secrets).simplified();
    // Long IRIs differ in their ends.
    return text.size() > longestIri ? text.left(longestIri / 3) + u'…' + text.right(2 * longestIri / 3) : text;
}

} // namespace sowl
