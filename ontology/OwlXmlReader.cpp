#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/IriReference.h"
#include "ontology/RdfReader.h"
#include "ontology/XmlReader.h"

#include <span>

namespace sowl {
namespace {

constexpr size_t deepestNesting = 200;

/// An element of OWL/XML, without its annotations.
struct Construct
{
    std::string name;
    std::optional<Term> term; ///< Of an entity, an IRI or a literal.
    std::vector<Construct> parts;
    std::string base;
    std::string text;
};

using Meanings = std::map<std::string_view, std::string>;

const Meanings entityTypes{{"Class", owl("Class")},
                           {"Datatype", rdfs("Datatype")},
                           {"ObjectProperty", owl("ObjectProperty")},
                           {"DataProperty", owl("DatatypeProperty")},
                           {"AnnotationProperty", owl("AnnotationProperty")},
                           {"NamedIndividual", owl("NamedIndividual")}};

const Meanings propertyTypes{{"FunctionalObjectProperty", owl("FunctionalProperty")},
                             {"FunctionalDataProperty", owl("FunctionalProperty")},
                             {"InverseFunctionalObjectProperty", owl("InverseFunctionalProperty")},
                             {"TransitiveObjectProperty", owl("TransitiveProperty")},
                             {"SymmetricObjectProperty", owl("SymmetricProperty")},
                             {"AsymmetricObjectProperty", owl("AsymmetricProperty")},
                             {"ReflexiveObjectProperty", owl("ReflexiveProperty")},
                             {"IrreflexiveObjectProperty", owl("IrreflexiveProperty")}};

const Meanings relations{
    {"SubClassOf", rdfs("subClassOf")},           {"SubObjectPropertyOf", rdfs("subPropertyOf")},
    {"SubDataPropertyOf", rdfs("subPropertyOf")}, {"SubAnnotationPropertyOf", rdfs("subPropertyOf")},
    {"ObjectPropertyDomain", rdfs("domain")},     {"DataPropertyDomain", rdfs("domain")},
    {"AnnotationPropertyDomain", rdfs("domain")}, {"ObjectPropertyRange", rdfs("range")},
    {"DataPropertyRange", rdfs("range")},         {"AnnotationPropertyRange", rdfs("range")},
    {"InverseObjectProperties", owl("inverseOf")}};

const Meanings equivalences{{"EquivalentClasses", owl("equivalentClass")},
                            {"EquivalentObjectProperties", owl("equivalentProperty")},
                            {"EquivalentDataProperties", owl("equivalentProperty")},
                            {"SameIndividual", owl("sameAs")}};

const Meanings operations{{"ObjectUnionOf", owl("unionOf")},
                          {"DataUnionOf", owl("unionOf")},
                          {"ObjectIntersectionOf", owl("intersectionOf")}};

std::string trimmed(std::string_view text)
{
    return toQt(text).trimmed().toStdString();
}

std::string valueOf(const XmlTag &tag, std::string_view attribute)
{
    return trimmed(tag.attribute(attribute).value_or(""));
}

std::string baseAt(const XmlTag &tag, const std::string &outer)
{
    return tag.attribute("xml:base") ? resolveIri(valueOf(tag, "xml:base"), outer) : outer;
}

/// Its text is still to come.
Term emptyLiteralOf(const XmlTag &tag, const std::string &base)
{
    const std::string language = valueOf(tag, "xml:lang");
    std::string datatype = tag.attribute("datatypeIRI") ? resolveIri(valueOf(tag, "datatypeIRI"), base) : "";
    if (!language.empty() || isOneOf(rdf.nameOf(datatype), {"PlainLiteral", "langString"}))
        datatype.clear();
    return Term::literal({}, datatype, language);
}

/// Follows "OWL 2 XML Serialization" and "Mapping to RDF Graphs", as far as a vocabulary needs.
class OwlXmlReader : public XmlListener
{
public:
    explicit OwlXmlReader(std::string location) : m_location(std::move(location)) {}

