#include "crawler/access/TransferQueue.h"

namespace sowl {

void TransferQueue::add(std::unique_ptr<Transfer> transfer)
{
    Line &line = m_lines[transfer->origin()];
    line.transfers.push_back(std::move(transfer));
    schedule(line);
}

void TransferQueue::addAgain(std::unique_ptr<Transfer> transfer, Clock::time_point time)
{
    m_resting.emplace(time, std::move(transfer));
}

void TransferQueue::noteEnd(const std::string &origin)
{
    Line &line = m_lines[origin];
    assert(line.underWay > 0);
    --line.underWay;
    m_pace.endTurn(origin);
    schedule(line);
}

void TransferQueue::schedule(Line &line, Clock::time_point time)
{
    if (!line.transfers.empty() && !std::exchange(line.isDue, true))
        m_due.emplace(time, &line);
}

std::unique_ptr<Transfer> TransferQueue::take(Clock::time_point now)
{
    while (!m_resting.empty() && m_resting.begin()->first <= now) {
        std::unique_ptr<Transfer> transfer = std::move(m_resting.extract(m_resting.begin()).mapped());
        Line &line = m_lines[transfer->origin()];
        line.transfers.push_back(std::move(transfer));
        schedule(line, now);
    }
    while (!m_due.empty() && m_due.begin()->first <= now) {
        Line &line = *m_due.extract(m_due.begin()).mapped();
        line.isDue = false;
        if (std::unique_ptr<Transfer> transfer = takeFrom(line, now))
            return transfer;
    }
    return {};
}

std::unique_ptr<Transfer> TransferQueue::takeFrom(Line &line, Clock::time_point now)
{
    const std::string &origin = line.transfers.front()->origin();
    if (const Failure cause = m_pace.whyGivenUp(origin, now)) {
        for (const std::unique_ptr<Transfer> &transfer : std::exchange(line.transfers, {}))
            transfer->giveUp(*cause);
        return {};
    }
    if (line.underWay >= m_pace.mostAtOnce(origin))
        return {};
    if (const auto later = m_pace.takeTurn(origin, now)) {
        schedule(line, *later);
        return {};
    }
    std::unique_ptr<Transfer> transfer = std::move(line.transfers.front());
    line.transfers.pop_front();
    ++line.underWay;
    schedule(line, now);
    return transfer;
}

TransferQueue::Clock::time_point TransferQueue::nextDue() const
{
    return std::min(m_due.empty() ? Clock::time_point::max() : m_due.begin()->first,
                    m_resting.empty() ? Clock::time_point::max() : m_resting.begin()->first);
}

} // namespace sowl
