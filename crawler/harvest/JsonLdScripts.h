#pragma once

#include "crawler/harvest/ExtractorInput.h"
#include "ontology/jsonld/JsonLd.h"

namespace sowl {

/// Gets the contexts of JSON-LD through the input's `fetch`.
LoadContext contextLoaderOf(const ExtractorInput &input);

} // namespace sowl
