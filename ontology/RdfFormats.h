#pragma once

#include "ontology/RdfWriter.h"

#include <QStringList>

namespace sowl {

/// A syntax in which RDF is written.
struct RdfFormat
{
    QString name; ///< For `--format`.
    QString title;
    QStringList suffixes; ///< The usual one is first.
    CreateWriter *createWriter = nullptr;
    bool holdsGraphs = false;
};

/// The first is the default.
const std::vector<RdfFormat> &rdfFormats();
/// By its name or a suffix, in any case. Null if there is none.
const RdfFormat *formatNamed(const QString &name);
const RdfFormat *formatOfFile(const QString &fileName);

} // namespace sowl
