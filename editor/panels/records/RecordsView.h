#pragma once

#include "editor/authoring/drops/Dragged.h"
#include "editor/panels/records/RecordsModel.h"

#include <QTableView>

namespace sowl {

/// The grid of a `RecordsModel`. It keeps its place when the table is replaced by that of an edited scenario.
class RecordsView : public QTableView
{
    Q_OBJECT

public:
    RecordsView();

    using QTableView::edit;
    RecordsModel &records() const { return *m_model; }
    void setTable(std::shared_ptr<const CrawlResult> result, const RecordTable *table,
                  std::shared_ptr<const CrawlResult> before = {});

signals:
    /// By the user. `place` is that of the value among those of the cell.
    void cellChosen(const QModelIndex &cell, size_t place);
    /// Else the table was replaced.
    void currentCellChanged(bool isByUser);
    void editingChanged(bool isEditing);
    void termDropped(const sowl::DraggedTerm &term, int column);
    /// `step` is that of the column, if it has one.
    void urlDropped(const QUrl &url, const sowl::Path &step);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    bool edit(const QModelIndex &index, EditTrigger trigger, QEvent *event) override;
    void closeEditor(QWidget *editor, QAbstractItemDelegate::EndEditHint hint) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    class FieldHeader;
    struct Place
    {
        std::string type;
        QStringList columns;
        std::optional<RecordTable::Key> record;
        QString column;
        QPoint scrolled;
    };

    void notePlace();
    void restorePlace();
    void fitColumns();
    size_t placeOfValueAt(const QModelIndex &cell, int x) const;
    void choose(const QModelIndex &cell, size_t place);

    RecordsModel *m_model = new RecordsModel(this);
    Place m_place;
    std::map<QString, int> m_ownWidths; ///< Those that the user has set, by title.
    bool m_isRestoring = false;
    std::optional<size_t> m_chosenPlace; ///< In the current cell.
};

} // namespace sowl
