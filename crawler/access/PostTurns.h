#pragma once

#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <string>

namespace sowl {

/// A site that redirects after a form often keeps the search in the session, where a second one would take its place.
/// So forms go to an address one at a time, each with its redirects, until one is answered without any.
class PostTurns
{
public:
    /// Runs `send` now, or when the form before it has finished.
    void start(const std::string &url, std::function<void()> send);
    void noteRedirect(const std::string &url);
    void finish(const std::string &url, bool hasFailed);

private:
    struct Line
    {
        std::deque<std::function<void()>> waiting;
        bool isRedirected = false;
    };

    std::mutex m_mutex;
    std::map<std::string, Line> m_lines;
    std::set<std::string> m_direct;
};

} // namespace sowl