    RdfDocument document;

private:
    bool checksNamespaces() const override { return true; }

    Failure open(const XmlTag &tag) override
    {
        if (m_open.empty()) {
            openOntology(tag);
            return {};
        }
        if (m_open.size() > deepestNesting)
            return Error{Tr::tr("elements are nested too deeply")};
        const Construct &parent = m_open.back();
        // An element within a literal only adds its text.
        const bool isLiteral = parent.name == "Literal" || tag.name.local == "Literal";
        m_open.push_back(
            {.name = std::string(isLiteral ? "Literal" : tag.name.local), .base = baseAt(tag, parent.base)});
        Construct &construct = m_open.back();
        if (isLiteral)
            construct.term = emptyLiteralOf(tag, construct.base);
        else if (construct.name == "Prefix")
            document.prefixes.set(valueOf(tag, "name"), resolveIri(valueOf(tag, "IRI"), construct.base));
        else if (entityTypes.contains(construct.name))
            return readEntity(tag, construct);
        return {};
    }

    void addText(std::string_view text) override
    {
        if (m_open.size() > 1)
            m_open.back().text += text;
    }

    Failure close() override
    {
        Construct construct = std::move(m_open.back());
        m_open.pop_back();
        if (m_open.empty())
            return {};
        if (Failure failure = readText(construct))
            return failure;
        if (m_open.size() == 1)
            addAxiom(construct);
        else if (m_open.back().name == "Literal")
            m_open.back().text += construct.text;
        else if (construct.name != "Annotation")
            m_open.back().parts.push_back(std::move(construct));
        return {};
    }

    void openOntology(const XmlTag &tag)
    {
        const std::string iri = valueOf(tag, "ontologyIRI");
        // The place of a file on this disk would make useless terms.
        const std::string base = baseAt(tag, m_location.starts_with("file:") && !iri.empty() ? iri : m_location);
        m_open.push_back({.base = base});
        m_ontology = Term::iri(iri.empty() ? m_location : resolveIri(iri, base));
        add(m_ontology, rdf("type"), Term::iri(owl("Ontology")));
        if (const std::string version = valueOf(tag, "versionIRI"); !version.empty())
            add(m_ontology, owl("versionIRI"), Term::iri(resolveIri(version, base)));
    }

    Term fullIri(const std::string &reference, const std::string &base) const
    {
        // Protégé shortens an IRI by cutting the base off, which leaves `Name` of `base#Name` and `/Name` of
        // `base/Name`. Neither resolves to what it was.
        const std::string joined = base + reference;
        const auto isMeant = [&](const auto &prefix) { return prefix.second == namespaceOf(joined); };
        const bool wasCut = base.ends_with('#')
                                ? !reference.starts_with('#')
                                : reference.starts_with('/') && std::ranges::any_of(document.prefixes, isMeant);
        return Term::iri(wasCut && schemeOf(reference).empty() ? joined : resolveIri(reference, base));
    }

    Failure expand(const std::string &name, Construct &construct) const
    {
        const std::string spelled = contains(name, ':') ? name : ':' + name;
        auto iri = document.prefixes.expand(spelled);
        if (!iri)
            iri = Prefixes::standard().expand(spelled);
        if (!iri)
            return Error{Tr::tr("the prefix of “%1” is not declared").arg(toQt(name))};
        construct.term = Term::iri(*iri);
        return {};
    }

    Failure readText(Construct &construct) const
    {
        if (construct.name == "Literal")
            construct.term->text = construct.text;
        else if (construct.name == "IRI")
            construct.term = fullIri(trimmed(construct.text), construct.base);
        else if (construct.name == "Import")
            construct.term = Term::iri(resolveIri(trimmed(construct.text), construct.base));
        else if (construct.name == "AbbreviatedIRI")
            return expand(trimmed(construct.text), construct);
        return {};
    }

