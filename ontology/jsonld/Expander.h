#pragma once

#include "ontology/jsonld/ContextProcessor.h"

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

/// Expansion (JSON-LD 1.1 API, 5.1). A `property` is the key that a value stands under, or `@graph` at the top.
class Expander
{
public:
    using Items = std::vector<Expanded>;

    /// `prefixes` may be null.
    Expander(ReadState &reading, std::shared_ptr<const Value> document, Prefixes *prefixes);

    Items expandAll();

private:
    /// Null is no items, and no array.
    struct Outcome
    {
        Items items;
        bool isArray = false;
    };

    /// An object whose entries are being read.
    struct Draft
    {
        ContextPointer typeContext; ///< Without the contexts of its own types.
        bool isJson = false;
        bool hasTypeArray = false;
        bool hasSetArray = false;
        bool hasUnfilledId = false;
        Expanded result;
    };

    Outcome expand(const ContextPointer &context, std::string_view property, const Value &element,
                   bool isFromMap = false);
    Outcome expandArray(const ContextPointer &context, std::string_view property, std::span<const Value> elements,
                        bool isFromMap);
    Expanded expandScalar(const Context &context, std::string_view property, const Value &scalar);
    ContextPointer contextFor(const ContextPointer &outer, std::string_view property, const Value &object,
                              bool isFromMap);
    ContextPointer applyTypes(Draft &draft, const Value &object);
    void readEntries(Draft &draft, const ContextPointer &context, std::string_view property, const Value &object);
    void readNested(Draft &draft, const ContextPointer &context, const Value &entry);
    void readKeyword(Draft &draft, const ContextPointer &context, std::string_view property, Keyword keyword,
                     const Value &entry);
    void readTypes(Draft &draft, const Value &entry);
    void readReverse(Expanded &result, const ContextPointer &context, const Value &entry);
    void readProperty(Expanded &result, const ContextPointer &context, const Value &entry);
    Items expandLanguageMap(const Context &context, const TermDefinition &term, const Value &map);
    Items expandIndexMap(const ContextPointer &context, const TermDefinition &term, const Value &map);
    void addIndex(Expanded &item, const Context &context, const TermDefinition &term, const std::string &index);
    Outcome finish(Draft draft, std::string_view property) const;

    // What a page's block may do and a document may not, in PageData.cpp.
    bool isSchemaOrgOfPage(const Context &context, std::string_view propertyIri = {}) const;
    /// Whether a link, `@id` or `@type` is one that the page's template left empty.
    bool isUnfilled(const Context &context, const Value &value, std::string_view propertyIri = {}) const;
    std::string linkIn(const Context &context, const std::string &text, std::string_view propertyIri = {}) const;
    void resolveReferencesIn(Items &items) const;

    ReadState &m_reading;
    ContextProcessor m_contexts;
    Source m_source;
    Prefixes *m_prefixes; ///< Until the first context has filled it.
};

} // namespace sowl::jsonld
