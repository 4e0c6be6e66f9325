#pragma once

#include "ontology/jsonld/Context.h"

// Remote contexts as they were processed for earlier documents. Any thread may use it.
namespace sowl::jsonld {

struct CachedContext
{
    struct Key
    {
        ContextPointer below;
        std::string url;
        bool overridesProtected = false;
        bool isVersion10 = false;

        auto operator<=>(const Key &) const = default;
    };

    /// What was loaded, in order, and by which address. The context holds only for a document that is given the same.
    std::vector<std::pair<std::string, RemoteContext>> ingredients;
    ContextPointer context;
    size_t bytes = 0;
};

/// Null if there is none.
std::shared_ptr<const CachedContext> cachedContext(const CachedContext::Key &key);
void cacheContext(CachedContext::Key key, CachedContext entry);

} // namespace sowl::jsonld
