#include "editor/authoring/repair/Repairs.h"

#include "crawler/scenario/Compiler.h"
#include "editor/authoring/repair/Candidates.h"
#include "editor/authoring/repair/Resemblance.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/authoring/scenario/Tracing.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

/// Where all else is in its place, a field that is not found may just be absent.
constexpr double costOfLoneLoss = 2;
/// Where nothing is in its place, new markup is no sign of another field.
constexpr double worthOfNewDesign = 2;
/// For records in which each of the steps under them finds its field.
constexpr double worthOfFields = 8;

/// Whether two steps would read the same thing, which they did not before.
bool collide(Page &page, const CheckedStep &one, const Candidate &ones, const CheckedStep &other,
             const Candidate &others)
{
    if (one.print.attribute != other.print.attribute
        || (!one.print.samples.empty() && one.print.samples == other.print.samples))
        return false;
    size_t same = 0;
    for (size_t row = 0; row < std::min(ones.values.size(), others.values.size()); ++row)
        same += !ones.values[row].empty() && ones.values[row] == others.values[row];
    if (one.present.step["selector"] == other.present.step["selector"] || ones.print.cut || others.print.cut)
        return (one.print.cut || other.print.cut || ones.print.cut || others.print.cut)
               && 2 * same > filledCountOf(ones.values);
    const Document &document = page.document();
    const auto isTaken = [&](const Item &item) {
        const auto after = std::ranges::lower_bound(others.matches, item.node, {}, &Item::node);
        const auto isSame = [&](const Item &near) {
            return page.shownBytesIn(near.node) == page.shownBytesIn(item.node)
                   && (covers(document, near, item.node) || covers(document, item, near.node));
        };
        return (after != others.matches.end() && isSame(*after))
               || (after != others.matches.begin() && isSame(*(after - 1)));
    };
    return 2 * size_t(std::ranges::count_if(ones.matches, isTaken)) > ones.matches.size();
}

/// Each field goes to the step that it is most like.
std::vector<const Candidate *> assign(Page &page, const std::vector<CheckedStep> &steps)
{
    const auto broken =
        size_t(std::ranges::count_if(steps, [](const CheckedStep &step) { return !step.cause.isEmpty(); }));
    const bool areMostSound = 3 * broken <= steps.size() + 1 && steps.size() > 2;
    const bool isNewDesign = broken > 1 && 3 * broken >= 2 * steps.size();
    std::vector<std::pair<size_t, const Candidate *>> offers;
    for (size_t index = 0; index < steps.size(); ++index) {
        const bool mayBeAbsent = areMostSound && steps[index].present.matches.empty() && steps[index].isField();
        for (const Candidate &candidate : steps[index].candidates) {
            if (candidate.score >= likelyTheSame + costOfLoneLoss * mayBeAbsent
                                       - worthOfNewDesign * (isNewDesign && steps[index].isField()))
                offers.emplace_back(index, &candidate);
        }
    }
    std::ranges::stable_sort(offers, std::greater(), [](const auto &offer) { return offer.second->score; });
    std::vector<const Candidate *> chosen(steps.size());
    for (const auto &[index, candidate] : offers) {
        bool isFree = !chosen[index];
        for (size_t other = 0; other < steps.size() && isFree; ++other) {
            // A step that has no candidates keeps its matches.
            if (other != index && (chosen[other] || steps[other].candidates.empty()))
                isFree = !collide(page, steps[index], *candidate, steps[other],
                                  chosen[other] ? *chosen[other] : steps[other].present);
        }
        if (isFree)
            chosen[index] = candidate;
    }
    return chosen;
}

/// The steps under `owner` that have fingerprints, with the commands that name it.
std::vector<Path> stepsWithFingerprints(const Json &scenario, const Path &owner)
{
    std::vector<Path> paths = childrenOf(scenario, owner);
    const std::function<void(const Json &, const Path &)> addCommands = [&](const Json &command, const Path &path) {
        paths.push_back(path);
        forEachOf(member(command, "params"), childPath(path, "params"), addCommands);
    };
    forEachOf(valueAt(scenario, childPath(owner, "about")), childPath(owner, "about"), addCommands);
    std::erase_if(paths, [&](const Path &path) {
        const StepRef step(scenario, path);
        return !step.has(key::fingerprint) || !step.has(key::selector) || step.flag(key::disabled);
    });
    return paths;
}

/// The steps directly under one owner, with what each should become.
class Siblings
{
public:
    Siblings(const Survey &survey, const Json &scenario, const Path &owner)
        : m_survey(survey), m_scenario(scenario), m_paths(stepsWithFingerprints(scenario, owner)),
          m_finder(survey.page(),
                   m_paths.empty() ? Items() : contextsUnder(compileForEditing(scenario), owner, survey.page()))
    {
        for (const Path &path : m_finder.contexts().empty() ? std::vector<Path>() : m_paths)
            m_steps.emplace_back(m_finder, path, valueAt(scenario, path));
    }

