#include "crawler/render/Session.h"

#include "crawler/base/Reason.h"
#include "ontology/Ranges.h"

namespace sowl {

using enum NodeLocator::Likeness;

namespace {

constexpr int mostRedraws = 4;

/// What an event's steps will read is not known beforehand, so any text counts.
std::vector<Digest> textsOf(const Snapshot &snapshot)
{
    const Document &document = snapshot.page.document();
    std::vector<Digest> texts;
    for (NodeId node = 1; node < document.size(); ++node) {
        if (document.kind(node) == Document::Kind::Text && !snapshot.ticks(node, snapshot))
            texts.push_back(digestOf(document.data(node)));
    }
    sortUnique(texts);
    return texts;
}

} // namespace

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

Session::Session(Browsing &browsing, Purpose purpose)
    : m_browsing(browsing), m_purpose(std::move(purpose)), m_navigator(browsing, m_purpose.name)
{
}

Failure Session::take(Rendering rendering)
{
    const ViewPtr before = std::exchange(m_live, {});
    if (!rendering.snapshot)
        return Error{rendering.failure, 0, rendering.reason};
    const bool isSameDocument = before && before->snapshot.documentId == rendering.snapshot->documentId;
    std::string place = isSameDocument ? before->place : rendering.snapshot->documentId;
    m_live = std::make_shared<View>(View{std::move(*rendering.snapshot), rendering.hasScripts, std::move(rendering.log),
                                         rendering.remark, std::move(place), rendering.historyIndex,
                                         rendering.hasChanged || !isSameDocument, rendering.hasLateTimers,
                                         rendering.hasScrolled});
    return {};
}

/// Gives the view to read: the present one, or a later one if timers bring more. `lastPage` is what a pager has left.
ViewPtr Session::outwait(const void *waiter, const Reading &reading, const View *lastPage)
{
    ViewPtr early = m_live;
    if (!early->hasLateTimers)
        return early;
    const std::vector<Digest> before = reading(early->snapshot);
    const bool hasNothing =
        before.empty() || !early->hasChanged
        || (lastPage
            && std::ranges::includes(m_purpose.reading(lastPage->snapshot), m_purpose.reading(early->snapshot)));
    if (!hasNothing && !m_browsing.timers.isWorthWaiting(waiter))
        return early;
    if (const Failure failure = take(m_navigator.outwait())) {
        const QString message = Tr::tr("the page failed while its timers were waited for: %1").arg(failure->message);
        early->log += {{{.message = message, .weight = Mishap::Weight::Notable}}};
        return early;
    }
    const std::vector<Digest> after = reading(m_live->snapshot);
    // A timer may as well log the user out, and then leaves less.
    const size_t least = before.size() + (m_live->place == early->place ? 0 : 1);
    const bool hasPaid = after.size() >= least && !std::ranges::includes(before, after);
    m_browsing.timers.note(waiter, hasPaid);
    early->log += m_live->log;
    if (!hasPaid)
        return early;
    m_live->log = early->log;
    m_live->hasChanged = true;
    m_live->hasScrolled = early->hasScrolled;
    return m_live;
}

Result<ViewPtr> Session::load(bool mayBeEmpty)
{
    Rendering rendering = m_navigator.load(m_purpose.request, m_purpose.answer);
    if (mayBeEmpty && rendering.fault == Rendering::Fault::NoPage)
        return ViewPtr();
    if (Failure failure = take(std::move(rendering)))
        return *failure;
    return outwait(m_purpose.reader, m_purpose.reading);
}

size_t Session::countRowsOf(const View &view, NodeLocator::Likeness likeness) const
{
    return size_t(std::ranges::count_if(view.rows, [&](NodeId row) {
        return NodeLocator(view.snapshot, row).findIn(m_live->snapshot, likeness) != noNode;
    }));
}

bool Session::hasReturnedTo(const View &view) const
{
    // An event on one row of a scrolled list may have moved others out of view.
    if (m_live->place == view.place)
        return countRowsOf(view, Similar)
               >= (view.hasScrolled ? std::min<size_t>(1, view.rows.size()) : view.rows.size());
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
    const auto repeat = [&](Rendering rendering, const void *waiter, const Reading &reading) {
        Failure failure = take(std::move(rendering));
        if (!failure)
            outwait(waiter, reading);
        return failure || m_live ? failure : Error{Tr::tr("it did not outlast its timers")};
    };
    // A form is not sent again for a page that can be shown again.
    const DownloadPtr answer = m_purpose.request.form ? m_purpose.answer : nullptr;
    Failure failure = repeat(m_navigator.load(m_purpose.request, answer), m_purpose.reader, m_purpose.reading);
    for (auto link = events.rbegin(); link != events.rend() && !failure; ++link) {
        // A log-in form or a cookie notice does not come a second time.
        if (const NodeId node = (*link)->target.findIn(m_live->snapshot, Loose); node != noNode)
            failure = repeat(m_navigator.perform(*(*link)->event, node), (*link)->event, textsOf);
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
        // The rows that an event has brought into view are yet to be read.
        if (event.kind == Scroll && event.turnsPage && m_live != view) {
            const ViewPtr moved = m_live;
            if (const Failure failure = take(m_navigator.perform(scrolling::back, 0)))
                return {.failure = failure->message, .reason = failure->reason};
            m_live->trail = moved->trail;
        }
        const ViewPtr before = m_live;
        Rendering rendering = m_navigator.perform(event, target);
        if (rendering.fault == Rendering::Fault::Gone && attempt < mostRedraws) {
            if (!take(m_navigator.perform({Wait}, 0)))
                m_live->trail = before->trail;
            continue;
        }
        if (const Failure failure = take(std::move(rendering)))
            return {.failure = failure->message, .reason = failure->reason};

        const ViewPtr after = outwait(&event, textsOf, event.turnsPage && event.kind == Click ? before.get() : nullptr);
        const bool loaded = after->place != before->place;
        const auto earlier = std::exchange(m_isAway, false) ? view->trail : before->trail;
        after->trail = std::make_shared<const EventTrail>(earlier, locator, event, loaded);
        if (m_live && m_live->place == after->place)
            m_live->trail = after->trail;
        if (loaded)
            m_browsing.loader.countPage();
        return {after, {}, before};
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
