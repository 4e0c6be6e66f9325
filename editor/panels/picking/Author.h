#pragma once

#include "editor/authoring/drops/Drop.h"
#include "editor/model/common/BackgroundJobs.h"
#include "editor/model/page/OpenPage.h"

#include <deque>

namespace sowl {

class LiveMatches;
class OntologyStore;
class ScenarioDocument;

/// Turns the user's drops and picks into edits of the scenario. Each is worked out off the GUI thread, one at a time.
class Author : public QObject
{
    Q_OBJECT

public:
    Author(ScenarioDocument &document, OpenPage &page, const OntologyStore &ontologies, QWidget *window);
    ~Author() override;

    void giveTerm(const DraggedTerm &term, const Path &target);
    /// The element that was last pressed in the page.
    void giveElement(const Path &target);

    /// It runs on another thread.
    using Work = std::function<Dropped(Drop &)>;
    /// Runs `work` on a draft, which becomes one undoable edit if it succeeds. It first waits for the page's download,
    /// where the crawl will read that.
    void performAsCrawled(const QString &title, const Path &target, const Work &work);
    /// The same for work that needs no download.
    void performOnScenario(const QString &title, const Path &target, const Work &work);
    using ElementWork = std::function<Dropped(Drop &, NodeId)>;
    /// `locate` finds the element in the rendered page; `work` gets it in the tree that the crawl will see.
    void performOnPage(const QString &title, const Path &target, const std::function<NodeId(Page &)> &locate,
                       const ElementWork &work);
    /// For a node of `seen`. It is refused if the page has changed since.
    void performOnNode(const QString &title, const Path &target, const PageTree &seen, NodeId node,
                       const ElementWork &work);
    /// Asks the user to click an element, or to drag across a part of its text, and then performs `work` on it.
    void performOnPointed(const QString &request, const QString &title, const Path &target, const ElementWork &work);
    void cancelPointing();
    bool isBusy() const { return m_hold || !m_waiting.empty(); }
    /// For a `Work` that waits.
    const std::atomic<bool> &isEnding() const { return m_isEnding; }
    /// For a `Work`: has the GUI thread run `act`, and waits for that.
    void runInWindow(const std::function<void()> &act);

    /// Gives fingerprints to the steps of the open page whose selectors were typed.
    void noteFingerprints(const LiveMatches &matches);

signals:
    void noticed(const QString &message);
    /// It follows `noticed`. `rewired` is the step, if it had an element and reads something else now.
    void edited(const sowl::Path &rewired);
    /// Empty once it is met or cancelled.
    void requestChanged(const QString &request);
    /// Whether or not it changed anything.
    void finished();

private:
    struct Task;
    struct Request
    {
        QString title;
        Path target;
        ElementWork work;
        bool wasPicking = false;
    };
    /// What the user has pointed at for a step. It holds while the page keeps its nodes.
    struct Shown
    {
        std::pair<std::string, NodeId> page;
        Json selector; ///< The examples hold while the step keeps it.
        Examples examples;
        std::vector<PointedValue> corrections;
    };
    /// It runs on the GUI thread when the task's turn has come. Without a result, nothing is done.
    using Preparation = std::function<Work(Drop &)>;

    void whenCrawled(const QString &title, const Path &target, const Preparation &prepare);
    void perform(const QString &title, const Path &target, const Preparation &prepare);
    void startNext();
    void conclude(const Task &task, const Dropped &selection);
    void takeClick();
    void performOnElement(const QString &title, const Path &target, const ElementWork &work);
    /// `pick` gives the element in the rendered page, on the work's thread.
    Work workOnPage(Drop &drop, const Path &target, const std::function<NodeId(Drop &, const PageTree &)> &pick,
                    const ElementWork &work);
    void startElementDrag(const QString &description);
    void offerAncestors();

    ScenarioDocument &m_document;
    OpenPage &m_page;
    const OntologyStore &m_ontologies;
    QWidget *m_window;
    std::map<Path, Shown> m_shown;
    std::optional<Request> m_request;
    std::deque<std::function<void()>> m_waiting;
    std::unique_ptr<OpenPage::Hold> m_hold; ///< While a task is under way.
    int m_picks = 0;                        ///< The page remembers only the element of the last one.
    Delay m_slowness{std::chrono::milliseconds(400), [this] { emit noticed(tr("Working it out…")); }};
    std::atomic<bool> m_isEnding = false;
    BackgroundJobs m_jobs;
};

} // namespace sowl
