#include "crawler/extract/Interpreter.h"

#include "crawler/access/Accessors.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/document/Table.h"
#include "crawler/extract/Links.h"
#include "crawler/extract/NextPages.h"
#include "crawler/plan/Walk.h"
#include "crawler/render/Session.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t deepestNesting = 2000;
constexpr size_t mostLocalCalls = 1'000'000;

RowKind rowKindOf(Page &page, const Item &item)
{
    const bool isRow = (item.isNode() || item.isRun()) && page.document().is(item.node, "tr");
    const Table *table = isRow ? page.tableOf(item.node) : nullptr;
    const RowKind kind = table ? table->kindOf(item.node) : RowKind::Data;
    // A span may begin with a heading row, and is a record all the same.
    return item.isRun() && kind == RowKind::Header ? RowKind::UnmarkedHeader : kind;
}

bool isPageWide(const Document &document, const Item &item)
{
    return item.isElement(document)
           && isOneOf(document.name(item.node), {"html", "body", "main", "table", "tbody", "ul", "ol"});
}

/// Such a `narrow` only says where the event happens, as one around a log-in form does.
bool endsInEvent(const Step &step)
{
    return std::holds_alternative<Narrow>(step.action) && !step.steps.empty()
           && std::holds_alternative<UserEvent>(step.steps.back().action);
}

/// Whether an outermost step that searches for records has found none.
bool lacksRows(const Steps &steps, const Tally &tally)
{
    bool lacks = false;
    forEachStep(steps, [&](const Step &step) {
        const bool findsRows = std::holds_alternative<OntoElem>(step.action) && !step.selector.isEmpty();
        const bool holdsSteps = std::holds_alternative<Narrow>(step.action) && !endsInEvent(step);
        lacks |= (findsRows || holdsSteps) && tally.yields[step.id].isBarren();
        return !findsRows;
    });
    return lacks;
}

} // namespace

Interpreter::Interpreter(const Plan &plan, const Visit &visit, const ExtractionHooks &hooks)
    : m_plan(plan), m_hooks(hooks), m_individuals(plan, visit, hooks.piece)
{
    m_result.yields.resize(plan.facts.size());
}

Extraction Interpreter::run(const Visit &visit, const Source &source, const Steps &steps)
{
    enter(visit, source, Individuals::given, [&](Context &context) {
        if (!visit.paging)
            runSteps(steps, context);
        else if (std::optional<Visit> next = turnPage(*visit.paging, context))
            m_individuals.continueWith(context.individual, std::move(*next));
    });
    if (const Failure &failure = source.page->failure()) {
        m_result = {.problems = {failedPage(m_plan, visit, *failure)}};
    } else {
        m_result.listsRecords = m_individuals.listsRecords();
        m_individuals.writeTo(m_result);
        markOnlyCallOfItself(visit, *source.page);
        warnOfUnreadPages(visit, *source.page);
        m_individuals.continueMinting(m_result);
        m_harvester.writeTo(m_result);
    }
    return std::move(m_result);
}

/// A template that calls itself on just one page, for the same individual, follows a list.
void Interpreter::markOnlyCallOfItself(const Visit &visit, const Page &page)
{
    // The run's start has no page, and the only folder in a folder is no next page.
    if (visit.request.url.empty() || m_hooks.piece || isFolderUrl(page.url()))
        return;
    std::vector<Visit *> calls;
    Digest called;
    for (Visit &next : m_result.visits) {
        if (next.paging || next.templateIndex != visit.templateIndex || next.individual != visit.individual)
            continue;
        const Digest identity = next.identityAt(next.request.url);
        if (!calls.empty() && identity != called)
            return;
        called = identity;
        calls.push_back(&next);
    }
    for (Visit *next : calls) {
        next->continuesList = true;
        next->list = mintingPlaceOf(m_plan, visit, page.url());
    }
}

/// Nothing in the answer itself shows that such a list goes on.
void Interpreter::warnOfUnreadPages(const Visit &visit, const Page &page)
{
    const Template &current = m_plan.templates[visit.templateIndex];
    if (current.paginates || current.steps.empty() || page.kind() == DocumentKind::Html || !nextLinkInHeader(page)
        || std::ranges::count(m_result.visits, visit.templateIndex, &Visit::templateIndex) > 0)
        return;
    m_result.problems.push_back(
        {Problem::Severity::Warning,
         Tr::tr("the Link header names a next page, which is not read; put the steps into a paginate"),
         childPath("/templates", visit.templateIndex), page.url()});
}

