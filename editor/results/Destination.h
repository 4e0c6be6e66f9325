#pragma once

#include "crawler/output/TripleSink.h"
#include "ontology/RdfWriter.h"

class QWidget;

namespace sowl {

/// A file to write RDF to.
struct Destination
{
    QString fileName;
    RdfFormat format = RdfFormat::Turtle;

    /// The format follows the name's extension, else the chosen filter.
    static std::optional<Destination> choose(QWidget *parent, const QString &title, const QString &suggestedName);

    Result<std::unique_ptr<TripleSink>> open(const Prefixes &prefixes) const;
};

} // namespace sowl
