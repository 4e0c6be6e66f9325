#pragma once

#include "crawler/access/Retries.h"
#include "ontology/Result.h"

#include <cmath>
#include <mutex>
#include <unordered_map>

namespace sowl {

/// How hard pressed one host seems. It rises with refusals, time-outs and unusually late answers, and falls with
/// good ones, fast enough that a host which fails a fifth of its answers by chance is hardly slowed.
class HostLoad
{
public:
    using Clock = Attempt::Clock;

    void note(const Attempt &attempt, Clock::time_point now);

    /// What is left of `most` requests at once.
    size_t share(size_t most) const { return std::max<size_t>(1, size_t(double(most) / std::exp2(m_level / 2))); }
    /// What is added to the time between requests, which grows in steps of `unit`.
    Clock::duration extraDelay(Clock::duration unit) const;

private:
    bool isLate(Clock::duration latency);

    double m_level = 0; ///< Two more halve the pace.
    int m_goodInARow = 0;
    Clock::time_point m_lastRise;
    Clock::duration m_usualLatency{};
    int m_samples = 0;
};

/// Counts the requests of all processes of a run together. Any thread may call it.
class SharedTurns
{
public:
    using Duration = Attempt::Clock::duration;

    virtual ~SharedTurns() = default;

    /// Books a turn if it is free, and keeps the next `gap` away. Otherwise gives how long to wait.
    virtual std::optional<Duration> take(const std::string &origin, Duration gap, size_t mostAtOnce) = 0;
    virtual void end(const std::string &origin) = 0;
    virtual void holdBack(const std::string &origin, Duration time) = 0;
};

/// When each origin may be asked, and asked again, by either engine. Any thread may call it.
class Pace
{
public:
    using Clock = Attempt::Clock;

    explicit Pace(HttpOptions options) : m_options(std::move(options)) {}

    /// To be called before the first request.
    void share(SharedTurns &turns) { m_shared = &turns; }
    /// The longer of this and the run's delay holds, from the next request on.
    void setCrawlDelay(const std::string &origin, Clock::duration delay);
    /// Books the next free turn, and gives its time.
    Clock::time_point reserveTurn(const std::string &origin, Clock::time_point now = Clock::now());
    /// Books a turn only if it is free now. Otherwise gives when to ask again.
    std::optional<Clock::time_point> takeTurn(const std::string &origin, Clock::time_point now);
    /// To be called when the request that took a turn is over.
    void endTurn(const std::string &origin);
    /// How many requests may be under way at present.
    size_t mostAtOnce(const std::string &origin);

    /// To be told of every attempt, good ones too. If the request is worth another, gives how long to wait.
    std::optional<Clock::duration> note(const std::string &origin, const Attempt &attempt, Failures &failures,
                                        Clock::time_point now = Clock::now());
    /// Set while the host is not worth a request.
    Failure whyGivenUp(const std::string &origin, Clock::time_point now = Clock::now());

private:
    struct Host
    {
        Retries retries;
        HostLoad hostLoad;
        Clock::duration delay;
        Clock::time_point nextTurn;
    };

    Host &hostAt(const std::string &origin);
    Clock::duration gapOf(const Host &host) const;
    Clock::time_point book(Host &host, Clock::time_point now) const;

    const HttpOptions m_options;
    SharedTurns *m_shared = nullptr; ///< It may wait for a database, so it is called without the mutex.
    std::mutex m_mutex;
    std::unordered_map<std::string, Host> m_hosts;
};

} // namespace sowl
