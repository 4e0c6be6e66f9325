#include "editor/panels/results/ResultViews.h"

#include "editor/model/results/ChosenValue.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/results/IndividualsModel.h"

#include <QFontDatabase>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace sowl {
namespace {

constexpr size_t bytesAtFirst = 256 << 10;
constexpr size_t bytesAtATime = 32 << 10;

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
        if (option.state & (QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver))
            return QStyledItemDelegate::paint(painter, option, index);
        const QString text = index.data().toString();
        if (text.isEmpty())
            return;
        const int margin = textMarginOf(*option.widget);
        const QRect room = option.rect.adjusted(margin, 0, -margin, 0);
        painter->setPen(option.palette.color(QPalette::Text));
        painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip,
                          option.fontMetrics.elidedText(text, Qt::ElideRight, room.width()));
    }
};

} // namespace

TableView::TableView()
    : m_model(new IndividualsModel(CrawlResult::sealed({}), this)),
      m_hint(makeHint(tr("Press Preview to see a row for each individual."), viewport()))
{
    setObjectName("table");
    setAccessibleName(tr("Table"));
    setAccessibleDescription(tr("Enter shows where the value came from."));
    setModel(m_model);
    setItemDelegate(new QuickCells(this));
    setWordWrap(false);
    setTabKeyNavigation(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setResizeContentsPrecision(50);
    // To paint a header, Qt would ask of every row whether it is selected.
    horizontalHeader()->setSectionsClickable(false);
    setCornerButtonEnabled(false);
    setSelectionMode(SingleSelection);
}

void TableView::showResult(const CrawlResult &result)
{
    constexpr int widestAtFirst = 240;
    constexpr int mostFittedColumns = 50;
    m_model->setResult(result.shared());
    m_hint->setVisible(m_model->rowCount() == 0);
    for (int column = 0; column < std::min(m_model->columnCount(), mostFittedColumns); ++column) {
        const int width = std::max(sizeHintForColumn(column), horizontalHeader()->sectionSizeHint(column));
        setColumnWidth(column, std::min(width, widestAtFirst));
    }
}

void TableView::mouseReleaseEvent(QMouseEvent *event)
{
    QTableView::mouseReleaseEvent(event);
    const QPoint point = event->position().toPoint();
    if (const QModelIndex cell = indexAt(point); event->button() == Qt::LeftButton && cell == currentIndex())
        choose(cell, placeOfValueAt(cell, point.x()));
}

void TableView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        choose(currentIndex(), m_chosenCell == currentIndex() ? m_chosenPlace + 1 : 0);
    else
        QTableView::keyPressEvent(event);
}

size_t TableView::placeOfValueAt(const QModelIndex &cell, int x) const
{
    const QStringList texts = cell.isValid() ? m_model->textsAt(cell) : QStringList();
    const int gap = fontMetrics().horizontalAdvance(IndividualsModel::separator);
    int right = visualRect(cell).left() + textMarginOf(*this) - gap / 2;
    qsizetype place = 0;
    for (; place + 1 < texts.size(); ++place) {
        right += fontMetrics().horizontalAdvance(texts[place]) + gap;
        if (x < right)
            break;
    }
    return size_t(place);
}

void TableView::choose(const QModelIndex &cell, size_t place)
{
    if (!cell.isValid())
        return;
    const CrawlResult &result = *m_model->result();
    const bool isIri = m_model->isIriColumn(cell.column());
    Tabulation::Indexes triples = isIri ? result.table.row(cell.row()) : result.table.cell(cell.row(), cell.column());
    const auto hasOrigin = [&](uint32_t triple) { return triple < result.origins.size(); };
    if (isIri) {
        const auto first = std::ranges::find_if(
            triples, [&](uint32_t triple) { return hasOrigin(triple) && result.origins[triple].record; });
        triples = {first == triples.end() ? triples.begin() : first, 1};
    }
    m_chosenCell = cell;
    m_chosenPlace = place < triples.size() ? place : 0;
    if (!triples.empty() && hasOrigin(triples[m_chosenPlace]))
        emit originChosen({m_model->result(), triples[m_chosenPlace], isIri, m_chosenPlace, triples.size()});
}

TriplesView::TriplesView()
{
    setObjectName("triples");
    setAccessibleName(tr("Triples"));
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setUndoRedoEnabled(false);
    setAcceptDrops(false);
    setLineWrapMode(NoWrap);
    setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    setPlaceholderText(tr("Press Preview to see the result as Turtle."));
    connect(&m_adding, &QTimer::timeout, this, [this] {
        if (m_rest && !visibleRegion().isEmpty())
            addText(bytesAtATime);
        else
            m_adding.stop();
    });
}

void TriplesView::showResult(const CrawlResult &result)
{
    clear();
    m_writer.reset();
    m_rest = result.triples.empty() ? nullptr : result.shared();
    if (!m_rest)
        return;
    m_writer = createTurtleWriter(m_rest->prefixes, m_text);
    m_next = 0;
    addText(bytesAtFirst);
}

void TriplesView::paintEvent(QPaintEvent *event)
{
    QPlainTextEdit::paintEvent(event);
    // A dock behind another's tab is not hidden, only never painted.
    if (m_rest)
        m_adding.start();
}

void TriplesView::addText(size_t bytes)
{
    // What several pages say of one individual is easier to read in one place.
    while (m_next < m_rest->triples.size() && m_text.size() < bytes) {
        if (const Failure failure = m_writer->write(m_rest->triples[m_rest->table.bySubject()[m_next++]]))
            m_text += "\n# " + failure->message.toStdString() + '\n';
    }
    if (m_next == m_rest->triples.size()) {
        m_writer->finish();
        m_writer.reset();
        m_rest.reset();
    }
    // The view's own cursor would be pushed along if it stood at the end.
    QTextCursor kept = textCursor();
    const int anchor = kept.anchor();
    const int position = kept.position();
    QTextCursor end(document());
    end.movePosition(QTextCursor::End);
    end.insertText(toQt(std::exchange(m_text, {})));
    if (kept.anchor() != anchor || kept.position() != position) {
        kept.setPosition(anchor);
        kept.setPosition(position, QTextCursor::KeepAnchor);
        setTextCursor(kept);
    }
}

} // namespace sowl
