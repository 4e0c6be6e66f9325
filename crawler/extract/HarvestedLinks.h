#pragma once

#include "crawler/extract/PageRun.h"

#include <span>

// Where a harvest goes on from a document.
namespace sowl {

/// A request that the document has led to. `caller` is the id of the `harvest` step.
Visit visitFrom(const PageRun &run, uint32_t caller, size_t templateIndex, std::string_view url);

/// Whether its property is one that is followed, and the documents that it names lie few enough hops away.
bool isFollowed(const PageRun &run, const Triple &triple);
/// The documents that such triples name.
std::vector<Visit> followedVisits(const PageRun &run, uint32_t caller, std::span<const Triple> triples);

/// The second pass: a visit for each IRI that a scenario of the user's wants to say more of.
Result<std::vector<Visit>> enrichingVisits(const PageRun &run, uint32_t caller, std::span<const Triple> triples);

} // namespace sowl
