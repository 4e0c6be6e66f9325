#pragma once

#include "editor/authoring/drops/Dragged.h"
#include "editor/panels/values/ValueTools.h"

#include <QAbstractTableModel>

namespace sowl {

/// The selected step's `map`, with a row for each value of the open page too. Each change is an edit at once.
class MapModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { ValueColumn, CountColumn, TargetColumn, ColumnCount };

    MapModel(const ToolContext &context, QObject *parent);

    /// Whether the selected step can have a map.
    bool isUsable() const { return m_context.step().command().find(key::map) != nullptr; }
    /// The loaded individuals as they may be typed, those that the property is meant for first.
    QStringList individuals() const;
    int offerCount() const;
    void acceptOffers();
    void leaveOut(int row) { setEntry(std::string(m_rows[size_t(row)].value), std::make_optional<Json>(nullptr)); }

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : int(m_rows.size()); }
    int columnCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    /// The empty text removes the entry.
    bool setData(const QModelIndex &index, const QVariant &value, int role) override;
    QStringList mimeTypes() const override { return {termMimeType}; }
    bool canDropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                         const QModelIndex &parent) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

signals:
    void refreshed();
    void noticed(const QString &message);

private:
    struct Row
    {
        std::string value;
        int count = 0;
        std::optional<Json> target; ///< Null leaves the value out.
        std::string offer;          ///< The IRI of the one individual that has the value as its label.
    };
    using Targets = std::map<std::string, std::string>;

    void readPage();
    void readIndividuals();
    void refresh();
    QString nameOf(const std::string &iri) const;
    QString textOfTarget(const Row &row) const;
    QString warningOn(const Row &row) const;
    void mapToIndividuals(const Targets &targets);
    void setEntry(const std::string &value, const std::optional<Json> &target);

    ToolContext m_context;
    Path m_step;
    std::vector<std::pair<std::string, int>> m_seen;
    std::vector<std::string> m_individuals;
    Targets m_labelled; ///< By folded label; empty where several have it.
    std::vector<Row> m_rows;
};

} // namespace sowl
