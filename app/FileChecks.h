#pragma once

#include "crawler/output/RunFiles.h"

class QCommandLineParser;

namespace sowl {

struct CrowlerOptions;

/// The files of the flags that all crawling commands have, and the lists among `sources`.
RunFiles filesReadByFlags(const QCommandLineParser &parser, const QStringList &sources);

/// Fails if the run would write a file that it reads, or one file twice. `scenario` is null for a harvest.
Failure checkFiles(const CrowlerOptions &options, const Json &scenario, const Plan &plan);

} // namespace sowl
