#include "editor/panels/values/RowTable.h"

#include "editor/authoring/scenario/Shortened.h"
#include "editor/panels/common/Colours.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/common/PlainText.h"

#include <QApplication>
#include <QCheckBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace sowl {
namespace {

constexpr qsizetype longestShownText = 300;

bool isMarked(const RowResults::Cell &cell)
{
    return !cell.remark.isEmpty();
}

/// IRIs differ at their ends.
class IriElider : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (option->text.contains(u'/') && !option->text.contains(u' '))
            option->textElideMode = Qt::ElideLeft;
    }
};

} // namespace

class RowTable::Model : public QAbstractTableModel
{
public:
    using QAbstractTableModel::QAbstractTableModel;

    RowResults results;
    std::vector<int> shown;

    /// Gives the number of marked rows.
    int refill(bool onlyMarked)
    {
        beginResetModel();
        std::vector<int> all;
        std::vector<int> marked;
        for (const auto &row : results.rows) {
            if (std::ranges::any_of(row, isMarked))
                marked.push_back(int(all.size()));
            all.push_back(int(all.size()));
        }
        shown = onlyMarked && !marked.empty() ? marked : all;
        endResetModel();
        return int(marked.size());
    }

    int rowCount(const QModelIndex &parent) const override { return parent.isValid() ? 0 : int(shown.size()); }
    int columnCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : int(results.titles.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? results.titles.value(section) : QVariant();
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const RowResults::Cell &cell = results.rows[size_t(shown[size_t(index.row())])][size_t(index.column())];
        switch (role) {
        case Qt::DisplayRole: return shortened(cell.text, longestShownText);
        case Qt::ToolTipRole: return toolTipText((cell.remark + u'\n' + cell.text).trimmed());
        case Qt::AccessibleDescriptionRole: return cell.remark;
        case Qt::DecorationRole: return isMarked(cell) ? warningIcon() : QVariant();
        case Qt::ForegroundRole: return cell.isAside ? QApplication::palette().placeholderText() : QVariant();
        default: return {};
        }
    }
};

void prepareTable(QTableView &view)
{
    view.setTabKeyNavigation(false);
    view.setWordWrap(false);
    view.setSelectionMode(QAbstractItemView::SingleSelection);
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.verticalHeader()->hide();
    view.verticalHeader()->setMinimumSectionSize(0);
    view.verticalHeader()->setDefaultSectionSize(view.fontMetrics().height() + 4);
    view.horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    view.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view.horizontalHeader()->setHighlightSections(false);
}

QIcon warningIcon()
{
    return iconNamed("triangle-alert", warningAmber);
}

RowTable::RowTable(const QString &name, const QString &accessibleName)
    : m_model(new Model(this)), m_view(withName(new QTableView, name, accessibleName)), m_onlyMarked(new QCheckBox)
{
    m_view->setModel(m_model);
    m_view->setItemDelegate(new IriElider(this));
    prepareTable(*m_view);
    filled(tight(new QVBoxLayout(this), 2), {m_view, m_onlyMarked});
    m_onlyMarked->hide();
    setFocusProxy(m_view);
    connect(m_onlyMarked, &QCheckBox::toggled, this, [this] { refill(currentRow()); });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RowTable::currentRowChanged);
}

void RowTable::showResults(RowResults results)
{
    const int current = currentRow();
    const int scrolled = m_view->verticalScrollBar()->value();
    m_model->results = std::move(results);
    refill(current);
    m_view->verticalScrollBar()->setValue(scrolled);
}

void RowTable::refill(int current)
{
    const int marked = m_model->refill(m_onlyMarked->isChecked());
    m_onlyMarked->setText(tr("Only the %n row(s) to check", nullptr, marked));
    m_onlyMarked->setVisible(marked > 0);
    if (const auto found = std::ranges::find(m_model->shown, current); found != m_model->shown.end())
        m_view->setCurrentIndex(m_model->index(int(found - m_model->shown.begin()), 0));
}

int RowTable::currentRow() const
{
    const QModelIndex index = m_view->currentIndex();
    return index.isValid() ? m_model->shown[size_t(index.row())] : -1;
}

} // namespace sowl
