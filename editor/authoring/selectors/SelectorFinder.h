#pragma once

#include "editor/authoring/selectors/Counterparts.h"
#include "editor/authoring/selectors/Proposal.h"

namespace sowl {

/// What the user has pointed at for one step.
struct Examples
{
    Nodes required;
    Nodes refused;
};

/// Tries proposed selectors with the crawler's engine on a step's contexts. The best finds the examples, finds their
/// counterparts in the other contexts and nothing else, and rests on what will last.
class SelectorFinder
{
public:
    struct Found
    {
        Json selector;
        Basis basis = Basis::Position;
        bool isFrail = true;
        double cost = cost::position;
    };

    SelectorFinder(Page &page, Items contexts) : m_page(page), m_contexts(std::move(contexts)) {}

    /// A selector that the page's script has made. It is tried with the others.
    std::string proposed;

    Page &page() const { return m_page; }
    const Items &contexts() const { return m_contexts; }
    /// The contexts on which selectors are tried: all, unless there are very many.
    const Items &sample() const;
    Counterparts &counterparts() const;
    /// The innermost context that holds `node`, else the one that it goes with. There must be contexts.
    const Item &contextOf(NodeId node) const;
    /// False if it lies in a record that has no context, so that a step would give it to another record.
    bool reaches(NodeId node) const;

    /// One that finds just `wanted` from the context of `node`, and their like from the others.
    Found find(NodeId node, const Nodes &wanted) const;
    /// The same for several examples; nothing if no selector keeps to them.
    std::optional<Found> best(const Examples &examples, const Nodes &wanted) const;
    /// All that keep to the examples and come nearest to `wanted` in the examples' contexts, the best first.
    std::vector<Found> rank(const Examples &examples, const Nodes &wanted) const;

    /// What `selector` finds from each context.
    std::vector<Items> matchesOf(const Json &selector) const;
    /// The same in one list, in document order.
    Items allMatchesOf(const Json &selector) const;

private:
    const Item *contextAround(NodeId node) const;

    Page &m_page;
    Items m_contexts;
    mutable Items m_sample;
    mutable std::shared_ptr<Counterparts> m_counterparts;
};

} // namespace sowl
