#pragma once

#include "crawler/base/Json.h"
#include "crawler/base/Problem.h"
#include "editor/authoring/ontology/ImportedTerms.h"
#include "editor/model/common/BackgroundJobs.h"
#include "editor/model/common/Delay.h"

namespace sowl {

class ScenarioDocument;
class TermIndex;

/// A vocabulary that a catalogue names.
struct WantedVocabulary
{
    std::string prefix;
    std::string space;
    QList<QUrl> locations; ///< To be tried in this order.
};

/// The terms of the scenario's imports and its own, kept in step with it. They are read, merged and indexed off the
/// GUI thread.
class OntologyStore : public QObject
{
    Q_OBJECT

public:
    explicit OntologyStore(ScenarioDocument &document);

    std::shared_ptr<const Vocabulary> vocabulary() const { return {m_merged, &m_merged->vocabulary}; }
    /// It points into `vocabulary()`.
    const std::shared_ptr<const TermIndex> &index() const { return m_index; }
    bool isLoading() const { return m_loading > 0 || m_isMerging; }
    const Problems &problems() const { return m_merged->problems; }
    const Definition::Iris &loadedNamespaces() const { return m_merged->namespaces; }
    const std::map<std::string, QUrl> &missingImports() const { return m_merged->missingImports; }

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
    using Done = std::function<void(const LoadedOntology &)>;

    void load(const QUrl &url, WantedCopy copy, const Done &done);
    void loadAndMerge(const QUrl &url, WantedCopy copy);
    void keep(const QUrl &url, const LoadedOntology &loaded);
    void follow(const std::shared_ptr<Closure> &closure, const std::string &iri, const QUrl &importer);
    void finish(const Closure &closure);
    void followScenario();
    void forgetTerms();
    /// `then` runs once the terms are those of the scenario as it is now.
    void merge(const std::function<void()> &then = {});

    ScenarioDocument &m_document;
    Json m_imported;                                       ///< What the terms came from when they were last merged.
    std::map<QUrl, std::optional<LoadedOntology>> m_files; ///< Empty while it loads.
    std::shared_ptr<const ImportedTerms> m_merged;
    std::shared_ptr<const TermIndex> m_index;
    std::vector<std::function<void()>> m_afterMerging;
    int m_mergeCount = 0; ///< Only the last one's result is used.
    bool m_isMerging = false;
    Delay m_typingPause{{}, [this] { merge(); }};
    int m_loading = 0;
    int m_scenarioCount = 0;
    BackgroundJobs m_jobs;
};

} // namespace sowl
