#include "editor/panels/steps/StepTree.h"

#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/LiveMatches.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/common/DroppedUrls.h"
#include "editor/panels/common/Icons.h"

#include <QDropEvent>
#include <QHeaderView>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QSettings>

namespace sowl {
namespace {

constexpr auto showsLanguageSetting = "steps/showsLanguage";

bool comesFromOutside(const QDropEvent &event)
{
    return event.mimeData()->hasFormat(termMimeType) || event.mimeData()->hasFormat(elementMimeType);
}

} // namespace

StepTree::StepTree(ScenarioDocument &document, const LiveMatches &matches)
    : m_document(document), m_model(new StepModel(document, matches, this)),
      m_hint(makeHint(tr("Press Suggest. Or drop a class on a record of the page, and properties on its values."),
                      viewport()))
{
    setObjectName("steps");
    setAccessibleName(tr("Steps"));
    setModel(m_model);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIndentation(14);
    setExpandsOnDoubleClick(false);
    setDragDropMode(DragDrop);
    setDefaultDropAction(Qt::MoveAction);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    header()->setMinimumSectionSize(24);
    addLanguageButton();

    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex &index) { m_collapsed.insert(m_model->pathOf(index)); });
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex &index) { m_collapsed.erase(m_model->pathOf(index)); });
    connect(&document, &ScenarioDocument::replaced, this, [this] { expandAll(); });
    connect(&document, &ScenarioDocument::changed, this, &StepTree::showSelection);
    connect(&document, &ScenarioDocument::selectionChanged, this, &StepTree::showSelection);
    connect(&matches, &LiveMatches::changed, this, &StepTree::fitColumns);
    showSelection();
}

void StepTree::addLanguageButton()
{
    showLanguage->setIcon(iconNamed("code-xml"));
    showLanguage->setToolTip(tr("Show the selectors, and the scenario's own words"));
    showLanguage->setCheckable(true);
    const auto follow = [this](bool isOn) {
        m_model->setSpeaksLanguage(isOn);
        setColumnHidden(StepModel::SourceColumn, !isOn);
        fitColumns();
    };
    showLanguage->setChecked(QSettings().value(showsLanguageSetting).toBool());
    follow(showLanguage->isChecked());
    connect(showLanguage, &QAction::toggled, this, [follow](bool isOn) {
        QSettings().setValue(showsLanguageSetting, isOn);
        follow(isOn);
    });
    auto *button = withName(new QToolButton, "showLanguage", showLanguage->toolTip());
    button->setDefaultAction(showLanguage);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::NoFocus);
    tight(new QHBoxLayout(header()), 0)->addWidget(button, 0, Qt::AlignRight);
}

void StepTree::showSelection()
{
    const QScopedValueRollback following(m_isFollowing, true);
    bool hasSteps = false;
    forEachNode(m_document.scenario(), {}, [&](const Path &node) {
        hasSteps = hasSteps || kindOfNode(node) == NodeKind::Step;
        if (!m_collapsed.contains(node))
            expand(m_model->indexOf(node));
    });
    m_hint->setVisible(!hasSteps);
    const QModelIndex selected = m_model->indexOf(m_document.selection());
    if (currentIndex().siblingAtColumn(0) != selected) {
        setCurrentIndex(selected);
        scrollTo(selected);
    }
}

void StepTree::fitColumns()
{
    const int width = viewport()->width();
    const int count = std::max(sizeHintForColumn(StepModel::CountColumn) + 4, 28);
    const int title = std::min(std::max(sizeHintForColumn(StepModel::TitleColumn) + 6, width / 3), width - count - 48);
    setColumnWidth(StepModel::TitleColumn, title);
    setColumnWidth(StepModel::CountColumn, count);
    setColumnWidth(StepModel::SourceColumn, (width - title - count) * 55 / 100);
    setColumnWidth(StepModel::SampleColumn, header()->minimumSectionSize());
}

void StepTree::resizeEvent(QResizeEvent *event)
{
    QTreeView::resizeEvent(event);
    fitColumns();
}

void StepTree::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTreeView::currentChanged(current, previous);
    if (current.isValid() && !m_isFollowing)
        m_document.select(m_model->pathOf(current));
}

void StepTree::keyPressEvent(QKeyEvent *event)
{
    const QModelIndex current = currentIndex().siblingAtColumn(0);
    QModelIndex next;
    switch (event->modifiers() & ~Qt::KeypadModifier ? 0 : event->key()) {
    case Qt::Key_H:
    case Qt::Key_Left: next = current.parent(); break;
    case Qt::Key_L:
    case Qt::Key_Right:
        expand(current);
        next = m_model->index(0, 0, current);
        break;
    case Qt::Key_J: next = indexBelow(current); break;
    case Qt::Key_K: next = indexAbove(current); break;
    default: return QTreeView::keyPressEvent(event);
    }
    if (next.isValid())
        setCurrentIndex(next);
}

Path StepTree::targetAt(const QPoint &point) const
{
    // The empty part stands for the template that the user is working on.
    const QModelIndex index = indexAt(point);
    return index.isValid() ? m_model->pathOf(index) : templateOf(m_document.selection());
}

void StepTree::aimAt(const std::optional<Path> &target)
{
    m_target = target;
    viewport()->update();
}

void StepTree::dragEnterEvent(QDragEnterEvent *event)
{
    const bool isOwnStep = event->source() == this;
    if (isOwnStep)
        setState(DraggingState);
    event->setAccepted(isOwnStep || comesFromOutside(*event));
    if (bringsUrls(*event))
        acceptAsCopy(*event);
}

void StepTree::dragMoveEvent(QDragMoveEvent *event)
{
    if (!comesFromOutside(*event) && !bringsUrls(*event))
        return QTreeView::dragMoveEvent(event);
    const QPoint point = event->position().toPoint();
    aimAt(targetAt(point));
    if (point.y() < autoScrollMargin() || point.y() > viewport()->height() - autoScrollMargin())
        startAutoScroll();
    bringsUrls(*event) ? acceptAsCopy(*event) : event->acceptProposedAction();
}

void StepTree::dragLeaveEvent(QDragLeaveEvent *event)
{
    aimAt({});
    QTreeView::dragLeaveEvent(event);
}

void StepTree::dropEvent(QDropEvent *event)
{
    if (!comesFromOutside(*event) && !bringsUrls(*event))
        return QTreeView::dropEvent(event);
    stopAutoScroll();
    aimAt({});
    if (bringsUrls(*event)) {
        acceptAsCopy(*event);
        const Path target = targetAt(event->position().toPoint());
        for (const QUrl &url : droppedUrls(*event->mimeData()))
            QMetaObject::invokeMethod(
                this, [this, url, target] { emit urlDropped(url, target); }, Qt::QueuedConnection);
        return;
    }
    event->acceptProposedAction();
    const auto report = [this, term = event->mimeData()->data(termMimeType),
                         target = targetAt(event->position().toPoint())] {
        if (term.isEmpty())
            emit elementDropped(target);
        else
            emit termDropped(DraggedTerm::fromBytes(term), target);
    };
    QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
}

void StepTree::paintEvent(QPaintEvent *event)
{
    QTreeView::paintEvent(event);
    if (!m_target)
        return;
    const QRect row = visualRect(m_model->indexOf(*m_target));
    QPainter painter(viewport());
    painter.setPen(QPen(palette().text(), 2));
    painter.drawRect(1, row.top(), viewport()->width() - 2, row.height());
}

} // namespace sowl
