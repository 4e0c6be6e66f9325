#include "crawler/access/Pace.h"

#include "crawler/base/Reason.h"

namespace sowl {

Pace::Host &Pace::hostAt(const std::string &origin)
{
    return m_hosts.try_emplace(origin, Host{Retries(m_options), {}, m_options.delay, {}}).first->second;
}

Pace::Clock::duration Pace::gapOf(const Host &host) const
{
    const Clock::duration unit = std::max(host.delay, Clock::duration(m_options.firstRetryPause) / 25);
    return host.delay + host.hostLoad.extraDelay(unit);
}

Pace::Clock::time_point Pace::book(Host &host, Clock::time_point now) const
{
    const Clock::time_point turn = std::max(host.nextTurn, now);
    host.nextTurn = turn + gapOf(host);
    return turn;
}

void Pace::setCrawlDelay(const std::string &origin, Clock::duration delay)
{
    const std::scoped_lock lock(m_mutex);
    hostAt(origin).delay = std::max<Clock::duration>(delay, m_options.delay);
}

Pace::Clock::time_point Pace::reserveTurn(const std::string &origin, Clock::time_point now)
{
    std::unique_lock lock(m_mutex);
    Host &host = hostAt(origin);
    const Clock::time_point turn = book(host, now);
    const Clock::duration wait = host.nextTurn - now;
    lock.unlock();
    if (m_shared)
        m_shared->holdBack(origin, wait);
    return turn;
}

std::optional<Pace::Clock::time_point> Pace::takeTurn(const std::string &origin, Clock::time_point now)
{
    std::unique_lock lock(m_mutex);
    Host &host = hostAt(origin);
    if (host.nextTurn > now)
        return host.nextTurn;
    if (!m_shared) {
        book(host, now);
        return {};
    }
    const Clock::duration gap = gapOf(host);
    lock.unlock();
    const auto wait = m_shared->take(origin, gap, m_options.perHost);
    return wait ? std::optional(Clock::now() + *wait) : std::nullopt;
}

void Pace::endTurn(const std::string &origin)
{
    if (m_shared)
        m_shared->end(origin);
}

size_t Pace::mostAtOnce(const std::string &origin)
{
    const std::scoped_lock lock(m_mutex);
    return hostAt(origin).hostLoad.share(std::min(m_options.perHost, m_options.concurrency));
}

std::optional<Pace::Clock::duration> Pace::note(const std::string &origin, const Attempt &attempt, Failures &failures,
                                                Clock::time_point now)
{
    const bool holdsHostBack = attempt.isThrottled() && attempt.askedWait <= Retries::longestAskedWait;
    if (holdsHostBack && m_shared)
        m_shared->holdBack(origin, attempt.askedWait);
    const std::scoped_lock lock(m_mutex);
    Host &host = hostAt(origin);
    host.hostLoad.note(attempt, now);
    if (holdsHostBack)
        host.nextTurn = std::max(host.nextTurn, now + attempt.askedWait);
    return host.retries.after(attempt, failures, now);
}

Failure Pace::whyGivenUp(const std::string &origin, Clock::time_point now)
{
    const std::scoped_lock lock(m_mutex);
    if (!hostAt(origin).retries.isGivenUp(now))
        return {};
    return Error{Tr::tr("not requested, because %1 keeps failing").arg(toQt(origin)), 0, reason::network};
}

} // namespace sowl
