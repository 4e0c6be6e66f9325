#include "ontology/TurtleTokens.h"

#include "ontology/Ascii.h"

namespace sowl {

size_t endOfTurtleToken(std::string_view text, size_t start)
{
    const auto endOfRun = [&](size_t at, const auto &goesOn) {
        while (at < text.size() && goesOn(at))
            at += text[at] == '\\' ? 2 : 1;
        return std::min(at, text.size());
    };
    const char first = text[start];
    if (first == '<')
        return std::min(text.find('>', start), text.size() - 1) + 1;
    if (first == '#')
        return std::min(text.find_first_of("\r\n", start), text.size());
    if (first == '"' || first == '\'') {
        const std::string quotes(text.substr(start).starts_with(std::string(3, first)) ? 3 : 1, first);
        const size_t end =
            endOfRun(start + quotes.size(), [&](size_t at) { return !text.substr(at).starts_with(quotes); });
        return std::min(end + quotes.size(), text.size());
    }
    const auto isAlphanumeric = [&](size_t at) {
        return isLetter(text[at]) || isDigit(text[at]) || !isAscii(text[at]);
    };
    if (first == '@' || isDigit(first))
        return endOfRun(start + 1, [&](size_t at) { return isAlphanumeric(at) || text[at] == '-'; });
    if (isAlphanumeric(start) || first == '_' || first == ':')
        return endOfRun(
            start, [&](size_t at) { return isAlphanumeric(at) || contains(std::string_view("_:.-%\\"), text[at]); });
    return start + 1;
}

} // namespace sowl
