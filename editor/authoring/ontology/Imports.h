#pragma once

#include "crawler/base/Json.h"

#include <QUrl>

// The scenario's `imports`, and the rules for following those of an ontology.
namespace sowl {

struct Ontology;

/// Gives the namespace a prefix, unless it has one. A taken prefix is numbered.
void addPrefix(Json &scenario, const std::string &prefix, const std::string &space);

struct NewImport
{
    const Ontology &ontology;
    QUrl url;
    std::string prefix; ///< By default the ontology's own. So is the namespace.
    std::string space;
    std::string importedAs; ///< The IRI in another ontology's `owl:imports`, if that led to it.
};

void addImport(Json &scenario, const NewImport &added, const QString &scenarioFile);

/// Makes a file the scenario's `shapes`, and takes its prefixes for the terms that it speaks of.
void setShapes(Json &scenario, const Ontology &shapes, const QUrl &url, const QString &scenarioFile);
/// Empty if it has none.
QUrl urlOfShapes(const Json &scenario, const QString &scenarioFile);

/// Where the terms of one of `imports` are loaded from; empty if it only declares a prefix.
QUrl urlOfImport(const Json &entry, const QString &scenarioFile);

/// Equal for the spellings that people give one ontology: with or without `s` in `https`, or a last `#` or `/`.
std::string importKey(std::string_view iri);
/// Why the ontology at `importer` may not import `imported`, if so.
Failure checkImport(const QUrl &importer, const QUrl &imported);

} // namespace sowl
