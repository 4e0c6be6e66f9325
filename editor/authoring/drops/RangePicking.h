// Texts such as `3–5 May 2024`, of which a step takes one end.
#pragma once

#include "crawler/value/Ranges.h"
#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// Whether the name of the step's property says which end it wants, as `startDate` does.
bool namesEndOfRange(const Drop &drop, const Path &step);
/// Sets the step's `range` by that name, or else by the user's choice between the ends of `sample`. False if she
/// cancels.
bool chooseEndOfRange(Drop &drop, const Path &step, const RangeEnds &sample);
/// Sets it if `text` is a range in the step's datatype, and `end` is one of its ends, as the page or a machine spells
/// it.
bool takeEndByExample(Drop &drop, const Path &step, const std::string &text, const std::string &end);

} // namespace sowl
