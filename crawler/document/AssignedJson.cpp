#include "crawler/document/AssignedJson.h"

#include "crawler/document/JsonTree.h"
#include "crawler/document/MendedJson.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

/// Just past the string that opens at `at`, or the text's end.
size_t endOfString(std::string_view text, size_t at)
{
    for (const char quote = text[at++]; at < text.size() && text[at] != quote;)
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at + 1, text.size());
}

size_t endOfBrackets(std::string_view text)
{
    size_t at = 0;
    for (size_t depth = 0; at < text.size();) {
        const char c = text[at];
        at = c == '"' || c == '\'' ? endOfString(text, at) : at + 1;
        depth += c == '{' || c == '[' ? 1 : 0;
        if ((c == '}' || c == ']') && --depth == 0)
            break;
    }
    return at;
}

std::string inDoubleQuotes(std::string_view literal)
{
    std::string json = "\"";
    for (size_t at = 1; at + 1 < literal.size(); ++at) {
        if (literal[at] == '"' || literal[at] == '\\')
            json += '\\';
        json += literal[at] == '\\' ? literal[++at] : literal[at];
    }
    return json + '"';
}

/// Of a string in either kind of quotes.
std::string contentOfString(std::string_view literal)
{
    const Result<Document> tree = parseJsonTree(mendJson('[' + inDoubleQuotes(literal) + ']').json, 4);
    constexpr NodeId string = 2;
    return tree ? std::string(scalarOf(*tree, string)) : std::string();
}

} // namespace

std::vector<std::string> assignedValuesIn(std::string_view script)
{
    std::vector<std::string> values;
    for (size_t equals = 0; (equals = script.find('=')) != script.npos;) {
        script.remove_prefix(equals + 1);
        takeWhile(script, isSpace);
        size_t size = 0;
        if (script.starts_with('{') || script.starts_with('[')) {
            size = endOfBrackets(script);
            values.emplace_back(script.substr(0, size));
        } else if (skipPrefix(script, "JSON.parse(") && (script.starts_with('"') || script.starts_with('\''))) {
            size = endOfString(script, 0);
            values.push_back(contentOfString(script.substr(0, size)));
        }
        script.remove_prefix(size);
    }
    return values;
}

std::string jsonOfLiteral(std::string_view literal)
{
    const auto isOfName = [](char c) { return isLetter(c) || isDigit(c) || c == '_' || c == '$' || !isAscii(c); };
    std::string json;
    while (!literal.empty()) {
        const char c = literal.front();
        if (c == '"' || c == '\'') {
            const std::string_view string = literal.substr(0, endOfString(literal, 0));
            json += c == '"' ? std::string(string) : inDoubleQuotes(string);
            literal.remove_prefix(string.size());
        } else if (skipPrefix(literal, "!0")) {
            json += "true";
        } else if (skipPrefix(literal, "!1")) {
            json += "false";
        } else if (skipPrefix(literal, "void 0")) {
            json += "null";
        } else if (isOfName(c)) {
            const std::string name(takeWhile(literal, isOfName));
            const std::string_view gap = takeWhile(literal, isSpace);
            json.append(literal.starts_with(':') ? '"' + name + '"' : (name == "undefined" ? "null" : name))
                .append(gap);
        } else {
            json += c;
            literal.remove_prefix(1);
        }
    }
    return json;
}

} // namespace sowl
