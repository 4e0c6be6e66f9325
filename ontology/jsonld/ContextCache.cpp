#include "ontology/jsonld/ContextCache.h"

#include <mutex>

namespace sowl::jsonld {
namespace {

constexpr size_t mostBytes = 32 << 20;

std::mutex mutex;
std::map<CachedContext::Key, std::shared_ptr<const CachedContext>> entries;
size_t cachedBytes = 0; ///< Of all that was put in since it was last emptied.

} // namespace

std::shared_ptr<const CachedContext> cachedContext(const CachedContext::Key &key)
{
    const std::lock_guard lock(mutex);
    const auto found = entries.find(key);
    return found == entries.end() ? nullptr : found->second;
}

void cacheContext(CachedContext::Key key, CachedContext entry)
{
    if (entry.bytes > mostBytes)
        return;
    const std::lock_guard lock(mutex);
    // Entries hold those below them, so dropping only some might free nothing.
    if (cachedBytes + entry.bytes > mostBytes) {
        entries.clear();
        cachedBytes = 0;
    }
    cachedBytes += entry.bytes;
    entries[std::move(key)] = std::make_shared<const CachedContext>(std::move(entry));
}

} // namespace sowl::jsonld
