#pragma once

#include "crawler/document/Document.h"
#include "ontology/Result.h"

namespace sowl {

/// Reads UTF-8. Several values, one on each line, become one array; with `isLines`, even a single one does.
Result<Document> parseJsonTree(std::string_view text, size_t mostNesting, bool isLines = false,
                               int64_t linesBefore = 0);
/// The same for a whole document, which may need `mendJson`. A stray comma stays an error, since a value may be
/// missing there.
Result<Document> parseJsonDocument(std::string_view text, size_t mostNesting, bool isLines, int64_t linesBefore = 0);
/// Whether its first line is a whole value, and more follows.
bool hasSeveralValues(std::string_view text);
bool isJson(std::string_view text);
bool isJsonLinesType(std::string_view mediaType);

// These take an element of such a tree.

inline bool isJsonContainer(const Document &document, NodeId value)
{
    return document.name(value) == "object" || document.name(value) == "array";
}

/// The exact characters of a string, number or truth value.
inline std::string_view scalarOf(const Document &document, NodeId value)
{
    return value + 1 < document.end(value) ? document.data(value + 1) : std::string_view();
}

/// The value as compact JSON.
std::string jsonTextOf(const Document &document, NodeId value);

} // namespace sowl
