#pragma once

#include "crawler/run/Crawl.h"
#include "crawler/run/Verdict.h"

#include <QDateTime>

namespace sowl {

/// What a run did, for its report. It holds no secrets.
struct Account
{
    static constexpr size_t mostListed = 1000;

    /// A count, with the first of what it counts.
    struct Listing
    {
        size_t count = 0;
        Problems first;

        void add(const Problem &problem)
        {
            if (++count <= mostListed)
                first.push_back(problem);
        }
    };

    /// The pages that failed and keep their last good triples, each with the time of those if it is known.
    struct KeptPages
    {
        size_t count = 0;
        std::vector<std::pair<std::string, QDateTime>> first;
    };

    /// A value that a look-up has missed, or has several entries for.
    struct Unlinked
    {
        size_t count = 0;
        bool isTie = false;
        std::string address; ///< Of the first page that has it.
    };
    static constexpr size_t mostUnlinked = 100'000;

    QDateTime started = QDateTime::currentDateTimeUtc();
    Outcome outcome = Outcome::Failed;
    Verdict verdict;
    bool isResumed = false;
    bool isCommitted = false; ///< Whether the destination was replaced.
    bool mayBeAnnounced = false;
    QString partialFile; ///< Where a partial run has left what it found, if that is beside an earlier file.
    KeptPages keptPages;
    Progress progress;
    size_t unchangedPages = 0;
    size_t unaskedPages = 0;
    size_t failedPages = 0;
    size_t disallowedPages = 0;
    std::optional<size_t> added;
    std::optional<size_t> removed;
    std::map<std::string, Listing> failures; ///< By reason.
    Listing warnings;
    std::map<std::pair<Path, std::string>, Unlinked> unlinked; ///< By step and value.
    Json steps = Json::array();
    Json earlierSteps = Json::array(); ///< To be set before the run. Those of a state go first.
};

/// The report that docs/reference/report.md describes.
Json reportOf(const Account &account, const Plan &plan);
/// The `steps` that the next run is to be compared with. Empty if this is no report.
Json stepsToCompare(const Json &report);

} // namespace sowl
