#include "editor/authoring/checks/Review.h"

#include "crawler/base/Url.h"
#include "editor/authoring/checks/Advice.h"
#include "editor/authoring/checks/Publishing.h"
#include "editor/authoring/checks/ScenarioChecks.h"
#include "editor/authoring/checks/SurplusValues.h"
#include "editor/authoring/checks/UnfitValues.h"
#include "editor/authoring/checks/Violations.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/authoring/scenario/StepTexts.h"
#include "editor/authoring/selectors/Nodes.h"
#include "ontology/Ranges.h"

namespace sowl {
namespace {

void append(Complaints &complaints, Complaints more)
{
    std::ranges::move(more, std::back_inserter(complaints));
}

void nameSteps(Complaints &complaints, const Json &scenario)
{
    for (Complaint &complaint : complaints) {
        if (!complaint.problem.path.empty())
            complaint.step = plainTitleOf(scenario, nodeAround(scenario, complaint.problem.path));
    }
}

Review review(const TracedTriples &traced, Problems problems, const std::string &language, const TermFacts &facts,
              const std::atomic<bool> &stop)
{
    Review made{traced.scenario, checkIris(traced)};
    append(made.complaints, unfitValuesIn(traced, language, stop));
    append(made.complaints, surplusValuesIn(traced, facts));
    // The triples tell more than the crawler's warnings, of which a run keeps only the first.
    std::set<Path> unfit;
    std::set<QString> told;
    for (const Complaint &complaint : made.complaints) {
        const Path &path = complaint.problem.path;
        if (complaint.topic == "unfit" || complaint.topic == "range")
            unfit.insert(path);
        else if (const auto *step = findIf(traced.plan.facts, [&](const auto &each) { return each.path == path; });
                 step && complaint.topic == "minted")
            told.insert(Tr::tr("%1: \"about\" gave no value, so the IRI is minted").arg(step->description));
    }
    std::erase_if(problems, [&](const Problem &problem) {
        return (problem.kind == Problem::Kind::UnfitValue && unfit.contains(problem.path))
               || told.contains(problem.message);
    });
    append(made.complaints, takeViolations(problems, traced));
    append(made.complaints, adviseOn(problems, traced.scenario, traced.plan));
    traced.forEach([&](const TracedTriples::Entry &entry) { made.givingSteps.insert(traced.pathOf(entry.step)); });
    return made;
}

bool holdsScript(const Json &part)
{
    return part.is_structured() && (part.contains(key::exec) || std::any_of(part.begin(), part.end(), holdsScript));
}

bool needsRun(const Json &scenario, const Path &step)
{
    if (kindOfNode(step) == NodeKind::Step && holdsScript(valueAt(scenario, step)) && !holdsSteps(scenario, step))
        return true;
    for (Path node = step; kindOfNode(node) == NodeKind::Step || kindOfNode(node) == NodeKind::Else;
         node = ownerOf(node)) {
        const std::vector<Path> siblings = childrenOf(scenario, ownerOf(node));
        const auto isEvent = [&](const Path &other) { return commandAt(scenario, other) == commands::userEvent(); };
        if (StepRef(scenario, node).has(key::exec)
            || std::any_of(siblings.begin(), std::ranges::find(siblings, node), isEvent))
            return true;
    }
    return false;
}

Complaints barrenStepsOn(const ReviewedPage &reviewed, const TracedTriples &traced)
{
    const Json &scenario = traced.scenario;
    Complaints complaints;
    bool findsAnything = false;
    for (const Plan::Facts &facts : traced.plan.facts) {
        const auto found = reviewed.trace.find(facts.path);
        const Command &command = commandAt(scenario, facts.path);
        // A pager finds nothing on its last page, and an event may belong to a page before this one.
        if (found == reviewed.trace.end() || !facts.searches || facts.required || facts.leadsToNextPage
            || nodeAround(scenario, facts.path) != facts.path || command.reads == Command::Reads::Target
            || awaitsElement(valueAt(scenario, facts.path)) || StepRef(scenario, facts.path).isLocalCall())
            continue;
        const StepTrace &trace = found->second;
        const bool givesValues = command.onlyGivesValues() || command.reads == Command::Reads::Links;
        findsAnything |= !trace.matches.empty();
        if (trace.contexts.empty() || !(givesValues ? trace.values.empty() : trace.matches.empty()))
            continue;
        Complaint complaint = barrenStep(
            scenario, facts.path,
            trace.matches.empty() ? Tr::tr("this step finds nothing on the open page")
                                  : Tr::tr("this step finds its elements on the open page, but no value in them"));
        if (!trace.matches.empty())
            complaint.remedy = {};
        // One record may well lack a field.
        if (givesValues && trace.contexts.size() == 1)
            complaint.problem.severity = Problem::Severity::Note;
        complaints.push_back(std::move(complaint));
    }
    return findsAnything || reviewed.isOfTemplate ? complaints : Complaints();
}

/// Until it gets an element, a value is all the text of its record. That is only meant of a split text's parts.
Complaints valuesWithoutElements(const Json &scenario)
{
    Complaints complaints;
    forEachNode(scenario, {}, [&](const Path &path) {
        const StepRef step(scenario, path);
        if (commandAt(scenario, path).reads != Command::Reads::Value || !lacksElement(scenario, path)
            || step.hasAny({key::line, key::except, key::content, key::map, key::lookUp, key::range})
            || isSwitchedOff(scenario, path))
            return;
        complaints.push_back({{Problem::Severity::Warning,
                               Tr::tr("this step has no element, so it takes all the text of its record"), path},
                              {Tr::tr("Take All the Text"),
                               [path](Json &changed) { StepEditor(changed, path).set(key::selector, "."); }},
                              Tr::tr("Select the step, turn on Pick, and click its element in the page.")});
    });
    return complaints;
}

/// Without what the editor notes by itself, and what no run reads.
Json withoutNotes(Json part)
{
    for (const char *note : {"fingerprint", "comment", "page", "location"}) {
        if (part.is_object() && (part.contains("command") || part.contains("steps") || part.contains("uri")))
            part.erase(note);
    }
    for (auto inner = part.begin(); part.is_structured() && inner != part.end(); ++inner)
        *inner = withoutNotes(std::move(*inner));
    return part;
}

Json ownKeysOf(const Json &scenario, const Path &path)
{
    Json node = withoutNotes(valueAt(scenario, nodeAround(scenario, path)));
    for (const char *list : {"steps", "else", "templates"}) {
        if (node.is_object())
            node.erase(list);
    }
    return node;
}

/// Its remedy and its place hold only while its step is as it was.
void outdate(Complaint &complaint, const Json &then, const Json &now)
{
    complaint.isOutdated = true;
    const Path path = complaint.problem.path;
    if (ownKeysOf(then, path) == ownKeysOf(now, path) && !complaint.remedy.title.isEmpty())
        return;
    complaint.remedy = {.title = Tr::tr("Preview Again"), .tool = Remedy::Tool::Preview};
    if (plainTitleOf(now, nodeAround(now, path)) == complaint.step)
        return;
    complaint.problem.path.clear();
    for (Complaint::Case &each : complaint.cases)
        each.path.clear();
}

void addCases(Complaint &complaint, const Complaint &other)
{
    const size_t count = complaint.count + other.count;
    for (const Complaint::Case &each : other.cases)
        complaint.add(each);
    complaint.count = count;
}

Complaints combined(const Json &scenario, const Review &page, const Review &run)
{
    const bool isRunCurrent = withoutNotes(run.scenario) == withoutNotes(scenario);
    Complaints ofPage = page.complaints;
    if (isRunCurrent)
        std::erase_if(ofPage, [&](const Complaint &own) {
            return own.topic == "barren" && run.givingSteps.contains(own.problem.path);
        });
    Complaints all;
    for (Complaint complaint : run.complaints) {
        const Problem &problem = complaint.problem;
        for (Complaint::Case &each : complaint.cases)
            each.isOfRun = true;
        const auto same = std::ranges::find_if(ofPage, [&](const Complaint &own) {
            return own.problem.path == problem.path && own.topic == complaint.topic;
        });
        if (isRunCurrent && same != ofPage.end()) {
            if (!complaint.pages.contains(page.address))
                addCases(complaint, *same);
            // Only the page tells which language it is in.
            if (complaint.topic == "unfit" && complaint.count == same->count)
                complaint = *same;
            ofPage.erase(same);
        } else if (!isRunCurrent) {
            const bool isCheckedAnew = page.triedSteps.contains(problem.path) && problem.reason.empty()
                                       && (complaint.pages == std::set{page.address}
                                           || (complaint.topic == "barren" && page.givingSteps.contains(problem.path)));
            if (isCheckedAnew || same != ofPage.end())
                continue;
            outdate(complaint, run.scenario, scenario);
        }
        all.push_back(std::move(complaint));
    }
    append(all, std::move(ofPage));
    return all;
}

/// Makes one of those that say the same of several steps, unless each needs a tool of its own.
Complaints withLikeStepsAsOne(Complaints complaints)
{
    const auto asCase = [](const Complaint &one) {
        return Complaint::Case{one.step, one.problem.path, one.problem.address};
    };
    Complaints joined;
    std::map<std::tuple<QString, QString, bool, Problem::Severity>, size_t> places;
    std::set<size_t> shared;
    for (Complaint &complaint : complaints) {
        const Remedy &remedy = complaint.remedy;
        const bool isOfOneStep = remedy.tool != Remedy::Tool::None && remedy.tool != Remedy::Tool::Repair
                                 && remedy.tool != Remedy::Tool::Preview;
        const std::tuple key(complaint.problem.message, remedy.title, complaint.isOutdated, complaint.problem.severity);
        if (complaint.count > 1 || isOfOneStep || !remedy.others.empty()
            || places.try_emplace(key, joined.size()).second) {
            joined.push_back(std::move(complaint));
            continue;
        }
        Complaint &first = joined[places[key]];
        if (shared.insert(places[key]).second) {
            first.cases = {asCase(first)};
            first.count = 1;
            first.step.clear();
        }
        first.add(asCase(complaint));
        if (remedy.apply) {
            first.remedy.apply = [one = first.remedy.apply, other = remedy.apply](Json &scenario) {
                one(scenario);
                other(scenario);
            };
        }
    }
    for (const size_t place : shared) {
        constexpr qsizetype mostNamed = 3;
        auto titles = transformed<QStringList>(joined[place].cases, &Complaint::Case::message);
        titles.removeDuplicates();
        joined[place].step = titles.mid(0, mostNamed).join(", ") + (titles.size() > mostNamed ? "…" : "");
    }
    return joined;
}

} // namespace

Review reviewRun(const TracedTriples &traced, const Problems &problems, const TermFacts &facts,
                 const std::atomic<bool> &stop)
{
    Review made = review(traced, problems, {}, facts, stop);
    nameSteps(made.complaints, traced.scenario);
    return made;
}

Review reviewPage(const TracedTriples &traced, Problems problems, const ReviewedPage &reviewed, const TermFacts &facts,
                  const std::atomic<bool> &stop)
{
    // Whether it matters depends on whose page this is, which the scenario's faults take into account.
    std::erase_if(problems, [](const Problem &problem) { return problem.kind == Problem::Kind::Drift; });
    const Json &scenario = traced.scenario;
    Review made = review(traced, std::move(problems), languageOf(reviewed.page.document()), facts, stop);
    append(made.complaints, barrenStepsOn(reviewed, traced));
    std::erase_if(made.complaints, [&](const Complaint &complaint) {
        const Path node = nodeAround(scenario, complaint.problem.path);
        return needsRun(scenario, node) || (complaint.isOfPublishing && holdsScript(valueAt(scenario, node)));
    });
    made.address = withoutCredentials(reviewed.page.url());
    for (const auto &[path, trace] : reviewed.trace) {
        if (!trace.contexts.empty() && !needsRun(scenario, path))
            made.triedSteps.insert(path);
    }
    nameSteps(made.complaints, scenario);
    return made;
}

Complaints reviewScenario(const Json &scenario, const Plan &plan, const Problems &faults, const Problems &ofOntologies,
                          const TermFacts &facts)
{
    Complaints complaints = adviseOn(faults, scenario, plan);
    for (const Problem &problem : ofOntologies)
        complaints.push_back(
            {problem, {}, Tr::tr("Correct the ontology or its location in Settings, and reload the ontologies.")});
    append(complaints, checkScenario(scenario, facts));
    append(complaints, valuesWithoutElements(scenario));
    append(complaints, checkIdentities(scenario));
    nameSteps(complaints, scenario);
    return complaints;
}

Complaints listComplaints(const Json &scenario, Complaints ofScenario, const Review &page, const Review &run)
{
    Complaints all = combined(scenario, page, run);
    for (Complaint &complaint : ofScenario) {
        const auto isSame = [&](const Complaint &other) {
            return other.problem.path == complaint.problem.path && other.problem.kind == Problem::Kind::Drift;
        };
        if (complaint.problem.kind == Problem::Kind::Drift)
            std::erase_if(
                all, [&](const Complaint &other) { return isSame(other) && (other.isOutdated || other.count == 1); });
        if (complaint.problem.kind != Problem::Kind::Drift || std::ranges::none_of(all, isSame))
            all.push_back(std::move(complaint));
    }
    all = withLikeStepsAsOne(std::move(all));
    // What is wrong now comes before what only matters once it is published.
    std::ranges::stable_sort(all, std::greater(), [](const Complaint &complaint) {
        return std::tuple(!complaint.isOutdated, complaint.problem.severity, complaint.topic != "base",
                          complaint.topic != "minted");
    });
    return all;
}

} // namespace sowl
