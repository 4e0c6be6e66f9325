#pragma once

#include "crawler/access/Pace.h"
#include "crawler/state/postgres/Membership.h"

namespace sowl::postgres {

/// A number above 0 that stands for an origin.
int64_t laneOf(const std::string &origin);

/// Keeps each host's next turn, and each process's requests to it, in one row.
class HostTurns final : public SharedTurns
{
public:
    explicit HostTurns(Membership &membership) : m_membership(membership) {}

    std::optional<Duration> take(const std::string &origin, Duration gap, size_t mostAtOnce) override;
    void end(const std::string &origin) override;
    void holdBack(const std::string &origin, Duration time) override;

private:
    Duration waitFor(int64_t lane);

    Membership &m_membership;
    std::mutex m_mutex; ///< Guards all below.
    /// The row gets these whole and not their changes, so that a statement can be repeated.
    std::unordered_map<int64_t, int64_t> m_underWay;
    QDeadlineTimer m_nextPurge;
};

} // namespace sowl::postgres
