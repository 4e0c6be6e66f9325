#include "editor/authoring/selectors/SelectorSearch.h"

#include "crawler/scenario/Compiler.h"
#include "editor/authoring/selectors/Handles.h"
#include "editor/authoring/selectors/Likeness.h"
#include "editor/authoring/selectors/OuterValue.h"
#include "editor/authoring/selectors/Proposals.h"
#include "ontology/Ascii.h"
#include "ontology/Ranges.h"

#include <set>

namespace sowl {
namespace {

constexpr size_t mostModels = 3;
constexpr size_t mostRefined = 8;
constexpr size_t mostKept = 40;
constexpr size_t mostFlawless = 12;
/// Fewer rows than this count as this many, so that being right on them still outweighs a selector's cost.
constexpr double enoughRows = 7;
/// For a selector that rests on a text which no other row confirms, and which may therefore be data.
constexpr double costOfGuess = 8;
constexpr double costOfTest = 0.6;
/// For a test of what a neighbour happens to hold on this page.
constexpr double costOfChanceTest = 2;
constexpr double costOfUnion = 0.5;
/// What finding all that is wanted and no more is worth, when choosing which selectors to refine.
constexpr double worthOfAgreement = 4;

/// A label gives the text after it as a run.
bool isSame(const Document &document, const Item &item, NodeId node)
{
    return item.node == node || (!item.isNode() && !document.isElement(node) && covers(document, item, node));
}

struct Trial
{
    Proposal proposal;
    bool keepsToExamples = false;
    size_t requiredHits = 0;
    double agreement = 0; ///< 1 if it finds just what is wanted from the examples' contexts.
    double merit = 0;
    bool isDoubtful = false;
    Nodes intruders;

    bool beats(const Trial &other) const
    {
        return std::tuple(keepsToExamples, agreement, merit)
               > std::tuple(other.keepsToExamples, other.agreement, other.merit);
    }
};

class Search
{
public:
    Search(const SelectorFinder &finder, const Examples &examples, const Nodes &wanted, SearchGoal goal)
        : m_finder(finder), m_page(finder.page()), m_document(m_page.document()), m_examples(examples),
          m_wanted(wanted), m_goal(goal), m_node(examples.required.front())
    {
        for (const NodeId node : examples.required)
            m_models.push_back({node, finder.contextOf(node)});
        std::ranges::transform(m_models, std::back_inserter(m_examined), &Counterparts::Example::record);
        for (const NodeId node : examples.refused)
            m_examined.push_back(finder.contextOf(node));
        sortUnique(m_examined);
        m_takesSeveral = wanted.size() > m_examined.size();
        if (m_page.kind() != DocumentKind::Html)
            return;
        if (!covers(m_document, m_models.front().record, m_node))
            m_outer.emplace(m_page, finder.contexts(), m_node);
        std::ranges::copy_if(finder.sample(), std::back_inserter(m_others),
                             [&](const Item &context) { return !contains(m_examined, context); });
        m_rowWeight = std::max(1.0, enoughRows / double(m_others.size() + 1));
        for (const Item &context : m_others)
            m_mostEvidence += m_rowWeight * bestEvidenceIn(context);
    }

    std::vector<Trial> run()
    {
        Proposals proposals;
        for (size_t index = 0; index < std::min(m_models.size(), mostModels); ++index) {
            const auto &[model, context] = m_models[m_models.size() - 1 - index];
            std::ranges::move(proposeField(m_page, model, context), std::back_inserter(proposals));
            if (m_wanted.size() > m_models.size() && !m_outer && m_document.isElement(model))
                std::ranges::move(proposeRecords(m_page, model, context), std::back_inserter(proposals));
        }
        // It may rest on any class, so it counts as one by style, and wins only by finding what no other does.
        if (!m_finder.proposed.empty() && !m_outer) {
            const bool isByPlace = m_finder.proposed.find(":nth-") != std::string::npos;
            proposals.push_back({m_finder.proposed, (isByPlace ? cost::position : cost::style) + cost::vagueness,
                                 isByPlace ? Basis::Position : Basis::Style});
        }
        if (m_outer && m_outer->isEnclosed())
            std::erase_if(proposals, [](const Proposal &proposal) { return proposal.leavesGroup; });
        tryAll(std::move(proposals));
        // A second round drops a second kind of intruder.
        for (int round = 0; round < 2; ++round)
            tryAll(refinements());
        if (m_models.size() > 1 && canWin(costOfUnion + cost::name))
            tryAll(unions());
        std::ranges::stable_sort(m_trials, &Trial::beats);
        return std::move(m_trials);
    }

private:
    bool canWin(double cost) const { return m_goal == SearchGoal::All || m_mostEvidence - cost > m_bestMerit; }