void Interpreter::noteTraits(const PageRun &run)
{
    const Visit &visit = run.visit;
    const Template &current = m_plan.templates[visit.templateIndex];
    const bool isSearched = run.tally.reads > 0 || current.paginates || current.harvests;
    const bool isEndOfList = isCounted(visit) && run.page.document().size() == 1;
    if (!m_hooks.notesTraits || isEndOfList || !isSearched || current.wanted == Wanted::RdfAlone || run.page.failure())
        return;
    PageTraits traits{.templateIndex = visit.templateIndex,
                      .caller = visit.caller,
                      .asked = visit.request.url,
                      .url = visit.isClick() ? visit.request.url : std::string(withoutFragment(run.page.url())),
                      .layout = Layout::of(run.page),
                      .findings = run.tally.findings,
                      .continuesList = visit.continuesList,
                      .isListed = m_plan.start.empty() || visit.caller == m_plan.start.front().id};
    for (size_t id = 0; id < run.tally.yields.size(); ++id) {
        const Yield &yield = run.tally.yields[id];
        if (yield.runs > 0 && m_plan.facts[id].searches && !m_plan.facts[id].leadsToNextPage)
            ++(yield.matches > 0 ? traits.matchedSteps : traits.barrenSteps);
    }
    traits.log = run.tally.log;
    // A pager judges its own turns.
    traits.lacksRows =
        !traits.log.mishaps.empty() && !visit.isClick()
        && (traits.isEmpty() || lacksRows(visit.paging ? visit.paging->step->steps : current.steps, run.tally));
    // A harvest finds a title on any page.
    traits.barrenSteps += current.harvests && !run.tally.hasRdf ? 1 : 0;
    const auto hasRdf = current.onlyHarvests ? std::optional(run.tally.hasRdf) : std::nullopt;
    if (Failure failure = brokenPromise(traits, run.page, hasRdf))
        run.page.fail(std::move(*failure));
    m_result.traits.push_back(std::move(traits));
}

void Interpreter::enter(const Visit &visit, const Source &source, Individuals::Index individual, const Body &body)
{
    Tally tally{.yields = std::vector<Yield>(m_plan.facts.size()), .url = source.page->url()};
    Trace *trace = m_calls.empty() ? m_hooks.trace : nullptr;
    const auto run = std::make_shared<PageRun>(
        PageRun{m_plan, visit, m_hooks, m_result.problems, tally, source, ++m_documentCount, trace});
    Context context{{run}, 0, individual};
    reportRemarks(*run);
    m_calls.push_back({visit.templateIndex, source.page.get(), {}});
    body(context);
    m_calls.pop_back();
    noteTraits(*run);
    // Only now are the remarks complete, since selectors add to them.
    for (const QString &remark : run->page.remarks())
        m_result.problems.push_back(
            {Problem::Severity::Warning, remark, childPath("/templates", visit.templateIndex), run->page.url()});
    for (size_t id = 0; id < tally.yields.size(); ++id)
        m_result.yields[id] += tally.yields[id];
    if (!m_hooks.piece)
        reportRequiredSteps(m_plan, tally.yields, source.page->url(), m_result.problems);
    for (const auto &[id, drift] : tally.drifts) {
        const QString verdict = drift.verdict();
        if (verdict.isEmpty())
            continue;
        ++m_result.yields[id].drifts;
        m_result.problems.push_back({Problem::Severity::Warning,
                                     m_plan.facts[id].description + QLatin1String(": ") + verdict,
                                     childPath(m_plan.facts[id].path, "fingerprint"),
                                     source.page->url(),
                                     {},
                                     Problem::Kind::Drift});
    }
}

void Interpreter::reportRemarks(const PageRun &run)
{
    const auto warn = [&](const QString &message, const Path &path, std::string_view why = {}) {
        if (!message.isEmpty())
            m_result.problems.push_back({Problem::Severity::Warning, message, path, run.page.url(), std::string(why)});
    };
    if (run.page.hasMisfitBytes())
        warn(Tr::tr("some bytes do not fit %1; name the page's encoding in the setting \"encoding\"")
                 .arg(toQt(run.page.encoding())),
             "/settings/encoding");
    if (const View *view = run.source.view.get()) {
        run.tally.log += view->log;
        for (const Mishap &mishap : view->log.mishaps) {
            if (mishap.weight != Mishap::Weight::Slight)
                warn(mishap.message, childPath("/templates", run.visit.templateIndex),
                     mishap.weight == Mishap::Weight::Certain ? reason::unsure : "");
        }
        warn(view->remark, childPath("/templates", run.visit.templateIndex));
    }
}

