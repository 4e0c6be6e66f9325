#pragma once

#include "ontology/Graph.h"

#include <QMap>
#include <QString>
#include <QStringList>

#include <map>
#include <set>

namespace sowl {

enum class TermKind { Class, Property, Individual };

/// What ontologies say of one IRI.
struct Definition
{
    using Iris = std::set<std::string>;

    std::string iri;
    Iris types;
    Iris superClasses;
    Iris superProperties;
    Iris domains; ///< Alternatives: the members of a union are listed one by one. So are ranges.
    Iris ranges;
    QMap<QString, QString> labels; ///< By language tag.
    QMap<QString, QString> comments;
    QStringList synonyms; ///< Further labels, in any language.

    Iris equivalents; ///< Whichever of the two says so. So are inverses.
    Iris inverses;
    Iris unions;       ///< The named classes that are a union with this one in it.
    Iris replacements; ///< What to use once it is deprecated.
    Iris imports;      ///< Of an ontology.
    Iris versions;
    Iris required; ///< The properties that shapes require of a class.
    bool isDeprecated = false;
    bool hasUnnamedDomain = false; ///< An alternative, such as a restriction, is missing from `domains`.
    bool hasUnnamedRange = false;
    bool hasLooseRange = false; ///< By `rangeIncludes`, which advises and does not bind.

    bool is(TermKind kind) const;
    const Iris &parents(TermKind kind) const { return kind == TermKind::Class ? superClasses : superProperties; }
    /// The label in the first of `languages` that has one, else an untagged or English one, else the local name.
    QString label(const QStringList &languages) const;
    QString comment(const QStringList &languages) const;
};

/// What a property may point to.
struct Range
{
    std::vector<std::string> datatypes; ///< The most specific first; an empty one is plain text.
    std::vector<std::string> classes;   ///< An empty one is any class.
    bool link = false;                  ///< An address that is not described further.
};

/// The classes, properties and individuals of one or more ontologies.
class Vocabulary
{
public:
    Vocabulary() = default;
    explicit Vocabulary(const Graph &graph);

    void merge(const Vocabulary &other);

    const Definition *find(const std::string &iri) const;
    std::vector<const Definition *> terms(TermKind kind) const;
    const std::map<std::string, Definition> &definitions() const { return m_definitions; }
    /// Whether a SHACL shape has a target in it.
    bool hasShapes() const { return m_hasShapes; }
    /// The properties that these classes, or any above them, must have.
    Definition::Iris requiredOf(const Definition::Iris &classes) const;
    /// The IRI of the `owl:Ontology`, if one is named.
    std::string ontologyIri() const;
    /// The namespace that holds most classes and properties.
    std::string mainNamespace() const;

    /// `iris` and all above them. Cycles are fine.
    Definition::Iris withAncestors(const Definition::Iris &iris, TermKind kind) const;
    /// A property's own domains, else those that it inherits.
    Definition::Iris domainsOf(const std::string &property) const { return inherited(property, &Definition::domains); }
    /// Whether the property is meant for one of `classes`, which must include their ancestors.
    bool fits(const std::string &property, const Definition::Iris &classes) const;
    Range rangeOf(const std::string &property) const;

private:
    Definition::Iris inherited(const std::string &property, Definition::Iris Definition::*member) const;
    void addToRange(Range &range, const std::string &iri) const;
    Definition &define(const std::string &iri);
    void relate(const Graph &graph, const Triple &triple);
    void addShape(const Graph &graph, const Term &shape, const std::string &target);

    std::map<std::string, Definition> m_definitions;
    bool m_hasShapes = false;
};

/// The name of one of schema.org's terms, under either of its namespaces; else nothing.
std::string_view nameInSchemaOrg(std::string_view iri);

} // namespace sowl
