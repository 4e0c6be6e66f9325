#include "editor/authoring/checks/TermFacts.h"

#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

using Iris = Definition::Iris;

Vocabulary builtInTerms()
{
    Graph graph;
    const auto declare = [&](const Namespace &space, const std::string &type, const char *names) {
        for (const QString &name : QString(names).split(u' '))
            graph.add({Term::iri(space(name.toStdString())), rdf("type"), Term::iri(type)});
    };
    declare(rdf, rdfs("Class"), "Alt Bag CompoundLiteral List Property Seq Statement");
    declare(rdf, rdfs("Datatype"), "HTML JSON PlainLiteral XMLLiteral langString");
    declare(rdf, rdf("Property"), "direction first language object predicate rest subject value");
    declare(rdf, owl("ObjectProperty"), "type");
    declare(rdf, rdf("List"), "nil");
    declare(rdfs, rdfs("Class"), "Class Container ContainerMembershipProperty Datatype Literal Resource");
    declare(rdfs, rdf("Property"), "isDefinedBy member seeAlso");
    declare(rdfs, owl("DatatypeProperty"), "comment label");
    declare(rdfs, owl("ObjectProperty"), "domain range subClassOf subPropertyOf");
    declare(owl, rdfs("Class"),
            "AllDifferent AllDisjointClasses AllDisjointProperties Annotation AnnotationProperty AsymmetricProperty "
            "Axiom Class DataRange DatatypeProperty DeprecatedClass DeprecatedProperty FunctionalProperty "
            "InverseFunctionalProperty IrreflexiveProperty NamedIndividual NegativePropertyAssertion Nothing "
            "ObjectProperty Ontology OntologyProperty ReflexiveProperty Restriction SymmetricProperty Thing "
            "TransitiveProperty");
    declare(owl, rdfs("Datatype"), "rational real");
    declare(owl, owl("ObjectProperty"),
            "differentFrom disjointWith equivalentClass equivalentProperty imports inverseOf sameAs versionIRI");
    declare(owl, rdf("Property"),
            "allValuesFrom annotatedProperty annotatedSource annotatedTarget assertionProperty backwardCompatibleWith "
            "bottomDataProperty bottomObjectProperty cardinality complementOf datatypeComplementOf deprecated "
            "disjointUnionOf distinctMembers hasKey hasSelf hasValue incompatibleWith intersectionOf maxCardinality "
            "maxQualifiedCardinality members minCardinality minQualifiedCardinality onClass onDataRange onDatatype "
            "onProperties onProperty oneOf priorVersion propertyChainAxiom propertyDisjointWith qualifiedCardinality "
            "someValuesFrom sourceIndividual targetIndividual targetValue topDataProperty topObjectProperty unionOf "
            "versionInfo withRestrictions");
    for (const char *name : {"comment", "label"})
        graph.add({Term::iri(rdfs(name)), rdfs("range"), Term::iri(rdfs("Literal"))});
    return Vocabulary(graph);
}

const Vocabulary &builtIn()
{
    static const Vocabulary vocabulary = builtInTerms();
    return vocabulary;
}

bool isUniversal(const std::string &iri)
{
    return owl.nameOf(iri) == "Thing" || rdfs.nameOf(iri) == "Resource" || nameInSchemaOrg(iri) == "Thing";
}

/// These are made for things that other vocabularies describe: whatever has a `geo:lat` is a `geo:SpatialThing`.
bool isOpenToOthers(const std::string &iri)
{
    return isOneOf(namespaceOf(iri),
                   {"http://purl.org/dc/terms/", "http://purl.org/dc/dcmitype/", "http://www.w3.org/ns/prov#",
                    "http://www.w3.org/2003/01/geo/wgs84_pos#", "http://www.opengis.net/ont/geosparql#"})
           || isOneOf(Namespace{"http://xmlns.com/foaf/0.1/"}.nameOf(iri), {"Agent", "Document"})
           || rdfs.nameOf(iri) == "Class";
}

bool anyIn(const Iris &iris, std::string_view space)
{
    return std::ranges::any_of(iris, [&](const std::string &iri) { return namespaceOf(iri) == space; });
}

