#include "crawler/access/TransferQueue.h"

namespace sowl {

void TransferQueue::add(std::unique_ptr<Transfer> transfer, Clock::time_point now)
{
    HostQueue &queue = m_queues[transfer->origin()];
    queue.transfers.push_back(std::move(transfer));
    schedule(queue, now);
}

void TransferQueue::addAgain(std::unique_ptr<Transfer> transfer, Clock::time_point time)
{
    m_retries.emplace(time, std::move(transfer));
}

void TransferQueue::noteEnd(const std::string &origin)
{
    HostQueue &queue = m_queues[origin];
    assert(queue.underWay > 0);
    --queue.underWay;
    m_pace.endTurn(origin);
    schedule(queue);
}

void TransferQueue::schedule(HostQueue &queue, Clock::time_point time)
{
    if (!queue.transfers.empty() && !std::exchange(queue.isDue, true))
        m_due.emplace(time, &queue);
}

std::unique_ptr<Transfer> TransferQueue::take(Clock::time_point now)
{
    while (!m_retries.empty() && m_retries.begin()->first <= now)
        add(std::move(m_retries.extract(m_retries.begin()).mapped()), now);
    while (!m_due.empty() && m_due.begin()->first <= now) {
        HostQueue &queue = *m_due.extract(m_due.begin()).mapped();
        queue.isDue = false;
        if (std::unique_ptr<Transfer> transfer = takeFrom(queue, now))
            return transfer;
    }
    return {};
}

std::unique_ptr<Transfer> TransferQueue::takeFrom(HostQueue &queue, Clock::time_point now)
{
    while (queue.transfers.front()->isCancelled()) {
        queue.transfers.pop_front();
        if (queue.transfers.empty())
            return {};
    }
    const std::string &origin = queue.transfers.front()->origin();
    if (const Failure cause = m_pace.whyGivenUp(origin, now)) {
        for (const std::unique_ptr<Transfer> &transfer : std::exchange(queue.transfers, {}))
            transfer->giveUp(*cause);
        return {};
    }
    if (queue.underWay >= m_pace.mostAtOnce(origin))
        return {};
    if (const auto later = m_pace.takeTurn(origin, now)) {
        schedule(queue, *later);
        return {};
    }
    std::unique_ptr<Transfer> transfer = std::move(queue.transfers.front());
    queue.transfers.pop_front();
    ++queue.underWay;
    schedule(queue, now);
    return transfer;
}

TransferQueue::Clock::time_point TransferQueue::nextDue() const
{
    return std::min(m_due.empty() ? Clock::time_point::max() : m_due.begin()->first,
                    m_retries.empty() ? Clock::time_point::max() : m_retries.begin()->first);
}

} // namespace sowl
