#include "ontology/Prefixes.h"

#include "ontology/Ascii.h"
#include "ontology/Term.h"

namespace sowl {

Prefixes Prefixes::standard()
{
    Prefixes prefixes;
    prefixes.m_namespaces = {{"rdf", rdf("")}, {"rdfs", rdfs("")}, {"owl", owl("")}, {"xsd", xsd("")}};
    return prefixes;
}

bool Prefixes::isValid(std::string_view prefix)
{
    return !prefix.empty() && isLetter(prefix.front()) && prefix.back() != '.' && !toLower(prefix).starts_with("xml")
           && std::ranges::all_of(prefix,
                                  [](char c) { return isLetter(c) || isDigit(c) || c == '-' || c == '_' || c == '.'; });
}

std::optional<std::string> Prefixes::prefixOf(std::string_view namespaceIri) const
{
    for (const auto &[prefix, iri] : m_namespaces) {
        if (iri == namespaceIri && isValid(prefix))
            return prefix;
    }
    return {};
}

std::optional<std::string> Prefixes::expand(std::string_view name) const
{
    const size_t colon = name.find(':');
    if (colon == std::string_view::npos || name.substr(colon).starts_with("://"))
        return {};
    const auto found = m_namespaces.find(name.substr(0, colon));
    if (found == m_namespaces.end())
        return {};
    return std::string(found->second).append(name.substr(colon + 1));
}

std::string Prefixes::compact(std::string_view iri) const
{
    std::string best(iri);
    size_t longest = 0;
    for (const auto &[prefix, namespaceIri] : m_namespaces) {
        if (namespaceIri.size() > longest && iri.starts_with(namespaceIri) && !prefix.empty()
            && !iri.substr(namespaceIri.size()).starts_with("//")) {
            longest = namespaceIri.size();
            best = (prefix + ':').append(iri.substr(longest));
        }
    }
    return best;
}

} // namespace sowl
