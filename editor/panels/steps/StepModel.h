#pragma once

#include "editor/authoring/drops/Dragged.h"
#include "editor/authoring/scenario/Edits.h"

#include <QAbstractItemModel>

namespace sowl {

class LiveMatches;
class ScenarioDocument;

/// The scenario's settings, templates and steps as rows, with what each finds on the open page.
class StepModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { TitleColumn, SourceColumn, CountColumn, SampleColumn, ColumnCount };

    StepModel(ScenarioDocument &document, const LiveMatches &matches, QObject *parent = nullptr);

    /// Titles are then the scenario's own words and terms, and not plain ones.
    void setSpeaksLanguage(bool speaks);
    /// An invalid index stands for the scenario.
    Path pathOf(const QModelIndex &index) const { return rowAt(index).path; }
    QModelIndex indexOf(const Path &node) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &child) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override { return {stepMimeType}; }
    QMimeData *mimeData(const QModelIndexList &indexes) const override;
    bool canDropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                         const QModelIndex &parent) const override;
    bool dropMimeData(const QMimeData *data, Qt::DropAction action, int row, int column,
                      const QModelIndex &parent) override;

private:
    struct Row
    {
        Path path;
        size_t parent = 0;
        int place = 0;
        std::vector<size_t> children;

        bool operator==(const Row &) const = default;
    };

    std::vector<Row> rowsOfScenario() const;
    void followScenario();
    void refresh();
    const Row &rowAt(const QModelIndex &index) const { return m_rows[index.isValid() ? index.internalId() : 0]; }
    Slot slotAt(int row, const QModelIndex &parent) const { return {pathOf(parent), row < 0 ? SIZE_MAX : size_t(row)}; }
    QString textAt(const Path &node, int column) const;
    QStringList remarksOn(const Path &node) const;
    QVariant markOf(const Path &node) const;

    ScenarioDocument &m_document;
    const LiveMatches &m_matches;
    std::vector<Row> m_rows; ///< The first is the invisible root.
    bool m_speaksLanguage = false;
};

} // namespace sowl
