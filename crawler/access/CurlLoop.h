#pragma once

#include "ontology/Handle.h"

#include <curl/curl.h>

#include <chrono>
#include <optional>
#include <poll.h>
#include <vector>

namespace sowl {

/// Drives libcurl's transfers by their sockets. `curl_multi_perform` would ask the system about each, each time.
class CurlLoop
{
public:
    CurlLoop();
    ~CurlLoop();
    CurlLoop(const CurlLoop &) = delete;
    CurlLoop &operator=(const CurlLoop &) = delete;

    CURLM *get() const { return m_multi.get(); }
    /// Waits until a transfer can go on, but no longer than this or than until `wake`. Then all go on that can.
    void advance(std::chrono::milliseconds longestWait);
    /// For any thread.
    void wake() const;

private:
    using Clock = std::chrono::steady_clock;

    static int watch(CURL *, curl_socket_t socket, int what, void *loop, void *);
    static int setTimer(CURLM *, long milliseconds, void *loop);
    void runTimer();

    const int m_wakeUp;
    std::vector<pollfd> m_watched; ///< The first is `m_wakeUp`.
    std::optional<Clock::time_point> m_timer;
    Handle<CURLM, curl_multi_cleanup> m_multi{curl_multi_init()};
};

} // namespace sowl
