#include "editor/authoring/repair/Candidates.h"

#include "crawler/value/Datatypes.h"
#include "crawler/value/Locale.h"
#include "editor/authoring/learner/Fields.h"
#include "editor/authoring/learner/Readings.h"
#include "editor/authoring/learner/RecordSelector.h"
#include "editor/authoring/repair/Resemblance.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/authoring/selectors/Likeness.h"
#include "editor/authoring/selectors/Pagers.h"
#include "editor/authoring/selectors/Proposals.h"
#include "ontology/Ascii.h"
#include "ontology/Term.h"

#include <set>

namespace sowl {
namespace {

constexpr size_t mostSearchedContexts = 6;
constexpr size_t mostElements = 6;
constexpr size_t mostLists = 4;
constexpr NodeId mostSearchedNodes = 20'000;
// A text that is longer than these allow is not the step's value.
constexpr int spareBytes = 200;
constexpr int mostGrowth = 8;

// These are added to a candidate's resemblance.
constexpr double worthOfSoundness = 2.5; ///< What looks sound stays, unless something else is clearly better.
constexpr double worthOfName = 3;        ///< For being called what the step's property is called.
constexpr double worthOfLearnt = 0.5;
constexpr double weightOfReading = 0.8;
constexpr double costOfMisfits = 3;
constexpr double costOfOtherField = 4;

/// Of a step that gives numbers.
double shareOfMisfits(const Json &step, const Texts &values)
{
    if (!isOneOf(textOf(step, "type"), {"xsd:decimal", "xsd:integer"}) || step.contains("map") || values.empty())
        return 0;
    const auto locale = Locale::named(textOf(step, "locale"));
    const auto misfits = [&](const std::string &value) { return !readAs(xsd("decimal"), value, *locale, false); };
    return locale ? double(std::ranges::count_if(values, misfits)) / double(values.size()) : 0;
}

Candidate candidateOf(const SelectorFinder &finder, const CheckedStep &checked, Json step)
{
    const ValueRule rule = ValueRule::of(step);
    Candidate candidate{step, finder.allMatchesOf(rule.selector)};
    if (checked.isField())
        candidate.values = columnOf(finder, rule);
    // A fingerprint from before the step's pattern tells of whole texts.
    if (!checked.print.cut && !ValueRule::of(checked.present.step).takesAllOfText())
        StepEditor(step).remove({key::line, key::regexp});
    candidate.print = describeMatches({finder}, step);
    candidate.score = resemblanceOf(checked.print, candidate.print);
    candidate.score -= costOfMisfits * shareOfMisfits(step, valuesOf(candidate.values));
    return candidate;
}

Json withSelector(Json step, const Json &selector, bool spans = false)
{
    StepEditor(step).set(key::selector, selectorFor(step, selector));
    StepEditor(step).set(key::span, spans ? Json(true) : Json());
    return step;
}

double likenessOfName(const Json &step, const FoundField &field)
{
    const std::string property = textOf(step, "property");
    const Phrase name = phraseOf(property.substr(property.find_last_of(":/#") + 1));
    double best = 0;
    for (const FoundField::Hint &hint : field.hints)
        best = std::max(best, hint.weight * likenessOf(hint.phrase, name));
    return best;
}

} // namespace

CheckedStep::CheckedStep(const SelectorFinder &finder, Path stepPath, const Json &json)
    : path(std::move(stepPath)), print(Fingerprint::read(json)), present{json}
{
    present = candidateOf(finder, *this, json);
    if (present.matches.empty())
        cause = Tr::tr("it finds nothing on this page");
    else if (!isPager())
        cause = driftOn(print, matchesOf(finder, json));
    // A pattern over a whole record finds some date or number in any design.
    if (cause.isEmpty() && member(json, "selector") == "." && print.tag != present.print.tag)
        cause = Tr::tr("its records are built in another way");
}

bool CheckedStep::isPager() const
{
    return commandOf(present.step).reads == Command::Reads::NextLink;
}

std::vector<Candidate> CandidateFinder::candidatesFor(const CheckedStep &checked)
{
    std::vector<Candidate> candidates;
    if (checked.isPager()) {
        if (const NodeId link = findNextLink(m_finder.page()); link != noNode) {
            candidates = {candidateOf(m_finder, checked,
                                      withSelector(checked.present.step, selectorOfNextLink(m_finder.page(), link)))};
            candidates.back().score = likelyTheSame;
        }
        return candidates;
    }
    candidates = checked.isList() ? listsFor(checked) : elementsFor(checked);
    if (!checked.present.matches.empty()) {
        candidates.push_back(checked.present);
        candidates.back().score += checked.cause.isEmpty() ? worthOfSoundness : 0;
    }
    if (commandOf(checked.present.step).reads == Command::Reads::Value) {
        std::erase_if(candidates, [](const Candidate &candidate) { return filledCountOf(candidate.values) == 0; });
        addLearntFields(checked, candidates);
    }
    return candidates;
}

std::vector<Candidate> CandidateFinder::listsFor(const CheckedStep &checked) const
{
    const Item &context = m_finder.contexts().front();
    std::vector<PageReading> lists = rankReadings(m_survey, findRepeats(m_survey, context), context);
    std::erase_if(lists, [](const PageReading &reading) { return !reading.records; });
    keepDistinct(m_finder.page().document(), lists, mostLists);
    std::vector<Candidate> candidates;
    for (const PageReading &reading : lists) {
        const Json selector = selectorOfRecords(m_finder, *reading.records);
        candidates.push_back(
            candidateOf(m_finder, checked, withSelector(checked.present.step, selector, reading.records->spans)));
        // New markup says nothing against a list, since its fields are asked too.
        candidates.back().score =
            std::max(0.0, candidates.back().score) + weightOfReading * (reading.score - lists.front().score);
    }
    return candidates;
}

/// The likeliest first.
Nodes CandidateFinder::likelyNodesFor(const CheckedStep &checked) const
{
    Page &page = m_finder.page();
    const Document &document = page.document();
    const Items &contexts = m_finder.contexts();
    const std::string &attribute = checked.print.attribute;
    Json whole = checked.present.step;
    StepEditor(whole).remove({key::line, key::regexp});
    std::vector<std::pair<double, NodeId>> scored;
    for (size_t index = 0; index < contexts.size(); index += 1 + (contexts.size() - 1) / mostSearchedContexts) {
        const Item &context = contexts[index];
        const NodeId end = std::min(context.contentEnd(document), context.node + mostSearchedNodes);
        for (NodeId node = context.contentBegin(); node < end && !isHeaderRow(page, context.node); ++node) {
            const uint32_t bytes = page.shownBytesIn(node);
            const bool isWholeOfParent = !document.isElement(node) && bytes == page.shownBytesIn(document.parent(node));
            const bool hasText =
                bytes > 0 && bytes < uint32_t(spareBytes + mostGrowth * checked.print.length) && !isWholeOfParent;
            const bool isReadable = attribute.empty() ? hasText && !isLabel(page, node, context)
                                                      : document.attribute(node, attribute).has_value();
            if (!isReadable || m_survey.isInFrame(node) || wasAnotherField(checked.print, page, node, context))
                continue;
            Fingerprint print = Fingerprint::of({{&page, {{context, {{node}}}}}}, whole);
            print.kind = checked.print.kind == kindOfText(m_survey.kinds(), print.examples) ? checked.print.kind : "";
            if (!checked.print.cut || !checked.print.cut->partOf(document, {node}).empty())
                scored.emplace_back(-resemblanceOf(checked.print, print), node);
        }
    }
    std::ranges::sort(scored);
    Nodes nodes;
    std::ranges::transform(scored, std::back_inserter(nodes), &std::pair<double, NodeId>::second);
    return nodes;
}

/// A draft does not offer all that a user may have picked.
std::vector<Candidate> CandidateFinder::elementsFor(const CheckedStep &checked) const
{
    std::vector<Candidate> candidates;
    std::set<NodeId> seen;
    for (const NodeId node : likelyNodesFor(checked)) {
        if (candidates.size() >= mostElements)
            break;
        if (seen.contains(node))
            continue;
        const Nodes list =
            checked.print.most > 1 ? fieldListOf(m_finder.page(), node, m_finder.contextOf(node)) : Nodes{node};
        Json step = withSelector(checked.present.step, m_finder.find(node, list).selector);
        candidates.push_back(candidateOf(m_finder, checked, std::move(step)));
        for (const Item &match : candidates.back().matches)
            seen.insert(match.node);
    }
    return candidates;
}

void CandidateFinder::addLearntFields(const CheckedStep &checked, std::vector<Candidate> &candidates)
{
    const StepRef step(checked.present.step);
    const ValueRule own = ValueRule::of(step.json());
    // The stages that the user has built expect the whole text.
    const bool keepsStages = step.hasAny({key::exec, key::split, key::replace, key::map, key::lookUp})
                             || (!checked.print.cut && !own.takesAllOfText());
    if (!m_fields)
        m_fields = findFields(m_survey, m_finder);
    std::map<Column, double> likenesses;
    for (const FoundField &field : *m_fields) {
        if (isAddressAttribute(field.attribute) != isAddressAttribute(own.attribute)
            || (keepsStages && !field.takesAllOfText()))
            continue;
        Json mended = withSelector(step.json(), field.selector);
        if (keepsStages)
            StepEditor(mended).set(key::attribute, field.attribute.empty() ? Json() : Json(field.attribute));
        else
            field.writeTo(mended);
        Candidate candidate = candidateOf(m_finder, checked, std::move(mended));
        const bool wasOther =
            wasAnotherField(checked.print, m_finder.page(), field.node, m_finder.contextOf(field.node));
        candidate.score += worthOfLearnt - costOfOtherField * wasOther;
        likenesses[candidate.values] = likenessOfName(step.json(), field);
        if (filledCountOf(candidate.values) > 0)
            candidates.push_back(std::move(candidate));
    }
    for (Candidate &candidate : candidates)
        candidate.score += worthOfName * likenesses[candidate.values];
}

} // namespace sowl
