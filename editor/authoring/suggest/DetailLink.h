#pragma once

#include "editor/authoring/learner/Field.h"

namespace sowl {

/// A link that leads from each record to a page of its own, or `noNode`.
NodeId findDetailLink(const SelectorFinder &records, const std::vector<FoundField> &fields);

} // namespace sowl
