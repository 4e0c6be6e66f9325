#include "crawler/state/postgres/SharedQueue.h"

#include "crawler/state/postgres/PostgresState.h"
#include "ontology/Ranges.h"

#include <QSysInfo>

namespace sowl {
namespace {

using postgres::Connection;
using postgres::Row;
using postgres::Value;

constexpr int64_t mostCollected = 500;
constexpr std::chrono::seconds betweenTidyings{1};
/// Counted in tidyings, so that the time in which the server is down does not count.
constexpr int mostAbsences = 15;

// The hosts that have visits are found one after another in the index, as far as there is room. Each gives its first
// visits, up to what this worker may hold of them.
constexpr const char *leasing = R"(
    WITH RECURSIVE round AS MATERIALIZED (SELECT min(hops) AS hops FROM visits),
    lanes (lane) AS (
        SELECT (SELECT min(lane) FROM visits WHERE worker IS NULL AND hops = (TABLE round) AND lane >= $2)
        UNION ALL
        SELECT (SELECT min(lane) FROM visits WHERE worker IS NULL AND hops = (TABLE round) AND lane > lanes.lane)
        FROM lanes WHERE lane IS NOT NULL),
    leased AS (
        UPDATE visits SET worker = $1 WHERE id = ANY (ARRAY(
            SELECT free.id FROM lanes, LATERAL (
                SELECT id FROM visits
                WHERE worker IS NULL AND hops = (TABLE round) AND lane = lanes.lane AND awaits <> ALL ($5)
                ORDER BY rank, id
                LIMIT greatest(0, $4 - (SELECT count(*) FROM visits WHERE worker = $1 AND lane = lanes.lane))
                FOR UPDATE SKIP LOCKED) AS free
            LIMIT $3))
        RETURNING id, record, lane, rank)
    SELECT id, record, lane FROM leased ORDER BY lane, rank, id
)";

/// Leaves the first of each of `items` that no process has had before, and gives the others.
template<typename Item>
std::vector<const Item *> keepUnseen(Connection &database, std::vector<const Item *> &items, Digest Item::*key)
{
    std::set<Digest> unseen;
    // In one order, or two processes might wait for each other.
    if (!items.empty())
        database.run("INSERT INTO seen SELECT * FROM unnest($1) ORDER BY 1 ON CONFLICT DO NOTHING RETURNING digest",
                     {Value::column(items, key)}, [&](const Row &row) { unseen.insert(row.digest(0)); });
    std::vector<const Item *> seen;
    for (const Item *item : std::exchange(items, {})) {
        if (unseen.erase(item->*key) > 0)
            items.push_back(item);
        else
            seen.push_back(item);
    }
    return seen;
}

/// Gives the number of new ones. One that waits already is moved up, if it has now been reached in fewer hops.
int64_t enqueue(Connection &database, std::vector<const SharedQueue::Entry *> entries)
{
    using Entry = SharedQueue::Entry;
    const std::vector<const Entry *> seen = keepUnseen(database, entries, &Entry::identity);
    if (!entries.empty())
        database.run("INSERT INTO visits (identity, hops, lane, rank, awaits, record)"
                     " SELECT * FROM unnest($1, $2, $3, $4, $5, $6)",
                     {Value::column(entries, &Entry::identity), Value::column(entries, &Entry::hops),
                      Value::column(entries, &Entry::lane), Value::column(entries, &Entry::rank),
                      Value::column(entries, &Entry::awaits), Value::column(entries, &Entry::record)});
    if (!seen.empty())
        database.run("UPDATE visits SET hops = near.hops, record = near.record"
                     " FROM unnest($1, $2, $3) AS near (identity, hops, record)"
                     " WHERE visits.hops > 0 AND visits.identity = near.identity AND visits.hops > near.hops",
                     {Value::column(seen, &Entry::identity), Value::column(seen, &Entry::hops),
                      Value::column(seen, &Entry::record)});
    return int64_t(entries.size());
}

} // namespace

SharedQueue::SharedQueue(PostgresState &state) : m_state(state), m_membership(state.membership()) {}

Failure SharedQueue::open(const std::string &scenario, const std::string &workerSettings, bool isResumed)
{
    const QString name = QSysInfo::machineHostName() + u':' + QString::number(QCoreApplication::applicationPid());
    return m_state.saveWith([&](Connection &database) {
        database.run("INSERT INTO workers (id, name) VALUES ($1, $2) ON CONFLICT DO NOTHING",
                     {m_membership.id(), name.toStdString()});
        if (leads())
            database.run("UPDATE crawl SET is_open = true, scenario = $1, orders = $2, is_resumed = $3 <> 0,"
                         " engines = '', started = now()",
                         {scenario, workerSettings, int64_t(isResumed)});
    });
}

Failure SharedQueue::close()
{
    return m_state.saveWith([](Connection &database) {
        database.runScript("LOCK crawl; UPDATE crawl SET is_open = false, orders = NULL;"
                           "TRUNCATE visits, seen, tidings");
    });
}

