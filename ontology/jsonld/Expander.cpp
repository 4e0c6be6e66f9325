#include "ontology/jsonld/Expander.h"

#include "ontology/Iri.h"

namespace sowl::jsonld {
namespace {

using Items = Expander::Items;

constexpr std::string_view top = "@graph";

bool hasKey(const Context &context, const Value &object, Keyword keyword)
{
    return std::ranges::any_of(object.items,
                               [&](const Value &entry) { return context.keywordOf(entry.key) == keyword; });
}

void addProperty(Expanded &node, std::string iri, Items values, bool isReverse)
{
    if (isReverse && !std::ranges::all_of(values, &Expanded::isNode))
        refuse("invalid reverse property value", iri);
    node.properties.push_back({isReverse ? Keyword::Reverse : Keyword::Not, std::move(iri), std::move(values)});
}

const std::string &stringIn(const Value &entry, const char *code)
{
    if (!entry.isString())
        refuse(code, entry.key);
    return entry.text;
}

Expanded wrapped(Keyword keyword, Items items)
{
    Expanded wrapper{{keyword}};
    wrapper.properties.push_back({keyword, {}, std::move(items)});
    return wrapper;
}

Expanded graphOf(Expanded item)
{
    Items items;
    items.push_back(std::move(item));
    return wrapped(Keyword::Graph, std::move(items));
}

Expanded jsonLiteral(const Value &value)
{
    return {{Keyword::Value, Keyword::Type}, Value::Kind::String, {}, canonicalJson(value), {}, {"@json"}};
}

bool isGraph(const Expanded &item)
{
    return item.has(Keyword::Graph) && item.properties.size() == 1
           && item.keywords.areAmong({Keyword::Graph, Keyword::Id, Keyword::Index});
}

} // namespace

Expander::Expander(ReadState &reading, std::shared_ptr<const Value> document, Prefixes *prefixes)
    : m_reading(reading), m_contexts(reading), m_source{std::move(document), reading.options().base},
      m_prefixes(prefixes)
{
}

Expander::Items Expander::expandAll()
{
    ContextPointer context = Context::initial();
    if (const std::string &url = m_reading.options().context; !url.empty())
        context = m_contexts.apply(context, Value{Value::Kind::String, url}, m_source, {});
    Outcome outcome = expand(context, top, *m_source.document);
    const bool isOneObject = !outcome.isArray && !outcome.items.empty();
    if (isOneObject && outcome.items[0].keywords == Keywords{Keyword::Graph} && outcome.items[0].properties.size() == 1)
        return std::move(outcome.items[0].properties[0].values);
    return std::move(outcome.items);
}

Expander::Outcome Expander::expand(const ContextPointer &context, std::string_view property, const Value &element,
                                   bool isFromMap)
{
    if (element.isArray())
        return expandArray(context, property, element.items, isFromMap);
    if (element.isObject()) {
        Draft draft{contextFor(context, property, element, isFromMap)};
        readEntries(draft, applyTypes(draft, element), property, element);
        return finish(std::move(draft), property);
    }
    Outcome outcome;
    if (!element.isNull() && property != top) {
        const ContextPointer scoped = m_contexts.applyOfProperty(context, context->find(property));
        const TermDefinition *term = scoped->find(property);
        if (!term || !isOneOf(term->type, {"@id", "@vocab"}) || !isUnfilled(*scoped, element, term->iri))
            outcome.items.push_back(expandScalar(*scoped, property, element));
    }
    return outcome;
}

Expander::Outcome Expander::expandArray(const ContextPointer &context, std::string_view property,
                                        std::span<const Value> elements, bool isFromMap)
{
    const TermDefinition *term = context->find(property);
    Outcome outcome{{}, true};
    outcome.items.reserve(elements.size());
    for (const Value &element : elements) {
        m_reading.spend(property.size());
        Outcome part = expand(context, property, element, isFromMap);
        if (part.isArray && term && term->container.has(Keyword::List))
            outcome.items.push_back(wrapped(Keyword::List, std::move(part.items)));
        else
            std::ranges::move(part.items, std::back_inserter(outcome.items));
    }
    return outcome;
}

Expanded Expander::expandScalar(const Context &context, std::string_view property, const Value &scalar)
{
    static const TermDefinition undefined;
    const TermDefinition *found = context.find(property);
    const TermDefinition &term = found ? *found : undefined;
    if (scalar.isString() && isOneOf(term.type, {"@id", "@vocab"})) {
        const RelativeTo relativeTo = term.type == "@id" ? RelativeTo::Base : RelativeTo::VocabularyOrBase;
        return {
            {Keyword::Id}, {}, {}, expandIri(m_reading, context, linkIn(context, scalar.text, term.iri), relativeTo)};
    }
    Expanded value{{Keyword::Value}, scalar.kind, {}, scalar.text};
    if (!isOneOf(term.type, {"", "@id", "@vocab", "@none"})) {
        value.types.push_back(term.type);
    } else if (scalar.isString()) {
        value.language = term.language.value_or(context.defaults.language);
        value.direction = term.direction.value_or(context.defaults.direction);
    }
    m_reading.spend(term.type.size() + value.language.size());
    return value;
}

ContextPointer Expander::contextFor(const ContextPointer &outer, std::string_view property, const Value &object,
                                    bool isFromMap)
{
    const bool goesBack = outer->defaults.previous && !isFromMap && !hasKey(*outer, object, Keyword::Value)
                          && (object.items.size() != 1 || !hasKey(*outer, object, Keyword::Id));
    ContextPointer context =
        m_contexts.applyOfProperty(goesBack ? outer->defaults.previous : outer, outer->find(property));
    if (const Value *local = object.find("@context")) {
        context = m_contexts.apply(context, *local, m_source, {});
        if (m_prefixes)
            context->addPrefixesTo(*std::exchange(m_prefixes, nullptr));
    }
    return context;
}

ContextPointer Expander::applyTypes(Draft &draft, const Value &object)
{
    ContextPointer context = draft.typeContext;
    for (const Value &entry : object.items) {
        if (context->keywordOf(entry.key) != Keyword::Type)
            continue;
        std::vector<std::string_view> types;
        for (const Value &type : entry.each()) {
            if (type.isString())
                types.push_back(type.text);
        }
        draft.isJson |= !types.empty() && context->keywordOf(types.back()) == Keyword::Json;
        std::ranges::sort(types);
        for (const std::string_view type : types)
            context = m_contexts.applyScoped(context, draft.typeContext->find(type), {.propagates = false});
    }
    return context;
}

void Expander::readEntries(Draft &draft, const ContextPointer &context, std::string_view property, const Value &object)
{
    for (const Value &entry : object.items) {
        const Keyword keyword = context->keywordOf(entry.key);
        if (keyword == Keyword::Context)
            continue;
        if (keyword == Keyword::Not)
            readProperty(draft.result, context, entry);
        else if (property == "@reverse")
            refuse("invalid reverse property map", entry.key);
        else if (keyword == Keyword::Nest)
            readNested(draft, context, entry);
        else
            readKeyword(draft, context, property, keyword, entry);
    }
}

void Expander::readNested(Draft &draft, const ContextPointer &context, const Value &entry)
{
    const ContextPointer scoped = m_contexts.applyOfProperty(context, context->find(entry.key));
    for (const Value &nested : entry.each()) {
        if (!nested.isObject() || hasKey(*scoped, nested, Keyword::Value))
            refuse("invalid @nest value", entry.key);
        readEntries(draft, scoped, entry.key, nested);
    }
}

void Expander::readKeyword(Draft &draft, const ContextPointer &context, std::string_view property, Keyword keyword,
                           const Value &entry)
{
    Expanded &result = draft.result;
    const bool mayRepeat = !m_reading.isVersion10() && Keywords{Keyword::Type, Keyword::Included}.has(keyword);
    if (result.has(keyword) && !mayRepeat)
        refuse("colliding keywords", entry.key);
    switch (keyword) {
    case Keyword::Id:
        draft.hasUnfilledId = isUnfilled(*context, entry);
        if (draft.hasUnfilledId)
            return;
        result.text =
            expandIri(m_reading, *context, linkIn(*context, stringIn(entry, "invalid @id value")), RelativeTo::Base);
        break;
    case Keyword::Type:
        if (isUnfilled(*context, entry))
            return;
        readTypes(draft, entry);
        break;
    case Keyword::Value:
        if (!draft.isJson && (entry.isArray() || entry.isObject()))
            refuse("invalid value object value", entry.key);
        result.valueKind = draft.isJson ? Value::Kind::String : entry.kind;
        result.text = draft.isJson ? canonicalJson(entry) : entry.text;
        break;
    case Keyword::Language: result.language = stringIn(entry, "invalid language-tagged string"); break;
    case Keyword::Direction:
        stringIn(entry, "invalid base direction");
        result.direction = directionOf(entry);
        break;
    case Keyword::Index: stringIn(entry, "invalid @index value"); break;
    case Keyword::Reverse: readReverse(result, context, entry); break;
    case Keyword::Graph: result.properties.push_back({keyword, {}, expand(context, top, entry).items}); break;
    case Keyword::Included:
        result.properties.push_back({keyword, {}, expand(context, "@included", entry).items});
        if (!std::ranges::all_of(result.properties.back().values, &Expanded::isNode))
            refuse("invalid @included value", entry.key);
        break;
    case Keyword::List:
        if (property == top)
            return;
        [[fallthrough]];
    case Keyword::Set: {
        Outcome content = expand(context, property, entry);
        draft.hasSetArray = content.isArray;
        result.properties.push_back({keyword, {}, std::move(content.items)});
        break;
    }
    default: return;
    }
    result.keywords.add(keyword);
}

void Expander::readTypes(Draft &draft, const Value &entry)
{
    draft.hasTypeArray |= entry.isArray() || draft.result.has(Keyword::Type);
    for (const Value &type : entry.each()) {
        if (entry.isArray() && isUnfilled(*draft.typeContext, type))
            continue;
        if (!type.isString())
            refuse("invalid type value", entry.key);
        // Without a context, `Person` would become a class beside the page.
        const bool isMeaningless =
            draft.typeContext == Context::initial() && type.text.find_first_of(":/#@") == std::string::npos;
        const std::string name = linkIn(*draft.typeContext, type.text);
        draft.result.types.push_back(
            isMeaningless ? name : expandIri(m_reading, *draft.typeContext, name, RelativeTo::VocabularyOrBase));
    }
}

void Expander::readReverse(Expanded &result, const ContextPointer &context, const Value &entry)
{
    if (!entry.isObject())
        refuse("invalid @reverse value", entry.key);
    for (Expanded &map : expand(context, "@reverse", entry).items) {
        for (Property &property : map.properties)
            addProperty(result, std::move(property.iri), std::move(property.values), property.keyword == Keyword::Not);
    }
}

void Expander::readProperty(Expanded &result, const ContextPointer &context, const Value &entry)
{
    const TermDefinition *term = context->find(entry.key);
    std::string iri = expandIri(m_reading, *context, entry.key, RelativeTo::Vocabulary);
    if (iri.find(':') == std::string::npos) {
        if (!term && m_reading.wantsWarnings())
            m_reading.warn(Tr::tr("“%1” is left out, since no context says what it means").arg(excerpt(entry.key)));
        return;
    }

    const Keywords container = term ? term->container : Keywords();
    Outcome value{{}, true};
    if (term && term->type == "@json")
        value.items.push_back(jsonLiteral(entry));
    else if (entry.isObject() && container.has(Keyword::Language))
        value.items = expandLanguageMap(*context, *term, entry);
    else if (entry.isObject() && container.hasAny({Keyword::Index, Keyword::Type, Keyword::Id}))
        value.items = expandIndexMap(context, *term, entry);
    else
        value = expand(context, entry.key, entry);
    if (value.items.empty() && !value.isArray)
        return;
    if (isSchemaOrgOfPage(*context, iri))
        resolveReferencesIn(value.items);

    if (container.has(Keyword::List) && (value.isArray || !value.items.front().has(Keyword::List))) {
        Expanded list = wrapped(Keyword::List, std::exchange(value.items, {}));
        value.items.push_back(std::move(list));
    }
    if (container.has(Keyword::Graph) && !container.hasAny({Keyword::Id, Keyword::Index})) {
        for (Expanded &item : value.items)
            item = graphOf(std::move(item));
    }
    addProperty(result, std::move(iri), std::move(value.items), term && term->isReverse);
}

// Objects whose keys are languages, indexes, types or ids (steps 13.7 and 13.8).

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

Expander::Outcome Expander::finish(Draft draft, std::string_view property) const
{
    Expanded &result = draft.result;
    const Keywords keywords = result.keywords;
    if (result.has(Keyword::Value)) {
        if (!result.properties.empty()
            || !(keywords.areAmong({Keyword::Value, Keyword::Index, Keyword::Type})
                 || keywords.areAmong({Keyword::Value, Keyword::Index, Keyword::Language, Keyword::Direction})))
            refuse("invalid value object", property);
        if (result.valueKind == Value::Kind::Null)
            return {};
        if (result.has(Keyword::Language) && result.valueKind != Value::Kind::String)
            refuse("invalid language-tagged value", property);
        if (result.has(Keyword::Type)
            && (draft.hasTypeArray
                || (!draft.isJson && (schemeOf(result.types[0]).empty() || contains(result.types[0], ' ')))))
            refuse("invalid typed value", property);
    } else if (keywords.hasAny({Keyword::Set, Keyword::List})) {
        if (result.properties.size() > 1 || !keywords.areAmong({Keyword::Set, Keyword::List, Keyword::Index}))
            refuse("invalid set or list object", property);
        if (result.has(Keyword::Set))
            return {std::move(result.properties.front().values), draft.hasSetArray};
    }
    const bool isBare = result.properties.empty();
    if (isBare && draft.hasUnfilledId && keywords == Keywords())
        return {};
    if ((isBare && keywords == Keywords{Keyword::Language})
        || (property == top && (!result.isNode() || (isBare && keywords.areAmong({Keyword::Id})))))
        return {};
    Outcome outcome;
    outcome.items.push_back(std::move(result));
    return outcome;
}

} // namespace sowl::jsonld
