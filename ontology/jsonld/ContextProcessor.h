#pragma once

#include "ontology/jsonld/Context.h"

#include <QScopedValueRollback>

namespace sowl::jsonld {

/// All that a processed remote context depends on, besides what is loaded for it.
struct ContextKey
{
    ContextPointer below;
    std::string url;
    bool overridesProtected = false;
    bool isVersion10 = false;

    auto operator<=>(const ContextKey &) const = default;
};

/// Context Processing (JSON-LD 1.1 API, 4.1) for one document.
class ContextProcessor
{
public:
    struct Options
    {
        bool overridesProtected = false;
        bool propagates = true;
        bool isCheck = false; ///< Of a scoped context, above one that is still being made.
        bool isRemote = false;
    };

    explicit ContextProcessor(ReadState &reading) : m_reading(reading) {}

    ReadState &reading() { return m_reading; }
    /// Counts one level of recursion for as long as the result lives.
    [[nodiscard]] QScopedValueRollback<size_t> descend();
    ContextPointer apply(const ContextPointer &active, const Value &local, const Source &source, Options options);
    /// These give `active` itself if `term` is null, or has no context.
    ContextPointer applyOfProperty(const ContextPointer &active, const TermDefinition *term)
    {
        return applyScoped(active, term, {.overridesProtected = true});
    }
    ContextPointer applyScoped(const ContextPointer &active, const TermDefinition *term, Options options);

private:
    struct LoadedContext
    {
        RemoteContext remote;
        std::shared_ptr<const Value> document; ///< Parsed at first use.
    };
    struct Scoped
    {
        ContextPointer context;
        /// Kept alive, so that no other value gets the address that is in the key.
        std::shared_ptr<const Value> document;
    };

    ContextPointer applyRemote(const ContextPointer &active, const std::string &url, Options options);
    ContextPointer processRemote(const ContextPointer &active, const std::string &url, Options options);
    void applyDefinition(const std::shared_ptr<Context> &result, const Value &local, const Source &source,
                         Options options);
    Source withImport(const Value &local, const Source &source);
    void setBase(Context &result, const Value &base);
    void setVocabulary(Context &result, const Value &vocabulary);
    std::shared_ptr<Context> layerAbove(const ContextPointer &below);

    LoadedContext &load(const std::string &url);
    /// Its document is an object with a `@context`.
    Source sourceAt(const std::string &url);

    ReadState &m_reading;
    size_t m_depth = 0;
    std::map<std::string, LoadedContext> m_loaded;
    std::vector<std::string> m_open;        ///< The remote contexts that are being processed.
    std::vector<std::string> m_ingredients; ///< What the outermost of them has loaded.
    bool m_dependsOnDocument = false;       ///< It has used the base, or given a warning.
    std::map<ContextKey, ContextPointer> m_remote;
    std::map<std::tuple<ContextPointer, const Value *, bool, bool>, Scoped> m_scoped;
};

/// Create Term Definition (JSON-LD 1.1 API, 4.2), for each term of `local`.
void defineTerms(ContextProcessor &processor, const std::shared_ptr<Context> &result, const Value &local,
                 const Source &source, bool overridesProtected);

} // namespace sowl::jsonld
