#pragma once

#include <string>

namespace sowl {

/// ASCII digits as Unicode's superscripts, or as its subscripts.
std::string raised(std::string_view digits);
std::string lowered(std::string_view digits);

struct RaisedDigits
{
    std::string digits; ///< In ASCII.
    size_t size = 0;    ///< Their bytes in the text.
};

RaisedDigits raisedDigitsAt(std::string_view text, size_t at);

} // namespace sowl
