#pragma once

#include "editor/model/records/CrawlResult.h"

namespace sowl {

class OpenPage;

/// A value in the table, with the way back to where it came from.
struct ChosenValue
{
    std::shared_ptr<const CrawlResult> result;
    size_t triple = 0;         ///< One that has an origin.
    bool meansSubject = false; ///< And not the triple's object.
    size_t place = 0;          ///< Among the values of its cell.
    size_t count = 1;

    const SeenPage &page() const { return *result->origins[triple].page; }
    Spot spotOf(const Origin &origin) const { return meansSubject ? origin.record.value_or(Spot()) : origin.element; }
    bool hasElement() const { return !spotOf(result->origins[triple]).isEmpty(); }
    /// Its step in the scenario as that is now, unless it is gone.
    std::optional<Path> stepIn(const Json &scenario) const;
    /// The ids of its first and last live node. In doubt it finds nothing, never a neighbour.
    std::optional<std::pair<NodeId, NodeId>> liveNodesIn(const OpenPage &open) const;
};

/// Whether a page has loaded at the address of `seen`, in whatever state.
bool isAtAddressOf(const SeenPage &seen, const OpenPage &open);

} // namespace sowl
