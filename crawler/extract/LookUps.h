#pragma once

#include "crawler/extract/Values.h"

namespace sowl {

/// Puts in place of each value what the look-up has for it, and drops those that it has nothing for.
void lookUpAll(const Step &step, const LookUp &lookUp, Values &values, PageRun &run);

} // namespace sowl
