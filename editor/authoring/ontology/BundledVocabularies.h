#pragma once

#include "editor/authoring/scenario/Catalogue.h"

#include <QUrl>

// The vocabularies of which the programs hold a copy. It stands in for their usual addresses, which are never asked.
namespace sowl {

/// The most useful first.
std::vector<const CatalogueEntry *> bundledVocabularies();
/// Null unless `url` is the namespace of one, or a usual address of its file.
const CatalogueEntry *bundledVocabularyAt(const QUrl &url);
/// N-Quads, for an address that has a bundled vocabulary.
QByteArray bundledCopyOf(const QUrl &url);

} // namespace sowl
