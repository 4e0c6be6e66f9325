#pragma once

#include "app/CrowlerOptions.h"

namespace sowl {

/// What a run tells its workers: the scenario, and the options that must be the same for all. No value that was given
/// for a variable or a log-in is among them.
struct WorkerSettings
{
    Json scenario; ///< Null for a harvest.
    CrowlerOptions options;
    bool usesProxy = false;

    static std::string write(const Json &scenario, const CrowlerOptions &options);
    /// Keeps of `own` what belongs to the worker's machine.
    static Result<WorkerSettings> read(std::string_view text, const CrowlerOptions &own);
};

} // namespace sowl
