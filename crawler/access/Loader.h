#pragma once

#include "crawler/access/HttpClient.h"
#include "crawler/access/RecentCache.h"

#include <atomic>
#include <mutex>
#include <unordered_map>

namespace sowl {

/// A document's bytes, or why there are none.
struct Download
{
    std::string url; ///< After redirects.
    std::string contentType;
    std::string body;
    QString failure;
    bool isOverLimit = false; ///< It was not asked for, because enough pages were.
};

/// Empty if it is worth a request.
QString whyNotLoadable(const std::string &url);

/// Gets documents through their redirects, and shares them between those who want the same one. Any thread may call it.
class Loader
{
public:
    using Loaded = std::shared_ptr<const Download>;
    using Done = std::function<void(const Loaded &)>;

    explicit Loader(HttpOptions options, size_t mostPages = SIZE_MAX)
        : m_mostPages(mostPages), m_client(std::move(options))
    {
    }

    /// `done` runs on any thread, perhaps before this returns.
    void load(const Request &request, Done done);
    /// Asks the server anew, and waits. It counts as no page. Gives null once `stop` is set.
    Loaded loadAgain(const Request &request, const std::atomic<bool> &stop);
    /// Empties the cache.
    void forget();

    size_t pageCount() const { return m_pageCount; }
    bool isAtLimit() const { return m_pageCount >= m_mostPages; }
    // For pages that `load` does not get.
    bool admitPage();
    void countPage() { ++m_pageCount; }
    auto reserveTurn(const std::string &origin) { return m_client.reserveTurn(origin); }

private:
    struct Route
    {
        Done done;
        bool mayUseCache = true;
        int redirects = 0;
    };

    void fetch(const Request &request, Route route);
    void arrive(const Request &request, Response response, Route route);

    const size_t m_mostPages;
    std::atomic<size_t> m_pageCount = 0;
    std::mutex m_mutex;
    std::unordered_map<std::string, std::vector<Done>> m_waiting;
    RecentCache<Download> m_cache{16 << 20};
    HttpClient m_client; ///< Last, so that its thread ends before what it uses.
};

} // namespace sowl
