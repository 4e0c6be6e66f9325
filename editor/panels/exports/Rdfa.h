#pragma once

#include "editor/panels/exports/PageTriples.h"

namespace sowl {

/// RDFa takes a literal of `rdf:HTML` or `rdf:XMLLiteral` from the markup as it stands, so it cannot be given a value.
bool rdfaCanHold(const Triple &triple);

/// The page as HTML from which an RDFa 1.1 processor reads those of its triples that RDFa can hold, and no others.
Result<std::string> annotatedPage(const PageTriples &page, const std::string &baseUrl, bool hasQuirks);

} // namespace sowl
