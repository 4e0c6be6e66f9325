#include "editor/panels/records/RecordsView.h"

#include "editor/panels/common/Colours.h"
#include "editor/panels/common/DroppedUrls.h"

#include <QDropEvent>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMimeData>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace sowl {
namespace {

constexpr int widestAtFirst = 230;
constexpr int mostFittedColumns = 50;
constexpr int mostMeasuredRows = 30;
constexpr int padding = 6;

int textMarginOf(const QWidget &view)
{
    return view.style()->pixelMetric(QStyle::PM_FocusFrameHMargin) + 1;
}

/// The style lays a cell's text out several times. A cell that is in no special state needs only its one line.
class QuickCells : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        if (option.state & (QStyle::State_Selected | QStyle::State_HasFocus)
            || index.data(Qt::BackgroundRole).isValid())
            return QStyledItemDelegate::paint(painter, option, index);
        const QString text = index.data().toString();
        const bool isAside = text.isEmpty() || index.data(Qt::ForegroundRole).isValid();
        // Links differ at their ends.
        const auto cut = text.contains(u'/') && !text.contains(u' ') ? Qt::ElideLeft : Qt::ElideRight;
        const int margin = textMarginOf(*option.widget);
        const QRect room = option.rect.adjusted(margin, 0, -margin, 0);
        painter->setPen(option.palette.color(isAside ? QPalette::PlaceholderText : QPalette::Text));
        painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                          text.isEmpty() ? QStringLiteral("–")
                                         : option.fontMetrics.elidedText(text, cut, room.width()));
    }
};

QStringList titlesOf(const QAbstractItemModel &model)
{
    QStringList titles;
    for (int column = 0; column < model.columnCount(); ++column)
        titles.append(model.headerData(column, Qt::Horizontal).toString());
    return titles;
}

} // namespace

/// A title over how many rows have a value and how many do not fit, on a stripe of the field's colour.
class RecordsView::FieldHeader : public QHeaderView
{
public:
    explicit FieldHeader(RecordsView *view) : QHeaderView(Qt::Horizontal, view), m_view(view) { setAcceptDrops(true); }

protected:
    // A drop on a column's title is one on the column.
    void dragEnterEvent(QDragEnterEvent *event) override { m_view->dragEnterEvent(event); }
    void dragMoveEvent(QDragMoveEvent *event) override { m_view->dragMoveEvent(event); }
    void dropEvent(QDropEvent *event) override { m_view->dropEvent(event); }

    QSize sectionSizeFromContents(int section) const override
    {
        const QString figures =
            textOf(section, RecordsModel::FilledRole) + "  " + textOf(section, RecordsModel::MisfitsRole);
        const int title = QFontMetrics(titleFont()).horizontalAdvance(textOf(section, Qt::DisplayRole) + " ▲");
        return {std::max(title, QFontMetrics(smallFont()).horizontalAdvance(figures)) + 2 * padding,
                2 * fontMetrics().height() + 7};
    }

    void paintSection(QPainter *painter, const QRect &area, int section) const override
    {
        painter->save();
        painter->fillRect(area, palette().window());
        painter->fillRect(area.right(), area.top(), 1, area.height(), palette().mid());
        const auto colour = model()->headerData(section, Qt::Horizontal, RecordsModel::ColourRole).value<QColor>();
        painter->fillRect(area.left(), area.bottom() - 2, area.width() - 1, 3,
                          colour.isValid() ? colour : palette().color(QPalette::Mid));

        QRect room = area.adjusted(textMarginOf(*this), 2, -textMarginOf(*this), -4);
        const QString arrow = sortIndicatorSection() != section            ? ""
                              : sortIndicatorOrder() == Qt::AscendingOrder ? " ▲"
                                                                           : " ▼";
        painter->setFont(titleFont());
        painter->setPen(palette().color(QPalette::WindowText));
        painter->drawText(
            room, Qt::AlignTop,
            painter->fontMetrics().elidedText(textOf(section, Qt::DisplayRole) + arrow, Qt::ElideMiddle, room.width()));
        const QString filled = textOf(section, RecordsModel::FilledRole);
        painter->setFont(smallFont());
        painter->setPen(palette().color(QPalette::PlaceholderText));
        painter->drawText(room, Qt::AlignBottom, filled);
        room.setLeft(room.left() + painter->fontMetrics().horizontalAdvance(filled + "  "));
        painter->setPen(alertRed);
        painter->drawText(room, Qt::AlignBottom, textOf(section, RecordsModel::MisfitsRole));
        painter->restore();
    }

private:
    QString textOf(int section, int role) const
    {
        return model()->headerData(section, Qt::Horizontal, role).toString();
    }

