#pragma once

#include "crawler/document/Document.h"

namespace sowl {

struct MendedJson
{
    std::string json;              ///< On the lines that it had.
    bool hadHalfCharacter = false; ///< A lone surrogate, as where a text was cut in an emoji.
    bool hadStrayComma = false;
};

/// Mends the slips that leave no doubt of what is meant: comments, stray commas and backslashes, raw control
/// characters in strings, `NaN`, and the wrappers of a page's script. Objects and arrays in a row become one array.
/// Any other fault stays, for the parser to name. Valid JSON keeps its meaning.
MendedJson mendJson(std::string_view text);

/// Takes a media type as it is written, with any parameters.
bool namesJsonLd(std::string_view type);
bool isJsonLdBlock(const Document &document, NodeId node);

/// Like `mendJson`, but the whole block may be escaped as HTML. One that is commented out stays invalid, so that it
/// is not lost without a word.
MendedJson mendJsonLdBlock(std::string_view script);

} // namespace sowl
