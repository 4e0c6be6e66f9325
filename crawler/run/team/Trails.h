#pragma once

#include "crawler/base/DigestSet.h"
#include "crawler/run/VisitMaker.h"

namespace sowl {

/// Cookies are never stored, so each process gets its own: before it takes up another's visit, it goes the way that
/// led there, as far as it has not been on its like. Any thread may call it.
class Trails
{
public:
    Trails(const Plan &plan, std::vector<Visit> starts, VisitMaker &maker, CookieJar &cookies);

    /// The trail of the visits that `made` leads to.
    Trail after(const Visit &made, Trail trail);
    /// Whether this process may make the visit as it is.
    bool isKnown(const QueuedVisit &queuedVisit);
    /// For when no other visit is under way, since a new log-in may end the old one.
    Failure retrace(const QueuedVisit &queuedVisit);

private:
    std::vector<Trail::Waypoint>::const_iterator firstUnknown(const Trail &trail);

    const Plan &m_plan;
    const std::vector<Visit> m_starts;
    VisitMaker &m_maker;
    CookieJar &m_cookies;
    std::map<Digest, Error> m_failures; ///< By mark. Only `retrace` uses it.

    std::mutex m_mutex; ///< Guards all below.
    DigestSet m_known;
    uint64_t m_jarVersion = 0;
    bool m_hasCookies = false;
};

} // namespace sowl
