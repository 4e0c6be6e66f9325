#pragma once

#include "crawler/scenario/Terms.h"
#include "ontology/Vocabulary.h"

namespace sowl {

/// What can be said with certainty of a term, given which vocabularies are loaded.
class TermFacts
{
public:
    using Iris = Definition::Iris;

    /// The alternatives for a property's subject or object. There are none if anything will do, or if it is not known.
    struct Expectation
    {
        Iris alternatives;
        bool isLoose = false;
    };

    /// `loaded` are the namespaces whose terms are all in `vocabulary`. Both must outlive this.
    TermFacts(const Json &scenario, const Vocabulary &vocabulary, const Iris &loaded);

    const Terms &terms() const { return m_terms; }
    /// As the scenario spells them, in a list such as `a, b or c`.
    QString spelled(const Iris &alternatives) const;
    /// Those that the scenario declares.
    const Iris &ownTerms() const { return m_own; }
    /// The terms of RDF, RDFS and OWL are always known.
    const Definition *find(const std::string &iri) const;
    bool isLoaded(std::string_view space) const;
    /// Whether any ontology speaks of it, if only as another term's parent, domain or range.
    bool isMentioned(const std::string &iri) const;
    /// The user's terms and those of loaded namespaces, unless they are deprecated.
    const std::vector<const Definition *> &currentTerms(TermKind kind) const;
    /// What to use in place of a deprecated term.
    Iris replacementsOf(const Definition &term) const;

    /// `classes` with all classes that their members belong to as well.
    Iris implied(const Iris &classes) const;
    /// Whether a thing of `classes` is clearly not what `property` expects.
    bool clashes(const Iris &classes, const Iris &expected, const std::string &property) const;
    Expectation domainOf(const std::string &property) const;
    Expectation rangeOf(const std::string &property) const;
    /// A property under a functional one is functional too.
    bool isFunctional(const std::string &property) const;

private:
    Expectation stated(const std::string &property, bool isRange) const;
    Expectation expectationOf(const std::string &property, bool isRange) const;
    bool isKnownClass(const std::string &iri) const;

    const Vocabulary &m_vocabulary;
    const Iris &m_loaded;
    Terms m_terms;
    Iris m_own;
    mutable std::map<TermKind, std::vector<const Definition *>> m_current; ///< Filled on demand.
};

} // namespace sowl
