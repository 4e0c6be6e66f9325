#pragma once

#include "crawler/shacl/ShapesGraph.h"

namespace sowl::shacl {

/// A validation result.
struct Finding
{
    const Shape *shape = nullptr;
    const Constraint *constraint = nullptr;
    Id focus = 0;
    Id value = 0;    ///< 0 where the fault is of the values as a whole.
    Id property = 0; ///< One that a closed shape does not allow.
};

/// Gives `take` each finding, and returns how many nodes were targets. `data` is indexed, and goes on from the graph of
/// `shapes`.
Result<size_t> validate(const ShapesGraph &shapes, IndexedGraph &data,
                        const std::function<void(const Finding &)> &take);

} // namespace sowl::shacl
