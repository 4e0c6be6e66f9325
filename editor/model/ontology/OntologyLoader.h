#pragma once

#include "editor/model/ontology/BackgroundJobs.h"
#include "ontology/Prefixes.h"
#include "ontology/Result.h"
#include "ontology/Vocabulary.h"

#include <QUrl>

namespace sowl {

struct Ontology
{
    Vocabulary vocabulary;
    Prefixes prefixes;
    std::string space;        ///< The namespace of most of its terms; empty if it has none.
    Definition::Iris names;   ///< The IRIs by which others may import it.
    Definition::Iris imports; ///< Those that it imports.
    QString remark;           ///< Why a copy from the cache stands in for it.
    std::vector<QString> warnings;
};

/// Gets ontologies from files and addresses, and reads them off the GUI thread. Those from addresses are kept on disk.
class OntologyLoader : public QObject
{
    Q_OBJECT

public:
    using Loaded = Result<std::shared_ptr<const Ontology>>;
    using Done = std::function<void(const Loaded &)>;

    enum class Wish { RecentCopy, Newest };

    static constexpr qint64 mostBytes = 64 << 20;

    /// `done` is called from the event loop, unless the loader is gone by then.
    void load(const QUrl &url, Wish wish, const Done &done);

private:
    BackgroundJobs m_jobs;
};

} // namespace sowl
