// Objects whose keys are languages, indexes, types or ids (JSON-LD 1.1 API, 5.1.2, steps 13.7 and 13.8).

#include "ontology/jsonld/Expander.h"

namespace sowl::jsonld {
namespace {

bool isGraph(const Expanded &item)
{
    return item.has(Keyword::Graph) && item.properties.size() == 1
           && item.keywords.areAmong({Keyword::Graph, Keyword::Id, Keyword::Index});
}

} // namespace

Expander::Items Expander::expandLanguageMap(const Context &context, const TermDefinition &term, const Value &map)
{
    const Direction direction = term.direction.value_or(context.defaults.direction);
    Items items;
    for (const Value &entry : map.items) {
        const std::string language = context.keywordOf(entry.key) == Keyword::None ? std::string() : entry.key;
        for (const Value &text : entry.each()) {
            m_reading.spend(language.size());
            if (text.isString())
                items.push_back({{Keyword::Value}, text.kind, direction, text.text, language});
            else if (!text.isNull())
                refuse("invalid language map value", map.key);
        }
    }
    return items;
}

Expander::Items Expander::expandIndexMap(const ContextPointer &context, const TermDefinition &term, const Value &map)
{
    const bool holdsNodes = term.container.hasAny({Keyword::Id, Keyword::Type});
    const ContextPointer &outer = holdsNodes && context->defaults.previous ? context->defaults.previous : context;
    Items items;
    for (const Value &entry : map.items) {
        const ContextPointer inner =
            term.container.has(Keyword::Type) ? m_contexts.applyScoped(outer, outer->find(entry.key), {}) : outer;
        const bool hasIndex = context->keywordOf(entry.key) != Keyword::None;
        for (Expanded &item : expandArray(inner, map.key, entry.each(), true).items) {
            if (term.container.has(Keyword::Graph) && !isGraph(item))
                item = graphOf(std::move(item));
            if (hasIndex)
                addIndex(item, *context, term, entry.key);
            items.push_back(std::move(item));
        }
    }
    return items;
}

/// A plain `@index` has no meaning in RDF.
void Expander::addIndex(Expanded &item, const Context &context, const TermDefinition &term, const std::string &index)
{
    if (term.index.empty() && term.container.has(Keyword::Index))
        return;
    if (!item.isNode())
        refuse("invalid value object", index);
    m_reading.spend(index.size());
    if (!term.index.empty()) {
        Property property{Keyword::Not, expandIri(m_reading, context, term.index, RelativeTo::Vocabulary)};
        property.values.push_back(expandScalar(context, term.index, Value{Value::Kind::String, index}));
        item.properties.push_back(std::move(property));
    } else if (term.container.has(Keyword::Type)) {
        item.types.push_back(expandIri(m_reading, context, index, RelativeTo::VocabularyOrBase));
        item.keywords.add(Keyword::Type);
    } else if (!item.has(Keyword::Id)) {
        item.text = expandIri(m_reading, context, index, RelativeTo::Base);
        item.keywords.add(Keyword::Id);
    }
}

} // namespace sowl::jsonld
