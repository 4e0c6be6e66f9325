#pragma once

#include "ontology/Result.h"

#include <chrono>
#include <functional>

namespace sowl::sparql {

struct Limits
{
    std::chrono::seconds time = std::chrono::hours(24);
    size_t bytes = size_t(4) << 30; ///< Of the rows and values that a query holds.
    size_t rows = SIZE_MAX;         ///< An answer is cut after them.
    size_t characters = SIZE_MAX;   ///< Likewise.
};

/// What one query may spend. Past a limit, or when it is stopped, an `Error` is thrown.
class Budget
{
public:
    Budget(const Limits &limits, std::function<bool()> isStopped)
        : m_limits(limits), m_deadline(std::chrono::steady_clock::now() + limits.time),
          m_isStopped(std::move(isStopped))
    {
    }

    /// For each small piece of work.
    void tick()
    {
        constexpr size_t ticksBetweenChecks = 256;
        if (++m_ticks % ticksBetweenChecks == 0)
            check();
    }

    bool isOver() const { return m_isStopped() || std::chrono::steady_clock::now() > m_deadline; }

    void check() const
    {
        if (m_isStopped())
            throw Error{Tr::tr("The query was stopped.")};
        if (isOver())
            throw Error{
                Tr::tr("The query was stopped at its limit of %n second(s).", nullptr, int(m_limits.time.count()))};
    }

    void checkRoomFor(size_t bytes) const
    {
        if (m_held + bytes > m_limits.bytes)
            throw Error{Tr::tr("The query needs more memory than the engine has.")};
    }

private:
    friend class MemoryCharge;

    Limits m_limits;
    std::chrono::steady_clock::time_point m_deadline;
    std::function<bool()> m_isStopped;
    size_t m_ticks = 0;
    size_t m_held = 0;
};

/// Counts memory against a budget for as long as it lives.
class MemoryCharge
{
public:
    explicit MemoryCharge(Budget &budget) : m_budget(budget) {}
    ~MemoryCharge() { m_budget.m_held -= m_bytes; }
    Q_DISABLE_COPY_MOVE(MemoryCharge)

    /// For one more entry of a container.
    void add(size_t bytes)
    {
        constexpr size_t overhead = 96;
        m_budget.checkRoomFor(bytes + overhead);
        m_budget.m_held += bytes + overhead;
        m_bytes += bytes + overhead;
    }

private:
    Budget &m_budget;
    size_t m_bytes = 0;
};

} // namespace sowl::sparql
