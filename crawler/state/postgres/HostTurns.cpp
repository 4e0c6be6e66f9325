#include "crawler/state/postgres/HostTurns.h"

namespace sowl::postgres {
namespace {

using namespace std::chrono_literals;

/// The database does not announce the end of another process's request, so we poll.
constexpr auto betweenLooks = 15ms;
constexpr auto betweenPurges = 500ms;

int64_t microsecondsOf(SharedTurns::Duration time)
{
    return std::chrono::ceil<std::chrono::microseconds>(time).count();
}

} // namespace

int64_t laneOf(const std::string &origin)
{
    return int64_t(digestOf(origin).low >> 2U) + 1;
}

SharedTurns::Duration HostTurns::waitFor(int64_t lane)
{
    std::chrono::microseconds wait{};
    m_membership.quick().ask(
        "SELECT (extract(epoch FROM next_turn - clock_timestamp()) * 1e6)::bigint FROM hosts WHERE lane = $1", {lane},
        [&](const Row &row) { wait = std::chrono::microseconds(row.number(0)); });
    return wait;
}

std::optional<SharedTurns::Duration> HostTurns::take(const std::string &origin, Duration gap, size_t mostAtOnce)
{
    const int64_t lane = laneOf(origin);
    const bool isCounted = mostAtOnce != SIZE_MAX;
    if (!isCounted && gap == Duration()) {
        const Duration wait = waitFor(lane);
        return wait > Duration() ? std::optional(wait) : std::nullopt;
    }
    const std::scoped_lock lock(m_mutex);
    const int64_t underWay = m_underWay.contains(lane) ? m_underWay[lane] : 0;
    const int64_t wanted = isCounted ? underWay + 1 : 0;
    bool isTaken = false;
    m_membership.quick().ask(
        "INSERT INTO hosts VALUES ($1, clock_timestamp() + $2 * interval '1 microsecond',"
        "  jsonb_build_object($3::text, $4))"
        " ON CONFLICT (lane) DO UPDATE"
        " SET next_turn = clock_timestamp() + $2 * interval '1 microsecond', busy = hosts.busy || excluded.busy"
        " WHERE hosts.next_turn <= clock_timestamp()"
        "  AND $4 + (SELECT coalesce(sum(value::int), 0) FROM jsonb_each(hosts.busy - $3::text)) <= $5"
        " RETURNING true",
        {lane, microsecondsOf(gap), m_membership.id(), wanted, int64_t(isCounted ? mostAtOnce : INT32_MAX)},
        [&](const Row &) { isTaken = true; });
    if (isTaken && isCounted)
        m_underWay[lane] = wanted;
    if (isTaken)
        return {};
    if (m_nextPurge.hasExpired()) {
        m_nextPurge.setRemainingTime(betweenPurges);
        m_membership.quick().ask("UPDATE hosts SET busy = busy - ARRAY(SELECT key FROM jsonb_each(busy)"
                                 " WHERE key::bigint NOT IN (TABLE present)) WHERE lane = $1",
                                 {lane});
    }
    const Duration wait = waitFor(lane);
    return wait > Duration() ? wait : betweenLooks;
}

void HostTurns::end(const std::string &origin)
{
    const std::scoped_lock lock(m_mutex);
    const auto entry = m_underWay.find(laneOf(origin));
    if (entry == m_underWay.end())
        return;
    m_membership.quick().ask("UPDATE hosts SET busy = busy || jsonb_build_object($2::text, $3) WHERE lane = $1",
                             {entry->first, m_membership.id(), --entry->second});
    if (entry->second == 0)
        m_underWay.erase(entry);
}

void HostTurns::holdBack(const std::string &origin, Duration time)
{
    m_membership.quick().ask(
        "INSERT INTO hosts VALUES ($1, clock_timestamp() + $2 * interval '1 microsecond')"
        " ON CONFLICT (lane) DO UPDATE SET next_turn = greatest(hosts.next_turn, excluded.next_turn)",
        {laneOf(origin), microsecondsOf(time)});
}

} // namespace sowl::postgres
