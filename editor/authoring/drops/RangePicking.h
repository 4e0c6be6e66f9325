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
/// Makes the step read that end of the texts like the one at `node`, if this is a range and `end` is one of its ends,
/// as the page or a machine spells it. A step without a datatype gets that of a date, a time or a year.
bool takeEndByExample(Drop &drop, const Path &step, const SelectorFinder &finder, NodeId node, const std::string &end);

} // namespace sowl
