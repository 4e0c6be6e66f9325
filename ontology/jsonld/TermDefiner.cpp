#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/jsonld/ContextProcessor.h"

namespace sowl::jsonld {
namespace {

bool isIri(std::string_view text)
{
    return !schemeOf(text).empty();
}

bool protectionOf(const Value &holder, bool byDefault)
{
    const Value *flag = holder.find("@protected");
    if (flag && !flag->isBoolean())
        refuse("invalid @protected value", holder.key);
    return flag ? flag->isTrue() : byDefault;
}

/// Each term's entry in the local context is a member, whose key is the term.
class TermDefiner
{
public:
    TermDefiner(ContextProcessor &processor, const std::shared_ptr<Context> &result, const Value &local,
                const Source &source, bool overridesProtected)
        : m_processor(processor), m_reading(processor.reading()), m_result(result), m_local(local), m_source(source),
          m_overridesProtected(overridesProtected), m_protects(protectionOf(local, false)),
          m_states(local.items.size(), State::Waiting)
    {
    }

    void defineAll()
    {
        for (const Value &entry : m_local.items) {
            if (!Keywords{Keyword::Base, Keyword::Direction, Keyword::Language, Keyword::Propagate, Keyword::Protected,
                          Keyword::Version, Keyword::Vocab}
                     .has(keywordNamed(entry.key)))
                define(entry);
        }
    }

private:
    enum class State : uint8_t { Waiting, Begun, Done };

    State &stateOf(const Value &entry) { return m_states[size_t(&entry - m_local.items.data())]; }

    void define(const Value &entry)
    {
        if (stateOf(entry) == State::Done)
            return;
        if (std::exchange(stateOf(entry), State::Begun) == State::Begun)
            refuse("cyclic IRI mapping", entry.key);
        const auto depth = m_processor.descend();
        m_reading.spend(sizeof(TermDefinition) + entry.key.size() + entry.text.size());
        if (isDefinable(entry)) {
            std::shared_ptr<const TermDefinition> previous = m_result->shared(entry.key);
            if (previous)
                m_result->set(entry.key, nullptr);
            std::shared_ptr<const TermDefinition> term = definitionOf(entry);
            if (previous && previous->isProtected && !m_overridesProtected) {
                if (!term || !term->meansTheSameAs(*previous))
                    refuse("protected term redefinition", entry.key);
                term = std::move(previous);
            }
            m_result->set(entry.key, std::move(term));
        }
        stateOf(entry) = State::Done;
    }

    bool isDefinable(const Value &entry) const
    {
        if (entry.key.empty())
            refuse("invalid term definition", entry.key);
        const Keyword keyword = keywordNamed(entry.key);
        if (keyword == Keyword::Not)
            return !looksLikeKeyword(entry.key);
        const auto suitsType = [](const Value &member) {
            return member.key == "@protected" || (member.key == "@container" && member.is("@set"));
        };
        if (keyword != Keyword::Type || m_reading.isVersion10() || !entry.isObject() || entry.items.empty()
            || !std::ranges::all_of(entry.items, suitsType))
            refuse("keyword redefinition", entry.key);
        return true;
    }

    /// Defines first what the text depends on.
    std::string expand(std::string_view text)
    {
        if (!looksLikeKeyword(text)) {
            defineIfLocal(text);
            if (!m_result->find(text))
                defineIfLocal(prefixOf(text));
        }
        return expandIri(m_reading, *m_result, text, RelativeTo::Vocabulary);
    }

    void defineIfLocal(std::string_view term)
    {
        if (const Value *entry = term.empty() || looksLikeKeyword(term) ? nullptr : m_local.find(term))
            define(*entry);
    }

