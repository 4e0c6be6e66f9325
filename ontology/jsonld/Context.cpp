#include "ontology/jsonld/Context.h"

#include "ontology/Iri.h"
#include "ontology/IriReference.h"

namespace sowl::jsonld {
namespace {

constexpr size_t mostLayers = 400;

std::string expanded(const Context &context, std::string_view text, RelativeTo relativeTo, const std::string &base)
{
    if (looksLikeKeyword(text))
        return keywordNamed(text) == Keyword::Not ? std::string() : std::string(text);
    const TermDefinition *term = context.find(text);
    if (term && (relativeTo != RelativeTo::Base || keywordNamed(term->iri) != Keyword::Not))
        return term->iri;
    if (const std::string_view prefix = prefixOf(text); !prefix.empty()) {
        const TermDefinition *space = context.find(prefix);
        if (space && space->isPrefix && !space->iri.empty())
            return std::string(space->iri).append(text.substr(prefix.size() + 1));
    }
    if (isBlank(text) || !schemeOf(text).empty())
        return std::string(text);
    if (relativeTo != RelativeTo::Base && context.defaults.vocabulary)
        return std::string(*context.defaults.vocabulary).append(text);
    return relativeTo == RelativeTo::Vocabulary || base.empty() ? std::string(text) : resolveIri(text, base);
}

} // namespace

Direction directionOf(const Value &value)
{
    if (value.isNull())
        return Direction::None;
    if (!value.is("ltr") && !value.is("rtl"))
        refuse("invalid base direction", value.key);
    return value.is("ltr") ? Direction::LeftToRight : Direction::RightToLeft;
}

bool TermDefinition::meansTheSameAs(const TermDefinition &other) const
{
    const auto parts = [](const TermDefinition &term) {
        return std::tie(term.iri, term.type, term.language, term.direction, term.index, term.nest, term.container,
                        term.isPrefix, term.isReverse);
    };
    return parts(*this) == parts(other)
           && (context == other.context || (context && other.context && *context == *other.context));
}

const ContextPointer &Context::initial()
{
    static const ContextPointer empty = [] {
        const auto context = std::make_shared<Context>();
        context->isCached = true;
        return context;
    }();
    return empty;
}

std::shared_ptr<Context> Context::above(const ContextPointer &below)
{
    auto context = std::make_shared<Context>();
    context->defaults = below->defaults;
    context->m_below = below;
    context->m_layers = below->m_layers + 1;
    context->m_protectedCount = below->m_protectedCount;
    if (context->m_layers > mostLayers)
        throw Error{Tr::tr("more than %1 contexts apply at once (context overflow)").arg(mostLayers)};
    return context;
}

const std::shared_ptr<const TermDefinition> &Context::shared(std::string_view term) const
{
    for (const Context *layer = this; layer; layer = layer->m_below.get()) {
        if (const auto found = layer->m_terms.find(term); found != layer->m_terms.end())
            return found->second;
    }
    static const std::shared_ptr<const TermDefinition> none;
    return none;
}

void Context::set(const std::string &term, std::shared_ptr<const TermDefinition> definition)
{
    assert(!isCached); // Other threads may be reading such a context.
    const TermDefinition *old = find(term);
    m_protectedCount += size_t(definition && definition->isProtected) - size_t(old && old->isProtected);
    m_terms[term] = std::move(definition);
}

Keyword Context::keywordOf(std::string_view key) const
{
    const TermDefinition *term = key.starts_with('@') && looksLikeKeyword(key) ? nullptr : find(key);
    return keywordNamed(term ? term->iri : key);
}

void Context::addPrefixesTo(Prefixes &prefixes) const
{
    for (const Context *layer = this; layer; layer = layer->m_below.get()) {
        for (const auto &[name, term] : layer->m_terms) {
            if (term && term->isPrefix && find(name) == term.get() && !schemeOf(term->iri).empty())
                prefixes.set(name, escapeIri(term->iri));
        }
    }
}

std::string expandIri(ReadState &reading, const Context &context, std::string_view text, RelativeTo relativeTo)
{
    const std::string &base = context.defaults.base ? *context.defaults.base : reading.options().base;
    std::string iri = expanded(context, text, relativeTo, base);
    reading.spend(iri.size() + (relativeTo == RelativeTo::Vocabulary ? 0 : base.size()));
    return iri;
}

std::string_view prefixOf(std::string_view text)
{
    const size_t colon = text.find(':', 1);
    const bool isCompact = colon != std::string_view::npos && !isBlank(text) && !text.substr(colon).starts_with("://");
    return isCompact ? text.substr(0, colon) : std::string_view();
}

} // namespace sowl::jsonld