    /// Each mention says what kind of term it is, so it counts as a declaration.
    Failure readEntity(const XmlTag &tag, Construct &entity)
    {
        if (tag.attribute("IRI"))
            entity.term = fullIri(valueOf(tag, "IRI"), entity.base);
        else if (!tag.attribute("abbreviatedIRI"))
            return Error{Tr::tr("“%1” has neither an IRI nor an abbreviatedIRI").arg(toQt(entity.name))};
        else if (Failure failure = expand(valueOf(tag, "abbreviatedIRI"), entity))
            return failure;
        if (!isOneOf(namespaceOf(entity.term->text), {rdf.iri, rdfs.iri, owl.iri, xsd.iri}))
            add(*entity.term, rdf("type"), Term::iri(entityTypes.at(entity.name)));
        return {};
    }

    void add(const Term &subject, const std::string &predicate, const Term &object)
    {
        if (!subject.isLiteral())
            document.graph.add({subject, predicate, object});
    }

    Term newBlank() { return {Term::Kind::Blank, 'b' + std::to_string(++m_blankCount)}; }

    Term listOf(std::span<const Construct> members)
    {
        Term rest = Term::iri(rdf("nil"));
        for (auto at = members.rbegin(); at != members.rend(); ++at) {
            const Term cell = newBlank();
            add(cell, rdf("first"), termOf(*at));
            add(cell, rdf("rest"), std::exchange(rest, cell));
        }
        return rest;
    }

    Term termOf(const Construct &expression)
    {
        if (expression.term)
            return *expression.term;
        Term node = newBlank();
        if (const auto operation = operations.find(expression.name); operation != operations.end())
            add(node, operation->second, listOf(expression.parts));
        else if (expression.name == "DatatypeRestriction" && !expression.parts.empty())
            add(node, owl("onDatatype"), termOf(expression.parts.front()));
        return node;
    }

    void addEquivalence(const std::string &predicate, const std::vector<Construct> &members)
    {
        const auto named = std::ranges::find_if(members, [](const Construct &one) { return one.term.has_value(); });
        for (const Construct &other : members) {
            if (named != members.end() && &other != &*named)
                add(*named->term, predicate, termOf(other));
        }
    }

    void addAxiom(const Construct &axiom)
    {
        const std::string &name = axiom.name;
        const std::vector<Construct> &parts = axiom.parts;
        const bool beginsWithName = !parts.empty() && parts[0].term && parts[0].term->isIri();
        if (name == "Import")
            add(m_ontology, owl("imports"), *axiom.term);
        else if (equivalences.contains(name))
            addEquivalence(equivalences.at(name), parts);
        else if (name == "ClassAssertion" && parts.size() == 2)
            add(termOf(parts[1]), rdf("type"), termOf(parts[0]));
        else if (!beginsWithName)
            return;
        else if (propertyTypes.contains(name))
            add(*parts[0].term, rdf("type"), Term::iri(propertyTypes.at(name)));
        else if (relations.contains(name) && parts.size() == 2)
            add(*parts[0].term, relations.at(name), termOf(parts[1]));
        else if (name == "DisjointUnion")
            add(*parts[0].term, owl("disjointUnionOf"), listOf(std::span(parts).subspan(1)));
        else if (name == "Annotation" && parts.size() == 2)
            add(m_ontology, parts[0].term->text, termOf(parts[1]));
        else if (isOneOf(name, {"AnnotationAssertion", "ObjectPropertyAssertion", "DataPropertyAssertion"})
                 && parts.size() == 3)
            add(termOf(parts[1]), parts[0].term->text, termOf(parts[2]));
    }

    const std::string m_location;
    std::vector<Construct> m_open;
    Term m_ontology;
    size_t m_blankCount = 0;
};

} // namespace

Result<RdfDocument> readOwlXml(const QByteArray &bytes, const std::string &baseIri)
{
    OwlXmlReader reader(baseIri);
    if (const Failure failure = readXml({bytes.data(), size_t(bytes.size())}, XmlEncoding::Declared, reader))
        return *failure;
    return std::move(reader.document);
}

} // namespace sowl
