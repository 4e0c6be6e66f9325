#pragma once

#include "crawler/query/QueryEngine.h"

#include <chrono>

namespace sowl {

inline constexpr std::chrono::seconds longestQuery{30};

/// Runs Oxigraph in a hidden page, which starts at the first query. Use it on the GUI thread.
std::unique_ptr<QueryEngine> createOxigraphEngine(std::chrono::seconds timeLimit = longestQuery);

} // namespace sowl
