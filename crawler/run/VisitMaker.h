#pragma once

#include "crawler/lookup/Reconciler.h"
#include "crawler/run/Dispatcher.h"
#include "crawler/run/LargeDocument.h"
#include "crawler/run/LogIn.h"
#include "crawler/run/RunState.h"
#include "crawler/run/Tokens.h"
#include "crawler/run/Visitor.h"

namespace sowl {

/// Both are called on any thread.
struct VisitHooks
{
    std::function<void(Problem)> report;
    std::function<void(const Visit &, VisitReport)> deliver; ///< Not for a visit that a stop may have cut short.
    bool notesOrigins = false;
};

/// Makes this process's visits, or repeats them from the state, and hands on what comes of each.
class VisitMaker
{
public:
    VisitMaker(const Plan &plan, const CrawlOptions &options, const EngineChoice &engines,
               std::optional<RunState> &state, Visitor &visitor, Dispatcher &dispatcher, Loader &loader,
               const std::atomic<bool> &stop, VisitHooks hooks);

    void add(std::vector<Visit> visits);
    /// Delivers a visit that cannot be made. Without a `cause`, enough pages are loaded.
    void miss(const Visit &visit, const Failure &cause, const ArchivedDownload &page = {});
    /// Makes a visit only for its cookies, and gives those that it leads to.
    Result<std::vector<Visit>> rehearse(Visit visit);
    /// Writes what services have settled. For the end of a run.
    void recordDecisions();

    // For the dispatcher.
    void download(const Arrival &arrival, Dispatcher::Arrive arrive);
    void make(Arrival &arrival);

private:
    bool repeat(const Arrival &arrival);
    DownloadPtr storedSourceOf(const Arrival &arrival);
    void process(const Arrival &arrival, const std::optional<StoredPage> &earlier);
    void processPieces(const Arrival &arrival, const LargeDocument &document, const std::string &url);
    VisitReport visitReportOf(const Visit &visit, const ArchivedDownload &page) const;
    void deliver(const Arrival &arrival, Visited visited, int64_t result, bool doubtsLogIn = false);
    void deliverRepeat(const Arrival &arrival, const std::string &url);
    DownloadPtr fetchNow(const Request &request, PageArchive *pages);
    void settleConcealed(ArchivedDownload page, bool isInline);
    Extraction runSteps(const Visit &visit, const Source &source, PageArchive *pages, const Piece *piece = nullptr);

    const Plan &m_plan;
    const CrawlOptions &m_options;
    const EngineChoice &m_engines;
    std::optional<RunState> &m_runState;
    Visitor &m_visitor;
    Dispatcher &m_dispatcher;
    Loader &m_loader;
    const std::atomic<bool> &m_stop;
    const VisitHooks m_hooks;
    const LogIn m_logIn{m_plan};
    Tokens m_tokens;
    Reconciler m_reconciler;
    std::mutex m_largeDocument; ///< One keeps all cores busy, so a second would only take memory.
};

} // namespace sowl
