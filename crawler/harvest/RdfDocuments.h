#pragma once

#include "crawler/harvest/ExtractorInput.h"
#include "ontology/jsonld/JsonLd.h"

namespace sowl {

/// By its type, or for XML of a general type by its root element.
bool isRdfDocument(std::string_view mediaType, std::string_view bytes);
/// Reads a document that must be RDF, whatever its type says.
Result<Extracted> readRdfDocument(const ExtractorInput &input);

/// Gets the contexts of JSON-LD through the input's `fetch`.
LoadContext contextLoaderOf(const ExtractorInput &input);
Error invalidRdf(const Error &cause, int64_t linesBefore = 0);

} // namespace sowl