void Interpreter::runSteps(const Steps &steps, Context &context)
{
    ++m_nesting;
    const std::shared_ptr<PageRun> first = context.at.run;
    for (const Step &step : steps) {
        if (mustStop(context.run()))
            break;
        const auto *event = std::get_if<UserEvent>(&step.action);
        if (context.at.isLost && (!event || event->kind != UserEvent::Kind::Back))
            continue;
        if (StepTrace *trace = context.run().traceOf(step))
            trace->contexts.push_back(context.at.item);
        std::visit([&](const auto &action) { perform(step, action, context); }, step.action);
    }
    if (const Failure &failure = context.run().page.failure())
        first->page.fail(*failure);
    --m_nesting;
}

void Interpreter::perform(const Step &step, const ValueOf &action, Context &context)
{
    Values values = evaluate(step, context.place());
    if (!action.remembered.empty())
        remember(step, action.remembered, values, context.run());
    assign(step, std::move(values), context);
}

void Interpreter::remember(const Step &step, const std::string &name, const Values &values, PageRun &run) const
{
    if (values.empty())
        return;
    // A token is new each time, and its page is no less right for that.
    run.tally.noteFound(name);
    if (const Failure failure = m_hooks.remember ? m_hooks.remember(name, values.front().text, run.visit) : Failure())
        run.report(Problem::Severity::Error, step, failure->message);
}

void Interpreter::perform(const Step &step, const Computation &, Context &context)
{
    assign(step, evaluate(step, context.place()), context);
}

void Interpreter::perform(const Step &step, const Harvest &, Context &context)
{
    PageRun &run = context.run();
    const auto content = m_harvester.run(step, run, m_hooks.notesOrigins ? m_individuals.seenPageOf(run) : nullptr);
    if (content && context.at.turn)
        context.at.turn->noteValue(content->hex());
}

void Interpreter::assign(const Step &step, Values values, const Context &context)
{
    if (step.property.empty())
        return;
    for (Value &value : values) {
        if (context.at.turn && value.fromPage)
            context.at.turn->noteValue(value.text);
        m_individuals.assign(context.individual, step, std::move(value), context.run());
    }
}

void Interpreter::perform(const Step &step, const Condition &condition, Context &context)
{
    const Place place = context.place();
    auto tested = testedValue(condition, place);
    const bool held = holds(step, condition, tested, place);
    if (!canDecide(condition, tested, place.run))
        return;
    if (StepTrace *trace = held ? context.run().traceOf(step) : nullptr)
        trace->matches.push_back(place.item);
    if (!step.property.empty())
        assign(step, conditionValues(step, std::move(tested), held, place), context);
    runSteps(held ? step.steps : step.otherwise, context);
}

void Interpreter::perform(const Step &step, const Narrow &narrow, Context &context)
{
    Items matches = context.run().select(step, context.at.item);
    if (narrow.keep)
        matches = narrow.keep(step, std::move(matches), context.run());
    forEachMatch(step, matches, context, [&](Context &inner, bool) { runSteps(step.steps, inner); });
}

void Interpreter::perform(const Step &step, const OntoElem &action, Context &context)
{
    Items matches = context.run().select(step, context.at.item);
    if (action.split)
        matches = splitMatches(step, *action.split, matches, context.run());
    forEachMatch(step, matches, context, [&](Context &inner, bool isOnlyMatch) {
        const Place place = inner.place();
        if (inner.at.turn)
            inner.owner = digestOf(inner.owner, inner.at.turn->noteRecord(step, action, place));
        inner.individual = m_individuals.open(step, context.individual, place, isOnlyMatch);
        if (!action.hasSteps) {
            place.run.noteFinding(step, {});
            place.run.tally.noteFound({});
        }
        const size_t reads = place.run.tally.reads;
        runSteps(step.steps, inner);
        m_individuals.close(inner.individual, place, place.run.tally.reads > reads);
    });
}

