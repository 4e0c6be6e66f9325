// Changes to all the steps that make one column of records.
#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// `step` gives the column's values. If those name a nested individual, a property that leads to individuals becomes
/// the relation to it.
Dropped setPropertyOfColumn(Drop &drop, const Path &step, bool namesIndividual, const std::string &iri);
Dropped removeColumn(Drop &drop, const Path &step);

} // namespace sowl
