#pragma once

#include <string>
#include <string_view>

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

} // namespace sowl
