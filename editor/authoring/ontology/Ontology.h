#pragma once

#include "ontology/Prefixes.h"
#include "ontology/Result.h"
#include "ontology/Vocabulary.h"

#include <QUrl>

#include <atomic>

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

using LoadedOntology = Result<std::shared_ptr<const Ontology>>;

/// Which copy of an ontology from the web will do. Those are kept on disk.
enum class WantedCopy {
    Kept, ///< Nothing is requested.
    Recent,
    Newest,
};

/// From a file or an address. It waits, so it is not for the GUI thread; `stop` ends that.
LoadedOntology loadOntology(const QUrl &url, WantedCopy wanted, const std::atomic<bool> &stop);
/// What a message calls the ontology at `url`.
QString titleOfOntology(const QUrl &url);

} // namespace sowl
