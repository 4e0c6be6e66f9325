#pragma once

#include "ontology/jsonld/Context.h"

namespace sowl::jsonld {

struct Property;

/// A node, a value or a list in JSON-LD's expanded form.
struct Expanded
{
    Keywords keywords; ///< Those that it has.
    Value::Kind valueKind = Value::Kind::Null;
    Direction direction = Direction::None;
    std::string text; ///< Its `@id` or `@value`.
    std::string language;
    std::vector<std::string> types;
    std::vector<Property> properties; ///< One may stand several times.

    bool has(Keyword keyword) const { return keywords.has(keyword); }
    bool isNode() const { return !keywords.hasAny({Keyword::Value, Keyword::List}); }
};

struct Property
{
    Keyword keyword = Keyword::Not; ///< `List`, `Set`, `Graph` and `Included` have no IRI; `Reverse` has one.
    std::string iri;
    std::vector<Expanded> values;
};

/// Deserialize JSON-LD to RDF (JSON-LD 1.1 API, 8.1). Nodes are not merged first, so a triple may come twice.
void emitQuads(ReadState &reading, const std::vector<Expanded> &nodes, const QuadSink &sink);

} // namespace sowl::jsonld
