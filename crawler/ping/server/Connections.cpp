#include "crawler/ping/server/Connections.h"

#include <algorithm>
#include <sys/socket.h>

namespace sowl::ping {
namespace {

using namespace std::chrono_literals;

constexpr size_t mostConnections = 512;
constexpr auto longestRequest = 10s;
constexpr auto longestAnswer = 10min;

} // namespace

bool Connections::waitForRoom()
{
    std::unique_lock lock(m_mutex);
    while (m_open.size() >= mostConnections && !m_isClosed) {
        // Idle connections must not keep out those who have something to say.
        const auto oldest = std::ranges::find_if(m_open, [](const auto &open) { return !open.second.hasArrived; });
        if (oldest != m_open.end() && Clock::now() - oldest->second.start > 1s) {
            shutdown(oldest->second.socket, SHUT_RDWR);
            m_open.erase(oldest);
        } else {
            m_removed.wait_for(lock, 100ms);
        }
    }
    return !m_isClosed;
}

Connections::Id Connections::add(int socket)
{
    const std::scoped_lock lock(m_mutex);
    m_open.emplace(++m_lastId, Connection{socket});
    return m_lastId;
}

void Connections::noteArrival(Id id)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto found = m_open.find(id); found != m_open.end())
        found->second.hasArrived = true;
}

void Connections::remove(Id id)
{
    const std::scoped_lock lock(m_mutex);
    m_open.erase(id);
    m_removed.notify_all();
}

void Connections::close()
{
    std::unique_lock lock(m_mutex);
    m_isClosed = true;
    cutOffOverdue();
    m_removed.wait_for(lock, 2s, [this] { return m_open.empty(); });
}

/// With the mutex held.
void Connections::cutOffOverdue()
{
    std::erase_if(m_open, [this](const auto &open) {
        const Connection &connection = open.second;
        const Clock::duration age = Clock::now() - connection.start;
        const bool isOverdue = connection.hasArrived ? age > longestAnswer : m_isClosed || age > longestRequest;
        if (isOverdue)
            shutdown(connection.socket, SHUT_RDWR);
        return isOverdue;
    });
}

} // namespace sowl::ping
