#pragma once

#include "ontology/Term.h"

namespace sowl {

inline constexpr Namespace skos{"http://www.w3.org/2004/02/skos/core#"};
inline constexpr Namespace dcterms{"http://purl.org/dc/terms/"};
inline constexpr Namespace sh{"http://www.w3.org/ns/shacl#"};

} // namespace sowl
