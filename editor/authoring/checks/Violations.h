#pragma once

#include "editor/authoring/checks/TracedTriples.h"

namespace sowl {

/// Takes what breaks the shapes out of `problems`. Each case leads to its value, or to the record that lacks one.
Complaints takeViolations(Problems &problems, const TracedTriples &traced);

} // namespace sowl
