#pragma once

#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/selectors/Nodes.h"

namespace sowl {

/// A list in JSON that may be where a page's records come from.
struct DataList
{
    Page &json;
    NodeId firstRecord;
};

/// The step `records`, with all under it, changed to read `list`: each command gets the field that gives what it gave
/// in `shown`. An error names one that no field does that for.
Result<Json> stepsOnData(const Json &scenario, const Path &records, const Trace &shown, const DataList &list);

} // namespace sowl
