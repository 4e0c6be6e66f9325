// Learns a step's rule again from one more example, and keeps what it had right.
#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// Makes the step give `value` in its record, and the drop's `corrections` in theirs. Where no one rule does that and
/// keeps the other records' values, it adds a second step. Gives the step that has the value.
Dropped relearn(Drop &drop, const Path &step, const SelectorFinder &finder, const PointedValue &value,
                Patterns patterns);
/// Makes it give nothing in `record`.
bool relearnWithout(Drop &drop, const Path &step, const SelectorFinder &finder, const Item &record);

} // namespace sowl