    void tryAll(Proposals proposals)
    {
        std::ranges::stable_sort(proposals, {}, &Proposal::cost);
        for (Proposal &proposal : proposals) {
            // On a long list each trial takes time, and a few flawless ones of each basis are choice enough.
            const bool isNeedless = m_flawless >= mostFlawless && m_bases.contains(proposal.basis);
            if (!isNeedless && canWin(proposal.cost) && m_tried.insert(proposal.selector.dump()).second)
                tryOut(std::move(proposal));
        }
    }

    void tryOut(Proposal proposal)
    {
        const auto selector = compileSelector(proposal.selector);
        if (!selector)
            return;
        Trial trial{std::move(proposal)};
        tryOnExamples(*selector, trial);
        if (trial.requiredHits == 0)
            return;
        trial.merit = -trial.proposal.cost;
        if (trial.keepsToExamples)
            tryOnOthers(*selector, trial);
        if (trial.keepsToExamples && trial.agreement >= 1) {
            m_bases.insert(trial.proposal.basis);
            m_flawless += trial.merit + trial.proposal.cost >= m_mostEvidence;
            m_bestMerit = std::max(m_bestMerit, trial.merit);
        }
        m_trials.push_back(std::move(trial));
    }

    void tryOnExamples(const Selector &selector, Trial &trial) const
    {
        Items found;
        for (const Item &context : m_examined)
            std::ranges::move(selector.select(m_page, context), std::back_inserter(found));
        sortUnique(found);
        const auto isFound = [&](NodeId node) {
            return std::ranges::any_of(found, [&](const Item &item) { return isSame(m_document, item, node); });
        };
        trial.requiredHits = size_t(std::ranges::count_if(m_examples.required, isFound));
        std::ranges::copy_if(m_examples.refused, std::back_inserter(trial.intruders), isFound);
        trial.keepsToExamples = trial.requiredHits == m_examples.required.size() && trial.intruders.empty();

        size_t hits = 0;
        size_t misses = 0;
        for (const Item &item : found) {
            const auto isExample = [&](NodeId node) { return isSame(m_document, item, node); };
            if (std::ranges::binary_search(m_wanted, item.node)
                || std::ranges::any_of(m_examples.required, isExample)) {
                ++hits;
            } else if (!m_takesSeveral || !isBlank(m_page, item)) {
                ++misses;
                if (item.isElement(m_document))
                    trial.intruders.push_back(item.node);
            }
        }
        trial.agreement = 2.0 * double(hits) / double(hits + misses + m_wanted.size());
        trial.keepsToExamples &= trial.agreement >= 1 || m_wanted.size() > 1;
    }

    void tryOnOthers(const Selector &selector, Trial &trial)
    {
        const Proposal &proposal = trial.proposal;
        // Whatever stands under the same caption is the same field, however it looks.
        const bool isCaptioned = (proposal.basis == Basis::Column || proposal.basis == Basis::Label)
                                 && !proposal.isGuess && !m_outer && textOf(proposal.selector, "type") != "chained";
        size_t right = 0;
        size_t wrong = 0;
        for (const Item &context : m_others) {
            const Items found = selector.select(m_page, context);
            const double evidence =
                isCaptioned && found.size() == 1 ? Counterparts::fullEvidence : judge(found, context, trial.intruders);
            trial.merit += m_rowWeight * evidence;
            right += evidence > 0;
            wrong += evidence < 0;
        }
        // A row's own heading reads like a label, and holds for that row alone.
        const bool mayBeData = proposal.isGuess || proposal.basis == Basis::Label;
        const bool isWeak = proposal.cost >= cost::words;
        const bool isUnconfirmed =
            m_others.empty() ? proposal.isGuess && isWeak && m_examined.size() == 1
                             : (proposal.isGuess || (mayBeData && m_document.is(m_models.front().record.node, "tr")))
                                   && right + m_examined.size() < 2;
        trial.merit -= isUnconfirmed ? costOfGuess : 0;
        trial.keepsToExamples = !isUnconfirmed || !isWeak || proposal.basis != Basis::Label || m_others.size() <= 1;
        constexpr size_t rightForEachWrong = 10;
        trial.isDoubtful = isUnconfirmed || rightForEachWrong * wrong > right;
    }

