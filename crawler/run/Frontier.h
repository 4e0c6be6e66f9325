#pragma once

#include "crawler/extract/Visit.h"

#include <deque>

namespace sowl {

/// The visits still to make. Each is made once, and the deepest go first, which keeps the queue short.
class Frontier
{
public:
    void add(Visit visit)
    {
        if (m_seen.insert(visit.identityAt(visit.request.address())))
            queue(std::move(visit));
    }

    Visit take()
    {
        const auto deepest = std::prev(m_byDepth.end());
        Visit visit = std::move(deepest->second.front());
        deepest->second.pop_front();
        if (deepest->second.empty())
            m_byDepth.erase(deepest);
        --m_ready;
        return visit;
    }

    /// For a page that is to be downloaded. False if that makes it a visit that is known already.
    bool dropFragment(Visit &visit)
    {
        return std::exchange(visit.request.fragment, {}).empty() || m_seen.insert(visit.identityAt(visit.request.url));
    }

    /// Lets only the first visit of a template pass, and keeps the others until `release`.
    bool passesAsFirst(Visit &visit)
    {
        const auto [held, isFirst] = m_held.try_emplace(visit.templateIndex);
        if (!isFirst) {
            held->second.push_back(std::move(visit));
            ++m_heldCount;
        }
        return isFirst;
    }

    /// Lets all the template's visits go; or else gives the next, which is the first now.
    std::optional<Visit> release(size_t templateIndex, bool all)
    {
        std::deque<Visit> &held = m_held[templateIndex];
        if (!all && !held.empty()) {
            Visit next = std::move(held.front());
            held.pop_front();
            --m_heldCount;
            return next;
        }
        m_heldCount -= held.size();
        for (Visit &visit : held)
            queue(std::move(visit));
        m_held.erase(templateIndex);
        return {};
    }

    /// Whether the visit is the first of its like to arrive at `url`, where its redirects led.
    bool claim(const Visit &visit, std::string_view url) { return m_arrived.insert(visit.identityAt(url)); }
    bool hasReady() const { return m_ready > 0; }
    size_t size() const { return m_ready + m_heldCount; }

private:
    void queue(Visit visit)
    {
        m_byDepth[visit.depth].push_back(std::move(visit));
        ++m_ready;
    }

    std::map<uint32_t, std::deque<Visit>> m_byDepth;
    std::map<size_t, std::deque<Visit>> m_held;
    DigestSet m_seen;
    DigestSet m_arrived;
    size_t m_ready = 0;
    size_t m_heldCount = 0;
};

} // namespace sowl
