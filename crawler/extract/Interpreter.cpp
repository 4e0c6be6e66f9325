#include "crawler/access/Url.h"
#include "crawler/extract/Individuals.h"
#include "crawler/extract/Links.h"
#include "crawler/extract/PageTurn.h"
#include "ontology/Ascii.h"

#include <set>

namespace sowl {
namespace {

constexpr size_t deepestNesting = 2000;
constexpr size_t mostLocalCalls = 1'000'000;

struct Context
{
    Place place;
    Individuals::Index individual = Individuals::given;
    PageTurn *turn = nullptr; ///< Set between a `paginate` and its rows.
    Digest owner;             ///< Of the individuals that stand there.

    PageRun &run() const { return place.run; }
};

Table::RowKind rowKindOf(Page &page, const Item &item)
{
    const bool isRow = (item.isNode() || item.isRun()) && page.document().is(item.node, "tr");
    const Table *table = isRow ? page.tableOf(item.node) : nullptr;
    const Table::RowKind kind = table ? table->kindOf(item.node) : Table::RowKind::Data;
    // A span may begin with a heading row, and is a record all the same.
    return item.isRun() && kind == Table::RowKind::Header ? Table::RowKind::FirstRow : kind;
}

class Interpreter
{
public:
    Interpreter(const Plan &plan, const Visit &visit, const ExtractionHooks &hooks)
        : m_plan(plan), m_hooks(hooks), m_individuals(plan, visit)
    {
        m_result.outcomes.resize(plan.facts.size());
    }

    Extraction run(const Visit &visit, Page &page, const Steps &steps)
    {
        PageRun run{m_plan, page, visit, m_result.problems, m_hooks.trace};
        const Context context{{run}};
        m_calls.push_back({visit.templateIndex, &page, {}});
        if (visit.paging)
            queueNextPage(turnPage(*visit.paging, context), context);
        else
            runSteps(steps, context);
        finish(run);
        if (const Failure &failure = page.failure())
            m_result.problems = {failedPage(m_plan, visit, failure->message)};
        else
            m_individuals.writeTo(m_result);
        return std::move(m_result);
    }

private:
    struct ActiveCall
    {
        size_t templateIndex;
        const Page *page;
        Item item;
    };

    bool mustStop(const PageRun &run) const { return run.page.failure() || (m_hooks.stop && *m_hooks.stop); }

    void finish(PageRun &run)
    {
        if (run.page.hasMisfitBytes())
            run.problems.push_back(
                {Problem::Severity::Warning,
                 Tr::tr("some bytes do not fit %1; name the page's encoding in the setting \"encoding\"")
                     .arg(toQt(run.page.encoding())),
                 "/settings/encoding", run.page.url()});
        for (size_t id = 0; id < run.outcomes.size(); ++id) {
            m_result.outcomes[id] |= run.outcomes[id];
            if (const Plan::Facts &facts = m_plan.facts[id]; facts.required && run.outcomes[id] == Ran)
                run.problems.push_back({Problem::Severity::Error,
                                        Tr::tr("%1: this step is required, and found nothing").arg(facts.description),
                                        facts.path, run.page.url()});
        }
    }

    void runSteps(const Steps &steps, const Context &context)
    {
        ++m_nesting;
        for (const Step &step : steps) {
            if (mustStop(context.run()))
                break;
            if (StepTrace *trace = context.run().traceOf(step))
                trace->contexts.push_back(context.place.item);
            std::visit([&](const auto &action) { perform(step, action, context); }, step.action);
        }
        --m_nesting;
    }

    void perform(const Step &step, const ValueOf &, const Context &context)
    {
        assign(step, evaluate(step, context.place), context);
    }
    void perform(const Step &step, const Function &, const Context &context)
    {
        assign(step, evaluate(step, context.place), context);
    }

    void assign(const Step &step, Values values, const Context &context)
    {
        if (step.property.empty())
            return;
        for (Value &value : values) {
            if (context.turn && value.fromPage)
                context.turn->noteValue(value.text);
            m_individuals.assign(context.individual, step, std::move(value), context.run());
        }
    }

