#pragma once

#include "crawler/base/Digest.h"

#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <optional>

namespace sowl {

/// A site often keeps a search in the session, where a second one takes its place. So forms go to an address one at a
/// time, each with its redirects, until one is answered without any; and a further page of results has a turn alone.
class PostTurns
{
public:
    /// Which search the session holds when a turn begins.
    enum class Held { Own, Other, Unknown };
    struct Turn
    {
        Digest form;
        bool isFurtherPage = false;
        std::function<void(Held)> send;
    };

    /// Sends now, or when the turns before it have finished.
    void start(std::string_view url, Turn turn);
    void noteRedirect(std::string_view url);
    void finish(std::string_view url, bool hasFailed);

private:
    struct Line
    {
        std::deque<Turn> waiting;
        size_t running = 0;
        std::optional<Digest> held; ///< Zero after forms that overlapped or failed.
        bool isOfFurtherPage = false;
        bool isRedirected = false;
        bool isDirect = false;
    };

    static void advance(Line &line, std::unique_lock<std::mutex> lock);

    std::mutex m_mutex;
    std::map<std::string, Line, std::less<>> m_lines;
};

} // namespace sowl
