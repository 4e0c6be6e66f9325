#pragma once

#include "ontology/Ascii.h"
#include "ontology/Namespaces.h"
#include "ontology/Term.h"

#include <optional>

namespace sowl::sparql {

/// What an expression gives. None is SPARQL's error, which drops a filter's row or leaves a variable unbound.
using MaybeTerm = std::optional<Term>;

inline bool isSameTerm(const Term &one, const Term &other)
{
    return one.kind == other.kind && one.text == other.text && one.datatype == other.datatype
           && equalIgnoringCase(one.language, other.language);
}

/// With a language or without.
inline bool isText(const Term &term)
{
    return term.isLiteral() && term.datatype.empty();
}

/// That of a string is spelled out. Empty for what is no literal.
inline std::string datatypeIriOf(const Term &term)
{
    if (!isText(term))
        return term.datatype;
    return term.language.empty() ? xsd("string") : rdf("langString");
}

inline bool isPlainText(const Term &term)
{
    return isText(term) && term.language.empty();
}

inline MaybeTerm booleanTerm(std::optional<bool> truth)
{
    if (!truth)
        return {};
    return Term::literal(*truth ? "true" : "false", xsd("boolean"));
}

inline Term integerTerm(int64_t number)
{
    return Term::literal(std::to_string(number), xsd("integer"));
}

inline std::optional<bool> booleanOf(const Term &term)
{
    if (xsd.nameOf(term.datatype) != "boolean" || !isOneOf(term.text, {"true", "false", "1", "0"}))
        return {};
    return term.text == "true" || term.text == "1";
}

} // namespace sowl::sparql
