#pragma once

#include "ontology/Prefixes.h"
#include "ontology/Result.h"
#include "ontology/Term.h"

#include <functional>
#include <memory>

namespace sowl {

struct RemoteContext
{
    std::string url; ///< After redirects.
    std::shared_ptr<const std::string> text;
};

/// Gets a context by its absolute address, and waits. It is asked for each document, so its rules hold for each.
using LoadContext = std::function<Result<RemoteContext>(const std::string &url)>;

struct JsonLdOptions
{
    /// How `@direction` shows in RDF.
    enum class Direction { Dropped, Datatype, CompoundLiteral };

    std::string base;
    LoadContext loadContext;                   ///< Without it, only schema.org's context is known.
    std::function<void(const QString &)> warn; ///< Hears what is left out, while the rest holds. It may be unset.
    std::string context;                       ///< The address of one that applies before the document's own.
    /// Texts that differ in this share the blank nodes that they label, and no others.
    size_t part = 0;
    /// Set for a page's block, where it resolves HTML's character references. Links may then have spaces, and
    /// schema.org's data is read as search engines read it.
    std::function<std::string(std::string_view)> resolveReferences;

    // The standard's `processingMode`, `produceGeneralizedRdf` and `rdfDirection`.
    bool isVersion10 = false;
    bool keepsBlankPredicates = false; ///< As `_:label`, which no writer takes.
    Direction direction = Direction::Dropped;
};

/// Hears a triple, and the name of its graph unless that is the default one.
using QuadSink = std::function<void(Triple, const Term *graph)>;

/// JSON-LD 1.1 to RDF. After a failure the caller drops what `sink` has got. A failure of `loadContext` keeps its
/// `reason`; any other has none. A message ends with the standard's error code in brackets, if there is one.
/// `prefixes` may be null.
Failure readJsonLd(std::string_view text, const JsonLdOptions &options, const QuadSink &sink,
                   Prefixes *prefixes = nullptr);

} // namespace sowl
