#include "crawler/extract/Interpreter.h"
#include "crawler/extract/Links.h"
#include "crawler/render/Session.h"

#include <set>

namespace sowl {

void Interpreter::perform(const Step &step, const Paginate &, Context &context)
{
    const PageRun &run = context.run();
    const std::string &url = run.page.url();
    const Paging start{&step, digestOf(step.id, url, run.visit.formIdentity), run.visit.request.form ? "" : url};
    std::optional<Visit> next = turnPage(start, context);
    // The browser is here now, and a pager in a row would be far to come back to.
    const bool isInRow = next && next->isClick() && (context.at.item != Item() || context.position > 0);
    if (m_inlineVisits.empty() && !isInRow)
        return queueNextPage(std::move(next), context);
    std::set<Digest> seen;
    while (next && seen.insert(next->identityAt(next->request.address())).second) {
        const Visit current = *std::exchange(next, {});
        visitNow(current, context, [&](const Context &inner) { next = turnPage(*current.paging, inner); });
    }
    if (run.source.session)
        run.source.session->returnFromExcursion();
}

void Interpreter::queueNextPage(std::optional<Visit> next, const Context &context)
{
    if (next)
        m_individuals.continueWith(context.individual, std::move(*next));
}

/// Runs a `paginate` on one page.
std::optional<Visit> Interpreter::turnPage(const Paging &before, const Context &context)
{
    const Step &step = *before.step;
    const bool isFirst = before.pageCount == 0;
    const View *view = context.run().source.view.get();
    if (!isFirst && !before.click && context.run().page.url() == before.firstUrl)
        return {};
    PageTurn turn(before);
    Context inner{{context.at.run, {}, &turn}, 0, context.individual};
    if (!before.click || view->hasChanged)
        runSteps(step.steps, inner);
    if (before.click && !turn.hasNews() && !view->failedRequest.isEmpty())
        context.run().report(Problem::Severity::Error, step, Tr::tr("the next page did not come, so rows are missing"));

    PageRun &run = inner.run().document == context.run().document ? inner.run() : context.run();
    NextPage next = nextPageOf(step, run, isFirst);
    const bool isLast = before.pageCount + 1 >= std::get<Paginate>(step.action).mostPages;
    if (!next.visit || isLast || !turn.hasNews())
        return {};
    Paging paging = turn.state();
    if (next.click != noNode)
        paging.click = {run.source.session, run.source.view, next.click, m_individuals.mintedCounts()};
    else if (next.visit->request.address() == before.firstUrl)
        return {};
    next.visit->paging = std::make_shared<const Paging>(std::move(paging));
    return next.visit;
}

} // namespace sowl
