#pragma once

#include "crawler/run/Crawl.h"
#include "crawler/scenario/Compiler.h"
#include "ontology/RdfWriter.h"

namespace sowl {

struct CrowlerOptions
{
    CompileOptions scenario;
    CrawlOptions crawl;
    QString outputFile; ///< With no `rdfDirectory` either, standard output.
    QString rdfDirectory;
    RdfFormat format = RdfFormat::Turtle;
};

/// Answers `--help` and `--version` itself, and then ends the program.
Result<CrowlerOptions> parseCrowlerOptions(const QStringList &arguments);

} // namespace sowl
