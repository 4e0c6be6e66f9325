#include "editor/panels/results/ProblemTree.h"

#include "editor/authoring/scenario/Shortened.h"
#include "editor/panels/common/Colours.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/common/PlainText.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTextLayout>

namespace sowl {
namespace {

enum Column { TextColumn, ButtonColumn };

constexpr int margin = 4;
constexpr int iconSize = 16;
constexpr qsizetype longestButtonText = 26;

QIcon iconOf(const Complaint &complaint)
{
    if (complaint.isOutdated)
        return iconNamed("history");
    switch (complaint.problem.severity) {
    case Problem::Severity::Error: return iconNamed("circle-x", alertRed);
    case Problem::Severity::Warning: return iconNamed("triangle-alert", warningAmber);
    case Problem::Severity::Note: break;
    }
    return iconNamed("info", accentBlue);
}

/// Wraps the count, the step and the message, and puts the advice below them. A case has one line.
class ProblemDelegate : public QStyledItemDelegate
{
public:
    explicit ProblemDelegate(QTreeView *view) : QStyledItemDelegate(view), m_view(view) {}

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (index.parent().isValid())
            return QStyledItemDelegate::paint(painter, option, index);
        m_view->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, m_view);
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QPoint corner = option.rect.topLeft() + QPoint(margin, margin);
        const int above = std::max(0, option.fontMetrics.height() - iconSize) / 2;
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {corner + QPoint(0, above), QSize(iconSize, iconSize)}, Qt::AlignCenter,
                   isSelected ? QIcon::Selected : QIcon::Normal);
        QTextLayout layout;
        layOut(layout, option, index);
        layout.draw(painter, corner + QPoint(iconSize + 2 * margin, 0));
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (index.parent().isValid())
            return QStyledItemDelegate::sizeHint(option, index);
        QTextLayout layout;
        return {0, layOut(layout, option, index) + 2 * margin};
    }

private:
    /// Gives the height.
    int layOut(QTextLayout &layout, const QStyleOptionViewItem &option, const QModelIndex &index) const
    {
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const QColor plain = option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text);
        QColor faint = plain;
        faint.setAlphaF(isSelected ? 0.9F : 0.68F);
        const QColor strong = index.data(ProblemTree::OutdatedRole).toBool() ? faint : plain;

        QString text;
        QList<QTextLayout::FormatRange> formats;
        const auto add = [&](const QString &part, const QColor &colour, QFont::Weight weight = QFont::Normal) {
            QTextCharFormat format;
            format.setForeground(colour);
            format.setFontWeight(weight);
            formats.append({int(text.size()), int(part.size()), format});
            text += part;
        };
        if (const qulonglong count = index.data(ProblemTree::CountRole).toULongLong(); count > 1)
            add(QLocale().toString(count) + "×  ", strong, QFont::Bold);
        if (const QString step = index.data(ProblemTree::StepRole).toString(); !step.isEmpty())
            add(step + ": ", strong, QFont::DemiBold);
        add(index.data().toString() + QChar::LineSeparator, strong);
        add(index.data(ProblemTree::AdviceRole).toString(), faint);

        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setText(text);
        layout.setFont(option.font);
        layout.setTextOption(wrapping);
        layout.setFormats(formats);
        const bool isSpanned = m_view->isFirstColumnSpanned(index.row(), {});
        const int width = m_view->columnWidth(TextColumn) + (isSpanned ? m_view->columnWidth(ButtonColumn) : 0)
                          - m_view->indentation() - iconSize - 4 * margin;
        qreal height = 0;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(std::max(width, 20 * option.fontMetrics.averageCharWidth()));
            line.setPosition({0, height});
            height += line.height();
        }
        layout.endLayout();
        return qCeil(height);
    }

    const QTreeView *m_view;
};

QList<QTreeWidgetItem *> itemsOfCases(const Complaint &complaint)
{
    QList<QTreeWidgetItem *> children;
    for (const Complaint::Case &each : complaint.cases) {
        const QString address = toQt(each.address);
        const bool namesPage = complaint.pages.size() > 1 && !each.message.contains(address);
        children += new QTreeWidgetItem({namesPage ? each.message + "  ·  " + address : each.message});
        children.last()->setData(TextColumn, Qt::ToolTipRole, toolTipText((each.message + u'\n' + address).trimmed()));
    }
    if (complaint.count > complaint.cases.size()) {
        children += new QTreeWidgetItem(
            {ProblemTree::tr("and %n more", nullptr, int(complaint.count - complaint.cases.size()))});
        children.last()->setFlags({});
    }
    return children;
}

