#pragma once

#include "editor/drops/Drop.h"
#include "editor/drops/Nodes.h"

namespace sowl {

/// Asks the page's script for selectors, and tries them with the crawler's engine on all contexts of a step.
class SelectorFinder
{
public:
    struct Found
    {
        Json selector;
        bool isByPosition = false;
    };

    /// For a step among those of `owner`.
    SelectorFinder(Drop &drop, const Path &owner);
    SelectorFinder(Drop &drop, Items contexts) : m_drop(drop), m_contexts(std::move(contexts)) {}

    const Items &contexts() const { return m_contexts; }
    /// The innermost context that holds `node`, else the one that it goes with. There must be contexts.
    const Item &contextOf(NodeId node) const;

    /// One that finds just `wanted` from the context of `node`, and their like from the others.
    Found find(NodeId node, const Nodes &wanted) const;
    Json findNextLink(NodeId link) const;

    /// What `selector` finds from each context.
    std::vector<Items> matchesOf(const Json &selector) const;

private:
    struct Trial;

    Page &page() const { return m_drop.tree->page(); }
    Json proposals(std::string_view function, NodeId node, const Item &context) const;
    bool isInAContext(NodeId node) const;
    Nodes likesAmongContexts(NodeId node) const;
    std::optional<Trial> tryOut(const Json &proposal, NodeId node, const Nodes &wanted, const Nodes &outer) const;
    int judge(const Items &found, const Item &context, NodeId node, const Nodes &outer) const;

    Drop &m_drop;
    Items m_contexts;
};

} // namespace sowl
