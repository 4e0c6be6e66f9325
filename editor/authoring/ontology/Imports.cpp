#include "editor/authoring/ontology/Imports.h"

#include "crawler/base/Url.h"
#include "crawler/scenario/Terms.h"
#include "editor/authoring/ontology/BundledVocabularies.h"
#include "editor/authoring/ontology/Ontology.h"
#include "editor/authoring/scenario/Addresses.h"
#include "editor/authoring/scenario/Catalogue.h"
#include "editor/authoring/scenario/Edits.h"
#include "ontology/Iri.h"

#include <QFileInfo>

namespace sowl {
namespace {

/// The scenario's own for the namespace, else the first valid one of `wishes`.
std::string prefixFor(const Json &scenario, const std::string &space, const std::vector<std::string> &wishes)
{
    const Terms terms(scenario);
    if (const auto known = terms.prefixes().prefixOf(space))
        return *known;
    const auto valid = std::ranges::find_if(wishes, Prefixes::isValid);
    const std::string stem = valid == wishes.end() ? "ns" : *valid;
    std::string prefix = stem;
    for (int number = 2; terms.prefixes().has(prefix); ++number)
        prefix = stem + std::to_string(number);
    return prefix;
}

Json entryOf(const Json &scenario, const NewImport &added)
{
    const std::string space = added.space.empty() ? added.ontology.space : added.space;
    std::string iri = added.ontology.vocabulary.ontologyIri();
    // Modules of one namespace must stay apart.
    if (iri.empty() && !added.importedAs.empty() && (space.empty() || !added.url.isLocalFile()))
        iri = added.importedAs;
    // One that only imports others has no terms to give a prefix to.
    if (space.empty())
        return {{"uri", iri.empty() ? added.url.toEncoded(QUrl::RemoveUserInfo).toStdString() : iri}};

    const CatalogueEntry *common = catalogueEntryOfNamespace(space);
    if (!common)
        common = bundledVocabularyAt(added.url);
    Json entry{{"prefix", prefixFor(scenario, space,
                                    {added.prefix, added.ontology.prefixes.prefixOf(space).value_or(""),
                                     common ? common->prefix : "",
                                     QFileInfo(added.url.path()).baseName().toLower().toStdString()})},
               {"uri", space}};
    if (!iri.empty() && iri != space)
        entry["ontology"] = iri;
    return entry;
}

} // namespace

void addPrefix(Json &scenario, const std::string &prefix, const std::string &space)
{
    if (Terms(scenario).prefixes().prefixOf(space))
        return;
    const Json entry{{"prefix", prefixFor(scenario, space, {prefix})}, {"uri", space}};
    editable(scenario, "/ontology/imports").push_back(entry);
}

void addImport(Json &scenario, const NewImport &added, const QString &scenarioFile)
{
    Json made = entryOf(scenario, added);
    made["location"] = locationOfUrl(added.url, scenarioFile);
    Json &imports = editable(scenario, "/ontology/imports");
    for (Json &entry : imports) {
        const bool isSame = !entry.contains("location") || member(entry, "location") == made["location"]
                            || (added.importedAs.empty() && textOf(entry, "ontology") == textOf(made, "ontology"));
        if (textOf(entry, "uri") == textOf(made, "uri") && isSame)
            return setKey(entry, {}, "location", made["location"]);
    }
    imports.push_back(made);
}

void setShapes(Json &scenario, const Ontology &shapes, const QUrl &url, const QString &scenarioFile)
{
    editable(scenario, "/settings/shapes") = locationOfUrl(url, scenarioFile);
    for (const auto &[iri, term] : shapes.vocabulary.definitions()) {
        const std::string space(namespaceOf(iri));
        const auto prefix = shapes.prefixes.prefixOf(space);
        if (prefix && !term.types.empty() && space != Terms(scenario).base())
            addPrefix(scenario, *prefix, space);
    }
}

QUrl urlOfShapes(const Json &scenario, const QString &scenarioFile)
{
    const std::string location = textOf(member(scenario, "settings"), "shapes");
    const QUrl url = location.empty() ? QUrl() : urlOfLocation(location, scenarioFile);
    return url.isLocalFile() ? url : QUrl();
}

QUrl urlOfImport(const Json &entry, const QString &scenarioFile)
{
    const std::string location = textOf(entry, "location");
    const QUrl url = location.empty() ? QUrl() : urlOfLocation(location, scenarioFile);
    // The namespace tells under which scheme schema.org's terms are wanted.
    const QUrl space(toQt(textOf(entry, "uri")));
    const CatalogueEntry *bundled = bundledVocabularyAt(space);
    return bundled && (url.isEmpty() || bundledVocabularyAt(url) == bundled) ? space : url;
}

std::string importKey(std::string_view iri)
{
    if (iri.ends_with('#') || iri.ends_with('/'))
        iri.remove_suffix(1);
    return iri.starts_with("https:") ? "http" + std::string(iri.substr(iri.find(':'))) : std::string(iri);
}

Failure checkImport(const QUrl &importer, const QUrl &imported)
{
    if (imported.isLocalFile() && !importer.isLocalFile())
        return Error{Tr::tr("an ontology from the web may not import a file of this computer")};
    if (!imported.isLocalFile() && !isWebUrl(imported))
        return Error{Tr::tr("it is not an address; load its file yourself")};
    return {};
}

} // namespace sowl
