#pragma once

#include "crawler/access/RecentCache.h"
#include "crawler/base/Download.h"

#include <atomic>
#include <mutex>

namespace sowl {

/// Downloads that outlive a run, so that the next one need not ask for them. Any thread may call it.
class PageCache
{
public:
    explicit PageCache(size_t mostBytes) : m_cache(mostBytes) {}

    DownloadPtr find(const std::string &key)
    {
        const std::scoped_lock lock(m_mutex);
        DownloadPtr found = m_cache.find(key);
        m_hits += found ? 1 : 0;
        return found;
    }
    /// How many pages were found since the last call.
    size_t takeHitCount() { return m_hits.exchange(0); }
    void add(const std::string &key, const DownloadPtr &download)
    {
        const std::scoped_lock lock(m_mutex);
        m_cache.add(key, download, download->body.capacity());
    }
    void clear()
    {
        const std::scoped_lock lock(m_mutex);
        m_cache.clear();
    }

private:
    std::mutex m_mutex;
    RecentCache<Download> m_cache;
    std::atomic<size_t> m_hits = 0;
};

} // namespace sowl
