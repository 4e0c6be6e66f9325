#pragma once

#include "crawler/base/Request.h"

namespace sowl {

/// The value of the `Accept` header.
inline std::string acceptedTypes(Wanted wanted)
{
    if (wanted == Wanted::Context)
        return "application/ld+json, application/json;q=0.9, */*;q=0.1";
    const std::string rdf = "text/turtle, application/rdf+xml;q=0.95, application/n-triples;q=0.9, "
                            "application/ld+json;q=0.85, application/trig;q=0.8, application/n-quads;q=0.8, "
                            "text/n3;q=0.7, application/turtle;q=0.7, application/x-turtle;q=0.7, text/rdf+n3;q=0.7, "
                            "application/rdf+n3;q=0.7";
    return wanted == Wanted::RdfAlone ? rdf : rdf + ", text/html;q=0.5, application/xhtml+xml;q=0.5, */*;q=0.1";
}

} // namespace sowl
