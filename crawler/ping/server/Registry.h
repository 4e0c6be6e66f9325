#pragma once

#include "crawler/ping/Export.h"
#include "crawler/state/Database.h"

#include <QFile>

#include <mutex>
#include <span>

namespace sowl::ping {

/// The listed documents and the pings that are not done yet, in one SQLite file. A change is on the disk when its call
/// returns, unless there is a `failure`. Any thread may call it.
class Registry
{
public:
    static constexpr int formatVersion = 1;

    struct Pending
    {
        int64_t id = 0;
        std::string url;
    };

    static Result<std::unique_ptr<Registry>> open(const QString &fileName);

    Result<int64_t> addPending(const std::string &url);
    void removePending(int64_t id);
    /// The oldest first.
    std::vector<Pending> pending();

    /// A listed document keeps its `created`, and with the same `content` its `updated` too. Tells whether it is new
    /// or has changed.
    bool put(const Entry &entry, const Digest &content);
    void remove(const std::string &url);

    /// The last changed first. Ids are small enough to hold for a whole export, while entries are not.
    Result<std::vector<int64_t>> find(const Filter &filter);
    /// Less those that were removed meanwhile.
    Result<std::vector<Entry>> entries(std::span<const int64_t> ids);
    int64_t size();

    /// Once it is set, nothing more is stored.
    Failure failure();

private:
    /// Reading has a connection of its own, so that no export holds up a ping.
    struct Connection
    {
        Database database;
        std::mutex mutex;
    };

    explicit Registry(std::unique_ptr<QFile> lock) : m_lock(std::move(lock)) {}
    Failure prepare();
    Failure failureOf(const Connection &connection);

    const std::unique_ptr<QFile> m_lock; ///< First, since closing it would end SQLite's own locks.
    Connection m_writer{Database(m_lock->fileName())};
    Connection m_reader{Database(m_lock->fileName())};
    std::mutex m_failureMutex;
    Failure m_failure;
};

} // namespace sowl::ping