    void perform(const Step &step, const Condition &condition, const Context &context)
    {
        auto tested = firstValue(condition.value, context.place);
        const bool held = holds(step, condition, tested, context.place);
        if (StepTrace *trace = held ? context.run().traceOf(step) : nullptr)
            trace->matches.push_back(context.place.item);
        if (!step.property.empty())
            assign(step, conditionValues(step, std::move(tested), held, context.place, false), context);
        runSteps(held ? step.steps : condition.otherwise, context);
    }

    void perform(const Step &step, const Narrow &, const Context &context)
    {
        forEachMatch(step, context, [&](const Context &inner, bool) { runSteps(step.steps, inner); });
    }

    void perform(const Step &step, const OntoElem &action, const Context &context)
    {
        forEachMatch(step, context, [&](Context inner, bool isOnlyMatch) {
            if (inner.turn)
                inner.owner = digestOf(inner.owner, inner.turn->noteRecord(step, action, inner.place));
            inner.individual = m_individuals.open(step, context.individual, inner.place, isOnlyMatch);
            const size_t reads = context.run().reads;
            runSteps(step.steps, inner);
            m_individuals.close(inner.individual, inner.place, context.run().reads > reads);
        });
    }

    template<typename Body>
    void forEachMatch(const Step &step, const Context &context, Body body)
    {
        PageRun &run = context.run();
        const Items matches = run.select(step, context.place.item);
        run.noteOutcome(step, !matches.empty());
        if (step.selector.isEmpty())
            return body(
                Context{
                    {run, matches.front(), context.place.position}, context.individual, context.turn, context.owner},
                true);
        ++run.reads;
        uint32_t ownPosition = 0;
        // A single match is what holds the rows, such as the list itself.
        const bool holdsRows =
            matches.size() == 1 && (std::holds_alternative<Narrow>(step.action) || isPageWide(run, matches.front()));
        const PageTurn::NewRows rows =
            context.turn ? context.turn->newRows(step.id, run.page.document(), matches, context.owner, holdsRows)
                         : PageTurn::NewRows{0, ownPosition};
        for (size_t index = rows.first; index < matches.size() && !mustStop(run); ++index) {
            const Table::RowKind kind = rowKindOf(run.page, matches[index]);
            const uint32_t position = kind == Table::RowKind::Header ? 0 : rows.lastPosition + 1;
            const size_t yield = m_individuals.yield();
            body(Context{{run, matches[index], position},
                         context.individual,
                         holdsRows ? context.turn : nullptr,
                         context.owner},
                 matches.size() == 1);
            // A first row is the header only if the steps find nothing in it.
            if (kind == Table::RowKind::Data || (kind == Table::RowKind::FirstRow && m_individuals.yield() > yield))
                rows.lastPosition = position;
        }
    }

    static bool isPageWide(const PageRun &run, const Item &item)
    {
        const Document &document = run.page.document();
        return item.isElement(document)
               && isOneOf(document.name(item.node), {"html", "body", "main", "table", "tbody", "ul", "ol"});
    }

    /// Warns if it may not.
    bool mayDescend(const Step &step, bool repeatsItself, PageRun &run) const
    {
        if (repeatsItself)
            run.warn(step, Tr::tr("the template is already running here, so it is not called again"));
        else if (m_nesting > deepestNesting)
            run.warn(step, Tr::tr("steps are nested %1 deep, so the template is not called again").arg(deepestNesting));
        return !repeatsItself && m_nesting <= deepestNesting;
    }

    void callLocally(const Step &step, const Call &call, const Context &context)
    {
        PageRun &run = context.run();
        run.noteOutcome(step, true);
        if (++m_localCalls > mostLocalCalls)
            return run.page.fail(Tr::tr("templates were called more than %1 times on this page").arg(mostLocalCalls));
        const bool repeats = std::ranges::any_of(m_calls, [&](const ActiveCall &active) {
            return active.templateIndex == call.target && active.page == &run.page && active.item == context.place.item;
        });
        if (!mayDescend(step, repeats, run))
            return;
        m_calls.push_back({call.target, &run.page, context.place.item});
        runSteps(m_plan.templates[call.target].steps, context);
        m_calls.pop_back();
    }

