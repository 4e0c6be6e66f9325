#include "crawler/document/html/Doctype.h"

#include "ontology/TextScan.h"

#include <optional>

namespace sowl::html {
namespace {

// HTML, 13.2.6.4.1.
bool isOldPublicId(std::string_view id)
{
    struct Owner
    {
        std::string_view start;
        std::string_view names;
    };
    static constexpr Owner owners[] = {
        {"+//silmaril//dtd ", "html pro v0r11 19970101"},
        {"-//as//dtd ", "html 3.0 aswedit + extensions"},
        {"-//advasoft ltd//dtd ", "html 3.0 aswedit + extensions"},
        {"-//ietf//dtd ",
         "html|html 2.0|html 2.0 level 1|html 2.0 level 2|html 2.0 strict|html 2.0 strict level 1|"
         "html 2.0 strict level 2|html 2.1e|html 3|html 3.0|html 3.2|html 3.2 final|html level 0|html level 1|"
         "html level 2|html level 3|html strict|html strict level 0|html strict level 1|html strict level 2|"
         "html strict level 3"},
        {"-//metrius//dtd ", "metrius presentational"},
        {"-//microsoft//dtd internet explorer ",
         "2.0 html|2.0 html strict|2.0 tables|3.0 html|3.0 html strict|3.0 tables"},
        {"-//netscape comm. corp.//dtd ", "html|strict html"},
        {"-//o'reilly and associates//dtd ", "html 2.0|html extended 1.0|html extended relaxed 1.0"},
        {"-//sq//dtd ", "html 2.0 hotmetal + extensions"},
        {"-//softquad software//dtd ", "hotmetal pro 6.0::19990601::extensions to html 4.0"},
        {"-//softquad//dtd ", "hotmetal pro 4.0::19971010::extensions to html 4.0"},
        {"-//spyglass//dtd ", "html 2.0 extended"},
        {"-//sun microsystems corp.//dtd ", "hotjava html|hotjava strict html"},
        {"-//w3c//dtd ", "html 3 1995-03-24|html 3.2|html 3.2 draft|html 3.2 final|html 3.2s draft|html 4.0 frameset|"
                         "html 4.0 transitional|html experimental 19960712|html experimental 970421|w3 html"},
        {"-//w3o//dtd ", "w3 html 3.0"},
        {"-//webtechs//dtd ", "mozilla html|mozilla html 2.0"},
    };
    for (const Owner &owner : owners) {
        if (std::string_view name = id; skipPrefix(name, owner.start) && holds(name, "//"))
            return contains(piecesOf(owner.names, [](char c) { return c == '|'; }), name.substr(0, name.find("//")));
    }
    return isOneOf(id, {"-//w3o//dtd w3 html strict 3.0//en//", "-/w3c/dtd html 4.0 transitional/en", "html"});
}

std::optional<std::string_view> takeQuoted(std::string_view &text)
{
    takeWhile(text, isSpace);
    const size_t end = text.starts_with('"') || text.starts_with('\'') ? text.find(text.front(), 1) : text.npos;
    if (end == text.npos)
        return {};
    const std::string_view quoted = text.substr(1, end - 1);
    text.remove_prefix(end + 1);
    takeWhile(text, isSpace);
    return quoted;
}

} // namespace

bool givesQuirks(std::string_view doctype)
{
    const std::string lower = toLower(doctype);
    std::string_view rest = lower;
    if (takePiece(rest, isSpace) != "html")
        return true;
    takeWhile(rest, isSpace);
    if (rest.empty())
        return false;
    if (skipPrefix(rest, "public")) {
        const auto id = takeQuoted(rest);
        if (!id || isOldPublicId(*id))
            return true;
        if (rest.empty())
            return id->starts_with("-//w3c//dtd html 4.01 frameset//")
                   || id->starts_with("-//w3c//dtd html 4.01 transitional//");
    } else if (!skipPrefix(rest, "system")) {
        return true;
    }
    const auto system = takeQuoted(rest);
    return !system || *system == "http://www.ibm.com/data/dtd/v11/ibmxhtml1-transitional.dtd";
}

} // namespace sowl::html
