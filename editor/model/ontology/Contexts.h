#pragma once

#include "editor/model/ontology/OntologyLoader.h"
#include "ontology/jsonld/JsonLd.h"

namespace sowl {

/// Gets the contexts that the JSON-LD ontology at `importer` names, under the rules and in the cache of ontologies.
/// It waits, so it is not for the GUI thread; `stop` ends that.
LoadContext contextLoaderFor(const QUrl &importer, OntologyLoader::Wish wish, const std::atomic<bool> &stop);

/// The whole of a plain file, if it is no larger than an ontology may be.
Result<QByteArray> readOntologyFile(const QUrl &url);

} // namespace sowl
