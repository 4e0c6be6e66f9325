#pragma once

#include "crawler/extract/Extraction.h"
#include "crawler/state/CrawlState.h"

// The bytes of visits and of their outcomes. docs/internals/state-format.md describes them.
namespace sowl {

/// A visit's outcome, ready to be committed.
struct Visited
{
    std::string url;       ///< After redirects.
    int64_t retrieved = 0; ///< In seconds since 1970.
    Extraction extraction;
};

/// All that a run learns from one visit.
struct VisitReport
{
    enum class Kind : uint8_t {
        Read,
        Failed,  ///< Its first problem says why.
        LeftOut, ///< Enough pages are loaded.
        Piece,   ///< Of a large document. Another report follows, which has the verdict on it.
        Repeat,  ///< It arrived at a page that a like visit reads.
    };

    Kind kind = Kind::Read;
    Visit visit; ///< Without its paging, its lease and the content of its form. The run's start has no address.
    Visited visited;
    bool leadsOn = false;
    bool isOfOtherType = false; ///< It failed because no step reads a document of its type.
    bool doubtsLogIn = false;

    // These are set with a state.
    int64_t result = 0; ///< The id of its stored result, if it has one.
    Digest name;
    Digest arrival; ///< Equal for visits that did the same on the same page.
    PageKey page;

    // These are the leader's own.
    std::map<size_t, size_t> pagesRead; ///< By template.
    bool isAltered = false;             ///< Its triples are no longer those of its stored result.

    void fail(Problem problem)
    {
        kind = Kind::Failed;
        // What else went wrong may be the cause, as a failed request is of a blank page.
        const auto isWorthTelling = [](const Problem &other) { return other.isError() || !other.reason.empty(); };
        Problems errors{std::move(problem)};
        std::ranges::copy_if(visited.extraction.problems, std::back_inserter(errors), isWorthTelling);
        visited.extraction = {.problems = std::move(errors)};
        pagesRead.clear();
    }
};

/// The way that led to a visit, by which another process can get the same cookies.
struct Trail
{
    struct Waypoint
    {
        Digest mark; ///< Equal for the visits of one call to one host.
        bool mayLogIn = false;
        std::optional<Visit> visit; ///< Not a form, which must come fresh from the page before it.
    };

    std::vector<Waypoint> waypoints;
    bool needsSession = false;
};

/// A visit for another process to make.
struct QueuedVisit
{
    Visit visit;
    Trail trail;
};

/// What a visit from a shared queue carries, as do the visits after it that stay in the same process.
class Lease
{
public:
    std::shared_ptr<void> hold; ///< The queue's visit is done when the last of these is gone.
    Trail trail;
    bool isUrgent = false; ///< It may lead to more visits, which other workers wait for.
};

/// The `paginate` steps of a plan, by their ids.
using Pagers = std::map<uint32_t, const Step *>;
Pagers pagersOf(const Plan &plan);

/// All of an outcome but its triples. Only the same program with the same plan reads this.
std::string encodeSequel(const Visited &visited, const Visit &visit, const Plan &plan);
std::optional<Visited> decodeSequel(std::string_view bytes, const Visit &visit, const Plan &plan, const Pagers &pagers);

// These pass between the processes of one run. A report goes without its triples and visits.
std::string encodeVisitReport(const VisitReport &visitReport, const Plan &plan);
std::optional<VisitReport> decodeVisitReport(std::string_view bytes, const Plan &plan);
std::string encodeQueuedVisit(const QueuedVisit &queuedVisit);
std::optional<QueuedVisit> decodeQueuedVisit(std::string_view bytes, const Plan &plan, const Pagers &pagers);

/// Whether it holds on to a page of this process's browser, and so cannot be encoded.
bool needsBrowser(const Paging &paging);
/// Of all that a page's steps can tell of the pages before it.
Digest digestOfPaging(const Paging &paging);

/// What one visit added to the graph. Every later version reads this.
struct Contribution
{
    Digest visit;
    /// The address that it asked for, its template with its individual, and the address where it arrived.
    std::vector<Digest> pages;
    std::vector<Digest> leadsTo; ///< The names of the visits that it queued; in version 1, their addresses.
    std::vector<Triple> triples;

    // Version 1 has none of these.
    std::string templateName;
    std::string individual;
    std::vector<Digest> flaws; ///< What failed on the page.
    uint64_t caption = 0;
    size_t featureCount = 0;
    bool isData = false;
    bool listsRecords = false;
    int64_t retrieved = 0;
    int64_t seal = 0;                 ///< Of the secrets that are hidden in `sources`.
    std::vector<std::string> sources; ///< The addresses that the triples came from.
    std::vector<uint32_t> sourceOf;   ///< For each triple, its index in `sources`.

    bool isOfPiece() const { return pages.empty() && !templateName.empty(); }
    bool isOfDeclarations(const std::string &base) const;
    void dropTriples(const std::function<bool(const Triple &)> &isDropped);
};

/// Takes `triples` in place of the contribution's own, which spares a copy.
std::string encodeContribution(const Contribution &contribution, const std::vector<Triple> &triples);
/// Leaves in `bytes` what follows it. Nothing if they are damaged.
std::optional<Contribution> decodeContribution(std::string_view &bytes);

} // namespace sowl
