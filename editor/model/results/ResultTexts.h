#pragma once

#include "editor/model/records/CrawlResult.h"

// How the panels spell and speak of a result.
namespace sowl {

/// `own`, and the usual prefixes of other vocabularies that the triples use. A harvest brings terms that no scenario
/// has imported.
Prefixes prefixesFor(const std::vector<Triple> &triples, Prefixes own);
/// With a prefix, or without the base.
QString shortNameIn(const CrawlResult &result, const std::string &iri);
/// A literal's text, or a short name.
QString spelledIn(const CrawlResult &result, const Term &term);

/// A sentence if the run made more triples than are kept, else nothing.
QString cutOf(const CrawlResult &result);
/// Sentences on all that makes it less than the whole site's data, and so a count on it too low.
QString gapsOf(const CrawlResult &result);

} // namespace sowl
