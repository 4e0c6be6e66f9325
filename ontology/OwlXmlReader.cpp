#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/IriReference.h"
#include "ontology/RdfReader.h"

#include <QXmlStreamReader>

#include <span>

namespace sowl {
namespace {

constexpr int deepestNesting = 200;

/// An element of OWL/XML, without its annotations.
struct Construct
{
    std::string name;
    std::optional<Term> term; ///< Of an entity, an IRI or a literal.
    std::vector<Construct> parts;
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

/// Follows "OWL 2 XML Serialization" and "Mapping to RDF Graphs", as far as a vocabulary needs.
class OwlXmlReader
{
public:
    explicit OwlXmlReader(const QByteArray &bytes) : m_xml(bytes) {}

    Result<RdfDocument> read(const std::string &location)
    {
        m_xml.readNextStartElement();
        const std::string iri = attribute("ontologyIRI");
        // The place of a file on this disk would make useless terms.
        const std::string base = baseHere(location.starts_with("file:") && !iri.empty() ? iri : location);
        m_ontology = Term::iri(iri.empty() ? location : resolveIri(iri, base));
        add(m_ontology, rdf("type"), Term::iri(owl("Ontology")));
        if (const std::string version = attribute("versionIRI"); !version.empty())
            add(m_ontology, owl("versionIRI"), Term::iri(resolveIri(version, base)));

        while (m_xml.readNextStartElement())
            addAxiom(readConstruct(base, 0));
        while (!m_xml.atEnd())
            m_xml.readNext();
        if (m_xml.hasError())
            return Error{m_xml.errorString(), int(m_xml.lineNumber())};
        return std::move(m_document);
    }

private:
    bool has(const char *name) const { return m_xml.attributes().hasAttribute(QLatin1String(name)); }
    std::string attribute(const char *name) const
    {
        return m_xml.attributes().value(QLatin1String(name)).trimmed().toString().toStdString();
    }
    std::string trimmedText() { return m_xml.readElementText().trimmed().toStdString(); }
    std::string baseHere(const std::string &outer) const
    {
        return has("xml:base") ? resolveIri(attribute("xml:base"), outer) : outer;
    }

    Term fullIri(const std::string &reference, const std::string &base) const
    {
        // Protégé shortens an IRI by cutting the base off, which leaves `Name` of `base#Name` and `/Name` of
        // `base/Name`. Neither resolves to what it was.
        const std::string joined = base + reference;
        const auto isMeant = [&](const auto &prefix) { return prefix.second == namespaceOf(joined); };
        const bool wasCut = base.ends_with('#')
                                ? !reference.starts_with('#')
                                : reference.starts_with('/') && std::ranges::any_of(m_document.prefixes, isMeant);
        return Term::iri(wasCut && schemeOf(reference).empty() ? joined : resolveIri(reference, base));
    }

    Term expanded(const std::string &name)
    {
        const std::string spelled = contains(name, ':') ? name : ':' + name;
        auto iri = m_document.prefixes.expand(spelled);
        if (!iri)
            iri = Prefixes::standard().expand(spelled);
        if (!iri && !m_xml.hasError())
            m_xml.raiseError(Tr::tr("the prefix of “%1” is not declared").arg(toQt(name)));
        return Term::iri(iri.value_or(name));
    }

    Term readLiteral(const std::string &base)
    {
        const std::string language = attribute("xml:lang");
        std::string datatype = has("datatypeIRI") ? resolveIri(attribute("datatypeIRI"), base) : "";
        if (!language.empty() || isOneOf(rdf.nameOf(datatype), {"PlainLiteral", "langString"}))
            datatype.clear();
        return Term::literal(m_xml.readElementText(QXmlStreamReader::IncludeChildElements).toStdString(), datatype,
                             language);
    }

    Construct readConstruct(const std::string &outerBase, int depth)
    {
        const std::string base = baseHere(outerBase);
        Construct construct{m_xml.name().toString().toStdString()};
        const std::string &name = construct.name;
        if (depth > deepestNesting) {
            m_xml.raiseError(Tr::tr("elements are nested too deeply"));
        } else if (name == "Literal") {
            construct.term = readLiteral(base);
        } else if (name == "IRI" || name == "Import") {
            construct.term = name == "IRI" ? fullIri(trimmedText(), base) : Term::iri(resolveIri(trimmedText(), base));
        } else if (name == "AbbreviatedIRI") {
            construct.term = expanded(trimmedText());
        } else {
            if (name == "Prefix")
                m_document.prefixes.set(attribute("name"), resolveIri(attribute("IRI"), base));
            else if (const auto type = entityTypes.find(name); type != entityTypes.end())
                construct.term = readEntity(type->second, base);
            while (m_xml.readNextStartElement()) {
                if (Construct part = readConstruct(base, depth + 1); part.name != "Annotation")
                    construct.parts.push_back(std::move(part));
            }
        }
        return construct;
    }

    /// Each mention says what kind of term it is, so it counts as a declaration.
    Term readEntity(const std::string &type, const std::string &base)
    {
        if (!has("IRI") && !has("abbreviatedIRI"))
            m_xml.raiseError(Tr::tr("“%1” has neither an IRI nor an abbreviatedIRI").arg(m_xml.name()));
        Term entity = has("IRI") ? fullIri(attribute("IRI"), base) : expanded(attribute("abbreviatedIRI"));
        if (!isOneOf(namespaceOf(entity.text), {rdf.iri, rdfs.iri, owl.iri, xsd.iri}))
            add(entity, rdf("type"), Term::iri(type));
        return entity;
    }

    void add(const Term &subject, const std::string &predicate, const Term &object)
    {
        if (!subject.isLiteral() && !m_xml.hasError())
            m_document.graph.add({subject, predicate, object});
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

    QXmlStreamReader m_xml;
    RdfDocument m_document;
    Term m_ontology;
    size_t m_blankCount = 0;
};

} // namespace

Result<RdfDocument> readOwlXml(const QByteArray &bytes, const std::string &baseIri)
{
    return OwlXmlReader(bytes).read(baseIri);
}

} // namespace sowl