    double evidenceOf(NodeId node, const Item &context) const
    {
        std::vector<double> all;
        for (const Counterparts::Example &model : std::span(m_models).first(std::min(m_models.size(), mostModels)))
            all.push_back(m_finder.counterparts().evidenceOf(model, node, context, m_takesSeveral));
        // One example may show it to be another field, which the record of a second lacks.
        const auto [least, most] = std::ranges::minmax(all);
        return most < Counterparts::fullEvidence && least == Counterparts::counterEvidence ? least : most;
    }

    double bestEvidenceIn(const Item &context) const
    {
        if (m_outer)
            return m_outer->valueFor(context) == noNode ? 0 : Counterparts::fullEvidence;
        double best = 0;
        for (size_t index = 0; index < std::min(m_models.size(), mostModels); ++index) {
            if (const NodeId part = m_finder.counterparts().counterpartOf(m_models[index], context); part != noNode)
                best = std::max(best, evidenceOf(part, context));
        }
        return best;
    }

    double judge(const Items &found, const Item &context, Nodes &intruders) const
    {
        if (found.empty())
            return 0;
        if (m_outer) {
            const NodeId expected = m_outer->valueFor(context);
            const auto isExpected = [&](const Item &item) { return isSame(m_document, item, expected); };
            const bool isRight =
                expected != noNode && std::ranges::any_of(found, isExpected) && (m_takesSeveral || found.size() == 1);
            return isRight ? Counterparts::fullEvidence : Counterparts::counterEvidence;
        }
        double least = Counterparts::fullEvidence;
        Nodes nodes;
        for (const Item &item : found) {
            const double evidence = evidenceOf(item.node, context);
            // An empty cell gives no value, so it is neither right nor wrong.
            if (evidence < 0 && isBlank(m_page, item))
                continue;
            if (evidence < 0 || (evidence < Counterparts::fullEvidence && found.size() > 1))
                intruders.push_back(item.node);
            least = std::min(least, evidence);
            nodes.push_back(item.node);
        }
        if (nodes.size() <= 1)
            return nodes.empty() ? 0 : least;
        // A field may have one value in the example and several elsewhere, if they stand in a row.
        const bool isList =
            m_takesSeveral || isCompound(m_document, m_node) || listAround(m_document, nodes.front(), nodes) == nodes;
        const auto evidenceAmongMany = [&](NodeId node) {
            return m_finder.counterparts().evidenceOf(m_models.front(), node, context, true);
        };
        const auto [weakest, strongest] =
            std::ranges::minmax(transformed<std::vector<double>>(nodes, evidenceAmongMany));
        // A name that two records share must not pass for the label of the first link.
        const bool areNames = m_document.is(m_node, "a") && !isDocumentLink(m_document, m_node)
                              && strongest >= Counterparts::fullEvidence && !m_takesSeveral
                              && m_others.size() < size_t(enoughRows);
        if (isList && areNames)
            return strongest;
        if (isList && weakest > 0)
            return m_takesSeveral ? least : std::max(least, 0.0);
        return Counterparts::counterEvidence;
    }

