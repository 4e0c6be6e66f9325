#pragma once

#include "ontology/Prefixes.h"
#include "ontology/Result.h"
#include "ontology/Term.h"

#include <memory>

namespace sowl {

/// Spells triples, one at a time, at the end of a buffer that its owner may empty between calls.
class RdfWriter
{
public:
    virtual ~RdfWriter() = default;

    /// Fails for a triple that the format cannot hold.
    virtual Failure write(const Triple &triple) = 0;
    virtual void finish() = 0;
    /// The triples that follow are in this named graph; with no name, in the default graph. Only for `holdsGraphs`.
    virtual void enterGraph(const std::string & /*name*/) {}
};

using CreateWriter = std::unique_ptr<RdfWriter>(const Prefixes &prefixes, std::string &buffer);

CreateWriter createTurtleWriter, createTriGWriter, createNTriplesWriter, createNQuadsWriter;
CreateWriter createJsonLdWriter;
CreateWriter createRdfXmlWriter;

} // namespace sowl
