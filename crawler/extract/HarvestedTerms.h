#pragma once

#include "crawler/harvest/ExtractorInput.h"

namespace sowl {

struct Plan;

/// Makes what was found of the document at `url` fit to be written, and leaves out the triples that cannot be. Its
/// blank nodes get labels that no other finding has, and that stay while it does.
void settleTerms(Extracted &extracted, std::string_view url, std::string_view extractor, const Plan &plan,
                 std::optional<size_t> piece = {});

/// The part of `iri` that is a namespace of schema.org, or nothing.
std::string_view schemaOrgPartOf(std::string_view iri);

} // namespace sowl
