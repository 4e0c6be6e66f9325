#pragma once

#include "crawler/base/Json.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace sowl {

/// Takes Chromium's messages to the thread that waits for them.
class Inbox
{
public:
    /// A null message only wakes that thread.
    void post(Json message)
    {
        const std::scoped_lock lock(m_mutex);
        m_messages.push_back(std::move(message));
        m_arrived.notify_one();
    }

    /// Waits for the first, but not past `time`.
    std::deque<Json> take(std::chrono::steady_clock::time_point time)
    {
        std::unique_lock lock(m_mutex);
        m_arrived.wait_until(lock, time, [this] { return !m_messages.empty(); });
        return std::exchange(m_messages, {});
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_arrived;
    std::deque<Json> m_messages;
};

} // namespace sowl
