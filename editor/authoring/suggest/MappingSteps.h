#pragma once

#include "editor/authoring/suggest/Mapping.h"

namespace sowl {

struct MappingSteps
{
    Path selection;
    Path records;             ///< The step that the values are under.
    std::vector<Path> ofRows; ///< Empty for a row that is not wanted.
};

/// Under a step that is there already.
Path addValueOfRow(Drop &drop, const Path &owner, const Mapping &mapping, const Mapping::Row &row);
/// Adds the steps, and the terms that are new. All terms must be ones that the scenario can spell.
MappingSteps applyMapping(Drop &drop, const Path &templatePath, const Mapping &mapping);

} // namespace sowl
