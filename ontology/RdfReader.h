#pragma once

#include "ontology/Graph.h"
#include "ontology/Prefixes.h"
#include "ontology/Result.h"

#include <QByteArray>

namespace sowl {

struct RdfDocument
{
    Graph graph; ///< The named graphs of TriG and N-Quads are merged into it.
    Prefixes prefixes;
};

/// Reads Turtle, N-Triples, N-Quads, TriG or RDF/XML; the content decides which. A broken document gives no triples.
Result<RdfDocument> readRdf(const QByteArray &bytes, const std::string &baseIri);

Result<RdfDocument> readTurtleFamily(const std::string &text, const std::string &baseIri);
Result<RdfDocument> readRdfXml(const QByteArray &bytes, const std::string &baseIri);

} // namespace sowl