    /// The best of those that find too much, each with a test that keeps its first intruder out.
    Proposals refinements()
    {
        std::vector<Trial *> greedy;
        for (Trial &trial : m_trials) {
            if (trial.proposal.selector.is_string() && !trial.intruders.empty()
                && trial.requiredHits == m_examples.required.size() && canWin(trial.proposal.cost + costOfTest))
                greedy.push_back(&trial);
        }
        const auto promise = [](const Trial *trial) {
            return trial->proposal.cost - worthOfAgreement * trial->agreement;
        };
        std::ranges::stable_sort(greedy, {}, promise);
        greedy.resize(std::min(greedy.size(), mostRefined));

        Nodes kept = m_examples.required;
        for (size_t index = 0; index < m_wanted.size(); index += 1 + m_wanted.size() / mostKept)
            kept.push_back(m_wanted[index]);
        Proposals refined;
        for (Trial *trial : greedy) {
            const NodeId intruder = std::exchange(trial->intruders, {}).front();
            if (!m_document.isElement(intruder) || !m_document.isElement(m_node))
                continue;
            const auto [tests, isNew] = m_tests.try_emplace(intruder);
            if (isNew)
                tests->second = testsBetween(m_page, kept, intruder);
            if (isNew && contains(m_examples.refused, intruder))
                std::ranges::move(testsAgainst(m_page, intruder), std::back_inserter(tests->second));
            const Proposal &base = trial->proposal;
            for (const Route &test : tests->second) {
                const bool isByChance =
                    test.css.starts_with(":not(:has") && !m_takesSeveral && m_examples.refused.empty();
                refined.push_back({base.selector.get<std::string>() + test.css,
                                   std::max(base.cost, test.cost) + (isByChance ? costOfChanceTest : costOfTest),
                                   base.cost >= test.cost ? base.basis : test.basis, base.isGuess});
            }
        }
        return refined;
    }

    /// One selector for each kind of example, in a list.
    Proposals unions() const
    {
        Proposal all{""};
        Nodes covered;
        for (const auto &[example, context] : m_models) {
            if (contains(covered, example))
                continue;
            Nodes likes = likesOf(m_page, example, context);
            std::erase_if(likes, [&](NodeId like) { return !std::ranges::binary_search(m_wanted, like); });
            const std::vector<Trial> trials = Search(m_finder, {{example}, m_examples.refused}, likes, m_goal).run();
            const auto best = std::ranges::find_if(
                trials, [](const Trial &trial) { return trial.proposal.selector.is_string() && !trial.isDoubtful; });
            if (best == trials.end() || !best->keepsToExamples)
                return {};
            const std::string before = all.selector;
            all = {(before.empty() ? "" : before + ", ") + best->proposal.selector.get<std::string>(),
                   std::max(all.cost, best->proposal.cost) + costOfUnion, best->proposal.basis};
            for (const Item &match : m_finder.allMatchesOf(best->proposal.selector))
                covered.push_back(match.node);
        }
        return {all};
    }

    const SelectorFinder &m_finder;
    Page &m_page;
    const Document &m_document;
    const Examples &m_examples;
    const Nodes &m_wanted;
    const SearchGoal m_goal;
    const NodeId m_node;
    std::vector<Counterparts::Example> m_models;
    std::optional<OuterValue> m_outer;
    Items m_examined;
    Items m_others;
    bool m_takesSeveral = false; ///< From one context.
    double m_rowWeight = 1;
    double m_mostEvidence = 0;

    std::set<std::string> m_tried;
    std::vector<Trial> m_trials;
    double m_bestMerit = -std::numeric_limits<double>::infinity(); ///< Of those that find just what is wanted.
    std::set<Basis> m_bases;
    size_t m_flawless = 0;
    std::map<NodeId, Routes> m_tests;
};

} // namespace

std::vector<SelectorFinder::Found> searchSelectors(const SelectorFinder &finder, const Examples &examples,
                                                   const Nodes &wanted, SearchGoal goal)
{
    const std::vector<Trial> trials = Search(finder, examples, wanted, goal).run();
    std::vector<SelectorFinder::Found> ranked;
    for (const Trial &trial : trials) {
        const Proposal &proposal = trial.proposal;
        if (trial.keepsToExamples && trial.agreement >= trials.front().agreement)
            ranked.push_back(
                {proposal.selector, proposal.basis, trial.isDoubtful || proposal.cost >= cost::frail, proposal.cost});
    }
    return ranked;
}

} // namespace sowl
