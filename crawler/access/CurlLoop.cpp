#include "crawler/access/CurlLoop.h"

#include <sys/eventfd.h>
#include <unistd.h>

namespace sowl {

CurlLoop::CurlLoop() : m_wakeUp(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)), m_watched{{m_wakeUp, POLLIN}}
{
    curl_multi_setopt(get(), CURLMOPT_SOCKETFUNCTION, watch);
    curl_multi_setopt(get(), CURLMOPT_SOCKETDATA, this);
    curl_multi_setopt(get(), CURLMOPT_TIMERFUNCTION, setTimer);
    curl_multi_setopt(get(), CURLMOPT_TIMERDATA, this);
}

CurlLoop::~CurlLoop()
{
    close(m_wakeUp);
}

int CurlLoop::watch(CURL *, curl_socket_t socket, int what, void *loop, void *)
{
    std::vector<pollfd> &watched = static_cast<CurlLoop *>(loop)->m_watched;
    std::erase_if(watched, [socket](const pollfd &one) { return one.fd == socket; });
    if (what != CURL_POLL_REMOVE)
        watched.push_back({socket, short((what & CURL_POLL_IN ? POLLIN : 0) | (what & CURL_POLL_OUT ? POLLOUT : 0))});
    return 0;
}

int CurlLoop::setTimer(CURLM *, long milliseconds, void *loop)
{
    static_cast<CurlLoop *>(loop)->m_timer =
        milliseconds < 0 ? std::nullopt : std::optional(Clock::now() + std::chrono::milliseconds(milliseconds));
    return 0;
}

void CurlLoop::runTimer()
{
    if (!m_timer || *m_timer > Clock::now())
        return;
    int running = 0;
    curl_multi_socket_action(get(), CURL_SOCKET_TIMEOUT, 0, &running);
    // If libcurl found it early, it would not name the same time again.
    long milliseconds = -1;
    curl_multi_timeout(get(), &milliseconds);
    setTimer(get(), milliseconds, this);
}

void CurlLoop::advance(std::chrono::milliseconds longestWait)
{
    if (m_timer)
        longestWait =
            std::clamp(std::chrono::ceil<std::chrono::milliseconds>(*m_timer - Clock::now()), {}, longestWait);
    // libcurl changes the list as it goes.
    std::vector<pollfd> polled = m_watched;
    poll(polled.data(), polled.size(), int(longestWait.count()));
    for (const auto &[socket, events, happened] : polled) {
        const int what = (happened & (POLLIN | POLLHUP | POLLERR) ? CURL_CSELECT_IN : 0)
                         | (happened & POLLOUT ? CURL_CSELECT_OUT : 0);
        int running = 0;
        eventfd_t count = 0;
        if (what != 0 && socket == m_wakeUp)
            eventfd_read(m_wakeUp, &count);
        else if (what != 0)
            curl_multi_socket_action(get(), socket, what, &running);
    }
    runTimer();
}

void CurlLoop::wake() const
{
    eventfd_write(m_wakeUp, 1);
}

} // namespace sowl
