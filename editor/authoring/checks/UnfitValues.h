#pragma once

#include "editor/authoring/checks/TracedTriples.h"

#include <atomic>

namespace sowl {

/// The values that were kept as text because they do not fit their step's datatype, with what would make them fit.
/// The locale `likeliest`, such as the page's language, is tried first.
Complaints unfitValuesIn(const TracedTriples &traced, const std::string &likeliest, const std::atomic<bool> &stop);

} // namespace sowl
