#pragma once

#include "crawler/base/Json.h"
#include "crawler/base/Problem.h"
#include "editor/authoring/ontology/Ontology.h"

namespace sowl {

/// The terms of a scenario's imports, with its own.
struct ImportedTerms
{
    /// Gives nothing for an ontology that is still loading.
    using Source = std::function<std::optional<LoadedOntology>(const QUrl &)>;

    ImportedTerms() = default;
    ImportedTerms(const Json &scenario, const QString &scenarioFile, const Source &source);

    Vocabulary vocabulary;
    /// The imports that could not be loaded, or only from the cache.
    Problems problems;
    /// The namespaces whose terms are all known, unlike those that an ontology only mentions.
    Definition::Iris namespaces;
    Definition::Iris names; ///< Of the loaded ontologies, by `importKey`.
    /// What the loaded ontologies import and is not loaded, each with the place of one that asks for it.
    std::map<std::string, QUrl> missingImports;

private:
    void add(const Ontology &ontology, const QUrl &url, const Json &entry, const Path &path);
};

/// The scenario's `resources` as RDF, with the ontology that holds them.
std::vector<Triple> ownTermsOf(const Json &scenario);
/// RDF, RDFS, OWL and XSD need no import.
bool isBuiltInOntology(const std::string &iri);
/// Adds the `importKey` of each name by which others may import it.
void addImportKeys(Definition::Iris &keys, const Ontology &ontology);
/// Why it is not worth importing, if so. `wantedSpace` may be empty.
Failure faultOfOntology(const LoadedOntology &loaded, const std::string &wantedSpace);

} // namespace sowl
