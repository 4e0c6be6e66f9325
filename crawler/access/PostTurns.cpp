#include "crawler/access/PostTurns.h"

namespace sowl {
namespace {

constexpr size_t mostKnownAddresses = 1000;

std::string placeOf(const std::string &url)
{
    return url.substr(0, url.find('?'));
}

} // namespace

void PostTurns::start(const std::string &url, std::function<void()> send)
{
    std::unique_lock lock(m_mutex);
    if (!m_direct.contains(placeOf(url))) {
        if (const auto [line, isNew] = m_lines.try_emplace(placeOf(url)); !isNew)
            return line->second.waiting.push_back(std::move(send));
    }
    lock.unlock();
    send();
}

void PostTurns::noteRedirect(const std::string &url)
{
    const std::scoped_lock lock(m_mutex);
    if (const auto line = m_lines.find(placeOf(url)); line != m_lines.end())
        line->second.isRedirected = true;
}

void PostTurns::finish(const std::string &url, bool hasFailed)
{
    std::unique_lock lock(m_mutex);
    const auto line = m_lines.find(placeOf(url));
    if (line == m_lines.end())
        return;
    auto &[waiting, isRedirected] = line->second;
    std::deque<std::function<void()>> next;
    if (!isRedirected && !hasFailed) {
        if (m_direct.size() == mostKnownAddresses)
            m_direct.clear();
        m_direct.insert(line->first);
        next.swap(waiting);
        m_lines.erase(line);
    } else if (waiting.empty()) {
        m_lines.erase(line);
    } else {
        next.push_back(std::move(waiting.front()));
        waiting.pop_front();
    }
    lock.unlock();
    for (const auto &send : next)
        send();
}

} // namespace sowl
