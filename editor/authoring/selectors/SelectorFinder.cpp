#include "editor/authoring/selectors/SelectorFinder.h"

#include "crawler/fingerprint/Look.h"
#include "crawler/scenario/Compiler.h"
#include "editor/authoring/selectors/DataPaths.h"
#include "editor/authoring/selectors/Handles.h"
#include "editor/authoring/selectors/Likeness.h"
#include "editor/authoring/selectors/Proposals.h"
#include "ontology/Ascii.h"

#include <set>

namespace sowl {
namespace {

constexpr size_t mostSampledContexts = 40;
constexpr size_t mostModels = 3;
constexpr size_t mostRefined = 8;
constexpr size_t mostEqualTrials = 12;
/// What it is worth to be right on all other rows, in units of cost.
constexpr double worthOfRows = 14;

enum Verdict { Wrong = -1, Unknown = 0, Right = 1 };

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
    bool isRefinable() const { return proposal.selector.is_string() && !intruders.empty(); }
};

} // namespace

/// One call of `rank`.
class SelectorFinder::Search
{
public:
    Search(const SelectorFinder &finder, const Examples &examples, const Nodes &wanted)
        : m_finder(finder), m_page(finder.m_page), m_document(m_page.document()), m_examples(examples),
          m_wanted(wanted), m_node(examples.required.front()), m_own(finder.contextOf(m_node)),
          m_look(m_page, {m_node}, m_own, {}),
          m_outer(covers(m_document, m_own, m_node) ? Nodes() : finder.likesAmongContexts(m_node))
    {
        for (const Nodes *nodes : {&examples.required, &examples.refused}) {
            for (const NodeId node : *nodes)
                m_examined.push_back(finder.contextOf(node));
        }
        sortUnique(m_examined);
        const Items &all = finder.m_contexts;
        for (size_t index = 0; index < all.size(); index += 1 + all.size() / mostSampledContexts) {
            if (!contains(m_examined, all[index]) && !isHeaderRow(m_page, all[index].node))
                m_others.push_back(all[index]);
        }
    }

    std::vector<Trial> run()
    {
        Proposals proposals;
        const Nodes &required = m_examples.required;
        for (size_t index = 0; index < std::min(required.size(), mostModels); ++index) {
            const NodeId model = required[required.size() - 1 - index];
            const Item &context = m_finder.contextOf(model);
            std::ranges::move(proposeField(m_page, model, context), std::back_inserter(proposals));
            if (m_wanted.size() > required.size() && m_outer.empty() && m_document.isElement(model))
                std::ranges::move(proposeRecords(m_page, model, context), std::back_inserter(proposals));
        }
        tryAll(std::move(proposals));
        // A second round drops a second kind of intruder.
        for (int round = 0; round < 2; ++round)
            tryAll(refinements());
        if (required.size() > 1)
            tryAll(unions());
        std::ranges::stable_sort(m_trials, &Trial::beats);
        return std::move(m_trials);
    }

private:
    void tryAll(Proposals proposals)
    {
        std::ranges::stable_sort(proposals, {}, &Proposal::cost);
        for (Proposal &proposal : proposals) {
            // On a long list each trial takes time, and these cannot win any more.
            if (m_flawless >= mostEqualTrials && m_bases.contains(proposal.basis))
                continue;
            if (m_tried.insert(proposal.selector.dump()).second)
                tryOut(std::move(proposal));
        }
    }

