#pragma once

#include "editor/authoring/selectors/Records.h"

namespace sowl {

/// From `node` outwards, each list of which it is a record or a part of one. Each has that record as its `node`.
RecordChoice recordsAround(Page &page, NodeId node, const Item &context);

} // namespace sowl
