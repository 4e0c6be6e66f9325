#pragma once

#include "crawler/base/Reason.h"
#include "ontology/Result.h"

#include <atomic>
#include <chrono>
#include <future>
#include <thread>

// Work is stopped by a flag, which its owner sets and whoever waits looks at.
namespace sowl {

inline constexpr std::chrono::milliseconds stopInterval{20};
inline const std::atomic<bool> neverStopped = false;

inline Error runWasStopped()
{
    return {Tr::tr("the run was stopped"), 0, reason::other};
}

/// False if it was stopped.
inline bool sleepUntil(std::chrono::steady_clock::time_point time, const std::atomic<bool> &stop)
{
    while (!stop && std::chrono::steady_clock::now() < time)
        std::this_thread::sleep_until(std::min(time, std::chrono::steady_clock::now() + stopInterval));
    return !stop;
}

/// False if it was stopped before `future` was ready.
bool waitFor(const auto &future, const std::atomic<bool> &stop)
{
    while (future.wait_for(stopInterval) != std::future_status::ready) {
        if (stop)
            return false;
    }
    return true;
}

} // namespace sowl
