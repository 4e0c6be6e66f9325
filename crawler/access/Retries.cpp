#include "crawler/access/Retries.h"

#include "ontology/Ascii.h"

#include <QRandomGenerator>

#include <curl/curl.h>

#include <array>
#include <cassert>
#include <cstdlib>
#include <ctime>

namespace sowl {
namespace {

/// With this gain a host counts as flaky, and its requests get twice the attempts.
constexpr int flakyGain = 5;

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
      m_telling(std::min<size_t>(8, 2 * options.concurrency + 2))
{
}

std::optional<Retries::Clock::duration> Retries::after(const Attempt &attempt, Failures &failures,
                                                       Clock::time_point now)
{
    if (attempt.end == Attempt::End::Hopeless)
        return {};
    if (!attempt.mayPass()) {
        m_hasAnswered = true;
        m_gain += failures.count > 0 ? 1 : 0;
        m_streak = {m_streak.number + 1};
        return {};
    }
    if (m_streak.requests == 0)
        m_streak.first = now;
    if (std::exchange(failures.streak, m_streak.number) != m_streak.number)
        ++m_streak.requests;
    m_streak.last = now;
    ++failures.count;

    Clock::duration pause = pauseAfterFailures(failures.count, m_firstPause, 8 * m_firstPause);
    if (const Clock::duration downFor = now - m_streak.first; isOutage(attempt) && downFor < patience()) {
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
    return m_streak.requests >= m_telling && now - m_streak.first >= patience();
}

int Retries::allowedAttempts(Clock::time_point now) const
{
    if (m_streak.hopeEnded)
        return 1;
    if (isOutOfPatience(now))
        return m_attempts / 2 + 1;
    return m_gain >= flakyGain ? 2 * m_attempts : m_attempts;
}

void Retries::noteLoss(const Attempt &attempt, Clock::time_point now)
{
    --m_gain;
    if (attempt.askedWait > longestAskedWait && m_streak.requests >= m_telling)
        m_streak.hopeEnded = now - patience(); // It has said that no further page is worth a try.
    else if (!m_streak.hopeEnded && isOutOfPatience(now))
        m_streak.hopeEnded = now;
}

bool Retries::isGivenUp(Clock::time_point now) const
{
    // First further pages get one attempt each, since only a stretch of them may be broken. Later, one does at times.
    return m_streak.hopeEnded && now - *m_streak.hopeEnded >= patience() / 5 && now - m_streak.last < 60 * m_firstPause;
}

Retries::Clock::duration Retries::patience() const
{
    return m_firstPause * m_attempts * (m_hasAnswered ? 50 : 3);
}

bool Retries::isOutage(const Attempt &attempt) const
{
    // 500 comes from a program that runs.
    const bool isPagesFault = attempt.end == Attempt::End::Answered && attempt.status == 500;
    return m_hasAnswered && !isPagesFault
           && (attempt.end == Attempt::End::Unreachable || m_streak.requests >= m_telling);
}

} // namespace sowl
