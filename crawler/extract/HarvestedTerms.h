#pragma once

#include "crawler/harvest/Specimen.h"

namespace sowl {

struct Plan;

/// Makes the crop of the document at `url` fit to be written, and leaves out the triples that cannot be. Its blank
/// nodes get labels that no other crop has, and that stay while it does.
void settleTerms(Crop &crop, std::string_view url, std::string_view extractor, const Plan &plan);

/// The part of `iri` that is a namespace of schema.org, or nothing.
std::string_view schemaOrgPartOf(std::string_view iri);

} // namespace sowl
