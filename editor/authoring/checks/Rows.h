#pragma once

#include "editor/authoring/checks/TracedTriples.h"

namespace sowl {

/// What one element of a page says of an individual. It points into the triples.
struct Row
{
    const Term *iri = nullptr;
    const SeenPage *page = nullptr;
    NodeId node = 0;
    std::optional<size_t> triple;                         ///< The first of its own that is no repeat.
    std::map<uint32_t, std::vector<const Term *>> values; ///< By step, without minted IRIs.
};

struct RowsOfIndividual
{
    std::vector<Row> rows;
    std::vector<Row> otherPages; ///< One for each page that its rows lead to.
};

/// By the `onto-elem` step, and then by the IRI.
std::map<Path, std::map<std::string_view, RowsOfIndividual>> rowsOf(const TracedTriples &traced);

bool isMintedIri(std::string_view iri, const Plan &plan);

} // namespace sowl
