#include "editor/authoring/ontology/ImportedTerms.h"

#include "crawler/scenario/Compiler.h"
#include "editor/authoring/ontology/Imports.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

bool definesTermsIn(const Vocabulary &vocabulary, const std::string &space)
{
    const auto &all = vocabulary.definitions();
    for (auto at = all.upper_bound(space); at != all.end() && at->first.starts_with(space); ++at) {
        if (!at->second.types.empty())
            return true;
    }
    return false;
}

} // namespace

ImportedTerms::ImportedTerms(const Json &scenario, const QString &scenarioFile, const Source &source)
{
    Graph own;
    for (const Triple &triple : ownTermsOf(scenario))
        own.add(triple);
    vocabulary = Vocabulary(own);
    forEachOf(valueAt(scenario, "/ontology/imports"), "/ontology/imports", [&](const Json &entry, const Path &path) {
        const QUrl url = urlOfImport(entry, scenarioFile);
        if (url.isEmpty())
            return;
        const std::optional<LoadedOntology> loaded = source(url);
        if (loaded && *loaded)
            add(***loaded, url, entry, path);
        else if (loaded)
            problems.push_back({Problem::Severity::Warning, loaded->error().in(titleOfOntology(url)), path});
    });
    // The compiler tells what is wrong with them.
    if (const QUrl url = urlOfShapes(scenario, scenarioFile); !url.isEmpty()) {
        if (const std::optional<LoadedOntology> loaded = source(url); loaded && *loaded)
            vocabulary.merge((**loaded)->vocabulary);
    }
    std::erase_if(missingImports, [this](const auto &missing) {
        return isBuiltInOntology(missing.first) || names.contains(importKey(missing.first));
    });
}

void ImportedTerms::add(const Ontology &ontology, const QUrl &url, const Json &entry, const Path &path)
{
    vocabulary.merge(ontology.vocabulary);
    const std::string space = textOf(entry, "uri");
    namespaces.insert(definesTermsIn(ontology.vocabulary, space) ? space : ontology.space);
    addImportKeys(names, ontology);
    names.insert(importKey(url.toString().toStdString()));
    for (const std::string &iri : ontology.imports) {
        // Of two that ask for it, a local one may have more.
        if (missingImports.emplace(iri, url).second || url.isLocalFile())
            missingImports[iri] = url;
    }
    for (const QString &warning : ontology.warnings)
        problems.push_back({Problem::Severity::Warning, Error{warning}.in(titleOfOntology(url)), path});
    if (!ontology.remark.isEmpty())
        problems.push_back({Problem::Severity::Note, Error{ontology.remark}.in(titleOfOntology(url)), path});
}

std::vector<Triple> ownTermsOf(const Json &scenario)
{
    return compile({{"ontology", member(scenario, "ontology")}}).plan->declarations;
}

bool isBuiltInOntology(const std::string &iri)
{
    return isOneOf(importKey(iri) + '#', {rdf.iri, rdfs.iri, owl.iri, xsd.iri});
}

void addImportKeys(Definition::Iris &keys, const Ontology &ontology)
{
    for (const std::string &name : ontology.names) {
        // A module often adds terms to the namespace of the ontology that it imports.
        if (name != ontology.space || ontology.vocabulary.ontologyIri().empty() || ontology.imports.empty())
            keys.insert(importKey(name));
    }
}

Failure faultOfOntology(const LoadedOntology &loaded, const std::string &wantedSpace)
{
    if (!loaded)
        return loaded.error();
    if (!wantedSpace.empty() && !definesTermsIn((*loaded)->vocabulary, wantedSpace))
        return Error{Tr::tr("it defines no terms under %1").arg(toQt(wantedSpace))};
    if ((*loaded)->space.empty() && (*loaded)->imports.empty() && !(*loaded)->vocabulary.hasShapes())
        return Error{Tr::tr("it defines no classes, properties or individuals")};
    return {};
}

} // namespace sowl
