#include "editor/authoring/repair/Repairs.h"

#include "crawler/fingerprint/Drift.h"
#include "editor/authoring/repair/Fingerprints.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/selectors/Likeness.h"
#include "editor/authoring/selectors/Pagers.h"
#include "editor/authoring/selectors/Proposals.h"
#include "editor/authoring/suggest/Lists.h"
#include "ontology/Ascii.h"

#include <set>

namespace sowl {
namespace {

constexpr size_t mostSearchedContexts = 6;
constexpr size_t mostCandidates = 6;
constexpr NodeId mostSearchedNodes = 20'000;

struct Candidate
{
    Json step; ///< With the new selector.
    Items matches;
    Fingerprint print;
    double score = 0;
};

/// A step that has a fingerprint.
struct CheckedStep
{
    Path path;
    Json step;
    Fingerprint print;
    Items matches;
    QString cause; ///< Empty if it looks sound.
    std::vector<Candidate> candidates;
    double leastScore = likelyTheSame;

    bool isPager() const { return commandOf(step).reads == Command::Reads::NextLink; }
    bool isField() const { return !print.isOfRecords && !isPager(); }
};

CheckedStep examine(const SelectorFinder &finder, const Path &path, const Json &step)
{
    CheckedStep checked{path, step, Fingerprint::read(step), finder.allMatchesOf(member(step, "selector"))};
    Drift drift(checked.print);
    for (const auto &[context, matches] : matchesByContext(finder, step))
        drift.note(finder.page(), context, matches);
    if (checked.matches.empty())
        checked.cause = Tr::tr("it finds nothing on this page");
    else if (!checked.isPager())
        checked.cause = drift.verdict();
    return checked;
}

Candidate candidateOf(const SelectorFinder &finder, const CheckedStep &checked, const Json &selector,
                      bool spans = false)
{
    Candidate candidate{checked.step, finder.allMatchesOf(selector)};
    candidate.step["selector"] = selectorFor(checked.step, selector);
    setKey(candidate.step, {}, "span", spans ? Json(true) : Json());
    candidate.print = Fingerprint::of(finder.page(), matchesByContext(finder, candidate.step), candidate.step);
    candidate.score = resemblanceOf(checked.print, candidate.print);
    return candidate;
}

/// The nodes that could give the step's value, the likeliest first.
Nodes likelyNodesFor(const SelectorFinder &finder, const CheckedStep &checked)
{
    Page &page = finder.page();
    const Document &document = page.document();
    const Items &contexts = finder.contexts();
    const std::string &attribute = checked.print.attribute;
    std::vector<std::pair<double, NodeId>> scored;
    for (size_t index = 0; index < contexts.size(); index += 1 + (contexts.size() - 1) / mostSearchedContexts) {
        const Item &context = contexts[index];
        const NodeId end = std::min(context.contentEnd(document), context.node + mostSearchedNodes);
        for (NodeId node = context.contentBegin(); node < end && !isHeaderRow(page, context.node); ++node) {
            const bool isWholeOfParent =
                !document.isElement(node) && page.shownBytesIn(node) == page.shownBytesIn(document.parent(node));
            const bool hasText = page.shownBytesIn(node) > 0
                                 && page.shownBytesIn(node) < uint32_t(200 + 8 * checked.print.length)
                                 && !isWholeOfParent;
            const bool isReadable = attribute.empty() ? hasText && !isLabel(page, node, context)
                                                      : document.attribute(node, attribute).has_value();
            if (isReadable && !isInFrameOfPage(document, node) && !wasAnotherField(checked.print, page, node, context))
                scored.emplace_back(
                    -resemblanceOf(checked.print, Fingerprint::of(page, {{context, {{node}}}}, checked.step)), node);
        }
    }
    std::ranges::sort(scored);
    Nodes nodes;
    std::ranges::transform(scored, std::back_inserter(nodes), &std::pair<double, NodeId>::second);
    return nodes;
}

void findFields(const SelectorFinder &finder, CheckedStep &checked)
{
    Page &page = finder.page();
    std::set<NodeId> seen;
    for (const NodeId node : likelyNodesFor(finder, checked)) {
        if (checked.candidates.size() >= mostCandidates)
            break;
        if (seen.contains(node))
            continue;
        const Nodes list = checked.print.most > 1 ? fieldListOf(page, node, finder.contextOf(node)) : Nodes{node};
        checked.candidates.push_back(candidateOf(finder, checked, finder.find(node, list).selector));
        for (const Item &match : checked.candidates.back().matches)
            seen.insert(match.node);
    }
}

/// The share of the steps under a record that still find something in these.
double shareOfLivingFields(Page &page, const Candidate &candidate)
{
    const Items records =
        flagOf(candidate.step, "span") ? spansOf(page.document(), candidate.matches, {}) : candidate.matches;
    const SelectorFinder inside(page,
                                {records.begin(), records.begin() + ptrdiff_t(std::min<size_t>(records.size(), 10))});
    double all = 0;
    double living = 0;
    forEachOf(member(candidate.step, "steps"), {}, [&](const Json &step, const Path &) {
        all += 1;
        living += step.contains("selector") && !inside.allMatchesOf(step["selector"]).empty();
    });
    return all > 0 ? living / all : 0;
}

void findRecords(const SelectorFinder &finder, CheckedStep &checked)
{
    const std::vector<FoundList> lists = findLists(finder.page(), finder.contexts().front());
    for (size_t index = 0; index < std::min(lists.size(), mostCandidates); ++index) {
        const Records &records = lists[index].records;
        Candidate candidate =
            candidateOf(finder, checked, finder.find(records.node, records.likes).selector, records.spans);
        candidate.score +=
            2 * lists[index].score / lists.front().score + 3 * shareOfLivingFields(finder.page(), candidate);
        checked.candidates.push_back(std::move(candidate));
    }
}

void findCandidates(const SelectorFinder &finder, CheckedStep &checked)
{
    if (checked.isPager()) {
        if (const NodeId link = findNextLink(finder.page()); link != noNode) {
            checked.candidates.push_back(candidateOf(finder, checked, selectorOfNextLink(finder.page(), link)));
            checked.candidates.back().score = likelyTheSame;
        }
        return;
    }
    if (checked.print.isOfRecords && checked.print.most > 1 && checked.print.pieces > 1)
        findRecords(finder, checked);
    else
        findFields(finder, checked);
    // What looks sound stays, unless something else is clearly better.
    if (!checked.matches.empty()) {
        checked.candidates.push_back(
            candidateOf(finder, checked, checked.step["selector"], flagOf(checked.step, "span")));
        checked.candidates.back().score += checked.cause.isEmpty() ? 2.5 : 0;
    }
}

/// Whether two steps would read the same thing, which they did not before.
bool collide(Page &page, const CheckedStep &one, const Items &ones, const CheckedStep &other, const Items &others)
{
    if (one.print.attribute != other.print.attribute || one.step["selector"] == other.step["selector"]
        || (!one.print.samples.empty() && one.print.samples == other.print.samples))
        return false;
    const Document &document = page.document();
    const auto isTaken = [&](const Item &item) {
        const auto after = std::ranges::lower_bound(others, item.node, {}, &Item::node);
        const auto isSame = [&](const Item &near) {
            return page.shownBytesIn(near.node) == page.shownBytesIn(item.node)
                   && (covers(document, near, item.node) || covers(document, item, near.node));
        };
        return (after != others.end() && isSame(*after)) || (after != others.begin() && isSame(*(after - 1)));
    };
    return 2 * size_t(std::ranges::count_if(ones, isTaken)) > ones.size();
}

/// Each field goes to the step that it is most like.
std::vector<const Candidate *> assign(Page &page, const std::vector<CheckedStep> &checkedSteps)
{
    std::vector<std::pair<size_t, const Candidate *>> offers;
    for (size_t index = 0; index < checkedSteps.size(); ++index) {
        for (const Candidate &candidate : checkedSteps[index].candidates)
            offers.emplace_back(index, &candidate);
    }
    std::ranges::stable_sort(offers, std::greater(), [](const auto &offer) { return offer.second->score; });
    std::vector<const Candidate *> chosen(checkedSteps.size());
    for (const auto &[index, candidate] : offers) {
        bool isFree = !chosen[index] && candidate->score >= checkedSteps[index].leastScore;
        for (size_t other = 0; other < checkedSteps.size() && isFree; ++other) {
            // A step that has no candidates keeps its matches.
            const Items &taken = chosen[other] ? chosen[other]->matches : checkedSteps[other].matches;
            if (other != index && (chosen[other] || checkedSteps[other].candidates.empty()))
                isFree = !collide(page, checkedSteps[index], candidate->matches, checkedSteps[other], taken);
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

void repairUnder(Json &scenario, const Path &owner, Page &page, std::vector<Repair> &repairs)
{
    const std::vector<Path> paths = stepsWithFingerprints(scenario, owner);
    const SelectorFinder finder(page,
                                paths.empty() ? Items() : contextsUnder(compileForEditing(scenario), owner, page));
    if (finder.contexts().empty())
        return;
    std::vector<CheckedStep> checkedSteps;
    for (const Path &path : paths)
        checkedSteps.push_back(examine(finder, path, valueAt(scenario, path)));
    if (std::ranges::all_of(checkedSteps, &QString::isEmpty, &CheckedStep::cause))
        return;
    // When one field has moved, a loose neighbour may have taken its place unnoticed.
    const auto broken =
        std::ranges::count_if(checkedSteps, [](const CheckedStep &checked) { return !checked.cause.isEmpty(); });
    for (CheckedStep &checked : checkedSteps) {
        // Where all else is in its place, a field that is not found may just be absent.
        if (3 * size_t(broken) <= checkedSteps.size() + 1 && checkedSteps.size() > 2 && checked.matches.empty()
            && checked.isField())
            checked.leastScore += 2;
        if (!checked.cause.isEmpty() || (checked.print.isLoose && checked.isField()))
            findCandidates(finder, checked);
    }
    const auto chosen = assign(page, checkedSteps);
    for (size_t index = 0; index < checkedSteps.size(); ++index) {
        const CheckedStep &checked = checkedSteps[index];
        const Candidate *candidate = chosen[index];
        if (checked.cause.isEmpty() && (!candidate || candidate->matches == checked.matches))
            continue;
        Repair repair{checked.path,
                      checked.cause.isEmpty() ? Tr::tr("another element is more like what was picked") : checked.cause,
                      checked.matches.size()};
        if (candidate) {
            repair.selector = candidate->step["selector"];
            repair.spans = flagOf(candidate->step, "span");
            repair.count = candidate->matches.size();
            repair.samples = candidate->print.examples;
            repair.fingerprint = fingerprintOf(finder, candidate->step);
            repair.applyTo(scenario);
        }
        repairs.push_back(std::move(repair));
    }
}

} // namespace

void Repair::applyTo(Json &scenario) const
{
    const StepEditor repaired(scenario, step);
    repaired.set(key::selector, selector);
    repaired.set(key::span, spans ? Json(true) : Json());
    repaired.set(key::fingerprint, fingerprint);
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
    for (const Path &owner : owners)
        repairUnder(scenario, owner, page, repairs);
    return repairs;
}

} // namespace sowl
