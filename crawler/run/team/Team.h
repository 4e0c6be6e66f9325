#pragma once

#include "crawler/run/RunParts.h"
#include "crawler/run/team/Trails.h"
#include "crawler/state/postgres/SharedQueue.h"

namespace sowl {

/// A process's part in a run with a shared queue. It leases visits for the maker, and sends back what came of them.
/// The leader also hears of all visits, whoever made them.
class Team
{
public:
    /// Of the whole run for the leader; else of this process.
    struct Counts
    {
        size_t pages = 0;
        size_t waiting = 0;
        PageArchive::Counts spared;
    };

    /// Only the leader needs `commit`.
    Team(const Plan &plan, const std::vector<Visit> &starts, RunParts &parts,
         std::function<void(VisitReport)> commit = {});

    /// Any thread may call it. The start is a visit without a lease.
    void deliver(const Visit &visit, VisitReport visitReport);
    /// Returns when the run is over or stopped, and calls `tick` meanwhile.
    Failure run(const std::function<void()> &tick);
    Counts counts();

private:
    class Outbox;

    Digest keyOf(std::string_view kind, const Digest &identity) const;
    bool staysHere(const Visit &visit, const Trail &trail) const;
    SharedQueue::Entry entryOf(QueuedVisit queuedVisit) const;
    std::shared_ptr<Lease> leaseFor(const Visit &visit, std::shared_ptr<void> hold, Trail trail) const;

    Failure exchangeUntilOver();
    SharedQueue::Offer offer();
    Failure hear(const SharedQueue::Answer &answer);
    Failure takeUp(const SharedQueue::Answer &answer);
    Failure takeUpPostponed();

    const Plan &m_plan;
    RunParts &m_parts;
    const CrawlOptions &m_options;
    SharedQueue &m_queue;
    RunState &m_state;
    const SecretMask &m_secretMask;
    std::atomic<bool> &m_stop;
    const std::function<void(VisitReport)> m_commit;
    const Pagers m_pagers = pagersOf(m_plan);
    const std::vector<bool> m_leadsOn; ///< By template.
    const std::shared_ptr<Outbox> m_outbox;
    Trails m_trails;
    std::vector<QueuedVisit> m_postponed; ///< Until their trails are retraced.

    std::mutex m_mutex;
    Counts m_counts;
};

} // namespace sowl
