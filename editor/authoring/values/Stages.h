#pragma once

#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/values/RowResults.h"

namespace sowl {

/// A column for each stage that the step has, and a row for each element that it runs on. The `ignored` ones are
/// left out if they are empty and others are not.
RowResults resultsOfStages(const StageTracing &tracing, Items ignored);

} // namespace sowl
