#include "editor/authoring/checks/Violations.h"

namespace sowl {

Complaints takeViolations(Problems &problems, const TracedTriples &traced)
{
    const auto isViolation = [](const Problem &problem) { return problem.kind == Problem::Kind::Violation; };
    std::map<std::string, std::vector<TracedTriples::Entry>, std::less<>> entries;
    for (const Problem &problem : problems) {
        if (isViolation(problem))
            entries.try_emplace(problem.value.substr(0, problem.value.find('\n')));
    }
    if (entries.empty())
        return {};
    traced.forEach([&](const TracedTriples::Entry &entry) {
        if (const auto found = entries.find(entry.triple.subject.text); found != entries.end() && entry.index)
            found->second.push_back(entry);
    });
    Complaints complaints;
    std::map<std::tuple<Path, Problem::Severity, QString>, size_t> places;
    for (const Problem &problem : problems) {
        if (!isViolation(problem))
            continue;
        const QStringList about = toQt(problem.value).split(u'\n');
        const std::string property = about[1].toStdString();
        const std::string object = about.sliced(2).join(u'\n').toStdString();
        Complaint::Case added{problem.message, problem.path, problem.address};
        for (const TracedTriples::Entry &entry : entries[about[0].toStdString()]) {
            const bool isMeant =
                entry.triple.predicate == property && (object.empty() || entry.triple.object.text == object);
            if (isMeant) {
                added = traced.caseOf(entry, problem.message);
                break;
            }
            if (!added.triple)
                added = {problem.message, problem.path, entry.origin.page->address, entry.index, true};
        }
        const auto [place, isNew] = places.try_emplace({added.path, problem.severity, about[1]}, complaints.size());
        if (isNew)
            complaints.push_back(
                {.problem = problem,
                 .advice = Tr::tr("Choose this row to see the record. Correct its step, or the shape."),
                 .topic = "shape " + property,
                 .isOfPublishing = problem.isError()});
        complaints[place->second].add(std::move(added));
    }
    std::erase_if(problems, isViolation);
    return complaints;
}

} // namespace sowl