void Interpreter::forEachMatch(const Step &step, const Items &matches, Context &context,
                               const std::function<void(Context &, bool)> &body)
{
    PageRun &run = context.run();
    run.noteYield(step, matches.size());
    if (step.selector.isEmpty() && !splitsMatches(step)) {
        Context inner = context;
        if (!matches.empty())
            body(inner, true);
        context.at = std::move(inner.at);
        return;
    }
    ++run.tally.reads;
    if (run.source.view)
        run.source.view->noteRows(matches);
    const Piece *piece = m_hooks.piece;
    uint32_t ownPosition = piece && piece->rowsBefore.contains(step.id) ? piece->rowsBefore.at(step.id) : 0;
    const bool isOnly = matches.size() == 1;
    const bool isNarrow = std::holds_alternative<Narrow>(step.action);
    // A single match is what holds the rows, such as the list itself.
    const bool holdsRows = isOnly && (isNarrow || isPageWide(run.page.document(), matches.front()));
    const PageTurn::NewRows rows =
        context.at.turn ? context.at.turn->newRows(step.id, run.source, matches, context.owner, holdsRows)
                        : PageTurn::NewRows{0, ownPosition};
    std::optional<Standpoint> after;
    std::shared_ptr<View> changed;
    for (size_t index = rows.first; index < matches.size() && !mustStop(run); ++index) {
        if (rows.isOld(index))
            continue;
        const RowKind kind = rowKindOf(run.page, matches[index]);
        const uint32_t position = kind == RowKind::Header ? 0 : rows.lastPosition + 1;
        const size_t yield = m_individuals.yield();
        const bool handsOn = isOnly && endsInEvent(step);
        Context inner{{context.at.run, matches[index], holdsRows ? context.at.turn : nullptr,
                       handsOn ? context.at.behind : nullptr},
                      position,
                      context.individual,
                      context.owner};
        body(inner, isOnly);
        // A row that nothing marks is a header only if the steps find nothing in it.
        if (kind == RowKind::Data || (kind != RowKind::Header && m_individuals.yield() > yield))
            rows.lastPosition = position;

        if (inner.at.run->document == run.document && !inner.at.isLost) {
            if (inner.at.run.get() != &run)
                changed = inner.at.run->source.view;
        } else if (handsOn) {
            after = std::move(inner.at);
            if (after->behind && after->behind->run->document == run.document)
                after->behind = std::make_shared<const Standpoint>(context.at);
        } else {
            run.source.session->returnFromExcursion();
        }
    }
    checkForRowsOutOfView(step, matches, context);
    if (!after && changed)
        after = followChange(context.at, changed);
    if (after)
        context.at = std::move(*after);
}

/// Warns if it may not.
bool Interpreter::mayDescend(const Step &step, bool repeatsItself, PageRun &run) const
{
    if (repeatsItself)
        run.warn(step, Tr::tr("the template is already running here, so it is not called again"));
    else if (m_nesting > deepestNesting)
        run.warn(step, Tr::tr("steps are nested %1 deep, so the template is not called again").arg(deepestNesting));
    return !repeatsItself && m_nesting <= deepestNesting;
}

void Interpreter::callLocally(const Step &step, const Call &call, Context &context)
{
    const std::shared_ptr<PageRun> run = context.at.run;
    run->noteYield(step, 1);
    if (++m_localCalls > mostLocalCalls)
        return run->page.fail({Tr::tr("templates were called more than %1 times on this page").arg(mostLocalCalls)});
    const bool repeats = std::ranges::any_of(m_calls, [&](const ActiveCall &active) {
        return active.templateIndex == call.target && active.page == &run->page && active.item == context.at.item;
    });
    if (!mayDescend(step, repeats, *run))
        return;
    m_calls.push_back({call.target, &run->page, context.at.item});
    runSteps(m_plan.templates[call.target].steps, context);
    m_calls.pop_back();
}

void Interpreter::perform(const Step &step, const Call &call, Context &context)
{
    if (call.isLocal)
        return callLocally(step, call, context);
    for (Visit &visit : visitsOfCall(step, call, context.place())) {
        const std::string link = visit.request.address() + visit.request.form.value_or("");
        // A script may put another token into a form each time.
        context.run().noteFinding(step, visit.request.address() + visit.visibleForm.hex());
        context.run().tally.noteFound(link);
        if (context.at.turn)
            context.at.turn->noteLink(link);
        m_individuals.noteLink(context.individual, digestOfLink(m_plan, visit), context.run());
        if (!call.isInline) {
            m_individuals.continueWith(context.individual, std::move(visit));
            continue;
        }
        const Digest identity = visit.identityAt(visit.request.address());
        if (!mayDescend(step, contains(m_inlineVisits, identity), context.run()))
            continue;
        m_inlineVisits.push_back(identity);
        visitNow(visit, context, [&](Context &inner) { runSteps(m_plan.templates[call.target].steps, inner); });
        m_inlineVisits.pop_back();
    }
}

void Interpreter::visitNow(const Visit &visit, const Context &context, const Body &body)
{
    auto loaded = m_hooks.loadNow && !mustStop(context.run()) ? m_hooks.loadNow(visit) : std::nullopt;
    if (!loaded)
        return;
    if (!*loaded) {
        m_result.problems.push_back(failedPage(m_plan, visit, loaded->error()));
        return;
    }
    const Page &page = *(**loaded).page;
    enter(visit, **loaded, context.individual, body);
    if (const Failure &failure = page.failure())
        context.run().page.fail(
            {Tr::tr("on %1: %2").arg(toQt(withoutCredentials(page.url())), failure->message), 0, failure->reason});
}

} // namespace sowl
