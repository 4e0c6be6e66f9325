#pragma once

#include "browser/chromium/PageSession.h"
#include "crawler/render/Traffic.h"

#include <future>

namespace sowl {

/// Takes a page's requests to its `Traffic`, and the answers back.
class Interception : public PageSession::Listener
{
public:
    Interception(PageSession &page, Traffic &traffic, bool loadsImages);
    ~Interception() override;
    Q_DISABLE_COPY_MOVE(Interception)

    void hear(const std::string &method, const Json &event) override;
    void catchUp() override;

    /// Whether a script, a style or a frame is on its way, or has only just come.
    bool isBusy() const;
    /// Whether an answer has set a cookie since the last call.
    bool takeCookieNews() { return std::exchange(m_hasSetCookie, false); }

private:
    struct WebSocket
    {
        std::string url;
        std::future<Failure> end;
    };

    void takeRequest(const Json &event);
    void openSocket(const std::string &url);
    void reply(const Traffic::Reply &reply);

    PageSession &m_page;
    Traffic &m_traffic;
    const bool m_loadsImages;
    /// Requests that the page has told of, and that have yet to reach us, each with when to stop expecting it.
    std::map<std::string, PageSession::Clock::time_point> m_coming;
    std::deque<std::string> m_taken; ///< The last that have reached us, since that may be before they are told of.
    bool m_hasSetCookie = false;
    std::atomic<bool> m_isEnding = false;
    std::list<WebSocket> m_sockets;
};

} // namespace sowl
