#pragma once

#include "ontology/Prefixes.h"
#include "ontology/Result.h"
#include "ontology/Term.h"

#include <memory>

namespace sowl {

enum class RdfFormat { Turtle, NTriples, NQuads, RdfXml, JsonLd, TriG };

std::optional<RdfFormat> formatNamed(const QString &name);
std::optional<RdfFormat> formatOfFile(const QString &fileName);

inline bool holdsGraphs(RdfFormat format)
{
    return format == RdfFormat::NQuads || format == RdfFormat::TriG || format == RdfFormat::JsonLd;
}

/// Spells triples, one at a time, at the end of a buffer that its owner may empty between calls.
class RdfWriter
{
public:
    static std::unique_ptr<RdfWriter> create(RdfFormat format, const Prefixes &prefixes, std::string &buffer);
    virtual ~RdfWriter() = default;

    /// Fails for a triple that the format cannot hold.
    virtual Failure write(const Triple &triple) = 0;
    virtual void finish() = 0;
    /// The triples that follow are in this named graph; with no name, in the default graph. Only for `holdsGraphs`.
    virtual void enterGraph(const std::string & /*name*/) {}
};

std::unique_ptr<RdfWriter> createJsonLdWriter(const Prefixes &prefixes, std::string &buffer);
std::unique_ptr<RdfWriter> createRdfXmlWriter(const Prefixes &prefixes, std::string &buffer);

} // namespace sowl
