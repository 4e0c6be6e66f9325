#pragma once

#include "crawler/render/Navigator.h"
#include "crawler/render/NodeLocator.h"

namespace sowl {

struct EventTrail;

/// A state of a page that steps have read. It stays readable wherever the browser goes next.
struct View
{
    Snapshot snapshot;
    bool hasScripts = false;
    PageLog log;
    QString remark;

    std::string place; ///< The same for all states of one document, and for copies that stand in for it.
    int historyIndex = 0;
    bool hasChanged = true;
    bool hasLateTimers = false;
    bool hasScrolled = false;
    std::shared_ptr<const EventTrail> trail; ///< The events that led here.
    std::vector<NodeId> rows;                ///< Some of its longest list, to tell whether the browser is here again.
    size_t rowCount = 0;
    std::shared_ptr<const View> beforeTurn; ///< For a page of a `paginate`, what the browser showed before its click.

    void noteRows(const Items &matches);
};

using ViewPtr = std::shared_ptr<View>;

/// One visit's page in the browser. The browser returns to a view only when something is to be done there: through
/// its history, or else by loading the page anew and repeating the events. One thread uses it at a time.
class Session
{
public:
    struct Effect
    {
        ViewPtr view; ///< Null if the event failed, or if enough pages are loaded.
        QString failure;
        ViewPtr before;          ///< What the browser showed just before.
        std::string_view reason; ///< For the failure, from `Reason.h`.
    };

    /// What tells whether waiting for late timers has paid: the values that a page gives, sorted.
    using Reading = std::function<std::vector<Digest>(const Snapshot &)>;

    struct Purpose
    {
        Request request;
        std::string name;             ///< Of the visit, in the state.
        const void *reader = nullptr; ///< The template. What is learnt of timers holds for all its pages.
        Reading reading;
        DownloadPtr answer; ///< What the request gave, if it has been made.
    };

    Session(Browsing &browsing, Purpose purpose);

    /// Gives no page, and no failure, if `mayBeEmpty` and the answer is no page.
    Result<ViewPtr> load(bool mayBeEmpty = false);
    /// After a load that failed because the address gives another type than HTML, that document.
    const DownloadPtr &otherDocument() const { return m_navigator.otherDocument(); }
    Effect act(const ViewPtr &view, NodeId node, const UserEvent &event);
    ScriptOutcome run(const ViewPtr &view, const std::string &body, const std::optional<std::string> &value,
                      std::vector<NodeId> nodes);

    /// What was done since the view that is used next need not be repeated.
    void returnFromExcursion() { m_isAway = true; }
    /// Makes the next event begin on a page that is loaded anew.
    void startAfresh() { m_live.reset(); }

    /// By the id of an event, what its steps would have read before it was first done.
    std::map<uint32_t, std::set<Digest>> readBeforeAnyEvent;

private:
    Failure reach(const ViewPtr &view);
    Failure replay(const View &view);
    size_t countRowsOf(const View &view, NodeLocator::Likeness likeness) const;
    bool hasReturnedTo(const View &view) const;
    Failure take(Rendering rendering);
    ViewPtr outwait(const void *waiter, const Reading &reading, const View *lastPage = nullptr);

    Browsing &m_browsing;
    const Purpose m_purpose;
    Navigator m_navigator;
    ViewPtr m_live;
    bool m_isAway = false;
    bool m_backWorks = true;
};

} // namespace sowl
