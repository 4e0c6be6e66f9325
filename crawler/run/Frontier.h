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
        if (!m_seen.insert(visit.identityAt(visit.request.url)))
            return;
        m_byDepth[visit.depth].push_back(std::move(visit));
        ++m_size;
    }

    Visit take()
    {
        const auto deepest = std::prev(m_byDepth.end());
        Visit visit = std::move(deepest->second.front());
        deepest->second.pop_front();
        if (deepest->second.empty())
            m_byDepth.erase(deepest);
        --m_size;
        return visit;
    }

    /// Whether the visit is the first of its like to arrive at `url`, where its redirects led.
    bool claim(const Visit &visit, std::string_view url) { return m_arrived.insert(visit.identityAt(url)); }
    size_t size() const { return m_size; }

private:
    std::map<uint32_t, std::deque<Visit>> m_byDepth;
    DigestSet m_seen;
    DigestSet m_arrived;
    size_t m_size = 0;
};

} // namespace sowl
