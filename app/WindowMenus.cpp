#include "app/LanguageMenu.h"
#include "app/MainWindow.h"
#include "app/PanelMenu.h"
#include "editor/panels/page/RequestNotice.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QMessageBox>
#include <QStatusBar>

namespace sowl {

void MainWindow::addFileMenu()
{
    QMenu *file = menuBar()->addMenu(tr("&File"));
    file->addAction(tr("&New"), QKeySequence::New, &m_files, &ScenarioFiles::startNew);
    file->addAction(tr("&Open…"), QKeySequence::Open, &m_files, &ScenarioFiles::chooseAndOpen);
    m_files.offerRecentIn(file->addMenu(tr("Open &Recent")));
    m_files.offerExamplesIn(file->addMenu(tr("E&xamples")));
    file->addAction(tr("&Save"), QKeySequence::Save, &m_files, &ScenarioFiles::save);
    file->addAction(tr("Save As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &m_files, &ScenarioFiles::saveAs);
    file->addSeparator();
    file->addAction(m_pagePanel.openFile);
    file->addActions(m_ontologyActions.fileActions());
    file->addSeparator();
    file->addActions(m_exports.actions());
    file->addSeparator();
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
}

void MainWindow::addViewMenu()
{
    QMenu *view = menuBar()->addMenu(tr("&View"));
    view->addAction(m_pagePanel.goToAddress);
    view->addActions(m_pagePanel.navigationActions());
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
    view->addAction(tr("Reset the &Layout"), this, [this] { restoreState(m_firstLayout); });
    view->addSeparator();
    auto *languages = new LanguageMenu(view);
    view->addMenu(languages);
    connect(languages, &LanguageMenu::noticed, this, [this](const QString &text) { statusBar()->showMessage(text); });
}

void MainWindow::addMenus()
{
    addFileMenu();
    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    QAction *undo = m_document.history().createUndoAction(edit);
    QAction *redo = m_document.history().createRedoAction(edit);
    undo->setShortcuts(QKeySequence::Undo);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    edit->addActions({undo, redo});
    edit->addSeparator();
    edit->addActions(m_stepActions.editing());
    edit->addSeparator();
    edit->addAction(tr("&Edit the Step"), this, &MainWindow::toggleEditing)
        ->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    edit->addAction(tr("&Find a Term"), QKeySequence::Find, this, [this] {
        bringUp(m_ontologyPanel);
        m_ontologyPanel.focusFilter();
    });

    QMenu *scenario = menuBar()->addMenu(tr("&Scenario"));
    scenario->addActions({m_assistant.suggest, m_pagePanel.pick, m_recorder.record});
    scenario->addActions(m_stepActions.building());
    scenario->addActions(m_stepPanel.tools());
    scenario->addAction(m_ontologyActions.newTerm);
    scenario->addAction(tr("S&ettings"), this, [this] {
        m_document.select({});
        bringUp(m_stepPanel);
    });
    scenario->addSeparator();
    scenario->addActions({m_dataBar.showData, m_dataBar.harvest, m_dataBar.editExtractors});
    scenario->addSeparator();
    scenario->addActions(
        {m_runner.preview, m_runner.previewAfresh, m_runner.run, m_runner.stop, m_runner.ignoreRobots});

    addViewMenu();
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About SOWL"), this, [this] {
        QMessageBox::about(this, tr("About SOWL"),
                           tr("SOWL %1 turns web sites into linked data.\n\n"
                              "Open a page, load an ontology, and drop a class on the scenario. Press Pick, drag a "
                              "record onto the class, and drop properties on the record's fields. Then press Preview.")
                               .arg(SOWL_VERSION));
    });
}

void MainWindow::addToolBarAndStatus()
{
    QToolBar *bar = addToolBar(tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({16, 16});
    bar->toggleViewAction()->setVisible(false);
    m_pagePanel.addControlsTo(*bar);
    bar->addActions({m_recorder.record, m_assistant.suggest});
    bar->addSeparator();
    bar->addActions({m_runner.preview, m_runner.run, m_runner.stop});
    auto *preview = qobject_cast<QToolButton *>(bar->widgetForAction(m_runner.preview));
    preview->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    preview->setMenu(new QMenu(preview));
    preview->menu()->addActions({m_runner.previewAfresh, m_runner.ignoreRobots});
    preview->setPopupMode(QToolButton::MenuButtonPopup);

    statusBar()->addPermanentWidget(new RequestNotice(m_page));
    QLabel *progress = makeNoteLabel("progress");
    statusBar()->addPermanentWidget(progress);
    connect(&m_runner, &Runner::statusChanged, progress, &QLabel::setText);
}

} // namespace sowl
