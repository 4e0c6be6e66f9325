#pragma once

#include "crawler/render/Browser.h"
#include "crawler/render/PageFetcher.h"

namespace sowl {

/// Learns, for each template and event, whether timers that are due late bring values. Any thread may call it.
class TimerTrials
{
public:
    bool isWorthWaiting(const void *waiter) const
    {
        const std::scoped_lock lock(m_mutex);
        const auto found = m_trials.find(waiter);
        return found == m_trials.end() || found->second.hasPaid || found->second.count < mostInVain;
    }
    void note(const void *waiter, bool hasPaid)
    {
        const std::scoped_lock lock(m_mutex);
        Trials &trials = m_trials[waiter];
        trials = {trials.count + 1, trials.hasPaid || hasPaid};
    }

private:
    static constexpr int mostInVain = 3;

    struct Trials
    {
        int count = 0;
        bool hasPaid = false;
    };

    mutable std::mutex m_mutex;
    std::map<const void *, Trials> m_trials;
};

/// What all the browser pages of a run share.
struct Browsing
{
    Browsing(Browser &used, Loader &pacing, TabOptions given)
        : browser(used), loader(pacing), options(std::move(given)), fetcher(pacing)
    {
    }

    Browser &browser;
    Loader &loader;
    const TabOptions options;
    PageFetcher fetcher;
    TimerTrials timers;
};

} // namespace sowl