    QFont titleFont() const
    {
        QFont bold = font();
        bold.setBold(true);
        return bold;
    }

    QFont smallFont() const
    {
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.9);
        return small;
    }

    RecordsView *m_view;
};

RecordsView::RecordsView()
{
    setObjectName("table");
    setAccessibleName(tr("Records"));
    setAccessibleDescription(tr("Type into a cell to correct it. Enter shows where its next value came from."));
    setHorizontalHeader(new FieldHeader(this));
    setModel(m_model);
    setItemDelegate(new QuickCells(this));
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    setCornerButtonEnabled(false);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | AnyKeyPressed);
    setAcceptDrops(true);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    QHeaderView *header = horizontalHeader();
    header->setSectionsClickable(true);
    header->setStretchLastSection(true);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);

    connect(header, &QHeaderView::sectionResized, this, [this](int section, int, int width) {
        if (!m_isRestoring && QGuiApplication::mouseButtons() != Qt::NoButton && horizontalHeader()->underMouse())
            m_ownWidths[m_model->headerData(section, Qt::Horizontal, Qt::DisplayRole).toString()] = width;
    });
    connect(m_model, &RecordsModel::modelAboutToBeReset, this, &RecordsView::notePlace);
    connect(m_model, &RecordsModel::modelReset, this, &RecordsView::restorePlace);
}

void RecordsView::setTable(std::shared_ptr<const CrawlResult> result, const RecordTable *table,
                           std::shared_ptr<const CrawlResult> before)
{
    m_model->setTable(std::move(result), table, std::move(before));
    // The same number would be another column.
    if (horizontalHeader()->sortIndicatorSection() >= 0 && titlesOf(*m_model) != m_place.columns)
        sortByColumn(-1, Qt::AscendingOrder);
}

void RecordsView::notePlace()
{
    const RecordTable *table = m_model->table();
    const QModelIndex cell = currentIndex();
    m_place = {table ? table->type : "",
               titlesOf(*m_model),
               {},
               {},
               {horizontalScrollBar()->value(), verticalScrollBar()->value()}};
    if (cell.isValid() && table->result->onlyTemplate) {
        m_place.record = table->keys[m_model->rowOf(cell)];
        m_place.column = m_place.columns[cell.column()];
    }
}

void RecordsView::restorePlace()
{
    const QScopedValueRollback restoring(m_isRestoring, true);
    fitColumns();
    if (const RecordTable *table = m_model->table(); table && table->type == m_place.type) {
        const auto column = int(titlesOf(*m_model).indexOf(m_place.column));
        for (size_t row = 0; m_place.record && table->result->onlyTemplate && row < table->rows.size(); ++row) {
            if (table->keys[row] == m_place.record) {
                setCurrentIndex(m_model->indexOf(row, std::max(column, 0)));
                break;
            }
        }
        updateGeometries();
        horizontalScrollBar()->setValue(m_place.scrolled.x());
        verticalScrollBar()->setValue(m_place.scrolled.y());
    }
    emit editingChanged(false);
    emit currentCellChanged(false);
}

