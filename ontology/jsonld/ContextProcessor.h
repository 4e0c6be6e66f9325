#pragma once

#include "ontology/jsonld/ContextCache.h"

namespace sowl::jsonld {

/// Context Processing (JSON-LD 1.1 API, 4.1) for one document.
class ContextProcessor
{
public:
    struct Manner
    {
        bool overridesProtected = false;
        bool propagates = true;
        bool isCheck = false; ///< Of a scoped context, above one that is still being made.
        bool isRemote = false;
    };

    /// Guards one level of recursion.
    class Descent
    {
    public:
        explicit Descent(ContextProcessor &processor);
        ~Descent() { --m_depth; }
        Q_DISABLE_COPY_MOVE(Descent)

    private:
        size_t &m_depth;
    };

    explicit ContextProcessor(ReadState &reading) : m_reading(reading) {}

    ReadState &reading() { return m_reading; }
    ContextPointer apply(const ContextPointer &active, const Value &local, const Source &source, Manner manner);
    /// These give `active` itself if `term` is null, or has no context.
    ContextPointer applyOfProperty(const ContextPointer &active, const TermDefinition *term);
    ContextPointer applyOfType(const ContextPointer &active, const TermDefinition *term, bool propagates = false);

private:
    struct DownloadPtr
    {
        RemoteContext remote;
        std::shared_ptr<const Value> document; ///< Parsed at first use.
    };
    struct Scoped
    {
        ContextPointer context;
        std::shared_ptr<const Value> document; ///< So that the address in the key is not used again.
    };

    ContextPointer applyScoped(const ContextPointer &active, const TermDefinition *term, Manner manner);
    ContextPointer applyRemote(const ContextPointer &active, const std::string &url, Manner manner);
    ContextPointer processRemote(const ContextPointer &active, const std::string &url, Manner manner);
    void applyDefinition(const std::shared_ptr<Context> &result, const Value &local, const Source &source,
                         Manner manner);
    Source withImport(const Value &local, const Source &source);
    void setBase(Context &result, const Value &base);
    void setVocabulary(Context &result, const Value &vocabulary);
    std::shared_ptr<Context> layerAbove(const ContextPointer &below);

    DownloadPtr &load(const std::string &url);
    /// Its document is an object with a `@context`.
    Source sourceAt(const std::string &url);

    ReadState &m_reading;
    size_t m_depth = 0;
    std::map<std::string, DownloadPtr> m_loaded;
    std::vector<std::string> m_open;        ///< The remote contexts that are being processed.
    std::vector<std::string> m_ingredients; ///< What the outermost of them has loaded.
    bool m_dependsOnDocument = false;       ///< It has used the base, or given a warning.
    std::map<CachedContext::Key, ContextPointer> m_remote;
    std::map<std::tuple<ContextPointer, const Value *, bool, bool>, Scoped> m_scoped;
};

/// Create Term Definition (JSON-LD 1.1 API, 4.2), for each term of `local`.
void defineTerms(ContextProcessor &processor, const std::shared_ptr<Context> &result, const Value &local,
                 const Source &source, bool overridesProtected);

} // namespace sowl::jsonld
