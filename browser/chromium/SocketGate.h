#pragma once

#include "browser/chromium/Socket.h"

#include <QtGlobal>

#include <atomic>
#include <condition_variable>
#include <list>
#include <mutex>
#include <string>
#include <thread>

namespace sowl {

/// A SOCKS 5 server on loopback for Chromium's WebSockets, which the protocol cannot intercept. It connects nobody
/// itself: a caller waits until the tab that has announced such a socket takes it. Any thread may call it.
class SocketGate
{
public:
    SocketGate();
    ~SocketGate() { m_isEnding = true; }
    Q_DISABLE_COPY_MOVE(SocketGate)

    int port() const { return m_port; }
    /// Waits a while for a caller who wants this host. Chromium gives that of IPv6 without brackets.
    Socket take(const std::string &host, int port, const std::atomic<bool> &stop);
    /// Tells a caller that it is connected.
    static bool confirm(const Socket &caller);

private:
    struct Caller
    {
        Socket socket;
        std::string host;
        int port = 0;
        std::chrono::steady_clock::time_point since = std::chrono::steady_clock::now();
    };

    void serve();

    Socket m_listener;
    int m_port = 0;
    std::atomic<bool> m_isEnding = false;
    std::mutex m_mutex;
    std::condition_variable m_called;
    std::list<Caller> m_callers;
    std::jthread m_thread;
};

} // namespace sowl
