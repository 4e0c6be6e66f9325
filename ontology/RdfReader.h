#pragma once

#include "ontology/Graph.h"
#include "ontology/Prefixes.h"
#include "ontology/Result.h"
#include "ontology/jsonld/JsonLd.h"

#include <QByteArray>

namespace sowl {

struct RdfDocument
{
    Graph graph; ///< The named graphs of TriG, N-Quads and JSON-LD are merged into it.
    Prefixes prefixes;
    std::vector<QString> warnings; ///< Of what JSON-LD leaves out.
};

/// Reads Turtle, N-Triples, N-Quads, TriG, RDF/XML, OWL/XML or JSON-LD, by content. A broken document gives no triples.
Result<RdfDocument> readRdf(const QByteArray &bytes, const std::string &baseIri, const LoadContext &loadContext = {});

Result<RdfDocument> readTurtleFamily(const std::string &written, const std::string &baseIri);
Result<RdfDocument> readRdfXml(const QByteArray &bytes, const std::string &baseIri);
/// Gives the terms with their hierarchy, domains, ranges and annotations; restrictions are blank nodes that say
/// nothing.
Result<RdfDocument> readOwlXml(const QByteArray &bytes, const std::string &baseIri);

} // namespace sowl
