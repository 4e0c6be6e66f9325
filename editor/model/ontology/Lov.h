#pragma once

#include "editor/model/ontology/OntologyStore.h"

namespace sowl {

struct LovTerm
{
    std::string iri;
    std::string prefix; ///< Of its vocabulary.
    QString name;       ///< With that prefix.
    QString kind;       ///< `class`, `property`, `datatype` or `instance`.
    QString excerpt;    ///< Plain text.
    qint64 datasets = 0;

    std::string space() const;
};

struct LovPage
{
    std::vector<LovTerm> terms;
    qint64 total = 0;
};

/// A client of the Linked Open Vocabularies API, version 2. Its answers come from the event loop while it lives.
class Lov
{
public:
    static constexpr int pageSize = 50;

    /// The service's own, the likeliest first.
    static QStringList usualAddresses();
    /// The part before `term/search`, which may be there too.
    void setAddress(const QString &typed);

    /// `kind` is one of `LovTerm`'s or empty, and pages count from 1.
    void search(const QString &words, const QString &kind, int page,
                const std::function<void(const Result<LovPage> &)> &done);
    /// Where the term's vocabulary is: the service's copy, its publisher's, and the namespace itself.
    void locate(const LovTerm &term, const std::function<void(const WantedVocabulary &)> &done);

private:
    using Parameters = QList<std::pair<QString, QString>>;

    void get(const QString &function, const Parameters &parameters,
             const std::function<void(const Result<QJsonObject> &)> &done);

    QUrl m_address;
    BackgroundJobs m_jobs;
};

} // namespace sowl
