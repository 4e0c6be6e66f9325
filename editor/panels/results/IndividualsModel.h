#pragma once

#include "editor/model/results/CrawlResult.h"

#include <QAbstractTableModel>

namespace sowl {

/// A result's table, with the individuals' IRIs in a last column.
class IndividualsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    static constexpr QLatin1String separator{" | "};

    explicit IndividualsModel(std::shared_ptr<const CrawlResult> result, QObject *parent = nullptr);

    const std::shared_ptr<const CrawlResult> &result() const { return m_result; }
    void setResult(std::shared_ptr<const CrawlResult> result);

    bool isIriColumn(int column) const { return size_t(column) == m_result->table.properties().size(); }
    /// As many of a cell's values as it may show.
    QStringList textsAt(const QModelIndex &index) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QStringList spelledAt(const QModelIndex &index, qsizetype room, bool inFull) const;
    QString spelled(const Term &term, qsizetype room, bool inFull) const;

    std::shared_ptr<const CrawlResult> m_result;
};

} // namespace sowl
