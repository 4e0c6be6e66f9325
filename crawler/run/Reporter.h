#pragma once

#include "crawler/base/DigestSet.h"
#include "crawler/run/Yields.h"

namespace sowl {

struct Account;

/// Passes a run's problems on without repeats and secrets, and keeps one step from burying the others' warnings.
class Reporter
{
public:
    static constexpr size_t mostPerStep = 50;

    Reporter(const Plan &plan, Account &account, std::function<void(const Problem &)> deliver);

    void report(Problem problem);
    void noteYields(const std::vector<Yield> &yields);
    /// Says that a page that `caller` asked for keeps the triples that it gave at `time`, which is 0 if it is not
    /// known.
    void noteKept(const std::string &address, const Path &caller, int64_t time);
    /// Gives the account its steps.
    void listSteps(const std::set<size_t> &shortTemplates);
    /// Names the steps that found nothing, and counts the warnings that were held back.
    void finish();
    size_t errorCount() const { return m_errorCount; }

private:
    struct Count
    {
        size_t all = 0;
        Problem::Kind lastKind = Problem::Kind::Other;
    };

    void noteUnlinked(const Problem &problem);
    bool hasRoomFor(const Problem &problem);
    void deliver(Problem problem);
    std::string shown(const std::string &address) const;

    const Plan &m_plan;
    Account &m_account;
    std::function<void(const Problem &)> m_deliver;
    DigestSet m_seen;
    DigestSet m_troubledPages;
    std::map<std::pair<Path, Problem::Severity>, Count> m_counts;
    std::vector<RunYield> m_yields;
    size_t m_errorCount = 0;
};

} // namespace sowl
