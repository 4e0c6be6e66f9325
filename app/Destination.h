#pragma once

#include "app/Settings.h"

namespace sowl {

/// Gives the job its file or its store, and refuses flags that contradict each other. With `--rdfDir`, the file gets
/// its name later, from the plan.
Failure readDestination(Settings &settings);

} // namespace sowl
