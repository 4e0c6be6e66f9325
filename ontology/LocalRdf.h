#pragma once

#include "ontology/RdfReader.h"

namespace sowl {

/// As `readRdf`, with the file's own address for a base.
Result<RdfDocument> readRdfFile(const QString &fileName);

} // namespace sowl
