#pragma once

#include "crawler/harvest/embedded/MarkupPass.h"

namespace sowl::embedded {

/// The attribute in which a `meta` element names Open Graph properties, if it does: `property`, or else `name`.
std::optional<std::string_view> openGraphNamesOf(const Document &document, NodeId meta);

/// Adds what RDFa makes of these `meta` elements, which are in document order, and nothing else.
void addOpenGraph(MarkupPass &pass, const std::vector<NodeId> &metas);

/// Replaces each `rdfa:copy` with what its `rdfa:Pattern` says (HTML+RDFa 1.1, 3.5).
void copyPatterns(MarkupPass &pass);

} // namespace sowl::embedded
