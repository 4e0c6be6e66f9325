#include "editor/panels/page/PagePanel.h"

#include "browser/PageView.h"
#include "editor/authoring/drops/Dragged.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/common/MissingFileBar.h"
#include "editor/panels/page/FindBar.h"
#include "editor/panels/page/PageZoom.h"
#include "editor/panels/page/StartView.h"

#include <QFileDialog>
#include <QStackedWidget>

namespace sowl {

PagePanel::PagePanel(ScenarioDocument &document, ScenarioFiles &files)
    : m_view(new PageView(termMimeType)), m_zoom(new PageZoom(*m_view))
{
    m_view->setAccessibleName(tr("Page"));
    setUpAddress();
    setUpNavigation();
    setUpPicking();
    openFile->setIcon(iconNamed("file-spreadsheet"));
    openFile->setIconText(tr("Open a File…"));

    auto *stack = new QStackedWidget;
    stack->addWidget(new StartView(files, {goToAddress, openFile}));
    stack->addWidget(m_view);
    auto *findBar = new FindBar(*m_view);
    filled(tight(new QVBoxLayout(this), 0), {makeMissingFileBar(document), {stack, 1}, findBar});
    setFocusProxy(m_address);
    find->setEnabled(false);

    connect(find, &QAction::triggered, findBar, &FindBar::begin);
    connect(m_view, &PageView::urlChanged, this, [this, stack](const QUrl &url) {
        m_address->setText(url.toDisplayString());
        stack->setCurrentWidget(m_view);
        setFocusProxy(m_view);
        pick->setEnabled(true);
        find->setEnabled(true);
    });
    connect(m_view, &PageView::loadFailed, this,
            [this](const QString &cause) { emit noticed(tr("The page did not load: %1").arg(cause)); });
}

void PagePanel::setUpAddress()
{
    m_address->setPlaceholderText(tr("Type or paste the address of a page, and press Enter"));
    m_address->setTextMargins(4, 2, 4, 2);
    connect(m_address, &QLineEdit::returnPressed, this, [this] {
        const QString typed = m_address->text().trimmed();
        if (typed.isEmpty())
            return;
        m_view->setUrl(QUrl::fromUserInput(typed, QDir::currentPath()));
        m_view->setFocus();
    });
    goToAddress->setIcon(iconNamed("globe"));
    goToAddress->setIconText(tr("Type an Address"));
    goToAddress->setShortcut(Qt::CTRL | Qt::Key_L);
    connect(goToAddress, &QAction::triggered, this, [this] {
        m_address->setFocus();
        m_address->selectAll();
    });
}

void PagePanel::setUpNavigation()
{
    for (const auto &[name, keys, icon] : {std::tuple(QWebEnginePage::Back, QKeySequence::Back, "arrow-left"),
                                           {QWebEnginePage::Forward, QKeySequence::Forward, "arrow-right"},
                                           {QWebEnginePage::Reload, QKeySequence::Refresh, "rotate-cw"}}) {
        m_navigation.append(m_view->pageAction(name));
        m_navigation.last()->setIcon(iconNamed(icon));
        m_navigation.last()->setShortcut(keys);
    }
    const QAction *reload = m_view->pageAction(QWebEnginePage::Reload);
    disconnect(reload, &QAction::triggered, m_view->page(), nullptr);
    connect(reload, &QAction::triggered, this, [this] {
        // Qt would send the form again without asking.
        if (m_view->showsAnswerToForm())
            emit noticed(tr("This page is the answer to a form. To get it anew, go back and send the form."));
        else
            m_view->reload();
    });
}

void PagePanel::setUpPicking()
{
    pick->setObjectName("pick");
    pick->setCheckable(true);
    pick->setEnabled(false);
    pick->setShortcut(Qt::Key_F2);
    pick->setToolTip(tr("Pick elements of the page (F2)"));
    connect(pick, &QAction::toggled, m_view, &PageView::setPicking);
    connect(m_view, &PageView::pickingChanged, this, [this](bool on) {
        pick->setChecked(on);
        emit noticed(on ? tr("Drag an element to a step, or click it for the selected one. Up and Down move, Enter "
                             "picks, W widens, N narrows, Esc leaves.")
                        : QString());
    });
}

QWidget *PagePanel::makeMissingFileBar(ScenarioDocument &document)
{
    auto *bar = withName(new MissingFileBar(document, LocalFile::Kind::Page), "missingPage");
    connect(m_view, &PageView::loadFinished, bar, &MissingFileBar::refresh);
    connect(bar, &MissingFileBar::located, this, [this, &document] {
        emit noticed({});
        const Path shown = pageTemplateOf(document.scenario(), document.selectionOrStart());
        if (const std::string address = document.pageOfTemplate(shown); !address.empty())
            m_view->setUrl(QUrl(toQt(address)));
    });
    return bar;
}

QList<QAction *> PagePanel::zoomActions() const
{
    return {m_zoom->zoomIn, m_zoom->zoomOut, m_zoom->reset};
}

void PagePanel::addControlsTo(QToolBar &bar)
{
    bar.addActions(m_navigation);
    bar.addWidget(m_address);
    auto *zoom = withName(new QToolButton, "zoom");
    zoom->setDefaultAction(m_zoom->reset);
    zoom->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QAction *place = bar.addWidget(zoom);
    place->setVisible(false);
    connect(m_zoom->reset, &QAction::enabledChanged, place, &QAction::setVisible);
}

void PagePanel::openSavedPage()
{
    const QString fileName = QFileDialog::getOpenFileName(
        this, tr("Open Saved Page"), {},
        tr("Pages and data (*.html *.htm *.xhtml *.csv *.tsv *.xlsx *.xls *.ods *.xml *.json);;All files (*)"));
    if (!fileName.isEmpty())
        m_view->setUrl(QUrl::fromLocalFile(fileName));
}

} // namespace sowl
