#pragma once

#include "crawler/scenario/Json.h"
#include "crawler/scenario/Problem.h"
#include "editor/ontology/OntologyLoader.h"
#include "ontology/Term.h"

#include <QTimer>

namespace sowl {

class ScenarioDocument;

/// The terms of the scenario's imports and its own, kept in step with it.
class OntologyStore : public QObject
{
    Q_OBJECT

public:
    explicit OntologyStore(ScenarioDocument &document);

    std::shared_ptr<const Vocabulary> vocabulary() const { return m_vocabulary; }
    bool isLoading() const { return m_loading > 0; }
    /// The imports that could not be loaded.
    const Problems &problems() const { return m_problems; }

    /// By its extension, for where a name could be a page's as well.
    static bool isOntologyFile(const QString &fileName);
    /// Loads an ontology, and imports it if it is sound.
    void import(const QUrl &url);

signals:
    void changed();
    void loadingChanged();
    void importFailed(const QString &message);

private:
    void load(const QUrl &url, const std::function<void(const OntologyLoader::Loaded &)> &done);
    void followScenario();
    void merge();

    ScenarioDocument &m_document;
    Json m_imported; ///< The scenario's `ontology` when it was last merged.
    std::map<QUrl, std::optional<OntologyLoader::Loaded>> m_files; ///< Empty while it loads.
    std::shared_ptr<const Vocabulary> m_vocabulary = std::make_shared<Vocabulary>();
    Problems m_problems;
    QTimer m_typingPause;
    int m_loading = 0;
    int m_scenarioCount = 0;
    OntologyLoader m_loader;
};

/// The scenario's `resources` as RDF, with the ontology that holds them.
std::vector<Triple> ownTermsOf(const Json &scenario);

} // namespace sowl
