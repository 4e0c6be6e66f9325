#pragma once

#include "crawler/access/Pace.h"
#include "crawler/access/Transfer.h"

#include <deque>
#include <map>

namespace sowl {

/// The transfers that wait, in a queue for each host, so that one host holds up no other. For one thread.
class TransferQueue
{
public:
    using Clock = Pace::Clock;

    explicit TransferQueue(Pace &pace) : m_pace(pace) {}

    void add(std::unique_ptr<Transfer> transfer, Clock::time_point now = Clock::now());
    /// At `time` it joins the end of its queue. Only other pages can show whether the whole host is down.
    void addAgain(std::unique_ptr<Transfer> transfer, Clock::time_point time);
    /// One that may start now, or null. It counts as under way until `noteEnd`. On the way, those fail whose host is
    /// given up.
    std::unique_ptr<Transfer> take(Clock::time_point now);
    void noteEnd(const std::string &origin);
    /// When `take` may have more, unless a transfer ends or is added before.
    Clock::time_point nextDue() const;

private:
    struct HostQueue
    {
        std::deque<std::unique_ptr<Transfer>> transfers;
        size_t underWay = 0;
        bool isDue = false; ///< Whether it is in `m_due`.
    };

    void schedule(HostQueue &queue, Clock::time_point time = Clock::now());
    std::unique_ptr<Transfer> takeFrom(HostQueue &queue, Clock::time_point now);

    Pace &m_pace;
    std::unordered_map<std::string, HostQueue> m_queues;
    std::multimap<Clock::time_point, HostQueue *> m_due;
    std::multimap<Clock::time_point, std::unique_ptr<Transfer>> m_retries;
};

} // namespace sowl
