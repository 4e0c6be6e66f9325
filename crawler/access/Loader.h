#pragma once

#include "crawler/access/HttpClient.h"

#include <atomic>
#include <list>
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
    /// Asks the server anew, and waits. Gives null once `stop` is set.
    Loaded loadNow(const Request &request, const std::atomic<bool> &stop);
    size_t pageCount() const { return m_pageCount; }

private:
    struct Route
    {
        Done done;
        bool mayUseCache = true;
        int redirects = 0;
    };

    void fetch(const Request &request, Route route);
    void arrive(const Request &request, Response response, Route route);
    Loaded cached(const std::string &key);
    void remember(const std::string &key, const Loaded &download);

    const size_t m_mostPages;
    std::atomic<size_t> m_pageCount = 0;
    std::mutex m_mutex;
    std::unordered_map<std::string, std::vector<Done>> m_waiting;
    std::list<std::pair<std::string, Loaded>> m_recent; ///< The last used first.
    std::unordered_map<std::string_view, decltype(m_recent)::iterator> m_cache;
    size_t m_cachedBytes = 0;
    HttpClient m_client; ///< Last, so that its thread ends before what it uses.
};

} // namespace sowl