    void tryOut(Proposal proposal)
    {
        const auto selector = compileSelector(proposal.selector);
        if (!selector)
            return;
        Items found;
        for (const Item &context : m_examined)
            std::ranges::move(selector->select(m_page, context), std::back_inserter(found));
        sortUnique(found);
        const auto isFound = [&](NodeId node) {
            return std::ranges::any_of(found, [&](const Item &item) { return isSame(m_document, item, node); });
        };
        Trial trial{std::move(proposal)};
        trial.requiredHits = size_t(std::ranges::count_if(m_examples.required, isFound));
        if (trial.requiredHits == 0)
            return;
        std::ranges::copy_if(m_examples.refused, std::back_inserter(trial.intruders), isFound);
        trial.keepsToExamples = trial.requiredHits == m_examples.required.size() && trial.intruders.empty();
        size_t hits = 0;
        for (const Item &item : found) {
            const auto isExample = [&](NodeId node) { return isSame(m_document, item, node); };
            if (std::ranges::binary_search(m_wanted, item.node) || std::ranges::any_of(m_examples.required, isExample))
                ++hits;
            else if (item.isElement(m_document))
                trial.intruders.push_back(item.node);
        }
        trial.agreement = 2.0 * double(hits) / double(found.size() + m_wanted.size());
        trial.keepsToExamples &= trial.agreement >= 1 || m_wanted.size() > 1;
        trial.merit = -trial.proposal.cost;
        if (trial.keepsToExamples)
            tryOnOthers(*selector, trial);
        if (trial.keepsToExamples && trial.agreement >= 1) {
            m_bases.insert(trial.proposal.basis);
            m_flawless += trial.merit + trial.proposal.cost >= worthOfRows;
        }
        m_trials.push_back(std::move(trial));
    }

    void tryOnOthers(const Selector &selector, Trial &trial)
    {
        const Proposal &proposal = trial.proposal;
        const bool isCaptioned = proposal.basis == Basis::Column || proposal.basis == Basis::Label;
        int right = 0;
        int wrong = 0;
        for (const Item &context : m_others) {
            const Items found = selector.select(m_page, context);
            // Whatever stands under the same caption is the same field, however it looks.
            const bool isUnderCaption = isCaptioned && !proposal.isGuess && m_outer.empty() && found.size() == 1
                                        && textOf(proposal.selector, "type") != "chained";
            const int verdict = isUnderCaption ? Right : judge(found, context, trial.intruders);
            right += verdict == Right;
            wrong += verdict == Wrong;
        }
        const auto others = int(m_others.size());
        trial.merit += worthOfRows * (1 + right - 3 * wrong) / (1 + others) - (wrong > 0 ? 3 : 0);
        // A row's own heading reads like a label, and holds for that row alone.
        const bool isRowHeading = proposal.basis == Basis::Label && m_document.is(m_own.node, "tr");
        const bool isUnconfirmed = others > 0 ? (proposal.isGuess || isRowHeading)
                                                    && right < (proposal.cost < cost::words ? 1 : (others + 1) / 2)
                                              : proposal.isGuess && proposal.cost >= cost::words;
        trial.merit -= isUnconfirmed ? 8 : 0;
        trial.keepsToExamples = !isUnconfirmed || right != 0 || others <= 1 || proposal.basis != Basis::Label
                                || proposal.cost < cost::words;
        trial.isDoubtful = isUnconfirmed || 10 * wrong > right;
    }

    int judge(const Items &found, const Item &context, Nodes &intruders)
    {
        if (found.empty())
            return Unknown;
        if (!m_outer.empty())
            return judgeOutside(found, context);
        Nodes nodes;
        int verdict = Right;
        for (const Item &item : found) {
            const int own = item.isNode() ? judgeNode(item.node, context) : Right;
            if (own == Wrong || (own == Unknown && found.size() > 1))
                intruders.push_back(item.node);
            verdict = std::min(verdict, own);
            nodes.push_back(item.node);
        }
        if (found.size() == 1)
            return verdict;
        if (verdict == Right
            && (isCompound(m_document, m_node) || listAround(m_document, nodes.front(), nodes) == nodes))
            return Right;
        for (const NodeId node : nodes) {
            if (lastingClassesOf(m_document, node) != lastingClassesOf(m_document, m_node)
                || m_document.name(m_document.parent(node)) != m_document.name(m_document.parent(m_node)))
                intruders.push_back(node);
        }
        return Wrong;
    }

