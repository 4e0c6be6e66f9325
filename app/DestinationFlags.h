#pragma once

#include "crawler/output/Store.h"
#include "crawler/plan/Plan.h"
#include "ontology/RdfWriter.h"

class QCommandLineParser;

namespace sowl {

/// Where the command line sends the triples.
struct DestinationFlags
{
    QString outputFile; ///< With no `rdfDirectory` either, standard output.
    QString rdfDirectory;
    RdfFormat format = RdfFormat::Turtle;
    std::optional<Store> store; ///< In place of all the above. Without a graph, it gets the scenario's base.

    static void addTo(QCommandLineParser &parser);
    Failure read(const QCommandLineParser &parser);

    bool isStandardOutput() const { return !store && outputFile.isEmpty() && rdfDirectory.isEmpty(); }
    bool takesGraphs() const { return !store && holdsGraphs(format); }
    /// Empty for a store, and for standard output.
    QString fileName(const Plan &plan, const QString &scenarioFile) const;
    Result<std::unique_ptr<TripleSink>> open(const Plan &plan, const QString &scenarioFile, const HttpOptions &http,
                                             const StoreObserver &observer) const;
};

} // namespace sowl