void RecordsView::fitColumns()
{
    for (int column = 0; column < std::min(m_model->columnCount(), mostFittedColumns); ++column) {
        int width = 0;
        for (int row = 0; row < std::min(m_model->rowCount(), mostMeasuredRows) && width < widestAtFirst; ++row)
            width = std::max(width, fontMetrics().horizontalAdvance(m_model->index(row, column).data().toString())
                                        + 2 * padding);
        const auto own = m_ownWidths.find(m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString());
        setColumnWidth(column, own != m_ownWidths.end() ? own->second
                                                        : std::max(std::min(width, widestAtFirst),
                                                                   horizontalHeader()->sectionSizeHint(column)));
    }
}

void RecordsView::currentChanged(const QModelIndex &current, const QModelIndex &previous)
{
    QTableView::currentChanged(current, previous);
    m_chosenPlace.reset();
    if (!m_isRestoring)
        emit currentCellChanged(true);
}

bool RecordsView::edit(const QModelIndex &index, EditTrigger trigger, QEvent *event)
{
    const bool isHandled = QTableView::edit(index, trigger, event);
    if (state() == EditingState)
        emit editingChanged(true);
    return isHandled;
}

void RecordsView::closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint)
{
    QTableView::closeEditor(editor, hint);
    emit editingChanged(state() == EditingState);
}

void RecordsView::choose(const QModelIndex &cell, size_t place)
{
    if (!cell.isValid())
        return;
    m_chosenPlace = qsizetype(place) < m_model->textsAt(cell).size() ? place : 0;
    emit cellChosen(cell, *m_chosenPlace);
}

void RecordsView::mouseReleaseEvent(QMouseEvent *event)
{
    QTableView::mouseReleaseEvent(event);
    const QPoint point = event->position().toPoint();
    if (const QModelIndex cell = indexAt(point); event->button() == Qt::LeftButton && cell == currentIndex())
        choose(cell, placeOfValueAt(cell, point.x()));
}

void RecordsView::keyPressEvent(QKeyEvent *event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && state() != EditingState) {
        choose(currentIndex(), m_chosenPlace ? *m_chosenPlace + 1 : 0);
    } else if (event->key() == Qt::Key_Escape && currentIndex().isValid()) {
        setCurrentIndex({});
        clearSelection();
    } else {
        QTableView::keyPressEvent(event);
    }
}

size_t RecordsView::placeOfValueAt(const QModelIndex &cell, int x) const
{
    const QStringList texts = cell.isValid() ? m_model->textsAt(cell) : QStringList();
    const int gap = fontMetrics().horizontalAdvance(RecordsModel::separator);
    int right = visualRect(cell).left() + textMarginOf(*this) - gap / 2;
    qsizetype place = 0;
    for (; place + 1 < texts.size(); ++place) {
        right += fontMetrics().horizontalAdvance(texts[place]) + gap;
        if (x < right)
            break;
    }
    return size_t(place);
}

void RecordsView::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasFormat(termMimeType) && m_model->table());
    if (m_model->table() && bringsUrls(*event))
        acceptAsCopy(*event);
}

void RecordsView::dragMoveEvent(QDragMoveEvent *event)
{
    bringsUrls(*event) ? acceptAsCopy(*event) : event->acceptProposedAction();
}

void RecordsView::dropEvent(QDropEvent *event)
{
    if (bringsUrls(*event)) {
        acceptAsCopy(*event);
        const auto column = size_t(columnAt(event->position().toPoint().x()));
        const RecordTable *table = m_model->table();
        const Path step = table && column < table->columns.size() ? table->columns[column].step : Path();
        for (const QUrl &url : droppedUrls(*event->mimeData()))
            QMetaObject::invokeMethod(
                this, [this, url, step] { emit urlDropped(url, step); }, Qt::QueuedConnection);
        return;
    }
    event->acceptProposedAction();
    const auto report = [this, term = event->mimeData()->data(termMimeType),
                         column = columnAt(event->position().toPoint().x())] {
        emit termDropped(DraggedTerm::fromBytes(term), column);
    };
    QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
}

} // namespace sowl