bool looksSame(const Complaint &one, const Complaint &other)
{
    const auto looks = [](const Complaint &each) {
        return std::tie(each.problem.message, each.problem.severity, each.step, each.advice, each.count,
                        each.isOutdated, each.remedy.title);
    };
    const auto isSameCase = [](const Complaint::Case &a, const Complaint::Case &b) {
        return a.message == b.message && a.address == b.address;
    };
    return looks(one) == looks(other) && one.remedy.others.empty() == other.remedy.others.empty()
           && std::ranges::equal(one.cases, other.cases, isSameCase);
}

} // namespace

ProblemTree::ProblemTree(QWidget *parent) : QTreeWidget(parent)
{
    setColumnCount(2);
    setHeaderHidden(true);
    setAlternatingRowColors(true);
    setAllColumnsShowFocus(true);
    setTextElideMode(Qt::ElideMiddle);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegateForColumn(TextColumn, new ProblemDelegate(this));
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(TextColumn, QHeaderView::Stretch);

    QAction *press = addAction(tr("Apply the Remedy"), this, &ProblemTree::pressButton);
    press->setObjectName("remedy");
    press->setShortcuts({Qt::ALT | Qt::Key_Return, Qt::ALT | Qt::Key_Enter});
    press->setShortcutContext(Qt::WidgetShortcut);
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
    connect(this, &QTreeWidget::itemClicked, this, &ProblemTree::choose);
    connect(this, &QTreeWidget::itemActivated, this, &ProblemTree::choose);
}

void ProblemTree::showComplaints(Complaints complaints)
{
    const Complaints before = std::exchange(m_shown, std::move(complaints));
    if (std::ranges::equal(before, m_shown, looksSame))
        return;
    const auto keyOf = [](const Complaint &complaint) { return std::pair(complaint.problem.path, complaint.topic); };
    std::set<std::pair<Path, std::string>> open;
    for (int row = 0; row < topLevelItemCount(); ++row) {
        if (topLevelItem(row)->isExpanded())
            open.insert(keyOf(before[size_t(row)]));
    }
    int current = rowOf(currentItem());
    const auto currentKey = current < 0 ? std::nullopt : std::optional(keyOf(before[size_t(current)]));
    const int scrolled = verticalScrollBar()->value();
    // A button that has the focus is about to go.
    if (isAncestorOf(QApplication::focusWidget()))
        setFocus();
    clear();
    header()->resizeSection(ButtonColumn, 0);
    for (const Complaint &complaint : m_shown) {
        addRow(complaint);
        if (keyOf(complaint) == currentKey)
            current = topLevelItemCount() - 1;
        if (open.contains(keyOf(complaint)))
            topLevelItem(topLevelItemCount() - 1)->setExpanded(true);
    }
    if (hasFocus())
        setCurrentItem(topLevelItem(std::min(current, topLevelItemCount() - 1)));
    if (scrolled > 0) {
        executeDelayedItemsLayout();
        verticalScrollBar()->setValue(scrolled);
    }
}

