#include "ontology/RdfFormats.h"

#include "ontology/Ranges.h"

#include <QFileInfo>

namespace sowl {

const std::vector<RdfFormat> &rdfFormats()
{
    constexpr bool holdsGraphs = true;
    static const std::vector<RdfFormat> formats{
        {"turtle", "Turtle", {"ttl", "n3"}, createTurtleWriter},
        {"ntriples", "N-Triples", {"nt"}, createNTriplesWriter},
        {"nquads", "N-Quads", {"nq"}, createNQuadsWriter, holdsGraphs},
        {"trig", "TriG", {"trig"}, createTriGWriter, holdsGraphs},
        {"rdfxml", "RDF/XML", {"rdf", "owl", "xml"}, createRdfXmlWriter},
        {"jsonld", "JSON-LD", {"jsonld"}, createJsonLdWriter, holdsGraphs},
    };
    return formats;
}

const RdfFormat *formatNamed(const QString &name)
{
    const QString key = name.toLower();
    return findIf(rdfFormats(), [&](const RdfFormat &one) { return one.name == key || one.suffixes.contains(key); });
}

const RdfFormat *formatOfFile(const QString &fileName)
{
    return formatNamed(QFileInfo(fileName).suffix());
}

} // namespace sowl
