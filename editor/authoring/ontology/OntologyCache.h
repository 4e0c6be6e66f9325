#pragma once

#include "editor/authoring/ontology/WebRequest.h"

#include <QDateTime>

// Ontologies from the web, kept in the user's cache folder. Any thread may use it, and a fault only costs a download.
namespace sowl {

struct OntologyCopy
{
    WebAnswer answer;
    QDateTime confirmed; ///< When its host last gave it, or said that it was unchanged.

    /// Whether it is not worth asking the host yet.
    bool isRecent() const;
};

/// Null if there is none.
std::shared_ptr<const OntologyCopy> cachedOntology(const QUrl &url);
/// Makes room by dropping the oldest copies.
void cacheOntology(const QUrl &url, const WebAnswer &answer);

} // namespace sowl
