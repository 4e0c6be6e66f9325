#include "editor/ontology/OntologyStore.h"

#include "crawler/scenario/Terms.h"
#include "editor/document/Addresses.h"
#include "editor/document/ScenarioDocument.h"
#include "ontology/Graph.h"

#include <QFileInfo>

namespace sowl {
namespace {

constexpr std::chrono::milliseconds typingPause{400};

QString nameOf(const QUrl &url)
{
    return url.isLocalFile() ? url.toLocalFile() : url.toDisplayString();
}

/// The scenario's own for the namespace, else the file's, else one made from the file's name.
std::string prefixFor(const std::string &space, const Ontology &ontology, const QUrl &url, const Prefixes &taken)
{
    if (const auto known = taken.prefixOf(space))
        return *known;
    std::string stem = ontology.prefixes.prefixOf(space).value_or("");
    if (stem.empty())
        stem = QFileInfo(url.path()).baseName().toLower().toStdString();
    if (stem.empty() || !Prefixes::isValid(stem))
        stem = "ns";
    std::string prefix = stem;
    for (int number = 2; taken.has(prefix); ++number)
        prefix = stem + std::to_string(number);
    return prefix;
}

void addImport(Json &scenario, const Ontology &ontology, const QUrl &url, const QString &scenarioFile)
{
    const std::string space = ontology.vocabulary.mainNamespace();
    const std::string iri = ontology.vocabulary.ontologyIri();
    Json added{{"prefix", prefixFor(space, ontology, url, Terms(scenario).prefixes())}, {"uri", space}};
    if (!iri.empty() && iri != space)
        added["ontology"] = iri;
    added["location"] = locationOfUrl(url, scenarioFile);

    Json &imports = editable(scenario, "/ontology/imports");
    for (Json &entry : imports) {
        const bool isSame = !entry.contains("location") || textOf(entry, "ontology") == textOf(added, "ontology");
        if (textOf(entry, "uri") == space && isSame)
            return setKey(entry, {}, "location", added["location"]);
    }
    imports.push_back(added);
}

} // namespace

std::vector<Triple> ownTermsOf(const Json &scenario)
{
    return compile({{"ontology", member(scenario, "ontology")}}).plan->declarations;
}

OntologyStore::OntologyStore(ScenarioDocument &document) : m_document(document)
{
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(typingPause);
    connect(&m_typingPause, &QTimer::timeout, this, &OntologyStore::merge);
    connect(&document, &ScenarioDocument::changed, this, &OntologyStore::followScenario);
    connect(&document, &ScenarioDocument::replaced, this, [this] {
        ++m_scenarioCount;
        m_files.clear();
        merge();
    });
}

void OntologyStore::load(const QUrl &url, const std::function<void(const OntologyLoader::Loaded &)> &done)
{
    ++m_loading;
    emit loadingChanged();
    m_loader.load(url, [this, done, askedFor = m_scenarioCount](const OntologyLoader::Loaded &loaded) {
        --m_loading;
        if (askedFor == m_scenarioCount)
            done(loaded);
        emit loadingChanged();
    });
}

bool OntologyStore::isOntologyFile(const QString &fileName)
{
    const QStringList suffixes{"ttl", "rdf", "owl", "nt", "nq", "trig", "n3", "rdfs"};
    return suffixes.contains(QFileInfo(fileName).suffix(), Qt::CaseInsensitive);
}

void OntologyStore::import(const QUrl &url)
{
    load(url, [this, url](const OntologyLoader::Loaded &loaded) {
        if (!loaded || (*loaded)->vocabulary.mainNamespace().empty()) {
            const Error error = loaded ? Error{tr("it defines no classes, properties or individuals")} : loaded.error();
            emit importFailed(error.in(nameOf(url)));
            return;
        }
        m_files.insert_or_assign(urlOfLocation(locationOfUrl(url, m_document.fileName()), m_document.fileName()),
                                 loaded);
        m_document.edit(tr("Load an Ontology"), [&](Json &scenario) {
            addImport(scenario, **loaded, url, m_document.fileName());
            return m_document.selection();
        });
        merge();
    });
}

void OntologyStore::followScenario()
{
    const Json &now = member(m_document.scenario(), "ontology");
    const auto hasGrown = [&](const char *key) { return member(now, key).size() != member(m_imported, key).size(); };
    // A location that is still being typed is not worth a request.
    if (now != m_imported)
        m_typingPause.start(hasGrown("imports") || hasGrown("resources") ? std::chrono::milliseconds() : typingPause);
}

void OntologyStore::merge()
{
    m_typingPause.stop();
    m_imported = member(m_document.scenario(), "ontology");
    m_problems.clear();
    Graph own;
    for (const Triple &triple : ownTermsOf(m_document.scenario()))
        own.add(triple);
    auto merged = std::make_shared<Vocabulary>(own);

    forEachOf(member(m_imported, "imports"), "/ontology/imports", [&](const Json &entry, const Path &path) {
        if (textOf(entry, "location").empty())
            return;
        const QUrl url = urlOfLocation(textOf(entry, "location"), m_document.fileName());
        const auto [file, isNew] = m_files.try_emplace(url);
        if (isNew) {
            load(url, [this, url](const OntologyLoader::Loaded &loaded) {
                m_files.insert_or_assign(url, loaded);
                merge();
            });
        } else if (file->second && *file->second) {
            merged->merge((**file->second)->vocabulary);
        } else if (file->second) {
            m_problems.push_back({Problem::Severity::Warning, file->second->error().in(nameOf(url)), path});
        }
    });
    m_vocabulary = std::move(merged);
    emit changed();
}

} // namespace sowl
