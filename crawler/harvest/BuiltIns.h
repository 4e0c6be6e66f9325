#pragma once

#include "crawler/harvest/ExtractorInput.h"

// Each gives nothing for a document that has nothing for it. An error fails the page. All IRIs are absolute and
// fit to be written, and all language tags are well formed.
namespace sowl {

/// A whole document, in any syntax that `readRdf` knows.
Result<Extracted> extractRdf(const ExtractorInput &input);
/// `<link rel="alternate|meta|describedby">` and `Link` headers.
Result<Extracted> extractLinks(const ExtractorInput &input);
Result<Extracted> extractRdfa(const ExtractorInput &input);
Result<Extracted> extractMicrodata(const ExtractorInput &input);
/// The `script` elements of a page, or a JSON document that has a context.
Result<Extracted> extractJsonLd(const ExtractorInput &input);
/// The title, and Dublin Core and Open Graph tags, said of the document.
Result<Extracted> extractMetadata(const ExtractorInput &input);
/// RSS and Atom.
Result<Extracted> extractFeed(const ExtractorInput &input);

} // namespace sowl
