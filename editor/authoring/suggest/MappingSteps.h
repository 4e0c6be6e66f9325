#pragma once

#include "editor/authoring/suggest/Mapping.h"

namespace sowl {

struct MappingSteps
{
    Path selection;
    std::vector<Path> ofRows; ///< Empty for a row that is not wanted.
};

/// Adds the steps, and the terms that are new. All terms must be ones that the scenario can spell.
MappingSteps applyMapping(Drop &drop, const Path &templatePath, const Mapping &mapping);

} // namespace sowl
