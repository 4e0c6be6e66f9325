#include "ontology/Vocabulary.h"

#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/Namespaces.h"
#include "ontology/Result.h"

namespace sowl {
namespace {

bool makesClass(std::string_view type)
{
    return rdfs.nameOf(type) == "Class" || isOneOf(owl.nameOf(type), {"Class", "DeprecatedClass"});
}

bool makesProperty(std::string_view type)
{
    return rdf.nameOf(type) == "Property"
           || isOneOf(owl.nameOf(type),
                      {"ObjectProperty", "DatatypeProperty", "AnnotationProperty", "FunctionalProperty",
                       "InverseFunctionalProperty", "TransitiveProperty", "SymmetricProperty", "AsymmetricProperty",
                       "ReflexiveProperty", "IrreflexiveProperty", "DeprecatedProperty"});
}

bool makesIndividual(std::string_view type)
{
    return isOneOf(owl.nameOf(type), {"NamedIndividual", "Thing"})
           || !(type.starts_with(owl.iri) || type.starts_with(rdfs.iri) || type.starts_with(rdf.iri));
}

QString inLanguage(const QMap<QString, QString> &texts, const QStringList &languages)
{
    for (const QString &wanted : languages + QStringList{QString(), QStringLiteral("en")}) {
        if (const auto exact = texts.find(wanted.toLower()); exact != texts.end())
            return *exact;
        for (auto at = texts.begin(); at != texts.end(); ++at) {
            if (at.key().section(u'-', 0, 0) == wanted.section(u'-', 0, 0).toLower())
                return *at;
        }
    }
    return {};
}

/// Adds a named class, or the named members of the lists under `operation`. False if a member has no name.
bool addMembers(const Graph &graph, const Term &expression, std::string_view operation, Definition::Iris &into)
{
    const std::string links[] = {owl(operation), owl("onDatatype"), rdf("first"), rdf("rest")};
    std::set<std::string> seen;
    std::vector<Term> pending{expression};
    bool areAllNamed = true;
    while (!pending.empty()) {
        const Term term = std::move(pending.back());
        pending.pop_back();
        if (term.isIri() && term.text != rdf("nil"))
            into.insert(term.text);
        if (term.kind != Term::Kind::Blank || !seen.insert(term.text).second)
            continue;
        const size_t before = pending.size();
        for (const std::string &link : links) {
            for (Term &next : graph.objects(term, link))
                pending.push_back(std::move(next));
        }
        areAllNamed &= pending.size() > before;
    }
    return areAllNamed;
}

void recordText(const Triple &triple, Definition &definition)
{
    const std::string_view inRdfs = rdfs.nameOf(triple.predicate);
    const std::string_view inSkos = skos.nameOf(triple.predicate);
    const QString language = toQt(triple.object.language).toLower();
    const auto text = [&] { return toQt(triple.object.text).simplified(); };
    if (inRdfs == "label" || (inSkos == "prefLabel" && !definition.labels.contains(language))) {
        if (definition.labels.contains(language))
            definition.synonyms.append(definition.labels[language]);
        definition.labels[language] = text();
    } else if (isOneOf(inSkos, {"prefLabel", "altLabel", "hiddenLabel"})) {
        definition.synonyms.append(text());
    } else if (inRdfs == "comment" || (inSkos == "definition" && !definition.comments.contains(language))) {
        definition.comments[language] = text();
    } else if (owl.nameOf(triple.predicate) == "deprecated") {
        definition.isDeprecated |= isOneOf(toLower(triple.object.text), {"true", "1"});
    } else if (triple.predicate == "http://www.w3.org/2003/06/sw-vocab-status/ns#term_status") {
        definition.isDeprecated |= isOneOf(toLower(triple.object.text), {"archaic", "deprecated"});
    }
}

void recordLink(const std::string &predicate, const std::string &target, Definition &definition)
{
    if (rdf.nameOf(predicate) == "type") {
        definition.types.insert(target);
        definition.isDeprecated |= isOneOf(owl.nameOf(target), {"DeprecatedClass", "DeprecatedProperty"});
    } else if (rdfs.nameOf(predicate) == "subPropertyOf") {
        definition.superProperties.insert(target);
    } else if (owl.nameOf(predicate) == "imports") {
        definition.imports.insert(target);
    } else if (owl.nameOf(predicate) == "versionIRI") {
        definition.versions.insert(target);
    } else if (nameInSchemaOrg(predicate) == "supersededBy") {
        definition.isDeprecated = true;
        definition.replacements.insert(target);
    } else if (isOneOf(predicate,
                       {"http://purl.org/dc/terms/isReplacedBy", "http://purl.obolibrary.org/obo/IAO_0100001"})) {
        definition.replacements.insert(target);
    }
}

void record(const Graph &graph, const Triple &triple, Definition &definition)
{
    const Term &object = triple.object;
    const std::string_view name = localName(triple.predicate);
    const std::string_view inRdfs = rdfs.nameOf(triple.predicate);
    const std::string_view inOwl = owl.nameOf(triple.predicate);
    if (object.isLiteral()) {
        recordText(triple, definition);
    } else if (inRdfs == "domain" || name == "domainIncludes") {
        definition.hasUnnamedDomain |= !addMembers(graph, object, "unionOf", definition.domains);
    } else if (inRdfs == "range" || name == "rangeIncludes") {
        definition.hasUnnamedRange |= !addMembers(graph, object, "unionOf", definition.ranges);
        definition.hasLooseRange |= inRdfs.empty();
    } else if (inRdfs == "subClassOf" || (!object.isIri() && isOneOf(inOwl, {"equivalentClass", "intersectionOf"}))) {
        addMembers(graph, object, "intersectionOf", definition.superClasses);
    } else if (object.isIri()) {
        recordLink(triple.predicate, object.text, definition);
    }
}

/// The datatype that stands for one of schema.org's literal classes.
std::optional<std::string> schemaDatatype(std::string_view name)
{
    static const std::map<std::string_view, std::string> datatypes = {
        {"Text", ""},          {"Number", xsd("decimal")},    {"Integer", xsd("integer")}, {"Float", xsd("decimal")},
        {"Date", xsd("date")}, {"DateTime", xsd("dateTime")}, {"Time", xsd("time")},       {"Boolean", xsd("boolean")}};
    const auto found = datatypes.find(name);
    return found == datatypes.end() ? std::nullopt : std::optional(found->second);
}

} // namespace

std::string_view nameInSchemaOrg(std::string_view iri)
{
    const std::string_view name = Namespace{"https://schema.org/"}.nameOf(iri);
    return name.empty() ? Namespace{"http://schema.org/"}.nameOf(iri) : name;
}

bool Definition::is(TermKind kind) const
{
    if (kind != TermKind::Individual)
        return std::ranges::any_of(types, kind == TermKind::Class ? makesClass : makesProperty);
    return std::ranges::any_of(types, makesIndividual) && !is(TermKind::Class) && !is(TermKind::Property)
           && !types.contains(owl("Ontology"));
}

QString Definition::label(const QStringList &languages) const
{
    const QString found = inLanguage(labels, languages);
    return found.isEmpty() ? toQt(localName(iri)) : found;
}

QString Definition::comment(const QStringList &languages) const
{
    return inLanguage(comments, languages + QStringList{QStringLiteral("en")} + comments.keys());
}

Vocabulary::Vocabulary(const Graph &graph)
{
    graph.forEach([&](const Triple &triple) {
        const std::string_view inShacl = sh.nameOf(triple.predicate);
        m_hasShapes |= inShacl.starts_with("target");
        if (inShacl == "targetClass" && triple.object.isIri())
            addShape(graph, triple.subject, triple.object.text);
        if (!triple.subject.isIri() || !inShacl.empty())
            return;
        // A shape is no individual, but it may be a class, which is then its target.
        if (!sh.nameOf(triple.object.text).empty() && triple.predicate == rdf("type")) {
            if (std::ranges::any_of(graph.objects(triple.subject, rdf("type")), makesClass, &Term::text))
                addShape(graph, triple.subject, triple.subject.text);
            return;
        }
        record(graph, triple, define(triple.subject.text));
        relate(graph, triple);
    });
}

/// A shape says what one class has, and not that others lack it. So its domains and ranges advise, and do not bind.
void Vocabulary::addShape(const Graph &graph, const Term &shape, const std::string &target)
{
    const auto first = [&](const Term &node, std::string_view name) {
        const std::vector<Term> all = graph.objects(node, sh(name));
        return all.empty() ? Term() : all.front();
    };
    m_hasShapes = true;
    if (first(shape, "deactivated").text == "true")
        return;
    define(target).types.insert(rdfs("Class"));
    for (const Term &rule : graph.objects(shape, sh("property"))) {
        const Term path = first(rule, "path");
        if (!path.isIri() || path.text.empty() || path.text == rdf("type") || first(rule, "deactivated").text == "true")
            continue;
        if (toQt(first(rule, "minCount").text).toInt() > 0)
            define(target).required.insert(path.text);
        Definition &property = define(path.text);
        property.types.insert(rdf("Property"));
        property.domains.insert(target);
        property.hasUnnamedDomain = true;
        for (const char *name : {"datatype", "class"}) {
            if (const Term range = first(rule, name); !range.text.empty()) {
                property.ranges.insert(range.text);
                property.hasLooseRange = true;
            }
        }
        for (const Term &name : graph.objects(rule, sh("name")))
            property.synonyms.append(toQt(name.text).simplified());
    }
}

Definition::Iris Vocabulary::requiredOf(const Definition::Iris &classes) const
{
    Definition::Iris properties;
    for (const std::string &iri : withAncestors(classes, TermKind::Class)) {
        if (const Definition *definition = find(iri))
            properties.insert(definition->required.begin(), definition->required.end());
    }
    return properties;
}

Definition &Vocabulary::define(const std::string &iri)
{
    Definition &definition = m_definitions[iri];
    definition.iri = iri;
    return definition;
}

/// Records what a statement says of its object too.
void Vocabulary::relate(const Graph &graph, const Triple &triple)
{
    const std::string_view name = owl.nameOf(triple.predicate);
    const std::string &subject = triple.subject.text;
    if (triple.object.isIri() && isOneOf(name, {"equivalentClass", "equivalentProperty", "inverseOf"})) {
        const auto member = name == "inverseOf" ? &Definition::inverses : &Definition::equivalents;
        (define(subject).*member).insert(triple.object.text);
        (define(triple.object.text).*member).insert(subject);
    } else if (isOneOf(name, {"equivalentClass", "unionOf", "disjointUnionOf"})) {
        Definition::Iris members;
        addMembers(graph, triple.object, "unionOf", members);
        for (const std::string &member : members)
            define(member).unions.insert(subject);
    }
}

void Vocabulary::merge(const Vocabulary &other)
{
    for (const auto &[iri, addition] : other.m_definitions) {
        const auto [place, isNew] = m_definitions.try_emplace(iri, addition);
        if (isNew)
            continue;
        Definition &definition = place->second;
        for (const auto member :
             {&Definition::types, &Definition::superClasses, &Definition::superProperties, &Definition::domains,
              &Definition::ranges, &Definition::equivalents, &Definition::inverses, &Definition::unions,
              &Definition::replacements, &Definition::imports, &Definition::versions, &Definition::required})
            (definition.*member).insert((addition.*member).begin(), (addition.*member).end());
        for (const auto flag : {&Definition::isDeprecated, &Definition::hasUnnamedDomain, &Definition::hasUnnamedRange,
                                &Definition::hasLooseRange})
            definition.*flag |= addition.*flag;
        definition.synonyms += addition.synonyms;
        definition.labels.insert(addition.labels);
        definition.comments.insert(addition.comments);
    }
}

const Definition *Vocabulary::find(const std::string &iri) const
{
    const auto found = m_definitions.find(iri);
    return found == m_definitions.end() ? nullptr : &found->second;
}

std::vector<const Definition *> Vocabulary::terms(TermKind kind) const
{
    std::vector<const Definition *> found;
    for (const auto &[iri, definition] : m_definitions) {
        if (definition.is(kind))
            found.push_back(&definition);
    }
    return found;
}

std::string Vocabulary::ontologyIri() const
{
    const std::string main = mainNamespace();
    std::string found;
    for (const auto &[iri, definition] : m_definitions) {
        if (definition.types.contains(owl("Ontology")) && !iri.starts_with("file:")
            && (found.empty() || main.starts_with(iri)))
            found = iri;
    }
    return found;
}

std::string Vocabulary::mainNamespace() const
{
    std::map<std::string_view, int> counts;
    for (const auto &[iri, definition] : m_definitions) {
        if (definition.is(TermKind::Class) || definition.is(TermKind::Property))
            counts[namespaceOf(iri)] += 1000;
        else if (definition.is(TermKind::Individual))
            counts[namespaceOf(iri)] += 1;
    }
    const auto most = std::ranges::max_element(counts, {}, [](const auto &count) { return count.second; });
    return most == counts.end() ? std::string() : std::string(most->first);
}

Definition::Iris Vocabulary::withAncestors(const Definition::Iris &iris, TermKind kind) const
{
    Definition::Iris all = iris;
    std::vector<std::string> pending(iris.begin(), iris.end());
    while (!pending.empty()) {
        const Definition *definition = find(pending.back());
        pending.pop_back();
        if (!definition)
            continue;
        for (const std::string &parent : definition->parents(kind)) {
            if (all.insert(parent).second)
                pending.push_back(parent);
        }
    }
    return all;
}

Definition::Iris Vocabulary::inherited(const std::string &property, Definition::Iris Definition::*member) const
{
    if (const Definition *own = find(property); own && !(own->*member).empty())
        return own->*member;
    Definition::Iris found;
    for (const std::string &ancestor : withAncestors({property}, TermKind::Property)) {
        if (const Definition *definition = find(ancestor))
            found.insert((definition->*member).begin(), (definition->*member).end());
    }
    return found;
}

bool Vocabulary::fits(const std::string &property, const Definition::Iris &classes) const
{
    return !classes.empty() && std::ranges::any_of(domainsOf(property), [&](const std::string &domain) {
        return classes.contains(domain) || owl.nameOf(domain) == "Thing" || rdfs.nameOf(domain) == "Resource";
    });
}

void Vocabulary::addToRange(Range &range, const std::string &iri) const
{
    const Definition *definition = find(iri);
    std::optional<std::string> datatype = schemaDatatype(nameInSchemaOrg(iri));
    if (nameInSchemaOrg(iri) == "URL")
        range.link = true;
    else if (iri == xsd("string") || iri == rdfs("Literal") || isOneOf(rdf.nameOf(iri), {"langString", "PlainLiteral"}))
        datatype = "";
    else if (iri.starts_with(xsd.iri) || (definition && definition->types.contains(rdfs("Datatype"))))
        datatype = iri;
    else if (definition && std::ranges::any_of(definition->superClasses, [](const std::string &parent) {
                 return nameInSchemaOrg(parent) == "Text";
             }))
        datatype = "";
    else if (!datatype)
        range.classes.push_back(iri == owl("Thing") || iri == rdfs("Resource") ? std::string() : iri);
    if (datatype && !contains(range.datatypes, *datatype))
        range.datatypes.push_back(*datatype);
}

Range Vocabulary::rangeOf(const std::string &property) const
{
    Range range;
    for (const std::string &iri : inherited(property, &Definition::ranges))
        addToRange(range, iri);
    std::stable_partition(range.datatypes.begin(), range.datatypes.end(),
                          [](const std::string &datatype) { return !datatype.empty(); });

    const Definition *definition = find(property);
    if (definition && definition->types.contains(owl("DatatypeProperty")))
        range = {range.datatypes};
    else if (definition && definition->types.contains(owl("ObjectProperty")))
        range = {{}, range.classes.empty() ? std::vector<std::string>{""} : range.classes};
    if (range.datatypes.empty() && range.classes.empty() && !range.link)
        range.datatypes = {""};
    return range;
}

} // namespace sowl
