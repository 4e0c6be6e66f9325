#include "crawler/state/postgres/Membership.h"

#include "crawler/state/postgres/Schema.h"

#include <condition_variable>

namespace sowl::postgres {
namespace {

using namespace std::chrono_literals;

constexpr auto betweenHeartbeats = 2s;
constexpr auto betweenLooks = 100ms;
/// The server may not yet have noticed that the last leader was killed.
constexpr auto longestWaitForLead = 1s;

bool tryLeadersLock(Connection &database)
{
    return database.numberFrom("SELECT pg_try_advisory_lock('crawl'::regclass::oid::int, 0)") != 0;
}

void showPresence(Connection &database, int64_t id)
{
    // Shared, since a session that broke off may still hold it.
    database.run("SELECT pg_advisory_lock_shared('crawl'::regclass::oid::int, $1::int)", {id});
}

} // namespace

Membership::Membership(const Address &address, const StateObserver &observer, bool leads)
    : m_leads(leads),
      m_session(address, {observer.warn, [this, isStopped = observer.isStopped] { return m_isLeaving || isStopped(); }},
                std::bind_front(&Membership::enterSession, this)),
      m_quick(address, {.isStopped = observer.isStopped})
{
}

Result<std::unique_ptr<Membership>> Membership::lead(const QString &address, const StateObserver &observer)
{
    const Result<Address> parsed = Address::parse(address);
    if (!parsed)
        return parsed.error();
    std::unique_ptr<Membership> membership(new Membership(*parsed, observer, true));
    if (Failure failure = membership->m_session.attempt(std::bind_front(&Membership::takeLead, membership.get())))
        return *failure;
    membership->keepAlive();
    return membership;
}

Result<std::unique_ptr<Membership>> Membership::join(const QString &address, const StateObserver &observer,
                                                     QDeadlineTimer deadline)
{
    const Result<Address> parsed = Address::parse(address);
    if (!parsed)
        return parsed.error();
    std::unique_ptr<Membership> membership(new Membership(*parsed, observer, false));
    for (;;) {
        if (Failure failure =
                membership->m_session.attempt(std::bind_front(&Membership::takeInvitation, membership.get())))
            return *failure;
        if (membership->m_leader != 0)
            break;
        if (deadline.hasExpired() || observer.isStopped())
            return std::unique_ptr<Membership>();
        std::this_thread::sleep_for(betweenLooks);
    }
    membership->keepAlive();
    return membership;
}

void Membership::enterSession(Connection &database)
{
    // Commits must be on the disk, since no process sends its work again once the server has confirmed it.
    database.runScript("SET synchronous_commit = on;"
                       "SET idle_session_timeout = '30s'; SET idle_in_transaction_session_timeout = '30s';"
                       "SET tcp_user_timeout = '30s'");
    if (m_leader == 0)
        return;
    checkRun(database);
    if (m_leads && !tryLeadersLock(database))
        database.fail(Tr::tr("another run is using it"), true);
    showPresence(database, m_id);
}

void Membership::takeId(Connection &database)
{
    m_id = database.numberFrom("SELECT nextval('worker_ids')");
    showPresence(database, m_id);
}

void Membership::takeLead(Connection &database)
{
    prepareState(database);
    for (const QDeadlineTimer deadline(longestWaitForLead); !tryLeadersLock(database) && !database.hasFault();) {
        if (deadline.hasExpired())
            return database.fail(Tr::tr("another run is using it"));
        std::this_thread::sleep_for(betweenLooks);
    }
    takeId(database);
    // The lock waits for the commits of the last run's workers, and those that come later see the new leader.
    database.runScript("BEGIN; LOCK crawl; TRUNCATE visits, seen, tidings, workers, hosts");
    database.run("UPDATE crawl SET leader = $1, is_open = false, orders = NULL, started = NULL", {m_id});
    database.runScript("COMMIT");
    m_leader = database.hasFault() ? 0 : m_id;
}

void Membership::takeInvitation(Connection &database)
{
    int64_t leader = 0;
    if (hasState(database))
        database.run("SELECT leader, orders, is_resumed FROM crawl WHERE is_open AND leader IN (TABLE present)", {},
                     [&](const Row &row) {
                         leader = row.number(0);
                         m_invitation = {std::string(row.text(1)), row.number(2) != 0};
                     });
    if (leader != 0)
        takeId(database);
    m_leader = database.hasFault() ? 0 : leader;
}

void Membership::checkRun(Connection &database)
{
    const bool goesOn =
        database.run("SELECT FROM crawl WHERE leader = $1 AND (is_open OR leader = $2)", {m_leader, m_id}) > 0;
    if (goesOn || database.hasFault())
        return;
    m_isOver = !m_leads;
    database.fail(Tr::tr("another run has taken it over"));
}

Failure Membership::transact(const Connection::Work &work)
{
    return m_session.attempt([&](Connection &database) {
        database.runScript("BEGIN");
        checkRun(database);
        work(database);
        database.runScript("COMMIT");
    });
}

void Membership::keepAlive()
{
    m_heartbeat = std::jthread([this](const std::stop_token &token) {
        const std::stop_callback leave(token, [this] { m_isLeaving = true; });
        std::mutex mutex;
        std::unique_lock lock(mutex);
        std::condition_variable_any never;
        while (!never.wait_for(lock, token, betweenHeartbeats, [this] { return bool(m_isLeaving); })
               && !token.stop_requested())
            m_session.ask("SELECT", {});
    });
}

} // namespace sowl::postgres