    std::vector<Repair> repairs()
    {
        const std::vector<const Candidate *> chosen = choose();
        std::vector<Repair> repairs;
        for (size_t index = 0; index < m_steps.size(); ++index) {
            const CheckedStep &step = m_steps[index];
            const Candidate *candidate = chosen[index];
            if (step.cause.isEmpty()
                && (!candidate
                    || (step.isField() ? candidate->values == step.present.values
                                       : candidate->matches == step.present.matches)))
                continue;
            Repair &repair = repairs.emplace_back(Repair{
                step.path, step.cause.isEmpty() ? Tr::tr("another element is more like what was picked") : step.cause});
            if (!candidate)
                continue;
            repair.mended = candidate->step;
            repair.mended["fingerprint"] = fingerprintOf({m_finder}, candidate->step);
            repair.count = candidate->matches.size();
            repair.samples = candidate->print.examples;
        }
        return repairs;
    }

private:
    /// From 0 to 1: how surely the steps find their fields, as they are or once repaired.
    double soundness()
    {
        const std::vector<const Candidate *> chosen = choose();
        double sum = 0;
        for (size_t index = 0; index < m_steps.size(); ++index)
            sum += chosen[index] ? std::min(1.0, chosen[index]->score / worthOfFields) : m_steps[index].cause.isEmpty();
        return m_steps.empty() ? 0 : sum / double(m_steps.size());
    }

    /// A selector such as `tr` finds something on any page.
    bool holdsLostFields(const CheckedStep &list) const
    {
        const Siblings fields(m_survey, m_scenario, list.path);
        const auto isLost = [](const CheckedStep &field) { return field.present.matches.empty(); };
        return 2 * size_t(std::ranges::count_if(fields.m_steps, isLost)) > fields.m_steps.size();
    }

    std::vector<const Candidate *> choose()
    {
        const bool areSound = std::ranges::all_of(m_steps, &QString::isEmpty, &CheckedStep::cause);
        CandidateFinder finder(m_survey, m_finder);
        for (CheckedStep &step : m_steps) {
            // When one field has moved, a loose neighbour may have taken its place unnoticed.
            if (!step.cause.isEmpty() || (!areSound && step.print.isLoose && step.isField())
                || (step.isList() && holdsLostFields(step)))
                step.candidates = finder.candidatesFor(step);
            for (Candidate &candidate : step.isList() ? std::span(step.candidates) : std::span<Candidate>()) {
                Json tried = m_scenario;
                editable(tried, step.path) = candidate.step;
                candidate.score += worthOfFields * Siblings(m_survey, tried, step.path).soundness();
            }
        }
        return assign(m_survey.page(), m_steps);
    }

    const Survey &m_survey;
    const Json &m_scenario;
    const std::vector<Path> m_paths;
    const SelectorFinder m_finder;
    std::vector<CheckedStep> m_steps;
};

} // namespace

void Repair::applyTo(Json &scenario) const
{
    for (const StepKey key : {key::selector, key::span, key::attribute, key::except, key::content, key::line,
                              key::regexp, key::fingerprint})
        StepEditor(scenario, step).set(key, member(mended, key));
}

QString describeSource(const Json &step)
{
    QString source = describeSelector(member(step, "selector"));
    if (const std::string attribute = textOf(step, "attribute"); !attribute.empty())
        source += " @" + toQt(attribute);
    if (step.contains("line"))
        source = Tr::tr("%1, line %2").arg(source, toQt(step["line"].dump()));
    return step.contains("regexp") ? Tr::tr("%1, a part of its text").arg(source) : source;
}

std::vector<Repair> proposeRepairs(Json scenario, const Path &node, Page &page)
{
    if (page.kind() != DocumentKind::Html)
        return {};
    std::vector<Path> owners;
    const Path running = pageTemplateOf(scenario, node);
    const auto event = eventAround(scenario, node);
    for (const Path &templatePath : childrenOf(scenario, {})) {
        forEachNode(scenario, templatePath, [&](const Path &owner) {
            const auto ownEvent =
                commandAt(scenario, owner) == commands::userEvent() ? owner : eventAround(scenario, owner);
            if (holdsSteps(scenario, owner) && pageTemplateOf(scenario, owner) == running && ownEvent == event)
                owners.push_back(owner);
        });
    }
    std::vector<Repair> repairs;
    const Survey survey(page);
    for (const Path &owner : owners) {
        for (Repair &repair : Siblings(survey, scenario, owner).repairs()) {
            if (!repair.mended.is_null())
                repair.applyTo(scenario);
            repairs.push_back(std::move(repair));
        }
    }
    return repairs;
}

} // namespace sowl