std::string looseName(std::string_view iri)
{
    std::string name = toLower(iri);
    std::erase(name, '_');
    return name;
}

} // namespace

TermFacts::TermFacts(const Json &scenario, const Vocabulary &vocabulary, const Iris &loaded)
    : m_vocabulary(vocabulary), m_loaded(loaded), m_terms(scenario)
{
    forEachOf(valueAt(scenario, "/ontology/resources"), {}, [this](const Json &resource, const Path &) {
        if (const auto iri = m_terms.expand(textOf(resource, "uri")))
            m_own.insert(*iri);
    });
}

QString TermFacts::spelled(const Iris &alternatives) const
{
    constexpr qsizetype mostNamed = 4;
    QStringList names;
    for (const std::string &iri : alternatives)
        names.append(toQt(m_terms.compact(iri)));
    if (names.size() > mostNamed + 1)
        return Tr::tr("%1 or %n other(s)", nullptr, int(names.size() - mostNamed))
            .arg(names.first(mostNamed).join(", "));
    return names.size() < 2 ? names.value(0)
                            : Tr::tr("%1 or %2").arg(names.first(names.size() - 1).join(", "), names.last());
}

const Definition *TermFacts::find(const std::string &iri) const
{
    const Definition *own = builtIn().find(iri);
    return own ? own : m_vocabulary.find(iri);
}

bool TermFacts::isLoaded(std::string_view space) const
{
    return isOneOf(space, {rdf.iri, rdfs.iri, owl.iri}) || m_loaded.contains(std::string(space));
}

bool TermFacts::isMentioned(const std::string &iri) const
{
    // The members of a container are `rdf:_1` and so on.
    if (find(iri) || rdf.nameOf(iri).starts_with('_'))
        return true;
    return std::ranges::any_of(m_vocabulary.definitions(), [&](const auto &entry) {
        const Definition &term = entry.second;
        // The user's own terms are checked themselves, and do not vouch for a slip in them.
        return (term.superClasses.contains(iri) || term.superProperties.contains(iri) || term.domains.contains(iri)
                || term.ranges.contains(iri) || term.types.contains(iri))
               && isLoaded(namespaceOf(term.iri));
    });
}

const std::vector<const Definition *> &TermFacts::currentTerms(TermKind kind) const
{
    std::vector<const Definition *> &terms = m_current[kind];
    if (!terms.empty())
        return terms;
    terms = m_vocabulary.terms(kind);
    std::erase_if(terms, [this](const Definition *term) {
        return term->isDeprecated || !(isLoaded(namespaceOf(term->iri)) || m_own.contains(term->iri))
               || builtIn().find(term->iri);
    });
    std::ranges::copy(builtIn().terms(kind), std::back_inserter(terms));
    return terms;
}

Iris TermFacts::replacementsOf(const Definition &term) const
{
    Iris current;
    Iris seen{term.iri};
    for (std::vector<const Definition *> pending{&term}; !pending.empty();) {
        const Definition *old = pending.back();
        pending.pop_back();
        for (const std::string &iri : old->replacements) {
            const Definition *next = find(iri);
            if (!next || !next->isDeprecated)
                current.insert(iri);
            else if (seen.insert(iri).second)
                pending.push_back(next);
        }
    }
    if (!current.empty())
        return current;
    // FOAF does not say that `givenName` took over from `givenname`.
    const std::string name = looseName(term.iri);
    for (const Definition *other : currentTerms(term.is(TermKind::Class) ? TermKind::Class : TermKind::Property)) {
        if (term.equivalents.contains(other->iri) || looseName(other->iri) == name)
            current.insert(other->iri);
    }
    return current;
}

Iris TermFacts::implied(const Iris &classes) const
{
    Iris all;
    std::vector<std::string> pending(classes.begin(), classes.end());
    while (!pending.empty()) {
        const std::string iri = std::move(pending.back());
        pending.pop_back();
        if (!all.insert(iri).second)
            continue;
        if (const std::string name(nameInSchemaOrg(iri)); !name.empty())
            pending.push_back((iri.starts_with("https") ? "http://schema.org/" : "https://schema.org/") + name);
        if (const Definition *definition = m_vocabulary.find(iri)) {
            for (const Iris *more : {&definition->superClasses, &definition->equivalents, &definition->unions})
                pending.insert(pending.end(), more->begin(), more->end());
        }
    }
    return all;
}

