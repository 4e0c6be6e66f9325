#include "crawler/scenario/Terms.h"

#include "crawler/base/Problem.h"
#include "crawler/document/Text.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

/// A namespace without a scheme is reported where it is declared, and not again for each of its terms.
Result<std::string> checked(std::string_view text)
{
    std::string iri = escapeIri(text);
    if (!schemeOf(iri).empty() && !isWellFormedIri(iri))
        return Error{Tr::tr("%1 is no valid IRI; check its host and port").arg(quote(text))};
    return iri;
}

} // namespace

Terms::Terms(const Json &scenario)
{
    const Json &ontology = member(scenario, "ontology");
    m_base = escapeIri(trimmed(textOf(ontology, "base")));
    if (m_base.empty())
        m_base = defaultBase;
    forEachOf(member(ontology, "imports"), {}, [this](const Json &entry, const Path &) {
        std::string prefix(trimmed(textOf(entry, "prefix")));
        if (prefix.ends_with(':'))
            prefix.pop_back();
        if (!prefix.empty())
            m_prefixes.set(prefix, escapeIri(trimmed(textOf(entry, "uri"))));
    });
}

Result<std::string> Terms::expand(std::string_view term) const
{
    term = trimmed(term);
    if (term.starts_with('<') && term.ends_with('>'))
        term = term.substr(1, term.size() - 2);
    if (term.empty())
        return Error{Tr::tr("a term is empty")};
    if (const auto iri = m_prefixes.expand(term))
        return checked(*iri);
    if (isFullIri(term))
        return checked(term);
    const size_t colon = term.find(':');
    if (colon == std::string_view::npos)
        return checked(m_base + std::string(term));
    std::vector<std::string_view> known;
    for (const auto &entry : m_prefixes)
        known.push_back(entry.first);
    const std::string_view prefix = term.substr(0, colon);
    return Error{Tr::tr("unknown prefix %1 in %2").arg(quote(prefix), quote(term)) + suggestion(prefix, known), 0,
                 unknownPrefix};
}

std::string Terms::iriOf(std::string_view term) const
{
    const Result<std::string> iri = expand(term);
    return iri ? *iri : std::string();
}

std::vector<std::string> Terms::irisOf(const Json &terms) const
{
    std::vector<std::string> iris;
    forEachOf(terms, {}, [&](const Json &term, const Path &) {
        if (const auto iri = expand(term.is_string() ? term.get<std::string>() : ""))
            iris.push_back(*iri);
    });
    return iris;
}

std::string Terms::compact(std::string_view iri) const
{
    std::string name = m_prefixes.compact(iri);
    if (name == iri && iri.size() > m_base.size() && iri.starts_with(m_base)
        && !contains(iri.substr(m_base.size()), ':'))
        return std::string(iri.substr(m_base.size()));
    return name;
}

} // namespace sowl
