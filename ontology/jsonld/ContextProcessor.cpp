#include "ontology/jsonld/ContextProcessor.h"

#include "ontology/Iri.h"
#include "ontology/IriReference.h"
#include "ontology/jsonld/SchemaOrg.h"

#include <mutex>

namespace sowl::jsonld {
namespace {

constexpr size_t mostRemoteContexts = 32;
constexpr size_t mostDepth = 100;
/// Results that are kept for the next nodes of the document.
constexpr size_t mostRemembered = 1000;

struct CachedContext
{
    /// What was loaded, in order, and by which address. The context holds only for a document that is given the same.
    std::vector<std::pair<std::string, RemoteContext>> ingredients;
    ContextPointer context;
    size_t bytes = 0;
};

/// Remote contexts as they were processed for earlier documents. Any thread may use it.
class ContextCache
{
public:
    /// Null if there is none.
    std::shared_ptr<const CachedContext> find(const ContextKey &key)
    {
        const std::lock_guard lock(m_mutex);
        const auto found = m_entries.find(key);
        return found == m_entries.end() ? nullptr : found->second;
    }

    void add(const ContextKey &key, CachedContext entry)
    {
        constexpr size_t mostBytes = 32 << 20;
        if (entry.bytes > mostBytes)
            return;
        const std::lock_guard lock(m_mutex);
        // Entries hold those below them, so dropping only some might free nothing.
        if (m_bytes + entry.bytes > mostBytes) {
            m_entries.clear();
            m_bytes = 0;
        }
        m_bytes += entry.bytes;
        m_entries[key] = std::make_shared<const CachedContext>(std::move(entry));
    }

private:
    std::mutex m_mutex;
    std::map<ContextKey, std::shared_ptr<const CachedContext>> m_entries;
    size_t m_bytes = 0; ///< Of all that was put in since it was last emptied.
} cache;

template<typename Map>
void remember(Map &map, typename Map::key_type key, typename Map::mapped_type value)
{
    if (map.size() == mostRemembered)
        map.clear();
    map.emplace(std::move(key), std::move(value));
}

Error unloadable(const std::string &url, const Error &cause)
{
    return {
        Tr::tr("the context %1 cannot be loaded: %2 (loading remote context failed)").arg(excerpt(url), cause.message),
        0, cause.reason};
}

std::string addressOf(const std::string &reference, const Source &source)
{
    // Pages often leave the scheme out.
    if (isSchemaOrg("https://" + reference))
        return schemaOrgContext().url;
    std::string url = resolveIri(reference, source.url);
    const auto isFile = [](std::string_view address) { return equalIgnoringCase(schemeOf(address), "file"); };
    if (schemeOf(url).empty())
        refuse("loading document failed", reference);
    if (isFile(url) && !isFile(source.url))
        throw unloadable(url, {Tr::tr("a document from the web may not read a file")});
    return url;
}

} // namespace

QScopedValueRollback<size_t> ContextProcessor::descend()
{
    if (m_depth >= mostDepth)
        throw Error{Tr::tr("contexts or their terms depend on each other too deeply (context overflow)")};
    return QScopedValueRollback(m_depth, m_depth + 1);
}

ContextPointer ContextProcessor::apply(const ContextPointer &active, const Value &local, const Source &source,
                                       Options options)
{
    const auto depth = descend();
    if (const Value *propagate = local.find("@propagate"); propagate && propagate->isBoolean())
        options.propagates = propagate->isTrue();

    ContextPointer result = active;
    std::shared_ptr<Context> own; // `result`, while nothing else has seen it.
    const auto changeable = [&]() -> const std::shared_ptr<Context> & {
        if (own != result)
            result = own = layerAbove(result);
        return own;
    };
    if (!options.propagates && !active->defaults.previous)
        changeable()->defaults.previous = active;

    for (const Value &part : local.each()) {
        m_reading.spend(sizeof(Value));
        if (part.isNull()) {
            if (!options.overridesProtected && result->hasProtectedTerms())
                refuse("invalid context nullification", "@context");
            const ContextPointer previous = std::exchange(result, Context::initial())->defaults.previous;
            if (!options.propagates)
                changeable()->defaults.previous = previous;
        } else if (part.isString()) {
            m_reading.spend(part.text.size() + source.url.size());
            result = applyRemote(result, addressOf(part.text, source), options);
            own.reset();
        } else if (part.isObject()) {
            applyDefinition(changeable(), part, source, options);
        } else {
            refuse("invalid local context", "@context");
        }
    }
    return result;
}

ContextPointer ContextProcessor::applyScoped(const ContextPointer &active, const TermDefinition *term, Options options)
{
    if (!term || !term->context)
        return active;
    const std::tuple key(active, term->context, options.overridesProtected, options.propagates);
    if (const auto found = m_scoped.find(key); found != m_scoped.end())
        return found->second.context;
    ContextPointer result = apply(active, *term->context, term->source, options);
    remember(m_scoped, key, {result, term->source.document});
    return result;
}

ContextPointer ContextProcessor::applyRemote(const ContextPointer &active, const std::string &url, Options options)
{
    if (options.isCheck || !m_open.empty())
        return processRemote(active, url, options);
    const ContextKey key{active, url, options.overridesProtected, m_reading.isVersion10()};
    if (const auto found = m_remote.find(key); found != m_remote.end())
        return found->second;

    const auto isUnchanged = [this](const std::pair<std::string, RemoteContext> &ingredient) {
        const RemoteContext &then = ingredient.second;
        const RemoteContext &now = load(ingredient.first).remote;
        return now.url == then.url && (now.text == then.text || *now.text == *then.text);
    };
    const std::shared_ptr<const CachedContext> cached = active->isCached ? cache.find(key) : nullptr;
    if (cached && std::ranges::all_of(cached->ingredients, isUnchanged)) {
        remember(m_remote, key, cached->context);
        return cached->context;
    }

    m_ingredients.clear();
    m_dependsOnDocument = false;
    const size_t spentBefore = m_reading.spent();
    const std::shared_ptr<Context> result = layerAbove(processRemote(active, url, options));
    result->isCached = active->isCached && !m_dependsOnDocument;
    if (result->isCached) {
        CachedContext entry{{}, result, m_reading.spent() - spentBefore};
        for (const std::string &address : m_ingredients) {
            constexpr size_t growthByParsing = 8;
            const RemoteContext &remote = m_loaded.at(address).remote;
            entry.ingredients.emplace_back(address, remote);
            entry.bytes += address.size() + remote.text->size() * growthByParsing;
        }
        cache.add(key, std::move(entry));
    }
    remember(m_remote, key, result);
    return result;
}

ContextPointer ContextProcessor::processRemote(const ContextPointer &active, const std::string &url, Options options)
{
    if (contains(m_open, url)) {
        if (options.isCheck)
            return active;
        refuse(m_reading.isVersion10() ? "recursive context inclusion" : "context overflow", url);
    }
    const Source source = sourceAt(url);
    options.isRemote = true;
    options.propagates = true;
    m_open.push_back(url);
    ContextPointer result = apply(active, *source.document->find("@context"), source, options);
    m_open.pop_back();
    return result;
}

void ContextProcessor::applyDefinition(const std::shared_ptr<Context> &result, const Value &local, const Source &source,
                                       Options options)
{
    if (const Value *version = local.find("@version")) {
        if (version->kind != Value::Kind::Number || canonicalJson(*version) != "1.1")
            refuse("invalid @version value", version->key);
        if (m_reading.isVersion10())
            refuse("processing mode conflict", version->key);
    }
    for (const char *key : {"@import", "@direction", "@propagate"}) {
        if (m_reading.isVersion10() && local.find(key))
            refuse("invalid context entry", key);
    }
    if (local.find("@import")) {
        const Source merged = withImport(local, source);
        return applyDefinition(result, *merged.document, merged, options);
    }

    if (const Value *base = local.find("@base"); base && !options.isRemote)
        setBase(*result, *base);
    if (const Value *vocabulary = local.find("@vocab")) {
        setVocabulary(*result, *vocabulary);
        result->defaults.leansOnSchemaOrg = options.isRemote && source.url == schemaOrgContext().url;
    }
    if (const Value *language = local.find("@language")) {
        if (!language->isNull() && !language->isString())
            refuse("invalid default language", language->key);
        m_reading.spend(language->text.size());
        result->defaults.language = language->isNull() ? std::string() : language->text;
    }
    if (const Value *direction = local.find("@direction"))
        result->defaults.direction = directionOf(*direction);
    if (const Value *propagate = local.find("@propagate"); propagate && !propagate->isBoolean())
        refuse("invalid @propagate value", propagate->key);
    defineTerms(*this, result, local, source, options.overridesProtected);
}

Source ContextProcessor::withImport(const Value &local, const Source &source)
{
    const Value &import = *local.find("@import");
    if (!import.isString())
        refuse("invalid @import value", import.key);
    const std::string url = addressOf(import.text, source);
    const Value &imported = *sourceAt(url).document->find("@context");
    if (!imported.isObject())
        refuse("invalid remote context", url);
    if (imported.find("@import"))
        refuse("invalid context entry", import.key);

    const auto merged = std::make_shared<Value>(Value{Value::Kind::Object});
    std::ranges::set_union(local.items, imported.items, std::back_inserter(merged->items), {}, &Value::key,
                           &Value::key);
    std::erase_if(merged->items, [](const Value &member) { return member.key == "@import"; });
    m_reading.spend(canonicalJson(*merged).size());
    return {merged, source.url};
}

void ContextProcessor::setBase(Context &result, const Value &base)
{
    m_dependsOnDocument = true;
    const std::string current = result.defaults.base.value_or(m_reading.options().base);
    if (!base.isNull() && (!base.isString() || (current.empty() && schemeOf(base.text).empty())))
        refuse("invalid base IRI", base.key);
    m_reading.spend(current.size() + base.text.size());
    result.defaults.base = base.isNull() ? std::string() : resolveIri(base.text, current);
}

void ContextProcessor::setVocabulary(Context &result, const Value &vocabulary)
{
    if (result.defaults.leansOnSchemaOrg && !isSchemaOrg(vocabulary.text)) {
        m_dependsOnDocument = true;
        m_reading.warn(Tr::tr("a context sets “@vocab” after schema.org's, so plain names are no longer read as "
                              "schema.org's terms"));
    }
    if (vocabulary.isNull())
        return result.defaults.vocabulary.reset();
    const bool isRelative = schemeOf(vocabulary.text).empty() && !isBlank(vocabulary.text);
    m_dependsOnDocument |= isRelative;
    std::string iri = expandIri(m_reading, result, vocabulary.text, RelativeTo::VocabularyOrBase);
    if (!vocabulary.isString() || (isRelative && m_reading.isVersion10()) || iri.starts_with('@'))
        refuse("invalid vocab mapping", vocabulary.key);
    if (isSchemaOrg(iri) && iri.ends_with(".org")) {
        m_dependsOnDocument = true;
        iri += m_reading.isOfPage() ? "/" : "";
    }
    result.defaults.vocabulary = std::move(iri);
}

std::shared_ptr<Context> ContextProcessor::layerAbove(const ContextPointer &below)
{
    const Context::Defaults &copied = below->defaults;
    m_reading.spend(sizeof(Context) + copied.language.size() + (copied.base ? copied.base->size() : 0)
                    + (copied.vocabulary ? copied.vocabulary->size() : 0));
    return Context::above(below);
}

ContextProcessor::LoadedContext &ContextProcessor::load(const std::string &url)
{
    if (const auto found = m_loaded.find(url); found != m_loaded.end())
        return found->second;
    if (m_loaded.size() == mostRemoteContexts)
        throw Error{
            Tr::tr("the document needs more than %1 other contexts (context overflow)").arg(mostRemoteContexts)};
    const LoadContext &loadContext = m_reading.options().loadContext;
    if (!isSchemaOrg(url) && !loadContext)
        throw unloadable(url, {Tr::tr("only schema.org's is known here")});
    Result<RemoteContext> remote = isSchemaOrg(url) ? schemaOrgContext() : loadContext(url);
    if (!remote)
        throw unloadable(url, remote.error());
    m_reading.allowFor(remote->text->size());
    return m_loaded[url] = {std::move(*remote)};
}

Source ContextProcessor::sourceAt(const std::string &url)
{
    LoadedContext &loaded = load(url);
    if (!contains(m_ingredients, url))
        m_ingredients.push_back(url);
    if (!loaded.document) {
        Result<Value> parsed = parseJson(*loaded.remote.text);
        if (!parsed)
            throw unloadable(url, parsed.error());
        if (!parsed->find("@context"))
            refuse("invalid remote context", url);
        loaded.document = std::make_shared<const Value>(std::move(*parsed));
    }
    return {loaded.document, loaded.remote.url};
}

} // namespace sowl::jsonld
