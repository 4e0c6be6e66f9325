#pragma once

#include "crawler/base/Json.h"
#include "crawler/base/Problem.h"
#include "editor/model/common/Delay.h"
#include "editor/model/ontology/OntologyLoader.h"
#include "ontology/Term.h"

namespace sowl {

class ScenarioDocument;

/// A vocabulary that a catalogue names.
struct WantedVocabulary
{
    std::string prefix;
    std::string space;
    QList<QUrl> locations; ///< To be tried in this order.
};

/// The terms of the scenario's imports and its own, kept in step with it.
class OntologyStore : public QObject
{
    Q_OBJECT

public:
    explicit OntologyStore(ScenarioDocument &document);

    std::shared_ptr<const Vocabulary> vocabulary() const { return m_vocabulary; }
    bool isLoading() const { return m_loading > 0; }
    /// The imports that could not be loaded, or only from the cache.
    const Problems &problems() const { return m_problems; }
    /// The namespaces whose terms are all known, unlike those that an ontology only mentions.
    const Definition::Iris &loadedNamespaces() const { return m_namespaces; }
    /// What the loaded ontologies import and is not loaded, each with the place of one that asks for it.
    const std::map<std::string, QUrl> &missingImports() const { return m_missingImports; }

    /// By its extension, for where a name could be a page's as well.
    static bool isOntologyFile(const QString &fileName);
    /// Loads an ontology, and imports it if it is sound.
    void import(const QUrl &url);
    /// `done` is not called if another scenario is opened meanwhile.
    void import(const WantedVocabulary &wanted, const std::function<void(const Failure &)> &done);
    /// Loads the missing imports, and theirs, and imports them in one edit.
    void followImports();
    /// Reads all files and addresses again.
    void reload();

signals:
    void changed();
    void loadingChanged();
    void importFailed(const QString &message);
    /// With a message for each one that was not loaded.
    void importsFollowed(const QStringList &failures);

private:
    struct Closure;

    void load(const QUrl &url, OntologyLoader::Wish wish, const OntologyLoader::Done &done);
    void loadAndMerge(const QUrl &url, OntologyLoader::Wish wish);
    void keep(const QUrl &url, const OntologyLoader::Loaded &loaded);
    void follow(const std::shared_ptr<Closure> &closure, const std::string &iri, const QUrl &importer);
    void finish(const Closure &closure);
    void followScenario();
    void merge();

    ScenarioDocument &m_document;
    Json m_imported; ///< The scenario's `ontology` when it was last merged.
    std::map<QUrl, std::optional<OntologyLoader::Loaded>> m_files; ///< Empty while it loads.
    std::shared_ptr<const Vocabulary> m_vocabulary = std::make_shared<Vocabulary>();
    Problems m_problems;
    Definition::Iris m_namespaces;
    Definition::Iris m_names; ///< Of the loaded ontologies, by `importKey`.
    std::map<std::string, QUrl> m_missingImports;
    Delay m_typingPause{{}, [this] { merge(); }};
    int m_loading = 0;
    int m_scenarioCount = 0;
    OntologyLoader m_loader;
};

/// The scenario's `resources` as RDF, with the ontology that holds them.
std::vector<Triple> ownTermsOf(const Json &scenario);

} // namespace sowl
