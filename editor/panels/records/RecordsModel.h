#pragma once

#include "editor/model/common/BackgroundJobs.h"
#include "editor/model/records/RecordChanges.h"

#include <QAbstractTableModel>
#include <QColor>

namespace sowl {

/// One table of a result, sorted and filtered, with the individuals' IRIs in a last column.
class RecordsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    static constexpr QLatin1String separator{" | "};
    /// Of a header.
    enum Role { ColourRole = Qt::UserRole, FilledRole, MisfitsRole };

    using QAbstractTableModel::QAbstractTableModel;

    /// `table` is one of the result's, or null. Cells that differ from `before` are marked.
    void setTable(std::shared_ptr<const CrawlResult> result, const RecordTable *table,
                  std::shared_ptr<const CrawlResult> before = {});
    void setEditable(bool isEditable) { m_isEditable = isEditable; }
    void setFilter(const QString &text);
    /// A negative column gives the order of the page.
    void sort(int column, Qt::SortOrder order) override;

    const std::shared_ptr<const CrawlResult> &result() const { return m_result; }
    const RecordTable *table() const { return m_table; }
    /// Its row in the table.
    size_t rowOf(const QModelIndex &index) const { return m_order[size_t(index.row())]; }
    QModelIndex indexOf(size_t row, int column) const;
    bool isIriColumn(int column) const { return size_t(column) == m_table->columns.size(); }
    /// As many of a cell's values as it may show.
    QStringList textsAt(const QModelIndex &index) const { return spelledAt(index, longestCell, false); }
    QStringList wholeTextsAt(const QModelIndex &index) const { return spelledAt(index, longestToolTip, false); }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_order.size()); }
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;

signals:
    /// The cell keeps its value, until the step gives another.
    void valueTyped(const QModelIndex &index, const QString &text);

private:
    // A cell may hold a whole page, or a link to each of 50,000 rows, and must be as quick to paint as any other.
    static constexpr qsizetype longestCell = 300;
    static constexpr qsizetype longestToolTip = 2000;

    void arrange();
    QStringList spelledAt(const QModelIndex &index, qsizetype room, bool inFull) const;
    QString spelled(const Term &term, qsizetype room, bool inFull) const;
    bool hasMisfit(const QModelIndex &index) const;
    std::optional<QStringList> formerTextsAt(const QModelIndex &index) const;

    std::shared_ptr<const CrawlResult> m_result;
    const RecordTable *m_table = nullptr;
    std::optional<RecordChanges> m_changes;
    std::vector<QColor> m_colours;
    std::vector<uint32_t> m_order;
    bool m_isEditable = false;
    QString m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    int m_arrangements = 0; ///< Only the last one counts.
    BackgroundJobs m_jobs;
};

} // namespace sowl
