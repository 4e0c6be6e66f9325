#pragma once

#include "crawler/access/Accessors.h"
#include "crawler/access/AddressRule.h"
#include "crawler/access/Archives.h"
#include "crawler/access/Pace.h"
#include "crawler/access/PostTurns.h"
#include "crawler/access/RecentCache.h"
#include "crawler/access/RobotsGate.h"

#include <atomic>
#include <mutex>
#include <unordered_map>

namespace sowl {

class PageCache;
class Tunnel;

DownloadPtr failedDownload(const std::string &url, Error cause, long status = 0);
Error tooManyRedirects(size_t most);

/// A copy of a document that the caller has.
struct KnownCopy
{
    std::string url; ///< Where its redirects ended.
    AccessData accessData;
};

/// Gets documents through their redirects, by robots.txt and the address rule, and shares them between those who want
/// the same one. Any thread may call it.
class Loader
{
public:
    using Done = std::function<void(const DownloadPtr &)>;

    explicit Loader(HttpOptions options, size_t mostPages = SIZE_MAX, std::shared_ptr<PageCache> earlierRuns = {});
    ~Loader();
    Q_DISABLE_COPY_MOVE(Loader)

    /// `done` runs on any thread, perhaps before this returns.
    void load(const Request &request, Done done, const KnownCopy &known = {});
    /// Asks the server anew, and waits. It counts as no page. Gives null once `stop` is set.
    DownloadPtr loadAgain(const Request &request, const std::atomic<bool> &stop, const KnownCopy &known = {});
    /// Makes one request of a page in the browser. If that is cancelled, `done` may never run.
    void exchange(const Request &request, AccessData known, Accessor::Done done);
    /// Connects to the request's host for a WebSocket, and waits.
    Result<std::unique_ptr<Tunnel>> connect(const Request &request, const std::atomic<bool> &stop);
    /// Whether the request's page is known to be free to lead anywhere.
    bool isUnbound(const Request &request) { return m_addresses.isUnbound(request); }
    /// Empties the caches.
    void forget();
    /// Nothing if it is worth a request.
    Failure whyNotLoadable(const std::string &url) const;

    size_t pageCount() const { return m_pageCount; }
    bool isAtLimit() const { return m_pageCount >= m_mostPages; }
    // For pages that `load` does not get.
    bool admitPage();
    void countPage() { ++m_pageCount; }
    void uncountPage() { --m_pageCount; }
    Pace &pace() { return m_pace; }

    /// Hears, on any thread, what the user should know of a site. Set it before the first request.
    std::function<void(const std::string &url, const QString &message)> onWarning;

private:
    struct Route
    {
        Done done;
        KnownCopy known;
        bool mayUseCache = true;
        size_t redirects = 0;
    };

    DownloadPtr cached(const Request &request, const std::string &key);
    void fetch(const Request &request, Route route);
    void fetchInTurn(const Request &request, Route route);
    void admit(const Request &request, RobotsGate::Done done);
    void send(Request request, AccessData known, Accessor::Done done);
    Failure takeCrawlDelay(const std::string &origin, std::chrono::milliseconds delay);
    Failure fillIn(Request &request) const;
    bool mayGetRemembered(const std::string &url) const;
    void conceal(const Request &request, Response &response) const;
    void concealBody(Response &response) const;
    void arrive(const Request &request, Response response, Route route);
    void deliver(const Request &request, Response response, const Done &done) const;
    void redirect(const Request &request, const Response &response, Route route);

    const HttpOptions m_options;
    const size_t m_mostPages;
    const std::shared_ptr<PageCache> m_earlierRuns;
    std::atomic<size_t> m_pageCount = 0;
    std::mutex m_mutex;
    std::unordered_map<std::string, std::vector<Done>> m_waiting;
    RecentCache<Download> m_cache{8 << 20};
    const bool m_usesProxy;
    std::atomic<size_t> m_tunnelCount = 0;
    AddressRule m_addresses{m_options};
    RobotsGate m_robots;
    Pace m_pace{m_options};
    PostTurns m_posts;
    Archives m_archives;
    Accessors m_accessors{m_options, m_pace}; ///< Last, so that their threads end before what they use.
};

} // namespace sowl
