#pragma once

#include "ontology/Prefixes.h"
#include "ontology/Term.h"

#include <vector>

namespace sowl {

/// `own`, and the usual prefixes of other vocabularies that the triples use. A harvest brings terms that no scenario
/// has imported.
Prefixes prefixesFor(const std::vector<Triple> &triples, Prefixes own);

} // namespace sowl
