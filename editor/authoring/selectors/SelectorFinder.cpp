#include "editor/authoring/selectors/SelectorFinder.h"

#include "crawler/fingerprint/Captions.h"
#include "crawler/scenario/Compiler.h"
#include "editor/authoring/selectors/DataPaths.h"
#include "editor/authoring/selectors/OuterValue.h"
#include "editor/authoring/selectors/Proposals.h"
#include "editor/authoring/selectors/SelectorSearch.h"

namespace sowl {

const Items &SelectorFinder::sample() const
{
    constexpr size_t mostSampled = 120;
    if (m_sample.empty()) {
        for (size_t index = 0; index < m_contexts.size(); index += 1 + (m_contexts.size() - 1) / mostSampled) {
            if (!isHeaderRow(m_page, m_contexts[index].node))
                m_sample.push_back(m_contexts[index]);
        }
    }
    return m_sample;
}

Counterparts &SelectorFinder::counterparts() const
{
    if (!m_counterparts)
        m_counterparts = std::make_shared<Counterparts>(m_page, sample());
    return *m_counterparts;
}

const Item *SelectorFinder::contextAround(NodeId node) const
{
    for (auto context = std::ranges::upper_bound(m_contexts, node, {}, &Item::node); context != m_contexts.begin();) {
        if (covers(m_page.document(), *--context, node))
            return &*context;
    }
    return nullptr;
}

const Item &SelectorFinder::contextOf(NodeId node) const
{
    if (m_page.kind() != DocumentKind::Html)
        return contextInData(m_page.document(), m_contexts, node);
    const Item *around = contextAround(node);
    return around ? *around : OuterValue(m_page, m_contexts, node).owner();
}

bool SelectorFinder::reaches(NodeId node) const
{
    return m_page.kind() != DocumentKind::Html || contextAround(node)
           || !OuterValue(m_page, m_contexts, node).isOrphan();
}

std::vector<SelectorFinder::Found> SelectorFinder::rank(const Examples &examples, const Nodes &wanted) const
{
    return searchSelectors(*this, examples, wanted, SearchGoal::All);
}

std::optional<SelectorFinder::Found> SelectorFinder::best(const Examples &examples, const Nodes &wanted) const
{
    const std::vector<Found> found = searchSelectors(*this, examples, wanted, SearchGoal::Best);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

SelectorFinder::Found SelectorFinder::find(NodeId node, const Nodes &wanted) const
{
    const std::optional<Found> found = best({{node}}, wanted);
    return found ? *found : Found{positionalPath(m_page.document(), node, contextOf(node))};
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
