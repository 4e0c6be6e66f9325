#include "crawler/render/Session.h"

#include "crawler/base/Reason.h"

namespace sowl {

using enum NodeLocator::Likeness;

constexpr int mostRedraws = 4;

struct EventTrail
{
    mutable std::shared_ptr<const EventTrail> before;
    NodeLocator target;
    const UserEvent *event;
    bool loadedDocument;

    EventTrail(std::shared_ptr<const EventTrail> earlier, NodeLocator element, const UserEvent &done, bool loaded)
        : before(std::move(earlier)), target(std::move(element)), event(&done), loadedDocument(loaded)
    {
    }
    /// A long trail would overflow the stack if each link ended the next.
    ~EventTrail()
    {
        while (before.use_count() == 1)
            before = std::shared_ptr(std::move(before->before));
    }
    Q_DISABLE_COPY_MOVE(EventTrail)
};

void View::noteRows(const Items &matches)
{
    if (matches.size() <= rowCount)
        return;
    rowCount = matches.size();
    rows = {matches.front().node, matches[matches.size() / 2].node, matches.back().node};
    sortUnique(rows);
}

Session::Session(Browsing &browsing, Request request, DownloadPtr answer)
    : m_browsing(browsing), m_request(std::move(request)), m_answer(std::move(answer)), m_navigator(browsing)
{
}

Failure Session::take(Rendering rendering)
{
    const ViewPtr before = std::exchange(m_live, {});
    if (!rendering.snapshot)
        return Error{rendering.failure, 0, rendering.reason};
    const bool isSameDocument = before && before->snapshot.documentId == rendering.snapshot->documentId;
    std::string place = isSameDocument ? before->place : rendering.snapshot->documentId;
    m_live = std::make_shared<View>(View{std::move(*rendering.snapshot), rendering.hasScripts, rendering.failedRequest,
                                         rendering.remark, rendering.loss == Rendering::Loss::Certain, std::move(place),
                                         rendering.historyIndex, rendering.hasChanged || !isSameDocument});
    return {};
}

Result<ViewPtr> Session::load(bool mayBeEmpty)
{
    Rendering rendering = m_navigator.load(m_request, m_answer);
    if (mayBeEmpty && rendering.fault == Rendering::Fault::NoPage)
        return ViewPtr();
    if (Failure failure = take(std::move(rendering)))
        return *failure;
    return m_live;
}

size_t Session::countRowsOf(const View &view, NodeLocator::Likeness likeness) const
{
    return size_t(std::ranges::count_if(view.rows, [&](NodeId row) {
        return NodeLocator(view.snapshot, row).findIn(m_live->snapshot, likeness) != noNode;
    }));
}

bool Session::hasReturnedTo(const View &view) const
{
    if (m_live->place == view.place)
        return countRowsOf(view, Similar) == view.rows.size();
    if (m_live->snapshot.page.url() != view.snapshot.page.url())
        return false;
    // What events had changed in the document may be lost, and the rows of its first page may look much the same.
    const bool wasAsLoaded = !view.trail || view.trail->loadedDocument;
    if (wasAsLoaded || view.rowCount > 1)
        return countRowsOf(view, wasAsLoaded ? Similar : Equal) == view.rows.size();
    return contentOf(view.snapshot, {}, view.snapshot) == contentOf(m_live->snapshot, {}, m_live->snapshot);
}

Failure Session::reach(const ViewPtr &view)
{
    if (m_live == view)
        return {};
    const int steps = m_live ? m_live->historyIndex - view->historyIndex : -1;
    if (steps == 0 && m_live->place == view->place && hasReturnedTo(*view))
        return {};
    // A full history drops its oldest entry, so the index may not have grown.
    const bool hasLeft = steps > 0 || (steps == 0 && m_live->place != view->place && m_live->historyIndex > 0);
    if (hasLeft && m_backWorks)
        m_backWorks = !take(m_navigator.goBack(std::max(steps, 1))) && hasReturnedTo(*view);
    if (!hasLeft || !m_backWorks) {
        if (const Failure failure = replay(*view)) {
            // What was to be done there is lost, and neither gone from the site nor left out.
            const bool isNoFailure = failure->reason == reason::notFound || failure->reason == reason::robots;
            return Error{Tr::tr("the page could not be reached again: %1").arg(failure->message), 0,
                         isNoFailure ? reason::other : failure->reason};
        }
    }
    m_live->place = view->place;
    m_live->trail = view->trail;
    view->historyIndex = m_live->historyIndex;
    return {};
}

Failure Session::replay(const View &view)
{
    std::vector<const EventTrail *> events;
    for (const EventTrail *link = view.trail.get(); link; link = link->before.get())
        events.push_back(link);
    Failure failure = take(m_navigator.load(m_request, m_answer));
    for (auto link = events.rbegin(); link != events.rend() && !failure; ++link) {
        // A log-in form or a cookie notice does not come a second time.
        Failures failures;
        if (const NodeId node = (*link)->target.findIn(m_live->snapshot, Loose); node != noNode)
            failure = take(m_navigator.perform(*(*link)->event, node, failures));
    }
    if (failure || view.rows.empty() || countRowsOf(view, Loose) > 0)
        return failure;
    m_live.reset();
    return Error{Tr::tr("repeating the same events led to other rows")};
}

Session::Effect Session::act(const ViewPtr &view, NodeId node, const UserEvent &event)
{
    using enum UserEvent::Kind;
    const bool mayLoad = event.kind == Click || event.kind == Submit;
    if (mayLoad && m_browsing.loader.isAtLimit())
        return {};
    const NodeLocator locator(view->snapshot, node);
    Failures failures;
    for (int attempt = 1;; ++attempt) {
        if (const Failure failure = reach(view))
            return {.failure = failure->message, .reason = failure->reason};
        NodeId target = m_live == view ? node : locator.findIn(m_live->snapshot, Loose);
        if (target == noNode && attempt > 1)
            return {{}, Tr::tr("the element is no longer on the page")};
        if (target == noNode) {
            startAfresh();
            continue;
        }
        const ViewPtr before = m_live;
        Rendering rendering = m_navigator.perform(event, target, failures);
        if (rendering.fault == Rendering::Fault::Gone && attempt < mostRedraws) {
            if (!take(m_navigator.perform({Wait}, 0, failures)))
                m_live->trail = before->trail;
            continue;
        }
        if (m_navigator.mayTryAgain(rendering, attempt)) {
            startAfresh();
            continue;
        }
        if (const Failure failure = take(std::move(rendering)))
            return {.failure = failure->message, .reason = failure->reason};

        const bool loaded = m_live->place != before->place;
        const auto earlier = std::exchange(m_isAway, false) ? view->trail : before->trail;
        m_live->trail = std::make_shared<const EventTrail>(earlier, locator, event, loaded);
        if (loaded)
            m_browsing.loader.countPage();
        return {m_live, {}, before};
    }
}

ScriptOutcome Session::run(const ViewPtr &view, const std::string &body, const std::optional<std::string> &value,
                           std::vector<NodeId> nodes)
{
    if (const Failure failure = reach(view))
        return {{}, failure->message, true};
    for (NodeId &node : nodes) {
        node = m_live == view ? node : NodeLocator(view->snapshot, node).findIn(m_live->snapshot, Loose);
        if (node == noNode)
            return {{}, Tr::tr("the element is no longer on the page")};
    }
    ScriptOutcome outcome = m_navigator.tab().run(body, value, nodes);
    if (outcome.isFatal)
        startAfresh();
    return outcome;
}

} // namespace sowl
