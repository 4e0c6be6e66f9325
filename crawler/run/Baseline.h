#pragma once

#include "crawler/run/Builds.h"

#include <set>

namespace sowl {

class CrawlState;

/// What a run is compared with, beside the graph: the rest of what the last published run leaves in a state.
struct Baseline
{
    int64_t time = 0;     ///< In seconds since 1970; 0 if it is not known.
    std::string scenario; ///< A digest.
    Builds builds;
    std::set<std::string> acceptedLosses; ///< Digests of what it lacked, and was published with all the same.
    std::map<int64_t, int64_t> lastGood;  ///< For the results that stood in for a page, when that was last read.
    Json steps = Json::array();

    /// Empty for a state that has published nothing.
    static Baseline of(CrawlState &state);
    std::map<std::string, std::string> facts() const;
};

} // namespace sowl
