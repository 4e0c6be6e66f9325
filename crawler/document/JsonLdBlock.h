#pragma once

#include "crawler/document/Document.h"
#include "crawler/document/MendedJson.h"

namespace sowl {

/// Takes a media type as it is written, with any parameters.
bool namesJsonLd(std::string_view type);
bool isJsonLdBlock(const Document &document, NodeId node);

/// Like `mendJson`, but the whole block may be escaped as HTML. One that is commented out stays invalid, so that it
/// is not lost without a word.
MendedJson mendJsonLdBlock(std::string_view script);

} // namespace sowl
