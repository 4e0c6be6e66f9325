#pragma once

#include "ontology/Ascii.h"

#include <vector>

namespace sowl {

struct XPathToken
{
    std::string_view text;
    bool isOperator = false; ///< Between two operands. A slash does not count.
    bool beginsAbsolutePath = false;

    bool isName() const { return isLetter(text.front()) || text.front() == '_' || !isAscii(text.front()); }
    bool isLiteral() const { return text.front() == '"' || text.front() == '\''; }
};

/// Of a valid expression (XPath 1.0, 3.7).
std::vector<XPathToken> tokensOfXPath(std::string_view text);

/// An expression whose absolute paths are variables, so that each is searched once for all contexts.
struct HoistedXPath
{
    explicit HoistedXPath(std::string_view text);
    static std::string nameOf(size_t path) { return "path" + std::to_string(path); }

    std::vector<std::string> paths; ///< Each may use those before it.
    std::string expression;
};

} // namespace sowl
