#pragma once

#include "crawler/access/Accessor.h"
#include "crawler/access/RecentCache.h"
#include "crawler/access/Unpacking.h"

#include <future>
#include <list>
#include <mutex>

namespace sowl {

/// Turns a compressed answer into what it holds, and an archive into a page that lists its files. It keeps the last
/// archives, unpacked, for the requests for those. Any thread may call it.
class Archives
{
public:
    /// Gets an archive, through `unpack`.
    using Fetch =
        std::function<void(const Request &, const AccessData &known, std::function<void(const DownloadPtr &)>)>;

    /// `encoding` is the scenario's, for names that are not in UTF-8.
    Archives(const Limits &limits, std::string encoding, Fetch fetch);

    static bool isPacked(const Request &request, const Response &response);
    /// `done` runs on a thread of ours, since unpacking would hold up all transfers.
    void unpack(Request request, Response response, Accessor::Done done);
    /// For the address of a file in an archive. Unless it `mayUseKept`, the archive is fetched.
    void getFile(const Request &request, const AccessData &known, bool mayUseKept, Accessor::Done done);
    /// Drops what is not done, and waits for the threads.
    void stop();

private:
    struct Kept
    {
        Archive archive;
        AccessData accessData;
    };

    Response unpacked(const Request &request, Response response);
    Response listingOf(const Request &request, const Stored &packed, const AccessData &accessData);
    Response fileOf(const Kept &kept, const Request &request) const;
    std::shared_ptr<const Kept> find(const std::string &archive);

    const Limits m_limits;
    const std::string m_encoding;
    const Fetch m_fetch;
    std::atomic<bool> m_stop = false;

    std::mutex m_mutex; ///< Guards all below.
    /// Each has a thread of its own, since the allocator keeps what a thread has freed until that ends.
    std::list<std::future<void>> m_unpackings;
    RecentCache<Kept> m_kept;
    // By an archive's address and validators.
    std::map<std::string, std::vector<std::function<void(const DownloadPtr &)>>> m_waiting;
    std::set<std::string> m_unchanged;
};

} // namespace sowl
