#pragma once

#include "crawler/access/HttpOptions.h"

#include <string_view>

namespace sowl {

/// Whether another attempt may fare better.
bool isPassingStatus(long status);
/// The wait that a `Retry-After` header asks for. A date counts from the server's own `Date`, if that is given.
std::chrono::seconds waitAskedBy(const std::string &retryAfter, const std::string &date = {});

/// How one attempt at a request ended, with either engine.
struct Attempt
{
    using Clock = std::chrono::steady_clock;

    enum class End {
        Answered,    ///< In full, with `status`.
        Unreachable, ///< There was no connection.
        Broken,      ///< The answer was missing or cut off.
        TimedOut,
        Permanent, ///< For a cause that lasts, and says nothing of the host's health.
    };

    End end = End::Answered;
    long status = 200;
    std::chrono::seconds askedWait{};
    Clock::time_point start = Clock::now();
    std::optional<Clock::duration> latency; ///< From the request to the first byte of its answer.

    bool mayPass() const { return end == End::Answered ? isPassingStatus(status) : end != End::Permanent; }
    bool isThrottled() const { return end == End::Answered && (status == 429 || status == 503); }
};

/// The first pause, doubled for each further failure up to the longest.
Attempt::Clock::duration pauseAfterFailures(int count, Attempt::Clock::duration first,
                                            Attempt::Clock::duration longest);

/// What one request has been through. It starts empty, and its owner keeps it from one attempt to the next.
struct Failures
{
    int count = 0;
    uint64_t failureRun = 0; ///< The host's run of failures in which it last failed.
};

/// Decides which of one host's requests are tried again, by how the host has fared.
class Retries
{
public:
    using Clock = Attempt::Clock;

    static constexpr std::chrono::minutes longestAskedWait{5};

    explicit Retries(const HttpOptions &options);

    /// If the request is worth another attempt, gives how long to wait.
    std::optional<Clock::duration> after(const Attempt &attempt, Failures &failures, Clock::time_point now);
    /// Whether the host has been failing for so long that a request should fail without being made.
    bool isGivenUp(Clock::time_point now) const;

private:
    /// Failures with no good answer between them.
    struct FailureRun
    {
        uint64_t number = 1;
        size_t requests = 0;
        Clock::time_point first;
        Clock::time_point last;
        std::optional<Clock::time_point> retriesEnded;
    };

    Clock::duration patience() const { return m_firstPause * m_attempts * (m_hasAnswered ? 50 : 3); }
    bool isOutOfPatience(Clock::time_point now) const;
    int allowedAttempts(Clock::time_point now) const;
    bool isOutage(const Attempt &attempt) const;
    void noteLoss(const Attempt &attempt, Clock::time_point now);

    Clock::duration m_firstPause;
    int m_attempts;
    size_t m_failuresToBlameHost; ///< So many requests that fail in a row point to the host, and not to the pages.
    bool m_hasAnswered = false;
    int64_t m_savedLessLost = 0; ///< Requests that another attempt saved, less those that none did.
    FailureRun m_failureRun;
};

} // namespace sowl
