#pragma once

#include <condition_variable>
#include <map>
#include <mutex>
#include <thread>

namespace sowl::ping {

/// Limits the number of a server's connections and their whole time, where libmicrohttpd limits only their silence.
/// It shuts sockets down and never closes one. Any thread may call it.
class Connections
{
public:
    using Id = uint64_t;

    /// Waits until one more may be added. False once they are closed.
    bool waitForRoom();
    Id add(int socket);
    /// The whole request is there.
    void noteArrival(Id id);
    /// To be called before the socket is closed. It may be called again.
    void remove(Id id);
    /// Admits no more, drops requests that have not arrived, and gives the answers a moment to go out.
    void close();

private:
    using Clock = std::chrono::steady_clock;

    struct Connection
    {
        int socket;
        Clock::time_point start = Clock::now();
        bool hasArrived = false;
    };

    void cutOffOverdue();

    std::mutex m_mutex;
    std::condition_variable_any m_removed;
    std::map<Id, Connection> m_open; ///< The oldest first.
    Id m_lastId = 0;
    bool m_isClosed = false;
    std::jthread m_timer{[this](const std::stop_token &stop) {
        std::unique_lock lock(m_mutex);
        while (!m_removed.wait_for(lock, stop, std::chrono::milliseconds(200), [&] { return stop.stop_requested(); }))
            cutOffOverdue();
    }};
};

} // namespace sowl::ping
