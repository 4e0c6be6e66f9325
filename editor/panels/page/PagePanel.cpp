#include "editor/panels/page/PagePanel.h"

#include "browser/PageView.h"
#include "editor/authoring/drops/Dragged.h"

#include <QFileDialog>
#include <QStyle>

namespace sowl {

PagePanel::PagePanel() : m_view(new PageView(termMimeType))
{
    auto *empty = new QWidget;
    makeHint(tr("Type the address of a page above, or drop a saved page, a spreadsheet, JSON or XML here."), empty);
    addWidget(empty);
    addWidget(m_view);
    m_view->setAccessibleName(tr("Page"));
    setFocusProxy(m_address);

    m_address->setPlaceholderText(tr("The address of a page"));
    connect(m_address, &QLineEdit::returnPressed, this, [this] {
        const QString typed = m_address->text().trimmed();
        if (typed.isEmpty())
            return;
        m_view->setUrl(QUrl::fromUserInput(typed, QDir::currentPath()));
        m_view->setFocus();
    });
    connect(m_view, &PageView::urlChanged, this, [this](const QUrl &url) {
        m_address->setText(url.toDisplayString());
        setCurrentWidget(m_view);
        setFocusProxy(m_view);
        pick->setEnabled(true);
    });
    goToAddress->setShortcut(Qt::CTRL | Qt::Key_L);
    connect(goToAddress, &QAction::triggered, this, [this] {
        m_address->setFocus();
        m_address->selectAll();
    });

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
    connect(m_view, &PageView::loadFailed, this,
            [this](const QString &cause) { emit noticed(tr("The page did not load: %1").arg(cause)); });

    for (const auto &[name, keys, icon] : {std::tuple(QWebEnginePage::Back, QKeySequence::Back, QStyle::SP_ArrowBack),
                                           {QWebEnginePage::Forward, QKeySequence::Forward, QStyle::SP_ArrowForward},
                                           {QWebEnginePage::Reload, QKeySequence::Refresh, QStyle::SP_BrowserReload}}) {
        m_navigation.append(m_view->pageAction(name));
        m_navigation.last()->setIcon(style()->standardIcon(icon));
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

void PagePanel::addControlsTo(QToolBar &bar)
{
    bar.addActions(m_navigation);
    bar.addWidget(m_address);
    bar.addAction(pick);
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
