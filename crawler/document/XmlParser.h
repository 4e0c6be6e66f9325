#pragma once

#include "crawler/document/Document.h"
#include "ontology/Result.h"

namespace sowl {

/// Reads UTF-8, whatever the text declares. Names stay as written, `xmlns` is an attribute, and nothing is loaded from
/// outside. An element separates words, unless it lies within mixed content.
Result<Document> parseXml(std::string_view text, size_t mostNesting, int64_t linesBefore = 0);
/// Its elements mean what they do in HTML.
Result<Document> parseXhtml(std::string_view text, size_t mostNesting);

} // namespace sowl
