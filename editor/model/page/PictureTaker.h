#pragma once

#include "browser/chromium/Chromium.h"
#include "crawler/render/Navigator.h"

namespace sowl {

/// Keeps one page open in the crawler's browser, and takes pictures of it. Calls wait, and take turns.
class PictureTaker
{
public:
    struct Taken
    {
        QString failure;
        std::string picture; ///< In JSON, without its texts.
        Json texts;
        std::string url;
        QStringList mishaps;
    };

    /// It begins with the cookies of `http`, and leaves those as they are.
    PictureTaker(HttpOptions http, const Json &storage);

    /// `answer` is what the request has given, if that is known. Texts are those in a window of `otherWidth`.
    Taken load(const Request &request, const DownloadPtr &answer, int otherWidth);
    /// `node` is of the last picture.
    Taken click(NodeId node);
    void stop() { m_stop = true; }

private:
    Taken take(const Rendering &rendering, int otherWidth);

    std::atomic<bool> m_stop = false;
    std::mutex m_mutex;
    const HttpOptions m_http;
    Chromium m_browser;
    Loader m_loader{m_http};
    Browsing m_browsing{
        m_browser, m_loader, {.http = m_http, .encoding = m_http.encoding, .stop = &m_stop, .loadsImages = true}};
    Navigator m_navigator{m_browsing, {}};
};

} // namespace sowl
