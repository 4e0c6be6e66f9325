#pragma once

#include "crawler/access/HttpOptions.h"
#include "crawler/base/Problem.h"
#include "crawler/output/TripleSink.h"
#include "crawler/plan/Plan.h"

#include <atomic>
#include <thread>

namespace sowl {

class Browser;
class ChangeSink;
class CrawlState;
class PageCache;
struct Account;
struct Origin;

struct CrawlOptions
{
    HttpOptions http;
    size_t mostPages = SIZE_MAX;
    bool declarations = true;
    unsigned threads = 0;                 ///< 0 is one for each core.
    Browser *browser = nullptr;           ///< Without one, `auto` means static.
    std::shared_ptr<PageCache> pageCache; ///< Its pages are taken as they are.
    CrawlState *state = nullptr;
    bool isOffline = false;        ///< Pages come from the state alone.
    bool provenance = false;       ///< Each page's triples go into a named graph.
    ChangeSink *changes = nullptr; ///< Gets what was added and removed since the state's last result.
    Account *account = nullptr;    ///< Is filled in when the run ends.
    bool namesSources = false;     ///< Each page's triples go into a graph that has the page's address as its name.
    bool allowsPartial = false;    ///< A partial or empty result replaces an earlier one too.
    std::string workerSettings;    ///< What workers get to know of the run, if the state is one that they can join.
    const std::atomic<bool> *stop = nullptr;

    unsigned threadCount() const
    {
        return threads > 0 ? threads : std::clamp(std::thread::hardware_concurrency(), 2U, 16U);
    }
    bool isStopped() const { return stop && *stop; }
};

struct Progress
{
    size_t pages = 0;
    size_t waiting = 0;
    size_t triples = 0;
    size_t errors = 0;
    size_t leftOut = 0; ///< By `mostPages`.
};

enum class Outcome {
    Complete,
    Incomplete, ///< Some pages or steps failed. The verdict says whether the rest has replaced anything.
    Failed,     ///< The start page or the destination failed, or no data was found; nothing is committed.
    Stopped,
};

struct CrawlObserver
{
    /// Called on any thread, one call at a time. Secrets are masked.
    std::function<void(const Problem &)> onProblem = [](const Problem &) {};
    /// Called on the crawl's own thread, many times a second and at the end.
    std::function<void(const Progress &)> onProgress = [](const Progress &) {};
    /// If it is set, it hears of each triple that the sink gets, like `onProblem`.
    std::function<void(const Triple &)> onTriple;
    /// If it is set, origins are noted. It is called right after `onTriple`; or in place of that, for a triple that
    /// was written before.
    std::function<void(const Triple &, const Origin &, bool isRepeat)> onOrigin;
};

/// Runs a plan that compiled without errors, and returns when it is done.
Outcome crawl(const Plan &plan, const CrawlOptions &options, TripleSink &sink, const CrawlObserver &observer = {});
/// Makes visits for the run that `options.state` has joined, until that ends.
Outcome work(const Plan &plan, const CrawlOptions &options, const CrawlObserver &observer = {});

} // namespace sowl
