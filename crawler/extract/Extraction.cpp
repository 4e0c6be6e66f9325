#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/extract/Interpreter.h"
#include "crawler/extract/PageRun.h"
#include "crawler/plan/Variables.h"
#include "crawler/render/Session.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

Source borrowed(Page &page)
{
    return {std::shared_ptr<Page>(std::shared_ptr<Page>(), &page)};
}

} // namespace

Source Source::of(std::shared_ptr<Session> session, std::shared_ptr<View> view)
{
    std::shared_ptr<Page> page(view, &view->snapshot.page);
    return {std::move(page), std::move(session), std::move(view)};
}

Extraction extract(const Plan &plan, const Visit &visit, const Source &source, const ExtractionHooks &hooks)
{
    return Interpreter(plan, visit, hooks).run(visit, source, plan.templates[visit.templateIndex].steps);
}

Extraction extract(const Plan &plan, const Visit &visit, Page &page, const ExtractionHooks &hooks)
{
    return extract(plan, visit, borrowed(page), hooks);
}

Extraction extractUnder(const Step &holder, const Plan &plan, const Visit &visit, Page &page,
                        const ExtractionHooks &hooks)
{
    return Interpreter(plan, visit, hooks).run(visit, borrowed(page), holder.steps);
}

Extraction extractAgain(const Plan &plan, const SeenPage &seen, Page &page, ExtractionHooks hooks)
{
    const Visit visit{.templateIndex = seen.templateIndex,
                      .request = {page.url()},
                      .individual = seen.individual,
                      .list = seen.mintingPlace};
    hooks.notesOrigins = true;
    return seen.pager ? extractUnder(*seen.pager, plan, visit, page, hooks) : extract(plan, visit, page, hooks);
}

Digest digestOfTree(const Document &document)
{
    Hasher hasher;
    for (NodeId node = 0; node < document.size(); ++node)
        hasher << (document.isElement(node) ? document.name(node) : "") << uint64_t(document.end(node));
    return (hasher << contentOf(document, {})).digest();
}

Extraction extractStart(const Plan &plan)
{
    Page page(DocumentBuilder().finish(false), plan.location);
    const Visit visit;
    Extraction start = Interpreter(plan, visit, {}).run(visit, borrowed(page), plan.start);
    for (Visit &first : start.visits)
        first.referrer.clear();
    return start;
}

void reportRequiredSteps(const Plan &plan, const std::vector<Yield> &yields, const std::string &url, Problems &problems)
{
    for (size_t id = 0; id < yields.size(); ++id) {
        if (const Plan::Facts &facts = plan.facts[id]; facts.required && yields[id].isBarren())
            problems.push_back({Problem::Severity::Error,
                                Tr::tr("%1: this step is required, and found nothing").arg(facts.description),
                                facts.path, url, std::string(reason::required)});
    }
}

Failure whyTooFar(const Visit &visit, size_t mostChained)
{
    if (visit.chainLength() <= mostChained)
        return {};
    return Error{
        Tr::tr("more than %1 pages lead one to the next, so the list may be endless (--max-chain)").arg(mostChained), 0,
        reason::chain};
}

Error redirectedToReadPage(std::string_view url)
{
    return {Tr::tr("this next page is redirected to %1, which was read already").arg(toQt(withoutCredentials(url))), 0,
            reason::unexpectedPage};
}

Problem failedPage(const Plan &plan, const Visit &visit, const Error &cause)
{
    const Plan::Facts &caller = plan.facts[visit.caller];
    const QString message = visit.referrer.empty()
                                ? Tr::tr("the start page failed: %1").arg(cause.message)
                                : Tr::tr("%1; reached by %2 from %3")
                                      .arg(cause.message, caller.description, toQt(withoutCredentials(visit.referrer)));
    const bool isLeftOut = cause.reason == reason::robots;
    return {isLeftOut ? Problem::Severity::Warning : Problem::Severity::Error, message, caller.path,
            visit.request.address(), std::string(cause.reason.empty() ? reason::other : cause.reason)};
}

void extractAhead(const PageRun &run, ExtractionHooks hooks)
{
    IndividualsSoFar unused;
    std::optional<Piece> piece;
    if (const Piece *own = run.hooks.piece)
        piece = {own->index, own->rowsBefore, [&]() -> IndividualsSoFar & { return unused; }};
    hooks.stop = run.hooks.stop;
    hooks.piece = piece ? &*piece : nullptr;
    extract(run.plan, run.visit, run.source, hooks);
}

bool isDeadLink(const Problem &problem)
{
    return problem.isError() && isOneOf(problem.reason, {reason::notFound, reason::badAddress, reason::refused});
}

bool isFlaw(const Problem &problem)
{
    return problem.isError() ? !isDeadLink(problem) : problem.reason == reason::unsure;
}

std::vector<Digest> flawsOf(const Plan &plan, const Extraction &extraction)
{
    std::vector<Digest> flaws;
    for (const Problem &problem : extraction.problems) {
        if (!isFlaw(problem))
            continue;
        // Other messages may vary, as by the time that a request took. This one names its value.
        const QString value = problem.reason == reason::encoding ? problem.message : QString();
        const QString place = masked(toQt(problem.address) + value, plan.secrets);
        flaws.push_back(digestOf(problem.path, problem.reason, place.toStdString()));
    }
    sortUnique(flaws);
    return flaws;
}

} // namespace sowl
