#pragma once

#include "crawler/lookup/Decisions.h"
#include "crawler/lookup/LookUp.h"
#include "crawler/lookup/Service.h"

#include <QDeadlineTimer>

#include <deque>
#include <map>
#include <mutex>
#include <unordered_map>

namespace sowl {

/// Asks the services of a run's look-ups, once for each value, and records their sure matches. Any thread may call it,
/// and what several want goes into one batch.
class Reconciler
{
public:
    /// Without `fetch`, no service is asked.
    explicit Reconciler(ReconciliationService::Fetch fetch) : m_fetch(std::move(fetch)) {}

    /// Whether it is answered, or waits for its batch.
    bool knows(const LookUp &lookUp, std::string_view text);
    /// They will go with the next batches.
    void expect(const LookUp &lookUp, const std::vector<std::string> &texts);
    /// Waits for the answer. Once a service has failed, it is asked no more.
    Result<LinkCandidates> candidatesFor(const LookUp &lookUp, const std::string &text);
    /// Writes the decisions files.
    Failure record();

private:
    struct Line
    {
        std::unordered_map<std::string, std::optional<LinkCandidates>> answers; ///< By `lookUpKeyOf`.
        std::deque<std::string> waiting;
        std::vector<Decision> unrecorded;
        Failure failure;

        std::mutex asking; ///< Guards the next.
        std::optional<ReconciliationService> service;
    };

    Failure askBatch(const LookUp &lookUp, Line &line);

    const ReconciliationService::Fetch m_fetch;
    std::mutex m_mutex; ///< Guards all below.
    std::map<const LookUp *, Line> m_lines;
    QDeadlineTimer m_nextRecording{std::chrono::seconds(10)};
};

/// The links of those that the service is sure of, without repeats.
std::vector<std::string_view> sureLinksOf(const LinkCandidates &candidates);

} // namespace sowl