/// Whether all that its own vocabulary says of its parents is at hand.
bool TermFacts::isKnownClass(const std::string &iri) const
{
    Iris seen;
    for (std::vector<std::string> pending{iri}; !pending.empty();) {
        const std::string current = std::move(pending.back());
        pending.pop_back();
        const Definition *definition = find(current);
        if (!definition || !definition->is(TermKind::Class))
            return false;
        if (isLoaded(namespaceOf(current)) || !seen.insert(current).second)
            continue;
        // A vocabulary declares the foreign classes that it mentions, but neither describes nor places them.
        if (!m_own.contains(current) && definition->superClasses.empty() && definition->comments.isEmpty())
            return false;
        pending.insert(pending.end(), definition->superClasses.begin(), definition->superClasses.end());
    }
    return true;
}

bool TermFacts::clashes(const Iris &classes, const Iris &expected, const std::string &property) const
{
    const auto isKnown = [this](const std::string &iri) { return isKnownClass(iri); };
    if (classes.empty() || expected.empty() || !std::ranges::all_of(classes, isKnown)
        || (std::ranges::all_of(classes, isUniversal) && !anyIn(classes, namespaceOf(property))))
        return false;
    const Iris all = implied(classes);
    // In schema.org a Role may stand between any property and its value.
    if (!nameInSchemaOrg(property).empty() && all.contains("https://schema.org/Role"))
        return false;
    const Iris lineage = m_vocabulary.withAncestors(classes, TermKind::Class);
    return std::ranges::all_of(expected, [&](const std::string &iri) {
        // Vocabularies seldom say that their Organization is each other's.
        const auto isNamesake = [&](const std::string &other) { return localName(other) == localName(iri); };
        if (std::ranges::any_of(all, isNamesake) || isUniversal(iri))
            return false;
        if (isOpenToOthers(iri))
            return anyIn(lineage, namespaceOf(iri)) && anyIn(classes, namespaceOf(property));
        return isKnownClass(iri) || anyIn(classes, namespaceOf(property));
    });
}

/// The property's own, else that of the nearest properties above it which have one.
TermFacts::Expectation TermFacts::stated(const std::string &property, bool isRange) const
{
    Expectation expectation;
    Iris seen{property};
    for (std::vector<std::string> pending{property}; !pending.empty();) {
        const Definition *definition = find(pending.back());
        pending.pop_back();
        if (!definition)
            continue;
        if (isRange ? definition->hasUnnamedRange : definition->hasUnnamedDomain)
            return {};
        const Iris &own = isRange ? definition->ranges : definition->domains;
        expectation.alternatives.insert(own.begin(), own.end());
        expectation.isLoose |= isRange && definition->hasLooseRange;
        if (own.empty())
            std::ranges::copy_if(definition->superProperties, std::back_inserter(pending),
                                 [&](const std::string &parent) { return seen.insert(parent).second; });
    }
    return expectation;
}

TermFacts::Expectation TermFacts::expectationOf(const std::string &property, bool isRange) const
{
    Expectation expectation = stated(property, isRange);
    const Definition *definition = find(property);
    if (expectation.alternatives.empty() && definition && !definition->inverses.empty())
        return stated(*definition->inverses.begin(), !isRange);
    return expectation;
}

TermFacts::Expectation TermFacts::domainOf(const std::string &property) const
{
    return expectationOf(property, false);
}

TermFacts::Expectation TermFacts::rangeOf(const std::string &property) const
{
    return expectationOf(property, true);
}

bool TermFacts::isFunctional(const std::string &property) const
{
    return std::ranges::any_of(m_vocabulary.withAncestors({property}, TermKind::Property), [this](const auto &iri) {
        const Definition *definition = find(iri);
        return definition && definition->types.contains(owl("FunctionalProperty"));
    });
}

} // namespace sowl
