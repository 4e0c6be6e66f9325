#pragma once

#include "app/DestinationFlags.h"
#include "app/HarvestFlags.h"
#include "app/RunFlags.h"
#include "crawler/output/RunFiles.h"

namespace sowl {

struct CrowlerOptions
{
    CompileOptions scenario;
    CrawlOptions crawl;
    DestinationFlags destination;
    RunFlags run;
    RunFiles inputs;                     ///< The files that flags read.
    std::optional<HarvestFlags> harvest; ///< In place of a scenario.
    std::string registry;                ///< It lists more to harvest.
    std::string pingServer;
    std::string publishedAt; ///< Without it, the scenario's base.
    bool onlyChecks = false;
};

/// Reads `--set`, `--url`, `--no-exec` and `--extractors`.
Failure readScenarioInputs(const QCommandLineParser &parser, CompileOptions &options);
/// Answers `--help` and `--version` itself, and then ends the program.
Result<CrowlerOptions> parseCrowlerOptions(const QStringList &arguments);

} // namespace sowl
