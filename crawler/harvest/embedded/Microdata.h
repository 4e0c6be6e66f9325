#pragma once

#include "crawler/harvest/ExtractorInput.h"

namespace sowl::embedded {

/// An entry of the registry in "Microdata to RDF".
struct MicrodataVocabulary
{
    std::string prefix; ///< Of its types and its properties.
    /// For a property's name, the IRIs that it is a subproperty of or equivalent to.
    std::multimap<std::string, std::string, std::less<>> implied;
};

/// `extractMicrodata` does this with the W3C's registry.
Result<Extracted> readMicrodata(const Page &page, const std::vector<MicrodataVocabulary> &registry);

} // namespace sowl::embedded