    /// An element outside the contexts belongs to those after it, as a heading does, or to the one before it.
    int judgeOutside(const Items &found, const Item &context) const
    {
        const auto after = std::ranges::upper_bound(m_outer, context.node);
        const bool heads = m_outer.front() < m_finder.m_contexts.front().node;
        NodeId expected = after == m_outer.end() ? noNode : *after;
        if (m_outer.size() == 1)
            expected = m_node;
        else if (heads)
            expected = *(after - 1);
        const auto isExpected = [&](const Item &item) { return isSame(m_document, item, expected); };
        return expected != noNode && std::ranges::any_of(found, isExpected) ? Right : Wrong;
    }

    int judgeNode(NodeId node, const Item &context)
    {
        const auto [known, isNew] = m_verdicts.try_emplace(node, Unknown);
        if (isNew)
            known->second = compare(node, context);
        return known->second;
    }

    int compare(NodeId node, const Item &context) const
    {
        const Look look(m_page, {node}, context, {});
        if (!look.caption.empty() && look.caption == m_look.caption)
            return look.tag == m_look.tag ? Right : Unknown;
        // A title may have a colon of its own.
        const bool isTitle = look.tag == "a" || isHeading(m_document, node);
        const bool hasOtherCaption =
            !look.caption.empty() && (!look.value.starts_with(look.caption) || (!isTitle && !m_look.caption.empty()));
        if (hasOtherCaption && (m_look.names.empty() || look.names != m_look.names))
            return Wrong;
        const auto isWrittenAs = [&](NodeId other) {
            return m_document.isElement(other) && m_document.name(other) == look.tag
                   && lastingClassesOf(m_document, other) == lastingClassesOf(m_document, node);
        };
        if (m_document.isElement(node) && std::ranges::none_of(m_examples.required, isWrittenAs)) {
            // The example's own row has such an element too, so it is another field.
            for (NodeId other = m_own.contentBegin(); other < m_own.contentEnd(m_document); ++other) {
                if (isWrittenAs(other) && !contains(m_wanted, other))
                    return Wrong;
            }
            if (!lookAlike(m_page, node, m_node))
                return Unknown;
        }
        const bool isOtherKind =
            std::abs(int(look.text) - int(m_look.text)) == 2 && !look.value.empty() && !m_look.value.empty();
        return isOtherKind && m_look.names.empty() && !isTitle ? Wrong : Right;
    }