    void perform(const Step &step, const Call &call, const Context &context)
    {
        if (call.isLocal)
            return callLocally(step, call, context);
        for (Visit &visit : visitsOfCall(step, call, context.place)) {
            if (context.turn)
                context.turn->noteLink(visit.request.url + visit.request.form.value_or(""));
            if (!call.isInline) {
                m_individuals.follow(context.individual, std::move(visit), context.run());
                continue;
            }
            m_individuals.noteLink(context.individual, visit, context.run());
            const Digest identity = visit.identityAt(visit.request.url);
            if (!mayDescend(step, contains(m_inlineVisits, identity), context.run()))
                continue;
            m_inlineVisits.push_back(identity);
            visitNow(visit, context,
                     [&](const Context &inner) { runSteps(m_plan.templates[call.target].steps, inner); });
            m_inlineVisits.pop_back();
        }
    }

    template<typename Body>
    void visitNow(const Visit &visit, const Context &context, Body body)
    {
        auto loaded = m_hooks.loadNow && !mustStop(context.run()) ? m_hooks.loadNow(visit) : std::nullopt;
        if (!loaded)
            return;
        if (!*loaded) {
            m_result.problems.push_back(failedPage(m_plan, visit, loaded->error().message));
            return;
        }
        Page &page = **loaded;
        PageRun run{m_plan, page, visit, m_result.problems, nullptr, true};
        m_calls.push_back({visit.templateIndex, &page, {}});
        body(Context{{run}, context.individual});
        m_calls.pop_back();
        finish(run);
        if (const Failure &failure = page.failure())
            context.run().page.fail(Tr::tr("on %1: %2").arg(toQt(withoutCredentials(page.url())), failure->message));
    }

    void perform(const Step &step, const Paginate &, const Context &context)
    {
        const Visit &visit = context.run().visit;
        const std::string &url = context.run().page.url();
        const Paging start{&step, digestOf(step.id, url, visit.formIdentity), visit.request.form ? std::string() : url};
        std::optional<Visit> next = turnPage(start, context);
        if (!context.run().isInline)
            return queueNextPage(std::move(next), context);
        std::set<std::string> seen;
        while (next && seen.insert(next->request.url).second) {
            const Visit current = *std::exchange(next, {});
            visitNow(current, context, [&](const Context &inner) { next = turnPage(*current.paging, inner); });
        }
    }

    void queueNextPage(std::optional<Visit> next, const Context &context)
    {
        if (next)
            m_individuals.continueWith(context.individual, std::move(*next));
    }

    /// Runs a `paginate` on one page.
    std::optional<Visit> turnPage(const Paging &before, const Context &context)
    {
        PageRun &run = context.run();
        const bool isFirst = before.pageCount == 0;
        if (!isFirst && run.page.url() == before.firstUrl)
            return {};
        PageTurn turn(before);
        runSteps(before.step->steps, {{run}, context.individual, &turn});
        std::optional<Visit> next = visitOfNextPage(*before.step, run, isFirst);
        const bool isLast = before.pageCount + 1 >= std::get<Paginate>(before.step->action).mostPages;
        if (!next || isLast || !turn.hasNews() || next->request.url == before.firstUrl)
            return {};
        next->paging = std::make_shared<const Paging>(turn.state());
        return next;
    }

    const Plan &m_plan;
    const ExtractionHooks &m_hooks;
    Individuals m_individuals;
    Extraction m_result;
    std::vector<ActiveCall> m_calls;
    std::vector<Digest> m_inlineVisits;
    size_t m_nesting = 0;
    size_t m_localCalls = 0;
};

} // namespace

Extraction extract(const Plan &plan, const Visit &visit, Page &page, const ExtractionHooks &hooks)
{
    return Interpreter(plan, visit, hooks).run(visit, page, plan.templates[visit.templateIndex].steps);
}

Extraction extractStart(const Plan &plan)
{
    Page page(DocumentBuilder().finish(false), plan.location);
    const Visit visit;
    Extraction start = Interpreter(plan, visit, {}).run(visit, page, plan.start);
    for (Visit &first : start.visits)
        first.referrer.clear();
    return start;
}

Problem failedPage(const Plan &plan, const Visit &visit, const QString &cause)
{
    const Plan::Facts &caller = plan.facts[visit.caller];
    const QString message = visit.referrer.empty()
                                ? Tr::tr("the start page failed: %1").arg(cause)
                                : Tr::tr("%1; reached by %2 from %3")
                                      .arg(cause, caller.description, toQt(withoutCredentials(visit.referrer)));
    return {Problem::Severity::Error, message, caller.path, visit.request.url};
}

} // namespace sowl
