#include "app/MainWindow.h"

#include "editor/panels/common/DroppedUrls.h"
#include "editor/panels/values/ValueTools.h"

#include <QDockWidget>
#include <QFileInfo>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>

namespace sowl {
namespace {

constexpr QSize usualSize(1440, 960);
constexpr QSize roomForFrame(4, 32);

QDockWidget *dockOf(const QWidget &panel)
{
    QWidget *frame = panel.parentWidget();
    while (!qobject_cast<QDockWidget *>(frame))
        frame = frame->parentWidget();
    return qobject_cast<QDockWidget *>(frame);
}

/// A tab has the title already.
void fitTitleBar(const QMainWindow &window, QDockWidget &dock)
{
    const bool hasTab = !dock.isFloating()
                        && std::ranges::any_of(window.tabifiedDockWidgets(&dock),
                                               [](const QDockWidget *other) { return !other->isHidden(); });
    if (hasTab == (dock.titleBarWidget() != nullptr))
        return;
    const std::unique_ptr<QWidget> former(dock.titleBarWidget());
    dock.setTitleBarWidget(hasTab ? new QWidget : nullptr);
}

QWidget *underNotice(QWidget *notice, QWidget &panel)
{
    QWidget *both = withName(new QWidget, panel.objectName() + "Frame");
    filled(tight(new QVBoxLayout(both), 0), {notice, {&panel, 1}});
    both->setFocusProxy(&panel);
    return both;
}

bool isInSight(const QWidget &panel)
{
    return !panel.visibleRegion().isEmpty();
}

} // namespace

MainWindow::MainWindow()
{
    setAcceptDrops(true);
    setCentralWidget(new QWidget);
    // Below the page, so that nothing moves under the pointer when it appears.
    filled(tight(new QVBoxLayout(centralWidget()), 0), {{&m_pagePanel, 1}, &m_renderingBar, &m_dataBar, &m_guide});
    resize(usualSize.boundedTo(screen()->availableSize() - roomForFrame));
    m_stepPanel.addTools(
        {m_linker.choose, m_linker.review, m_assistant.alternatives, m_assistant.repair, m_assistant.readData});
    addDocks();
    addMenus();
    addToolBarAndStatus();
    connectParts();
    showTitle();

    m_firstLayout = saveState();
    const QSettings settings;
    restoreGeometry(settings.value("window/geometry").toByteArray());
    restoreState(settings.value("window/docks").toByteArray());
    m_pagePanel.goToAddress->trigger();
}

void MainWindow::bringUp(const QWidget &panel)
{
    dockOf(panel)->show();
    dockOf(panel)->raise();
}

QDockWidget *MainWindow::addDock(const QString &title, QWidget *panel, Qt::DockWidgetArea area)
{
    auto *dock = new QDockWidget(title, this);
    dock->setObjectName(panel->objectName() + "Dock");
    dock->setWidget(panel);
    addDockWidget(area, dock);
    m_docks.append(dock);
    const auto fitTitleBars = [this] {
        for (QDockWidget *one : std::as_const(m_docks))
            fitTitleBar(*this, *one);
    };
    connect(dock, &QDockWidget::visibilityChanged, &m_steps, fitTitleBars, Qt::QueuedConnection);
    connect(dock, &QDockWidget::topLevelChanged, &m_steps, fitTitleBars, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, &m_steps, fitTitleBars, Qt::QueuedConnection);
    return dock;
}

void MainWindow::addDocks()
{
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    setTabPosition(Qt::BottomDockWidgetArea, QTabWidget::North);
    setDockOptions(dockOptions() | GroupedDragging);
    QDockWidget *suggestion = addDock(tr("Suggested Steps"), &m_suggestion, Qt::RightDockWidgetArea);
    suggestion->setFeatures(QDockWidget::NoDockWidgetFeatures);
    suggestion->hide();
    // It comes and goes with its command, so no menu lists it.
    m_docks.removeLast();
    QDockWidget *steps = addDock(tr("Steps"), &m_steps, Qt::RightDockWidgetArea);
    QDockWidget *form = addDock(tr("Selected Step"), &m_stepPanel, Qt::RightDockWidgetArea);
    QDockWidget *ontology = addDock(tr("Ontology"), &m_ontologyPanel, Qt::RightDockWidgetArea);
    QDockWidget *table = addDock(tr("Records"), &m_records, Qt::BottomDockWidgetArea);
    const auto addResult = [this](const QString &title, QWidget &panel) {
        return addDock(title, underNotice(m_staleResults.makeNotice(), panel), Qt::BottomDockWidgetArea);
    };
    QDockWidget *triples = addResult(tr("Triples"), m_triples);
    QDockWidget *graph = addResult(tr("Graph"), m_graph);
    QDockWidget *query = addResult(tr("Query"), m_query);
    QDockWidget *problems = addDock(tr("Problems"), &m_problems, Qt::BottomDockWidgetArea);
    for (QDockWidget *dock : {triples, graph, query, problems})
        tabifyDockWidget(table, dock);
    table->raise();
    for (QDockWidget *dock : std::as_const(m_docks))
        fitTitleBar(*this, *dock);
    resizeDocks({steps}, {width() * 37 / 100}, Qt::Horizontal);
    resizeDocks({steps, form, ontology, table},
                {height() * 33 / 100, height() * 23 / 100, height() * 32 / 100, height() * 33 / 100}, Qt::Vertical);
    connect(&m_problems, &ProblemsView::countChanged, problems, [problems](int count) {
        problems->setWindowTitle(count > 0 ? tr("Problems (%1)").arg(count) : tr("Problems"));
    });
}

void MainWindow::showSuggestion(bool isOpen)
{
    if (!isOpen) {
        const bool hadFocus = m_suggestion.isAncestorOf(focusWidget());
        restoreState(m_layoutBeforeSuggestion);
        bringUp(m_records);
        if (hadFocus)
            m_records.setFocus();
        return;
    }
    m_layoutBeforeSuggestion = saveState();
    dockOf(m_steps)->hide();
    dockOf(m_stepPanel)->hide();
    bringUp(m_suggestion);
    bringUp(m_records);
    resizeDocks({dockOf(m_suggestion), dockOf(m_ontologyPanel)}, {height() * 3 / 4, height() / 5}, Qt::Vertical);
}

void MainWindow::connectParts()
{
    const auto tell = [this](const QString &message) { statusBar()->showMessage(message); };
    connect(m_assistant.suggest, &QAction::triggered, &m_suggestion, &SuggestPanel::start);
    connect(&m_suggestion, &SuggestPanel::openChanged, this, &MainWindow::showSuggestion);
    connect(&m_suggestion, &SuggestPanel::noticed, &m_guide, &GuideBar::tell);
    connect(&m_records, &RecordsPanel::noticed, &m_guide, &GuideBar::tell);
    connect(&m_staleResults, &StaleResults::changed, &m_records, &RecordsPanel::setResultStale);
    connect(&m_dataBar, &DataBar::noticed, this, tell);
    connect(&m_recorder, &Recorder::noticed, this, tell);
    connect(&m_stepPanel, &StepPanel::noticed, this, tell);
    connect(&m_stepActions, &StepActions::noticed, this, tell);
    connect(&m_graph, &GraphView::noticed, this, tell);
    connect(&m_query, &QueryView::noticed, this, tell);
    connect(&m_exports, &Exports::noticed, this, tell);
    connect(&m_pagePanel, &PagePanel::noticed, this, tell);
    connect(&m_document, &ScenarioDocument::editFailed, this, tell);

    connect(&m_document, &ScenarioDocument::fileNameChanged, this, &MainWindow::showTitle);
    connect(&m_document.history(), &QUndoStack::cleanChanged, &m_steps, [this] { showTitle(); });
    connect(&m_files, &ScenarioFiles::aboutToSave, &m_follower, &PageFollower::adoptOpenPage);
    connect(&m_files, &ScenarioFiles::aboutToSave, &m_author, [this] { m_author.noteFingerprints(m_matches); });

    connect(&m_steps, &StepTree::termDropped, &m_author, &Author::giveTerm);
    connect(&m_steps, &StepTree::elementDropped, &m_author, &Author::giveElement);
    const auto linkOrOpen = [this](const QUrl &url, const Path &step) {
        m_linker.canLink(step) && !ScenarioFiles::isScenarioFile(url.toLocalFile()) ? m_linker.link(url, step)
                                                                                    : open(url);
    };
    connect(&m_steps, &StepTree::urlDropped, this, linkOrOpen);
    connect(&m_records, &RecordsPanel::urlDropped, this, linkOrOpen);
    connect(&m_linker, &Linker::noticed, this, tell);
    connect(&m_steps, &StepTree::doubleClicked, this, &MainWindow::toggleEditing);
    connect(&m_ontologyPanel, &OntologyPanel::termChosen, this,
            [this](const DraggedTerm &term) { m_author.giveTerm(term, Path(m_document.selection())); });
    connect(&m_page.view(), &PageView::markClicked, this,
            [this](const QString &step) { m_document.select(step.toStdString()); });

    connect(&m_recorder, &Recorder::secretTyped, &m_runner, &Runner::setVariable);
    connect(&m_runner, &Runner::aboutToStart, &m_follower, &PageFollower::adoptOpenPage);
    connect(&m_runner, &Runner::finished, this, &MainWindow::showResult);
    connect(&m_runner, &Runner::refused, this, [this] { bringUp(m_problems); });
    connect(&m_runner, &Runner::remedyChosen, &m_problems, &ProblemsView::applyRemedy);
    m_problems.setTools({{Remedy::Tool::Identity, m_stepPanel.valueTools().identityTool()},
                         {Remedy::Tool::Pattern, m_stepPanel.valueTools().patternTool()},
                         {Remedy::Tool::Map, m_stepPanel.valueTools().mapTool()},
                         {Remedy::Tool::Links, m_linker.review},
                         {Remedy::Tool::Repair, m_assistant.repair},
                         {Remedy::Tool::Preview, m_runner.preview}});
    connect(&m_problems, &ProblemsView::noticed, this, tell);
    connect(&m_problems, &ProblemsView::originChosen, &m_follower, &PageFollower::showElement);
    connect(&m_problems, &ProblemsView::problemChosen, &m_follower, &PageFollower::show);
    connect(&m_records, &RecordsPanel::originChosen, &m_follower, &PageFollower::showElement);
    connect(&m_ontologyPanel, &OntologyPanel::drawingRequested, this, [this](const std::string &classIri) {
        bringUp(m_graph);
        m_graph.showClass(classIri);
    });
}

void MainWindow::showResult(const CrawlResult &result)
{
    m_records.showResult(result);
    m_staleResults.takeResult(result);
    m_guide.tell({});
    m_triples.showResult(result);
    m_graph.showResult(result);
    m_query.showResult(result);
    m_exports.showResult(result);
    m_problemList.takeRun(result);
    m_linker.takeRun(result);
    if (result.outcome == Outcome::Failed)
        bringUp(m_problems);
    else if (!result.triples.empty() && !isInSight(m_triples) && !isInSight(m_graph) && !isInSight(m_query))
        bringUp(m_records);
}

void MainWindow::showTitle()
{
    const QString name = QFileInfo(m_document.fileName()).fileName();
    setWindowTitle(tr("%1[*] – SOWL").arg(name.isEmpty() ? tr("Untitled") : name));
    setWindowModified(m_document.isModified());
}

void MainWindow::toggleEditing()
{
    const bool wasEditing = m_stepPanel.form().isBeingEdited();
    bringUp(wasEditing ? static_cast<QWidget &>(m_steps) : m_stepPanel);
    if (wasEditing)
        m_steps.setFocus();
    else
        m_stepPanel.form().beginEditing();
}

void MainWindow::open(const QUrl &url)
{
    if (ScenarioFiles::isScenarioFile(url.toLocalFile()))
        m_files.open(url.toLocalFile());
    else if (OntologyStore::isOntologyFile(url.path()))
        m_ontologies.import(url);
    else
        m_page.open(url.toEncoded().toStdString());
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(m_runner.mayAbandon() && m_files.mayDiscard());
    m_suggestion.dismiss();
    QSettings settings;
    settings.setValue("window/geometry", saveGeometry());
    settings.setValue("window/docks", saveState());
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (!droppedUrls(*event->mimeData()).isEmpty())
        acceptAsCopy(*event);
}

void MainWindow::dropEvent(QDropEvent *event)
{
    acceptAsCopy(*event);
    // Opening may ask a question, which must not hold up the program that the drag came from.
    for (const QUrl &url : droppedUrls(*event->mimeData()))
        QMetaObject::invokeMethod(
            this, [this, url] { open(url); }, Qt::QueuedConnection);
}

} // namespace sowl