    /// The best of those that find too much, each with a test that keeps its first intruder out.
    Proposals refinements()
    {
        std::vector<Trial *> greedy;
        for (Trial &trial : m_trials) {
            if (trial.isRefinable() && trial.requiredHits == m_examples.required.size())
                greedy.push_back(&trial);
        }
        const auto promise = [](const Trial *trial) { return trial->proposal.cost - 4 * trial->agreement; };
        std::ranges::stable_sort(greedy, {}, promise);
        greedy.resize(std::min(greedy.size(), mostRefined));
        Nodes kept = m_examples.required;
        for (size_t index = 0; index < m_wanted.size(); index += 1 + m_wanted.size() / mostSampledContexts)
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
            // What a neighbour happens to hold on this page tells little, unless the user pointed at it.
            const auto isByChance = [&](const Route &test) {
                return test.css.starts_with(":not(:has") && m_wanted.size() == 1 && m_examples.refused.empty();
            };
            for (const Route &test : tests->second)
                refined.push_back({base.selector.get<std::string>() + test.css,
                                   std::max(base.cost, test.cost) + (isByChance(test) ? 2 : 0.6),
                                   base.cost >= test.cost ? base.basis : test.basis, base.isGuess});
        }
        return refined;
    }

    /// One selector for each kind of example, in a list.
    Proposals unions() const
    {
        Proposal all{""};
        Nodes covered;
        for (const NodeId example : m_examples.required) {
            if (contains(covered, example))
                continue;
            const Item &context = m_finder.contextOf(example);
            Nodes likes = likesOf(m_page, example, context);
            std::erase_if(likes, [&](NodeId like) { return !std::ranges::binary_search(m_wanted, like); });
            const std::vector<Trial> trials = Search(m_finder, {{example}, m_examples.refused}, likes).run();
            const auto best = std::ranges::find_if(
                trials, [](const Trial &trial) { return trial.proposal.selector.is_string() && !trial.isDoubtful; });
            if (best == trials.end() || !best->keepsToExamples)
                return {};
            const std::string before = all.selector;
            all = {(before.empty() ? "" : before + ", ") + best->proposal.selector.get<std::string>(),
                   std::max(all.cost, best->proposal.cost) + 0.5, best->proposal.basis};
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
    NodeId m_node;
    const Item &m_own;
    Look m_look;
    Nodes m_outer; ///< The example's like, if it lies outside its context.
    Items m_examined;
    Items m_others;

    std::set<std::string> m_tried;
    std::vector<Trial> m_trials;
    std::set<Basis> m_bases;
    size_t m_flawless = 0;
    std::map<NodeId, int> m_verdicts;
    std::map<NodeId, Routes> m_tests;
};

bool SelectorFinder::isInAContext(NodeId node) const
{
    const auto after = std::ranges::upper_bound(m_contexts, node, {}, &Item::node);
    return std::any_of(std::reverse_iterator(after), m_contexts.rend(),
                       [&](const Item &item) { return covers(m_page.document(), item, node); });
}

Nodes SelectorFinder::likesAmongContexts(NodeId node) const
{
    const Document &document = m_page.document();
    Nodes likes = likesOf(m_page, node, Item{});
    std::erase_if(likes, [&](NodeId like) { return like != node && isInAContext(like); });
    const bool liesBetween = std::ranges::any_of(likes, [&](NodeId like) {
        return m_contexts.front().node < like && like < m_contexts.back().contentEnd(document);
    });
    return liesBetween ? likes : Nodes{node};
}

const Item &SelectorFinder::contextOf(NodeId node) const
{
    if (m_page.kind() != DocumentKind::Html)
        return contextInData(m_page.document(), m_contexts, node);
    const auto after = std::ranges::upper_bound(m_contexts, node, {}, &Item::node);
    for (auto context = after; context != m_contexts.begin();) {
        if (covers(m_page.document(), *--context, node))
            return *context;
    }
    const bool headsContexts = likesAmongContexts(node).front() < m_contexts.front().node;
    return after == m_contexts.begin() || (headsContexts && after != m_contexts.end()) ? *after : *(after - 1);
}

std::vector<SelectorFinder::Found> SelectorFinder::rank(const Examples &examples, const Nodes &wanted) const
{
    const std::vector<Trial> trials = Search(*this, examples, wanted).run();
    std::vector<Found> ranked;
    for (const Trial &trial : trials) {
        if (trial.keepsToExamples && trial.agreement >= trials.front().agreement)
            ranked.push_back({trial.proposal.selector, trial.proposal.basis,
                              trial.isDoubtful || trial.proposal.cost >= cost::frail});
    }
    return ranked;
}

SelectorFinder::Found SelectorFinder::find(NodeId node, const Nodes &wanted) const
{
    const std::vector<Found> ranked = rank({{node}}, wanted);
    return ranked.empty() ? Found{positionalPath(m_page.document(), node, contextOf(node))} : ranked.front();
}

std::vector<Items> SelectorFinder::matchesOf(const Json &selector) const
{
    std::vector<Items> matches;
    if (const auto compiled = compileSelector(selector)) {
        for (const Item &context : m_contexts)
            matches.push_back(compiled->select(m_page, context));
    }
    return matches;
}

Items SelectorFinder::allMatchesOf(const Json &selector) const
{
    Items all;
    for (Items &found : matchesOf(selector))
        std::ranges::move(found, std::back_inserter(all));
    sortUnique(all);
    return all;
}

} // namespace sowl
