#include "crawler/access/Retries.h"

#include "ontology/Ascii.h"

#include <QRandomGenerator>

#include <curl/curl.h>

#include <array>
#include <cassert>
#include <cstdlib>

namespace sowl {
namespace {

/// With this balance a host counts as flaky, and its requests get twice the attempts.
constexpr int leastSavedIfFlaky = 5;

/// Requests that failed together should not come back together.
Retries::Clock::duration withJitter(Retries::Clock::duration pause)
{
    return pause * QRandomGenerator::global()->bounded(750, 1250) / 1000;
}

} // namespace

bool isPassingStatus(long status)
{
    return contains(std::array<long, 6>{408, 429, 500, 502, 503, 504}, status) || status >= 520;
}

std::chrono::seconds waitAskedBy(const std::string &retryAfter, const std::string &date)
{
    if (std::ranges::all_of(retryAfter, [](char c) { return isDigit(c) || c == '.'; }))
        return std::chrono::seconds(std::min<long long>(std::strtoll(retryAfter.c_str(), nullptr, 10), INT32_MAX));
    const time_t serversNow = curl_getdate(date.c_str(), nullptr);
    const time_t wait = curl_getdate(retryAfter.c_str(), nullptr) - (serversNow < 0 ? time(nullptr) : serversNow);
    return std::chrono::seconds(std::clamp<time_t>(wait, 0, INT32_MAX));
}

Attempt::Clock::duration pauseAfterFailures(int count, Attempt::Clock::duration first, Attempt::Clock::duration longest)
{
    assert(count >= 1);
    return std::min(first * (1 << std::min(count - 1, 16)), longest);
}

Retries::Retries(const HttpOptions &options)
    : m_firstPause(options.firstRetryPause), m_attempts(options.attempts),
      m_failuresToBlameHost(std::min<size_t>(8, 2 * options.concurrency + 2))
{
}

std::optional<Retries::Clock::duration> Retries::after(const Attempt &attempt, Failures &failures,
                                                       Clock::time_point now)
{
    if (attempt.end == Attempt::End::Permanent)
        return {};
    if (!attempt.mayPass()) {
        m_hasAnswered = true;
        m_savedLessLost += failures.count > 0 ? 1 : 0;
        m_failureRun = {m_failureRun.number + 1};
        return {};
    }
    if (m_failureRun.requests == 0)
        m_failureRun.first = now;
    if (std::exchange(failures.failureRun, m_failureRun.number) != m_failureRun.number)
        ++m_failureRun.requests;
    m_failureRun.last = now;
    ++failures.count;

    Clock::duration pause = pauseAfterFailures(failures.count, m_firstPause, 8 * m_firstPause);
    if (const Clock::duration downFor = now - m_failureRun.first; isOutage(attempt) && downFor < patience()) {
        // An outage is no fault of the request, which keeps attempts for afterwards.
        failures.count = std::min(failures.count, (m_attempts + 1) / 2);
        pause = std::clamp(downFor / 4, pause, 30 * m_firstPause);
    }
    if (failures.count < allowedAttempts(now) && attempt.askedWait <= longestAskedWait)
        return std::max<Clock::duration>(attempt.askedWait, withJitter(pause));
    noteLoss(attempt, now);
    return {};
}

bool Retries::isOutOfPatience(Clock::time_point now) const
{
    return m_failureRun.requests >= m_failuresToBlameHost && now - m_failureRun.first >= patience();
}

int Retries::allowedAttempts(Clock::time_point now) const
{
    if (m_failureRun.retriesEnded)
        return 1;
    if (isOutOfPatience(now))
        return m_attempts / 2 + 1;
    return m_savedLessLost >= leastSavedIfFlaky ? 2 * m_attempts : m_attempts;
}

void Retries::noteLoss(const Attempt &attempt, Clock::time_point now)
{
    --m_savedLessLost;
    if (attempt.askedWait > longestAskedWait && m_failureRun.requests >= m_failuresToBlameHost)
        m_failureRun.retriesEnded = now - patience(); // The host asks for a long wait, so it is given up at once.
    else if (!m_failureRun.retriesEnded && isOutOfPatience(now))
        m_failureRun.retriesEnded = now;
}

bool Retries::isGivenUp(Clock::time_point now) const
{
    // For a while each further page gets one attempt, since only a stretch of pages may be broken. After that, one
    // request is let through whenever the last failure is long enough ago.
    return m_failureRun.retriesEnded && now - *m_failureRun.retriesEnded >= patience() / 5
           && now - m_failureRun.last < 60 * m_firstPause;
}

bool Retries::isOutage(const Attempt &attempt) const
{
    // A 500 shows that the server is up, so it counts against the page.
    const bool isPagesFault = attempt.end == Attempt::End::Answered && attempt.status == 500;
    return m_hasAnswered && !isPagesFault
           && (attempt.end == Attempt::End::Unreachable || m_failureRun.requests >= m_failuresToBlameHost);
}

} // namespace sowl
