#pragma once

#include "crawler/access/Retries.h"

namespace sowl {

/// How hard pressed one host seems. It rises with refusals, time-outs and unusually late answers, and falls with
/// good ones, fast enough that a host which fails a fifth of its answers by chance is hardly slowed.
class HostLoad
{
public:
    using Clock = Attempt::Clock;

    void note(const Attempt &attempt, Clock::time_point now);

    /// What is left of `most` requests at once.
    size_t share(size_t most) const;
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

} // namespace sowl
