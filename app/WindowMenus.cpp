#include "app/AppearanceMenu.h"
#include "app/LanguageMenu.h"
#include "app/MainWindow.h"
#include "app/PanelMenu.h"
#include "editor/panels/common/Colours.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/help/KeysDialog.h"
#include "editor/panels/help/ManualWindow.h"
#include "editor/panels/page/RequestNotice.h"

#include <QApplication>
#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>

namespace sowl {
namespace {

/// Its button has its name beside the icon.
QToolButton *addNamedButton(QToolBar &bar, QAction *action, const QIcon &icon)
{
    action->setIcon(icon);
    bar.addAction(action);
    auto *button = qobject_cast<QToolButton *>(bar.widgetForAction(action));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

void MainWindow::addFileMenu()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addAction(iconNamed("file-plus"), tr("&New"), QKeySequence::New, &m_files, &ScenarioFiles::startNew);
    file->addAction(iconNamed("folder-open"), tr("&Open…"), QKeySequence::Open, &m_files,
                    &ScenarioFiles::chooseAndOpen);
    m_files.offerRecentIn(file->addMenu(tr("Open &Recent")));
    m_files.offerExamplesIn(file->addMenu(tr("E&xamples")));
    file->addAction(iconNamed("save"), tr("&Save"), QKeySequence::Save, &m_files, &ScenarioFiles::save)
        ->setObjectName("save");
    file->addAction(tr("Save As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &m_files, &ScenarioFiles::saveAs);
    file->addSeparator();
    file->addAction(m_pagePanel.openFile);
    file->addActions(m_ontologyActions.fileActions());
    file->addSeparator();
    file->addActions(m_exports.actions());
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addEditMenu()
{
    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = m_document.history().createUndoAction(edit);
    QAction *redo = m_document.history().createRedoAction(edit);
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setIcon(iconNamed("undo-2"));
    redo->setIcon(iconNamed("redo-2"));
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addActions(m_stepActions.editing());
    edit->addSeparator();
    edit->addAction(tr("&Edit the Step"), this, &MainWindow::toggleEditing)
        ->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    edit->addSeparator();
    QAction *findTerm = makeAction(tr("&Find a Term"), this, [this] {
        bringUp(m_ontologyPanel);
        m_ontologyPanel.focusFilter();
    });
    findTerm->setShortcut(Qt::CTRL | Qt::Key_T);
    edit->addAction(iconNamed("search"), tr("F&ind Here"), QKeySequence::Find, this, [this, findTerm] {
        const bool isInPage = m_pagePanel.find->isEnabled() && m_pagePanel.isAncestorOf(QApplication::focusWidget());
        (isInPage ? m_pagePanel.find : findTerm)->trigger();
    });
    edit->addActions({m_pagePanel.find, findTerm});
}

void MainWindow::addScenarioMenu()
{
    QMenu *scenario = menuBar()->addMenu(tr("&Scenario"));
    scenario->addActions({m_assistant.suggest, m_pagePanel.pick, m_recorder.record});
    scenario->addActions({m_records.corrections().correct, m_records.corrections().addValue});
    scenario->addActions(m_stepActions.building());
    scenario->addActions(m_stepPanel.tools());
    scenario->addAction(m_ontologyActions.newTerm);
    scenario->addAction(iconNamed("settings"), tr("S&ettings"), this, [this] {
        m_document.select({});
        bringUp(m_stepPanel);
    });
    scenario->addSeparator();
    scenario->addActions({m_dataBar.showData, m_dataBar.harvest, m_dataBar.editExtractors});
    scenario->addSeparator();
    scenario->addActions(
        {m_runner.preview, m_runner.previewAfresh, m_runner.run, m_runner.stop, m_runner.ignoreRobots});
}

void MainWindow::addViewMenu()
{
    QMenu *view = menuBar()->addMenu(tr("&View"));
    view->addAction(m_pagePanel.goToAddress);
    view->addActions(m_pagePanel.navigationActions());
    view->addAction(m_renderingBar.showRendering);
    view->addSeparator();
    view->addActions(m_pagePanel.zoomActions());
    view->addSeparator();
    auto *panels = new PanelMenu(view);
    view->addMenu(panels);
    panels->addPanel(tr("Page"), &m_pagePanel);
    for (const QDockWidget *dock : std::as_const(m_docks)) {
        view->addAction(dock->toggleViewAction());
        if (dock->widget() == &m_stepPanel)
            panels->addPanel(dock->windowTitle(), &m_stepPanel, [this] { m_stepPanel.form().beginEditing(); });
        else
            panels->addPanel(dock->windowTitle(), dock->widget());
    }
    view->addAction(m_steps.showLanguage);
    view->addAction(tr("Reset the &Layout"), this, [this] { restoreState(m_firstLayout); });
    view->addSeparator();
    view->addMenu(new AppearanceMenu(view));
    auto *languages = new LanguageMenu(view);
    view->addMenu(languages);
    connect(languages, &LanguageMenu::noticed, this, [this](const QString &text) { statusBar()->showMessage(text); });
}

void MainWindow::addHelpMenu()
{
    QMenu *help = menuBar()->addMenu(tr("&Help"));
    help->addAction(iconNamed("book-open"), tr("&Manual"), Qt::Key_F1, this, [this] { ManualWindow::open(*this); });
    help->addAction(tr("&Tutorial"), this, [this] { ManualWindow::open(*this, "tutorial.md"); });
    help->addAction(iconNamed("keyboard"), tr("&Keys…"), Qt::SHIFT | Qt::Key_F1, this,
                    [this] { KeysDialog(*this).exec(); });
    help->addSeparator();
    help->addAction(tr("&About SOWL"), this, [this] {
        QMessageBox::about(this, tr("About SOWL"), tr("SOWL %1 turns web sites into linked data.").arg(SOWL_VERSION));
    });
}

void MainWindow::addMenus()
{
    addFileMenu();
    addEditMenu();
    addScenarioMenu();
    addViewMenu();
    addHelpMenu();
}

void MainWindow::addToolBarAndStatus()
{
    QToolBar *bar = addToolBar(tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({18, 18});
    bar->toggleViewAction()->setVisible(false);
    bar->addActions({findChild<QAction *>("save"), findChild<QAction *>("undo"), findChild<QAction *>("redo")});
    bar->addSeparator();
    m_pagePanel.addControlsTo(*bar);
    bar->addSeparator();
    addNamedButton(*bar, m_assistant.suggest, iconNamed("wand-sparkles", accentBlue));
    addNamedButton(*bar, m_pagePanel.pick, iconNamed("square-dashed-mouse-pointer"));
    addNamedButton(*bar, m_recorder.record, iconNamed("circle-dot", alertRed));
    bar->addSeparator();
    QToolButton *preview = addNamedButton(*bar, m_runner.preview, iconNamed("eye"));
    addNamedButton(*bar, m_runner.run, iconNamed("play", accentBlue));
    m_runner.stop->setIcon(iconNamed("circle-stop", alertRed));
    bar->addAction(m_runner.stop);
    preview->setMenu(new QMenu(preview));
    preview->menu()->addActions({m_runner.previewAfresh, m_runner.ignoreRobots});
    preview->setPopupMode(QToolButton::MenuButtonPopup);

    statusBar()->addPermanentWidget(new RequestNotice(m_page));
    QLabel *progress = makeNoteLabel("progress");
    statusBar()->addPermanentWidget(progress);
    connect(&m_runner, &Runner::statusChanged, progress, &QLabel::setText);
}

} // namespace sowl
