#include "editor/panels/picking/Author.h"

#include "browser/PageView.h"
#include "editor/authoring/drops/ElementDrops.h"
#include "editor/authoring/drops/PickedPage.h"
#include "editor/authoring/drops/Teaching.h"
#include "editor/authoring/drops/TermDrops.h"
#include "editor/authoring/repair/Fingerprints.h"
#include "editor/authoring/scenario/StepTexts.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/ontology/OntologyStore.h"
#include "editor/model/page/LiveMatches.h"
#include "editor/panels/common/PlainText.h"
#include "editor/panels/picking/Questions.h"

#include <QApplication>
#include <QDrag>
#include <QLabel>
#include <QMimeData>
#include <QSemaphore>

namespace sowl {
namespace {

std::pair<std::string, NodeId> identityOf(const PageTree &tree)
{
    return {tree.page().url(), tree.document().size()};
}

std::optional<PageTree> forAnotherThread(const std::optional<PageTree> &tree)
{
    return tree ? std::optional(tree->forAnotherThread()) : std::nullopt;
}

NodeId nodeIn(const Json &id, const Document &document)
{
    return id.is_number_unsigned() && id < document.size() ? id.get<NodeId>() : noNode;
}

/// Whether the step had an element, and reads something else now.
bool isRewired(const Json &before, const Json &after, const Path &step)
{
    const auto ruleOf = [&](const Json &scenario) {
        Json keys = valueAt(scenario, step);
        keys.erase("steps");
        keys.erase("fingerprint");
        return keys;
    };
    return kindOfNode(step) == NodeKind::Step && valueAt(before, step).is_object() && valueAt(after, step).is_object()
           && childrenOf(before, ownerOf(step)).size() == childrenOf(after, ownerOf(step)).size()
           && !awaitsElement(valueAt(before, step)) && ruleOf(before) != ruleOf(after);
}

} // namespace

struct Author::Task
{
    QString title;
    Path target;
    Json before;
    std::shared_ptr<const Vocabulary> vocabulary;
    Drop drop;
};

Author::Author(ScenarioDocument &document, OpenPage &page, const OntologyStore &ontologies, QWidget *window)
    : m_document(document), m_page(page), m_ontologies(ontologies), m_window(window)
{
    const PageView *view = &page.view();
    const auto teach = [this](const QString &title, Dropped (*work)(Drop &, const Path &, NodeId)) {
        const Path step = m_document.selectionOrStart();
        performOnElement(title, step, [=](Drop &drop, NodeId node) { return work(drop, step, node); });
    };
    connect(view, &PageView::elementDragged, this, &Author::startElementDrag);
    connect(view, &PageView::elementClicked, this, &Author::takeClick);
    connect(view, &PageView::elementMenuRequested, this, &Author::offerAncestors);
    connect(view, &PageView::elementLeftOut, this, [=] { teach(tr("Leave Out"), excludeExample); });
    connect(view, &PageView::elementAdded, this, [=, this] {
        if (isTeachable(valueAt(m_document.scenario(), m_document.selection())))
            teach(tr("Add an Example"), addExample);
        else
            giveElement(m_document.selection());
    });
    connect(view, &PageView::droppedOnElement, this, [this](const QByteArray &data) {
        const Path selection = m_document.selectionOrStart();
        performOnElement(tr("Drop a Term on the Page"), selection, [=](Drop &drop, NodeId node) {
            return dropTermOnElement(drop, DraggedTerm::fromBytes(data), node, selection);
        });
    });
    connect(view, &PageView::pickingChanged, this, [this](bool isOn) {
        if (!isOn)
            cancelPointing();
    });
    connect(&document, &ScenarioDocument::changed, this, &Author::cancelPointing);
    connect(&document, &ScenarioDocument::selectionChanged, this, &Author::cancelPointing);
    connect(&document, &ScenarioDocument::replaced, this, [this] { m_shown.clear(); });
}

Author::~Author()
{
    m_isEnding = true;
}

void Author::giveTerm(const DraggedTerm &term, const Path &target)
{
    performOnScenario(tr("Drop a Term"), target, [=](Drop &drop) { return dropTerm(drop, term, target); });
}

void Author::performOnScenario(const QString &title, const Path &target, const Work &work)
{
    perform(title, target, [work](Drop &) { return work; });
}

void Author::giveElement(const Path &target)
{
    const Path receiver = nodeOrStart(m_document.scenario(), target);
    performOnElement(tr("Pick an Element"), receiver, [=](Drop &drop, NodeId node) {
        drop.examples = {};
        drop.corrections.clear();
        return dropElement(drop, node, receiver);
    });
}

void Author::performOnPointed(const QString &request, const QString &title, const Path &target, const ElementWork &work)
{
    cancelPointing();
    PageView &view = m_page.view();
    m_request = {title, target, work, view.isPicking()};
    view.setPicking(true);
    view.setFocus();
    view.scripted().call("setMarking", {true});
    emit requestChanged(request);
}

void Author::cancelPointing()
{
    const std::optional<Request> request = std::exchange(m_request, {});
    if (!request)
        return;
    m_page.view().scripted().call("setMarking", {false});
    if (!request->wasPicking)
        m_page.view().setPicking(false);
    emit requestChanged({});
}

void Author::takeClick()
{
    const std::optional<Request> request = m_request;
    cancelPointing();
    if (request)
        performOnElement(request->title, request->target, request->work);
    else
        giveElement(m_document.selection());
}

void Author::noteFingerprints(const LiveMatches &matches)
{
    const Path node = m_document.selectionOrStart();
    const Path templatePath = pageTemplateOf(m_document.scenario(), node);
    const auto tree = m_page.treeFor(templatePath);
    if (!tree || m_page.lacksTreeFor(templatePath) || !m_document.isModified())
        return;
    const Trace *trace = matches.isUpToDate() ? &matches.trial()->trace : nullptr;
    m_document.amend(tr("Note What the Steps Find"),
                     [&](Json &scenario) { addFingerprints(scenario, node, tree->page(), {}, trace); });
}

void Author::performAsCrawled(const QString &title, const Path &target, const Work &work)
{
    whenCrawled(title, target, [work](Drop &) { return work; });
}

void Author::whenCrawled(const QString &title, const Path &target, const Preparation &prepare)
{
    const int number = ++m_picks;
    const Json &scenario = m_document.scenario();
    const bool isOnWebPage = m_page.rendered() && m_page.rendered()->page().kind() == DocumentKind::Html;
    if (target.empty() || (isOnWebPage && usesBrowser(m_document.compiled(), pageTemplateOf(scenario, target))))
        return perform(title, target, prepare);
    m_page.whenDownloaded([=, this, before = valueAt(scenario, target)](bool hasCome) {
        if (number != m_picks)
            return;
        // The window was in use meanwhile.
        const bool isOutdated = valueAt(m_document.scenario(), target) != before || QApplication::activeModalWidget()
                                || QApplication::activePopupWidget();
        if (hasCome && !isOutdated)
            return perform(title, target, prepare);
        emit noticed(hasCome ? tr("The page has come while you did something else. Try again.") : tr("Cancelled."));
        emit finished();
    });
}

void Author::runInWindow(const std::function<void()> &act)
{
    const auto done = std::make_shared<QSemaphore>();
    QMetaObject::invokeMethod(
        this,
        [this, act, done] {
            m_slowness.stop();
            act();
            done->release();
        },
        Qt::QueuedConnection);
    // A window that closes no longer gets to it.
    while (!done->tryAcquire(1, 50) && !m_isEnding) {
    }
}

void Author::perform(const QString &title, const Path &target, const Preparation &prepare)
{
    m_waiting.emplace_back([=, this] {
        if (m_page.rendered())
            m_page.refreshNow();
        const auto ask = [this](const QString &question, const QStringList &options, size_t likely) {
            std::optional<size_t> answer;
            runInWindow([&] { answer = askByMenu(m_window, question, options, likely); });
            return answer;
        };
        const auto click = [this](NodeId live) {
            runInWindow([&] { m_page.view().scripted().call("clickNode", Json::array({live})); });
        };
        const Json &before = m_document.scenario();
        const Path templatePath = pageTemplateOf(before, target);
        const auto vocabulary = m_ontologies.vocabulary();
        const auto task = std::make_shared<Task>(
            Task{title,
                 target,
                 before,
                 vocabulary,
                 {before, *vocabulary, Dialogue(ask), forAnotherThread(m_page.treeFor(templatePath)), click}});
        if (const auto shown = m_shown.find(target);
            shown != m_shown.end() && task->drop.tree && shown->second.page == identityOf(*task->drop.tree)) {
            task->drop.corrections = shown->second.corrections;
            if (shown->second.selector == task->drop.step(target)[key::selector])
                task->drop.examples = shown->second.examples;
        }
        const Work work = prepare(task->drop);
        if (!work)
            return conclude(*task, {});
        m_slowness.start();
        const auto run = [task, work, takesPrints = !m_page.lacksTreeFor(templatePath)](const std::atomic<bool> &) {
            Drop &drop = task->drop;
            try {
                Dropped selection = work(drop);
                if (selection && drop.tree && takesPrints)
                    addFingerprints(drop.scenario, task->target, drop.tree->page(), drop.sisters);
                return selection;
            } catch (const Json::exception &) {
                return Dropped(drop.refuse(ScenarioDocument::wrongFormMessage()));
            }
        };
        m_jobs.start(run, [this, task](const Dropped &selection) { conclude(*task, selection); });
    });
    startNext();
}

void Author::startNext()
{
    if (m_hold || m_waiting.empty())
        return;
    m_hold = std::make_unique<OpenPage::Hold>(m_page);
    const std::function<void()> start = std::move(m_waiting.front());
    m_waiting.pop_front();
    start();
}

void Author::conclude(const Task &task, const Dropped &selection)
{
    m_slowness.stop();
    const Drop &drop = task.drop;
    QString remarks = drop.dialogue.notices().join(u' ');
    const bool isOutdated = member(m_document.scenario(), "templates") != member(task.before, "templates");
    if (selection && isOutdated) {
        remarks = tr("The steps were changed meanwhile, so nothing was done. Try again.");
    } else if (selection) {
        if (drop.tree)
            m_shown[*selection] = {identityOf(*drop.tree), drop.step(*selection)[key::selector], drop.examples,
                                   drop.corrections};
        // An ontology may have finished loading meanwhile.
        m_document.edit(task.title, [&](Json &scenario) {
            scenario = scenario.patch(Json::diff(task.before, drop.scenario));
            return *selection;
        });
    }
    m_hold.reset();
    emit noticed(remarks);
    if (selection && !isOutdated && drop.scenario != task.before)
        emit edited(isRewired(task.before, drop.scenario, *selection) ? *selection : Path());
    emit finished();
    startNext();
}

void Author::performOnNode(const QString &title, const Path &target, const PageTree &seen, NodeId node,
                           const ElementWork &work)
{
    performAsCrawled(title, target, [=, page = identityOf(seen)](Drop &drop) {
        return drop.tree && identityOf(*drop.tree) == page ? work(drop, node)
                                                           : drop.refuse(tr("The page has changed. Try again."));
    });
}

void Author::performOnPage(const QString &title, const Path &target, const std::function<NodeId(Page &)> &locate,
                           const ElementWork &work)
{
    whenCrawled(title, target, [=, this](Drop &drop) {
        return workOnPage(
            drop, target, [=](Drop &, const PageTree &rendered) { return locate(rendered.page()); }, work);
    });
}

void Author::performOnElement(const QString &title, const Path &target, const ElementWork &work)
{
    whenCrawled(title, target, [=, this, number = m_picks + 1](Drop &prepared) {
        if (number != m_picks) {
            prepared.dialogue.tell(tr("Another element was picked before this one's turn came. Try again."));
            return Work();
        }
        const Json picked = m_page.view().scripted().callAndWait("picked");
        const auto pick = [picked](Drop &drop, const PageTree &rendered) {
            drop.attribute = textOf(picked, "attribute");
            drop.live = {textOf(picked, "marked"),
                         picked.is_object() ? picked.value("lettersBefore", size_t(0)) : 0,
                         textOf(picked, "selector"),
                         {},
                         nodeIn(member(picked, "listener"), rendered.document())};
            for (const Json &id : member(picked, "unseen")) {
                if (const NodeId node = nodeIn(id, rendered.document()); node != noNode)
                    drop.live.unseen.push_back(node);
            }
            return nodeIn(member(picked, "id"), rendered.document());
        };
        return workOnPage(prepared, target, pick, work);
    });
}

Author::Work Author::workOnPage(Drop &prepared, const Path &target,
                                const std::function<NodeId(Drop &, const PageTree &)> &pick, const ElementWork &work)
{
    const auto refuse = [&](const QString &reason) {
        prepared.dialogue.tell(reason);
        return Work();
    };
    const Path templatePath = pageTemplateOf(prepared.scenario, target);
    if (target.empty())
        return refuse(tr("Add a template first."));
    if (!m_page.rendered())
        m_page.refreshNow();
    if (!m_page.rendered())
        return refuse(tr("Open a page first."));
    if (m_page.rendered()->page().kind() == DocumentKind::Other)
        return refuse(tr("This document has no parts to pick."));
    if (m_page.lacksTreeFor(templatePath))
        return refuse(tr("That element is no longer on the page."));

    const auto copy = [&](const std::optional<PageTree> &tree) {
        return tree == prepared.tree ? prepared.tree : forAnotherThread(tree);
    };
    const PickedPage page{m_page.address(), *copy(m_page.rendered()), copy(m_page.downloaded()),
                          usesBrowser(m_document.compiled(), templatePath),
                          m_document.pageOfTemplate(templatePath) == m_page.address()};
    return [=, this, downloadFailure = m_page.downloadFailure()](Drop &drop) -> Dropped {
        const NodeId live = pick(drop, page.rendered);
        if (live == noNode)
            return drop.refuse(tr("That element is no longer on the page."));
        const NodeId node = adoptPage(drop, target, page, live);
        const bool needsScripts = !page.usesBrowser && textOf(drop.at(templatePath), "engine") == "browser";
        Dropped selection = work(drop, node);
        if (selection && needsScripts) {
            const QString cause = downloadFailure.isEmpty()
                                      ? tr("The page's scripts make this data: the downloaded page does not have it.")
                                      : tr("The crawler cannot download this page: %1").arg(downloadFailure);
            runInWindow([&] { showMessage(m_window, cause, tr("The template's engine is now “browser”.")); });
        }
        return selection;
    };
}

void Author::startElementDrag(const QString &description)
{
    ++m_picks;
    if (!QGuiApplication::mouseButtons().testFlag(Qt::LeftButton))
        return;
    QLabel label;
    label.setTextFormat(Qt::PlainText);
    label.setText(description);
    label.setMargin(3);
    auto data = std::make_unique<QMimeData>();
    data->setData(elementMimeType, {});
    auto *drag = new QDrag(&m_page.view());
    drag->setMimeData(data.release());
    drag->setPixmap(label.grab());
    drag->setHotSpot({-12, -12});
    drag->exec(Qt::CopyAction);
}

void Author::offerAncestors()
{
    ++m_picks;
    QStringList options;
    for (const Json &description : m_page.view().scripted().callAndWait("ancestry"))
        options.append(toQt(description.is_string() ? description.get<std::string>() : ""));
    if (const auto level =
            Dialogue(std::bind_front(askByMenu, m_window)).choose(tr("Give to the selected step:"), options)) {
        m_page.view().scripted().call("widenPick", Json::array({*level}));
        takeClick();
    }
}

} // namespace sowl
