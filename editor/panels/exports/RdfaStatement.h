#pragma once

#include "editor/panels/exports/PageCopy.h"
#include "ontology/Prefixes.h"
#include "ontology/Term.h"

namespace sowl {

/// Spells IRIs so that no processor takes one for another, and keeps the prefixes that this needs.
class RdfaNames
{
public:
    explicit RdfaNames(const Prefixes &prefixes);

    std::string ofTerm(const std::string &iri);
    std::string ofResource(const std::string &iri);
    /// The value of the `prefix` attribute.
    std::string declarations() const;

private:
    Prefixes m_offered;
    Prefixes m_used;
};

/// The triples that one element states. It names its subject and language itself, so its place changes nothing.
class RdfaStatement
{
public:
    /// False if the element's attributes have no room for it.
    bool add(const Triple &triple);
    /// `text` is all that the element holds, if that is one text.
    void addTo(Attributes &attributes, RdfaNames &names, std::optional<std::string_view> text = {}) const;

private:
    std::string m_subject;
    std::vector<std::string> m_types;
    std::optional<Term> m_literal;
    std::vector<std::string> m_properties;
    std::string m_resource;
    std::vector<std::string> m_relations;
    std::vector<std::string> m_reverseRelations;
};

} // namespace sowl
