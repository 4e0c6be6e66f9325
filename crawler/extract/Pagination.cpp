#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/extract/Interpreter.h"
#include "crawler/extract/NextPages.h"
#include "crawler/extract/RequestBodies.h"
#include "crawler/extract/ScrolledRows.h"
#include "crawler/plan/Walk.h"
#include "crawler/render/Session.h"
#include "ontology/FromChars.h"
#include "ontology/Ranges.h"

#include <set>

namespace sowl {
namespace {

/// So many pages in a row that have no row, and the same wording, end a list.
constexpr uint32_t mostRowlessPages = 3;
/// A service that filters as it reads may give many empty pages before more rows.
constexpr uint32_t mostEmptyAnswers = 25;
constexpr uint32_t mostIdleScrolls = 200;

/// A list may change while it is read.
constexpr double slack = 0.01;

/// Counts the rows that the steps of a `paginate` find on a page from now on.
std::function<uint64_t()> rowCounter(const Step &pager, PageRun &run)
{
    if (std::get<Paginate>(pager.action).total.empty())
        return [] { return uint64_t(0); };
    std::vector<uint32_t> records; // The ids of the outermost `onto-elem`s that search.
    std::vector<uint32_t> others;  // Of the calls and values, which are the rows where there is no such step.
    std::set<size_t> entered;
    const std::function<bool(const Step &)> collect = [&](const Step &step) {
        if (std::holds_alternative<OntoElem>(step.action) && (!step.selector.isEmpty() || splitsMatches(step))) {
            records.push_back(step.id);
            return false;
        }
        const Call *local = localCallOf(step);
        if (local && entered.insert(local->target).second)
            forEachStep(run.plan.templates[local->target].steps, collect);
        else if ((!local && std::holds_alternative<Call>(step.action)) || !step.property.empty())
            others.push_back(step.id);
        return true;
    };
    forEachStep(pager.steps, collect);
    run.tally.countsRows = true;
    const auto sum = [&tally = run.tally, records, others] {
        uint64_t ofRecords = 0;
        for (const uint32_t id : records)
            ofRecords += tally.rows[id];
        uint64_t ofOthers = 0;
        for (const uint32_t id : others)
            ofOthers = std::max(ofOthers, tally.yields[id].matches);
        return records.empty() ? ofOthers : ofRecords;
    };
    return [sum, before = sum()] { return sum() - before; };
}

std::optional<uint64_t> statedTotal(const Step &pager, PageRun &run, bool isFirstPage)
{
    const Steps &command = std::get<Paginate>(pager.action).total;
    if (command.empty())
        return {};
    const auto total = fromChars<uint64_t>(firstValue(command, {run, {}}).value_or(Value()).text);
    if (!total && isFirstPage)
        run.warn(pager, Tr::tr("\"total\" gave no number here, so a list that ends early may go unnoticed"));
    return total;
}

/// A plain link among a form's results may mean the next page of whatever was last searched for.
void tieToSearch(Visit &next, const Paging &paging, const Request &asked)
{
    const bool isSearch = asked.form && asked.formType != jsonType;
    if (next.request.form || !(isSearch || asked.search))
        return;
    next.request.search = asked.search ? asked.search : std::make_shared<const Request>(asked);
    next.formIdentity = digestOf(paging.chain, next.formIdentity);
}

/// Whether it has nothing that could be a row, whatever the steps look for.
bool isBlank(const Page &page)
{
    const Document &document = page.document();
    if (page.kind() == DocumentKind::Json)
        return std::ranges::none_of(document.elementsNamed("array"),
                                    [&](NodeId array) { return document.elementCount(array) > 0; });
    return page.kind() == DocumentKind::Sheets ? document.elementsNamed("row").empty() : document.size() == 1;
}

} // namespace

void Interpreter::perform(const Step &step, const Paginate &action, Context &context)
{
    const PageRun &run = context.run();
    const std::string &url = run.page.url();
    const Paging start{&step, digestOf(step.id, url, run.visit.formIdentity), run.visit.request.form ? "" : url};
    Context first = context;
    if (action.turn.kind == UserEvent::Kind::Scroll && run.source.session && m_hooks.loadNow) {
        if (const ViewPtr view = act(step, scrolling::toStart, 0, context.run())) {
            first.at.run = followChange({context.at.run}, view)->run;
            reportRemarks(first.run());
        }
    }
    std::optional<Visit> next = turnPage(start, first);
    // The browser is here now, and a pager in a row would be far to come back to. Only one visit can hold its page.
    const bool clicksNow = next && next->isClick()
                           && (context.at.item != Item() || context.position > 0 || context.at.turn
                               || std::exchange(m_hasQueuedClick, true));
    if (m_inlineVisits.empty() && !clicksNow) {
        if (next)
            m_individuals.continueWith(context.individual, std::move(*next));
        return;
    }
    std::set<Digest> seen;
    while (next && seen.insert(next->identityAt(next->request.address())).second) {
        const Visit current = *std::exchange(next, {});
        visitNow(current, context, [&](const Context &inner) {
            const std::string &arrival = inner.run().page.url();
            if (current.isClick() || arrival == current.request.url || seen.insert(current.identityAt(arrival)).second)
                next = turnPage(*current.paging, inner);
            else
                m_result.problems.push_back(failedPage(m_plan, current, redirectedToReadPage(arrival)));
        });
    }
    if (run.source.session)
        run.source.session->returnFromExcursion();
}

void Interpreter::checkForRowsOutOfView(const Step &step, const Items &rows, const Context &context)
{
    constexpr int mostSteps = 3;
    PageRun &run = context.run();
    if (m_isScrolling || !run.source.session || !m_hooks.loadNow || step.span || splitsMatches(step)
        || !mayDropRows(run.page.document(), rows) || !m_probedSteps.insert(step.id).second)
        return;
    ViewPtr view = run.source.view;
    for (int count = 0; count < mostSteps && (count == 0 || view->hasScrolled); ++count) {
        view = run.source.session->act(view, 0, scrolling::onward).view;
        const std::optional<Standpoint> same = view ? followChange(context.at, view) : std::nullopt;
        if (!same)
            break;
        const Items now = step.selector.select(view->snapshot.page, same->item);
        if (contains(rowsStillShown(*view, now, {.view = run.source.view, .items = rows}), false)) {
            run.report(
                Problem::Severity::Error, step,
                Tr::tr("this list shows more rows as it is scrolled; put the step into a paginate that scrolls"));
            break;
        }
    }
    run.source.session->returnFromExcursion();
}

/// Runs a `paginate` on one page.
std::optional<Visit> Interpreter::turnPage(const Paging &before, const Context &context)
{
    const Step &step = *before.step;
    const bool isFirst = before.pageCount == 0;
    const View *view = context.run().source.view.get();
    const Visit &visit = context.run().visit;
    const std::string &url = context.run().page.url();
    const bool isRedirected = !isFirst && !before.click && withoutFragment(url) != visit.request.url;
    // After a form, a redirect to the list's own address is the usual way to show its next page.
    const bool isPosted = !isFirst && visit.request.form;
    const bool mayBePastEnd = !isFirst && isCounted(visit);
    const bool isAbsent = mayBePastEnd && context.run().page.document().size() == 1;
    const bool mustBeNew = isRedirected && !mayBePastEnd;
    if (!isFirst && !before.click && !isPosted && url == before.firstUrl && !before.mayBeFirstAgain) {
        if (mustBeNew)
            m_result.problems.push_back(failedPage(m_plan, visit, redirectedToReadPage(before.firstUrl)));
        return {};
    }
    const auto &action = std::get<Paginate>(step.action);
    const auto countRows = rowCounter(step, context.run());
    // An offset that the first request lacks may count from 1.
    const bool mayOverlap = before.pageCount == 1 && action.increment > 1 && !isPosted
                            && !parameterOf({.url = before.firstUrl}, action.parameter);
    PageTurn turn(before, isRedirected || isPosted || mayBePastEnd, mayOverlap);
    Context inner{{context.at.run, {}, &turn}, 0, context.individual};
    const bool hasTurned = !before.click || view->hasChanged;
    const bool wasScrolling =
        std::exchange(m_isScrolling, m_isScrolling || action.turn.kind == UserEvent::Kind::Scroll);
    const bool mayBeEmpty = !isFirst && !action.parameter.empty();
    const std::vector<Yield> yields = mayBeEmpty ? context.run().tally.yields : std::vector<Yield>();
    if (hasTurned && !isAbsent)
        runSteps(step.steps, inner);
    // A list that is turned by a parameter mostly ends in an empty page, which is no fault of a step.
    if (mayBeEmpty && turn.isRowless()) {
        context.run().tally.yields = yields;
        context.run().tally.drifts.clear();
    }
    m_isScrolling = wasScrolling;
    if (isFirst && context.at.turn && !turn.isRowless())
        context.at.turn->noteValue(turn.digest().hex());
    if (mustBeNew && turn.repeatsFirstPage() && !turn.hasNews())
        m_result.problems.push_back(failedPage(m_plan, visit, redirectedToReadPage(url)));
    const bool scrollsOn = before.click && view->hasScrolled;
    if (before.click && !scrollsOn && !turn.hasNews()) {
        const auto &mishaps = view->log.mishaps;
        if (const auto cause = std::ranges::find_if(mishaps, &Mishap::isNews); cause != mishaps.end())
            context.run().report(Problem::Severity::Error, step,
                                 Tr::tr("the next page did not come, so rows are missing: %1").arg(cause->message));
    }

    PageRun &run = inner.run().document == context.run().document ? inner.run() : context.run();
    Paging paging = turn.state();
    paging.rowCount = before.rowCount + (turn.hasNews() ? countRows() - std::min(countRows(), turn.repeats()) : 0);
    // A search that has expired says that it found nothing.
    paging.total = isFirst || turn.hasNews() ? statedTotal(step, run, isFirst).value_or(before.total) : before.total;
    const bool isFirstAgain = before.mayBeFirstAgain && !turn.hasNews();
    NextPage next = nextPageOf(paging, turn.mostRows(), run);
    if (isFirstAgain)
        paging = before;
    paging.mayBeFirstAgain = next.mayBeFirstAgain && isFirst;
    if (next.visit && action.increment == 0)
        run.tally.noteFound(next.visit->request.url);
    const bool hasAll = paging.total > 0 && paging.rowCount >= paging.total;
    const bool isPastEnd = action.increment > 0 && turn.isRowless() && (isBlank(run.page) || hasAll);
    if (hasTurned && !turn.hasNews() && turn.isRowless() && !isFirstAgain && !isPastEnd) {
        paging.wording = wordingOf(run.page.document(), next.pointer);
        paging.rowlessCount = paging.wording == before.wording ? before.rowlessCount + 1 : 1;
    }
    paging.idleScrolls = scrollsOn && !turn.hasNews() ? before.idleScrolls + 1 : 0;
    if (paging.idleScrolls == mostIdleScrolls)
        run.warn(step, Tr::tr("the page keeps growing without new rows, so it is scrolled no further"));
    if (before.pageCount == 1 && !turn.hasNews() && !turn.isRowless() && !isFirstAgain && !isRedirected
        && (isPosted || !action.parameter.empty()))
        run.warn(
            step,
            Tr::tr("the second page repeats the first; if the list has more, the site ignores what turns its pages"));
    const bool isLedByService = action.increment == 0 && run.page.kind() != DocumentKind::Html && !hasAll;
    const bool mayHaveMore =
        turn.hasNews() || isFirstAgain
        || (paging.rowlessCount > 0 && paging.rowlessCount < (isLedByService ? mostEmptyAnswers : mostRowlessPages))
        || (scrollsOn && paging.idleScrolls < mostIdleScrolls);
    const bool leadsOn =
        next.visit
        && (next.click != noNode || next.visit->request.form || next.visit->request.address() != before.firstUrl);
    // A service may end its list by giving the same cursor again, or keep the list's place behind that cursor.
    const bool staysHere = mayBeEmpty && next.visit && next.visit->request.url == visit.request.url
                           && next.visit->request.form == visit.request.form;
    if (leadsOn && paging.total == 0 && paging.rowlessCount == mostEmptyAnswers)
        run.warn(step,
                 Tr::tr("%1 pages in a row had no rows, though each named a next one; the list ends here, and may "
                        "have more")
                     .arg(mostEmptyAnswers));
    if (!leadsOn || !mayHaveMore || (staysHere && (!turn.hasNews() || hasAll))) {
        if (!(run.trace && next.needsBrowser) && double(paging.rowCount) < (1 - slack) * double(paging.total))
            run.report(Problem::Severity::Error, step,
                       Tr::tr("the list ends after %1 of the %2 rows that the site states")
                           .arg(paging.rowCount)
                           .arg(paging.total),
                       reason::total);
        return {};
    }
    if (paging.pageCount >= action.mostPages)
        return {};
    if (staysHere) {
        next.visit->request.turn = paging.pageCount;
        next.visit->formIdentity = digestOf(paging.chain, uint64_t(paging.pageCount));
    }
    if (next.click == noNode)
        tieToSearch(*next.visit, paging, visit.request);
    else
        paging.click = {run.source.session, run.source.view, next.click};
    next.visit->paging = std::make_shared<const Paging>(std::move(paging));
    next.visit->continuesList = true;
    next.visit->list = mintingPlaceOf(context.run());
    return next.visit;
}

} // namespace sowl
