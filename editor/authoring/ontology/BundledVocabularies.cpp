#include "editor/authoring/ontology/BundledVocabularies.h"

#include "crawler/base/Url.h"
#include "editor/authoring/ontology/Imports.h"
#include "ontology/Ranges.h"

#include <QFile>
#include <QRegularExpression>

#include <cassert>

// The macro works only outside namespaces.
static void linkVocabularies()
{
    Q_INIT_RESOURCE(vocabularies);
}

namespace sowl {
namespace {

struct Bundle
{
    const char *prefix;  ///< In the catalogue.
    const char *package; ///< In `resources/npm/package.json`.
    const char *files;   ///< A pattern for its addresses other than the namespace, without the scheme.
};

constexpr Bundle bundles[]{
    {"schema", "schema", R"(schema\.org/version/latest/schemaorg-current-https?\.\w+)"},
    {"dcterms", "dcterms", R"((www\.)?dublincore\.org/specifications/dublin-core/dcmi-terms/dublin_core_terms\.\w+)"},
    {"foaf", "foaf", R"(xmlns\.com/foaf/(spec|(spec|0\.1)/index\.rdf))"},
    {"skos", "skos", R"(www\.w3\.org/(2004/02/skos/core|2009/08/skos-reference/skos)\.rdf)"},
    {"rdfs", "rdfs", R"(www\.w3\.org/2000/01/rdf-schema\.(ttl|rdf))"},
    {"owl", "owl", R"(www\.w3\.org/2002/07/owl\.(ttl|rdf))"},
    {"dc", "dc11", R"((www\.)?dublincore\.org/specifications/dublin-core/dcmi-terms/dublin_core_elements\.\w+)"},
    {"void", "void", R"(vocab\.deri\.ie/void(\.ttl|\.rdf)?)"},
};

const Bundle *bundleAt(const QUrl &url)
{
    if (!isWebUrl(url))
        return nullptr;
    const std::string key = importKey(url.toString(QUrl::RemoveFragment).toStdString());
    for (const Bundle &bundle : bundles) {
        const QRegularExpression files(QRegularExpression::anchoredPattern(QString("http://") + bundle.files));
        if (key == importKey(catalogueEntryOfPrefix(bundle.prefix)->space) || files.match(toQt(key)).hasMatch())
            return &bundle;
    }
    return nullptr;
}

} // namespace

std::vector<const CatalogueEntry *> bundledVocabularies()
{
    return transformed<std::vector<const CatalogueEntry *>>(
        bundles, [](const Bundle &bundle) { return catalogueEntryOfPrefix(bundle.prefix); });
}

const CatalogueEntry *bundledVocabularyAt(const QUrl &url)
{
    const Bundle *bundle = bundleAt(url);
    return bundle ? catalogueEntryOfPrefix(bundle->prefix) : nullptr;
}

QByteArray bundledCopyOf(const QUrl &url)
{
    linkVocabularies();
    QFile file(QString(":/vocabularies/%1.nq").arg(bundleAt(url)->package));
    const bool isOpen = file.open(QIODevice::ReadOnly);
    assert(isOpen);
    QByteArray quads = file.readAll();
    // schema.org publishes its terms under both schemes, and the copy has `http`.
    const bool wantsHttps = url.fileName().isEmpty() ? url.scheme() == u"https" : url.fileName().contains("https");
    if (url.host() == u"schema.org" && wantsHttps)
        quads.replace("<http://schema.org/", "<https://schema.org/");
    return quads;
}

} // namespace sowl
