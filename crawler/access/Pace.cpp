#include "crawler/access/Pace.h"

#include "crawler/base/Reason.h"

namespace sowl {
namespace {

using namespace std::chrono_literals;

constexpr double fallForGoodAnswer = 0.4;
constexpr double highestLevel = 17;
constexpr double highestLevelByLatency = 9;
constexpr double highestLevelWithoutDelay = 3;
constexpr std::chrono::seconds longestExtraDelay{10};

constexpr int samplesForNorm = 5;
constexpr int latenessFactor = 4;
/// Less than this is the noise of a busy machine.
constexpr auto leastLateness = 100ms;

} // namespace

void HostLoad::note(const Attempt &attempt, Clock::time_point now)
{
    const bool isRefused = attempt.isThrottled() || attempt.end == Attempt::End::TimedOut;
    const bool isGood = attempt.end == Attempt::End::Answered && !attempt.mayPass();
    if (isRefused || (isGood && attempt.latency && isLate(*attempt.latency))) {
        m_goodInARow = 0;
        // Requests that were under way together tell of one event.
        if (attempt.start < m_lastRise)
            return;
        m_lastRise = now;
        m_level = std::max(m_level, std::min(m_level + 1, isRefused ? highestLevel : highestLevelByLatency));
    } else if (isGood) {
        // A longer run of them shows that the trouble is over, and not only kept at bay.
        m_goodInARow = std::min(m_goodInARow + 1, 16);
        m_level = std::max(0.0, m_level - fallForGoodAnswer * std::max(1, m_goodInARow - 2));
    }
}

bool HostLoad::isLate(Clock::duration latency)
{
    const bool isUnusual = m_samples >= samplesForNorm && latency > latenessFactor * m_usualLatency
                           && latency > m_usualLatency + leastLateness;
    m_samples = std::min(m_samples + 1, 16);
    // A host that stays slow makes that its norm, but only by and by.
    m_usualLatency += (latency - m_usualLatency) / (isUnusual ? 128 : m_samples);
    return isUnusual;
}

HostLoad::Clock::duration HostLoad::extraDelay(Clock::duration unit) const
{
    const double steps = std::exp2(std::max(0.0, m_level - highestLevelWithoutDelay) / 2) - 1;
    return std::min<Clock::duration>(std::chrono::duration_cast<Clock::duration>(unit * steps), longestExtraDelay);
}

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
