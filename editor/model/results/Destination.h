#pragma once

#include "crawler/output/TripleSink.h"
#include "ontology/RdfWriter.h"

namespace sowl {

/// A file to write RDF to.
struct Destination
{
    QString fileName;
    RdfFormat format = RdfFormat::Turtle;

    Result<std::unique_ptr<TripleSink>> open(const Prefixes &prefixes) const;
};

} // namespace sowl
