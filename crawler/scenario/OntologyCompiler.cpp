#include "crawler/document/Text.h"
#include "crawler/scenario/CompileContext.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

void declare(CompileContext &context, const std::string &subject, const std::string &predicate, Term object)
{
    context.plan.declarations.push_back({Term::iri(subject), predicate, std::move(object)});
}

std::string absoluteIri(CompileContext &context, const Json &object, std::string_view key, const Path &path)
{
    const std::string iri = escapeIri(trimmed(textOf(object, key)));
    if (schemeOf(iri).empty())
        context.error(childPath(path, key), Tr::tr("%1 must be a full IRI such as http://example.org/, not %2")
                                                .arg(quote(key), quote(textOf(object, key))));
    else if (!isWellFormedIri(iri))
        context.expand(iri, childPath(path, key));
    return iri;
}

void compileImport(CompileContext &context, const Json &entry, const Path &path, Prefixes &seen)
{
    const std::string uri = absoluteIri(context, entry, "uri", path);
    const std::string prefix = textOf(entry, "prefix");
    if (!prefix.empty() && seen.expand(prefix + ':').value_or(uri) != uri)
        context.error(childPath(path, "prefix"), Tr::tr("the prefix %1 stands for two namespaces").arg(quote(prefix)));
    seen.set(prefix, uri);
    const std::string imported = entry.contains("ontology") ? absoluteIri(context, entry, "ontology", path) : uri;
    if (imported != context.plan.base)
        declare(context, context.plan.base, owl("imports"), Term::iri(imported));
}

void compileResource(CompileContext &context, const Json &resource, const Path &path)
{
    // Each kind's type, and the property that leads to its `parent`.
    static const std::map<std::string, std::pair<std::string, std::string>> kinds{
        {"class", {owl("Class"), rdfs("subClassOf")}},
        {"data-property", {owl("DatatypeProperty"), rdfs("subPropertyOf")}},
        {"object-property", {owl("ObjectProperty"), rdfs("subPropertyOf")}},
        {"individual", {owl("NamedIndividual"), rdf("type")}}};
    if (!resource.contains("uri") || !resource.contains("kind"))
        context.error(path, Tr::tr("a resource needs a \"uri\" and a \"kind\""));
    const std::string iri = context.iri(resource, "uri", path);
    const std::string kind = textOf(resource, "kind");
    if (iri.empty() || !kinds.contains(kind))
        return;
    const auto &[type, parent] = kinds.at(kind);
    declare(context, iri, rdf("type"), Term::iri(type));

    const Json &labels = member(resource, "label");
    for (const auto &[language, label] : labels.items()) {
        if (label.is_string() && label != "")
            declare(context, iri, rdfs("label"),
                    Term::literal(label.get<std::string>(), {},
                                  context.languageTag(labels.is_object() ? language : "", childPath(path, "label"))));
    }
    for (const auto &[key, predicate] :
         {std::pair("parent", parent), {"domain", rdfs("domain")}, {"range", rdfs("range")}, {"typeof", rdf("type")}}) {
        for (std::string &object : context.iris(resource, key, path))
            declare(context, iri, predicate, Term::iri(std::move(object)));
    }
}

void compileMetadata(CompileContext &context, const Json &metadata)
{
    for (const auto &entry : metadata.items()) {
        const Path path = childPath("/ontology/metadata", entry.key());
        const std::string property = context.expand(entry.key(), path).value_or("");
        forEachOf(entry.value(), path, [&](const Json &value, const Path &at) {
            const Term object =
                value.is_string() ? Term::literal(value.get<std::string>()) : Term::iri(context.iri(value, "iri", at));
            if (!property.empty() && !object.text.empty())
                declare(context, context.plan.base, property, object);
        });
    }
}

} // namespace

void compileOntology(CompileContext &context)
{
    const Json &ontology = member(context.scenario, "ontology");
    context.plan.base = context.terms.base();
    context.plan.prefixes = context.terms.prefixes();
    if (ontology.contains("base"))
        absoluteIri(context, ontology, "base", "/ontology");
    else
        context.warn("/ontology",
                     Tr::tr("the scenario has no \"base\", so IRIs are made under %1").arg(toQt(Terms::defaultBase)));
    const std::string &base = context.plan.base;
    // Joined to a port, no name would be valid.
    if (isWellFormedIri(base))
        context.expand("thing-1", "/ontology/base");
    if (isLetter(base.back()) || isDigit(base.back()))
        context.warn(
            "/ontology/base",
            Tr::tr("the base does not end in / or #, so names are joined to it like %1").arg(quote(base + "name")));
    declare(context, context.plan.base, rdf("type"), Term::iri(owl("Ontology")));

    Prefixes seen;
    forEachOf(member(ontology, "imports"), "/ontology/imports",
              [&](const Json &entry, const Path &path) { compileImport(context, entry, path, seen); });
    if (member(ontology, "metadata").is_object())
        compileMetadata(context, ontology["metadata"]);
    forEachOf(member(ontology, "resources"), "/ontology/resources",
              std::bind_front(compileResource, std::ref(context)));
}

} // namespace sowl
