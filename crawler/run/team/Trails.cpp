#include "crawler/run/team/Trails.h"

#include "crawler/base/Url.h"

namespace sowl {
namespace {

Digest markOf(const Visit &visit)
{
    return digestOf(uint64_t(visit.caller), originOf(visit.request.url));
}

} // namespace

Trails::Trails(const Plan &plan, std::vector<Visit> starts, VisitMaker &maker, CookieJar &cookies)
    : m_plan(plan), m_starts(std::move(starts)), m_maker(maker), m_cookies(cookies)
{
    // Every process has those of the user's file.
    m_cookies.changesSince(m_jarVersion);
}

Trail Trails::after(const Visit &made, Trail trail)
{
    const Template &current = m_plan.templates[made.templateIndex];
    Trail::Waypoint waypoint{markOf(made),
                             made.request.form || current.hasInlineCalls || current.actsOnPage || current.mayRemember};
    const std::scoped_lock lock(m_mutex);
    m_known.insert(waypoint.mark);
    m_hasCookies = m_hasCookies || !m_cookies.changesSince(m_jarVersion).empty();
    // A page's scripts may keep a token outside of the cookies.
    trail.needsSession |= m_hasCookies || current.actsOnPage || current.mayRemember;
    const bool isNew = std::ranges::count(trail.waypoints, waypoint.mark, &Trail::Waypoint::mark) == 0;
    if (!isNew || made.isClick() || !(waypoint.mayLogIn || isWebUrl(made.request.url)))
        return trail;
    if (!made.request.form) {
        waypoint.visit = made;
        waypoint.visit->paging.reset();
        waypoint.visit->lease.reset();
    }
    trail.waypoints.push_back(std::move(waypoint));
    return trail;
}

std::vector<Trail::Waypoint>::const_iterator Trails::firstUnknown(const Trail &trail)
{
    const std::scoped_lock lock(m_mutex);
    return std::ranges::find_if(trail.waypoints, [this](const auto &point) { return !m_known.contains(point.mark); });
}

bool Trails::isKnown(const QueuedVisit &queuedVisit)
{
    const Trail &trail = queuedVisit.trail;
    // A harvest meets many hosts, and cookies that come without a log-in change no RDF.
    const bool isPublicData = m_plan.templates[queuedVisit.visit.templateIndex].wanted != Wanted::Anything
                              && std::ranges::none_of(trail.waypoints, &Trail::Waypoint::mayLogIn);
    return !trail.needsSession || isPublicData || firstUnknown(trail) == trail.waypoints.end();
}

Failure Trails::retrace(const QueuedVisit &queuedVisit)
{
    const std::vector<Trail::Waypoint> &waypoints = queuedVisit.trail.waypoints;
    auto point = firstUnknown(queuedVisit.trail);
    if (point == waypoints.end())
        return {};
    if (const auto failure = m_failures.find(point->mark); failure != m_failures.end())
        return failure->second;
    while (point != waypoints.begin() && !point->visit)
        --point;
    std::vector<Visit> offered = m_starts;
    for (; point != waypoints.end(); ++point) {
        // A fresh link is better than the stored one, which may hold a token of the other process's session.
        const auto fresh = std::ranges::find(offered, point->mark, markOf);
        const bool takesFresh = fresh != offered.end() && (!point->visit || point != waypoints.begin());
        const std::optional<Visit> visit = takesFresh ? std::optional(*fresh) : point->visit;
        auto next = visit ? m_maker.rehearse(*visit) : Error{Tr::tr("its form is gone")};
        if (!next) {
            const QString where = visit ? toQt(withoutCredentials(visit->request.url)) + ": " : QString();
            const Error failure{
                Tr::tr("a page that may log in cannot be read again: %1").arg(where + next.error().message)};
            return m_failures.emplace(point->mark, failure).first->second;
        }
        offered = std::move(*next);
        const std::scoped_lock lock(m_mutex);
        m_known.insert(point->mark);
    }
    return {};
}

} // namespace sowl
