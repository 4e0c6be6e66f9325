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

enum class RdfSyntax { Turtle, JsonLd, RdfXml, OwlXml, Html, Functional, Manchester };

/// By how the document begins. `Turtle` stands for its family, and for all that is nothing else.
RdfSyntax rdfSyntaxOf(const QByteArray &bytes);
/// Whether a reader has made this label up, for a node that has none in the document.
bool isMadeUpLabel(std::string_view label);

/// Reads Turtle, N-Triples, N-Quads, TriG, RDF/XML, OWL/XML or JSON-LD, by content. A broken document gives no triples.
Result<RdfDocument> readRdf(const QByteArray &bytes, const std::string &baseIri, const LoadContext &loadContext = {});

Result<RdfDocument> readTurtleFamily(const std::string &written, const std::string &baseIri);
Result<RdfDocument> readRdfXml(const QByteArray &bytes, const std::string &baseIri);
/// Gives the terms with their hierarchy, domains, ranges and annotations; restrictions are blank nodes that say
/// nothing.
Result<RdfDocument> readOwlXml(const QByteArray &bytes, const std::string &baseIri);

} // namespace sowl
