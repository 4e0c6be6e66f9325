#pragma once

#include "crawler/base/Url.h"
#include "crawler/run/Lease.h"

#include <deque>

namespace sowl {

/// Visits that wait. The hosts take turns, and none has more than its share under way, so a slow one holds up no other.
/// Of a host's visits the deepest go first, which keeps the queue short; of leased ones, the urgent.
class VisitQueue
{
public:
    explicit VisitQueue(size_t sharePerHost) : m_share(sharePerHost) {}

    void push(Visit visit)
    {
        const auto host = m_hosts.try_emplace(originOf(visit.request.url)).first;
        const uint32_t rank = visit.lease ? uint32_t(visit.lease->isUrgent) : visit.depth;
        host->second.byRank[rank].push_back(std::move(visit));
        ++m_size;
        list(host);
    }

    /// Nothing if no host has both a visit and room for it.
    std::optional<Visit> take()
    {
        while (!m_turns.empty()) {
            const auto host = m_turns.front();
            m_turns.pop_front();
            host->second.isListed = false;
            std::optional<Visit> visit =
                isReady(host->second) ? std::optional(takeHighest(host->second)) : std::nullopt;
            list(host);
            if (visit)
                return visit;
        }
        return {};
    }

    void noteBegun(const std::string &origin) { ++m_hosts[origin].underWay; }
    void noteEnded(const std::string &origin)
    {
        const auto host = m_hosts.find(origin);
        --host->second.underWay;
        list(host);
    }

    size_t size() const { return m_size; }

private:
    struct Host
    {
        std::map<uint32_t, std::deque<Visit>> byRank;
        size_t underWay = 0;
        bool isListed = false; ///< In `m_turns`.
    };
    using Hosts = std::map<std::string, Host>;

    bool isReady(const Host &host) const { return !host.byRank.empty() && host.underWay < m_share; }

    void list(Hosts::iterator host)
    {
        if (isReady(host->second) && !std::exchange(host->second.isListed, true))
            m_turns.push_back(host);
    }

    Visit takeHighest(Host &host)
    {
        const auto highest = std::prev(host.byRank.end());
        Visit visit = std::move(highest->second.front());
        highest->second.pop_front();
        if (highest->second.empty())
            host.byRank.erase(highest);
        --m_size;
        return visit;
    }

    const size_t m_share;
    Hosts m_hosts;
    std::deque<Hosts::iterator> m_turns;
    size_t m_size = 0;
};

} // namespace sowl
