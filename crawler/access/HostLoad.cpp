#include "crawler/access/HostLoad.h"

#include <algorithm>
#include <cmath>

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

size_t HostLoad::share(size_t most) const
{
    return std::max<size_t>(1, size_t(double(most) / std::exp2(m_level / 2)));
}

HostLoad::Clock::duration HostLoad::extraDelay(Clock::duration unit) const
{
    const double steps = std::exp2(std::max(0.0, m_level - highestLevelWithoutDelay) / 2) - 1;
    return std::min<Clock::duration>(std::chrono::duration_cast<Clock::duration>(unit * steps), longestExtraDelay);
}

} // namespace sowl
