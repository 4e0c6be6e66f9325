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

/// Of a string in either kind of quotes.
std::string contentOfString(std::string_view literal)
{
    std::string json = "[\"";
    for (size_t at = 1; at + 1 < literal.size(); ++at) {
        if (literal[at] == '"' || literal[at] == '\\')
            json += '\\';
        json += literal[at] == '\\' ? literal[++at] : literal[at];
    }
    const Result<Document> tree = parseJsonTree(mendJson(json + "\"]").json, 4);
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

} // namespace sowl
