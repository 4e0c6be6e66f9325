#include "crawler/run/Publisher.h"

#include "crawler/base/Reason.h"
#include "crawler/run/Account.h"
#include "ontology/Ranges.h"

namespace sowl {
namespace {

using enum TripleSink::Kind;

std::unique_ptr<PublishedGraph> publishedGraphOf(const Plan &plan, const CrawlOptions &options, RunState *runState)
{
    if (!runState || !hasPublished(*options.state))
        return {};
    return std::make_unique<PublishedGraph>(*options.state, plan, runState->resultStore());
}

bool hasReason(const VisitReport &visitReport, std::string_view reason)
{
    return std::ranges::count(visitReport.visited.extraction.problems, reason, &Problem::reason) > 0;
}

} // namespace

Publisher::Publisher(const Plan &plan, const CrawlOptions &options, TripleSink &sink, const CrawlObserver &observer,
                     RunState *runState, Account &account)
    : m_plan(plan), m_options(options), m_sink(sink), m_runState(runState), m_account(account),
      m_baseline(runState ? Baseline::of(*options.state) : Baseline()),
      m_published(publishedGraphOf(plan, options, runState)),
      m_screen(plan, m_published.get(), m_baseline, options.allowsPartial),
      m_losses(plan, m_published.get(), m_baseline.acceptedLosses), m_reporter(plan, account, observer.onProblem),
      m_output(plan, options, sink, observer), m_terms(plan)
{
    if (!m_baseline.steps.empty())
        m_account.earlierSteps = m_baseline.steps;
}

void Publisher::take(VisitReport visitReport, const std::vector<Digest> &digests)
{
    if (visitReport.kind == VisitReport::Kind::Piece)
        return accept(visitReport, digests);
    // Each process of a team knows only where its own visits have arrived.
    if (visitReport.arrival != Digest() && !m_arrivals.insert(visitReport.arrival)) {
        visitReport.kind = VisitReport::Kind::Repeat;
        visitReport.visited.extraction = {};
    }
    // The pages after a failed log-in load well and say something else, so such a run is never resumed.
    if (visitReport.doubtsLogIn && m_runState)
        m_options.state->endRun();
    if (m_mishaps.passes(visitReport))
        screen(visitReport, digests);
}

void Publisher::screen(VisitReport &visitReport, const std::vector<Digest> &digests)
{
    const PageKey page = visitReport.page;
    const bool lacksRequired = hasReason(visitReport, reason::required);
    const bool isFlawed = std::ranges::any_of(visitReport.visited.extraction.problems, isFlaw);
    const bool passes = m_screen.passes(visitReport);
    if (m_runState && (!passes || isFlawed))
        m_runState->pages().doubt(page, lacksRequired);
    if (passes)
        accept(visitReport, digests);
    acceptHeld(m_screen.takeConfirmed());
}

void Publisher::acceptHeld(std::vector<VisitReport> held)
{
    for (VisitReport &visitReport : held) {
        if (m_runState && std::ranges::none_of(visitReport.visited.extraction.problems, isFlaw))
            m_runState->pages().trust(visitReport.page);
        accept(visitReport, Output::digestsOf(visitReport.visited.extraction));
    }
}

void Publisher::accept(VisitReport &visitReport, const std::vector<Digest> &digests)
{
    const Visit &visit = visitReport.visit;
    const bool hasFailed = visitReport.kind == VisitReport::Kind::Failed;
    if (hasFailed && m_runState && hasReason(visitReport, reason::unexpectedPage))
        m_wrongPages.push_back(visitReport.page);
    m_hasStarted |= visitReport.kind == VisitReport::Kind::Read && !visit.request.url.empty();
    // No earlier page can tell what the service would say of a new value.
    if (hasReason(visitReport, reason::service))
        m_account.verdict.causes.insert(Verdict::Cause::Failures);
    if (visitReport.visited.extraction.leftOut > 0 && m_output.shapeCheck())
        m_output.shapeCheck()->noteLeftOut(visit, visitReport.visited.extraction);
    const std::vector<Losses::KeptInline> keptInline = m_losses.note(visitReport);
    // A page's failure is told once, however many link to it.
    if (hasFailed && !m_failedPages.insert(digestOf(visit.request.address(), visit.formIdentity)))
        return;
    Extraction &extraction = visitReport.visited.extraction;
    if (visitReport.kind == VisitReport::Kind::Read || visitReport.kind == VisitReport::Kind::Piece) {
        m_output.write(visitReport.visited, keptInline.empty() ? digests : Output::digestsOf(extraction));
        if (visitReport.isAltered && m_runState)
            visitReport.result = m_runState->resultStore().addAltered(visitReport.result, visitReport.visited);
        if (visitReport.result != 0)
            m_results.push_back(visitReport.result);
    }
    for (const auto &[failure, earlierResult] : keptInline) {
        const int64_t since = m_lastGood.try_emplace(visitReport.result, lastGoodTimeOf(earlierResult)).first->second;
        m_reporter.noteKept(failure.address, failure.path, since);
    }
    for (Problem &problem : extraction.problems)
        m_reporter.report(std::move(problem));
    m_reporter.noteYields(extraction.yields);
    m_leftOut += extraction.leftOut;
}

void Publisher::report(Problem problem)
{
    m_losses.note(problem);
    m_reporter.report(std::move(problem));
}

Progress Publisher::progress() const
{
    return {.triples = m_output.tripleCount(), .errors = m_reporter.errorCount(), .leftOut = m_leftOut};
}

Outcome Publisher::fail(const Error &cause)
{
    m_reporter.report({Problem::Severity::Error, cause.message});
    return Outcome::Failed;
}

void Publisher::reachVerdict()
{
    for (VisitReport &visitReport : m_mishaps.finish())
        screen(visitReport, Output::digestsOf(visitReport.visited.extraction));
    for (Problem &loss : m_mishaps.otherLosses())
        report(std::move(loss));
    acceptHeld(m_screen.finish());
    for (const PageKey &page : m_wrongPages)
        m_runState->pages().forget(page);
    sortUnique(m_results);
    Verdict &verdict = m_account.verdict;
    m_losses.settle(verdict);
    m_reporter.listSteps(m_losses.shortTemplates());
    if (m_leftOut > 0 || !m_hasStarted)
        return;
    YieldChanges changes = compareYields(m_account.steps);
    for (Problem &warning : changes.warnings)
        m_reporter.report(std::move(warning));
    // A report's counts may be those of a run that was never published.
    if (m_published)
        verdict.causes.merge(changes.causes);
}

int64_t Publisher::lastGoodTimeOf(int64_t result) const
{
    const auto found = m_baseline.lastGood.find(result);
    return found == m_baseline.lastGood.end() ? m_baseline.time : found->second;
}

void Publisher::keep(const PublishedGraph::Kept &result, const std::string &url)
{
    if (!m_lastGood.emplace(result.id, lastGoodTimeOf(result.earlierId)).second)
        return;
    const Visited kept = m_runState->resultStore().triplesOf(result.id, url);
    // With `--max-pages` the user wants a small file. The state and the patch lose nothing by that.
    if (m_leftOut == 0 || m_sink.kind() == Store)
        return m_output.write(kept, Output::digestsOf(kept.extraction));
    for (const Triple &triple : kept.extraction.triples)
        m_terms.note(triple);
}

void Publisher::keepLastGoodTriples()
{
    for (const Losses::KeptPage &page : m_losses.keptPages()) {
        for (const PublishedGraph::Kept &result : page.results)
            keep(result, page.visit.request.url);
        if (page.hasFailed && m_leftOut == 0)
            m_reporter.noteKept(page.visit.request.address(), m_plan.facts[page.visit.caller].path,
                                lastGoodTimeOf(page.results.front().earlierId));
    }
    const auto keptIds = [this] {
        return transformed<ResultIds>(m_lastGood, [](const auto &entry) { return entry.first; });
    };
    if (m_published && m_losses.lacksList()) {
        for (const PublishedGraph::Kept &result : m_published->unrefuted(m_results, keptIds()))
            keep(result, {});
    }
    std::ranges::copy(keptIds(), std::back_inserter(m_results));
    sortUnique(m_results);
}

void Publisher::checkShapes()
{
    for (Problem &problem : m_output.shapeCheck() ? m_output.shapeCheck()->check() : Problems()) {
        if (problem.isError())
            m_account.verdict.causes.insert(Verdict::Cause::Shapes);
        m_reporter.report(std::move(problem));
    }
}

Failure Publisher::commitOutput()
{
    Failure failure = m_output.commit();
    m_account.isCommitted = !failure;
    return failure;
}

Failure Publisher::publish()
{
    if (!m_runState)
        return commitOutput();
    if (m_options.declarations) {
        std::vector<Triple> declarations = m_plan.declarations;
        m_terms.merge(m_output.termsInUse());
        std::ranges::move(m_terms.declarations(), std::back_inserter(declarations));
        m_results.push_back(m_runState->resultStore().addDeclarations(declarations));
        sortUnique(m_results);
    }
    Baseline next{QDateTime::currentSecsSinceEpoch(),
                  m_plan.source.hex(),
                  m_screen.builds(m_losses.shortTemplates()),
                  m_losses.lasting(),
                  m_lastGood,
                  measureOf(m_account.steps)};
    if (m_leftOut > 0) {
        next.steps = m_baseline.steps;
        next.acceptedLosses.insert(m_baseline.acceptedLosses.begin(), m_baseline.acceptedLosses.end());
    }
    Publication publication{m_results, m_plan.base, next.facts(), m_options.changes,
                            std::bind_front(&Publisher::commitOutput, this)};
    publication.facts["doubted-since"] = "";
    if (m_account.verdict.isWhole() && m_leftOut == 0 && !m_options.isOffline)
        m_options.state->dropForgottenPages();
    const Result<ChangeCounts> counts = sowl::publish(*m_options.state, publication);
    if (!counts)
        return counts.error();
    if (m_options.changes) {
        m_account.added = counts->added;
        m_account.removed = counts->removed;
    }
    return {};
}

void Publisher::leaveStateUnpublished()
{
    if (!m_runState)
        return;
    CrawlState &state = *m_options.state;
    state.endRun();
    state.setFact("doubted-since", std::to_string(std::max<int64_t>(m_baseline.time, 1)));
    dropResultsBut(state, m_results);
    if (const Failure failure = state.saveDurably())
        fail(*failure);
}

Failure Publisher::holdBack()
{
    leaveStateUnpublished();
    const Verdict &verdict = m_account.verdict;
    QString consequence;
    if (m_sink.kind() == Store || m_sink.kind() == File) {
        const Result<QString> name = m_output.commitBeside();
        if (!name)
            return name.error();
        m_account.partialFile = *name;
        consequence = m_sink.kind() == Store ? m_sink.heldBack() : Tr::tr("the earlier file is untouched");
        if (!name->isEmpty())
            consequence = Tr::tr("%1, and what was found is in %2").arg(consequence, *name);
    } else if (Failure failure = commitOutput(); failure || !m_options.changes) {
        return failure;
    } else {
        consequence = Tr::tr("no patch is written");
    }
    const QString message = verdict.isWhole()
                                ? Tr::tr("pages were left out, so %1").arg(consequence)
                                : Tr::tr("the run is partial (%1), so %2").arg(verdict.explanation(), consequence);
    m_reporter.report({verdict.isWhole() ? Problem::Severity::Warning : Problem::Severity::Error,
                       Tr::tr("%1; --allow-partial, or a switch in the editor's Run, publishes it").arg(message)});
    return {};
}

Outcome Publisher::finish()
{
    if (hasFailed())
        abandon();
    else
        reachVerdict();
    if (const Failure &failure = m_output.failure())
        return fail(*failure);
    const bool isEmpty = m_output.tripleCount() == 0 && m_sink.kind() != Unsaved && !m_options.allowsPartial;
    if (!m_hasStarted || isEmpty) {
        leaveStateUnpublished();
        if (!m_hasStarted)
            return m_reporter.errorCount() > 0 ? Outcome::Failed : fail({Tr::tr("no start page could be read")});
        m_reporter.finish();
        return fail({Tr::tr("no data was found, so nothing is written; --allow-partial, or a switch in the editor's "
                            "Run, publishes an empty result")});
    }
    keepLastGoodTriples();
    checkShapes();
    m_reporter.finish();
    if (m_output.leftOutSource())
        m_reporter.report(
            {Problem::Severity::Warning,
             Tr::tr("some graphs do not name their page, since its address holds a secret or is no valid IRI")});

    const bool isWhole = m_account.verdict.isWhole();
    const bool replacesNothing = (m_sink.kind() == Unsaved || m_sink.kind() == NewFile) && !m_published;
    const bool isSample = m_leftOut > 0 && m_sink.kind() == Store;
    const bool isAllowed = (isWhole && !isSample) || m_options.allowsPartial;
    const Failure failure = isAllowed || replacesNothing ? publish() : holdBack();
    m_account.mayBeAnnounced = isAllowed && m_account.isCommitted;
    if (failure)
        fail(*failure);
    // Once the destination is replaced, the run no longer fails as a whole.
    if (failure && !m_account.isCommitted)
        return Outcome::Failed;
    const bool hasKeptPage = m_account.keptPages.count > 0;
    return !isWhole || hasKeptPage || m_reporter.errorCount() > 0 ? Outcome::Incomplete : Outcome::Complete;
}

} // namespace sowl
