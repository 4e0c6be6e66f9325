#include "crawler/document/XPathText.h"

#include "ontology/TextScan.h"

#include <span>

namespace sowl {
namespace {

using Tokens = std::span<const XPathToken>;

size_t sizeOfToken(std::string_view text)
{
    const XPathToken token{text};
    if (token.isLiteral())
        return std::min(text.find(text.front(), 1), text.size() - 1) + 1;
    std::string_view rest = text;
    if (token.isName()) {
        const auto isInName = [](char c) {
            return isLetter(c) || isDigit(c) || !isAscii(c) || c == '_' || c == '-' || c == '.';
        };
        takeWhile(rest, isInName);
        if (!rest.starts_with("::") && skipPrefix(rest, ":") && !skipPrefix(rest, "*"))
            takeWhile(rest, isInName);
    } else {
        takeWhile(rest, [](char c) { return isDigit(c) || c == '.'; });
    }
    if (rest.size() < text.size())
        return text.size() - rest.size();
    return isOneOf(text.substr(0, 2), {"//", "::", "!=", "<=", ">="}) ? 2 : 1;
}

/// How many of the tokens belong to the path that they begin with.
size_t sizeOfPath(Tokens tokens)
{
    size_t size = 0;
    for (int depth = 0; size < tokens.size(); ++size) {
        const std::string_view text = tokens[size].text;
        depth += int(text == "(" || text == "[") - int(text == ")" || text == "]");
        if (depth < 0 || (depth == 0 && (tokens[size].isOperator || text == ",")))
            break;
    }
    return size;
}

std::string withPathsHoisted(Tokens tokens, bool isPath, std::vector<std::string> &paths)
{
    std::string text;
    for (size_t at = 0; at < tokens.size();) {
        const bool hoists = tokens[at].beginsAbsolutePath && (!isPath || at > 0);
        const size_t size = hoists ? sizeOfPath(tokens.subspan(at)) : 1;
        if (hoists) {
            std::string path = withPathsHoisted(tokens.subspan(at, size), true, paths);
            text += '$' + HoistedXPath::nameOf(paths.size());
            paths.push_back(std::move(path));
        } else {
            text += tokens[at].text;
        }
        text += ' ';
        at += size;
    }
    return text;
}

} // namespace

std::vector<XPathToken> tokensOfXPath(std::string_view text)
{
    std::vector<XPathToken> tokens;
    while (takeWhile(text, isSpace), !text.empty()) {
        XPathToken token{text.substr(0, sizeOfToken(text))};
        text.remove_prefix(token.text.size());
        const bool beginsOperand =
            tokens.empty() || tokens.back().isOperator || isOneOf(tokens.back().text, {"(", "[", ","});
        const bool followsOperand = !beginsOperand && !isOneOf(tokens.back().text, {"@", "::", "/", "//", "$"});
        token.isOperator = isOneOf(token.text, {"|", "+", "-", "=", "!=", "<", "<=", ">", ">="})
                           || (followsOperand && (token.isName() || token.text == "*"));
        token.beginsAbsolutePath = beginsOperand && token.text.front() == '/';
        tokens.push_back(token);
    }
    return tokens;
}

HoistedXPath::HoistedXPath(std::string_view text) : expression(withPathsHoisted(tokensOfXPath(text), false, paths)) {}

} // namespace sowl
