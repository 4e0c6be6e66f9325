#include "crawler/base/Reason.h"
#include "crawler/document/Text.h"
#include "crawler/extract/Interpreter.h"
#include "crawler/plan/Walk.h"
#include "crawler/render/Session.h"

namespace sowl {
namespace {

constexpr int deepestCall = 8;

using RowDigests = std::set<std::pair<uint32_t, Digest>>;

/// The nodes that `steps` would take values from, each with its content.
void addReading(RowDigests &reading, const Plan &plan, const Steps &steps, Snapshot &snapshot, const Item &item,
                int calls)
{
    for (const Step &step : steps) {
        const Call *call = localCallOf(step);
        if (call && calls < deepestCall)
            addReading(reading, plan, plan.templates[call->target].steps, snapshot, item, calls + 1);
        if (std::holds_alternative<UserEvent>(step.action) || call)
            continue;
        const bool isPagewide = std::holds_alternative<Paginate>(step.action);
        for (const Item &match : isPagewide ? Items{{}} : step.selector.select(snapshot.page, item)) {
            addReading(reading, plan, step.steps, snapshot, match, calls);
            if (step.steps.empty() && match.node != 0)
                reading.emplace(snapshot.keyOf(match.node), contentOf(snapshot.page.document(), match));
        }
    }
}

/// Whether the steps would read what the event on an earlier row left behind, such as details that are still open.
bool readsLeftovers(const Plan &plan, const Step &step, Session &session, const Session::Effect &effect)
{
    if (step.steps.empty() || effect.before->snapshot.documentId != effect.view->snapshot.documentId)
        return false;
    const auto readingOf = [&](View &view) {
        RowDigests reading;
        addReading(reading, plan, step.steps, view.snapshot, {}, 0);
        return reading;
    };
    const RowDigests before = readingOf(*effect.before);
    const auto [first, isFirst] = session.readBeforeAnyEvent.try_emplace(step.id);
    std::set<Digest> &original = first->second;
    for (const auto &entry : isFirst ? before : RowDigests())
        original.insert(entry.second);
    const RowDigests after = readingOf(*effect.view);
    // Two rows may well have an equal value, so a new node with the old content counts only if there is more to read.
    return std::ranges::any_of(before, [&](const auto &entry) {
        const bool isRedrawn = after.size() > before.size()
                               && std::ranges::count(after, entry.second, &RowDigests::value_type::second) > 0;
        return !original.contains(entry.second) && (after.contains(entry) || isRedrawn);
    });
}

std::shared_ptr<PageRun> continuedOn(const ViewPtr &view, const PageRun &run, uint32_t document)
{
    return std::make_shared<PageRun>(PageRun{run.plan, run.visit, run.hooks, run.problems, run.tally,
                                             Source::of(run.source.session, view), document});
}

NodeId counterpartOf(const Snapshot &before, NodeId node, const Snapshot &after)
{
    const NodeId same = before.documentId == after.documentId ? after.nodeWithKey(before.keyOf(node)) : noNode;
    return same != noNode ? same : NodeLocator(before, node).findIn(after, NodeLocator::Likeness::Loose);
}

} // namespace

std::optional<Interpreter::Standpoint> Interpreter::followChange(const Standpoint &from, const ViewPtr &view)
{
    const PageRun &run = *from.run;
    const Snapshot &before = run.source.view->snapshot;
    const Document &document = view->snapshot.page.document();
    Standpoint to = from;
    to.item.node = from.item.node == 0 ? 0 : counterpartOf(before, from.item.node, view->snapshot);
    if (to.item.node == noNode)
        return {};
    if (from.item.isRun()) {
        const NodeId parent = document.parent(to.item.node);
        const bool hasEnd = from.item.runEnd < run.page.document().end(run.page.document().parent(from.item.node));
        const NodeId end = hasEnd ? counterpartOf(before, from.item.runEnd, view->snapshot) : document.end(parent);
        if (end == noNode || end <= to.item.node || end > document.end(parent))
            return {};
        to.item.runEnd = end;
    } else if (!from.item.isNode()) {
        return from;
    }
    // The rows around the element tell later whether the browser is still here.
    if (view->rows.empty() && from.item.node != 0)
        view->noteRows({to.item});
    to.run = continuedOn(view, run, run.document);
    return to;
}

Interpreter::Standpoint Interpreter::departureTo(const ViewPtr &view, const Standpoint &from)
{
    return {continuedOn(view, *from.run, ++m_documentCount), {}, nullptr, std::make_shared<const Standpoint>(from)};
}

/// Reports a failure, and gives null then.
ViewPtr Interpreter::act(const Step &step, const UserEvent &event, NodeId target, PageRun &run)
{
    Session &session = *run.source.session;
    Session::Effect effect = session.act(run.source.view, target, event);
    if (effect.view && readsLeftovers(m_plan, step, session, effect)) {
        session.startAfresh();
        effect = session.act(run.source.view, target, event);
    }
    const std::string row = target == 0 ? "" : textOf(run.page.document(), {target});
    if (!effect.failure.isEmpty())
        run.report(effect.reason == reason::robots ? Problem::Severity::Warning : Problem::Severity::Error, step,
                   row.empty() ? effect.failure : Tr::tr("on %1: %2").arg(quote(row.substr(0, 80)), effect.failure),
                   effect.reason.empty() ? reason::other : effect.reason);
    else if (!effect.view)
        ++m_result.leftOut;
    return effect.view;
}

void Interpreter::perform(const Step &step, const UserEvent &event, Context &context)
{
    using enum UserEvent::Kind;
    const Standpoint from = context.at;
    PageRun &run = *from.run;
    const bool movesInHistory = event.kind == Back || event.kind == Forward;
    const Items matches = movesInHistory ? Items{from.item} : run.select(step, from.item);
    run.noteYield(step, matches.size());
    if (!matches.empty() && !step.selector.isEmpty())
        run.noteFinding(step, {});
    if (matches.empty() || !run.source.session || !m_hooks.loadNow)
        return;
    run.tally.noteFound({});

    Standpoint to = from;
    if (event.kind == Back && from.behind) {
        to = *from.behind;
        to.ahead = std::make_shared<const Standpoint>(from);
        run.source.session->returnFromExcursion();
    } else if (event.kind == Forward && from.ahead) {
        to = *from.ahead;
    } else if (!movesInHistory) {
        const NodeId target = matches.front().node;
        const ViewPtr view = act(step, event, target, run);
        const bool isSameDocument = view && view->place == run.source.view->place;
        const auto same = isSameDocument && step.steps.empty() ? followChange(from, view) : std::nullopt;
        const ViewPtr &shown = view ? view : run.source.view;
        to = same ? *same : departureTo(shown, from);
        to.isLost = !view;
        // A script that adds to the history has shown another page, as far as `back` is concerned.
        if (same && view->historyIndex > run.source.view->historyIndex)
            to.behind = std::make_shared<const Standpoint>(from);
        if (view)
            reportRemarks(*to.run);
        if (!same && target != 0) {
            const std::string row = textOf(run.page.document(), from.item, {}, HiddenParts::Keep);
            m_individuals.noteClick(context.individual, digestOf(row), run);
        }
    }
    if (step.steps.empty()) {
        context.at = std::move(to);
        return;
    }
    Context inner{std::move(to), context.position, context.individual};
    runSteps(step.steps, inner);
    if (const Failure &failure = inner.run().page.failure())
        run.page.fail(*failure);
    run.source.session->returnFromExcursion();
}

} // namespace sowl
