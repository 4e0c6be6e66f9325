#pragma once

#include "crawler/state/postgres/HostTurns.h"

namespace sowl {

class PostgresState;

/// The visits of a run that several processes make, and what came of them. It lasts as long as the run's leader. For
/// one thread at a time.
class SharedQueue
{
public:
    static constexpr int64_t leadersLane = 0;

    struct Entry
    {
        Digest identity;  ///< Of equal ones, the first is queued.
        int64_t hops = 0; ///< It waits for all with fewer.
        int64_t lane = 0; ///< Its host's, or `leadersLane` if no other may take it.
        int64_t rank = 0; ///< In a lane, the lower go first.
        /// The index of the byte in `engines` that must not be 0 before a worker takes it, or -1.
        int64_t awaits = -1;
        std::string record;
    };

    /// What came of one visit.
    struct Delivery
    {
        Digest key; ///< Of equal ones, the first counts.
        int64_t result = 0;
        std::string record;
        std::vector<Entry> next;
        int64_t triples = 0;
        bool hasFailed = false;
    };

    struct PageCounts
    {
        int64_t total = 0;
        int64_t unchanged = 0;
        int64_t unasked = 0;
    };

    struct Offer
    {
        std::vector<Delivery> deliveries;
        std::vector<int64_t> finished; ///< Leases.
        std::vector<int64_t> held;
        PageCounts pages;
        std::string engines; ///< Only the leader's count.
        int64_t room = 0;    ///< For more leases.
        int64_t mostInLane = 0;
    };

    struct Answer
    {
        std::vector<std::pair<int64_t, std::string>> leases; ///< Ids and records, in their order.
        std::string engines;
        bool isAbandoned = false; ///< The leader has been away for too long.

        // These are for the leader alone.
        std::vector<std::pair<std::string, std::string>> delivered; ///< Records with their packed results, each once.
        bool hasMore = false;
        int64_t waiting = 0;
        PageCounts pages;
    };

    explicit SharedQueue(PostgresState &state);

    bool leads() const { return m_membership.leads(); }
    /// Whether an exchange failed only because the run has ended.
    bool isOver() const { return m_membership.isOver(); }
    SharedTurns &turns() { return m_turns; }

    /// Enters this process. If it leads, workers can join from now on.
    Failure open(const std::string &scenario, const std::string &workerSettings, bool isResumed);
    /// Commits the offer together with all that the state has not saved.
    Result<Answer> exchange(const Offer &offer);
    /// For the leader. Sends the workers away.
    Failure close();

private:
    void deliver(postgres::Connection &database, const Offer &offer) const;
    void lease(postgres::Connection &database, const Offer &offer, Answer &answer);
    std::vector<int64_t> collect(postgres::Connection &database, Answer &answer) const;
    void tidy(postgres::Connection &database, const Offer &offer);

    PostgresState &m_state;
    postgres::Membership &m_membership;
    postgres::HostTurns m_turns{m_membership};
    std::string m_engines;
    std::vector<int64_t> m_collected; ///< Not yet deleted.
    int64_t m_nextLane = 0;
    QDeadlineTimer m_nextTidying;
    int m_leadersAbsences = 0;
};

} // namespace sowl
