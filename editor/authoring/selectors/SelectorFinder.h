#pragma once

#include "editor/authoring/selectors/Nodes.h"
#include "editor/authoring/selectors/Proposal.h"

namespace sowl {

/// What the user has pointed at for one step.
struct Examples
{
    Nodes required;
    Nodes refused;
};

/// Tries proposed selectors with the crawler's engine on all contexts of a step, and ranks them by how they will last.
class SelectorFinder
{
public:
    struct Found
    {
        Json selector;
        Basis basis = Basis::Position;
        bool isFrail = true;
    };

    SelectorFinder(Page &page, Items contexts) : m_page(page), m_contexts(std::move(contexts)) {}

    Page &page() const { return m_page; }
    const Items &contexts() const { return m_contexts; }
    /// The innermost context that holds `node`, else the one that it goes with. There must be contexts.
    const Item &contextOf(NodeId node) const;

    /// One that finds just `wanted` from the context of `node`, and their like from the others.
    Found find(NodeId node, const Nodes &wanted) const;
    /// All that keep to the examples and come nearest to `wanted` in the examples' contexts, the best first.
    std::vector<Found> rank(const Examples &examples, const Nodes &wanted) const;

    /// What `selector` finds from each context.
    std::vector<Items> matchesOf(const Json &selector) const;
    /// The same in one list, in document order.
    Items allMatchesOf(const Json &selector) const;

private:
    class Search;

    bool isInAContext(NodeId node) const;
    Nodes likesAmongContexts(NodeId node) const;

    Page &m_page;
    Items m_contexts;
};

} // namespace sowl
