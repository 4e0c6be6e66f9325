#pragma once

#include "crawler/document/pieces/Pieces.h"

namespace sowl {

/// For the Turtle family and RDF/XML. Each page has no tree, and keeps its piece as its download.
Result<Pieces> cutRdf(const Cutting &cutting);

} // namespace sowl