Result<SharedQueue::Answer> SharedQueue::exchange(const Offer &offer)
{
    const bool tidies = m_nextTidying.hasExpired();
    Answer answer;
    std::vector<int64_t> collected;
    const Failure failure = m_state.saveWith([&](Connection &database) {
        answer = {};
        if (!leads())
            database.run("SELECT engines FROM crawl", {}, [&](const Row &row) { answer.engines = row.text(0); });
        else if (offer.engines != m_engines)
            database.run("UPDATE crawl SET engines = $1", {offer.engines});
        if (tidies || !offer.deliveries.empty() || !offer.finished.empty())
            deliver(database, offer);
        if (tidies)
            tidy(database, offer);
        if (offer.room > 0)
            lease(database, offer, answer);
        if (leads())
            collected = collect(database, answer);
    });
    if (failure)
        return *failure;
    if (tidies)
        m_nextTidying.setRemainingTime(betweenTidyings);
    if (!collected.empty())
        m_state.noteAdvance();
    m_collected = std::move(collected);
    m_engines = offer.engines;
    answer.isAbandoned = m_leadersAbsences > mostAbsences;
    return answer;
}

void SharedQueue::deliver(Connection &database, const Offer &offer) const
{
    auto deliveries = transformed<std::vector<const Delivery *>>(offer.deliveries, [](auto &one) { return &one; });
    keepUnseen(database, deliveries, &Delivery::key);
    std::vector<const Entry *> next;
    int64_t triples = 0;
    for (const Delivery *delivery : deliveries) {
        triples += delivery->triples;
        for (const Entry &entry : delivery->next)
            next.push_back(&entry);
    }
    const int64_t queued = enqueue(database, std::move(next));
    database.run("WITH told AS (INSERT INTO tidings (result, record) SELECT * FROM unnest($1, $2)),"
                 " finished AS (DELETE FROM visits WHERE id = ANY ($3) RETURNING id)"
                 " UPDATE workers SET heard = now(), pages = $5, unchanged = $6, unasked = $7, queued = queued + $8,"
                 "  made = made + (SELECT count(*) FROM finished), triples = triples + $9, failed = failed + $10"
                 " WHERE id = $4",
                 {Value::column(deliveries, &Delivery::result), Value::column(deliveries, &Delivery::record),
                  Value::column(offer.finished), m_membership.id(), offer.pages.total, offer.pages.unchanged,
                  offer.pages.unasked, queued, triples,
                  int64_t(std::ranges::count_if(deliveries, &Delivery::hasFailed))});
}

/// Returns the visits of those who are gone, and those whose lease never reached this process.
void SharedQueue::tidy(Connection &database, const Offer &offer)
{
    database.run("UPDATE visits SET worker = NULL WHERE id = ANY (ARRAY(SELECT id FROM visits WHERE worker IS NOT NULL"
                 " AND CASE WHEN worker = $1 THEN id <> ALL ($2) ELSE $3 <> 0 AND worker NOT IN (TABLE present) END"
                 " FOR UPDATE SKIP LOCKED))",
                 {m_membership.id(), Value::column(offer.held), int64_t(leads())});
    const bool hasLeader = leads() || database.run("SELECT FROM present WHERE id = 0") > 0;
    m_leadersAbsences = hasLeader ? 0 : m_leadersAbsences + 1;
}

void SharedQueue::lease(Connection &database, const Offer &offer, Answer &answer)
{
    if (!leads() && answer.engines.empty())
        return;
    std::vector<int64_t> undecided;
    for (size_t index = 0; index < answer.engines.size(); ++index) {
        if (answer.engines[index] == 0)
            undecided.push_back(int64_t(index));
    }
    // Where there are more hosts than there is room, they take turns.
    const int64_t firstLane = leads() ? leadersLane : leadersLane + 1;
    for (int64_t from = std::max(m_nextLane, firstLane);; from = firstLane) {
        const int64_t room = offer.room - int64_t(answer.leases.size());
        const int64_t count = database.run(
            leasing, {m_membership.id(), from, room, offer.mostInLane, Value::column(undecided)}, [&](const Row &row) {
                answer.leases.emplace_back(row.number(0), row.text(1));
                m_nextLane = row.number(2) + 1;
            });
        if (count == room)
            return;
        m_nextLane = 0;
        if (from == firstLane)
            return;
    }
}

/// Gives the ids of what it has read. Those are deleted the next time, when it is certain that they have arrived.
std::vector<int64_t> SharedQueue::collect(Connection &database, Answer &answer) const
{
    // First, since a visit leaves the queue together with its report.
    database.run("WITH collected AS (DELETE FROM tidings WHERE id = ANY ($1))"
                 " SELECT EXISTS (SELECT FROM visits), sum(queued - made)::bigint, sum(pages)::bigint,"
                 "  sum(unchanged)::bigint, sum(unasked)::bigint FROM workers",
                 {Value::column(m_collected)}, [&](const Row &row) {
                     answer.waiting = std::max(row.number(0), row.number(1));
                     answer.pages = {row.number(2), row.number(3), row.number(4)};
                 });
    std::vector<int64_t> ids;
    database.run("SELECT id, record, (SELECT record FROM results WHERE id = result) FROM tidings ORDER BY id LIMIT $1",
                 {mostCollected}, [&](const Row &row) {
                     ids.push_back(row.number(0));
                     answer.delivered.emplace_back(row.text(1), row.text(2));
                 });
    answer.hasMore = ids.size() == mostCollected;
    return ids;
}

} // namespace sowl
