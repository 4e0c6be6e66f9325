#pragma once

#include "crawler/base/DigestSet.h"
#include "crawler/run/Baseline.h"
#include "crawler/run/Losses.h"
#include "crawler/run/MishapScreen.h"
#include "crawler/run/Output.h"
#include "crawler/run/PageScreen.h"
#include "crawler/run/Reporter.h"
#include "crawler/run/RunState.h"

namespace sowl {

/// Takes what comes of each visit of a run, reaches the verdict, and replaces what that allows. For one thread at a
/// time.
class Publisher
{
public:
    /// `runState` is null without a state.
    Publisher(const Plan &plan, const CrawlOptions &options, TripleSink &sink, const CrawlObserver &observer,
              RunState *runState, Account &account);

    /// `digests` are those of its triples, from `Output::digestsOf`.
    void take(VisitReport visitReport, const std::vector<Digest> &digests);
    /// For a problem outside of any visit.
    void report(Problem problem);
    bool hasFailed() const { return m_output.failure().has_value(); }
    /// All but its pages.
    Progress progress() const;

    /// For a run that was stopped, or whose state has failed. Nothing is replaced.
    void abandon() { m_reporter.listSteps({}); }
    Outcome finish();
    Outcome fail(const Error &cause);

private:
    void accept(VisitReport &visitReport, const std::vector<Digest> &digests);
    void screen(VisitReport &visitReport, const std::vector<Digest> &digests);
    void acceptHeld(std::vector<VisitReport> held);
    void reachVerdict();
    void keepLastGoodTriples();
    void checkShapes();
    void keep(const PublishedGraph::Kept &result, const std::string &url);
    int64_t lastGoodTimeOf(int64_t result) const;
    Failure publish();
    Failure holdBack();
    Failure commitOutput();
    void leaveStateUnpublished();

    const Plan &m_plan;
    const CrawlOptions &m_options;
    TripleSink &m_sink;
    RunState *const m_runState;
    Account &m_account;
    const Baseline m_baseline;
    const std::unique_ptr<PublishedGraph> m_published; ///< Null unless the state has an earlier run.

    MishapScreen m_mishaps{m_plan};
    PageScreen m_screen;
    Losses m_losses;
    Reporter m_reporter;
    Output m_output;
    DigestSet m_arrivals;
    DigestSet m_failedPages;
    std::vector<PageKey> m_wrongPages;
    bool m_hasStarted = false;
    size_t m_leftOut = 0;

    ResultIds m_results; ///< Those of the new graph.
    TermsInUse m_terms;  ///< In the triples that the state keeps and the destination does not get.
    std::map<int64_t, int64_t> m_lastGood;
};

} // namespace sowl
