#pragma once

#include "crawler/run/Dispatcher.h"
#include "crawler/run/LogIn.h"
#include "crawler/run/RunState.h"
#include "crawler/run/Visitor.h"

namespace sowl {

/// Makes this process's visits, or repeats them from the state, and hands on what comes of each.
class VisitMaker
{
public:
    /// Both are called on any thread.
    struct Hooks
    {
        std::function<void(Problem)> report;
        std::function<void(const Visit &, VisitReport)> deliver; ///< Not for a visit that a stop may have cut short.
        bool notesOrigins = false;
    };

    VisitMaker(const Plan &plan, const CrawlOptions &options, const std::vector<Visit> &starts, std::atomic<bool> &stop,
               Hooks hooks);

    void add(std::vector<Visit> visits);
    /// As `Dispatcher::run`.
    void run(const std::function<void()> &tick) { m_dispatcher.run(m_runState && m_runState->isResumed(), tick); }
    /// Delivers a visit that cannot be made. Without a `cause`, enough pages are loaded.
    void miss(const Visit &visit, const Failure &cause, const ArchivedDownload &page = {});
    /// Makes a visit only for its cookies, and gives those that it leads to.
    Result<std::vector<Visit>> rehearse(Visit visit);

    Dispatcher &dispatcher() { return m_dispatcher; }
    Visitor &visitor() { return m_visitor; }
    Loader &loader() { return m_loader; }
    /// Null without a state.
    RunState *runState() { return m_runState ? &*m_runState : nullptr; }
    const HttpOptions &http() const { return m_http; }

private:
    void download(const Arrival &arrival, Dispatcher::Arrive arrive);
    void make(Arrival &arrival);
    bool repeat(const Arrival &arrival);
    void process(const Arrival &arrival, const std::optional<StoredPage> &earlier);
    VisitReport visitReportOf(const Visit &visit, const ArchivedDownload &page) const;
    void deliver(const Arrival &arrival, Visited visited, int64_t result, bool doubtsLogIn = false);
    void deliverRepeat(const Arrival &arrival, const std::string &url);
    Extraction runSteps(const Visit &visit, const Source &source, RunState *runState);

    const Plan &m_plan;
    const CrawlOptions &m_options;
    std::atomic<bool> &m_stop;
    const Hooks m_hooks;
    const LogIn m_logIn{m_plan};
    const HttpOptions m_http;
    Dispatcher m_dispatcher;
    Visitor m_visitor;
    std::optional<RunState> m_runState;
    Loader m_loader; ///< Last, so that no download arrives at what is already gone.
};

} // namespace sowl
