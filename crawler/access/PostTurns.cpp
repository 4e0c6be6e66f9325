#include "crawler/access/PostTurns.h"

#include "crawler/base/Url.h"

#include <utility>

namespace sowl {

void PostTurns::start(std::string_view url, Turn turn)
{
    constexpr size_t mostKnownAddresses = 1000;
    std::unique_lock lock(m_mutex);
    if (m_lines.size() % mostKnownAddresses == 0 && !m_lines.contains(withoutQuery(url)))
        std::erase_if(m_lines, [](const auto &entry) { return entry.second.running == 0; });
    Line &line = m_lines[std::string(withoutQuery(url))];
    line.waiting.push_back(std::move(turn));
    advance(line, std::move(lock));
}

void PostTurns::noteRedirect(std::string_view url)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto line = m_lines.find(withoutQuery(url)); line != m_lines.end() && line->second.running > 0)
        line->second.isRedirected = true;
}

void PostTurns::finish(std::string_view url, bool hasFailed)
{
    std::unique_lock lock(m_mutex);
    Line &line = m_lines.find(withoutQuery(url))->second;
    --line.running;
    const bool wasRedirected = std::exchange(line.isRedirected, false);
    line.isDirect |= !line.isOfFurtherPage && !wasRedirected && !hasFailed;
    if (hasFailed)
        line.held = Digest();
    advance(line, std::move(lock));
}

void PostTurns::advance(Line &line, std::unique_lock<std::mutex> lock)
{
    std::vector<std::function<void()>> begun;
    for (; !line.waiting.empty(); line.waiting.pop_front()) {
        Turn &turn = line.waiting.front();
        if (line.running > 0 && (!line.isDirect || line.isOfFurtherPage || turn.isFurtherPage))
            break;
        const Held held = line.held ? (line.held == turn.form ? Held::Own : Held::Other) : Held::Unknown;
        line.held = line.running++ == 0 ? turn.form : Digest();
        line.isOfFurtherPage = turn.isFurtherPage;
        begun.emplace_back(std::bind_front(std::move(turn.send), held));
    }
    lock.unlock();
    for (const auto &send : begun)
        send();
}

} // namespace sowl
