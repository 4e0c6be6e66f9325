#pragma once

#include "crawler/base/DigestSet.h"
#include "crawler/base/Url.h"
#include "crawler/state/Codec.h"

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
            if (isReady(host->second))
                return takeHighest(host);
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

    Visit takeHighest(Hosts::iterator host)
    {
        auto &byRank = host->second.byRank;
        const auto highest = std::prev(byRank.end());
        Visit visit = std::move(highest->second.front());
        highest->second.pop_front();
        if (highest->second.empty())
            byRank.erase(highest);
        --m_size;
        list(host);
        return visit;
    }

    const size_t m_share;
    Hosts m_hosts;
    std::deque<Hosts::iterator> m_turns;
    size_t m_size = 0;
};

/// The visits still to make. Each is made once.
class Frontier
{
public:
    explicit Frontier(size_t sharePerHost) : m_ready(sharePerHost) {}

    void add(Visit visit)
    {
        const Digest identity = visit.identityAt(visit.request.address());
        if (visit.hops <= m_hops && m_seen.insert(identity))
            m_ready.push(std::move(visit));
        else if (visit.hops > m_hops && !m_seen.contains(identity) && m_seenFarther.insert(identity))
            m_farther.push_back(std::move(visit));
    }

    /// For when no visit is under way. If none is ready either, it lets those go that lie one hop farther, so that each
    /// is made at its least distance. False if that changes nothing.
    bool goFarther()
    {
        if (m_farther.empty() || size() > m_farther.size())
            return false;
        ++m_hops;
        m_seenFarther = {};
        for (Visit &visit : std::exchange(m_farther, {}))
            add(std::move(visit));
        return true;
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
            m_ready.push(std::move(visit));
        m_held.erase(templateIndex);
        return {};
    }

    /// Whether the visit is the first of its like to arrive at `url`, where its redirects led.
    bool claim(const Visit &visit, std::string_view url) { return m_arrived.insert(visit.identityAt(url)); }
    VisitQueue &ready() { return m_ready; }
    size_t size() const { return m_ready.size() + m_heldCount + m_farther.size(); }

private:
    VisitQueue m_ready;
    std::map<size_t, std::deque<Visit>> m_held;
    DigestSet m_seen;
    DigestSet m_arrived;
    size_t m_heldCount = 0;
    uint32_t m_hops = 0;
    std::deque<Visit> m_farther;
    DigestSet m_seenFarther;
};

} // namespace sowl
