#pragma once

#include "editor/authoring/selectors/SelectorFinder.h"

namespace sowl {

enum class SearchGoal {
    Best, ///< It ends once no untried selector can win.
    All,
};

/// The work of `SelectorFinder::rank`.
std::vector<SelectorFinder::Found> searchSelectors(const SelectorFinder &finder, const Examples &examples,
                                                   const Nodes &wanted, SearchGoal goal);

} // namespace sowl