void ProblemTree::addRow(const Complaint &complaint)
{
    const int row = topLevelItemCount();
    const QString advice =
        complaint.isOutdated ? tr("From a run before your last edit, so it may no longer hold.") : complaint.advice;
    auto *item = new QTreeWidgetItem({complaint.problem.message});
    item->setIcon(TextColumn, iconOf(complaint));
    item->setData(TextColumn, StepRole, complaint.step);
    item->setData(TextColumn, AdviceRole, advice);
    item->setData(TextColumn, CountRole, qulonglong(complaint.count));
    item->setData(TextColumn, OutdatedRole, complaint.isOutdated);
    item->setData(TextColumn, PublishingRole, complaint.isOfPublishing);
    const QString count = complaint.count > 1 ? tr("%n time(s)", nullptr, int(complaint.count)) : QString();
    item->setData(TextColumn, Qt::AccessibleDescriptionRole, QStringList{complaint.step, count, advice}.join(u' '));
    item->setToolTip(TextColumn,
                     toolTipText((complaint.problem.message + u'\n' + toQt(complaint.problem.address)).trimmed()));
    if (complaint.count > 1)
        item->addChildren(itemsOfCases(complaint));
    addTopLevelItem(item);

    const Remedy &remedy = complaint.remedy;
    if (remedy.title.isEmpty())
        return item->setFirstColumnSpanned(true);
    QToolButton *button = withName(new QToolButton, "remedyButton", remedy.title);
    button->setText(menuText(shortened(remedy.title, longestButtonText)));
    button->setToolTip(toolTipText(tr("%1 (Alt+Enter on the row)").arg(remedy.title)));
    button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    // A remedy may open a dialog, during which the button goes.
    connect(
        button, &QToolButton::clicked, this, [this, row, title = remedy.title] { takeRemedy(row, title); },
        Qt::QueuedConnection);
    if (!remedy.others.empty()) {
        auto *menu = new QMenu(button);
        connect(menu, &QMenu::aboutToShow, this, [this, menu, row] { fillMenu(*menu, row, false); });
        button->setMenu(menu);
        button->setPopupMode(remedy.acts() ? QToolButton::MenuButtonPopup : QToolButton::InstantPopup);
    }
    auto *cell = new QWidget;
    auto *layout = new QVBoxLayout(cell);
    layout->setContentsMargins(0, margin, margin, margin);
    layout->addWidget(button);
    setItemWidget(item, ButtonColumn, cell);
    header()->resizeSection(ButtonColumn, std::max(columnWidth(ButtonColumn), cell->sizeHint().width() + margin));
}

int ProblemTree::heightOfRows() const
{
    int height = 2 * frameWidth();
    for (int row = 0; row < topLevelItemCount(); ++row)
        height += indexRowSizeHint(model()->index(row, TextColumn));
    return height;
}

int ProblemTree::rowOf(const QTreeWidgetItem *item) const
{
    return item ? indexFromItem(item->parent() ? item->parent() : item).row() : -1;
}

void ProblemTree::choose(const QTreeWidgetItem *item)
{
    const Complaint &complaint = m_shown[size_t(rowOf(item))];
    const size_t place = item->parent() ? size_t(indexFromItem(item).row()) : 0;
    const Problem &problem = complaint.problem;
    // A copy, since the list may change before all have heard of it.
    emit caseChosen(place < complaint.cases.size() ? Complaint::Case(complaint.cases[place])
                                                   : Complaint::Case{{}, problem.path, problem.address});
}

void ProblemTree::fillMenu(QMenu &menu, int row, bool withFirst)
{
    menu.clear();
    const Remedy &remedy = m_shown[size_t(row)].remedy;
    // The list may change while the menu is open, and a title tells whether its remedy is still there.
    const auto add = [&](const QString &title) {
        connect(
            menu.addAction(menuText(title)), &QAction::triggered, this, [this, row, title] { takeRemedy(row, title); },
            Qt::QueuedConnection);
    };
    if (withFirst && remedy.acts())
        add(remedy.title);
    for (const Remedy &other : remedy.others)
        add(other.title);
}

void ProblemTree::takeRemedy(int row, const QString &title)
{
    if (size_t(row) >= m_shown.size())
        return;
    const Complaint complaint = m_shown[size_t(row)];
    const std::vector<Remedy> &others = complaint.remedy.others;
    if (const auto other = std::ranges::find(others, title, &Remedy::title); other != others.end())
        emit remedyChosen(complaint, *other);
    else if (title == complaint.remedy.title)
        emit remedyChosen(complaint, complaint.remedy);
}

void ProblemTree::pressButton()
{
    const int row = rowOf(currentItem());
    if (row < 0)
        return;
    if (const Remedy &remedy = m_shown[size_t(row)].remedy; remedy.acts())
        takeRemedy(row, QString(remedy.title));
    else
        popUpMenu(row, viewport()->mapToGlobal(visualRect(model()->index(row, ButtonColumn)).bottomLeft()));
}

void ProblemTree::contextMenuEvent(QContextMenuEvent *event)
{
    if (const int row = rowOf(currentItem()); row >= 0)
        popUpMenu(row, event->globalPos());
}

void ProblemTree::popUpMenu(int row, QPoint place)
{
    if (m_shown[size_t(row)].remedy.title.isEmpty())
        return;
    auto *menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fillMenu(*menu, row, true);
    menu->popup(place);
    menu->setActiveAction(menu->actions().constFirst());
}

} // namespace sowl
