#pragma once

#include "crawler/state/postgres/Connection.h"

#include <QDeadlineTimer>

#include <thread>

namespace sowl::postgres {

/// This process's place in a state's run, as its one leader or as a worker. Any thread may call it.
///
/// The place lasts as long as the session, which the server ends when the process dies or is silent for 30 s. A process
/// that connects again takes its old place, unless the run is over.
class Membership
{
public:
    /// What a worker is told of the run that it has joined.
    struct Invitation
    {
        std::string workerSettings;
        bool isResumed = false;
    };

    /// Makes the state if it is missing, and empties its queue. Fails while it has a leader.
    static Result<std::unique_ptr<Membership>> lead(const QString &address, const StateObserver &observer);
    /// Null if no run is open before the deadline, or before a stop.
    static Result<std::unique_ptr<Membership>> join(const QString &address, const StateObserver &observer,
                                                    QDeadlineTimer deadline);

    /// Commits `work`, or fails without it if the run is over or has another leader. It must be safe to repeat.
    Failure transact(const Connection::Work &work);
    /// For single statements, which thus need not wait for a commit.
    Connection &quick() { return m_quick; }

    int64_t id() const { return m_id; }
    bool leads() const { return m_leads; }
    const Invitation &invitation() const { return m_invitation; }
    /// Whether `transact` fails for no other cause than that the run has ended.
    bool isOver() const { return m_isOver; }

private:
    Membership(const Address &address, const StateObserver &observer, bool leads);

    void enterSession(Connection &database);
    void takeLead(Connection &database);
    void takeInvitation(Connection &database);
    void takeId(Connection &database);
    void checkRun(Connection &database);
    void keepAlive();

    const bool m_leads;
    int64_t m_id = 0;
    int64_t m_leader = 0; ///< Set once the place is taken.
    Invitation m_invitation;
    std::atomic<bool> m_isOver = false;
    std::atomic<bool> m_isLeaving = false;
    Connection m_session;
    Connection m_quick;
    std::jthread m_heartbeat;
};

} // namespace sowl::postgres
