#pragma once

#include "crawler/run/VisitMaker.h"

namespace sowl {

/// The parts with which one process makes visits. Each is given the others that it uses, and owns none.
struct RunParts
{
    RunParts(const Plan &plan, const CrawlOptions &given, const std::vector<Visit> &starts, const VisitHooks &hooks);

    /// Set by whatever ends the run: the user, a failure, or the last visit.
    std::atomic<bool> stop = false;
    const CrawlOptions options; ///< With the scenario's headers, and the cookies that the engines share.
    EngineChoice engines;
    std::optional<RunState> state;
    Visitor visitor;
    Dispatcher dispatcher;
    VisitMaker maker;
    Loader loader; ///< Last, so that no download arrives at what is already gone.
};

} // namespace sowl