    /// Null if the term is to stay undefined.
    std::shared_ptr<const TermDefinition> definitionOf(const Value &entry)
    {
        if (!entry.isNull() && !entry.isString() && !entry.isObject())
            refuse("invalid term definition", entry.key);
        for (const Value &member : entry.items) {
            m_reading.spend(member.text.size());
            const Keyword keyword = keywordNamed(member.key);
            constexpr Keywords always{Keyword::Id, Keyword::Reverse, Keyword::Container, Keyword::Language,
                                      Keyword::Type};
            constexpr Keywords newer{Keyword::Context, Keyword::Direction, Keyword::Index,
                                     Keyword::Nest,    Keyword::Prefix,    Keyword::Protected};
            if (!always.has(keyword) && (!newer.has(keyword) || m_reading.isVersion10()))
                refuse("invalid term definition", entry.key);
        }
        const auto term = std::make_shared<TermDefinition>();
        term->isProtected = protectionOf(entry, m_protects);
        readType(*term, entry);
        if (!(entry.find("@reverse") ? readReverse(*term, entry) : readIri(*term, entry)))
            return nullptr;
        readContainer(*term, entry);
        readIndex(*term, entry);
        readContext(*term, entry);
        readLanguage(*term, entry);
        readNestAndPrefix(*term, entry);
        return term;
    }

    void readType(TermDefinition &term, const Value &entry)
    {
        const Value *type = entry.find("@type");
        if (!type)
            return;
        if (type->isString())
            term.type = expand(type->text);
        if (!isIri(term.type) && !isOneOf(term.type, {"@id", "@vocab"})
            && (m_reading.isVersion10() || !isOneOf(term.type, {"@json", "@none"})))
            refuse("invalid type mapping", entry.key);
    }

    bool readReverse(TermDefinition &term, const Value &entry)
    {
        const Value &reverse = *entry.find("@reverse");
        const Value *container = entry.find("@container");
        if (entry.find("@id") || entry.find("@nest"))
            refuse("invalid reverse property", entry.key);
        if (reverse.isString() && looksLikeKeyword(reverse.text))
            return false;
        if (reverse.isString())
            term.iri = expand(reverse.text);
        if (!isIri(term.iri) && !isBlank(term.iri))
            refuse("invalid IRI mapping", entry.key);
        if (container && !container->isNull() && !container->is("@set") && !container->is("@index"))
            refuse("invalid reverse property", entry.key);
        term.isReverse = true;
        return true;
    }

    bool readIri(TermDefinition &term, const Value &entry)
    {
        const std::string &name = entry.key;
        const Value *id = entry.isObject() ? entry.find("@id") : &entry;
        if (!id || id->is(name)) {
            term.iri = impliedIri(name);
            term.isPrefix = m_reading.isVersion10();
            return true;
        }
        if (id->isNull())
            return true;
        if (id->isString() && looksLikeKeyword(id->text) && keywordNamed(id->text) == Keyword::Not)
            return false;
        if (id->isString())
            term.iri = expand(id->text);
        if (keywordNamed(term.iri) == Keyword::Not && !isIri(term.iri) && !isBlank(term.iri))
            refuse("invalid IRI mapping", name);
        if (term.iri == "@context")
            refuse("invalid keyword alias", name);

        if (m_reading.isVersion10()) {
            term.isPrefix = true;
        } else if (contains(name, '/') || name.find(':', 1) < name.size() - 1) {
            // A term that looks like an IRI may not mean another one.
            stateOf(entry) = State::Done;
            if (expand(name) != term.iri)
                refuse("invalid IRI mapping", name);
        } else if (entry.isString() && !contains(name, ':')) {
            term.isPrefix = isBlank(term.iri) || contains(std::string_view(":/?#[]@"), term.iri.back());
        }
        return true;
    }

    std::string impliedIri(const std::string &name)
    {
        if (name.find(':', 1) != std::string::npos) {
            const std::string_view prefix = prefixOf(name);
            defineIfLocal(prefix);
            const TermDefinition *space = m_result->find(prefix);
            m_reading.spend(space ? space->iri.size() : 0);
            return space ? space->iri + name.substr(prefix.size() + 1) : name;
        }
        std::string iri = expandIri(m_reading, *m_result, name, RelativeTo::Vocabulary);
        if (name != "@type" && !m_result->defaults.vocabulary)
            refuse("invalid IRI mapping", name);
        return iri;
    }

