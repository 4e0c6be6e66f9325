#include "ontology/IriReference.h"

#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/Result.h"

#include <QRegularExpression>

namespace sowl {
namespace {

/// Each part keeps its delimiter, so an absent one differs from an empty one.
struct Parts
{
    std::string_view scheme, authority, path, query, fragment;
};

Parts partsOf(std::string_view text)
{
    const auto take = [&](size_t size) {
        const std::string_view part = text.substr(0, size);
        text.remove_prefix(part.size());
        return part;
    };
    const size_t schemeSize = schemeOf(text).size();
    return {take(schemeSize > 0 ? schemeSize + 1 : 0), take(text.starts_with("//") ? text.find_first_of("/?#", 2) : 0),
            take(text.find_first_of("?#")), take(text.find('#')), text};
}

std::string withoutDotSegments(std::string_view path)
{
    std::string out;
    while (!path.empty()) {
        const std::string_view segment = path.substr(0, path.find('/', 1));
        path.remove_prefix(segment.size());
        if (segment == "/..")
            out.erase(out.rfind('/') == std::string::npos ? 0 : out.rfind('/'));
        if (isOneOf(segment, {".", ".."}))
            path.remove_prefix(path.empty() ? 0 : 1);
        else if (!isOneOf(segment, {"/.", "/.."}))
            out += segment;
        else if (path.empty())
            out += '/';
    }
    return out;
}

} // namespace

std::string resolveIri(std::string_view reference, std::string_view base)
{
    if (!schemeOf(reference).empty())
        return std::string(reference);
    const Parts own = partsOf(reference);
    const Parts given = partsOf(base);
    std::string out = std::string(given.scheme).append(own.authority.empty() ? given.authority : own.authority);
    if (own.authority.empty() && own.path.empty())
        return out.append(given.path).append(own.query.empty() ? given.query : own.query).append(own.fragment);
    std::string folder;
    if (own.authority.empty() && !own.path.starts_with('/'))
        folder = given.path.empty() && !given.authority.empty() ? "/" : given.path.substr(0, given.path.rfind('/') + 1);
    return out.append(withoutDotSegments(folder.append(own.path))).append(own.query).append(own.fragment);
}

bool isLanguageTag(std::string_view tag)
{
    static const QRegularExpression grammar = [] {
        const QString language = "([a-z]{2,3}(-[a-z]{3}){0,3}|[a-z]{4,8})";
        const QString scriptAndRegion = "(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?";
        const QString variants = "(-[a-z0-9]{5,8}|-[0-9][a-z0-9]{3})*";
        const QString extensions = "(-[a-wyz0-9](-[a-z0-9]{2,8})+)*";
        const QString privateUse = "x(-[a-z0-9]{1,8})+";
        const QString irregular = "en-gb-oed|sgn-(be-fr|be-nl|ch-de)"
                                  "|i-(ami|bnn|default|enochian|hak|klingon|lux|mingo|navajo|pwn|tao|tay|tsu)";
        return QRegularExpression(QRegularExpression::anchoredPattern(language + scriptAndRegion + variants + extensions
                                                                      + "(-" + privateUse + ")?|" + privateUse + '|'
                                                                      + irregular));
    }();
    const bool isUsual = tag.size() == 2 && isLetter(tag[0]) && isLetter(tag[1]);
    return isUsual || grammar.match(toQt(toLower(tag))).hasMatch();
}

std::optional<std::string> languageTagOf(std::string_view text)
{
    constexpr size_t longestLanguage = 3;
    std::string tag(text);
    std::ranges::replace(tag, '_', '-');
    const bool isCode = std::min(tag.find('-'), tag.size()) <= longestLanguage;
    return tag.empty() || (isCode && isLanguageTag(tag)) ? std::optional(tag) : std::nullopt;
}

} // namespace sowl
