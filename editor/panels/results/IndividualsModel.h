#pragma once

#include "editor/model/records/CrawlResult.h"

#include <QAbstractTableModel>

namespace sowl {

/// A result's table, with the individuals' IRIs in a last column.
class IndividualsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    static constexpr QLatin1String separator{" | "};

    explicit IndividualsModel(std::shared_ptr<const CrawlResult> result, QObject *parent = nullptr)
        : QAbstractTableModel(parent), m_result(std::move(result))
    {
    }

    const std::shared_ptr<const CrawlResult> &result() const { return m_result; }
    void setResult(std::shared_ptr<const CrawlResult> result);

    bool isIriColumn(int column) const { return size_t(column) == m_result->table.properties().size(); }
    /// As many of a cell's values as it may show.
    QStringList textsAt(const QModelIndex &index) const { return spelledAt(index, longestCell, false); }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    // A cell may hold a whole page, or a link to each of 50,000 rows, and must be as quick to paint as any other.
    static constexpr qsizetype longestCell = 300;
    static constexpr qsizetype longestToolTip = 2000;
    static constexpr size_t mostBytesOfCharacter = 4;

    QStringList spelledAt(const QModelIndex &index, qsizetype room, bool inFull) const;
    QString spelled(const Term &term, qsizetype room, bool inFull) const;

    std::shared_ptr<const CrawlResult> m_result;
};

} // namespace sowl