    void readContainer(TermDefinition &term, const Value &entry) const
    {
        const Value *container = entry.find("@container");
        if (!container || (term.isReverse && container->isNull()))
            return;
        Keywords &kinds = term.container;
        for (const Value &kind : container->each())
            kinds.add(kind.isString() ? keywordNamed(kind.text) : Keyword::Not);
        const auto fits = [&](Keywords allowed) { return kinds.areAmong(allowed); };
        const bool isValid =
            m_reading.isVersion10()
                ? container->isString() && fits({Keyword::List, Keyword::Set, Keyword::Index, Keyword::Language})
                : fits({Keyword::List}) || fits({Keyword::Set, Keyword::Graph, Keyword::Id})
                      || fits({Keyword::Set, Keyword::Graph, Keyword::Index}) || fits({Keyword::Set, Keyword::Type})
                      || fits({Keyword::Set, Keyword::Language});
        if (!isValid)
            refuse("invalid container mapping", entry.key);
        if (!kinds.has(Keyword::Type))
            return;
        if (term.type.empty())
            term.type = "@id";
        if (!isOneOf(term.type, {"@id", "@vocab"}))
            refuse("invalid type mapping", entry.key);
    }

    void readIndex(TermDefinition &term, const Value &entry)
    {
        const Value *index = entry.find("@index");
        if (!index)
            return;
        if (!term.container.has(Keyword::Index) || !index->isString() || !isIri(expand(index->text)))
            refuse("invalid term definition", entry.key);
        term.index = index->text;
    }

    void readContext(TermDefinition &term, const Value &entry)
    {
        term.context = entry.find("@context");
        if (!term.context)
            return;
        term.source = m_source;
        m_reading.spend(m_source.url.size());
        try {
            m_processor.apply(m_result, *term.context, m_source, {.overridesProtected = true, .isCheck = true});
        } catch (Error &error) {
            if (!error.message.endsWith(QLatin1String("(invalid scoped context)")))
                error.message = Tr::tr("in the context of “%1”, %2 (%3)")
                                    .arg(excerpt(entry.key), error.message, QLatin1String("invalid scoped context"));
            throw;
        }
    }

    static void readLanguage(TermDefinition &term, const Value &entry)
    {
        if (entry.find("@type"))
            return;
        if (const Value *language = entry.find("@language")) {
            if (!language->isNull() && !language->isString())
                refuse("invalid language mapping", entry.key);
            term.language = language->isNull() ? std::string() : language->text;
        }
        if (const Value *direction = entry.find("@direction"))
            term.direction = directionOf(*direction);
    }

    static void readNestAndPrefix(TermDefinition &term, const Value &entry)
    {
        if (const Value *nest = entry.find("@nest")) {
            if (!nest->isString() || !Keywords{Keyword::Not, Keyword::Nest}.has(keywordNamed(nest->text)))
                refuse("invalid @nest value", entry.key);
            term.nest = nest->text;
        }
        if (const Value *prefix = entry.find("@prefix")) {
            if (!prefix->isBoolean())
                refuse("invalid @prefix value", entry.key);
            term.isPrefix = prefix->isTrue();
            if (contains(entry.key, ':') || contains(entry.key, '/')
                || (term.isPrefix && keywordNamed(term.iri) != Keyword::Not))
                refuse("invalid term definition", entry.key);
        }
    }

    ContextProcessor &m_processor;
    ReadState &m_reading;
    const std::shared_ptr<Context> &m_result;
    const Value &m_local;
    const Source &m_source;
    bool m_overridesProtected;
    bool m_protects;
    std::vector<State> m_states; ///< For each entry.
};

} // namespace

void defineTerms(ContextProcessor &processor, const std::shared_ptr<Context> &result, const Value &local,
                 const Source &source, bool overridesProtected)
{
    TermDefiner(processor, result, local, source, overridesProtected).defineAll();
}

} // namespace sowl::jsonld
