#pragma once

#include "ontology/Prefixes.h"
#include "ontology/Result.h"
#include "ontology/Vocabulary.h"

#include <QNetworkAccessManager>
#include <QThreadPool>

namespace sowl {

struct Ontology
{
    Vocabulary vocabulary;
    Prefixes prefixes;
};

/// Gets ontologies from files and addresses, and reads them off the GUI thread.
class OntologyLoader : public QObject
{
    Q_OBJECT

public:
    using Loaded = Result<std::shared_ptr<const Ontology>>;

    static constexpr qint64 mostBytes = 64 << 20;

    /// `done` is called from the event loop, unless the loader is gone by then.
    void load(const QUrl &url, const std::function<void(const Loaded &)> &done);

private:
    void read(const QUrl &base, std::function<Result<QByteArray>()> getBytes,
              const std::function<void(const Loaded &)> &done);

    QNetworkAccessManager m_network;
    QThreadPool m_readers; ///< Last: it waits for its threads.
};

} // namespace sowl
