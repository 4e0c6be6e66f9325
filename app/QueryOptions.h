#pragma once

#include "app/HarvestFlags.h"
#include "crawler/output/RunFiles.h"
#include "crawler/run/Crawl.h"

namespace sowl {

/// The command line of `crowler query`.
struct QueryOptions
{
    QString query;
    QString queryName = QStringLiteral("query"); ///< Its file, for messages.
    QString format;                              ///< Of results or of RDF; empty for the usual one.
    QString outputFile;                          ///< Empty for standard output.
    RunFiles files;
    HarvestFlags harvest;
    CompileOptions sources;
    CrawlOptions crawl;
};

/// Ends the program after `--help`.
Result<QueryOptions> parseQueryOptions(const QStringList &arguments);

} // namespace sowl
