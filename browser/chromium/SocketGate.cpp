#include "browser/chromium/SocketGate.h"

#include "crawler/base/Stop.h"

#include <netinet/in.h>
#include <poll.h>
#include <sys/socket.h>

namespace sowl {
namespace {

using namespace std::string_view_literals;
using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds longestWait{30};
constexpr size_t mostCallers = 64;

// RFC 1928.
constexpr auto greeting = "\5\1\0"sv;
constexpr auto noPassword = "\5\0"sv;
constexpr auto connectByName = "\5\1\0\3"sv;
constexpr auto connected = "\5\0\0\1\0\0\0\0\0\0"sv;

/// Empty if they do not come.
std::string receive(const Socket &socket, size_t count)
{
    std::string bytes(count, '\0');
    return recv(socket.get(), bytes.data(), count, MSG_WAITALL) == ssize_t(count) ? bytes : std::string();
}

bool say(const Socket &socket, std::string_view bytes)
{
    return send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL) == ssize_t(bytes.size());
}

} // namespace

SocketGate::SocketGate() : m_listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0))
{
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    auto *any = reinterpret_cast<sockaddr *>(&address);
    socklen_t size = sizeof address;
    if (bind(m_listener.get(), any, size) != 0 || listen(m_listener.get(), SOMAXCONN) != 0
        || getsockname(m_listener.get(), any, &size) != 0)
        return;
    m_port = ntohs(address.sin_port);
    m_thread = std::jthread(&SocketGate::serve, this);
}

void SocketGate::serve()
{
    while (!m_isEnding) {
        if (pollfd calling{m_listener.get(), POLLIN, 0}; poll(&calling, 1, int(stopInterval.count())) <= 0)
            continue;
        Socket socket(accept4(m_listener.get(), nullptr, nullptr, SOCK_CLOEXEC));
        const timeval patience{.tv_sec = 2};
        setsockopt(socket.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
        if (receive(socket, greeting.size()) != greeting || !say(socket, noPassword))
            continue;
        const std::string head = receive(socket, connectByName.size() + 1);
        const std::string target = head.starts_with(connectByName) ? receive(socket, uint8_t(head.back()) + 2) : "";
        if (target.empty())
            continue;
        const size_t length = target.size() - 2;
        const std::scoped_lock lock(m_mutex);
        m_callers.remove_if([](const Caller &caller) { return Clock::now() > caller.since + longestWait; });
        if (m_callers.size() < mostCallers)
            m_callers.push_back(
                {std::move(socket), target.substr(0, length), uint8_t(target[length]) << 8 | uint8_t(target.back())});
        m_called.notify_all();
    }
}

Socket SocketGate::take(const std::string &host, int port, const std::atomic<bool> &stop)
{
    std::unique_lock lock(m_mutex);
    for (const auto deadline = Clock::now() + longestWait; !stop && Clock::now() < deadline;) {
        // One whose page has gone has hung up.
        m_callers.remove_if([](const Caller &caller) {
            pollfd ended{caller.socket.get(), POLLIN, 0};
            return poll(&ended, 1, 0) > 0;
        });
        const auto found = std::ranges::find_if(
            m_callers, [&](const Caller &caller) { return caller.host == host && caller.port == port; });
        if (found != m_callers.end()) {
            Socket socket = std::move(found->socket);
            m_callers.erase(found);
            return socket;
        }
        m_called.wait_for(lock, stopInterval);
    }
    return Socket();
}

bool SocketGate::confirm(const Socket &caller)
{
    return say(caller, connected);
}

} // namespace sowl
